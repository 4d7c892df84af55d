use bocage_rules::{Direction, Message, Name, Tile, UnitId};

/// What a person asks of the battle, by whatever device.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Select(UnitId),
    /// The next target of the chosen action or, with none chosen, the next soldier.
    Next,
    Previous,
    /// Takes up an action, or puts it down again. One that needs no target is carried out at once.
    Choose(Name),
    /// Puts the cursor on a tile, or on none.
    Point(Option<Tile>),
    /// Moves the cursor by one tile.
    Step(Direction),
    /// Acts on the cursor's tile. It asks first if that could hurt a friend.
    Confirm,
    ConfirmAnyway,
    /// Points at an enemy by name or, if he is pointed at so already, confirms.
    Aim(UnitId),
    /// Points at a tile, and confirms.
    ActOn(Tile),
    /// Points at one unit of several on the same tiles, and confirms.
    ActOnUnit(UnitId),
    /// Makes the walk go through the cursor's tile, and any action start from there.
    Waypoint,
    /// Has a drive end facing one way, or with none, in the cheapest.
    Face(Option<Direction>),
    /// Has it end in the next facing clockwise. A click on the vehicle itself then turns it on the spot.
    NextFacing,
    /// Puts down the chosen action or facing, or else the last waypoint.
    Cancel,
    Undo,
    /// Looks so many floors higher.
    ChangeFloor(i32),
    /// Asks first if anyone can still act.
    EndTurn,
    EndTurnAnyway,
    /// Has everyone who can keep watch.
    WatchAll,
    WatchAllAndEndTurn,
    /// Has the squad follow the selected soldier, or stop doing so.
    ToggleTogether,
    ToggleDanger,
    /// The other person is now at the screen.
    TakeSeat,
    /// Puts away the message, or else the hint.
    Dismiss,
    ToggleLog,
    /// Shows or hides why the computer acts.
    ToggleReasons,
    PauseReplay,
    StepReplay,
    StepReplayBack,
    /// Goes to where so many commands have been given.
    Seek(usize),
    /// Goes to the start of the next turn or, for less than 0, back to that of this one.
    SeekTurn(i32),
    /// Shows a replay as the other side saw it.
    SwitchSide,
    ChangeReplaySpeed,
}

/// What is left for the screen to do about an intent.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Done,
    /// It did not apply, as an order does not in the enemy's turn.
    Ignored,
    LookAt(Tile),
    KeepInView(Tile),
    /// An order has been given.
    Ordered,
    /// The view has jumped to another time, with no event.
    Jumped,
    /// The view is now the other side's, or a person's who has just sat down.
    ChangedSide,
    /// The intent needs a yes first.
    Ask {
        /// The id of the message that names it.
        title: &'static str,
        question: Message,
        /// Those whom the question lists as `$names`.
        about: Vec<UnitId>,
        /// Each with the id of its label.
        answers: Vec<(&'static str, Intent)>,
    },
}
