//! Collects the roles of an action, method or offer while it is being read.

use compact_str::CompactString;
use smallvec::SmallVec;

use crate::base::source::{Code, Report, Span, Word, name};
use crate::model::domain::{Body, Term};

/// The names of the roles that a text or call may mention. `None` is a role with no name.
pub type Roles = [Option<CompactString>];

/// What it means for a role to stand in some place.
#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// The place gives the role a value, as a positive need or a call does.
    Binds,
    /// The place only reads the role, as a negation, a relation or an effect does.
    Reads,
}

impl Usage {
    /// A positive need binds its roles, and a negated one reads them.
    pub fn of_need(positive: bool) -> Usage {
        if positive { Usage::Binds } else { Usage::Reads }
    }
}

#[derive(Default)]
pub struct Scope {
    /// The body so far. Add roles only through the methods of the scope.
    pub body: Body,
    /// For each role that nothing binds so far, the place where it first stands.
    unbound: SmallVec<[Option<Span>; 8]>,
}

impl Scope {
    /// The scope of an offer or of `init`, whose first role is `Self`.
    pub fn with_self() -> Scope {
        let mut scope = Scope::default();
        scope.add(Some("Self"), None);
        scope
    }

    pub fn with_params(params: &[Word<'_>]) -> Scope {
        let mut scope = Scope::default();
        for param in params {
            scope.add(Some(param.text), None);
        }
        scope
    }

    /// A scope in which these roles are already bound.
    pub fn with_roles(roles: &Roles) -> Scope {
        let mut scope = Scope::default();
        for role in roles {
            scope.add(role.as_deref(), None);
        }
        scope
    }

    pub fn roles(&self) -> Vec<Option<CompactString>> {
        self.body.roles.clone()
    }

    /// The position of the role of this name, which is added if it is new.
    pub fn role(&mut self, word: Word<'_>, usage: Usage, report: &mut Report) -> usize {
        let role = match find_role(&self.body.roles, word.text) {
            Some(role) => role,
            None if word.text == "Self" => {
                let message = "`Self` stands only in an offer or in `init`";
                report.error(Code::STRAY_ROLE, word.span, message);
                self.add(Some(word.text), None)
            }
            None => self.add(Some(word.text), Some(word.span)),
        };
        if usage == Usage::Binds {
            self.unbound[role] = None;
        }
        role
    }

    /// Adds a role with no name, and returns its position.
    pub fn anonymous_role(&mut self) -> usize {
        self.add(None, None)
    }

    fn add(&mut self, role: Option<&str>, unbound: Option<Span>) -> usize {
        self.body.roles.push(role.map(CompactString::from));
        self.unbound.push(unbound);
        self.body.roles.len() - 1
    }

    /// Makes each of its roles one that an outer scope passes in. Returns its roles, and the outer
    /// scope's term for each.
    pub fn pass_from(
        self,
        outer: &mut Scope,
        span: Span,
        report: &mut Report,
    ) -> (Vec<Option<CompactString>>, Vec<Term>) {
        let mut args = Vec::new();
        for (role, unbound) in self.body.roles.iter().zip(&self.unbound) {
            args.push(Term::Role(match (role.as_deref(), *unbound) {
                (None, _) => outer.anonymous_role(),
                (Some(text), None) => outer.role(Word { text, span }, Usage::Binds, report),
                (Some(text), Some(span)) => outer.role(Word { text, span }, Usage::Reads, report),
            }));
        }
        (self.body.roles, args)
    }

    /// Reports each role that nothing binds, which is most likely misspelt.
    pub fn finish(self, report: &mut Report) -> Body {
        let roles = self.body.roles.iter().zip(&self.unbound);
        let bound = roles.clone().filter(|(_, unbound)| unbound.is_none());
        let bound = bound.filter_map(|(role, _)| role.as_deref());
        for (role, unbound) in roles {
            if let (Some(role), Some(span)) = (role, *unbound) {
                let nearest = name::suggest(role, bound.clone());
                let message = format!("nothing fills the role \"{role}\"{nearest}");
                report.error(Code::STRAY_ROLE, span, message).help(
                    "a role must be a parameter, or stand in a positive need, in `is` or in a call; \
                     in a negation or relation, `_` means any",
                );
            }
        }
        self.body
    }
}

/// The position of the role of this name.
pub fn find_role(roles: &Roles, text: &str) -> Option<usize> {
    roles.iter().position(|role| role.as_deref().is_some_and(|role| name::same(role, text)))
}
