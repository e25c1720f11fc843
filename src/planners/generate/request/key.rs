//! The one list of a request's keys.

use std::fmt;

/// Declares [`RequestKey`], each variant with its name and any synonyms.
macro_rules! request_keys {
    ($($variant:ident = $name:literal $(| $synonym:literal)*,)*) => {
        /// A key of a [`Request`](crate::Request). It displays as its name in a request file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum RequestKey {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl RequestKey {
            /// Every key, in the order in which messages list them.
            pub const ALL: &[RequestKey] = &[$(RequestKey::$variant),*];
            /// The names and synonyms of all keys.
            pub(super) const ALL_NAMES: &[&str] = &[$($name, $($synonym,)*)*];

            /// Its name, and then its synonyms.
            pub(crate) fn names(self) -> &'static [&'static str] {
                match self {
                    $(RequestKey::$variant => &[$name, $($synonym),*],)*
                }
            }
        }
    };
}

request_keys! {
    Task = "task" | "tasks" | "targets",
    Skill = "skill" | "skills",
    Level = "level",
    Setting = "setting",
    Template = "template",
    With = "with",
    Without = "without",
    WithoutTask = "without_task",
    WithoutProp = "without_prop",
    Where = "where",
    Focus = "focus",
    Tolerance = "tolerance",
    Limits = "limits",
    Variant = "variant",
    Language = "language",
    Curve = "curve",
    Colleague = "colleague",
    KnownSkills = "known_skills",
}

impl RequestKey {
    /// Such as `without_task`.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }
}

impl fmt::Display for RequestKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A key below `limits`. It displays as its whole path, such as `limits.nodes`.
#[derive(Clone, Copy)]
pub enum LimitKey {
    Nodes,
    Nesting,
    Added,
}

impl LimitKey {
    pub const ALL: [LimitKey; 3] = [LimitKey::Nodes, LimitKey::Nesting, LimitKey::Added];

    pub fn name(self) -> &'static str {
        match self {
            LimitKey::Nodes => "nodes",
            LimitKey::Nesting => "nesting",
            LimitKey::Added => "added",
        }
    }
}

impl fmt::Display for LimitKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", RequestKey::Limits, self.name())
    }
}
