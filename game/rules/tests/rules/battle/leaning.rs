//! Only a soldier leans round a wall.

use crate::support::{Skit, unit};

/// Whoever stands on 3,1 leans north past the wall, where he is seen from 0,1.
fn wall() -> Skit {
    Skit::on("..... ..#.. ..#..").with("roof", "at = [0, 0]; to = [4, 2]")
}

#[test]
fn nothing_is_fired_or_thrown_at_an_empty_tile_behind_a_wall() {
    for (class, action, refusal) in
        [("rocketeer", "rocket", "no-sight"), ("infantry", "grenade", "no-landing"), ("medic", "smoke", "no-landing")]
    {
        let (skit, order) = (wall().ally("able", [0, 1], &format!("class = '{class}'")), format!("able {action} 3,1"));
        assert_eq!(skit.refusal(&[&order]), format!("refusal-{refusal}"));
        assert_eq!(skit.clone().ally("baker", [3, 1], "health = 0").refusal(&[&order]), format!("refusal-{refusal}"));
        let health = unit(&skit.enemy("fritz", [3, 1], "").battle(&[&order]), "fritz").health();
        assert_eq!(health, if action == "smoke" { 100 } else { 70 }, "{action} at a soldier who leans out");
    }
}

#[test]
fn a_soldier_still_leans_to_fire_at_an_empty_tile() {
    let skit = wall().ally("able", [3, 1], "class = 'rocketeer'").enemy("fritz", [0, 2], "");
    assert_eq!(unit(&skit.battle(&["able rocket 0,1"]), "fritz").health(), 70);
}
