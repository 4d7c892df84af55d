//! Suits the window to its monitor: its first size, and the cap on its frames.

use fyrox::{
    dpi::{LogicalSize, PhysicalSize},
    monitor::MonitorHandle,
    window::WindowAttributes,
};
use std::time::Duration;

const WANTED: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(640, 360);
/// The share of a monitor that a title bar and the desktop's panels are sure to leave. Winit does not give the true one.
const ROOM: f64 = 0.85;

/// A window that would not fit is maximised, so that the desktop gives it what room there is.
pub fn fit(window: WindowAttributes, monitor: Option<MonitorHandle>) -> WindowAttributes {
    let share = monitor.map_or(1.0, |monitor| share_that_fits(monitor.size(), monitor.scale_factor()));
    window
        .with_inner_size(LogicalSize::new(WANTED.width * share, WANTED.height * share))
        .with_min_inner_size(SMALLEST)
        .with_maximized(share < 1.0)
}

fn share_that_fits(monitor: PhysicalSize<u32>, density: f64) -> f64 {
    let room = monitor.to_logical::<f64>(density);
    Some(ROOM * (room.width / WANTED.width).min(room.height / WANTED.height))
        .filter(|share| *share > 0.0)
        .map_or(1.0, |share| share.min(1.0))
}

/// The least time from one frame to the next. Vsync sets the pace, and this only holds back a driver
/// that ignores it: a cap near the refresh rate would make frames miss their refresh.
pub fn shortest_frame(millihertz: Option<u32>) -> Duration {
    Duration::from_secs(500) / millihertz.unwrap_or(0).max(60_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_leaves_room_for_its_title_bar_and_a_panel() {
        for (width, height, density) in
            [(1920, 1080, 1.5), (1366, 768, 1.0), (1024, 768, 1.0), (2560, 1440, 2.0), (1080, 1920, 1.25)]
        {
            let share = share_that_fits(PhysicalSize::new(width, height), density);
            let [wide, tall] = [WANTED.width, WANTED.height].map(|side| side * share * density);
            assert!(share > 0.5 && wide < f64::from(width) && tall + 80.0 * density < f64::from(height), "{width}");
        }
        for (width, height, density) in [(1920, 1080, 1.0), (1920, 1080, 1.25), (3840, 2160, 2.0), (0, 0, 1.0)] {
            assert_eq!(share_that_fits(PhysicalSize::new(width, height), density), 1.0);
        }
    }

    #[test]
    fn the_cap_never_holds_a_frame_past_a_refresh() {
        for hertz in [30, 60, 120, 144, 240, 360] {
            assert!(shortest_frame(Some(hertz * 1000)) * hertz <= Duration::from_millis(500));
        }
        assert_eq!([None, Some(0)].map(|unknown| shortest_frame(unknown).as_micros()), [8333; 2]);
    }
}
