//! Within the crates that have layers, a module may use only those that `lib.rs` declares before it.
//! The compiler keeps the order between crates, but not this one.

use std::fs;
use std::path::Path;

/// The text of `path`, or of all files under it.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_module_uses_one_that_is_declared_after_it() {
    for name in ["play", "app"] {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates").join(name).join("src");
        let lib = source(&root.join("lib.rs"));
        let declarations =
            lib.lines().filter_map(|line| line.strip_suffix(';')?.split_once("mod "));
        let layers = Vec::from_iter(declarations.map(|(_, layer)| layer));
        assert!(layers.len() > 3, "{layers:?}");
        for (place, layer) in layers.iter().enumerate() {
            let folder = root.join(layer);
            let text = source(&if folder.is_dir() { folder } else { folder.with_extension("rs") });
            for path in text.split("crate::").skip(1) {
                let used = path.split([':', ';']).next().unwrap();
                assert!(layers[..=place].contains(&used), "{layer} of {name} uses crate::{used}");
            }
        }
    }
}
