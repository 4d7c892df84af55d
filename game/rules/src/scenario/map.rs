//! The picture of a scenario's field.

use crate::{Cover, Ground, InputError, Layout, Prop, Spot, Tile, text::lookalike};
use toml::Spanned;

/// The rows of one floor, each with how many lines it lies below the opening quotes.
type Rows<'a> = Vec<(usize, &'a str)>;

pub(super) fn read(text: &str, ground: &Spanned<String>, upper: &[Spanned<String>]) -> Result<Layout, InputError> {
    let first = rows(text, ground);
    let width = first.first().map_or(0, |(_, row)| row.chars().count());
    let mut layout = Layout::new(width as u32, first.len() as u32);
    layout.check_extent().map_err(|error| InputError::at(text, ground.span().start, error))?;
    if let Err(error) = Layout::check_floors(upper.len() as u32 + 1) {
        return Err(InputError::at(text, upper[Layout::MAX_FLOORS as usize - 1].span().start, error));
    }
    for (floor, picture) in (0..).zip(std::iter::once(ground).chain(upper)) {
        let fault = |lines, cause: String| InputError::at(text, picture.span().start, cause).lines_later(lines);
        let rows = rows(text, picture);
        if rows.len() != first.len() {
            return Err(fault(0, format!("floor {floor} has {} rows, and the map has {}", rows.len(), first.len())));
        }
        for (y, (lines, row)) in (0..).zip(rows) {
            if let Some(cause) = row.chars().find_map(lookalike) {
                return Err(fault(lines, cause));
            }
            let length = row.chars().count();
            if length != width {
                return Err(fault(lines, format!("this row has {length} tiles, and the first has {width}")));
            }
            for (x, symbol) in (0..).zip(row.chars()) {
                place(&mut layout, Tile::new(x, y).on_floor(floor), symbol).map_err(|cause| fault(lines, cause))?;
            }
        }
    }
    Ok(layout)
}

fn rows<'a>(text: &str, picture: &'a Spanned<String>) -> Rows<'a> {
    // TOML drops a line end that comes straight after the opening quotes.
    let written = text.get(picture.span()).unwrap_or_default().trim_start_matches(['"', '\'']);
    let dropped = usize::from(written.starts_with(['\r', '\n']));
    (dropped..).zip(picture.get_ref().lines().map(str::trim)).filter(|(_, row)| !row.is_empty()).collect()
}

fn place(layout: &mut Layout, tile: Tile, symbol: char) -> Result<(), String> {
    let prop = match symbol.to_ascii_lowercase() {
        '_' if tile.floor() > 0 => return Ok(()),
        '~' if tile.floor() == 0 => {
            layout.ground.resize((tile.y() * layout.width() as i32 + tile.x()) as usize, Ground::Grass);
            layout.ground.push(Ground::Water);
            None
        }
        '.' => None,
        'h' => Some((Cover::Half, false)),
        'c' => Some((Cover::Half, true)),
        'f' => Some((Cover::Full, false)),
        '#' => Some((Cover::Wall, false)),
        _ => {
            return Err(format!("`{symbol}` at {tile} is no tile; use . h f c #, with ~ on the ground and _ upstairs"));
        }
    };
    if tile.floor() > 0 {
        layout.upper_floors.push(tile);
    }
    if let Some((cover, destructible)) = prop {
        layout.add_prop(Prop { destructible, ..Prop::new(Spot::tile(tile), cover) });
    }
    Ok(())
}
