//! The field manual, and the places on the action bar.

use crate::harness::*;
use bocage_content::words::Words;
use bocage_rules::{Language, Rulebook, Side};
use bocage_session::{ActionBar, Chapter, Intent, Manual, Topic};

#[test]
fn every_page_has_something_to_say_and_leads_only_to_pages() {
    for (set, language) in [("basic", Language::English), ("full", Language::English), ("full", Language::Spanish)] {
        let rules = Rulebook::standard().unwrap().under(set).unwrap();
        let (manual, words) = (Manual::of(&rules), Words::new(language, &rules));
        let topics = Chapter::ALL.map(|chapter| manual.topics(chapter, &words)).concat();
        assert!(rules.actions().iter().all(|action| topics.contains(&action.into())));
        for topic in &topics {
            let article = manual.article(topic, &words);
            let is_told =
                if matches!(topic, Topic::Item(_)) { !article.facts.is_empty() } else { !article.text.is_empty() };
            assert!(is_told && words.can_say(&topic.title()), "{set}, {language:?}: {topic:?}");
            assert_eq!(article.see_also.iter().find(|other| !topics.contains(other)), None, "{set}: {topic:?}");
        }
    }
}

#[test]
fn a_pages_numbers_are_those_of_the_rules_in_play() {
    let facts = |set, topic: &Topic| {
        let rules = Rulebook::standard().unwrap().under(set).unwrap();
        Manual::of(&rules).article(topic, &Words::new(Language::English, &rules)).facts
    };
    let has = |facts: Vec<(String, String)>, label: &str, value: &str| facts.contains(&(label.into(), value.into()));
    assert!(has(facts("full", &Topic::Class("sniper".into())), "Health", "70"));
    assert!(has(facts("full", &Topic::Class("medic".into())), "Tiles a move", "8"));
    assert!(has(facts("full", &Topic::Item("scoped-rifle".into())), "Odds at 12", "70%"));
    assert!(!has(facts("basic", &Topic::Item("scoped-rifle".into())), "Odds at 12", "70%"));
}

#[test]
fn an_action_has_one_place_whichever_class_has_it() {
    for set in ["basic", "full"] {
        let rules = Rulebook::standard().unwrap().under(set).unwrap();
        let bar = ActionBar::of(&rules);
        for class in rules.class_ids() {
            let text = drill_text(&format!(r#"class = "{class}""#), r#"class = "infantry", at = [9, 1]"#, "");
            let mut session = leading(Side::Allies, &text.replace(r#""full""#, &format!("{set:?}")));
            intend(&mut session, Intent::Next);
            assert!(session.selection().offers().len() > 2);
            for offer in session.selection().offers() {
                assert_eq!(Some(offer.place), bar.place(&offer.action), "{set}: {class}'s {}", offer.action);
            }
        }
    }
}
