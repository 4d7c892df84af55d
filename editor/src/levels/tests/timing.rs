//! A benchmark of what the level tools do after each edit. It lives here because they are private.

use super::*;
use crate::levels::view::overlays::{Drawing, Overlay};
use bocage_rules::{Cover, Objective, Prop, Spawn};
use bocage_scene::Marks;
use std::time::Instant;

const SIDE: i32 = 128;
const PLOT: i32 = 16;

/// Hedged plots, each with two gaps, four crates and a sentry on patrol.
fn large_level() -> Layout {
    let mut layout = Layout::new(SIDE as u32, SIDE as u32);
    layout.spawns.push(Spawn::new(Side::Allies, "infantry", tile(1, 1)));
    layout.objectives.push(Objective::new("clear", Side::Allies));
    for at in Spot::Tiles(tile(0, 0), tile(SIDE - 1, SIDE - 1)).tiles() {
        let (x, y) = (at.x() % PLOT, at.y() % PLOT);
        let hedges = [(y == 0 && x != 8, Direction::North), (x == 0 && y != 8, Direction::West)];
        for (_, side) in hedges.into_iter().filter(|(is_there, _)| *is_there) {
            layout.add_prop(Prop::new(Spot::Edge(at, side), Cover::Wall));
        }
        if x % 8 == 4 && y % 8 == 4 {
            layout.add_prop(Prop::new(Spot::tile(at), Cover::Half));
        }
        if (x, y) == (6, 6) {
            let mut sentry = Spawn::new(Side::Axis, "infantry", at);
            sentry.patrol = vec![at, at.offset(7, 7)];
            layout.spawns.push(sentry);
        }
    }
    layout
}

#[test]
#[ignore = "a benchmark"]
fn an_edit_of_a_large_level() {
    let mut tab = TestTab::of(&large_level());
    assert_eq!(tab.faults(), [""; 0]);
    std::env::var_os("BOCAGE_KEEP_LEVEL").into_iter().for_each(|file| tab.save(file.as_ref()));
    tab.selected = vec![tab.level().level.nodes.spawns[1]];
    let (tool, rules) = (prefab("crate"), rules());
    let mut times = [Vec::new(), Vec::new()];
    for column in 20..41 {
        let start = Instant::now();
        tab.click(&tool, [column as f32, 2.0]);
        let (checked, open) = (Instant::now(), tab.level());
        let mut drawing = Drawing { open, field: open.field.as_ref().unwrap(), floor: 0, marks: Marks::up_to(0) };
        drawing.all(&[], &Overlay::ALL, &rules, None);
        times[0].push(checked - start);
        times[1].push(checked.elapsed());
    }
    for (what, mut times) in ["placing and checking", "all the overlays"].into_iter().zip(times) {
        times.sort();
        println!("{what}, {} props: median {:.1?}", tab.spots().len(), times[times.len() / 2]);
    }
}
