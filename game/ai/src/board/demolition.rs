//! Objectives that are done by destroying a prop, and where to do that from.

use super::{Board, kit};
use bocage_rules::{Effect, PropId, Spot, Standing, Target, TargetKind, Tile, Unit, View};

/// Near enough for the shortest throw.
const STAND_OFF: u32 = 4;

/// The props that the side has yet to destroy.
pub fn demolitions(view: &View) -> impl Iterator<Item = PropId> {
    let own = view.objectives().filter(|(objective, _)| objective.side == view.side());
    let props = own.filter_map(|(objective, so_far)| objective.prop.filter(|_| so_far.standing() == Standing::Open));
    props.filter(|prop| view.usable_objects(view.side()).all(|usable| usable != *prop))
}

impl Board<'_> {
    /// Whether any of the side's standing units has the means to destroy a prop.
    pub fn can_demolish(&self) -> bool {
        let has_means = |unit: &&Unit| kit::has_heavy_weapon(self.view, unit) || has_blast_ready(self.view, unit);
        *self.can_demolish.get_or_init(|| self.friends.iter().any(has_means))
    }

    /// The tiles from which a prop can be both seen and thrown at, clear of the blast.
    pub fn stand_offs(&self, prop: Spot) -> Vec<Tile> {
        let field = self.view.field();
        let aiming_at = |part| field.tiles_within(part, STAND_OFF).filter(move |tile| field.sees(*tile, part));
        let tiles = prop.tiles().flat_map(aiming_at);
        tiles.filter(|tile| field.is_open(*tile) && !prop.tiles().any(|part| part.touches(*tile))).collect()
    }
}

/// Tries each action at the unit's own feet, to see what it does.
fn has_blast_ready(view: &View, unit: &Unit) -> bool {
    let rested = unit.supposing(unit.at(), view.rules().action_points());
    let aimed = view.actions(&rested).filter(|it| it.target_kind() == TargetKind::Tile && it.role().is_none());
    let mut plans = aimed.filter_map(|action| view.plan(&rested, action, Target::Tile(unit.at())).ok());
    plans.any(|plan| plan.effects().any(|(_, effect)| matches!(effect, Effect::DamageTerrain { .. })))
}
