//! Each hook works, on a status and on a zone alike.

use crate::made_up::{allied_view, known, only, play};
use bocage_kit::{prelude::*, rules::Registration};

/// Puts `odd` on the actor's tile when aimed there. Aimed at a unit, it shoots; elsewhere, it walks.
fn anything() -> Registration {
    made_up_action!(0, "tile", |cx, aim| {
        let (actor, tile) = (cx.actor(), cx.tile(aim)?);
        let here = Area::square(tile, 0);
        match cx.view().standing_at(tile) {
            None => only(Effect::walk(actor.id(), cx.field().path(actor.at(), tile).unwrap().steps().to_vec())),
            Some(other) if other.id() != actor.id() => Gunshot::new().at(cx, other)?,
            Some(_) if cx.view().rules().zone("odd").is_ok() => only(Effect::place_zone("odd", here, 2)),
            Some(_) => only(Effect::apply_status(here, "odd", 2)),
        }
    })
}

/// The plugins for a hook as a status, and then as a zone.
macro_rules! both {
    ($($hook:item),*) => {
        [[anything(), made_up_condition!(status $(, $hook)*)], [anything(), made_up_condition!(zone $(, $hook)*)]]
    };
}

const SURE: f64 = 2.0;

#[test]
fn chance_hooks_add_a_labelled_term_to_the_right_shots() {
    let hooks = both!(
        fn chance_to_hit(&self, _: &Context, target: &Unit) -> f64 {
            f64::from(target.health()) / 1000.0
        },
        fn chance_to_be_hit(&self, cx: &Context, _: &Unit) -> f64 {
            -f64::from(cx.actor().health()) / 100.0
        }
    );
    for (plugins, label) in hooks.into_iter().zip(["status-odd", "zone-odd"]) {
        // Both shots have 0.717 without the hooks.
        let expected = "orders = [{}, { chance = 0.817 }, {}, { chance = 0.217 }]";
        play(plugins, "able try able; able try fritz; end; fritz try able", expected);
        let run = play(plugins, "able try able", "");
        let view = allied_view(&run);
        let chance = view.hit_chance(known(view, "able").unwrap(), known(view, "fritz").unwrap(), &Aim::default());
        assert_eq!(chance.terms().last(), Some((label, 0.1)));
    }
}

#[test]
fn damage_hooks_change_what_is_previewed_and_what_is_done() {
    for plugins in both!(
        fn damage_dealt(&self, _: &Context, amount: u32) -> u32 {
            amount + 5
        },
        fn damage_taken(&self, _: &Context, amount: u32) -> u32 {
            amount / 4
        },
        fn chance_to_hit(&self, _: &Context, _: &Unit) -> f64 {
            SURE
        },
        fn chance_to_be_hit(&self, _: &Context, _: &Unit) -> f64 {
            SURE
        }
    ) {
        let expected = "units = { fritz.health = 55, able.health = 40 }";
        let run = play(plugins, "able try able; able try fritz; end; fritz try able", expected);
        let view = allied_view(&run);
        let [able, fritz] = ["able", "fritz"].map(|name| known(view, name).unwrap());
        assert_eq!((view.damage(able, fritz, 40), view.damage(fritz, able, 40)), (45, 10));
    }
}

#[test]
fn the_move_hook_changes_its_bearers_range_alone() {
    for plugins in both!(
        fn move_range(&self, _: &Context, range: u32) -> u32 {
            range + 20
        }
    ) {
        let run = play(plugins, "able try able", "");
        let view = allied_view(&run);
        assert_eq!(["able", "fritz"].map(|name| view.move_range(known(view, name).unwrap(), 70)), [90, 70]);
    }
}

#[test]
fn an_action_is_forbidden_while_the_condition_lasts() {
    for plugins in both!(
        fn forbids(&self, _: &Context, action: &ActionInfo) -> bool {
            action.id() == "try"
        }
    ) {
        let expected = "orders = [{}, { refusal = 'forbidden' }, {}, {}, { ok = true }]";
        play(plugins, "able try able; able try fritz; end; end; able try fritz", expected);
    }
}

#[test]
fn only_a_zone_blocks_sight() {
    let hooks = both!(
        fn blocks_sight(&self) -> bool {
            true
        }
    );
    let sees_fritz = |plugins| known(allied_view(&play(plugins, "able try able", "")), "fritz").is_some();
    assert_eq!(hooks.map(sees_fritz), [true, false]);
}

#[test]
fn a_bearer_reacts_to_each_step_that_its_side_sees() {
    for plugins in both!(
        fn react(&self, _: &Context, event: &Event) -> Option<Plan> {
            let Event::Stepped { unit, .. } = event else { return None };
            Some(only(Effect::damage(*unit, 10)))
        }
    ) {
        let expected = "units = { fritz = { at = [2, 0], health = 80 }, hans = { at = [7, 1], health = 100 } }";
        play(plugins, "able try able; end; fritz try 2,0; hans try 7,1", expected);
    }
}

#[test]
fn a_zone_acts_on_whoever_walks_through_it() {
    let fire = made_up_condition!(
        zone,
        fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
            let entered = matches!(event, Event::Stepped { unit, .. } if *unit == cx.actor().id());
            entered.then(|| only(Effect::damage(cx.actor().id(), 7)))
        }
    );
    let expected = "units = { able.health = 50, fritz = { at = [0, 1], health = 93 } }";
    play([anything(), fire], "able try able; able try 2,2; end; fritz try 2,1; fritz try 0,1", expected);
}

#[test]
fn reactions_to_reactions_come_to_an_end() {
    for plugins in both!(
        fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
            matches!(event, Event::TurnBegan { .. } | Event::Healed { .. })
                .then(|| only(Effect::heal(cx.actor().id(), 1)))
        }
    ) {
        play(plugins, "able try able; end", "units.able.health = 53");
    }
}

#[test]
fn a_status_ends_when_it_no_longer_lasts() {
    let plugins = || {
        let take_root = made_up_action!(0, "none", |cx, _| match cx.actor().has_status("odd") {
            true => only(Effect::displace(cx.actor().id(), Tile::new(2, 2))),
            false => only(Effect::apply_status(cx.actor().id(), "odd", 9)),
        });
        let rooted = made_up_condition!(
            status,
            fn lasts(&self, cx: &Context) -> bool {
                cx.actor().at() == Tile::new(1, 1)
            }
        );
        [take_root, rooted]
    };
    play(plugins(), "able try;end;end", "units.able.statuses = ['odd']");
    play(plugins(), "able try;able try", "units.able.statuses = []");
}

#[test]
fn a_reaction_range_keeps_far_events_from_a_status() {
    let plugins = || {
        let alarm = made_up_action!(1, "none", |cx, _| only(Effect::apply_status(cx.actor().id(), "odd", 9)));
        let jumpy = made_up_condition!(
            status,
            fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
                let by_another = matches!(event, Event::Acted { unit, .. } if *unit != cx.actor().id());
                by_another.then(|| only(Effect::heal(cx.actor().id(), 1)))
            },
            fn reaction_range(&self) -> Option<u32> {
                Some(4)
            }
        );
        [alarm, jumpy]
    };
    play(plugins(), "able try;end;fritz try", "units.able.health = 51");
    let step_back = made_up_action!(1, "none", |cx, _| {
        only(Effect::apply_status(cx.actor().id(), "odd", 9))
            .effect(Effect::displace(cx.actor().id(), cx.actor().at().offset(0, 1)))
    });
    play([step_back, plugins()[1]], "able try;end;fritz try", "units.able.health = 50");
}
