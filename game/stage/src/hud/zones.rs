//! Words about the painted ground under the cursor.

use super::{Hud, conditions, tooltip::Tooltip};
use crate::ui::{Area, theme};
use bocage_rules::{ConditionInfo, Message, Side, Zone};
use bocage_session::{Patch, Source, Topic};

/// More than this under one tile would cover the field.
const MOST_TIPS: usize = 2;

/// A tooltip for each kind of patch under the cursor.
pub fn under_cursor(hud: &Hud) -> Vec<Tooltip> {
    let (view, cursor) = (hud.view(), hud.session.selection().cursor());
    let covers = |patch: &&Patch| cursor.is_some_and(|tile| patch.tiles.contains(&tile));
    // Zones come last, and are the more urgent.
    let patches = hud.session.patches().iter().rev().filter(covers).take(MOST_TIPS);
    let tips = patches.filter_map(|patch| {
        let kind = patch.condition(view)?;
        Some(match &patch.source {
            Source::Zone(zone) => describe(hud, kind, zone),
            Source::Mark { bearer, .. } => {
                let bearer =
                    view.units().chain(view.last_seen().map(|(unit, _)| unit)).find(|it| it.id() == *bearer)?;
                let heading = format!("{} · {}", hud.words.say(kind.label()), hud.words.unit(bearer));
                let tip = Tooltip::new(Area::default(), heading).line(hud.words.say(kind.help()), theme::SMALL);
                tip.remark(hud.words.say(whose(hud, bearer.side())))
            }
        })
    });
    let notice = hud.session.notice_ground();
    let is_noticed = cursor.is_some_and(|tile| notice.watched.contains(&tile) || notice.too_near.contains(&tile));
    tips.chain(is_noticed.then(|| Tooltip::of_topic(hud, Area::default(), &Topic::Mark("noticed"))))
        .take(MOST_TIPS)
        .collect()
}

pub fn describe(hud: &Hud, kind: &ConditionInfo, zone: &Zone) -> Tooltip {
    let is_secret = kind.is_hidden() && zone.owner() == Some(hud.side());
    let facts = [
        zone.owner().map(|owner| whose(hud, owner)),
        is_secret.then(|| Message::new("hud-zone-hidden")),
        (!zone.is_for_good()).then(|| conditions::lasting(hud.view(), zone.turns())),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().map(|fact| hud.words.say(fact)).collect();
    let tip = Tooltip::new(Area::default(), hud.words.say(kind.label()));
    tip.line(hud.words.say(kind.help()), theme::SMALL).remark(facts.join(" "))
}

fn whose(hud: &Hud, side: Side) -> Message {
    Message::new(if side == hud.side() { "hud-zone-own" } else { "hud-zone-enemy" })
}
