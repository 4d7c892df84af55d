//! Which known enemies would see a soldier on a tile, and what cover he would have from each.

use bocage_rules::{Tile, Unit, UnitId, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exposure {
    Covered,
    /// He has no cover at all.
    Open,
    /// He has cover, but not towards this enemy.
    Flanked,
}

#[derive(Debug, PartialEq)]
pub struct Onlooker {
    pub unit: UnitId,
    /// Where he is, or was last seen.
    pub at: Tile,
    pub exposure: Exposure,
    /// A calm enemy may see the soldier only once he is alerted.
    pub perceives: bool,
}

/// The standing enemies in sight, and those who were last seen standing.
pub(super) fn known_enemies(view: &View) -> impl Iterator<Item = &Unit> {
    let known = view.standing(view.side().opponent()).chain(view.last_seen().map(|(unit, _)| unit));
    known.filter(|enemy| enemy.is_standing() && !enemy.is_aboard())
}

/// Those out of sight who were seen in this round. They have had no turn since, so a watch that they kept is kept still.
pub(super) fn just_seen(view: &View) -> impl Iterator<Item = &Unit> {
    view.last_seen().filter(|(unit, round)| unit.is_standing() && *round == view.round()).map(|(unit, _)| unit)
}

pub fn onlookers(view: &View, soldier: &Unit) -> Vec<Onlooker> {
    let seeing = known_enemies(view).filter(|enemy| view.sight_line(enemy, soldier).is_some());
    let onlooker = |enemy: &Unit| {
        let exposure = match view.protection(soldier, enemy) {
            cover if cover.is_flanked() => Exposure::Flanked,
            cover if cover.facing_cover().is_none() => Exposure::Open,
            _ => Exposure::Covered,
        };
        Onlooker { unit: enemy.id(), at: enemy.at(), exposure, perceives: view.perceives(enemy, soldier) }
    };
    seeing.map(onlooker).collect()
}

/// The seen enemies with a line of sight who have got round a soldier's cover.
pub fn flankers<'a>(view: &'a View, soldier: &'a Unit) -> impl Iterator<Item = &'a Unit> {
    let enemies = view.standing(view.side().opponent());
    enemies
        .filter(move |enemy| view.protection(soldier, enemy).is_flanked() && view.sight_line(enemy, soldier).is_some())
}

/// Whether the side knows of an enemy that is aware of it.
pub fn is_fighting(view: &View) -> bool {
    let lately = view.last_seen().filter(|(_, round)| round + 1 >= view.round()).map(|(unit, _)| unit);
    view.standing(view.side().opponent()).chain(lately).any(|enemy| enemy.is_standing() && !enemy.is_calm())
}

/// Whether it is fighting, or has any enemy in sight.
pub fn is_in_contact(view: &View) -> bool {
    is_fighting(view) || view.standing(view.side().opponent()).next().is_some()
}
