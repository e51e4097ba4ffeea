//! Typed formulas: text → expression → derivatives → a flat tape.

mod algebra;
mod characters;
mod compile;
mod derivative;
mod domain;
mod elementary;
mod graph;
mod heading;
mod lanes;
mod lexer;
mod lower;
mod mathml;
mod op;
mod parser;
mod print;
mod python;
mod tape;
#[cfg(test)]
mod tests;
mod words;

use crate::{Error, Fault};
use compile::compile;
use graph::{Graph, Id};
use std::{cell::OnceCell, ops::Range};
use tape::Tape;

/// The most characters in a formula.
pub const MAX_LENGTH: usize = 4000;
/// The most brackets, exponents, signs and functions inside one another.
pub const MAX_NESTING: usize = 100;
/// The most bytes of MathML for a derivative, which can be far longer than its formula.
pub const MAX_DERIVATIVE_MATHML: usize = 40_000;

const OPTION: &str = "formula";

/// A loss in one or two variables, with its exact derivatives.
#[derive(Clone, Debug)]
pub struct Formula {
    variables: Vec<String>,
    graph: Graph,
    /// The loss, then its slope in each variable.
    roots: Vec<Id>,
    loss_and_gradient: Tape,
    hessian: OnceCell<Tape>,
    /// The graph and its roots as they are computed.
    lowered: (Graph, Vec<Id>),
}

impl Formula {
    /// Reads a formula. If it is refused, the error's place counts the characters of `text`.
    pub fn parse(text: &str) -> Result<Formula, Error> {
        let text: Vec<char> = text.chars().take(MAX_LENGTH + 1).map(characters::plain).collect();
        if text.len() > MAX_LENGTH {
            return Err(Error::new(OPTION, Fault::FormulaTooLong, &[&MAX_LENGTH]).at(MAX_LENGTH..text.len()));
        }
        let (tokens, variables) = heading::read(&text)?;
        let (mut graph, loss) = parser::parse(&text, &tokens)?;
        if graph[loss].constant.is_some() {
            return Err(refuse(Fault::FormulaNoVariable, &text, 0..text.len()));
        }
        let mut roots = vec![loss];
        roots.extend((0..variables.len()).map(|variable| graph.derivative(loss, variable)));
        Ok(Formula {
            loss_and_gradient: compile(&graph, &roots),
            hessian: OnceCell::new(),
            lowered: graph.lowered(&roots),
            variables,
            graph,
            roots,
        })
    }

    /// The variables' names, in the order in which they were declared, or else in alphabetical order.
    pub fn variables(&self) -> &[String] {
        &self.variables
    }

    /// The loss and gradient at one point. A formula in one variable ignores the second.
    pub fn at(&self, point: [f64; 2]) -> (f64, [f64; 2]) {
        let [loss, x, y] = self.loss_and_gradient.at(point);
        (loss, [x, if self.variables.len() == 2 { y } else { 0.0 }])
    }

    /// The loss and gradient at one or more points, with the bits that [`Self::at`] gives.
    pub fn at_each<const N: usize>(&self, points: &[[f64; N]], losses: &mut [f64], gradients: &mut [[f64; N]]) {
        let rows = self.loss_and_gradient.run(points);
        let [values, by_x, by_y] = rows.outputs();
        losses.copy_from_slice(&values[..points.len()]);
        let gradient = |x: f64, y: f64| std::array::from_fn(|variable| if variable == 0 { x } else { y });
        // Two points at a time make whole SIMD loads and stores.
        let (pairs, odd) = gradients.as_chunks_mut::<2>();
        for (pair, (x, y)) in pairs.iter_mut().zip(by_x.as_chunks::<2>().0.iter().zip(by_y.as_chunks::<2>().0)) {
            *pair = [gradient(x[0], y[0]), gradient(x[1], y[1])];
        }
        odd.fill(gradient(by_x[points.len() - 1], by_y[points.len() - 1]));
    }

    /// The second derivatives xx, xy and yy.
    pub fn hessian(&self, point: [f64; 2]) -> [f64; 3] {
        let tape = self.hessian.get_or_init(|| {
            let mut graph = self.graph.clone();
            let (x, y) = (self.roots[1], self.roots[self.variables.len()]);
            let roots = [graph.derivative(x, 0), graph.derivative(x, 1), graph.derivative(y, 1)];
            compile(&graph, &roots)
        });
        tape.at(point)
    }

    /// The Hessian, if the formula is written as a polynomial of degree 2 or less.
    pub fn constant_hessian(&self) -> Option<[f64; 3]> {
        (self.graph[self.roots[0]].degree <= 2 && !self.has_kinks()).then(|| self.hessian([0.0; 2]))
    }

    /// Whether the loss or gradient has no value at `point`, as against one that is out of floating point's range.
    pub fn is_undefined_at(&self, point: [f64; 2]) -> bool {
        domain::is_undefined(&self.lowered.0, &self.lowered.1, point)
    }

    /// About how many operations the loss and gradient take.
    pub fn size(&self) -> usize {
        self.lowered.0.nodes.len()
    }

    /// The numbers that are written in it.
    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        let uses = self.graph.uses(&self.roots[..1]);
        self.graph.nodes.iter().zip(uses).filter(|(_, uses)| *uses > 0).filter_map(|(node, _)| node.constant)
    }

    /// Whether it uses abs, min, max, relu, sign or a step.
    pub fn has_kinks(&self) -> bool {
        self.graph[self.roots[0]].kinked
    }

    /// Whether a slope is zero at `point` for good reason, and not because it is too small for a float.
    pub fn is_truly_level(&self, variable: usize, point: [f64; 2]) -> bool {
        // A smooth formula is level over a stretch only if it is level everywhere. Elsewhere its terms have cancelled.
        let can_be_level = self.has_kinks() || self.graph[self.roots[1 + variable]].constant.is_some();
        can_be_level && domain::is_truly_zero(&self.lowered.0, self.lowered.1[1 + variable], point)
    }

    /// The formula as it was understood, to go inside a `<math>` element.
    pub fn mathml(&self) -> String {
        mathml::mathml(&self.graph, self.roots[0], &self.variables, usize::MAX)
    }

    pub fn derivative_mathml(&self, variable: usize) -> String {
        mathml::mathml(&self.graph, self.roots[1 + variable], &self.variables, MAX_DERIVATIVE_MATHML)
    }

    /// A NumPy expression in `theta[0]` and `theta[1]`.
    pub fn python(&self) -> String {
        python::python(&self.graph, self.roots[0])
    }

    pub fn derivative_python(&self, variable: usize) -> String {
        python::python(&self.graph, self.roots[1 + variable])
    }
}

/// An error that points at `place` and quotes it.
fn refuse(cause: Fault, text: &[char], place: Range<usize>) -> Error {
    Error::new(OPTION, cause, &[&characters::string(&text[place.clone()])]).at(place)
}
