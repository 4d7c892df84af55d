use super::*;
use crate::levels::view::{
    Figure, Figures,
    overlays::{blocked, cover, reach, sight},
};
use bocage_rules::{Cover, Field, Ground};

impl Desk {
    fn field(&self) -> &Field {
        self.level().field.as_ref().unwrap()
    }
}

#[test]
fn blocked_tiles_are_those_under_props_and_water() {
    let mut desk = Desk::new();
    desk.click(&prefab("cart"), [3.0, 4.0]);
    desk.click(&prefab("bush"), [8.0, 4.0]);
    desk.click(&prefab("wall-block"), [1.0, 1.0]);
    desk.click(&Tool::Paint(Ground::Water), [9.0, 9.0]);
    assert_eq!(Vec::from_iter(blocked(desk.field(), 0)), [tile(1, 1), tile(3, 4), tile(4, 4), tile(9, 9)]);
}

#[test]
fn cover_is_shown_on_the_side_that_it_guards() {
    let mut desk = Desk::new();
    desk.click(&prefab("fence"), [3.4, 4.0]);
    let wanted = [(tile(3, 4), Direction::East, Cover::Half), (tile(4, 4), Direction::West, Cover::Half)];
    assert_eq!(Vec::from_iter(cover(desk.field(), 0)), wanted);
}

#[test]
fn a_hedge_across_the_field_stops_reach_and_sight_and_a_door_only_sight() {
    let (mut desk, beyond) = (Desk::new(), tile(16, 8));
    let reaches_and_sees = |desk: &Desk| {
        let reached = reach(desk.field()).iter().any(|(reached, _)| *reached == tile(16, 1));
        (reached, sight(desk.field(), &rules(), tile(16, 2)).contains(&beyond))
    };
    assert_eq!(reaches_and_sees(&desk), (true, true));
    desk.drag(&prefab("hedge"), [-0.4, 5.4], [19.4, 5.4]);
    assert_eq!(reaches_and_sees(&desk), (false, false));
    desk.click(&prefab("door"), [16.0, 5.4]);
    assert_eq!(reaches_and_sees(&desk), (true, false));
}

#[test]
fn a_figure_stands_on_its_tile_from_its_first_frame() {
    let (mut scene, at) = (Scene::new(), tile(3, 4));
    let medic = Figure::Soldier(Side::Axis, "medic".into(), at, Direction::North);
    Figures::default().show(vec![medic], &ASSETS, &rules(), &mut scene);
    let root = &scene.graph[scene.graph.get_root()];
    assert_eq!(scene.graph[root.children()[0]].global_position(), space::centre(at));
}
