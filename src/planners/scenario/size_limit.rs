//! How large a scenario may be for each use. The limits are far above any drill that someone could carry
//! out. `docs/packs.md` states them.

use super::Record;
use crate::base::source::{Code, Error};

/// The most nodes, objects and links that one use of a scenario takes.
pub struct SizeLimit {
    nodes: usize,
    objects: usize,
    links: usize,
    /// What a refusal says before the limit.
    refusal: &'static str,
}

impl SizeLimit {
    /// Formats for people compare steps in pairs, to say which may come in any order and what else would do.
    pub const PRINTED: SizeLimit =
        SizeLimit { nodes: 2000, objects: 200, links: 20_000, refusal: "only json and yaml take" };
    /// The search for a way on keeps a copy of the plan for each step.
    pub const PLAYED: SizeLimit =
        SizeLimit { nodes: 2000, objects: 2000, links: 20_000, refusal: "none is played that has" };
    /// The verifier keeps the order of every pair of nodes.
    pub const VERIFIED: SizeLimit = SizeLimit {
        nodes: 20_000,
        objects: 2000,
        links: 200_000,
        refusal: "none is verified or staged that has",
    };

    /// Fails if a scenario is over one of the limits.
    pub fn admit(&self, record: &Record) -> Result<(), Error> {
        let in_branches: usize = record.branch_sizes().into_iter().flatten().sum();
        let nodes = record.steps.len() + record.tasks.len() + record.offers.len() + in_branches;
        let links_in_branches: usize =
            record.branches.iter().map(|branch| branch.links.len()).sum();
        self.check(nodes, self.nodes, "steps, tasks and offers")?;
        let moments = record.course.as_ref().map(|it| it.expected.len() + it.neglected.len());
        self.check(moments.unwrap_or(0), self.links, "moments in its course")?;
        self.check(record.objects.len() + record.colleagues.len(), self.objects, "objects")?;
        self.check(
            record.links.len() + links_in_branches + record.goals.len(),
            self.links,
            "links and goals",
        )
    }

    fn check(&self, count: usize, limit: usize, what: &str) -> Result<(), Error> {
        if count <= limit {
            return Ok(());
        }
        let refusal = self.refusal;
        let message = format!("this scenario has {count} {what}, and {refusal} more than {limit}");
        Err(Error::new(Code::LIMIT, None, message))
    }
}
