//! Reading a table in slices, so that a large one does not block the page.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::{
    objective::{Dataset, Summariser},
    table::Reader,
};

#[wasm_bindgen]
pub struct Table(pub(super) Rc<Dataset>);

#[wasm_bindgen]
pub struct TableReader(Reader);

#[wasm_bindgen]
impl TableReader {
    /// Refuses at once a text that is sure to be too long.
    #[wasm_bindgen(constructor)]
    pub fn new(characters: usize) -> Result<Self, JsValue> {
        Ok(Self(Reader::expecting(characters)?))
    }

    pub fn push(&mut self, utf8: &[u8]) -> Result<(), JsValue> {
        Ok(self.0.push(utf8)?)
    }

    pub fn finish(&mut self) -> Result<Table, JsValue> {
        Ok(Table(Dataset::new(std::mem::take(&mut self.0).finish()?)))
    }
}

/// Does ahead of time the pass over the rows that a table's first fit would need.
#[wasm_bindgen]
pub struct Preparation(Option<Summariser>);

#[wasm_bindgen]
impl Preparation {
    /// A bad choice of columns is left for the fit to report.
    #[wasm_bindgen(constructor)]
    pub fn new(table: &Table, options: &super::calls::Options) -> Self {
        let chosen = &options.0.objective;
        let selection = table.0.table.select(chosen.x.as_deref(), chosen.y.as_deref()).ok();
        Self(selection.map(|selection| Summariser::new(&table.0, selection)))
    }

    /// Takes in a block of rows. Returns whether any are left.
    pub fn advance(&mut self) -> bool {
        let has_more = self.0.as_mut().is_some_and(Summariser::advance);
        if !has_more {
            self.0.take().map(Summariser::finish);
        }
        has_more
    }
}
