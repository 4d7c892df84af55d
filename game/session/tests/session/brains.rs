//! Brains that go wrong.

use crate::harness::*;
use bocage_rules::{Command, Commander, Side, Target, Tile, View};
use bocage_session::{Brain, Intent, Player, Seats, Session};
use std::sync::Arc;

type Decide = fn(&View) -> Command;

#[derive(Clone, Copy)]
struct Scripted(Decide);

impl Commander for Scripted {
    fn decide(&mut self, view: &View) -> Command {
        self.0(view)
    }
}

impl Brain for Scripted {
    fn commander(&self) -> Box<dyn Commander> {
        Box::new(*self)
    }
}

fn walk(view: &View, x: i32) -> Command {
    Command::act(view.standing(view.side()).next().unwrap().id(), "move", Target::Tile(Tile::new(x, 1)))
}

#[test]
fn a_panic_or_a_refused_command_is_told_and_logged_each_time_and_the_battle_goes_on() {
    let faults: [(Decide, _, _); 3] = [
        (|_| panic!("out of ideas"), "out of ideas", file!()),
        (
            |view| if view.actors().is_empty() { walk(view, 8 + view.round() as i32) } else { panic!("lost") },
            "lost",
            file!(),
        ),
        (|view| walk(view, 6), "was refused", "move"),
    ];
    for (decide, cause, detail) in faults {
        let mut session = seated(DUEL, Seats::new(Player::Person, Player::Brain(Arc::new(Scripted(decide)))));
        for round in [2, 3] {
            intend(&mut session, Intent::EndTurnAnyway);
            assert_eq!((session.view().round(), session.view().turn()), (round, Side::Allies));
            let [notice] = &session.take_notices()[..] else { panic!("not one notice") };
            let said = say(&notice.message);
            assert!(said.contains("Axis") && said.contains(cause) && notice.details.contains(detail), "{notice:?}");
        }
        assert_eq!(log(&session).iter().filter(|line| line.contains("brain failed")).count(), 2);
        assert!(session.game().verify().is_ok());
    }
}

#[test]
fn a_sound_brain_gives_no_notice_and_its_reasons_when_asked() {
    let mut session = leading(Side::Allies, DUEL);
    intend(&mut session, Intent::ToggleReasons);
    intend(&mut session, Intent::EndTurnAnyway);
    assert!(session.take_notices().is_empty() && !session.reasons().unwrap().account.is_empty());
}

#[test]
fn a_brain_that_is_gone_is_told_of_once_and_its_soldier_plays_on_even_if_it_comes_as_a_reserve() {
    let scenario = r#"
        map = "............"
        unit = [
            { id = "able", side = "allies", class = "infantry", at = [0, 0] },
            { id = "fritz", side = "axis", class = "medic", at = [10, 0], brain = "sniff" },
            { id = "hans", side = "axis", class = "medic", at = [11, 0], brain = "lurk", reserve = true, group = "late" },
        ]
        trigger = [{ kind = "round", round = 2, reinforce = "late" }]"#;
    let mut session = leading(Side::Allies, scenario);
    let told = |session: &mut Session| Vec::from_iter(session.take_notices().iter().map(|notice| say(&notice.message)));
    assert!(matches!(&told(&mut session)[..], [only] if only.contains("sniff")));
    (0..2).for_each(|_| _ = intend(&mut session, Intent::EndTurnAnyway));
    assert!(matches!(&told(&mut session)[..], [only] if only.contains("lurk")));
    let fritz = unit(&session, "fritz").id();
    assert!(
        session.game().history().any(|(command, _)| matches!(command, Command::Act { unit, .. } if *unit == fritz))
    );
}
