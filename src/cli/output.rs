//! Where results go: standard output, or a file that appears whole or not at all.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};

use drillsmith::api::files::{self, Guard, OutputFile, WriteError, real_path};
pub use drillsmith::api::files::{Contents, Sort};

use crate::cli::{Stop, batch, input, tell};

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Overwrite {
    /// Replace a file even if it holds a trainee store, records of another sort, or those of other trainees
    #[arg(long, help_heading = "Output")]
    overwrite: bool,
}

impl Overwrite {
    fn guard(self) -> Guard {
        input::guard().clone().overwriting(self.overwrite)
    }
}

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, which appears whole or not at all
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

impl Destination {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// For a result that holds no records, such as a report.
    pub fn open(&self) -> Result<Output, Stop> {
        Output::guarded(self.path(), Contents::default(), self.overwrite)
    }

    /// Writes a whole result, of whatever sort it is.
    pub fn write(&self, text: &str) -> Result<(), Stop> {
        let Some(path) = self.path() else { return print(text) };
        Output::guarded(Some(path), Contents::of_text(text), self.overwrite)?.put(text)
    }

    /// Whether to write in colour. This heeds `NO_COLOR` and `CLICOLOR_FORCE`.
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
    pub fn open(
        &self,
        output: Option<&Path>,
        drills: Contents,
        overwrite: Overwrite,
    ) -> Result<Option<Output>, Stop> {
        let Some(path) = self.path() else { return Ok(None) };
        if file(Some(path)).map(real_path) == file(output).map(real_path) {
            return Err(Stop::BadInput(
                "error[unwritable]: --save and the drill itself would go to the same place; give each its own, \
                 as in --save drill.json --output drill.html"
                    .to_owned(),
            ));
        }
        Output::guarded(Some(path), drills, overwrite).map(Some)
    }
}

pub enum Output {
    Standard(BufWriter<StdoutLock<'static>>),
    File(Box<OutputFile>),
}

impl Output {
    /// For a result that holds no records. `None` and `-` stand for standard output.
    pub fn open(path: Option<&Path>) -> Result<Output, Stop> {
        Output::guarded(path, Contents::default(), Overwrite::default())
    }

    /// For a result with these contents.
    pub fn guarded(path: Option<&Path>, new: Contents, flag: Overwrite) -> Result<Output, Stop> {
        Output::start(path, |path| OutputFile::create(&flag.guard(), path, new))
    }

    /// For a command that edits a file, and holds its [`Lock`](files::Lock).
    #[cfg(feature = "layout")]
    pub fn replacing(path: Option<&Path>) -> Result<Output, Stop> {
        Output::start(path, OutputFile::replacing)
    }

    fn start(
        path: Option<&Path>,
        create: impl FnOnce(&Path) -> Result<OutputFile, WriteError>,
    ) -> Result<Output, Stop> {
        let Some(path) = file(path) else {
            return Ok(Output::Standard(BufWriter::with_capacity(1 << 16, io::stdout().lock())));
        };
        let file = create(path)?;
        if let Ok(mut unfinished) = batch::DRAFTS.lock() {
            unfinished.extend(file.temporary_path().map(Path::to_owned));
        }
        Ok(Output::File(Box::new(file)))
    }

    pub fn write(&mut self, text: &str) -> Result<(), Stop> {
        self.write_bytes(text.as_bytes())
    }

    pub fn write_bytes(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        match self {
            Output::Standard(out) => out.write_all(bytes).map_err(failed_to_print),
            Output::File(file) => Ok(file.write_bytes(bytes)?),
        }
    }

    /// Writes the last text, and finishes.
    pub fn put(mut self, text: &str) -> Result<(), Stop> {
        self.write(text)?;
        self.finish()
    }

    pub fn finish(self) -> Result<(), Stop> {
        match self {
            Output::Standard(mut out) => out.flush().map_err(failed_to_print),
            Output::File(file) => Ok(file.finish()?),
        }
    }
}

/// The file of `--log`.
pub struct LogFile(files::LogFile);

impl LogFile {
    pub fn start(path: &Path, head: &str, overwrite: Overwrite) -> Result<LogFile, Stop> {
        if input::is_dash(path) {
            let why = "the replies go to standard output, so --log needs a file";
            return Err(Stop::BadInput(format!("error[wrong-value]: {why}")));
        }
        let note = |kept: &Path| {
            let kept = kept.file_name().unwrap_or_default().display();
            tell(&format!("note: the earlier log in {} is kept as {kept}", path.display()));
        };
        Ok(LogFile(files::LogFile::start(&overwrite.guard(), path, head, note)?))
    }

    pub fn append(&mut self, text: &str) -> Result<(), Stop> {
        Ok(self.0.append(text)?)
    }
}

/// Writes a whole result to standard output.
pub fn print(text: &str) -> Result<(), Stop> {
    Output::open(None)?.put(text)
}

/// Writes files, each a name and a text, to a folder, and prints their paths.
pub fn write_folder(
    folder: &Path,
    files: impl IntoIterator<Item = (String, String)>,
    overwrite: Overwrite,
) -> Result<(), Stop> {
    let paths = OutputFile::write_folder(&overwrite.guard(), folder, files)?;
    print(&String::from_iter(paths.iter().map(|path| format!("{}\n", path.display()))))
}

pub fn contents_at(path: &Path) -> Result<Contents, Stop> {
    Ok(Contents::at(path)?)
}

/// The path, unless it stands for standard output.
fn file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| !input::is_dash(path))
}

fn failed_to_print(error: io::Error) -> Stop {
    failed("standard output", &error)
}

pub fn failed(name: impl Display, error: &io::Error) -> Stop {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::BadInput(format!("error[unwritable]: cannot write {name}: {error}")),
    }
}

impl From<WriteError> for Stop {
    fn from(error: WriteError) -> Stop {
        let mut message = format!("error[unwritable]: {error}");
        match error {
            WriteError::Io(path, error) => return failed(path.display(), &error),
            WriteError::LosesRecords { cuts_booklet, .. } => {
                message += "\n  help: write to another file, or add --overwrite to replace it";
                if cuts_booklet {
                    message += "; `drillsmith render --swap N=FILE` puts one drill into a booklet";
                }
            }
            _ => {}
        }
        Stop::BadInput(message)
    }
}
