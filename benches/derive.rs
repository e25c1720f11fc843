//! For `scale.py`: reads a domain, then derives and counts the answers to some queries. Prints the
//! seconds that deriving took, and the counts.

use std::time::Instant;

use drillsmith::{Domain, Error};

fn main() -> Result<(), Error> {
    let mut args = std::env::args().skip(1);
    let domain = Domain::load(args.next().expect("a domain"))?;
    let start = Instant::now();
    let counts: Vec<String> =
        args.map(|query| Ok(domain.count(&query)?.to_string())).collect::<Result<_, Error>>()?;
    println!("{} {}", start.elapsed().as_secs_f64(), counts.join(" "));
    Ok(())
}
