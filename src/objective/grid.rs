//! A loss of one or two variables, sampled on a grid.

use super::Objective;
use crate::span::Span;

/// The loss at evenly spaced points that run from edge to edge, row by row from the low corner.
pub fn heights(objective: &dyn Objective, spans: [Span; 2], [columns, rows]: [usize; 2]) -> Vec<f64> {
    let dimension = objective.dimension();
    let mut thetas: Vec<f64> = (0..columns * dimension).map(|i| node(spans[0], i / dimension, columns)).collect();
    let (mut heights, mut gradients) = (vec![0.0; columns * rows], thetas.clone());
    for (row, heights) in heights.chunks_mut(columns).enumerate() {
        if dimension == 2 {
            thetas[1..].iter_mut().step_by(2).for_each(|y| *y = node(spans[1], row, rows));
        }
        objective.evaluate_many(&thetas, heights, &mut gradients);
    }
    heights
}

/// Where one of `count` such points lies along a span.
pub fn node(span: Span, index: usize, count: usize) -> f64 {
    span.at(index as f64 / (count - 1).max(1) as f64)
}
