//! `file:` URIs, and the paths that they stand for.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use serde_json::Value;

/// `None` for anything but a file, such as a buffer that has no name yet.
pub fn to_path(uri: &Uri) -> Option<PathBuf> {
    let (scheme, rest) = uri.as_str().split_once(':')?;
    if !scheme.eq_ignore_ascii_case("file") {
        return None;
    }
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", rest),
    };
    from_bytes(if host == "localhost" { "" } else { host }, unescape(path))
}

pub fn of_path(path: &Path) -> Option<Uri> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~:".contains(&byte);
    format!("file:{}", escape(&to_bytes(path), is_plain)).parse().ok()
}

/// Escapes what no URI may hold in each `uri` of a message. Some editors leave `[` or `|` as it is.
pub fn escape_all(params: &mut Value) {
    let is_allowed = |byte: u8| byte.is_ascii_graphic() && !b"\"<>[\\]^`{|}".contains(&byte);
    match params {
        Value::Array(items) => items.iter_mut().for_each(escape_all),
        Value::Object(map) => {
            for (key, value) in map {
                match value {
                    Value::String(uri) if key == "uri" || key == "rootUri" => {
                        *uri = escape(uri.as_bytes(), is_allowed);
                    }
                    _ => escape_all(value),
                }
            }
        }
        _ => {}
    }
}

fn escape(bytes: &[u8], is_plain: impl Fn(u8) -> bool) -> String {
    let spell = |&byte: &u8| {
        if is_plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") }
    };
    bytes.iter().map(spell).collect()
}

fn unescape(text: &str) -> Vec<u8> {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part[2..].bytes())),
            None => bytes.extend("%".bytes().chain(part.bytes())),
        }
    }
    bytes
}

#[cfg(unix)]
fn from_bytes(host: &str, bytes: Vec<u8>) -> Option<PathBuf> {
    use std::os::unix::ffi::OsStringExt;
    host.is_empty().then(|| std::ffi::OsString::from_vec(bytes).into())
}

/// All that follows `file:`, before it is escaped.
#[cfg(unix)]
fn to_bytes(path: &Path) -> Vec<u8> {
    [b"//", path.as_os_str().as_encoded_bytes()].concat()
}

/// `/c:/x` is a path on a drive, and a host makes it one on a share.
#[cfg(not(unix))]
fn from_bytes(host: &str, bytes: Vec<u8>) -> Option<PathBuf> {
    let path = String::from_utf8(bytes).ok()?.replace('/', "\\");
    if host.is_empty() {
        return Some(path.trim_start_matches('\\').into());
    }
    Some(format!(r"\\{host}{path}").into())
}

#[cfg(not(unix))]
fn to_bytes(path: &Path) -> Vec<u8> {
    let path = path.to_string_lossy().replace(r"\\?\UNC\", r"\\").replace(r"\\?\", "");
    let path = path.replace('\\', "/");
    if path.starts_with("//") { path.into_bytes() } else { format!("///{path}").into_bytes() }
}
