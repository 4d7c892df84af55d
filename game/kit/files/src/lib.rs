//! Builds a file of the calling crate into it, if the file is there. `include_str!` and its like demand one.

use proc_macro::TokenStream;
use std::path::PathBuf;

/// The text of the first file that exists, or an empty one. Each argument is a path from the crate's folder,
/// written as string literals that are joined.
#[proc_macro]
pub fn text(paths: TokenStream) -> TokenStream {
    first_of(&paths, "include_str", "\"\"")
}

/// As [`text!`], for a file's bytes.
#[proc_macro]
pub fn bytes(paths: TokenStream) -> TokenStream {
    first_of(&paths, "include_bytes", "b\"\"")
}

fn first_of(paths: &TokenStream, include: &str, empty: &str) -> TokenStream {
    let folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let mut joined = vec![String::new()];
    for token in paths.clone().into_iter().map(|token| token.to_string()) {
        match joined.last_mut() {
            Some(path) if token != "," => path.push_str(token.trim().trim_matches('"')),
            _ => joined.push(String::new()),
        }
    }
    let found = joined.into_iter().find(|path| folder.join(path).is_file());
    let code = found.map(|path| {
        format!("::core::{include}!(::core::concat!(::core::env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))")
    });
    code.as_deref().unwrap_or(empty).parse().unwrap_or_default()
}
