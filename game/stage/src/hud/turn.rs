//! The bottom right corner: End turn, and the orders for the whole squad.

use super::{Hud, MARGIN, button::Button, tooltip::Tooltip};
use crate::{
    intent::{BattleIntent, Intent, Page},
    settings::Binding,
    ui::{Painter, area},
};

pub const WIDTH: f32 = 232.0;
const ROW: f32 = 46.0;
const GAP: f32 = 3.0;
pub const HEIGHT: f32 = 2.0 * ROW + GAP;

pub fn draw(hud: &Hud, painter: &mut Painter, tips: &mut Vec<Tooltip>) {
    let (session, say) = (hud.session, |id| hud.words.say(id));
    let corner = painter.size().add_scalar(-MARGIN);
    let (left, top, narrow) = (corner.x - WIDTH, corner.y - HEIGHT, (WIDTH + GAP) / 4.0);
    painter.reserve(area(left, top, WIDTH, HEIGHT));
    let orders = [
        Button::new("together", BattleIntent::ToggleTogether, "control-together", Some(Binding::Together))
            .labelled(say("hud-together"))
            .only_if(session.can_move_together())
            .lit_if(session.selection().is_together()),
        Button::new("all-watch", BattleIntent::WatchAll, "control-watch-all", Some(Binding::WatchAll))
            .labelled(say("hud-watch-all"))
            .only_if(session.can_watch()),
        Button::new("danger", BattleIntent::ToggleDanger, "control-danger", Some(Binding::Danger))
            .labelled(say("hud-danger"))
            .lit_if(session.shows_danger()),
        Button::new("undo", BattleIntent::Undo, "control-undo", Some(Binding::Undo))
            .labelled(say("control-undo"))
            .only_if(session.can_undo()),
    ];
    for (index, button) in orders.into_iter().enumerate() {
        button.draw(hud, painter, area(left + index as f32 * narrow, top, narrow - GAP, ROW), tips);
    }
    let main = match () {
        _ if session.is_over() => {
            Button::new("objective", Intent::Open(Page::Debrief), "hud-result", None).labelled(say("hud-result"))
        }
        _ if hud.view().turn() != hud.side() => {
            Button::new("skip", Intent::Skip, "control-skip", Some(Binding::Skip)).labelled(say("hud-skip"))
        }
        _ => Button::new("end-turn", BattleIntent::EndTurn, "control-end-turn", Some(Binding::EndTurn))
            .labelled(say("hud-end-turn"))
            .only_if(session.awaits_orders())
            .lit_if(hud.view().standing(hud.side()).all(|unit| unit.ap() == 0)),
    };
    main.draw(hud, painter, area(left, top + ROW + GAP, WIDTH, ROW), tips);
}
