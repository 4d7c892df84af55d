use super::{
    ActionInfo, ConditionInfo, Rulebook, RulebookError,
    action_info::ActionManifest,
    condition_info::ConditionManifest,
    error::{blame, blame_input},
    sources::{CLASSES, GENERAL, ITEMS, Sources, manifest_file},
    tables::{Classes, General, Items},
};
use crate::{
    Name, Registration, UnknownName,
    plugin::Behaviour,
    text::{explain_in_table, parse_toml},
};
use serde::de::DeserializeOwned;
use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

fn describe(plugin: &Registration) -> String {
    format!("{} `{}` of the crate {}", plugin.kind(), plugin.id, plugin.source)
}

fn blame_plugin(plugin: &Registration, cause: impl ToString) -> RulebookError {
    blame(&describe(plugin), cause)
}

fn table<T: DeserializeOwned>(sources: &Sources, file: &str) -> Result<T, RulebookError> {
    parse_toml(sources.text(file)).map_err(|error| blame_input(file, "", error))
}

impl Rulebook {
    /// The game's tables, with every plugin that is linked into the program.
    pub fn standard() -> Result<Arc<Self>, RulebookError> {
        static STANDARD: OnceLock<Result<Arc<Rulebook>, RulebookError>> = OnceLock::new();
        STANDARD.get_or_init(|| Self::with_plugins([])).clone()
    }

    /// As [`Self::standard`], with more plugins that were not submitted to `inventory`.
    pub fn with_plugins(more: impl IntoIterator<Item = Registration>) -> Result<Arc<Self>, RulebookError> {
        let mut registrations: Vec<_> = inventory::iter::<Registration>().copied().chain(more).collect();
        // Link order varies.
        registrations.sort_by_key(|plugin| (plugin.kind(), plugin.id, plugin.source));
        check_ids(&registrations)?;
        let sources = Sources::built_in(&registrations);
        Self::build(registrations, sources)
    }

    pub(super) fn build(registrations: Vec<Registration>, sources: Sources) -> Result<Arc<Self>, RulebookError> {
        let mut rules = Self {
            general: table::<General>(&sources, GENERAL)?,
            classes: table::<Classes>(&sources, CLASSES)?.class,
            items: table::<Items>(&sources, ITEMS)?.item,
            actions: Vec::new(),
            statuses: BTreeMap::new(),
            zones: BTreeMap::new(),
            registrations: registrations.clone(),
            sources,
            reaction_range: None,
        };
        rules.check_soldiers()?;
        rules.check_steps()?;
        for plugin in registrations {
            rules.add(plugin)?;
        }
        rules.check_names()?;
        rules.grant_actions();
        let ranges = rules.statuses().chain(rules.zones()).map(|condition| condition.hooks().reaction_range());
        rules.reaction_range = ranges.collect::<Option<Vec<_>>>().map(|ranges| ranges.into_iter().max().unwrap_or(0));
        Ok(Arc::new(rules))
    }

    fn add(&mut self, registration: Registration) -> Result<(), RulebookError> {
        let text = self.sources.text(&manifest_file(&registration));
        let in_manifest =
            |error| blame_input(&describe(&registration), &format!("{}.toml: ", registration.kind()), error);
        let in_numbers = |error| in_manifest(explain_in_table(text, "numbers", &error)).in_table("numbers");
        let (build, conditions) = match registration.behaviour {
            Behaviour::Status(build) => (build, &mut self.statuses),
            Behaviour::Zone(build) => (build, &mut self.zones),
            Behaviour::Action(build) => {
                let manifest: ActionManifest = parse_toml(text).map_err(in_manifest)?;
                let code = build(manifest.numbers.clone()).map_err(in_numbers)?;
                self.actions.push(ActionInfo { registration, manifest, code });
                return Ok(());
            }
        };
        let manifest: ConditionManifest = parse_toml(text).map_err(in_manifest)?;
        let hooks = build(manifest.numbers.clone()).map_err(in_numbers)?;
        conditions.insert(registration.id.into(), ConditionInfo::new(registration, manifest, hooks));
        Ok(())
    }

    fn check_soldiers(&self) -> Result<(), RulebookError> {
        let sound = (1..=10_000).contains(&self.full_health()) && (1..=100).contains(&self.action_points());
        if sound { Ok(()) } else { Err(blame(GENERAL, "health must be 1 to 10,000, and action_points 1 to 100")) }
    }

    /// A* finds shortest paths only while a diagonal is worth between one and two straight steps.
    fn check_steps(&self) -> Result<(), RulebookError> {
        let steps = self.general.steps;
        let sound = (1..=100).contains(&steps.straight)
            && (steps.straight..=2 * steps.straight).contains(&steps.diagonal)
            && (1..=500).contains(&steps.stairs)
            && steps.vault <= 500;
        let limits =
            "[steps]: straight must be 1 to 100, diagonal once to twice that, stairs 1 to 500, vault up to 500";
        if sound { Ok(()) } else { Err(blame(GENERAL, limits)) }
    }

    fn check_names(&self) -> Result<(), RulebookError> {
        let weapons = || self.items.iter().flat_map(|(id, kind)| kind.tags.iter().chain([id])).map(|name| &**name);
        for action in &self.actions {
            let fault = |unknown| blame_plugin(&action.registration, unknown);
            action.manifest.classes.iter().try_for_each(|id| self.class(id).map(drop)).map_err(fault)?;
            if let Some(name) = action.manifest.weapons.iter().find(|name| !weapons().any(|known| **name == *known)) {
                return Err(fault(UnknownName::new("weapon or tag", name, weapons())));
            }
        }
        let known_actions = |ids: &[Name]| ids.iter().try_for_each(|id| self.action(id).map(drop));
        for class in self.classes.values() {
            let items = class.items.iter().try_for_each(|id| self.item(id).map(drop));
            items.and(known_actions(&class.actions)).map_err(|unknown| blame(CLASSES, unknown))?;
        }
        self.items.values().try_for_each(|kind| known_actions(&kind.actions)).map_err(|unknown| blame(ITEMS, unknown))
    }

    fn grant_actions(&mut self) {
        for (index, action) in self.actions.iter().enumerate() {
            let (id, manifest) = (Name::from(action.id()), &action.manifest);
            for (name, class) in &mut self.classes {
                if manifest.everyone || manifest.classes.contains(name) || class.actions.contains(&id) {
                    class.granted.push(index);
                }
            }
            for (name, kind) in &mut self.items {
                let named = manifest.weapons.iter().any(|weapon| weapon == name || kind.tags.contains(weapon));
                if named || kind.actions.contains(&id) {
                    kind.granted.push(index);
                }
            }
        }
    }
}

/// The registrations must be sorted.
fn check_ids(registrations: &[Registration]) -> Result<(), RulebookError> {
    for plugin in registrations {
        let usable = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        if plugin.id.is_empty() || !plugin.id.bytes().all(usable) {
            return Err(blame_plugin(plugin, "an id is made of lower-case letters, digits and hyphens"));
        }
    }
    match registrations.windows(2).find(|pair| (pair[0].kind(), pair[0].id) == (pair[1].kind(), pair[1].id)) {
        Some(pair) => Err(blame_plugin(&pair[1], format!("the crate {} registers the same id", pair[0].source))),
        None => Ok(()),
    }
}
