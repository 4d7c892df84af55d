//! The page that ends a battle: how it ended and why, and what became of each soldier.

use super::{Form, Pages, Row, pages::WIDEST};
use crate::{
    director::fate,
    intent::{CampaignIntent, Intent, Page},
    ui::{Picture, theme},
};
use bocage_content::MISSIONS;
use bocage_rules::{Game, Message, ObjectiveState, Side, UnitState};
use bocage_session::{Figures, Mode, Session, ending};
use fyrox::core::color::Color;

const MOST_CARDS: usize = 8;
const MOST_OBJECTIVES: usize = 4;

/// Whether the side that is shown may not be the reader's own.
fn is_neutral(session: &Session) -> bool {
    session.seats().is_hot_seat() || session.mode() == Mode::Replay && session.view().side() != Side::PLAYER
}

impl Pages<'_> {
    pub(super) fn debrief(&self) -> Form {
        let Some(session) = self.session else { return self.form(&Page::Main) };
        let (game, side, is_shared) = (session.game(), session.view().side(), session.seats().is_hot_seat());
        let (winner, mission) = (game.battle().winner(), &game.battle().field().layout().mission);
        let title = match winner {
            Some(winner) if is_neutral(session) => Message::new("title-side-wins").words("side", winner),
            Some(winner) => Message::new(if winner == side { "title-victory" } else { "title-defeat" }),
            None => Message::new("title-replay-over"),
        };
        let mut rows = vec![Row::Paragraph(self.account(session))];
        // What the other person has is a secret until the battle is over.
        if is_shared && winner.is_some() {
            rows.extend(Side::BOTH.map(|side| self.squad(game, side)));
        } else {
            rows.extend(self.objectives(session).into_iter().chain([self.squad(game, side)]));
        }
        let next = MISSIONS.into_iter().skip_while(|own| *own != mission.id).nth(1).and_then(|id| self.mission(id));
        let next = next.filter(|_| winner == Some(Side::PLAYER) && side == Side::PLAYER && !is_shared).map(|next| {
            let briefing = Intent::Open(Page::Briefing(next.mission.id.clone()));
            Row::Button(self.words.say("menu-next-mission"), self.words.title(&next.mission.title), Some(briefing))
        });
        let is_lost = winner == Some(side.opponent()) && !is_shared;
        let again = self.button(if is_lost { "menu-try-again" } else { "menu-play-again" }, Intent::Restart);
        let is_own = self.campaigns.running.is_none();
        match &self.campaigns.running {
            Some(running) => {
                rows.push(self.button("campaign-go-on", Intent::from(CampaignIntent::Finish)));
                rows.extend((is_lost && running.is_on_field && !running.campaign.is_ironman()).then_some(again));
            }
            None => rows.extend(next.into_iter().chain([again])),
        }
        rows.extend(self.review_button());
        rows.extend([self.button("menu-watch", Intent::WatchThisBattle), self.button("menu-look", Intent::Back)]);
        rows.extend((is_lost && is_own).then(|| self.button("menu-load", Intent::Open(Page::Load))));
        rows.push(self.button("menu-main", Intent::ToMainMenu));
        Form { title: self.words.say(title), width: WIDEST, aside: false, rows }
    }

    fn account(&self, session: &Session) -> String {
        let (game, view) = (session.game(), session.view());
        let (battle, side) = (game.battle(), view.side());
        let summary = match battle.winner() {
            Some(_) if is_neutral(session) => "debrief-decided",
            Some(winner) if winner == side => "debrief-won",
            Some(_) => "debrief-lost",
            None => "debrief-open",
        };
        let summary = Message::new(summary)
            .words("mission", self.words.title(&battle.field().layout().mission.title))
            .number("round", battle.round())
            .message("difficulty", Message::new(&format!("difficulty-{}", view.difficulty())));
        let reason = ending::reason(game)
            .map(|(why, goal)| why.words("goal", goal.map(|it| self.words.objective(it)).unwrap_or_default()));
        let told = view.reason_for_end().filter(|text| !text.is_empty()).map(|text| self.words.say_or_quote(text));
        let reason = reason.or(told.map(|text| Message::new("ending-told").words("text", text)));
        let lesson = (battle.winner() == Some(side.opponent()) && !session.seats().is_hot_seat())
            .then(|| ending::hits_in_the_open(game, side));
        let lesson = lesson.filter(|(_, exposed)| *exposed > 0);
        let lesson = lesson
            .map(|(hits, exposed)| Message::new("debrief-exposed").number("hits", hits).number("exposed", exposed));
        let prisoners =
            battle.units().filter(|unit| unit.side() != side && unit.state() == UnitState::Captured).count();
        let prisoners = (prisoners > 0).then(|| Message::new("debrief-prisoners").number("count", prisoners as u32));
        let all = [summary]
            .into_iter()
            .chain(reason)
            .chain(lesson)
            .chain(prisoners)
            .chain(self.is_best.then(|| "notice-best".into()));
        Vec::from_iter(all.map(|sentence| self.words.say(sentence))).join(" ")
    }

    fn objectives(&self, session: &Session) -> Vec<Row> {
        let view = session.game().battle().view(session.view().side());
        let own = view.objectives().filter(|(objective, _)| objective.side == view.side()).take(MOST_OBJECTIVES);
        let rows = own.map(|(objective, progress)| {
            let picture = match progress.standing() {
                ObjectiveState::Done => Picture::Named("check", theme::GOOD),
                ObjectiveState::Open => Picture::Named("box", theme::FADED),
                _ => Picture::Named("warning", theme::ENEMY),
            };
            Row::Bullet(picture, self.words.objective(objective))
        });
        rows.collect()
    }

    fn squad(&self, game: &Game, side: Side) -> Row {
        let mut squad: Vec<_> = game.battle().units().filter(|unit| unit.side() == side).collect();
        let more = self
            .words
            .shorten(&mut squad, MOST_CARDS)
            .map(|line| (Picture::Named("together", theme::FADED), vec![line]));
        let cards = squad.into_iter().map(|unit| {
            let did = Figures::of(game, unit.id());
            let state = match unit.state() {
                UnitState::Standing => Message::new("debrief-health").number("health", unit.health()),
                UnitState::Dead if unit.is_vehicle() => Message::new("caption-wrecked"),
                state => Message::new(fate(state)),
            };
            let healed = Some(Message::new("debrief-healed").number("amount", did.healing)).filter(|_| did.healing > 0);
            let felled = Message::new("debrief-felled").number("felled", did.felled).number("damage", did.damage);
            let felled = Some(felled).filter(|_| did.damage > 0 || did.healing == 0);
            let shots = Message::new("debrief-hits").number("hits", did.hits).number("shots", did.shots);
            let light = if matches!(unit.state(), UnitState::Standing | UnitState::Withdrawn) {
                Color::WHITE
            } else {
                theme::GREYED
            };
            let told = [Some(state), felled, healed, Some(shots).filter(|_| did.shots > 0)].into_iter().flatten();
            let lines = [self.words.unit(unit)].into_iter().chain(told.map(|it| self.words.say(it)));
            (Picture::Portrait(side, self.words.portrait(unit).into(), light), lines.collect())
        });
        Row::Cards(cards.chain(more).collect())
    }
}
