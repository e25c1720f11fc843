//! `idle-player`, `unheard-inject` and `impossible-deadline`.

use crate::base::source::{Code, Report};
use crate::model::domain::script::Subject;
use crate::model::domain::{MethodId, Model, Owner};
use crate::model::text::{Language, english};
use crate::planners::generate::fairness::{Case, Unfairness};

/// `flags` make `generate` give the drill, if any are known to.
pub fn report(
    model: &Model,
    template: MethodId,
    unfairness: Unfairness,
    case: &Case,
    flags: Option<&String>,
    report: &mut Report,
) {
    let time = |seconds| Language::own(model).time(seconds);
    let call = |(method, position): (MethodId, usize)| &model.methods[method].calls[position];
    let notes = |(method, position)| model.script.notes(Subject::Call(method, position));
    let seat = &case.seat;
    let other = case.other.map(|owner| spell(model, owner)).unwrap_or_default();
    let place = place(model, template, case);
    let (code, span, message, advice) = match unfairness {
        Unfairness::Idle(player) => {
            let member = model.team.cast_of(template).iter().find(|it| it.player == player);
            let span = member.map_or(model.methods[template].name.span, |member| member.span);
            let message = format!("{seat} has nothing to do {place}");
            (Code::IDLE_PLAYER, span, message, "give them a step with `by`")
        }
        Unfairness::Unheard(site) => {
            let inject = model.spell_step(call(site).callee);
            let message =
                format!("{seat} is not told of {inject}, though {other} depends on it, {place}");
            let advice = "add them to `to`, or give the step to someone who is told";
            (Code::UNHEARD_INJECT, call(site).span, message, advice)
        }
        Unfairness::Late(site) => {
            let within = notes(site).and_then(|notes| notes.within).unwrap_or_default();
            let message = format!(
                "{} is {} late {place}: it is reached after {}, and its limit is {}",
                model.spell_step(call(site).callee),
                time(((case.seconds - within) * 1e4).round() / 1e4),
                time(case.seconds),
                time(within)
            );
            let advice = "no such drill is made; allow more time, or put the step earlier";
            (Code::IMPOSSIBLE_DEADLINE, call(site).span, message, advice)
        }
        Unfairness::TooSoon(site) => {
            let inject = model.spell_step(call(site).callee);
            let message = format!("{inject} must follow {other}, but its time comes first {place}");
            let advice = "no such drill is made; give the inject a later `at`";
            let at = notes(site).and_then(|notes| notes.inject.as_ref()).map(|inject| inject.span);
            (Code::IMPOSSIBLE_DEADLINE, at.unwrap_or(call(site).span), message, advice)
        }
    };
    let mut help = advice.to_owned();
    if let Some(flags) = flags {
        help += &format!("; `drillsmith generate DOMAIN {flags}` shows the drill");
    }
    report.error(code, span, message).help(help);
}

/// A step in the author's words.
fn spell(model: &Model, owner: Owner) -> String {
    match model.option_chosen_by(owner) {
        Some(option) => format!("the choice of {}", model.methods[option].name),
        None => model.spell_owner(owner),
    }
}

/// Such as `in template ransom, if the team chooses pay, with method by_phone of report`.
fn place(model: &Model, template: MethodId, case: &Case) -> String {
    let mut place = format!("in template {}", model.methods[template].name);
    place.extend(case.setting.map(|it| format!(" in {}", model.settings[it].name)));
    if !case.options.is_empty() {
        let names = case.options.iter().map(|&it| model.methods[it].name.text.as_str());
        place += &format!(", if the team chooses {}", english::listing(&Vec::from_iter(names)));
    }
    if !case.methods.is_empty() {
        let names = case.methods.iter().map(|&it| model.spell_owner(Owner::Method(it)));
        let names = Vec::from_iter(names);
        let names = Vec::from_iter(names.iter().map(String::as_str));
        place += &format!(", with {}", english::listing(&names));
    }
    place
}
