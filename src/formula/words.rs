//! The names that a formula may use: functions, and Greek letters that are spelled out.

use super::{characters::has_word_at, op::Op};
use crate::named::Named;

/// A function that a formula can call. All but `Plain` are shorthand for a few operations.
#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    /// A single operation.
    Plain(Op),
    /// One over the operation, as sec is of cos.
    Reciprocal(Op),
    /// x².
    Square,
    /// ln(1 + x).
    Log1p,
    /// eˣ − 1.
    Expm1,
    /// ln(1 + eˣ).
    Softplus,
    /// LaTeX's `\frac{a}{b}`.
    Fraction,
}

/// What a known name stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    /// A function, such as `sin`.
    Function(Function),
    /// A single letter, such as θ for `theta`.
    Letter(char),
}

use Function::*;

/// The names of functions, besides those that each [`Op`] has.
const ALIASES: [(&str, Function); 21] = [
    ("ln", Plain(Op::Ln)),
    ("lg", Plain(Op::Log10)),
    ("pow", Plain(Op::Pow)),
    ("min", Plain(Op::Min)),
    ("max", Plain(Op::Max)),
    ("fabs", Plain(Op::Abs)),
    ("absolute", Plain(Op::Abs)),
    ("sgn", Plain(Op::Sign)),
    ("asin", Plain(Op::Asin)),
    ("acos", Plain(Op::Acos)),
    ("atan", Plain(Op::Atan)),
    ("expit", Plain(Op::Sigmoid)),
    ("sec", Reciprocal(Op::Cos)),
    ("csc", Reciprocal(Op::Sin)),
    ("cot", Reciprocal(Op::Tan)),
    ("square", Square),
    ("log1p", Log1p),
    ("expm1", Expm1),
    ("softplus", Softplus),
    ("frac", Fraction),
    ("dfrac", Fraction),
];

/// The letters from α to ω, in Unicode's order. An extra space skips a letter that cannot be spelled out, such as `xi`,
/// which is read as x times i.
const GREEK: &str =
    "alpha beta gamma delta epsilon zeta eta theta  kappa lambda mu nu   pi rho  sigma tau  phi chi psi omega";

/// The longest known word at `start`, with its length.
pub fn longest(text: &[char], start: usize) -> Option<(usize, Word)> {
    let mut best = None;
    let mut offer = |name: &str, word| {
        if name.len() > best.map_or(1, |(length, _)| length) && has_word_at(text, start, name) {
            best = Some((name.len(), word));
        }
    };
    Op::functions().for_each(|op| offer(op.name(), Word::Function(Plain(op))));
    ALIASES.iter().for_each(|&(name, function)| offer(name, Word::Function(function)));
    GREEK.split(' ').zip('α'..).for_each(|(name, letter)| offer(name, Word::Letter(letter)));
    best
}
