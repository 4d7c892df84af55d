//! Whether the full rules make tactics: each measure, with the range that it is meant to lie in.

mod handicaps;

use bocage_ai::{Captain, Simulation, Summary};
use bocage_rules::{
    Battle, Difficulty, Direction, FieldSize, Landscape, Layout, Name, Objective, Rulebook, Side, Skirmish, Spawn, Tile,
};
use rayon::prelude::*;
use std::{fmt, ops::RangeInclusive, sync::Arc};

const FIREARMS: [&str; 5] = ["submachine-gun", "carbine", "rifle", "machine-gun", "scoped-rifle"];
const BLASTS: [&str; 6] = ["grenade", "rocket", "mortar", "lay-mine", "flame", "cannon"];
const SHOTS: [&str; 6] = ["shoot", "suppress", "overwatch", "precision-shot", "snipe", "burst"];

/// A figure and its target.
pub struct Measure {
    /// What was measured.
    pub name: String,
    /// A percentage, or a number of rounds.
    pub value: f64,
    /// Where it is meant to lie.
    pub target: RangeInclusive<f64>,
}

impl Measure {
    fn new(name: impl ToString, value: f64, target: RangeInclusive<f64>) -> Self {
        Self { name: name.to_string(), value, target }
    }

    /// Whether it lies where it is meant to.
    pub fn is_met(&self) -> bool {
        self.target.contains(&self.value)
    }
}

/// A row of a Markdown table.
impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high, missed) =
            (self.target.start(), self.target.end(), if self.is_met() { "" } else { " **missed**" });
        write!(f, "| {} | {:.1}{missed} | {low} to {high} |", self.name, self.value)
    }
}

/// So many battles for each figure, under one rulebook.
pub struct Trial {
    rules: Arc<Rulebook>,
    games: u32,
    seed: u64,
}

impl Trial {
    /// Every battle is played by `rules`, whatever set its layout names.
    pub fn new(rules: Arc<Rulebook>, games: u32, seed: u64) -> Self {
        Self { rules, games, seed }
    }

    /// On a mirrored field, with `hard` on both sides.
    pub fn first_move(&self, arena: &Layout) -> Vec<Measure> {
        let summary = self.fight(arena, Difficulty::Hard, [hard(), hard()], self.games, 0);
        let first = Measure::new(
            "the side that moves first wins, %",
            share(summary.wins(Side::Allies), self.games),
            45.0..=58.0,
        );
        [first].into_iter().chain(self.course("`arena`", &[summary], None)).collect()
    }

    /// How often a squad with one firearm in every hand beats the mixed one.
    pub fn firearms(&self, arena: &Layout) -> Vec<Measure> {
        let is_firearm = |id: &str| self.rules.item(id).is_ok_and(|kind| kind.has_tag("firearm"));
        let measure = |firearm: &str| {
            let wins = self.mirrored(|side| {
                let mut layout = arena.clone();
                for spawn in layout.spawns.iter_mut().filter(|spawn| spawn.side == side) {
                    let kit = self.rules.class(&spawn.class).map(|class| class.items()).unwrap_or_default();
                    spawn.items =
                        Some(kit.iter().map(|id| if is_firearm(id) { firearm.into() } else { id.clone() }).collect());
                }
                (layout, hard())
            });
            Measure::new(format!("a `{firearm}` in every hand wins, %"), wins[0], 0.0..=49.9)
        };
        FIREARMS.map(measure).into()
    }

    /// How often a squad whose every man has a perk beats a plain one, and how far apart the two of a pair are.
    pub fn perks(&self, arena: &Layout, pairs: &[[Name; 2]]) -> Vec<Measure> {
        let wins = |perk: &Name| {
            let [wins, _] = self.mirrored(|side| {
                let mut layout = arena.clone();
                layout.spawns.iter_mut().filter(|it| it.side == side).for_each(|it| it.perks.push(perk.clone()));
                (layout, hard())
            });
            Measure::new(format!("with `{perk}` wins, %"), wins, 55.0..=100.0)
        };
        let measures = |pair: &[Name; 2]| {
            let [first, second] = pair.each_ref().map(wins);
            let gap = Measure::new("between those two, points", (first.value - second.value).abs(), 0.0..=15.0);
            [first, second, gap]
        };
        pairs.iter().flat_map(measures).collect()
    }

    /// How often `hard` beats itself with something taken away.
    pub fn handicaps(&self, arena: &Layout) -> Vec<Measure> {
        let measure = |(name, captain): (&str, Captain)| {
            let [_, losses] = self.mirrored(|_| (arena.clone(), captain.clone()));
            Measure::new(format!("{name}: loses, %"), losses, 60.0..=100.0)
        };
        handicaps::all(&self.rules).into_iter().map(measure).collect()
    }

    /// One battle on each of so many generated maps, with `hard` on both sides.
    pub fn skirmishes(&self) -> Vec<Measure> {
        let fight = |map: u32| {
            let layout = Skirmish::new(self.seed + u64::from(map)).layout_for(&self.rules);
            self.fight(&layout, Difficulty::Hard, [hard(), hard()], 1, map.into())
        };
        self.course("skirmishes", &(0..self.games).into_par_iter().map(fight).collect::<Vec<_>>(), Some(8.0..=16.0))
    }

    /// A mission with `hard` on both sides, and then led against each difficulty's own brains.
    pub fn mission(&self, layout: &Layout, is_first: bool) -> Vec<Measure> {
        let name = format!("`{}`", layout.mission.id);
        let even = self.fight(layout, Difficulty::Hard, [hard(), hard()], self.games, 0);
        let mut measures = self.course(&name, &[even], Some(if is_first { 1.0 } else { 8.0 }..=16.0));
        let most = |usual| if is_first { 100.0 } else { usual };
        let trials = [
            ("hard", Difficulty::Easy, 85.0..=100.0),
            ("hard", Difficulty::Normal, 55.0..=most(85.0)),
            ("hard", Difficulty::Hard, 25.0..=most(60.0)),
        ];
        for (leader, difficulty, target) in
            trials.into_iter().chain(is_first.then_some(("normal", Difficulty::Normal, 70.0..=100.0)))
        {
            let wins = self
                .fight(layout, difficulty, [captain(Some(leader)), captain(None)], self.games, 0)
                .wins(Side::Allies);
            measures.push(Measure::new(
                format!("{name}: `{leader}` wins on {difficulty}, %"),
                share(wins, self.games),
                target,
            ));
        }
        measures
    }

    /// Any later mission, led by `hard` on normal.
    pub fn on_normal(&self, layout: &Layout) -> Vec<Measure> {
        let (name, games) = (format!("`{}`", layout.mission.id), self.games);
        let summary = self.fight(layout, Difficulty::Normal, [hard(), captain(None)], games, 0);
        vec![
            Measure::new(
                format!("{name}: `hard` wins on normal, %"),
                share(summary.wins(Side::Allies), games),
                55.0..=85.0,
            ),
            Measure::new(format!("{name}: reach the round limit, %"), share(summary.draws(), games), 0.0..=0.99),
        ]
    }

    /// The health that the squad loses on generated maps when it opens from ambush, and when it walks in.
    pub fn ambush(&self) -> Vec<Measure> {
        let lost = |leader: Captain| {
            let fight = |map: u32| {
                let layout =
                    Skirmish::new(self.seed + u64::from(map)).with_size(FieldSize::Small).layout_for(&self.rules);
                let summary = self.fight(&layout, Difficulty::Normal, [leader.clone(), captain(None)], 1, map.into());
                summary.damage(Side::Axis).map(|(_, amount)| amount).sum::<u64>()
            };
            (0..self.games).into_par_iter().map(fight).sum::<u64>() as f64 / f64::from(self.games.max(1))
        };
        let [ambush, walk] = [hard(), handicaps::walking_in(&self.rules)].map(lost);
        let name = format!("health lost from ambush ({ambush:.0} a battle) against walking in ({walk:.0}), %");
        vec![Measure::new(name, 100.0 * ambush / walk, 0.0..=80.0)]
    }

    /// A tank with no infantry against the squad: on generated maps of hedged fields, and on the same maps laid bare.
    pub fn lone_tank(&self) -> Vec<Measure> {
        let wins = |is_open: bool, side: Side| {
            let fight = |map: u32| {
                let layout = self.tank_hunt(self.seed + u64::from(map), is_open);
                self.fight(&layout, Difficulty::Hard, [hard(), hard()], 1, map.into()).wins(side)
            };
            share((0..self.games).into_par_iter().map(fight).sum(), self.games)
        };
        vec![
            Measure::new("a lone tank loses in close country, %", wins(false, Side::Allies), 50.1..=100.0),
            Measure::new("a lone tank wins in the open, %", wins(true, Side::Axis), 50.1..=100.0),
        ]
    }

    fn tank_hunt(&self, seed: u64, is_open: bool) -> Layout {
        let map = Skirmish::new(seed).with_kind(Landscape::Armour).with_size(FieldSize::Small).layout_for(&self.rules);
        let is_tank = |spawn: &Spawn| spawn.class == *"tank";
        let squad = map.spawns.iter().filter(|it| it.side == Side::Allies && !is_tank(it)).cloned();
        let post =
            map.spawns.iter().find(|it| it.side == Side::Axis && is_tank(it)).map_or(Tile::default(), |it| it.at);
        let mut tank = Spawn::new(Side::Axis, "tank", post);
        tank.facing = Direction::West;
        let mut layout = if is_open { Layout::new(map.width(), map.depth()) } else { map.clone() };
        (layout.spawns, layout.triggers) = (squad.chain([tank]).collect(), Vec::new());
        layout.objectives = vec![Objective::new("clear", Side::Allies)];
        layout
    }

    fn course(&self, name: &str, summaries: &[Summary], rounds: Option<RangeInclusive<f64>>) -> Vec<Measure> {
        let damage = |counts: &dyn Fn(&str) -> bool| {
            let all = summaries.iter().flat_map(|summary| Side::BOTH.into_iter().flat_map(|side| summary.damage(side)));
            all.filter(|(cause, _)| counts(cause)).map(|(_, amount)| amount).sum::<u64>() as f64
        };
        let by = |causes: &[&str]| 100.0 * damage(&|cause| causes.contains(&cause)) / damage(&|_| true);
        let length = summaries.iter().map(Summary::mean_rounds).sum::<f64>() / summaries.len() as f64;
        let draws = share(summaries.iter().map(Summary::draws).sum(), self.games);
        let measures = [
            Measure::new(format!("{name}: damage by blasts, %"), by(&BLASTS), 0.0..=25.0),
            Measure::new(format!("{name}: damage by firearms, %"), by(&SHOTS), 60.0..=100.0),
            Measure::new(format!("{name}: reach the round limit, %"), draws, 0.0..=0.99),
        ];
        measures
            .into_iter()
            .chain(rounds.map(|target| Measure::new(format!("{name}: rounds"), length, target)))
            .collect()
    }

    /// The percentages of wins and of losses against `hard`, with each side in half the battles.
    fn mirrored(&self, challenger: impl Fn(Side) -> (Layout, Captain)) -> [f64; 2] {
        let (half, mut counts) = (self.games / 2, [0; 2]);
        for side in Side::BOTH {
            let ((layout, own), mut captains) = (challenger(side), [hard(), hard()]);
            captains[side as usize] = own;
            let summary = self.fight(&layout, Difficulty::Hard, captains, half, side as u64);
            counts = [counts[0] + summary.wins(side), counts[1] + summary.wins(side.opponent())];
        }
        counts.map(|count| share(count, 2 * half))
    }

    fn fight(
        &self,
        layout: &Layout,
        difficulty: Difficulty,
        [allies, axis]: [Captain; 2],
        games: u32,
        stream: u64,
    ) -> Summary {
        let mut layout = layout.clone();
        layout.mission.rules = None;
        let battle = Battle::new(self.rules.clone(), layout, difficulty, 0).expect("the layout is sound");
        let summary =
            Simulation::new(battle, allies, axis).expect("its brains are sound").run(games, self.seed + stream, || ());
        assert_eq!(summary.faults().next(), None);
        summary
    }
}

fn captain(brain: Option<&str>) -> Captain {
    Captain::new(brain).expect("the brain ships with the game")
}

fn hard() -> Captain {
    captain(Some("hard"))
}

fn share(count: u32, of: u32) -> f64 {
    100.0 * f64::from(count) / f64::from(of.max(1))
}
