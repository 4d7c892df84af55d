//! Scores the tiles that a unit can walk to, by what they are and by what can be done from them.

use super::{Choice, Mind, follow_ups::FollowUps};
use crate::{board::gap, brain::Subject, property::Reading};
use bocage_rules::{ActionInfo, Command, Role, Target, Tile};
use std::cell::LazyCell;

impl<'a> Mind<'a> {
    /// Each tile alone, and with what is worth doing from it. Unless `thorough`, an action is
    /// left out wherever a better tile offers it at odds as good.
    pub fn walks(&self, thorough: bool) -> Vec<Choice<'a>> {
        let mut choices = Vec::new();
        for walk in self.walk_actions() {
            let Some(paid) = walk.cost().paid_from(self.unit.ap()) else { continue };
            let options = self.options(Subject::Tile, walk, i32::MIN);
            let tiles = if options.is_empty() { Vec::new() } else { self.destinations(walk) };
            let came_from = self.came_from(walk);
            let follow_ups = LazyCell::new(|| FollowUps::new(self, &tiles, self.unit.ap() - paid));
            for option in options {
                let staying = self.staying(option, &self.tile_reading(self.unit.at(), None, 0.0));
                let first = choices.len();
                choices.extend(tiles.iter().map(|&tile| {
                    let score = self.score(option, &self.tile_reading(tile, None, 0.0)) - staying;
                    Choice { option, score, walk: Some(walk), tile, scored: None }
                }));
                let plain = first..choices.len();
                if self.brain.looks_ahead(option) {
                    let scores: Vec<_> = choices[first..].iter().map(|choice| choice.score).collect();
                    for (tile, scored) in follow_ups.find(&scores, thorough) {
                        let score =
                            self.tile_score(option, &self.tile_reading(tile, Some(&scored.planned), scored.score));
                        choices.push(Choice { option, score, walk: Some(walk), tile, scored: Some(scored) });
                    }
                }
                let circles = choices[plain].iter_mut().filter(|choice| came_from == Some(choice.tile));
                circles.for_each(|choice| choice.score = choice.score.min(0.0));
            }
        }
        choices
    }

    /// Where the unit's last walk began. One who thinks only of the nearest enemies would be drawn back and
    /// forth as they change, so he goes back only to do something there.
    fn came_from(&self, walk: &ActionInfo) -> Option<Tile> {
        let view = self.board.view;
        if self.brain.attention().is_none() || self.unit.is_calm() {
            return None;
        }
        let goal = |(command, _): (&Command, _)| match command {
            Command::Act { unit, action, target, .. } if *unit == self.unit.id() && *action == *walk.id() => {
                target.tile()
            }
            _ => None,
        };
        let mut goals =
            view.recent_turns().flat_map(|turn| Vec::from_iter(turn.commands().filter_map(goal)).into_iter().rev());
        goals.nth(1)
    }

    pub(super) fn tile_score(&self, option: usize, reading: &Reading) -> f64 {
        self.score(option, reading) - self.staying(option, reading)
    }

    /// What an option that counts gains takes off: the score of the unit's own tile.
    fn staying(&self, option: usize, reading: &Reading) -> f64 {
        let here = Reading { tile: self.unit.at(), stays: true, follow_up: 0.0, ..*reading };
        if self.brain.options()[option].keys().gain { self.score(option, &here) } else { 0.0 }
    }

    pub(super) fn walk_actions(&self) -> impl Iterator<Item = &'a ActionInfo> {
        self.soldier.actions.iter().copied().filter(|action| action.role() == Some(Role::Walk))
    }

    /// The nearest first, since ties go to the first in a list.
    pub(super) fn destinations(&self, walk: &ActionInfo) -> Vec<Tile> {
        let targets = self.board.view.targets(self.unit, walk).into_iter();
        let targets = targets.filter(|target| !self.board.is_futile(self.unit, walk, *target));
        let mut tiles: Vec<_> = targets.filter_map(Target::tile).collect();
        if self.unit.is_vehicle() {
            tiles.sort_unstable();
            tiles.dedup();
        } else if self.is_hasty {
            let (field, places) = (self.board.view.field(), self.board.places_of_note(self.unit));
            let is_of_note = |tile: Tile| places.iter().any(|place| gap(*place, tile) <= 1);
            tiles.retain(|it| (it.x() | it.y()) % 2 == 0 || field.best_cover(*it).is_some() || is_of_note(*it));
        }
        tiles.sort_by_key(|tile| tile.distance(self.unit.at()));
        tiles
    }
}
