//! The data, and how well the current θ fits it.

use super::{
    Drawing,
    lines::{self, line},
};
use crate::{
    options::View,
    plot::{
        Figure,
        axis::{Axis, Scale},
        chart::Chart,
        geometry::{Pixel, Rect},
        names::printable,
        painter::Painter,
        reading::Reading,
        theme::{Role, Word, faded},
    },
    problem::Regression,
    span::Span,
    table::{Column, Kind},
};

/// More points than this only darken the cloud, and more residuals only hide it.
const MOST_POINTS: usize = 2_000;
const MOST_MOVING_POINTS: usize = 400;
const MOST_RESIDUALS: usize = 200;
/// Beyond those, a point is drawn only if no other lies in its square of this many pixels.
const SQUARE: f64 = 6.0;
/// Predictions are redrawn at every step, so they are thinned on a fixed grid of this many squares a side.
const MOVING_SQUARES: f64 = 32.0;

/// The room around the points, as a share of their extent.
const MARGIN: f64 = 0.07;

/// The plot of y against one feature.
pub struct Scatter {
    pub has_line: bool,
}

/// The plot of predicted against actual values, for a fit with several features.
pub struct Predictions;

fn regression<'a>(figure: &Figure<'a>) -> &'a Regression {
    figure.scene.loss().regression().expect("these views are only chosen for regression")
}

/// Up to `most` of the rows, one from each stretch of the table.
///
/// The place within a stretch varies by the golden ratio. Taking every nth row would miss half of a table whose rows
/// alternate between two groups.
fn sample(rows: &[u32], most: usize) -> impl Iterator<Item = usize> {
    let place = |stretch: usize, length: usize| ((stretch as f64 * 0.618_033_988_75).fract() * length as f64) as usize;
    let stretches = rows.chunks(rows.len().div_ceil(most)).enumerate();
    stretches.map(move |(index, stretch)| stretch[place(index, stretch.len())] as usize)
}

/// A sample that shows where the rows are dense, and then a row for each square of `area` that the sample left
/// empty, so that no outlier is lost. A row outside the area counts towards the nearest square.
fn thinned(rows: &[u32], most: usize, area: Rect, side: f64, pixel: impl Fn(usize) -> Pixel) -> Vec<usize> {
    let [across, down] = [area.width(), area.height()].map(|length| (length / side) as usize + 1);
    let square = |row: usize| {
        let [x, y] = pixel(row);
        (((y - area.top) / side) as usize).min(down - 1) * across + (((x - area.left) / side) as usize).min(across - 1)
    };
    let mut shown: Vec<usize> = sample(rows, most).collect();
    let mut is_taken = vec![false; across * down];
    shown.iter().for_each(|&row| is_taken[square(row)] = true);
    let others = rows.iter().map(|&row| row as usize);
    shown.extend(others.filter(|&row| !std::mem::replace(&mut is_taken[square(row)], true)));
    shown
}

fn predict(theta: &[f64], columns: &[&[f64]], row: usize) -> f64 {
    theta[0] + theta[1..].iter().zip(columns).map(|(weight, x)| weight * x[row]).sum::<f64>()
}

/// The rows that the plot of predictions shows. They are thinned by where the exact fit puts them.
fn predicted_rows(regression: &Regression) -> &[usize] {
    let (summary, columns) = (&regression.features.summary, regression.features.columns());
    let y = columns.len() - 1;
    let pixel = |row| {
        [columns[y][row], predict(regression.exact(), &columns, row)].map(|value| summary.extent[y].fraction(value))
    };
    summary
        .plotted_rows
        .get_or_init(|| thinned(&summary.rows, MOST_MOVING_POINTS, Rect::sized(1.0, 1.0), 1.0 / MOVING_SQUARES, pixel))
}

/// The chosen columns that a scatter shows.
fn shown_columns(figure: &Figure) -> [usize; 2] {
    let [first, second] = figure.scene.problem().pair;
    // Component 0 is the intercept, which has no column.
    let weight = if first > 0 { first } else { second };
    [weight - 1, figure.scene.loss().dimension() - 1]
}

/// The table's column behind one of the chosen ones.
fn source(regression: &Regression, column: usize) -> &Column {
    &regression.features.dataset.table.columns()[regression.features.source_of(column).0]
}

/// An axis for a chosen column, over `span` or else around its values.
fn axis(regression: &Regression, column: usize, span: Option<Span>) -> Axis {
    let scale = match source(regression, column) {
        &Column { origin: Some(origin), .. } => Scale::Dates { origin },
        Column { kind: Kind::TwoWords, .. } => Scale::Count,
        _ => Scale::Linear,
    };
    Axis::new(span.unwrap_or(regression.features.summary.extent[column].padded(MARGIN)), scale)
}

fn title(figure: &Figure, column: usize) -> String {
    let (index, name) = regression(figure).features.source_of(column);
    let name = if name.is_empty() { format!("{} {}", figure.theme.word(Word::Column), index + 1) } else { name.into() };
    let title = match source(regression(figure), column) {
        Column { words: Some([zero, one]), .. } => format!("{name} (0 = {zero}, 1 = {one})"),
        Column { unit: Some(unit), .. } if !name.contains(['(', '（']) => format!("{name} ({unit})"),
        _ => name,
    };
    printable(&title)
}

fn dot_radius(points: usize) -> f64 {
    if points > 300 { 2.0 } else { 3.25 }
}

impl Drawing for Scatter {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let (shown, held) = (shown_columns(figure), figure.scene.scatter);
        let heights = regression(figure).features.summary.extent[shown[1]];
        // The usual starting line lies along y = 0, so that is kept in sight where it costs little room.
        let with_zero = Some(heights.include(0.0)).filter(|it| self.has_line && it.length() < 1.75 * heights.length());
        let spans = held.map_or([None, with_zero.map(|it| it.padded(MARGIN))], |spans| spans.map(Some));
        let [x, y] = [0, 1].map(|side| axis(regression(figure), shown[side], spans[side]));
        Chart::new(outer, x, y)
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let (regression, chart, shown) = (regression(figure), painter.chart, shown_columns(figure));
        let (columns, count) = (regression.features.columns(), regression.features.summary.rows.len());
        painter.axes([&title(figure, shown[0]), &title(figure, shown[1])], true);
        let pixel = |row: usize| chart.pixel([columns[shown[0]][row], columns[shown[1]][row]]);
        let rows = thinned(&regression.features.summary.rows, MOST_POINTS, chart.area, SQUARE, pixel);
        for &row in &rows {
            painter.dot(pixel(row), dot_radius(count), faded(painter.colour(Role::Curve), 0.75));
        }
        if rows.len() < count {
            painter.footnote(figure.theme.word(Word::Sample), None);
        }
        if self.has_line && !figure.scene.shown_runs().is_empty() {
            painter.dashed(line(&chart, regression.exact()), painter.colour(Role::Text), 1.5);
        }
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        let Some(run) = figure.scene.shown_runs().first().filter(|_| self.has_line) else { return };
        let (regression, theta) = (regression(figure), run.history.theta_at(figure.step));
        let columns = regression.features.columns();
        for row in
            sample(&regression.features.summary.rows, MOST_RESIDUALS).filter(|_| figure.scene.options.figure.residuals)
        {
            let ends =
                [columns[1][row], predict(theta, &columns, row)].map(|y| painter.chart.pixel([columns[0][row], y]));
            painter.segment(ends, faded(figure.colour_of(0), 0.4), 1.0);
        }
        lines::draw(figure, painter, regression);
    }

    fn read(&self, figure: &Figure, view: View, chart: &Chart, pointer: Pixel) -> Option<Reading> {
        self.has_line.then(|| lines::read(figure, view, chart, pointer))?
    }

    fn locate(&self, figure: &Figure, chart: &Chart, reading: &Reading) -> Option<Pixel> {
        self.has_line.then(|| lines::locate(figure, chart, reading))?
    }
}

impl Drawing for Predictions {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let y = axis(regression(figure), shown_columns(figure)[1], None);
        Chart::new(outer, y, y)
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let name = title(figure, shown_columns(figure)[1]);
        let [x, y] = [Word::Actual, Word::Predicted].map(|word| format!("{name} ({})", figure.theme.word(word)));
        painter.axes([&x, &y], true);
        painter.dashed(line(&painter.chart, &[0.0, 1.0]), painter.colour(Role::Text), 1.5);
        if predicted_rows(regression(figure)).len() < regression(figure).features.summary.rows.len() {
            painter.footnote(figure.theme.word(Word::Sample), None);
        }
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        let Some(run) = figure.scene.shown_runs().first() else { return };
        let (regression, theta, colour) = (regression(figure), run.history.theta_at(figure.step), figure.theme.run(0));
        let (columns, mut stray) = (regression.features.columns(), None);
        for &row in predicted_rows(regression) {
            let point = painter.chart.pixel([columns[theta.len() - 1][row], predict(theta, &columns, row)]);
            painter.dot(point, dot_radius(regression.features.summary.rows.len()), faded(colour, 0.65));
            stray = stray.or(Some(point).filter(|&point| !painter.chart.area.contains(point)));
        }
        if let Some(point) = stray {
            painter.pointer(point, colour);
        }
    }

    /// Its points are rows, and not places on the landscape.
    fn read(&self, _: &Figure, _: View, _: &Chart, _: Pixel) -> Option<Reading> {
        None
    }

    fn locate(&self, _: &Figure, _: &Chart, _: &Reading) -> Option<Pixel> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_both_halves_of_an_alternating_table_and_its_outlier() {
        const OUTLIER: usize = 12_345;
        let rows: Vec<u32> = (0..40_000).collect();
        let pixel = |row: usize| [row as f64 / 100.0, if row == OUTLIER { 290.0 } else { 100.0 * (row % 2) as f64 }];
        let shown = thinned(&rows, MOST_POINTS, Rect::sized(400.0, 300.0), SQUARE, pixel);
        let odd = shown.iter().filter(|&row| row % 2 == 1).count();
        assert!(shown.contains(&OUTLIER) && shown.len() < MOST_POINTS + 10 && (950..1050).contains(&odd), "{odd}");
    }

    #[test]
    fn a_small_table_is_drawn_whole() {
        assert_eq!(thinned(&[0, 2, 3], MOST_POINTS, Rect::sized(400.0, 300.0), SQUARE, |_| [5.0, 5.0]), [0, 2, 3]);
    }
}
