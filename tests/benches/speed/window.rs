//! The game's window on a virtual display, which draws with the software renderer.

use crate::measure::{Result, heading, megabytes, timed};
use bocage_tests::{Running, Screen};
use std::{fs, thread::sleep, time::Duration};

const GAME: &str = env!("CARGO_BIN_EXE_bocage-under-test");
const WATCHED: Duration = Duration::from_secs(30);
const LOADS: usize = 20;
const SOAK_MINUTES: u64 = 30;

pub fn measure() -> Result<()> {
    let screen = half_scale_screen()?;
    let stats = screen.home().join("stats");
    let run = |name: &str, arguments: &[&str], watch: &dyn Fn(&Running) -> Result<()>| -> Result<()> {
        let mut command = screen.command(GAME);
        let game = Running::start(command.args(arguments).env("BOCAGE_STATS", "1").stderr(fs::File::create(&stats)?));
        watch(&game)?;
        let memory = megabytes(game.id(), "VmHWM")?;
        screen.key("alt+F4");
        game.finish();
        println!(
            "- {name}: {}; at most {memory:.0} MB",
            fs::read_to_string(&stats)?.lines().last().unwrap_or_default()
        );
        Ok(())
    };
    let watch = |_: &Running| {
        sleep(WATCHED);
        Ok(())
    };
    run("the main menu", &[], &watch)?;
    run("`village`, waiting for orders", &["play", "village"], &watch)?;
    run("`village`, in a fight", &["play", "village", "--auto", "--seed", "1"], &watch)?;
    run("`village`, paused and loaded", &["play", "village"], &|game| pause_and_load(&screen, game))
}

/// One battle that goes on and on, because a mod gives every soldier great health and lifts the round limit.
pub fn soak() -> Result<()> {
    let screen = half_scale_screen()?;
    let rules = screen.home().join(".local/share/bocage/mods/tough/rules");
    fs::create_dir_all(&rules)?;
    fs::write(rules.join("rules.toml"), "health = 10000\nround_limit = 1000")?;
    let mut game = Running::start(screen.command(GAME).args(["play", "village", "--auto", "--seed", "1"]));
    heading(&["minute", "MB"]);
    for minute in 1..=SOAK_MINUTES {
        sleep(Duration::from_secs(60));
        if game.status().is_some() {
            return Err(format!("the battle ended early: {}", game.finish()).into());
        }
        println!("| {minute} | {:.0} |", megabytes(game.id(), "VmRSS")?);
    }
    Ok(())
}

fn half_scale_screen() -> Result<Screen> {
    let screen = Screen::new(1280, 720);
    let folder = screen.home().join(".config/bocage");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("settings.toml"), "version = 1\nrender_scale = 50")?;
    Ok(screen)
}

fn pause_and_load(screen: &Screen, game: &Running) -> Result<()> {
    screen.wait_for_title("your turn");
    screen.key("Escape");
    sleep(Duration::from_secs(2));
    let before = processor_seconds(game)?;
    let (paused, ()) = timed(|| sleep(WATCHED / 3));
    println!("- paused: {:.0}% of one core", 100.0 * (processor_seconds(game)? - before) / paused);
    screen.key("Escape");
    screen.wait_for_title("your turn");
    screen.key("F5");
    let mut memory = Vec::new();
    for _ in 0..LOADS {
        screen.key("F9");
        sleep(Duration::from_secs(3));
        memory.push(megabytes(game.id(), "VmRSS")?.round());
    }
    println!("- MB after each of {LOADS} loads: {memory:?}");
    Ok(())
}

fn processor_seconds(game: &Running) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", game.id()))?;
    // The user's and the system's time, in hundredths.
    let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
    Ok(times.map(str::parse::<f64>).sum::<std::result::Result<f64, _>>()? / 100.0)
}
