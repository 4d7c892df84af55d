use super::{Input, Pane, TestWindow};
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
    let mut window = TestWindow::with_new_brain();
    window.pick("highest", "risk_taker");
    window.click("What if");
    window.work("damage", 1, |_| Input::Press([0.3, 0.5]));
    window.assert_shows(Pane::Inspector, "attack|~|60|~|75%\n    damage: 60 gives 0.3, weight 200\n");
    // No progress is half way along that property's range, which is worth 20.
    window.assert_shows(Pane::Inspector, "walk|~|20|~|25%");
    window.work("friendly_damage", 2, |_| Input::Text("100".into()));
    window.assert_shows(Pane::Inspector, "attack|~|-90|~|0%");
    window.click("Calm");
    window.assert_shows(Pane::Inspector, "walk|~|20|~|0%");
}

#[test]
fn a_spawn_is_surveyed_by_the_brain_as_edited() {
    let mut window = TestWindow::with_new_brain();
    window.click("On the map");
    window.assert_shows(Pane::Inspector, "Open a level");
    window.bench.show_level(level(None));
    window.assert_shows(Pane::Inspector, "Select a spawn");
    window.bench.show_level(level(Some(1)));
    window.assert_shows(Pane::Inspector, "infantry at 8,2 by new-brain\n> ");
    window.assert_shows(Pane::Inspector, "    attack ");

    let score_of_advance = |window: &TestWindow| {
        let survey = window.bench.survey().unwrap().as_ref().ok().unwrap();
        survey.thoughts.tile_scores().iter().find(|(tile, _)| *tile == Tile::new(6, 2)).unwrap().1
    };
    assert!(score_of_advance(&window) > 0.0);
    for step in ["walk", "follow_up", "Remove"] {
        window.click(step);
    }
    window.click("progress");
    window.fill("Weight", "-40");
    window.click("On the map");
    assert!(score_of_advance(&window) < 0.0);
}

#[test]
fn a_duel_counts_the_open_brains_wins_from_both_sides() {
    let mut window = TestWindow::with_new_brain();
    window.write("pacifist", "version = 1\n");
    window.bench.show_level(level(None));
    window.click("Duel");
    window.pick("normal", "pacifist");
    window.pick("arena", OPEN_LEVEL);
    window.fill("Battles", "0");
    window.click("Start");
    window.assert_shows(Pane::Status, "a duel is of 1 to 10000 battles");
    window.fill("Battles", "6");
    window.click("Start");
    let duel = window.bench.duel.as_mut().unwrap();
    while duel.is_running() {
        duel.poll();
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    window.assert_shows(Pane::Inspector, "6 of 6 battles: 6 won, 0 drawn, 0 lost");
    window.assert_shows(Pane::Inspector, "100.0% (61.0 to 100.0)");
}

#[test]
fn tuning_shows_its_progress_and_its_weights_are_one_step_of_undo() {
    let mut window = TestWindow::with_new_brain();
    window.bench.show_level(level(None));
    window.click("Tune");
    window.pick("arena", OPEN_LEVEL);
    window.fill("Generations", "1");
    window.click("Start");
    let tuner = window.bench.tuner.as_mut().unwrap();
    while tuner.is_running() {
        tuner.poll();
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    window.assert_shows(Pane::Inspector, "12 of 12");
    let text = |window: &TestWindow| window.bench.document().unwrap().text().to_owned();
    let before = text(&window);
    window.bench.use_tuned_weights().unwrap();
    assert_ne!(text(&window), before);
    window.click("Undo");
    assert_eq!(text(&window), before);
}
