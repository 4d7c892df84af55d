//! What the player asks for, by whatever device.

use crate::{
    settings::{Binding, Key, Setting},
    space::Vec2,
};
use bocage_rules::{Message, Slot, Tile};
pub use bocage_session::Intent as BattleIntent;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Battle(BattleIntent),
    Camera(CameraIntent),
    Menu(MenuIntent),
    /// Backs out of a page, or puts down what is in hand.
    Cancel,
    /// As [`Self::Cancel`], and with nothing to back out of, pauses.
    CancelOrPause,

    Open(Page),
    Back,
    /// A yes to a question that the battle asked.
    Answer(BattleIntent),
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
    ReloadMods,
    ToMainMenu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraIntent {
    /// By shares of the screen's height: x to the right and y down.
    Pan(Vec2),
    /// By eighths of a circle.
    Turn(f32),
    Zoom(f32),
    LookAt(Tile),
}

/// What can be asked of whichever page is open.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuIntent {
    /// Moves the focus by so many rows, round the ends.
    Move(i32),
    /// As [`Self::Move`], stopping at the ends.
    Scroll(i32),
    /// Does what the focused row does.
    Activate,
    /// Steps the focused row's choice on, or back.
    Adjust(i32),
    Type(String),
    /// Shows the letters that an input method is still working on.
    Compose(String),
    Erase,
    Bind(Binding, Key),
}

/// Something that steps through choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Setting(Setting),
    Language,
    /// Whether the mod at a place in the list is on.
    Mod(usize),
    Skirmish(Ingredient),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ingredient {
    Kind,
    Size,
    Seed,
}

/// A page of the menus.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Main,
    Missions,
    Briefing(String),
    Skirmish,
    Load,
    Save,
    /// What can be done with one save.
    Saved(Slot),
    Settings,
    Keys,
    /// Waits for the key to bind.
    Rebinding(Binding),
    Mods,
    /// All about the mod of a name.
    Mod(String),
    Credits,
    Pause,
    Debrief,
    /// A title, what the player is told, and the answers besides going back.
    Question(&'static str, Message, Vec<(&'static str, Intent)>),
}

impl From<BattleIntent> for Intent {
    fn from(intent: BattleIntent) -> Self {
        Self::Battle(intent)
    }
}

impl From<CameraIntent> for Intent {
    fn from(intent: CameraIntent) -> Self {
        Self::Camera(intent)
    }
}

impl From<MenuIntent> for Intent {
    fn from(intent: MenuIntent) -> Self {
        Self::Menu(intent)
    }
}

impl Intent {
    pub fn if_saved(self) -> Self {
        Self::IfSaved(Box::new(self))
    }

    /// Whether it is heard as a button. Moving the cursor, the focus or the camera is not, and nor is an order on the field.
    pub fn clicks(&self) -> bool {
        use BattleIntent::{ActOn, Confirm, Next, Point, Step, Waypoint};
        match self {
            Self::Battle(intent) => !matches!(intent, Point(_) | Step(_) | Next | Confirm | ActOn(_) | Waypoint),
            Self::Camera(intent) => matches!(intent, CameraIntent::LookAt(_)),
            Self::Menu(_) | Self::Cancel | Self::CancelOrPause => false,
            _ => true,
        }
    }
}

impl Page {
    pub fn notice(message: Message) -> Self {
        Self::Question("title-notice", message, Vec::new())
    }

    pub fn overwrite(slot: &Slot) -> Self {
        let question = Message::new("question-overwrite").words("name", slot.name());
        Self::Question("menu-save", question, vec![("menu-overwrite", Intent::Save(slot.clone()))])
    }

    pub fn has_text_box(&self) -> bool {
        *self == Self::Save
    }
}
