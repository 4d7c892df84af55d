//! Who is selected, which action is chosen, and where the cursor is.

use super::{
    exposure::is_fighting,
    offer::{Offer, offers},
    preview::{Planner, Preview, Ranges},
    squad,
};
use crate::manual::ActionBar;
use bocage_rules::{ActionInfo, Direction, Name, Refusal, Role, Target, TargetKind, Tile, Unit, UnitId, View};
use std::{collections::BTreeSet, sync::Arc};

#[derive(Default)]
pub struct Selection {
    bar: Arc<ActionBar>,
    selected: Option<UnitId>,
    /// The round in which he was last looked at.
    round: u32,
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
    /// Whether the squad follows the selected soldier's moves.
    together: bool,
    // The rest follows from the above and the view, and is kept because it is costly.
    offers: Vec<Offer>,
    ranges: Ranges,
    targets: BTreeSet<Tile>,
    at_waypoint: Option<Unit>,
    followers: Vec<(UnitId, Ranges)>,
    preview: Option<Result<Preview, Refusal>>,
}

impl Selection {
    pub(crate) fn new(bar: Arc<ActionBar>) -> Self {
        Self { bar, ..Self::default() }
    }

    pub fn bar(&self) -> &ActionBar {
        &self.bar
    }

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

    /// The soldier as he would be at the last waypoint, from which any action is then taken.
    pub fn at_waypoint(&self) -> Option<&Unit> {
        self.at_waypoint.as_ref()
    }

    /// Who is pointed at by name, and not by his tile.
    pub fn meant(&self) -> Option<UnitId> {
        self.meant
    }

    /// Whether there is anything for a cancel to put down.
    pub fn has_in_hand(&self) -> bool {
        self.chosen.is_some() || self.facing.is_some() || !self.waypoints.is_empty()
    }

    pub fn is_together(&self) -> bool {
        self.together
    }

    pub(crate) fn toggle_together(&mut self, view: &View) -> Result<(), Refusal> {
        Refusal::unless(!is_fighting(view), "refusal-in-contact")?;
        (self.together, self.chosen) = (!self.together, None);
        self.update_reach(view);
        Ok(())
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
        self.together &= !is_fighting(view);
        // A turn opens where the fighting is.
        if std::mem::replace(&mut self.round, view.round()) != view.round() {
            let gap = |unit: &Unit| view.standing(view.side().opponent()).map(|enemy| unit.distance(enemy)).min();
            let front = view.standing(view.side()).filter(squad::has_turn_left).min_by_key(|unit| gap(unit));
            let is_away = self.selected(view).and_then(gap).is_some_and(|gap| gap > view.rules().sight_range());
            self.selected = front.filter(|_| is_away).map(Unit::id).or(self.selected);
        }
        let can_act = self.selected(view).is_some_and(|unit| unit.is_standing() && unit.ap() > 0);
        // A passenger comes round last, since he seldom has anything to do.
        let on_foot = || self.next_able(view, 1, |unit| !unit.is_aboard()).or(self.next_able(view, 1, |_| true));
        let next = if can_act { self.selected } else { on_foot() };
        // A cursor that was left behind would be out of sight of the next soldier.
        self.cursor.take_if(|_| next != self.selected);
        self.take(view, next.or(self.selected).or(view.standing(view.side()).next().map(Unit::id)));
    }

    /// Selects a unit, if it is one of the side's own.
    pub(crate) fn select(&mut self, view: &View, unit: &Unit) {
        if unit.side() == view.side() {
            self.take(view, Some(unit.id()));
        }
    }

    /// Moves on, or back, to another target of the chosen action or, with none chosen, to another soldier.
    pub(crate) fn next(&mut self, view: &View, way: i32) {
        if self.chosen.is_none() {
            self.take(view, self.next_able(view, way, |_| true).or(self.selected));
            return self.point(view, self.selected(view).map(Unit::at));
        }
        let (Some(actor), Some(action)) = (self.at_waypoint().or(self.selected(view)), self.chosen(view)) else {
            return;
        };
        let mut targets = view.targets(actor, action);
        targets.extend(self.within_a_move(action).iter().copied().map(Target::Unit));
        let is_target = |unit: &&Unit| {
            let is_spared = unit.is_aboard() || action.is_attack() && unit.side() == view.side();
            targets.contains(&Target::Unit(unit.id()))
                || !is_spared && targets.contains(&Target::Tile(self.aim_at(unit)))
        };
        let manned: BTreeSet<_> = view.units().filter(is_target).map(|unit| (self.aim_at(unit), unit.id())).collect();
        let order = |(tile, id): &(Tile, UnitId)| match self.meant {
            Some(meant) => (Some(*tile), *id).cmp(&(self.cursor, meant)),
            None => Some(*tile).cmp(&self.cursor),
        };
        let after = manned.iter().find(|it| order(it).is_gt()).or(manned.first());
        match if way < 0 { manned.iter().rfind(|it| order(it).is_lt()).or(manned.last()) } else { after } {
            Some((_, id)) => self.point_at(view, *id),
            None => self.point(view, self.targets.first().copied().filter(|_| self.targets.len() <= 3).or(self.cursor)),
        }
    }

    /// Chooses an action, or puts it down again. One that takes no target gives its plan at once.
    pub(crate) fn choose(&mut self, view: &View, id: &str) -> Result<Option<Preview>, Refusal> {
        let offer = self.offers.iter().find(|offer| offer.action == *id);
        let (Some(offer), Some(planner), Ok(action)) = (offer, self.planner(view), view.rules().action(id)) else {
            return Ok(None);
        };
        offer.refusal.clone().map_or(Ok(()), Err)?;
        if action.target_kind() == TargetKind::None {
            return planner.order(action, planner.unit.at()).map(Some);
        }
        let put_down = self.chosen.as_deref() == Some(id) || action.role() == Some(Role::Walk);
        self.chosen = (!put_down).then(|| id.into());
        self.update_reach(view);
        // Where to throw is the player's choice, so an aim at open ground stays where it is.
        if !put_down && (action.target_kind() != TargetKind::Tile || self.targets.len() <= 3) {
            self.point(view, self.likeliest_target(view).or(self.cursor));
        }
        Ok(None)
    }

    /// Puts down the chosen action, the chosen facing or the last waypoint, and says whether there was any.
    pub(crate) fn cancel(&mut self, view: &View) -> bool {
        let cancelled = self.chosen.take().is_some() || self.facing.take().is_some() || self.waypoints.pop().is_some();
        self.update_offers(view);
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
        self.update_offers(view);
        Ok(())
    }

    /// Acts on the cursor's tile where that gives no order: selects the friend there.
    pub(crate) fn pick(&mut self, view: &View) -> Result<(), Refusal> {
        match self.cursor.and_then(|tile| view.standing_at(tile)) {
            Some(unit) if unit.side() == view.side() => self.select(view, unit),
            Some(_) => return Err(Refusal::new("refusal-choose-action")),
            None => {}
        }
        Ok(())
    }

    fn take(&mut self, view: &View, unit: Option<UnitId>) {
        (self.selected, self.chosen, self.facing, self.meant) = (unit, None, None, None);
        self.waypoints.clear();
        let Some(unit) = self.selected(view) else { return };
        self.floor = unit.at().floor();
        self.update_offers(view);
    }

    fn update_offers(&mut self, view: &View) {
        let Some(planner) = self.planner(view) else { return };
        (self.offers, self.at_waypoint) = (offers(&planner, &self.bar), planner.at_waypoint());
        self.update_reach(view);
    }

    /// Those at whom an action could be aimed after a move.
    pub fn within_a_move(&self, action: &ActionInfo) -> &[UnitId] {
        self.offers.iter().find(|offer| offer.action == *action.id()).map_or(&[], |offer| &offer.within_a_move)
    }

    fn next_able(&self, view: &View, way: i32, counts: fn(&Unit) -> bool) -> Option<UnitId> {
        let able = || view.standing(view.side()).filter(|unit| unit.ap() > 0 && counts(unit)).map(Unit::id);
        match way {
            ..0 => able().filter(|id| Some(*id) < self.selected).last().or(able().last()),
            _ => able().find(|id| Some(*id) > self.selected).or(able().next()),
        }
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
        let actor = Planner { unit: self.at_waypoint().unwrap_or(planner.unit), ..planner };
        let mut targets = aimed.map(|action| actor.target_tiles(action)).unwrap_or_default();
        let further = aimed.into_iter().flat_map(|action| self.within_a_move(action)).filter_map(|id| view.unit(*id));
        targets.extend(further.flat_map(|unit| unit.spot().tiles()));
        let leads = self.together && walk.is_some() && !planner.unit.is_vehicle() && !planner.unit.is_aboard();
        (self.ranges, self.targets, self.followers) = (
            walk.map(|walk| planner.ranges(walk)).unwrap_or_default(),
            targets,
            if leads { squad::followers(view, planner.unit) } else { Vec::new() },
        );
        self.update_preview(view);
    }

    fn update_preview(&mut self, view: &View) {
        self.preview = self.planner(view).zip(self.cursor).and_then(|(planner, tile)| {
            Some(planner.order(self.chosen(view).or_else(|| planner.default_action(tile))?, tile))
        });
        if let Some(Ok(lead)) = &mut self.preview
            && lead.is_move()
            && !self.followers.is_empty()
        {
            (lead.followers, lead.left_behind) = squad::follow(view, &self.followers, lead.tile, lead.legs.len() > 1);
        }
    }

    /// Of those that need no move, if any: the surest shot, the worst hurt friend, or an enemy's tile.
    fn likeliest_target(&self, view: &View) -> Option<Tile> {
        let (planner, action) = (self.planner(view)?, self.chosen(view)?);
        let candidates = view.units().filter(|unit| self.targets.contains(&self.aim_at(unit)));
        let suits =
            |unit: &&Unit| action.target_kind() != TargetKind::Tile || unit.side() != view.side() && unit.is_standing();
        let best = candidates.filter(suits).min_by_key(|unit| {
            let shot = planner.order(action, self.aim_at(unit)).ok();
            let chance = shot.as_ref().and_then(|shot| Some(shot.plans().next()?.chance()?.value()));
            (shot.is_none_or(|shot| shot.approach.is_some()), -(chance.unwrap_or(0.0) * 1e4) as i32, unit.health())
        });
        best.map(|unit| self.aim_at(unit)).or(self.targets.first().copied().filter(|_| self.targets.len() <= 3))
    }

    /// Only a corner of a vehicle may be in reach.
    fn aim_at(&self, unit: &Unit) -> Tile {
        unit.spot().tiles().find(|tile| self.targets.contains(tile)).unwrap_or(unit.at())
    }
}
