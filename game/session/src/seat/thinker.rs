//! A brain's thinking, off the render thread.

use super::{
    brain::{Brain, Reasons},
    seats::Seats,
};
use bocage_content::background::{Failure, Job, PackedGame};
use bocage_rules::{Command, Game, Message, Refusal, Side, View};
use std::sync::Arc;

/// Why a brain could not finish its turn.
pub enum BrainFault {
    Failed(Failure),
    Refused(Box<Command>, Refusal),
}

impl BrainFault {
    /// What to tell the player. It names no unit and no tile, which the player may not know of.
    pub fn message(&self, side: Side) -> Message {
        let message = match self {
            Self::Failed(failure) => Message::new("notice-brain-failed").words("cause", &failure.cause),
            Self::Refused(_, refusal) => Message::new("notice-brain-refused").message("cause", refusal.clone().into()),
        };
        message.words("side", side)
    }

    /// What the brain's author needs.
    pub fn details(&self) -> String {
        match self {
            Self::Failed(failure) => failure.details.clone(),
            Self::Refused(command, _) => format!("{command:?}"),
        }
    }
}

/// Plays one side's turn on a copy of the battle. The copy has the same dice, so its commands hold good for the
/// real one; the brain is still shown only its side's view.
pub struct Thinker {
    pub(crate) brain: Arc<dyn Brain>,
    pub(crate) game: Game,
    pub(crate) explain: bool,
}

impl Job for Thinker {
    const NAME: &str = "thinker";
    /// A command, with the reasons for it if they were asked for.
    type News = (Command, Option<Reasons>);
    type Packed = (PackedGame, bool);

    /// A command that is refused is told too, and is the last: the real battle then refuses it alike.
    fn run(self, tell: &dyn Fn(Self::News), is_wanted: &(dyn Fn() -> bool + Sync)) -> Result<(), String> {
        let Self { brain, game, explain } = self;
        let (mut battle, mut commander, mut explainer) = (game.battle().clone(), brain.commander(), brain.explainer());
        let (side, mut decide) =
            (battle.turn(), |view: &View| if explain { explainer(view) } else { (commander.decide(view), None) });
        bocage_ai::earlier_views(&game).iter().for_each(|view| drop(decide(view)));
        while battle.turn() == side && battle.winner().is_none() && is_wanted() {
            let (command, reasons) = decide(battle.view(side));
            let refused = battle.execute(&command).is_err();
            tell((command, reasons));
            if refused {
                break;
            }
        }
        Ok(())
    }

    fn pack(self) -> Result<Self::Packed, String> {
        Ok((PackedGame::of(&self.game)?, self.explain))
    }

    /// The game says who leads each side.
    fn unpack((game, explain): Self::Packed) -> Result<Self, String> {
        let game = game.game()?;
        let seats = Seats::of(&game).map_err(|error| error.to_string())?;
        let brain = seats.player(game.battle().turn()).brain().cloned().ok_or("a person leads this side")?;
        Ok(Self { brain, game, explain })
    }
}
