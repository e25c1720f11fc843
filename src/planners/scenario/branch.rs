//! Branches: the parts of a scenario that are planned in its scene, but happen only if something else does.
//!
//! They are saved apart from the drill, so a program that reads `steps` gets the drill alone. The *whole*
//! of a scenario is one plan that has the nodes of its branches too, listed after the drill's own.

use serde::{Deserialize, Serialize};

use super::{Link, Record, Step, Task, Text};

/// Another option of a decision, or what is to be done if a trigger fires or a step is missed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Branch {
    /// When it is taken, in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub when: Option<String>,
    /// Its decomposition. The first is its root, which is named after the decision, the trigger or the step.
    pub tasks: Vec<Task>,
    /// Its actions, in a valid sequence.
    pub steps: Vec<Step>,
    /// The pairs of ids of which one is in this branch, and neither in a later one.
    #[cfg_attr(test, schemars(with = "Vec<[String; 2]>"))]
    pub order: Vec<(Text, Text)>,
    /// The links that hold only if this branch is taken.
    pub links: Vec<Link>,
}

impl Branch {
    /// Whether it is an option of a decision.
    pub fn is_option(&self) -> bool {
        self.tasks.first().is_some_and(|root| root.instead_of.is_some())
    }

    fn has(&self, id: &str) -> bool {
        self.tasks.iter().any(|task| task.id == id) || self.steps.iter().any(|step| step.id == id)
    }
}

impl Record {
    /// The scenario as one plan, with no branches.
    pub fn whole(&self) -> Record {
        let mut whole = self.clone();
        for branch in std::mem::take(&mut whole.branches) {
            whole.tasks.extend(branch.tasks);
            whole.steps.extend(branch.steps);
            whole.order.extend(branch.order);
            whole.links.extend(branch.links);
        }
        whole
    }

    /// Changes it as a whole. That must leave its nodes as they are listed, and drops each branch's `when`.
    pub fn edit_whole(&mut self, edit: impl FnOnce(&mut Record)) {
        let sizes = self.branch_sizes();
        if !sizes.is_empty() {
            *self = self.whole();
        }
        edit(self);
        self.split_off_branches(&sizes);
    }

    /// How many tasks and steps each branch has.
    pub fn branch_sizes(&self) -> Vec<[usize; 2]> {
        self.branches.iter().map(|branch| [branch.tasks.len(), branch.steps.len()]).collect()
    }

    /// Takes the last tasks and steps of a whole out into branches of these sizes.
    pub fn split_off_branches(&mut self, sizes: &[[usize; 2]]) {
        for &[tasks, steps] in sizes.iter().rev() {
            let mut branch = Branch {
                tasks: self.tasks.split_off(self.tasks.len() - tasks),
                steps: self.steps.split_off(self.steps.len() - steps),
                ..Branch::default()
            };
            let order = self
                .order
                .extract_if(.., |(first, second)| branch.has(first) || branch.has(second))
                .collect();
            let links = self
                .links
                .extract_if(.., |link| {
                    [&link.from, &link.to].into_iter().chain(&link.only_in).any(|id| branch.has(id))
                })
                .collect();
            branch.order = order;
            branch.links = links;
            self.branches.insert(0, branch);
        }
    }

    /// For each node of its whole, the position of its branch if it is in one.
    pub fn branch_of_each_node(&self) -> Vec<Option<usize>> {
        let sizes = self.branch_sizes();
        let mut branches = vec![None; self.offers.len() + self.tasks.len()];
        for (branch, [tasks, _]) in sizes.iter().enumerate() {
            branches.extend(std::iter::repeat_n(Some(branch), *tasks));
        }
        branches.extend(std::iter::repeat_n(None, self.steps.len()));
        for (branch, [_, steps]) in sizes.iter().enumerate() {
            branches.extend(std::iter::repeat_n(Some(branch), *steps));
        }
        branches
    }
}
