use bocage_utility::{Agent, Behaviour, Candidate, Ending, Evaluator, Progress, Property, Selector, Senses, Stored};

use crate::dice;

#[derive(Default)]
struct World {
    appeal: [f64; 2],
    finishes: bool,
    calls: Vec<String>,
}

impl Senses for World {
    fn read(&mut self, property: usize) -> f64 {
        self.appeal[property]
    }
}

struct Logger(&'static str);

impl Behaviour<World> for Logger {
    fn enter(&mut self, world: &mut World, _: &mut Stored) {
        world.calls.push(format!("enter {}", self.0));
    }

    fn update(&mut self, world: &mut World, _: &mut Stored, _: f64) -> Progress {
        world.calls.push(format!("update {}", self.0));
        if world.finishes { Progress::Finished } else { Progress::Running }
    }

    fn exit(&mut self, world: &mut World, _: &mut Stored) {
        world.calls.push(format!("exit {}", self.0));
    }
}

fn evaluator(top: &str, work: &str) -> Evaluator {
    let text = format!(
        "version = 1\n{top}
         [[option]]\nname = 'work'\nconsiderations = [{{ property = 'a' }}]\n{work}
         [[option]]\nname = 'rest'\nconsiderations = [{{ property = 'b' }}]"
    );
    let properties = ["a", "b"].map(|name| Property::new(name, 0.0, 1.0).unwrap());
    Evaluator::new(text.parse().unwrap(), &properties).unwrap()
}

/// An agent that has just started to work.
fn working(top: &str, work: &str) -> Agent<Logger> {
    let mut agent = Agent::new(evaluator(top, work), ["work", "rest"].map(|name| (name, Logger(name)))).unwrap();
    assert_eq!(tick(&mut agent, 0.0, [1.0, 0.0], false), "enter work");
    agent
}

fn tick(agent: &mut Agent<Logger>, seconds: f64, appeal: [f64; 2], finishes: bool) -> String {
    let mut world = World { appeal, finishes, ..World::default() };
    agent.tick(seconds, &mut world, &mut dice());
    world.calls.join(", ")
}

#[test]
fn it_decides_only_at_the_interval() {
    let mut agent = working("", "");
    for seconds in [0.1; 9].into_iter().chain([f64::NAN, f64::INFINITY, -5.0]) {
        assert_eq!(tick(&mut agent, seconds, [0.0, 1.0], false), "update work");
    }
    assert_eq!(tick(&mut agent, 0.1, [0.0, 1.0], false), "update work, exit work, enter rest");
    assert_eq!(tick(&mut agent, 1.0, [0.0, 1.0], false), "update rest");
    assert_eq!(tick(&mut agent, 1.0, [0.0, 0.0], false), "update rest, exit rest");
    assert_eq!(agent.current(), None);
}

#[test]
fn an_uninterruptible_option_finishes_and_then_it_decides_at_once() {
    for wait in [0.1, 50.0] {
        let mut agent = working("", "interruptible = false");
        agent.reconsider();
        assert_eq!(tick(&mut agent, wait, [0.0, 1.0], false), "update work");
        assert_eq!(tick(&mut agent, 0.1, [0.0, 1.0], true), "update work, exit work, enter rest");
        assert_eq!(tick(&mut agent, 0.1, [1.0, 0.0], true), "update rest, exit rest, enter work");
    }
}

#[test]
fn inertia_favours_the_running_option() {
    let mut agent = working("inertia = 0.2", "");
    agent.set_explaining(true);
    assert_eq!(tick(&mut agent, 1.0, [0.5, 0.59], false), "update work");
    assert_eq!(agent.last_decision().unwrap().explanations()[0].candidate().score(), 0.6);
    assert_eq!(tick(&mut agent, 1.0, [0.5, 0.61], false), "update work, exit work, enter rest");
}

#[test]
fn a_cooldown_runs_from_the_exit() {
    for explains in [false, true] {
        let mut agent = working("", "cooldown = 2");
        agent.set_explaining(explains);
        assert_eq!(tick(&mut agent, 5.0, [1.0, 0.1], true), "update work, exit work, enter rest");
        assert_eq!(tick(&mut agent, 1.0, [1.0, 0.1], false), "update rest");
        assert_eq!(tick(&mut agent, 1.0, [1.0, 0.1], false), "update rest, exit rest, enter work");
        assert_eq!(agent.last_decision().is_some(), explains);
    }
}

#[test]
fn history_keeps_the_latest_episodes() {
    let mut agent = working("history = 2", "");
    for _ in 0..5 {
        tick(&mut agent, 1.0, [0.0, 1.0], true);
    }
    agent.stop(&mut World::default());
    let history: Vec<_> = agent.history().map(|e| (e.option(), e.started(), e.ended(), e.ending())).collect();
    assert_eq!(history, [(1, 4.0, 5.0, Ending::Finished), (1, 5.0, 5.0, Ending::Interrupted)]);
}

#[test]
fn a_missing_behaviour_is_named() {
    let error = Agent::new(evaluator("", "behaviour = 'rset'"), [("rest", Logger("rest"))]).unwrap_err();
    assert_eq!(error.to_string(), "line 3: unknown behaviour `rset`; did you mean `rest`?");
}

#[test]
fn a_users_own_selector_takes_the_place_of_the_brains() {
    struct Contrary;

    impl Selector for Contrary {
        fn weigh(&self, candidates: &[Candidate], weights: &mut [f64]) {
            candidates.iter().zip(weights).for_each(|(candidate, weight)| *weight = 1.0 - candidate.score());
        }
    }

    let agent = || Agent::new(evaluator("", ""), ["work", "rest"].map(|name| (name, Logger(name)))).unwrap();
    assert_eq!(tick(&mut agent(), 0.0, [1.0, 0.2], false), "enter work");
    assert_eq!(tick(&mut agent().with_selector(Contrary), 0.0, [1.0, 0.2], false), "enter rest");
}
