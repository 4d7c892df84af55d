//! Changes to a mission, for a designer who wants to try one part of it.

use crate::{Layout, Rulebook, Side, Spawn, Tile, Trigger};

impl Layout {
    /// Puts the soldiers of the squad on the free tiles nearest to one. Its vehicles stay where they are.
    pub fn start_at(&mut self, tile: Tile, rules: &Rulebook) -> Result<(), String> {
        let (field, rules) =
            self.field(rules).and_then(|it| Ok((it, self.rules(rules)?))).map_err(|it| it.to_string())?;
        if !field.is_open(tile) {
            return Err(format!("nobody can stand at {tile}"));
        }
        let moves =
            |it: &Spawn| it.side == Side::PLAYER && !it.reserve && !it.aboard && rules.footprint(it).extent == 0;
        let is_free = |tile: &Tile| self.spawns.iter().all(|it| moves(it) || !rules.spot_of(it).contains(*tile));
        let mut places = Vec::from_iter(field.flood(&[tile], |_, _| false).tiles().filter(|(tile, _)| is_free(tile)));
        places.sort_by_key(|(tile, cost)| (*cost, *tile));
        if places.len() < self.spawns.iter().filter(|it| moves(it)).count() {
            return Err(format!("there is no room for the squad round {tile}"));
        }
        self.spawns.iter_mut().filter(|it| moves(it)).zip(places).for_each(|(spawn, (tile, _))| spawn.at = tile);
        Ok(())
    }

    /// Has a trigger, by its name or its number from 1, fire once as the battle begins.
    pub fn fire_at_start(&mut self, trigger: &str) -> Result<(), String> {
        let (wanted, count) = (trigger.trim().to_lowercase(), self.triggers.len());
        let is_meant =
            |(number, it): &(usize, &mut Trigger)| number.to_string() == wanted || it.name.to_lowercase() == wanted;
        let found = (1..).zip(&mut self.triggers).find(is_meant).filter(|_| !wanted.is_empty());
        let (_, found) = found.ok_or_else(|| format!("`{trigger:.64}` names none of the level's {count} triggers"))?;
        let (name, responses) = (found.name.clone(), found.responses.clone());
        *found = Trigger { round: 1, name, responses, ..Trigger::new("round", Side::PLAYER) };
        Ok(())
    }
}
