//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::{Stop, input};

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, which appears whole or not at all
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

impl Destination {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub fn open(&self) -> Result<Output, Stop> {
        Output::open(self.path())
    }

    /// Writes a whole result.
    pub fn write(&self, text: &str) -> Result<(), Stop> {
        self.open()?.put(text)
    }

    /// It heeds `NO_COLOR`, and `CLICOLOR_FORCE`.
    pub fn has_colour(&self) -> bool {
        self.path().is_none_or(input::is_dash)
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }
}

#[derive(clap::Args)]
pub struct Saving {
    /// Also write the JSON to this file, for `trainee record`, `render` and the like
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save: Option<PathBuf>,
}

impl Saving {
    pub fn path(&self) -> Option<&Path> {
        self.save.as_deref()
    }

    /// Opens the file, if there is one, which must not be where the other `output` goes.
    pub fn open(&self, output: Option<&Path>) -> Result<Option<Output>, Stop> {
        let Some(path) = &self.save else { return Ok(None) };
        if place(path) == output.and_then(place) {
            return Err(Stop::BadInput(
                "error[unwritable]: --save and the drill itself would go to the same place; give each its own, \
                 as in --save drill.json --output drill.html"
                    .to_owned(),
            ));
        }
        Output::open(Some(path)).map(Some)
    }
}

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    name: String,
    /// The file being written, and the path that it gets when it is whole.
    draft: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// `None` and `-` stand for standard output. A file that this command has read is refused.
    pub fn open(path: Option<&Path>) -> Result<Output, Stop> {
        let harm = match path.filter(|path| !input::is_dash(path)) {
            Some(path) if path.is_file() && input::is_protected(path) => {
                format!("replace {}, which it is made from", path.display())
            }
            Some(path) if input::would_join_domain(path) => {
                format!(
                    "become part of the domain as {}; write it outside that folder",
                    path.display()
                )
            }
            _ => return Output::replacing(path),
        };
        Err(Stop::BadInput(format!("error[unwritable]: the output would {harm}")))
    }

    /// For a command whose job is to change a file.
    pub fn replacing(path: Option<&Path>) -> Result<Output, Stop> {
        let Some(path) = path.filter(|path| !input::is_dash(path)) else {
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

    /// Writes the last text, and finishes.
    pub fn put(mut self, text: &str) -> Result<(), Stop> {
        self.write(text)?;
        self.finish()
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
    Output::open(None)?.put(text)
}

/// Writes files, each a name and a text, to a folder that is made if need be. It prints their paths.
pub fn write_folder(
    folder: &Path,
    files: impl IntoIterator<Item = (String, String)>,
) -> Result<(), Stop> {
    fs::create_dir_all(folder).map_err(|error| failed(&folder.display().to_string(), &error))?;
    let mut written = String::new();
    for (name, text) in files {
        let path = folder.join(name);
        Output::open(Some(&path))?.put(&text)?;
        written += &format!("{}\n", path.display());
    }
    print(&written)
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
    crate::batch::DRAFTS.lock().iter_mut().for_each(|known| known.push(draft.to_path_buf()));
    Ok((file, Some((draft, path))))
}

pub fn failed(name: &str, error: &io::Error) -> Stop {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::BadInput(format!("error[unwritable]: cannot write {name}: {error}")),
    }
}

/// The same for any two ways to write one file, whether it exists or not. `None` is standard output.
fn place(path: &Path) -> Option<PathBuf> {
    let in_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    (!input::is_dash(path))
        .then(|| path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned()))
}
