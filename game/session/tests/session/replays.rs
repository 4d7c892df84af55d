use crate::harness::*;
use bocage_rules::Side;
use bocage_session::{Instantly, Intent, Landmark, Mode, Player, Seats, Session};

fn paused_replay() -> Session {
    let seats = Seats::new(Player::named("hard").unwrap(), Player::named("hard").unwrap());
    let mut session = Session::new(seated(DUEL, seats.clone()).game().clone(), seats, Mode::Replay);
    session.intend(Intent::PauseReplay).unwrap();
    session
}

#[test]
fn seeking_gives_what_stepping_does_from_either_side_of_the_place() {
    let (mut stepped, mut sought) = (paused_replay(), paused_replay());
    let state = |it: &Session| (Vec::from_iter(it.view().units().cloned()), it.view().round(), log(it));
    let all = stepped.progress().1;
    assert!(all > 5);
    while !stepped.is_over() {
        let before = stepped.progress().0;
        stepped.intend(Intent::StepReplay).unwrap();
        stepped.advance(&mut Instantly);
        let place = stepped.progress().0;
        [if place % 2 == 0 { 0 } else { all }, place]
            .into_iter()
            .for_each(|to| _ = intend(&mut sought, Intent::Seek(to)));
        assert!(state(&sought) == state(&stepped), "at {place}");
        intend(&mut sought, Intent::StepReplayBack);
        assert!((before..place).contains(&sought.progress().0));
    }
}

#[test]
fn the_time_line_goes_by_turns_marks_the_fall_and_shows_either_side() {
    let mut session = paused_replay();
    intend(&mut session, Intent::SeekTurn(1));
    assert_eq!((session.view().round(), session.view().turn()), (1, Side::Axis));
    intend(&mut session, Intent::SwitchSide);
    assert_eq!((session.view().side(), session.view().turn()), (Side::Axis, Side::Axis));
    intend(&mut session, Intent::SeekTurn(-1));
    assert_eq!(session.progress().0, 0);
    let loser = session.game().battle().winner().unwrap().opponent();
    assert_eq!(session.landmarks().last(), Some(&(session.progress().1, Landmark::Fall(loser))));
}
