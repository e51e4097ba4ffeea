//! A formula as a flat list of instructions, which evaluates any number of points at once.
//!
//! Each instruction runs along whole rows, and a row holds one number for each point. Loads and stores cost more than
//! arithmetic here, so one instruction does as much as `k·(a·b) + l·(c·d) + m`. It rounds at every step, just as
//! separate instructions would.

use std::{
    cell::{RefCell, RefMut},
    ops::Mul,
};

use wide::bytemuck::cast_slice;

use super::{
    elementary,
    lanes::{Lanes, WIDTH, all},
    op::Op,
};

/// The index of a row. The two variables come first, then the three outputs, and then the registers.
pub type Row = usize;
pub const FIRST_OUTPUT: Row = 2;
pub const FIRST_REGISTER: Row = 5;

/// The one number whose addition changes nothing, not even the sign of a zero.
pub const NO_CONSTANT: f64 = -0.0;

/// The shapes of a term. They are numbers, so that each pair of shapes can have a loop of its own.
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
pub enum Instruction {
    /// Two terms, the higher shape first, and then a constant.
    Sum(Term, Term, f64),
    /// The sine goes to the instruction's own row, and the cosine to the row named here.
    SinCos {
        angle: Row,
        cosine: Row,
    },
    Apply(Op, Row, Row),
}

#[derive(Clone, Debug)]
pub struct Tape {
    /// Each instruction, after the row that it writes.
    instructions: Vec<(Row, Instruction)>,
    row_count: usize,
    /// The rows, end to end. They are kept between runs to spare an allocation.
    memory: RefCell<Vec<Lanes>>,
    /// The same for a lone point, whose rows are single numbers.
    numbers: RefCell<Vec<f64>>,
}

/// The rows of a tape that has run.
pub struct Rows<'a> {
    memory: RefMut<'a, Vec<Lanes>>,
    length: usize,
}

impl Tape {
    pub fn new(instructions: Vec<(Row, Instruction)>, row_count: usize) -> Self {
        Self { instructions, row_count, memory: RefCell::default(), numbers: vec![0.0; row_count].into() }
    }

    /// Evaluates one or more points, each with `N` variables.
    pub fn run<const N: usize>(&self, points: &[[f64; N]]) -> Rows<'_> {
        let mut rows = Rows { memory: self.memory.borrow_mut(), length: points.len().div_ceil(WIDTH) };
        if rows.memory.len() < self.row_count * rows.length {
            rows.memory.resize(self.row_count * rows.length, Lanes::ZERO);
        }
        rows.load(points);
        rows.execute(&self.instructions);
        rows
    }

    /// The outputs at one point. A single run asks for these at every step, and setting up a loop for each instruction
    /// would take longer than its arithmetic.
    pub fn at(&self, [x, y]: [f64; 2]) -> [f64; 3] {
        let rows = &mut self.numbers.borrow_mut()[..];
        (rows[0], rows[1]) = (x, y);
        for &(target, ref instruction) in &self.instructions {
            match *instruction {
                Instruction::Sum(ref first, ref second, constant) => {
                    rows[target] = first.value(rows) + second.value(rows) + constant;
                }
                Instruction::SinCos { angle, cosine } => {
                    let [sines, cosines] = elementary::sin_and_cos(all(rows[angle]));
                    (rows[target], rows[cosine]) = (sines.as_array()[0], cosines.as_array()[0]);
                }
                Instruction::Apply(op, a, b) => rows[target] = op.value(rows[a], rows[b]),
            }
        }
        [rows[FIRST_OUTPUT], rows[FIRST_OUTPUT + 1], rows[FIRST_OUTPUT + 2]]
    }
}

impl Term {
    #[inline(always)]
    fn value(&self, rows: &[f64]) -> f64 {
        if self.shape == NOTHING { NO_CONSTANT } else { term(self.shape, self.factor, rows[self.a], rows[self.b]) }
    }
}

impl Rows<'_> {
    /// Each output's value at every point. A few spare values may follow.
    pub fn outputs(&self) -> [&[f64]; 3] {
        let row = |output: usize| cast_slice(&self.memory[(FIRST_OUTPUT + output) * self.length..][..self.length]);
        [row(0), row(1), row(2)]
    }

    fn load<const N: usize>(&mut self, points: &[[f64; N]]) {
        let (xs, ys) = self.memory[..2 * self.length].split_at_mut(self.length);
        let (groups, rest) = points.as_chunks::<WIDTH>();
        // Spare lanes repeat the last point, since whatever was left in them could send a function down its slow path.
        if let Some(&last) = rest.last() {
            let point = |lane: usize| *rest.get(lane).unwrap_or(&last);
            (xs[groups.len()], ys[groups.len()]) = transpose(&[point(0), point(1), point(2), last]);
        }
        for ((x, y), group) in xs.iter_mut().zip(ys).zip(groups) {
            (*x, *y) = transpose(group);
        }
    }

    fn execute(&mut self, instructions: &[(Row, Instruction)]) {
        let (memory, length) = (&mut self.memory[..], self.length);
        for &(target, ref instruction) in instructions {
            match *instruction {
                Instruction::Sum(ref first, ref second, constant) => {
                    let (out, others) = split(memory, length, target);
                    macro_rules! loops {
                        ($($first:ident: $($second:ident)+;)+) => {
                            match (first.shape, second.shape) {
                                $($(($first, $second) => sum::<$first, $second>(out, others, first, second, constant),)+)+
                                _ => out.fill(all(constant)),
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
                Instruction::SinCos { angle, cosine } => {
                    let ranges = [target, cosine, angle].map(|row| row * length..(row + 1) * length);
                    let [sines, cosines, angles] = memory.get_disjoint_mut(ranges).expect("three different rows");
                    elementary::sin_cos(sines, cosines, angles);
                }
                Instruction::Apply(op, a, b) => {
                    let (out, others) = split(memory, length, target);
                    op.apply(out, others.row(a), others.row(b));
                }
            }
        }
    }
}

/// The first and the last variable of four points.
#[inline(always)]
fn transpose<const N: usize>([a, b, c, d]: &[[f64; N]; WIDTH]) -> (Lanes, Lanes) {
    (Lanes::new([a[0], b[0], c[0], d[0]]), Lanes::new([a[N - 1], b[N - 1], c[N - 1], d[N - 1]]))
}

/// The rows on either side of the one that is being written.
#[derive(Clone, Copy)]
struct OtherRows<'a> {
    before: &'a [Lanes],
    after: &'a [Lanes],
    target: Row,
    length: usize,
}

#[inline(always)]
fn split(memory: &mut [Lanes], length: usize, target: Row) -> (&mut [Lanes], OtherRows<'_>) {
    let (before, rest) = memory.split_at_mut(target * length);
    let (out, after) = rest.split_at_mut(length);
    (out, OtherRows { before, after, target, length })
}

impl<'a> OtherRows<'a> {
    #[inline(always)]
    fn row(self, row: Row) -> &'a [Lanes] {
        let (side, index) = if row < self.target { (self.before, row) } else { (self.after, row - self.target - 1) };
        &side[index * self.length..][..self.length]
    }
}

#[inline(always)]
fn sum<const FIRST: u8, const SECOND: u8>(
    out: &mut [Lanes],
    rows: OtherRows,
    first: &Term,
    second: &Term,
    constant: f64,
) {
    let (k, a, b) = (all(first.factor), rows.row(first.a), rows.row(first.b));
    let (l, c, d) = (all(second.factor), rows.row(second.a), rows.row(second.b));
    let constant = all(constant);
    for i in 0..out.len() {
        let left = term(FIRST, k, a[i], b[i]);
        out[i] = if SECOND == NOTHING { left } else { left + term(SECOND, l, c[i], d[i]) } + constant;
    }
}

#[inline(always)]
fn term<T: Copy + Mul<Output = T>>(shape: u8, factor: T, a: T, b: T) -> T {
    match shape {
        PLAIN => a,
        SCALED => factor * a,
        SQUARE => a * a,
        _ => factor * (a * b),
    }
}
