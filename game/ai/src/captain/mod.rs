//! Leads a side: which unit goes next, and by which brain.

mod decision;
mod earlier;
mod replaced;
mod soldier_brain;
mod thoughts;

pub use earlier::earlier_views;
pub use replaced::ReplacedBrain;
pub use soldier_brain::SoldierBrain;
pub use thoughts::Thoughts;

use crate::{
    board::Board,
    brain::{Brain, BrainError, Shelf},
    choice::Mind,
    plan::Plans,
    search::search,
};
use bocage_rules::{Brains, Command, Commander, Difficulty, Unit, View};
use decision::Decision;
use std::sync::Arc;

/// A unit takes no more actions than this in a turn, so that free ones cannot keep it from ending.
const MOST_ACTIONS: usize = 8;
/// How many of the units that are next in turn are asked for an urgent action. Asking all would take quadratic time.
const MOST_ASKED: usize = 16;

/// Leads a side by brain files. Its decision is a pure function of the view that it is given, but that a brain
/// which plans keeps its plan through a turn.
#[derive(Clone)]
pub struct Captain {
    /// The brain for every unit, if there is one.
    brain: Option<Arc<Brain>>,
    shelf: Shelf,
    plans: Plans,
}

impl Captain {
    /// A captain that plays every unit by one brain: a shipped one's name, in any letter case, or a
    /// file's path. With `None`, each unit has the brain that the level gave it, or else the one named
    /// after the difficulty.
    pub fn new(brain: Option<&str>) -> Result<Self, BrainError> {
        let shelf = Shelf::default();
        let brain = brain.map(|brain| shelf.find(brain)).transpose()?;
        Ok(Self { brain, shelf, plans: Plans::default() })
    }

    /// The captain that stands in for a player, by whom a mission's difficulty is judged.
    pub fn stand_in() -> Result<Self, BrainError> {
        Self::new(Some("hard"))
    }

    fn by(brain: Arc<Brain>) -> Self {
        Self { brain: Some(brain), shelf: Shelf::default(), plans: Plans::default() }
    }

    /// Checks the brains that it would use for a side. Left unchecked, a unit whose own brain is
    /// missing or faulty plays by the difficulty's.
    pub fn check(&self, view: &View) -> Result<(), BrainError> {
        let brains = view.units().map(|unit| unit.brain().unwrap_or(usual_brain(unit, view)));
        let drills = view.units().filter_map(|unit| view.rules().class(unit.class()).ok()?.brain());
        self.shelf.check(mission(view), brains.chain(drills).filter(|_| self.brain.is_none()))
    }

    /// Each brain that a side's units were given and that is missing or faulty, as when a save has outlived
    /// its mod, with the difficulty's brain that plays in its place. Whoever lets the captain play unchecked
    /// should tell the player of these. Reserves count once they arrive, so ask at each turn.
    pub fn replaced_brains(&self, view: &View) -> Vec<ReplacedBrain> {
        let mut replaced = Vec::new();
        for unit in view.standing(view.side()).filter(|_| self.brain.is_none()) {
            let fault = unit.brain().and_then(|name| Some((name, self.shelf.find_for(mission(view), name).err()?)));
            let found = fault.map(|(name, cause)| ReplacedBrain::new(name, usual_brain(unit, view), cause));
            replaced.extend(found.filter(|found| !replaced.contains(found)));
        }
        replaced
    }

    /// The decision that [`Commander::decide`] makes, with the reasons for it.
    pub fn explain(&self, view: &View) -> Thoughts {
        self.clone().decide_and_explain(view)
    }

    /// As [`Self::explain`], for a decision that is then carried out.
    pub fn decide_and_explain(&mut self, view: &View) -> Thoughts {
        self.think(view, Thoughts::new)
    }

    fn think<T>(&mut self, view: &View, conclude: impl Fn(Decision) -> T) -> T {
        self.plans.follow(view);
        let board = Board::new(view);
        let roster = self.roster(&board);
        if board.is_stalled() {
            for (unit, brain) in roster.iter().filter(|(unit, _)| !unit.is_calm()) {
                let mind = Mind::new(&board, brain, unit);
                if let Some(choice) = mind.something_else() {
                    return conclude(Decision::Stalled(&mind, &choice));
                }
            }
        }
        // Options of a rank above 0 are taken up before anyone else can spoil the chance.
        let next = roster.iter().take(MOST_ASKED);
        for (unit, brain) in next.filter(|(unit, brain)| brain.has_urgent_option(unit, view.rules())) {
            let mind = Mind::new(&board, brain, unit);
            let choices = mind.choices_in_place(1);
            if let Some(index) = mind.select(&choices) {
                return conclude(Decision::Picked(&mind, &choices, index));
            }
        }
        for (unit, drill) in roster.iter().filter_map(|(unit, _)| Some((unit, self.drill_of(unit, view)?))) {
            let mind = Mind::new(&board, &drill, unit);
            let choices = mind.choices();
            if let Some(index) = mind.select(&choices) {
                return conclude(Decision::Picked(&mind, &choices, index));
            }
        }
        let mut waiting: Vec<_> = roster.iter().filter(|(unit, _)| !self.plans.is_done(unit.id())).collect();
        while let Some(&(unit, brain)) = waiting.first() {
            let Some(keys) = brain.search().filter(|_| !unit.is_calm() && unit.size() == 1) else {
                let mind = Mind::new(&board, brain, unit);
                let choices = mind.choices();
                if let Some(index) = mind.select(&choices) {
                    return conclude(Decision::Picked(&mind, &choices, index));
                }
                waiting.remove(0);
                continue;
            };
            let joins = |(other, its): &&&(&Unit, _)| Arc::ptr_eq(brain, its) && !other.is_calm() && other.size() == 1;
            let alike = waiting.iter().filter(joins).map(|(unit, _)| *unit);
            let (squad, turn) = match brain.plan() {
                Some(plan_keys) => {
                    let squad = self.plans.squad(alike.collect(), keys.squad);
                    let turn = self.plans.next(view, brain, (keys, plan_keys), &squad);
                    (squad, turn)
                }
                None => {
                    let squad: Vec<_> = alike.take(keys.squad.max(1)).collect();
                    let turn = search(&board, brain, keys, &squad);
                    (squad, turn)
                }
            };
            if let Some(first) = turn.choices.first().and_then(|choice| view.unit(choice.unit)) {
                let plan = self.plans.current().filter(|_| brain.plan().is_some());
                let mind = Mind::new(&board, plan.map_or(brain, |plan| plan.stance(brain)), first);
                return conclude(Decision::Searched(&mind, &turn, plan.map(|plan| (&*brain.name, plan))));
            }
            waiting.retain(|(unit, _)| squad.iter().all(|member| member.id() != unit.id()));
        }
        conclude(Decision::NothingToDo)
    }

    /// The units that can still act, with their brains, in order of id from the one that acted last.
    fn roster<'a>(&self, board: &Board<'a>) -> Vec<(&'a Unit, Arc<Brain>)> {
        let (view, actors) = (board.view, board.view.actors());
        let any_is_free = view.rules().actions().iter().any(|action| action.cost().least() == 0);
        let mut units = board.friends.clone();
        units.retain(|unit| unit.ap() > 0 || any_is_free);
        let mut taken = actors.to_vec();
        taken.sort_unstable();
        for spent in taken.chunk_by(PartialEq::eq).filter(|run| run.len() >= MOST_ACTIONS) {
            units.retain(|unit| unit.id() != spent[0]);
        }
        let passed = units.partition_point(|unit| Some(&unit.id()) < actors.last());
        units.rotate_left(passed);
        // Men on foot clear the road and board before a vehicle drives, and passengers get off once it has.
        units.sort_by_key(|unit| (unit.is_aboard(), unit.is_vehicle()));
        units.into_iter().filter_map(|unit| Some((unit, self.brain_of(unit, view)?))).collect()
    }

    /// The brain of a unit's class, unless the unit has been given one.
    fn drill_of(&self, unit: &Unit, view: &View) -> Option<Arc<Brain>> {
        let name = view
            .rules()
            .class(unit.class())
            .ok()?
            .brain()
            .filter(|_| self.brain.is_none() && unit.brain().is_none())?;
        self.shelf.find_for(mission(view), name).ok()
    }

    fn brain_of(&self, unit: &Unit, view: &View) -> Option<Arc<Brain>> {
        let mut names = unit.brain().into_iter().chain([usual_brain(unit, view)]);
        self.brain.clone().or_else(|| names.find_map(|name| self.shelf.find_for(mission(view), name).ok()))
    }
}

fn mission(view: &View) -> &str {
    &view.field().layout().mission.id
}

fn usual_brain(unit: &Unit, view: &View) -> &'static str {
    match view.difficulty() {
        Difficulty::Easy if unit.is_veteran() => Difficulty::Normal.id(),
        Difficulty::Normal if unit.is_veteran() => Difficulty::Hard.id(),
        difficulty => difficulty.id(),
    }
}

impl Commander for Captain {
    fn decide(&mut self, view: &View) -> Command {
        self.think(view, |decision| decision.command())
    }
}

/// Gives a scenario's `auto` orders a [`Captain`]. A brain that an order names must exist. A unit whose own
/// is missing or faulty plays by the difficulty's, and [`Brains::replaced`] says so.
#[derive(Clone, Copy, Debug, Default)]
pub struct Captains;

impl Brains for Captains {
    fn commander(&self, brain: Option<&str>, _: &View) -> Result<Box<dyn Commander>, String> {
        Ok(Box::new(Captain::new(brain).map_err(|error| error.to_string())?))
    }

    fn replaced(&self, brain: Option<&str>, view: &View) -> Vec<String> {
        let captain = Captain::new(None).ok().filter(|_| brain.is_none());
        captain.iter().flat_map(|captain| captain.replaced_brains(view)).map(|it| it.to_string()).collect()
    }
}
