//! The room that a person takes in each pose. One who lies has their head at the back and their feet at
//! the front, so that sitting up turns them to the front.

use super::{Item, Posture};
use crate::base::geometry::to_millimetres;

/// Shares of a person's standing height.
const LEGS: f64 = 0.55;
const TRUNK: f64 = 0.52;
const KNEELING: f64 = 0.75;
const SHINS: f64 = 0.35;
const CURLED_LENGTH: f64 = 0.88;
const CURLED_WIDTH: f64 = 0.4;
const SEATED: f64 = 0.76;

/// What bears a person.
#[derive(Clone, Copy)]
pub enum Bearer {
    /// The floor or a top.
    Surface,
    Seat,
    /// Someone's arms.
    Arms,
}

impl Item {
    /// The same person, of whom this item has the standing size, with the size that their pose gives them.
    pub(super) fn posed(&self, bearer: Bearer) -> Item {
        let Item { width, depth, height, .. } = *self;
        let size = match (bearer, self.pose) {
            _ if !self.agent => return self.clone(),
            (Bearer::Arms, _) => [width, depth, TRUNK * height],
            (Bearer::Seat, _) => [width, depth, SEATED * height],
            (_, None | Some(Posture::Standing)) => return self.clone(),
            (_, Some(Posture::Sitting)) => [width, depth.max(LEGS * height), TRUNK * height],
            (_, Some(Posture::Kneeling)) => [width, depth.max(SHINS * height), KNEELING * height],
            (_, Some(Posture::OnBack | Posture::OnFront)) => [width, height, depth],
            (_, Some(Posture::OnSide)) => {
                [depth.max(CURLED_WIDTH * height), CURLED_LENGTH * height, width]
            }
        };
        let [width, depth, height] = size.map(|metres| to_millimetres(metres).max(0.001));
        Item { width, depth, height, ..self.clone() }
    }

    #[cfg(feature = "layout")]
    pub(super) fn is_lying(&self) -> bool {
        matches!(self.pose, Some(Posture::OnBack | Posture::OnSide | Posture::OnFront))
    }

    /// Whether it is drawn. Of what takes no room, only someone on a seat or in another's arms is.
    pub(crate) fn is_visible(&self) -> bool {
        !self.inside || self.pose.is_some()
    }
}
