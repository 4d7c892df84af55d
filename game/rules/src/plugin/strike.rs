use crate::{Area, Effect, HullArc, Unit, View, Who};

/// What is behind some damage.
#[derive(Clone, Copy)]
pub struct Strike<'a> {
    dealer: Option<&'a Unit>,
    cause: &'a str,
    area: Option<Area>,
}

impl<'a> Strike<'a> {
    /// That of an effect. The dealer may be unknown, or imagined on another tile.
    pub fn new(dealer: Option<&'a Unit>, cause: &'a str, effect: &Effect) -> Self {
        Self { dealer, cause, area: if let Some(Who::Area(area)) = effect.who() { Some(area) } else { None } }
    }

    /// That of a plain shot.
    pub fn shot(dealer: &'a Unit) -> Self {
        Self { dealer: Some(dealer), cause: "", area: None }
    }

    /// Who deals it, if that is known.
    pub fn dealer(&self) -> Option<&'a Unit> {
        self.dealer
    }

    /// The id of the action behind it, that of the action which laid a zone included, or else of the status or perk.
    pub fn cause(&self) -> &'a str {
        self.cause
    }

    /// The id of the weapon in the dealer's hands, if that is what brings the action.
    pub fn weapon(&self, view: &View) -> Option<&'a str> {
        let (rules, weapon) = (view.rules(), self.dealer?.weapon()?.kind());
        let brings = rules.item(weapon).ok()?.granted.iter().any(|index| rules.actions()[*index].id() == self.cause);
        brings.then_some(weapon)
    }

    /// Whether it spreads over an area.
    pub fn is_blast(&self) -> bool {
        self.area.is_some()
    }

    /// Whether it is aimed at a unit or lands on it, rather than beside it.
    pub fn is_direct(&self, victim: &Unit) -> bool {
        self.area.is_none_or(|area| area.is_pointed() || victim.covers(area.centre()))
    }

    /// The arc of a unit that it comes from: the dealer's, or that of a blast which lands beside it.
    pub fn arc(&self, victim: &Unit) -> HullArc {
        match (self.dealer, self.area) {
            (Some(dealer), _) if self.is_direct(victim) => victim.arc_toward(dealer),
            (_, area) => victim.arc_at(area.map_or(victim.at(), Area::centre)),
        }
    }
}
