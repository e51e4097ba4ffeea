//! What the fuzz targets call besides the public API.

use crate::{Options, options::View};
pub use crate::{
    formula::Formula,
    options::link,
    plot::axis::{Axis, Scale},
    span::Span,
    table::*,
};

/// A link's options, cut down in size, since large amounts of honest work would only slow a fuzzer's search.
pub fn small_options(query: &str) -> Option<Options> {
    let mut options = Options::from_link(query).ok()?;
    options.method.max_steps = options.method.max_steps.min(20);
    options.method.restarts = options.method.restarts.min(5);
    options.function.points = options.function.points.map(|points| points.min(200));
    options.figure.compare.iter_mut().for_each(|run| run.push_str("&max-steps=20"));
    if options.function.objective.is_some() || options.function.formula.is_some() {
        options.figure.views.iter_mut().for_each(|views| views.retain(|&view| view != View::Basins));
    }
    Some(options)
}
