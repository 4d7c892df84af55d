//! The marks on places: objectives, enemies out of view, zones, and what can be used, climbed or picked up.

use super::{
    Hud, conditions, kit,
    labels::{Label, badge},
    objectives,
};
use crate::{
    intent::{BattleIntent, CameraIntent, Intent},
    space::{self, Vec3},
    ui::{Icon, Painter, theme},
};
use bocage_rules::{Effect, Holder, Message, ObjectiveState, Passage, Plan, PropState, Role, Target, Tile, Unit};
use bocage_session::{Source, Topic, middle_of};
use std::collections::BTreeSet;

/// More arrows than this would tell the player nothing.
const MOST_POINTERS: usize = 5;

/// What can be clicked. It comes before whatever follows the cursor, so that it stays still.
pub fn draw_buttons(hud: &Hud, painter: &mut Painter) {
    let offered = usable(hud, painter);
    stairs(hud, painter);
    enemies_out_of_view(hud, painter);
    for (objective, progress) in objectives::listed(hud.view()) {
        let tile = objectives::middle_of(hud.view(), objective).filter(|_| progress.standing() == ObjectiveState::Open);
        let spot = objective.prop.and_then(|_| objectives::spot_of(hud.view(), objective));
        let is_offered = spot.zip(offered).is_some_and(|(spot, tile)| spot.contains(tile));
        if let Some(tile) = tile.filter(|_| !is_offered) {
            let label = Label::new(objectives::name(hud, objective), theme::BRASS).icon(Icon::Named("objective"));
            // A click must not go through it to whatever ground lies behind.
            let look = Intent::from(CameraIntent::LookAt(tile));
            let label = Label { intent: Some(look.clone()), ..label.mark("objective") };
            label.pointing(hud, painter, over(tile, 3.6), look);
        }
    }
}

pub fn draw_rest(hud: &Hud, painter: &mut Painter) {
    let view = hud.view();
    for patch in hud.session.patches() {
        let (Source::Zone(zone), Some(kind)) = (&patch.source, patch.condition(view)) else { continue };
        let tile = middle_of(zone);
        // Whoever stands there bears its icon himself.
        if tile.floor() <= hud.battlefield.gaze.floor && view.standing_at(tile).is_none() {
            let icon = conditions::icon(painter, kind);
            badge(hud, painter, over(tile, 2.2), icon, 26.0, theme::of(kind), kind.into());
        }
    }
    if let Some(exit) = view.field().layout().mission.exit {
        Label::new(hud.words.say("hud-exit"), theme::GOOD).mark("exit").on(hud, painter, space::middle(exit));
    }
    lying_items(hud, painter);
}

fn over(tile: Tile, metres: f32) -> Vec3 {
    space::centre(tile) + space::up(metres)
}

fn enemies_out_of_view(hud: &Hud, painter: &mut Painter) {
    let (view, look) = (hud.view(), |unit: &Unit| CameraIntent::LookAt(unit.at()).into());
    let seen: Vec<_> = view.standing(hud.side().opponent()).filter(|unit| !unit.is_aboard()).collect();
    let head = |unit: &Unit| hud.feet(unit) + space::up(super::tags::height(unit));
    let hidden: Vec<_> = seen.iter().filter(|unit| hud.in_view(painter, head(unit)).is_none()).collect();
    for enemy in hidden.into_iter().take(MOST_POINTERS) {
        let label = Label::new(hud.words.name("class", enemy.class()), theme::ENEMY).icon(Icon::Class(enemy.class()));
        Label { topic: Some(Topic::Class(enemy.class().into())), ..label }.pointing(
            hud,
            painter,
            head(enemy),
            look(enemy),
        );
    }
    let lost = view.last_seen().map(|(unit, _)| unit).filter(|unit| unit.is_standing() && !unit.is_aboard());
    for (index, enemy) in lost.enumerate() {
        let words = Message::new("hud-last-seen").message("class", Message::new(&format!("class-{}", enemy.class())));
        let label = Label::new(hud.words.say(words), theme::WARNING).icon(Icon::Named("last-seen")).mark("last-seen");
        match seen.is_empty() && index < MOST_POINTERS {
            true => label.pointing(hud, painter, over(enemy.at(), 1.0), look(enemy)),
            false => label.on(hud, painter, over(enemy.at(), 1.0)),
        }
    }
    for (tile, _) in Vec::from_iter(view.noises()).into_iter().rev().take(MOST_POINTERS) {
        let label = Label::new(hud.words.say("hud-heard"), theme::WARNING).icon(Icon::Named("heard")).mark("heard");
        label.pointing(hud, painter, over(tile, 1.0), CameraIntent::LookAt(tile).into());
    }
}

/// Offers the nearest thing that the soldier could use from where he stands, and says what that would cost.
fn usable(hud: &Hud, painter: &mut Painter) -> Option<Tile> {
    let (view, selection) = (hud.view(), hud.session.selection());
    let soldier = selection.at_waypoint().or(hud.soldier()).filter(|_| hud.soldier().is_some())?;
    let action = view.action_for(soldier, Role::Use).filter(|_| selection.chosen(view).is_none())?;
    let in_the_way = selection.targets().iter().filter(|tile| view.field().step_cost(soldier.at(), **tile).is_none());
    let tile = *in_the_way.filter(|tile| **tile != soldier.at()).min_by_key(|tile| tile.distance(soldier.at()))?;
    let plan = view.plan(soldier, action, Target::Tile(tile)).ok()?;
    let deed = deed(hud, &plan).unwrap_or_else(|| hud.words.say(action.label()));
    let text = hud.words.say(Message::new("hud-deed").words("what", deed).number("ap", plan.ap()));
    Label::new(text, theme::BRASS).button(BattleIntent::ActOn(tile)).on(hud, painter, over(tile, 1.5));
    Some(tile)
}

/// What a plan does to a door, a mission's object or what lies about, in a few words.
pub fn deed(hud: &Hud, plan: &Plan) -> Option<String> {
    let (view, field) = (hud.view(), hud.view().field());
    plan.effects().find_map(|(_, effect)| match effect {
        Effect::UseObject { prop, .. } if field.layout().prop(*prop)?.passage == Passage::Door => {
            Some(hud.words.say(if field.prop_state(*prop) == PropState::Open {
                "hud-shut-door"
            } else {
                "hud-open-door"
            }))
        }
        Effect::UseObject { prop, .. } => {
            let own = view.objectives().find(|(it, _)| it.side == hud.side() && it.prop == Some(*prop));
            own.map(|(objective, _)| hud.words.objective(objective))
        }
        Effect::MoveItem { from: Holder::Ground(_), .. } => Some(hud.words.say("hud-search")),
        _ => None,
    })
}

/// Offers the far end of each flight of stairs that the soldier can reach.
fn stairs(hud: &Hud, painter: &mut Painter) {
    let (selection, Some(soldier)) = (hud.session.selection(), hud.soldier()) else { return };
    for [near, far] in hud.view().field().layout().stairs.iter().flat_map(|[a, b]| [[*a, *b], [*b, *a]]) {
        if near.floor() == selection.floor()
            && soldier.at().floor() != far.floor()
            && selection.ranges().far.contains(&far)
        {
            let (id, icon) =
                if far.floor() > near.floor() { ("hud-go-up", "floor-up") } else { ("hud-go-down", "floor-down") };
            let label = Label::new(hud.words.say(id), theme::PAPER).icon(Icon::Named(icon));
            let label = Label { intent: Some(BattleIntent::ActOn(far).into()), ..label };
            label.on(hud, painter, over(near, 1.0).lerp(&over(far, 1.0), 0.4));
        }
    }
}

/// Marks what lies on the ground, and names what lies under the cursor.
fn lying_items(hud: &Hud, painter: &mut Painter) {
    let (view, selection) = (hud.view(), hud.session.selection());
    let tiles: BTreeSet<_> =
        view.ground_items().map(|(tile, _)| tile).filter(|it| selection.looks_on(view, *it)).collect();
    for tile in tiles {
        let items = view.items(Holder::Ground(tile));
        let own = items.iter().map(|item| Icon::Item(item.kind())).find(|icon| painter.has_icon(*icon));
        let icon = own.unwrap_or(Icon::Named("ammo"));
        if selection.cursor() == Some(tile) {
            let mut names: Vec<_> = items.iter().map(|item| kit::label(hud, item)).collect();
            let more = hud.words.shorten(&mut names, 4);
            for name in names.into_iter().chain(more) {
                Label::new(name, theme::GOOD).mark("item").on(hud, painter, over(tile, 1.4));
            }
        } else {
            badge(hud, painter, over(tile, 1.4), icon, 18.0, theme::GOOD, Topic::Mark("item"));
        }
    }
}
