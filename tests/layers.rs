//! The crate's modules form layers, in the order in which `src/lib.rs` declares them.

use std::{fs, path::Path};

/// The text of a file, or of all the files in a folder, without the tests. Those may use any layer.
fn source(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
        return String::new();
    }
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => {
            let text = fs::read_to_string(path).unwrap_or_default();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
        }
    }
}

/// The first segment of each path that follows `crate::`, as in `crate::{a::B, C}`.
fn names_from_the_root(source: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let word = |from: usize| rest[from..].trim_start().split(|it: char| !it.is_alphanumeric() && it != '_').next();
        names.extend(word(0));
        let mut depth = 0;
        for (index, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => names.extend(word(index + 1)),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn no_module_uses_one_that_is_declared_after_it() {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let declared =
        root.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    let layers: Vec<&str> = declared.collect();
    // A name such as `Run` is exported by the line of `pub use` that starts with its module.
    let exports = root.split("pub use crate::{").nth(1).unwrap();
    let module_of = |name: &str| {
        let line = exports.lines().find(|line| line.split([':', '{', '}', ',', ' ']).any(|word| word == name));
        line.map_or(name, |line| line.trim().split("::").next().unwrap()).to_owned()
    };

    let mut uses = 0;
    for (index, layer) in layers.iter().enumerate() {
        let text = source(&Path::new("src").join(layer)) + &source(Path::new(&format!("src/{layer}.rs")));
        for name in names_from_the_root(&text) {
            assert!(layers[..=index].contains(&&*module_of(name)), "{layer} uses {name}");
            uses += 1;
        }
    }
    assert!(uses > 200, "only {uses} uses were seen");
}
