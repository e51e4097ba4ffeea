//! Every start, coloured by the minimum that it reaches and paler the longer that takes.

use super::{Drawing, curve::Curve, map, runs};
use crate::{
    descent::{Starts, Tally},
    number::log10,
    options::View,
    plot::{
        Figure,
        chart::Chart,
        geometry::Rect,
        painter::Painter,
        pen::Raster,
        theme::{Role, Word, faded},
    },
    span::Span,
};

/// The runs' colours, but for the reader's own.
const HUES: [usize; 6] = [1, 2, 3, 4, 5, 7];
const SHADES: usize = 10;
const STRIP_HEIGHT: f64 = 22.0;

/// Grid lines would pass for borders in the strip.
const CURVE: Curve = Curve { has_grid: false };

pub struct BasinMap;
/// For one variable: a strip under the curve.
pub struct Strip;

impl Drawing for BasinMap {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        map::chart(figure, outer).narrowed_to_equal_scales()
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        paint(figure, painter, painter.chart.area);
        map::Field::new(figure, &painter.chart).contours(painter, faded(painter.colour(Role::Text), 0.14));
        runs::axes(figure, painter, false);
        mark_minima(figure, painter);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        runs::draw(figure, painter);
    }
}

impl Drawing for Strip {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let mut chart = CURVE.chart(figure, outer);
        if chart.has_room() {
            chart.y.span.low -= (STRIP_HEIGHT + 12.0) * chart.grain()[1].min(f64::MAX / 1e3);
        }
        chart
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let area = painter.chart.area;
        paint(figure, painter, Rect { top: area.bottom - STRIP_HEIGHT, ..area });
        CURVE.backdrop(figure, painter);
        mark_minima(figure, painter);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        CURVE.runs(figure, painter);
    }
}

fn mark_minima(figure: &Figure, painter: &mut Painter) {
    if let Some(tally) = figure.surveys.tally(View::Basins) {
        runs::minima(figure, painter, tally);
    }
}

fn paint(figure: &Figure, painter: &mut Painter, area: Rect) {
    let Some(tally) = figure.surveys.tally(View::Basins) else {
        return painter.footnote(figure.theme.word(Word::Working), None);
    };
    let Starts::Grid { counts: [columns, _], .. } = tally.starts else { return };
    let theme = figure.theme;
    let outcomes = || tally.labels.iter().zip(&tally.steps);
    let converged = Span::of(outcomes().filter(|(label, _)| **label >= 0).map(|(_, &steps)| f64::from(steps)));
    // The few starts that begin on a minimum would otherwise take up most of the scale.
    let slowness = Span::new(log10(converged.low.max(converged.high / 8.0) + 1.0), log10(converged.high + 2.0));
    let shade = |steps: usize| (slowness.fraction(log10(steps as f64 + 1.0)) * SHADES as f64) as u8;
    let shades: Vec<u8> = (0..=converged.high as usize).map(shade).collect();

    let hues = hues(tally);
    let cell = |(&label, &steps): (&i32, &u32)| {
        hues.get(label as usize).map_or(0, |hue| (hue * SHADES) as u8 + shades[steps as usize])
    };
    let failure = theme.tint(theme.colour(Role::Text), 0.72);
    let colour = |index: usize| match index / SHADES {
        0 => failure,
        hue => theme.tint(theme.run(hue), 0.8 - 0.6 * (index % SHADES) as f64 / SHADES as f64),
    };
    let palette = (0..8 * SHADES).map(colour).collect();
    painter.pen.raster(&Raster { columns, cells: outcomes().map(cell).collect(), palette, is_smooth: false }, area);

    if tally.labels.contains(&-1) {
        painter.footnote(theme.word(Word::NoMinimum), Some(failure));
    }
}

/// A colour for each minimum, as a run's number: the one whose nearest use is farthest away.
pub fn hues(tally: &Tally) -> Vec<usize> {
    let mut slots: Vec<usize> = Vec::new();
    for basin in &tally.basins {
        let mut nearest = [f64::INFINITY; HUES.len()];
        for (other, &slot) in tally.basins.iter().zip(&slots).rev().take(60) {
            let distance = basin.minimum.theta.iter().zip(&other.minimum.theta).map(|(a, b)| (a - b).abs()).sum();
            nearest[slot] = nearest[slot].min(distance);
        }
        let farthest = (0..HUES.len()).fold(0, |best, slot| if nearest[slot] > nearest[best] { slot } else { best });
        slots.push(farthest);
    }
    slots.into_iter().map(|slot| HUES[slot]).collect()
}
