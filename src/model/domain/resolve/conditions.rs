//! Services, states, relations and facts.

use super::{RENAMEABLE_KEYS, Resolver};
use crate::base::source::{Code, Fields, name};
use crate::model::domain::atom::Atom;
use crate::model::domain::mention::NameSpace;
use crate::model::domain::outline::{Declaration, Naming};
use crate::model::domain::script::Subject;
use crate::model::domain::{Condition, ConditionSort};

impl<'a> Resolver<'a, '_> {
    /// Gives each condition its id, and returns the declarations in the order of those ids.
    pub(super) fn declare_conditions(
        &mut self,
        all: &Fields<'a>,
    ) -> Vec<(ConditionSort, Declaration<'a>)> {
        let mut members = Vec::new();
        for (key, what, sort, naming) in [
            ("services", "service", ConditionSort::Service, Naming::Closed),
            ("states", "state", ConditionSort::State, Naming::OpenWithArgs),
            ("relations", "relation", ConditionSort::Relation, Naming::OpenWithArgs),
        ] {
            let declared = self.section(all, key, what, naming);
            members.extend(declared.into_iter().map(|member| (sort, member)));
        }
        members.extend(self.derived_relations(&members));
        let members = self.name_space(members);
        for &(sort, ref member) in &members {
            self.note_declared(&NameSpace::Condition, member);
            let name = member.name;
            if name::key(name.text) == "is" {
                self.report.error(
                    Code::BAD_NAME,
                    name.span,
                    "\"is\" is built in, and cannot be declared",
                );
            }
            let id = self.model.conditions.push(Condition {
                name: member.full_name(),
                sort,
                arity: if sort == ConditionSort::Service { 1 } else { member.args.len() },
                parents: Vec::new(),
                excludes: Vec::new(),
                facts: Vec::new(),
                stated: Vec::new(),
            });
            self.model.names.conditions.extend(member.keys().map(|key| (key, id)));
        }
        members
    }

    /// Reads what is written under each condition, and the `facts`.
    pub(super) fn define_conditions(
        &mut self,
        members: &[(ConditionSort, Declaration<'_>)],
        all: &Fields<'_>,
    ) {
        for (id, (sort, Declaration { fields, .. })) in self.model.conditions.ids().zip(members) {
            if *sort == ConditionSort::Service {
                fields.allow("a service", &[&["is", "excludes"], RENAMEABLE_KEYS], self.report);
                self.model.conditions[id].parents = self.set(fields, "is", Self::service);
                self.model.conditions[id].excludes = self.set(fields, "excludes", Self::service);
            } else {
                fields.allow("a state or relation", &[RENAMEABLE_KEYS], self.report);
            }
            self.notes(Subject::Condition(id), fields, &[]);
        }
        for fact in self.atoms(&all.list("facts")) {
            self.fact(&fact);
        }
        for id in self.model.conditions.ids() {
            self.model.conditions[id].facts.sort();
            self.model.conditions[id].facts.dedup();
        }
    }

    fn fact(&mut self, fact: &Atom<'_>) {
        if !fact.positive || fact.name.text == "!=" {
            let message = "a fact says where a relation holds; it holds nowhere else";
            self.report.error(Code::BAD_ATOM, fact.span, message);
            return;
        }
        let Some(relation) = self.condition(fact.name, "relation", &[ConditionSort::Relation])
        else {
            return;
        };
        let Condition { arity, ref name, .. } = self.model.conditions[relation];
        self.check_arity(fact, arity, name.span);
        let mut row = Vec::new();
        for &arg in &fact.args {
            if name::is_role(arg.text) {
                let message =
                    format!("\"{}\" is a role, but a fact is about kinds and values", arg.text);
                self.report
                    .error(Code::WRONG_SORT, arg.span, message)
                    .help("start it with a small letter");
            } else if arg.text == "_" {
                row.push(None);
            } else {
                row.push(self.kind(arg, "kind or value", |_| true));
            }
        }
        self.model.conditions[relation].stated.push((row.clone(), fact.span));
        self.model.conditions[relation].facts.push(row);
    }
}
