//! Bytes to text, in the encodings that spreadsheets save.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::report::{Problem, Report};

pub fn decode<'b>(bytes: &'b [u8], report: &Report) -> Result<Cow<'b, str>, Problem> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        return Err(Problem::new("unreadable", "this is neither text nor an XLSX workbook")
            .help("save it as .xlsx, or as CSV in UTF-8"));
    }
    if damaged {
        let line = text.chars().take_while(|&c| c != '\u{fffd}').filter(|&c| c == '\n').count() + 1;
        let message = format!("line {line} is not {}, as the rest is", encoding.name());
        return Err(Problem::new("encoding", message).help("save the file as UTF-8"));
    }
    if encoding == WINDOWS_1252 {
        report.note("this is not UTF-8, so it is read as Windows-1252");
    }
    Ok(text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Any bytes pass for Windows-1252, so it must not hide damage in what is plainly UTF-8.
    let is_legacy = || !bytes.is_ascii() && bytes.utf8_chunks().all(|run| run.valid().is_ascii());
    match bytes {
        [1..=0xFF, 0, ..] => UTF_16LE,
        [0, 1..=0xFF, ..] => UTF_16BE,
        _ if is_legacy() => WINDOWS_1252,
        _ => UTF_8,
    }
}
