use crate::support::rules;
use bocage_rules::{
    Battle, Difficulty, Direction, Field, FieldSize, Game, Ground, Landscape, Language, Layout, Look, Message, Passage,
    Phrasebook, Side, Skirmish, Spot, Tile,
};
use std::{collections::BTreeSet, ops::Range, path::Path};

/// All but the fair maps, which have no garrison.
fn every_sort(seeds: Range<u64>) -> impl Iterator<Item = (Skirmish, Layout)> {
    let landscapes = || Landscape::ALL.iter().filter(|kind| **kind != Landscape::Fair);
    let kinds = seeds.flat_map(move |seed| landscapes().map(move |kind| Skirmish::new(seed).with_kind(*kind)));
    kinds.flat_map(|it| FieldSize::ALL.iter().map(move |size| it.with_size(*size))).map(|it| (it, it.layout()))
}

fn open_tiles(field: &Field) -> Vec<Tile> {
    field.tiles_within(Tile::new(0, 0), u32::MAX).filter(|tile| field.is_open(*tile)).collect()
}

fn assert_sound(seeds: Range<u64>) {
    for (skirmish, layout) in every_sort(seeds) {
        assert_eq!(layout.problems(&rules()), [], "{skirmish}");
        let field = layout.field(&rules()).unwrap();
        let reach = field.flood(&[layout.spawns[0].at], |_, _| false);
        assert_eq!(open_tiles(&field).into_iter().find(|tile| reach.cost(*tile).is_none()), None, "{skirmish}");

        let defenders = || layout.spawns.iter().filter(|spawn| spawn.side == Side::Axis);
        for spawn in defenders() {
            assert!(
                spawn.group.is_some() && defenders().filter(|it| it.group == spawn.group).count() > 1,
                "{skirmish}"
            );
        }
        for prop in layout.objectives.iter().filter_map(|objective| layout.prop(objective.prop?)) {
            let at = prop.spot.tiles().next().unwrap();
            assert!(defenders().filter(|spawn| spawn.at.distance(at) <= 8).count() > 1, "{skirmish}");
        }
        assert!(!layout.items.is_empty(), "{skirmish}");
        let battle = Battle::new(rules(), layout, Difficulty::Normal, 0).unwrap();
        assert!(battle.units().all(|unit| unit.is_calm() == (unit.side() == Side::Axis)), "{skirmish}");
    }
}

/// Every tile can be walked to without a blast, and groups guard the objectives, unaware at first.
#[test]
fn generated_missions_are_sound() {
    assert_sound(0..20);
}

#[test]
#[ignore = "it makes 9,000 maps"]
fn a_thousand_seeds_are_sound() {
    assert_sound(0..1000);
}

#[test]
fn a_fair_map_is_sound_and_the_same_from_either_end() {
    let full = rules().under("full").unwrap();
    for (seed, size) in (0..30).zip(FieldSize::ALL.iter().cycle()) {
        let skirmish = Skirmish::new(seed).with_kind(Landscape::Fair).with_size(*size);
        let layout = skirmish.layout_for(&full);
        assert_eq!((layout.problems(&full), Skirmish::parse(&layout.mission.id)), (vec![], Some(Ok(skirmish))));
        let (field, [right, bottom]) =
            (layout.field(&full).unwrap(), [layout.width(), layout.depth()].map(|it| it as i32 - 1));
        let turned = |tile: Tile| Tile::new(right - tile.x(), bottom - tile.y()).on_floor(tile.floor());
        let (allies, axis) = layout.spawns.split_at(6);
        assert!(allies.iter().map(|it| (&it.class, turned(it.at))).eq(axis.iter().map(|it| (&it.class, it.at))));
        let [west, east] = [allies, axis].map(|squad| field.flood(&[squad[0].at], |_, _| false));
        for tile in open_tiles(&field) {
            assert!(west.cost(tile).is_some() && west.cost(tile) == east.cost(turned(tile)), "{skirmish}: {tile}");
            let cover = |tile, quarters| Direction::ALL.map(|side| field.cover_toward(tile, side.turned(quarters)));
            assert_eq!(cover(tile, 0), cover(turned(tile), 2), "{skirmish}: {tile}");
        }
        let battle = Battle::new(full.clone(), layout, Difficulty::Normal, 0).unwrap();
        assert!(Side::BOTH.iter().all(|side| battle.view(*side).units().count() == 6), "{skirmish} starts in sight");
    }
}

#[test]
fn a_seed_gives_one_map_and_another_seed_another() {
    assert!(every_sort(7..8).eq(every_sort(7..8)));
    let grounds: BTreeSet<_> = every_sort(0..4).map(|(_, layout)| format!("{:?}", layout.ground)).collect();
    assert_eq!(grounds.len(), 48);
}

#[test]
fn the_road_crosses_the_map_and_leads_to_a_lane_and_a_door() {
    for (skirmish, layout) in every_sort(0..6) {
        let paved = |tile: &Tile| matches!(layout.ground_at(*tile), Ground::Road | Ground::Cobbles);
        let (field, mut road, mut pending) =
            (layout.field(&rules()).unwrap(), BTreeSet::new(), vec![layout.spawns[0].at]);
        while let Some(tile) = pending.pop() {
            if field.contains(tile) && paved(&tile) && road.insert(tile) {
                pending.extend(Direction::ALL.map(|side| tile.toward(side)));
            }
        }
        let ends = [0, layout.width() as i32 - 1].map(|x| road.iter().any(|tile| tile.x() == x));
        assert_eq!(ends, [true; 2], "{skirmish}");
        assert!(road.iter().any(|tile| [0, layout.depth() as i32 - 1].contains(&tile.y())), "{skirmish} has no lane");
        let doors = layout.props().filter(|(_, prop)| prop.passage == Passage::Door);
        let mut house_doors = doors.filter(|(_, door)| door.spot.tiles().any(|tile| !field.is_under_sky(tile)));
        assert!(house_doors.any(|(_, door)| door.spot.tiles().any(|tile| road.contains(&tile))), "{skirmish}");
    }
}

#[test]
fn sight_and_paths_are_symmetric_across_floors() {
    for (skirmish, layout) in every_sort(0..2).filter(|(_, layout)| layout.floors() > 1) {
        let field = layout.field(&rules()).unwrap();
        let tiles = open_tiles(&field);
        let mut overlooks = 0;
        for &high in tiles.iter().filter(|tile| tile.floor() > 0).step_by(5) {
            let reach = field.flood(&[high], |_, _| false);
            for &other in tiles.iter().filter(|tile| tile.distance(high) <= 14).step_by(3) {
                assert_eq!(field.sees(high, other), field.sees(other, high), "{skirmish}: {high} and {other}");
                assert_eq!(field.has_arc(high, other), field.has_arc(other, high), "{skirmish}: {high} and {other}");
                overlooks += usize::from(other.floor() == 0 && field.sees(high, other));
            }
            let below = high.on_floor(high.floor() - 1);
            let near = tiles.iter().filter(|tile| tile.distance(high) <= 4);
            for &other in near.chain([&below]).filter(|tile| field.is_open(**tile)) {
                let cost = |a, b| field.path(a, b).map(|path| path.cost());
                assert_eq!(cost(high, other), cost(other, high), "{skirmish}: {high} and {other}");
                assert_eq!(cost(high, other), field.reach(high, 2000).cost(other), "{skirmish}: {high} and {other}");
                assert!(cost(high, other).is_none_or(|cost| Some(cost) >= reach.cost(other)));
            }
        }
        assert!(overlooks > 0, "{skirmish}");
    }
}

#[test]
fn everything_has_a_prefab_and_words_and_can_be_saved() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let phrasebooks: Vec<_> = Language::ALL.iter().map(|language| Phrasebook::new(*language, &rules())).collect();
    let mut prefabs = BTreeSet::new();
    for (skirmish, layout) in every_sort(0..5) {
        let looks = layout.props().map(|(_, prop)| prop.look.as_deref().unwrap()).chain(&layout.scenery);
        prefabs.extend(looks.map(|look| look.prefab.clone()));
        let edges: Vec<_> = layout.props().filter(|(_, prop)| matches!(prop.spot, Spot::Edge(..))).collect();
        let places: BTreeSet<Vec<Tile>> = edges.iter().map(|(_, prop)| prop.spot.tiles().collect()).collect();
        assert_eq!(places.len(), edges.len(), "{skirmish} has two pieces on one edge");

        let goals = layout.objectives.iter().map(|objective| &objective.text).filter(|text| !text.is_empty());
        let texts = goals.chain([&layout.mission.title, &layout.mission.briefing]).map(|text| Message::new(text));
        for text in texts.chain(FieldSize::ALL.iter().map(|size| size.label())) {
            assert!(phrasebooks.iter().all(|phrasebook| phrasebook.can_say(&text)), "{text:?}");
        }
    }
    prefabs.retain(|prefab| !assets.join(prefab).exists());
    assert_eq!(prefabs, BTreeSet::new());

    let game = Game::new(Battle::new(rules(), Skirmish::new(2).layout(), Difficulty::Normal, 0).unwrap());
    let loaded = Game::from_save(&game.to_save().unwrap(), &rules()).unwrap();
    assert!(loaded == game && loaded.battle().field().layout() == game.battle().field().layout());
}

#[test]
fn a_recipe_is_read_as_people_type_it() {
    let village = Skirmish::new(7).with_kind(Landscape::Village).with_size(FieldSize::Large);
    assert_eq!(Skirmish::parse(" Skirmish: 7 :LARGE:village"), Some(Ok(village)));
    for skirmish in [village, Skirmish::new(u64::MAX)] {
        assert_eq!(Skirmish::parse(&skirmish.layout().mission.id), Some(Ok(skirmish)));
    }
    assert_eq!([Skirmish::parse("glider"), Skirmish::parse("skirmish.rgs")], [None, None]);
    for (text, cause) in [
        ("skirmish", "a seed is a whole number"),
        ("skirmish:-1", "a seed is a whole number"),
        ("skirmish:99999999999999999999", "a seed is a whole number"),
        ("skirmish:7:vilage", "unknown kind or size `vilage`; the nearest is `village`"),
    ] {
        assert!(Skirmish::parse(text).unwrap().unwrap_err().to_string().starts_with(cause), "{text}");
    }
}

/// A checksum of all that the first release put on a map.
fn fingerprint(layout: &Layout, sum: &mut crc32fast::Hasher) {
    let look = |look: &Look| format!("{:?}", (&look.prefab, look.position, look.rotation, look.scale));
    let props = layout
        .props()
        .map(|(_, it)| format!("{:?}", (it.spot, it.cover, it.destructible, it.passage, it.look.as_deref().map(look))));
    let spawns = layout.spawns.iter().map(|it| {
        format!("{:?}", (&it.name, it.side, &it.class, it.at, it.facing, it.calm, &it.group, it.veteran, &it.patrol))
    });
    let objectives = layout.objectives.iter().map(|it| format!("{:?}", (&it.kind, it.side, it.prop, it.zone)));
    let rest = format!("{:?}", (&layout.ground, &layout.upper_floors, &layout.roofs, &layout.stairs, &layout.items));
    let parts = props.chain(layout.scenery.iter().map(look)).chain(spawns).chain(objectives).chain([rest]);
    parts.for_each(|part| sum.update(part.as_bytes()));
}

/// The checksums come from the first release, and are never taken again.
#[test]
fn a_name_gives_the_map_that_it_gave_in_the_first_release() {
    let found = [0..10, 10..20, 1940..1950, u64::MAX - 5..u64::MAX].map(|seeds| {
        let mut sum = crc32fast::Hasher::new();
        let released =
            every_sort(seeds).filter(|(it, _)| Landscape::ALL[..3].iter().any(|kind| *it == it.with_kind(*kind)));
        released.for_each(|(_, layout)| fingerprint(&layout, &mut sum));
        sum.finalize()
    });
    assert_eq!(found, [2191074200, 3607267380, 431376757, 3709543853]);
}

/// A name keeps its terrain for ever, so a change to the ready-made houses must not reach these.
#[test]
fn a_hamlet_keeps_its_map() {
    let mut sum = crc32fast::Hasher::new();
    (0..10).for_each(|seed| fingerprint(&Skirmish::new(seed).with_kind(Landscape::Hamlet).layout(), &mut sum));
    assert_eq!(sum.finalize(), 830422648);
}
