//! Which rows each page has, and those of the main menu and of the pages over a battle.

use super::{Campaigns, Form, Leaders, ModList, Review, Row, SetUp, TextBox};
use crate::{
    controls::Controls,
    intent::{BattleIntent, CameraIntent, Intent, Page},
    settings::{Binding, Settings},
    ui::{Picture, theme},
    words::Words,
};
use bocage_content::user::Records;
use bocage_rules::{Layout, Message, Side, Slot, SlotEntry};
use bocage_session::{Manual, Mode, Session};

const NARROW: f32 = 420.0;
const WIDE: f32 = 760.0;
pub(super) const WIDEST: f32 = 900.0;

/// What the pages are made from.
pub struct Pages<'a> {
    pub words: &'a Words,
    pub controls: Controls<'a>,
    pub settings: &'a Settings,
    pub records: &'a Records,
    pub manual: &'a Manual,
    /// Who leads each side of a mission or a skirmish that is started here.
    pub leaders: &'a Leaders,
    pub missions: &'a [Layout],
    /// The newest first.
    pub saves: &'a [SlotEntry],
    pub session: Option<&'a Session>,
    /// Whether the battle that has just ended is the player's best of its mission.
    pub is_best: bool,
    pub review: Option<&'a Review>,
    pub skirmish: &'a SetUp,
    pub two_players: &'a SetUp,
    pub typed: &'a TextBox,
    pub mods: &'a ModList,
    pub campaigns: &'a Campaigns,
}

impl Pages<'_> {
    pub fn form(&self, page: &Page) -> Form {
        let say = |id| self.words.say(id);
        let (title, width, mut rows) = match page {
            Page::Main => return Form { title: say("game-title"), width: 400.0, aside: true, rows: self.main() },
            Page::Campaign(page) => return self.campaign_form(*page),
            Page::Debrief => return self.debrief(),
            Page::Lesson(index) => return self.lesson(*index),
            Page::Review => (say("menu-review"), WIDEST, self.review_rows()),
            Page::HandOver(side) => return self.hand_over(*side),
            Page::Pause => return Form { title: say("title-pause"), width: NARROW, aside: false, rows: self.pause() },
            Page::Orders => (say("title-orders"), 520.0, self.orders()),
            Page::Missions => (say("menu-missions"), 640.0, self.mission_rows()),
            Page::Briefing(id) => match self.mission(id) {
                Some(layout) => (self.words.title(&layout.mission.title), WIDEST, self.briefing_rows(layout)),
                None => Default::default(),
            },
            Page::Skirmish => (say("menu-skirmish"), WIDEST, self.set_up_rows(self.skirmish)),
            Page::TwoPlayers => (say("menu-two-players"), WIDEST, self.set_up_rows(self.two_players)),
            Page::Manual => (say("control-manual"), 520.0, self.contents_rows()),
            Page::Chapter(chapter) => (self.words.say(chapter.title()), WIDEST, self.chapter_rows(*chapter)),
            Page::Topic(topic) => (self.words.say(topic.title()), WIDEST, self.topic_rows(topic)),
            Page::Load => (say("menu-load"), WIDE, self.load_rows()),
            Page::Save => (say("menu-save"), WIDE, self.save_rows()),
            Page::Saved(slot) => (self.slot_name(slot), 560.0, self.slot_rows(slot)),
            Page::Settings => (say("menu-settings"), 640.0, self.settings_rows()),
            Page::Picture => (say("menu-picture"), 640.0, self.picture_rows()),
            Page::Access => (say("menu-access"), 640.0, self.access_rows()),
            Page::Keys => (say("menu-keys"), 640.0, self.keys_rows()),
            Page::Rebinding(binding) => (self.binding_name(*binding), 560.0, vec![Row::Paragraph(say("keys-press"))]),
            Page::Mods => (say("menu-mods"), WIDEST, self.mods_rows()),
            Page::Mod(name) => (name.clone(), WIDEST, self.mod_rows(name)),
            Page::Credits => (say("menu-credits"), WIDE, vec![Row::Paragraph(say("credits"))]),
            Page::Question(title, message, answers) => {
                let answers = answers.iter().map(|(label, intent)| self.button(label, intent.clone()));
                (
                    say(title),
                    560.0,
                    Row::text(self.words.say(message.clone()), None).into_iter().chain(answers).collect(),
                )
            }
        };
        rows.push(self.button("menu-back", Intent::Back));
        Form { title, width, aside: false, rows }
    }

    pub(super) fn button(&self, label: &str, intent: impl Into<Option<Intent>>) -> Row {
        Row::Button(self.words.say(label), String::new(), intent.into())
    }

    fn main(&self) -> Vec<Row> {
        let play = self.next_mission().map(|layout| {
            let briefing = Intent::Open(Page::Briefing(layout.mission.id.clone()));
            Row::Button(self.words.say("menu-play"), self.words.title(&layout.mission.title), Some(briefing))
        });
        let pages = [
            ("menu-missions", Page::Missions),
            ("menu-skirmish", Page::Skirmish),
            ("menu-two-players", Page::TwoPlayers),
            ("menu-load", Page::Load),
            ("control-manual", Page::Manual),
            ("menu-settings", Page::Settings),
        ];
        let credits = self.button("menu-credits", Intent::Open(Page::Credits));
        let last = on_desktop(self.mods_button()).chain([credits]).chain(self.quit_button(Intent::Quit));
        let pages = pages.map(|(label, page)| self.button(label, Intent::Open(page)));
        [self.campaign_button()].into_iter().chain(self.continue_row()).chain(play).chain(pages).chain(last).collect()
    }

    fn pause(&self) -> Vec<Row> {
        let replay = self.session.is_some_and(|session| session.mode() == Mode::Replay);
        let own = self.campaign_pause().unwrap_or_else(|| {
            vec![
                self.button("menu-save", Intent::Open(Page::Save)),
                self.button("menu-load", Intent::Open(Page::Load)),
                self.button("menu-restart", if replay { Intent::WatchThisBattle } else { Intent::Restart.if_saved() }),
            ]
        });
        let usual = [
            self.button("control-manual", Intent::Open(Page::Manual)),
            self.button("menu-settings", Intent::Open(Page::Settings)),
            self.button("menu-main", Intent::ToMainMenu.if_saved()),
        ];
        let rows = [self.button("menu-resume", Intent::Back)].into_iter().chain(own).chain(usual);
        rows.chain(self.quit_button(Intent::Quit.if_saved())).collect()
    }

    fn quit_button(&self, intent: Intent) -> impl Iterator<Item = Row> {
        on_desktop(self.button("menu-quit", intent))
    }

    fn orders(&self) -> Vec<Row> {
        let Some(session) = self.session else { return Vec::new() };
        let (is_due, is_driving) = (session.awaits_orders(), session.soldier().is_some_and(|it| it.is_vehicle()));
        let orders: [(_, Intent, _); 10] = [
            (Binding::Together, BattleIntent::ToggleTogether.into(), session.can_move_together()),
            (Binding::WatchAll, BattleIntent::WatchAll.into(), session.can_watch()),
            (Binding::Face, BattleIntent::NextFacing.into(), is_driving),
            (Binding::EndTurn, BattleIntent::EndTurn.into(), is_due),
            (Binding::Undo, BattleIntent::Undo.into(), session.can_undo()),
            (Binding::Danger, BattleIntent::ToggleDanger.into(), is_due),
            (Binding::Log, BattleIntent::ToggleLog.into(), true),
            (Binding::North, CameraIntent::FaceNorth.into(), true),
            (Binding::Quicksave, Intent::Save(Slot::quick()), true),
            (Binding::Quickload, Intent::Load(Slot::quick()).if_saved(), true),
        ];
        let row = |(binding, intent, applies): (_, Intent, bool)| {
            Row::Button(self.binding_name(binding), String::new(), applies.then(|| Intent::answer(intent)))
        };
        orders.map(row).into()
    }

    fn hand_over(&self, side: Side) -> Form {
        let round = self.session.map_or(1, |session| session.game().battle().round());
        let say = |id| self.words.say(Message::new(id).words("side", side).number("round", round));
        let rows = vec![
            Row::Pictured(Picture::Named("swap-seats", theme::BRASS), say("hand-over-text")),
            Row::Button(say("hand-over-ready"), String::new(), Some(Intent::answer(BattleIntent::TakeSeat))),
            self.button("hud-menu", Intent::Open(Page::Pause)),
        ];
        Form { title: say("hand-over-title"), width: 600.0, aside: false, rows }
    }
}

/// A browser has no folder for mods, and its own way to close a page.
fn on_desktop(row: Row) -> impl Iterator<Item = Row> {
    bocage_content::platform::browser().is_none().then_some(row).into_iter()
}
