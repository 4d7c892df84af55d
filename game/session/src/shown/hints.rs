//! Teaches the game one idea at a time, each when the battle first calls for it.

use crate::{
    manual::Topic,
    selection::{flankers, has_turn_left, is_fighting, is_in_contact, sentries, watch_orders},
};
use bocage_rules::{ActionInfo, Effect, Message, Role, Unit, View};

/// The tag of a status whose rounds left are shown as a number.
pub const COUNTDOWN: &str = "countdown";
/// The last is kept for something that the player needs at once.
const MOST_A_TURN: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub message: Message,
    /// Where the field manual says more.
    pub topic: Topic,
}

#[derive(Default)]
pub struct Hints {
    given: Vec<Hint>,
    shown: Option<Hint>,
    /// The round of the last hint, and how many it has had.
    count: (u32, u32),
}

impl Hints {
    pub fn shown(&self) -> Option<&Hint> {
        self.shown.as_ref()
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    /// Shows the most pressing hint that has not been given, unless one is up or the turn has had its share.
    pub fn consider(&mut self, view: &View) {
        let so_far = if self.count.0 == view.round() { self.count.1 } else { 0 };
        if self.shown.is_some() || so_far >= MOST_A_TURN || !view.field().layout().mission.teaches {
            return;
        }
        let is_new = |hint: &Hint| !self.given.contains(hint);
        let at_leisure =
            || (so_far == 0).then(|| at_leisure(view).find(is_new).or_else(|| specialities(view).find(is_new)));
        self.shown = pressing(view).find(is_new).or_else(|| at_leisure().flatten());
        self.given.extend(self.shown.clone());
        self.count = (view.round(), so_far + u32::from(self.shown.is_some()));
    }
}

fn due<const N: usize>(hints: [(bool, &str, Topic); N]) -> impl Iterator<Item = Hint> {
    hints.into_iter().filter(|(is_due, ..)| *is_due).map(|(_, id, topic)| Hint { message: Message::new(id), topic })
}

fn can(view: &View, role: Role) -> bool {
    let can = |unit: &Unit| view.action_for(unit, role).is_some_and(|action| !view.targets(unit, action).is_empty());
    view.standing(view.side()).any(can)
}

/// What the player cannot play this turn well without.
fn pressing(view: &View) -> impl Iterator<Item = Hint> {
    let squad = || view.standing(view.side());
    let hints = [
        (view.round() == 1 && view.actors().is_empty(), "hint-move", Topic::Guide("moving")),
        (sentries(view).next().is_some() && !is_fighting(view), "hint-ambush", Topic::Guide("ambush")),
        (can(view, Role::Attack), "hint-attack", Topic::Guide("shooting")),
        (is_in_contact(view) && squad().any(|unit| unit.ap() > 0), "hint-cover", Topic::Guide("cover")),
        (squad().all(|unit| unit.ap() == 0) && view.round() == 1, "hint-end-turn", Topic::Guide("turns")),
        (squad().any(|it| it.ap() > 0 && flankers(view, it).next().is_some()), "hint-flanked", Topic::Mark("flanked")),
    ];
    conditions(view, true).chain(due(hints))
}

fn at_leisure(view: &View) -> impl Iterator<Item = Hint> {
    let (enemies, able) = (|| view.standing(view.side().opponent()), view.standing(view.side()).filter(has_turn_left));
    let is_searching = !is_in_contact(view) && able.count() > 1;
    let hints = [
        (enemies().any(|enemy| view.field().best_cover(enemy.at()).is_some()), "hint-flank", Topic::Guide("cover")),
        (is_searching, "hint-together", Topic::Guide("orders")),
        (
            is_fighting(view) && !can(view, Role::Attack) && !watch_orders(view).is_empty(),
            "hint-watch",
            Topic::Guide("orders"),
        ),
    ];
    let later = [
        (is_fighting(view), "hint-danger", Topic::Mark("danger")),
        (is_searching, "hint-camera", Topic::Guide("camera")),
        (true, "hint-manual", Topic::Guide("turns")),
    ];
    due(hints).chain(conditions(view, false)).chain(due(later))
}

/// A hint for each countdown on a friend or else, in the words of its plugin, for each meter that has dropped
/// and each harmful status that is seen.
fn conditions(view: &View, countdowns: bool) -> impl Iterator<Item = Hint> {
    let borne = view.units().filter(|unit| !unit.is_out());
    let borne = borne.flat_map(|unit| view.conditions_on(unit).map(move |held| (unit, held)));
    let borne = borne.filter(move |(_, held)| !held.is_helper() && held.has_tag(COUNTDOWN) == countdowns);
    borne.filter_map(move |(unit, held)| {
        let id = match held {
            _ if countdowns => (unit.side() == view.side()).then_some("hint-countdown"),
            _ if held.is_meter() => (unit.count(held.id()) < view.stat(unit, held.id())).then_some("hint-meter"),
            _ => (held.worth() < 0.0).then_some("hint-condition"),
        };
        let message = Message::new(id?).message("what", held.label()).message("help", held.help());
        Some(Hint { message, topic: held.into() })
    })
}

/// A hint for each action that would now be of use, in the words of its plugin.
fn specialities(view: &View) -> impl Iterator<Item = Hint> {
    let offers = view.standing(view.side()).flat_map(|unit| view.actions(unit).map(move |action| (unit, action)));
    offers.filter(|(unit, action)| action.role().is_none() && is_of_use(view, unit, action)).map(|(_, action)| {
        let message = Message::new("hint-action").message("action", action.label()).message("help", action.help());
        Hint { message, topic: action.into() }
    })
}

/// Whether it could hurt an enemy or mend a friend.
fn is_of_use(view: &View, unit: &Unit, action: &ActionInfo) -> bool {
    let plans = view.plans(unit, action);
    plans.iter().flat_map(|(_, plan)| plan.effects()).any(|(_, effect)| match effect {
        Effect::Damage { who, .. } => view.touched_by(*who).any(|other| other.side() != unit.side()),
        _ => matches!(effect, Effect::Heal { .. } | Effect::Revive { .. }),
    })
}
