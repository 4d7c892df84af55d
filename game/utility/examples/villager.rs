//! A villager's day: work, eat, sleep.

use bocage_utility::{Agent, Behaviour, Brain, Error, Evaluator, Progress, Property, Senses, Stored};
use rand::SeedableRng;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;

struct Village {
    minute: u32,
}

impl Senses for Village {
    fn read(&mut self, _hour: usize) -> f64 {
        f64::from(self.minute) / 60.0
    }
}

enum Chore {
    Work,
    Eat,
    Sleep,
}

impl Behaviour<Village> for Chore {
    fn enter(&mut self, village: &mut Village, _stored: &mut Stored) {
        let deed = match self {
            Self::Work => "goes to work",
            Self::Eat => "sits down to eat",
            Self::Sleep => "goes to bed",
        };
        println!("{:02}:{:02} {deed}", village.minute / 60, village.minute % 60);
    }

    fn update(&mut self, _village: &mut Village, stored: &mut Stored, seconds: f64) -> Progress {
        let (hunger_per_hour, tiredness_per_hour) = match self {
            Self::Work => (12.0, 4.0),
            Self::Eat => (-120.0, 0.0),
            Self::Sleep => (4.0, -8.0),
        };
        stored.increase("tiredness", tiredness_per_hour * seconds / HOUR);
        match stored.increase("hunger", hunger_per_hour * seconds / HOUR) {
            Some(0.0) if matches!(self, Self::Eat) => Progress::Finished,
            _ => Progress::Running,
        }
    }
}

fn main() -> Result<(), Error> {
    let brain: Brain = include_str!("villager.toml").parse()?;
    let evaluator = Evaluator::new(brain, &[Property::new("hour", 0.0, 24.0)?])?;
    let chores = [("work", Chore::Work), ("eat", Chore::Eat), ("sleep", Chore::Sleep)];
    let mut villager = Agent::new(evaluator, chores)?;
    villager.set_explaining(true);

    let mut dice = rand_pcg::Pcg32::seed_from_u64(1944);
    for minute in 0..24 * 60 {
        villager.tick(MINUTE, &mut Village { minute }, &mut dice);
    }
    if let Some(decision) = villager.last_decision() {
        print!("\nThe last decision of the day:\n{decision}");
    }
    Ok(())
}
