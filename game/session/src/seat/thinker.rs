//! A brain's thinking, off the render thread.

use super::brain::{Brain, Reasons};
use bocage_content::guard::{self, Panic};
use bocage_rules::{Command, Game, Message, Refusal, Side, View};
use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread,
};

/// A command, with the reasons for it if they were asked for.
pub type Decision = (Command, Option<Reasons>);

/// Why a brain could not finish its turn.
pub enum BrainFault {
    Panicked(Panic),
    Refused(Box<Command>, Refusal),
    /// Its thread could not start, or ended with no word.
    Stopped(String),
}

impl BrainFault {
    /// What to tell the player. It names no unit and no tile, which the player may not know of.
    pub fn message(&self, side: Side) -> Message {
        let message = match self {
            Self::Panicked(panic) => Message::new("notice-brain-failed").words("cause", panic.summary()),
            Self::Stopped(cause) => Message::new("notice-brain-failed").words("cause", cause),
            Self::Refused(_, refusal) => Message::new("notice-brain-refused").message("cause", refusal.clone().into()),
        };
        message.words("side", side)
    }

    /// What the brain's author needs.
    pub fn details(&self) -> String {
        match self {
            Self::Panicked(panic) => panic.report(),
            Self::Refused(command, _) => format!("{command:?}"),
            Self::Stopped(cause) => cause.clone(),
        }
    }
}

/// A thread that plays one side's turn on a copy of the battle. The copy has the same dice, so its
/// commands hold good for the real one; the brain is still shown only its side's view.
pub struct Thinker(Receiver<Result<Decision, BrainFault>>);

impl Thinker {
    pub fn start(brain: Arc<dyn Brain>, game: Game, explain: bool) -> Self {
        let (sender, receiver) = mpsc::channel();
        let decisions = sender.clone();
        let started = thread::Builder::new().name("thinker".into()).spawn(move || {
            if let Err(panic) = guard::catch(|| play_turn(&*brain, &game, explain, &decisions)) {
                decisions.send(Err(BrainFault::Panicked(panic))).ok();
            }
        });
        if let Err(error) = started {
            sender.send(Err(BrainFault::Stopped(error.to_string()))).ok();
        }
        Self(receiver)
    }

    /// The next command, once it is decided.
    pub fn poll(&self) -> Option<Result<Decision, BrainFault>> {
        match self.0.try_recv() {
            Ok(decision) => Some(decision),
            Err(TryRecvError::Empty) => None,
            Err(error @ TryRecvError::Disconnected) => Some(Err(BrainFault::Stopped(error.to_string()))),
        }
    }
}

/// A command that is refused is sent too, and is the last: the real battle then refuses it alike.
fn play_turn(brain: &dyn Brain, game: &Game, explain: bool, decisions: &Sender<Result<Decision, BrainFault>>) {
    let (mut battle, mut commander, mut explainer) = (game.battle().clone(), brain.commander(), brain.explainer());
    let (side, mut decide) =
        (battle.turn(), |view: &View| if explain { explainer(view) } else { (commander.decide(view), None) });
    bocage_ai::earlier_views(game).iter().for_each(|view| drop(decide(view)));
    while battle.turn() == side && battle.winner().is_none() {
        let (command, reasons) = decide(battle.view(side));
        let refused = battle.execute(&command).is_err();
        if decisions.send(Ok((command, reasons))).is_err() || refused {
            break;
        }
    }
}
