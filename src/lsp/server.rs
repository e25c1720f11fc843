//! The server's loop: it takes in edits, answers requests and publishes findings.

use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use drillsmith::api::editing::{Editor, EditorOptions, PreviewOptions};
use drillsmith::api::files::Disk;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    TextDocumentIdentifier, Uri,
};
use serde_json::{Value, json};

use super::capabilities::{self, Client};
use super::places::{self, OpenFile, Places};
use super::publisher::Publisher;
use super::requests::{Answerer, Refusal, params};
use super::workers::{Event, Workers, internal_error};
use super::{transport, uri};

/// The one request that is not in the protocol.
const PREVIEW: &str = "drillsmith/preview";
/// How often an idle server looks for files that other programs have changed. Not every editor reports those.
const IDLE: Duration = Duration::from_secs(2);

/// How a session ended.
pub enum Ending {
    /// After `shutdown`, or with the end of the input.
    Orderly,
    /// With an `exit` that no `shutdown` came before.
    Abrupt,
}

/// Serves one editor until it says `exit` or closes the input.
pub fn serve(input: impl Read + Send + 'static, output: impl Write) -> io::Result<Ending> {
    let disk = Disk::new();
    let mut server = Server {
        editor: Editor::new(&disk, EditorOptions::default()),
        disk: &disk,
        output,
        workers: Workers::start(input)?,
        phase: Phase::Starting,
        client: Client::default(),
        places: Places::default(),
        publisher: Publisher::default(),
    };
    loop {
        let mut next = server.workers.events.recv_timeout(IDLE).ok();
        // All edits that are waiting are taken in before the domain is read again.
        while let Some(event) = next {
            if let Some(ending) = server.handle(event)? {
                return Ok(ending);
            }
            next = server.workers.events.try_recv().ok();
        }
        if server.phase == Phase::Serving {
            server.refresh()?;
        }
    }
}

#[derive(PartialEq)]
enum Phase {
    Starting,
    Serving,
    ShutDown,
}

struct Server<'d, W> {
    disk: &'d Disk,
    editor: Editor<'d>,
    output: W,
    workers: Workers,
    phase: Phase,
    client: Client,
    places: Places,
    publisher: Publisher,
}

impl<W: Write> Server<'_, W> {
    fn handle(&mut self, event: Event) -> io::Result<Option<Ending>> {
        match event {
            Event::InputEnded => return Ok(Some(Ending::Orderly)),
            Event::Message(Message::Notification(notice))
                if notice.method == notification::Exit::METHOD =>
            {
                let is_orderly = self.phase == Phase::ShutDown;
                return Ok(Some(if is_orderly { Ending::Orderly } else { Ending::Abrupt }));
            }
            Event::Message(Message::Notification(notice)) => {
                // A notification has no answer in which to say that it was wrong.
                _ = catch_unwind(AssertUnwindSafe(|| self.take_in(&notice)));
            }
            Event::Message(Message::Request(request)) => self.respond(request)?,
            Event::Message(Message::Response(_)) => {}
            Event::Garbled(why) => transport::write_parse_error(&mut self.output, &why)?,
            Event::Checked(check) => self.editor.accept(&check),
            Event::Answered(response) => self.send(response)?,
        }
        Ok(None)
    }

    fn take_in(&mut self, notice: &Notification) -> Result<(), Refusal> {
        match notice.method.as_str() {
            _ if self.phase != Phase::Serving => {}
            notification::DidOpenTextDocument::METHOD => {
                let opened = params::<DidOpenTextDocumentParams>(&notice.params)?.text_document;
                self.edit(opened.uri, opened.version, &opened.text);
                self.editor.notice_saved_files();
            }
            notification::DidChangeTextDocument::METHOD => {
                let changed: DidChangeTextDocumentParams = params(&notice.params)?;
                if let Some(whole) = changed.content_changes.iter().rfind(|it| it.range.is_none()) {
                    self.edit(
                        changed.text_document.uri,
                        changed.text_document.version,
                        &whole.text,
                    );
                }
            }
            notification::DidCloseTextDocument::METHOD => {
                let closed: DidCloseTextDocumentParams = params(&notice.params)?;
                if let Some(file) = self.places.path(&closed.text_document.uri) {
                    self.editor.close(&file);
                    self.places.open.remove(&file);
                }
            }
            notification::DidSaveTextDocument::METHOD
            | notification::DidChangeWatchedFiles::METHOD => {
                self.editor.notice_saved_files();
            }
            _ => {}
        }
        Ok(())
    }

    fn edit(&mut self, uri: Uri, version: i32, text: &str) {
        if let Some(file) = uri::to_path(&uri).and_then(|path| self.editor.edit(&path, text)) {
            self.places.open.insert(file, OpenFile { uri, version });
        }
    }

    fn respond(&mut self, request: Request) -> io::Result<()> {
        if self.phase == Phase::Serving {
            self.refresh()?;
        }
        let response = match catch_unwind(AssertUnwindSafe(|| self.answer(&request))) {
            Ok(Ok(None)) => return Ok(()),
            Ok(Ok(Some(result))) => Response::new_ok(request.id, result),
            Ok(Err(Refusal(code, why))) => Response::new_err(request.id, code as i32, why),
            Err(_) => internal_error(request.id),
        };
        self.send(response)
    }

    /// `None` means that another thread will answer.
    fn answer(&mut self, request: &Request) -> Result<Option<Value>, Refusal> {
        let refuse = |code, why: &str| Err(Refusal(code, why.to_owned()));
        match (&self.phase, request.method.as_str()) {
            (Phase::Starting, request::Initialize::METHOD) => {
                Ok(Some(self.initialize(&request.params)))
            }
            (Phase::Starting, _) => {
                refuse(ErrorCode::ServerNotInitialized, "initialize comes first")
            }
            (Phase::ShutDown, _) => refuse(ErrorCode::InvalidRequest, "the server has shut down"),
            (_, request::Initialize::METHOD) => {
                refuse(ErrorCode::InvalidRequest, "it has started already")
            }
            (_, request::Shutdown::METHOD) => {
                self.phase = Phase::ShutDown;
                Ok(Some(Value::Null))
            }
            (_, PREVIEW) => {
                let document: TextDocumentIdentifier = params(&request.params["textDocument"])?;
                let options: PreviewOptions = params(&request.params)?;
                let file = self.places.path(&document.uri).unwrap_or_default();
                let preview = self.editor.preview(&file, &options)?;
                _ = self.workers.previews.send((request.id.clone(), preview));
                Ok(None)
            }
            _ => {
                let Server { editor, places, client, .. } = &*self;
                Answerer { editor, places, client }.answer(request).map(Some)
            }
        }
    }

    fn initialize(&mut self, params: &Value) -> Value {
        self.client = Client::of(params);
        let domains = self.client.domains.clone();
        let options = EditorOptions { domains, builtin_folder: places::builtin_folder() };
        self.editor = Editor::new(self.disk, options);
        self.phase = Phase::Serving;
        json!(capabilities::of_server())
    }

    /// Reads what has changed, publishes what the reader finds, and only then starts the slow checks.
    fn refresh(&mut self) -> io::Result<()> {
        let notices = catch_unwind(AssertUnwindSafe(|| {
            self.editor.refresh();
            self.publisher.changes(&self.editor, &self.places)
        }));
        for notice in notices.unwrap_or_default() {
            self.send(Notification::new(
                notification::PublishDiagnostics::METHOD.to_owned(),
                notice,
            ))?;
        }
        for check in self.editor.take_checks() {
            _ = self.workers.checks.send(check);
        }
        Ok(())
    }

    fn send(&mut self, message: impl Into<Message>) -> io::Result<()> {
        message.into().write(&mut self.output)
    }
}
