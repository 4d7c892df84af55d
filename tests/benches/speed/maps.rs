//! The Moving AI grid benchmarks in the folder that `MAPS` names. They are not part of this project.

use crate::measure::Result;
use bocage_rules::{Cover, Field, Layout, Prop, Rulebook, Spot, Tile};
use std::{fs, ops::RangeInclusive, path::Path};

pub struct Map {
    pub name: String,
    layout: Layout,
    pub queries: Vec<Query>,
}

pub struct Query {
    pub from: Tile,
    pub to: Tile,
    /// The file counts a diagonal as the root of 2, where the game has 14 to 10.
    pub costs: RangeInclusive<f64>,
}

pub fn all() -> Result<Vec<Map>> {
    let Some(folder) = std::env::var_os("MAPS").filter(|folder| !folder.is_empty()) else {
        println!("Set MAPS to a folder of Moving AI `.map` and `.map.scen` files to measure paths, range and sight.");
        return Ok(Vec::new());
    };
    let listing = fs::read_dir(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut files: Vec<_> = listing.flatten().map(|found| found.path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    files.sort();
    files.iter().map(|file| Map::read(file).map_err(|error| format!("{}: {error}", file.display()).into())).collect()
}

impl Map {
    fn read(file: &Path) -> Result<Self> {
        let (map, queries) = (fs::read_to_string(file)?, fs::read_to_string(file.with_added_extension("scen"))?);
        let rows: Vec<_> = map.lines().skip(4).filter(|row| !row.is_empty()).collect();
        let mut layout = Layout::new(rows.first().map_or(0, |row| row.len()).try_into()?, rows.len().try_into()?);
        for (y, row) in (0..).zip(rows) {
            for (x, _) in (0..).zip(row.bytes()).filter(|(_, symbol)| *symbol != b'.') {
                layout.add_prop(Prop::new(Spot::tile(Tile::new(x, y)), Cover::Wall));
            }
        }
        let queries = queries.lines().skip(1).filter(|line| !line.trim().is_empty()).map(Query::read);
        let name = file.file_stem().unwrap_or_default().display().to_string();
        Ok(Self { name, layout, queries: queries.collect::<Result<_>>()? })
    }

    /// A field that has answered nothing yet.
    pub fn field(&self) -> Result<Field> {
        Ok(self.layout.field(&*Rulebook::standard()?)?)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        Spot::Tiles(Tile::new(0, 0), Tile::new(self.layout.width() as i32 - 1, self.layout.depth() as i32 - 1)).tiles()
    }

    /// A tile's place among [`Self::tiles`].
    pub fn index(&self, tile: Tile) -> u32 {
        tile.y() as u32 * self.layout.width() + tile.x() as u32
    }

    pub fn size(&self) -> [u32; 2] {
        [self.layout.width(), self.layout.depth()]
    }

    /// The queries' starts, each once.
    pub fn starts(&self) -> Vec<Tile> {
        let mut starts: Vec<_> = self.queries.iter().map(|query| query.from).collect();
        starts.sort();
        starts.dedup();
        starts
    }
}

impl Query {
    fn read(line: &str) -> Result<Self> {
        let [_, _, _, _, x, y, goal_x, goal_y, length] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("`{line}` is no query").into());
        };
        let (from, to) = (Tile::new(x.parse()?, y.parse()?), Tile::new(goal_x.parse()?, goal_y.parse()?));
        let length: f64 = length.parse()?;
        Ok(Self { from, to, costs: 9.8994 * length - 0.01..=10.0 * length + 0.01 })
    }
}
