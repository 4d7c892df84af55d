//! One unit's thinking for one decision.

use super::{Act, Deed, Play, aims::aims};
use crate::{
    board::{Board, Routes, Threat},
    brain::{Brain, OptionKeys, Subject},
    dice,
    property::{Reading, Scope},
};
use bocage_rules::{ActionInfo, Role, Unit};
use bocage_utility::{Candidate, Explanation, Selector};
use std::{cell::OnceCell, rc::Rc};

pub struct Mind<'a> {
    pub board: &'a Board<'a>,
    pub brain: &'a Brain,
    pub unit: &'a Unit,
    pub routes: Routes<'a>,
    /// Whether another mind is asking what this unit could do, in which case it asks no third.
    pub is_consulted: bool,
    weapon_range: OnceCell<u32>,
    stream: OnceCell<u64>,
    near: OnceCell<Near<'a>>,
    pub(super) actions: Vec<&'a ActionInfo>,
}

/// Who can bear on the tiles that a unit may walk to. Leaving out the rest keeps a large battle quick.
pub struct Near<'a> {
    pub friends: Vec<&'a Unit>,
    pub threats: Vec<&'a Threat<'a>>,
}

impl<'a> Mind<'a> {
    pub fn new(board: &'a Board<'a>, brain: &'a Brain, unit: &'a Unit) -> Self {
        let (routes, actions) = (Routes::new(board, unit), board.view.actions(unit).collect());
        let (weapon_range, stream, near) = Default::default();
        Self { board, brain, unit, routes, is_consulted: false, weapon_range, stream, near, actions }
    }

    pub fn near(&self) -> &Near<'a> {
        self.near.get_or_init(|| {
            let (board, sight) = (self.board, self.board.view.rules().sight_range());
            let is_within =
                |other: &Unit, range| other.id() != self.unit.id() && other.at().distance(self.unit.at()) <= range;
            Near {
                friends: board.friends.iter().copied().filter(|friend| is_within(friend, sight)).collect(),
                threats: board
                    .threats
                    .iter()
                    .filter(|threat| is_within(threat.enemy, sight.saturating_mul(2)))
                    .collect(),
            }
        })
    }

    /// Everything that the unit could do, scored.
    pub fn plays(&self) -> Vec<Play<'a>> {
        let mut plays = self.plays_in_place(i32::MIN);
        plays.extend(self.walks(false));
        plays
    }

    /// What it could do without walking, by options of at least a rank.
    pub fn plays_in_place(&self, rank: i32) -> Vec<Play<'a>> {
        let mut plays = Vec::new();
        for (action, options) in self.ready_actions(self.unit, rank) {
            for aim in aims(self.board, self.unit, action, 0) {
                let deeds = aim.iter().filter_map(|(target, _)| Deed::new(self.board, self.unit, action, *target));
                for deed in deeds.map(Rc::new) {
                    plays.extend(options.iter().map(|option| {
                        let act = self.act(*option, self.unit, &deed);
                        Play { option: *option, score: act.score, walk: None, tile: self.unit.at(), act: Some(act) }
                    }));
                    if !self.backfires(&deed) {
                        break;
                    }
                }
            }
        }
        plays
    }

    /// The index of the play that the brain's selector picks, from the top rank alone.
    pub fn select(&self, plays: &[Play]) -> Option<usize> {
        plays.first()?;
        let mut dice = dice::dice(self.board.view.decision_seed(), self.stream());
        self.brain.evaluator.brain().selector().select(&self.candidates(plays), &mut dice)
    }

    /// The plays as the selector is offered them.
    pub fn candidates(&self, plays: &[Play]) -> Vec<Candidate> {
        let options = self.brain.options();
        let mut best = vec![0.0; options.len()];
        plays.iter().for_each(|play| best[play.option] = play.score.max(best[play.option]));
        let top = options.iter().zip(&best).filter(|(_, best)| **best > 0.0).map(|(option, _)| option.rank()).max();
        let candidates = plays.iter().map(|play| {
            let option = &options[play.option];
            let offered = Some(option.rank()) == top && (!option.keys().best_only || play.score == best[play.option]);
            Candidate::new(play.option, option.rank(), if offered { play.score } else { 0.0 })
        });
        candidates.collect()
    }

    /// A play's score, less all that the search weighs for the squad as a whole.
    pub fn own_part(&self, play: &Play) -> f64 {
        let actor = self.actor_of(play);
        let follow_up = play.act.as_ref().map_or(0.0, |act| {
            self.score(act.option, &Reading { scope: Scope::OwnPart, ..Reading::of_deed(self, &actor, &act.deed) })
        });
        let arrival = Reading { scope: Scope::OwnPart, ..Reading::of_tile(self, play.tile, play.deed(), follow_up) };
        if play.walk.is_some() { self.tile_score(play.option, &arrival) } else { follow_up }
    }

    /// The working of a play's walk, then that of its action.
    pub fn explain(&self, play: &Play) -> Vec<Explanation> {
        let explain = |option, reading: Reading| self.brain.evaluator.explain(option, |index| reading.read(index));
        let follow_up = play.act.as_ref().map_or(0.0, |act| act.score);
        let walk = play.walk.map(|_| explain(play.option, Reading::of_tile(self, play.tile, play.deed(), follow_up)));
        let actor = self.actor_of(play);
        let act = play.act.as_ref().map(|act| explain(act.option, Reading::of_deed(self, &actor, &act.deed)));
        walk.into_iter().chain(act).collect()
    }

    /// The range of the unit's plain attack or, lacking one, its longest.
    pub fn weapon_range(&self) -> u32 {
        *self.weapon_range.get_or_init(|| {
            let ranges = self.actions.iter().filter_map(|action| {
                Some((action.role() == Some(Role::Attack), self.board.view.range(self.unit, action)?))
            });
            ranges.max().map_or(0, |(_, range)| range)
        })
    }

    /// Sets this unit's dice apart from its friends'. It is never 0, which is the squad's.
    pub fn stream(&self) -> u64 {
        let is_earlier = |other: &&Unit| other.side() == self.unit.side() && other.id() <= self.unit.id();
        *self.stream.get_or_init(|| self.board.view.units().filter(is_earlier).count() as u64)
    }

    pub(super) fn options(&self, subject: Subject, action: &ActionInfo, rank: i32) -> Vec<usize> {
        let fits = |keys: &OptionKeys| keys.scores == subject && keys.suits(self.unit) && keys.covers(action);
        let options = self.brain.options().iter().enumerate();
        options.filter(|(_, option)| option.rank() >= rank && fits(option.keys())).map(|(index, _)| index).collect()
    }

    /// The actions, walks aside, that an actor can take, each with the options that score it.
    pub(super) fn ready_actions(&self, actor: &Unit, rank: i32) -> impl Iterator<Item = (&'a ActionInfo, Vec<usize>)> {
        let affordable =
            |action: &&&ActionInfo| action.role() != Some(Role::Walk) && action.cost().least() <= actor.ap();
        let scored =
            self.actions.iter().filter(affordable).map(move |it| (*it, self.options(Subject::Action, it, rank)));
        scored.filter(|(action, options)| !options.is_empty() && self.board.view.ready(actor, action).is_ok())
    }

    pub(super) fn act(&self, option: usize, actor: &Unit, deed: &Rc<Deed<'a>>) -> Act<'a> {
        Act { option, score: self.score(option, &Reading::of_deed(self, actor, deed)), deed: deed.clone() }
    }

    pub(super) fn score(&self, option: usize, reading: &Reading) -> f64 {
        self.brain.evaluator.score(option, |index| reading.read(index))
    }

    /// Whether an attack catches the unit itself, so that another way to make it is worth seeking.
    pub(super) fn backfires(&self, deed: &Deed) -> bool {
        deed.hits.iter().any(|hit| hit.victim == self.unit.id()) && deed.hits_on_enemies().next().is_some()
    }

    fn actor_of(&self, play: &Play) -> Unit {
        let paid = play.walk.and_then(|walk| walk.cost().paid_from(self.unit.ap())).unwrap_or(0);
        self.unit.supposing(play.tile, self.unit.ap() - paid)
    }
}
