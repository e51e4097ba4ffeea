//! Any text is refused or gives a table that can be fitted, and it reads the same however it is cut into pieces.
#![no_main]

use descent::{
    Error, Options,
    internals::{Reader, Table, link},
};

fn in_pieces(text: &str, size: usize) -> Result<Table, Error> {
    let mut reader = Reader::expecting(text.len())?;
    text.chars().collect::<Vec<_>>().chunks(size).try_for_each(|piece| reader.push(&String::from_iter(piece)))?;
    reader.finish()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (whole, pieced) = (Table::parse(text), in_pieces(text, 1 + text.len() % 7));
    assert_eq!(whole.is_ok(), pieced.is_ok());
    let (Ok(table), Ok(pieced)) = (whole, pieced) else { return };
    assert_eq!(format!("{table:?}"), format!("{pieced:?}"));
    assert!(table.columns().iter().all(|column| column.values.iter().all(|value| !value.is_infinite())));

    let options = Options::from_link(&format!("max-steps=3&{}", link::write("data", text)));
    if let Ok(run) = options.and_then(|options| descent::run(&options)) {
        // The default rate must be usable, or no step could be taken.
        assert!(run.end.theta.iter().all(|value| value.is_finite()) && run.verdict != descent::Verdict::Diverged);
    }
});
