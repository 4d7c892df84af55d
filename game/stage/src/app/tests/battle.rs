use super::harness::{DUEL, Harness, SQUAD};
use crate::{
    input::{Input, Modifiers},
    intent::BattleIntent,
    space::Vec2,
};
use bocage_rules::{Battle, Command, Difficulty, Game, Rulebook, Scenario, Side, Tile};
use bocage_session::Figures;
use fyrox::{event::MouseButton, keyboard::KeyCode::*};
use std::collections::BTreeSet;

#[test]
fn a_click_moves_for_the_points_shown_and_undo_takes_it_back() {
    let mut player = Harness::playing(&DUEL.replace("[3, 1]", "[0, 1]"));
    for (x, cost) in [(4, 1), (8, 2)] {
        player.point_at_tile(Tile::new(x, 2));
        player.assert_shows(&format!("{cost} AP"));
        player.click_here();
        assert_eq!((player.unit("able").at(), player.unit("able").ap()), (Tile::new(x, 2), 2 - cost));
        player.press(&[KeyZ, KeyZ]);
        assert_eq!((player.unit("able").at(), player.unit("able").ap()), (Tile::new(0, 1), 2));
    }
}

#[test]
fn the_chance_shown_with_its_terms_is_the_one_logged_and_counted() {
    let mut player = Harness::playing(DUEL);
    player.point_at_tile(Tile::new(7, 1));
    ["43%", "Half cover", "−15%", " damage"].into_iter().for_each(|words| player.assert_shows(words));
    player.click_here();
    player.assert_shows("fritz (43%)");
    let damage = 100 - player.unit("fritz").health();
    let expected = Figures { shots: 1, hits: u32::from(damage > 0), damage, ..Default::default() };
    assert_eq!(Figures::of(player.game(), player.unit("able").id()), expected);
}

#[test]
fn a_tile_under_the_cursor_shows_the_odds_from_there_and_who_would_flank_it() {
    let mut player = Harness::playing(&DUEL.replace("......h", ".h....h"));
    player.point_at_tile(Tile::new(2, 1));
    player.assert_shows("Would flank you");
    player.point_at_tile(Tile::new(9, 1));
    ["92%", "in the open, seen by 1"].into_iter().for_each(|words| player.assert_shows(words));
    assert!(!player.shows("Would flank you"));
}

#[test]
fn a_disabled_action_says_why_and_ending_the_turn_early_asks_first() {
    let mut player = Harness::playing(DUEL);
    player.click("Melee");
    player.assert_shows("No enemy in range");
    player.click("End turn");
    player.assert_shows("still has action points: able");
    assert_eq!(player.game().history().len(), 0);
    player.click("End turn");
    assert_eq!(player.game().battle().round(), 2);
}

#[test]
fn every_action_can_be_taken_by_mouse() {
    let (mut player, mut taken) = (Harness::playing(SQUAD), BTreeSet::new());
    let rules = player.game().battle().rules().clone();
    for soldier in ["Able", "Baker", "Charlie", "Dog", "Easy", "Fox"] {
        for action in rules.actions() {
            if taken.contains(action.id()) {
                continue;
            }
            player.begin(SQUAD);
            player.click(soldier);
            let offers = player.session().selection().offers();
            if !offers.iter().any(|offer| offer.action == *action.id() && offer.refusal.is_none()) {
                continue;
            }
            player.point_at_button(BattleIntent::Choose(action.id().into()));
            player.click_here();
            if player.game().history().len() == 0 {
                let selection = player.session().selection();
                player.point_at_tile(
                    selection.cursor().filter(|tile| selection.targets().contains(tile)).unwrap_or(Tile::new(7, 3)),
                );
                player.click_here();
            }
            if player.shows("Friendly fire") {
                player.click("Do it anyway");
            }
            let done = player.game().history().map(|(command, _)| command).last();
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
    let mut player = Harness::playing(DUEL);
    player.input(Input::Modifiers(Modifiers { shift: true, ..Default::default() }));
    player.click_tile(2, 0);
    player.input(Input::Modifiers(Modifiers::default()));
    player.click_tile(1, 2);
    assert!(player.game().log().any(|line| line.ends_with("1,2 via 2,0")));
}

#[test]
fn an_unseen_enemy_is_not_on_the_stage() {
    let player = Harness::playing(
        &DUEL.replace("......h.........", "....#...........").replace("................", "....#..........."),
    );
    let battlefield = player.app.battlefield.as_ref().unwrap();
    assert!(battlefield.position(player.unit("able").id()).is_some());
    assert!(battlefield.position(player.unit("fritz").id()).is_none());
}

#[test]
fn a_click_lands_on_the_floor_that_is_looked_at() {
    let upstairs = "floors = [\"\"\"\n..______________\n..______________\n..______________\n\"\"\"]\n\
        stairs = [{ from = [2, 0], to = [1, 0, 1] }]";
    let (mut player, goal) = (Harness::playing(&format!("{DUEL}\n{upstairs}")), Tile::new(0, 1).on_floor(1));
    player.point_at_tile(goal.on_floor(0));
    assert_eq!(player.session().selection().cursor(), Some(goal.on_floor(0)));
    player.press(&[PageUp]);
    player.point_at_tile(goal);
    player.click_here();
    assert_eq!(player.unit("able").at(), goal);
}

#[test]
fn hints_come_as_the_need_arises_and_can_be_skipped() {
    let mut layout = Scenario::parse(SQUAD, Rulebook::standard().unwrap()).unwrap().layout().clone();
    layout.mission.teaches = true;
    let mut player = Harness::playing(DUEL);
    assert!(!player.shows("Got it"));
    player.begin_game(Game::new(Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Easy, 0).unwrap()));
    player.assert_shows("Click the ground");
    player.press(&[KeyH]);
    assert!(!player.shows("Got it"), "one hint does not follow straight on another");
    player.click_tile(4, 0);
    player.assert_shows("your true chance to hit");
    player.click("Skip all hints");
    assert!(!player.shows("Got it"));
}

#[test]
fn random_clicks_and_keys_never_stop_the_game() {
    let keys = [
        Enter, Tab, Escape, Backspace, KeyV, KeyZ, KeyQ, KeyR, F3, F5, F9, Digit2, Digit3, Digit4, Digit5, ArrowUp,
        ArrowDown, ArrowLeft, KeyT, KeyO, KeyG, KeyC, Space, F1,
    ];
    let (mut player, mut furthest) = (Harness::playing(SQUAD), 0);
    player.app.files.settings.animation_speed = 400;
    for step in 0..1500 {
        let [kind, x, y] = [0, 1, 2].map(|salt| crate::space::variety(Tile::new(step, 0), salt));
        player.input(Input::Pointer(Some(player.pixels.component_mul(&Vec2::new(x, y)))));
        match kind {
            ..0.4 => player.input(Input::Button(MouseButton::Left, true)),
            ..0.5 => player.input(Input::Button(MouseButton::Right, x < 0.3)),
            _ => player.tap(keys[(x * keys.len() as f32) as usize]),
        }
        player.frame(0.2);
        furthest = furthest.max(player.app.session().map_or(0, |session| session.game().history().len()));
        if player.app.session().is_none() {
            player.begin(SQUAD);
        }
    }
    assert!(furthest > 5, "the input reached the battle");
    player.begin(DUEL);
    assert_eq!(player.session().view().turn(), Side::Allies);
}

#[test]
fn the_log_names_the_objective_that_is_done() {
    let goals = r#"objective = [{ kind = "clear" }, { kind = "reach", at = [2, 1] }]"#;
    let mut player = Harness::playing(&format!("{DUEL}\n{goals}"));
    player.click_tile(2, 1);
    let goal = player.app.words.objective(&player.game().battle().field().layout().objectives[1]);
    player.assert_shows(&format!("Done: {goal}"));
}

#[test]
fn the_enemys_turn_can_be_skipped() {
    let mut player = Harness::playing(SQUAD);
    player.app.files.settings.animation_speed = 50;
    [Backspace, Enter, Space].into_iter().for_each(|key| player.tap(key));
    // No time passes, so nothing that is animated could end.
    while !player.session().awaits_orders() && !player.session().is_over() {
        player.frame(0.0);
    }
    assert!(player.game().history().len() > 2);
}
