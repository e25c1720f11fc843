//! `drillsmith lsp`, as an editor sees it. What it offers at each place is tested on the library, in the
//! modules below.

mod client;
mod completion;
mod fixes;
mod hover;
mod robustness;
mod scene;

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use self::client::{Client, apply, codes};
use crate::support::{root, run_in};

const SHOP: &str = "\
name: shop
services: [wiping, spill]
objects:
  mop: {offers: wiping}
  puddle: {offers: spill}
actions:
  wipe: {params: [Mess], needs: wiping(Tool), tell: Wipe $Mess with $Tool.}
tasks:
  clear_up:
    methods:
      by_hand: {needs: spill(Mess), steps: wipe(Mess)}
templates:
  mishap: {steps: clear_up}
";

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({"start": {"line": line, "character": start}, "end": {"line": line, "character": end}})
}

fn labels(list: &Value) -> Vec<&str> {
    list["items"].as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap()).collect()
}

#[test]
fn a_mistake_is_marked_in_unsaved_text_and_cleared_when_it_is_mended() {
    let mut client = Client::start(&[("shop.yaml", SHOP)]);
    client.open("shop.yaml");
    client.change("shop.yaml", &SHOP.replace("offers: wiping", "offers: wipng"));
    let found = client.diagnostics("shop.yaml", |found| !found.is_empty());
    assert_eq!(found[0]["message"], "no service \"wipng\"; did you mean \"wiping\"?");
    assert_eq!(found[0]["range"], range(3, 16, 21));
    assert_eq!(found[0]["severity"], 1);

    client.change("shop.yaml", SHOP);
    client.diagnostics("shop.yaml", <[Value]>::is_empty);
    assert_eq!(client.read("shop.yaml"), SHOP);
    assert_eq!(client.finish(), 0);
}

#[test]
fn slow_findings_follow_and_reach_files_that_are_not_open() {
    let files = [("shop/domain.yaml", SHOP), ("shop/more.yaml", "services: [soap]\n")];
    let mut client = Client::start(&files);
    client.open("shop/domain.yaml");
    let found = client.diagnostics("shop/more.yaml", |found| !found.is_empty());
    assert_eq!(codes(&found), ["unused-service"]);

    let used = SHOP.replace("wiping(Tool)", "[wiping(Tool), soap]");
    client.change("shop/domain.yaml", &used.replace("offers: wiping", "offers: [wiping, soap]"));
    client.diagnostics("shop/more.yaml", <[Value]>::is_empty);
}

#[test]
fn closing_the_last_file_of_a_domain_clears_its_findings() {
    let mut client = Client::start(&[("shop.yaml", "objects: {mop: {is: tool}}\n")]);
    client.open("shop.yaml");
    client.diagnostics("shop.yaml", |found| codes(found) == ["unknown-name"]);
    client
        .notify("textDocument/didClose", json!({"textDocument": {"uri": client.uri("shop.yaml")}}));
    client.diagnostics("shop.yaml", <[Value]>::is_empty);
}

#[test]
fn a_file_that_changes_on_disk_is_noticed_without_a_word_from_the_editor() {
    let mut client =
        Client::start(&[("shop/domain.yaml", &SHOP.replace("[wiping, spill]", "[spill]"))]);
    client.open("shop/domain.yaml");
    client.diagnostics("shop/domain.yaml", |found| codes(found).contains(&"unknown-name"));
    fs::write(client.folder.path().join("shop/new.yaml"), "services: [wiping]\n").unwrap();
    client.diagnostics("shop/domain.yaml", <[Value]>::is_empty);
}

#[test]
fn columns_count_utf_16_whatever_the_accents_and_line_ends() {
    let text = "services: [cafe\u{301}]\r\nobjects:\r\n  pot: {label: \"🫖 the\u{301}\", offers: [café, te]}\r\n";
    let name = "a b#c%d/[é] |.yaml";
    let mut client = Client::start(&[(name, text)]);
    client.open(name);
    let found = client.diagnostics(name, |found| !found.is_empty());
    assert_eq!(found[0]["range"], range(2, 41, 43));
    let declared = client.at("textDocument/definition", name, "café");
    assert_eq!(declared, json!({"uri": client.uri(name), "range": range(0, 11, 16)}));

    let fixes = client.fixes(name, 2);
    let declare = fixes.iter().find(|fix| fix["title"] == "Declare the service te").unwrap();
    let mended = apply(text, &declare["edit"]["documentChanges"][0]["edits"]);
    assert_eq!(mended, text.replacen(']', ", te]", 1));
}

#[test]
fn a_uri_with_brackets_that_are_not_escaped_is_understood() {
    let mut client = Client::start(&[("[a].yaml", "objects: {mop: {is: tool}}\n")]);
    let uri = client.uri("[a].yaml").replace("%5B", "[").replace("%5D", "]");
    let document =
        json!({"uri": uri, "languageId": "yaml", "version": 1, "text": client.read("[a].yaml")});
    client.notify("textDocument/didOpen", json!({"textDocument": document}));
    client.diagnostics("[a].yaml", |found| codes(found) == ["unknown-name"]);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_opened_through_a_link_keeps_its_uri() {
    let mut client = Client::start(&[("real/shop.yaml", "objects: {mop: {is: tool}}\n")]);
    std::os::unix::fs::symlink("real", client.folder.path().join("link")).unwrap();
    client.open("link/shop.yaml");
    client.diagnostics("link/shop.yaml", |found| codes(found) == ["unknown-name"]);
}

#[test]
fn names_lead_to_their_declarations_and_uses_across_yaml_and_rules() {
    let rules = "% What wipes.\nwipes(O) :- offers(O, wiping).\n";
    let mut client = Client::start(&[("shop/domain.yaml", SHOP), ("shop/rules.dl", rules)]);
    client.open("shop/rules.dl");
    let declared = client.at("textDocument/definition", "shop/rules.dl", "wiping");
    assert_eq!(declared, json!({"uri": client.uri("shop/domain.yaml"), "range": range(1, 11, 17)}));

    let mut params = client.place("shop/rules.dl", "wiping");
    params["context"] = json!({"includeDeclaration": false});
    let uses = client.request("textDocument/references", params);
    let mut lines =
        Vec::from_iter(uses.as_array().unwrap().iter().map(|it| &it["range"]["start"]["line"]));
    lines.sort_by_key(|line| line.as_u64());
    assert_eq!(lines, [1, 3, 6]);
    let here = client.at("textDocument/documentHighlight", "shop/rules.dl", "O)");
    assert_eq!(here.as_array().unwrap().len(), 2);

    let found = client.request("workspace/symbol", json!({"query": "CLEAR"}));
    assert_eq!(found[0]["name"], "clear_up");
}

#[test]
fn a_broken_file_still_has_an_outline_and_definitions_at_their_new_places() {
    let mut client = Client::start(&[("shop.yaml", SHOP)]);
    client.open("shop.yaml");
    client.at("textDocument/hover", "shop.yaml", "mop");
    client.change("shop.yaml", &format!("# One more line.\n{}", SHOP.replace("spill}", "spill")));
    client.diagnostics("shop.yaml", |found| codes(found) == ["syntax"]);

    let declared = client.at("textDocument/definition", "shop.yaml", "wipe(Mess)");
    assert_eq!(declared["range"], range(7, 2, 6));
    let params = json!({"textDocument": {"uri": client.uri("shop.yaml")}});
    let outline = client.request("textDocument/documentSymbol", params);
    let names = Vec::from_iter(outline.as_array().unwrap().iter().map(|it| &it["name"]));
    assert_eq!(names, ["wiping", "spill", "mop", "puddle", "wipe", "clear_up", "mishap"]);
    assert_eq!(outline[5]["children"][0]["name"], "by_hand");
    let refusal = client.refusal("textDocument/prepareRename", client.place("shop.yaml", "mop"));
    assert!(refusal["message"].as_str().unwrap().contains("cannot be parsed"));
}

#[test]
fn a_definition_in_a_built_in_domain_is_a_read_only_copy_that_leads_on() {
    let text = "include: everyday\nobjects:\n  crate: {expected_in: home}\n";
    let mut client = Client::start(&[("mine.yaml", text)]);
    client.open("mine.yaml");
    let declared = client.at("textDocument/definition", "mine.yaml", "home");
    let copy = client.name_of(&declared["uri"]);
    assert!(copy.ends_with("everyday/places.yaml"), "{copy}");
    let line = declared["range"]["start"]["line"].as_u64().unwrap() as usize;
    assert!(client.read(&copy).lines().nth(line).unwrap().trim().starts_with("home"));
    assert!(client.folder.path().join(&copy).metadata().unwrap().permissions().readonly());

    client.open(&copy);
    let params =
        json!({"textDocument": {"uri": declared["uri"]}, "position": declared["range"]["start"]});
    let hover = client.request("textDocument/hover", params.clone());
    assert!(hover["contents"]["value"].as_str().unwrap().contains("`crate`"), "{hover}");
    let refusal = client.refusal("textDocument/prepareRename", params);
    assert_eq!(refusal["message"], "home is built in, so it cannot be renamed");
}

#[test]
fn a_rename_reaches_unsaved_and_unopened_files_and_the_result_can_be_read() {
    let more = "# Kept.\r\nobjects:\r\n  cloth: {offers: wiping}\r\n";
    let mut client = Client::start(&[("shop/domain.yaml", SHOP), ("shop/more.yaml", more)]);
    client.open("shop/domain.yaml");
    client.change("shop/domain.yaml", &format!("# Unsaved.\n{SHOP}"));
    let mut params = client.place("shop/domain.yaml", "wiping(Tool)");
    assert_eq!(client.request("textDocument/prepareRename", params.clone()), range(7, 32, 38));

    params["newName"] = json!("spill");
    assert_eq!(client.refusal("textDocument/rename", params.clone())["code"], -32803);
    params["newName"] = json!("mopping");
    let edit = client.request("textDocument/rename", params);
    for change in edit["documentChanges"].as_array().unwrap() {
        let name = client.name_of(&change["textDocument"]["uri"]);
        let text = apply(&client.text(&name), &change["edits"]);
        fs::write(client.folder.path().join(name), text).unwrap();
    }
    assert_eq!(client.read("shop/more.yaml"), more.replace("wiping", "mopping"));
    assert!(client.read("shop/domain.yaml").contains("was: wiping"));
    assert_eq!(run_in(client.folder.path(), "check shop --deny warnings").status, 0);
}

#[test]
fn each_file_finds_its_own_domain_and_other_yaml_is_left_alone() {
    let compose = "services:\n  web:\n    image: nginx\n    ports: [80]\n";
    let mut client = Client::start(&[
        ("marked/domain.yaml", "services: [in_marked]\n"),
        ("marked/deep/er/part.yaml", ""),
        ("marked/.github/ci.yml", "on: push\njobs: {}\n"),
        ("parts/one.yaml", "services: [in_parts]\n"),
        ("parts/two.yaml", "states: [wet]\n"),
        ("parts/nl/three.yaml", ""),
        ("cases/a.yaml", "name: a\nservices: [in_a]\n"),
        ("cases/b.yaml", "name: b\ninclude: shared.yaml\nservices: [in_b]\n"),
        ("cases/shared.yaml", ""),
        ("site/compose.yaml", compose),
        ("bot/domain.yml", "version: 3\nintents: [greet]\nactions: [wave]\n"),
        ("site/lone.yaml", "services: [in_lone]\n"),
    ]);
    for (name, service) in [
        ("marked/deep/er/part.yaml", "in_marked"),
        ("parts/nl/three.yaml", "in_parts"),
        ("cases/a.yaml", "in_a"),
        ("cases/shared.yaml", "in_b"),
        ("site/lone.yaml", "in_lone"),
    ] {
        client.open(name);
        client.change(name, &format!("{}objects:\n  mop:\n    offers: in_\n", client.read(name)));
        let mut params = client.place(name, "in_\n");
        params["position"]["character"] = json!(15);
        assert_eq!(labels(&client.request("textDocument/completion", params)), [service], "{name}");
    }
    for name in ["site/compose.yaml", "bot/domain.yml", "marked/.github/ci.yml"] {
        client.open(name);
        assert_eq!(client.at("textDocument/completion", name, ""), Value::Null);
        assert!(!client.has_heard_of(name));
    }
}

#[test]
fn a_new_file_is_let_go_when_it_turns_out_to_be_another_programs() {
    let mut client = Client::start(&[("pod.yaml", "")]);
    client.open("pod.yaml");
    assert!(labels(&client.at("textDocument/completion", "pod.yaml", "")).contains(&"domain"));
    client.change("pod.yaml", "apiVersion: v1\n");
    assert_eq!(client.at("textDocument/completion", "pod.yaml", ""), Value::Null);
    assert!(!client.has_heard_of("pod.yaml"));
}

#[test]
fn the_user_can_say_what_is_a_domain() {
    let files = [("all/a.yaml", "name: a\n"), ("all/b.yaml", "name: b\n")];
    let mut client = Client::start_with(&files, json!({"domains": ["all"]}));
    client.open("all/a.yaml");
    client.diagnostics("all/b.yaml", |found| codes(found) == ["repeated"]);
}

#[test]
fn a_request_file_is_held_to_its_domain_and_previews_its_own_drill() {
    let request = "task: clear_up\nseed: 7\n";
    let mut client = Client::start(&[("shop/domain.yaml", SHOP), ("shop/monday.yaml", request)]);
    client.open("shop/monday.yaml");
    let preview = client.at("drillsmith/preview", "shop/monday.yaml", "task");
    assert_eq!(preview["seed"], 7);
    assert!(preview["text"].as_str().unwrap().contains("Wipe the puddle with the mop."));
    assert_eq!(
        client.at("textDocument/definition", "shop/monday.yaml", "clear_up")["range"],
        range(8, 2, 10)
    );

    client.change("shop/monday.yaml", &request.replace("clear_up", "clear_op"));
    let found = client.diagnostics("shop/monday.yaml", |found| !found.is_empty());
    assert_eq!(found[0]["range"], range(0, 6, 14));
    assert_eq!(client.fixes("shop/monday.yaml", 0)[0]["title"], "Write clear_up");
    assert!(!client.has_heard_of("shop/domain.yaml"));
}

#[test]
fn the_preview_is_what_generate_gives_or_says_why_there_is_no_drill() {
    let mut client = Client::start(&[("shop.yaml", SHOP)]);
    client.open("shop.yaml");
    let preview = client.at("drillsmith/preview", "shop.yaml", "by_hand");
    assert_eq!(preview["focus"], json!(["tasks", "clear_up"]));
    let path = client.folder.path().canonicalize().unwrap().join("shop.yaml");
    let generated =
        run_in(root(), &format!("generate '{}' --task clear_up --seed 1", path.display()));
    assert_eq!(preview["text"], generated.out);

    client.change("shop.yaml", &SHOP.replace("  mop: {offers: wiping}\n", ""));
    let preview = client.at("drillsmith/preview", "shop.yaml", "by_hand");
    assert_eq!(preview["is_drill"], false);
    assert!(preview["text"].as_str().unwrap().contains("wiping"));
}

#[test]
fn bad_messages_are_answered_and_the_server_goes_on() {
    let mut client = Client::start(&[("shop.yaml", SHOP)]);
    client.open("shop.yaml");
    client.send_raw(b"no header at all\r\n\r\n");
    client.send_raw(b"Content-Length: 5\r\n\r\n{\xff\xfe[}");
    assert_eq!(client.next_error()["code"], -32700);
    assert_eq!(client.refusal("textDocument/nothing", json!({}))["code"], -32601);
    assert_eq!(client.refusal("textDocument/hover", json!({"position": 3}))["code"], -32602);
    assert_eq!(client.refusal("initialize", json!({}))["code"], -32600);
    client.notify("textDocument/didChange", json!([1]));
    let position = json!({"line": 4_000_000_000_u32, "character": 4_000_000_000_u32});
    for uri in ["untitled:Untitled-1", "file://", "file:///%", &client.uri("shop.yaml")] {
        let params = json!({"textDocument": {"uri": uri}, "position": position});
        let answer = client.exchange("textDocument/hover", params);
        assert!(answer["result"].is_null() && answer["error"]["code"] != -32603, "{answer}");
    }

    let document = json!({"uri": client.uri("shop.yaml"), "version": 9});
    let params =
        json!({"textDocument": document, "contentChanges": [{"text": "{about: HALF, nme: x}"}]});
    let notice = json!({"method": "textDocument/didChange", "params": params}).to_string();
    client.send_body(&notice.replace("HALF", "\\ud83d"));
    let found = client.diagnostics("shop.yaml", |found| !found.is_empty());
    assert_eq!(found[0]["range"], range(0, 11, 14));
    assert_eq!(client.finish(), 0);
}

#[test]
fn the_exit_status_says_whether_the_editor_shut_it_down() {
    let exit = "Content-Length: 17\r\n\r\n{\"method\":\"exit\"}";
    assert_eq!(crate::support::pipe(root(), "lsp --stdio", exit).status, 1);
    let cut_short = crate::support::pipe(root(), "lsp", "Content-Length: 99999999999999\r\n\r\n{");
    assert_eq!(cut_short.status, 0);
    assert!(cut_short.out.contains("-32700"));
}

#[test]
#[ignore = "it needs Neovim; .ci/run runs it"]
fn a_domain_is_written_in_neovim_from_completions_and_fixes() {
    let folder = tempfile::tempdir().unwrap();
    let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_drillsmith")).parent().unwrap();
    let mut neovim = Command::new("nvim");
    neovim.current_dir(folder.path()).args(["--headless", "--clean", "-n"]);
    neovim.arg("-S").arg(root().join("editors/neovim/drillsmith.lua"));
    neovim.arg("-S").arg(root().join("tests/neovim/write_a_domain.lua"));
    neovim.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
    neovim.env("XDG_CACHE_HOME", folder.path().join(".cache"));
    let output = neovim.env("XDG_STATE_HOME", folder.path().join(".state")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    assert_eq!(run_in(folder.path(), "check bikes.yaml --deny warnings").status, 0);
    assert!(
        run_in(folder.path(), "generate bikes.yaml")
            .out
            .contains("Pump up the bicycle with the pump.")
    );
}

#[test]
#[ignore = "it needs Node.js, and `npm ci` in editors/vscode; .ci/run runs it"]
fn the_preview_of_the_vs_code_extension_follows_edits() {
    let mut npm = Command::new("npm");
    npm.arg("test").current_dir(root().join("editors/vscode"));
    assert!(npm.env("DRILLSMITH", env!("CARGO_BIN_EXE_drillsmith")).status().unwrap().success());
}
