//! The pack, the events list and the charts of an exercise with players, decisions and injects.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use drillsmith::render::{Graph, GraphFormat, NodeSort, PackPage};
use drillsmith::{Domain, Format, Request, Scenario};

use crate::support::{assert_saved, domain, root, run, run_in};

type Row = BTreeMap<String, String>;

fn source() -> String {
    std::fs::read_to_string(root().join("tests/packs/breach.yaml")).unwrap()
}

fn drill_of(yaml: &str) -> (Domain, Scenario) {
    let domain = domain(yaml);
    let scenario = domain.generator(&Request::new()).unwrap().generate(1).unwrap();
    (domain, scenario)
}

fn page(domain: &Domain, scenario: &Scenario, page: PackPage) -> String {
    domain.render_pages(std::slice::from_ref(scenario), Format::Markdown, &[page])
}

fn events(domain: &Domain, scenario: &Scenario) -> Vec<Row> {
    let text = domain.render(scenario, Format::Csv);
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn row<'r>(rows: &'r [Row], event: &str) -> &'r Row {
    rows.iter().find(|row| row["Event"] == event).unwrap_or_else(|| panic!("{event} in {rows:#?}"))
}

fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part} in {text}");
    }
}

#[test]
fn the_saved_packs_for_a_team_are_true() {
    for (format, ending) in
        [("markdown", "md"), ("text", "txt"), ("csv", "csv"), ("mermaid", "mmd")]
    {
        let run = run(&format!("generate tests/packs/breach.yaml --seed 1 --format {format}"));
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        assert_saved(&root().join(format!("tests/packs/breach.{ending}")), &run.out);
        for implied in ["decide1", "inject2", "respond"] {
            assert!(!run.out.contains(implied), "{implied} in {}", run.out);
        }
    }
}

#[test]
fn each_player_has_a_brief_that_gives_nothing_away() {
    let (domain, scenario) = drill_of(&source());
    let pack = domain.pack(&scenario);
    let briefs = Vec::from_iter(pack.pages.iter().filter(|page| page.page == "brief"));
    assert_eq!(briefs.len(), 4);
    for brief in briefs {
        let text = format!("{} {} {}", brief.title, brief.drill, brief.html).to_lowercase();
        assert!(text.contains("the files will not open"));
        for secret in
            ["printer", "gang", "ransom", "records", "pay", "journalist", "score", "regulator"]
        {
            assert!(!text.contains(secret), "{secret} in {text}");
        }
        for (player, own) in
            [("Analyst", "the logs"), ("Lead", "the board"), ("Counsel", "the law")]
        {
            assert_eq!(text.contains(own), brief.title.contains(player), "{text}");
        }
        assert_eq!(text.contains("after “call counsel”"), brief.title.contains("Counsel"));
    }
}

#[test]
fn the_guide_has_every_option_and_says_where_it_rejoins() {
    let (domain, scenario) = drill_of(&source());
    assert_has(
        &page(&domain, &scenario, PackPage::Guide),
        &[
            "They came in through the printer.",
            "Option 1A: Pay · score × 0.5",
            "Paying guarantees nothing.",
            "Option 2A: More · score × 0.2",
            "End of option 2A: go on with inject 3.",
            "End of option 1B: go on with step 7.",
            "only when not told, which step 7 changes",
            "| Counsel | 72 h | Inject 1 (T+2 h) | T+74 h |",
            "Wipe the disks. *(option 1A)*",
        ],
    );
}

#[test]
fn the_agenda_fills_ninety_minutes_without_a_gap() {
    let (domain, scenario) = drill_of(&source());
    let guide = page(&domain, &scenario, PackPage::Guide);
    let minutes = |line: &str| {
        let (first, last) = line.split('|').nth(1)?.trim().split_once('–')?;
        Some((first.parse::<u32>().ok()?, last.parse::<u32>().ok()?))
    };
    let mut now = 0;
    for (first, last) in guide.lines().filter_map(minutes) {
        assert!(first == now && last > first, "{guide}");
        now = last;
    }
    assert_eq!(now, 90);
}

#[test]
fn cards_tell_no_condition_and_no_score() {
    let (domain, scenario) = drill_of(&source());
    let injects = page(&domain, &scenario, PackPage::Injects);
    let (list, cards) = injects.split_once("# Inject cards").unwrap();
    assert_has(list, &["Only in option 1A (pay); 1 h after the choice", "Step 3: read sample"]);
    assert_has(
        cards,
        &["A journalist rings.", "They ask for more.", "The decryptor fails.", "email"],
    );
    let cards = cards.to_owned() + &page(&domain, &scenario, PackPage::Decisions);
    assert_has(&cards, &["Decision 2: Pay again?", "**1B** Refuse"]);
    for secret in ["option", "told", "Step", "score", "guarantees", "printer", "Ransom"] {
        assert!(!cards.contains(secret), "{secret} in {cards}");
    }
}

#[test]
fn the_evaluation_guide_goes_by_objective() {
    let (domain, scenario) = drill_of(&source());
    let guide = page(&domain, &scenario, PackPage::Evaluation);
    let [_, deciding, reporting, others] = Vec::from_iter(guide.split("\n## "))[..] else {
        panic!("{guide}")
    };
    assert_has(deciding, &["Decide well", "☐ **1A** Pay", "Check sanctions", "**U**", "Strengths"]);
    assert_has(reporting, &["| Counsel | Notify | **critical** **within 72 h of inject 1** |"]);
    assert_has(others, &["Other steps", "Isolate"]);
}

#[test]
fn only_a_staged_drill_has_cards_and_props_by_default() {
    let pages = |yaml: &str| {
        let (domain, scenario) = drill_of(yaml);
        let mut names = Vec::from_iter(domain.pack(&scenario).pages.iter().map(|it| it.page));
        names.dedup();
        names.join(" ")
    };
    assert_eq!(pages(&source()), "brief guide injects decisions evaluation debrief");
    let staged = source().replace("{offers: backup}", "{offers: backup, props: [a tape]}");
    assert_has(&pages(&staged), &["guide", "sheet cards props checklist"]);
    let (domain, scenario) = drill_of(&source());
    assert_has(
        &page(&domain, &scenario, PackPage::Checklist),
        &["**Counsel:** Notify.", "within 72 h of “post sample”", "one way through"],
    );
}

#[test]
fn every_inject_is_in_the_events_list() {
    let (domain, scenario) = drill_of(&source());
    let rows = events(&domain, &scenario);
    let fields = |event: &str| {
        let row = row(&rows, event);
        ["Clock time", "Type", "Channel", "From", "To"].map(|column| row[column].as_str()).join("|")
    };
    let sample = "Customer records turn up online.";
    assert_eq!(fields(sample), "D+0 H+2 M+0|inject|email|Gang|Analyst 1, Analyst 2");
    assert_has(&row(&rows, sample)["Expected action"], &["read sample", "notify (Counsel)"]);
    assert_eq!(row(&rows, sample)["Objective"], "Tell the regulator in time");
    assert_eq!(fields("A journalist rings."), "D+2 H+3 M+45|contingency|phone|Gang|Lead");
    assert_has(&row(&rows, "A journalist rings.")["Time or trigger"], &["not told"]);
    assert_eq!(fields("They ask for more."), "D+0 H+3 M+0|contingency|chat|Gang|Lead");
    assert_has(&row(&rows, "They ask for more.")["Time or trigger"], &["option 1A"]);
    assert_eq!(row(&rows, "They came in through the printer.")["To"], "Facilitator");
}

#[test]
fn the_directors_timed_scenes_are_in_the_events_list() {
    let (domain, scenario) = drill_of(
        r#"
name: desk
services: [visitor, ghost]
objects:
  guest: {agent: true, offers: visitor, can: knock}
  spirit: {agent: true, offers: ghost}
actions:
  serve: {needs: visitor}
  knock: {params: [Who], by: Who, tell: $Who knocks.}
templates:
  morning: {steps: serve}
director:
  scenes:
    late:
      needs: [visitor(Who), time(S), S >= 1200]
      steps: [{do: knock(Who)}, {wait: 2 min}, {say: Hello?, by: Who}]
    bored: {needs: [visitor(Who), idle(30)], steps: [{say: Well?, by: Who}]}
    haunted: {needs: [ghost(Who), time(60)], steps: [{say: Boo!, by: Who}]}
    untimed: {needs: visitor(Who), steps: [{say: Morning., by: Who}]}
"#,
    );
    let rows = events(&domain, &scenario);
    assert_eq!(rows[0].len(), 9);
    assert_has(&row(&rows, "The guest knocks.")["Time or trigger"], &["“late”; T+20 min"]);
    assert_has(&row(&rows, "Hello?")["Time or trigger"], &["T+22 min"]);
    assert_eq!(row(&rows, "Hello?")["From"], "Guest");
    assert_has(&row(&rows, "Well?")["Time or trigger"], &["nothing has been done for 30 s"]);
    assert!(rows.iter().all(|row| row["Event"] != "Boo!" && row["Event"] != "Morning."));
}

#[test]
fn the_workbook_reads_back_as_the_csv_and_all_of_it_is_text() {
    let formula = "=SUM(1,2) <b> & é";
    let yaml = source().replace("A journalist rings.", &format!("'{formula}'"));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("breach.yaml"), &yaml).unwrap();
    let run = run_in(folder.path(), "generate breach.yaml --seed 1 --output events.xlsx");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    let bytes = std::fs::read(folder.path().join("events.xlsx")).unwrap();
    let (domain, scenario) = drill_of(&yaml);
    assert_eq!(Format::Xlsx.bytes(&domain.render(&scenario, Format::Xlsx)), bytes);

    let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
    assert!(workbook.worksheet_formula("MSEL").unwrap().is_empty());
    let sheet = workbook.worksheet_range("MSEL").unwrap();
    assert!(sheet.cells().all(|(.., cell)| matches!(cell, Data::String(_) | Data::Empty)));
    let text = domain.render(&scenario, Format::Csv);
    let mut csv = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let records = Vec::from_iter(csv.records().map(Result::unwrap));
    assert_eq!(sheet.height(), records.len());
    for (cells, record) in sheet.rows().zip(&records) {
        let unguarded = record.iter().map(|cell| cell.trim_start_matches('\''));
        assert_eq!(Vec::from_iter(cells.iter().map(Data::to_string)), Vec::from_iter(unguarded));
    }
    assert!(text.contains(&format!("'{formula}")));
}

#[test]
fn charts_and_graphs_show_players_options_and_injects() {
    let (domain, scenario) = drill_of(&source());
    let chart = domain.chart(&scenario);
    let options = chart.edges.iter().filter(|&&(_, to)| chart.nodes[to].sort == NodeSort::Option);
    let sources = Vec::from_iter(options.map(|&(from, _)| chart.nodes[from].sort));
    assert_eq!(sources, [NodeSort::Decision; 4]);
    assert!(chart.edges.iter().all(|(from, to)| from < to));
    assert_has(
        &domain.graph(Graph::Tasks, GraphFormat::Dot),
        &["\"option pay, option stop, by lead\"", "\"inject at 2 h\"", "\"by counsel\""],
    );
    assert!(!domain.graph(Graph::Tasks, GraphFormat::Dot).contains("decide1"));
}

#[test]
fn the_pack_is_in_dutch_too() {
    let (domain, scenario) = drill_of(&format!("language: nl\n{}", source()));
    let pack = domain.render(&scenario, Format::Html);
    assert_has(&pack, &["Draaiboek", "Optie 1A", "Injectkaarten", "Sterke punten", "T+2 uur"]);
    assert!(!pack.contains("acilitator"));
}
