//! What holds for the levels that come with the game.

use crate::sandbox::Sandbox;
use bocage_rules::{Battle, Difficulty, Language, Layout, Message, Phrasebook, Response, Rulebook, Side};
use bocage_stage::Levels;
use std::sync::LazyLock;

const TEXTS: [(Language, &str); 2] = [
    (Language::English, include_str!("../../assets/texts/en/missions.ftl")),
    (Language::Spanish, include_str!("../../assets/texts/es/missions.ftl")),
];

static SHIPPED: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    // A mod's levels have a slash in their ids.
    let ids: Vec<_> = Levels::mission_ids().into_iter().filter(|id| !id.contains('/')).collect();
    assert_eq!(ids, ["arena", "bridge", "glider", "village"]);
    let levels = Levels::open().unwrap();
    ids.iter().map(|id| levels.load(id.as_ref()).unwrap()).collect()
});

fn texts(layout: &Layout) -> impl Iterator<Item = &String> {
    let objectives = layout.objectives.iter().map(|objective| &objective.text).filter(|text| !text.is_empty());
    let responses = layout.triggers.iter().flat_map(|trigger| &trigger.responses);
    let messages =
        responses.filter_map(|response| if let Response::Message(text) = response { Some(text) } else { None });
    [&layout.mission.title, &layout.mission.briefing].into_iter().chain(objectives).chain(messages)
}

#[test]
fn every_level_passes_check_and_a_battle_on_it_ends() {
    let sandbox = Sandbox::new();
    for id in SHIPPED.iter().map(|layout| &layout.mission.id) {
        assert_eq!(sandbox.bocage(&format!("check {id}")).output(), format!("{id}: a sound level\n"));
        let summary = sandbox.bocage(&format!("sim {id} --games 1 --seed 1 --allies hard --json")).json();
        assert!(summary["draws"] == 0 && summary["stalled_turns"] == 0, "{id}: {summary}");
    }
}

#[test]
fn every_title_briefing_objective_and_message_is_in_both_languages() {
    for (language, file) in TEXTS {
        let mut phrasebook = Phrasebook::new(language, &Rulebook::standard().unwrap());
        phrasebook.add(language, file);
        for text in SHIPPED.iter().flat_map(texts) {
            assert!(phrasebook.can_say(&Message::new(text)), "`{text}` is not in {language}");
        }
    }
}

#[test]
fn each_mission_starts_with_one_of_each_class_and_no_enemy_in_sight() {
    for layout in SHIPPED.iter().filter(|layout| layout.mission.id != "arena") {
        let battle = Battle::new(Rulebook::standard().unwrap(), layout.clone(), Difficulty::Normal, 0).unwrap();
        let mut seen: Vec<_> = battle.view(Side::Allies).units().map(|unit| (unit.side(), unit.class())).collect();
        seen.sort();
        let squad = ["infantry", "medic", "officer", "rocketeer", "scout", "support"];
        assert_eq!(seen, squad.map(|class| (Side::Allies, class)), "{}", layout.mission.id);
    }
}
