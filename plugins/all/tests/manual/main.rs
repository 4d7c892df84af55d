//! The manual's tables that come from the code and the data. `make docs` writes them, and these tests hold them true.

mod reference;
mod rules;

use bocage_actions as _;
use std::{fs, path::PathBuf};

fn in_repository(file: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(file)
}

fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: &[String]| {
        format!("| {} |\n", cells.iter().map(|it| it.replace('|', "\\|")).collect::<Vec<_>>().join(" | "))
    };
    let body: String = rows.into_iter().map(|row| line(&row)).collect();
    assert!(!body.is_empty(), "{header:?} has no rows");
    format!("| {} |\n{}|\n{body}", header.join(" | "), "|---".repeat(header.len()))
}

/// Each table stands between `<!-- NAME -->` and `<!-- end -->`.
fn hold(page: &str, tables: &[(&str, String)]) {
    let written = fs::read_to_string(in_repository(page)).unwrap();
    let fresh = tables.iter().fold(written.clone(), |text, (name, table)| {
        let opening = format!("<!-- {name} -->\n");
        let (before, rest) = text.split_once(&opening).unwrap_or_else(|| panic!("{page} has no place for `{name}`"));
        format!("{before}{opening}{table}{}", &rest[rest.find("<!-- end -->").unwrap()..])
    });
    if std::env::var_os("WRITE_DOCS").is_some() {
        fs::write(in_repository(page), fresh).unwrap();
    } else {
        assert!(fresh == written, "a table in {page} is out of date: run `make docs`");
    }
}
