//! What a click or a key asks for.

use crate::{
    menu::{Ingredient, Page},
    settings::Setting,
};
use bocage_rules::{Name, Slot, Tile, UnitId};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Battle(Order),

    Open(Page),
    Back,
    /// Asks first if the battle has moves that are not saved.
    IfSaved(Box<Intent>),
    SaveThen(Box<Intent>),
    Start(String),
    StartSkirmish,
    Restart,
    Save(Slot),
    SaveUnderTypedName,
    Load(Slot),
    LoadPrevious(Slot),
    Watch(Slot),
    WatchThisBattle,
    Delete(Slot),
    Adjust(Dial, i32),
    ResetKeys,
    ToMainMenu,
    Quit,
}

/// Something that steps through choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Setting(Setting),
    Skirmish(Ingredient),
}

/// What can be asked of the battle on the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Select(UnitId),
    Choose(Name),
    /// As a click on this tile.
    Point(Tile),
    LookAt(Tile),
    Undo,
    /// Looks so many floors higher.
    ChangeFloor(i32),
    ToggleLog,
    /// Puts away the message or the hint.
    Dismiss,
    EndTurn,
    EndTurnAnyway,
    PauseReplay,
    StepReplay,
    ChangeReplaySpeed,
}

impl From<Order> for Intent {
    fn from(order: Order) -> Self {
        Self::Battle(order)
    }
}

impl Intent {
    pub fn if_saved(self) -> Self {
        Self::IfSaved(Box::new(self))
    }
}
