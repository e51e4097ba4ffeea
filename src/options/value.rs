//! One option's text, read as the kind of value that it should be.

use super::{AtStep, Data, Digits, MAX_STEPS, Range};
use crate::{Error, Fault, dataset::Sample, named::Named, number, span::Span};

/// An option's value, as the caller gave it.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// One value, or a list with commas between the items.
    Text(&'a str),
    List(&'a [String]),
}

/// A value, with its option's name for the messages. The option table names one of these methods in each row.
pub(super) struct Reader<'a> {
    pub option: &'a str,
    pub value: Value<'a>,
}

const SEPARATORS: &[char] = &[',', '，', '、', ' ', '\t', '\n', '(', ')', '[', ']'];

impl<'a> Reader<'a> {
    fn refuse<T>(&self, cause: Fault, details: &[&dyn std::fmt::Display]) -> Result<T, Error> {
        Err(Error::new(self.option, cause, details))
    }

    fn item(&self, text: &'a str) -> Self {
        Self { option: self.option, value: Value::Text(text) }
    }

    fn text(&self) -> Result<&'a str, Error> {
        match self.value {
            Value::Text(text) => Ok(text),
            Value::List([only]) => Ok(only),
            Value::List(_) => self.refuse(Fault::NotOneValue, &[]),
        }
    }

    fn items(&self, separators: &[char]) -> Vec<&'a str> {
        match self.value {
            Value::Text(text) => text.split(separators).map(str::trim).filter(|item| !item.is_empty()).collect(),
            Value::List(items) => items.iter().map(String::as_str).collect(),
        }
    }

    pub fn string(&self) -> Result<String, Error> {
        Ok(self.text()?.into())
    }

    /// Headers may hold spaces, so only commas separate them.
    pub fn columns(&self) -> Result<Vec<String>, Error> {
        Ok(self.items(&[',', '，']).into_iter().map(String::from).collect())
    }

    fn is(&self, word: &str) -> bool {
        self.text().is_ok_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    /// The start of the text, for a message.
    fn excerpt(&self) -> String {
        self.text().unwrap_or_default().chars().take(40).collect()
    }

    /// A decimal, or a fraction such as `5/18`.
    pub fn number(&self) -> Result<f64, Error> {
        let plain: String = self.text()?.chars().map(as_ascii).collect();
        let (above, below) = plain.split_once('/').unwrap_or((&plain, "1"));
        let value = number::parse(above.trim()).zip(number::parse(below.trim())).map(|(above, below)| above / below);
        value.filter(|value| value.is_finite()).map_or_else(|| self.refuse(Fault::NotANumber, &[&self.excerpt()]), Ok)
    }

    fn number_that(&self, holds: fn(f64) -> bool, cause: Fault) -> Result<f64, Error> {
        let number = self.number()?;
        if holds(number) { Ok(number) } else { self.refuse(cause, &[&self.excerpt()]) }
    }

    pub fn above_zero(&self) -> Result<f64, Error> {
        self.number_that(|number| number > 0.0, Fault::NotAboveZero)
    }

    pub fn at_least_zero(&self) -> Result<f64, Error> {
        self.number_that(|number| number >= 0.0, Fault::Negative)
    }

    pub fn below_one(&self) -> Result<f64, Error> {
        self.number_that(|number| (0.0..1.0).contains(&number), Fault::NotAFraction)
    }

    pub fn whole(&self, least: usize, most: usize) -> Result<usize, Error> {
        let number = self.number()?;
        if number == number.floor() && Span::new(least as f64, most as f64).contains(number) {
            Ok(number as usize)
        } else {
            self.refuse(Fault::NotWhole, &[&self.excerpt(), &least, &most])
        }
    }

    pub fn seed(&self) -> Result<u32, Error> {
        Ok(self.whole(0, u32::MAX as usize)? as u32)
    }

    fn each<T>(&self, read: &dyn Fn(Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        self.items(SEPARATORS).into_iter().map(|item| read(self.item(item))).collect()
    }

    pub fn numbers(&self) -> Result<Vec<f64>, Error> {
        self.each(&|item| item.number())
    }

    pub fn wholes(&self, least: usize, most: usize) -> Result<Vec<usize>, Error> {
        self.each(&|item| item.whole(least, most))
    }

    pub fn two_numbers(&self) -> Result<[f64; 2], Error> {
        match self.numbers()?[..] {
            [first, second] => Ok([first, second]),
            ref others => self.refuse(Fault::WrongCount, &[&2, &others.len()]),
        }
    }

    fn index_among(&self, names: &[&str]) -> Result<usize, Error> {
        let index = names.iter().position(|name| self.is(name));
        index.map_or_else(|| self.refuse(Fault::UnknownChoice, &[&self.excerpt(), &names.join(", ")]), Ok)
    }

    pub fn choice<T: Named>(&self) -> Result<T, Error> {
        Ok(T::VARIANTS[self.index_among(&T::names())?])
    }

    pub fn choices<T: Named>(&self) -> Result<Vec<T>, Error> {
        let indices = self.each(&|item| item.index_among(&T::names()))?;
        Ok(indices.into_iter().map(|index| T::VARIANTS[index]).collect())
    }

    /// As in HTML, a switch is on just by being there, unless it plainly says otherwise.
    pub fn switch(&self) -> Result<bool, Error> {
        Ok(!(self.is("false") || self.is("0")))
    }

    pub fn data(&self) -> Result<Data, Error> {
        let text = self.text()?;
        // A single word cannot be a table, so it must be meant as a name.
        let word = text.trim();
        let is_name = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        Ok(if is_name { Data::Sample(self.choice::<Sample>()?) } else { Data::Text(text.into()) })
    }

    pub fn range(&self) -> Result<Range, Error> {
        if self.is("fit") {
            return Ok(Range::Fit);
        }
        let spans = match self.numbers()?[..] {
            [low, high] => vec![Span::new(low, high)],
            [x_low, x_high, y_low, y_high] => vec![Span::new(x_low, x_high), Span::new(y_low, y_high)],
            _ => vec![Span::EMPTY],
        };
        let is_usable = |span: &Span| span.length() > 0.0 && span.length().is_finite();
        if spans.iter().all(is_usable) { Ok(Range::Fixed(spans)) } else { self.refuse(Fault::BadRange, &[]) }
    }

    pub fn at_step(&self) -> Result<AtStep, Error> {
        Ok(if self.is("none") { AtStep::None } else { AtStep::Step(self.whole(0, MAX_STEPS)?) })
    }

    pub fn digits(&self) -> Result<Digits, Error> {
        Ok(if self.is("all") { Digits::All } else { Digits::Count(self.whole(1, 17)?) })
    }

    pub fn runs(&self, most: usize) -> Result<Vec<String>, Error> {
        let runs = self.items(&[';']);
        if runs.len() > most {
            return self.refuse(Fault::TooManyRuns, &[&most]);
        }
        Ok(runs.into_iter().map(String::from).collect())
    }
}

/// The plain form of a character that a Chinese keyboard or a typeset page puts in a number.
fn as_ascii(character: char) -> char {
    match character {
        '−' | '–' => '-',
        '。' => '.',
        '⁄' | '∕' => '/',
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        other => other,
    }
}
