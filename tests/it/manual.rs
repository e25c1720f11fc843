//! The YAML examples in the manual all work.

use std::fs;

use drillsmith::Domain;

use crate::support::{files_in, root, run_in};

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

#[test]
fn the_example_rules_run_on_the_first_aid_domain() {
    let page = fs::read_to_string(root().join("docs/rules.md")).unwrap();
    let rules: String =
        page.split("```prolog\n").skip(1).map(|block| block.split("```").next().unwrap()).collect();
    let domain = Domain::from_yaml(&[("a.yaml", "include: first-aid"), ("b.dl", &rules)]).unwrap();
    assert!(
        domain.count("portable(camping_stove)").unwrap() == 1
            && domain.count("portable(barbecue)").unwrap() == 0
    );
    assert!(
        domain
            .check()
            .diagnostics
            .iter()
            .any(|found| found.message == "only generator offers power_switch in park")
    );
}
