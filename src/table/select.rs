//! Chooses the columns that are x and y.

use super::{Kind, MAX_FEATURES, Table, refuse};
use crate::{Error, Fault};

/// The columns of a fit, as indices into a table's columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    /// The features.
    pub x: Vec<usize>,
    /// The column to predict.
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
                return Err(Error::new("x", Fault::TableColumnTwice, &[name]));
            }
            x.push(column);
        }
        if self.len < 2 {
            return refuse(if self.is_empty() { Fault::TableNoRows } else { Fault::TableOneRow }, &[]);
        }

        let of_kind = |column: usize, kinds: &[Kind]| kinds.contains(&self.columns[column].kind);
        let is_numeric = |&column: &usize| of_kind(column, &[Kind::Number, Kind::Counter, Kind::Constant]);
        y = y.or(self.named("y").filter(|column| is_numeric(column) && !x.contains(column)));
        if x.is_empty() {
            let is_usable = |&column: &usize| is_numeric(&column) || of_kind(column, &[Kind::Date]);
            x.extend(self.named("x").filter(|column| is_usable(column) && y != Some(*column)));
        }
        let mut spare = self.spare(&x, y);
        let y = y.or_else(|| Some(spare.remove(spare.iter().rposition(is_numeric)?)));
        if x.is_empty() {
            x = spare;
        }
        let Some(y) = y.filter(|_| !x.is_empty()) else {
            // A column that could not be read may be the one that is lacking.
            let problem = self.columns.iter().find_map(|column| column.problem.clone());
            return problem.map_or(refuse(Fault::TableOneColumn, &[]), Err);
        };

        for column in x.iter().chain([&y]).map(|&index| &self.columns[index]) {
            column.problem.clone().map_or_else(|| column.marks.check(), Err)?;
        }
        check_count(x.len())?;
        let varying = x.iter().filter(|&&column| self.columns[column].kind != Kind::Constant).count();
        if varying == 0 {
            return Err(Error::new("x", Fault::TableConstant, &[&self.label(x[0])]));
        }
        if varying >= self.len {
            return Err(Error::new("x", Fault::TableFewRows, &[&varying, &(varying + 1), &self.len]));
        }
        Ok(Selection { x, y })
    }

    /// The useful columns that are not yet taken, in order. Every column of measurements is one. A date, a counter or
    /// a constant is added only if there would otherwise be no x or no y.
    fn spare(&self, x: &[usize], y: Option<usize>) -> Vec<usize> {
        let needed = usize::from(x.is_empty()) + usize::from(y.is_none());
        let free = |kind: Kind| {
            (0..self.columns.len())
                .filter(move |&index| self.columns[index].kind == kind && !x.contains(&index) && y != Some(index))
        };
        let mut spare: Vec<usize> = free(Kind::Number).collect();
        let date = free(Kind::Date).next().filter(|_| x.is_empty());
        let reserves = date.into_iter().chain(free(Kind::Counter).rev()).chain(free(Kind::Constant).rev());
        spare.extend(reserves.take(needed.saturating_sub(spare.len())));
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
            Some(index) => {
                Err(self.columns[index].problem.clone().unwrap_or(Error::new(option, Fault::TableTextColumn, &[&name])))
            }
            None => {
                let known = (0..count.min(20)).map(|index| self.label(index)).collect::<Vec<_>>().join(", ");
                Err(Error::new(option, Fault::TableNoColumn, &[&name, &(known + if count > 20 { ", …" } else { "" })]))
            }
        }
    }

    /// A column's name, or its number if it has none.
    fn label(&self, column: usize) -> String {
        let name = self.columns.get(column).map(|column| &column.name).filter(|name| !name.is_empty());
        name.map_or_else(|| (column + 1).to_string(), String::clone)
    }
}

fn check_count(features: usize) -> Result<(), Error> {
    if features > MAX_FEATURES {
        return Err(Error::new("x", Fault::TableTooManyFeatures, &[&features, &MAX_FEATURES]));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{super::testing::choose, *};

    #[test]
    fn chooses_useful_columns_by_default() {
        for (text, expected) in [
            ("id,a,who,b,c,k\n1,5,p,2,8,1\n2,3,q,9,4,1\n3,6,r,4,7,1", "[2, 4] → 5"),
            ("Y,z,X\n5,2,1\n3,9,2\n6,4,3", "[3] → 1"),
            ("1,5\n2,3\n3,6", "[1] → 2"),
            ("5,1\n3,2\n6,3", "[1] → 2"),
            ("year,a,b\n2001,5,2\n2002,3,9\n2003,6,4", "[1, 2] → 3"),
            (",a,b,user_id,code\n7,5,2,81,0042\n3,3,9,17,1207", "[2] → 3"),
            ("a,b\n5,2\n3,2", "[1] → 2"),
            ("a,b\n5,2", "data: table one row"),
            ("a,who\n5,p\n3,q", "data: table one column"),
            ("hours,sleep,score\n1,7,52\n2,6,57\n3,8,66", "[1, 2] → 3"),
            ("id,b,day\n1,5,2024-01-05\n2,7,2024-01-09", "[3] → 2"),
            ("day,a,ok,b\n2024-01-05,5,yes,1\n2024-01-09,7,no,4", "[2] → 4"),
            ("a,b\n5,2\n5,2", "x: table constant [a]"),
            ("a,b,c\n5,2,8\n3,9,4", "x: table few rows [2] [3] [2]"),
        ] {
            assert_eq!(choose(text, &[], None), expected, "{text:?}");
        }
    }

    #[test]
    fn finds_columns_by_name_and_then_by_number() {
        let text = "Size,who,1,cost\n5,p,2,8\n3,q,9,4\n6,r,4,7";
        assert_eq!(choose(text, &["size"], Some("COST")), "[1] → 4");
        assert_eq!(choose(text, &["4"], Some("1")), "[4] → 3");
        assert_eq!(choose(text, &[], Some("Size")), "[3, 4] → 1");
        assert_eq!(choose(text, &["cost"], None), "[4] → 3");
        assert_eq!(choose(text, &["who"], None), "x: table text column [who]");
        assert_eq!(choose(text, &["4"], Some("cost")), "x: table column twice [4]");
        assert_eq!(choose(text, &[], Some("5")), "y: table no column [5] [Size, who, 1, cost]");
    }

    #[test]
    fn refuses_too_many_features() {
        let table = Table::from_columns(vec![(String::new(), vec![3., 8.]); MAX_FEATURES + 2]);
        assert_eq!(table.select(None, None).unwrap_err().to_string(), "x: table too many features [101] [100]");
    }
}
