//! The scene under the full rules: what is placed in play, zones, loads and scars.

use super::{Running, field::assert_alike, scenario, view};
use crate::{
    Gaze,
    space::{self, Vec3},
};
use bocage_level::Levels;
use bocage_rules::{Battle, Command, Difficulty, Direction, Event, Game, Layout, Rulebook, Side, Target, Tile, UnitId};

struct Played {
    game: Game,
    running: Running,
}

impl Played {
    fn new(battle: Battle) -> Self {
        let mut running = Running::new(view(&battle));
        running.run(view(&battle), 5, 0.25);
        Self { game: Game::new(battle), running }
    }

    fn specialists() -> Self {
        Self::new(scenario(include_str!("../../../../tests/fixtures/specialists.toml")))
    }

    fn id(&self, name: &str) -> UnitId {
        self.game.battle().units().find(|unit| unit.name() == name).unwrap().id()
    }

    fn act(&mut self, name: &str, action: &str, target: Target) {
        self.order(Command::act(self.id(name), action, target));
    }

    fn order(&mut self, command: Command) {
        self.game.execute(command).unwrap().told(Side::Allies).for_each(|event| self.running.field.note(event));
        self.running.run(view(self.game.battle()), 5, 0.25);
    }

    fn next_round(&mut self) {
        [Command::EndTurn, Command::EndTurn].into_iter().for_each(|command| self.order(command));
    }

    fn vertices(&self) -> usize {
        self.running.drawn().0.len()
    }

    #[track_caller]
    fn assert_as_if_loaded(&mut self) {
        let view = view(self.game.battle());
        let mut fresh = Running::new(view);
        let events: Vec<&Event> = self.game.history().flat_map(|(_, report)| report.told(Side::Allies)).collect();
        fresh.field.recall(events);
        assert_alike(&mut self.running, &mut fresh, view, &Gaze::default());
        for unit in view.units() {
            assert_eq!(self.running.field.position(unit.id()).is_some(), fresh.field.position(unit.id()).is_some());
        }
    }
}

fn tile(x: i32, y: i32) -> Target {
    Target::Tile(Tile::new(x, y))
}

#[test]
fn what_is_placed_laid_or_scorched_in_play_comes_and_goes_as_in_a_scene_built_afresh() {
    let mut played = Played::specialists();
    let bare = played.vertices();
    played.act("Able", "sandbags", tile(5, 4));
    let walled = played.vertices();
    played.act("Able", "lay-mine", tile(4, 3));
    assert!(bare < walled && walled < played.vertices());
    played.assert_as_if_loaded();

    played.next_round();
    played.act("Able", "lift-mine", tile(4, 3));
    played.act("Able", "dismantle", tile(5, 4));
    assert_eq!(played.vertices(), bare, "no wreck is left");

    played.act("Baker", "mortar", tile(7, 1));
    let staked = played.vertices();
    played.assert_as_if_loaded();
    played.next_round();
    assert!(staked > bare && ![bare, staked].contains(&played.vertices()), "a scar takes the stake's place");
    played.assert_as_if_loaded();
}

#[test]
fn a_load_rides_on_his_carrier_and_both_are_gone_once_they_withdraw() {
    let mut played = Played::specialists();
    let [easy, fox] = ["Easy", "Fox"].map(|name| played.id(name));
    played.act("Easy", "carry", Target::Unit(fox));
    played.act("Easy", "move", tile(1, 6));
    let above: Vec3 = played.running.field.position(fox).unwrap() - space::centre(Tile::new(1, 6));
    assert!(above.y > 1.0 && above.xz().norm() < 1.0, "{above}");
    played.next_round();
    played.act("Easy", "withdraw", Target::None);
    assert_eq!([easy, fox].map(|id| played.running.field.position(id)), [None; 2]);
    played.assert_as_if_loaded();
}

#[test]
fn a_fire_keeps_burning_until_its_zone_is_gone() {
    let mut played = Played::specialists();
    let nodes = played.running.nodes();
    played.act("Charlie", "flame", tile(7, 10));
    played.running.run(view(played.game.battle()), 20, 0.25);
    assert!(played.running.nodes() > nodes);
    played.next_round();
    assert_eq!(played.running.nodes(), nodes);
}

#[test]
fn an_old_save_of_a_level_whose_terrain_is_unchanged_gets_its_scene() {
    let levels = Levels::open().unwrap();
    for mission in ["glider", "village", "bridge"] {
        let battle = super::level(mission);
        let mut layout = Layout::clone(view(&battle).field().layout());
        assert!(layout.mission.rules.is_some() && levels.scene_of(&layout).is_some(), "{mission}");
        layout.mission.rules = None;
        assert!(levels.scene_of(&layout).is_some(), "{mission}");
    }
}

#[test]
fn a_level_keeps_its_own_scene_once_a_prop_is_placed_on_it() {
    let mut layout = Levels::open().unwrap().load("glider".as_ref()).unwrap();
    let digger = layout.spawns.iter_mut().find(|spawn| spawn.side == Side::Allies).unwrap();
    digger.perks.push("digger".into());
    let at = digger.at;
    layout.mission.rules = Some("full".into());
    let mut battle = Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Easy, 1).unwrap();
    let id = view(&battle).standing_at(at).unwrap().id();
    let builds =
        |side: &Direction| battle.execute(&Command::act(id, "sandbags", Target::Tile(at.toward(*side)))).is_ok();
    assert!(Direction::ALL.iter().any(builds));
    assert!(Levels::open().unwrap().scene_of(view(&battle).field().layout()).is_some());
}
