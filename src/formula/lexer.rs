//! The lexer, which splits a formula's characters into tokens.

use super::{
    characters::{SUBSCRIPT_OFFSET, count_while, digit, from_superscript, has_word_at, is_letter, string},
    op::Op,
    refuse,
    words::{self, Function, Word},
};
use crate::number;
use crate::{Error, Fault};
use std::ops::Range;

/// What a token is.
#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    /// A number, such as `2.5` or `1e-3`.
    Number(f64),
    /// A variable, as an index into [`Lexer::names`].
    Variable(usize),
    /// A function's name.
    Function(Function),
    /// One of `+ - * / ^ , | √ π e`, a bracket, or an unknown character that the parser will refuse.
    Symbol(char),
    /// The end of the formula.
    End,
}

/// One number, name or symbol of a formula.
pub struct Token {
    /// What the token is.
    pub kind: TokenKind,
    /// The characters that the token came from.
    pub place: Range<usize>,
}

/// Module names from Python and JavaScript, and LaTeX that only adjusts the look.
const IGNORED: &str = r"np. numpy. jnp. math. torch. tf. nn. functional. F. \left \right \, \; \! \";
/// Other ways to write an operator, from Python, MATLAB and LaTeX.
const SPELLED_SYMBOLS: [(&str, char); 5] = [("**", '^'), (".^", '^'), (".*", '*'), (r"\cdot", '*'), (r"\times", '*')];

/// The lexer's position in a text, and what it has found so far.
pub struct Lexer<'a> {
    /// The characters to read.
    pub text: &'a [char],
    /// The index of the next character.
    pub at: usize,
    /// The tokens so far.
    pub tokens: Vec<Token>,
    /// The variables' names as they are shown, in the order that they first appear.
    pub names: Vec<String>,
    /// The words that the formula's heading names as its variables.
    pub declared: Vec<String>,
}

impl Lexer<'_> {
    /// Reads tokens from `at` to the end of the text.
    pub fn tokenize(&mut self) -> Result<(), Error> {
        while let Some(&next) = self.text.get(self.at) {
            if next == ' ' {
                self.at += 1;
            } else if let Some(&(word, symbol)) =
                SPELLED_SYMBOLS.iter().find(|(word, _)| has_word_at(self.text, self.at, word))
            {
                self.push(TokenKind::Symbol(symbol), self.at + word.len());
            } else if let Some(word) = IGNORED.split(' ').find(|word| has_word_at(self.text, self.at, word)) {
                self.at += word.len();
            } else if matches!(next, '0'..='9' | '.') {
                self.number()?;
            } else if is_letter(next) {
                self.word()?;
            } else if from_superscript(next).is_some() {
                self.superscript()?;
            } else {
                self.push(TokenKind::Symbol(next), self.at + 1);
            }
        }
        Ok(())
    }

    /// Adds a token that runs from `at` to `end`, and moves past it.
    pub fn push(&mut self, kind: TokenKind, end: usize) {
        self.tokens.push(Token { kind, place: self.at..end });
        self.at = end;
    }

    fn is_any_of(&self, at: usize, choices: &str) -> bool {
        self.text.get(at).is_some_and(|&character| choices.contains(character))
    }

    fn opens_bracket(&self, at: usize) -> bool {
        self.is_any_of(at + count_while(self.text, at, |character| character == ' '), "([{")
    }

    fn number(&mut self) -> Result<(), Error> {
        let digits = |at| at + count_while(self.text, at, |character| matches!(character, '0'..='9' | '.'));
        let mut end = digits(self.at);
        let exponent = end + 1 + usize::from(self.is_any_of(end + 1, "+-"));
        if self.is_any_of(end, "eE") && self.is_any_of(exponent, "0123456789") {
            end = digits(exponent);
        }
        let value = number::parse(&string(&self.text[self.at..end]));
        self.push(TokenKind::Number(value.ok_or_else(|| refuse(Fault::FormulaNumber, self.text, self.at..end))?), end);
        Ok(())
    }

    /// `⁻¹` is read as `^(-1)`.
    fn superscript(&mut self) -> Result<(), Error> {
        let text = self.text;
        let end = self.at + count_while(text, self.at, |character| from_superscript(character).is_some());
        let lowered: Vec<char> = text[..end].iter().map(|&typed| from_superscript(typed).unwrap_or(typed)).collect();
        self.push(TokenKind::Symbol('^'), self.at);
        self.push(TokenKind::Symbol('('), self.at);
        let (tokens, names) = (std::mem::take(&mut self.tokens), std::mem::take(&mut self.names));
        let mut inner = Lexer { text: &lowered, at: self.at, tokens, names, declared: Vec::new() };
        inner.tokenize()?;
        (self.tokens, self.names, self.at) = (inner.tokens, inner.names, end);
        self.push(TokenKind::Symbol(')'), end);
        Ok(())
    }

    /// Splits a run of letters such as `xsinx` into variables and functions. The run is refused if it looks more like
    /// an unknown word.
    fn word(&mut self) -> Result<(), Error> {
        let (text, start) = (self.text, self.at);
        let end = start + count_while(text, start, is_letter);
        let whole = string(&text[start..end]);
        if self.declared.contains(&whole) && words::longest(text, start).is_none_or(|(length, _)| start + length < end)
        {
            self.variable(whole, end);
            return Ok(());
        }
        let (mut letters, mut has_unusual_letter, mut after_function, mut misspelt) = (0, false, false, false);
        while self.at < end {
            let (length, word) = words::longest(text, self.at).unwrap_or((1, Word::Letter(text[self.at])));
            let next = self.at + length;
            match word {
                Word::Function(function) => self.function(function, next)?,
                Word::Letter('π') => self.push(TokenKind::Symbol('π'), next),
                Word::Letter('e' | 'E') => {
                    let is_base = self.is_any_of(next, "^ˣʸ⁻") || has_word_at(text, next, "**");
                    // `sine` is more likely a misspelling than sin(e).
                    misspelt |= after_function && !is_base;
                    has_unusual_letter |= !is_base;
                    self.push(TokenKind::Symbol('e'), next);
                }
                Word::Letter(letter) => {
                    let name = String::from(letter);
                    let usual = matches!(letter, 'w'..='z' | 'W'..='Z' | 'θ') || self.declared.contains(&name);
                    has_unusual_letter |= !usual;
                    self.variable(name, next);
                }
            }
            after_function = matches!(word, Word::Function(_));
            letters += usize::from(length == 1);
        }
        // Unusual letters are an unknown word if there are many, as in `nan`, or before a bracket, as in `erf(x)`.
        let is_called = !after_function && self.opens_bracket(self.at);
        let names_a_function =
            if letters == 1 && end == start + 1 { self.is_any_of(start, "fghFGHJLσΓ") } else { letters > 0 };
        if misspelt || has_unusual_letter && (letters > 2 || is_called && names_a_function) {
            return Err(refuse(Fault::FormulaUnknownName, text, start..self.at));
        }
        Ok(())
    }

    /// Adds a function whose name ends at `end`. A logarithm's base may follow, as in `log_2`.
    fn function(&mut self, mut function: Function, mut end: usize) -> Result<(), Error> {
        let is_logarithm = function == Function::Plain(Op::Ln);
        let (base, after) = self.subscript(end);
        let has_plain_digit = self.is_any_of(end, "0123456789");
        // log2x could be log₂ x or log 2x, and atan2(…) is not atan(2)(…).
        let is_ambiguous =
            self.is_any_of(end - 1, "02") && self.text.get(end).is_some_and(|&c| is_letter(c) || digit(c).is_some());
        if is_ambiguous {
            return Err(refuse(Fault::FormulaAmbiguous, self.text, self.at..end + 1));
        }
        if has_plain_digit && self.opens_bracket(after) {
            return Err(refuse(Fault::FormulaUnknownName, self.text, self.at..after));
        }
        if is_logarithm && !has_plain_digit && !base.is_empty() {
            function = Function::Plain(match base.as_str() {
                "₂" => Op::Log2,
                "₁₀" => Op::Log10,
                _ => return Err(refuse(Fault::FormulaUnknownName, self.text, self.at..after)),
            });
            end = after;
        }
        self.push(TokenKind::Function(function), end);
        Ok(())
    }

    fn variable(&mut self, mut name: String, end: usize) {
        let (subscript, end) = self.subscript(end);
        name.push_str(&subscript);
        let index = self.names.iter().position(|known| *known == name).unwrap_or(self.names.len());
        if index == self.names.len() {
            self.names.push(name);
        }
        self.push(TokenKind::Variable(index), end);
    }

    /// Reads a subscript written as `1`, `₁`, `_1`, `_{1}` or `[1]`. Returns it in subscript digits, with the index at
    /// which it ends.
    fn subscript(&self, start: usize) -> (String, usize) {
        for (open, close) in [("", ""), ("_", ""), ("_{", "}"), ("[", "]")] {
            let first = start + open.len();
            let end = first + count_while(self.text, first, |character| digit(character).is_some());
            if end > first && has_word_at(self.text, start, open) && has_word_at(self.text, end, close) {
                let lower = |&character| char::from_u32(digit(character)? as u32 + SUBSCRIPT_OFFSET);
                return (self.text[first..end].iter().filter_map(lower).collect(), end + close.len());
            }
        }
        (String::new(), start)
    }
}
