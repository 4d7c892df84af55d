//! Keeps what a side wrongly believes from deciding what happens.
//!
//! A side learns of a door or a cloud by seeing its tiles, but a line may pass it with neither tile in sight.

use super::{Event, Unit, UnitId, places::UnitSet, resolver::Resolver, world::World};
use crate::{
    Cue, Plan, Side,
    field::{Bounds, Flight},
};

impl Resolver<'_> {
    /// Tells a side of whatever bears on the sight and cover between its soldiers and the units that it sees.
    pub(super) fn learn_what_lies_between(&mut self, side: Side, bounds: Bounds, exposed: UnitSet) {
        let Some(stale) = self.surprises(side, bounds).map(|(place, _)| place).reduce(Bounds::and) else { return };
        let (truth, view) = (&self.battle.truth, self.battle.view(side));
        let is_known = |unit: &&Unit| unit.is_standing() && view.unit(unit.id()).is_some();
        let mut lines = Vec::new();
        let mut units = self.changes.disturbed(truth);
        units.extend(exposed.ids());
        for unit in units.ids().filter_map(|id| truth.unit(id)).filter(is_known) {
            for other in truth.near(Bounds::around(unit.at(), truth.far_sight)) {
                if stale.overlaps(Bounds::between(unit.at(), other.at()).grown(2)) && is_known(&other) {
                    let pairs = [(unit, other), (other, unit)].into_iter().filter(|(eye, _)| eye.side() == side);
                    lines.extend(pairs.map(|(eye, seen)| (eye.footprint(), truth.sight(eye.id()), seen.footprint())));
                }
            }
        }
        for (eye, sight, seen) in lines {
            let outlook =
                |world: &World| world.sight_line(eye, sight, seen).map(|_| world.field.protection_between(seen, eye));
            self.learn(side, Bounds::of(eye.spot()).and(Bounds::of(seen.spot())), outlook);
        }
    }

    /// The plan as it turns out, if something that the actor's side did not know of stops a projectile.
    pub(super) fn stop_projectiles(&mut self, actor: UnitId, plan: &Plan) -> Option<Plan> {
        let side = self.battle.unit(actor)?.side();
        self.battle.unseen[side as usize].props.first_key_value()?;
        let mut stopped: Option<Plan> = None;
        let mut flights = Vec::new();
        for cue in plan.cues() {
            let &Cue::Projectile { from, to, arc, .. } = cue else { continue };
            let (truth, view) = (&self.battle.truth, self.battle.view(side));
            let target = truth.units_at(to).find(|unit| unit.is_standing());
            let flight = Flight { from, to, arc, at_unit: target.is_some_and(|unit| !unit.is_vehicle()) };
            let target = target.map(Unit::id);
            if view.field().lets_through(flight) && !truth.field.lets_through(flight) {
                let landing = truth.field.landing(flight, view.field());
                let spared = target.filter(|target| *target != actor);
                stopped.get_or_insert_with(|| plan.clone()).fall_short(to, landing, spared);
                flights.push(flight);
            }
        }
        for flight in flights {
            self.learn(side, Bounds::between(flight.from, flight.to), |world| world.field.lets_through(flight));
        }
        stopped
    }

    /// Tells a side no more than it needs for its own answer to a question about a line to be the true one.
    fn learn<T: PartialEq>(&mut self, side: Side, line: Bounds, ask: impl Fn(&World) -> T) {
        let (known, answer) = (&self.battle.view(side).world, ask(&self.battle.truth));
        if ask(known) == answer {
            return;
        }
        let mut news: Vec<_> = self.surprises(side, line.grown(2)).map(|(_, event)| event).collect();
        for index in (0..news.len()).rev() {
            let mut without = known.clone();
            news[..index].iter().chain(&news[index + 1..]).for_each(|event| without.apply(event));
            if ask(&without) == answer {
                news.remove(index);
            }
        }
        news.into_iter().for_each(|event| self.tell(side, event));
    }

    /// Each prop and cloud within some bounds that a side is wrong about: where it is, and what would set that right.
    fn surprises(&self, side: Side, bounds: Bounds) -> impl Iterator<Item = (Bounds, Event)> {
        let (truth, known) = (&self.battle.truth, &self.battle.view(side).world);
        let props = self.battle.unseen[side as usize].props.iter().map(|(prop, spot)| (Bounds::of(*spot), *prop));
        let props = props.filter(move |(place, _)| place.overlaps(bounds));
        let clouds = truth.clouds(bounds).filter(|zone| !known.now.zones.contains(zone));
        (props.map(move |(place, prop)| (place, self.news_of_prop(side, prop))))
            .chain(clouds.map(|zone| (zone.bounds(), Event::ZonePlaced { zone: zone.clone() })))
    }
}
