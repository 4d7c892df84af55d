//! The figures of `docs/performance.md`: `make bench MAPS=FOLDER`, or name some parts after `--`.

mod battles;
mod drives;
mod growth;
mod maps;
mod measure;
mod paths;
mod sight;
mod window;

use bocage as _;
use bocage_stage::Levels;
use measure::Result;

fn main() -> Result<()> {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [part, plots] = &asked[..]
        && part == growth::CHILD
    {
        return growth::child(plots.parse()?);
    }
    // It takes half an hour, so it runs only when it alone is asked for.
    if asked == ["soak"] {
        return window::soak();
    }
    let (maps, arena) = (maps::all()?, Levels::open()?.load("arena".as_ref())?);
    let parts: [(&str, &dyn Fn() -> Result<()>); 9] = [
        ("paths", &|| paths::paths(&maps)),
        ("jumps", &|| paths::jump_points(&maps)),
        ("range", &|| paths::ranges(&maps)),
        ("drives", &|| drives::ranges(&Levels::open()?.load("advance".as_ref())?)),
        ("sight", &|| sight::compare(&maps)),
        ("battles", &|| battles::throughput(&arena)),
        ("saves", &|| battles::long_save(&arena)),
        ("growth", &growth::compare),
        ("window", &window::measure),
    ];
    for (name, run) in parts.into_iter().filter(|(name, _)| asked.is_empty() || asked.contains(&name.to_string())) {
        println!("\n## {name}\n");
        run()?;
    }
    Ok(())
}
