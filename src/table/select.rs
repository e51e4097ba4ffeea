//! Which columns are x and y.

use super::{Kind, MAX_FEATURES, Table, refuse};
use crate::Error;

/// Indices into a table's columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub x: Vec<usize>,
    pub y: usize,
}

impl Table {
    /// Finds the columns asked for, each by name or by number from 1, and chooses those that were not.
    pub fn select(&self, x: Option<&[String]>, y: Option<&str>) -> Result<Selection, Error> {
        let mut y = y.map(|name| self.find("y", name)).transpose()?;
        let names = x.unwrap_or_default();
        check_count(names.len())?;
        let mut x = Vec::new();
        for name in names {
            let column = self.find("x", name)?;
            if x.contains(&column) || y == Some(column) {
                return Err(Error::new("x", "table-column-twice", &[name]));
            }
            x.push(column);
        }
        if self.len < 2 {
            return refuse(if self.is_empty() { "table-no-rows" } else { "table-one-row" }, &[]);
        }

        let numeric_named = |name| self.named(name).filter(|&column| self.columns[column].kind != Kind::Text);
        y = y.or(numeric_named("y").filter(|column| !x.contains(column)));
        if x.is_empty() {
            x.extend(numeric_named("x").filter(|&column| y != Some(column)));
        }
        let mut spare = self.spare(&x, y);
        let y = y.or_else(|| spare.pop());
        if x.is_empty() {
            x = spare;
        }
        let Some(y) = y.filter(|_| !x.is_empty()) else { return refuse("table-one-column", &[]) };

        check_count(x.len())?;
        let varying = x.iter().filter(|&&column| self.columns[column].kind != Kind::Constant).count();
        if varying == 0 {
            return Err(Error::new("x", "table-constant", &[&self.label(x[0])]));
        }
        if varying >= self.len {
            return Err(Error::new("x", "table-few-rows", &[&varying, &(varying + 1), &self.len]));
        }
        Ok(Selection { x, y })
    }

    /// The useful columns not yet taken, in order. Counters, then constants, only make up a shortfall.
    fn spare(&self, x: &[usize], y: Option<usize>) -> Vec<usize> {
        let needed = usize::from(x.is_empty()) + usize::from(y.is_none());
        let mut spare = Vec::new();
        for kind in [Kind::Number, Kind::Counter, Kind::Constant] {
            for (index, column) in self.columns.iter().enumerate().rev() {
                let is_free = !x.contains(&index) && y != Some(index);
                if column.kind == kind && is_free && (kind == Kind::Number || spare.len() < needed) {
                    spare.push(index);
                }
            }
        }
        (0..self.columns.len()).filter(|index| spare.contains(index)).collect()
    }

    fn named(&self, name: &str) -> Option<usize> {
        let names = || self.columns.iter().map(|column| &column.name);
        names().position(|known| known == name).or_else(|| names().position(|known| known.eq_ignore_ascii_case(name)))
    }

    fn find(&self, option: &str, name: &str) -> Result<usize, Error> {
        let (name, count) = (name.trim_ascii(), self.columns.len());
        let numbered = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count);
        match self.named(name).or_else(numbered) {
            Some(index) if self.columns[index].kind != Kind::Text => Ok(index),
            Some(_) => Err(Error::new(option, "table-text-column", &[&name])),
            None => {
                let mut known = self.label(0);
                for index in 1..count.min(20) {
                    known = known + ", " + &self.label(index);
                }
                Err(Error::new(option, "table-no-column", &[&name, &(known + if count > 20 { ", …" } else { "" })]))
            }
        }
    }

    /// A column's name, or its number if it has none.
    pub fn label(&self, column: usize) -> String {
        let name = self.columns.get(column).map(|column| &column.name).filter(|name| !name.is_empty());
        name.map_or_else(|| (column + 1).to_string(), String::clone)
    }
}

fn check_count(features: usize) -> Result<(), Error> {
    if features > MAX_FEATURES {
        return Err(Error::new("x", "table-too-many-features", &[&features, &MAX_FEATURES]));
    }
    Ok(())
}
