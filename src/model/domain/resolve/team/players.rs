//! `players`: the parts that people play, in the domain and in each template.

use std::collections::BTreeMap;

use compact_str::CompactString;

use crate::base::source::{Code, Fields, Node, Report, Span, Word, name};
use crate::model::domain::MethodId;
use crate::model::domain::mention::NameSpace;
use crate::model::domain::outline::{self, Declaration, Naming};
use crate::model::domain::resolve::scope::Roles;
use crate::model::domain::resolve::shared::Disagreement;
use crate::model::domain::resolve::{RENAMEABLE_KEYS, Resolver};
use crate::model::domain::script::Subject;
use crate::model::domain::team::{MAX_COUNT, Member, PlayerId};

const PLAYER_KEYS: &[&str] = &["count", "brief", "joins_after"];
/// How many players one domain may name.
const MAX_PLAYERS: usize = 100;

impl Resolver<'_, '_> {
    /// Gives an id to every player that the domain or a template names, and reads the domain's own cast.
    pub(in crate::model::domain::resolve) fn players(&mut self, all: &Fields<'_>) {
        let mut own = self.shared_section(all, "players", "player", Disagreement::NewcomerWins);
        let mut named: BTreeMap<CompactString, Declaration<'_>> = BTreeMap::new();
        for player in own.iter().cloned().chain(self.players_of_templates(all)) {
            // Any one of the places that name a player may say what it was called before.
            let says_was = |it: &Declaration<'_>| !it.fields.list("was").is_empty();
            let known = named.entry(name::key(player.name.text)).or_insert_with(|| player.clone());
            if !says_was(known) {
                known.fields = player.fields;
            }
        }
        let mut named = Vec::from_iter(named.into_values());
        self.read_former_names(&mut named);
        if let Some(beyond) = named.get(MAX_PLAYERS) {
            let message = format!("a domain may name at most {MAX_PLAYERS} players");
            self.report.error(Code::LIMIT, beyond.name.span, message);
        }
        self.model.team.players = named.iter().map(Declaration::full_name).collect();
        named.iter().for_each(|player| self.note_declared(&NameSpace::Player, player));
        self.sort_as_players(&mut own);
        for declaration in own {
            let Some(member) = self.member(&declaration) else { continue };
            self.player_places
                .push([declaration.name.span].into_iter().chain(declaration.extended_at).collect());
            self.notes(Subject::Player(member.player), &declaration.fields, &[]);
            self.model.team.cast.push(member);
        }
        self.check_seats(&self.model.team.cast.clone());
    }

    /// Their mistakes are reported when each template is read.
    fn players_of_templates<'n>(&self, all: &Fields<'n>) -> Vec<Declaration<'n>> {
        let templates = all.within("templates");
        let mut bodies = templates.layers().iter().flat_map(|layer| layer.node.items());
        if !bodies.any(|map| map.entries().iter().any(|it| it.value.get("players").is_some())) {
            return Vec::new();
        }
        let section = |fields: &Fields<'n>| {
            let sources = &self.files.sources;
            outline::declarations(fields, "", Naming::Open, sources, &mut Report::default())
        };
        let templates = section(&templates);
        templates.iter().flat_map(|it| section(&it.fields.within("players"))).collect()
    }

    fn sort_as_players(&self, cast: &mut [Declaration<'_>]) {
        cast.sort_by_key(|member| self.model.team.player(member.name.text));
    }

    /// Reads a template's `players`, if it has that key.
    pub(in crate::model::domain::resolve) fn cast(
        &mut self,
        template: MethodId,
        Declaration { name, fields, .. }: &Declaration<'_>,
        roles: &Roles,
    ) {
        if fields.within("players").layers().is_empty() {
            self.leave_out_strangers(template, name.span);
            return;
        }
        let mut cast = Vec::new();
        let mut declared = self.section(fields, "players", "player", Naming::Open);
        self.sort_as_players(&mut declared);
        for declaration in declared {
            let Some(member) = self.member(&declaration) else { continue };
            self.notes(Subject::Member(template, member.player), &declaration.fields, roles);
            cast.push(member);
        }
        self.check_seats(&cast);
        self.model.team.casts.insert(template, cast);
    }

    /// Of two domains that are included side by side, neither casts its players in the other's templates.
    fn leave_out_strangers(&mut self, template: MethodId, span: Span) {
        let team = &mut self.model.team;
        let is_related = |&place: &Span| self.files.parts.are_related(place, span);
        let members = team.cast.iter().zip(&self.player_places);
        let related = members.filter(|(_, places)| places.iter().any(is_related));
        let cast = Vec::from_iter(related.map(|(&member, _)| member));
        if cast.len() < team.cast.len() {
            team.casts.insert(template, cast);
        }
    }

    /// What it does not state is as the domain's own cast has it.
    fn member(&mut self, declaration: &Declaration<'_>) -> Option<Member> {
        let Declaration { name, fields, extended_at, .. } = declaration;
        for &span in extended_at.iter().chain([&name.span]) {
            self.note_use(NameSpace::Player, Word { span, ..*name });
        }
        fields.allow("a player", &[PLAYER_KEYS, RENAMEABLE_KEYS], self.report);
        let player = self.model.team.player(name.text)?;
        let general = self.model.team.cast.iter().find(|it| it.player == player).copied();
        let mut member =
            general.unwrap_or(Member { player, count: 1, joins_after: None, span: name.span });
        member.span = name.span;
        if let Some(node) = fields.one("count", self.report) {
            let expected = format!("a number of people from 1 to {MAX_COUNT}");
            let count = |word: Word<'_>| word.whole().filter(|it| (1..=MAX_COUNT).contains(it));
            member.count = node.parsed(&expected, self.report, count).unwrap_or(1);
        }
        if !fields.within("joins_after").layers().is_empty() {
            let stated = fields.one("joins_after", self.report);
            let word = stated.and_then(|node| node.word("the name of an action", self.report));
            member.joins_after = word.and_then(|word| self.action(word));
        }
        Some(member)
    }

    /// Reports a player that has the name of another's seat, as `nurse_1` beside two nurses has.
    fn check_seats(&mut self, cast: &[Member]) {
        let players = &self.model.team.players;
        for several in cast.iter().filter(|member| member.count > 1) {
            let group = &players[several.player];
            let is_seat = |other: &&Member| {
                let taken = |number| format!("{group}_{number}");
                (1..=several.count).any(|it| name::same(&taken(it), &players[other.player].text))
            };
            if let Some(other) = cast.iter().find(is_seat) {
                let message =
                    format!("{} is also what one {group} is called", players[other.player]);
                self.report.error(Code::REPEATED, other.span, message);
            }
        }
    }

    /// The players under a key of an item, sorted.
    pub(in crate::model::domain::resolve) fn named_players(
        &mut self,
        item: &Node,
        key: &str,
    ) -> Vec<PlayerId> {
        if item.get(key).is_none() {
            return Vec::new();
        }
        self.set(&Fields::of(item), key, Self::player)
    }

    pub(in crate::model::domain::resolve) fn player(&mut self, word: Word<'_>) -> Option<PlayerId> {
        let team = &self.model.team;
        let found = team.player(word.text);
        if found.is_none() && self.is_surely_undeclared(word) {
            let known = team.players.rows().iter().map(|player| player.text.as_str());
            let finding = self.report.unknown("player", word.text, word.span, known);
            if team.players.len() == 0 {
                finding.help("list who plays under `players`, in the domain or in a template");
            }
        }
        found.inspect(|_| self.note_use(NameSpace::Player, word))
    }
}
