//! Messages on a stream of bytes.
//!
//! `lsp-server`'s own reader gives up at the first faulty message, and reserves whatever length a
//! header claims. This one reports the fault and reads on.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message};
use serde_json::json;

use super::uri;

const LENGTH_HEADER: &str = "content-length:";

/// The next message, or what is wrong with it. `None` at the end of the input.
pub fn read(input: &mut impl BufRead) -> Option<Result<Message, String>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.read_until(b'\n', &mut line).ok()? == 0 {
            return None;
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        // After a message with a wrong length, the next header follows the rest of it on one line.
        if let Some((_, number)) = line.rsplit_once(LENGTH_HEADER) {
            length = number.trim().parse::<u64>().ok();
        }
        if let Some(length) = length.filter(|_| line.trim().is_empty()) {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body).ok()?;
            return Some(parse(&String::from_utf8_lossy(&body)));
        }
    }
}

fn parse(body: &str) -> Result<Message, String> {
    let parsed =
        serde_json::from_str(body).or_else(|_| serde_json::from_str(&mend_surrogates(body)));
    let mut message = parsed.map_err(|error| error.to_string())?;
    match &mut message {
        Message::Request(request) => uri::escape_all(&mut request.params),
        Message::Notification(notification) => uri::escape_all(&mut notification.params),
        Message::Response(_) => {}
    }
    Ok(message)
}

/// An editor's buffer may hold half of a surrogate pair, which no Rust string can. The replacement
/// character is as wide in UTF-16, so every column stays.
fn mend_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::new();
    let mut rest = json;
    while let Some(start) = rest.find('\\') {
        mended.push_str(&rest[..start]);
        rest = &rest[start..];
        let length = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => 12,
            (Some(0xd800..=0xdfff), _) => {
                mended.push(char::REPLACEMENT_CHARACTER);
                rest = &rest[6..];
                continue;
            }
            _ => rest.ceil_char_boundary(2),
        };
        mended.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    mended + rest
}

/// Answers a message whose id could not be read.
pub fn write_parse_error(output: &mut impl Write, why: &str) -> io::Result<()> {
    let error = json!({"code": ErrorCode::ParseError as i32, "message": why});
    let body = json!({"jsonrpc": "2.0", "id": null, "error": error}).to_string();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
