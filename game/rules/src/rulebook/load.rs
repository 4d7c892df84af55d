use super::{
    ActionInfo, ConditionInfo, Rulebook, RulebookError,
    action_info::ActionManifest,
    condition_info::{ConditionManifest, Plain},
    error::{blame, blame_input},
    overrides::Change,
    sets::SETS,
    sources::{CLASSES, GENERAL, ITEMS, PERKS, Sources, describe, manifest_file},
    tables::{Classes, General, Items, Perks},
    variant::{self, OwnStock},
};
use crate::{
    InputError, Name, Registration,
    plugin::Behaviour,
    text::{explain_in_table, parse_toml},
};
use serde::de::DeserializeOwned;
use std::sync::{Arc, OnceLock};

pub(super) fn blame_plugin(plugin: &Registration, cause: impl ToString) -> RulebookError {
    blame(&describe(plugin), cause)
}

fn table<T: DeserializeOwned>(sources: &Sources, file: &str) -> Result<T, RulebookError> {
    parse_toml(sources.text(file)).map_err(|error| blame_input(file, "", error))
}

impl Rulebook {
    /// The game's tables under the first rule set, with every plugin that is linked into the program.
    pub fn standard() -> Result<Arc<Self>, RulebookError> {
        static STANDARD: OnceLock<Result<Arc<Rulebook>, RulebookError>> = OnceLock::new();
        STANDARD.get_or_init(|| Self::with_plugins([])).clone()
    }

    /// As [`Self::standard`], with more plugins that were not submitted to `inventory`.
    pub fn with_plugins(more: impl IntoIterator<Item = Registration>) -> Result<Arc<Self>, RulebookError> {
        let mut registrations: Vec<_> = inventory::iter::<Registration>().copied().chain(more).collect();
        // Link order varies.
        registrations.sort_by_key(|plugin| (plugin.kind(), plugin.id, plugin.source));
        registrations.iter().try_for_each(|plugin| check_id(plugin.id).map_err(|cause| blame_plugin(plugin, cause)))?;
        Self::assemble(0, registrations.into(), Vec::new())
    }

    pub(super) fn assemble(
        set: usize,
        all: Arc<[Registration]>,
        changes: Vec<Change>,
    ) -> Result<Arc<Self>, RulebookError> {
        let (mut sources, active) = Sources::built_in(set, &all)?;
        sources.change(SETS[set].0, &changes, &all)?;
        Self::build(set, all, &active, changes, sources)
    }

    pub(super) fn build(
        set: usize,
        registrations: Arc<[Registration]>,
        active: &[Registration],
        changes: Vec<Change>,
        sources: Sources,
    ) -> Result<Arc<Self>, RulebookError> {
        let mut rules = Self {
            general: table::<General>(&sources, GENERAL)?,
            classes: table::<Classes>(&sources, CLASSES)?.class.into_iter().collect(),
            items: table::<Items>(&sources, ITEMS)?.item.into_iter().collect(),
            actions: Vec::new(),
            statuses: Default::default(),
            zones: Default::default(),
            perks: Default::default(),
            set,
            others: Default::default(),
            registrations,
            active: active.to_vec(),
            changes,
            sources,
            reaction_range: None,
            has_stat_tables: false,
            has_item_perks: false,
        };
        rules.check_numbers()?;
        for (id, manifest) in table::<Perks>(&rules.sources, PERKS)?.perk {
            check_id(&id).map_err(|cause| blame(PERKS, cause))?;
            rules.perks.insert_sorted(id.clone(), ConditionInfo::new("perk", id, None, manifest, Box::new(Plain)));
        }
        for plugin in active {
            rules.add(*plugin)?;
        }
        rules.add_variants()?;
        rules.check_names()?;
        rules.grant();
        let stats = rules.classes.values().map(|it| &it.stats).chain(rules.items.values().map(|it| &it.stats));
        rules.has_stat_tables = stats.flatten().next().is_some();
        rules.has_item_perks = rules.items.values().any(|kind| !kind.perks.is_empty());
        let ranges = rules.conditions().map(|condition| condition.hooks().reaction_range());
        rules.reaction_range = ranges.collect::<Option<Vec<_>>>().map(|ranges| ranges.into_iter().max().unwrap_or(0));
        Ok(Arc::new(rules))
    }

    fn add(&mut self, registration: Registration) -> Result<(), RulebookError> {
        let (kind, id) = (registration.kind(), Name::from(registration.id));
        let text = self.sources.text(&manifest_file(&registration));
        let in_manifest = |error: InputError| match registration.tables.is_empty() {
            true => blame_input(&describe(&registration), &format!("{kind}.toml: "), error),
            // The lines are those of a table that was cut out of its file.
            false => blame_plugin(&registration, error.cause()).in_table(&format!("{kind}.{id}")),
        };
        let in_numbers = |error| in_manifest(explain_in_table(text, "numbers", &error)).in_table("numbers");
        let (build, conditions) = match registration.behaviour {
            Behaviour::Status(build) => (build, &mut self.statuses),
            Behaviour::Zone(build) => (build, &mut self.zones),
            Behaviour::Perk(build) => (build, &mut self.perks),
            Behaviour::Objective(_) | Behaviour::Trigger(_) | Behaviour::Response(_) => return Ok(()),
            Behaviour::Action(build) => {
                let manifest: ActionManifest = parse_toml(text).map_err(in_manifest)?;
                let code = build(manifest.numbers.clone()).map_err(in_numbers)?;
                self.actions.push(ActionInfo { id, registration, manifest, code });
                return Ok(());
            }
        };
        let manifest = ConditionManifest::parse(kind, text).map_err(in_manifest)?;
        let hooks = build(manifest.numbers.clone()).map_err(in_numbers)?;
        conditions.insert_sorted(id.clone(), ConditionInfo::new(kind, id, Some(registration), manifest, hooks));
        Ok(())
    }

    fn add_variants(&mut self) -> Result<(), RulebookError> {
        let mut variants = Vec::new();
        for file in self.sources.files() {
            let text = self.sources.text(file);
            let Some((id, original)) = variant::in_file(file, text) else { continue };
            check_id(id).map_err(|cause| blame(file, cause))?;
            if self.action(id).is_ok() {
                return Err(blame(file, format!("`{id}` is an action already, so a variant needs another id")));
            }
            let original = self.action(&original).map_err(|unknown| blame(file, unknown))?;
            let Behaviour::Action(build) = original.registration.behaviour else { continue };
            let whole = variant::manifest(&self.sources, original, text).map_err(|it| blame(file, it))?.to_string();
            let manifest: ActionManifest = parse_toml(&whole).map_err(|error| blame(file, error.cause()))?;
            let mut code = build(manifest.numbers.clone()).map_err(|error| {
                blame_input(file, "", explain_in_table(text, "numbers", &error)).in_table("numbers")
            })?;
            if let [Some((original, _)), Some((own, _))] =
                [original.stock(), &manifest.stock].map(|it| it.first_key_value())
            {
                code = Box::new(OwnStock { code, original: original.clone(), own: own.clone() });
            }
            variants.push(ActionInfo { id: id.into(), registration: original.registration, manifest, code });
        }
        self.actions.append(&mut variants);
        self.actions.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(())
    }

    /// Works out which actions and perks come with each class, item and perk.
    fn grant(&mut self) {
        for (index, action) in self.actions.iter().enumerate() {
            let (id, manifest) = (&action.id, &action.manifest);
            for (name, class) in &mut self.classes {
                let is_for_all = if class.is_vehicle() { manifest.vehicles } else { manifest.everyone };
                if is_for_all || manifest.classes.contains(name) || class.actions.contains(id) {
                    class.granted.push(index);
                }
                class.withheld.extend(class.without.contains(id).then_some(index));
            }
            for (name, kind) in &mut self.items {
                let named = manifest.weapons.iter().any(|weapon| weapon == name || kind.tags.contains(weapon));
                if named || kind.actions.contains(id) {
                    kind.granted.push(index);
                }
            }
            for condition in self.perks.values_mut().chain(self.statuses.values_mut()).chain(self.zones.values_mut()) {
                condition.granted.extend(condition.manifest.actions.contains(id).then_some(index));
            }
        }
        for (id, perk) in &self.perks {
            for (name, class) in &mut self.classes {
                let is_for_all = if class.is_vehicle() { perk.manifest.vehicles } else { perk.manifest.everyone };
                if (is_for_all || perk.manifest.classes.contains(name)) && !class.perks.contains(id) {
                    class.perks.push(id.clone());
                }
            }
            for (name, kind) in &mut self.items {
                let named = perk.manifest.weapons.iter().any(|weapon| weapon == name || kind.tags.contains(weapon));
                kind.perks.extend(named.then(|| id.clone()));
            }
        }
    }
}

fn check_id(id: &str) -> Result<(), &'static str> {
    let usable = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    (!id.is_empty() && id.bytes().all(usable))
        .then_some(())
        .ok_or("an id is made of lower-case letters, digits and hyphens")
}
