use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::{Generator, Scenario};
use crate::derive::Derived;
use crate::domain::{self, Input, Model};
use crate::generate::{Planner, Request};
use crate::render::{self, Format};
use crate::scenario::{self, Flaw};
use crate::source::Error;

/// A field of training, read and checked. It never changes, and threads can share it.
pub struct Domain {
    model: Arc<Model>,
    derived: OnceLock<Arc<Derived>>,
    /// How a command names it; `None` for the default domain.
    origin: Option<String>,
}

impl Domain {
    /// The built-in domain that the command uses when it is given none.
    pub const DEFAULT: &str = "first-aid";

    /// Reads a YAML file or a folder of them. If there is none at `path`, it names a built-in domain.
    pub fn load(path: impl AsRef<Path>) -> Result<Domain, Error> {
        let path = path.as_ref();
        Domain::read(Input::Path(path), Some(path.display().to_string()))
    }

    /// Reads one of the domains that come with drillsmith.
    pub fn builtin(name: &str) -> Result<Domain, Error> {
        Domain::read(Input::Builtin(name), (name != Domain::DEFAULT).then(|| name.to_owned()))
    }

    /// The names of the domains that come with drillsmith.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        domain::builtin_names()
    }

    /// Reads files that are held in memory, each as a name for messages and its YAML. They can
    /// include only built-in domains.
    pub fn from_yaml(files: &[(&str, &str)]) -> Result<Domain, Error> {
        Domain::read(Input::Memory(files), Some("DOMAIN".to_owned()))
    }

    fn read(input: Input<'_>, origin: Option<String>) -> Result<Domain, Error> {
        Ok(Domain { model: Arc::new(domain::read(input)?), derived: OnceLock::new(), origin })
    }

    /// The domain's name.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    /// A hash of the resolved domain. Layout and comments do not count.
    pub fn hash(&self) -> &str {
        &self.model.hash
    }

    /// Prepares to answer a request, or reports the names and numbers in it that are wrong.
    pub fn generator(&self, request: &Request) -> Result<Generator, Error> {
        let derived = self.derived.get_or_init(|| Arc::new(Derived::of(&self.model)));
        Planner::new(Arc::clone(&self.model), Arc::clone(derived), request).map(Generator)
    }

    /// Judges a scenario by the seven rules, with code that shares nothing with the search.
    pub fn verify(&self, scenario: &Scenario) -> Result<(), Flaw> {
        scenario::verify(&self.model, &scenario.0)
    }

    /// Writes a scenario out. The text ends with a line break.
    pub fn render(&self, scenario: &Scenario, format: Format) -> String {
        render::render(&self.model, self.origin.as_deref(), &scenario.0, format)
    }
}

impl fmt::Debug for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Domain").field("name", &self.name()).field("hash", &self.hash()).finish()
    }
}
