//! A turn played by a brain, and how that can go wrong.

use crate::{Battle, Command, Commander, Game, Language, Message, Phrasebook, Refusal, View, printable};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The most commands that a brain may give in a turn, for each unit.
const MAX_COMMANDS_PER_UNIT: usize = 50;

/// Where `auto` orders get their commanders.
pub trait Brains {
    /// The commander for a side: the named brain, or else the one that the battle calls for.
    fn commander(&self, brain: Option<&str>, view: &View) -> Result<Box<dyn Commander>, String>;

    /// A sentence for each brain that such a commander would need and lacks, and what plays in its place.
    fn replaced(&self, _brain: Option<&str>, _view: &View) -> Vec<String> {
        Vec::new()
    }
}

/// For running scenarios without an AI: `auto` is an error.
pub struct NoBrains;

impl Brains for NoBrains {
    fn commander(&self, _: Option<&str>, _: &View) -> Result<Box<dyn Commander>, String> {
        Err("there is no AI here to play `auto`; a plugin's tests get one with `plugin_tests!(bocage_ai::Captains)`"
            .into())
    }
}

/// Why a brain's turn has to be ended for it. It means a fault in the AI or in a plugin.
#[derive(Clone, Debug, PartialEq)]
pub struct BrainFault {
    /// The command, if it gave one.
    command: Option<Box<Command>>,
    refusal: Refusal,
}

impl BrainFault {
    /// A commander's next command, after it has given so many this turn, unless it panics or goes on without end.
    pub fn guard(commander: &mut dyn Commander, battle: &Battle, given: usize) -> Result<Command, Self> {
        let fault = |message| Self { command: None, refusal: Refusal::new(message) };
        if given >= MAX_COMMANDS_PER_UNIT * battle.units().count().max(1) {
            return Err(fault(Message::new("refusal-brain-endless").number("commands", given as u32)));
        }
        catch_unwind(AssertUnwindSafe(|| commander.decide(battle.view(battle.turn())))).map_err(|panic| {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            fault(Message::new("refusal-brain-crashed").words("cause", cause.unwrap_or("?")))
        })
    }

    /// The fault of giving a command that the rules refuse.
    pub fn refused(command: Command, refusal: Refusal) -> Self {
        Self { command: Some(Box::new(command)), refusal }
    }

    /// The fault as one line of English, given the battle in which the turn has yet to be ended.
    pub fn describe(&self, battle: &Battle) -> String {
        let cause = Phrasebook::new(Language::English, battle.rules()).say(self.refusal.clone());
        let command = match self.command.as_deref() {
            Some(Command::Act { unit, action, .. }) => {
                format!("`{} {action}` was refused. ", battle.unit(*unit).map_or("someone".into(), |unit| unit.key()))
            }
            _ => String::new(),
        };
        printable(&format!("a turn of the {} was cut short: {command}{cause}", battle.turn())).into()
    }
}

/// Plays out the present turn and ends it, whatever the commander does.
pub(super) fn play_turn(
    game: &mut Game,
    commander: &mut dyn Commander,
    notices: &mut Vec<String>,
) -> Result<(), Refusal> {
    Refusal::unless(game.battle().winner().is_none(), "refusal-battle-over")?;
    let (side, mut given) = (game.battle().turn(), 0);
    while game.battle().turn() == side && game.battle().winner().is_none() {
        let done = BrainFault::guard(commander, game.battle(), given).and_then(|command| {
            game.execute(command.clone()).map(drop).map_err(|refusal| BrainFault::refused(command, refusal))
        });
        if let Err(fault) = done {
            notices.push(format!("in round {}, {}", game.battle().round(), fault.describe(game.battle())));
            game.execute(Command::EndTurn)?;
            return Err(fault.refusal);
        }
        given += 1;
    }
    Ok(())
}
