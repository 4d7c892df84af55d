//! Properties of an action that lie in what it lets a unit do next, which another mind is asked.

use super::{Builtin, Reading};
use crate::{
    board::Board,
    play::{Mind, kit},
};
use bocage_rules::{Battle, Command, Effect, Unit};

pub const ALL: &[Builtin] =
    &[Builtin::new("ap_worth", [0.0, 400.0], ap_worth), Builtin::new("weapon_worth", [0.0, 400.0], weapon_worth)];

impl Reading<'_, '_> {
    fn best_in_place(&self, board: &Board, unit: &Unit) -> f64 {
        let mut other = Mind::new(board, self.mind.brain, unit);
        other.is_consulted = true;
        other.plays_in_place(i32::MIN).iter().map(|play| play.score).fold(0.0, f64::max)
    }
}

/// The best score that the unit could make with the action points that the action leaves. It is found
/// in a model of the battle, and only for an action taken where the unit stands.
pub fn after_deed(it: &Reading) -> f64 {
    let (view, unit) = (it.view(), it.mind.unit);
    let is_first = |actor: &Unit| actor.at() == unit.at() && !it.mind.is_consulted;
    let Some((_, deed)) = it.deed.filter(|(actor, deed)| is_first(actor) && deed.plan.ap() < actor.ap()) else {
        return 0.0;
    };
    let mut model = Battle::imagined(view, view.decision_seed());
    if model.execute(&Command::act(unit.id(), deed.action.id(), deed.target)).is_err() {
        return 0.0;
    }
    let after = model.view(view.side());
    after
        .unit(unit.id())
        .filter(|unit| unit.is_standing())
        .map_or(0.0, |unit| it.best_in_place(&Board::new(after), unit))
}

/// How much better the unit could do at once with the weapon that the action puts in its hand.
fn weapon_worth(it: &Reading) -> f64 {
    let changes = it.deed.is_some_and(|(actor, deed)| kit::changes_weapon(it.view(), &deed.plan, actor));
    let after = if changes { after_deed(it) } else { 0.0 };
    if after > 0.0 { after - it.best_in_place(it.mind.board, it.mind.unit) } else { 0.0 }
}

/// How much better the units given action points could then do from where they stand.
fn ap_worth(it: &Reading) -> f64 {
    let mind = it.mind;
    let best = |unit: &Unit, ap| it.best_in_place(mind.board, &unit.supposing(unit.at(), ap));
    let paid = it.deed.map_or(0, |(_, deed)| deed.plan.ap());
    it.over_effects(|effect| match effect {
        Effect::GiveAp { who, amount, .. } if !mind.is_consulted => it.over_touched(*who, |unit| {
            let ap = unit.ap().saturating_sub(if unit.id() == mind.unit.id() { paid } else { 0 });
            let is_friend = unit.side() == mind.unit.side();
            if is_friend { best(unit, ap.saturating_add_signed(*amount)) - best(unit, ap) } else { 0.0 }
        }),
        _ => 0.0,
    })
}
