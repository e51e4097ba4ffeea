//! Every start, coloured by the minimum that it reaches and paler the longer that takes.

use super::{Drawing, curve::Curve, field::Field, map, runs};
use crate::{
    plot::{
        Figure,
        chart::Chart,
        geometry::Rect,
        painter::Painter,
        pen::Raster,
        theme::{Role, Word, faded},
    },
    problem::{Arrival, Multistart, Starts},
    span::Span,
};

/// Minima take the colours of compared runs, by those runs' numbers.
const HUES: [usize; 6] = [1, 2, 3, 4, 5, 7];
/// The colour of a run that reached its target without heading for any minimum.
const ON_TARGET: usize = 6;
const SHADES: usize = 10;
const STRIP_HEIGHT: f64 = 22.0;

/// The chart has no grid lines, since they would look like borders between the basins in the strip.
const CURVE: Curve = Curve { has_grid: false };

pub struct BasinMap;
/// With one variable, the basins are a strip under the curve.
pub struct Strip;

impl Drawing for BasinMap {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        map::chart(figure, outer).narrowed_to_equal_scales()
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        paint(figure, painter, painter.chart.area);
        let colour = faded(painter.colour(Role::Text), 0.14);
        Field::new(figure, &painter.chart)
            .contours()
            .iter()
            .for_each(|line| painter.pen.line(&line.points, colour, 1.0));
        runs::axes(figure, painter, false);
        mark_minima(figure, painter);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        runs::draw(figure, painter, figure.maps.basins().map(|many| &**many));
    }
}

impl Drawing for Strip {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let mut chart = CURVE.chart(figure, outer);
        if chart.has_room() && !figure.scene.frame.has_given_heights {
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
        BasinMap.runs(figure, painter);
    }
}

fn mark_minima(figure: &Figure, painter: &mut Painter) {
    if let Some(many) = figure.maps.basins() {
        runs::minima(figure, painter, many);
    }
}

fn paint(figure: &Figure, painter: &mut Painter, area: Rect) {
    let Some(many) = figure.maps.basins() else {
        return painter.footnote(figure.theme.word(Word::Working), None);
    };
    let Starts::Grid { counts: [columns, _], .. } = many.starts else { return };
    let theme = figure.theme;
    let taken = Span::of(many.arrivals.iter().filter_map(|arrival| arrival.steps).map(f64::from));
    // The few starts that begin on a minimum would otherwise take up most of the scale.
    let slowness = Span::new(libm::log10(taken.low.max(taken.high / 8.0) + 1.0), libm::log10(taken.high + 2.0));
    let shade = |steps: u32| (slowness.fraction(libm::log10(f64::from(steps) + 1.0)) * SHADES as f64) as u8;

    let hues = hues(many);
    let cell = |arrival: &Arrival| {
        hue_of(arrival, &hues).zip(arrival.steps).map_or(0, |(hue, steps)| (hue * SHADES) as u8 + shade(steps))
    };
    let failure = theme.tint(theme.colour(Role::Text), 0.72);
    let colour = |index: usize| match index / SHADES {
        0 => failure,
        hue => theme.tint(theme.run(hue), 0.8 - 0.6 * (index % SHADES) as f64 / SHADES as f64),
    };
    let palette = (0..8 * SHADES).map(colour).collect();
    painter.pen.raster(&Raster { columns, cells: many.arrivals.iter().map(cell).collect(), palette }, area);

    if many.arrivals.iter().any(|arrival| arrival.steps.is_none()) {
        painter.footnote(theme.word(super::failure_word(figure.scene)), Some(failure));
    }
}

/// The colour of a run that succeeded, given the colours of the minima.
pub fn hue_of(arrival: &Arrival, hues: &[usize]) -> Option<usize> {
    arrival.steps.map(|_| arrival.basin.map_or(ON_TARGET, |basin| hues[basin as usize]))
}

/// A colour for each minimum, as a run's number. Each takes the colour whose nearest use so far is farthest away.
pub fn hues(many: &Multistart) -> Vec<usize> {
    let mut slots: Vec<usize> = Vec::new();
    for basin in &many.basins {
        let mut nearest = [f64::INFINITY; HUES.len()];
        for (other, &slot) in many.basins.iter().zip(&slots).rev().take(60) {
            let distance = basin.minimum.theta.iter().zip(&other.minimum.theta).map(|(a, b)| (a - b).abs()).sum();
            nearest[slot] = nearest[slot].min(distance);
        }
        let farthest = (0..HUES.len()).fold(0, |best, slot| if nearest[slot] > nearest[best] { slot } else { best });
        slots.push(farthest);
    }
    slots.into_iter().map(|slot| HUES[slot]).collect()
}
