use super::{
    Arrival, Event, Item, ObjectiveState, Progress, Unit, UnitId, Zone, dice, objective_kind, recent::Recent,
    scouted::Scouted, world::World,
};
use crate::{
    Difficulty, Field, Holder, Objective, PropId, PropState, Rulebook, Side, Stat, Tile, Who,
    field::{Bounds, Flight, columns},
    format::Since,
    layout::Footprint,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// All that one side knows. It holds nothing else, so neither a plugin nor the AI can cheat.
#[derive(Clone)]
pub struct View {
    pub(crate) world: World,
    pub(crate) memory: Memory,
    pub(crate) recent: Recent,
}

/// What a side knows beyond its picture of the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub side: Side,
    /// The known enemies that are out of sight, with the round in which each was last seen.
    pub out_of_sight: BTreeMap<UnitId, u32>,
    /// For each tile, what [`View::last_scouted`] gives, or 0.
    pub scouted: Scouted,
    /// The seed for the side's turn. It has nothing to do with the battle's dice.
    pub seed: u64,
    /// Who took each of the side's actions in its turn so far.
    pub actors: Vec<UnitId>,
    /// What [`View::noises`] gives.
    #[serde(with = "Since::<2>")]
    pub noises: Vec<(Tile, u32)>,
}

impl View {
    /// Whose knowledge this is.
    pub fn side(&self) -> Side {
        self.memory.side
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Side {
        self.world.now.turn
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.world.now.round
    }

    /// Who has won, once the battle is over.
    pub fn winner(&self) -> Option<Side> {
        self.world.now.winner
    }

    /// The battle's difficulty.
    pub fn difficulty(&self) -> Difficulty {
        self.world.now.difficulty
    }

    /// The side that the difficulty helps. Between two people, it helps neither.
    #[inline]
    pub fn assisted(&self) -> Option<Side> {
        self.world.now.assisted.0
    }

    /// The battle's tables and plugins.
    #[inline]
    pub fn rules(&self) -> &Rulebook {
        &self.world.rules
    }

    /// The terrain as the side last saw it. Its layout lists no spawns, items or triggers, and no hidden
    /// objective: where one comes before a shown one, a blank of no kind keeps its place.
    #[inline]
    pub fn field(&self) -> &Field {
        &self.world.field
    }

    /// A seed for the side's next decision. It is saved, and changes with each action and turn.
    pub fn decision_seed(&self) -> u64 {
        dice::next_seed(self.memory.seed.wrapping_add(self.memory.actors.len() as u64 + 1))
    }

    /// As [`Self::decision_seed`], but the same for the whole of a turn.
    pub fn turn_seed(&self) -> u64 {
        self.memory.seed
    }

    /// Who took each of the side's actions in its turn so far, in order.
    pub fn actors(&self) -> &[UnitId] {
        &self.memory.actors
    }

    /// One of the side's own units, or an enemy in sight.
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.world.unit(id).filter(|_| !self.memory.out_of_sight.contains_key(&id))
    }

    /// The side's own units and the enemies in sight, the fallen included, in order of id.
    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        // Both are in order of id, so one pass over each will do.
        let mut hidden = self.memory.out_of_sight.keys().peekable();
        self.world.units().filter(move |unit| {
            while hidden.next_if(|id| **id < unit.id()).is_some() {}
            hidden.peek() != Some(&&unit.id())
        })
    }

    /// A side's standing units: all of this side's, or the enemy's that are in sight.
    pub fn standing(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units().filter(move |unit| unit.side() == side && unit.is_standing())
    }

    /// Enemies out of sight, as they were when last seen, with the round of that sighting.
    pub fn last_seen(&self) -> impl Iterator<Item = (&Unit, u32)> {
        self.memory.out_of_sight.iter().filter_map(|(id, round)| Some((self.world.unit(*id)?, *round)))
    }

    /// Who is known to stand on a tile: a soldier, or a vehicle, but none of its passengers.
    pub fn standing_at(&self, tile: Tile) -> Option<&Unit> {
        self.world.units_at(tile).find(|unit| unit.is_standing() && self.unit(unit.id()).is_some())
    }

    /// The known standing units that an effect would touch.
    pub fn touched_by(&self, who: Who) -> impl Iterator<Item = &Unit> {
        self.world.touched_by(who).filter(|unit| self.unit(unit.id()).is_some())
    }

    /// Whether a unit of the usual sight on one tile would see a unit on another, given range, walls and known zones.
    /// It asks nothing of light or of being calm, as [`Self::perceives`] does.
    #[inline]
    pub fn sees(&self, from: Tile, to: Tile) -> bool {
        self.world.sees(from, to)
    }

    /// Whether a unit on one tile sees another tile as it is: only a soldier who stands there leans out from it.
    pub fn sees_tile(&self, from: Tile, tile: Tile) -> bool {
        self.sees(from, tile) && self.sees_as_it_is(from, tile)
    }

    /// As [`Self::sees`], with a unit's own sight.
    pub fn unit_sees(&self, unit: &Unit, tile: Tile) -> bool {
        self.world.sight_line(unit.footprint(), self.stat(unit, Stat::SIGHT), Footprint::tile(tile)).is_some()
    }

    /// As [`Self::sees_tile`], with a unit's own sight.
    pub fn unit_sees_tile(&self, unit: &Unit, tile: Tile) -> bool {
        let sees_from = |own: Tile| {
            own.distance(tile) <= self.stat(unit, Stat::SIGHT)
                && self.world.has_line(own, tile)
                && self.sees_as_it_is(own, tile)
                && (unit.extent == 0 || self.world.needs_no_lean(tile, own))
        };
        unit.footprint().tiles().any(sees_from)
    }

    fn sees_as_it_is(&self, from: Tile, tile: Tile) -> bool {
        self.world.needs_no_lean(from, tile) || self.leans_from(tile)
    }

    fn leans_from(&self, tile: Tile) -> bool {
        self.standing_at(tile).is_some_and(|unit| !unit.is_vehicle())
    }

    /// Whether it is known that none of the enemy is alert. Only some rules make that known.
    pub fn is_quiet(&self) -> bool {
        self.world.now.quiet[self.side().opponent() as usize]
    }

    /// Either side's reserves that have been announced, and have yet to come.
    pub fn arrivals(&self) -> impl Iterator<Item = &Arrival> {
        self.world.now.arrivals.iter().filter(|arrival| !arrival.has_come())
    }

    /// The downed unit that one is carrying.
    pub fn load_of(&self, carrier: &Unit) -> Option<&Unit> {
        self.units().find(|unit| unit.carrier() == Some(carrier.id()) && !unit.is_aboard())
    }

    /// The soldiers known to be aboard a vehicle, in order of id.
    pub fn passengers(&self, vehicle: &Unit) -> impl Iterator<Item = &Unit> + use<'_> {
        self.world.passengers(vehicle.id()).filter(|unit| self.unit(unit.id()).is_some())
    }

    /// How many more a vehicle has room for.
    pub fn free_seats(&self, vehicle: &Unit) -> usize {
        self.rules().class(vehicle.class()).map_or(0, |it| it.seats()).saturating_sub(self.passengers(vehicle).count())
    }

    /// As [`Field::has_arc`], for the far tile as it is: only a soldier who stands there leans into the line.
    pub fn has_arc(&self, from: Tile, to: Tile) -> bool {
        self.field().lets_through(Flight {
            from,
            to,
            arc: true,
            at_unit: self.field().has_lean(to) && self.leans_from(to),
        })
    }

    /// Whether any of the side's units would perceive a soldier on a tile now.
    pub fn in_sight(&self, tile: Tile) -> bool {
        self.world.side_sees(self.side(), tile)
    }

    /// The last round in which one of the side's units saw a tile as it began an action or ended its turn.
    pub fn last_scouted(&self, tile: Tile) -> Option<u32> {
        let round = self.memory.scouted.get(self.field().index(tile)?);
        (round > 0).then_some(round.into())
    }

    /// The zones that the side has laid, seen or found.
    pub fn zones(&self) -> &[Zone] {
        &self.world.now.zones
    }

    /// What the side last saw lying on the ground.
    pub fn ground_items(&self) -> impl Iterator<Item = (Tile, &Item)> {
        self.world.now.ground.iter().flat_map(|(tile, items)| items.iter().map(|item| (*tile, item)))
    }

    /// What a unit or a tile is known to hold.
    pub fn items(&self, holder: Holder) -> &[Item] {
        self.world.items(holder)
    }

    /// Both sides' objectives, but for hidden ones, and how each stands.
    ///
    /// An event's `index` is no place in this list: look it up with [`Self::objective`].
    pub fn objectives(&self) -> impl Iterator<Item = (&Objective, Progress)> {
        self.all_objectives().filter(|(_, progress)| progress.standing() != ObjectiveState::Hidden)
    }

    /// The objective that an [`Event`] names by its `index`, unless it is hidden, and how it stands.
    pub fn objective(&self, index: u32) -> Option<(&Objective, Progress)> {
        self.all_objectives().nth(index as usize).filter(|(_, progress)| progress.standing() != ObjectiveState::Hidden)
    }

    /// What the mission has told the side so far, in order.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.world.now.messages.iter().map(|text| &**text)
    }

    /// Who said the message at a place among [`Self::messages`], if a unit did.
    pub fn speaker(&self, message: usize) -> Option<&Unit> {
        self.world.unit(*self.world.now.logic.speakers.get(&message)?)
    }

    /// Why the battle ended, if a trigger ended it: a message id or, failing that, the words themselves.
    pub fn reason_for_end(&self) -> Option<&str> {
        self.world.now.logic.verdict.as_ref().map(|(_, reason)| &**reason)
    }

    fn all_objectives(&self) -> impl Iterator<Item = (&Objective, Progress)> {
        self.field().layout().objectives.iter().zip(self.world.now.objectives.iter().copied())
    }

    /// The mission objects that a side has yet to use.
    pub fn usable_objects(&self, side: Side) -> impl Iterator<Item = PropId> {
        let is_unused =
            move |(prop, own): &&(PropId, Side)| *own == side && self.field().prop_state(*prop) == PropState::Intact;
        let watched = self.world.now.logic.usable.iter().filter(is_unused).map(|(prop, _)| *prop);
        watched.chain(self.objectives().filter_map(move |(objective, progress)| {
            let wanted = objective.side == side && progress.standing() == ObjectiveState::Open;
            objective.prop.filter(|_| wanted && objective_kind(objective).is_ok_and(|kind| kind.uses_prop()))
        }))
    }

    /// Takes in an event that the side was told. A copy of a view can so follow a battle, or a
    /// replay of it, at its own pace.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Vanished { unit } => drop(self.memory.out_of_sight.insert(*unit, self.round())),
            Event::Appeared { unit } => drop(self.memory.out_of_sight.remove(&unit.id())),
            Event::Forgotten { unit } => drop(self.memory.out_of_sight.remove(unit)),
            Event::Acted { unit, .. } if self.turn() == self.side() => {
                self.memory.actors.push(*unit);
                self.world.pass_stops(*unit, self.stops_passed(*unit));
                self.note_scouted_ground(Some(*unit));
            }
            Event::TurnBegan { side, .. } if *side != self.side() => {
                self.memory.seed = dice::next_seed(self.memory.seed);
                self.memory.actors.clear();
                self.note_scouted_ground(None);
            }
            _ => {}
        }
        self.follow_noises(event);
        self.world.apply(event);
    }

    fn note_scouted_ground(&mut self, only: Option<UnitId>) {
        let (world, round) = (&self.world, self.round().try_into().unwrap_or(u16::MAX));
        let scouted = &mut self.memory.scouted;
        let bounds = only.and_then(|id| world.unit(id)).map_or(Bounds::EVERYWHERE, |unit| Bounds::around(unit.at(), 0));
        let own = world.side_near(self.memory.side, bounds).filter(|unit| unit.is_standing());
        for unit in own.filter(|unit| only.is_none_or(|id| id == unit.id())) {
            let sight = world.sight(unit.id());
            let is_clear = world.clouds(Bounds::around(unit.at(), sight).grown(1)).next().is_none();
            world.field.for_each_seen_row(unit.at(), sight, |first, mut seen| {
                if !is_clear || first.floor() > 0 || world.is_night() {
                    for column in columns(seen) {
                        let tile = first.offset(column as i32, 0);
                        let counts = !world.field.is_air(tile)
                            && (is_clear || world.has_line(unit.at(), tile))
                            && (unit.distance_to(tile) <= world.rules.night_sight()
                                || !world.is_in_the_dark(Footprint::tile(tile)));
                        seen ^= u32::from(!counts) << column;
                    }
                }
                world.field.index(first).into_iter().for_each(|index| scouted.set_row(index, seen, round));
            });
        }
    }
}
