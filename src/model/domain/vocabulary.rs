//! The built-in relations through which rules see a domain. `derive::relations` supplies their
//! rows.

/// The type of a column of a built-in relation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Kind,
    Condition,
    Setting,
    /// An action or task.
    Step,
    /// A method or template.
    Method,
    Fit,
    /// Anything that has needs: an action, a method, a template, or a kind through its offers.
    Needer,
    /// A task or step of a drill, by its id. Only a variable can stand for one.
    Node,
    /// An object of a drill, by its id. Only a variable can stand for one.
    Object,
    /// The name of a role.
    Role,
    /// What fills a role: an object of a drill, or a value.
    Filler,
    /// Who does a step: the trainee, or an object of a drill.
    Actor,
    /// The name of an attribute.
    Attribute,
    /// The value of an attribute.
    AttributeValue,
    /// The name of an attribute that a course keeps track of.
    Tracked,
    Number,
    /// Anything that a domain declares.
    Declared,
    /// The keys that lead to a value under `data`, with points between them.
    Path,
    /// A value under `data`.
    Datum,
    /// A player, by the name under `players`.
    Player,
    /// The name of an option of a decision.
    Option,
    Objective,
    /// How an inject comes.
    Channel,
}

macro_rules! builtins {
    ($($variant:ident $name:literal [$($column:ident)*])*) => {
        /// A built-in relation. In a domain's program these are the first relations, in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
        pub enum Builtin {
            $($variant),*
        }

        /// Each built-in relation with its name and its columns, in the order of [`Builtin`].
        pub const BUILTINS: &[(Builtin, &str, &[Column])] =
            &[$((Builtin::$variant, $name, &[$(Column::$column),*])),*];
    };
}

builtins! {
    Object "object" [Kind]
    Type "type" [Kind]
    Is "is" [Kind Kind]
    ServiceIs "service_is" [Condition Condition]
    Offers "offers" [Kind Condition]
    Can "can" [Kind Step]
    Fit "fit" [Kind Setting Fit]
    Action "action" [Step]
    Method "method" [Step Method]
    Calls "calls" [Method Step]
    Reaches "reaches" [Step Step]
    Needs "needs" [Needer Condition]
    Sets "sets" [Step Condition]
    Clears "clears" [Step Condition]
    Establishable "establishable" [Condition Setting]

    Setting "setting" [Setting]
    Service "service" [Condition]
    State "state" [Condition]
    Task "task" [Step]
    Template "template" [Method]
    Agent "agent" [Kind]
    AgentAction "agent_action" [Step]
    StatesExcludes "states_excludes" [Condition Condition]
    Forbids "forbids" [Needer Condition]
    StartsWith "starts_with" [Kind Condition]
    StatesIs "states_is" [Kind Kind]
    StatesFit "states_fit" [Kind Setting Fit]
    StatesCan "states_can" [Kind Step]
    DirectorCalls "director_calls" [Step]
    DirectorSets "director_sets" [Condition]
    DirectorReads "director_reads" [Condition]

    Attrs "attrs" [Kind Attribute AttributeValue]
    AttrRange "attr_range" [Kind Attribute Number Number]
    OfferAttrs "offer_attrs" [Kind Condition Attribute AttributeValue]
    Data "data" [Declared Path Datum]
    Computed "computed" [Kind Attribute]
    ComputedFrom "computed_from" [Attribute Attribute]
    Takes "takes" [Step Number]
    Changes "changes" [Step Attribute]
    ChangesBy "changes_by" [Step Attribute Number]
    ChangesTo "changes_to" [Step Attribute AttributeValue]
    Reveals "reveals" [Step Attribute]
    Finding "finding" [Kind Step]
    OfferFinding "offer_finding" [Kind Condition Step]
    Trend "trend" [Kind Condition Attribute Number]
    TriggerReads "trigger_reads" [Needer Attribute]
    TriggerDo "trigger_do" [Needer Step]
    TriggerThen "trigger_then" [Needer Step]
    Repeats "repeats" [Method Step]
    Anytime "anytime" [Method Step]
    Odds "odds" [Needer Number]
    OfferOdds "offer_odds" [Kind Condition Number]

    Cast "cast" [Method Player Number]
    JoinsAfter "joins_after" [Method Player Step]
    StepBy "step_by" [Method Step Player]
    Option "option" [Method Option Number]
    OptionBy "option_by" [Method Option Player]
    OptionCalls "option_calls" [Method Option Step]
    Injects "injects" [Method Step Number]
    InjectTo "inject_to" [Method Step Player]
    InjectChannel "inject_channel" [Method Step Channel]
    Objective "objective" [Objective]
    Assesses "assesses" [Step Objective]

    Does "does" [Node Step]
    Uses "uses" [Node Method]
    Before "before" [Node Node]
    Role "role" [Node Role Filler]
    By "by" [Node Actor]
    Critical "critical" [Node]
    Placed "placed" [Object Kind]
    Has "has" [Object Condition]
    InSetting "in_setting" [Setting]
    Attr "attr" [Object Attribute AttributeValue]
    After "after" [Node Object Tracked AttributeValue]
    Plays "plays" [Player]
    Player "player" [Node Player]
    MayDo "may_do" [Node Player]
    Chosen "chosen" [Option]
    Chooses "chooses" [Node Method Option]
    Inject "inject" [Node Number]
    Told "told" [Node Player]
    Channel "channel" [Node Channel]
    Time "time" [Node Number]
    Trains "trains" [Node Objective]
}

/// The names that rules use for each [`Fit`](super::Fit), in its order.
pub const FITS: [&str; 4] = ["expected", "neutral", "surprising", "never"];

impl Builtin {
    /// The relations that describe one drill.
    pub fn of_drill() -> impl Iterator<Item = Builtin> {
        BUILTINS.iter().map(|&(builtin, ..)| builtin).filter(|builtin| builtin.is_of_drill())
    }

    /// Whether a domain that hides this relation with one of its own gets a warning. Later versions
    /// may add relations that are not core, and a domain that already uses such a name should not
    /// be warned.
    pub fn is_core(self) -> bool {
        self <= Builtin::Establishable
    }

    /// Whether this relation shows what a domain says of attributes, data, numbers, time or teams.
    pub fn is_of_details(self) -> bool {
        Builtin::Attrs <= self && self < Builtin::Does
    }

    /// Whether it is one of those, and shows players, decisions, injects or objectives.
    pub fn is_of_team(self) -> bool {
        Builtin::Cast <= self && self < Builtin::Does
    }

    /// Whether this relation describes one drill. The domain alone gives it no rows.
    pub fn is_of_drill(self) -> bool {
        self >= Builtin::Does
    }
}
