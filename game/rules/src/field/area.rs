use super::Field;
use crate::{PropId, PropState, Spot, Tile, format::Since, layout::Footprint};
use serde::{Deserialize, Serialize};

/// A square, disc, line or cone that spreads from a tile, less whatever walls shield from that tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub(crate) centre: Tile,
    radius: u8,
    #[serde(default, with = "Since::<2>")]
    form: Form,
    /// If given, only the tiles with cover that faces the centre, or only those without.
    #[serde(default, with = "Since::<2>")]
    covered: Option<bool>,
}

/// A line or a cone holds the columns and rows to the tile that it points at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Form {
    #[default]
    Square,
    Ring,
    Line(i16, i16),
    Cone(i16, i16),
    Quarter(i16, i16),
    Disc,
}

impl Area {
    /// The square that reaches `radius` tiles each way: a radius of 1 is 3×3.
    pub fn square(centre: Tile, radius: u8) -> Self {
        Self { centre, radius, form: Form::Square, covered: None }
    }

    /// As [`Self::square`], without the centre.
    pub fn ring(centre: Tile, radius: u8) -> Self {
        Self { form: Form::Ring, ..Self::square(centre, radius) }
    }

    /// As [`Self::square`], with its corners rounded off.
    pub fn disc(centre: Tile, radius: u8) -> Self {
        Self { form: Form::Disc, ..Self::square(centre, radius) }
    }

    /// The tiles along a straight line from beside `from`, towards another tile and for `length` tiles.
    pub fn line(from: Tile, toward: Tile, length: u8) -> Self {
        Self::pointing(from, toward, length, Form::Line)
    }

    /// As [`Self::line`], widening until it is as wide as it is long.
    pub fn cone(from: Tile, toward: Tile, length: u8) -> Self {
        Self::pointing(from, toward, length, Form::Cone)
    }

    /// What a soldier on `from` sees within a distance, in the quarter that lies towards another tile.
    pub fn quarter(from: Tile, toward: Tile, length: u8) -> Self {
        Self::pointing(from, toward, length, Form::Quarter)
    }

    /// Only its tiles that have cover facing the centre or, with `false`, only the others.
    pub fn in_cover(self, covered: bool) -> Self {
        Self { covered: Some(covered), ..self }
    }

    /// The tile that it spreads from.
    pub fn centre(self) -> Tile {
        self.centre
    }

    /// How many tiles it reaches each way, at the most.
    pub fn radius(self) -> u8 {
        self.radius
    }

    /// Whether it points one way, as a line or a cone does.
    pub fn is_pointed(self) -> bool {
        !matches!(self.form, Form::Square | Form::Ring | Form::Disc)
    }

    fn pointing(from: Tile, toward: Tile, length: u8, form: fn(i16, i16) -> Form) -> Self {
        let way = Tile::new(toward.x() - from.x(), toward.y() - from.y());
        Self { form: form(way.x() as i16, way.y() as i16), ..Self::square(from, length) }
    }

    fn bounds(self) -> Spot {
        Spot::tile(self.centre).grown(self.radius.into())
    }

    /// In whole numbers, so that every platform agrees.
    fn contains(self, tile: Tile) -> bool {
        let (x, y) = (i64::from(tile.x() - self.centre.x()), i64::from(tile.y() - self.centre.y()));
        let length = i64::from(self.radius);
        let is_in_disc = x * x + y * y <= length * (length + 1);
        let (dx, dy) = match self.form {
            Form::Square => return self.bounds().contains(tile),
            Form::Ring => return self.bounds().contains(tile) && tile != self.centre,
            Form::Disc => return self.bounds().contains(tile) && is_in_disc,
            Form::Line(dx, dy) | Form::Cone(dx, dy) | Form::Quarter(dx, dy) => (i64::from(dx), i64::from(dy)),
        };
        let (along, across) = (x * dx + y * dy, (x * dy - y * dx).abs());
        let is_on_line = 2 * across <= dx.abs().max(dy.abs());
        let is_within = match self.form {
            Form::Cone(..) => is_on_line || 2 * across <= along,
            // A soldier sees onto other floors.
            Form::Quarter(..) => {
                return along > 0 && across <= along && i64::from(tile.distance(self.centre)) <= length;
            }
            _ => is_on_line,
        };
        self.bounds().contains(tile) && along > 0 && is_in_disc && is_within
    }
}

impl Field {
    /// Whether an area reaches a tile.
    pub fn area_reaches(&self, area: Area, tile: Tile) -> bool {
        let is_covered = || tile != area.centre && self.protection(tile, area.centre).facing_cover().is_some();
        area.contains(tile)
            && match area.form {
                Form::Quarter(..) => self.sees(area.centre, tile),
                _ => self.line_is_clear(area.centre, tile, &|_| false),
            }
            && area.covered.is_none_or(|covered| covered == is_covered())
    }

    /// A vehicle has no cover, and is in a square or a ring by its tile nearest the centre. So of the parts
    /// of one blast, it is in one alone.
    pub(crate) fn area_catches(&self, area: Area, unit: Footprint) -> bool {
        let whole = Area { covered: None, ..area };
        match unit.extent {
            0 => self.area_reaches(area, unit.at),
            _ if area.covered == Some(true) => false,
            _ if area.is_pointed() => unit.tiles().any(|tile| self.area_reaches(whole, tile)),
            _ => self.area_reaches(whole, unit.nearest(area.centre)),
        }
    }

    /// The tiles that an area reaches, in reading order.
    pub fn area_tiles(&self, area: Area) -> impl Iterator<Item = Tile> {
        let floors = if matches!(area.form, Form::Quarter(..)) {
            0..=self.floors - 1
        } else {
            area.centre.floor()..=area.centre.floor()
        };
        let tiles = floors.flat_map(move |floor| area.bounds().tiles().map(move |tile| tile.on_floor(floor)));
        tiles.filter(move |tile| self.area_reaches(area, *tile))
    }

    /// The props that terrain damage over an area would destroy. Edges on its rim are spared.
    pub fn props_destroyed_by(&self, area: Area) -> impl Iterator<Item = PropId> {
        let bounds = area.bounds();
        let inside = move |spot: Spot| match spot {
            Spot::Edge(..) => spot.tiles().all(|tile| bounds.contains(tile)),
            Spot::Tiles(..) => spot.overlaps(bounds),
        };
        self.props.near(bounds).into_iter().filter_map(move |id| {
            let prop = self.layout().prop(id)?;
            let destroyed = prop.destructible
                && inside(prop.spot)
                && self.prop_state(id) != PropState::Destroyed
                && prop.spot.tiles().any(|tile| self.area_reaches(area, tile));
            destroyed.then_some(id)
        })
    }
}
