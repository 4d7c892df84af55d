//! The computer's thinking, off the render thread.

use bocage_ai::{BrainError, Captain};
use bocage_rules::{Battle, Command, Commander, Side, Tile};
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// Why the computer did what it did, for the debug overlay.
pub struct Reasons {
    pub tile_scores: Vec<(Tile, f64)>,
    pub account: String,
}

/// Who gives each side's orders when the player does not.
#[derive(Clone)]
pub struct Leaders {
    squad: Captain,
    enemy: Captain,
}

impl Leaders {
    pub fn new() -> Result<Self, BrainError> {
        Ok(Self { squad: Captain::stand_in()?, enemy: Captain::new(None)? })
    }
}

/// A thread that plays one side's turn on a copy of the battle. The copy has the same dice, so its
/// commands hold good for the real one; the captain is still shown only its side's view.
pub struct Thinker(Receiver<(Command, Option<Reasons>)>);

impl Thinker {
    pub fn start(leaders: &Leaders, mut battle: Battle, explain: bool) -> Self {
        let mut captain = if battle.turn() == Side::PLAYER { &leaders.squad } else { &leaders.enemy }.clone();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            let side = battle.turn();
            while battle.turn() == side && battle.winner().is_none() {
                let reasons = explain.then(|| captain.explain(battle.view(side))).filter(|why| why.unit().is_some());
                let reasons =
                    reasons.map(|why| Reasons { tile_scores: why.tile_scores().into(), account: why.to_string() });
                let command = captain.decide(battle.view(side));
                if battle.execute(&command).is_err() || sender.send((command, reasons)).is_err() {
                    break;
                }
            }
        });
        Self(receiver)
    }

    /// The next command, once it is decided. A thread that has given up ends the turn.
    pub fn poll(&self) -> Option<(Command, Option<Reasons>)> {
        match self.0.try_recv() {
            Ok(decision) => Some(decision),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some((Command::EndTurn, None)),
        }
    }
}
