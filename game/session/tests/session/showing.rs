use crate::harness::*;
use bocage_rules::{Event, Side, Tile};
use bocage_session::{Instantly, Intent, Mode, Presenter, Seats, Session, ShownEvent};

/// Shows so many events, and notes their steps and objectives.
#[derive(Default)]
struct Rationed {
    allowed: usize,
    steps: Vec<(Tile, Tile)>,
    done: Vec<String>,
}

impl Presenter for Rationed {
    fn is_ready_for(&mut self, _: Option<&Event>) -> bool {
        self.allowed > 0
    }

    fn show(&mut self, shown: &ShownEvent) {
        self.allowed -= 1;
        if let Event::Stepped { to, .. } = shown.event {
            self.steps.push((shown.from().unwrap(), *to));
        }
        self.done.extend(shown.objective_done().map(|objective| objective.kind.to_string()));
    }
}

#[test]
fn the_view_lags_at_the_presenters_pace_and_orders_wait_for_it() {
    let (mut session, mut presenter) = (leading(Side::Allies, DUEL), Rationed { allowed: 2, ..Default::default() });
    let (able, tile) = (unit(&session, "able").id(), |x| Tile::new(x, 1));
    session.intend(Intent::ActOn(tile(1))).unwrap();
    session.advance(&mut presenter);
    assert_eq!((session.view().unit(able).unwrap().at(), unit(&session, "able").at()), (tile(2), tile(1)));
    presenter.allowed = 1;
    assert!(!session.advance(&mut presenter) && !session.awaits_orders(), "the last step has yet to have its time");
    presenter.allowed = 1;
    assert!(session.advance(&mut presenter) && session.awaits_orders());
    assert_eq!(presenter.steps, [(tile(3), tile(2)), (tile(2), tile(1))]);
}

#[test]
fn the_objective_that_is_done_is_named_wherever_hidden_and_enemy_ones_stand() {
    let (reach, clear) = (r#"{ kind = "reach", at = [2, 1] }"#, r#"{ kind = "clear" }"#);
    let (hidden, enemy) = (r#"{ kind = "clear", hidden = true }"#, r#"{ kind = "clear", side = "axis" }"#);
    for goals in [[hidden, reach, enemy, clear], [hidden, enemy, clear, reach], [reach, hidden, enemy, clear]] {
        let mut session = leading(Side::Allies, &format!("{DUEL}\nobjective = [{}]", goals.join(",")));
        let mut presenter = Rationed { allowed: 99, ..Default::default() };
        session.intend(Intent::ActOn(Tile::new(2, 1))).unwrap();
        session.advance(&mut presenter);
        assert_eq!(presenter.done, ["reach"]);
        assert_eq!(session.log().last().unwrap().objective.as_ref().unwrap().kind.to_string(), "reach");
    }
}

#[test]
fn a_replay_pauses_and_steps_and_ends_with_the_log_of_the_battle() {
    let mut played = leading(Side::Allies, DUEL);
    act_on(&mut played, 4, 1);
    act_on(&mut played, 7, 1);
    let open = |mode| Session::new(played.game().clone(), Seats::person_leads(Side::Allies).unwrap(), mode);
    let mut replay = open(Mode::Replay);
    for (intent, shown) in [(Intent::PauseReplay, 0), (Intent::StepReplay, 1), (Intent::PauseReplay, 2)] {
        replay.intend(intent).unwrap();
        replay.advance(&mut Instantly);
        assert_eq!(replay.progress(), (shown, 2));
    }
    assert!(replay.is_over() && !replay.awaits_orders() && !log(&played).is_empty());
    assert_eq!([log(&replay), log(&open(Mode::Play))], [log(&played), log(&played)]);
}

#[test]
fn a_long_message_is_read_whole_a_page_at_a_time_and_an_order_skips_none_of_it() {
    let text = (0..400).map(|number| format!("wörd{number}")).collect::<Vec<_>>().join(" ");
    let trigger = format!(r#"trigger = [{{ kind = "enter", at = [2, 1], message = "{text}" }}]"#);
    let (mut session, mut pages) = (leading(Side::Allies, &format!("{DUEL}\n{trigger}")), Vec::new());
    act_on(&mut session, 2, 1);
    act_on(&mut session, 1, 1);
    while let Some(page) = session.unread_message() {
        assert!(page.text.chars().count() <= 600 && page.has_more != page.text.ends_with("399"));
        pages.push(page.text.to_owned());
        intend(&mut session, Intent::Dismiss);
    }
    assert_eq!(pages.join(" "), text);
}
