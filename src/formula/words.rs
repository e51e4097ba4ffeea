//! The words that a formula may use.

use super::{characters::has, op::Op};
use crate::named::Named;

#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    Plain(Op),
    /// One over the operation, as sec is of cos.
    Reciprocal(Op),
    Square,
    Log1p,
    Expm1,
    Softplus,
    /// LaTeX's `\frac{a}{b}`.
    Fraction,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Function(Function),
    Letter(char),
}

use Function::*;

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

/// From α to ω; a gap stands for a letter that is not spelled out. `xi` would hide x times i.
const GREEK: &str =
    "alpha beta gamma delta epsilon zeta eta theta  kappa lambda mu nu   pi rho  sigma tau  phi chi psi omega";

/// The longest known word at `start`, with its length.
pub fn longest(text: &[char], start: usize) -> Option<(usize, Word)> {
    let mut best = None;
    let mut offer = |name: &str, word| {
        if name.len() > best.map_or(1, |(length, _)| length) && has(text, start, name) {
            best = Some((name.len(), word));
        }
    };
    Op::ALL.iter().for_each(|&op| offer(op.name(), Word::Function(Plain(op))));
    ALIASES.iter().for_each(|&(name, function)| offer(name, Word::Function(function)));
    GREEK.split(' ').zip('α'..).for_each(|(name, letter)| offer(name, Word::Letter(letter)));
    best
}
