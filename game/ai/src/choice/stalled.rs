//! What a unit tries when the battle has stalled.

use super::{Choice, Mind};
use crate::{board::Goal, brain::Subject, dice};
use bocage_rules::Tile;

impl<'a> Mind<'a> {
    /// An action that its brain likes and has not been trying, or else a walk with no thought for safety.
    pub fn something_else(&self) -> Option<Choice<'a>> {
        let mut choices = self.choices();
        choices.retain(|choice| {
            choice.scored.is_some() && choice.commands(self).last().is_some_and(|it| !self.board.was_tried(&it))
        });
        self.select(&choices).map(|index| choices.swap_remove(index)).or_else(|| self.press_on())
    }

    /// None for a unit that holds a zone, or whose brain never seeks anything out.
    fn press_on(&self) -> Option<Choice<'a>> {
        let (view, unit, routes) = (self.board.view, self.unit, &self.soldier.routes);
        let walk = self.walk_actions().next()?;
        let option =
            self.options(Subject::Tile, walk, i32::MIN).into_iter().find(|option| self.brain.seeks(*option))?;
        let is_holding = self.board.zones().iter().any(|zone| zone.spot.contains(unit.at()));
        let tiles = Some(self.destinations(walk)).filter(|_| !is_holding)?;

        // Its usual goal may be why it is stuck, so half the time it scouts instead.
        let scouts = dice::roll(view.turn_seed(), !self.soldier.stream()) < 0.5;
        let route =
            routes.to(Goal::Enemy).or_else(|| if scouts { routes.to(Goal::Unscouted) } else { routes.heading() });
        let progress = |tile: &Tile| route.map_or(0.0, |route| route.progress(*tile));
        let nearer =
            tiles.iter().filter(|tile| progress(tile) > 0.0).min_by(|a, b| progress(b).total_cmp(&progress(a)));
        let anywhere = || {
            let place = dice::roll(view.decision_seed(), self.soldier.stream()) * tiles.len() as f64;
            tiles.get(place as usize).filter(|_| !view.actors().contains(&unit.id()))
        };
        Some(Choice { option, score: 0.0, walk: Some(walk), tile: *nearer.or_else(anywhere)?, scored: None })
    }
}
