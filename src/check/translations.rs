//! `missing-translation`: a text that some language in `translations` lacks.

use crate::domain::script::{Notes, Subject};
use crate::domain::{Model, Owner};
use crate::source::{Report, Span};

pub fn check(model: &Model, report: &mut Report) {
    let blank = Notes::default();
    for (language, book) in &model.script.translations {
        for (subject, notes) in &model.script.original.0 {
            let (translated, Some((path, span))) =
                (book.0.get(subject).unwrap_or(&blank), place(model, *subject))
            else {
                continue;
            };
            let texts = [
                ("label", notes.label.is_some(), translated.label.is_some()),
                ("brief", notes.brief.is_some(), translated.brief.is_some()),
                ("tell", notes.tell.is_some(), translated.tell.is_some()),
                ("moulage", notes.moulage.is_some(), translated.moulage.is_some()),
                ("props", !notes.props.is_empty(), !translated.props.is_empty()),
            ];
            let lacking = texts
                .into_iter()
                .filter(|&(_, is_written, is_translated)| is_written && !is_translated)
                .map(|text| text.0.to_owned());
            let reasons = notes.avoid.iter().filter(|avoid| {
                avoid.why.is_some()
                    && translated.avoid.iter().all(|other| other.call.callee != avoid.call.callee)
            });
            for key in lacking.chain(
                reasons.map(|avoid| format!("avoid.{}.why", model.callee_name(avoid.call.callee))),
            ) {
                report
                    .error(
                        "missing-translation",
                        span,
                        format!("{path}.{key} has no translation into {language}"),
                    )
                    .help(format!("add that path under `translations: {language}:`"));
            }
        }
    }
}

/// How a translation names a subject, and where that is declared.
fn place(model: &Model, subject: Subject) -> Option<(String, Span)> {
    let (section, name) = match subject {
        Subject::Domain | Subject::Call(..) => return None,
        Subject::Setting(setting) => ("settings".to_owned(), &model.settings[setting].name),
        Subject::Condition(cond) => {
            (model.conditions[cond].sort.section().to_owned(), &model.conditions[cond].name)
        }
        Subject::Kind(kind) => {
            (model.kinds[kind].sort.section().to_owned(), &model.kinds[kind].name)
        }
        Subject::Action(action) => ("actions".to_owned(), &model.actions[action].name),
        Subject::Task(task) => ("tasks".to_owned(), &model.tasks[task].name),
        Subject::Method(id) => {
            let method = &model.methods[id];
            (
                method.task.map_or("templates".to_owned(), |task| {
                    format!("tasks.{}.methods", model.tasks[task].name)
                }),
                &method.name,
            )
        }
        Subject::Offer(id) => {
            let offer = &model.offers[id];
            let earlier = model.kinds[offer.kind]
                .offers
                .iter()
                .filter(|&&other| other < id && model.offers[other].service == offer.service)
                .count();
            let number = if earlier == 0 { String::new() } else { format!(".{}", earlier + 1) };
            let (kind, _) = place(model, Subject::Kind(offer.kind))?;
            return Some((
                format!("{kind}.offers.{}{number}", model.conditions[offer.service].name),
                model.owner_span(Owner::Offer(id)),
            ));
        }
    };
    Some((format!("{section}.{name}"), name.span))
}
