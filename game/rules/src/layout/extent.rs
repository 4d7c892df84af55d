//! The checks that keep building the field quick and within bounds.

use super::{Layout, Problem, ProblemKind, Subject, problem::Fault};
use crate::{Lamp, Spot, Tile};

/// Bounds the work of building a field.
const MAX_PROP_LAYERS: usize = 32;
const MAX_CONDITIONS: usize = 16;

impl Layout {
    pub(crate) fn check_extent(&self) -> Result<(), Problem> {
        self.check_size()?;
        self.strays().next().map_or(Ok(()), Err)
    }

    /// Once this passes, a field can be built, though things may lie outside it.
    pub(crate) fn check_size(&self) -> Result<(), Problem> {
        let (width, depth) = (self.width, self.depth);
        if ![width, depth].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            let cause = format!("the field is {width} by {depth} tiles; each side must be 1 to {}", Self::MAX_SIDE);
            return Err(Problem::new(Subject::Mission, (ProblemKind::Size, cause)));
        }
        let floors = self.floors();
        Self::check_floors(floors)?;
        within(self.spawns.len(), Self::MAX_UNITS, "units", Subject::Spawn)?;
        within(self.triggers.len(), Self::MAX_TRIGGERS, "triggers", Subject::Trigger)?;
        within(self.lamps.len(), Self::MAX_LAMPS, "lamps", Subject::Lamp)?;
        if let Some(index) = self.lamps.iter().position(|lamp| lamp.radius > Lamp::MAX_RADIUS) {
            let Lamp { at, radius, .. } = self.lamps[index];
            let cause = format!("the lamp at {at} has a radius of {radius}; the limit is {}", Lamp::MAX_RADIUS);
            Err(Problem::new(Subject::Lamp(index), (ProblemKind::Size, cause)))?;
        }
        if let Some((index, trigger)) =
            self.triggers.iter().enumerate().find(|(_, it)| it.conditions.len() > MAX_CONDITIONS)
        {
            let cause = format!("a trigger has {} conditions; the limit is {MAX_CONDITIONS}", trigger.conditions.len());
            Err(Problem::new(Subject::Trigger(index), (ProblemKind::Size, cause)))?;
        }
        let most = MAX_PROP_LAYERS * (width * depth * floors) as usize;
        let cause = || format!("the props cover the field more than {MAX_PROP_LAYERS} times over");
        let excess = self.props().flat_map(|(id, prop)| prop.spot.tiles().map(move |_| id)).nth(most);
        excess.map_or(Ok(()), |id| Err(Problem::new(Subject::Prop(id), (ProblemKind::Size, cause()))))
    }

    pub(crate) fn check_floors(floors: u32) -> Result<(), Problem> {
        let cause = format!("the field has {floors} floors; the limit is {}", Self::MAX_FLOORS);
        if floors > Self::MAX_FLOORS { Err(Problem::new(Subject::Mission, (ProblemKind::Size, cause))) } else { Ok(()) }
    }

    /// Whatever lies outside the field, but for spawns.
    pub(crate) fn strays(&self) -> impl Iterator<Item = Problem> {
        let props = self.props().map(|(id, prop)| (Subject::Prop(id), "prop", prop.spot));
        let goals = (0..).zip(&self.objectives).filter_map(|(i, it)| Some((Subject::Objective(i), "zone", it.zone?)));
        let clauses = (0..).zip(&self.triggers).flat_map(|(i, it)| it.clauses().map(move |clause| (i, clause)));
        let traps = clauses.filter_map(|(i, it)| Some((Subject::Trigger(i), "zone", it.zone?)));
        let floors = (0..).zip(&self.upper_floors).map(|(i, tile)| (Subject::Floor(i), "floor", *tile));
        let roofs = (0..).zip(&self.roofs).map(|(i, tile)| (Subject::Roof(i), "roof", *tile));
        let stairs = (0..).zip(&self.stairs).flat_map(|(i, ends)| ends.map(|end| (Subject::Stairs(i), "stair", end)));
        let items = (0..).zip(&self.items).map(|(i, (tile, _))| (Subject::Item(i), "item", *tile));
        let lamps = (0..).zip(&self.lamps).map(|(i, lamp)| (Subject::Lamp(i), "lamp", lamp.at));
        let tiles = floors
            .chain(roofs)
            .chain(stairs)
            .chain(items)
            .chain(lamps)
            .map(|(it, what, at)| (it, what, Spot::tile(at)));
        let inside = self.bounds_check();
        let exit = self.mission.exit.map(|exit| (Subject::Mission, "exit", exit));
        props.chain(goals).chain(traps).chain(exit).chain(tiles).filter_map(move |(subject, what, spot)| {
            let verdict = match spot {
                Spot::Tiles(first, last) => inside(what, first).and_then(|()| inside(what, last)),
                // An edge on the rim may be placed from the tile beyond it.
                Spot::Edge(tile, side) => inside(what, tile.toward(side)).or_else(|_| inside(what, tile)),
            };
            let is_over_field = || inside(what, spot.corners().0.on_floor(0)).is_ok() && spot.corners().0.floor() > 0;
            let verdict = verdict.map_err(|cause| match subject {
                Subject::Stairs(_) if is_over_field() => no_floor_at(spot.corners().0),
                _ if is_over_field() && spot.corners().0.floor() >= self.floors() as i32 => {
                    format!("the {what} at {} is upstairs, where the level has no floor", spot.corners().0)
                }
                _ => cause,
            });
            verdict.err().map(|cause| Problem::new(subject, (ProblemKind::Outside, cause)))
        })
    }

    /// A check that the tile of something lies within the field.
    pub(crate) fn bounds_check(&self) -> impl Fn(&'static str, Tile) -> Result<(), String> + use<> {
        let sizes = [self.width, self.depth, self.floors()];
        move |what, tile| {
            let mut limits = [tile.x(), tile.y(), tile.floor()].into_iter().zip(sizes);
            let fits = limits.all(|(value, size)| (0..size as i32).contains(&value));
            if fits { Ok(()) } else { Err(format!("the {what} at {tile} is outside the field")) }
        }
    }
}

fn within(count: usize, limit: usize, what: &str, subject: fn(usize) -> Subject) -> Result<(), Problem> {
    let fault: Fault = (ProblemKind::Size, format!("there are {count} {what}; the limit is {limit}"));
    if count > limit { Err(Problem::new(subject(limit), fault)) } else { Ok(()) }
}

pub(crate) fn no_floor_at(head: Tile) -> String {
    format!("the stairs lead up to {head}, which has no floor")
}
