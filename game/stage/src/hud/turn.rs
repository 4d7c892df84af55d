//! The buttons in the corners: End Turn, Undo and the menu, or a replay's controls.

use super::{Hud, MARGIN, tooltip::Tooltip};
use crate::{
    intent::{BattleIntent, Intent, Page},
    settings::Binding,
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::Message;
use bocage_session::Mode;

pub const HEIGHT: f32 = 48.0;

struct Button {
    place: Area,
    icon: &'static str,
    label: Option<String>,
    intent: Option<Intent>,
    /// The id of its tooltip's message, and the key that does the same.
    tip: (&'static str, Option<Binding>),
    urgent: bool,
}

pub fn draw(hud: &Hud, painter: &mut Painter) -> Option<Tooltip> {
    let buttons = match hud.session.mode() {
        Mode::Replay => replay_buttons(hud, painter),
        _ if hud.session.is_led_by_person() => turn_buttons(hud, painter.size()),
        _ => Vec::new(),
    };
    let corner = corner_buttons(hud, painter);
    buttons.into_iter().chain(corner).filter_map(|button| button.draw(hud, painter)).last()
}

fn corner_buttons(hud: &Hud, painter: &mut Painter) -> Vec<Button> {
    let mut buttons = vec![
        ("menu", Some(Intent::Open(Page::Pause)), ("hud-menu-help", None)),
        ("log", Some(BattleIntent::ToggleLog.into()), ("control-log", Some(Binding::Log))),
    ];
    let (floor, floors) = (hud.battlefield.gaze.floor, hud.view().field().layout().floors() as i32);
    let place = |index: usize| area(painter.size().x - MARGIN - 40.0 - 44.0 * index as f32, MARGIN, 40.0, 40.0);
    let places: Vec<_> = (0..4).map(place).collect();
    if floors > 1 {
        let change = |by| {
            (hud.session.awaits_orders() && (0..floors).contains(&(floor + by)))
                .then(|| BattleIntent::ChangeFloor(by).into())
        };
        buttons.push(("floor-up", change(1), ("control-floor-up", Some(Binding::FloorUp))));
        buttons.push(("floor-down", change(-1), ("control-floor-down", Some(Binding::FloorDown))));
        let label = area(painter.size().x - MARGIN - 290.0, MARGIN, 114.0, 40.0);
        painter.panel(label);
        painter.text(
            &hud.words.say(Message::new("hud-floor").number("floor", floor)),
            theme::LABEL.centred(),
            label.deflate(4.0, 0.0),
        );
    }
    let button = |((icon, intent, tip), place)| Button { place, icon, label: None, intent, tip, urgent: false };
    buttons.into_iter().zip(places).map(button).collect()
}

fn turn_buttons(hud: &Hud, screen: Vec2) -> Vec<Button> {
    let (ready, top) = (hud.session.awaits_orders(), screen.y - MARGIN - HEIGHT);
    let own_turn = hud.view().turn() == hud.side();
    vec![
        Button {
            place: area(screen.x - MARGIN - 222.0, top, HEIGHT, HEIGHT),
            icon: "undo",
            label: None,
            intent: (ready && hud.session.game().can_undo()).then(|| BattleIntent::Undo.into()),
            tip: ("hud-undo-help", Some(Binding::Undo)),
            urgent: false,
        },
        Button {
            place: area(screen.x - MARGIN - 170.0, top, 170.0, HEIGHT),
            icon: "end-turn",
            label: Some(hud.words.say(if own_turn { "hud-end-turn" } else { "banner-enemy-turn" })),
            intent: ready.then(|| BattleIntent::EndTurn.into()),
            tip: ("hud-end-turn-help", Some(Binding::EndTurn)),
            urgent: ready && hud.view().standing(hud.side()).all(|unit| unit.ap() == 0),
        },
    ]
}

fn replay_buttons(hud: &Hud, painter: &mut Painter) -> Vec<Button> {
    let (playback, (shown, all)) = (hud.session.playback(), hud.session.progress());
    let (left, top) = (painter.size().x / 2.0 - 231.0, painter.size().y - MARGIN - HEIGHT);
    painter.fill(area(left, top - 10.0, 462.0, 6.0), theme::PANEL);
    painter.fill(area(left, top - 10.0, 462.0 * shown as f32 / all.max(1) as f32, 6.0), theme::BRASS);
    let (icon, label) = if playback.is_paused() { ("play", "replay-play") } else { ("pause", "replay-pause") };
    let buttons = [
        (icon, Message::new(label), BattleIntent::PauseReplay, ("replay-pause-help", Some(Binding::Confirm))),
        (
            "step",
            Message::new("replay-step"),
            BattleIntent::StepReplay,
            ("replay-step-help", Some(Binding::CursorRight)),
        ),
        (
            "end-turn",
            Message::new("replay-speed").number("speed", playback.speed()),
            BattleIntent::ChangeReplaySpeed,
            ("replay-speed-help", Some(Binding::CursorUp)),
        ),
    ];
    let button = |(index, (icon, label, order, tip)): (usize, (_, Message, BattleIntent, _))| Button {
        place: area(left + 156.0 * index as f32, top, 150.0, HEIGHT),
        icon,
        label: Some(hud.words.say(label)),
        intent: Some(order.into()),
        tip,
        urgent: false,
    };
    buttons.into_iter().enumerate().map(button).collect()
}

impl Button {
    fn draw(self, hud: &Hud, painter: &mut Painter) -> Option<Tooltip> {
        let (place, enabled) = (self.place, self.intent.is_some());
        let hovered = painter.hot(place, self.intent);
        let (back, ink) = match (enabled, self.urgent, hovered) {
            (false, ..) => (theme::PANEL, theme::GREYED),
            (_, true, _) => (theme::BRASS, theme::INK),
            (.., true) => (theme::LIT, theme::PAPER),
            _ => (theme::RAISED, theme::PAPER),
        };
        painter.fill(place, back);
        painter.icon(Icon::Named(self.icon), place.position + Vec2::repeat(place.h() / 2.0), 24.0, ink);
        if let Some(label) = self.label {
            let line = area(place.x() + 42.0, place.y(), place.w() - 52.0, HEIGHT);
            painter.text(&label, theme::HEADING.centred().colour(ink), line);
        }
        let key = || {
            hud.words
                .say(Message::new("hud-key").words("key", self.tip.1.map_or("Esc".into(), |binding| hud.key(binding))))
        };
        hovered.then(|| Tooltip::new(place, hud.words.say(self.tip.0)).line(key(), theme::SMALL.colour(theme::FADED)))
    }
}
