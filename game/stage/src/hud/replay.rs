//! A replay's time line and controls.

use super::{Hud, MARGIN, button::Button, squad, tooltip::Tooltip};
use crate::{
    intent::{BattleIntent, Intent, Page},
    settings::Binding,
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{Message, Side};
use bocage_session::Landmark;

const LINE: f32 = 44.0;
const BUTTON: Vec2 = Vec2::new(84.0, 46.0);

pub fn draw(hud: &Hud, painter: &mut Painter, tips: &mut Vec<Tooltip>) {
    let (session, playback, say) = (hud.session, hud.session.playback(), |id| hud.words.say(id));
    let (left, height) = (2.0 * MARGIN + squad::CARD.x, LINE + BUTTON.y + 10.0);
    let place = area(left, painter.size().y - MARGIN - height, painter.size().x - MARGIN - left, height);
    painter.panel(place);
    time_line(hud, painter, area(left + 14.0, place.y() + 2.0, place.w() - 28.0, LINE));

    let is_stopped = playback.is_paused() || session.is_over();
    let (icon, label) = if is_stopped { ("play", "replay-play") } else { ("pause", "replay-pause") };
    let speed = hud.words.say(Message::new("replay-speed-now").number("speed", playback.speed()));
    let button = |icon, intent, id, key| Button::new(icon, intent, id, key).labelled(say(id));
    let buttons = [
        button("undo", BattleIntent::SeekTurn(-1), "replay-turn-back", Some(Binding::FloorUp)),
        button("step-back", BattleIntent::StepReplayBack, "replay-back", Some(Binding::CursorLeft)),
        button(icon, BattleIntent::PauseReplay, label, Some(Binding::Confirm)),
        button("step", BattleIntent::StepReplay, "replay-step", Some(Binding::CursorRight)),
        button("skip", BattleIntent::SeekTurn(1), "replay-turn-on", Some(Binding::FloorDown)),
        button("end-turn", BattleIntent::ChangeReplaySpeed, "replay-speed", Some(Binding::CursorUp)).labelled(speed),
        button("swap-seats", BattleIntent::SwitchSide, "replay-side", Some(Binding::NextSoldier))
            .only_if(session.can_switch_side()),
        Button::new("objective", Intent::Open(Page::Debrief), "hud-result", None).labelled(say("hud-result")),
    ];
    let first = place.center().x - buttons.len() as f32 * (BUTTON.x + 4.0) / 2.0;
    for (index, button) in buttons.into_iter().enumerate() {
        let place = area(first + index as f32 * (BUTTON.x + 4.0), place.y() + LINE + 5.0, BUTTON.x, BUTTON.y);
        button.draw(hud, painter, place, tips);
    }
}

/// Each side's turns in its colour, the rounds' numbers and the falls. A click or a drag goes to that moment.
fn time_line(hud: &Hud, painter: &mut Painter, place: Area) {
    let ((shown, all), landmarks) = (hud.session.progress(), hud.session.landmarks());
    let x = |commands: usize| place.x() + place.w() * commands as f32 / all.max(1) as f32;
    let colour = |side: Side| if side == hud.side() { theme::FRIEND } else { theme::ENEMY };
    let (top, mut numbered) = (place.y() + 18.0, f32::NEG_INFINITY);
    let is_turn = |(_, mark): &&(usize, Landmark)| matches!(mark, Landmark::Turn { .. });
    let ends = landmarks.iter().filter(is_turn).skip(1).map(|(at, _)| *at).chain([all]);
    for ((at, mark), end) in landmarks.iter().filter(is_turn).zip(ends) {
        let Landmark::Turn { side, round } = *mark else { continue };
        painter.fill(area(x(*at), top, (x(end) - x(*at) - 1.0).max(1.0), 9.0), theme::sheer(colour(side), 190));
        if side == Side::BOTH[0] && x(*at) > numbered + 26.0 {
            numbered = x(*at);
            painter.text(&round.to_string(), theme::SMALL.size(13.0), area(numbered, place.y(), 24.0, 17.0));
        }
    }
    for (at, mark) in &landmarks {
        if let Landmark::Fall(side) = mark {
            painter.icon(Icon::Named("downed"), Vec2::new(x(*at), top + 18.0), 14.0, colour(*side));
        }
    }
    painter.fill(area(x(shown) - 2.0, top - 5.0, 4.0, 19.0), theme::PAPER);
    let share = painter.mouse().map_or(0.0, |mouse| ((mouse.x - place.x()) / place.w()).clamp(0.0, 1.0));
    painter.hot(place.inflate(12.0, 0.0), Some(BattleIntent::Seek((share * all as f32).round() as usize).into()));
}
