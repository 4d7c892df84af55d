//! Teaches the game a step at a time, each when the battle first calls for it.

use crate::selection::flankers;
use bocage_rules::{ActionInfo, Effect, Message, Role, Unit, View};
use std::collections::BTreeSet;

/// The tag of a status whose rounds left are shown as a number.
pub const COUNTDOWN: &str = "countdown";

#[derive(Default)]
pub struct Hints {
    given: BTreeSet<String>,
    shown: Option<Message>,
}

impl Hints {
    pub fn shown(&self) -> Option<&Message> {
        self.shown.as_ref()
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    /// Shows the most pressing hint that has not been given, unless one is up already.
    pub fn consider(&mut self, view: &View) {
        if self.shown.is_none() && view.field().layout().mission.teaches {
            let basics = basics(view).into_iter().map(|id| (id.to_owned(), Message::new(id)));
            let mut due = conditions(view).chain(basics).filter(|(key, _)| !self.given.contains(key));
            let hint = due.next().or_else(|| specialities(view, &self.given).next());
            self.given.extend(hint.iter().map(|(key, _)| key.clone()));
            self.shown = hint.map(|(_, message)| message);
        }
    }
}

fn basics(view: &View) -> Vec<&'static str> {
    let (field, side) = (view.field(), view.side());
    let (squad, enemies) = (|| view.standing(side), || view.standing(side.opponent()));
    let can = |role| {
        squad().any(|unit| view.action_for(unit, role).is_some_and(|action| !view.plans(unit, action).is_empty()))
    };
    let opening = view.round() == 1;
    let needs = [
        (opening && view.actors().is_empty(), "hint-move"),
        (opening && !view.actors().is_empty(), "hint-cover"),
        (opening && view.actors().len() > 1, "hint-camera"),
        (squad().all(|unit| unit.ap() == 0), "hint-end-turn"),
        (enemies().any(Unit::is_calm), "hint-calm"),
        (can(Role::Attack), "hint-attack"),
        (enemies().any(|enemy| field.best_cover(enemy.at()).is_some()), "hint-flank"),
        (squad().any(|unit| flankers(view, unit.at()).next().is_some()), "hint-flanked"),
        (can(Role::Use), "hint-use"),
    ];
    needs.into_iter().filter(|(due, _)| *due).map(|(_, id)| id).collect()
}

/// A hint for each meter that has dropped, and each harmful status that is seen, in the words of its plugin.
fn conditions(view: &View) -> impl Iterator<Item = (String, Message)> {
    let borne = view.units().filter(|unit| !unit.is_out());
    let borne = borne.flat_map(|unit| view.conditions_on(unit).map(move |held| (unit, held)));
    borne.filter(|(_, held)| !held.is_helper()).filter_map(|(unit, held)| {
        let id = match held {
            _ if held.is_meter() => (unit.count(held.id()) < view.stat(unit, held.id())).then_some("hint-meter"),
            _ if held.has_tag(COUNTDOWN) => Some("hint-countdown"),
            _ => (held.worth() < 0.0).then_some("hint-condition"),
        };
        let hint = Message::new(id?).message("what", held.label()).message("help", held.help());
        Some((format!("{}-{}", held.kind(), held.id()), hint))
    })
}

/// A hint for each action that would now be of use, in the words of its plugin.
fn specialities<'a>(view: &'a View, given: &'a BTreeSet<String>) -> impl Iterator<Item = (String, Message)> {
    let offers = view.standing(view.side()).flat_map(|unit| view.actions(unit).map(move |action| (unit, action)));
    let offers = offers.filter(|(_, action)| !given.contains(action.id()));
    let useful = offers.filter(|(unit, action)| action.role().is_none() && is_of_use(view, unit, action));
    useful.map(|(unit, action)| {
        let hint = Message::new("hint-action").message("class", Message::new(&format!("class-{}", unit.class())));
        (action.id().to_owned(), hint.message("action", action.label()).message("help", action.help()))
    })
}

/// Whether it could hurt an enemy or mend a friend, or else whether there is a fight to use it in.
fn is_of_use(view: &View, unit: &Unit, action: &ActionInfo) -> bool {
    let in_a_fight = view.standing(unit.side().opponent()).any(|enemy| !enemy.is_calm());
    let plans = view.plans(unit, action);
    let effects = || plans.iter().flat_map(|(_, plan)| plan.effects()).map(|(_, effect)| effect);
    if effects().any(|effect| matches!(effect, Effect::Damage { .. })) {
        let mut touched = effects().filter_map(Effect::who).flat_map(|who| view.touched_by(who));
        return touched.any(|other| other.side() != unit.side());
    }
    effects().any(|effect| in_a_fight || matches!(effect, Effect::Heal { .. } | Effect::Revive { .. }))
}
