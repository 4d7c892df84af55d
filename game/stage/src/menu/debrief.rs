//! The page that ends a battle.

use super::{Form, Pages, Row, pages::WIDE};
use crate::{
    director::fate,
    intent::{Intent, Page},
};
use bocage_content::CAMPAIGN;
use bocage_rules::{Message, ObjectiveState, UnitState};
use bocage_session::Figures;

const MOST_LINES: usize = 10;

impl Pages<'_> {
    fn mission_after(&self, id: &str) -> Option<&'static str> {
        let next = CAMPAIGN.into_iter().skip_while(|own| *own != id).nth(1)?;
        self.missions.iter().any(|layout| layout.mission.id == next).then_some(next)
    }

    pub(super) fn debrief(&self) -> Form {
        let Some(session) = self.session else { return self.form(&Page::Main) };
        let (game, side) = (session.game(), session.view().side());
        let (battle, say) = (game.battle(), |id| self.words.say(id));
        let (title, summary) = match battle.winner() {
            Some(winner) if winner == side => ("title-victory", "debrief-won"),
            Some(_) => ("title-defeat", "debrief-lost"),
            None => ("title-replay-over", "debrief-open"),
        };
        let summary = Message::new(summary)
            .words("mission", self.words.title(&battle.field().layout().mission.title))
            .number("round", battle.round())
            .message("difficulty", Message::new(&format!("difficulty-{}", session.view().difficulty())));
        let heads = [
            "debrief-soldier",
            "debrief-health",
            "debrief-hits",
            "debrief-damage",
            "debrief-felled",
            "debrief-healing",
        ];
        let mut squad: Vec<_> = battle.units().filter(|unit| unit.side() == side).collect();
        let more = self.words.shorten(&mut squad, MOST_LINES).map(|line| vec![line]);
        let squad = squad.into_iter().map(|unit| {
            let did = Figures::of(game, unit.id());
            let health = match unit.state() {
                UnitState::Standing => unit.health().to_string(),
                state => say(fate(state)),
            };
            let name = format!("{} · {}", unit.name(), self.words.name("class", unit.class()));
            let counts = [did.damage, did.felled, did.healing].map(|count| count.to_string());
            [name.trim_start_matches([' ', '·']).into(), health, format!("{} / {}", did.hits, did.shots)]
                .into_iter()
                .chain(counts)
                .collect()
        });
        let mut rows = vec![
            Row::Paragraph(self.words.say(summary)),
            Row::Table([heads.map(say).into()].into_iter().chain(squad).chain(more).collect()),
        ];
        let failed = session.view().objectives().filter(|(objective, progress)| {
            objective.side == side && progress.standing() == ObjectiveState::Impossible
        });
        let why = |(objective, _)| Message::new("hud-objective-failed").words("goal", self.words.objective(objective));
        rows.extend(failed.take(1).map(|failed| Row::Paragraph(self.words.say(why(failed)))));
        let prisoners =
            battle.units().filter(|unit| unit.side() != side && unit.state() == UnitState::Captured).count();
        let taken = Message::new("debrief-prisoners").number("count", prisoners as u32);
        rows.extend((prisoners > 0).then(|| Row::Paragraph(self.words.say(taken))));
        let next = self
            .mission_after(&battle.field().layout().mission.id)
            .filter(|_| battle.winner() == Some(self.side) && side == self.side);
        rows.extend(next.map(|id| self.button("menu-next-mission", Intent::Open(Page::Briefing(id.into())))));
        rows.extend([
            self.button("menu-main", Intent::ToMainMenu),
            self.button("menu-watch", Intent::WatchThisBattle),
            self.button("menu-play-again", Intent::Restart),
            self.button("menu-load", Intent::Open(Page::Load)),
        ]);
        Form { title: say(title), width: WIDE, aside: false, rows }
    }
}
