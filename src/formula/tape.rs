//! A flat program over rows of lanes. Loads and stores cost more than arithmetic here, so one instruction does as much
//! as `k·(a·b) + l·(c·d) + m`, rounding at every step just as separate instructions would.

use super::{elementary, op::Op};
use crate::lanes::{Lanes, Sheet, all};
use std::{cell::RefCell, mem};

/// Rows 0 and 1 are the variables, and the registers follow.
pub type Row = usize;
pub const FIRST_REGISTER: Row = 2;

/// The shapes of a term. They are numbers so that each pair can have a loop of its own.
const NOTHING: u8 = 0;
/// `a`
pub const PLAIN: u8 = 1;
/// `factor · a`
pub const SCALED: u8 = 2;
/// `a · a`
pub const SQUARE: u8 = 3;
/// `factor · (a · b)`
pub const PRODUCT: u8 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Term {
    pub shape: u8,
    pub factor: f64,
    pub a: Row,
    pub b: Row,
}

#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// Two terms, the higher shape first, and then a constant.
    Sum(Term, Term, f64),
    /// The sine goes to the target.
    SinCos {
        angle: Row,
        cosine: Row,
    },
    Apply(Op, Row, Row),
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Register(Row),
    /// 0 is the row of the first sheet, and the rows of the second follow.
    Output(usize),
}

#[derive(Clone, Debug)]
pub struct Tape {
    pub instructions: Vec<(Target, Work)>,
    pub registers: RefCell<Vec<Vec<Lanes>>>,
}

impl Tape {
    pub fn run(&self, theta: &Sheet, first: &mut Sheet, rest: &mut Sheet) {
        let groups = theta.groups();
        let registers = &mut self.registers.borrow_mut()[..];
        if registers[0].len() < groups {
            registers.iter_mut().for_each(|register| *register = vec![Lanes::ZERO; groups]);
        }
        // A register is taken out while it is written, which leaves the others free to be read.
        let mut taken = Vec::new();
        for (target, work) in &self.instructions {
            let out = match *target {
                Target::Output(0) => first.row_mut(0),
                Target::Output(index) => rest.row_mut(index - 1),
                Target::Register(row) => {
                    mem::swap(&mut taken, &mut registers[row]);
                    &mut taken[..]
                }
            };
            work.run(&mut out[..groups], theta, registers);
            if let Target::Register(row) = *target {
                mem::swap(&mut taken, &mut registers[row]);
            }
        }
    }
}

impl Work {
    #[inline(always)]
    fn run(&self, out: &mut [Lanes], theta: &Sheet, registers: &mut [Vec<Lanes>]) {
        match *self {
            Work::Sum(ref first, ref second, constant) => {
                let (left, right) = (first.bind(theta, registers), second.bind(theta, registers));
                let constant = all(constant);
                macro_rules! loops {
                    ($($first:ident: $($second:ident)+;)+) => {
                        match (first.shape, second.shape) {
                            $($(($first, $second) => sum::<$first, $second>(out, left, right, constant),)+)+
                            _ => out.fill(constant),
                        }
                    };
                }
                loops! {
                    PLAIN: NOTHING PLAIN;
                    SCALED: NOTHING PLAIN SCALED;
                    SQUARE: NOTHING PLAIN SCALED SQUARE;
                    PRODUCT: NOTHING PLAIN SCALED SQUARE PRODUCT;
                }
            }
            Work::SinCos { angle, cosine } => {
                let mut cosines = mem::take(&mut registers[cosine]);
                elementary::sin_cos(out, &mut cosines, read(angle, theta, registers));
                registers[cosine] = cosines;
            }
            Work::Apply(op, a, b) => op.apply(out, read(a, theta, registers), read(b, theta, registers)),
        }
    }
}

#[inline(always)]
fn read<'a>(row: Row, theta: &'a Sheet, registers: &'a [Vec<Lanes>]) -> &'a [Lanes] {
    &(if row < FIRST_REGISTER { theta.row(row) } else { &registers[row] })[..theta.groups()]
}

/// A term with its rows looked up.
struct Bound<'a> {
    factor: Lanes,
    a: &'a [Lanes],
    b: &'a [Lanes],
}

impl Term {
    #[inline(always)]
    fn bind<'a>(&self, theta: &'a Sheet, registers: &'a [Vec<Lanes>]) -> Bound<'a> {
        let a = read(self.a, theta, registers);
        Bound { factor: all(self.factor), a, b: if self.shape == PRODUCT { read(self.b, theta, registers) } else { a } }
    }
}

impl Bound<'_> {
    #[inline(always)]
    fn value(&self, shape: u8, group: usize) -> Lanes {
        let Bound { factor, a, b } = *self;
        match shape {
            PLAIN => a[group],
            SCALED => factor * a[group],
            SQUARE => a[group] * a[group],
            _ => factor * (a[group] * b[group]),
        }
    }
}

#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "one counter for all the rows lets their bounds checks go")]
fn sum<const FIRST: u8, const SECOND: u8>(out: &mut [Lanes], first: Bound, second: Bound, constant: Lanes) {
    for group in 0..out.len() {
        let first = first.value(FIRST, group);
        out[group] = if SECOND == NOTHING { first } else { first + second.value(SECOND, group) } + constant;
    }
}
