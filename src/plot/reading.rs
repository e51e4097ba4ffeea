//! The readout under the pointer. One view shows its numbers, and every view marks the same point.

use super::{
    Figure,
    axis::label,
    geometry::{Pixel, Rect, distance},
    painter::Painter,
    pen::{Align, text_width},
    theme::{Role, Word, faded},
    views::axis_names,
};
use crate::{
    number::{significant, to_grain},
    options::View,
    scene::Plane,
};

/// A pointer within this many pixels of a step means that step.
pub const REACH: f64 = 9.0;
const TEXT_SIZE: f64 = 12.5;
const LINE_HEIGHT: f64 = 17.0;

/// A point that the reader asks about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    /// The view that it was picked in.
    pub view: View,
    /// Where it lies on the landscape.
    pub place: [f64; 2],
    pub loss: f64,
    /// If it lies on a path: the number of the run, and of the step.
    pub step: Option<[usize; 2]>,
}

impl Figure<'_> {
    /// The reading of a place anywhere on the landscape, without the digits that are finer than `grain`.
    pub fn read_place(&self, view: View, place: [f64; 2], grain: [f64; 2]) -> Reading {
        let [x, y] = [0, 1].map(|axis| to_grain(place[axis], grain[axis]));
        let (loss, _) = Plane::of(self.scene.problem()).at([x, y]);
        Reading { view, place: [x, if self.scene.is_curve() { loss } else { y }], loss, step: None }
    }

    /// The reading of a step of a run, or of its last if it has fewer.
    pub fn read_step(&self, view: View, run: usize, step: usize) -> Option<Reading> {
        let taken = self.scene.shown_runs().get(run)?;
        let step = step.min(taken.steps());
        let (place, loss) = (self.scene.place(taken, step), taken.history.loss[step]);
        Some(Reading { view, place, loss, step: Some([run, step]) })
    }

    /// The reading of the step on show that is nearest to the pointer, if it is within `reach`. `gaps` gives the
    /// distance of each of a run's steps. Of steps that lie together, the first is taken.
    pub fn read_nearest_step(&self, view: View, reach: f64, gaps: impl Fn(usize) -> Vec<f64>) -> Option<Reading> {
        let (mut nearest, mut least) = (None, reach);
        for run in 0..self.scene.shown_runs().len() {
            for (step, gap) in gaps(run).into_iter().enumerate() {
                if gap < least - 0.05 {
                    (nearest, least) = (Some([run, step]), gap);
                }
            }
        }
        nearest.and_then(|[run, step]| self.read_step(view, run, step))
    }

    /// A reading's lines of text.
    pub fn tell(&self, reading: &Reading) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some([run, step]) = reading.step {
            lines.extend(Some(self.names().swap_remove(run)).filter(|name| !name.is_empty()));
            lines.push(self.theme.filled(Word::AtStep, step));
        }
        for (axis, name) in axis_names(self).iter().enumerate().take(self.scene.loss().dimension()) {
            // Far from zero, it takes more digits to tell one side of the frame from the other.
            let (value, length) = (reading.place[axis], self.scene.frame.spans[axis].length());
            let digits = 5 + libm::log10(value.abs() / length).clamp(0.0, 12.0) as usize;
            lines.push(format!("{name} = {}", label(significant(value, digits))));
        }
        lines.push(match reading.loss {
            loss if loss.is_finite() => format!("J = {}", label(significant(loss, 5))),
            _ => format!("J: {}", self.theme.word(Word::Undefined)),
        });
        lines
    }

    /// Marks a reading at a pixel. In the view that it was picked in, its numbers stand beside that.
    pub(super) fn mark(&self, view: View, reading: &Reading, at: Pixel, painter: &mut Painter) {
        let ink = painter.colour(Role::Text);
        painter.ring(at, 5.0, ink);
        if view != reading.view {
            return;
        }
        let (lines, area) = (self.tell(reading), painter.chart.area);
        let widest = lines.iter().map(|line| text_width(line, TEXT_SIZE)).fold(0.0, f64::max);
        let (size, at) = ([widest + 16.0, LINE_HEIGHT * lines.len() as f64 + 10.0], area.nearest_to(at));
        // Where nothing is free, it is better to cover something than to go unanswered.
        let over =
            Rect::around([at[0] + (size[0] / 2.0 + 12.0).copysign(area.centre()[0] - at[0]), area.centre()[1]], size);
        let beside = painter.space.room_beside(&[at], size).map(|(rect, _)| rect);
        let rect = beside.or_else(|| painter.space.room_nearest(at, size)).unwrap_or(over);
        if distance(at, rect.nearest_to(at)) > 20.0 {
            painter.pen.line(&[at, rect.nearest_to(at)], faded(ink, 0.6), 1.0);
        }
        let outline = [&rect.inset(3.0).corners()[..], &rect.inset(3.0).corners()[..1]].concat();
        painter.pen.line(&outline, self.theme.tint(ink, 0.35), 7.5);
        painter.pen.line(&outline, painter.colour(Role::Background), 5.5);
        painter.pen.fill(&outline, painter.colour(Role::Background));
        for (index, line) in lines.iter().enumerate() {
            let start = [rect.left + 8.0, rect.top + 5.5 + LINE_HEIGHT * (index as f64 + 0.5)];
            painter.pen.text(line, start, Align::Left, TEXT_SIZE, ink);
        }
    }
}
