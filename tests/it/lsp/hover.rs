//! What is said of each sort of word.

use super::scene::ask;

fn hover(name: &str, text: &str) -> String {
    ask(name, text, |editor, file, at| editor.hover(file, at))
        .map(|it| it.markdown)
        .unwrap_or_default()
}

#[test]
fn a_kind_shows_what_it_inherits_and_from_where() {
    let expected = "\
object `apprentice`

- Is: `person`
- An agent, from `person`
- Offers, from `person`: `deep_cut`
- Can, from `person`: `slip`
- Attributes, from `person`: `age`
- Expected in, from `person`: `garage`, `indoors`
- Never in: `yard`";
    assert_eq!(hover("new.yaml", "facts: suits(appr‸entice, tap)"), expected);
    assert_eq!(hover("new.yaml", "objects:\n  boy: {is: [appr‸entice,"), expected);
}

#[test]
fn a_service_shows_who_offers_it_and_who_needs_it() {
    let expected =
        "service `cut`\n\n- Includes: `deep_cut`\n- Offered by: `apprentice`\n- Needed by: `rinse`";
    assert_eq!(hover("new.yaml", "services: {scar: {excludes: c‸ut"), expected);
    assert_eq!(hover("new.dl", "hurt(O) :- offers(O, c‸ut"), expected);
    assert!(hover("new.yaml", "services: [so‸ap]").contains("No object offers it"));
}

#[test]
fn a_name_that_no_readable_version_has_had_shows_its_declaration() {
    let text = "objects:\n  j‸ug:\n    about: a ``` b\n    is: pot\n  mug:";
    assert_eq!(
        hover("new.yaml", text),
        "object `jug`\n\n````yaml\njug:\n  about: a ``` b\n  is: pot\n````"
    );
}

#[test]
fn an_authors_words_are_never_markup() {
    let shown = hover("new.yaml", "objects: {jug: {offers: wa‸ter}}");
    assert!(shown.contains(r"Clean \<b>tap\</b> \[water\](x)."), "{shown}");
}

#[test]
fn keys_steps_roles_relations_checks_and_translations_are_explained() {
    for (name, text, expected) in [
        ("new.yaml", "objects:\n  mop:\n    never‸_in: [", "never placed"),
        ("new.yaml", "act‸ions:", "The keys of each: `about`"),
        ("new.yaml", "templates: {t: {steps: rin‸se(P)}}", "- Needs: `cut(Who)`, `water(Tap)`"),
        ("new.yaml", "templates: {t: {steps: tre‸at(P)}}", "- Method `quick`: `rinse`"),
        ("new.yaml", "objects: {dog: {can: sl‸ip}}", "done by: `apprentice`"),
        ("new.yaml", "actions:\n  a:\n    needs: water(T)\n    tell: Use $‸T.", "needs: `tap`"),
        ("new.yaml", "actions:\n  a:\n    needs: [cut(P), P.a‸ge > 3]", "- Stated by: `person`"),
        ("new.yaml", "tests:\n  t:\n    never: do‸es(_, rinse)", "built-in `does(N, Step)`"),
        ("new.dl", "a(O) :- f‸it(O, yard, never).", "How well the kind suits"),
        ("new.yaml", "checks: {no-tem‸plate: off}", "The domain has no templates"),
        (
            "new.yaml",
            "translations:\n  nl:\n    actions.rinse.tell: Sp‸oel.",
            "Rinse $Who at $Tap.",
        ),
    ] {
        let shown = hover(name, text);
        assert!(shown.contains(expected), "{text}\n{shown}");
    }
    assert_eq!(hover("new.yaml", "actions: {a: {tell: Use the t‸ap.}}"), "");
    assert_eq!(hover("new.yaml", "# t‸ap"), "");
}
