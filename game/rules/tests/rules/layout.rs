use crate::support::rules;
use bocage_rules::{
    Cover, Direction, Ground, Layout, Objective, Passage, ProblemKind, ProblemKind::*, Prop, PropId, Response, Side,
    Spawn, Spot, Subject, Tile, Trigger,
};

/// A corridor, with a soldier at its west end, and an enemy and a radio at its east end.
fn sound() -> Layout {
    let mut layout = Layout::new(8, 1);
    layout.spawns = vec![Spawn::new(Side::Allies, "scout", at(0)), Spawn::new(Side::Axis, "medic", at(6))];
    let mut objective = Objective::new("use", Side::Allies);
    objective.prop = Some(layout.add_prop(Prop::new(Spot::tile(at(7)), Cover::Half)));
    layout.objectives.push(objective);
    layout
}

fn at(x: i32) -> Tile {
    Tile::new(x, 0)
}

fn wall(layout: &mut Layout, x: i32) -> PropId {
    layout.add_prop(Prop::new(Spot::tile(at(x)), Cover::Wall))
}

fn on_round(layout: &mut Layout, responses: &[Response]) {
    let mut trigger = Trigger::new("round", Side::Allies);
    (trigger.round, trigger.responses) = (2, responses.to_vec());
    layout.triggers.push(trigger);
}

fn after<T>(edit: impl FnOnce(&mut Layout) -> T) -> Vec<(Subject, ProblemKind)> {
    let mut layout = sound();
    edit(&mut layout);
    layout.problems(&rules()).iter().map(|problem| (problem.subject(), problem.kind())).collect()
}

#[test]
fn a_mission_needs_a_squad_and_an_objective() {
    assert_eq!(after(|_| ()), []);
    assert_eq!(after(|it| it.spawns.remove(0)), [(Subject::Mission, NoSquad)]);
    assert_eq!(after(|it| it.spawns[0].health = Some(0)), [(Subject::Mission, NoSquad)]);
    assert_eq!(after(|it| it.objectives.clear()), [(Subject::Mission, NoObjective)]);
    assert_eq!(after(|it| it.objectives[0].side = Side::Axis), [(Subject::Mission, NoObjective)]);
}

#[test]
fn a_spawn_needs_a_tile_of_its_own() {
    assert_eq!(after(|it| it.spawns[1].at = at(7)), [(Subject::Spawn(1), Blocked)]);
    assert_eq!(after(|it| it.spawns[1].at = at(0)), [(Subject::Spawn(1), Stacked)]);
    assert_eq!(after(|it| it.spawns[1].at = at(8)), [(Subject::Spawn(1), Outside)]);
    assert_eq!(after(|it| it.spawns[1].patrol = vec![at(7)]), [(Subject::Spawn(1), Blocked)]);
}

#[test]
fn enemies_and_objectives_must_be_within_reach() {
    let cut_off = [(Subject::Spawn(1), Unreachable), (Subject::Objective(0), Unreachable)];
    assert_eq!(after(|it| wall(it, 3)), cut_off);
    assert_eq!(after(|it| it.ground = vec![Ground::Grass, Ground::Water]), cut_off);
    let screen = Prop::new(Spot::Edge(at(7), Direction::West), Cover::Wall);
    assert_eq!(after(|it| it.add_prop(screen)), cut_off[1..]);
    let zone = |it: &mut Layout| {
        it.objectives[0] = Objective::new("reach", Side::Allies);
        it.objectives[0].zone = Some(Spot::tile(at(7)));
    };
    assert_eq!(after(zone), cut_off[1..]);
}

#[test]
fn doors_and_destructible_walls_cut_nothing_off() {
    for (passage, destructible) in [(Passage::Door, false), (Passage::Vault, false), (Passage::Blocked, true)] {
        let mut prop = Prop::new(Spot::Edge(at(3), Direction::East), Cover::Wall);
        (prop.passage, prop.destructible) = (passage, destructible);
        assert_eq!(after(|it| it.add_prop(prop)), []);
    }
}

#[test]
fn an_upper_floor_needs_stairs_that_lead_to_it() {
    let loft = |it: &mut Layout, top: i32| {
        (it.upper_floors, it.spawns[1].at) = (vec![at(3).on_floor(1)], at(3).on_floor(1));
        it.stairs = vec![[at(2), at(top).on_floor(1)]];
    };
    assert_eq!(after(|it| loft(it, 3)), []);
    assert_eq!(after(|it| loft(it, 4)), [(Subject::Stairs(0), Blocked), (Subject::Spawn(1), Unreachable)]);
}

#[test]
fn nothing_may_lie_outside_the_field() {
    let stray = wall(&mut sound(), 8);
    assert_eq!(after(|it| wall(it, 8)), [(Subject::Prop(stray), Outside)]);
    assert_eq!(after(|it| it.items.push((at(-1), "rifle".into()))), [(Subject::Item(0), Outside)]);
    assert_eq!(after(|it| it.roofs.push(at(9))), [(Subject::Roof(0), Outside)]);
    assert_eq!(after(|it| it.upper_floors.push(at(9).on_floor(1))), [(Subject::Floor(0), Outside)]);
    let everywhere = Spot::Tiles(Tile::new(-30_000, -30_000), Tile::new(30_000, 30_000));
    assert_eq!(after(|it| it.objectives[0].zone = Some(everywhere)), [(Subject::Objective(0), Outside)]);
    assert_eq!(after(|it| it.add_prop(Prop::new(everywhere, Cover::Half))), [(Subject::Prop(stray), Size)]);
}

#[test]
fn every_name_must_be_known() {
    assert_eq!(after(|it| it.spawns[1].class = "medik".into()), [(Subject::Spawn(1), Unknown)]);
    assert_eq!(after(|it| it.spawns[1].items = Some(vec!["sword".into()])), [(Subject::Spawn(1), Unknown)]);
    assert_eq!(after(|it| it.objectives[0].kind = "steal".into()), [(Subject::Objective(0), Unknown)]);
    assert_eq!(after(|it| it.items.push((at(1), "sword".into()))), [(Subject::Item(0), Unknown)]);
    for response in [Response::Alert("barn".into()), Response::Reinforce("barn".into()), Response::Reveal(1)] {
        assert_eq!(after(|it| on_round(it, &[response])), [(Subject::Trigger(0), Unknown)]);
    }
}

#[test]
fn a_trigger_needs_a_condition_that_can_hold() {
    for (kind, problem) in [("round", Invalid), ("enter", Invalid), ("objective", Invalid), ("dawn", Unknown)] {
        let mut trigger = Trigger::new(kind, Side::Allies);
        trigger.responses.push(Response::Message("hello".into()));
        assert_eq!(after(|it| it.triggers.push(trigger)), [(Subject::Trigger(0), problem)], "{kind}");
    }
}

#[test]
fn whatever_can_never_come_into_play_is_reported() {
    assert_eq!(after(|it| on_round(it, &[])), [(Subject::Trigger(0), Invalid)]);
    assert_eq!(after(|it| on_round(it, &[Response::Reveal(0)])), [(Subject::Trigger(0), Invalid)]);
    assert_eq!(after(|it| it.objectives[0].hidden = true), [(Subject::Objective(0), Invalid)]);
    assert_eq!(after(|it| it.spawns[1].reserve = true), [(Subject::Spawn(1), Invalid)]);
    let in_play = |it: &mut Layout| {
        (it.objectives[0].hidden, it.spawns[1].reserve, it.spawns[1].group) = (true, true, Some("barn".into()));
        on_round(it, &[Response::Reveal(0), Response::Reinforce("barn".into())]);
    };
    assert_eq!(after(in_play), []);
}

#[test]
fn all_problems_are_listed_in_words() {
    let mut layout = sound();
    (layout.spawns[1].class, layout.spawns[1].at) = ("medik".into(), at(0));
    wall(&mut layout, 3);
    let words: Vec<String> = layout.problems(&rules()).iter().map(ToString::to_string).collect();
    let expected = [
        "unit `medik` at 0,0: unknown class `medik`; the nearest is `medic`",
        "unit `medik` at 0,0: another unit stands on that tile",
        "the allies cannot reach their `use` objective",
    ];
    assert_eq!(words, expected);
}
