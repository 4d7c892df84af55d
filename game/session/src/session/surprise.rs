//! Whether the first move of a long walk turned up anything new, so that the person should think again.

use bocage_rules::{Command, Event, Report, Target, Unit, UnitId, View};

/// `before` is what the side knew when it gave the command.
pub fn is_surprising(before: &View, command: &Command, report: &Report) -> bool {
    let Command::Act { unit: walker, target, .. } = command else { return true };
    let told = || report.told(before.side());
    let stop = told().filter_map(|event| match event {
        Event::Stepped { unit, to, .. } if unit == walker => Some(Target::Tile(*to)),
        _ => None,
    });
    let opening = |event: &&Event| matches!(event, Event::Acted { .. } | Event::Cued { .. });
    stop.last() != Some(*target) || told().skip_while(opening).any(|event| is_news(before, *walker, event))
}

/// The kinds are listed that are no news, so that a new kind of event stops the walk until it is judged here.
fn is_news(before: &View, walker: UnitId, event: &Event) -> bool {
    match event {
        Event::Stepped { unit, .. } | Event::Reacted { unit, .. } | Event::StatusRemoved { unit, .. } => {
            *unit != walker
        }
        Event::Cued { unit, .. } => *unit != Some(walker),
        Event::Appeared { unit, .. } => {
            let same_body = |known: &Unit| known.id() == unit.id() && known.state() == unit.state();
            let known_body = !unit.is_standing() && before.last_seen().any(|(mark, _)| same_body(mark));
            before.unit(unit.id()).is_none() && !known_body
        }
        Event::Vanished { .. } | Event::Forgotten { .. } | Event::Alerted { .. } | Event::ObjectiveChanged { .. } => {
            false
        }
        _ => true,
    }
}
