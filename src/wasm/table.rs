//! Reading a table in slices, so that a large one does not block the page, and telling the page what was read.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{
    convert::{ToJs, array, object},
    stage::Stage,
};
use crate::{
    named::Named,
    objective::{Dataset, Summariser},
    span::Span,
    table::{Column, Reader, Selection},
};

/// A table that has been read.
#[wasm_bindgen]
pub struct Table(pub(super) Rc<Dataset>);

#[wasm_bindgen]
impl Table {
    /// How the table was read, for the preview.
    #[wasm_bindgen(unchecked_return_type = "import('../../www/data/info.ts').Notes")]
    pub fn notes(&self) -> JsValue {
        let (table, notes) = (&self.0.table, self.0.table.notes());
        let stray = |index: usize| object! { line: notes.strays[index].line, text: notes.strays[index].text };
        object! {
            rows: table.len(),
            columns: array(table.columns().len(), &|index| describe(&table.columns()[index])),
            shape: notes.shape.name(),
            delimiter: u32::from(notes.delimiter),
            header: notes.header,
            passed: array(notes.passed.len(), &|index| <[usize; 2]>::from(notes.passed[index]).to_js()),
            passedCount: notes.passed_count,
            strays: array(notes.strays.len(), &stray),
            strayCount: notes.stray_count,
            firstRows: notes.first_rows,
        }
    }

    /// A cell's value, which is NaN where the cell is missing or is text.
    pub fn cell(&self, row: usize, column: usize) -> f64 {
        self.0.table.columns().get(column).and_then(|column| column.values.get(row)).map_or(f64::NAN, |&value| value)
    }

    /// The line of the text on which a row starts.
    pub fn line(&self, row: usize) -> usize {
        self.0.table.line(row)
    }

    /// A value in a column, such as −999, that probably stands for "missing".
    #[wasm_bindgen(js_name = missingCode)]
    pub fn missing_code(&self, column: usize) -> Option<f64> {
        self.0.table.columns().get(column)?.missing_code()
    }

    /// The rows from `start` up to `end` of the chosen columns, as CSV. It is empty past the last row.
    pub fn csv(&self, x: Vec<usize>, y: usize, start: usize, end: usize) -> String {
        self.0.table.to_csv(&Selection { x, y }, start..end)
    }
}

fn describe(column: &Column) -> JsValue {
    object! {
        name: column.name,
        kind: column.kind.name(),
        decimalComma: column.style.decimal_comma,
        grouped: column.style.grouped,
        currency: column.style.currency,
        percent: column.style.percent,
        dependsOnDecimal: column.depends_on_decimal(),
        unit: column.unit,
        firstDate: column.origin.map(|_| column.write(0.0)),
        words: column.words,
    }
}

#[wasm_bindgen]
impl Stage {
    /// The table that is being fitted, if any is.
    pub fn table(&self) -> Option<Table> {
        Some(Table(self.scene.objective().regression()?.dataset.clone()))
    }

    /// The first row from `row` on that the fit leaves out, or the number of rows if there is none.
    #[wasm_bindgen(js_name = nextSkipped)]
    pub fn next_skipped(&self, mut row: u32) -> u32 {
        for &used in self.scene.objective().regression().map_or(&[][..], |it| &it.summary.rows) {
            if used > row {
                break;
            }
            row += u32::from(used == row);
        }
        row
    }

    /// Fixes the scatter's axes. Spans with no length let them follow the data again.
    #[wasm_bindgen(js_name = holdScatter)]
    pub fn hold_scatter(&mut self, x_low: f64, x_high: f64, y_low: f64, y_high: f64) {
        self.scene.scatter = (x_low < x_high).then_some([Span::new(x_low, x_high), Span::new(y_low, y_high)]);
    }
}

/// Reads a table in pieces.
#[wasm_bindgen]
pub struct TableReader(Reader);

#[wasm_bindgen]
impl TableReader {
    /// Refuses at once a text that is sure to be too long.
    #[wasm_bindgen(constructor)]
    pub fn new(characters: usize) -> Result<Self, JsValue> {
        Ok(Self(Reader::expecting(characters)?))
    }

    /// Takes the next piece, which must not end in the middle of a character.
    pub fn push(&mut self, utf8: &[u8]) -> Result<(), JsValue> {
        Ok(self.0.push(&String::from_utf8_lossy(utf8))?)
    }

    /// Ends the text, and returns its table.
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

    /// Takes in a block of rows, and returns whether any are left.
    pub fn advance(&mut self) -> bool {
        let has_more = self.0.as_mut().is_some_and(Summariser::advance);
        if !has_more {
            self.0.take().map(Summariser::finish);
        }
        has_more
    }
}
