//! Writes the prefabs and `.meta` files that the assets folder lacks. `make art` runs this.

fn main() -> Result<(), bocage_stage::LevelError> {
    bocage_stage::Levels::open()?.make_missing_prefabs()
}
