//! The one layout for all that lies over the field. Each thing asks for room in turn, the most important first,
//! and gets the nearest place that nothing has taken and that hides the least.

use super::{Area, area};
use crate::space::Vec2;

const GAP: f32 = 2.0;

#[derive(Default)]
pub struct FreeSpace {
    screen: Area,
    taken: Vec<Area>,
    /// How many of those are panels, which hide the field for good.
    panels: usize,
    /// What had better stay in view, each with how far a thing would go out of its way not to cover it whole.
    spared: Vec<(Area, f32)>,
}

impl FreeSpace {
    pub(super) fn of(screen: Area) -> Self {
        Self { screen: screen.deflate(GAP, GAP), ..Self::default() }
    }

    pub fn take(&mut self, place: Area) {
        self.taken.push(place);
    }

    pub fn spare(&mut self, place: Area, worth: f32) {
        self.spared.push((place, worth));
    }

    pub fn forget_spared(&mut self) {
        self.spared.clear();
    }

    /// Says that all that is taken so far is panels.
    pub fn mark_panels(&mut self) {
        self.panels = self.taken.len();
    }

    /// Whether a point is on the screen, and under no panel.
    pub fn shows(&self, point: Vec2) -> bool {
        self.screen.contains(point) && !self.taken[..self.panels].iter().any(|place| place.contains(point))
    }

    pub fn is_free(&self, place: Area) -> bool {
        shared(self.screen, place) > place.w() * place.h() - 1.0 && self.taken.iter().all(|it| shared(*it, place) < 0.1)
    }

    /// The worth of what a place would hide.
    pub fn hides(&self, place: Area) -> f32 {
        let share = |it: &Area| shared(*it, place) / (it.w() * it.h()).min(place.w() * place.h()).max(1.0);
        self.spared.iter().map(|(it, worth)| worth * share(it).sqrt()).sum()
    }

    /// Takes the best place that is no further than `leeway` from the one wanted, if there is any.
    pub fn find(&mut self, wanted: Area, leeway: f32) -> Option<Area> {
        let reach = wanted.inflate(leeway, leeway);
        let obstacles =
            || self.taken.iter().chain(self.spared.iter().map(|(it, _)| it)).filter(|it| it.intersects(reach));
        // The best place lies where it is wanted or against something, both across and down.
        let [xs, ys] = [0, 1].map(|axis| {
            let (size, start) = (wanted.size[axis], self.screen.position[axis]);
            let beside = |it: &Area| [it.position[axis] - size - GAP, it.position[axis] + it.size[axis] + GAP];
            let all = [wanted.position[axis]].into_iter().chain(obstacles().flat_map(beside));
            let mut all = Vec::from_iter(all.map(|at| at.min(start + self.screen.size[axis] - size).max(start)));
            all.sort_by(|a, b| (a - wanted.position[axis]).abs().total_cmp(&(b - wanted.position[axis]).abs()));
            all
        });
        let mut best = (f32::INFINITY, None);
        for y in ys {
            for &x in &xs {
                let (place, away) = (area(x, y, wanted.w(), wanted.h()), (Vec2::new(x, y) - wanted.position).norm());
                if away > leeway || away >= best.0 {
                    break;
                }
                let cost = if self.is_free(place) { away + self.hides(place) } else { f32::INFINITY };
                best = if cost < best.0 { (cost, Some(place)) } else { best };
            }
        }
        best.1.inspect(|place| self.take(*place))
    }

    #[cfg(test)]
    pub fn taken(&self) -> &[Area] {
        &self.taken
    }
}

/// The area that two places have in common.
fn shared(a: Area, b: Area) -> f32 {
    let size = a.right_bottom_corner().inf(&b.right_bottom_corner()) - a.position.sup(&b.position);
    size.x.max(0.0) * size.y.max(0.0)
}

#[cfg(test)]
#[test]
fn a_crowd_that_wants_one_place_is_spread_round_it_clear_of_what_is_spared() {
    let (mut space, figure) = (FreeSpace::of(area(0.0, 0.0, 400.0, 300.0)), area(100.0, 100.0, 30.0, 60.0));
    space.take(area(0.0, 0.0, 400.0, 50.0));
    space.spare(figure, 1000.0);
    let wanted = area(90.0, 110.0, 60.0, 20.0);
    let found: Vec<_> = std::iter::from_fn(|| space.find(wanted, 70.0)).take(8).collect();
    assert_eq!(found.len(), 8);
    for (index, place) in found.iter().enumerate() {
        assert!(
            place.y() >= 50.0 && shared(*place, figure) == 0.0 && (place.position - wanted.position).norm() <= 70.0
        );
        assert!(found[..index].iter().all(|other| shared(*other, *place) == 0.0));
    }
    assert_eq!(space.find(area(10.0, 10.0, 60.0, 20.0), 20.0), None, "there is no room within its leeway");
}
