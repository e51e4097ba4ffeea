//! The loss over the two components that a map shows.

use super::Scene;
use crate::{
    formula::Formula,
    lanes::Sheet,
    objective::{Curvature, Loss},
    span::Span,
};

pub enum Plane<'a> {
    Formula(&'a Formula),
    /// A regression's loss is exactly quadratic. Any other components are held at their exact values.
    Bowl {
        bottom: [f64; 2],
        least: f64,
        curvature: Curvature,
    },
}

impl<'a> Plane<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        let regression = match &scene.objective().loss {
            Loss::Formula(formula) => return Self::Formula(formula),
            Loss::Regression(regression) => regression,
        };
        let [x, y] = scene.problem().pair;
        let [xx, xy, yy] = [(x, x), (x, y), (y, y)].map(|(i, j)| regression.curvature(i, j));
        let curvature = Curvature { xx, xy, yy };
        Self::Bowl { bottom: scene.project(&regression.exact), least: regression.least_loss, curvature }
    }

    /// The loss and gradient at a place.
    pub fn at(&self, [x, y]: [f64; 2]) -> (f64, [f64; 2]) {
        match self {
            Self::Formula(formula) => formula.at([x, y]),
            Self::Bowl { bottom, least, curvature } => {
                let offset = [x - bottom[0], y - bottom[1]];
                let slope = curvature.slope_at(offset);
                (least + (slope[0] * offset[0] + slope[1] * offset[1]) / 2.0, slope)
            }
        }
    }

    /// The loss at evenly spaced points that run from edge to edge, row by row from the low corner.
    pub fn heights(&self, spans: [Span; 2], counts: [usize; 2]) -> Vec<f64> {
        let place = |axis: usize, index: usize| spans[axis].at(index as f64 / (counts[axis] - 1).max(1) as f64);
        let xs: Vec<f64> = (0..counts[0]).map(|column| place(0, column)).collect();
        let mut heights = Vec::with_capacity(counts[0] * counts[1]);
        for y in (0..counts[1]).map(|row| place(1, row)) {
            let Self::Formula(formula) = self else {
                heights.extend(xs.iter().map(|&x| self.at([x, y]).0));
                continue;
            };
            for xs in xs.chunks(256) {
                let dimension = formula.variables().len();
                let (mut theta, mut loss) = (Sheet::new(dimension, xs.len()), Sheet::new(1, xs.len()));
                xs.iter().enumerate().for_each(|(run, &x)| theta.set_run(run, &[x, y][..dimension]));
                formula.values(&theta, &mut loss);
                heights.extend((0..xs.len()).map(|run| loss.get(0, run)));
            }
        }
        heights
    }
}
