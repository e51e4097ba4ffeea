//! A flat program over rows of lanes. Loads and stores cost more than arithmetic here, so one instruction does as much
//! as `k·(a·b) + l·(c·d) + m`, rounding at every step just as separate instructions would.

use super::{elementary, op::Op};
use crate::lanes::{Lanes, Rows, Sheet, all};
use std::{
    cell::{Cell, RefCell},
    mem,
};

/// Rows 0 and 1 are the variables, and the registers follow.
pub type Row = usize;
pub const FIRST_REGISTER: Row = 2;

/// The one number whose addition changes nothing, not even the sign of a zero.
pub const NO_CONSTANT: f64 = -0.0;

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
    instructions: Vec<(Target, Work)>,
    room: RefCell<Vec<Lanes>>,
    /// The rows of a single point.
    cells: Vec<Cell<f64>>,
}

impl Tape {
    pub fn new(instructions: Vec<(Target, Work)>, rows: usize) -> Self {
        Self { instructions, room: RefCell::default(), cells: vec![Cell::new(0.0); rows] }
    }

    /// The outputs at one point, with the bits that [`Self::run`] gives, but without its cost of finding rows.
    #[inline(never)]
    pub fn at(&self, [x, y]: [f64; 2]) -> [f64; 3] {
        let (cells, mut outputs) = (&self.cells[..], [0.0; 3]);
        cells[0].set(x);
        cells[1].set(y);
        for (target, work) in &self.instructions {
            let value = match *work {
                Work::Sum(ref first, ref second, constant) => first.at(cells) + second.at(cells) + constant,
                Work::SinCos { angle, cosine } => {
                    let [sines, cosines] = elementary::sin_and_cos(all(cells[angle].get()));
                    cells[cosine].set(cosines.as_array()[0]);
                    sines.as_array()[0]
                }
                Work::Apply(op, a, b) => op.value(cells[a].get(), cells[b].get()),
            };
            match *target {
                Target::Register(row) => cells[row].set(value),
                Target::Output(index) => outputs[index] = value,
            }
        }
        outputs
    }

    pub fn run(&self, theta: &Sheet, first: &mut Sheet, rest: &mut Sheet) {
        let groups = theta.groups();
        if groups == 0 {
            return;
        }
        let mut room = self.room.borrow_mut();
        room.resize(self.cells.len() * groups, Lanes::ZERO);
        let registers: &mut [&mut [Lanes]] = &mut room.chunks_mut(groups).collect::<Vec<_>>();
        // A register is taken out while it is written, which leaves the others free to be read.
        for (target, work) in &self.instructions {
            let mut taken = &mut [][..];
            let out = match *target {
                Target::Output(0) => first.row_mut(0),
                Target::Output(index) => rest.row_mut(index - 1),
                Target::Register(row) => {
                    taken = mem::take(&mut registers[row]);
                    &mut *taken
                }
            };
            work.run(&mut out[..groups], theta, registers);
            if let Target::Register(row) = *target {
                registers[row] = taken;
            }
        }
    }
}

impl Work {
    #[inline(always)]
    fn run(&self, out: &mut [Lanes], theta: &Sheet, registers: &mut [&mut [Lanes]]) {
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
                let cosines = mem::take(&mut registers[cosine]);
                elementary::sin_cos(out, cosines, read(angle, theta, registers));
                registers[cosine] = cosines;
            }
            Work::Apply(op, a, b) => op.apply(out, read(a, theta, registers), read(b, theta, registers)),
        }
    }
}

#[inline(always)]
fn read<'a>(row: Row, theta: &'a Sheet, registers: &'a [&mut [Lanes]]) -> &'a [Lanes] {
    &(if row < FIRST_REGISTER { theta.row(row) } else { &*registers[row] })[..theta.groups()]
}

/// A term with its rows looked up.
struct Bound<'a> {
    factor: Lanes,
    a: &'a [Lanes],
    b: &'a [Lanes],
}

impl Term {
    #[inline(always)]
    fn at(&self, cells: &[Cell<f64>]) -> f64 {
        match self.shape {
            NOTHING => NO_CONSTANT,
            PLAIN => cells[self.a].get(),
            SCALED => self.factor * cells[self.a].get(),
            _ => self.factor * (cells[self.a].get() * cells[self.b].get()),
        }
    }

    #[inline(always)]
    fn bind<'a>(&self, theta: &'a Sheet, registers: &'a [&mut [Lanes]]) -> Bound<'a> {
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
