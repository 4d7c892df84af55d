use super::harness::{DUEL, Harness, game_of};
use bocage_rules::{Side, Tile};
use bocage_session::{Player, Seats};
use fyrox::keyboard::KeyCode::*;

/// Able is out of sight behind a wall, and Fritz wins by getting to 12,1.
const BREAKOUT: &str = r#"
    map = """
    ..#.............
    ..#.............
    ..#.............
    """
    unit = [
        { id = "able", side = "allies", class = "infantry", at = [0, 1] },
        { id = "fritz", side = "axis", class = "infantry", at = [9, 1] },
    ]
    objective = [{ kind = "clear" }, { kind = "reach", side = "axis", at = [12, 1] }]"#;

fn leading_the_axis() -> Harness {
    let mut player = Harness::playing(DUEL);
    player.begin_seated(game_of(BREAKOUT), Seats::person_leads(Side::Axis).unwrap());
    player
}

#[test]
fn a_person_leads_the_axis_to_victory_by_mouse_and_sees_only_its_side() {
    let mut player = leading_the_axis();
    let goals = player.game().start().field().layout().objectives.clone();
    let [theirs, ours] = [0, 1].map(|index| player.app.words.objective(&goals[index]));
    ["fritz", "End turn", &ours].into_iter().for_each(|words| player.assert_shows(words));
    assert!(!player.shows("able") && !player.shows(&theirs));
    assert!(player.app.battlefield.as_ref().unwrap().position(player.unit("able").id()).is_none());

    player.click_tile(10, 1);
    player.press(&[Backspace, Enter]);
    assert_eq!(
        (player.app.title(), player.unit("fritz").at()),
        ("Bocage: round 2, your turn".into(), Tile::new(10, 1))
    );
    player.click_tile(12, 1);
    assert_eq!(player.game().battle().winner(), Some(Side::Axis));
    ["Victory", "fritz"].into_iter().for_each(|words| player.assert_shows(words));
}

#[test]
fn loading_or_restarting_the_same_mission_keeps_the_seats() {
    let mut player = leading_the_axis();
    player.press(&[F5, F9]);
    assert_eq!(player.session().seats().person(), Some(Side::Axis));
    player.press(&[Escape]);
    player.click("Restart");
    assert_eq!(player.session().soldier().unwrap().name(), "fritz");
}

#[test]
fn the_hand_over_hides_the_battle_and_each_player_gets_back_his_own_camera() {
    let mut player = Harness::playing(DUEL);
    player.begin_seated(game_of(BREAKOUT), Seats::new(Player::Person, Player::Person));
    let focus = |player: &Harness| player.app.battlefield.as_ref().unwrap().camera.focus();
    let on_stage =
        |player: &Harness, name| player.app.battlefield.as_ref().unwrap().position(player.unit(name).id()).is_some();
    player.click("I lead the Allies");
    let own = focus(&player);
    player.press(&[Backspace, Enter, Escape, Escape, KeyL]);
    assert_eq!(player.app.title(), "Bocage: Round 1: the Axis");
    assert!(!player.shows("able") && !player.shows("fritz") && !player.app.painter.shows_scene());

    player.click("I lead the Axis");
    assert!(on_stage(&player, "fritz") && !on_stage(&player, "able") && (focus(&player) - own).norm() > 8.0);
    player.press(&[Backspace, Enter, Enter]);
    assert!(on_stage(&player, "able") && !on_stage(&player, "fritz") && (focus(&player) - own).norm() < 0.5);
}
