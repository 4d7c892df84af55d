//! Checks path costs against the Moving AI grid benchmarks: `cargo run -p bocage-rules --example movingai FOLDER`.
//!
//! The folder holds `.map` files, each with its `.map.scen` queries. They are not part of this project.

use bocage_rules::{Battle, Cover, Difficulty, Field, Layout, Prop, Rulebook, Spot, Tile};
use std::{env, error::Error, fs, path::Path, process::ExitCode, time::Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let folder = env::args_os().nth(1).ok_or_else(|| "give the folder of the maps".into());
    match folder.and_then(|folder| check_folder(Path::new(&folder))) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("movingai: {error}");
            ExitCode::from(2)
        }
    }
}

/// The number of wrong answers.
fn check_folder(folder: &Path) -> Result<usize> {
    let mut maps: Vec<_> = fs::read_dir(folder)?.flatten().map(|found| found.path()).collect();
    maps.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    maps.sort();
    if maps.is_empty() {
        return Err(format!("{} holds no .map file", folder.display()).into());
    }
    maps.iter().map(|map| check_map(map).map_err(|error| format!("{}: {error}", map.display()).into())).sum()
}

fn check_map(map: &Path) -> Result<usize> {
    let field = read_field(&fs::read_to_string(map)?)?;
    let queries = fs::read_to_string(map.with_added_extension("scen"))?;
    let (started, mut asked, mut wrong) = (Instant::now(), 0, 0);
    for query in queries.lines().skip(1).filter(|line| !line.trim().is_empty()) {
        let [_, _, _, _, x, y, goal_x, goal_y, length] = query.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("`{query}` is no query").into());
        };
        let (from, to) = (Tile::new(x.parse()?, y.parse()?), Tile::new(goal_x.parse()?, goal_y.parse()?));
        // The length counts a diagonal as the root of 2, where the game has 14 to 10.
        let length: f64 = length.parse()?;
        let bounds = 9.8994 * length - 0.01..=10.0 * length + 0.01;
        let cost = field.path(from, to).map(|path| f64::from(path.cost()));
        asked += 1;
        if !cost.is_some_and(|cost| bounds.contains(&cost)) {
            eprintln!("{from} to {to}: {cost:?} is not in {bounds:?}");
            wrong += 1;
        }
    }
    println!("{}: {asked} queries, {wrong} wrong, {:.2?}", map.display(), started.elapsed());
    Ok(wrong)
}

fn read_field(map: &str) -> Result<Field> {
    let rows: Vec<_> = map.lines().skip(4).filter(|row| !row.is_empty()).collect();
    let mut layout = Layout::new(rows.first().map_or(0, |row| row.len()).try_into()?, rows.len().try_into()?);
    for (y, row) in (0..).zip(rows) {
        for (x, _) in (0..).zip(row.bytes()).filter(|(_, symbol)| *symbol != b'.') {
            layout.add_prop(Prop::new(Spot::tile(Tile::new(x, y)), Cover::Wall));
        }
    }
    Ok(Battle::new(Rulebook::standard()?, layout, Difficulty::default(), 0)?.field().clone())
}
