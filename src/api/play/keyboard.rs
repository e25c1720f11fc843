//! One keyboard for a team: who has it, and what each of the others has yet to be shown.

use std::collections::BTreeMap;

use super::text::{noticed, paragraphs, wrapped};
use crate::features::live::{Cue, Decision, Move, Player, Playthrough, Reply};
use crate::model::text::english;

/// Keeps each player's brief and cues from the screen until they have the keyboard.
#[derive(Clone, Debug)]
pub struct Keyboard {
    holder: Player,
    /// Those who are there.
    players: Vec<Player>,
    briefed: Vec<String>,
    unread: BTreeMap<String, Vec<Cue>>,
}

impl Keyboard {
    /// It starts with the player whose turn it is. A drill that has no players needs none.
    pub fn new(playthrough: &Playthrough) -> Option<Keyboard> {
        let players = present(playthrough);
        let turn = playthrough.turn();
        let rank = |it: &&Player| (turn.as_ref() != Some(&it.id), !it.has_joined);
        let holder = players.iter().min_by_key(rank)?.clone();
        Some(Keyboard { holder, players, briefed: Vec::new(), unread: BTreeMap::new() })
    }

    /// Who has it.
    pub fn holder(&self) -> &Player {
        &self.holder
    }

    /// Whether there is anyone to pass it to.
    pub fn is_shared(&self) -> bool {
        self.players.len() > 1
    }

    /// The same move, made by whoever has it.
    pub fn sign(&self, request: Move) -> Move {
        request.by(&self.holder.id)
    }

    /// Takes out of a reply what is not for the holder, and keeps it for those whom it is for.
    pub fn sort(&mut self, playthrough: &Playthrough, reply: &mut Reply) {
        self.players = present(playthrough);
        for cue in &reply.cues {
            for id in cue.to.iter().filter(|&id| *id != self.holder.id) {
                self.unread.entry(id.clone()).or_default().push(cue.clone());
            }
        }
        let is_theirs = |ids: &[String]| ids.is_empty() || ids.contains(&self.holder.id);
        reply.cues.retain(|cue| is_theirs(&cue.to));
        reply.decisions.retain(|Decision { by, .. }| is_theirs(by));
    }

    /// Those who are there, numbered from 1.
    pub fn players_text(&self) -> String {
        let line = |(number, player): (usize, &Player)| {
            let state = match player {
                _ if player.id == self.holder.id => " (has the keyboard)",
                Player { has_joined: false, .. } => " (has not joined yet)",
                _ if self.unread.contains_key(&player.id) => " (has news waiting)",
                _ => "",
            };
            wrapped(&format!("{number:>4}  "), &format!("{}{state}", player.label))
        };
        (1..).zip(&self.players).map(line).collect()
    }

    /// Says for whom there is news, if for anyone.
    pub fn waiting_text(&self) -> String {
        let waiting =
            self.players.iter().filter(|it| it.has_joined && self.unread.contains_key(&it.id));
        match Vec::from_iter(waiting.map(|player| player.label.as_str()))[..] {
            [] => String::new(),
            ref labels => {
                wrapped("", &format!("News is waiting for: {}.", english::listing(labels)))
            }
        }
    }

    /// Gives it to the player who is named by a number, an id, a label or the start of one. The error says
    /// why not.
    pub fn pass(&mut self, text: &str) -> Result<(), String> {
        let key = |text: &str| text.trim().to_lowercase().replace(['_', '-'], " ");
        let wanted = key(text);
        let names = |player: &Player| [key(&player.id), key(&player.label)];
        let numbered = (1..).zip(&self.players);
        let mut found = Vec::from_iter(numbered.filter_map(|(number, player): (usize, _)| {
            (number.to_string() == wanted || names(player).contains(&wanted)).then_some(player)
        }));
        if found.is_empty() {
            let starts = |it: &&Player| names(it).iter().any(|name| name.starts_with(&wanted));
            found.extend(self.players.iter().filter(starts));
        }
        match found[..] {
            [player] if player.has_joined => {
                self.holder = player.clone();
                Ok(())
            }
            [player] => Err(wrapped("", &format!("Not joined yet: {}.", player.label))),
            _ => Err(format!("Pass it to one of these, as in p 1:\n{}", self.players_text())),
        }
    }

    /// Whether the holder has a brief or news that is for them alone.
    pub fn has_private(&self) -> bool {
        let Player { id, brief, .. } = &self.holder;
        self.unread.contains_key(id) || (brief.is_some() && !self.briefed.contains(id))
    }

    /// Makes the holder's brief part of the next [`catch_up`](Self::catch_up).
    pub fn brief_again(&mut self) {
        self.briefed.retain(|id| *id != self.holder.id);
    }

    /// What the holder has not been shown yet: their brief, and the cues that came for them meanwhile.
    pub fn catch_up(&mut self) -> String {
        let Player { id, brief, .. } = &self.holder;
        let mut text = String::new();
        if !self.briefed.contains(id) {
            self.briefed.push(id.clone());
            text += &paragraphs(brief.as_slice());
        }
        text.extend(self.unread.remove(id).iter().flatten().filter_map(noticed));
        text
    }
}

fn present(playthrough: &Playthrough) -> Vec<Player> {
    playthrough.players().into_iter().filter(|player| player.is_present).collect()
}
