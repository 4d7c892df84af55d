use bocage_actions as _;
use bocage_content::words::Words;
use bocage_rules::{Command, Commander, Game, Language, Message, Rulebook, Scenario, Side, Tile, Unit, View};
use bocage_session::{Brain, Instantly, Intent, Mode, Player, Preview, Reply, Seats, Session};
use std::sync::Arc;

pub const DUEL: &str = r#"
    difficulty = "hard"
    map = """
    ................
    ......h.........
    ................
    """
    unit = [
        { id = "able", side = "allies", class = "infantry", at = [3, 1] },
        { id = "fritz", side = "axis", class = "infantry", at = [7, 1] },
    ]"#;

pub fn game(scenario: &str) -> Game {
    Game::new(Scenario::parse(scenario, Rulebook::standard().unwrap()).unwrap().battle().clone())
}

pub fn seated(scenario: &str, seats: Seats) -> Session {
    let mut session = Session::new(game(scenario), seats, Mode::Play);
    settle(&mut session);
    session
}

pub fn leading(side: Side, scenario: &str) -> Session {
    seated(scenario, Seats::person_leads(side).unwrap())
}

struct Idle;

impl Commander for Idle {
    fn decide(&mut self, _: &View) -> Command {
        Command::EndTurn
    }
}

impl Brain for Idle {
    fn commander(&self) -> Box<dyn Commander> {
        Box::new(Self)
    }
}

pub fn idle_enemy() -> Seats {
    Seats::new(Player::Person, Player::Brain(Arc::new(Idle)))
}

/// Able at 0,1 and Fritz on a bare field under the full rules, against an enemy who does nothing.
/// `able` and `fritz` are their other keys, and may go on to further units.
pub fn drill(able: &str, fritz: &str, more: &str) -> Session {
    seated(&drill_text(able, fritz, more), idle_enemy())
}

pub fn drill_text(able: &str, fritz: &str, more: &str) -> String {
    let map = format!("{}\\n", ".".repeat(48)).repeat(3);
    format!(
        r#"rules = "full"
        difficulty = "hard"
        map = "{map}"
        unit = [{{ id = "able", side = "allies", at = [0, 1], {able} }}, {{ id = "fritz", side = "axis", {fritz} }}]
        {more}"#
    )
}

/// Takes up an action, and points at a tile.
#[track_caller]
pub fn aim<'a>(session: &'a mut Session, action: &str, x: i32, y: i32) -> &'a Preview {
    if session.selection().chosen(session.view()).is_none_or(|chosen| chosen.id() != action) {
        intend(session, Intent::Choose(action.into()));
    }
    intend(session, Intent::Point(Some(Tile::new(x, y))));
    session.selection().preview().unwrap().as_ref().unwrap()
}

#[track_caller]
pub fn act(session: &mut Session, action: &str, x: i32, y: i32) {
    aim(session, action, x, y);
    intend(session, Intent::Confirm);
}

/// Runs until the session waits for a person, or is over.
pub fn settle(session: &mut Session) {
    session.advance(&mut Instantly);
    while !session.awaits_orders() && !session.is_over() && !is_at_rest(session) {
        std::thread::yield_now();
        session.advance(&mut Instantly);
    }
}

fn is_at_rest(session: &Session) -> bool {
    session.awaits_player().is_some() || session.mode() == Mode::Replay
}

#[track_caller]
pub fn intend(session: &mut Session, intent: Intent) -> Reply {
    let reply = session.intend(intent).unwrap();
    settle(session);
    reply
}

#[track_caller]
pub fn act_on(session: &mut Session, x: i32, y: i32) {
    intend(session, Intent::ActOn(Tile::new(x, y)));
}

pub fn unit<'a>(session: &'a Session, name: &str) -> &'a Unit {
    session.game().battle().units().find(|unit| unit.name() == name).unwrap()
}

pub fn say(message: &Message) -> String {
    let rules = Rulebook::standard().unwrap().under("full").unwrap();
    assert!(Words::new(Language::Spanish, &rules).can_say(message), "{message:?}");
    Words::new(Language::English, &rules).say(message.clone())
}

pub fn log(session: &Session) -> Vec<String> {
    session.log().iter().map(|entry| say(&entry.message.clone().words("goal", ""))).collect()
}
