//! What the Mission script says.

use crate::scripts::{GROUND_LETTERS, LEVEL_VERSION, MissionScript};
use bocage_rules::{Ground, Layout, Side};

/// The field and its ground, with nothing on it.
pub fn blank_layout(script: &MissionScript) -> Result<Layout, String> {
    if script.version > LEVEL_VERSION {
        let version = script.version;
        return Err(format!("this level is of format version {version}, and this game reads up to {LEVEL_VERSION}"));
    }
    let mut layout = Layout::new(script.size.x, script.size.y);
    let mission = &mut layout.mission;
    (mission.title, mission.briefing) = (script.title.trim().into(), script.briefing.trim().into());
    (mission.music, mission.time) = (script.music.trim().into(), script.time_of_day.time_of_day());
    (mission.teaches, mission.spare_ammo) = (script.teaches, script.limit_ammo.then_some(script.spare_reloads));
    let downed = [(Side::Allies, !script.allies_die), (Side::Axis, script.axis_are_downed)];
    mission.downed_sides = sides(downed);
    mission.surrendering_sides =
        sides([(Side::Allies, script.allies_surrender), (Side::Axis, !script.axis_never_surrender)]);
    mission.rules = Some(script.rules.trim()).filter(|set| !set.is_empty()).map(Into::into);

    let size = script.size.map(|side| side.min(Layout::MAX_SIDE) as usize);
    for row in script.ground.split_whitespace().chain(std::iter::repeat("")).take(size.y) {
        for letter in row.chars().chain(std::iter::repeat('.')).take(size.x) {
            layout.ground.push(surface(letter)?);
        }
    }
    Ok(layout)
}

fn sides(choices: [(Side, bool); 2]) -> Vec<Side> {
    choices.into_iter().filter(|(_, is_chosen)| *is_chosen).map(|(side, _)| side).collect()
}

fn surface(letter: char) -> Result<Ground, String> {
    let found = GROUND_LETTERS.iter().find(|(own, _)| own.eq_ignore_ascii_case(&letter));
    found.map(|(_, ground)| *ground).ok_or_else(|| {
        let known: String = GROUND_LETTERS.iter().map(|(own, _)| own).collect();
        format!("`{letter}` in the mission's ground is none of `{known}`")
    })
}
