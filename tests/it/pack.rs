//! The instructor's pack, the events list and the chart.

use drillsmith::{Domain, Format, Request, Scenario};

use crate::support::{assert_saved, domain, root, run, run_in};

fn bakery() -> Domain {
    domain(&std::fs::read_to_string(root().join("tests/packs/bakery.yaml")).unwrap())
}

fn first(domain: &Domain, request: &Request) -> Scenario {
    domain.generator(request).unwrap().generate(1).unwrap()
}

fn page<'h>(html: &'h str, name: &str) -> &'h str {
    let start = html.find(&format!("<section class=\"page {name}\">")).unwrap();
    &html[start..][..html[start..].find("</section>").unwrap()]
}

#[test]
fn the_saved_packs_are_true() {
    let call = "generate tests/packs/bakery.yaml --task treat_cut --seed 1";
    for (flags, file) in [
        ("--format markdown", "pack.md"),
        ("--format markdown --language nl", "pack.nl.md"),
        ("--format csv", "events.csv"),
        ("--format mermaid", "chart.mmd"),
    ] {
        let run = run(&format!("{call} {flags}"));
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        assert_saved(&root().join("tests/packs").join(file), &run.out);
    }
}

#[test]
fn the_html_stands_alone_and_the_brief_gives_nothing_away() {
    let domain = bakery();
    let html = domain.render(&first(&domain, &Request::new().task("treat_cut")), Format::Html);
    for name in ["brief", "sheet", "cards", "props", "checklist", "debrief"] {
        assert_eq!(html.matches(&format!("class=\"page {name}\"")).count(), 1);
    }
    assert!(
        ["<script", "<link", "src=", "url(", "@import"].iter().all(|load| !html.contains(load))
    );
    let title = html.split("title>").nth(1).unwrap();
    let brief = page(&html, "brief").to_owned() + title;
    assert!(brief.contains("Someone cries out"));
    assert!(
        ["cut", "knife", "Press", "bakery drills"].iter().all(|answer| !brief.contains(answer))
    );
}

#[test]
fn only_an_object_with_which_the_drill_plays_through_would_also_do() {
    let yaml = "
services: [cut, cloth, warmth, clutter]
states: [dirty(Thing)]
relations: [fluffy(Thing)]
facts: fluffy(fleece)
objects:
  cook: {agent: true, offers: [cut, cloth]}
  gauze: {offers: cloth}
  apron: {offers: [warmth, {service: cloth, difficulty: 1}]}
  rag: {init: dirty(Self), offers: [clutter, cloth]}
  fleece: {offers: [clutter, cloth]}
  sheet: {offers: [clutter, {service: cloth, needs: dirty(Self)}]}
actions:
  press: {params: Who, needs: [cut(Who), cloth(Pad), not dirty(Pad), not fluffy(Pad), Pad != Who]}
  cover: {needs: warmth}
templates:
  main: {steps: [press(Who), cover], brings: [clutter(A), clutter(B), clutter(C)], needs: [A != B, B != C, A != C]}
";
    let domain = domain(yaml);
    let pack = domain.render(&first(&domain, &Request::new().with("gauze")), Format::Markdown);
    assert_eq!(pack.matches("would also do").count(), 1, "{pack}");
    assert!(pack.contains("The apron would also do, in place of the gauze."), "{pack}");
}

#[test]
fn a_booklet_has_one_props_list_with_the_most_that_a_drill_needs() {
    let domain = bakery();
    let scenarios =
        Vec::from_iter(domain.generator(&Request::new()).unwrap().distinct(1).unwrap().take(2));
    let html = domain.render_all(&scenarios, Format::Html);
    let count = |name: &str| html.matches(&format!("class=\"page {name}\"")).count();
    assert_eq!(["contents", "props", "brief", "checklist"].map(count), [1, 1, 2, 2]);
    let props = page(&html, "props");
    let rows = Vec::from_iter(props.lines().filter(|row| row.contains("Bread knife")));
    assert!(
        matches!(rows[..], [row] if row.contains("<div>1 </div>") && row.contains("1, 2")),
        "{props}"
    );
    let events = domain.render_all(&scenarios, Format::Csv);
    assert_eq!(events.matches("Time or trigger").count(), 1);
    let chart = domain.render_all(&scenarios, Format::Mermaid);
    assert_eq!((chart.matches("flowchart").count(), chart.matches("subgraph").count()), (1, 2));
}

#[test]
fn render_gives_what_generate_gives_in_every_format_and_language() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        let run = run_in(folder.path(), line);
        assert_eq!(run.status, 0, "{line}: {}", run.err);
        // Twenty-five drills are more than Mermaid draws, and some of them may be off their level.
        let is_expected = |told: &str| {
            told.starts_with("note: ")
                || told.contains("Mermaid")
                || told.contains("help: save the drills")
        };
        assert!(run.err.lines().all(is_expected), "{line}: {}", run.err);
        run.out
    };
    for name in Domain::builtin_names() {
        // Two domains have long packs, and no translation.
        let is_long = ["cyber-incident", "ward"].contains(&name);
        let (last, language) = if is_long { (3, "en") } else { (25, "nl") };
        let call = format!("generate {name} --level advanced --seeds 1..{last}");
        run(&format!("{call} --output saved.jsonl"));
        for flags in [
            "html",
            "markdown",
            "csv",
            "mermaid",
            "text",
            &format!("html --language {language}"),
            &format!("json --language {language}"),
        ] {
            let rendered = run(&format!("render {name} saved.jsonl --format {flags}"));
            assert!(rendered == run(&format!("{call} --format {flags}")), "{name} {flags}");
        }
    }
}

#[test]
fn a_scenario_that_the_domain_no_longer_accepts_prints_as_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let domain = bakery();
    std::fs::write(folder.path().join("old.json"), first(&domain, &Request::new()).to_json())
        .unwrap();
    std::fs::write(folder.path().join("empty.json"), "").unwrap();
    std::fs::write(folder.path().join("bakery.yaml"), "about: Emptied since.").unwrap();
    let saved = run_in(folder.path(), "render bakery.yaml old.json --format markdown");
    assert!(
        saved.status == 0
            && saved.out.contains("Press on")
            && saved.err.contains("as it was saved")
    );
    let status = |line| run_in(folder.path(), line).status;
    assert_eq!(status("render bakery.yaml old.json --language en"), 1);
    assert_eq!(status("render first-aid old.json"), 2);
    assert_eq!(status("render bakery.yaml old.json --output old.pdf"), 2);
    assert_eq!(status("render first-aid empty.json"), 2);
}

#[test]
fn markup_and_formulas_stay_text() {
    let evil = "=1+1 <script>alert(1)</script> \\\"] --> x | *b* [a](javascript:y) `c` %%{init}%% #35; &lt;";
    let yaml = format!(
        r#"
about: &e "{evil}"
data: {{sources: [*e, {{title: *e, url: "javascript:alert(1)"}}, {{url: "https://a.example/\"><script>"}}]}}
services: {{cut: {{label: *e}}}}
settings: {{here: {{label: *e, brief: *e}}}}
objects:
  cook: {{agent: true, can: faint, label: *e, attrs: {{name: *e, note: *e}}, props: *e, moulage: *e, offers: {{service: cut, tell: *e}}}}
actions:
  press: {{params: Who, needs: cut(Who), label: *e, tell: *e, debrief: *e}}
  faint: {{params: Who, by: Who, label: *e, tell: *e}}
templates:
  main:
    label: *e
    steps: [{{do: press(Who), if_missed: faint(Who)}}, faint(Who)]
    avoid: {{do: press(Who), why: *e}}
"#
    );
    let domain = domain(&yaml);
    let scenario = first(&domain, &Request::new());
    let render = |format| domain.render_all(&[scenario.clone(), scenario.clone()], format);
    let html = render(Format::Html);
    assert!(!html.contains("<script") && !html.contains("href") && html.contains("&lt;script&gt;"));
    let markdown = render(Format::Markdown);
    for markup in ["<script", "\n=1", " | *b*", "[a](", "`c`", "<javascript", "<https", " &lt; "] {
        assert!(!markdown.contains(markup), "{markup}");
    }
    for line in render(Format::Mermaid).lines() {
        let label = line.split('"').nth(1).unwrap_or_default();
        assert!(
            line.matches('"').count() <= 2
                && !label.contains(['<', '>', '`', '%', '*', '|', '&', '[']),
            "{line}"
        );
    }
    let events = render(Format::Csv);
    let rows = Vec::from_iter(
        csv::Reader::from_reader(events.as_bytes()).into_records().map(Result::unwrap),
    );
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with('=')));
    assert!(rows.iter().flatten().any(|cell| cell.starts_with("'=1+1 <script>")));
}

#[test]
fn a_level_with_no_name_is_given_on_its_scale() {
    let call = "generate tests/packs/bakery.yaml --task treat_cut=0.5 --seed 1 --format markdown";
    let english = run(call).out;
    assert!(english.contains(r"**Level:** 0\.5 on a scale of 0 to 1"), "{english}");
    assert!(english.contains("(level 0.5)"), "{english}");
    let dutch = run(&format!("{call} --language nl")).out;
    assert!(dutch.contains("**Niveau:** 0,5 op een schaal van 0 tot 1"), "{dutch}");
}

#[test]
fn a_fire_drill_gives_each_age_once_and_not_as_a_vital_sign() {
    let domain = Domain::builtin("fire-response").unwrap();
    for task in ["evacuate", "lead_team", "put_out_clothes"] {
        let scenario = first(&domain, &Request::new().task(task).level("advanced"));
        let text = domain.render(&scenario, Format::Text);
        let ages = Vec::from_iter(text.split("- Age: ").skip(1).map(|rest| &rest[..2]));
        assert!(!ages.is_empty(), "{text}");
        assert!(ages.iter().all(|age| !text.contains(&format!(", {age},"))), "{text}");
        assert!(!domain.render(&scenario, Format::Html).contains("Vital signs"));
    }
}
