//! The layout of an exported picture: a scene's views, with a caption under them.

use super::{
    Figure,
    geometry::Rect,
    pen::{Align, Pen, text_width},
    space::Space,
    theme::Role,
    views,
};
use crate::options::View;

const MARGIN: f64 = 12.0;
const TEXT_SIZE: f64 = 14.0;
const LINE_HEIGHT: f64 = 20.0;
const INDENT: f64 = 18.0;

/// A figure's views and caption, laid out at one width.
pub struct Poster<'a> {
    figure: Figure<'a>,
    panels: Vec<(View, Rect)>,
    /// The caption's lines. The first line of each paragraph has the number of its run, for a dot in the run's colour.
    lines: Vec<(String, Option<usize>)>,
    /// The height in pixels, which follows from the views and the caption.
    pub height: f64,
}

impl<'a> Poster<'a> {
    /// Lays out the figure. `caption` has a paragraph for each run.
    pub fn new(figure: Figure<'a>, width: f64, caption: &[String]) -> Self {
        let mut shown = figure.scene.views();
        shown.retain(|&view| views::drawing(figure.scene, view).is_some());
        if shown.is_empty() {
            shown.push(View::Landscape);
        }
        // The main view takes a row to itself, and the others pair up.
        let (mut panels, mut top, mut rest) = (Vec::new(), MARGIN, &shown[..]);
        while !rest.is_empty() {
            let across = if panels.is_empty() || width < 560.0 { 1 } else { rest.len().min(2) };
            let (step, height) =
                ((width - MARGIN) / across as f64, width * if panels.is_empty() { 0.58 } else { 0.38 });
            for (slot, &view) in rest[..across].iter().enumerate() {
                let left = MARGIN + step * slot as f64;
                panels.push((view, Rect { left, top, right: left + step - MARGIN, bottom: top + height.max(200.0) }));
            }
            (top, rest) = (top + height.max(200.0) + MARGIN, &rest[across..]);
        }
        let mut lines = Vec::new();
        for (run, paragraph) in caption.iter().enumerate() {
            let wrapped = wrap(paragraph, width - 3.0 * MARGIN - INDENT).into_iter().enumerate();
            lines.extend(wrapped.map(|(index, line)| (line, (index == 0).then_some(run))));
        }
        Self { figure, panels, height: (top + LINE_HEIGHT * lines.len() as f64 + MARGIN).ceil(), lines }
    }

    /// Draws everything but the background.
    pub fn draw(&self, pen: &mut dyn Pen) {
        let spaces: Vec<_> = (0..self.panels()).map(|panel| self.draw_backdrop(panel, pen)).collect();
        spaces.iter().enumerate().for_each(|(panel, space)| self.draw_runs(panel, pen, space.as_ref()));
        self.draw_caption(pen);
    }

    /// The number of views.
    pub fn panels(&self) -> usize {
        self.panels.len()
    }

    /// Draws the lower layer of one view. A page draws the layers one by one, to spread the work over several frames.
    pub fn draw_backdrop(&self, panel: usize, pen: &mut dyn Pen) -> Option<Space> {
        let (view, outer) = self.panels[panel];
        Some(self.figure.draw_backdrop(view, self.figure.chart(view, outer)?, pen))
    }

    /// Draws the upper layer of one view, given the space that its lower one took.
    pub fn draw_runs(&self, panel: usize, pen: &mut dyn Pen, space: Option<&Space>) {
        let (view, outer) = self.panels[panel];
        self.figure
            .chart(view, outer)
            .zip(space)
            .inspect(|&(chart, space)| self.figure.draw_runs(view, chart, pen, space));
    }

    /// Writes the caption.
    pub fn draw_caption(&self, pen: &mut dyn Pen) {
        let theme = self.figure.theme;
        for (index, (line, run)) in self.lines.iter().enumerate() {
            let y = self.height - MARGIN - LINE_HEIGHT * ((self.lines.len() - index) as f64 - 0.5);
            run.inspect(|&run| pen.dot([MARGIN + 12.0, y], 5.0, self.figure.colour_of(run)));
            pen.text(line, [MARGIN + 6.0 + INDENT, y], Align::Left, TEXT_SIZE, theme.colour(Role::Text));
        }
    }
}

/// Splits a paragraph into lines. A line may break after a space, or between Chinese characters.
fn wrap(paragraph: &str, width: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in paragraph.split_inclusive(|character| character == ' ' || character >= '\u{2E80}') {
        let is_punctuation = word.starts_with(['，', '。', '：', '；', '）']);
        match lines.last_mut() {
            Some(line) if is_punctuation || text_width(line, TEXT_SIZE) + text_width(word, TEXT_SIZE) <= width => {
                *line += word
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
