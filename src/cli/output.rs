//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::Stop;

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    name: String,
    /// The file being written, and the path that it gets when it is whole.
    draft: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// `None` and `-` stand for standard output.
    pub fn open(path: Option<&Path>) -> Result<Output, Stop> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Output::new(
                Box::new(io::stdout().lock()),
                "standard output".to_owned(),
                None,
            ));
        };
        let name = path.display().to_string();
        let (file, draft) = create(path).map_err(|error| failed(&name, &error))?;
        Ok(Output::new(Box::new(file), name, draft))
    }

    fn new(writer: Box<dyn Write>, name: String, draft: Option<(TempPath, PathBuf)>) -> Output {
        Output { writer: BufWriter::with_capacity(1 << 16, writer), name, draft }
    }

    pub fn write(&mut self, text: &str) -> Result<(), Stop> {
        self.writer.write_all(text.as_bytes()).map_err(|error| failed(&self.name, &error))
    }

    pub fn finish(self) -> Result<(), Stop> {
        let Output { mut writer, name, draft } = self;
        writer.flush().map_err(|error| failed(&name, &error))?;
        drop(writer);
        draft.map_or(Ok(()), |(draft, path)| {
            draft.persist(path).map_err(|refused| failed(&name, &refused.error))
        })
    }
}

/// Writes a whole result to standard output.
pub fn print(text: &str) -> Result<(), Stop> {
    let mut output = Output::open(None)?;
    output.write(text)?;
    output.finish()
}

fn create(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be replaced, and a file that may not be written must not be.
    if let Some(old) = &old {
        let file = File::options().write(true).open(path)?;
        if !old.is_file() {
            return Ok((file, None));
        }
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let draft = tempfile::Builder::new()
        .prefix(".drillsmith-")
        .make_in(folder, |draft| File::create_new(draft))?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    let (file, draft) = draft.into_parts();
    crate::batch::DRAFT.lock().iter_mut().for_each(|known| **known = Some(draft.to_path_buf()));
    Ok((file, Some((draft, path))))
}

fn failed(name: &str, error: &io::Error) -> Stop {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::BadInput(format!("error[unwritable]: cannot write {name}: {error}")),
    }
}
