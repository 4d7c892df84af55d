use crate::sandbox::{Sandbox, in_repository};
use bocage_rules::{
    Cover, Direction, Ground, Layout, Look, Objective, Passage, Prop, Response, Side, Spawn, Spot, Tile, TimeOfDay,
    Trigger,
};
use bocage_stage::Levels;
use std::sync::LazyLock;

pub static LEVELS: LazyLock<Levels> = LazyLock::new(|| Levels::open().unwrap());

/// One soldier a side, and the objective of clearing the field.
pub fn duel() -> Layout {
    let mut layout = Layout::new(8, 6);
    layout.spawns.push(Spawn::new(Side::Allies, "infantry", Tile::new(0, 0)));
    layout.spawns.push(Spawn::new(Side::Axis, "medic", Tile::new(7, 0)));
    layout.objectives.push(Objective::new("clear", Side::Allies));
    layout
}

/// What `tests/fixtures/level-1.rgs` was written from: something of everything that version 1 keeps.
fn version_1() -> Layout {
    let (mut layout, tile) = (duel(), Tile::new);
    let mission = &mut layout.mission;
    (mission.id, mission.title, mission.briefing) = ("level-1".into(), "Le Mesnil".into(), "Two\n\"líneas\"".into());
    (mission.music, mission.time, mission.teaches) = ("calm".into(), TimeOfDay::Dusk, true);
    (mission.spare_ammo, mission.downed_sides) = (Some(2), vec![Side::Axis]);
    layout.ground = (0..48).map(|index| if index % 8 == 3 { Ground::Road } else { Ground::Grass }).collect();

    let mut target = Prop::new(Spot::Tiles(tile(1, 3), tile(2, 3)), Cover::Half);
    let mut door = Prop::new(Spot::Edge(tile(5, 1), Direction::East), Cover::Wall);
    (target.destructible, door.passage) = (true, Passage::Door);
    let mut destroy = Objective::new("destroy", Side::Allies);
    (destroy.prop, destroy.text) = (Some(layout.add_prop(target)), "Burn the cart".into());
    layout.add_prop(door);
    let mut hold = Objective::new("hold", Side::Allies);
    (hold.zone, hold.rounds, hold.hidden) = (Some(Spot::Tiles(tile(4, 4), tile(5, 5))), 2, true);
    layout.objectives.extend([destroy, hold]);

    layout.upper_floors.push(tile(7, 4).on_floor(1));
    layout.roofs.push(tile(7, 4).on_floor(1));
    layout.stairs.push([tile(7, 5), tile(7, 4).on_floor(1)]);
    layout.items.push((tile(1, 1), "grenade".into()));
    layout.scenery.push(Look::new("prefabs/bush.rgs", [0.5, 0.0, 9.0]));

    let sentry = &mut layout.spawns[1];
    (sentry.name, sentry.calm, sentry.facing) = ("Jürgen".into(), true, Direction::West);
    (sentry.group, sentry.brain) = (Some("yard".into()), Some("classic".into()));
    sentry.patrol = vec![tile(7, 0), tile(7, 2)];
    let mut relief = Spawn::new(Side::Axis, "support", tile(6, 0));
    (relief.reserve, relief.veteran, relief.group) = (true, true, Some("relief".into()));
    layout.spawns.push(relief);

    let [mut round, mut enter, mut done] = ["round", "enter", "objective"].map(|kind| Trigger::new(kind, Side::Allies));
    (round.round, round.responses) =
        (2, vec![Response::Message("Engines.".into()), Response::Reinforce("relief".into())]);
    (enter.zone, enter.responses) = (Some(Spot::Tiles(tile(3, 0), tile(3, 5))), vec![Response::Alert("yard".into())]);
    (done.objective, done.responses) = (Some(1), vec![Response::Reveal(2)]);
    layout.triggers.extend([round, enter, done]);
    layout
}

#[test]
fn a_level_of_version_1_opens_and_one_written_today_says_the_same() {
    let (sandbox, wanted) = (Sandbox::new(), version_1());
    LEVELS.save(&wanted, &sandbox.path("level-1.rgs")).unwrap();
    let props = |layout: &Layout| {
        Vec::from_iter(layout.props().map(|(_, prop)| (prop.spot, prop.cover, prop.passage, prop.destructible)))
    };
    let scenery = |layout: &Layout| Vec::from_iter(layout.scenery.iter().map(|it| (it.prefab.clone(), it.position)));
    for file in [in_repository("tests/fixtures/level-1.rgs"), sandbox.path("level-1.rgs")] {
        let read = LEVELS.load(&file).unwrap();
        assert_eq!((&read.mission, &read.ground), (&wanted.mission, &wanted.ground));
        assert_eq!((props(&read), scenery(&read)), (props(&wanted), scenery(&wanted)));
        assert_eq!((&read.spawns, &read.items), (&wanted.spawns, &wanted.items));
        assert_eq!((&read.objectives, &read.triggers), (&wanted.objectives, &wanted.triggers));
        assert_eq!((&read.upper_floors, &read.roofs), (&wanted.upper_floors, &wanted.roofs));
        assert_eq!(read.stairs, wanted.stairs);
    }
}

#[test]
fn check_sim_and_play_refuse_a_broken_level_with_one_list() {
    let (sandbox, mut layout) = (Sandbox::new(), duel());
    layout.objectives.clear();
    layout.spawns[1].class = "medick".into();
    LEVELS.save(&layout, &sandbox.path("broken.rgs")).unwrap();
    let list = "\
bocage: broken.rgs: 2 problems
  the Allies have no objective
  unit `medick` at 7,0: unknown class `medick`; the nearest is `medic`
";
    for command in ["check broken.rgs", "sim broken.rgs --games 1", "play broken.rgs"] {
        let finished = sandbox.bocage(command);
        assert_eq!((finished.code, &*finished.stderr), (Some(2), list), "{command}");
    }
}
