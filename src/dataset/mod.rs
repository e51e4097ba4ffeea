//! From a table's columns to what a model fits: the complete rows, their summary, and features that may be scaled.

mod features;
mod samples;
mod summary;

use std::{cell::RefCell, rc::Rc};

pub use features::{Features, Scale};
pub use samples::{Recipe, Sample};
pub use summary::Summary;

use crate::{
    Error,
    table::{Selection, Table},
    work::Progress,
};

/// A table, with the summary of the columns that were last chosen from it.
pub struct Dataset {
    pub table: Table,
    latest: RefCell<Option<Rc<Summary>>>,
}

/// Two data sets are equal only if they are the same one, since comparing a million rows would slow a drag.
impl PartialEq for Dataset {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Dataset {
    pub fn new(table: Table) -> Rc<Self> {
        Rc::new(Self { table, latest: RefCell::new(None) })
    }

    /// The summary of some columns. Asking for the same columns again costs nothing.
    pub async fn summary(&self, selection: Selection, progress: &Progress) -> Result<Rc<Summary>, Error> {
        if let Some(known) = self.latest.borrow().clone().filter(|summary| summary.selection == selection) {
            return Ok(known);
        }
        let summary = Rc::new(Summary::of(&self.table, selection, progress).await?);
        self.latest.replace(Some(summary.clone()));
        Ok(summary)
    }
}
