use bocage_rules::{Direction, Message, Name, Tile, UnitId};

/// What a person asks of the battle, by whatever device.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Select(UnitId),
    /// The next target of the chosen action or, with none chosen, the next soldier.
    Next,
    /// Takes up an action, or puts it down again. One that needs no target is carried out at once.
    Choose(Name),
    /// Puts the cursor on a tile, or on none.
    Point(Option<Tile>),
    /// Moves the cursor by one tile.
    Step(Direction),
    /// Acts on the cursor's tile.
    Confirm,
    /// Points at a tile, and confirms.
    ActOn(Tile),
    /// Points at one unit of several on the same tiles, and confirms.
    ActOnUnit(UnitId),
    /// Makes the walk go through the cursor's tile.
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
    /// Puts away the message, or else the hint.
    Dismiss,
    ToggleLog,
    /// Shows or hides why the computer acts.
    ToggleReasons,
    PauseReplay,
    StepReplay,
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
    /// The view has gone back, with no event.
    Undone,
    /// The intent needs a yes first.
    Ask {
        /// The id of the message that names it.
        title: &'static str,
        question: Message,
        yes: Intent,
    },
}
