//! What the player asks for, by whatever device.

use crate::{
    settings::{Binding, Key, Setting},
    space::Vec2,
};
use bocage_campaign::Kept;
use bocage_rules::{Message, Side, Slot, Tile};
pub use bocage_session::Intent as BattleIntent;
use bocage_session::{Chapter, Topic};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Battle(BattleIntent),
    Camera(CameraIntent),
    Menu(MenuIntent),
    Campaign(CampaignIntent),
    /// Backs out of a page, or puts down what is in hand.
    Cancel,
    /// As [`Self::Cancel`], and with nothing to back out of, pauses.
    CancelOrPause,

    /// Shows what is happening at once, until it is the player's move.
    Skip,

    Open(Page),
    Back,
    /// Closes every page, and then asks something of the battle or the camera.
    Answer(Box<Intent>),
    /// Asks first if the battle has moves that are not saved.
    IfSaved(Box<Intent>),
    SaveThen(Box<Intent>),
    Start(String),
    /// Starts what the open page has set up.
    StartSetUp,
    Restart,
    Save(Slot),
    SaveUnderTypedName,
    Load(Slot),
    LoadPrevious(Slot),
    Watch(Slot),
    WatchThisBattle,
    /// Cancels the judging of the battle's orders, or starts it again.
    ToggleJudging,
    /// Starts a practice battle at one of the debrief's moments.
    TakeOver(usize),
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
    FaceNorth,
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

/// What can be asked of the campaigns. A soldier goes by his place in the roster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CampaignIntent {
    /// Begins the one that has been set up.
    Begin,
    Load(u32, Kept),
    Delete(u32),
    /// Takes one of the day's offers.
    Fight(usize),
    /// Ends the day with its battle as it stands.
    Finish,
    Checkpoint,
    /// With the first perk or the second.
    Promote(usize, usize),
    /// To the name that has been typed.
    Rename(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CampaignDial {
    Which,
    Ironman,
    Goes(usize),
    Kit(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CampaignPage {
    Saved,
    /// What can be done with one that is saved.
    Slot(u32),
    New,
    /// The map and the day's offers or, once it is over, the ending.
    Day,
    Offer(usize),
    Roster,
    Kit,
    Soldier(usize),
    Rename(usize),
    Promotion(usize),
    Memorial,
    /// What came of the last battle.
    Report,
}

/// Something that steps through choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Setting(Setting),
    Language,
    /// Whether the mod at a place in the list is on.
    Mod(usize),
    /// Of the open page's set-up.
    SetUp(Ingredient),
    /// The side that is led in a mission or a skirmish.
    Lead,
    Campaign(CampaignDial),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ingredient {
    Field,
    Size,
    Light,
    Seed,
    Player(Side),
}

/// A page of the menus.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Main,
    Campaign(CampaignPage),
    Missions,
    Briefing(String),
    Skirmish,
    TwoPlayers,
    Load,
    Save,
    /// What can be done with one save.
    Saved(Slot),
    Settings,
    Picture,
    Access,
    Keys,
    /// Waits for the key to bind.
    Rebinding(Binding),
    Mods,
    /// All about the mod of a name.
    Mod(String),
    Credits,
    Pause,
    /// What a gamepad has no button for.
    Orders,
    /// Hides the battle until a side's player is at the screen.
    HandOver(Side),
    Debrief,
    /// How the dice fell, and the orders that could have been better.
    Review,
    Lesson(usize),
    Manual,
    Chapter(Chapter),
    Topic(Topic),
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

impl From<CampaignIntent> for Intent {
    fn from(intent: CampaignIntent) -> Self {
        Self::Campaign(intent)
    }
}

impl From<CampaignPage> for Intent {
    fn from(page: CampaignPage) -> Self {
        Self::Open(Page::Campaign(page))
    }
}

impl Intent {
    pub fn answer(intent: impl Into<Self>) -> Self {
        Self::Answer(Box::new(intent.into()))
    }

    pub fn if_saved(self) -> Self {
        Self::IfSaved(Box::new(self))
    }

    /// Whether it is heard as a button. Moving the cursor, the focus or the camera is not, and nor is an order on the field.
    pub fn clicks(&self) -> bool {
        use BattleIntent::{ActOn, Confirm, Next, Point, Previous, Seek, Step, Waypoint};
        match self {
            Self::Battle(intent) => {
                !matches!(intent, Point(_) | Step(_) | Seek(_) | Next | Previous | Confirm | ActOn(_) | Waypoint)
            }
            Self::Camera(intent) => matches!(intent, CameraIntent::LookAt(_)),
            Self::Menu(_) | Self::Skip | Self::Answer(_) | Self::Cancel | Self::CancelOrPause => false,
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

    /// Whether digits typed on it are the number of a map.
    pub fn takes_seed(&self) -> bool {
        matches!(self, Self::Skirmish | Self::TwoPlayers)
    }

    pub fn has_text_box(&self) -> bool {
        matches!(self, Self::Save | Self::Campaign(CampaignPage::Rename(_)))
    }
}
