//! Typed formulas: text → expression → derivatives → a flat tape.
