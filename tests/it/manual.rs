//! The YAML examples in the manual all work.

use std::fs;

use crate::support::{files_in, run_in};

#[test]
fn every_example_gives_a_scenario() {
    let (folder, mut examples) = (tempfile::tempdir().unwrap(), 0);
    for page in files_in("docs", "md") {
        for block in fs::read_to_string(&page).unwrap().split("```yaml\n").skip(1) {
            let yaml = block.split("```").next().unwrap();
            fs::write(folder.path().join("example.yaml"), yaml).unwrap();
            let flag = if yaml.starts_with("name:") { "" } else { "--request" };
            let run = run_in(folder.path(), &format!("generate {flag} example.yaml"));
            assert_eq!((run.status, run.err.as_str()), (0, ""), "{}", page.display());
            examples += 1;
        }
    }
    assert!(examples >= 3);
}
