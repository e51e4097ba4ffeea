//! The data, and how well the current θ fits it.

use super::Drawing;
use crate::{
    objective::Regression,
    plot::{
        Figure,
        axis::Axis,
        chart::Chart,
        geometry::Rect,
        painter::Painter,
        theme::{Role, Word, faded},
    },
};

/// More points than this only darken the cloud, and more residuals only hide it.
const MOST_POINTS: usize = 2_000;
const MOST_MOVING_POINTS: usize = 400;
const MOST_RESIDUALS: usize = 200;

/// y against one feature.
pub struct Scatter {
    pub has_line: bool,
}

/// For several features: predicted against actual.
pub struct Predictions;

fn regression<'a>(figure: &Figure<'a>) -> &'a Regression {
    figure.scene.objective().regression().expect("these views are only chosen for regression")
}

/// Up to `most` of the rows in use, evenly spread.
fn rows(regression: &Regression, most: usize) -> impl Iterator<Item = usize> {
    let rows = &regression.summary.rows;
    rows.iter().step_by(rows.len().div_ceil(most)).map(|&row| row as usize)
}

/// The chosen columns that a scatter shows.
fn shown_columns(figure: &Figure) -> [usize; 2] {
    let [first, second] = figure.scene.problem().pair;
    // Component 0 is the intercept, which has no column.
    let weight = if first > 0 { first } else { second };
    [weight - 1, figure.scene.objective().dimension() - 1]
}

fn axis(regression: &Regression, column: usize) -> Axis {
    Axis::linear(regression.summary.extent[column].padded(0.07))
}

fn title(figure: &Figure, column: usize) -> String {
    let (index, name) = regression(figure).source_of(column);
    let xml_forbids = |character: char| character < ' ' || matches!(character, '\u{FFFE}' | '\u{FFFF}');
    let name: String = name.chars().take(40).map(|it| if xml_forbids(it) { ' ' } else { it }).collect();
    if name.is_empty() { format!("{} {}", figure.theme.word(Word::Column), index + 1) } else { name }
}

fn dot_radius(points: usize) -> f64 {
    if points > 300 { 2.0 } else { 3.25 }
}

impl Drawing for Scatter {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let around_the_data = shown_columns(figure).map(|column| axis(regression(figure), column));
        let [x, y] = figure.scene.scatter.map_or(around_the_data, |spans| spans.map(Axis::linear));
        Chart::new(outer, x, y)
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let (regression, chart, shown) = (regression(figure), painter.chart, shown_columns(figure));
        let (columns, count) = (regression.columns(), regression.summary.rows.len());
        painter.axes([&title(figure, shown[0]), &title(figure, shown[1])], true);
        for row in rows(regression, MOST_POINTS) {
            let point = chart.pixel(shown.map(|column| columns[column][row]));
            painter.dot(point, dot_radius(count), faded(painter.colour(Role::Curve), 0.75));
        }
        if count > MOST_POINTS {
            painter.footnote(figure.theme.word(Word::Sample), None);
        }
        if self.has_line && !figure.scene.shown_runs().is_empty() {
            let ink = painter.colour(Role::Text);
            painter.dashed(line(&chart, &regression.exact), ink, 1.5);
            let legend = format!("– – {}", figure.theme.word(Word::Exact));
            let x = if regression.exact[1] >= 0.0 { chart.area.left } else { chart.area.right };
            painter.tag(&legend, [x, chart.area.top], ink);
        }
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        if !self.has_line {
            return;
        }
        let (chart, columns) = (painter.chart, regression(figure).columns());
        for (index, run) in figure.scene.shown_runs().iter().enumerate().rev() {
            let (theta, colour) = (run.history.theta_at(figure.step), figure.theme.run(index));
            if index == 0 {
                for row in rows(regression(figure), MOST_RESIDUALS) {
                    let (x, y) = (columns[0][row], columns[1][row]);
                    let ends = [y, theta[0] + theta[1] * x].map(|y| chart.pixel([x, y]));
                    painter.segment(ends, faded(colour, 0.35), 1.0);
                }
            }
            let ends = line(&chart, theta);
            painter.segment(ends, colour, 2.25);
            if chart.area.clip(ends).is_none() {
                let x = chart.x.span.at(0.5);
                painter.pointer(chart.pixel([x, theta[0] + theta[1] * x]), colour);
            }
        }
    }
}

fn line(chart: &Chart, theta: &[f64]) -> [[f64; 2]; 2] {
    [chart.x.span.low, chart.x.span.high].map(|x| chart.pixel([x, theta[0] + theta[1] * x]))
}

impl Drawing for Predictions {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let y = axis(regression(figure), shown_columns(figure)[1]);
        Chart::new(outer, y, y)
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let name = title(figure, shown_columns(figure)[1]);
        let [x, y] = [Word::Actual, Word::Predicted].map(|word| format!("{name} ({})", figure.theme.word(word)));
        painter.axes([&x, &y], true);
        painter.dashed(line(&painter.chart, &[0.0, 1.0]), painter.colour(Role::Text), 1.5);
        if regression(figure).summary.rows.len() > MOST_MOVING_POINTS {
            painter.footnote(figure.theme.word(Word::Sample), None);
        }
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        let Some(run) = figure.scene.shown_runs().first() else { return };
        let (regression, theta, colour) = (regression(figure), run.history.theta_at(figure.step), figure.theme.run(0));
        let (columns, mut stray) = (regression.columns(), None);
        for row in rows(regression, MOST_MOVING_POINTS) {
            let predicted = theta[0] + theta[1..].iter().zip(&columns).map(|(weight, x)| weight * x[row]).sum::<f64>();
            let point = painter.chart.pixel([columns[theta.len() - 1][row], predicted]);
            painter.dot(point, dot_radius(regression.summary.rows.len()), faded(colour, 0.65));
            stray = stray.or(Some(point).filter(|&point| !painter.chart.area.contains(point)));
        }
        if let Some(point) = stray {
            painter.pointer(point, colour);
        }
    }
}
