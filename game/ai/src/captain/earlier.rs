//! What a captain has missed, who joins in the middle of a turn.

use bocage_rules::{Command, Game, View};

/// What the side to play knew before each command of its present turn. A [`Captain`](crate::Captain) who first decides
/// on these has the plan of one who played the turn from its start, and so goes on from a save as that one would have.
pub fn earlier_views(game: &Game) -> Vec<View> {
    let commands = Vec::from_iter(game.history().map(|(command, _)| command));
    let first = commands.iter().rposition(|command| **command == Command::EndTurn).map_or(0, |end| end + 1);
    let (mut battle, mut views) = (game.start().clone(), Vec::new());
    for (place, command) in commands.iter().enumerate().filter(|_| first < commands.len()) {
        views.extend((place >= first).then(|| battle.view(battle.turn()).clone()));
        // The battle no longer goes as it did, since a plugin has changed.
        if battle.execute(command).is_err() {
            return Vec::new();
        }
    }
    views
}
