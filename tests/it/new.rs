//! `drillsmith new`.

use std::fs;

use drillsmith::{Domain, Request};

use crate::support::{batch, column, run_in};

#[test]
fn the_starter_works_at_both_levels_in_both_settings() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "new drills/spills").status, 0);
    let domain = Domain::load(folder.path().join("drills/spills/domain.yaml")).unwrap();
    assert_eq!(domain.name(), "spills");
    for (setting, drink) in [("kitchen", "jug"), ("office", "mug")] {
        for (level, steps, gear) in [
            ("beginner", "tip_over warn dry", &["mop"][..]),
            ("advanced", "drop warn sweep dry", &["dustpan", "mop"]),
        ] {
            for scenario in batch(&domain, &Request::new().setting(setting).level(level), 5) {
                assert_eq!(column(&scenario, "steps", "action"), steps);
                assert!(!column(&scenario, "objects", "fit").contains("surprising"));
                let objects = column(&scenario, "objects", "object");
                let mut found: Vec<&str> = objects.split(' ').collect();
                let mut expected = [&["colleague", drink], gear].concat();
                found.sort_unstable();
                expected.sort_unstable();
                assert_eq!(found, expected);
            }
        }
    }
}

#[test]
fn the_commands_that_it_suggests_run_as_printed() {
    for (path, name) in [("my drill.YML", "my drill"), ("-x: #1", "-x: #1"), ("null", "null")] {
        let folder = tempfile::tempdir().unwrap();
        let run = run_in(folder.path(), &format!("new -- '{path}'"));
        assert_eq!((run.status, run.out.as_str()), (0, ""));
        assert_eq!(Domain::load(folder.path().join(path)).unwrap().name(), name);
        assert_eq!(folder.path().join(path).is_file(), path.ends_with("YML"));
        let lines: Vec<_> =
            run.err.lines().filter_map(|l| l.strip_prefix("  drillsmith ")).collect();
        assert!(lines.len() == 3 && lines[0].starts_with("check "));
        for line in &lines[1..] {
            let run = run_in(folder.path(), line);
            assert!(run.out.contains("Dry the floor with the mop."), "{line}: {}", run.err);
        }
    }
}

#[test]
fn nothing_is_overwritten_or_joined() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.yaml"), "name: mine").unwrap();
    fs::write(folder.path().join("notes"), "").unwrap();
    for (path, found) in [("mine.yaml", "mine.yaml"), (".", "mine.yaml"), ("notes", "notes")] {
        let run = run_in(folder.path(), &format!("new {path}"));
        assert_eq!(run.status, 2);
        assert!(run.err.contains(&format!("{found} is already there")), "{}", run.err);
    }
    assert_eq!(fs::read_to_string(folder.path().join("mine.yaml")).unwrap(), "name: mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
