//! The AI does not cheat.

use crate::support::*;
use bocage_rules::{Command, Commander, Side};

#[test]
fn where_an_unseen_unit_stands_changes_no_decision() {
    let map = "..........#.... ...h......#.... ......c...#.... ..........#....";
    let mut decisions = 0;
    for (brain, seed) in ALL.into_iter().flat_map(|brain| seeds(brain, 8).map(move |seed| (brain, seed))) {
        // The first place is within a blast of the enemy in sight, were it not for the wall.
        let mut battles = ["11,1", "14,3"].map(|place| {
            let hidden = format!("Hidden support {place}");
            let units = ["a infantry 0,0", "b rocketeer 0,1", "c officer 0,2", "X medic 9,1", &hidden];
            reseeded(&battle(map, &units, ""), seed)
        });
        while battles[0].turn() == Side::Allies {
            let [here, there] = battles.each_ref().map(|battle| captain(brain).explain(battle.view(Side::Allies)));
            assert_eq!(here, there);
            battles.iter_mut().for_each(|battle| drop(battle.execute(here.command()).unwrap()));
            decisions += 1;
        }
    }
    assert!(decisions > 150, "{decisions}");
}

#[test]
fn the_battles_dice_change_no_decision() {
    for brain in ALL {
        let (mut field, mut shots) = (skirmish(), 0);
        while field.round() < if brain == "expert" { 3 } else { 5 } && field.winner().is_none() {
            let mut other = field.clone();
            other.reseed_dice(shots + 99);
            let command: Command = captain(brain).decide(field.view(field.turn()));
            assert_eq!(captain(brain).decide(other.view(other.turn())), command);
            shots += u64::from(field.execute(&command).unwrap().rolled_dice());
        }
        assert!(shots > 1, "{brain} shot {shots} times");
    }
}

#[test]
fn in_the_dark_only_what_is_perceived_or_heard_changes_a_decision() {
    let decisions = |brain, place: &str, more: &str, seed| {
        let hidden = format!("Hidden support {place}");
        let units = ["a infantry 0,0", "b scout 0,2", "c officer 1,4", "X medic 4,2", &hidden];
        let mut field =
            reseeded(&battle(&open(24, 5), &units, &format!("rules = 'full'\nlight = 'night'\n{more}")), seed);
        let mut thoughts = Vec::new();
        while field.turn() == Side::Allies && field.view(Side::Allies).standing(Side::Axis).count() == 1 {
            thoughts.push(captain(brain).explain(field.view(Side::Allies)));
            field.execute(thoughts[thoughts.len() - 1].command()).unwrap();
        }
        thoughts
    };
    let mut compared = 0;
    for (brain, seed) in ALL.into_iter().flat_map(|brain| seeds(brain, 4).map(move |seed| (brain, seed))) {
        // By day, both places would be in plain sight. The comparison ends where either comes into view.
        let [here, there] = ["13,0", "14,4"].map(|place| decisions(brain, place, "", seed));
        compared += here.iter().zip(&there).inspect(|(here, there)| assert_eq!(here, there)).count();
        assert_eq!(decisions(brain, "13,0", "lamp = [{ at = [13, 1] }]", seed), [], "a lamp shows him at once");
    }
    assert!(compared > 50, "{compared}");
}
