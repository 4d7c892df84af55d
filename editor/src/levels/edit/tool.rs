use super::{Material, Prefab, Slot, Stamp};
use bocage_level::scripts::Shape;
use bocage_rules::{Direction, Ground, Name, Side};
use fyrox::{core::pool::Handle, scene::node::Node};
use std::{fmt, rc::Rc};

/// What a click or a drag in the scene does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Erase,
    Patrol,
    /// The eyedropper.
    Pick,
    Resize,
    Paint(Ground),
    Prefab(Prefab),
    Room(Material),
    Storey,
    Roof(Material),
    FlatRoof,
    /// A `door`, a `window` or a `wall`.
    Opening(&'static str),
    Stamp(Rc<Stamp>),
    Unit(Side, Name),
    Objective(Name),
    Trigger(Name),
    Exit,
    Item(Name),
    /// Gives a place to an objective, or to a part of a trigger.
    Place(Handle<Node>, Slot),
    PlayFrom,
}

/// How ground and prefabs are laid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Draw,
    Fill,
    Scatter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ToolOptions {
    /// Where a piece's own north side is turned to.
    pub north: Direction,
    pub is_mirrored: bool,
    pub spread: Spread,
}

impl Spread {
    pub const ALL: [Self; 3] = [Self::Draw, Self::Fill, Self::Scatter];
}

impl Default for ToolOptions {
    fn default() -> Self {
        Self { north: Direction::North, is_mirrored: false, spread: Spread::Draw }
    }
}

impl Tool {
    /// Whether its work would be hidden with the roofs off.
    pub fn shows_roofs(&self) -> bool {
        matches!(self, Self::Storey | Self::Roof(_) | Self::FlatRoof)
    }

    /// One line on how to use it.
    pub fn hint(&self, spread: Spread) -> &'static str {
        let is_edge = matches!(self, Self::Prefab(prefab) if prefab.shape != Shape::Tiles);
        match self {
            Self::Select => "Click a thing, or drag a box. Shift or Ctrl adds. Drag to move, R turns, M mirrors.",
            Self::Erase => "Click a thing to erase it, or drag over an area.",
            Self::Patrol => "Click tiles for the selected unit to walk between. Click a stop to remove it.",
            Self::Pick => "Click a thing, or the ground, to place more of the same.",
            Self::Resize => "Drag a border or a corner of the field, outwards or inwards.",
            Self::Paint(_) | Self::Prefab(_) if spread == Spread::Scatter => "Drag over an area. Do it again for more.",
            Self::Prefab(_) if is_edge && spread == Spread::Fill => "Click a patch of ground to go all round it.",
            Self::Paint(_) | Self::Prefab(_) if spread == Spread::Fill => {
                "Click to fill as far as the hedges, the walls or other ground."
            }
            Self::Paint(_) => "Click a tile, or drag over an area.",
            Self::Prefab(_) if is_edge => "Click an edge, or drag for a run. R turns it round.",
            Self::Prefab(_) => "Click a tile, or drag for several. R turns it.",
            Self::Room(_) => "Drag a rectangle. R chooses the door's side. Indoors, it makes a room within.",
            Self::Storey => "Click a building, or drag over a part of one. It gets stairs, and keeps its roof.",
            Self::Roof(_) => "Click a building, or drag over any tiles. R turns the ridge.",
            Self::FlatRoof => "Click a building. It gets a roof to stand on, and stairs to it.",
            Self::Opening(_) => "Click the wall that it is to replace.",
            Self::Stamp(_) => "Click where its middle goes. R turns it, M mirrors it.",
            Self::Unit(..) => "Click a tile. R turns it. A soldier put on his side's vehicle rides in it.",
            Self::Item(_) => "Click a tile.",
            Self::Objective(_) | Self::Trigger(_) | Self::Place(..) => "Click a prop or a tile, or drag over a zone.",
            Self::Exit => "Drag over the tiles that the squad can withdraw from. It replaces the old exit.",
            Self::PlayFrom => "Click where the squad is to start.",
        }
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lower = |it: &dyn fmt::Debug| format!("{it:?}").to_lowercase();
        match self {
            Self::Select | Self::Erase | Self::Patrol | Self::Pick | Self::Resize => write!(f, "{self:?}"),
            Self::Paint(ground) => f.write_str(&lower(ground)),
            Self::Prefab(prefab) => f.write_str(prefab.file.trim_start_matches("prefabs/").trim_end_matches(".rgs")),
            Self::Room(material) => write!(f, "{} room", lower(material)),
            Self::Storey => f.write_str("storey"),
            Self::Roof(material) => write!(f, "{} roof", material.roof()),
            Self::FlatRoof => f.write_str("flat roof"),
            Self::Opening(part) => f.write_str(part),
            Self::Stamp(stamp) => f.write_str(&stamp.name),
            Self::Unit(_, name) | Self::Objective(name) | Self::Item(name) => f.write_str(name),
            Self::Exit => f.write_str("exit"),
            Self::Trigger(kind) => write!(f, "on {kind}"),
            Self::Place(..) => f.write_str("Place"),
            Self::PlayFrom => f.write_str("Play from"),
        }
    }
}
