//! Tells the player of faults, and saves what can be saved when the game cannot go on.

use super::App;
use crate::intent::Page;
use bocage_campaign::Kept;
use bocage_rules::{Message, Slot, printable};
use bocage_session::Notice;
use std::io::{self, Write};

impl App {
    /// Opens a page that the player must put away or, if nobody is there to, prints the message.
    pub fn notice(&mut self, message: Message) {
        if self.closes_at_end && self.session.as_ref().is_some_and(|session| session.seats().person().is_none()) {
            writeln!(io::stderr(), "bocage: {}", printable(&self.words.say(message))).ok();
        } else {
            self.menus.open(Page::notice(message));
        }
    }

    /// Logs a fault that the game outlives. It stops play only the first time, since a brain may fail on every turn.
    pub fn report(&mut self, Notice { message, details }: Notice) {
        let when = jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M:%S UTC");
        let log = self.files.log_fault(&format!("{when}: {}\n{details}", self.words.say(message.clone())));
        if self.reported.contains(&message) {
            return self.toast(message);
        }
        self.reported.push(message.clone());
        self.notice(match log {
            Ok(file) => Message::new("notice-logged").message("notice", message).words("file", file.display()),
            Err(_) => message,
        });
    }

    /// Saves the battle and the report of what ended the game, and says where they are.
    pub fn rescue(&self, report: &str) -> String {
        let logged = match self.files.log_crash(report) {
            Ok(log) => format!("the log is {}", log.display()),
            Err(error) => format!("the log could not be written ({error}):\n{report}"),
        };
        let slot = Slot::named(&self.words.say("slot-emergency"));
        if let Some((campaign, number)) = self.current_campaign().filter(|_| self.is_on_campaign_field()) {
            return match self.campaign_slots().save(number, Kept::Latest, &campaign) {
                Ok(()) => format!("the campaign is saved; {logged}"),
                Err(error) => format!("the campaign could not be saved ({error}); {logged}"),
            };
        }
        let saved = match self.session.as_ref().map(|session| self.files.slots.save(&slot, session.game())) {
            Some(Ok(())) => {
                format!("the battle is saved as `{}` in {}; ", slot.name(), self.files.saves_folder().display())
            }
            Some(Err(error)) => format!("the battle could not be saved ({error}); "),
            None => String::new(),
        };
        format!("{saved}{logged}")
    }
}
