//! What is wrong with a mission's objectives and triggers.

use super::{objective_kind, response_kind, trigger_kind};
use crate::{
    Clause, Layout, Name, Objective,
    ProblemKind::{Invalid, Unknown},
    Response, Rulebook, Spawn, Trigger, UnknownName,
    layout::{Fault, unknown},
};

impl Trigger {
    /// What a problem calls it.
    pub(super) fn title(&self) -> String {
        match &*self.name {
            "" => format!("the `{}` trigger", self.kind),
            name => format!("the trigger `{name:.64}`"),
        }
    }
}

impl Layout {
    pub(super) fn check_objective(&self, objective: &Objective) -> Result<(), Fault> {
        let (kind, prop) = (objective_kind(objective)?, objective.prop.and_then(|id| self.prop(id)));
        let verdict = kind.check(objective, prop).and_then(|()| kind.check_in(objective, self));
        verdict.map_err(|need| (Invalid, format!("a `{}` objective needs {need}", objective.kind)))?;
        self.check_name(objective.group.as_ref())
    }

    pub(super) fn trigger_faults(&self, trigger: &Trigger, rules: &Rulebook) -> impl Iterator<Item = Fault> {
        let condition =
            move |it: &Clause| self.check_event(&it.trigger(), &format!("a condition of {}", trigger.title()));
        let responses = trigger.responses.iter().map(move |response| self.check_response(trigger, response, rules));
        let all =
            [self.check_event(trigger, &trigger.title())].into_iter().chain(trigger.conditions.iter().map(condition));
        all.chain(responses).filter_map(Result::err)
    }

    fn check_event(&self, event: &Trigger, title: &str) -> Result<(), Fault> {
        trigger_kind(event)?.check(event, self).map_err(|need| (Invalid, format!("{title} needs {need}")))?;
        self.check_name(event.group.as_ref())
    }

    fn check_response(&self, trigger: &Trigger, response: &Response, rules: &Rulebook) -> Result<(), Fault> {
        let subject = if trigger.name.is_empty() { "the trigger".into() } else { trigger.title() };
        match response {
            Response::Message(_) => Ok(()),
            Response::Reinforce(group) => self.check_group("group of reserves", group, |spawn| spawn.reserve),
            Response::Alert(name) if self.spawns.iter().any(|spawn| spawn.is_called(name)) => Ok(()),
            Response::Alert(group) => self.check_group("group", group, |_| true),
            Response::Reveal(index) => match self.objectives.get(*index as usize) {
                None => Err((Unknown, format!("{subject} reveals an objective that does not exist"))),
                Some(shown) if !shown.hidden => {
                    Err((Invalid, format!("{subject} reveals an objective that is not hidden")))
                }
                Some(_) => Ok(()),
            },
            Response::Other(clause) => {
                let needs =
                    |need| (Invalid, format!("the response `{}` of {} needs {need}", clause.kind, trigger.title()));
                response_kind(clause)?.check(clause, self, rules).map_err(needs)?;
                self.check_name(clause.group.as_ref())
            }
        }
    }

    fn check_name(&self, name: Option<&Name>) -> Result<(), Fault> {
        let Some(name) = name.filter(|name| !self.spawns.iter().any(|spawn| spawn.is_called(name))) else {
            return Ok(());
        };
        let known = self.spawns.iter().flat_map(|spawn| [spawn.group.as_deref().unwrap_or_default(), &spawn.name]);
        Err(unknown(UnknownName::new("group or unit", name, known.filter(|name| !name.is_empty()))))
    }

    fn check_group(&self, what: &'static str, name: &Name, counts: fn(&Spawn) -> bool) -> Result<(), Fault> {
        let groups = self.spawns.iter().filter(|spawn| counts(spawn)).filter_map(|spawn| spawn.group.as_deref());
        if groups.clone().any(|group| name == group) {
            Ok(())
        } else {
            Err(unknown(UnknownName::new(what, name, groups)))
        }
    }
}
