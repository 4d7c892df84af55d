//! Holds plugins to the contract that the HUD, the AI and saved games rely on.

mod findings;
mod generate;
mod leaks;
mod loops;
mod planning;
mod playout;
mod presentation;

use bocage_rules::{ActionInfo, Battle, Rulebook, Unit, View, draw};
use findings::Findings;
use rand_pcg::Pcg64Mcg;
use std::sync::Arc;

const GENERATED_BATTLES: u64 = 6;

/// The conformance check. On generated battles, played for a few turns at random, it checks that:
///
/// - every listed target yields a plan, and every other is refused;
/// - a plan's odds sum to 1, and it names nothing impossible;
/// - an action that says it breaks no terrain plans no damage to it;
/// - planning and playing again give the same result;
/// - plans do not change with enemies that the side cannot see;
/// - no action can be repeated for ever in a turn;
/// - the battle saves and loads;
/// - every text exists in English and in each language that the crate has a file for, and every icon is a PNG of the right size;
/// - each action could be taken at least once, since nothing above would have been tried otherwise.
///
/// ```
/// use bocage_kit::{rules::Rulebook, testing::Conformance};
///
/// let violations = Conformance::new(Rulebook::standard()?).violations();
/// assert!(violations.is_empty(), "{violations:#?}");
/// # Ok::<(), bocage_kit::rules::RulebookError>(())
/// ```
#[derive(Clone)]
pub struct Conformance {
    rules: Arc<Rulebook>,
    source: Option<String>,
    battles: Vec<Battle>,
}

impl Conformance {
    /// A check of every plugin in a rulebook.
    pub fn new(rules: Arc<Rulebook>) -> Self {
        Self { rules, source: None, battles: Vec::new() }
    }

    /// Checks only what one crate registers. The other plugins still take part in the battles.
    pub fn only_crate(self, name: &str) -> Self {
        Self { source: Some(name.into()), ..self }
    }

    /// Adds a battle under the same rulebook, for an action whose moment seldom comes by chance.
    pub fn also_on(mut self, battle: Battle) -> Self {
        self.battles.push(battle);
        self
    }

    /// Runs the check. Each sentence names a plugin and the first case in which it broke one rule.
    pub fn violations(&self) -> Vec<String> {
        let mut findings = Findings::new(&self.rules, self.source.as_deref());
        let mut dice: Pcg64Mcg = draw::seeded(0);
        presentation::check_registry(&self.rules, &mut findings);
        let mut battles = self.battles.clone();
        for _ in 0..GENERATED_BATTLES {
            let layout = generate::layout(&self.rules, self.source.as_deref(), &mut dice);
            battles.push(generate::battle(&self.rules, layout.clone()));
            leaks::check(&self.rules, &layout, &mut dice, &mut findings);
        }
        for battle in battles {
            loops::check(&battle, &mut dice, &mut findings);
            playout::check(battle, &mut dice, &mut findings);
        }
        findings.into_sentences()
    }
}

/// Each standing unit of the view's side, with each of its actions.
fn repertoire(view: &View) -> impl Iterator<Item = (&Unit, &ActionInfo)> {
    view.standing(view.side()).flat_map(|unit| view.actions(unit).map(move |action| (unit, action)))
}
