//! Which ground the player's soldiers see, and at night which is lit. Both come from the rules, tile by tile.

use super::tile_map::TileMap;
use crate::{
    region::Region,
    render::{Maps, Patch},
};
use bocage_rules::{Side, Spot, Tile, View};

/// How many tiles away from seen ground a roof or a treetop is still seen.
const TALL_REACH: i32 = 2;

pub struct Fog {
    seen: TileMap,
    lit: TileMap,
}

impl Fog {
    pub fn patch(region: Region) -> Patch {
        TileMap::patch(region)
    }

    pub fn new(region: Region) -> Self {
        Self { seen: TileMap::new(region), lit: TileMap::new(region) }
    }

    pub fn lift(&mut self) {
        self.seen.fill(true);
    }

    pub fn look(&mut self, view: &View) {
        let (field, layout) = (view.field(), view.field().layout());
        self.lit.fill(!view.is_night());
        if view.is_night() {
            view.lit_tiles().into_iter().for_each(|tile| self.lit.mark(tile));
            self.lit.mark_what_is_tall(field, 0);
        }
        if layout.mission.revealed && view.side() == Side::PLAYER {
            return self.lift();
        }
        self.seen.fill(false);
        // The air over a hedge is in sight when the ground behind it is not.
        let firm = |tile: &Tile| tile.floor() == 0 || field.is_surface(*tile);
        let seen = view.standing(view.side()).flat_map(|unit| view.perceived_ground(unit, None));
        seen.filter(firm).for_each(|tile| self.seen.mark(tile));
        view.standing(view.side()).flat_map(|unit| unit.spot().tiles()).for_each(|tile| self.seen.mark(tile));
        // A house that shows one wall is seen whole.
        for (_, prop) in layout.props() {
            if matches!(prop.spot, Spot::Tiles(..)) && prop.spot.tiles().any(|tile| self.seen.has(tile)) {
                prop.spot.tiles().for_each(|tile| self.seen.mark(tile));
            }
        }
        self.seen.mark_what_is_tall(field, TALL_REACH);
    }

    pub fn fade(&mut self, seconds: f32, maps: &Maps) {
        self.seen.fade(seconds).into_iter().for_each(|pixels| maps.show_sight(pixels));
        self.lit.fade(seconds).into_iter().for_each(|pixels| maps.show_light(pixels));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bocage_rules::{Rulebook, Scenario};

    fn fog_of(scenario: &str) -> Fog {
        let scenario = Scenario::parse(scenario, Rulebook::standard().unwrap()).unwrap();
        let mut fog = Fog::new(Region::around(scenario.layout(), Default::default()));
        fog.look(scenario.battle().view(Side::Allies));
        fog
    }

    #[test]
    fn each_floor_is_clear_only_where_it_is_seen() {
        let fog = fog_of(
            r#"
            map = "......"
            floors = ["..____"]
            edge = [{ at = [4, 0], side = "east", kind = "wall" }]
            unit = [{ id = "able", side = "allies", class = "scout", at = [1, 0, 1] }]"#,
        );
        let seen = |x, floor| fog.seen.has(Tile::new(x, 0).on_floor(floor));
        assert_eq!([seen(0, 1), seen(0, 0), seen(4, 0), seen(5, 0)], [true, false, true, false]);
    }

    #[test]
    fn at_night_what_the_rules_light_is_drawn_lit_and_is_seen_from_afar() {
        let fog = fog_of(
            r#"
            rules = "full"
            light = "night"
            map = ".............."
            lamp = [{ at = [10, 0], radius = 1 }]
            unit = [{ id = "able", side = "allies", class = "scout", at = [0, 0] }]"#,
        );
        let columns = |map: &TileMap| Vec::from_iter((0..14).filter(|x| map.has(Tile::new(*x, 0))));
        assert_eq!(columns(&fog.lit), [9, 10, 11]);
        assert_eq!(columns(&fog.seen), [0, 1, 2, 3, 4, 5, 9, 10, 11]);
    }
}
