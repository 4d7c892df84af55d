//! What a plugin can do to the AI.

use crate::support::*;
use bocage_kit::{
    prelude::*,
    rules::{BrainProperty, Registration, Rulebook},
};

bocage_kit::inventory::submit!(BrainProperty::new("column", [0.0, 10.0], |it| it.actor().at().x().into()));
bocage_kit::inventory::submit!(BrainProperty::new("cue_count", [0.0, 100.0], |it| {
    it.plan().map_or(0.0, |plan| plan.cues().count() as f64)
}));

#[test]
fn a_registered_property_scores_tiles_and_actions() {
    let field = battle(&open(12, 1), &["a medic 0,0 stock.ammo = 1"], "");
    let by_tile = "version = 1\n[[option]]\nname = 'east'\nscores = 'tile'\nconsiderations = [{ property = 'column' }]";
    assert_eq!(score_at(&field, &captain_of_text(by_tile), 4, 0), 0.4);
    let by_plan =
        "version = 1\n[[option]]\nname = 'fuss'\nactions = ['reload']\nconsiderations = [{ property = 'cue_count' }]";
    assert_eq!(score_at(&field, &captain_of_text(by_plan), 0, 0), 0.02);
}

/// Costs nothing and always seems worth doing: the wound that it deals closes at once.
#[derive(serde::Deserialize)]
struct Glare {}

impl Action for Glare {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let enemy = cx.unit(target)?.id();
        Ok(Plan::new().effect(Effect::damage(enemy, 30)).effect(Effect::heal(enemy, 30)))
    }
}

#[test]
fn a_turn_ends_though_an_action_is_free_and_always_appeals() {
    let glare = Registration::action::<Glare>("glare", "tests", "cost = 0\ntarget = 'enemy'\neveryone = true");
    let rules = Rulebook::with_plugins([glare]).unwrap();
    for brain in DIFFICULTIES {
        let mut field = battle_by(rules.clone(), ".h..........", &["a medic 0,0", "X medic 11,0"], "");
        let orders = play_turn(&mut field, &mut captain(brain));
        assert!(orders.iter().filter(|order| *order == "a glare X").count() > 2, "{brain}: {orders:?}");
        assert_eq!(field.turn(), Side::Axis);
    }
}
