use crate::support::Skit;
use bocage_rules::{
    Event, Facts, Objective, ObjectiveEntry, ObjectiveKind, Progress, PropId, PropState, Side, Spot, Tile, Want,
};

/// A kind that states no wants, and takes this turn when its prop is destroyed.
struct WhenDestroyed(Progress);

impl ObjectiveKind for WhenDestroyed {
    fn judge(&self, objective: &Objective, so_far: Progress, facts: &Facts) -> Progress {
        let destroyed = objective.prop.is_some_and(|prop| facts.field().prop_state(prop) == PropState::Destroyed);
        if destroyed { self.0 } else { so_far }
    }
}

inventory::submit!(ObjectiveEntry::new("protect", &WhenDestroyed(Progress::IMPOSSIBLE)));
inventory::submit!(ObjectiveEntry::new("wreck", &WhenDestroyed(Progress::DONE)));

fn yard() -> Skit {
    Skit::on("..c..... ........").ally("able", [1, 0], "").enemy("fritz", [7, 1], "")
}

fn the_crate() -> PropId {
    yard().battle(&[]).field().layout().props().next().unwrap().0
}

/// What an objective wants of its own side, and of the other.
fn wants(objective: &str, owner: Side) -> [Vec<Want>; 2] {
    let battle = yard().with("objective", &format!("{objective}; side = '{owner}'")).battle(&[]);
    [owner, owner.opponent()].map(|side| battle.view(side).wants(side).map(|(_, want)| want).collect())
}

#[test]
fn each_kind_says_what_it_wants_of_each_side() {
    use Want::*;
    let (prop, place, zone) = (the_crate(), Spot::tile(Tile::new(2, 0)), Spot::tile(Tile::new(4, 0)));
    for side in Side::BOTH {
        assert_eq!(wants("kind = 'clear'", side), [vec![Defeat], vec![]]);
        assert_eq!(wants("kind = 'use'; at = [2, 0]", side), [vec![Use(prop), Protect(prop)], vec![Guard(place)]]);
        let destroy = wants("kind = 'destroy'; at = [2, 0]", side);
        assert_eq!(destroy, [vec![Destroy(prop)], vec![Protect(prop), Guard(place)]]);
        assert_eq!(wants("kind = 'reach'; at = [4, 0]", side), [[Reach(zone)], [Guard(zone)]]);
        assert_eq!(wants("kind = 'hold'; at = [4, 0]; rounds = 2", side), [[Hold(zone)], [Hold(zone)]]);
        assert_eq!(wants("kind = 'clear'; hidden = true", side), [[], []]);
    }
}

#[test]
fn a_kind_that_does_not_say_is_understood_by_how_it_judges() {
    let (protect, destroy) = (Want::Protect(the_crate()), Want::Destroy(the_crate()));
    let of_the_prop = |kind: &str| {
        let wants = wants(&format!("kind = '{kind}'; at = [2, 0]"), Side::Axis);
        wants.map(|wants| Vec::from_iter(wants.into_iter().filter(|want| [protect, destroy].contains(want))))
    };
    assert_eq!(of_the_prop("protect"), [[protect], [destroy]]);
    assert_eq!(of_the_prop("wreck"), [[destroy], [protect]]);
}

#[test]
fn an_event_names_its_objective_when_an_earlier_one_is_hidden() {
    let skit = yard().with("objective", "kind = 'reach'; at = [4, 0]; hidden = true");
    let skit = skit.with("objective", "kind = 'use'; at = [2, 0]").with("objective", "kind = 'clear'");
    let game = skit.game(&["able interact 2,0"]);
    let (view, (_, report)) = (game.battle().view(Side::Allies), game.history().last().unwrap());
    let named = report.told(Side::Allies).filter_map(|event| match event {
        Event::ObjectiveChanged { index, .. } => Some(&*view.objective(*index)?.0.kind),
        _ => None,
    });
    assert_eq!((named.collect(), view.objective(0)), (vec!["use"], None));
}
