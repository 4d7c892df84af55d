use crate::{Name, Tile};
use serde::{Deserialize, Serialize};

/// How an action looks and sounds. Each variant is made, and described, by a function below.
///
/// A name that the game does not have falls back to a neutral clip, sound, model or burst.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the constructors document the variants")]
pub enum Cue {
    #[non_exhaustive]
    Face { toward: Tile },
    #[non_exhaustive]
    Clip { name: Name, release: f32 },
    #[non_exhaustive]
    Projectile { model: Name, from: Tile, to: Tile, arc: bool, strays: bool },
    #[non_exhaustive]
    Sound { name: Name, at: Tile },
    #[non_exhaustive]
    Particles { name: Name, at: Tile },
}

impl Cue {
    /// Turns the actor towards a tile.
    pub fn face(toward: Tile) -> Self {
        Self::Face { toward }
    }

    /// Plays one of the actor's clips. What follows starts halfway through it.
    pub fn clip(name: &str) -> Self {
        Self::clip_releasing_at(name, 0.5)
    }

    /// As [`Self::clip`], where what follows starts after this share of the clip, from 0 to 1.
    pub fn clip_releasing_at(name: &str, release: f32) -> Self {
        Self::Clip { name: name.into(), release }
    }

    /// Flies a model in a straight line. What follows starts when it lands.
    ///
    /// A projectile is the one cue that the rules heed. If a door that the side thought open stops it,
    /// whatever the plan does on the tile `to` is done where it comes down.
    pub fn straight(model: &str, from: Tile, to: Tile) -> Self {
        Self::Projectile { model: model.into(), from, to, arc: false, strays: false }
    }

    /// As [`Self::straight`], but it goes wide of the tile.
    pub fn stray(model: &str, from: Tile, to: Tile) -> Self {
        Self::Projectile { model: model.into(), from, to, arc: false, strays: true }
    }

    /// As [`Self::straight`], in an arc that peaks at a quarter of its length.
    pub fn arc(model: &str, from: Tile, to: Tile) -> Self {
        Self::Projectile { model: model.into(), from, to, arc: true, strays: false }
    }

    /// Plays a sound at a tile.
    pub fn sound(name: &str, at: Tile) -> Self {
        Self::Sound { name: name.into(), at }
    }

    /// Shows a burst of particles at a tile.
    pub fn particles(name: &str, at: Tile) -> Self {
        Self::Particles { name: name.into(), at }
    }

    /// The tile where it happens, unless it happens at the actor.
    pub(crate) fn place(&self) -> Option<Tile> {
        match self {
            Self::Sound { at, .. } | Self::Particles { at, .. } => Some(*at),
            _ => None,
        }
    }

    /// The tile where it lands or happens.
    pub(super) fn place_mut(&mut self) -> Option<&mut Tile> {
        match self {
            Self::Projectile { to: at, .. } | Self::Sound { at, .. } | Self::Particles { at, .. } => Some(at),
            Self::Face { .. } | Self::Clip { .. } => None,
        }
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        let tiles = match self {
            Self::Face { toward } => [Some(*toward), None],
            Self::Projectile { from, to, .. } => [Some(*from), Some(*to)],
            _ => [self.place(), None],
        };
        tiles.into_iter().flatten()
    }
}
