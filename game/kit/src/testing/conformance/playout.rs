//! Plays a battle at random, to bring plugins into states that no start has, and to set off reactions.

use super::{
    findings::{Findings, name_of},
    planning, repertoire,
};
use bocage_rules::{Battle, Command, Game, View, draw};
use rand::RngCore;

const TURNS: usize = 4;
const COMMANDS_PER_TURN: usize = 16;
/// Planning is checked at the start of a turn and after every so many commands.
const COMMANDS_PER_CHECK: usize = 8;

pub(super) fn check(mut battle: Battle, dice: &mut impl RngCore, findings: &mut Findings) {
    for _ in 0..TURNS {
        for taken in 0..COMMANDS_PER_TURN {
            if taken % COMMANDS_PER_CHECK == 0 {
                planning::check(&battle, findings);
            }
            let Some((culprit, command)) = any_command(battle.view(battle.turn()), dice) else { break };
            play(&mut battle, &culprit, &command, findings);
        }
        play(&mut battle, "the end of a turn", &Command::EndTurn, findings);
    }
    let game = Game::new(battle);
    let loaded = game.to_save().and_then(|save| Game::from_save(&save, game.battle().rules()));
    if !loaded.as_ref().is_ok_and(|loaded| loaded.battle() == game.battle()) {
        let case = loaded.err().map_or("it loads as another battle".into(), |error| error.to_string());
        findings.report("a plugin", "leaves a battle that a save does not keep", case);
    }
}

fn any_command(view: &View, dice: &mut impl RngCore) -> Option<(String, Command)> {
    let mut options: Vec<_> = repertoire(view).collect();
    draw::shuffle(dice, &mut options);
    options.into_iter().find_map(|(unit, action)| {
        let target = *draw::choose(dice, &view.targets(unit, action))?;
        Some((name_of(action), Command::act(unit.id(), action.id(), target)))
    })
}

fn play(battle: &mut Battle, culprit: &str, command: &Command, findings: &mut Findings) {
    let mut replay = battle.clone();
    let report = battle.execute(command);
    if replay.execute(command) != report {
        findings.report(culprit, "or a reaction to it turns out differently when replayed", format!("{command:?}"));
    }
    for fault in report.iter().flat_map(|report| report.faults()) {
        findings.report_fault("a reaction", fault);
    }
}
