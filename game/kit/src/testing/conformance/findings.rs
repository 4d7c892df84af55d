//! What is being checked, and what has been found wrong with it so far.

use bocage_rules::{ActionInfo, Language, Message, Phrasebook, Refusal, Rulebook};
use std::collections::{BTreeMap, BTreeSet};

pub(super) struct Findings<'a> {
    rules: &'a Rulebook,
    source: Option<&'a str>,
    phrasebooks: Vec<(Language, Phrasebook)>,
    /// Texts already looked up, since a few refusals come up many thousands of times.
    looked_up: BTreeSet<String>,
    planned: BTreeSet<String>,
    /// The first case of each rule that each plugin broke.
    violations: BTreeMap<(String, String), String>,
}

impl<'a> Findings<'a> {
    pub fn new(rules: &'a Rulebook, source: Option<&'a str>) -> Self {
        // A language that a crate has no file for falls back to English.
        let own = || rules.registrations().iter().filter(|it| source.is_none_or(|only| only == it.source()));
        let spoken =
            Language::ALL.iter().filter(|it| **it == Language::English || own().all(|plugin| plugin.speaks(**it)));
        let phrasebooks = spoken.map(|&language| (language, Phrasebook::new(language, rules))).collect();
        let (looked_up, planned, violations) = Default::default();
        Self { rules, source, phrasebooks, looked_up, planned, violations }
    }

    /// Whether a crate's plugins are among those being checked.
    pub fn covers(&self, source: &str) -> bool {
        self.source.is_none_or(|only| only == source)
    }

    pub fn report(&mut self, culprit: &str, rule: &str, case: impl ToString) {
        self.violations.entry((culprit.into(), rule.into())).or_insert_with(|| case.to_string());
    }

    /// Reports a plan that the rules threw out.
    pub fn report_fault(&mut self, culprit: &str, fault: &Refusal) {
        let sentence = self.phrasebooks.first().map(|(_, english)| english.say(fault.clone()));
        let is_blamed = |id: &str| sentence.as_ref().is_some_and(|it| it.contains(&format!("“{id}”")));
        let actions = self.rules.actions().iter().map(|it| (it.id(), it.source()));
        let plugins = actions.chain(self.rules.conditions().map(|it| (it.id(), it.source())));
        let mut blamed = plugins.filter(|(id, _)| is_blamed(id)).peekable();
        // Another crate's fault is for its own tests to report.
        if blamed.peek().is_some() && !blamed.any(|(_, source)| self.covers(source)) {
            return;
        }
        self.report(culprit, "plans the impossible", sentence.unwrap_or_default());
    }

    pub fn require_text(&mut self, culprit: &str, message: &Message) {
        if self.looked_up.contains(message.id()) {
            return;
        }
        self.looked_up.insert(message.id().into());
        let lacking = self.phrasebooks.iter().filter(|(_, phrasebook)| !phrasebook.can_say(message));
        let files: Vec<_> = lacking.map(|(language, _)| format!("texts/{}.ftl", language.code())).collect();
        if !files.is_empty() {
            let case = format!("it is missing, or quotes an unknown argument, in {}", files.join(" and "));
            self.report(culprit, &format!("lacks the text `{}`", message.id()), case);
        }
    }

    pub fn note_planned(&mut self, action: &ActionInfo) {
        self.planned.insert(action.id().into());
    }

    pub fn into_sentences(mut self) -> Vec<String> {
        let rules = self.rules;
        for action in rules.actions() {
            if self.covers(action.source()) && !self.planned.contains(action.id()) {
                let advice = "give it to a class or weapon, and add a scenario that starts with it possible";
                self.report(&name_of(action), "could never be taken", advice);
            }
        }
        let mut sources = rules.registrations().iter().map(|plugin| plugin.source());
        if let Some(only) = self.source.filter(|only| !sources.any(|source| source == *only)) {
            self.report(&format!("the crate {only}"), "registers nothing", "link it with `use CRATE as _;`");
        }
        self.violations.iter().map(|((culprit, rule), case)| format!("{culprit} {rule}: {case}")).collect()
    }
}

pub(super) fn name_of(action: &ActionInfo) -> String {
    format!("action `{}`", action.id())
}
