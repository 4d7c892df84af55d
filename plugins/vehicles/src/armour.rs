//! What hurts a vehicle, by the arc that it comes from, and the wreck that it leaves.

use bocage_kit::prelude::*;
use std::collections::BTreeMap;

/// For the front, the side and the rear.
type ByArc = [u32; 3];

numbers! {
    struct Table {
        /// Percentages of the usual damage.
        shots: ByArc,
        blasts: ByArc,
        /// The damage of a direct hit, by the id of a weapon or else of an action.
        #[serde(default)]
        hits: BTreeMap<String, ByArc>,
    }
}

perk! {
    "armour",
    struct Armour {
        /// Added to the chance of shots at it.
        chance: f64,
        /// The actions that cannot be aimed at it.
        immune: Vec<String>,
        /// What each passenger takes as it is wrecked.
        bail_damage: u32,
        class: BTreeMap<String, Table>,
    }
}

impl Condition for Armour {
    fn struck(&self, cx: &Context, strike: &Strike, amount: u32) -> u32 {
        let (view, vehicle) = (cx.view(), cx.actor());
        let Some(table) = self.class.get(vehicle.class()) else { return amount };
        let arc = match strike.arc(vehicle) {
            HullArc::Front => 0,
            HullArc::Rear => 2,
            _ => 1,
        };
        let original = view.rules().action(strike.cause()).ok().map(ActionInfo::original);
        let names = strike.weapon(view).into_iter().chain([strike.cause()]).chain(original);
        let listed = names.filter(|_| strike.is_direct(vehicle)).find_map(|name| table.hits.get(name));
        let shares = if strike.is_blast() { table.blasts } else { table.shots };
        listed.map_or(amount.saturating_mul(shares[arc]) / 100, |hit| hit[arc])
    }

    /// Nobody bandages a tank, or hands it a grenade.
    fn shields(&self, _: &Context, action: &ActionInfo) -> bool {
        action.target_kind() == TargetKind::Ally && !action.has_tag("for-vehicles")
            || self.immune.iter().any(|id| id == action.original())
    }

    fn chance_to_be_hit(&self, _: &Context, _: &Unit) -> f64 {
        self.chance
    }

    fn on(&self, cx: &Context, moment: Moment) -> Option<Plan> {
        let vehicle = Some(cx.actor()).filter(|it| matches!(moment, Moment::Fell) && it.is_vehicle())?;
        let prefab = format!("wreck-{}-{}", vehicle.class(), vehicle.side());
        let wreck = Prop::new(vehicle.spot(), Cover::Full).shown_facing(&prefab, vehicle.facing());
        let burns = Plan::new().cue(Cue::sound("wreck", vehicle.at())).effect(Effect::place_prop(wreck));
        let hurts = cx.view().passengers(vehicle).map(|passenger| Effect::damage(passenger.id(), self.bail_damage));
        Some(hurts.fold(burns, Plan::effect))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
