use super::{HEADER, edited, resealed, sample};
use crate::support::{fixture, rules};
use bocage_ai::Captain;
use bocage_rules::{Command, Commander, Game, Language, MAX_SAVE_BYTES, Phrasebook, SaveError, Side};
use std::io::ErrorKind;

fn refusal(bytes: &[u8]) -> SaveError {
    Game::from_save(bytes, &rules()).unwrap_err()
}

#[test]
fn a_save_cut_at_any_byte_is_refused_as_truncated() {
    let save = sample().to_save().unwrap();
    for length in 0..save.len() {
        assert!(matches!(refusal(&save[..length]), SaveError::Truncated), "at {length}");
    }
}

#[test]
fn a_save_with_any_bit_flipped_is_refused() {
    let save = sample().to_save().unwrap();
    for (index, bit) in (0..save.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
        let mut flipped = save.clone();
        flipped[index] ^= 1 << bit;
        let error = refusal(&flipped);
        assert!(index < HEADER || matches!(error, SaveError::Damaged), "at {index}: {error}");
    }
}

#[test]
fn a_foreign_newer_padded_or_oversized_file_is_refused_as_such() {
    let mut save = sample().to_save().unwrap();
    assert!(matches!(refusal(b"map = '...'"), SaveError::Foreign));
    assert!(matches!(refusal(&[&save[..], b"\n"].concat()), SaveError::Damaged));

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &save).unwrap();
    file.as_file().set_len(MAX_SAVE_BYTES + 1).unwrap();
    assert!(Game::load(file.path(), &rules()).unwrap_err().to_string().contains("over the limit of 64 MiB"));

    save[8] = 200;
    assert!(matches!(refusal(&resealed(save)), SaveError::Newer(200)));
}

#[test]
fn rule_numbers_that_no_battle_could_be_played_by_are_refused() {
    let save = sample().to_save().unwrap();
    for (old, new) in
        [("straight = 10", "straight =  0"), ("health = 100", "health =   0"), ("budget = 70", "budget = -1")]
    {
        assert!(matches!(refusal(&edited(&save, old, new)), SaveError::Rules(_)), "{new}");
    }
}

/// Does what the game does with a loaded battle: replays it, previews each action, and lets the computer play on.
fn exercise(mut game: Game) {
    for side in Side::BOTH {
        let mut view = game.start().view(side).clone();
        game.history().flat_map(|(_, report)| report.told(side)).for_each(|event| view.apply(event));
        assert!(view.units().all(|unit| view.field().contains(unit.at())));
    }
    assert!(game.log().count() > 0);
    let _ = (game.verify(), game.undo());
    for _ in Side::BOTH {
        let view = game.battle().view(game.battle().turn()).clone();
        for (unit, action) in view.units().flat_map(|unit| view.actions(unit).map(move |action| (unit, action))) {
            if let Some(target) = view.targets(unit, action).pop() {
                let _ = game.battle().clone().execute(&Command::act(unit.id(), action.id(), target));
            }
        }
        let _ = game.execute(Captain::new(None).unwrap().decide(&view));
        let _ = game.execute(Command::EndTurn);
    }
}

#[test]
fn whatever_a_well_checksummed_save_holds_it_is_refused_or_can_be_played() {
    let save = sample().to_save().unwrap();
    let (mut played, mut refused) = (0, 0);
    let is_prose =
        |index: usize| save[index - 4..].iter().take(9).all(|byte| byte.is_ascii_graphic() || b" \n".contains(byte));
    for index in HEADER..save.len() {
        let huge = [252, 255, 255, 255, 255];
        let replacements: &[&[u8]] = match save[index] {
            b'0'..=b'9' if is_prose(index) => &[b"0", b"-", b"9"],
            _ if is_prose(index) => &[],
            byte => &[&[0], &[byte.wrapping_add(1)], &[100], &[251, 254, 255], &huge],
        };
        for replacement in replacements {
            match Game::from_save(&resealed([&save[..index], replacement, &save[index + 1..]].concat()), &rules()) {
                Ok(game) => {
                    exercise(game);
                    played += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(played > 500 && refused > 500, "{played} played, {refused} refused");
}

/// The save once for each number in its rule texts, with that number replaced.
fn with_each_rule_number(save: &[u8], number: &str) -> Vec<Vec<u8>> {
    let mut saves = Vec::new();
    // A text follows its file's name. Its length is one byte, or 251 and two more.
    for prefix in (5..save.len()).filter(|end| save[..*end].ends_with(b".toml")) {
        let (start, text_length) = match save[prefix..] {
            [251, low, high, ..] => (prefix + 3, u16::from_le_bytes([low, high]).into()),
            _ => (prefix + 1, usize::from(save[prefix])),
        };
        let text = str::from_utf8(&save[start..start + text_length]).unwrap();
        for line in text.lines().filter(|line| line.ends_with(|last: char| last.is_ascii_digit())) {
            let Some((key, _)) = line.split_once('=') else { continue };
            let text = text.replace(&format!("{line}\n"), &format!("{key}= {number}\n"));
            let length = [&[251][..], &(text.len() as u16).to_le_bytes()].concat();
            saves.push(resealed([&save[..prefix], &length, text.as_bytes(), &save[start + text_length..]].concat()));
        }
    }
    saves
}

#[test]
fn a_save_with_an_absurd_rule_number_is_refused_or_can_be_played() {
    let save = std::fs::read(fixture("save-1.sav")).unwrap();
    let numbers = ["0", "255", "2147483647", "4294967295", "-2147483648", "1e308", "nan", "-inf"];
    let saves = numbers.iter().flat_map(|number| with_each_rule_number(&save, number));
    let played = saves.filter_map(|save| Game::from_save(&save, &rules()).ok()).map(exercise).count();
    assert!(played > 100, "{played}");
}

#[test]
fn every_failure_can_be_told_in_every_language() {
    let save = sample().to_save().unwrap();
    let reads = [ErrorKind::NotFound, ErrorKind::Other].map(|kind| SaveError::Read(kind.into()));
    let writes = [ErrorKind::StorageFull, ErrorKind::ReadOnlyFilesystem, ErrorKind::Other];
    let contents = [
        SaveError::Foreign,
        SaveError::Truncated,
        SaveError::Damaged,
        SaveError::Oversized,
        SaveError::Newer(2),
        refusal(&edited(&save, "destroy", "envelop")),
        refusal(&edited(&save, "straight = 10", "straight =  0")),
    ];
    let errors: Vec<_> =
        reads.into_iter().chain(writes.map(|kind| SaveError::Write(kind.into()))).chain(contents).collect();
    for language in Language::ALL {
        let words = Phrasebook::new(*language, &rules());
        assert!(errors.iter().all(|error| words.can_say(&error.message())), "{language:?}");
        let sentences: std::collections::BTreeSet<_> = errors.iter().map(|error| words.say(error.message())).collect();
        assert_eq!(sentences.len(), errors.len());
    }
}
