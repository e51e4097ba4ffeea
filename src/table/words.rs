//! A column of just two words, such as yes and no, which reads as 1 and 0.

use super::is_one_of;

const WORDS_FOR_ONE: &[&str] = &[
    "yes", "y", "true", "t", "on", "pass", "ja", "oui", "sí", "是", "有", "对", "真", "通过", "合格", "及格", "✓", "√",
];

/// The words of one column, which are kept only until a third one turns up.
#[derive(Default)]
pub struct Words {
    words: Vec<String>,
    /// For each row up to the last word so far, whether it has the second word.
    rows: Vec<Option<bool>>,
}

impl Words {
    /// Takes a cell of text. Upper and lower case count as the same.
    pub fn push(&mut self, row: usize, text: &str) {
        if self.words.len() > 2 {
            return;
        }
        let index = self.words.iter().position(|word| word.eq_ignore_ascii_case(text)).unwrap_or(self.words.len());
        if index == self.words.len() {
            self.words.push(text.into());
        }
        self.rows.resize(row, None);
        self.rows.push(Some(index == 1));
    }

    /// If there were exactly two words, returns those for 0 and 1, and each row's value.
    pub fn finish(self) -> Option<([String; 2], Vec<f64>)> {
        let mut words: [String; 2] = self.words.try_into().ok()?;
        let rank = |word: &String| (is_one_of(word, WORDS_FOR_ONE), word.to_ascii_lowercase());
        let second_is_one = rank(&words[1]) > rank(&words[0]);
        if !second_is_one {
            words.reverse();
        }
        let value = |row: &Option<bool>| row.map_or(f64::NAN, |is_second| f64::from(is_second == second_is_one));
        Some((words, self.rows.iter().map(value).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::read;

    #[test]
    fn yes_and_its_like_are_one_and_otherwise_the_word_that_sorts_last() {
        let pairs = [
            ["no", "Yes"],
            ["FALSE", "TRUE"],
            ["否", "是"],
            ["无", "有"],
            ["错", "对"],
            ["nein", "ja"],
            ["female", "Male"],
        ];
        for [zero, one] in pairs {
            let table = read(&format!("a,b\n5,{one}\n6,{zero}\n7,NA\n8,{}", one.to_ascii_lowercase()));
            assert_eq!(format!("{:?}", table.columns()[1].values), "[1.0, 0.0, NaN, 1.0]", "{one}");
            assert_eq!(table.columns()[1].write(0.0), zero);
        }
    }

    #[test]
    fn one_word_or_three_are_text() {
        assert!(read("a,b\n5,yes\n6,yes").columns()[1].values.is_empty());
        assert!(read("a,b\n5,yes\n6,no\n7,maybe").columns()[1].values.is_empty());
    }
}
