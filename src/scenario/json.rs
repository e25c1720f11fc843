//! Scenarios as JSON, one to a line.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::Deserialize;

use super::{FORMAT, Record};
use crate::source::{Error, Location, limits};

impl Record {
    pub fn to_json(&self) -> String {
        super::writer::to_json(self)
    }

    /// Reads JSON that starts on this line of this file.
    pub fn from_json(json: &[u8], file: &str, line: usize) -> Result<Record, Error> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let at = |lines: usize, column: usize| {
            Some(Location {
                file: file.to_owned(),
                line: line + lines.max(1) - 1,
                column: column.max(1),
            })
        };
        let mut record = serde_json::from_slice::<Record>(json);
        if let Some(record) = record.as_mut().ok().filter(|record| record.fingerprint.is_empty()) {
            record.fingerprint = super::fingerprint(record);
        }
        let format = record.as_ref().map(|record| record.format.into());
        match format.or_else(|_| serde_json::from_slice(json).map(|Version { format }| format)) {
            Ok(format) if format != u64::from(FORMAT) => {
                let message = format!(
                    "this scenario has format {format}, and this drillsmith reads format {FORMAT}"
                );
                Err(Error::new("wrong-value", at(1, 1), message))
            }
            _ => record.map_err(|error| {
                let problem = error.to_string();
                let problem = problem
                    .rsplit_once(" at line ")
                    .map_or(problem.as_str(), |(problem, _)| problem);
                let message =
                    format!("this is no scenario as `generate --format json` writes it: {problem}");
                Error::new("syntax", at(error.line(), error.column()), message)
            }),
        }
    }
}

/// The scenarios of a file, each with its line, read one at a time.
///
/// UTF-16, a byte-order mark, blank lines and JSON that has been indented are all read.
pub struct Lines<R> {
    file: String,
    /// `None` once reading has failed.
    reader: Option<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    line: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(file: &str, reader: R) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        Lines { file: file.to_owned(), reader: Some(BufReader::new(decoded)), line: 0 }
    }

    /// Appends a line to `json`, and returns it without its line end; `None` at the end of the file.
    fn read_line<'j>(&mut self, json: &'j mut Vec<u8>) -> io::Result<Option<&'j [u8]>> {
        let (Some(reader), start) = (&mut self.reader, json.len()) else { return Ok(None) };
        self.line += 1;
        reader.take((limits::FILE_BYTES + 1 - start) as u64).read_until(b'\n', json)?;
        if json.len() > limits::FILE_BYTES {
            return Err(io::Error::other(format!(
                "a scenario is over the limit of {} MiB",
                limits::FILE_BYTES >> 20
            )));
        }
        Ok((json.len() > start).then(|| json[start..].trim_ascii_end()))
    }

    fn read_scenario(&mut self) -> io::Result<Option<(usize, Vec<u8>)>> {
        let mut json = Vec::new();
        while let Some(text) = self.read_line(&mut json)? {
            let (first, is_blank, is_indented) = (self.line, text.is_empty(), text == b"{");
            while is_indented && self.read_line(&mut json)?.is_some_and(|text| text != b"}") {}
            if !is_blank {
                json.truncate(json.trim_ascii_end().len());
                return Ok(Some((first, json)));
            }
            json.clear();
        }
        Ok(None)
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<(usize, Record), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.read_scenario().transpose()? {
            Ok((line, json)) => {
                Record::from_json(&json, &self.file, line).map(|record| (line, record))
            }
            Err(error) => {
                self.reader = None;
                Err(Error::new("unreadable", None, format!("cannot read {}: {error}", self.file)))
            }
        })
    }
}
