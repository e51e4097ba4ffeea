//! A poster as SVG text. It needs no DOM.

use std::io::Cursor;

use base64::prelude::*;
use fdeflate::StoredOnlyCompressor;
use plotters::prelude::SVGBackend;

use super::{
    Figure, Theme,
    geometry::Rect,
    pen::{PlottersPen, Raster, UNITS_PER_PIXEL},
    poster::Poster,
    theme::Role,
};
use crate::{Scene, scene::Surveys};

/// plotters divides font sizes by this when it writes SVG.
const FONT_SCALE: f64 = 1.24;
/// Each row of a PNG starts with a byte that names its filter.
const NO_FILTER: u8 = 0;

/// The scene as SVG, in the default colours. `caption` has a paragraph for each run.
pub fn of_scene(scene: &Scene, caption: &[String]) -> String {
    let theme = Theme::new(scene.options.figure.theme == Some(crate::options::Appearance::Dark));
    of_figure(Figure { scene, surveys: &Surveys::finished(scene), theme: &theme, step: scene.step() }, 720.0, caption)
}

/// The figure as SVG, `width` pixels wide. `caption` has a paragraph for each run.
pub fn of_figure(figure: Figure, width: f64, caption: &[String]) -> String {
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
        "<image x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" preserveAspectRatio=\"none\" image-rendering=\"{}\" \
         href=\"data:image/png;base64,{}\"/>\n",
        area.left,
        area.top,
        area.width(),
        area.height(),
        if raster.is_smooth { "auto" } else { "pixelated" },
        BASE64_STANDARD.encode(to_png(raster).expect("a raster has at least one cell and one colour"))
    )
}

/// A raster as an indexed PNG file.
fn to_png(raster: &Raster) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, raster.columns as u32, raster.rows() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Vec::from_iter(raster.palette.iter().flat_map(|colour| [colour.0, colour.1, colour.2])));
    // Keep this right after the settings. If the optimiser cannot see them, the download grows by 20 KB.
    let mut writer = encoder.write_header()?;

    // The pixels are stored uncompressed. The encoder's `write_image_data` could do this too, but it brings every
    // filter and compressor with it, which adds 14 KB to the download.
    let mut pixels = StoredOnlyCompressor::new(Cursor::new(Vec::new()))?;
    for row in raster.rows_from_the_top() {
        pixels.write_data(&[NO_FILTER])?;
        pixels.write_data(row)?;
    }
    writer.write_chunk(png::chunk::IDAT, pixels.finish()?.get_ref())?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use plotters::style::RGBAColor;

    use super::*;

    #[test]
    fn a_png_decodes_to_its_raster_with_the_top_row_first() {
        // More cells than one uncompressed block of a zlib stream can hold.
        let cells = [vec![0; 300], vec![1; 300 * 299]].concat();
        let palette = vec![RGBAColor(1, 2, 3, 1.0), RGBAColor(4, 5, 6, 1.0)];
        let file = to_png(&Raster { columns: 300, cells, palette, is_smooth: true }).unwrap();

        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut decoded = vec![0; 300 * 300];
        reader.next_frame(&mut decoded).unwrap();
        assert_eq!(reader.info().size(), (300, 300));
        assert_eq!(reader.info().palette.as_deref(), Some(&[1, 2, 3, 4, 5, 6][..]));
        assert!(decoded == [vec![1; 300 * 299], vec![0; 300]].concat());
    }
}
