use super::*;
use bocage_rules::Ground;

#[test]
fn a_fill_stops_at_hedges_and_at_other_ground() {
    let mut tab = TestTab::new();
    tab.drag(&prefab("hedge"), [4.4, -0.4], [4.4, 6.4]);
    tab.options.spread = Spread::Fill;
    tab.click(&Tool::Paint(Ground::Wheat), [1.0, 1.0]);
    assert_eq!(tab.layout().ground.iter().filter(|ground| **ground == Ground::Wheat).count(), 5 * 7);
    tab.click(&prefab("fence"), [1.0, 1.0]);
    assert_eq!((tab.count("hedge"), tab.count("fence")), (7, 17), "it goes round, and keeps the hedge");
}

#[test]
fn a_fill_of_floor_covers_a_room_but_for_its_stairs() {
    let mut tab = TestTab::new();
    tab.drag(&Tool::Room(Material::Stone), [3.0, 2.0], [6.0, 5.0]);
    tab.click(&prefab("stairs"), [3.0, 3.0]);
    (tab.floor, tab.options.spread) = (1, Spread::Fill);
    tab.click(&prefab("floor"), [5.0, 3.0]);
    assert_eq!((tab.layout().upper_floors.len(), tab.reading.warnings.len(), tab.faults()), (15, 0, vec![]));
}

#[test]
fn each_scattering_adds_some_on_free_tiles_of_its_area() {
    let (mut tab, area) = (TestTab::new(), Spot::Tiles(tile(1, 8), tile(12, 15)));
    tab.options.spread = Spread::Scatter;
    let mut counts = vec![0];
    for tool in [prefab("cart"), prefab("tree"), prefab("tree")] {
        tab.drag(&tool, [1.0, 8.0], [12.0, 15.0]);
        counts.push(tab.spots().len());
    }
    assert!(counts.windows(2).all(|pair| (5..35).contains(&(pair[1] - pair[0]))), "{counts:?}");
    let mut taken = std::collections::BTreeSet::from_iter(tab.layout().spawns.iter().map(|spawn| spawn.at));
    assert!(tab.spots().into_iter().flat_map(Spot::tiles).all(|tile| area.contains(tile) && taken.insert(tile)));
}
