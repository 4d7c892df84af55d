//! The orders that a brain would not have given, by a quick look at each.

use crate::{
    board::Board,
    brain::Brain,
    choice::{Choice, Mind},
};
use bocage_rules::{Command, Event, Game, Role, Side, Unit, UnitId, View};

/// One soldier's orders, or the end of a turn, with what the brain would have done.
pub struct Suspect {
    /// How many commands came before.
    pub place: usize,
    pub view: View,
    /// None for the end of a turn.
    pub given: Vec<Command>,
    pub better: Vec<Command>,
    pub unit: UnitId,
    /// By how much the brain likes its own choice more.
    pub regret: f64,
}

/// A side's orders, each with what it knew then and no more. A walk and what the walker did next are one order,
/// unless the walk showed him something.
pub fn orders(game: &Game, side: Side) -> Vec<(usize, View, Vec<Command>)> {
    let (mut view, mut orders) = (game.start().view(side).clone(), Vec::<(_, _, Vec<_>)>::new());
    let mut walker = None;
    for (place, (command, report)) in game.history().enumerate() {
        let actor = if let Command::Act { unit, .. } = command { Some(*unit) } else { None };
        match orders.last_mut() {
            _ if view.turn() != side => {}
            Some((.., given)) if actor.is_some() && walker.take() == actor => given.push(command.clone()),
            _ => {
                orders.push((place, view.clone(), actor.map(|_| command.clone()).into_iter().collect()));
                let learns = |event: &Event| matches!(event, Event::Appeared { .. } | Event::Shot { .. });
                walker = actor.filter(|_| is_walk(&view, command) && !report.told(side).any(learns));
            }
        }
        report.told(side).for_each(|event| view.apply(event));
    }
    orders
}

impl Suspect {
    /// None out of contact, where there is too little to go by.
    pub fn new(brain: &Brain, place: usize, view: View, given: Vec<Command>) -> Option<Self> {
        let (unit, better, regret) = {
            let board = Board::new(&view);
            let is_asked = |unit: &&&Unit| match given.first() {
                Some(Command::Act { unit: actor, .. }) => unit.id() == *actor,
                _ => unit.ap() > 0,
            };
            let asked = board.friends.iter().filter(is_asked).filter(|_| !board.threats.is_empty());
            let regrets = asked.filter(|_| !board.is_unnoticed()).filter_map(|unit| {
                let mind = Mind::new(&board, brain, unit);
                let choices = mind.choices();
                let best = &choices[mind.select(&choices)?];
                let own = choices.iter().filter(|choice| is_part_of(&mind, choice, &given)).map(|choice| choice.score);
                Some((unit.id(), best.commands(&mind).collect(), best.score - own.reduce(f64::max).unwrap_or(0.0)))
            });
            regrets.max_by(|a, b| a.2.total_cmp(&b.2))?
        };
        Some(Self { place, view, given, better, unit, regret })
    }
}

/// Whether a choice is the given orders, the first of them, or a way to go on from them.
fn is_part_of(mind: &Mind, choice: &Choice, given: &[Command]) -> bool {
    let aim = |command: &Command| match command {
        Command::Act { action, target, .. } => Some((action.clone(), *target)),
        _ => None,
    };
    let walk = choice.walk.map(|walk| (walk.id().into(), mind.soldier.destination(choice.tile)));
    let own = walk.into_iter().chain(choice.planned().map(|it| (it.action.id().into(), it.target)));
    !given.is_empty() && own.zip(given).all(|(own, given)| Some(own) == aim(given))
}

fn is_walk(view: &View, command: &Command) -> bool {
    let Command::Act { action, .. } = command else { return false };
    view.rules().action(action).is_ok_and(|action| action.role() == Some(Role::Walk))
}
