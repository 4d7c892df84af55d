//! What a plugin can do to the AI.

use crate::support::*;
use bocage_kit::{
    prelude::*,
    rules::{BrainProperty, Command, Commander, Game, Registration, Rulebook},
};

bocage_kit::submit!(BrainProperty::new("column", [0.0, 10.0], |it| it.actor().at().x().into()));
bocage_kit::submit!(BrainProperty::new("cue_count", [0.0, 100.0], |it| {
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

/// Lays a zone that the brains know only by its worth.
#[derive(serde::Deserialize)]
struct Gas {}

impl Action for Gas {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        Ok(Plan::new().effect(Effect::place_zone("gas", Area::square(cx.tile(target)?, 1), 6)))
    }
}

impl Condition for Gas {}

#[test]
fn nobody_ends_a_turn_in_a_harmful_zone_or_walks_through_one_that_he_can_go_round() {
    let plugins = [
        Registration::action::<Gas>("gas", "tests", "cost = 1\ntarget = 'tile'\nclasses = ['officer']"),
        Registration::zone::<Gas>("gas", "tests", "worth = -70"),
    ];
    let rules = Rulebook::with_plugins(plugins).unwrap();
    let map = "............. ............. ......f...... ............. .............";
    for (start, seed, brain) in ["7,2", "10,2"]
        .into_iter()
        .flat_map(|at| (0..15).flat_map(move |seed| ["hard", "expert"].map(|it| (at, seed, it))))
    {
        let field = battle_by(rules.clone(), map, &["a officer 0,2", &format!("X infantry {start}")], "");
        let mut field = reseeded(&field, seed);
        let gas = Command::act(unit(&field, "a").id(), "gas", Target::Tile(Tile::new(7, 2)));
        field.execute(&gas).and_then(|_| field.execute(&Command::EndTurn)).unwrap();
        let zone = field.zones()[0].clone();
        let mut game = Game::new(field);
        while game.battle().turn() == Side::Axis && game.battle().winner().is_none() {
            let command = Commander::decide(&mut captain(brain), game.battle().view(Side::Axis));
            game.execute(command).unwrap();
        }
        let steps = game.history().flat_map(|(_, report)| report.events());
        let crossed = steps.filter(|it| matches!(it, Event::Stepped { to, .. } if zone.covers(*to))).count();
        let is_inside = zone.covers(unit(game.battle(), "X").at());
        assert!(!is_inside && (start == "7,2" || crossed == 0), "{brain} from {start}, seed {seed}");
    }
}
