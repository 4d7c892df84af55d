use super::{LifeBrain, Population};
use crate::space::{self, Vec3};
use bocage_rules::{
    Battle, Cover, Difficulty, Direction, Layout, Life, Look, Passage, Prop, Rulebook, Side, Spawn, Spot, Tile,
};
use std::{collections::BTreeSet, sync::Arc};

const FENCE: i32 = 9;
const TREE: [i32; 2] = [5, 5];

/// A paddock of ten columns, with a fence that a soldier could vault, a tree, and a soldier outside.
fn farm() -> Battle {
    let mut layout = Layout::new(16, 10);
    for row in 0..10 {
        let mut fence = Prop::new(Spot::Edge(Tile::new(FENCE, row), Direction::East), Cover::Half);
        fence.passage = Passage::Vault;
        layout.add_prop(fence);
    }
    layout.add_prop(Prop::new(Spot::tile(Tile::new(TREE[0], TREE[1])), Cover::Full));
    layout.spawns.push(Spawn::new(Side::Allies, "infantry", Tile::new(15, 0)));
    Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Normal, 0).unwrap()
}

fn cow(x: i32, y: i32, starts: &[(&str, f64)]) -> Look {
    let (mut look, mut life) = (Look::new("prefabs/cow.rgs", space::centre(Tile::new(x, y)).into()), Life::new("Cow"));
    life.properties = starts.iter().map(|(name, value)| (name.to_string(), *value)).collect();
    look.life = Some(Arc::new(life));
    look
}

fn herd(cows: &[Look]) -> Population {
    let mut herd = Population::default();
    cows.iter().for_each(|cow| _ = herd.add("", cow, false).unwrap());
    herd
}

fn live(herd: &mut Population, farm: &Battle, seconds: u32, mut watch: impl FnMut(&Population)) {
    for _ in 0..seconds * 5 {
        herd.update(farm.view(Side::Allies), 0.2);
        watch(herd);
    }
}

#[test]
fn cows_graze_wander_and_rest_and_never_cross_a_fence_or_a_tree() {
    let (farm, mut herd) = (farm(), herd(&[cow(8, 2, &[]), cow(4, 5, &[]), cow(7, 7, &[])]));
    let (mut clips, mut tiles) = (BTreeSet::new(), BTreeSet::new());
    let mut watch = |herd: &Population| {
        for (number, (body, _)) in herd.members.iter().enumerate() {
            clips.insert((number, body.clip));
            tiles.insert(space::tile_at(body.position));
        }
    };
    live(&mut herd, &farm, 400, &mut watch);
    for shot in 0..40 {
        herd.startle(space::centre(Tile::new(shot * 7 % 10, shot * 3 % 10)));
        live(&mut herd, &farm, 4, &mut watch);
    }
    for number in 0..3 {
        assert!(["graze", "walk", "rest", "run"].iter().all(|clip| clips.contains(&(number, clip))), "{clips:?}");
    }
    assert!(tiles.len() > 30 && tiles.iter().all(|tile| tile.x() <= FENCE && farm.field().is_open(*tile)), "{tiles:?}");
}

#[test]
fn a_cow_bolts_from_a_near_shot_and_settles_but_ignores_a_far_one() {
    let (farm, mut herd) = (farm(), herd(&[cow(7, 2, &[("hunger", 100.0)])]));
    let (start, shot) = (herd.members[0].0.position, space::centre(Tile::new(11, 2)));
    herd.startle(start + Vec3::x() * 40.0);
    live(&mut herd, &farm, 2, |herd| assert_eq!(herd.members[0].0.clip, "graze"));
    herd.startle(shot);
    herd.update(farm.view(Side::Allies), 0.02);
    assert_eq!(herd.members[0].0.clip, "run");
    live(&mut herd, &farm, 10, |_| ());
    let (body, _) = &herd.members[0];
    assert!((body.position - shot).norm() > (start - shot).norm() + 8.0 && body.clip != "run");
}

#[test]
fn each_node_starts_with_its_own_values() {
    let mut herd = herd(&[cow(2, 2, &[("Tiredness", 100.0), ("hunger", 0.0)]), cow(2, 7, &[("hunger", 100.0)])]);
    live(&mut herd, &farm(), 1, |_| ());
    assert_eq!([0, 1].map(|number| herd.members[number].0.clip), ["rest", "graze"]);
}

#[test]
fn faults_are_named_and_leave_the_model_still() {
    let fault = |look: Look| {
        (LifeBrain::fault_of("", &look.life.clone().unwrap()), Population::default().add("", &look, false))
    };
    let unknown = "the brain `cow`: unknown stored property `hungr`; the nearest is `hunger`";
    assert_eq!(fault(cow(0, 0, &[("hungr", 1.0)])), (Some(unknown.into()), None));
    assert!(LifeBrain::fault_of("", &Life::new("../hard")).unwrap().starts_with("unknown real-time brain `../hard`"));

    let text = "version = 1\nreal_time = true\n[[option]]\nname = 'graz'\nchanges = { thirst = 1 }";
    let problems: Vec<_> = LifeBrain::review(text).err().unwrap().iter().map(ToString::to_string).collect();
    assert_eq!(
        problems,
        ["line 3: unknown behaviour `graz`; the nearest is `graze`", "line 3: unknown stored property `thirst`"]
    );
}
