//! Figures on a canvas, through plotters-canvas.

use std::rc::Rc;

use plotters_canvas::CanvasBackend;
use tsify::Ts;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::{
    live_scene::{LiveScene, Readout},
    to_js,
};
use crate::{
    Run,
    named::{Named, apply, exported},
    options::View,
    plot::{
        Figure, Theme,
        chart::Chart,
        geometry::Rect,
        pen::{Pen, PlottersPen, Raster, UNITS_PER_PIXEL},
        poster::Poster,
        space::Space,
        theme::Role,
    },
    problem::Multistart,
    scene::Sweep,
};

/// A canvas, and a hidden one that keeps its backdrop between frames.
#[wasm_bindgen]
pub struct Canvas {
    front: Surface,
    back: Surface,
    /// Where a raster's cells become pixels before they are scaled.
    scratch: Surface,
    /// What the hidden one shows, and the space that this has taken.
    backdrop: Option<(Backdrop, Space)>,
    /// Whether that was drawn during a drag.
    is_rough: bool,
    /// The same space for each view of a poster.
    spaces: Vec<Option<Space>>,
}

/// All that a drawn backdrop depends on.
struct Backdrop {
    setting: (View, u32, Chart, f64),
    inputs: Vec<f64>,
    /// The runs that a map's labels keep clear of.
    runs: Vec<Rc<Run>>,
    basins: Option<Rc<Multistart>>,
    sweep: Option<Rc<Sweep>>,
}

/// Where a view's data went on its canvas.
#[apply(exported!)]
pub struct Frame {
    /// Left, top, right and bottom, in CSS pixels.
    area: [f64; 4],
    /// The low and high ends of the x axis, and of the y axis.
    spans: [[f64; 2]; 2],
    /// The reader's start, in a view of starts.
    start: Option<[f64; 2]>,
    /// Whether the view shows each θ as a line through the data.
    shows_lines: bool,
}

#[apply(exported!)]
struct ContextSettings {
    will_read_frequently: Option<bool>,
}

struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

#[wasm_bindgen]
impl Canvas {
    /// Canvases whose pixels will be read back stay off the GPU.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, is_read_back: Option<bool>) -> Result<Self, JsValue> {
        let settings = to_js(&ContextSettings { will_read_frequently: is_read_back })?.into();
        let spare = || Surface::new(canvas.clone_node()?.unchecked_into(), &settings);
        Ok(Self {
            back: spare()?,
            scratch: spare()?,
            front: Surface::new(canvas, &settings)?,
            backdrop: None,
            is_rough: false,
            spaces: Vec::new(),
        })
    }

    /// Draws a view at a size in CSS pixels, with `ratio` device pixels to each. Returns where its data went.
    pub fn draw(
        &mut self,
        live: &LiveScene,
        view: &str,
        step: usize,
        width: f64,
        height: f64,
        ratio: f64,
    ) -> Result<Option<Ts<Frame>>, JsValue> {
        let (figure, size) = (Figure { is_hurried: live.is_dragged, ..live.figure(step) }, [width, height]);
        let charted =
            View::from_name(view).and_then(|view| Some((view, figure.chart(view, Rect::sized(width, height))?)));
        let Some((view, chart)) = charted else {
            self.front.resize([0.0; 2]);
            return Ok(None);
        };
        let wanted = Backdrop {
            setting: (view, live.revision, chart, ratio),
            inputs: figure.backdrop_inputs(view),
            runs: match &self.backdrop {
                _ if view != View::Landscape || live.scene.is_curve() => Vec::new(),
                // The labels stay where they are until the drag ends.
                Some((drawn, _)) if live.is_dragged => drawn.runs.clone(),
                _ => live.scene.runs.clone(),
            },
            basins: figure.maps.basins().filter(|_| view == View::Basins).cloned(),
            sweep: figure.maps.sweep().filter(|_| view == View::Sweep).cloned(),
        };
        let is_fine_enough = figure.is_hurried || !self.is_rough;
        let mut kept =
            self.backdrop.take().filter(|(drawn, _)| is_fine_enough && *drawn == wanted).map(|(_, space)| space);
        if kept.is_none() {
            self.is_rough = figure.is_hurried;
            self.back.clear(size, ratio, figure.theme);
            self.back.paint(size, &self.scratch, &mut |pen| kept = Some(figure.draw_backdrop(view, chart, pen)))?;
        }
        let space = kept.ok_or("no backdrop")?;
        self.uncover_backdrop(size, ratio)?;
        self.front.paint(size, &self.scratch, &mut |pen| figure.draw_runs(view, chart, pen, &space))?;
        self.backdrop = Some((wanted, space));

        let Rect { left, top, right, bottom } = chart.area;
        let spans = chart.spans().map(|span| [span.low, span.high]);
        let (start, shows_lines) = (figure.start_in(view), figure.shows_lines(view));
        Ok(Some(to_js(&Frame { area: [left, top, right, bottom], spans, start, shows_lines })?))
    }

    /// Takes the reading at a pixel of the last drawing, for every view to mark.
    #[wasm_bindgen(js_name = readAt)]
    pub fn read_at(&self, live: &mut LiveScene, step: usize, x: f64, y: f64) -> Result<Option<Ts<Readout>>, JsValue> {
        let drawn = self.backdrop.as_ref().map(|(backdrop, _)| backdrop.setting);
        live.take_reading(drawn.and_then(|(view, _, chart, _)| live.figure(step).read(view, &chart, [x, y])))
    }

    /// Draws one part of a poster, whose caption has a paragraph for each run. Returns how many parts make a layer. The
    /// backdrops come first and are kept, so the poster of another step can begin after them.
    pub fn poster(
        &mut self,
        live: &LiveScene,
        step: usize,
        width: f64,
        ratio: f64,
        caption: Vec<String>,
        part: usize,
    ) -> Result<usize, JsValue> {
        let figure = live.figure(step);
        let poster = Poster::new(figure, width, &caption);
        let (size, parts) = ([width, poster.height], 1 + poster.panels());
        let (is_backdrop, scratch) = (part < parts, &self.scratch);
        let surface = if is_backdrop { &self.back } else { &self.front };
        match (is_backdrop, (part % parts).checked_sub(1)) {
            (true, None) => surface.clear(size, ratio, figure.theme),
            (true, Some(panel)) => {
                surface.paint(size, scratch, &mut |pen| self.spaces.push(poster.draw_backdrop(panel, pen)))?
            }
            (false, None) => {
                self.uncover_backdrop(size, ratio)?;
                surface.paint(size, &self.scratch, &mut |pen| poster.draw_caption(pen))?;
            }
            (false, Some(panel)) => {
                surface.paint(size, scratch, &mut |pen| poster.draw_runs(panel, pen, self.spaces[panel].as_ref()))?
            }
        }
        // A canvas puts off its work until it is read, and would do that of all the parts at once.
        surface.context.get_image_data(0.0, 0.0, 1.0, 1.0)?;
        Ok(parts)
    }

    fn uncover_backdrop(&self, size: [f64; 2], ratio: f64) -> Result<(), JsValue> {
        self.front.resize(size.map(|length| length * ratio));
        self.front.context.draw_image_with_html_canvas_element(&self.back.canvas, 0.0, 0.0)
    }
}

impl PartialEq for Backdrop {
    fn eq(&self, other: &Self) -> bool {
        let maps = |it: &Self| (it.basins.as_ref().map(Rc::as_ptr), it.sweep.as_ref().map(Rc::as_ptr));
        let has_same_runs = self.runs.iter().map(Rc::as_ptr).eq(other.runs.iter().map(Rc::as_ptr));
        (self.setting, &self.inputs, maps(self)) == (other.setting, &other.inputs, maps(other)) && has_same_runs
    }
}

impl Surface {
    fn new(canvas: HtmlCanvasElement, settings: &JsValue) -> Result<Self, JsValue> {
        let context = canvas.get_context_with_context_options("2d", settings)?.ok_or("no 2D canvas")?.unchecked_into();
        Ok(Self { canvas, context })
    }

    /// Setting a canvas's size allocates it afresh, so that is done only for a change.
    fn resize(&self, pixels: [f64; 2]) {
        let [width, height] = pixels.map(|length| ((length + 0.5) as u32).max(1));
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
    }

    fn clear(&self, size: [f64; 2], ratio: f64, theme: &Theme) {
        self.resize(size.map(|length| length * ratio));
        self.context.set_fill_style_str(&theme.hex(Role::Background));
        self.context.fill_rect(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
    }

    /// Lends `draw` a pen whose `size` in CSS pixels covers the canvas.
    fn paint(&self, size: [f64; 2], scratch: &Self, draw: &mut dyn FnMut(&mut dyn Pen)) -> Result<(), JsValue> {
        let (context, backend) = (&self.context, CanvasBackend::with_canvas_object(self.canvas.clone()));
        let (width, height) = (f64::from(self.canvas.width()), f64::from(self.canvas.height()));
        context.save();
        context.scale(width / size[0] / UNITS_PER_PIXEL, height / size[1] / UNITS_PER_PIXEL)?;
        context.set_line_join("round");
        context.set_line_cap("round");
        let mut outcome = Ok(());
        let mut blit = |raster: &Raster, area: Rect| outcome = self.blit(raster, area, scratch);
        draw(&mut PlottersPen::new(backend.ok_or("no 2D canvas")?, 1.0, &mut blit));
        context.restore();
        outcome
    }

    fn blit(&self, raster: &Raster, area: Rect, scratch: &Self) -> Result<(), JsValue> {
        let mut pixels = Vec::with_capacity(raster.cells.len());
        for row in raster.rows_from_the_top() {
            pixels.extend(row.iter().map(|&cell| raster.palette[usize::from(cell)]).map(|it| [it.0, it.1, it.2, 255]));
        }
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), raster.columns as u32)?;
        scratch.resize([raster.columns as f64, raster.rows() as f64]);
        scratch.context.put_image_data(&image, 0.0, 0.0)?;
        let [x, y, width, height] = [area.left, area.top, area.width(), area.height()].map(|it| it * UNITS_PER_PIXEL);
        self.context.set_image_smoothing_enabled(false);
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(&scratch.canvas, x, y, width, height)
    }
}
