//! The sorts of page in an instructor's pack.

/// A sort of page in an instructor's pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PackPage {
    /// A booklet's table of its drills.
    Contents,
    /// What the trainee is told.
    Brief,
    /// The instructor's sheet.
    Sheet,
    /// The states through which the numbers go, and plots of them.
    Course,
    /// What examinations show, and doses worked out.
    Results,
    /// A card for each actor.
    Cards,
    /// What to bring.
    Props,
    /// The floor plan.
    Floor,
    /// The steps to tick off.
    Checklist,
    /// The steps that become due if a trigger fires, or a step is missed.
    Branches,
    /// The questions and sources.
    Debrief,
}

impl PackPage {
    /// Those of a whole pack.
    pub const ALL: &[PackPage] = {
        use PackPage::*;
        &[
            Contents, Brief, Sheet, Course, Results, Cards, Props, Floor, Checklist, Branches,
            Debrief,
        ]
    };

    /// Its name for `--pages`, which is also its class in HTML.
    pub fn name(self) -> &'static str {
        match self {
            PackPage::Contents => "contents",
            PackPage::Brief => "brief",
            PackPage::Sheet => "sheet",
            PackPage::Course => "course",
            PackPage::Results => "results",
            PackPage::Cards => "cards",
            PackPage::Props => "props",
            PackPage::Floor => "floor",
            PackPage::Checklist => "checklist",
            PackPage::Branches => "branches",
            PackPage::Debrief => "debrief",
        }
    }
}
