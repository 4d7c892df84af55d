//! The list of missions, and each one's briefing.

use super::{Leaders, Pages, Row, Sketch};
use crate::{
    intent::{Intent, Page},
    settings::Setting,
};
use bocage_content::MISSIONS;
use bocage_rules::{Layout, Message, Side};

impl Pages<'_> {
    /// The first of the game's own missions that has not been won.
    pub(super) fn next_mission(&self) -> Option<&Layout> {
        let unwon = MISSIONS.into_iter().filter(|id| self.records.best(id, Side::PLAYER).is_none());
        unwon.filter_map(|id| self.mission(id)).next()
    }

    pub(super) fn mission(&self, id: &str) -> Option<&Layout> {
        self.missions.iter().find(|layout| layout.mission.id == id)
    }

    pub(super) fn mission_rows(&self) -> Vec<Row> {
        let best = |layout: &Layout| self.records.best(&layout.mission.id, Side::PLAYER);
        let row = |layout: &Layout| {
            let intent = Intent::Open(Page::Briefing(layout.mission.id.clone()));
            let best = self.words.say(best(layout).map_or(Message::new("missions-not-won"), |win| win.message()));
            Row::Button(self.words.title(&layout.mission.title), best, Some(intent))
        };
        let won = self.missions.iter().filter_map(best).count();
        let progress =
            Message::new("missions-progress").number("won", won as u32).number("all", self.missions.len() as u32);
        [Row::Paragraph(self.words.say(progress))].into_iter().chain(self.missions.iter().map(row)).collect()
    }

    pub(super) fn briefing_rows(&self, layout: &Layout) -> Vec<Row> {
        let mut rows = self.situation(layout, self.leaders);
        rows.extend([self.button("menu-start", Intent::Start(layout.mission.id.clone())), self.lead_row()]);
        if !self.leaders.are_both_people() {
            let help = self.words.say(&*format!("difficulty-{}-help", self.settings.difficulty));
            rows.extend([self.choice(Setting::Difficulty), Row::Paragraph(help)]);
        }
        rows
    }

    /// A mission's briefing and the objectives that are known at its start, beside its map. The briefing is the
    /// Allies' own, so one who leads only the Axis is not given it.
    pub(super) fn situation(&self, layout: &Layout, leaders: &Leaders) -> Vec<Row> {
        let known = |side: Side| Vec::from_iter(layout.objectives.iter().filter(|it| it.side == side && !it.hidden));
        let (side, is_even) =
            (leaders.side(), layout.objectives.iter().any(|it| it.side == Side::Axis && it.text.is_empty()));
        let goals = Some(known(side)).filter(|own| !own.is_empty()).unwrap_or_else(|| known(side.opponent()));
        let list = (1..).zip(&goals).map(|(number, goal)| {
            let text = self.words.objective(goal);
            let text =
                if goal.side == side { text } else { self.words.say(Message::new("hud-prevent").words("goal", text)) };
            format!("\n{number}.  {text}")
        });
        let briefing = if side == Side::PLAYER || is_even { &layout.mission.briefing } else { "briefing-axis" };
        let text = format!("{}\n{}", self.words.say_or_quote(briefing), String::from_iter(list));
        let names = [self.words.say("compass-north"), self.words.say(&*format!("side-{side}"))];
        Row::text(text, Some(Sketch::of(layout, side, &goals, names)))
    }
}
