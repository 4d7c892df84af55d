//! Who is selected, which action is chosen, and where the cursor is.

use super::preview::{Planner, Preview, Ranges};
use bocage_rules::{
    ActionInfo, Command, Cost, Direction, Name, Refusal, Role, Target, TargetKind, Tile, Unit, UnitId, View,
};
use std::collections::BTreeSet;

/// One place on the action bar.
pub struct Offer {
    pub action: Name,
    /// Why it cannot be taken, if it cannot.
    pub refusal: Option<Refusal>,
    /// What it costs this soldier now, if that is less than it says.
    pub discount: Option<u32>,
}

#[derive(Default)]
pub struct Selection {
    selected: Option<UnitId>,
    /// An action that waits for its target. With none, a click walks, attacks or uses.
    chosen: Option<Name>,
    cursor: Option<Tile>,
    /// The floor that the player is looking at.
    floor: i32,
    waypoints: Vec<Tile>,
    /// The way that the next drive is to end. With none, it ends as is cheapest.
    facing: Option<Direction>,
    /// Who is pointed at, of several on the cursor's tile.
    meant: Option<UnitId>,
    // The rest follows from the above and the view, and is kept because it is costly.
    offers: Vec<Offer>,
    ranges: Ranges,
    targets: BTreeSet<Tile>,
    preview: Option<Result<Preview, Refusal>>,
}

impl Selection {
    pub fn selected<'a>(&self, view: &'a View) -> Option<&'a Unit> {
        view.unit(self.selected?)
    }

    pub fn chosen<'a>(&self, view: &'a View) -> Option<&'a ActionInfo> {
        view.rules().action(self.chosen.as_ref()?).ok()
    }

    pub fn cursor(&self) -> Option<Tile> {
        self.cursor
    }

    pub fn floor(&self) -> i32 {
        self.floor
    }

    /// Looks so many floors higher, and takes the cursor along.
    pub(crate) fn change_floor(&mut self, view: &View, by: i32) {
        self.floor = (self.floor + by).clamp(0, view.field().layout().floors() as i32 - 1);
        self.point(view, self.cursor.and_then(|tile| self.topmost(view, |floor| Some(tile.on_floor(floor)))));
    }

    /// Of a tile for each floor, the highest that can be seen and stood on, or else the one on the ground.
    pub fn topmost(&self, view: &View, tile_on: impl Fn(i32) -> Option<Tile>) -> Option<Tile> {
        let upstairs = (1..=self.floor).rev().filter_map(&tile_on).find(|tile| view.field().is_surface(*tile));
        upstairs.or_else(|| tile_on(0))
    }

    /// Whether a tile is neither above the floor that is looked at, nor under a floor that is shown.
    pub fn looks_on(&self, view: &View, tile: Tile) -> bool {
        self.topmost(view, |floor| Some(tile.on_floor(floor))) == Some(tile)
    }

    pub fn waypoints(&self) -> &[Tile] {
        &self.waypoints
    }

    pub fn facing(&self) -> Option<Direction> {
        self.facing
    }

    pub(crate) fn face(&mut self, view: &View, facing: Option<Direction>) {
        self.facing = facing.filter(|_| self.selected(view).is_some_and(Unit::is_vehicle));
        self.update_preview(view);
    }

    /// A quarter turn on from the facing that is chosen, or else from the one that is shown.
    pub(crate) fn next_facing(&mut self, view: &View) {
        let Some(unit) = self.selected(view) else { return };
        let moved = self.preview.iter().flatten().find_map(|preview| preview.moved(unit));
        self.face(view, Some(self.facing.unwrap_or(moved.as_ref().unwrap_or(unit).facing()).turned(1)));
    }

    /// The selected soldier's actions, in the order of the action bar.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    pub fn ranges(&self) -> &Ranges {
        &self.ranges
    }

    /// The tiles that the chosen action can be aimed at or, with none chosen, those with something to use.
    pub fn targets(&self) -> &BTreeSet<Tile> {
        &self.targets
    }

    /// What a click would do, or why it would do nothing.
    pub fn preview(&self) -> Option<&Result<Preview, Refusal>> {
        self.preview.as_ref()
    }

    /// Takes in a changed battle, moving on from a soldier who can do no more.
    pub(crate) fn refresh(&mut self, view: &View) {
        let can_act = self.selected(view).is_some_and(|unit| unit.is_standing() && unit.ap() > 0);
        // A passenger comes round last, since he seldom has anything to do.
        let on_foot = || self.next_able(view, |unit| !unit.is_aboard()).or(self.next_able(view, |_| true));
        let next = if can_act { self.selected } else { on_foot() };
        self.take(view, next.or(self.selected).or(view.standing(view.side()).next().map(Unit::id)));
    }

    /// Selects a unit, if it is one of the side's own.
    pub(crate) fn select(&mut self, view: &View, unit: &Unit) {
        if unit.side() == view.side() {
            self.take(view, Some(unit.id()));
        }
    }

    /// Moves on to the next target of the chosen action or, with none chosen, to the next soldier.
    pub(crate) fn next(&mut self, view: &View) {
        if self.chosen.is_none() {
            self.take(view, self.next_able(view, |_| true).or(self.selected));
            return self.point(view, self.selected(view).map(Unit::at));
        }
        let (Some(actor), Some(action)) = (self.selected(view), self.chosen(view)) else { return };
        let targets = view.targets(actor, action);
        let is_target = |unit: &&Unit| {
            let is_spared = unit.is_aboard() || action.is_attack() && unit.side() == view.side();
            targets.contains(&Target::Unit(unit.id()))
                || !is_spared && targets.contains(&Target::Tile(self.aim_at(unit)))
        };
        let manned: BTreeSet<_> = view.units().filter(is_target).map(|unit| (self.aim_at(unit), unit.id())).collect();
        let is_after = |(tile, id): &&(Tile, UnitId)| match self.meant {
            Some(meant) => (Some(*tile), *id) > (self.cursor, meant),
            None => Some(*tile) > self.cursor,
        };
        match manned.iter().find(is_after).or(manned.first()) {
            Some((_, id)) => self.point_at(view, *id),
            None => self.point(view, self.targets.first().copied()),
        }
    }

    /// Chooses an action, or puts it down again. One that takes no target gives its command at once.
    pub(crate) fn choose(&mut self, view: &View, id: &str) -> Result<Option<Command>, Refusal> {
        let offer = self.offers.iter().find(|offer| offer.action == *id);
        let (Some(offer), Some(unit), Ok(action)) = (offer, self.selected, view.rules().action(id)) else {
            return Ok(None);
        };
        offer.refusal.clone().map_or(Ok(()), Err)?;
        if action.target_kind() == TargetKind::None {
            return Ok(Some(Command::act(unit, id, Target::None)));
        }
        let put_down = self.chosen.as_deref() == Some(id) || action.role() == Some(Role::Walk);
        self.chosen = (!put_down).then(|| id.into());
        self.waypoints.clear();
        self.update_reach(view);
        if !put_down {
            self.point(view, self.likeliest_target(view).or(self.cursor));
        }
        Ok(None)
    }

    /// Puts down the chosen action, the chosen facing or the last waypoint, and says whether there was any.
    pub(crate) fn cancel(&mut self, view: &View) -> bool {
        let cancelled = self.chosen.take().is_some() || self.facing.take().is_some() || self.waypoints.pop().is_some();
        self.update_reach(view);
        cancelled
    }

    pub(crate) fn point(&mut self, view: &View, tile: Option<Tile>) {
        let tile = tile.filter(|tile| view.field().contains(*tile));
        if tile != self.cursor {
            (self.cursor, self.meant) = (tile, None);
            self.update_preview(view);
        }
    }

    /// Points at one unit, such as a passenger, of those that share its tiles.
    pub(crate) fn point_at(&mut self, view: &View, unit: UnitId) {
        (self.cursor, self.meant) = (view.unit(unit).map(|unit| self.aim_at(unit)), Some(unit));
        self.update_preview(view);
    }

    /// Moves the cursor by one tile, from the selected soldier if it is nowhere. It stops at the field's edge.
    pub(crate) fn step(&mut self, view: &View, direction: Direction) {
        let from = self.cursor.or(self.selected(view).map(Unit::at));
        let to = from.and_then(|tile| self.topmost(view, |floor| Some(tile.toward(direction).on_floor(floor))));
        self.point(view, to.filter(|tile| view.field().contains(*tile)).or(from));
    }

    /// Makes the walk go through the cursor's tile, which must be within the first move.
    pub(crate) fn add_waypoint(&mut self, view: &View) -> Result<(), Refusal> {
        let tile = self.cursor.filter(|tile| self.chosen.is_none() && self.ranges.near.contains(tile));
        let place = self.preview.iter().flatten().find(|preview| preview.drive.is_some()).map(|preview| preview.tile);
        let tile = tile.map(|tile| place.unwrap_or(tile));
        self.waypoints.push(tile.ok_or_else(|| Refusal::new("refusal-waypoint"))?);
        self.update_reach(view);
        Ok(())
    }

    /// Acts on the cursor's tile: selects the friend there, or gives the commands of the preview.
    pub(crate) fn confirm(&mut self, view: &View) -> Result<Vec<Command>, Refusal> {
        match &self.preview {
            Some(Ok(preview)) => return Ok(preview.legs.iter().map(|(command, _)| command.clone()).collect()),
            Some(Err(refusal)) => return Err(refusal.clone()),
            None => {}
        }
        match self.cursor.and_then(|tile| view.standing_at(tile)) {
            Some(unit) if unit.side() == view.side() => self.select(view, unit),
            Some(_) => return Err(Refusal::new("refusal-choose-action")),
            None => {}
        }
        Ok(Vec::new())
    }

    fn take(&mut self, view: &View, unit: Option<UnitId>) {
        (self.selected, self.chosen, self.facing, self.meant) = (unit, None, None, None);
        self.waypoints.clear();
        let Some(unit) = self.selected(view) else { return };
        self.floor = unit.at().floor();
        let applies = |action: &&ActionInfo| !action.is_occasional() || !view.targets(unit, action).is_empty();
        let is_moot = |action: &ActionInfo| unit.is_aboard() && view.ready(&view.rested(unit), action).is_err();
        let mut actions: Vec<_> = view.actions(unit).filter(applies).filter(|action| !is_moot(action)).collect();
        actions.sort_by_key(|action| action.order());
        let offer = |action: &ActionInfo| {
            let targets = view.targets(unit, action);
            let refusal = view.ready(unit, action).err().or_else(|| targets.is_empty().then(|| no_target(action)));
            Offer { action: action.id().into(), refusal, discount: discount(view, unit, action, &targets) }
        };
        self.offers = actions.into_iter().map(offer).collect();
        self.update_reach(view);
    }

    fn next_able(&self, view: &View, counts: fn(&Unit) -> bool) -> Option<UnitId> {
        let able = || view.standing(view.side()).filter(|unit| unit.ap() > 0 && counts(unit)).map(Unit::id);
        able().find(|id| Some(*id) > self.selected).or(able().next())
    }

    fn planner<'a>(&'a self, view: &'a View) -> Option<Planner<'a>> {
        Some(Planner {
            view,
            unit: self.selected(view)?,
            waypoints: &self.waypoints,
            facing: self.facing,
            meant: self.meant,
        })
    }

    fn update_reach(&mut self, view: &View) {
        let Some(planner) = self.planner(view) else { return };
        let walk = planner.way_to_move().filter(|_| self.chosen.is_none());
        let aimed = self.chosen(view).or(view.action_for(planner.unit, Role::Use));
        (self.ranges, self.targets) = (
            walk.map(|walk| planner.ranges(walk)).unwrap_or_default(),
            aimed.map(|action| planner.target_tiles(action)).unwrap_or_default(),
        );
        self.update_preview(view);
    }

    fn update_preview(&mut self, view: &View) {
        self.preview = self.planner(view).zip(self.cursor).and_then(|(planner, tile)| {
            Some(planner.preview(self.chosen(view).or_else(|| planner.default_action(tile))?, tile))
        });
    }

    /// The surest shot, the worst hurt friend, or an enemy's tile.
    fn likeliest_target(&self, view: &View) -> Option<Tile> {
        let (planner, action) = (self.planner(view)?, self.chosen(view)?);
        let candidates = view.units().filter(|unit| self.targets.contains(&self.aim_at(unit)));
        let suits =
            |unit: &&Unit| action.target_kind() != TargetKind::Tile || unit.side() != view.side() && unit.is_standing();
        let best = candidates.filter(suits).min_by_key(|unit| {
            let chance = planner
                .preview(action, self.aim_at(unit))
                .ok()
                .and_then(|shot| Some(shot.plans().next()?.chance()?.value()));
            (-(chance.unwrap_or(0.0) * 1e4) as i32, unit.health())
        });
        best.map(|unit| self.aim_at(unit)).or(self.targets.first().copied().filter(|_| self.targets.len() <= 3))
    }

    /// Only a corner of a vehicle may be in reach.
    fn aim_at(&self, unit: &Unit) -> Tile {
        unit.spot().tiles().find(|tile| self.targets.contains(tile)).unwrap_or(unit.at())
    }
}

/// It holds only if it does for every target.
fn discount(view: &View, unit: &Unit, action: &ActionInfo, targets: &[Target]) -> Option<u32> {
    let listed = if action.cost() == Cost::All { unit.ap() } else { action.cost().least() };
    let cost = |target: &Target| view.plan(unit, action, *target).ok().map(|plan| plan.ap()).filter(|ap| *ap < listed);
    targets.first().and_then(|_| targets.iter().try_fold(0, |most, target| Some(cost(target)?.max(most))))
}

fn no_target(action: &ActionInfo) -> Refusal {
    Refusal::new(match action.target_kind() {
        TargetKind::Enemy => "refusal-no-enemy-in-range",
        TargetKind::Ally => "refusal-no-ally-in-range",
        TargetKind::DownedAlly => "refusal-nobody-downed",
        _ => "refusal-nothing-in-range",
    })
}
