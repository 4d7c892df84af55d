//! What is left for the player after a panic.

use super::App;
use bocage_rules::Slot;
use std::fs;

impl App {
    /// Saves the battle and the panic's report, and says where they are.
    pub fn rescue(&self, report: &str) -> String {
        let log = self.data.join("crash.log");
        let logged = match fs::create_dir_all(&self.data).and_then(|()| fs::write(&log, report)) {
            Ok(()) => format!("the log is {}", log.display()),
            Err(error) => format!("the log could not be written ({error}):\n{report}"),
        };
        let slot = Slot::named(&self.words.say("slot-emergency"));
        let saved = match self.session.as_ref().map(|session| self.slots.save(&slot, session.game())) {
            Some(Ok(())) => {
                format!("the battle is saved as `{}` in {}; ", slot.name(), self.data.join("saves").display())
            }
            Some(Err(error)) => format!("the battle could not be saved ({error}); "),
            None => String::new(),
        };
        format!("the game has crashed; {saved}{logged}")
    }
}
