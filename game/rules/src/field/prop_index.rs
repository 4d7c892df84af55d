//! The props by place, so that a blast costs what it touches and not the field's size.

use super::Bounds;
use crate::{Layout, PropId, Spot};

const SQUARE: i32 = 8;

#[derive(Clone, Debug)]
pub(super) struct PropIndex {
    width: i32,
    depth: i32,
    squares: Vec<Vec<PropId>>,
}

impl PropIndex {
    pub fn new(layout: &Layout) -> Self {
        let (width, depth) = (layout.width() as i32, layout.depth() as i32);
        let mut squares = vec![Vec::new(); Bounds::EVERYWHERE.squares(SQUARE, width, depth).count()];
        for (id, prop) in layout.props().filter(|(_, prop)| prop.spot.overlaps(prop.spot)) {
            Bounds::of(prop.spot).squares(SQUARE, width, depth).for_each(|square| squares[square].push(id));
        }
        Self { width, depth, squares }
    }

    pub fn add(&mut self, id: PropId, spot: Spot) {
        Bounds::of(spot).squares(SQUARE, self.width, self.depth).for_each(|square| self.squares[square].push(id));
    }

    /// The props that may touch a spot, in order of id.
    pub fn near(&self, spot: Spot) -> Vec<PropId> {
        let squares = Bounds::of(spot).squares(SQUARE, self.width, self.depth);
        let mut props: Vec<_> = squares.flat_map(|square| &self.squares[square]).copied().collect();
        props.sort_unstable();
        props.dedup();
        props
    }
}
