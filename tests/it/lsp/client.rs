//! An editor that shares no code with the server: a folder of files, and JSON over the command's pipes.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::command;

/// Only so that a test that would wait for ever fails.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Client {
    pub folder: TempDir,
    server: Child,
    messages: Receiver<Value>,
    /// The latest diagnostics of each URI.
    published: BTreeMap<String, Vec<Value>>,
    /// The text of each open file.
    texts: BTreeMap<String, String>,
    /// The latest id of a request, or version of a file.
    counter: i64,
}

impl Client {
    pub fn start(files: &[(&str, &str)]) -> Client {
        Client::start_with(files, Value::Null)
    }

    pub fn start_with(files: &[(&str, &str)], options: Value) -> Client {
        // A hidden folder, so that nothing around it is taken for a domain.
        let folder = tempfile::Builder::new().prefix(".lsp").tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let mut server = command(folder.path(), "lsp");
        server.env("HOME", folder.path()).env("XDG_CACHE_HOME", folder.path().join(".cache"));
        let mut server = server.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            while let Some(message) = read_message(&mut output) {
                _ = sender.send(message);
            }
        });
        let published = BTreeMap::new();
        let mut client =
            Client { folder, server, messages, published, texts: BTreeMap::new(), counter: 0 };
        let capabilities = json!({
            "textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": true}},
            "workspace": {"workspaceEdit": {"documentChanges": true}},
        });
        let root = client.uri("");
        let params = json!({"rootUri": root, "capabilities": capabilities, "initializationOptions": options});
        assert_eq!(client.request("initialize", params)["serverInfo"]["name"], "drillsmith");
        client.notify("initialized", json!({}));
        client
    }

    pub fn uri(&self, name: &str) -> String {
        let path = self.folder.path().canonicalize().unwrap().join(name);
        let spell = |byte: u8| match byte {
            b'/' | b'.' | b'-' | b'_' => char::from(byte).to_string(),
            _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        format!("file://{}", String::from_iter(path.to_str().unwrap().bytes().map(spell)))
    }

    /// The name of a file whose URI has nothing escaped.
    pub fn name_of(&self, uri: &Value) -> String {
        uri.as_str().unwrap().strip_prefix(&self.uri("")).unwrap().to_owned()
    }

    /// What is saved.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// What the editor shows.
    pub fn text(&self, name: &str) -> String {
        self.texts.get(name).cloned().unwrap_or_else(|| self.read(name))
    }

    pub fn open(&mut self, name: &str) {
        let text = self.read(name);
        let document =
            json!({"uri": self.uri(name), "languageId": "yaml", "version": 0, "text": text});
        self.texts.insert(name.to_owned(), text);
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
    }

    pub fn change(&mut self, name: &str, text: &str) {
        self.counter += 1;
        let document = json!({"uri": self.uri(name), "version": self.counter});
        self.texts.insert(name.to_owned(), text.to_owned());
        self.notify(
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": [{"text": text}]}),
        );
    }

    /// The place where a text first stands in a file.
    pub fn place(&self, name: &str, text: &str) -> Value {
        let whole = self.text(name);
        let before = &whole[..whole.find(text).unwrap()];
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({"line": before.matches('\n').count(), "character": character});
        json!({"textDocument": {"uri": self.uri(name)}, "position": position})
    }

    pub fn at(&mut self, method: &str, name: &str, text: &str) -> Value {
        self.request(method, self.place(name, text))
    }

    pub fn fixes(&mut self, name: &str, line: u32) -> Vec<Value> {
        let start = json!({"line": line, "character": 0});
        let range = json!({"start": start, "end": start});
        let params = json!({"textDocument": {"uri": self.uri(name)}, "range": range, "context": {"diagnostics": []}});
        self.request("textDocument/codeAction", params).as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let response = self.exchange(method, params);
        response.get("result").unwrap_or_else(|| panic!("{response}")).clone()
    }

    #[track_caller]
    pub fn refusal(&mut self, method: &str, params: Value) -> Value {
        let response = self.exchange(method, params);
        response.get("error").unwrap_or_else(|| panic!("{response}")).clone()
    }

    pub fn exchange(&mut self, method: &str, params: Value) -> Value {
        self.counter += 1;
        let request =
            json!({"jsonrpc": "2.0", "id": self.counter, "method": method, "params": params});
        self.send_body(&request.to_string());
        loop {
            let message = self.receive();
            if message["id"] == self.counter {
                return message;
            }
        }
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send_body(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    pub fn send_body(&mut self, body: &str) {
        self.send_raw(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    pub fn send_raw(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    /// Waits until what is published for a file is as wanted.
    #[track_caller]
    pub fn diagnostics(&mut self, name: &str, is_wanted: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        loop {
            match self.published.get(&self.uri(name)) {
                Some(found) if is_wanted(found) => return found.clone(),
                _ => _ = self.receive(),
            }
        }
    }

    pub fn has_heard_of(&self, name: &str) -> bool {
        self.published.contains_key(&self.uri(name))
    }

    pub fn next_error(&mut self) -> Value {
        loop {
            if let Some(error) = self.receive().get("error") {
                return error.clone();
            }
        }
    }

    #[track_caller]
    fn receive(&mut self) -> Value {
        let Ok(message) = self.messages.recv_timeout(PATIENCE) else {
            panic!("the server has said no more than {:#?}", self.published);
        };
        if message["method"] == "textDocument/publishDiagnostics" {
            let uri = message["params"]["uri"].as_str().unwrap().to_owned();
            self.published
                .insert(uri, message["params"]["diagnostics"].as_array().unwrap().clone());
        }
        message
    }

    /// Shuts the server down, and returns its exit status.
    pub fn finish(mut self) -> i32 {
        self.request("shutdown", Value::Null);
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code().unwrap()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let mut header = String::new();
    output.read_line(&mut header).ok()?;
    let length = header.strip_prefix("Content-Length: ")?.trim().parse().ok()?;
    output.read_line(&mut header).ok()?;
    serde_json::from_reader(output.take(length)).ok()
}

pub fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics.iter().map(|found| found["code"].as_str().unwrap()).collect()
}

/// A text after the protocol's edits, each of which has a `range` and a `newText`.
pub fn apply(text: &str, edits: &Value) -> String {
    let offset = |position: &Value| {
        let lines = text.split_inclusive('\n').take(position["line"].as_u64().unwrap() as usize);
        let before: usize = lines.map(|line| line.encode_utf16().count()).sum();
        before + position["character"].as_u64().unwrap() as usize
    };
    let mut edits = edits.as_array().unwrap().clone();
    edits.sort_by_key(|edit| offset(&edit["range"]["start"]));
    let mut units = Vec::from_iter(text.encode_utf16());
    for edit in edits.iter().rev() {
        let range = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
        units.splice(range, edit["newText"].as_str().unwrap().encode_utf16());
    }
    String::from_utf16(&units).unwrap()
}
