//! What came of a simulation.

use super::{Share, Shots};
use bocage_rules::{Battle, Event, Name, Report, Side, Tile, Unit, UnitState};
use serde::Serialize;
use std::{collections::BTreeMap, fmt, time::Duration};

/// The totals of some battles.
#[derive(Default)]
pub(super) struct Record {
    wins: [u32; 2],
    draws: u32,
    rounds: u64,
    actions: BTreeMap<Name, u64>,
    damage: [BTreeMap<Name, u64>; 2],
    falls: BTreeMap<(Side, Tile), u32>,
    pub shots: [Shots; 2],
    pub refused: u64,
    /// Why turns had to be ended for a captain, and how many for each cause.
    faults: BTreeMap<String, u64>,
    /// Each side's thinking in each of its turns.
    turns: [Vec<Duration>; 2],
}

impl Record {
    pub fn note_battle(&mut self, winner: Option<Side>, rounds: u32) {
        *winner.map_or(&mut self.draws, |side| &mut self.wins[side as usize]) += 1;
        self.rounds += u64::from(rounds);
    }

    pub fn note_turn(&mut self, side: Side, thinking: Duration) {
        self.turns[side as usize].push(thinking);
    }

    pub fn note_fault(&mut self, cause: String) {
        *self.faults.entry(cause).or_default() += 1;
    }

    pub fn note_action(&mut self, action: &Name) {
        *self.actions.entry(action.clone()).or_default() += 1;
    }

    pub fn note_losses(&mut self, report: &Report, battle: &Battle) {
        for blow in report.blows() {
            *self.damage[blow.side as usize].entry(blow.cause.clone()).or_default() += u64::from(blow.amount);
        }
        // One who bleeds out has been counted where he was downed.
        let ends_turn = report.events().any(|event| matches!(event, Event::TurnBegan { .. }));
        let is_hit = |unit: &Unit| {
            !ends_turn
                || report.events().any(|it| matches!(it, Event::Damaged { unit: hit, .. } if *hit == unit.id()))
                || unit.state() == UnitState::Captured
        };
        let fallen = report
            .events()
            .filter(|event| matches!(event, Event::Fell { state, .. } if *state != UnitState::Withdrawn));
        for unit in fallen.filter_map(|event| battle.unit(event.unit()?)).filter(|unit| is_hit(unit)) {
            *self.falls.entry((unit.side(), unit.at())).or_default() += 1;
        }
    }

    pub fn and(mut self, other: Self) -> Self {
        for (side, turns) in other.turns.into_iter().enumerate() {
            self.wins[side] += other.wins[side];
            self.shots[side].add(other.shots[side]);
            self.turns[side].extend(turns);
            other.damage[side]
                .iter()
                .for_each(|(cause, amount)| *self.damage[side].entry(cause.clone()).or_default() += amount);
        }
        other.actions.into_iter().for_each(|(action, uses)| *self.actions.entry(action).or_default() += uses);
        other.falls.into_iter().for_each(|(place, count)| *self.falls.entry(place).or_default() += count);
        other.faults.into_iter().for_each(|(cause, turns)| *self.faults.entry(cause).or_default() += turns);
        self.draws += other.draws;
        self.rounds += other.rounds;
        self.refused += other.refused;
        self
    }

    pub fn summarise(self, elapsed: Duration) -> Summary {
        let games = self.wins.iter().sum::<u32>() + self.draws;
        let seconds = elapsed.as_secs_f64();
        Summary {
            games,
            wins: self.wins.into(),
            draws: self.draws,
            mean_rounds: self.rounds as f64 / f64::from(games.max(1)),
            actions: self.actions,
            damage: self.damage.into(),
            falls: self.falls,
            shots: self.shots.into(),
            refused_commands: self.refused,
            stalled_turns: self.faults.values().sum(),
            faults: self.faults,
            timings: Timings {
                seconds,
                battles_per_second: f64::from(games) / seconds.max(f64::MIN_POSITIVE),
                turn_p95_ms: self.turns.map(percentile_95_ms).into(),
            },
        }
    }
}

fn percentile_95_ms(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times.get((times.len() * 95).div_ceil(100).saturating_sub(1)).map_or(0.0, |time| time.as_secs_f64() * 1e3)
}

/// What came of a [`Simulation`](crate::Simulation). It prints as a table, and serialises as
/// `bocage sim --json` shows it. Summaries are equal if all but their timings are.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    games: u32,
    wins: BySide<u32>,
    draws: u32,
    mean_rounds: f64,
    actions: BTreeMap<Name, u64>,
    damage: BySide<BTreeMap<Name, u64>>,
    #[serde(skip)]
    falls: BTreeMap<(Side, Tile), u32>,
    shots: BySide<Shots>,
    refused_commands: u64,
    stalled_turns: u64,
    #[serde(skip)]
    faults: BTreeMap<String, u64>,
    timings: Timings,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct BySide<T> {
    allies: T,
    axis: T,
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from([allies, axis]: [T; 2]) -> Self {
        Self { allies, axis }
    }
}

/// By the wall clock.
#[derive(Clone, Debug, Serialize)]
struct Timings {
    seconds: f64,
    battles_per_second: f64,
    turn_p95_ms: BySide<f64>,
}

impl PartialEq for Timings {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Summary {
    /// The battles that a side won.
    pub fn wins(&self, side: Side) -> u32 {
        [self.wins.allies, self.wins.axis][side as usize]
    }

    /// The battles that reached the round limit.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// How many rounds a battle lasted, on average.
    pub fn mean_rounds(&self) -> f64 {
        self.mean_rounds
    }

    /// How often the action with an id was taken, by both sides together.
    pub fn uses(&self, action: &str) -> u64 {
        self.actions.get(action).copied().unwrap_or(0)
    }

    /// The health that a side took from its enemies, by the id of the action that caused it.
    pub fn damage(&self, side: Side) -> impl Iterator<Item = (&str, u64)> {
        [&self.damage.allies, &self.damage.axis][side as usize].iter().map(|(cause, amount)| (&**cause, *amount))
    }

    /// Where each side's soldiers fell, and how many on that tile.
    pub fn falls(&self) -> impl Iterator<Item = (Side, Tile, u32)> {
        self.falls.iter().map(|((side, tile), count)| (*side, *tile, *count))
    }

    /// How a side picked its targets.
    pub fn shots(&self, side: Side) -> Shots {
        [self.shots.allies, self.shots.axis][side as usize]
    }

    /// The commands that the rules refused. Any at all means a fault in the AI or in a plugin.
    pub fn refused_commands(&self) -> u64 {
        self.refused_commands
    }

    /// The turns that had to be ended for the captain, after a panic, a refusal or far too many commands.
    pub fn stalled_turns(&self) -> u64 {
        self.stalled_turns
    }

    /// A sentence for each cause of those, with how many turns it ended.
    pub fn faults(&self) -> impl Iterator<Item = (&str, u64)> {
        self.faults.iter().map(|(cause, turns)| (&**cause, *turns))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Timings { seconds, battles_per_second, turn_p95_ms: turn } = self.timings;
        writeln!(f, "battles   {}, of {:.1} rounds on average", self.games, self.mean_rounds)?;
        for (label, count) in [("allies", self.wins.allies), ("axis", self.wins.axis), ("draws", self.draws)] {
            writeln!(f, "{label:10}{count}, or {}", Share::new(count, self.games))?;
        }
        let actions: Vec<_> = self.actions.iter().map(|(action, uses)| format!("{action} {uses}")).collect();
        writeln!(f, "actions   {}", actions.join(", "))?;
        writeln!(f, "faults    {} refused commands, {} stalled turns", self.refused_commands, self.stalled_turns)?;
        writeln!(f, "time      {seconds:.1} s, {battles_per_second:.1} battles a second")?;
        write!(f, "thinking  95% of turns within {:.1} ms (allies), {:.1} ms (axis)", turn.allies, turn.axis)
    }
}
