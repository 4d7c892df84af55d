//! A campaign's file, as `docs/campaign.md` describes it. Each text is a message id or the words themselves.

use bocage_rules::{Difficulty, Name, Rulebook, parse_toml};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 20;
const MOST_DAYS: usize = 100;
const MOST_MISSIONS: usize = 200;
const MOST_SOLDIERS: usize = 48;
const MOST_IN_SQUAD: usize = 12;
/// In any one list of items or of enemies.
const MOST_LISTED: usize = 24;
const MOST_POINTS: usize = 1000;
pub const LONGEST_NAME: usize = 16;

/// East and south, in any unit.
pub type Point = [f32; 2];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct CampaignFile {
    version: u32,
    pub title: String,
    pub opening: String,
    pub victory: String,
    pub defeat: String,
    /// What became of those who live, given out in turn.
    pub epilogues: Vec<String>,
    pub squad: usize,
    /// So many lost battles end it.
    pub defeats: usize,
    /// What each promotion takes, in all.
    pub experience: Vec<u32>,
    /// The perk of those who fought the day before.
    pub tired: Option<Name>,
    pub recruits: Vec<String>,
    /// By difficulty, how many men each garrison lacks.
    pub fewer: BTreeMap<Name, i16>,
    pub class: BTreeMap<Name, Career>,
    pub soldier: Vec<Enlisted>,
    pub day: Vec<Day>,
    pub mission: BTreeMap<Name, Mission>,
    pub asset: BTreeMap<Name, Asset>,
    pub map: Map,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Career {
    /// What goes before his name, at first and after each promotion.
    pub ranks: Vec<String>,
    pub promotions: Vec<[Name; 2]>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enlisted {
    pub name: String,
    pub class: Name,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Day {
    pub date: String,
    /// Each offer is the first of its list that has not been fought.
    pub offers: Vec<Vec<Name>>,
    /// What either offer pays, and what the harder pays besides.
    pub pay: Vec<Name>,
    pub bonus: Vec<Name>,
    /// The classes of the men that the enemy has gained by now.
    pub enemies: Vec<Name>,
    pub veterans: usize,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Mission {
    pub level: Option<String>,
    pub place: String,
    pub at: Point,
    /// How often it is lost, in percent.
    pub danger: u8,
    pub fewer: i16,
    pub asset: Option<Name>,
}

/// What the enemy gains by a mission that is passed over.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asset {
    pub text: String,
    pub enemies: Vec<Name>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Map {
    /// The outline of the sea.
    pub sea: Vec<Point>,
    pub rivers: Vec<Vec<Point>>,
    pub roads: Vec<Vec<Point>>,
    pub towns: BTreeMap<String, Point>,
}

impl Default for CampaignFile {
    fn default() -> Self {
        let (title, opening, victory, defeat, epilogues, experience, tired, recruits) = Default::default();
        let (fewer, class, soldier, day, mission, asset, map) = Default::default();
        Self {
            version: VERSION,
            title,
            opening,
            victory,
            defeat,
            epilogues,
            squad: 6,
            defeats: 3,
            experience,
            tired,
            recruits,
            fewer,
            class,
            soldier,
            day,
            mission,
            asset,
            map,
        }
    }
}

impl CampaignFile {
    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u32>,
        }
        if text.len() > MOST_BYTES {
            return Err("a campaign's file may have 1 MiB at most".into());
        }
        match parse_toml::<Versioned>(text).map_err(|error| error.to_string())?.version {
            None | Some(VERSION) => parse_toml(text).map_err(|error| error.to_string()),
            Some(version) => Err(format!("its version is {version}, and this game reads {VERSION}")),
        }
    }

    /// All that is wrong with it, but for its levels.
    pub(crate) fn problems(&self, rules: &Rulebook) -> Vec<String> {
        let (map, mut problems) = (&self.map, Vec::new());
        let lines = map.rivers.iter().chain(&map.roads).chain([&map.sea]).flatten();
        let points = Vec::from_iter(lines.chain(map.towns.values()).chain(self.mission.values().map(|it| &it.at)));
        let lists = self.day.iter().flat_map(|day| [&day.pay, &day.bonus, &day.enemies]);
        let longest = lists.chain(self.asset.values().map(|it| &it.enemies)).map(Vec::len).max().unwrap_or(0);
        for (what, count, allowed) in [
            ("`[[day]]` tables", self.day.len(), 1..=MOST_DAYS),
            ("`[mission.ID]` tables", self.mission.len(), 1..=MOST_MISSIONS),
            ("`[[soldier]]` tables", self.soldier.len(), 1..=MOST_SOLDIERS),
            ("soldiers in `squad`", self.squad, 1..=MOST_IN_SQUAD),
            ("`defeats`", self.defeats, 1..=MOST_DAYS),
            ("entries in a list of items or enemies", longest, 0..=MOST_LISTED),
            ("points on its map", points.len(), 0..=MOST_POINTS),
        ] {
            let (least, most) = (allowed.start(), allowed.end());
            problems
                .extend((!allowed.contains(&count)).then(|| format!("it needs {least} to {most} {what}, not {count}")));
        }
        if !problems.is_empty() {
            return problems;
        }
        let is_far = |at: &&Point| at.iter().any(|part| part.is_nan() || part.abs() > 1e6);
        problems.extend(points.into_iter().find(is_far).map(|at| format!("{at:?} is no place on a map")));
        problems.extend(self.fewer.keys().filter_map(|id| Some(format!("fewer: {}", id.parse::<Difficulty>().err()?))));
        problems.extend(self.tired.iter().filter_map(|id| Some(format!("tired: {}", rules.perk(id).err()?))));
        problems.into_iter().chain(self.problems_of_men(rules)).chain(self.problems_of_days(rules)).collect()
    }

    fn problems_of_men(&self, rules: &Rulebook) -> Vec<String> {
        let (mut problems, mut names) = (Vec::new(), BTreeSet::new());
        for name in self.soldier.iter().map(|it| &it.name).chain(&self.recruits).map(|name| name.trim()) {
            if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
                problems.push(format!("the name `{name:.40}` needs 1 to {LONGEST_NAME} letters"));
            } else if !names.insert(Name::from(name)) {
                problems.push(format!("two soldiers are called `{name}`"));
            }
        }
        for Enlisted { name, class } in &self.soldier {
            problems.extend(on_foot(class, rules).err().map(|cause| format!("soldier `{name:.40}`: {cause}")));
        }
        for (class, career) in &self.class {
            let perks = career.promotions.iter().flatten().filter_map(|perk| Some(rules.perk(perk).err()?.to_string()));
            let is_long = career.promotions.len() > self.experience.len();
            let long = is_long.then(|| "it has more promotions than `experience` has steps".into());
            let causes = on_foot(class, rules).err().into_iter().chain(perks).chain(long);
            problems.extend(causes.map(|cause| format!("class `{class}`: {cause}")));
        }
        problems.extend((!self.experience.is_sorted()).then(|| "`experience` must rise from step to step".into()));
        problems
    }

    fn problems_of_days(&self, rules: &Rulebook) -> Vec<String> {
        let mut problems = Vec::new();
        for (number, day) in (1..).zip(&self.day) {
            let is_misshapen = !(1..=2).contains(&day.offers.len()) || day.offers.iter().any(Vec::is_empty);
            let shape = is_misshapen.then(|| "`offers` needs one or two lists of missions".into());
            let missions = day.offers.iter().flatten().filter_map(|id| unknown("mission", id, &self.mission));
            let items = day.pay.iter().chain(&day.bonus).filter_map(|id| Some(rules.item(id).err()?.to_string()));
            let enemies = day.enemies.iter().filter_map(|id| on_foot(id, rules).err());
            let causes = shape.into_iter().chain(missions).chain(items).chain(enemies);
            problems.extend(causes.map(|cause| format!("day {number}: {cause}")));
        }
        for (id, mission) in &self.mission {
            let asset = mission.asset.as_ref().and_then(|id| unknown("asset", id, &self.asset));
            let is_offered = self.day.iter().flat_map(|day| day.offers.iter().flatten()).any(|offer| offer == id);
            let causes = asset.into_iter().chain((!is_offered).then(|| "no day offers it".into()));
            problems.extend(causes.map(|cause| format!("mission `{id}`: {cause}")));
        }
        for (id, asset) in &self.asset {
            let causes = asset.enemies.iter().filter_map(|id| on_foot(id, rules).err());
            problems.extend(causes.map(|cause| format!("asset `{id}`: {cause}")));
        }
        problems
    }
}

fn on_foot(class: &str, rules: &Rulebook) -> Result<(), String> {
    let is_vehicle = rules.class(class).map_err(|unknown| unknown.to_string())?.is_vehicle();
    if is_vehicle { Err(format!("`{class}` is a vehicle, and not a soldier")) } else { Ok(()) }
}

fn unknown<T>(what: &'static str, id: &Name, known: &BTreeMap<Name, T>) -> Option<String> {
    let names = known.keys().map(|name| &**name);
    (!known.contains_key(id)).then(|| bocage_rules::UnknownName::new(what, id, names).to_string())
}
