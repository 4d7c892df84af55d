//! Shows a session in the scene, at a pace that the eye can follow.

mod animator;
mod captions;
mod speech;

pub use captions::{Caption, fate};

use crate::{
    scene::{Battlefield, Gaze, Pose},
    settings::{self, EnemyTurn, Settings},
    space::{self, Vec3},
};
use animator::{Animation, Animator};
use bocage_rules::{Tile, Unit};
use bocage_session::{Mode, Preview, Session};
use captions::Captions;
use fyrox::{core::color::Color, scene::SceneContainer};
use speech::{Said, Speech};

/// The pace of idling and of effects when events are shown instantly.
const BRISK: f32 = 3.0;
/// How much faster the squad moves together, and a fast enemy plays.
const HURRY: f32 = 3.0;

#[derive(Default)]
pub struct Director {
    animation: Animation,
    captions: Captions,
    speech: Speech,
    /// Whether all is shown at once, until the player's move comes round.
    is_skipping: bool,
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

    /// The rings that spread on the ground: where, in what colour, and how far along from 0 to 1.
    pub fn pulses(&self) -> impl Iterator<Item = (Tile, Color, f32)> {
        self.captions.pulses()
    }

    /// Where the action that is being shown is taken, and where it is aimed.
    pub fn action(&self) -> [Option<Tile>; 3] {
        [self.animation.actor_at, self.animation.aimed_at, None]
    }

    pub fn said(&self) -> Option<&Said> {
        self.speech.current()
    }

    pub fn skip(&mut self, session: &Session) {
        self.is_skipping = session.is_led_by_person() && !session.awaits_orders() && !session.is_over();
    }

    /// Moves on by some of the player's seconds.
    pub fn update(
        &mut self,
        session: &mut Session,
        battlefield: &mut Battlefield,
        scenes: &mut SceneContainer,
        seconds: f32,
        settings: &Settings,
    ) {
        let (pace, is_hurried) = (self.pace(session, settings), session.is_hurried());
        let Self { animation, captions, speech, .. } = self;
        let seconds_left = if pace.is_finite() { seconds * pace } else { pace };
        let mut animator =
            Animator { animation, captions, speech, is_hurried, battlefield, scenes, seconds_left, showed: false };
        let comes_round = session.advance(&mut animator);
        if animator.showed {
            battlefield.show_sight(Some(session.view()));
        }
        if let Some(soldier) = session.soldier().filter(|_| comes_round) {
            self.is_skipping = false;
            battlefield.camera.follow(&with_enemies(session, soldier.at()));
        }
        self.speak(session, battlefield, scenes, settings);
        self.speech.age(seconds);
        self.captions.age(seconds);
        battlefield.live(scenes, session.view(), seconds);
        battlefield.gaze = self.gaze(session);
        self.pose(session, battlefield, scenes, seconds * if pace.is_finite() { pace } else { BRISK });
    }

    /// Makes the scene agree with what has been shown, moving it on by some seconds of the battle.
    pub fn pose(&self, session: &Session, battlefield: &mut Battlefield, scenes: &mut SceneContainer, seconds: f32) {
        battlefield.act(scenes, session.view(), self.animation.pose().or(aiming(session)), seconds);
    }

    /// How many of the battle's seconds pass in one of the player's.
    fn pace(&self, session: &Session, settings: &Settings) -> f32 {
        let is_enemys = session.is_led_by_person() && session.view().turn() != session.view().side();
        match settings.enemy_turn {
            _ if session.mode() == Mode::Replay => settings.pace().min(BRISK) * session.playback().speed(),
            _ if self.is_skipping => f32::INFINITY,
            EnemyTurn::Skipped if is_enemys => f32::INFINITY,
            EnemyTurn::Fast if is_enemys => settings.pace() * HURRY,
            _ if session.is_hurried() => settings.pace() * HURRY,
            _ => settings.pace(),
        }
    }

    fn speak(
        &mut self,
        session: &Session,
        battlefield: &mut Battlefield,
        scenes: &mut SceneContainer,
        settings: &Settings,
    ) {
        let said = self.speech.take_unheard().filter(|_| settings.speech == settings::Speech::Heard);
        if let Some((said, side)) = said.and_then(|said| Some((said, session.view().unit(said.speaker)?.side()))) {
            // Enemies come and go from the view, and a man must keep his voice.
            let number = session.game().battle().units().position(|unit| unit.id() == said.speaker);
            battlefield.speak(scenes, &format!("{side}-{}", said.id), number.unwrap_or(0));
        }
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

/// What is worth framing with a tile: the selected soldier, where he would move to, and the nearest enemies in sight.
pub fn with_enemies(session: &Session, tile: Tile) -> Vec<Vec3> {
    const MOST_ENEMIES: usize = 4;
    let view = session.view();
    let mut enemies: Vec<_> = view.standing(view.side().opponent()).map(Unit::at).collect();
    enemies.sort_by_key(|enemy| enemy.distance(tile));
    enemies.retain(|enemy| enemy.distance(tile) <= view.rules().sight_range());
    enemies.truncate(MOST_ENEMIES);
    let preview = session.selection().preview().and_then(|preview| preview.as_ref().ok());
    let stop = preview.and_then(|preview| preview.approach.as_ref()).map(|walk| walk.tile);
    [tile].into_iter().chain(session.soldier().map(Unit::at)).chain(stop).chain(enemies).map(space::centre).collect()
}

fn aiming(session: &Session) -> Option<Pose> {
    let preview = session.selection().preview()?.as_ref().ok();
    let soldier = session.soldier()?;
    let aims = |it: &&Preview| it.plans().any(|plan| plan.chance().is_some()) || soldier.is_vehicle() && !it.is_move();
    let shot = preview.filter(aims).filter(|shot| shot.approach.is_none())?;
    Some(Pose::Aiming(soldier.id(), space::centre(shot.tile)))
}
