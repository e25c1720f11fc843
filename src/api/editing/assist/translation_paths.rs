//! The paths of the texts that a translation may give.

use compact_str::CompactString;

use super::markdown::wording;
use crate::features::check::translation_path;
use crate::model::domain::phrases::Phrase;
use crate::model::domain::script::{Notes, Subject, Text};
use crate::model::domain::{Model, Owner};

pub struct TextPath {
    /// Such as `actions.rinse.tell`.
    pub path: String,
    /// What it says in the domain's own language, if the domain has a sentence for it.
    pub original: Option<String>,
    /// The roles that it may mention.
    pub roles: Vec<String>,
}

/// A label for all that has a name, and each other text that the domain has.
pub fn text_paths(model: &Model) -> Vec<TextPath> {
    let named = |path: String| TextPath { path, original: None, roles: Vec::new() };
    let mut paths = vec![named("label".to_owned()), named("about".to_owned())];
    paths.extend(model.levels.iter().map(|(level, _)| named(format!("levels.{level}.label"))));
    for phrase in Phrase::ALL {
        let original = Some(phrase.english().to_owned());
        paths.push(TextPath { original, ..named(format!("phrases.{}", phrase.name())) });
    }
    let blank = Notes::default();
    for subject in subjects(model) {
        let Some((start, _)) = translation_path(model, subject) else { continue };
        let roles = roles_of(model, subject);
        for (key, text) in texts(model, subject, model.script.notes(subject).unwrap_or(&blank)) {
            paths.push(TextPath {
                path: format!("{start}.{key}"),
                original: text.map(|text| wording(text, &roles)),
                roles: roles.iter().flatten().map(ToString::to_string).collect(),
            });
        }
    }
    paths
}

fn subjects(model: &Model) -> Vec<Subject> {
    let mut subjects = Vec::from_iter(model.script.original.iter().map(|(subject, _)| subject));
    subjects.extend(model.settings.ids().map(Subject::Setting));
    subjects.extend(model.conditions.ids().map(Subject::Condition));
    subjects.extend(model.kinds.ids().map(Subject::Kind));
    subjects.extend(model.owners().filter(|&owner| model.is_written(owner)).map(Subject::from));
    subjects.extend(model.tasks.ids().filter(|&task| model.is_declared(task)).map(Subject::Task));
    subjects.extend(model.team.options.keys().map(|&option| Subject::Method(option)));
    subjects.extend(model.team.players.ids().map(Subject::Player));
    subjects.extend(model.team.objectives.ids().map(Subject::Objective));
    subjects.extend((0..model.script.vitals.len()).map(Subject::Vital));
    subjects.sort();
    subjects.dedup();
    subjects
}

fn texts<'n>(model: &Model, subject: Subject, notes: &'n Notes) -> Vec<(String, Option<&'n Text>)> {
    let mut texts = Vec::new();
    if !matches!(subject, Subject::Line(..)) {
        texts.push(("label".to_owned(), notes.answer.as_ref().or(notes.label.as_ref())));
    }
    let stated = [
        ("tell", notes.tell.as_ref()),
        ("brief", notes.brief.as_ref()),
        ("why", notes.why.as_ref()),
        ("moulage", notes.moulage.as_ref()),
        ("props", notes.props.first()),
        ("debrief", notes.debrief.first()),
    ];
    for (key, text) in stated {
        if text.is_some() {
            texts.push((key.to_owned(), text));
        }
    }
    for attribute in notes.attrs.keys() {
        texts.push((format!("attrs.{attribute}"), None));
    }
    for avoid in &notes.avoid {
        let action = model.callee_name(avoid.call.callee);
        texts.push((format!("avoid.{action}.why"), avoid.why.as_ref()));
    }
    for (&action, text) in &notes.findings {
        texts.push((format!("findings.{}", model.actions[action].name), Some(text)));
    }
    texts
}

fn roles_of(model: &Model, subject: Subject) -> Vec<Option<CompactString>> {
    let owner = match subject {
        Subject::Kind(_) => return vec![Some("Self".into())],
        Subject::Line(beat, _) => return model.direction.beats[beat].roles.clone(),
        Subject::Task(task) => {
            let task = &model.tasks[task];
            let Some(&method) = task.methods.first() else { return Vec::new() };
            return model.methods[method].body.roles[..task.params].to_vec();
        }
        Subject::Offer(offer) => Owner::Offer(offer),
        Subject::Action(action) => Owner::Action(action),
        Subject::Method(method) | Subject::Member(method, _) => Owner::Method(method),
        _ => return Vec::new(),
    };
    model.body(owner).roles.clone()
}
