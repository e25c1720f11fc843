//! The moves that a chain proposes: shifts, turns and swaps. A long shift aims at where the body belongs.

use super::constraint::ConstraintKind;
use super::cost::SKIRTING;
use super::surface::Surface;
use crate::base::geometry::{Pose, Rect, bearing, minus};
use crate::base::random::Rng;

/// Bodies with their new poses, each once.
pub type Proposal = Vec<(usize, Rect)>;

/// Draws moves from the poses that the bodies have now.
pub struct Proposer<'p> {
    pub surface: &'p Surface,
    pub placed: &'p [Rect],
}

impl Proposer<'_> {
    /// Adds a random move of `body` to an empty proposal. A swap takes its partner from `free`.
    pub fn propose(&self, body: usize, free: &[usize], rng: &mut Rng, proposal: &mut Proposal) {
        let own = &self.surface.bodies[body];
        let rect = &self.placed[body];
        match rng.below(20) {
            0..=5 => self.scatter(body, rng, proposal),
            6 | 7 => self.swap(body, *rng.pick(free), proposal),
            8 | 9 if !own.is_against => {
                let turn = if own.is_agent {
                    rng.between(-60.0, 60.0).round()
                } else {
                    *rng.pick(&[90.0, 180.0, 270.0])
                };
                self.drag(body, Pose { angle: rect.pose.angle + turn, ..rect.pose }, proposal);
            }
            _ => {
                let reach = self.surface.span * rng.pick(&[0.004, 0.02, 0.1]);
                let mut step = [(); 2].map(|()| rng.between(-reach, reach));
                // A body mostly slides along its wall. Axis 2 does not exist, and so leaves both free.
                let fixed_axis =
                    if own.is_against && rng.below(8) > 0 { 1 } else { rng.below(3) as usize };
                if let Some(part) = step.get_mut(fixed_axis) {
                    *part = 0.0;
                }
                self.drag(body, Pose { at: rect.global(step), ..rect.pose }, proposal);
            }
        }
    }

    /// Moves a body to somewhere that it might belong, and each of its followers to where that then belongs.
    pub fn scatter(&self, body: usize, rng: &mut Rng, proposal: &mut Proposal) {
        let bodies = &self.surface.bodies;
        for &body in [body].iter().chain(&bodies[body].followers) {
            let rect = |other: usize| {
                proposal
                    .iter()
                    .find(|(moved, _)| *moved == other)
                    .map_or(self.placed[other], |&(_, placed)| placed)
            };
            let ignores_leader = proposal.is_empty() && rng.below(4) == 0;
            let pose = match bodies[body].leader {
                Some(leader) if !ignores_leader => {
                    let kind = self.surface.constraints[leader.constraint].kind;
                    self.pose_by_leader(body, kind, &rect(leader.body), rng)
                }
                _ if bodies[body].is_against => self.pose_at_wall(body, rng),
                _ => self.pose_anywhere(body, rng),
            };
            proposal.push((body, bodies[body].at(pose.rounded())));
        }
    }

    fn pose_by_leader(
        &self,
        body: usize,
        kind: ConstraintKind,
        leader: &Rect,
        rng: &mut Rng,
    ) -> Pose {
        let own = &self.surface.bodies[body];
        let [least, most] = self.gap_to_leader(body).unwrap_or([0.3, 2.0]);
        let side = match kind {
            ConstraintKind::Berth(berth) => return leader.place(berth),
            ConstraintKind::Facing(true) => 0,
            _ => rng.below(4) as usize,
        };
        let along = if matches!(kind, ConstraintKind::Facing(_)) {
            0.0
        } else {
            rng.between(-1.0, 1.0) * (leader.half[side % 2] + own.size[0] / 2.0)
        };
        let out = leader.half[1 - side % 2] + rng.between(least, most) + own.size[1] / 2.0;
        let (at, angle) = [
            ([along, out], 180.0),
            ([out, along], 90.0),
            ([along, -out], 0.0),
            ([-out, along], 270.0),
        ][side];
        leader.place(Pose { at, angle })
    }

    fn gap_to_leader(&self, body: usize) -> Option<[f64; 2]> {
        let own = &self.surface.bodies[body];
        let leader = own.leader?.body;
        for &constraint in &own.constraints {
            let constraint = &self.surface.constraints[constraint];
            if constraint.body == body
                && constraint.other == leader
                && let ConstraintKind::Distance(gap) | ConstraintKind::Firm(gap) = constraint.kind
            {
                return Some(gap);
            }
        }
        None
    }

    /// A random pose against a wall. A long wall is the likelier, and its ends are favoured.
    fn pose_at_wall(&self, body: usize, rng: &mut Rng) -> Pose {
        let walls = &self.surface.walls;
        let [width, depth] = self.surface.bodies[body].size;
        let [first, second] = [(); 2].map(|()| rng.pick(walls));
        let wall = if rng.between(0.0, first.half[0] + second.half[0]) < first.half[0] {
            first
        } else {
            second
        };
        let along = rng.between(-1.2, 1.2).clamp(-1.0, 1.0)
            * (wall.half[0] - width / 2.0 - SKIRTING).max(0.0);
        wall.place(Pose { at: [along, depth / 2.0 + SKIRTING], angle: 0.0 })
    }

    /// A random pose that is in a row with a thing of its kind, turned to the focal point, or square to a
    /// wall.
    fn pose_anywhere(&self, body: usize, rng: &mut Rng) -> Pose {
        let surface = self.surface;
        let own = &self.surface.bodies[body];
        let [low, high] = surface.outline.bounds();
        let at = [0, 1].map(|axis| rng.between(low[axis], high[axis]));
        let constraint = own
            .constraints
            .get(rng.below(own.constraints.len() as u64 + 1) as usize)
            .map(|&constraint| &surface.constraints[constraint]);
        let partner = constraint.map(|constraint| {
            let other = if constraint.body == body { constraint.other } else { constraint.body };
            (constraint.kind, &self.placed[other])
        });
        match partner {
            Some((ConstraintKind::Row, twin)) => {
                let mut local = twin.local(at);
                local[rng.below(2) as usize] = 0.0;
                twin.place(Pose { at: local, angle: 0.0 })
            }
            Some((ConstraintKind::Focus, focus)) if own.is_agent => {
                Pose { at, angle: bearing(minus(focus.pose.at, at)).round() - 90.0 }
            }
            _ if surface.is_floor => Pose {
                at,
                angle: surface.outline.nearest_wall(at).pose.angle + 90.0 * rng.below(4) as f64,
            },
            _ => {
                // On a top there may be little play, so it is kept within.
                let is_turned = rng.below(3) == 0;
                let top = [0, 1].map(|side| surface.outline.walls()[side].half[0]);
                let play = [0, 1].map(|axis| {
                    (top[axis] - own.size[axis ^ usize::from(is_turned)] / 2.0).max(0.0)
                });
                surface.frame.place(Pose {
                    at: play.map(|play| rng.between(-play, play)),
                    angle: if is_turned { 90.0 } else { 0.0 },
                })
            }
        }
    }

    /// Moves a body with its followers, as one.
    fn drag(&self, body: usize, pose: Pose, proposal: &mut Proposal) {
        let bodies = &self.surface.bodies;
        let before = &self.placed[body];
        let placed = bodies[body].at(pose.rounded());
        for &follower in &bodies[body].followers {
            let relative = before.relative(self.placed[follower].pose);
            let pose = placed.place(relative).rounded();
            proposal.push((follower, bodies[follower].at(pose)));
        }
        proposal.push((body, placed));
    }

    /// Swaps the places of two bodies. If both stand against walls, they keep their backs to them.
    fn swap(&self, first: usize, second: usize, proposal: &mut Proposal) {
        let a = &self.surface.bodies[first];
        let b = &self.surface.bodies[second];
        if first == second || a.followers.contains(&second) || b.followers.contains(&first) {
            return self.drag(first, self.placed[first].pose, proposal);
        }
        for (body, other) in [(first, second), (second, first)] {
            let depth = self.surface.bodies[body].size[1];
            let other = &self.placed[other];
            let ahead =
                if a.is_against && b.is_against { depth / 2.0 - other.half[1] } else { 0.0 };
            let angle = if a.is_agent == b.is_agent {
                other.pose.angle
            } else {
                self.placed[body].pose.angle
            };
            self.drag(body, Pose { at: other.global([0.0, ahead]), angle }, proposal);
        }
    }
}
