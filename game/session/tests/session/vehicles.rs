//! Driving, riding and aiming at armour.

use crate::harness::*;
use bocage_rules::{Command, Direction, Game, HullArc, Side, Target, Tile};
use bocage_session::{Intent, Mode, Preview, Reply, Seats, Session};

const VEHICLES: &str = include_str!("../../../../tests/fixtures/vehicles.toml");

fn with(name: &str) -> Session {
    let mut session = leading(Side::Allies, VEHICLES);
    let id = unit(&session, name).id();
    intend(&mut session, Intent::Select(id));
    session
}

fn point(session: &mut Session, x: i32, y: i32) -> &Preview {
    intend(session, Intent::Point(Some(Tile::new(x, y))));
    session.selection().preview().unwrap().as_ref().unwrap()
}

fn pose(session: &Session, name: &str) -> (Tile, Direction, u32) {
    let unit = unit(session, name);
    (unit.at(), unit.facing(), unit.ap())
}

#[test]
fn a_click_brings_the_nearest_part_of_the_hull_onto_any_tile_of_the_range_and_no_other() {
    let mut session = with("bruiser");
    assert_eq!(point(&mut session, 6, 3).tile, Tile::new(5, 2));
    assert_eq!(point(&mut session, 2, 2).tile, Tile::new(2, 2));
    let (near, far) = (session.selection().ranges().near.clone(), session.selection().ranges().far.clone());
    let free: Vec<_> = session.view().field().tiles_within(Tile::new(0, 0), 40).collect();
    for tile in free.into_iter().filter(|tile| game(VEHICLES).battle().units().all(|unit| !unit.covers(*tile))) {
        intend(&mut session, Intent::Point(Some(tile)));
        let legs = session.selection().preview().unwrap().as_ref().map_or(0, |preview| preview.legs.len());
        assert_eq!(legs, if near.contains(&tile) { 1 } else { 2 * usize::from(far.contains(&tile)) }, "{tile}");
    }
}

#[test]
fn a_long_drive_goes_on_over_what_it_said_it_would_crush() {
    let mut session = with("bruiser");
    let drive = point(&mut session, 11, 2).drive.as_ref().unwrap();
    assert_eq!(drive.crushes.len(), 1);
    assert_eq!(Vec::from_iter(drive.shows.iter().map(|(.., arc)| *arc)), [HullArc::Front, HullArc::Side]);
    intend(&mut session, Intent::Confirm);
    assert_eq!(pose(&session, "bruiser"), (Tile::new(10, 2), Direction::East, 0));
}

#[test]
fn the_player_picks_the_last_facing_for_one_drive_and_can_turn_on_the_spot() {
    let mut session = with("scamp");
    point(&mut session, 7, 6);
    intend(&mut session, Intent::NextFacing);
    intend(&mut session, Intent::Confirm);
    assert_eq!(pose(&session, "scamp"), (Tile::new(6, 6), Direction::South, 1));
    assert_eq!((session.selection().facing(), unit(&session, "able").at()), (None, Tile::new(6, 6)));
    intend(&mut session, Intent::Face(Some(Direction::West)));
    act_on(&mut session, 7, 7);
    assert_eq!(pose(&session, "scamp"), (Tile::new(6, 6), Direction::West, 0));
}

#[test]
fn a_passenger_gets_off_with_a_plain_click_and_does_not_hold_up_the_turn() {
    let mut session = with("able");
    assert_eq!(Vec::from_iter(session.selection().offers().iter().map(|offer| &*offer.action)), ["dismount"]);
    let idle = |session: &mut Session| match intend(session, Intent::EndTurn) {
        Reply::Ask { about, .. } => about.len(),
        reply => panic!("{reply:?}"),
    };
    assert_eq!(idle(&mut session), 3);
    assert_eq!(session.selection().ranges().near.len(), 12);
    act_on(&mut session, 5, 7);
    assert!(!unit(&session, "able").is_aboard() && idle(&mut session) == 4);
}

#[test]
fn aiming_at_armour_names_the_arc_and_a_tank_takes_its_cannon_to_it() {
    let strike = |session: &mut Session| {
        let brute = unit(session, "brute").id();
        let preview = point(session, 14, 3);
        let change = &preview.outcomes.iter().find(|outcome| outcome.unit == brute).unwrap().change;
        (preview.action.to_string(), change.arc, change.damage)
    };
    assert_eq!(strike(&mut with("bruiser")), ("cannon".into(), Some(HullArc::Side), 150));
    let mut session = with("scamp");
    assert_eq!(strike(&mut session), ("shoot".into(), Some(HullArc::Side), 0));
}

#[test]
fn the_next_target_goes_through_a_vehicle_and_its_exposed_passengers() {
    let mut session = with("scamp");
    intend(&mut session, Intent::Choose("shoot".into()));
    let mut targets = [(); 3].map(|()| {
        intend(&mut session, Intent::Next);
        let Some(Ok(preview)) = session.selection().preview() else { panic!("there is no shot") };
        let Command::Act { target: Target::Unit(id), .. } = preview.legs[0].0 else { panic!("it is at nobody") };
        session.view().unit(id).unwrap().name().to_owned()
    });
    targets.sort();
    assert_eq!(targets, ["brute", "fritz", "runner"]);
}

#[test]
fn the_next_target_of_a_rocket_is_never_a_friend() {
    let mut session = with("baker");
    intend(&mut session, Intent::Choose("rocket".into()));
    let tiles = [(); 4].map(|()| {
        intend(&mut session, Intent::Next);
        session.selection().cursor().unwrap()
    });
    let enemies = ["brute", "runner"].map(|name| unit(&session, name).at());
    assert!(tiles.iter().all(|tile| enemies.contains(tile)) && tiles[0] != tiles[1], "{tiles:?}");
}

#[test]
fn a_save_in_the_middle_of_a_drive_loads_between_its_two_moves_and_plays_on() {
    let mut session = with("scamp");
    assert_eq!(point(&mut session, 18, 5).legs.len(), 2);
    session.intend(Intent::Confirm).unwrap();
    let loaded = Game::from_save(&session.game().to_save().unwrap(), session.game().battle().rules()).unwrap();
    assert_eq!(loaded.verify(), Ok(()));
    let mut resumed = Session::new(loaded, Seats::person_leads(Side::Allies).unwrap(), Mode::Play);
    settle(&mut resumed);
    assert_eq!((unit(&resumed, "scamp").ap(), unit(&resumed, "able").at()), (1, unit(&session, "scamp").at()));
    let scamp = unit(&resumed, "scamp").id();
    intend(&mut resumed, Intent::Select(scamp));
    act_on(&mut resumed, 18, 5);
    settle(&mut session);
    assert!(resumed.game().battle() == session.game().battle());
}
