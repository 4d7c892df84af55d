//! A trigger's condition or response, as a scene keeps it.

use super::{Parameter, SideKind, storable};
use bocage_rules::{Clause, Detail, Layout, Name, Parameters, Spot, Tile};
use fyrox::core::{algebra::Vector3, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};

/// It keeps the details of kinds that it no longer has, so that going back to one loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d32")]
#[visit(optional)]
pub struct StoredClause {
    /// The id of its kind.
    pub kind: String,
    /// For a condition: whether it must be false.
    pub negated: bool,
    /// The side that it concerns.
    pub side: SideKind,
    /// The round that it concerns.
    pub round: u32,
    /// The column, row and floor of its zone's first and last tiles, or of its prop; empty if it has no place.
    #[reflect(hidden)]
    pub corners: Vec<Vector3<i32>>,
    /// The order of the objective that it concerns; 0 if none.
    pub objective: u32,
    /// A group, or a unit's name.
    pub group: String,
    /// Words, or the id of a message.
    pub text: String,
    /// What its kind asks for besides.
    pub parameters: Vec<Parameter>,
}

impl StoredClause {
    /// It names the objective of order N as N - 1, and a prop by a tile of it as its zone.
    pub fn of(clause: &Clause) -> Self {
        let mut stored = Self {
            kind: storable(&clause.kind),
            negated: clause.negated,
            side: SideKind::of(clause.side),
            round: clause.round,
            corners: Vec::new(),
            objective: clause.objective.map_or(0, |index| index.saturating_add(1)),
            group: storable(clause.group.as_deref().unwrap_or_default()),
            text: storable(&clause.text),
            parameters: Parameter::all(&clause.parameters),
        };
        stored.set_zone(clause.zone);
        stored
    }

    /// Its place.
    pub fn zone(&self) -> Option<Spot> {
        let tile = |corner: Vector3<i32>| Tile::new(corner.x, corner.y).on_floor(corner.z);
        let (first, last) = self.corners.first().zip(self.corners.last())?;
        Some(Spot::Tiles(tile(first.inf(last)), tile(first.sup(last)).on_floor(first.z.min(last.z))))
    }

    /// Gives it a place, or none.
    pub fn set_zone(&mut self, zone: Option<Spot>) {
        let corners = if let Some(Spot::Tiles(first, last)) = zone { vec![first, last] } else { Vec::new() };
        self.corners = corners.into_iter().map(|tile| Vector3::new(tile.x(), tile.y(), tile.floor())).collect();
    }

    /// With only the details and the parameters that its kind has. `index_of` finds an objective by its order.
    pub(crate) fn read(
        &self,
        (details, declared): (&[Detail], Parameters),
        layout: &Layout,
        index_of: &mut impl FnMut(u32) -> u32,
    ) -> Clause {
        let (mut clause, has) = (Clause::new(&self.kind, self.side.side()), |detail| details.contains(&detail));
        (clause.negated, clause.round) = (self.negated, if has(Detail::Round) { self.round } else { 0 });
        clause.zone = self.zone().filter(|_| has(Detail::Zone) || has(Detail::Prop));
        clause.objective = Some(self.objective).filter(|order| *order > 0 && has(Detail::Objective)).map(index_of);
        clause.group = Some(Name::from(&*self.group)).filter(|name| !name.is_empty() && has(Detail::Group));
        clause.text = if has(Detail::Text) { self.text.trim().into() } else { String::new() };
        clause.parameters = Parameter::read(&self.parameters, &declared);
        clause.placed_in(layout, details)
    }
}
