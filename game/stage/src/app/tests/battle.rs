use super::desk::{DUEL, Desk, SQUAD};
use crate::{
    app::Input,
    play::figures::{self, Figures},
    space::Vec2,
};
use bocage_rules::{Battle, Command, Difficulty, Game, Rulebook, Scenario, Side, Tile};
use fyrox::{event::MouseButton, keyboard::KeyCode::*};
use std::collections::BTreeSet;

#[test]
fn a_click_moves_for_the_points_shown_and_undo_takes_it_back() {
    let mut desk = Desk::playing(&DUEL.replace("[3, 1]", "[0, 1]"));
    for (x, cost) in [(4, 1), (8, 2)] {
        desk.point_at_tile(Tile::new(x, 2));
        desk.assert_shows(&format!("{cost} AP"));
        desk.click_here();
        assert_eq!((desk.unit("able").at(), desk.unit("able").ap()), (Tile::new(x, 2), 2 - cost));
        desk.press(&[KeyZ, KeyZ]);
        assert_eq!((desk.unit("able").at(), desk.unit("able").ap()), (Tile::new(0, 1), 2));
    }
}

#[test]
fn the_chance_shown_with_its_terms_is_the_one_logged_and_counted() {
    let mut desk = Desk::playing(DUEL);
    desk.point_at_tile(Tile::new(7, 1));
    ["43%", "43.08%", "Half cover", "-15.20"].into_iter().for_each(|words| desk.assert_shows(words));
    desk.click_here();
    desk.assert_shows("fritz (43%)");
    let damage = 100 - desk.unit("fritz").health();
    let expected = Figures { shots: 1, hits: u32::from(damage > 0), damage, ..Default::default() };
    assert_eq!(figures::of(desk.game(), desk.unit("able").id()), expected);
}

#[test]
fn a_tile_under_the_cursor_shows_the_odds_from_there_and_who_would_flank_it() {
    let mut desk = Desk::playing(&DUEL.replace("......h", ".h....h"));
    desk.point_at_tile(Tile::new(2, 1));
    desk.assert_shows("Would flank you");
    desk.point_at_tile(Tile::new(9, 1));
    desk.assert_shows("92% Flanked");
    assert!(!desk.shows("Would flank you"));
}

#[test]
fn a_disabled_action_says_why_and_ending_the_turn_early_asks_first() {
    let mut desk = Desk::playing(DUEL);
    desk.click("Melee");
    desk.assert_shows("No enemy in range");
    desk.click("End turn");
    desk.assert_shows("One soldier still has action points");
    assert_eq!(desk.game().history().len(), 0);
    desk.click("End turn");
    assert_eq!(desk.game().battle().round(), 2);
}

#[test]
fn every_action_can_be_taken_by_mouse() {
    let (mut desk, mut taken) = (Desk::playing(SQUAD), BTreeSet::new());
    let rules = desk.game().battle().rules().clone();
    for soldier in ["Able", "Baker", "Charlie", "Dog", "Easy", "Fox"] {
        for action in rules.actions() {
            if taken.contains(action.id()) {
                continue;
            }
            desk.begin(SQUAD);
            desk.click(soldier);
            let offers = desk.session().control.offers();
            if !offers.iter().any(|offer| offer.action == *action.id() && offer.refusal.is_none()) {
                continue;
            }
            desk.click(&desk.app.say(action.label()));
            if desk.game().history().len() == 0 {
                let control = &desk.session().control;
                desk.point_at_tile(
                    control.cursor().filter(|tile| control.targets().contains(tile)).unwrap_or(Tile::new(7, 3)),
                );
                desk.click_here();
            }
            let done = desk.game().history().map(|(command, _)| command).next();
            assert!(
                matches!(done, Some(Command::Act { action: id, .. }) if *id == *action.id()),
                "{}: {done:?}",
                action.id()
            );
            taken.insert(action.id());
        }
    }
    assert!(taken.len() >= 17, "the squad was placed for 17 actions, and took {taken:?}");
}

#[test]
fn a_waypoint_takes_the_walk_through_its_tile() {
    let mut desk = Desk::playing(DUEL);
    desk.input(Input::Modifier(true));
    desk.click_tile(2, 0);
    desk.input(Input::Modifier(false));
    desk.click_tile(1, 2);
    assert!(desk.game().log().any(|line| line.ends_with("1,2 via 2,0")));
}

#[test]
fn an_unseen_enemy_is_not_on_the_stage() {
    let desk = Desk::playing(
        &DUEL.replace("......h.........", "....#...........").replace("................", "....#..........."),
    );
    let battlefield = desk.app.battlefield.as_ref().unwrap();
    assert!(battlefield.position(desk.unit("able").id()).is_some());
    assert!(battlefield.position(desk.unit("fritz").id()).is_none());
}

#[test]
fn a_click_lands_on_the_floor_that_is_looked_at() {
    let upstairs = "floors = [\"\"\"\n..______________\n..______________\n..______________\n\"\"\"]\n\
        stairs = [{ from = [2, 0], to = [1, 0, 1] }]";
    let (mut desk, goal) = (Desk::playing(&format!("{DUEL}\n{upstairs}")), Tile::new(0, 1).on_floor(1));
    desk.point_at_tile(goal.on_floor(0));
    assert_eq!(desk.session().control.cursor(), Some(goal.on_floor(0)));
    desk.press(&[PageUp]);
    desk.point_at_tile(goal);
    desk.click_here();
    assert_eq!(desk.unit("able").at(), goal);
}

#[test]
fn hints_come_as_the_need_arises_and_can_be_skipped() {
    let mut layout = Scenario::parse(SQUAD, Rulebook::standard().unwrap()).unwrap().layout().clone();
    layout.mission.teaches = true;
    let mut desk = Desk::playing(DUEL);
    assert!(!desk.shows("Got it"));
    desk.begin_game(Game::new(Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Easy, 0).unwrap()));
    let mut read = String::new();
    while desk.shows("Got it") {
        read += &desk.texts().concat();
        desk.press(&[KeyH]);
    }
    for words in ["Click the ground", "true chance", "Medic can now use Revive", "Rocketeer can now use Rocket"] {
        assert!(read.contains(words), "{words}");
    }
    assert!(!read.contains("End each move"));
    desk.click_tile(4, 0);
    desk.assert_shows("End each move");
    desk.click("Skip all hints");
    assert!(!desk.shows("Got it"));
}

#[test]
fn random_clicks_and_keys_never_stop_the_game() {
    let keys = [
        Enter, Tab, Escape, Backspace, KeyV, KeyZ, KeyQ, KeyR, F3, F5, F9, Digit2, Digit3, Digit4, Digit5, ArrowUp,
        ArrowDown, ArrowLeft,
    ];
    let (mut desk, mut furthest) = (Desk::playing(SQUAD), 0);
    desk.app.settings.animation_speed = 400;
    for step in 0..1500 {
        let [kind, x, y] = [0, 1, 2].map(|salt| crate::space::variety(Tile::new(step, 0), salt));
        desk.input(Input::Pointer(Some(desk.pixels.component_mul(&Vec2::new(x, y)))));
        match kind {
            ..0.4 => desk.input(Input::Button(MouseButton::Left, true)),
            ..0.5 => desk.input(Input::Button(MouseButton::Right, x < 0.3)),
            _ => desk.tap(keys[(x * keys.len() as f32) as usize]),
        }
        desk.frame(0.2);
        furthest = furthest.max(desk.app.session().map_or(0, |session| session.game().history().len()));
        if desk.app.session().is_none() {
            desk.begin(SQUAD);
        }
    }
    assert!(furthest > 5, "the input reached the battle");
    desk.begin(DUEL);
    assert_eq!(desk.session().view().turn(), Side::PLAYER);
}

#[test]
fn the_log_names_the_objective_that_is_done() {
    let goals = r#"objective = [{ kind = "clear" }, { kind = "reach", at = [2, 1] }]"#;
    let mut desk = Desk::playing(&format!("{DUEL}\n{goals}"));
    desk.click_tile(2, 1);
    let goal = desk.app.words.objective(&desk.game().battle().field().layout().objectives[1]);
    desk.assert_shows(&format!("Done: {goal}"));
}
