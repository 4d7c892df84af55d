//! What each page says and offers.

use super::{Form, ModList, Recipe, Row, Sketch, TextBox};
use crate::{
    intent::{Dial, Intent, Page},
    settings::{Binding, Setting, Settings},
    words::Words,
};
use bocage_content::{CAMPAIGN, user::Records};
use bocage_rules::{Layout, Message, Side, SlotEntry};
use bocage_session::{Mode, Session};

const NARROW: f32 = 420.0;
pub(super) const WIDE: f32 = 760.0;
const WIDEST: f32 = 900.0;

/// What the pages are made from.
pub struct Pages<'a> {
    pub words: &'a Words,
    pub settings: &'a Settings,
    pub records: &'a Records,
    /// The side that the player leads in a mission that is started here.
    pub side: Side,
    pub missions: &'a [Layout],
    /// The newest first.
    pub saves: &'a [SlotEntry],
    pub session: Option<&'a Session>,
    pub skirmish: &'a Recipe,
    pub save_name: &'a TextBox,
    pub mods: &'a ModList,
}

impl Pages<'_> {
    pub fn form(&self, page: &Page) -> Form {
        let say = |id| self.words.say(id);
        let (title, width, mut rows) = match page {
            Page::Main => return Form { title: say("game-title"), width: 360.0, aside: true, rows: self.main() },
            Page::Debrief => return self.debrief(),
            Page::Pause => return Form { title: say("title-pause"), width: NARROW, aside: false, rows: self.pause() },
            Page::Missions => (say("menu-missions"), 640.0, self.missions()),
            Page::Briefing(id) => self.briefing(id),
            Page::Skirmish => (say("menu-skirmish"), WIDEST, self.skirmish_rows()),
            Page::Load => (say("menu-load"), WIDE, self.load_rows()),
            Page::Save => (say("menu-save"), WIDE, self.save_rows()),
            Page::Saved(slot) => (self.slot_name(slot), 560.0, self.slot_rows(slot)),
            Page::Settings => (say("menu-settings"), 600.0, self.settings()),
            Page::Keys => (say("menu-keys"), 600.0, self.keys()),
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

    fn choice(&self, setting: Setting) -> Row {
        let (label, value) = self.settings.describe(setting);
        Row::Choice(self.words.say(label), self.words.say(value), Dial::Setting(setting))
    }

    fn main(&self) -> Vec<Row> {
        // A save that cannot be read is still offered, so that its previous copy can be.
        let unfinished =
            self.saves.first().filter(|entry| !entry.summary().is_ok_and(|summary| summary.winner().is_some()));
        vec![
            self.button("menu-continue", unfinished.map(|entry| Intent::Load(entry.slot().clone()))),
            self.button("menu-missions", Intent::Open(Page::Missions)),
            self.button("menu-skirmish", Intent::Open(Page::Skirmish)),
            self.button("menu-load", Intent::Open(Page::Load)),
            self.button("menu-settings", Intent::Open(Page::Settings)),
            self.mods_button(),
            self.button("menu-credits", Intent::Open(Page::Credits)),
            self.button("menu-quit", Intent::Quit),
        ]
    }

    fn pause(&self) -> Vec<Row> {
        let replay = self.session.is_some_and(|session| session.mode() == Mode::Replay);
        vec![
            self.button("menu-resume", Intent::Back),
            self.button("menu-save", Intent::Open(Page::Save)),
            self.button("menu-load", Intent::Open(Page::Load)),
            self.button("menu-restart", if replay { Intent::WatchThisBattle } else { Intent::Restart.if_saved() }),
            self.button("menu-settings", Intent::Open(Page::Settings)),
            self.button("menu-main", Intent::ToMainMenu.if_saved()),
            self.button("menu-quit", Intent::Quit.if_saved()),
        ]
    }

    fn missions(&self) -> Vec<Row> {
        let row = |layout: &Layout| {
            let intent = Intent::Open(Page::Briefing(layout.mission.id.clone()));
            let best = self.records.best(&layout.mission.id, self.side);
            let best = self.words.say(best.map_or(Message::new("missions-not-won"), |win| win.message()));
            Row::Button(self.words.title(&layout.mission.title), best, Some(intent))
        };
        let won = CAMPAIGN.iter().filter(|id| self.records.best(id, self.side).is_some()).count();
        let progress = Message::new("missions-progress").number("won", won as u32).number("all", CAMPAIGN.len() as u32);
        [Row::Paragraph(self.words.say(progress))].into_iter().chain(self.missions.iter().map(row)).collect()
    }

    fn briefing(&self, id: &str) -> (String, f32, Vec<Row>) {
        let Some(layout) = self.missions.iter().find(|layout| layout.mission.id == id) else {
            return Default::default();
        };
        let rows = self.situation(layout).into_iter().chain([self.button("menu-start", Intent::Start(id.into()))]);
        (self.words.title(&layout.mission.title), WIDEST, rows.chain(self.difficulty_rows()).collect())
    }

    /// A mission's briefing and the objectives that are known at its start, beside its map.
    pub(super) fn situation(&self, layout: &Layout) -> Vec<Row> {
        let known = layout.objectives.iter().filter(|objective| objective.side == self.side && !objective.hidden);
        let list: String = known.map(|objective| format!("\n•  {}", self.words.objective(objective))).collect();
        let text = format!("{}\n{list}", self.words.say_or_quote(&layout.mission.briefing));
        Row::text(text, Some(Sketch::of(layout, self.side)))
    }

    pub(super) fn difficulty_rows(&self) -> [Row; 2] {
        let help = self.words.say(&*format!("difficulty-{}-help", self.settings.difficulty));
        [self.choice(Setting::Difficulty), Row::Paragraph(help)]
    }

    fn settings(&self) -> Vec<Row> {
        use Setting::*;
        let choices =
            [MusicVolume, EffectsVolume, Window, Tier, Quality, RenderScale, InterfaceScale, AnimationSpeed, Hints];
        [Row::Choice(self.words.say("setting-language"), self.words.language_name(), Dial::Language)]
            .into_iter()
            .chain(choices.map(|setting| self.choice(setting)))
            .chain([self.button("menu-keys", Intent::Open(Page::Keys))])
            .collect()
    }

    fn binding_name(&self, binding: Binding) -> String {
        match (binding, Binding::all().find(|(own, _)| *own == binding)) {
            (Binding::Action(place), _) => {
                self.words.say(Message::new("control-action").number("place", place as u32 + 1))
            }
            (_, found) => self.words.name("control", found.map_or("", |(_, id)| id)),
        }
    }

    fn keys(&self) -> Vec<Row> {
        let row = |(binding, _)| {
            let key = self.settings.keys.key(binding).map(|key| self.words.key(key)).unwrap_or_default();
            Row::Button(self.binding_name(binding), key, Some(Intent::Open(Page::Rebinding(binding))))
        };
        Binding::all().map(row).chain([self.button("keys-reset", Intent::ResetKeys)]).collect()
    }
}
