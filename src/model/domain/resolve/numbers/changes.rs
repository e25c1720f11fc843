//! `changes` on an action, and `trends` on an offer.

use crate::base::source::{Code, Entry, Fields, Node, Span};
use crate::model::domain::numbers::{Amount, AttributeOf, Change, Form, Mode, Trend};
use crate::model::domain::resolve::Resolver;
use crate::model::domain::resolve::attrs::between;
use crate::model::domain::resolve::scope::Roles;

impl Resolver<'_, '_> {
    pub(super) fn changes(&mut self, fields: &Fields<'_>, roles: &Roles) -> Vec<Change> {
        let mut changes = Vec::new();
        for (target, span, items) in self.by_attribute(fields, "changes", roles) {
            for item in items {
                changes.extend(self.one_change(target.clone(), span, item, roles));
            }
        }
        changes
    }

    pub(super) fn trends(&mut self, fields: &Fields<'_>, roles: &Roles) -> Vec<Trend> {
        let mut trends = Vec::new();
        for (target, span, items) in self.by_attribute(fields, "trends", roles) {
            if target.role != 0 {
                let message = "a trend moves an attribute of the object that makes the offer";
                self.report.error(Code::WRONG_SORT, span, message);
            }
            for item in items {
                trends.extend(self.trend(&target, span, item, roles));
            }
        }
        trends
    }

    /// The entries of a map from attributes to one item or several, sorted by attribute. Those of an
    /// `extend` replace the ones that it extends.
    fn by_attribute<'n>(
        &mut self,
        fields: &Fields<'n>,
        key: &str,
        roles: &Roles,
    ) -> Vec<(AttributeOf, Span, &'n [Node])> {
        let mut found: Vec<(AttributeOf, Span, &'n [Node])> = Vec::new();
        for layer in fields.within(key).layers() {
            let first_own = found.len();
            let entries: &'n [Entry] =
                layer.node.map("a map from attributes to what happens to them", self.report);
            let mut replaced = Vec::new();
            for entry in entries {
                let Some(formula) = self.formula(&[entry.key()], roles) else { continue };
                let Form::Attribute(target) = formula.form else {
                    self.report.error(
                        Code::WRONG_VALUE,
                        formula.span,
                        "an attribute must stand here",
                    );
                    continue;
                };
                match found.iter().position(|(other, ..)| *other == target) {
                    Some(earlier) if earlier >= first_own => {
                        self.report.repeated(
                            "attribute",
                            entry.key().text,
                            formula.span,
                            found[earlier].1,
                        );
                    }
                    Some(earlier) => replaced.push(found[earlier].1),
                    None => {}
                }
                if entry.value.items().is_empty() {
                    entry.value.mismatch::<()>("a map such as {by: 5}", self.report);
                }
                found.push((target, formula.span, entry.value.items()));
            }
            found.retain(|(_, span, _)| !replaced.contains(span));
        }
        found.sort_by(|(a, ..), (b, ..)| (a.role, &a.key).cmp(&(b.role, &b.key)));
        found
    }

    fn one_change(
        &mut self,
        target: AttributeOf,
        span: Span,
        item: &Node,
        roles: &Roles,
    ) -> Option<Change> {
        if !item.is_map() {
            return item.mismatch("a map such as {by: 5} or {to: 120}", self.report);
        }
        let fields = Fields::of(item);
        fields.allow("a change", &[&["by", "to", "over", "if"]], self.report);
        let (mode, stated) = match (item.get("by"), item.get("to")) {
            (Some(by), None) => (Mode::By, by),
            (None, Some(to)) => (Mode::To, to),
            _ => {
                let message = "a change needs one of the keys \"by\" and \"to\"";
                self.report.error(Code::MISSING_KEY, item.span, message);
                return None;
            }
        };
        let over = self.length_of_time(&fields, "over").map_or(0, |seconds| seconds.ceil() as u32);
        let only_if = self.guards_under(item, "if", roles);
        Some(Change {
            target,
            mode,
            amount: self.amount_of_change(stated, roles)?,
            over,
            only_if,
            span,
        })
    }

    fn amount_of_change(&mut self, node: &Node, roles: &Roles) -> Option<Amount> {
        let ends = node.text().and_then(|text| text.split_once(".."));
        if node.is_list() || ends.is_some_and(|(low, high)| between(low, high).is_some()) {
            return self.attr(node).map(Amount::Drawn);
        }
        self.result(node, roles).map(Amount::Formula)
    }

    fn trend(
        &mut self,
        target: &AttributeOf,
        span: Span,
        item: &Node,
        roles: &Roles,
    ) -> Option<Trend> {
        if !item.is_map() {
            return item.mismatch("a map such as {by: -2, per: 1 min}", self.report);
        }
        Fields::of(item).allow("a trend", &[&["by", "per", "while", "limit"]], self.report);
        let by = self.required(item, "by", "a trend").and_then(|node| self.number(node));
        let per =
            self.required(item, "per", "a trend").and_then(|node| self.positive_duration(node));
        let limit = item.get("limit").and_then(|node| self.number(node));
        let only_while = self.guards_under(item, "while", roles);
        Some(Trend { key: target.key.clone(), by: by?, per: per?, only_while, limit, span })
    }

    pub(super) fn number(&mut self, node: &Node) -> Option<f64> {
        node.parsed("a number", self.report, |word| word.number().filter(|it| it.abs() <= 1e12))
    }
}
