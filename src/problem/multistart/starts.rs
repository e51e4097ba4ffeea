//! Where many runs start.

use crate::{number::to_grain, problem::Problem, random::Random, span::Span};

#[derive(Clone, PartialEq)]
pub enum Starts {
    /// The centre of every cell of a map, row by row from the low corner.
    Grid { spans: [Span; 2], counts: [usize; 2] },
    /// A list of θ, in their own units.
    Points(Vec<Vec<f64>>),
}

impl Starts {
    /// Starts that are drawn evenly from the problem's range with its seed, and rounded enough to be read.
    pub fn random(problem: &Problem, count: usize) -> Self {
        let mut random = Random::new(problem.settings.seed);
        let mut draw = |span: &Span| to_grain(span.at(random.uniform()), span.length() / 1e4);
        let start = |_| {
            let mut theta: Vec<f64> = problem.range.iter().map(&mut draw).collect();
            problem.loss.to_own_units(&mut theta);
            theta
        };
        Self::Points((0..count).map(start).collect())
    }

    pub(super) fn count(&self) -> usize {
        match self {
            Self::Grid { counts, .. } => counts[0] * counts[1],
            Self::Points(points) => points.len(),
        }
    }

    /// Writes one of the starts to `theta`, in its own units.
    pub fn write(&self, problem: &Problem, index: usize, theta: &mut [f64]) {
        match self {
            Self::Points(points) => theta.copy_from_slice(&points[index]),
            Self::Grid { spans, counts } => {
                // Components that the map does not show stay at the problem's start.
                if theta.len() > 2 {
                    theta.copy_from_slice(&problem.loss.to_working(&problem.start));
                }
                theta[problem.pair[1]] = spans[1].cell(index / counts[0], counts[1]);
                theta[problem.pair[0]] = spans[0].cell(index % counts[0], counts[0]);
                problem.loss.to_own_units(theta);
            }
        }
    }

    /// On a grid, the start of the cell that holds `place`, or lies nearest to it.
    pub fn nearest(&self, problem: &Problem, place: [f64; 2]) -> Option<Vec<f64>> {
        let Self::Grid { spans, counts } = self else { return None };
        let cell =
            |axis: usize| ((spans[axis].fraction(place[axis]) * counts[axis] as f64) as usize).min(counts[axis] - 1);
        let mut theta = problem.start.clone();
        self.write(problem, cell(1) * counts[0] + cell(0), &mut theta);
        Some(theta)
    }
}
