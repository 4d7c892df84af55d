//! What frames cost, for the debug overlay and the window's benchmark.

use crate::hud::FrameCost;
use std::{collections::VecDeque, fmt, time::Duration};
use web_time::Instant;

/// Bounded, so that a long game's memory stays flat.
const FRAMES_KEPT: usize = 2_000;
const RECENT_FRAMES: usize = 8;

pub struct Meter {
    started: Instant,
    first_frame: Option<Duration>,
    frames: VecDeque<FrameCost>,
}

impl Meter {
    pub fn start() -> Self {
        Self { started: Instant::now(), first_frame: None, frames: VecDeque::new() }
    }

    pub fn note(&mut self, frame: FrameCost) {
        self.first_frame.get_or_insert_with(|| self.started.elapsed());
        self.frames.truncate(FRAMES_KEPT - 1);
        self.frames.push_front(frame);
    }

    pub fn recent(&self) -> FrameCost {
        self.over(RECENT_FRAMES)
    }

    /// The mean times, and the most draw calls, of the last frames.
    fn over(&self, count: usize) -> FrameCost {
        let count = count.min(self.frames.len());
        self.frames.iter().take(count).fold(FrameCost::default(), |sum, frame| FrameCost {
            seconds: sum.seconds + frame.seconds / count as f32,
            own_seconds: sum.own_seconds + frame.own_seconds / count as f32,
            draw_calls: sum.draw_calls.max(frame.draw_calls),
        })
    }
}

impl fmt::Display for Meter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, count) = (self.first_frame.unwrap_or_default().as_secs_f32(), self.frames.len());
        let FrameCost { seconds, own_seconds, draw_calls } = self.over(count);
        let (rate, own) = (1.0 / seconds, own_seconds * 1e3);
        write!(f, "first frame after {first:.2} s; last {count} frames: {rate:.1} a second, ")?;
        write!(f, "{own:.2} ms of our own code each, at most {draw_calls} draw calls")
    }
}
