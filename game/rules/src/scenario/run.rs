//! Plays a scenario's orders.

use super::{
    Brains, OrderResult, Scenario, Transcript,
    auto::play_turn,
    order::{AUTO, NamedTarget, Order, Written, fault},
    outcome::Answer,
};
use crate::{
    Battle, Command, Event, Game, InputError, Language, Name, Phrasebook, Refusal, Target, TargetKind, Unit,
    UnknownName,
};

impl Scenario {
    /// Plays the orders from the scenario's own start.
    pub fn run(&self, brains: &dyn Brains) -> Result<Transcript, InputError> {
        self.run_on(Game::new(self.battle.clone()), brains)
    }

    /// Plays the orders on any game. A refused order changes nothing and the run goes on; one
    /// that names no known unit or brain is an error.
    pub fn run_on(&self, mut game: Game, brains: &dyn Brains) -> Result<Transcript, InputError> {
        let phrasebook = Phrasebook::new(Language::English, game.battle().rules());
        let (mut results, mut notices) = (Vec::with_capacity(self.orders.len()), Vec::new());
        for Written { text, line, order } in &self.orders {
            let answer = play(&mut game, order, brains, &mut notices).map_err(|cause| fault(*line, text, cause))?;
            results.push(OrderResult::new(text, answer, &phrasebook));
        }
        Ok(Transcript::new(game, results, notices, self.expected.as_ref()))
    }
}

fn play(
    game: &mut Game,
    order: &Order,
    brains: &dyn Brains,
    notices: &mut Vec<String>,
) -> Result<Result<Answer, Refusal>, String> {
    let field = game.battle().field();
    let inside = |a, b| Refusal::unless(field.contains(a) && field.contains(b), "refusal-outside");
    Ok(match order {
        Order::Path(a, b) => inside(*a, *b).map(|()| Answer::Cost(field.path(*a, *b).map(|path| path.cost()))),
        Order::Sees(a, b) => inside(*a, *b).map(|()| Answer::Sees(field.sees(*a, *b))),
        Order::End => game.execute(Command::EndTurn).map(|_| Answer::Done),
        Order::Undo => game.undo().map(|()| Answer::Done),
        Order::Auto => auto(game, None, brains, notices)?,
        Order::AutoOrAct(brain, act) => match find(game.battle(), &AUTO.into()).map(|_| act) {
            Ok(Ok(act)) => play(game, act, brains, notices)?,
            Ok(Err(as_act)) => auto(game, Some(brain), brains, notices)
                .map_err(|as_brain| format!("for the unit `{AUTO}`: {as_act}; for the order `{AUTO}`: {as_brain}"))?,
            Err(_) => auto(game, Some(brain), brains, notices)?,
        },
        Order::Act { unit, action, named, waypoints } => {
            let battle = game.battle();
            let actor = find(battle, unit)?;
            let command =
                Command::act_via(actor.id(), action, target(battle, actor, action, named)?, waypoints.clone());
            let id = actor.id();
            game.execute(command).map(|report| {
                let shots = report.events().filter_map(|event| match event {
                    Event::Shot { shooter, chance, hit, .. } if *shooter == id => Some((*chance, *hit)),
                    _ => None,
                });
                let vain = report
                    .events()
                    .find_map(|it| if let Event::NoEffect { reason, .. } = it { Some(reason) } else { None });
                match (shots.collect::<Vec<_>>(), vain) {
                    (shots, _) if !shots.is_empty() => Answer::Shots(shots),
                    (_, Some(reason)) => Answer::InVain(reason.trim_start_matches("no-effect-").into()),
                    _ => Answer::Done,
                }
            })
        }
    })
}

fn auto(
    game: &mut Game,
    brain: Option<&str>,
    brains: &dyn Brains,
    notices: &mut Vec<String>,
) -> Result<Result<Answer, Refusal>, String> {
    let view = game.battle().view(game.battle().turn());
    let mut commander = brains.commander(brain, view)?;
    let mut replaced = brains.replaced(brain, view);
    replaced.retain(|notice| !notices.contains(notice));
    notices.append(&mut replaced);
    Ok(play_turn(game, &mut *commander, notices).map(|()| Answer::Done))
}

fn find<'a>(battle: &'a Battle, name: &Name) -> Result<&'a Unit, String> {
    let key = |unit: &Unit| Name::from(&*unit.key());
    battle.units().find(|unit| key(unit) == *name).ok_or_else(|| {
        let known: Vec<Name> = battle.units().map(key).collect();
        UnknownName::new("unit", name, known.iter().map(|name| &**name)).to_string()
    })
}

/// A unit stands for its tile and a tile for its unit, as far as the actor's side can see.
/// With no target, an action for allies takes the actor, and one that uses things takes the only one there.
fn target(battle: &Battle, actor: &Unit, action: &str, named: &Option<NamedTarget>) -> Result<Target, String> {
    let view = battle.view(actor.side());
    let action = battle.rules().action(action).map_err(|unknown| unknown.to_string())?;
    let kind = action.target_kind();
    Ok(match named {
        Some(NamedTarget::Unit(name)) => {
            let id = find(battle, name)?.id();
            let seen =
                |unit: &Unit| view.sight_line(actor, unit).map_or(unit.nearest_tile(actor.at()), |(_, tile)| tile);
            view.unit(id).filter(|_| kind == TargetKind::Tile).map_or(Target::Unit(id), |unit| Target::Tile(seen(unit)))
        }
        Some(NamedTarget::Facing(tile, facing)) => Target::Facing(*tile, *facing),
        Some(NamedTarget::Tile(tile)) if matches!(kind, TargetKind::Tile | TargetKind::None) => Target::Tile(*tile),
        Some(NamedTarget::Tile(tile)) => {
            let there = view.units().filter(|unit| unit.covers(*tile) && !unit.is_aboard());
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
