use super::needs_objective;
use bocage_kit::prelude::*;

response! {
    "say",
    /// A line from a soldier. If one of the squad has fallen, another says it for him.
    struct Say {}
}

impl ResponseKind for Say {
    fn respond(&self, response: &Clause, facts: &Facts) -> Vec<Consequence> {
        let named = || facts.members(response.group.as_ref(), Side::PLAYER);
        let stand_in = || facts.standing(Side::PLAYER).find(|_| named().any(|unit| unit.side() == Side::PLAYER));
        let speaker = named().find(|unit| unit.is_standing()).or_else(stand_in);
        Vec::from_iter(speaker.map(|unit| Consequence::Say(Some(unit.id()), response.text.clone())))
    }

    fn check(&self, response: &Clause, _: &Layout, _: &Rulebook) -> Result<(), &'static str> {
        (!response.text.is_empty()).then_some(()).ok_or("a text")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Group, Detail::Text]
    }
}

response! {
    "win",
    /// The text is the reason.
    struct Win {}
}

impl ResponseKind for Win {
    fn respond(&self, response: &Clause, _: &Facts) -> Vec<Consequence> {
        vec![Consequence::Win(response.side, response.text.clone())]
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Text]
    }
}

response! {
    "count",
    /// Changes one of the mission's counters.
    struct Count {
        counter: String,
        add: i32,
        /// Whether the counter is first put back to 0.
        from_zero: bool,
    }
}

impl ResponseKind for Count {
    fn respond(&self, _: &Clause, facts: &Facts) -> Vec<Consequence> {
        let before = if self.from_zero { 0 } else { facts.counter(&self.counter) };
        vec![Consequence::Count(self.counter.as_str().into(), before.saturating_add(self.add))]
    }
}

response! {
    "send",
    /// It means nothing to units that a person leads.
    struct Send {}
}

impl ResponseKind for Send {
    fn respond(&self, response: &Clause, facts: &Facts) -> Vec<Consequence> {
        let sent = facts.members(response.group.as_ref(), response.side).filter(|unit| unit.is_standing());
        sent.filter_map(|unit| Some(Consequence::Send(unit.id(), response.zone?))).collect()
    }

    fn check(&self, response: &Clause, _: &Layout, _: &Rulebook) -> Result<(), &'static str> {
        response.group.as_ref().and(response.zone).map(drop).ok_or("a group and a zone")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Group, Detail::Zone]
    }
}

response! {
    "show",
    /// It lifts no fog.
    struct Show {}
}

impl ResponseKind for Show {
    fn respond(&self, response: &Clause, _: &Facts) -> Vec<Consequence> {
        Vec::from_iter(response.zone.map(Consequence::Show))
    }

    fn check(&self, response: &Clause, _: &Layout, _: &Rulebook) -> Result<(), &'static str> {
        response.zone.map(drop).ok_or("a zone")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Zone]
    }
}

response! {
    "complete",
    /// Has an objective done.
    struct Complete {}
}

impl ResponseKind for Complete {
    fn respond(&self, response: &Clause, _: &Facts) -> Vec<Consequence> {
        Vec::from_iter(response.objective.map(|index| Consequence::Judge(index, Progress::DONE)))
    }

    fn check(&self, response: &Clause, layout: &Layout, _: &Rulebook) -> Result<(), &'static str> {
        needs_objective(response.objective, layout)
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Objective]
    }
}

response! {
    "fail",
    /// That loses the battle, unless the objective is optional.
    struct Fail {}
}

impl ResponseKind for Fail {
    fn respond(&self, response: &Clause, _: &Facts) -> Vec<Consequence> {
        Vec::from_iter(response.objective.map(|index| Consequence::Judge(index, Progress::IMPOSSIBLE)))
    }

    fn check(&self, response: &Clause, layout: &Layout, _: &Rulebook) -> Result<(), &'static str> {
        needs_objective(response.objective, layout)
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Objective]
    }
}
