//! Which render tier draws the scene, when the player leaves that to the game.

use crate::scene::Tier;

/// In seconds. Only a graphics card draws `plain` this quickly, and `lit` must then be no slower than the second.
const QUICK_PLAIN: f32 = 0.022;
const SLOW_LIT: f32 = 0.05;
const FRAMES_JUDGED: usize = 9;

/// Goes by how long frames take, since the engine does not say what draws them.
#[derive(Default)]
pub struct AutoTier {
    tier: Tier,
    frames: Vec<f32>,
    is_lit_too_slow: bool,
}

impl AutoTier {
    pub fn tier(&self) -> Tier {
        self.tier
    }

    pub fn note_frame(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.len() < FRAMES_JUDGED {
            return;
        }
        // The median ignores the frames that compile shaders.
        self.frames.sort_by(f32::total_cmp);
        let usual = std::mem::take(&mut self.frames)[FRAMES_JUDGED / 2];
        match self.tier {
            Tier::Plain if usual < QUICK_PLAIN && !self.is_lit_too_slow => self.tier = Tier::Lit,
            Tier::Lit if usual > SLOW_LIT => (self.tier, self.is_lit_too_slow) = (Tier::Plain, true),
            _ => {}
        }
    }
}

#[cfg(test)]
#[test]
fn a_graphics_card_gets_lit_a_weak_one_tries_it_once_and_a_software_renderer_never() {
    let frames_in_lit = |plain: f32, lit: f32| {
        let mut auto = AutoTier::default();
        let is_lit = |_: &usize| {
            auto.note_frame(if auto.tier() == Tier::Lit { lit } else { plain });
            auto.tier() == Tier::Lit
        };
        (0..1000).filter(is_lit).count()
    };
    assert_eq!(frames_in_lit(1.0 / 60.0, 1.0 / 60.0), 1001 - FRAMES_JUDGED);
    assert_eq!(frames_in_lit(1.0 / 60.0, 0.08), FRAMES_JUDGED);
    assert_eq!(frames_in_lit(0.055, 0.4), 0);
}
