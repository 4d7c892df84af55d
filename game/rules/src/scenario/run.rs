//! Plays a scenario's orders.

use super::{
    OrderResult, Scenario, Transcript,
    order::{Aim, Order, Written, fault},
    outcome::Answer,
};
use crate::{
    Battle, Command, Commander, Event, Game, InputError, Language, Name, Phrasebook, Refusal, Target, TargetKind, Unit,
    UnknownName, View,
};

/// The most commands that `auto` takes for each unit before it ends the turn regardless.
const MAX_COMMANDS_PER_UNIT: usize = 50;

/// Where `auto` orders get their commanders.
pub trait Brains {
    /// The commander for a side: the named brain, or else the one that the battle calls for.
    fn commander(&self, brain: Option<&str>, view: &View) -> Result<Box<dyn Commander>, String>;
}

/// For running scenarios without an AI: `auto` is an error.
pub struct NoBrains;

impl Brains for NoBrains {
    fn commander(&self, _: Option<&str>, _: &View) -> Result<Box<dyn Commander>, String> {
        Err("there is no AI here to play `auto`".into())
    }
}

impl Scenario {
    /// Plays the orders from the scenario's own start.
    pub fn run(&self, brains: &dyn Brains) -> Result<Transcript, InputError> {
        self.run_on(Game::new(self.battle.clone()), brains)
    }

    /// Plays the orders on any game. A refused order changes nothing and the run goes on; one
    /// that names no known unit or brain is an error.
    pub fn run_on(&self, mut game: Game, brains: &dyn Brains) -> Result<Transcript, InputError> {
        let phrasebook = Phrasebook::new(Language::English, game.battle().rules());
        let mut results = Vec::with_capacity(self.orders.len());
        for Written { text, line, order } in &self.orders {
            let answer = play(&mut game, order, brains).map_err(|cause| fault(*line, text, cause))?;
            results.push(OrderResult::new(text, answer, &phrasebook));
        }
        Ok(Transcript::new(game, results, self.expected.as_ref()))
    }
}

fn play(game: &mut Game, order: &Order, brains: &dyn Brains) -> Result<Result<Answer, Refusal>, String> {
    let field = game.battle().field();
    let inside = |a, b| Refusal::unless(field.contains(a) && field.contains(b), "refusal-outside");
    Ok(match order {
        Order::Path(a, b) => inside(*a, *b).map(|()| Answer::Cost(field.path(*a, *b).map(|path| path.cost()))),
        Order::Sees(a, b) => inside(*a, *b).map(|()| Answer::Sees(field.sees(*a, *b))),
        Order::End => game.execute(Command::EndTurn).map(|_| Answer::Done),
        Order::Undo => game.undo().map(|()| Answer::Done),
        Order::Auto(brain) => {
            let commander = brains.commander(brain.as_deref(), game.battle().view(game.battle().turn()))?;
            play_turn(game, commander)
        }
        Order::Act { unit, action, aim, waypoints } => {
            let battle = game.battle();
            let actor = find(battle, unit)?;
            let command = Command::act_via(actor.id(), action, target(battle, actor, action, aim)?, waypoints.clone());
            let id = actor.id();
            game.execute(command).map(|report| {
                let shot = report.events().find_map(|event| match event {
                    Event::Shot { shooter, chance, hit, .. } if *shooter == id => Some(Answer::Shot(*chance, *hit)),
                    _ => None,
                });
                shot.unwrap_or(Answer::Done)
            })
        }
    })
}

fn play_turn(game: &mut Game, mut commander: Box<dyn Commander>) -> Result<Answer, Refusal> {
    let side = game.battle().turn();
    for _ in 0..MAX_COMMANDS_PER_UNIT * game.battle().units().count() {
        game.execute(commander.decide(game.battle().view(side)))?;
        if game.battle().turn() != side || game.battle().winner().is_some() {
            return Ok(Answer::Done);
        }
    }
    game.execute(Command::EndTurn).map(|_| Answer::Done)
}

fn find<'a>(battle: &'a Battle, name: &Name) -> Result<&'a Unit, String> {
    let key = |unit: &Unit| Name::from(&*unit.key());
    battle.units().find(|unit| key(unit) == *name).ok_or_else(|| {
        let known: Vec<Name> = battle.units().map(key).collect();
        UnknownName::new("unit", name, known.iter().map(|name| &**name)).to_string()
    })
}

/// A unit stands for its tile and a tile for its unit, as far as the actor's side can see.
/// With no aim, an action for allies takes the actor, and one that uses things takes the only one there.
fn target(battle: &Battle, actor: &Unit, action: &str, aim: &Option<Aim>) -> Result<Target, String> {
    let view = battle.view(actor.side());
    let action = battle.rules().action(action).map_err(|unknown| unknown.to_string())?;
    let kind = action.target_kind();
    Ok(match aim {
        Some(Aim::Unit(name)) => {
            let id = find(battle, name)?.id();
            view.unit(id).filter(|_| kind == TargetKind::Tile).map_or(Target::Unit(id), |unit| Target::Tile(unit.at()))
        }
        Some(Aim::Tile(tile)) if matches!(kind, TargetKind::Tile | TargetKind::None) => Target::Tile(*tile),
        Some(Aim::Tile(tile)) => {
            let there = view.units().filter(|unit| unit.at() == *tile);
            let fittest = there.max_by_key(|unit| unit.is_standing() != (kind == TargetKind::DownedAlly));
            fittest.map_or(Target::Tile(*tile), |unit| Target::Unit(unit.id()))
        }
        None if kind == TargetKind::Ally => Target::Unit(actor.id()),
        None => match view.targets(actor, action)[..] {
            [only] if action.role() == Some(crate::Role::Use) => only,
            _ => Target::None,
        },
    })
}
