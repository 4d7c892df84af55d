//! The words that an event puts over the field.

use crate::{ui::theme, words::signed};
use bocage_rules::{Event, Message, Objective, Role, Tile, Unit, UnitState};
use bocage_session::{ShownEvent, middle_of};
use fyrox::core::color::Color;

const SECONDS: f32 = 2.2;
/// The share of a caption's time that its ring takes.
const PULSE: f32 = 0.35;

/// Words that rise from a place, or with no place, cross the screen as a banner.
pub struct Caption {
    pub message: Message,
    /// The objective that it tells of, whose text is the message's `$goal`.
    pub objective: Option<Objective>,
    pub colour: Color,
    pub at: Option<Tile>,
    /// Whether it is the news itself, such as a hit or a fall, and not a detail of it.
    pub is_loud: bool,
    /// From 0 to 1.
    pub age: f32,
}

#[derive(Default)]
pub struct Captions(Vec<Caption>);

impl Captions {
    pub fn all(&self) -> &[Caption] {
        &self.0
    }

    pub fn age(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|caption| caption.age += seconds / SECONDS);
        self.0.retain(|caption| caption.age < 1.0);
    }

    /// A ring spreads on the ground from each loud caption, in its colour.
    pub fn pulses(&self) -> impl Iterator<Item = (Tile, Color, f32)> {
        let loud = self.0.iter().filter(|caption| caption.is_loud && caption.age < PULSE);
        loud.filter_map(|caption| Some((caption.at?, caption.colour, caption.age / PULSE)))
    }

    pub fn add(&mut self, shown: &ShownEvent) {
        let subject = if let Event::Shot { target, .. } = shown.event { Some(*target) } else { shown.event.unit() };
        let unit = subject.and_then(|unit| shown.view.unit(unit));
        if let Some((message, colour)) = wording(shown).filter(|_| subject.is_some() == unit.is_some()) {
            let at = match shown.event {
                Event::ZonePlaced { zone, .. } | Event::ZoneActed { zone, .. } => Some(middle_of(zone)),
                _ => unit.map(Unit::at),
            };
            let objective = shown.objective_done().or(shown.objective_failed()).or(shown.objective_revealed()).cloned();
            // One banner at a time, and the same words once in a place.
            let is_repeat = |caption: &Caption| caption.age == 0.0 && caption.message == message;
            self.0.retain(|caption| caption.at != at || at.is_some() && !(unit.is_none() && is_repeat(caption)));
            let is_loud = is_blow(shown) || matches!(shown.event, Event::Shot { .. } | Event::Healed { .. });
            self.0.push(Caption { message, objective, colour, at, is_loud, age: 0.0 });
        }
    }
}

/// Whether a unit is hit, falls, or suffers a status for the worse.
fn is_blow(shown: &ShownEvent) -> bool {
    let is_harmful = || shown.condition().is_some_and(|status| status.worth() < 0.0);
    matches!(shown.event, Event::Damaged { .. } | Event::Fell { .. })
        || matches!(shown.event, Event::StatusApplied { .. }) && is_harmful()
}

/// What a unit that is not standing is called.
pub fn fate(state: UnitState) -> &'static str {
    match state {
        UnitState::Downed => "caption-downed",
        UnitState::Captured => "caption-captured",
        UnitState::Withdrawn => "caption-withdrawn",
        _ => "caption-killed",
    }
}

fn wording(shown: &ShownEvent) -> Option<(Message, Color)> {
    let (rules, message) = (shown.view.rules(), Message::new);
    let own_turn = shown.view.turn() == shown.view.side();
    Some(match shown.event {
        _ if shown.objective_done().is_some() => (message("banner-objective-done"), theme::GOOD),
        _ if shown.objective_failed().is_some() => (message("hud-objective-failed"), theme::ENEMY),
        _ if shown.objective_revealed().is_some() => (message("banner-new-objective"), theme::BRASS),
        Event::TurnBegan { .. } if own_turn => (message("banner-your-turn"), theme::FRIEND),
        Event::TurnBegan { .. } => (message("banner-enemy-turn"), theme::ENEMY),
        Event::Acted { action, .. } if !own_turn => {
            (rules.action(action).ok().filter(|action| action.role() != Some(Role::Walk))?.label(), theme::PAPER)
        }
        Event::StatusApplied { .. } if !own_turn && shown.is_implied => return None,
        Event::StatusApplied { .. } if is_blow(shown) => (shown.condition()?.label(), theme::WARNING),
        Event::Reacted { .. } | Event::StatusApplied { .. } => (shown.condition()?.label(), theme::BRASS),
        Event::ZonePlaced { .. } if shown.condition()?.blocks_sight() => return None,
        Event::ZonePlaced { .. } | Event::ZoneActed { .. } => (shown.condition()?.label(), theme::WARNING),
        // A whole squad's meters fill by themselves each turn.
        Event::Counted { .. } if shown.actor.is_none() && shown.count_change() > 0 => return None,
        Event::Counted { .. } => {
            let (counter, change) = (shown.condition()?, signed(shown.count_change()));
            (message("caption-count").message("what", counter.label()).words("change", change), theme::of(counter))
        }
        Event::Carried { .. } if shown.before.is_some_and(Unit::is_standing) => return None,
        Event::Carried { by: Some(_), .. } => (message("caption-carried"), theme::PAPER),
        Event::NoEffect { reason, .. } => (message(reason), theme::WARNING),
        _ if shown.news().is_some() => (shown.news()?, theme::BRASS),
        Event::Shot { hit: false, .. } => (message("caption-miss"), theme::PAPER),
        Event::Damaged { amount: 0, .. } if shown.before.is_some_and(Unit::is_vehicle) => {
            (message("hud-no-harm"), theme::PAPER)
        }
        Event::Damaged { amount, .. } => (message("caption-damage").number("amount", *amount), theme::ENEMY),
        Event::Healed { amount, .. } | Event::Revived { health: amount, .. } => {
            (message("caption-healing").number("amount", *amount), theme::GOOD)
        }
        Event::ApChanged { change, .. } => (message("caption-ap").words("change", format!("{change:+}")), theme::BRASS),
        Event::Fell { state: state @ (UnitState::Captured | UnitState::Withdrawn), .. } => {
            (message(fate(*state)), theme::PAPER)
        }
        Event::Fell { .. } if shown.before.is_some_and(Unit::is_vehicle) => (message("caption-wrecked"), theme::ENEMY),
        Event::Fell { state, .. } => (message(fate(*state)), theme::ENEMY),
        Event::Alerted { .. } if shown.before.is_some_and(|unit| unit.side() != shown.view.side()) => {
            (message("caption-alerted"), theme::BRASS)
        }
        _ => return None,
    })
}
