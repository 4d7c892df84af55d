//! Whether the debrief tells the truth.

use crate::support::*;
use bocage_ai::{Cost, Luck, Simulation, blunders};
use bocage_rules::{Command, Commander, Event, Game, Side, Target, Tile};

fn fought(allies: &str, seed: u64) -> Game {
    Simulation::new(skirmish(), captain(allies), captain("hard")).unwrap().game(seed)
}

#[test]
fn over_many_battles_luck_averages_zero() {
    let games = Vec::from_iter((0..100).map(|seed| fought("normal", seed)));
    let rolls = Vec::from_iter(games.iter().flat_map(Game::rolls));
    let shots = games.iter().flat_map(Game::history).flat_map(|(_, report)| report.events());
    assert_eq!(rolls.len(), shots.filter(|event| matches!(event, Event::Shot { .. })).count());
    let luck: Luck = rolls.iter().collect();
    println!("{luck:?}");
    assert!(luck.shots > 1000 && luck.against(Luck::default()).abs() < 2.5, "{luck:?}");
    let loaded: Luck = rolls.iter().filter(|roll| roll.hit || roll.round % 2 == 0).collect();
    assert!(loaded.against(Luck::default()) > 2.5, "dice that miss less go unnoticed: {loaded:?}");
}

/// `hard` leads, but throws away the first turn in which it would have felled someone. It gives that order's place.
fn with_a_turn_thrown_away(seed: u64) -> Option<(Game, usize)> {
    let (mut game, mut leader) = (Game::new(reseeded(&skirmish(), seed)), captain("hard"));
    while game.battle().winner().is_none() {
        let battle = game.battle();
        let command = leader.decide(battle.view(battle.turn()));
        let mut tried = battle.clone();
        let fells = tried.execute(&command).unwrap().events().any(|event| matches!(event, Event::Fell { .. }));
        if battle.turn() == Side::Allies && fells && tried.winner().is_none() {
            let place = game.history().len();
            game.execute(Command::EndTurn).unwrap();
            return Some((game, place));
        }
        game.execute(command).unwrap();
    }
    None
}

#[test]
fn it_finds_planted_blunders() {
    let planted = (0..).filter_map(with_a_turn_thrown_away).take(10);
    let is_found = |(game, place): &(Game, usize)| {
        blunders(game, Side::Allies, || true).unwrap().iter().any(|blunder| blunder.place == *place)
    };
    let found = planted.filter(is_found).count();
    println!("found {found} of 10");
    assert!(found >= 7, "{found} of 10");
}

#[test]
fn it_finds_fewer_in_experts_own_play_than_in_easys() {
    let count = |brain| (0..3).map(|seed| blunders(&fought(brain, seed), Side::Allies, || true).unwrap().len()).sum();
    let [expert, easy]: [usize; 2] = ["expert", "easy"].map(count);
    println!("expert {expert}, easy {easy}");
    assert!(expert < easy, "expert {expert}, easy {easy}");
}

#[test]
fn an_order_is_judged_on_what_was_known_and_not_on_what_came_of_it() {
    let verdicts = ["18,0", "19,1"].map(|hidden| {
        let units = ["a infantry 0,0", "X medic 3,0 health = 20", &format!("Hidden support {hidden}")];
        let mut game = Game::new(battle(&open(20, 2), &units, ""));
        game.execute(Command::EndTurn).unwrap();
        let found = blunders(&game, Side::Allies, || true).unwrap();
        assert!(blunders(&game, Side::Allies, || false).unwrap().is_empty(), "a cancelled one gives nothing");
        Vec::from_iter(found.into_iter().map(|blunder| (blunder.place, blunder.better, blunder.gain)))
    });
    assert!(verdicts[0].len() == 1 && verdicts[0] == verdicts[1], "{verdicts:?}");
}

#[test]
fn an_objective_that_can_wait_is_no_reason_to_fault_a_kill() {
    let mission = "objective = [{ kind = 'use', at = [0, 1] }, { kind = 'clear' }]";
    let units = ["a infantry 0,0", "X medic 3,0 health = 20", "Y medic 19,1"];
    let mut game = Game::new(battle(&format!("{} h{}", ".".repeat(20), ".".repeat(19)), &units, mission));
    let [a, x] = ["a", "X"].map(|name| unit(game.battle(), name).id());
    game.execute(Command::act(a, "move", Target::Tile(Tile::new(2, 0)))).unwrap();
    game.execute(Command::act(a, "shoot", Target::Unit(x))).unwrap();
    let found = blunders(&game, Side::Allies, || true).unwrap();
    assert!(found.iter().all(|blunder| blunder.cost != Cost::Objective));
}

#[test]
fn a_practice_battle_starts_at_its_moment_with_other_dice_and_can_be_saved() {
    let (game, place) = (0..).find_map(with_a_turn_thrown_away).unwrap();
    let mut practice = game.practice(place, 7);
    assert!(practice.is_practice() && !game.is_practice() && practice.battle().turn() == Side::Allies);
    practice.execute(captain("hard").decide(practice.battle().view(Side::Allies))).unwrap();
    assert!(Game::from_save(&practice.to_save().unwrap(), game.battle().rules()).unwrap() == practice);
}
