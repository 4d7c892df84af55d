//! Brains that are `hard` with something taken away. They are made from its file, and so follow its tuning.

use bocage_ai::{Captain, SoldierBrain};
use bocage_rules::Rulebook;
use toml::{Table, Value, toml};

const HARD: &str = include_str!("../../../assets/brains/hard.toml");
/// What a brain with one trick may do besides.
const CHORES: [&str; 4] = ["move", "reload", "interact", "swap"];
const SHELTER: [&str; 5] = ["cover_from_enemies", "cover_ahead", "exposure", "peril", "blast_exposure"];

/// Each with its name.
pub fn all(rules: &Rulebook) -> Vec<(&'static str, Captain)> {
    let every = || rules.actions().iter().map(|action| action.id());
    let but = |ids: &[&str]| every().filter(|id| !ids.contains(id)).collect::<Vec<_>>();
    let only = |ids: &[&'static str]| [&CHORES, ids].concat();
    let tables = [
        (
            "no suppression, smoke or overwatch",
            limited_to(hard(), &but(&["suppress", "smoke", "overwatch", "watch-arc"])),
        ),
        ("never flanks", never_flanking(hard())),
        ("ignores cover", limited_to(blind_to(hard(), &SHELTER), &but(&["take-cover"]))),
        ("only rushes", rushing(limited_to(hard(), &only(&["shoot", "melee"])))),
        ("only shoots", limited_to(hard(), &only(&["shoot"]))),
        ("only overwatch", limited_to(hard(), &only(&["overwatch", "watch-arc"]))),
        ("only explosives", limited_to(hard(), &only(&["grenade", "rocket"]))),
        ("only melee", rushing(limited_to(hard(), &only(&["melee"])))),
        ("never moves", limited_to(hard(), &but(&["move"]))),
    ];
    let captain =
        |name, table: Table| SoldierBrain::review(name, &table.to_string(), rules).expect("`hard` is sound").captain();
    tables.into_iter().map(|(name, table)| (name, captain(name, table))).collect()
}

/// It makes straight for the enemy, and holds its fire until he has noticed it.
pub fn walking_in(rules: &Rulebook) -> Captain {
    let mut brain = blind_to(hard(), &["noticed"]);
    let hold_fire = toml! { name = "hold fire" property = "opens_fire" curve = "fall" weight = 0 veto = true };
    let actions = options(&mut brain).filter(|option| !option.contains_key("scores"));
    for considerations in actions.filter_map(|option| option.get_mut("considerations")?.as_array_mut()) {
        considerations.push(hold_fire.clone().into());
    }
    SoldierBrain::review("walks in", &brain.to_string(), rules).expect("`hard` is sound").captain()
}

fn hard() -> Table {
    HARD.parse().expect("`hard` is TOML")
}

fn options(brain: &mut Table) -> impl Iterator<Item = &mut Table> {
    brain.get_mut("option").and_then(Value::as_array_mut).into_iter().flatten().filter_map(Value::as_table_mut)
}

fn walking_considerations(brain: &mut Table) -> impl Iterator<Item = &mut Vec<Value>> {
    let walks = options(brain).filter(|option| option.get("scores").and_then(Value::as_str) == Some("tile"));
    walks.filter_map(|option| option.get_mut("considerations")?.as_array_mut())
}

fn limited_to(mut brain: Table, actions: &[&str]) -> Table {
    let names = |option: &Value| option.get("actions").and_then(Value::as_array).cloned();
    let is_allowed = |id: &Value| id.as_str().is_some_and(|id| actions.contains(&id));
    if let Some(Value::Array(all)) = brain.get_mut("option") {
        all.retain(|option| names(option).is_none_or(|own| own.iter().all(is_allowed)));
    }
    for option in options(&mut brain) {
        option.entry("actions").or_insert_with(|| actions.to_vec().into());
    }
    brain
}

fn blind_to(mut brain: Table, properties: &[&str]) -> Table {
    let reads = |it: &Value| it.get("property").and_then(Value::as_str).is_some_and(|name| properties.contains(&name));
    walking_considerations(&mut brain).for_each(|considerations| considerations.retain(|it| !reads(it)));
    brain
}

fn never_flanking(mut brain: Table) -> Table {
    let shun = toml! { name = "shun a flank" property = "flanks_given" weight = -4000 };
    walking_considerations(&mut brain).for_each(|considerations| considerations.push(shun.clone().into()));
    brain
}

fn rushing(brain: Table) -> Table {
    let mut brain = blind_to(brain, &[&SHELTER[..], &["enemies_beside", "watchers", "bunching"]].concat());
    let urge = toml! { name = "rush" property = "enemy_progress" weight = 150 };
    walking_considerations(&mut brain).for_each(|considerations| considerations.push(urge.clone().into()));
    brain
}
