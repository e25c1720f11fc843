//! The threads beside the server's own: one reads its input, one checks domains and one makes previews.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use drillsmith::api::editing::{FinishedCheck, PendingCheck, PendingPreview};
use lsp_server::{ErrorCode, Message, RequestId, Response};

use super::transport;

/// A check starts when nothing has been typed for this long.
const PAUSE: Duration = Duration::from_millis(150);
/// As much as the main thread has, on which the commands run the same searches.
const STACK_BYTES: usize = 8 << 20;

/// What the server waits for.
pub enum Event {
    Message(Message),
    /// Input that is no message, with the reason.
    Garbled(String),
    InputEnded,
    Checked(FinishedCheck),
    Answered(Response),
}

/// The threads end with the process, so a long check never delays the exit.
pub struct Workers {
    pub events: Receiver<Event>,
    pub checks: Sender<PendingCheck>,
    pub previews: Sender<(RequestId, PendingPreview)>,
}

impl Workers {
    pub fn start(input: impl Read + Send + 'static) -> io::Result<Workers> {
        let (sender, events) = mpsc::channel();
        let (checks, pending_checks) = mpsc::channel();
        let (previews, pending_previews) = mpsc::channel();
        spawn(&sender, move |events| read(input, events))?;
        spawn(&sender, move |events| check(&pending_checks, events))?;
        spawn(&sender, move |events| preview(&pending_previews, events))?;
        Ok(Workers { events, checks, previews })
    }
}

fn spawn(
    events: &Sender<Event>,
    work: impl FnOnce(&Sender<Event>) + Send + 'static,
) -> io::Result<()> {
    let events = events.clone();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || work(&events)).map(drop)
}

fn read(input: impl Read, events: &Sender<Event>) {
    let mut input = BufReader::new(input);
    while let Some(message) = transport::read(&mut input) {
        _ = events.send(message.map_or_else(Event::Garbled, Event::Message));
    }
    _ = events.send(Event::InputEnded);
}

/// Of the versions of one domain that are waiting, only the latest is checked.
fn check(pending: &Receiver<PendingCheck>, events: &Sender<Event>) {
    let mut waiting = BTreeMap::new();
    loop {
        if waiting.is_empty() {
            let Ok(first) = pending.recv() else { return };
            waiting.insert(first.root().to_owned(), first);
        }
        while let Ok(later) = pending.recv_timeout(PAUSE) {
            waiting.insert(later.root().to_owned(), later);
        }
        if let Some((_, next)) = waiting.pop_first()
            && let Ok(finished) = catch_unwind(AssertUnwindSafe(|| next.run()))
        {
            _ = events.send(Event::Checked(finished));
        }
    }
}

fn preview(pending: &Receiver<(RequestId, PendingPreview)>, events: &Sender<Event>) {
    for (id, preview) in pending {
        let response = match catch_unwind(AssertUnwindSafe(|| preview.run())) {
            Ok(preview) => Response::new_ok(id, preview),
            Err(_) => internal_error(id),
        };
        _ = events.send(Event::Answered(response));
    }
}

/// The answer to a request that has met a bug. The panic's own message is on standard error.
pub fn internal_error(id: RequestId) -> Response {
    let message = "drillsmith has met a bug; its log says more".to_owned();
    Response::new_err(id, ErrorCode::InternalError as i32, message)
}
