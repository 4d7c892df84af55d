//! Judges a side's orders in the background.

use bocage_ai::{Blunder, PackedBlunder, blunders};
use bocage_content::background::{Background, Job, PackedGame};
use bocage_rules::{Game, Side};
use std::cell::OnceCell;

/// Dropping it stops the judging.
pub struct Judgement {
    of: Judging,
    judge: Background<Judging>,
    verdict: OnceCell<Result<Vec<Blunder>, String>>,
}

impl Judgement {
    pub fn start(game: Game, side: Side) -> Self {
        let of = Judging(game, side);
        Self { judge: Background::start(of.clone()), of, verdict: OnceCell::new() }
    }

    /// None until it is ready.
    pub fn verdict(&self) -> Option<Result<&[Blunder], &str>> {
        if self.verdict.get().is_none() {
            let unpack = |it: PackedBlunder| it.unpack(&self.of.0, self.of.1);
            let found = self.judge.poll()?.map(|found| found.into_iter().map(unpack).collect());
            self.verdict.set(found.map_err(|failure| failure.cause)).ok();
        }
        self.verdict.get().map(|verdict| verdict.as_deref().map_err(String::as_str))
    }
}

#[derive(Clone)]
pub struct Judging(Game, Side);

impl Job for Judging {
    const NAME: &str = "judge";
    type News = Vec<PackedBlunder>;
    type Packed = (PackedGame, Side);

    fn run(self, tell: &dyn Fn(Self::News), is_wanted: &(dyn Fn() -> bool + Sync)) -> Result<(), String> {
        let found = blunders(&self.0, self.1, is_wanted).map_err(|error| error.to_string())?;
        tell(found.into_iter().map(PackedBlunder::of).collect());
        Ok(())
    }

    fn pack(self) -> Result<Self::Packed, String> {
        Ok((PackedGame::of(&self.0)?, self.1))
    }

    fn unpack((game, side): Self::Packed) -> Result<Self, String> {
        Ok(Self(game.game()?, side))
    }
}
