//! Writes the prefabs and `.meta` files that the assets folder lacks. `make art` runs this.

fn main() -> Result<(), bocage_level::LevelError> {
    bocage_level::Levels::open()?.make_missing_prefabs()
}
