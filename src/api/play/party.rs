//! Who plays a drill, and whose result goes to whom.

use serde::{Deserialize, Serialize};

use crate::base::source::{Code, Diagnostic, Error, Spelling};
use crate::features::live::Playthrough;
use crate::model::text::english;

/// The people at a drill that has players. By default every player is there, and nothing is recorded.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Party {
    /// The players whom people play. The engine plays all others. If it is empty, everyone is there.
    #[serde(rename = "as")]
    pub present: Vec<String>,
    /// Players, each with the trainee who gets their result.
    pub trainees: Vec<(String, String)>,
    /// Whether it is sure that several people play, though [`present`](Self::present) names none. If it is
    /// not, a trainee who is named without a player plays all parts.
    pub team: bool,
    /// How messages name these options.
    #[serde(skip)]
    pub spelling: Spelling,
}

/// A trainee, and the player whose result they get. With no player, they get the whole.
#[derive(Clone, Debug)]
pub(super) struct Owner {
    pub name: String,
    pub player: Option<String>,
}

impl Party {
    /// Takes in texts such as `lead=Ada`: a player, and the trainee who gets their result.
    pub fn add_trainees(&mut self, texts: &[String]) -> Result<(), Error> {
        for text in texts {
            let Some((player, name)) = text.split_once('=') else {
                return Err(self.unclear(
                    format!("it is not clear whom {text} plays"),
                    "PLAYER",
                    text,
                ));
            };
            self.trainees.push((player.trim().to_owned(), name.trim().to_owned()));
        }
        Ok(())
    }

    /// Whether it says that the players are played apart.
    pub fn has_parts(&self) -> bool {
        self.team || !self.present.is_empty() || !self.trainees.is_empty()
    }

    /// Who gets a result. `trainee` is the one who is named without a player.
    pub(super) fn owners(
        &self,
        trainee: Option<&str>,
        playthrough: &Playthrough,
    ) -> Result<Vec<Owner>, Error> {
        let mut present = playthrough.players();
        present.retain(|player| player.is_present);
        let ids = Vec::from_iter(present.iter().map(|player| player.id.as_str()));
        let mut owners: Vec<Owner> = Vec::new();
        if let Some(name) = trainee {
            if !self.trainees.is_empty() || (ids.len() > 1 && self.has_parts()) {
                let mut message = format!("it is not clear whom {name} plays");
                if !ids.is_empty() {
                    message += &format!("; those present are {}", english::listing(&ids));
                }
                return Err(self.unclear(message, ids.first().unwrap_or(&"PLAYER"), name));
            }
            owners.push(Owner { name: name.to_owned(), player: None });
        }
        for (player, name) in &self.trainees {
            let named = playthrough.players_named(player)?;
            let here = Vec::from_iter(named.iter().filter(|id| ids.contains(&id.as_str())));
            let wrong = |code, message| Err(Error::new(code, None, message));
            match here[..] {
                [] => {
                    let message = format!("{player} is absent, so has no result to give to {name}");
                    return wrong(Code::WRONG_VALUE, message);
                }
                [id] if owners.iter().any(|owner| owner.player.as_ref() == Some(id)) => {
                    return wrong(Code::REPEATED, format!("{id} is given two trainees"));
                }
                [id] => owners.push(Owner { name: name.clone(), player: Some(id.clone()) }),
                [first, ..] => {
                    let message = format!("{player} may be any of {}", english::listing(&here));
                    return Err(self.unclear(message, first, name));
                }
            }
        }
        Ok(owners)
    }

    fn unclear(&self, message: String, player: &str, name: &str) -> Error {
        let example = self.spelling.key_with_value("record", &format!("{player}={name}"));
        let help = format!("give each trainee their player, as in {example}");
        let diagnostic = Diagnostic::error(Code::AMBIGUOUS, message).with_help(help);
        Error::from_diagnostics(vec![diagnostic]).expect("there is a mistake")
    }
}
