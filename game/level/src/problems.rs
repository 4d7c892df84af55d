//! The one list of a level's faults, for the editor, `bocage check` and the game.

use super::{Level, Problem};
use crate::life::LifeBrain;
use bocage_ai::{Captain, brain_names};
use bocage_rules::{Prop, Rulebook, Spot, Subject, Tile, UnknownName};
use fyrox::{core::pool::Handle, scene::node::Node};
use std::collections::{BTreeMap, BTreeSet};

impl Level {
    /// Every fault, beginning with what was lost as the file was opened.
    pub fn problems(&self, rules: &Rulebook, losses: &[Problem]) -> Vec<Problem> {
        let of_scene = self.faults.iter().filter(|fault| !losses.contains(fault));
        let of_layout = self.layout.problems(rules).into_iter();
        let of_layout = of_layout.map(|problem| Problem::new(self.node_of(problem.subject()), problem.to_string()));
        let of_layout = of_layout.filter(|problem| !self.doubles.contains(&problem.node));
        losses
            .iter()
            .chain(of_scene)
            .cloned()
            .chain(of_layout)
            .chain(self.brain_problems())
            .chain(self.life_problems())
            .collect()
    }

    /// What is most likely a slip, and yet plays. Levels that have these were once sound, so they stop nothing.
    pub fn slips(&self) -> Vec<Problem> {
        let (layout, mut seen) = (&self.layout, BTreeSet::new());
        let is_double = |(_, prop): &(&Handle<Node>, &Prop)| {
            let mut tiles = prop.spot.tiles();
            let (first, second) = (tiles.next(), tiles.next());
            let last = if let Spot::Tiles(_, last) = prop.spot { Some(last) } else { None };
            !seen.insert((first, second, last))
        };
        let doubles =
            self.nodes.props.iter().zip(layout.props().map(|(_, prop)| prop)).filter(is_double).map(|(node, prop)| {
                let tile = prop.spot.tiles().next().unwrap_or_default();
                Problem::new(*node, format!("the prop at {tile} lies on another, in the very same place"))
            });
        let covered = layout.stairs.iter().filter(|[foot, head]| foot.on_floor(head.floor()).distance(*head) == 2);
        let covered = covered.filter_map(|[foot, head]| {
            let over = Tile::new(foot.x().midpoint(head.x()), foot.y().midpoint(head.y())).on_floor(head.floor());
            let node = self.nodes.floors[layout.upper_floors.iter().position(|tile| *tile == over)?];
            Some(Problem::new(node, format!("the floor at {over} covers the stairs below it")))
        });
        doubles.chain(covered).collect()
    }

    fn node_of(&self, subject: Subject) -> Handle<Node> {
        let nodes = &self.nodes;
        let found = match subject {
            Subject::Prop(id) => self.layout.props().position(|(own, _)| own == id).map(|index| &nodes.props[index]),
            Subject::Spawn(index) => nodes.spawns.get(index),
            Subject::Objective(index) => nodes.objectives.get(index),
            Subject::Trigger(index) => nodes.triggers.get(index),
            Subject::Item(index) => nodes.items.get(index),
            Subject::Stairs(index) => nodes.stairs.get(index),
            Subject::Floor(index) => nodes.floors.get(index),
            Subject::Roof(index) => nodes.roofs.get(index),
            Subject::Lamp(index) => nodes.lamps.get(index),
            _ => None,
        };
        found.copied().unwrap_or(nodes.mission)
    }

    /// A herd's fault is told once.
    fn life_problems(&self) -> impl Iterator<Item = Problem> {
        let mut told = Vec::new();
        self.lives.iter().filter_map(move |(node, look)| {
            let life = look.life.as_ref()?;
            (!told.contains(&life)).then(|| told.push(life))?;
            LifeBrain::fault_of(&self.layout.mission.id, life).map(|fault| Problem::new(*node, fault))
        })
    }

    /// A level may name a brain, but never a file to open.
    fn brain_problems(&self) -> Vec<Problem> {
        let (known, mut verdicts) = (brain_names(), BTreeMap::new());
        let fault_of = |brain: &str| match known.iter().any(|name| name == brain) {
            true => Captain::new(Some(brain)).err().map(|error| error.to_string()),
            false => Some(UnknownName::new("brain", brain, known.iter().map(String::as_str)).to_string()),
        };
        let problems = self.layout.spawns.iter().zip(&self.nodes.spawns).filter_map(|(spawn, node)| {
            let brain = spawn.brain.as_ref()?;
            let fault = verdicts.entry(brain).or_insert_with(|| fault_of(brain)).as_ref()?;
            Some(Problem::new(*node, format!("unit `{}` at {}: {fault}", spawn.class, spawn.at)))
        });
        problems.collect()
    }
}
