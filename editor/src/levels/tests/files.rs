use super::*;
use crate::levels::edit::create_level;
use bocage_level::{instantiate, scripts::PropScript};
use bocage_rules::{Cover, FieldSize, Landscape, Look, Skirmish};
use fyrox::core::algebra::Vector2;
use std::fs;

/// A layout without what a scene need not keep: the nodes' ids, and the order of tiles and stairs.
pub(super) fn plain(layout: &Layout) -> impl PartialEq + std::fmt::Debug {
    let look = |look: &Look| (look.prefab.clone(), look.position, look.life.clone());
    let props: Vec<_> = layout
        .props()
        .map(|(_, prop)| (prop.spot, prop.cover, prop.passage, prop.destructible, prop.look.as_deref().map(look)))
        .collect();
    let (mut floors, mut roofs, mut stairs) =
        (layout.upper_floors.clone(), layout.roofs.clone(), layout.stairs.clone());
    floors.sort();
    roofs.sort();
    stairs.sort();
    let all = Spot::Tiles(tile(0, 0), tile(layout.width() as i32 - 1, layout.depth() as i32 - 1)).tiles();
    let ground = Vec::from_iter(all.map(|tile| layout.ground_at(tile)));
    let terrain = (ground, props, floors, roofs, stairs, Vec::from_iter(layout.scenery.iter().map(look)));
    (terrain, &layout.mission, &layout.spawns, &layout.items, &layout.objectives, &layout.triggers)
}

#[test]
fn each_shipped_level_opens_with_no_problem_and_saves_as_the_same_layout() {
    let folder = tempfile::tempdir().unwrap();
    let levels = bocage_content::files_in(&bocage_content::root().join("assets/levels"), "rgs");
    assert!(levels.len() >= 2);
    for level in levels {
        let (mut tab, copy) = (TestTab::open(&level), folder.path().join("copy.rgs"));
        assert_eq!(tab.faults(), [""; 0], "{level:?}");
        tab.save(&copy);
        assert!(TestTab::open(&copy).layout() == tab.layout(), "{level:?}");
    }
}

#[test]
fn a_skirmish_becomes_a_level_that_is_the_same_mission() {
    let folder = tempfile::tempdir().unwrap();
    for kind in Landscape::ALL {
        let mut layout =
            Start::Skirmish(Skirmish::new(7).with_kind(*kind).with_size(FieldSize::Small)).layout(&rules()).unwrap();
        let tab = TestTab::open(&create_level(&ASSETS, layout.clone(), kind.id(), folder.path()).unwrap());
        (layout.mission.id, layout.mission.title) = (String::new(), kind.id().into());
        assert_eq!(tab.faults(), [""; 0]);
        assert_eq!(plain(tab.layout()), plain(&layout));
    }
}

#[test]
fn a_title_names_the_file_but_is_never_a_path_and_replaces_no_level() {
    let folder = tempfile::tempdir().unwrap();
    let create = |title| create_level(&ASSETS, Start::Pasture.layout(&rules()).unwrap(), title, folder.path());
    let title = "../Sainte-Mère \"Église\" {1}\\";
    let file = create(title).unwrap();
    assert_eq!(file, folder.path().join("sainte-mère-église-1.rgs"));
    assert_eq!(TestTab::open(&file).layout().mission.title, title);
    let before = fs::read(&file).unwrap();
    assert!(create("SAINTE MÈRE ÉGLISE 1").unwrap_err().contains("already"));
    assert!(create(" ../ ").unwrap_err().contains("letters or digits"));
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn any_model_becomes_cover_by_the_script() {
    let mut tab = TestTab::new();
    let model = Look::new("models/props/boat.glb", space::centre(tile(3, 4)).into());
    let node = instantiate(&ASSETS, &mut tab.scene, &model).unwrap();
    tab.read();
    assert_eq!((tab.spots().len(), tab.layout().scenery.len()), (0, 1));
    tab.scene.graph[node].add_script(PropScript { footprint: Vector2::new(2, 1).into(), ..Default::default() });
    tab.read();
    let (_, prop) = tab.layout().props().next().unwrap();
    assert_eq!((prop.spot, prop.cover), (Spot::Tiles(tile(3, 4), tile(4, 4)), Cover::Half));
    assert_eq!((&prop.look.as_ref().unwrap().prefab, tab.layout().scenery.len()), (&model.prefab, 0));
}

#[test]
fn a_level_saved_with_windows_line_ends_and_a_byte_order_mark_is_the_same() {
    let (mut tab, folder) = (TestTab::new(), tempfile::tempdir().unwrap());
    let file = folder.path().join("level.rgs");
    tab.save(&file);
    fs::write(&file, format!("\u{feff}{}", fs::read_to_string(&file).unwrap().replace('\n', "\r\n"))).unwrap();
    assert!(TestTab::open(&file).layout() == tab.layout());
}
