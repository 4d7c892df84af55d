//! The registry of kinds of response, and what a trigger's responses do.

use super::{
    Event, Facts, ObjectiveState, Progress, UnitId,
    kinds::{Code, Kind, Kinds},
    resolver::Resolver,
};
use crate::{
    Clause, Detail, Layout, Name, Parameters, Plan, Refusal, Response, Rulebook, Side, Spot, UnknownName,
    layout::{Fault, unknown},
    plugin::Behaviour,
};
use std::sync::Arc;

/// Those that are variants of [`Response`], since the checks and the reserves must understand them.
const BUILT_IN: [(&str, &[Detail]); 4] = [
    ("message", &[Detail::Text]),
    ("reinforce", &[Detail::Group]),
    ("alert", &[Detail::Group]),
    ("reveal", &[Detail::Objective]),
];

/// A kind of response. The kit's `response!` registers one, and the implementing type holds its parameters.
pub trait ResponseKind: Sync {
    /// What happens as its trigger fires.
    fn respond(&self, response: &Clause, facts: &Facts) -> Vec<Consequence>;

    /// What it asks a level for.
    fn details(&self) -> &'static [Detail] {
        &[]
    }

    /// What a level must still give it, as words that follow "needs".
    fn check(&self, _response: &Clause, _layout: &Layout, _rules: &Rulebook) -> Result<(), &'static str> {
        Ok(())
    }
}

/// One thing that a response does. A text is a message id or, failing that, the words themselves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Consequence {
    /// Tells the player a text, in a unit's voice if his side knows of that unit.
    Say(Option<UnitId>, String),
    /// A side wins as the command in hand ends, for the reason in a text.
    Win(Side, String),
    /// Sets one of the mission's counters.
    Count(Name, i32),
    /// Has a unit's brain head for some tiles before all else.
    Send(UnitId, Spot),
    /// Takes the player's camera to some tiles.
    Show(Spot),
    /// Settles the objective at a place in the layout's list, unless it is hidden or has failed.
    Judge(u32, Progress),
    /// Carries out a plan in the name of a unit, who may have fallen, at no cost.
    Plan(UnitId, Plan),
}

static KINDS: Kinds<dyn ResponseKind> =
    Kinds::new(|| Kind::all(|it| if let Behaviour::Response(build) = it { Some(build) } else { None }));

impl Response {
    /// The ids of all kinds, sorted.
    pub fn kinds() -> Vec<&'static str> {
        let ids = BUILT_IN.iter().map(|(id, _)| *id).chain(KINDS.iter().map(|kind| kind.id));
        std::collections::BTreeSet::from_iter(ids).into_iter().collect()
    }

    /// The parameters that a kind declares, each with its default.
    pub fn parameters_of(kind: &str) -> Parameters {
        KINDS.iter().find(|own| own.id == kind).map(|kind| Parameters::of(&kind.defaults)).unwrap_or_default()
    }

    /// What a kind asks a level for.
    pub fn details_of(kind: &str) -> &'static [Detail] {
        let registered = || response_kind(&Clause::new(kind, Side::PLAYER)).map_or(&[][..], |kind| kind.details());
        BUILT_IN.iter().find(|(id, _)| *id == kind).map_or_else(registered, |(_, details)| *details)
    }
}

pub(crate) fn response_kind(response: &Clause) -> Result<Code<dyn ResponseKind>, Fault> {
    let found = KINDS.iter().find(|kind| response.kind == *kind.id).map(|kind| kind.code(&response.parameters));
    found.unwrap_or_else(|| Err(unknown(UnknownName::new("kind of response", &response.kind, Response::kinds()))))
}

impl Resolver<'_> {
    pub(super) fn respond(&mut self, response: &Response, repeats: bool) {
        match response {
            Response::Message(text) => self.emit(Event::Message { text: text.as_str().into(), speaker: None }),
            Response::Reinforce(group) => {
                // The wave that this firing was announced for has only just come.
                let now = &self.battle.truth.now;
                let is_new = repeats && now.arrivals.iter().all(|it| it.group != *group || it.round() < now.round);
                self.call_reserves(group, is_new);
            }
            Response::Alert(group) => self.alert_group(group),
            Response::Reveal(index) => {
                if self.state_of(*index) == Some(ObjectiveState::Hidden) {
                    let objective = self.battle.field().layout().objectives.get(*index as usize).cloned().map(Arc::new);
                    self.emit(Event::ObjectiveRevealed { index: *index, objective });
                }
            }
            Response::Other(clause) => {
                let consequences =
                    response_kind(clause).map(|kind| kind.respond(clause, &Facts::new(&self.battle.truth)));
                consequences.into_iter().flatten().for_each(|consequence| self.bring_about(&clause.kind, consequence));
            }
        }
    }

    fn state_of(&self, objective: u32) -> Option<ObjectiveState> {
        self.battle.progress().get(objective as usize).map(|progress| progress.standing())
    }

    fn bring_about(&mut self, kind: &Name, consequence: Consequence) {
        let battle = &*self.battle;
        let is_inside = |zone: Spot| [zone.corners().0, zone.corners().1].iter().all(|it| battle.field().contains(*it));
        match consequence {
            Consequence::Say(speaker, text) => {
                let speaker = speaker.filter(|unit| battle.view(Side::PLAYER).unit(*unit).is_some());
                self.emit(Event::Message { text: text.into(), speaker });
            }
            Consequence::Win(winner, reason) if battle.truth.now.logic.verdict.is_none() => {
                self.emit(Event::Decided { winner, reason: reason.into() });
            }
            Consequence::Count(counter, value) => self.emit(Event::CounterSet { counter, value }),
            Consequence::Send(unit, to) if is_inside(to) && battle.unit(unit).is_some() => {
                self.emit(Event::Sent { unit, to });
            }
            Consequence::Show(zone) if is_inside(zone) => self.emit(Event::PlaceShown { zone }),
            Consequence::Judge(index, progress) => {
                let is_live = |state| matches!(state, ObjectiveState::Open | ObjectiveState::Done);
                if self.state_of(index).is_some_and(|state| is_live(state) && state != progress.standing()) {
                    self.emit(Event::ObjectiveChanged { index, progress });
                }
            }
            Consequence::Plan(id, plan) => {
                match battle.unit(id).map(|it| battle.view(it.side()).validate(it, None, &plan)) {
                    Some(Ok(())) => self.carry_out(id, kind.clone(), &plan),
                    Some(Err(cause)) => self.report.faults.push(Refusal::fault(kind, cause)),
                    None => {}
                }
            }
            Consequence::Win(..) | Consequence::Send(..) | Consequence::Show(_) => {}
        }
    }
}
