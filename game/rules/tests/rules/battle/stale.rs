//! What a side wrongly believes of the terrain decides nothing.

use crate::support::{Skit, rules, unit};
use bocage_rules::{Battle, Cue, Event, PropState, Side, Tile};

/// From 0,1 a soldier leans south, and looks at 6,0 through the door, but sees neither of the door's tiles.
fn doorway() -> Skit {
    let skit = Skit::on(".#..... .#..... .......").with("edge", "at = [4, 0]; side = 'east'; kind = 'door'");
    skit.with("edge", "at = [4, 1]; side = 'east'; kind = 'wall'")
}

fn door_as_known(battle: &Battle) -> PropState {
    let field = battle.view(Side::Allies).field();
    field.prop_state(field.doors().next().unwrap().0)
}

#[test]
fn whoever_sees_an_enemy_knows_the_door_between_them() {
    let skit = doorway().ally("able", [0, 1], "").enemy("hans", [5, 0], "");
    let opened = ["end", "hans interact 4,0", "end"];
    assert_eq!(door_as_known(&skit.battle(&opened)), PropState::Intact, "with nobody to see through it");

    let skit = skit.enemy("fritz", [6, 0], "");
    assert_eq!(door_as_known(&skit.battle(&opened)), PropState::Open);
    assert_eq!(unit(&skit.battle(&[&opened[..], &["able shoot fritz"]].concat()), "able").stock("ammo"), 3);
}

#[test]
fn a_watcher_fires_through_a_door_that_was_opened_unseen() {
    let skit = doorway().ally("able", [0, 1], "").enemy("hans", [5, 0], "");
    let battle = skit.battle(&["able overwatch", "end", "hans interact 4,0", "hans move 6,0"]);
    assert_eq!(unit(&battle, "able").stock("ammo"), 3);
}

/// The Allies open the door and leave, and the enemy shuts it.
const SHUT_UNSEEN: [&str; 5] = ["baker interact 5,0", "baker move 0,2", "end", "fritz interact 4,0", "end"];

fn shut_unseen(class: &str) -> Skit {
    doorway()
        .with("edge", "at = [4, 2]; side = 'east'; kind = 'wall'")
        .with("roof", "at = [0, 0]; to = [6, 2]")
        .ally("able", [0, 1], class)
        .ally("baker", [4, 0], "")
        .enemy("fritz", [5, 0], "")
}

#[test]
fn a_rocket_bursts_on_a_door_that_was_shut_unseen() {
    let skit = shut_unseen("class = 'rocketeer'");
    assert_eq!(door_as_known(&skit.battle(&SHUT_UNSEEN)), PropState::Open);

    let game = skit.game(&[&SHUT_UNSEEN[..], &["able rocket 6,0"]].concat());
    let landings = game.history().flat_map(|(_, report)| report.events()).filter_map(|event| match event {
        Event::Cued { cue: Cue::Projectile { to, .. }, .. } => Some(to.x()),
        _ => None,
    });
    let battle = game.battle();
    assert_eq!(
        (landings.collect(), unit(battle, "fritz").health(), unit(battle, "able").stock("ammo")),
        (vec![4], 100, 0)
    );
    assert_eq!((door_as_known(battle), game.verify()), (PropState::Intact, Ok(())));
}

#[test]
fn a_throw_under_a_roof_comes_down_before_it_too() {
    let thrown = |class: &str, order| {
        let folder = tempfile::tempdir().unwrap();
        for action in ["grenade", "smoke"] {
            std::fs::create_dir(folder.path().join(action)).unwrap();
            std::fs::write(folder.path().join(action).join("action.toml"), "numbers.range = 9").unwrap();
        }
        let rules = rules().with_overrides(folder.path()).unwrap();
        let run = shut_unseen(class).attempt_under(rules, &[&SHUT_UNSEEN[..], &[order]].concat());
        assert!(run.results().iter().all(|result| result.refusal().is_none()), "{run}");
        run.game().battle().clone()
    };
    assert_eq!(unit(&thrown("", "able grenade 6,0"), "fritz").health(), 100);
    let battle = thrown("class = 'medic'", "able smoke 6,0");
    let cloud = battle.view(Side::Allies).zones()[0].tiles();
    assert!(cloud.contains(&Tile::new(4, 0)) && cloud.iter().all(|tile| tile.x() <= 4), "{cloud:?}");
}

#[test]
fn nobody_is_shot_through_a_door_that_was_shut_unseen() {
    let skit = shut_unseen("").enemy("hans", [6, 0], "").ally("spy", [6, 2], "class = 'medic'");
    assert_eq!(skit.refusal(&[&SHUT_UNSEEN[..], &["able shoot hans"]].concat()), "refusal-no-sight");
}

#[test]
fn cover_that_was_destroyed_unseen_protects_nobody() {
    let skit = Skit::on("................c.").key("difficulty = 'hard'").ally("able", [1, 0], "class = 'scout'");
    let skit = skit.enemy("fritz", [15, 0], "").enemy("hans", [17, 0], "");
    let battle = skit.battle(&["end", "hans grenade 17,0", "end"]);
    let (view, fritz) = (battle.view(Side::Allies), unit(&battle, "fritz"));
    assert!(!view.in_sight(Tile::new(16, 0)) && view.unit(fritz.id()).is_some());
    assert_eq!(view.field().protection(fritz.at(), Tile::new(1, 0)).cover(), None);
}
