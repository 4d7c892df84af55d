use super::{
    Command, Event, Item, Progress, Report, Unit, UnitId, UnitState, View, Zone,
    command::Audience,
    dice::{self, Dice},
    firing::Logic,
    recent::Recent,
    resolver::Resolver,
    scouted::Scouted,
    trigger::Script,
    unseen::Unseen,
    view::Memory,
    world::{Assisted, Situation, World},
};
use crate::{Difficulty, Field, Layout, Message, Plan, Problem, Refusal, Rulebook, Side, Tile};
use std::{collections::BTreeMap, sync::Arc};

/// The true state of a battle, with each side's knowledge and the dice. It is cheap to clone.
#[derive(Clone)]
pub struct Battle {
    pub(crate) truth: World,
    pub(crate) views: [View; 2],
    pub(crate) dice: Dice,
    /// For each side.
    pub(super) unseen: [Unseen; 2],
    /// Whether it was made from a view, and so lacks what that side does not know.
    pub(super) is_imagined: bool,
}

impl Battle {
    /// The start of a battle, with the Allies to play, under the rule set that its mission names.
    pub fn new(rules: Arc<Rulebook>, mut layout: Layout, difficulty: Difficulty, seed: u64) -> Result<Self, Problem> {
        layout.check(&rules)?;
        let rules = layout.mission.rules.as_ref().and_then(|set| rules.under(set).ok()).unwrap_or(rules);
        layout.mission.rules = Some(rules.set().into());
        // Both sides are given the layout, and must not read each other's spawns, or the triggers, from it.
        let (spawns, items) = (std::mem::take(&mut layout.spawns), std::mem::take(&mut layout.items));
        let (reserves, spawns): (Vec<_>, Vec<_>) = spawns.into_iter().partition(|spawn| spawn.reserve);
        let script = Arc::new(Script { triggers: std::mem::take(&mut layout.triggers), reserves });
        let now = Situation {
            difficulty,
            turn: Side::Allies,
            round: 1,
            winner: None,
            units: Vec::new(),
            zones: Vec::new(),
            ground: BTreeMap::new(),
            objectives: layout.objectives.iter().map(Progress::at_first).collect(),
            logic: Logic::at_first(&script.triggers, &layout),
            script,
            fired: Vec::new(),
            messages: Vec::new(),
            credits: Vec::new(),
            waiting: Vec::new(),
            placed: BTreeMap::new(),
            quiet: [false; 2],
            arrivals: Vec::new(),
            assisted: Assisted::default(),
            lamps_out: Vec::new(),
        };
        let field = Arc::new(rules.field(Arc::new(layout)));
        let mut truth = World::new(rules, field, now);
        for spawn in &spawns {
            let unit = truth.recruit(spawn);
            truth.put(unit.id(), Some(unit));
        }
        for (id, spawn) in (0..).map(UnitId).zip(&spawns).filter(|(_, spawn)| spawn.aboard) {
            let by = truth
                .units()
                .find(|unit| unit.is_vehicle() && unit.is_standing() && unit.covers(spawn.at))
                .map(Unit::id);
            truth.apply(&Event::Carried { unit: id, by });
        }
        truth.stamp_hulls();
        for (tile, kind) in items {
            truth.now.ground.entry(tile).or_default().push(truth.rules.issue(&kind));
        }
        let mut battle = Self::around(truth);
        battle.reseed(seed);
        battle.take_stock();
        Ok(battle)
    }

    pub(crate) fn assemble(truth: World, mut views: [View; 2], dice: Dice) -> Self {
        views.iter_mut().for_each(|view| view.world.hide_hulls(view.memory.out_of_sight.keys().copied()));
        let unseen = views.each_ref().map(|view| Unseen::between(&truth, &view.world));
        Self { truth, views, dice, unseen, is_imagined: false }
    }

    /// The same battle, in which the difficulty helps this side in place of the Allies. With none, the odds are even.
    pub fn assisting(mut self, side: Option<Side>) -> Self {
        self.truth.now.assisted = Assisted(side);
        self.views.iter_mut().for_each(|view| view.world.now.assisted = Assisted(side));
        self
    }

    /// Starts the dice, and both sides' decision seeds, afresh.
    pub fn reseed(&mut self, seed: u64) {
        self.reseed_dice(seed);
        let mut seed = seed;
        for view in &mut self.views {
            seed = dice::next_seed(seed.rotate_left(32));
            view.memory.seed = seed;
        }
    }

    /// Starts the dice afresh, and nothing else.
    pub fn reseed_dice(&mut self, seed: u64) {
        self.dice = Dice::new(seed);
    }

    /// What one side knows.
    pub fn view(&self, side: Side) -> &View {
        &self.views[side as usize]
    }

    /// The battle's tables and plugins.
    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.truth.rules
    }

    /// The terrain as it truly is.
    pub fn field(&self) -> &Field {
        &self.truth.field
    }

    /// One unit, as it truly is.
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.truth.unit(id)
    }

    /// Every unit, as it truly is, in order of id.
    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.truth.units()
    }

    /// Every zone, the hidden ones included.
    pub fn zones(&self) -> &[Zone] {
        &self.truth.now.zones
    }

    /// What truly lies on each tile that has held anything.
    pub(crate) fn heaps(&self) -> impl Iterator<Item = (Tile, &[Item])> {
        self.truth.now.ground.iter().map(|(tile, items)| (*tile, &items[..]))
    }

    /// The triggers that have fired, by their places in the layout's list, once for each time.
    pub fn fired_triggers(&self) -> &[u32] {
        &self.truth.now.fired
    }

    /// How each objective stands, the hidden ones included.
    pub(crate) fn progress(&self) -> &[Progress] {
        &self.truth.now.objectives
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Side {
        self.truth.now.turn
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.truth.now.round
    }

    /// Who has won, once the battle is over.
    pub fn winner(&self) -> Option<Side> {
        self.truth.now.winner
    }

    /// Carries out a command of the side whose turn it is. A refused command changes nothing.
    pub fn execute(&mut self, command: &Command) -> Result<Report, Refusal> {
        self.resolve(command).inspect(|report| self.recall(command, report))
    }

    fn resolve(&mut self, command: &Command) -> Result<Report, Refusal> {
        Refusal::unless(self.winner().is_none(), "refusal-battle-over")?;
        let Command::Act { unit, action, target, waypoints } = command else {
            return Ok(self.end_turn());
        };
        let view = self.view(self.turn());
        let actor = view.unit(*unit).filter(|unit| unit.side() == view.side());
        let actor = actor.ok_or_else(|| Refusal::new("refusal-not-your-turn"))?;
        let Some(info) = view.actions(actor).find(|info| *action == *info.id()) else {
            let label = Message::new(&format!("action-{action}"));
            return Err(Refusal::new(Message::new("refusal-lacks-action").message("action", label)));
        };
        let plan: Plan = view.plan_via(actor, info, *target, waypoints)?;

        let mut resolver = Resolver::new(self);
        resolver.emit(Event::Acted { unit: *unit, action: action.clone(), ap: plan.ap() });
        resolver.carry_out(*unit, action.clone(), &plan);
        Ok(resolver.finish(None))
    }

    pub(super) fn apply(&mut self, audience: Audience, event: &Event) {
        if audience.includes(Audience::TRUTH) {
            if let Event::Acted { unit, .. } = event {
                self.truth.pass_stops(*unit, self.view(self.turn()).stops_passed(*unit));
            }
            self.truth.apply(event);
        }
        for (view, unseen) in self.views.iter_mut().zip(&mut self.unseen) {
            if audience.includes(Audience::only(view.side())) {
                view.apply(event);
            }
            unseen.follow(event, &self.truth, &view.world);
        }
    }

    fn end_turn(&mut self) -> Report {
        let side = self.turn().opponent();
        let round = self.round().saturating_add((side == Side::Allies).into());
        let mut resolver = Resolver::new(self);
        resolver.expire();
        resolver.emit(Event::TurnBegan { side, round });
        resolver.bring_announced_reserves();
        resolver.alert_those_too_near(side);
        resolver.after_step();
        resolver.begin_turn(side);
        resolver.finish(Some(side))
    }

    /// Lets each side see what it can, and ends a battle that is decided before it starts.
    fn take_stock(&mut self) {
        let downed: Vec<_> = self.units().filter(|unit| unit.state() == UnitState::Downed).cloned().collect();
        let mut resolver = Resolver::new(self);
        resolver.look_everywhere();
        resolver.skip_reactions();
        downed.iter().for_each(|unit| resolver.note_fall(unit));
        resolver.end_lapsed_statuses(true);
        resolver.finish(None);
    }

    /// A battle in which each side knows only the terrain and its own units.
    pub(super) fn around(truth: World) -> Self {
        let public = truth.clone().without_hidden_objectives();
        let views = Side::BOTH.map(|side| {
            let mut world = public.clone();
            truth.units().filter(|unit| unit.side() != side).for_each(|enemy| world.put(enemy.id(), None));
            world.now.ground.clear();
            world.now.script = Arc::default();
            world.now.logic.usable.retain(|(_, own)| *own == side);
            let (out_of_sight, scouted) = (BTreeMap::new(), Scouted::default());
            View {
                recent: Recent::new(side, world.now.turn),
                world,
                memory: Memory { side, out_of_sight, scouted, seed: 0, actors: Vec::new(), noises: Vec::new() },
            }
        });
        Self::assemble(truth, views, Dice::new(0))
    }
}

/// Battles are equal when they would play on alike under the same rulebook and layout.
impl PartialEq for Battle {
    fn eq(&self, other: &Self) -> bool {
        let same = |a: &World, b: &World| a.now == b.now && a.field.changed_props().eq(b.field.changed_props());
        self.dice == other.dice
            && same(&self.truth, &other.truth)
            && self.views.iter().zip(&other.views).all(|(a, b)| a.memory == b.memory && same(&a.world, &b.world))
    }
}

impl std::fmt::Debug for Battle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.truth.now.fmt(f)
    }
}
