//! What is particular to vehicles: their hulls and arcs on the ground, a drive, and the choice of its last facing.

use super::{
    Hud,
    labels::Label,
    trajectory::{colour_of, line},
};
use crate::{
    intent::BattleIntent,
    scene::Marks,
    settings::Binding,
    space::{self, Vec2, Vec3},
    ui::{
        Painter, area,
        theme::{self, sheer},
    },
};
use bocage_rules::{Direction, HullArc, Message, Tile, Unit};
use bocage_session::{Drive, Preview};
use fyrox::core::color::Color;

const BUTTON: f32 = 26.0;

pub fn arc_name(arc: HullArc) -> Message {
    Message::new(match arc {
        HullArc::Front => "arc-front",
        HullArc::Rear => "arc-rear",
        _ => "arc-side",
    })
}

/// A hull's outline about a point, with a chevron before its front.
pub fn outline(marks: &mut Marks, vehicle: &Unit, middle: Vec3, width: f32, colour: Color) {
    let half = vehicle.size() as f32 * Tile::METRES / 2.0 - 0.08;
    for side in Direction::ALL {
        let (out, along) = (space::vector(side), space::vector(side.turned(1)));
        let corner = |sign: f32, radius: f32| middle + (out + along * sign) * radius;
        marks.quad(
            [corner(-1.0, half), corner(1.0, half), corner(1.0, half - width), corner(-1.0, half - width)],
            colour,
        );
    }
    let (ahead, aside) = (space::vector(vehicle.facing()), space::vector(vehicle.facing().turned(1)));
    let (base, tip) = (middle + ahead * half, middle + ahead * (half + 0.7));
    marks.quad([base - aside * 0.7, tip, tip, base + aside * 0.7], colour);
}

/// The hull along a drive and what it crushes, or the arc that an attack would strike.
pub fn aim(hud: &Hud, marks: &mut Marks, preview: &Preview) {
    if let Some((drive, vehicle)) = preview.drive.as_ref().zip(hud.soldier()) {
        let colour = colour_of(preview);
        let swept = preview.steps().into_iter().flat_map(|at| vehicle.supposing(at, 0).spot().tiles());
        swept
            .collect::<std::collections::BTreeSet<_>>()
            .iter()
            .for_each(|tile| marks.tile(*tile, 0.0, sheer(colour, 70)));
        for (index, stop) in drive.stops.iter().rev().enumerate() {
            let (width, colour) = if index == 0 { (0.22, theme::PAPER) } else { (0.08, sheer(colour, 200)) };
            outline(marks, stop, space::middle(stop.spot()), width, colour);
        }
    }
    for (vehicle, _, harms) in struck(hud, preview) {
        let Some(attacker) = hud.soldier().map(|unit| space::middle(unit.spot())) else { continue };
        let (middle, half) = (space::middle(vehicle.spot()), vehicle.size() as f32 * Tile::METRES / 2.0);
        let side = space::nearest_direction(attacker - middle);
        let corner =
            |sign: f32, radius: f32| middle + (space::vector(side) + space::vector(side.turned(1)) * sign) * radius;
        let wedge = [corner(-1.0, half + 1.2), corner(1.0, half + 1.2), corner(1.0, half), corner(-1.0, half)];
        marks.quad(wedge, sheer(if harms > 0 { theme::BRASS } else { theme::FADED }, 170));
    }
}

/// Each vehicle that a plan strikes, with the arc and the most that it would take.
fn struck<'a>(hud: &Hud<'a>, preview: &'a Preview) -> Vec<(&'a Unit, HullArc, u32)> {
    let worst = |vehicle: &'a Unit| {
        let own = preview.outcomes.iter().filter(|outcome| outcome.unit == vehicle.id());
        let (damage, arc) = own.filter_map(|outcome| Some((outcome.change.damage, outcome.change.arc?))).max()?;
        Some((vehicle, arc, damage))
    };
    hud.view().units().filter(|unit| unit.is_vehicle()).filter_map(worst).collect()
}

/// Says over each vehicle that a plan strikes where, and for how much.
pub fn strikes(hud: &Hud, painter: &mut Painter, preview: &Preview) {
    for (vehicle, arc, damage) in struck(hud, preview) {
        let harm = match damage {
            0 => Message::new("hud-no-harm"),
            amount => Message::new("hud-damage").number("amount", amount),
        };
        let words = Message::new("hud-strikes").message("arc", arc_name(arc)).message("harm", harm);
        let colour = if damage > 0 { theme::BRASS } else { theme::PAPER };
        Label::new(hud.words.say(words), colour).below(hud, painter, space::middle(vehicle.spot()));
    }
}

fn middle(vehicle: &Unit, at: Tile) -> Vec3 {
    space::middle(vehicle.supposing(at, 0).spot())
}

fn colour_of_arc(arc: HullArc) -> Color {
    if arc == HullArc::Front { theme::PAPER } else { theme::WARNING }
}

/// The line of a drive, a cross on what it crushes, and a line from each known enemy who would see it.
pub fn drive_lines(hud: &Hud, painter: &mut Painter, vehicle: &Unit, preview: &Preview, drive: &Drive) {
    let route = [vehicle.at()].into_iter().chain(preview.steps());
    line(hud, painter, route.map(|at| middle(vehicle, at)), 3.0, colour_of(preview));
    let crushed = drive.crushes.iter().filter_map(|id| hud.view().field().layout().prop(*id));
    for at in crushed.filter_map(|prop| hud.battlefield.camera.project(space::middle(prop.spot) + space::up(0.8))) {
        for slope in [-1.0, 1.0] {
            painter.line(&[-8.0, 8.0].map(|way| at + Vec2::new(way, way * slope)), 3.0, theme::WARNING);
        }
    }
    for (_, tile, arc) in &drive.shows {
        let ends = [space::centre(*tile), middle(vehicle, preview.tile)].map(|at| at + space::up(1.0));
        line(hud, painter, ends, 1.5, colour_of_arc(*arc));
    }
}

/// What a drive costs, and the arc that each known enemy would see.
pub fn drive_labels(hud: &Hud, painter: &mut Painter, vehicle: &Unit, preview: &Preview, drive: &Drive) {
    let cost = Message::new("hud-drive").number("ap", preview.ap()).number("crushed", drive.crushes.len() as u32);
    let cost = hud.words.say(cost.words("key", hud.key(Binding::Face)));
    Label::new(cost, colour_of(preview)).below(hud, painter, middle(vehicle, preview.tile));
    for (_, tile, arc) in &drive.shows {
        let text = hud.words.say(Message::new("hud-would-see").message("arc", arc_name(*arc)));
        Label::new(text, colour_of_arc(*arc)).mark("seen").below(hud, painter, space::centre(*tile));
    }
}

/// A row of buttons for the way that the next drive ends, whose lower edge is at `bottom`.
pub fn facings(hud: &Hud, painter: &mut Painter, bottom: f32) {
    let selection = hud.session.selection();
    if !hud.soldier().is_some_and(|it| it.is_vehicle() && it.ap() > 0) || selection.chosen(hud.view()).is_some() {
        return;
    }
    let (label, style) = (hud.words.say(Message::new("hud-ends-facing")), theme::LABEL.size(16.0).centred());
    let width = painter.width_of(&label, style) + 16.0;
    let wanted = area((painter.size().x - width) / 2.0 - 2.0 * BUTTON, bottom - BUTTON, width + 4.0 * BUTTON, BUTTON);
    let Some(row) = painter.space.find(wanted, 200.0) else { return };
    let (left, top) = (row.x(), row.y());
    painter.fill(row, theme::PANEL);
    painter.hot(row, None);
    painter.text(&label, style.colour(theme::FADED), area(left, top, width, BUTTON));
    for (index, facing) in Direction::ALL.into_iter().enumerate() {
        let (place, is_chosen) =
            (area(left + width + index as f32 * BUTTON, top, BUTTON, BUTTON), selection.facing() == Some(facing));
        let hovered = painter.hot(place, Some(BattleIntent::Face((!is_chosen).then_some(facing)).into()));
        painter.fill(place.deflate(1.0, 1.0), if hovered { theme::LIT } else { theme::RAISED });
        let way = hud.battlefield.camera.on_screen(space::vector(facing));
        painter.arrow(place.center(), way, 16.0, if is_chosen { theme::BRASS } else { theme::PAPER });
        if is_chosen {
            painter.frame(place, 2.0, theme::BRASS);
        }
    }
}
