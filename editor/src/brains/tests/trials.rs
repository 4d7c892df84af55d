use super::{Desk, Input, Pane};
use crate::brains::bench::{Level, OPEN_LEVEL};
use bocage_rules::{Layout, Side, Spawn, Tile};

fn level(spawn: Option<usize>) -> Option<Level> {
    let mut layout = Layout::new(14, 5);
    for (side, x) in [(Side::Allies, 0), (Side::Axis, 8)] {
        layout.spawns.push(Spawn::new(side, "infantry", Tile::new(x, 2)));
    }
    Some(Level { layout, spawn })
}

#[test]
fn the_bars_follow_the_sliders_and_the_selector() {
    let mut desk = Desk::with_new_brain();
    desk.pick("highest", "risk_taker");
    desk.click("What if");
    desk.work("damage", 1, |_| Input::Press([0.3, 0.5]));
    desk.assert_shows(Pane::Inspector, "attack|~|60|~|75%\n    damage: 60 gives 0.3, weight 200\n");
    // No progress is half way along that property's range, which is worth 20.
    desk.assert_shows(Pane::Inspector, "walk|~|20|~|25%");
    desk.work("friendly_damage", 2, |_| Input::Text("100".into()));
    desk.assert_shows(Pane::Inspector, "attack|~|-90|~|0%");
    desk.click("Calm");
    desk.assert_shows(Pane::Inspector, "walk|~|20|~|0%");
}

#[test]
fn a_spawn_is_surveyed_by_the_brain_as_edited() {
    let mut desk = Desk::with_new_brain();
    desk.click("On the map");
    desk.assert_shows(Pane::Inspector, "Open a level");
    desk.bench.show_level(level(None));
    desk.assert_shows(Pane::Inspector, "Select a spawn");
    desk.bench.show_level(level(Some(1)));
    desk.assert_shows(Pane::Inspector, "infantry at 8,2 by new-brain\n> ");
    desk.assert_shows(Pane::Inspector, "    attack ");

    let score_of_advance = |desk: &Desk| {
        let survey = desk.bench.survey().unwrap().as_ref().ok().unwrap();
        survey.thoughts.tile_scores().iter().find(|(tile, _)| *tile == Tile::new(6, 2)).unwrap().1
    };
    assert!(score_of_advance(&desk) > 0.0);
    for step in ["walk", "follow_up", "Remove"] {
        desk.click(step);
    }
    desk.click("progress");
    desk.fill("Weight", "-40");
    desk.click("On the map");
    assert!(score_of_advance(&desk) < 0.0);
}

#[test]
fn a_duel_counts_the_open_brains_wins_from_both_sides() {
    let mut desk = Desk::with_new_brain();
    desk.write("pacifist", "version = 1\n");
    desk.bench.show_level(level(None));
    desk.click("Duel");
    desk.pick("normal", "pacifist");
    desk.pick("arena", OPEN_LEVEL);
    desk.fill("Battles", "0");
    desk.click("Start");
    desk.assert_shows(Pane::Status, "a duel is of 1 to 10000 battles");
    desk.fill("Battles", "6");
    desk.click("Start");
    let duel = desk.bench.duel.as_mut().unwrap();
    while duel.is_running() {
        duel.poll();
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    desk.assert_shows(Pane::Inspector, "6 of 6 battles: 6 won, 0 drawn, 0 lost");
    desk.assert_shows(Pane::Inspector, "100.0% (61.0 to 100.0)");
}
