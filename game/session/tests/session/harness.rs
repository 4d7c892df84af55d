use bocage_actions as _;
use bocage_content::words::Words;
use bocage_rules::{Game, Language, Message, Rulebook, Scenario, Side, Tile, Unit};
use bocage_session::{Instantly, Intent, Mode, Reply, Seats, Session};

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

/// Runs until the session waits for the person, or is over.
pub fn settle(session: &mut Session) {
    session.advance(&mut Instantly);
    while !session.awaits_orders() && !session.is_over() {
        std::thread::yield_now();
        session.advance(&mut Instantly);
    }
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
    let rules = Rulebook::standard().unwrap();
    assert!(Words::new(Language::Spanish, &rules).can_say(message), "{message:?}");
    Words::new(Language::English, &rules).say(message.clone())
}

pub fn log(session: &Session) -> Vec<String> {
    session.log().iter().map(|entry| say(&entry.message.clone().words("goal", ""))).collect()
}
