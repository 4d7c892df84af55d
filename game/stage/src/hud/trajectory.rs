//! The plan under the cursor, drawn over the field: a path with its cover, or a line or arc of flight.

use super::{
    Hud,
    labels::{Label, badge},
    percent, tags, vehicles,
};
use crate::{
    intent::CameraIntent,
    scene::Flight,
    space::{self, Vec3},
    ui::{Icon, Painter, theme},
};
use bocage_rules::{Cue, Direction, Message, Tile, Unit};
use bocage_session::{Exposure, Hazard, Onlooker, Preview, Topic, onlookers};
use fyrox::core::color::Color;

const MOST_HAZARDS: usize = 5;

/// The move in the plan, and the action in it. Either may be missing.
fn parts<'a>(hud: &Hud<'a>) -> [Option<&'a Preview>; 2] {
    let preview = hud.preview();
    let action = preview.filter(|preview| !preview.is_move());
    [action.map_or(preview, |action| action.approach.as_deref()), action]
}

pub fn colour_of(walk: &Preview) -> Color {
    if walk.legs.len() > 1 { theme::BRASS } else { theme::FRIEND }
}

/// The lines, which go under all else.
pub fn draw_lines(hud: &Hud, painter: &mut Painter) {
    let (Some(soldier), [walk, action]) = (hud.soldier(), parts(hud)) else { return };
    if let Some(walk) = walk {
        match &walk.drive {
            Some(drive) => vehicles::drive_lines(hud, painter, soldier, walk, drive),
            None => path(hud, painter, walk, 3.0),
        }
        walk.followers.iter().for_each(|follower| path(hud, painter, follower, 1.5));
    }
    let cues = action.into_iter().flat_map(Preview::plans).flat_map(|plan| plan.cues());
    for flight in cues.filter(|cue| !matches!(cue, Cue::Projectile { strays: true, .. })).filter_map(Flight::of) {
        let points = (0..=24u8).map(|step| flight.at(f32::from(step) / 24.0));
        line(hud, painter, points, 2.0, if flight.is_arc() { theme::PAPER } else { theme::ENEMY });
    }
}

pub fn line(hud: &Hud, painter: &mut Painter, points: impl IntoIterator<Item = Vec3>, width: f32, colour: Color) {
    painter.line(
        &Vec::from_iter(points.into_iter().filter_map(|at| hud.battlefield.camera.project(at))),
        width,
        colour,
    );
}

fn path(hud: &Hud, painter: &mut Painter, walk: &Preview, width: f32) {
    let route = hud.view().unit(walk.unit).map(Unit::at).into_iter().chain(walk.steps());
    line(hud, painter, route.map(|tile| space::centre(tile) + space::up(0.1)), width, colour_of(walk));
}

pub fn draw_labels(hud: &Hud, painter: &mut Painter) {
    let (Some(soldier), selection, [walk, action]) = (hud.soldier(), hud.session.selection(), parts(hud)) else {
        return;
    };
    if let Some(walk) = walk {
        match &walk.drive {
            Some(drive) => vehicles::drive_labels(hud, painter, soldier, walk, drive),
            None => goal(hud, painter, soldier, walk, action),
        }
        for hazard in walk.hazards.iter().take(MOST_HAZARDS) {
            let (mark, colour) =
                if hazard.noticed_by.is_some() { ("noticed", theme::NOTICED) } else { ("warning", theme::WARNING) };
            let label = Label::new(warning(hud, hazard), colour).icon(Icon::Named(mark)).mark(mark);
            label.on(hud, painter, space::centre(hazard.at) + space::up(0.6));
        }
        for unit in walk.left_behind.iter().filter_map(|id| hud.view().unit(*id)) {
            let text = hud.words.say(Message::new("hud-left-behind").words("name", hud.words.unit(unit)));
            let look = CameraIntent::LookAt(unit.at()).into();
            Label::new(text, theme::WARNING).icon(Icon::Named("warning")).pointing(hud, painter, hud.feet(unit), look);
        }
    }
    action.into_iter().for_each(|action| vehicles::strikes(hud, painter, action));
    // Ground that is merely out of reach needs no remark.
    let is_aimed = |tile: &Tile| selection.chosen(hud.view()).is_some() || hud.view().standing_at(*tile).is_some();
    if let Some((Err(refusal), tile)) = selection.preview().zip(selection.cursor().filter(is_aimed)) {
        Label::new(hud.words.say(refusal.clone()), theme::PAPER).below(hud, painter, space::centre(tile));
    }
    for tile in selection.waypoints() {
        let point = space::centre(*tile) + space::up(0.5);
        badge(hud, painter, point, Icon::Named("waypoint"), 22.0, theme::PAPER, Topic::Mark("waypoint"));
    }
    reach(hud, painter);
}

/// Where a walk ends: its cost, its cover, and who would see the soldier there.
fn goal(hud: &Hud, painter: &mut Painter, soldier: &Unit, walk: &Preview, action: Option<&Preview>) {
    let (view, there) = (hud.view(), space::centre(walk.tile));
    let seen_by = onlookers(view, &soldier.supposing(walk.tile, 0));
    let worst = seen_by.iter().map(|onlooker| onlooker.exposure).max();
    for side in Direction::ALL {
        if let Some(shield) = view.field().cover_toward(walk.tile, side).map(tags::shield) {
            let colour = if worst == Some(Exposure::Flanked) { theme::ENEMY } else { theme::PAPER };
            let point = there + space::vector(side) * 0.95 + space::up(0.9);
            badge(hud, painter, point, Icon::Named(shield), 24.0, colour, Topic::Mark(shield));
        }
    }
    let exposure = match worst {
        None if view.standing(hud.side().opponent()).next().is_none() => "none",
        None => "unseen",
        Some(Exposure::Covered) => "covered",
        Some(Exposure::Open) => "open",
        Some(Exposure::Flanked) => "flanked",
    };
    let cost = match action.and_then(|action| view.rules().action(&action.action).ok()) {
        Some(action) => Message::new("hud-move-then").message("action", action.label()),
        None if walk.followers.is_empty() => Message::new("hud-move-cost").number("ap", walk.ap()),
        None => Message::new("hud-move-together").number("ap", walk.ap()).number("others", walk.followers.len() as u32),
    };
    let seeing = seen_by.iter().filter(|onlooker| onlooker.perceives).count() as u32;
    let noticing = walk.hazards.iter().filter(|hazard| hazard.noticed_by.is_some()).count() as u32;
    let seen = match seeing.max(noticing) {
        0 => Message::new("hud-unnoticed"),
        enemies => Message::new("hud-seen-by").number("enemies", enemies),
    };
    let light = view.is_night().then(|| if view.is_lit(walk.tile) { "lit" } else { "dark" });
    let text = Message::new("hud-move")
        .message("cost", cost)
        .words("exposure", exposure)
        .message("seen", seen)
        .words("light", light.unwrap_or("day"));
    let colour = if worst > Some(Exposure::Covered) && seeing > 0 { theme::WARNING } else { colour_of(walk) };
    Label { icon: light.map(Icon::Named), ..Label::new(hud.words.say(text), colour) }.below(hud, painter, there);
    for Onlooker { at, exposure, .. } in seen_by.into_iter().filter(|onlooker| onlooker.perceives) {
        let (id, colour) = match exposure {
            Exposure::Covered => (None, theme::PAPER),
            Exposure::Open => (None, theme::WARNING),
            Exposure::Flanked => (Some("hud-would-flank"), theme::WARNING),
        };
        let label = Label::new(id.map(|id| hud.words.say(id)).unwrap_or_default(), colour).icon(Icon::Named("eye"));
        label.mark("seen").below(hud, painter, space::centre(at));
    }
}

fn warning(hud: &Hud, hazard: &Hazard) -> String {
    let view = hud.view();
    if let Some(id) = hazard.noticed_by {
        let sentry = view.unit(id).or_else(|| view.last_seen().map(|(unit, _)| unit).find(|unit| unit.id() == id));
        let when = if view.unit(id).is_none() {
            "perhaps"
        } else if hazard.is_later {
            "later"
        } else {
            "now"
        };
        let name = sentry.map(|unit| hud.words.unit(unit)).unwrap_or_default();
        return hud.words.say(Message::new("hud-noticed").words("name", name).words("when", when));
    }
    let cause = match hazard.zone.clone() {
        Some(zone) if hazard.is_later => Message::new("hud-if-stays").message("what", zone),
        zone => zone.unwrap_or_else(|| Message::new("hud-draws-fire")),
    };
    let damage = (hazard.damage > 0).then(|| hud.words.say(Message::new("hud-damage").number("amount", hazard.damage)));
    [hud.words.say(cause)].into_iter().chain(hazard.chance.map(percent)).chain(damage).collect::<Vec<_>>().join(" · ")
}

/// Names the outline of an action's range, where that is nearest to the middle of the screen.
fn reach(hud: &Hud, painter: &mut Painter) -> Option<()> {
    let (action, shooter, range) = hud.reach()?;
    let near = hud.view().field().tiles_within(shooter.at(), range + 2 * (shooter.size() - 1));
    let rim = near.filter(|tile| tile.floor() == shooter.at().floor() && shooter.distance_to(*tile) == range);
    let rim = rim.map(space::centre).filter_map(|point| Some((point, hud.in_view(painter, point)?)));
    let (point, _) = rim.min_by_key(|(_, at)| (at - painter.size() / 2.0).norm() as u32)?;
    let text = Message::new("hud-range").message("action", action.label()).number("range", range);
    Label::new(hud.words.say(text), theme::FADED).mark("reach").on(hud, painter, point);
    Some(())
}
