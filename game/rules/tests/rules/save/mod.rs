mod battles;
mod damage;
#[cfg(target_os = "linux")]
mod disasters;
mod resume;
mod slots;
mod upgrades;

use crate::support::{fixture, rules};
use bocage_rules::{Game, NoBrains, Scenario};

/// A short game with a little of everything, whose last move can be undone.
fn sample() -> Game {
    let text = std::fs::read_to_string(fixture("scenario-1.toml")).unwrap();
    let more = r#""end", "fritz smoke 2,0", "fritz overwatch", "end", "able grenade 3,2", "end", "fritz move 5,0","#;
    let run = Scenario::parse(&text.replacen(r#""end","#, more, 1), rules()).unwrap().run(&NoBrains).unwrap();
    assert!(run.game().can_undo(), "{run}");
    run.game().clone()
}

const HEADER: usize = 20;

/// Mends a save's length and checksum, as the format's description has them, after its contents were edited.
fn resealed(mut save: Vec<u8>) -> Vec<u8> {
    let length = (save.len() - HEADER) as u32;
    let checksum = crc32fast::hash(&[&save[8..12], &save[HEADER..]].concat());
    save[12..HEADER].copy_from_slice([length, checksum].map(u32::to_le_bytes).as_flattened());
    save
}

/// A save with some text in it swapped for other text of the same length.
fn edited(save: &[u8], old: &str, new: &str) -> Vec<u8> {
    let start = save.windows(old.len()).position(|window| window == old.as_bytes()).unwrap();
    let mut save = save.to_vec();
    save[start..start + old.len()].copy_from_slice(new.as_bytes());
    resealed(save)
}
