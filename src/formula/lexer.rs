//! From characters to tokens.

use super::{
    characters::{SUBSCRIPT_OFFSET, digit, from_superscript, has, is_letter, run, string},
    op::Op,
    refuse,
    words::{self, Function, Word},
};
use crate::Error;
use crate::number;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number(f64),
    /// An index into the names.
    Variable(usize),
    Function(Function),
    /// One of `+ - * / ^ , | √ π e`, a bracket, or any character that means nothing.
    Sign(char),
    End,
}

pub struct Token {
    pub kind: Kind,
    pub place: Range<usize>,
}

/// Module names from Python and JavaScript, and LaTeX that only adjusts the look.
const IGNORED: &str = r"np. numpy. jnp. math. torch. tf. nn. functional. F. \left \right \, \; \! \";
const SPELLED_SIGNS: [(&str, char); 5] = [("**", '^'), (".^", '^'), (".*", '*'), (r"\cdot", '*'), (r"\times", '*')];

pub struct Lexer<'a> {
    pub text: &'a [char],
    pub at: usize,
    pub tokens: Vec<Token>,
    /// Each variable, as it is shown.
    pub names: Vec<String>,
    /// The words that the formula's heading names as its variables.
    pub declared: Vec<String>,
}

impl Lexer<'_> {
    /// Reads on to the end of the text.
    pub fn read(&mut self) -> Result<(), Error> {
        while let Some(&next) = self.text.get(self.at) {
            if next == ' ' {
                self.at += 1;
            } else if let Some(&(word, sign)) = SPELLED_SIGNS.iter().find(|(word, _)| has(self.text, self.at, word)) {
                self.push(Kind::Sign(sign), self.at + word.len());
            } else if let Some(word) = IGNORED.split(' ').find(|word| has(self.text, self.at, word)) {
                self.at += word.len();
            } else if matches!(next, '0'..='9' | '.') {
                self.number()?;
            } else if is_letter(next) {
                self.word()?;
            } else if from_superscript(next).is_some() {
                self.superscript()?;
            } else {
                self.push(Kind::Sign(next), self.at + 1);
            }
        }
        Ok(())
    }

    pub fn push(&mut self, kind: Kind, end: usize) {
        self.tokens.push(Token { kind, place: self.at..end });
        self.at = end;
    }

    #[inline(never)]
    fn is(&self, at: usize, any_of: &str) -> bool {
        self.text.get(at).is_some_and(|&character| any_of.chars().any(|other| other == character))
    }

    fn opens_bracket(&self, at: usize) -> bool {
        self.is(at + run(self.text, at, |character| character == ' '), "([{")
    }

    fn number(&mut self) -> Result<(), Error> {
        let digits = |at| at + run(self.text, at, |character| matches!(character, '0'..='9' | '.'));
        let mut end = digits(self.at);
        let exponent = end + 1 + usize::from(self.is(end + 1, "+-"));
        if self.is(end, "eE") && self.is(exponent, "0123456789") {
            end = digits(exponent);
        }
        let value = number::parse(&string(&self.text[self.at..end]));
        self.push(Kind::Number(value.ok_or_else(|| refuse("formula-number", self.text, self.at..end))?), end);
        Ok(())
    }

    /// `⁻¹` is read as `^(-1)`.
    fn superscript(&mut self) -> Result<(), Error> {
        let text = self.text;
        let end = self.at + run(text, self.at, |character| from_superscript(character).is_some());
        let lowered: Vec<char> = text[..end].iter().map(|&typed| from_superscript(typed).unwrap_or(typed)).collect();
        self.push(Kind::Sign('^'), self.at);
        self.push(Kind::Sign('('), self.at);
        let (tokens, names) = (std::mem::take(&mut self.tokens), std::mem::take(&mut self.names));
        let mut inner = Lexer { text: &lowered, at: self.at, tokens, names, declared: Vec::new() };
        inner.read()?;
        (self.tokens, self.names, self.at) = (inner.tokens, inner.names, end);
        self.push(Kind::Sign(')'), end);
        Ok(())
    }

    /// Splits a run of letters such as `xsinx` into its parts, unless it looks more like a word that is not known.
    fn word(&mut self) -> Result<(), Error> {
        let (text, start) = (self.text, self.at);
        let end = start + run(text, start, is_letter);
        let whole = string(&text[start..end]);
        if self.declared.contains(&whole) && words::longest(text, start).is_none_or(|(length, _)| start + length < end)
        {
            self.variable(whole, end);
            return Ok(());
        }
        let (mut letters, mut strange, mut after_function, mut misspelt) = (0, false, false, false);
        while self.at < end {
            let (length, word) = words::longest(text, self.at).unwrap_or((1, Word::Letter(text[self.at])));
            let next = self.at + length;
            match word {
                Word::Function(function) => self.function(function, next)?,
                Word::Letter('π') => self.push(Kind::Sign('π'), next),
                Word::Letter('e' | 'E') => {
                    let is_base = self.is(next, "^ˣʸ⁻") || has(text, next, "**");
                    misspelt |= after_function && !is_base;
                    strange |= !is_base;
                    self.push(Kind::Sign('e'), next);
                }
                Word::Letter(letter) => {
                    let name = String::from(letter);
                    let usual = matches!(letter, 'w'..='z' | 'W'..='Z' | 'θ') || self.declared.contains(&name);
                    strange |= !usual;
                    self.variable(name, next);
                }
            }
            after_function = matches!(word, Word::Function(_));
            letters += usize::from(length == 1);
        }
        let is_called = !after_function && self.opens_bracket(self.at);
        let names_a_function =
            if letters == 1 && end == start + 1 { self.is(start, "fghFGHJLσΓ") } else { letters > 0 };
        if misspelt || strange && (letters > 2 || is_called && names_a_function) {
            return Err(refuse("formula-unknown-name", text, start..self.at));
        }
        Ok(())
    }

    fn function(&mut self, mut function: Function, mut end: usize) -> Result<(), Error> {
        let is_logarithm = function == Function::Plain(Op::Ln);
        let (base, after) = self.subscript(end);
        let on_the_line = self.is(end, "0123456789");
        // log2x could be log₂ x or log 2x, and atan2(…) is not atan(2)(…).
        let runs_on = self.is(end - 1, "02") && self.text.get(end).is_some_and(|&c| is_letter(c) || digit(c).is_some());
        if runs_on {
            return Err(refuse("formula-ambiguous", self.text, self.at..end + 1));
        }
        if on_the_line && self.opens_bracket(after) {
            return Err(refuse("formula-unknown-name", self.text, self.at..after));
        }
        if is_logarithm && !on_the_line && !base.is_empty() {
            function = Function::Plain(match base.as_str() {
                "₂" => Op::Log2,
                "₁₀" => Op::Log10,
                _ => return Err(refuse("formula-unknown-name", self.text, self.at..after)),
            });
            end = after;
        }
        self.push(Kind::Function(function), end);
        Ok(())
    }

    fn variable(&mut self, mut name: String, end: usize) {
        let (subscript, end) = self.subscript(end);
        name.push_str(&subscript);
        let index = self.names.iter().position(|known| *known == name).unwrap_or(self.names.len());
        if index == self.names.len() {
            self.names.push(name);
        }
        self.push(Kind::Variable(index), end);
    }

    /// The digits of `1`, `₁`, `_1`, `_{1}` or `[1]` as subscripts, and where they end.
    fn subscript(&self, start: usize) -> (String, usize) {
        for (open, close) in [("", ""), ("_", ""), ("_{", "}"), ("[", "]")] {
            let first = start + open.len();
            let end = first + run(self.text, first, |character| digit(character).is_some());
            if end > first && has(self.text, start, open) && has(self.text, end, close) {
                let lower = |&character| char::from_u32(digit(character)? as u32 + SUBSCRIPT_OFFSET);
                return (self.text[first..end].iter().filter_map(lower).collect(), end + close.len());
            }
        }
        (String::new(), start)
    }
}
