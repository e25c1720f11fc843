//! Divides a ground plan into the parts that its fingerprint is made of.

use smallvec::SmallVec;

use super::GroundPlan;
use crate::model::domain::Owner;
use crate::planners::scenario::fingerprint::{Part, of_parts};
use crate::planners::scenario::ground::Arg;

impl GroundPlan {
    /// The same as that of its record. It is made from first names.
    pub fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| {
            let mut parts = Vec::with_capacity(self.root + 4);
            for (node, caller) in self.resolved.callers.iter().enumerate() {
                if caller.is_none() {
                    parts.push(self.part(node));
                }
            }
            let model = self.model();
            let kinds = self.resolved.kinds.iter();
            let names = kinds.map(|&kind| model.kinds[kind].name.first());
            let setting = self.resolved.setting.map(|setting| model.settings[setting].name.first());
            of_parts(setting, names, &parts)
        })
    }

    /// A node that nothing calls, with all below it.
    fn part(&self, top: usize) -> Part {
        let mut part = match self.resolved.nodes[top].owner {
            Owner::Method(_) => Part::tree(),
            Owner::Offer(_) => Part::offer(),
            Owner::Action(_) => Part::added_step(),
        };
        let mut open = SmallVec::<[usize; 16]>::new();
        open.push(top);
        while let Some(node) = open.pop() {
            self.add_to(&mut part, node);
            for &child in self.children(node).iter().rev() {
                open.push(child);
            }
        }
        part
    }

    fn add_to(&self, part: &mut Part, node: usize) {
        let model = self.model();
        let node = &self.resolved.nodes[node];
        let add_filler = |part: &mut Part, filler| match filler {
            Arg::Object(object) => part.object(object),
            Arg::Named(value) => part.name(model.kinds[value].name.first()),
            Arg::Any => part.name("_"),
        };
        let mut first_role = 0;
        match node.owner {
            Owner::Action(action) => part.name(model.actions[action].name.first()),
            Owner::Method(method) => {
                let method = &model.methods[method];
                part.name(method.task.map_or("", |task| model.tasks[task].name.first()));
                part.name(method.name.first());
            }
            Owner::Offer(offer) => {
                part.name(model.conditions[model.offers[offer].service].name.first());
                add_filler(part, node.roles[0]);
                first_role = 1;
            }
        }
        let mut roles = SmallVec::<[(&str, Arg); 8]>::new();
        for (name, &filler) in model.body(node.owner).roles.iter().zip(&node.roles).skip(first_role)
        {
            if let Some(name) = name {
                roles.push((name, filler));
            }
        }
        roles.sort_unstable_by_key(|&(name, _)| name);
        for &(name, filler) in &roles {
            part.name(name);
            add_filler(part, filler);
        }
    }
}
