//! The debrief's lessons: the dice, and the orders that were judged to be blunders.

use bocage_ai::{Blunder, Cost, Luck};
use bocage_content::words::Words;
use bocage_rules::{Command, Game, Message, Role, Roll, Side, Target, Tile, Unit, View};

/// Luck within so many standard deviations is as good as even, and beyond the second it is out of the ordinary.
const EVEN: f64 = 0.67;
const RARE: f64 = 1.64;

/// A side's luck and its enemy's.
pub struct Dice {
    side: Side,
    rolls: Vec<Roll>,
}

impl Dice {
    pub fn of(game: &Game, side: Side) -> Self {
        Self { side, rolls: game.rolls() }
    }

    /// In one round or, with none, in all.
    pub fn luck(&self, side: Side, round: Option<u32>) -> Luck {
        self.rolls.iter().filter(|roll| roll.side == side && round.is_none_or(|it| it == roll.round)).collect()
    }

    /// Those in which anyone fired.
    pub fn rounds(&self) -> Vec<u32> {
        let mut rounds: Vec<_> = self.rolls.iter().map(|roll| roll.round).collect();
        rounds.dedup();
        rounds
    }

    pub fn sentence(&self) -> Message {
        let [own, theirs] = [self.side, self.side.opponent()].map(|side| self.luck(side, None));
        let verdict = match own.against(theirs) {
            _ if self.rolls.is_empty() => return Message::new("luck-none"),
            edge if edge.abs() < EVEN => "even",
            RARE.. => "very-good",
            0.0.. => "good",
            edge if edge > -RARE => "bad",
            _ => "very-bad",
        };
        let amount = (own.surplus() - theirs.surplus()).abs().round();
        Message::new("luck-sentence").words("verdict", verdict).words("side", self.side).number("amount", amount)
    }
}

/// A blunder in plain words.
pub struct Lesson {
    pub soldier: String,
    pub given: String,
    pub better: String,
    pub reason: String,
}

impl Lesson {
    pub fn of(blunder: &Blunder, words: &Words) -> Self {
        let view = &blunder.view;
        let [given, better] = [&blunder.given, &blunder.better].map(|commands| Course::of(view, commands));
        let cost = match blunder.cost {
            Cost::Objective => "objective",
            Cost::Damage => "damage",
            _ => "losses",
        };
        let gain = Message::new("lesson-gain").words("cost", cost).number("gain", (blunder.gain / 5.0).round() * 5.0);
        let exposed = given.exposed_to(view).filter(|_| better.exposed_to(view).is_none() && cost == "losses");
        let exposed = exposed.map(|enemy| Message::new("lesson-exposed").words("enemy", words.unit(enemy)));
        let idle = (better.is_attack && !given.is_attack && cost == "damage").then(|| Message::new("lesson-no-attack"));
        let reasons = exposed.into_iter().chain(idle).chain([gain]).map(|it| words.say(it));
        let [said, other] = [&given, &better].map(|course| course.say(view, words));
        let elsewhere = words.say(Message::new("lesson-elsewhere").words("better", &other));
        Self {
            soldier: better.actor.as_ref().map(|unit| words.unit(unit)).unwrap_or_default(),
            better: if other == said { elsewhere } else { other },
            given: said,
            reason: reasons.collect::<Vec<_>>().join(" "),
        }
    }
}

/// One soldier's commands, as they would go.
#[derive(Default)]
pub struct Course {
    /// As he would stand after them.
    actor: Option<Unit>,
    /// Each action's id, target and chance to hit.
    steps: Vec<(String, Target, Option<f64>)>,
    is_attack: bool,
    /// From where he stands, through where he walks to.
    pub walk: Vec<Tile>,
    pub aim: Option<Tile>,
}

impl Course {
    pub fn of(view: &View, commands: &[Command]) -> Self {
        let mut course = Self::default();
        for command in commands {
            let Command::Act { unit, action, target, .. } = command else { continue };
            let Some((unit, info)) = view.unit(*unit).zip(view.rules().action(action).ok()) else { continue };
            let actor = course.actor.get_or_insert_with(|| unit.clone());
            let chance = view.plan(actor, info, *target).ok().and_then(|plan| plan.chance().map(|it| it.value()));
            let aim = if let Target::Unit(id) = target { view.unit(*id).map(Unit::at) } else { target.tile() };
            course.walk.extend(course.walk.is_empty().then_some(unit.at()));
            match aim.filter(|_| info.role() == Some(Role::Walk)) {
                Some(end) => {
                    *actor = actor.supposing(end, actor.ap().saturating_sub(info.cost().least()));
                    course.walk.push(end);
                }
                None => (course.aim, course.is_attack) = (aim, info.is_attack()),
            }
            course.steps.push((info.id().into(), *target, chance));
        }
        course
    }

    /// The nearest enemy in sight towards whom he would have no cover.
    fn exposed_to<'a>(&self, view: &'a View) -> Option<&'a Unit> {
        let actor = self.actor.as_ref().filter(|actor| !actor.is_vehicle())?;
        let is_open = |enemy: &&Unit| {
            view.sight_line(enemy, actor).is_some() && view.protection(actor, enemy).facing_cover().is_none()
        };
        view.standing(actor.side().opponent()).filter(is_open).min_by_key(|enemy| enemy.distance(actor))
    }

    fn say(&self, view: &View, words: &Words) -> String {
        let steps = self.steps.iter().map(|(action, target, chance)| {
            let whom = if let Target::Unit(id) = target { view.unit(*id).map(|it| words.unit(it)) } else { None };
            let is_at =
                |prop| view.field().layout().prop(prop).zip(target.tile()).is_some_and(|(it, at)| it.spot.contains(at));
            let is_use = view.rules().action(action).is_ok_and(|action| action.role() == Some(Role::Use));
            let goal = view.objectives().find(|(objective, _)| is_use && objective.prop.is_some_and(is_at));
            let whom = whom.or(goal.map(|(objective, _)| words.objective(objective)));
            let details: Vec<_> = whom.into_iter().chain(chance.map(bocage_content::words::percent)).collect();
            let name = words.name("action", action);
            if details.is_empty() { name } else { format!("{name} ({})", details.join(", ")) }
        });
        let then = |first, next| words.say(Message::new("lesson-then").words("first", first).words("next", next));
        steps.reduce(then).unwrap_or_else(|| words.say("lesson-ended"))
    }
}
