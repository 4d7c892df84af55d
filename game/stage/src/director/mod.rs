//! Shows a session in the scene, at a pace that the eye can follow.

mod animator;
mod captions;

pub use captions::fate;

use crate::{
    scene::{Battlefield, Gaze, Pose},
    space,
};
use animator::{Animation, Animator};
use bocage_rules::Unit;
use bocage_session::{Mode, Preview, Session};
use captions::{Caption, Captions};
use fyrox::scene::SceneContainer;

/// The pace of idling and of effects when events are shown instantly.
const BRISK: f32 = 3.0;

#[derive(Default)]
pub struct Director {
    animation: Animation,
    captions: Captions,
}

impl Director {
    /// For a session that has just begun, or gone back.
    pub fn new(session: &Session, battlefield: &mut Battlefield) -> Self {
        battlefield.recall(session.past_events());
        Self::default()
    }

    pub fn captions(&self) -> &[Caption] {
        self.captions.all()
    }

    /// Moves on by some of the player's seconds, in each of which `pace` of the battle's pass.
    pub fn update(
        &mut self,
        session: &mut Session,
        battlefield: &mut Battlefield,
        scenes: &mut SceneContainer,
        seconds: f32,
        pace: f32,
    ) {
        let pace = if session.mode() == Mode::Replay { pace.min(BRISK) * session.playback().speed() } else { pace };
        let Self { animation, captions } = self;
        let seconds_left = if pace.is_finite() { seconds * pace } else { pace };
        let mut animator = Animator { animation, captions, battlefield, scenes, seconds_left, showed: false };
        let comes_round = session.advance(&mut animator);
        if animator.showed {
            battlefield.light(Some(session.view()));
        }
        if let Some(soldier) = session.soldier().filter(|_| comes_round) {
            battlefield.camera.keep_in_view(space::centre(soldier.at()));
        }
        self.captions.age(seconds);
        battlefield.live(scenes, session.view(), seconds);
        battlefield.gaze = self.gaze(session);
        self.pose(session, battlefield, scenes, seconds * if pace.is_finite() { pace } else { BRISK });
    }

    /// Makes the scene agree with what has been shown, moving it on by some seconds of the battle.
    pub fn pose(&self, session: &Session, battlefield: &mut Battlefield, scenes: &mut SceneContainer, seconds: f32) {
        battlefield.act(scenes, session.view(), self.animation.pose().or(aiming(session)), seconds);
    }

    fn gaze(&self, session: &Session) -> Gaze {
        let selection = session.selection();
        let selected = selection.selected(session.view()).map(Unit::at);
        match self.animation.actor_at.filter(|_| !session.awaits_orders()) {
            Some(tile) => {
                let tiles = [tile].into_iter().chain(self.animation.aimed_at).chain(selected).collect();
                Gaze { tiles, floor: tile.floor() }
            }
            None => {
                // Pointing at someone upstairs, or at the head of the stairs, gives a look at that floor.
                let (cursor, floor) = (selection.cursor(), selection.floor());
                let floor = cursor.map_or(floor, |tile| tile.floor().max(floor));
                Gaze { tiles: selected.into_iter().chain(cursor).collect(), floor }
            }
        }
    }
}

fn aiming(session: &Session) -> Option<Pose> {
    let preview = session.selection().preview()?.as_ref().ok();
    let soldier = session.soldier()?;
    let aims = |it: &&Preview| it.plans().any(|plan| plan.chance().is_some()) || soldier.is_vehicle() && !it.is_move();
    let shot = preview.filter(aims)?;
    Some(Pose::Aiming(soldier.id(), space::centre(shot.tile)))
}
