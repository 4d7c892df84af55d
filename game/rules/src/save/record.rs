//! A game as plain data, which is what a save holds.

use super::{
    SaveError,
    audit::{Audit, require},
    upgrade,
};
use crate::{
    Battle, Command, Field, Game, Layout, Name, PropId, PropState, Report, Rulebook, View,
    battle::{Dice, MAX_UNDO, Memory, Recent, Situation, World},
    format::Since,
    rulebook::Sources,
};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

#[derive(Serialize, Deserialize)]
pub(super) struct Record<'a> {
    rules: Cow<'a, Sources>,
    layout: Arc<Layout>,
    start: Snapshot,
    /// The battle after the last command that cannot be undone.
    settled: Snapshot,
    history: Cow<'a, [(Command, Report)]>,
    /// How many commands at the end of the history came after `settled`.
    undoable: u32,
    /// The oldest format in which the game has been saved. Format 1 leaves it at 0.
    #[serde(with = "Since::<2>")]
    first_format: u32,
    #[serde(with = "Since::<2>")]
    seats: [Option<Name>; 2],
}

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    truth: Picture,
    views: [(Picture, Memory); 2],
    dice: Dice,
}

#[derive(Serialize, Deserialize)]
struct Picture {
    now: Situation,
    props: BTreeMap<PropId, PropState>,
}

impl<'a> Record<'a> {
    pub fn of(game: &'a Game) -> Self {
        let battle = game.battle();
        Self {
            rules: Cow::Borrowed(battle.rules().sources()),
            layout: match (battle.field().layout(), battle.truth.now.placed.first_key_value()) {
                // Each picture has the placed props that it knows of.
                (layout, Some((first, _))) => Arc::new(layout.before_prop(*first)),
                (layout, None) => layout.clone(),
            },
            start: Snapshot::of(game.start()),
            settled: Snapshot::of(game.undoable.back().unwrap_or(battle)),
            history: Cow::Borrowed(&game.history),
            undoable: game.undoable.len() as u32,
            first_format: game.first_format,
            seats: game.seats.clone(),
        }
    }

    /// The game, with its own numbers and with the code of `installed`. Nothing in a record is trusted.
    pub fn into_game(mut self, version: u32, installed: &Arc<Rulebook>) -> Result<Game, SaveError> {
        if version == 1 {
            upgrade::credit_used_props(&mut self.settled.truth.now, &self.settled.truth.props, &self.layout);
            upgrade::describe_revealed_objectives(self.history.to_mut(), &self.layout);
        }
        let set = self.layout.mission.rules.as_deref().unwrap_or(Rulebook::SETS[0]);
        let rules = installed.under(set).and_then(|it| it.with_sources(&self.rules)).map_err(SaveError::Rules)?;
        self.layout.check_extent().map_err(|error| SaveError::Unsound(error.to_string()))?;
        let pristine = Arc::new(rules.field(self.layout));
        let audit = Audit::new(&rules, &pristine);
        let pictures = [&self.start, &self.settled]
            .into_iter()
            .flat_map(|it| it.views.iter().map(|(it, _)| it).chain([&it.truth]));
        pictures.flat_map(|picture| &picture.now.placed).try_for_each(|(id, prop)| audit.placed(*id, prop))?;
        let (start, settled) = (self.start.restore(&rules, &pristine), self.settled.restore(&rules, &pristine));
        let mut history = self.history.into_owned();
        audit.layout()?;
        audit.battle(&start)?;
        audit.battle(&settled)?;
        audit.history(&history)?;

        let undoable = self.undoable as usize;
        require(undoable <= history.len().min(MAX_UNDO), "more moves can be undone than were made")?;
        let latest = history.split_off(history.len() - undoable);
        let mut game = Game::resumed(start, settled, history, self.first_format.clamp(1, version));
        game.seats = self.seats;
        latest.into_iter().for_each(|(command, report)| game.repeat(command, report));
        audit.battle(game.battle())?;
        Ok(game)
    }
}

impl Snapshot {
    pub fn of(battle: &Battle) -> Self {
        let views = battle.views.each_ref().map(|view| (Picture::of(&view.world), view.memory.clone()));
        Self { truth: Picture::of(&battle.truth), views, dice: battle.dice.clone() }
    }

    fn restore(self, rules: &Arc<Rulebook>, pristine: &Arc<Field>) -> Battle {
        let world = |Picture { now, props }| {
            let mut field = pristine.clone();
            now.placed.iter().for_each(|(id, prop)| Arc::make_mut(&mut field).place_prop(*id, prop, PropState::Intact));
            let field = if props.is_empty() { field } else { Arc::new(field.with_prop_states(props)) };
            World::new(rules.clone(), field, now)
        };
        let views = self.views.map(|(picture, memory)| View {
            recent: Recent::new(memory.side, picture.now.turn),
            world: world(picture).without_hidden_objectives(),
            memory,
        });
        Battle::assemble(world(self.truth), views, self.dice)
    }
}

impl Picture {
    fn of(world: &World) -> Self {
        Self { now: world.now.clone(), props: world.field.changed_props().collect() }
    }
}
