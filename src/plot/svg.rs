//! A poster as SVG text. It needs no DOM.

use base64::prelude::*;
use plotters::prelude::SVGBackend;

use super::{
    Figure, Theme,
    geometry::Rect,
    pen::{PlottersPen, Raster, UNITS_PER_PIXEL},
    png,
    poster::Poster,
    theme::Role,
};
use crate::{Scene, scene::Maps};

/// plotters divides font sizes by this when it writes SVG.
const FONT_SCALE: f64 = 1.24;

/// The scene as SVG, in the default colours. `caption` has a paragraph for each run.
pub fn of_scene(scene: &Scene, caption: &[String]) -> String {
    let theme = Theme::new(scene.options.figure.theme == Some(crate::options::Appearance::Dark));
    of_figure(
        Figure {
            scene,
            maps: &Maps::finished(scene),
            theme: &theme,
            step: scene.step(),
            reading: None,
            is_hurried: false,
        },
        720.0,
        caption,
    )
}

/// The figure as SVG, `width` pixels wide. `caption` has a paragraph for each run.
pub(crate) fn of_figure(figure: Figure, width: f64, caption: &[String]) -> String {
    let poster = Poster::new(figure, width, caption);
    let (mut images, mut marks) = (String::new(), String::new());
    let mut paint = |raster: &Raster, area: Rect| images += &image(raster, area);
    poster.draw(&mut PlottersPen::new(SVGBackend::with_string(&mut marks, (0, 0)), FONT_SCALE, &mut paint));

    // plotters' own root element has no place for round joins or a scale, so only its content is kept.
    let content = marks.split_once('\n').and_then(|(_, rest)| rest.strip_suffix("</svg>\n")).unwrap_or_default();
    let (height, background) = (poster.height, figure.theme.hex(Role::Background));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"{background}\"/>\n\
         {images}<g transform=\"scale({})\">\n{content}</g>\n</svg>\n",
        1.0 / UNITS_PER_PIXEL
    )
}

fn image(raster: &Raster, area: Rect) -> String {
    format!(
        "<image x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" preserveAspectRatio=\"none\" image-rendering=\"pixelated\" \
         href=\"data:image/png;base64,{}\"/>\n",
        area.left,
        area.top,
        area.width(),
        area.height(),
        BASE64_STANDARD.encode(png::encode(raster))
    )
}
