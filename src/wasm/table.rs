//! Reading a table in slices, so that a large one does not block the page, and telling the page what was read.

use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{calls::Options, job::Job, live_scene::LiveScene, to_js};
use crate::{
    dataset::Dataset,
    named::{apply, exported},
    span::Span,
    table::{Column, Kind, Notes, Reader, Selection, Style},
};

/// A table that has been read.
#[wasm_bindgen]
pub struct Table(pub(super) Rc<Dataset>);

#[wasm_bindgen]
impl Table {
    /// How the table was read, for the preview.
    pub fn notes(&self) -> Result<Ts<TableReport>, JsValue> {
        let table = &self.0.table;
        let columns = table.columns().iter().map(describe).collect();
        to_js(&TableReport { rows: table.len(), columns, notes: table.notes().clone() })
    }

    /// Begins the pass over the rows that the first fit of the options' columns would otherwise need.
    pub fn prepare(&self, options: &Options) -> Job {
        let (dataset, chosen) = (self.0.clone(), &options.0.function);
        // A bad choice of columns is left for the fit to report.
        let selection = dataset.table.select(chosen.x.as_deref(), chosen.y.as_deref());
        Job::new(async move |progress| {
            if let Ok(selection) = selection {
                let _ = dataset.summary(selection, progress).await;
            }
            Ok(JsValue::UNDEFINED)
        })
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

/// How a table was read.
#[apply(exported!)]
pub struct TableReport {
    rows: usize,
    columns: Vec<ColumnReport>,
    notes: Notes,
}

#[apply(exported!)]
pub struct ColumnReport {
    name: String,
    kind: Kind,
    style: Style,
    /// Whether the other decimal mark would give it other values.
    depends_on_decimal: bool,
    unit: Option<String>,
    /// For dates: the one that counts as day 0.
    first_date: Option<String>,
    /// For two words: those that count as 0 and as 1.
    words: Option<[String; 2]>,
}

fn describe(column: &Column) -> ColumnReport {
    ColumnReport {
        name: column.name.clone(),
        kind: column.kind,
        style: column.style,
        depends_on_decimal: column.depends_on_decimal(),
        unit: column.unit.clone(),
        first_date: column.origin.map(|_| column.write(0.0)),
        words: column.words.clone(),
    }
}

#[wasm_bindgen]
impl LiveScene {
    /// The table that is being fitted, if any is.
    pub fn table(&self) -> Option<Table> {
        Some(Table(self.scene.loss().regression()?.features.dataset.clone()))
    }

    /// The first row from `row` on that the fit leaves out, or the number of rows if there is none.
    #[wasm_bindgen(js_name = nextSkipped)]
    pub fn next_skipped(&self, mut row: u32) -> u32 {
        for &used in self.scene.loss().regression().map_or(&[][..], |it| &it.features.summary.rows) {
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

    /// Takes the next piece, as a `TextEncoder` writes it.
    pub fn push(&mut self, utf8: &[u8]) -> Result<(), JsValue> {
        Ok(self.0.push(str::from_utf8(utf8).expect("a TextEncoder wrote these bytes"))?)
    }

    /// Ends the text, and returns its table.
    pub fn finish(&mut self) -> Result<Table, JsValue> {
        Ok(Table(Dataset::new(std::mem::take(&mut self.0).finish()?)))
    }
}
