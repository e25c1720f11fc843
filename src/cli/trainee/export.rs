//! `drillsmith trainee export`.

use drillsmith::internal::csv_row;
use drillsmith::store::Enrolled;
use drillsmith::trainee::{Past, Performance};
use serde_json::{Value, json};

use super::{StoreFile, show};
use crate::Stop;
use crate::format::Formatted;
use crate::import::COLUMNS;

/// Write out results, for a spreadsheet, a program or a learning record store.
#[derive(clap::Args)]
pub struct Args {
    /// Whose [default: everyone's]
    names: Vec<String>,
    /// For xAPI: the address of the system in which the names are accounts
    #[arg(long, value_name = "URL", default_value = "https://drillsmith.invalid")]
    home_page: String,
    #[command(flatten)]
    out: Formatted<Format>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Csv,
    Json,
    Xapi,
}

pub fn run(store: &StoreFile, args: &Args) -> Result<(), Stop> {
    let class = store.class(&args.names)?;
    let text = match args.out.format()? {
        Format::Csv => {
            csv_row(&COLUMNS.map(String::from)) + &String::from_iter(class.iter().flat_map(rows))
        }
        Format::Json => format!("{:#}\n", Value::from_iter(class.iter().map(whole))),
        Format::Xapi => {
            let id = store.open()?.id()?;
            let statements = class.iter().flat_map(|enrolled| {
                results(enrolled).map(|(stamp, past)| {
                    statement(&id, &args.home_page, &enrolled.name, stamp, &past.performance)
                })
            });
            format!("{:#}\n", Value::from_iter(statements))
        }
    };
    args.out.to.write(&text)
}

fn results(enrolled: &Enrolled) -> impl Iterator<Item = (&(i64, String), &Past)> {
    enrolled.stamps.iter().zip(enrolled.trainee.results())
}

fn rows(enrolled: &Enrolled) -> impl Iterator<Item = String> {
    results(enrolled).flat_map(move |((number, time), Past { performance, .. })| {
        performance.parts().iter().map(move |part| {
            let [difficulty, score, weight, rate] =
                [part.difficulty, performance.score(), part.weight, performance.rate()]
                    .map(|number| number.to_string());
            let scenario = performance.scenario().unwrap_or_default().to_owned();
            csv_row(&[
                enrolled.name.clone(),
                part.task.clone(),
                difficulty,
                score,
                weight,
                rate,
                time.clone(),
                number.to_string(),
                scenario,
            ])
        })
    })
}

fn whole(enrolled: &Enrolled) -> Value {
    let log = results(enrolled).map(|((number, time), Past { performance, skills, .. })| {
        let parts = performance.parts().iter().zip(skills);
        let tasks = parts.map(|(part, (before, after))| json!({"task": part.task, "difficulty": part.difficulty, "weight": part.weight, "before": before, "after": after}));
        json!({"result": number, "time": time, "score": performance.score(), "rate": performance.rate(), "scenario": performance.scenario(), "tasks": Value::from_iter(tasks)})
    });
    let mut whole = show::summary(enrolled);
    whole["log"] = log.collect();
    whole
}

/// Its id follows from the store and the result, so a record store that is sent it twice keeps it once.
fn statement(
    store: &str,
    home_page: &str,
    name: &str,
    (number, time): &(i64, String),
    performance: &Performance,
) -> Value {
    let digits =
        format!("{:032x}", xxhash_rust::xxh3::xxh3_128(format!("{store} {number}").as_bytes()));
    let id = format!(
        "{}-{}-4{}-a{}-{}",
        &digits[..8],
        &digits[8..12],
        &digits[13..16],
        &digits[17..20],
        &digits[20..]
    );
    let activity = |sort: &str, key: &str, name: &str, kind: &str| {
        let encode = |byte: u8| {
            if byte.is_ascii_alphanumeric() || b"_-".contains(&byte) {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        };
        let definition = json!({"name": {"und": name}, "type": format!("http://adlnet.gov/expapi/activities/{kind}")});
        json!({"objectType": "Activity", "id": format!("urn:drillsmith:{sort}:{}", String::from_iter(key.bytes().map(encode))), "definition": definition})
    };
    let tasks = Vec::from_iter(performance.parts().iter().map(|part| part.task.as_str()));
    let (sort, key) = performance
        .scenario()
        .map_or(("drill", tasks.join("-")), |fingerprint| ("scenario", fingerprint.to_owned()));
    json!({
        "id": id,
        "actor": {"objectType": "Agent", "name": name, "account": {"homePage": home_page, "name": name}},
        "verb": {"id": "http://adlnet.gov/expapi/verbs/completed", "display": {"en": "completed"}},
        "object": activity(sort, &key, &tasks.join(", "), "simulation"),
        "result": {"score": {"scaled": performance.score()}, "completion": true, "extensions": {"urn:drillsmith:tasks": performance.parts()}},
        "context": {"platform": "drillsmith", "contextActivities": {"other": Value::from_iter(tasks.iter().map(|task| activity("task", task, task, "objective")))}},
        "timestamp": time,
    })
}
