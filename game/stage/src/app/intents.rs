//! Carries out intents. Every one comes through [`App::intend`], whatever device it came from.

use super::App;
use crate::{
    intent::{BattleIntent, CampaignPage, Dial, Ingredient, Intent, MenuIntent, Page},
    menu::{Review, SetUp},
    settings::{Keys, Setting},
};
use bocage_rules::{Battle, Game, Layout, Message, Slot};
use bocage_session::{Mode, Seats, Session};
use fyrox::scene::SceneContainer;

/// A seed for a battle that nobody asked to repeat.
pub fn fresh_seed() -> u64 {
    web_time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64)
}

impl App {
    pub(super) fn intend(&mut self, scenes: &mut SceneContainer, intent: Intent) {
        if intent.clicks() {
            self.sound(scenes, "click");
        }
        if let Some(Err(cause)) = self.in_campaign(intent).map(|intent| self.carry_out(scenes, intent)) {
            self.notice(Message::new("notice-level").words("cause", cause));
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        if matches!(page, Page::Main | Page::Load | Page::Save) {
            self.list_saves();
        }
        if page == Page::Main {
            self.list_campaigns();
        }
        if page.has_text_box() {
            self.typed = Default::default();
        }
        if page == Page::Debrief && self.review.is_none() {
            self.start_review();
        }
        self.toast = None;
        let is_new_campaign = page == Page::Campaign(CampaignPage::New);
        self.menus.open(page);
        if is_new_campaign {
            self.find_campaigns();
        }
    }

    /// Going back to the main menu puts a campaign away.
    fn go_back(&mut self) {
        self.menus.back();
        if self.menus.page() == Some(&Page::Main) && self.campaigns.running.take().is_some() {
            self.list_campaigns();
        }
    }

    fn start_review(&mut self) {
        let over = self.session.as_ref().filter(|session| session.game().battle().winner().is_some());
        self.review = over.map(|session| Review::start(session.game(), session.view().side()));
    }

    fn carry_out(&mut self, scenes: &mut SceneContainer, intent: Intent) -> Result<(), String> {
        match intent {
            Intent::Battle(intent) => drop(self.ask_session(scenes, intent)),
            Intent::Camera(intent) => self.move_camera(intent),
            Intent::Menu(intent) => self.work_page(intent).into_iter().for_each(|next| self.intend(scenes, next)),
            Intent::CancelOrPause if matches!(self.menus.page(), Some(Page::HandOver(_))) => self.open(Page::Pause),
            Intent::Cancel | Intent::CancelOrPause if self.menus.page().is_some() => self.go_back(),
            Intent::Cancel | Intent::CancelOrPause => {
                if !self.ask_session(scenes, BattleIntent::Cancel) && intent == Intent::CancelOrPause {
                    self.open(Page::Pause);
                }
            }
            Intent::Open(page) => self.open(page),
            Intent::Back => self.go_back(),
            Intent::Campaign(intent) => self.work_campaign(scenes, intent)?,
            Intent::Adjust(Dial::Campaign(dial), by) => self.turn_campaign_dial(dial, by),
            Intent::Answer(yes) => {
                self.menus.close();
                self.intend(scenes, *yes);
            }
            Intent::Skip => self.session.iter().for_each(|session| self.director.skip(session)),
            Intent::IfSaved(next) if self.session.as_ref().is_some_and(Session::is_unsaved) => {
                let answers = vec![("menu-save-first", Intent::SaveThen(next.clone())), ("menu-discard", *next)];
                self.open(Page::Question("title-unsaved", "question-unsaved".into(), answers));
            }
            Intent::IfSaved(next) => self.carry_out(scenes, *next)?,
            Intent::SaveThen(next) => self.save_then(scenes, *next)?,
            Intent::Start(id) => {
                let layout = self.missions.iter().find(|layout| layout.mission.id == id).cloned();
                layout.map_or(Ok(()), |layout| self.start(scenes, layout, self.leaders.seats()?))?;
            }
            Intent::StartSetUp => self.start_set_up(scenes)?,
            Intent::Restart => {
                let again = self.session.as_ref().map(|it| (it.game().start().clone(), it.seats().clone()));
                if let Some((mut battle, seats)) = again {
                    battle.reseed(fresh_seed());
                    let is_on_field = self.is_on_campaign_field();
                    self.begin(scenes, Game::new(battle), seats, Mode::Play)?;
                    if let Some(running) = self.campaigns.running.as_mut().filter(|_| is_on_field) {
                        running.is_on_field = true;
                        self.keep_campaign();
                    }
                }
            }
            Intent::WatchThisBattle => {
                let game = self.session.as_ref().map(|session| session.game().clone());
                game.map_or(Ok(()), |game| self.resume(scenes, game, Mode::Replay))?;
            }
            Intent::ToggleJudging => {
                if self.review.as_mut().and_then(|review| review.judgement.take()).is_none() {
                    self.start_review();
                }
            }
            Intent::TakeOver(index) => {
                if let Some((session, blunder)) =
                    self.session.as_ref().zip(self.review.as_ref().and_then(|it| it.blunder(index)))
                {
                    let (game, side) = (session.game().practice(blunder.place, fresh_seed()), blunder.view.side());
                    let own = Some(session.seats().clone()).filter(|seats| seats.is_person(side));
                    let seats = own.map_or_else(|| Seats::person_leads(side), Ok).map_err(|error| error.to_string())?;
                    self.begin(scenes, game, seats, Mode::Play)?;
                    self.toast("lesson-practice");
                }
            }
            Intent::Save(slot) => self.save(&slot),
            Intent::SaveUnderTypedName => match Slot::named(self.typed.text().trim()) {
                slot if slot.name().is_empty() => self.save_unnamed(),
                slot if self.files.slots.contains(&slot) => self.open(Page::overwrite(&slot)),
                slot => self.save(&slot),
            },
            Intent::Load(_) | Intent::LoadPrevious(_) | Intent::Watch(_) => {
                self.read(&intent).map_or(Ok(()), |(game, mode)| self.resume(scenes, game, mode))?;
            }
            Intent::Delete(slot) => self.delete(&slot),
            Intent::Adjust(Dial::SetUp(ingredient), by) => {
                let missions = self.missions.len();
                self.set_up().adjust(ingredient, by, missions);
            }
            Intent::Adjust(Dial::Lead, by) => self.leaders.cycle(by),
            Intent::Adjust(Dial::Setting(setting), by) => self.adjust(scenes, setting, by)?,
            Intent::Adjust(Dial::Language, by) => self.change_language(by),
            Intent::Adjust(Dial::Mod(place), _) => self.switch_mod(place)?,
            Intent::ReloadMods => {
                self.reload_mods()?;
                self.toast("mods-reloaded");
            }
            Intent::ResetKeys => {
                self.files.settings.keys = Keys::default();
                self.store_settings();
            }
            Intent::ToMainMenu => self.show_main_menu(scenes)?,
            Intent::Quit => self.leaving = true,
        }
        Ok(())
    }

    /// Works the open page, and gives what its focused row then asks for.
    fn work_page(&mut self, intent: MenuIntent) -> Option<Intent> {
        let (form, takes_seed) = (self.form()?, self.menus.page()?.takes_seed());
        match intent {
            MenuIntent::Move(by) => self.menus.move_focus(&form, by),
            MenuIntent::Scroll(by) => self.menus.scroll(&form, by),
            MenuIntent::Activate => return self.menus.focused(&form)?.intent(),
            MenuIntent::Adjust(by) => return Some(Intent::Adjust(self.menus.focused(&form)?.dial()?, by)),
            MenuIntent::Bind(binding, key) => {
                self.files.settings.keys.bind(binding, key);
                self.menus.back();
                self.store_settings();
            }
            MenuIntent::Compose(letters) => self.typed.compose(letters),
            MenuIntent::Erase if takes_seed => self.set_up().erase_seed(),
            MenuIntent::Type(letters) if takes_seed => self.set_up().type_seed(&letters),
            MenuIntent::Erase => self.typed.erase(),
            MenuIntent::Type(letters) if self.is_typing() => {
                self.typed.add(&letters);
                self.menus.focus_top();
            }
            MenuIntent::Type(_) => {}
        }
        None
    }

    fn adjust(&mut self, scenes: &mut SceneContainer, setting: Setting, by: i32) -> Result<(), String> {
        self.files.settings.adjust(setting, by);
        self.store_settings();
        if setting == Setting::Quality { self.rebuild_scene(scenes) } else { Ok(()) }
    }

    /// A save that is about to be loaded is read first, since the autosave may take its slot.
    fn save_then(&mut self, scenes: &mut SceneContainer, next: Intent) -> Result<(), String> {
        if !matches!(next, Intent::Load(_) | Intent::Watch(_)) {
            return if self.autosave() { self.carry_out(scenes, next) } else { Ok(()) };
        }
        self.read(&next).filter(|_| self.autosave()).map_or(Ok(()), |(game, mode)| self.resume(scenes, game, mode))
    }

    /// That of the open page.
    fn set_up(&mut self) -> &mut SetUp {
        if self.menus.page() == Some(&Page::TwoPlayers) { &mut self.two_players } else { &mut self.skirmish }
    }

    /// The next battle that is set up gets another map.
    fn start_set_up(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        let (missions, leaders) = (self.missions.clone(), self.leaders.clone());
        let set_up = self.set_up();
        let (layout, seats) = (set_up.layout(&missions).cloned(), set_up.leaders.as_ref().unwrap_or(&leaders).seats()?);
        set_up.adjust(Ingredient::Seed, 1, 0);
        layout.map_or(Ok(()), |layout| self.start(scenes, layout, seats))
    }

    fn start(&mut self, scenes: &mut SceneContainer, layout: Layout, seats: Seats) -> Result<(), String> {
        bocage_ai::check_brains(&layout).map_err(|error| error.to_string())?;
        let battle = Battle::new(self.rules.clone(), layout, self.files.settings.difficulty, fresh_seed());
        let battle = battle.map_err(|error| error.to_string())?.assisting(seats.assisted());
        self.begin(scenes, Game::new(battle), seats, Mode::Play)
    }

    pub(super) fn store_settings(&mut self) {
        if let Err(cause) = self.files.store_settings() {
            self.toast(Message::new("notice-settings-not-kept").words("cause", cause));
        }
    }
}
