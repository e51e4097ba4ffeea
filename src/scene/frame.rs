//! What the landscape shows. Unless an option says, it is chosen from the problem.

use super::Scene;
use crate::{
    named::{apply, named},
    options::Range,
    problem::Outlook,
    span::Span,
};

const ANY_HEIGHT: Span = Span::new(f64::NEG_INFINITY, f64::INFINITY);

#[derive(Clone, Copy)]
pub struct Frame {
    /// In working coordinates. For a curve, the second span bounds the heights to show.
    pub spans: [Span; 2],
    pub framing: Framing,
    /// For a curve: whether the heights to show are exactly the second span.
    pub has_given_heights: bool,
}

/// How a frame was chosen.
#[apply(named!)]
pub enum Framing {
    /// An option gives its ends.
    Given,
    /// It holds every step of the runs, and so changes with them.
    Fitted,
    /// It is the loss's own, which serves any start that suits it.
    Usual,
    /// It was chosen for these starts.
    OfTheStarts,
}

impl Scene {
    pub(super) fn choose_frame(&self) -> Frame {
        let frame = |spans, framing| Frame { spans, framing, has_given_heights: false };
        match self.options.figure.frame.as_ref().or(self.options.method.range.as_ref()) {
            Some(Range::Fixed(spans)) => {
                let has_given_heights = spans.len() == 2;
                let second = if self.is_curve() && !has_given_heights { ANY_HEIGHT } else { spans[spans.len() - 1] };
                Frame { spans: [spans[0], second], framing: Framing::Given, has_given_heights }
            }
            Some(Range::Fit) => frame(self.fitted_spans(), Framing::Fitted),
            None if self.suits_usual_frame(&self.problem().start) => frame(self.usual_outlook().spans, Framing::Usual),
            None => frame(self.spans_of_the_starts(), Framing::OfTheStarts),
        }
    }

    /// Whether the usual frame would do if the reader's run started from θ.
    pub(crate) fn suits_usual_frame(&self, theta: &[f64]) -> bool {
        let outlook = self.usual_outlook();
        let mut others = self.runs[1..].iter().map(|run| self.place(run, 0));
        outlook.holds(self.on_landscape(theta)) && !outlook.dwarfs(theta) && others.all(|place| outlook.holds(place))
    }

    fn usual_outlook(&self) -> Outlook {
        let loss = self.loss();
        // Restarts are drawn on the landscape, so it shows all of their range.
        let is_open = loss.typed_formula().is_some() && self.problem().restarts.is_none();
        let chosen = is_open.then(|| loss.outlook_from(&loss.best_guess().theta)).flatten();
        let [x, y] = self.problem().map_range();
        chosen.unwrap_or(Outlook::given([x, if self.is_curve() { ANY_HEIGHT } else { y }]))
    }

    fn spans_of_the_starts(&self) -> [Span; 2] {
        let own = self.problem().restarts.is_none().then(|| self.loss().outlook_from(&self.problem().start)).flatten();
        let mut spans = own.unwrap_or_else(|| self.usual_outlook()).spans;
        for start in self.runs.iter().map(|run| self.place(run, 0)) {
            for (span, value) in spans.iter_mut().zip(start).filter(|(span, value)| !span.contains(*value)) {
                *span = span.include(value).padded(0.07);
            }
        }
        spans
    }

    fn fitted_spans(&self) -> [Span; 2] {
        let (usual, mut visited) = (self.usual_outlook().spans, [Span::EMPTY; 2]);
        for [x, y] in self.shown_runs().iter().flat_map(|run| self.track(run, 0..=usize::MAX)) {
            visited = [visited[0].include(x), visited[1].include(y)];
        }
        let share = |axis: usize| visited[axis].length() / usual[axis].length();
        let zoom = if self.is_curve() { share(0) } else { share(0).max(share(1)) };
        let zoom_or_whole = if zoom > 0.0 { zoom } else { 1.0 };
        std::array::from_fn(|axis| match visited[axis] {
            heights if axis == 1 && self.is_curve() => heights,
            span if span.length() < 0.0 => usual[axis],
            span if share(axis) > 0.02 * zoom => span.padded(0.08),
            // A run that hardly moves along one axis gives that axis no scale of its own.
            span => Span::around(span.at(0.5), usual[axis].length() / 2.0 * zoom_or_whole),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{random::Random, testing::options};

    fn scene(query: &str) -> Scene {
        Scene::new(&options(query)).expect(query)
    }

    #[test]
    fn both_wells_show_and_are_deep_enough_to_see() {
        let [x, heights] = scene("formula=x^4-2x^2").frame.spans;
        assert!(x.contains(-1.4) && x.contains(2.0) && x.length() < 5.0 && heights.high < 14.0, "{x:?} {heights:?}");
    }

    #[test]
    fn a_frame_holds_the_start_and_the_minimum_and_is_not_much_larger_at_any_place_or_size() {
        let mut random = Random::new(13);
        for round in 0..300 {
            let mut size =
                |decades: f64| (random.uniform() - 0.5).signum() * libm::exp10(decades * (random.uniform() - 0.5));
            let unit = size(8.0);
            let (bottom, way) = ([unit * size(6.0), unit * size(6.0)], [unit * size(1.0), unit * size(1.0)]);
            let (start, [x, y]) =
                ([0, 1].map(|i| bottom[i] + way[i]), bottom.map(|it| format!("-({it:e}))/({unit:e}))")));
            let (formula, dimension) = match round % 4 {
                0 => (format!("((x{x}^2"), 1),
                1 => (format!("cosh((x{x}"), 1),
                2 => (format!("((x{x}^2+5((y{y}^2"), 2),
                _ => (format!("sqrt(1+((x{x}^2)+((y{y}^2"), 2),
            };
            let query = format!("formula={formula}&max-steps=0&theta={}", crate::number::list(&start[..dimension]));
            let spans = scene(&query).frame.spans;
            assert!((0..dimension).all(|i| spans[i].contains(start[i]) && spans[i].contains(bottom[i])), "{query}");
            assert!((0..dimension).any(|i| way[i].abs() >= 0.02 * spans[i].length()), "{query}: {spans:?}");
        }
    }

    #[test]
    fn no_setting_of_the_run_moves_the_frame() {
        for problem in ["formula=sin(x)+x^2/9&theta=4", "formula=(x-50)^2+y^2&theta=40,3", "data=line-20&theta=9,9"] {
            for setting in ["eta=1e-5", "eta=30", "optimizer=adam", "max-steps=2"] {
                assert_eq!(scene(&format!("{problem}&{setting}")).frame.spans, scene(problem).frame.spans, "{setting}");
            }
        }
    }

    #[test]
    fn a_frame_changes_no_number_and_wins_over_the_range() {
        let [plain, framed] =
            ["", "&frame=1,2"].map(|more| scene(&format!("objective=ripples&restarts=3&range=0,5{more}")));
        assert_eq!(plain.run().history, framed.run().history);
        assert_eq!([plain.frame.spans[0], framed.frame.spans[0]], [Span::new(0.0, 5.0), Span::new(1.0, 2.0)]);
    }
}
