//! An `auto` order ends the turn whatever its brain does, and says what went wrong.

use crate::support::rules;
use bocage_rules::{Brains, Command, Commander, Scenario, Side, Target, Tile, Transcript, View};

/// Each brain is named after what it does.
struct Faulty(String);

impl Brains for Faulty {
    fn commander(&self, brain: Option<&str>, _: &View) -> Result<Box<dyn Commander>, String> {
        let brain = brain.filter(|brain| ["panic", "stray", "end"].contains(brain)).ok_or("no such brain")?;
        Ok(Box::new(Self(brain.into())))
    }
}

impl Commander for Faulty {
    fn decide(&mut self, view: &View) -> Command {
        match &*self.0 {
            "panic" => panic!("lost\nits {}", "way"),
            "stray" => Command::act(view.units().next().unwrap().id(), "move", Target::Tile(Tile::new(9, 9))),
            _ => Command::EndTurn,
        }
    }
}

fn run(id: &str, order: &str) -> Result<Transcript, String> {
    let unit = format!("unit = [{{ id = '{id}', side = 'allies', class = 'medic', at = [0, 0] }}]");
    let scenario = Scenario::parse(&format!("map = '...'\norders = ['{order}']\n{unit}"), rules()).unwrap();
    scenario.run(&Faulty(String::new())).map_err(|error| error.to_string())
}

#[test]
fn a_panic_or_a_refused_command_ends_the_turn_and_is_reported() {
    for (order, cause) in [
        ("auto panic", r"The brain crashed: lost\nits way."),
        ("auto stray", "`able move` was refused. That is outside the field."),
    ] {
        let run = run("able", order).unwrap();
        assert_eq!(run.notices(), [format!("in round 1, a turn of the allies was cut short: {cause}")]);
        assert_eq!((run.results()[0].refusal().is_some(), run.game().battle().turn()), (true, Side::Axis));
    }
}

#[test]
fn a_unit_called_auto_takes_orders_and_the_order_still_works() {
    assert_eq!(run("Auto", "auto move 2,0").unwrap().to_json()["units"]["Auto"]["at"][0], 2);
    assert_eq!(run("auto", "auto end").unwrap().game().battle().turn(), Side::Axis);
    let error = run("auto", "auto mvoe 2,0").err().unwrap();
    assert!(error.contains("for the unit `auto`: unknown action `mvoe`; the nearest is `move`"), "{error}");
}
