//! On random problems, no label covers a path or another label, and compared runs get their names.

use crate::{
    options::View,
    plot::{
        Figure, Theme,
        geometry::{Pixel, Rect},
        names::BETWEEN,
        pen::{Align, Colour, Pen, Raster, text_width},
    },
    random::Random,
    scene::Maps,
    testing::scene,
};

#[derive(Default)]
struct Recorder {
    segments: Vec<([Pixel; 2], Colour)>,
    texts: Vec<(String, Rect)>,
}

impl Pen for Recorder {
    fn line(&mut self, points: &[Pixel], colour: Colour, _: f64) {
        self.segments.extend(points.windows(2).map(|ends| ([ends[0], ends[1]], colour)));
    }

    fn text(&mut self, text: &str, [x, y]: Pixel, align: Align, size: f64, _: Colour) {
        let width = text_width(text, size);
        let middle = match align {
            Align::Left => x + width / 2.0,
            Align::Center => x,
            Align::Right => x - width / 2.0,
        };
        self.texts.push((text.into(), Rect::around([middle, y], [width, 0.8 * size])));
    }

    fn fill(&mut self, _: &[Pixel], _: Colour) {}
    fn dot(&mut self, _: Pixel, _: f64, _: Colour) {}
    fn raster(&mut self, _: &Raster, _: Rect) {}
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

/// A problem with up to three runs, as a query.
fn random_problem(random: &mut Random, round: usize) -> String {
    let mut between = |low: f64, high: f64| low + (high - low) * random.uniform();
    let (a, b) = (between(0.2, 3.0), between(0.2, 3.0));
    let [x, y] = [between(-3.0, 3.0), between(-3.0, 3.0)];
    let loss = match round % 4 {
        0 => format!("formula={a}x^2+sin({b}x)&theta={x}"),
        1 => format!("formula={a}x^2+{b}y^2+0.3xy&theta={x},{y}"),
        2 => format!("formula=(x^2-{a})^2/4+{b}y^2&theta={x},{y}"),
        _ => format!("data=noisy-100&theta={x},{y}"),
    };
    let compared = ["", "&compare=optimizer=momentum", "&compare=eta=0.003;optimizer=adam"][round % 3];
    format!("{loss}&eta={:.3}&max-steps=300{compared}", between(0.01, 0.15))
}

#[test]
fn labels_keep_clear_of_the_paths_and_of_each_other() {
    let (mut random, theme) = (Random::new(13), Theme::new(false));
    let (mut names, mut named) = (0, 0);
    for round in 0..120 {
        let query = random_problem(&mut random, round);
        let (scene, maps) = (scene(&query), Maps::default());
        let step = if round % 5 == 0 { 3 } else { 300 };
        let figure = Figure { scene: &scene, maps: &maps, theme: &theme, step, reading: None, is_hurried: false };
        let outer = if random.uniform() < 0.5 { Rect::sized(640.0, 360.0) } else { Rect::sized(340.0, 250.0) };
        for view in [View::Landscape, View::Loss] {
            let (chart, mut pen) = (figure.chart(view, outer).unwrap(), Recorder::default());
            let space = figure.draw_backdrop(view, chart, &mut pen);
            figure.draw_runs(view, chart, &mut pen, &space);

            let is_of_a_run = |colour: Colour| (0..scene.runs.len()).any(|run| figure.colour_of(run) == colour);
            for (index, (text, rect)) in pen.texts.iter().enumerate() {
                let crossing =
                    pen.segments.iter().find(|(ends, colour)| is_of_a_run(*colour) && rect.clip(*ends).is_some());
                assert!(crossing.is_none(), "{query}: {text} covers a path in {view:?}");
                let other = pen.texts[..index].iter().find(|(_, other)| overlap(*rect, *other));
                assert!(other.is_none(), "{query}: {text} covers {other:?} in {view:?}");
            }
            for name in figure.names().iter().filter(|name| !name.is_empty()) {
                names += 1;
                named += usize::from(
                    pen.texts.iter().any(|(text, _)| text == name || name.split(BETWEEN).any(|part| part == text)),
                );
            }
        }
    }
    assert!(named * 100 >= names * 95, "only {named} of {names} runs were named");
}
