//! The rules in a domain's `.dl` files.

use std::collections::BTreeMap;

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use super::{Resolver, namesakes};
use crate::base::datalog::syntax::{Clause, Literal, Sort, Token};
use crate::base::datalog::{Pred, Program};
use crate::base::source::{Code, Span, Word, name};
use crate::model::domain::hash::canonical_clause;
use crate::model::domain::outline::Declaration;
use crate::model::domain::rules::{
    Rules, VERDICTS, drill_atom, drill_dependents, is_of_details, is_of_drill, is_verdict,
};
use crate::model::domain::vocabulary::{BUILTINS, Builtin, Column};
use crate::model::domain::{CondId, ConditionSort, Test};

impl<'a> Resolver<'a, '_> {
    /// A relation that rules derive need not be declared in the YAML. For each that is not among
    /// those `declared`, this makes a declaration from the head of its first rule.
    pub(super) fn derived_relations(
        &self,
        declared: &[(ConditionSort, Declaration<'a>)],
    ) -> Vec<(ConditionSort, Declaration<'a>)> {
        let word = |token: &'a Token| Word { text: &token.text, span: token.span };
        let mut known: FxHashSet<_> =
            declared.iter().map(|(_, member)| name::key(member.name.text)).collect();
        let mut derived = Vec::new();
        for clause in &self.files.clauses {
            let head = &clause.head;
            if !is_verdict(clause) && known.insert(name::key(&head.name.text)) {
                let args = head.args.iter().map(word).collect();
                let declaration = Declaration::new(word(&head.name), args);
                derived.push((ConditionSort::Relation, declaration));
            }
        }
        derived
    }

    pub(super) fn rules(&mut self) {
        let clauses = &self.files.clauses;
        self.declare_relations();
        self.model.rules.namesakes = namesakes::find(&self.model);
        let constants =
            clauses.iter().flat_map(|clause| &clause.head.args).filter(|token| token.is_name());
        self.model.rules.constants = constants.map(|token| name::key(&token.text)).collect();
        // A built-in domain's rules see a drill, even where the relations of another domain hide it.
        let program = &self.model.rules.program;
        let of_drill = Vec::from_iter(Builtin::of_drill().map(|builtin| builtin as Pred));
        let as_declared =
            Vec::from_iter(of_drill.iter().filter_map(|&pred| program.find(BUILTINS[pred].1)));
        let show = |program: &mut Program, is_builtin: bool| {
            if of_drill != as_declared {
                let seen = if is_builtin { &of_drill } else { &as_declared };
                seen.iter().for_each(|&pred| program.reveal(pred));
            }
        };
        let parts = &self.files.parts;
        let is_builtin = &Vec::from_iter(clauses.iter().map(|it| parts.is_builtin(it.head.span)));
        for (clause, &is_builtin) in clauses.iter().zip(is_builtin) {
            let Rules { program, reads_drill, reads_details, .. } = &mut self.model.rules;
            show(program, is_builtin);
            let atoms = clause.body.iter().filter_map(Literal::atom);
            for pred in atoms.filter_map(|atom| program.find(&atom.name.text)) {
                *reads_drill |= is_of_drill(pred);
                *reads_details |= is_of_details(pred);
            }
        }
        for (clause, &is_builtin) in clauses.iter().zip(is_builtin) {
            show(&mut self.model.rules.program, is_builtin);
            self.note_statement(Some(&clause.head), &clause.body, false);
            self.rule(clause);
        }
        show(&mut self.model.rules.program, false);
        self.model.rules.clauses = clauses.iter().map(canonical_clause).collect();
        self.model.rules.clauses.sort_unstable();
        self.model.rules.program.check_strata(self.report);
        let needed = self.needed_relations();
        self.check_needs_on_establishable(&needed);
        self.check_needed_constants(&needed);
        if self.model.rules.reads_drill {
            self.check_uses_of_drill(&needed);
        }
    }

    fn declare_relations(&mut self) {
        let mut rules = Rules { program: Rules::bare_program(), ..Rules::default() };
        for (id, condition) in self.model.conditions.iter() {
            if condition.sort != ConditionSort::Relation {
                continue;
            }
            let name = &condition.name;
            let hidden = rules.program.find(&name.text).and_then(|pred| BUILTINS.get(pred));
            if hidden.is_some_and(|(builtin, ..)| builtin.is_core()) {
                let message = format!(
                    "this relation hides the built-in {name}, so no rule or query can see that"
                );
                let warning = self.model.warnings.error(Code::HIDDEN_RELATION, name.span, message);
                warning.help("give it another name");
            }
            rules.program.declare(&name.text, condition.arity, Some(name.span));
            rules.relations.push(id);
        }
        for verdict in VERDICTS {
            if rules.program.find(verdict).is_none() {
                rules.program.declare(verdict, 2, None);
            }
        }
        self.model.rules = rules;
    }

    fn rule(&mut self, clause: &Clause) {
        let head = &clause.head.name;
        let is_fluent = |cond| self.model.conditions[cond].sort != ConditionSort::Relation;
        if !is_verdict(clause) && self.model.condition(&head.text).is_some_and(is_fluent) {
            let message = format!(
                "\"{}\" changes during a scenario, and a rule derives only a relation",
                head.text
            );
            self.report.error(Code::WRONG_SORT, head.span, message);
            return;
        }
        // A file with a syntax error may declare anything, so no name can be called unknown.
        if !self.files.unread.is_empty()
            || !self.model.check_body(&self.model.rules.program, &clause.body, self.report)
        {
            return;
        }
        let program = &mut self.model.rules.program;
        let Some(pred) = program.find(&head.text) else { return };
        if program.add(pred, clause, self.report).is_some() {
            self.warn_of_lone_variables(clause);
            self.check_mentions(clause);
        }
    }

    /// Reports each `$Variable` in the message of an author's check that its rule does not have.
    fn check_mentions(&mut self, clause: &Clause) {
        let [_, message, ..] = &clause.head.args[..] else { return };
        if message.sort != Sort::Quoted || !is_verdict(clause) {
            return;
        }
        let terms = clause.body.iter().flat_map(Literal::terms);
        let variables = terms.filter(|token| token.sort == Sort::Variable);
        let variables = Vec::from_iter(variables.map(|token| token.text.as_str()));
        for after_dollar in message.text.split('$').skip(1) {
            let mention = after_dollar.split(|c| !name::is_name_char(c)).next().unwrap_or_default();
            let is_known = variables.iter().any(|known| name::key(known) == name::key(mention));
            if name::is_role(mention) && !is_known {
                self.report.unknown("variable", mention, message.span, variables.iter().copied());
            }
        }
    }

    /// A variable that stands only once is most likely misspelt, unless a message mentions it.
    fn warn_of_lone_variables(&mut self, clause: &Clause) {
        let terms = clause.head.args.iter().chain(clause.body.iter().flat_map(Literal::terms));
        let mut occurrences: BTreeMap<CompactString, Vec<&Token>> = BTreeMap::new();
        for token in terms.filter(|token| token.sort == Sort::Variable) {
            occurrences.entry(name::key(&token.text)).or_default().push(token);
        }
        let is_mentioned = |variable: &Token| {
            let mention = format!("${}", variable.text);
            clause
                .head
                .args
                .iter()
                .any(|arg| arg.sort == Sort::Quoted && arg.text.contains(&mention))
        };
        for tokens in occurrences.values() {
            if let [variable] = tokens[..]
                && !is_mentioned(variable)
            {
                let message = format!(
                    "{} stands only once in this rule, so it matches anything",
                    variable.text
                );
                let warning =
                    self.model.warnings.error(Code::LONE_VARIABLE, variable.span, message);
                warning.help("if that is meant, write `_`");
            }
        }
    }

    /// The derived relations that stand in a need, each with the place of the first such need.
    fn needed_relations(&self) -> BTreeMap<CondId, Span> {
        let model = &self.model;
        let mut needed = BTreeMap::new();
        for constraint in model.owners().flat_map(|owner| &model.body(owner).constraints) {
            if let Test::Relation(relation) = constraint.test
                && model.rules.is_derived(relation)
            {
                needed.entry(relation).or_insert(constraint.span);
            }
        }
        needed
    }

    /// `establishable` is derived from the needs, so no need can depend on it.
    fn check_needs_on_establishable(&mut self, needed: &BTreeMap<CondId, Span>) {
        let program = &self.model.rules.program;
        for (&relation, &span) in needed {
            let is_dependency = program.cone(self.model.rules.pred(relation));
            let dependencies = (0..is_dependency.len()).filter(|&pred| is_dependency[pred]);
            let mut atoms = dependencies.flat_map(|pred| program.uses(pred));
            if let Some(atom) = atoms.find(|atom| atom.pred == Builtin::Establishable as usize) {
                let name = &self.model.conditions[relation].name;
                let message = format!("{name} cannot be needed, since it depends on establishable");
                let problem = self.report.error(Code::NEEDS_ESTABLISHABLE, span, message);
                problem.related(atom.span, "it does so here").help(
                    "what is establishable is derived from the needs; use this relation only in \
                     checks and queries",
                );
            }
        }
    }

    /// Needs, checks and the director are worked out from the domain alone, so none of them can
    /// depend on a drill.
    fn check_uses_of_drill(&mut self, needed: &BTreeMap<CondId, Span>) {
        let model = &self.model;
        let program = &model.rules.program;
        let mut uses = Vec::new();
        for (&relation, &span) in needed {
            uses.extend(model.rules.pred(relation).map(|pred| (pred, span, "a need")));
        }
        for relation in model.direction.reads(model.conditions.len()) {
            let span = model.conditions[relation].name.span;
            uses.extend(model.rules.pred(relation).map(|pred| (pred, span, "the director")));
        }
        for verdict in VERDICTS.iter().filter_map(|verdict| program.find(verdict)) {
            uses.extend(program.uses(verdict).map(|atom| (atom.pred, atom.span, "a check")));
        }
        let depends_on_drill = drill_dependents(program);
        for (pred, span, user) in uses.into_iter().filter(|&(pred, ..)| depends_on_drill[pred]) {
            let name = &program.relations[pred].name;
            let message = format!("{name} is about one drill, so {user} cannot use it");
            let problem = self.report.error(Code::WRONG_SORT, span, message);
            if let Some(atom) = drill_atom(program, pred) {
                problem.related(atom.span, "it depends on the drill here");
            }
            problem.help("state it under `tests`, which are about every drill");
        }
    }

    /// A need is about kinds and values, so an undeclared constant in the head of a needed relation
    /// is a mistake.
    fn check_needed_constants(&mut self, needed: &BTreeMap<CondId, Span>) {
        let model = &self.model;
        for Clause { head, .. } in &self.files.clauses {
            let relation = model.condition(&head.name.text);
            if !relation.is_some_and(|relation| needed.contains_key(&relation)) {
                continue;
            }
            for token in &head.args {
                if token.is_name() && model.declaration(&token.text, None).is_none() {
                    model.check_name(token, Some(Column::Kind), self.report);
                }
            }
        }
    }
}
