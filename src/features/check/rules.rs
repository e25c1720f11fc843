//! Runs checks that are written as `error(Name, "text")` and `warning(Name, "text")` rules: the
//! built-in ones, and the author's own.

use include_dir::{Dir, include_dir};

use crate::base::datalog::{Atom, Database, Literal, Pred, Program, Rule, Symbol, Term, syntax};
use crate::base::source::{Code, Error, Report, Sources, Span, name};
use crate::model::derive::{Item, KnowledgeBase, Relations, needed};
use crate::model::domain::rules::{Rules, VERDICTS, is_verdict};
use crate::model::domain::vocabulary::{BUILTINS, Column};
use crate::model::domain::{Model, Name, OfferId, Owner};

/// Each file is named after the code that it reports. A file with another name holds shared rules.
static CHECKS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules/checks");

/// How many offers a finding points to.
const OFFERS_SHOWN: usize = 3;

/// Who wrote a set of checks.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    BuiltIn,
    Domain,
}

/// A rule that reports, with the relation that holds what it finds.
struct Verdict {
    code: Code,
    rule: usize,
    /// Its rows have the subject, the text, and then the value of each mentioned variable.
    pred: Pred,
    /// The variables that the text mentions.
    mentioned: Vec<usize>,
}

pub fn check(knowledge: &KnowledgeBase, report: &mut Report) -> Result<(), Error> {
    let model = &*knowledge.model;
    let derived = &*knowledge.derived;
    let (program, codes) = built_in(knowledge);
    run(knowledge, Relations::bare(model, derived), program, &codes, Author::BuiltIn, report)?;

    let program = model.rules.program.clone();
    let mut codes = Vec::new();
    for (verdict, code) in VERDICTS.into_iter().zip([Code::RULE_ERROR, Code::RULE_WARNING]) {
        let Some(pred) = program.find(verdict) else { continue };
        let relation = &program.relations[pred];
        if relation.arity == 2 {
            codes.extend(relation.rules.iter().map(|&rule| (rule, code)));
        }
    }
    run(knowledge, Relations::own(model, derived), program, &codes, Author::Domain, report)
}

/// The built-in program, and the code of each rule that reports.
fn built_in(knowledge: &KnowledgeBase) -> (Program, Vec<(usize, Code)>) {
    let mut program = Rules::bare_program();
    add_facts(knowledge, &mut program);
    let mut sources = Sources::default();
    let mut report = Report::default();
    let mut clauses = Vec::new();
    for file in CHECKS.files() {
        let text = file.contents_utf8().unwrap_or_default();
        let stem = file.path().file_stem().unwrap_or_default();
        let span = sources.add(file.path().display().to_string(), text.to_owned());
        let code = Code::find(&stem.to_string_lossy()).ok();
        clauses.extend(
            syntax::clauses(text, span, &mut report).into_iter().map(|clause| (clause, code)),
        );
    }
    let mut heads = Vec::new();
    for (clause, _) in &clauses {
        let name = &clause.head.name.text;
        let arity = clause.head.args.len();
        heads.push(program.find(name).unwrap_or_else(|| program.declare(name, arity, None)));
    }
    let mut codes = Vec::new();
    for ((clause, code), pred) in clauses.iter().zip(heads) {
        let added = program.add(pred, clause, &mut report);
        if let Some(rule) = added
            && let Some(&code) = *code
            && is_verdict(clause)
        {
            codes.push((rule, code));
        }
    }
    program.check_strata(&mut report);
    debug_assert_eq!(report.finish(&sources), Ok(()));
    (program, codes)
}

/// Adds the relations that only the built-in checks have. `shared.dl` says what they mean.
fn add_facts(knowledge: &KnowledgeBase, program: &mut Program) {
    let model = &*knowledge.model;
    let mut add = |relation: &str, names: Vec<&Name>| {
        let pred = program.declare(relation, 1, None);
        for name in names {
            let args = vec![Term::Constant(program.symbols.declared(&name.text))];
            let head = Atom { pred, args, span: name.span };
            program.push(Rule { head, body: Vec::new(), variables: Vec::new() });
        }
    };
    let implied = model.tasks.iter().filter(|&(task, _)| !model.is_declared(task));
    add("implied_task", implied.map(|(_, task)| &task.name).collect());

    let mut contingent = model.contingent_steps();
    if !contingent.is_empty() {
        let in_play = knowledge.derived.in_play(model);
        contingent.retain(|&step| in_play.contains(&Item::from(step)));
    }
    add("only_in_branches", contingent.into_iter().map(|step| model.callee_name(step)).collect());

    let guards = model.numbers.behaviours.values().flat_map(|behaviour| behaviour.guards());
    let guards = guards.chain(model.numbers.loops.values().flat_map(|repeat| &repeat.until));
    let read = guards.filter_map(|guard| guard.literal());
    add("condition_reads", read.map(|literal| &model.conditions[literal.cond].name).collect());
}

fn run(
    knowledge: &KnowledgeBase,
    mut source: Relations<'_>,
    mut program: Program,
    codes: &[(usize, Code)],
    author: Author,
    report: &mut Report,
) -> Result<(), Error> {
    let model = &*knowledge.model;
    let verdicts: Vec<Verdict> =
        codes.iter().map(|&(rule, code)| widen(&mut program, rule, code)).collect();
    let mut database = Database::new(program);
    let preds = Vec::from_iter(verdicts.iter().map(|verdict| verdict.pred));
    let sources = (author == Author::Domain).then_some(&model.sources);
    source.derive(&mut database, &preds, sources)?;
    let program = &database.program;
    for verdict in &verdicts {
        let rule = &program.rules[verdict.rule];
        let column = column_of(rule);
        for row in database.rows(verdict.pred) {
            let subject = program.symbols.text(row[0]);
            let message = message(program, verdict, row);
            let declared = model
                .declaration(subject, column)
                .or_else(|| model.declaration(subject, None))
                .map(|name| name.span);
            match author {
                Author::BuiltIn => {
                    report_built_in(knowledge, verdict.code, subject, declared, &message, report)
                }
                Author::Domain => {
                    let span = declared.unwrap_or(rule.head.span);
                    report
                        .error(verdict.code, span, message)
                        .related(rule.head.span, "by this rule");
                }
            }
        }
    }
    Ok(())
}

/// The text of a finding, with its variables filled in. If that does not name the subject, the subject
/// is put before it.
fn message(program: &Program, verdict: &Verdict, row: &[Symbol]) -> String {
    let variables = &program.rules[verdict.rule].variables;
    let subject = program.symbols.text(row[0]);
    let text = program.symbols.text(row[1]);
    let values = &row[2..];
    let message = fill(text, |word| {
        let is_meant = |&variable: &usize| name::key(&variables[variable]) == name::key(word);
        let position = verdict.mentioned.iter().position(is_meant)?;
        Some(program.symbols.text(values[position]))
    });
    let names_subject = message.split(|c| !name::is_name_char(c)).any(|word| word == subject);
    if names_subject { message } else { format!("{subject}: {message}") }
}

/// The text of a built-in check may end in ` | ` and a hint.
fn report_built_in(
    knowledge: &KnowledgeBase,
    code: Code,
    subject: &str,
    span: Option<Span>,
    text: &str,
    report: &mut Report,
) {
    let problem = match text.split_once(" | ") {
        Some((message, help)) => report.error(code, span, message).help(help),
        None => report.error(code, span, text),
    };
    if matches!(code, Code::NEVER_OFFERED | Code::NEVER_SET)
        && let Some(need) = first_need(&knowledge.model, subject)
    {
        problem.related(need, "it is needed here");
    }
    if code == Code::SELF_EXCLUSION {
        for &offer in offers_to_take_excludes(knowledge, subject).iter().take(OFFERS_SHOWN) {
            let name = knowledge.model.spell_owner(Owner::Offer(offer));
            problem.related(knowledge.model.offers[offer].span, format!("{name} is here"));
        }
    }
}

/// The offers of a service that states that it excludes itself, or one above it.
fn offers_to_take_excludes<'k>(knowledge: &'k KnowledgeBase, name: &str) -> &'k [OfferId] {
    let ontology = &knowledge.derived.ontology;
    let Some(service) = knowledge.model.condition(name) else { return &[] };
    let mut excluded = knowledge.model.conditions[service].excludes.iter();
    if excluded.any(|&it| ontology.meets(service, it)) { ontology.offers_for(service) } else { &[] }
}

fn first_need(model: &Model, name: &str) -> Option<Span> {
    let cond = model.condition(name)?;
    model
        .owners()
        .flat_map(|owner| needed(model, owner, true))
        .find(|&(need, _)| need == cond)
        .map(|(_, span)| span)
}

/// Adds a copy of a reporting rule whose head also has the variables that its text mentions.
fn widen(program: &mut Program, number: usize, code: Code) -> Verdict {
    let rule = program.rules[number].clone();
    let text = rule.head.args[1]
        .value(&vec![None; rule.variables.len()])
        .map_or("", |text| program.symbols.text(text));
    let mut mentioned = Vec::new();
    fill(text, |word| {
        mentioned.extend(
            rule.variables.iter().position(|variable| name::key(variable) == name::key(word)),
        );
        None
    });
    let mut args = rule.head.args.to_vec();
    args.extend(mentioned.iter().copied().map(Term::Variable));
    let pred = program.declare_unnamed(code.name, args.len(), None);
    program.push(Rule { head: Atom { pred, args, span: rule.head.span }, ..rule });
    Verdict { code, rule: number, pred, mentioned }
}

/// Replaces each `$Variable` that has a value.
fn fill<'v>(text: &str, mut value: impl FnMut(&str) -> Option<&'v str>) -> String {
    let mut parts = text.split('$');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let end = part.find(|c| !name::is_name_char(c)).unwrap_or(part.len());
        let (word, rest) = part.split_at(end);
        match value(word) {
            Some(value) => filled.extend([value, rest]),
            None => filled.extend(["$", part]),
        }
    }
    filled
}

/// What sort of name a rule reports on, since an object and a service may share one.
fn column_of(rule: &Rule) -> Option<Column> {
    rule.body.iter().filter_map(Literal::atom).find_map(|atom| {
        let position = atom.args.iter().position(|&term| term == rule.head.args[0])?;
        let (_, _, columns) = BUILTINS.get(atom.pred)?;
        columns.get(position).copied().filter(|&column| column != Column::Needer)
    })
}
