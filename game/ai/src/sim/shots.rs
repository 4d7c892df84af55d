//! How well a side picks its targets.

use super::Share;
use bocage_rules::{Command, Target, View};
use serde::Serialize;

/// A count of one side's shots, which are the actions that roll a chance to hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Shots {
    all: u32,
    with_a_choice: u32,
    at_a_worse_target: u32,
}

impl Shots {
    /// The share that went to one target when the same action gave a better chance at another.
    pub fn worse_of_all(self) -> Share {
        Share::new(self.at_a_worse_target, self.all)
    }

    /// The same, out of only those shots that had more than one target.
    pub fn worse_of_choices(self) -> Share {
        Share::new(self.at_a_worse_target, self.with_a_choice)
    }

    /// One shot, if that is what a command is.
    pub(super) fn of(command: &Command, view: &View) -> Option<Self> {
        let Command::Act { unit, action, target, .. } = command else { return None };
        let (shooter, action) = (view.unit(*unit)?, view.rules().action(action).ok()?);
        let chance = |target| Some(view.plan(shooter, action, target).ok()?.chance()?.value());
        // Planning a walk again would cost a path search, and only a shot at a unit has a chance.
        let taken = matches!(target, Target::Unit(_)).then(|| chance(*target))??;
        let chances: Vec<_> = view.targets(shooter, action).into_iter().filter_map(chance).collect();
        let is_worse = chances.iter().any(|other| *other > taken);
        Some(Self { all: 1, with_a_choice: (chances.len() > 1).into(), at_a_worse_target: is_worse.into() })
    }

    pub(super) fn add(&mut self, other: Self) {
        self.all = self.all.saturating_add(other.all);
        self.with_a_choice = self.with_a_choice.saturating_add(other.with_a_choice);
        self.at_a_worse_target = self.at_a_worse_target.saturating_add(other.at_a_worse_target);
    }
}
