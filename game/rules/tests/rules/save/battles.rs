//! Fifty battles that the first release fought and saved. They are never written again.

use crate::support::{fixture, rules};
use bocage_ai::Captain;
use bocage_rules::{Commander, Game, Side, Unit};

/// The battles that a corrected fault touches: where each now departs from its history, and the fault.
const CORRECTED: &[(&str, &str, &str)] = &[
    ("11-rooms-brawl-random", "command 16 is now refused: No line of sight.", EMPTY_TILE_LEANED),
    ("12-farm-clear-random", "command 5 is now refused: No line of sight.", EMPTY_TILE_LEANED),
    ("13-rooms-use-random", "command 58 does not give the stored events", STALE_TERRAIN),
    ("21-farm-brawl-mixed", OTHER_BATTLE, FALL_ENDED_RECOVERY),
    ("28-rooms-defend-mixed", "command 7 does not give the stored events", OWN_SMOKE_UNKNOWN),
    ("29-farm-contest-mixed", OTHER_BATTLE, FALL_ENDED_RECOVERY),
];

const OTHER_BATTLE: &str = "the commands do not lead to the stored battle";

const EMPTY_TILE_LEANED: &str = "a rocket flew round a wall to an empty tile, as if a soldier leaned out from it";
const STALE_TERRAIN: &str = "a side saw an enemy, but not that a prop which bore on the shot at him was gone";
const OWN_SMOKE_UNKNOWN: &str = "a side was not told of the smoke that it had thrown out of its own sight";
const FALL_ENDED_RECOVERY: &str = "an officer who was downed lost the wait for his next rally";

/// Each battle's name, what the first release found in it, and the game.
fn battles() -> Vec<(String, String, Game)> {
    let index = std::fs::read_to_string(fixture("battles-1/index.txt")).unwrap();
    let open = |line: &str| {
        let (name, facts) = line.split_once(": ").unwrap();
        let game = Game::load(&fixture(&format!("battles-1/{name}.sav")), &rules());
        (name.to_owned(), facts.to_owned(), game.unwrap_or_else(|error| panic!("{name}: {error}")))
    };
    let battles: Vec<_> = index.lines().map(open).collect();
    assert_eq!(battles.len(), 50);
    battles
}

#[test]
fn each_opens_as_it_was_saved() {
    for (name, facts, game) in battles() {
        let (battle, commands) = (game.battle(), game.history().len());
        let found = format!(
            "{}, {commands} commands, {} events, round {}, {} units with {} health, {}{}",
            battle.view(Side::Allies).difficulty(),
            game.history().flat_map(|(_, report)| report.events()).count(),
            battle.round(),
            battle.units().count(),
            battle.units().map(Unit::health).sum::<u32>(),
            battle.winner().map_or("open", Side::id),
            if game.can_undo() { ", can undo" } else { "" },
        );
        assert_eq!(found, facts, "{name}");
    }
}

#[test]
fn each_verifies_unless_a_corrected_fault_touches_it() {
    let diverging = battles().into_iter().filter_map(|(name, _, game)| Some((name, game.verify().err()?.to_string())));
    let expected = CORRECTED.iter().map(|(name, divergence, _fault)| (name.to_string(), divergence.to_string()));
    assert_eq!(diverging.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn each_plays_on_and_is_saved_again() {
    for (name, _, mut game) in battles() {
        let (mut captain, verdict) = (Captain::new(Some("classic")).unwrap(), game.verify());
        let last_round = game.battle().round() + 1;
        while game.battle().winner().is_none() && game.battle().round() <= last_round {
            let command = captain.decide(game.battle().view(game.battle().turn()));
            assert!(game.execute(command).is_ok_and(|report| report.faults().is_empty()), "{name}");
        }
        let again = Game::from_save(&game.to_save().unwrap(), &rules()).unwrap();
        assert!(again == game, "{name}");
        assert_eq!(again.verify(), verdict, "{name}");
    }
}
