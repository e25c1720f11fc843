//! `backward-limit`: a trend whose `limit` lies behind where its attribute starts.

use crate::base::source::{Code, Report, name};
use crate::model::derive::Semantics;
use crate::model::domain::numbers::{Amount, Interval, Survey, Trend};
use crate::model::domain::script::Subject;
use crate::model::domain::{Model, OfferId, Owner};

pub fn check(semantics: Semantics<'_>, survey: &Survey<'_>, report: &mut Report) {
    let Semantics { model, ontology } = semantics;
    for (id, offer) in model.offers.iter() {
        let can_start_later = ontology.setters(model, offer.service).next().is_some();
        for trend in &model.numbers.of(Owner::Offer(id)).trends {
            let Some(limit) = trend.limit.filter(|_| trend.by != 0.0) else { continue };
            let is_falling = trend.by < 0.0;
            // How far the number can be from the limit, on the side from which the trend comes.
            let room = |numbers: Interval| match is_falling {
                true => numbers.high - limit,
                false => limit - numbers.low,
            };
            let has_no_room = survey.extent(&trend.key).numbers.is_some_and(|it| room(it) <= 0.0);
            // A trend that begins later may find the number anywhere.
            let runs_at_once = !can_start_later && trend.only_while.is_empty();
            let starts_beyond = start(model, id, trend, survey).is_some_and(|it| room(it) < 0.0);
            if has_no_room || (runs_at_once && starts_beyond) {
                let name = survey.name(&trend.key).unwrap_or(&trend.key);
                let moves = if is_falling { "lowers" } else { "raises" };
                let side = if is_falling { "above" } else { "below" };
                let message = format!(
                    "this trend {moves} {name} as far as {limit}, but {name} never starts {side} that"
                );
                report
                    .error(Code::BACKWARD_LIMIT, trend.span, message)
                    .help("`limit` is where a trend stops; change it, or the sign of `by`");
            }
        }
    }
}

/// What the offer gives the attribute of one of its trends, or else what anything does.
fn start(model: &Model, offer: OfferId, trend: &Trend, survey: &Survey<'_>) -> Option<Interval> {
    let mut own = model.script.notes(Subject::Offer(offer)).into_iter().flat_map(|it| &it.attrs);
    match own.find(|(name, _)| name::same(name, &trend.key)) {
        Some((_, attr)) => survey.extent_of_amount(&Amount::Drawn(attr.clone())).numbers,
        None => survey.given(&trend.key).and_then(|(values, _)| values.numbers),
    }
}
