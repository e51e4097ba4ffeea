//! Any link that is accepted draws a sound figure, and can be explained.
#![no_main]

#[path = "../../common/figure.rs"]
mod figure;

use descent::{Options, Scene, options::View, plot::svg, scene::Cause};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let Ok(mut options) = Options::from_link(query) else { return };
    // Large amounts of honest work would only slow the search.
    options.method.max_steps = Some(options.method.max_steps.map_or(20, |steps| steps.min(20)));
    options.objective.points = options.objective.points.map(|points| points.min(200));
    options.restarts = options.restarts.min(5);
    options.figure.compare.iter_mut().for_each(|run| run.push_str("&max-steps=20"));
    let Ok(mut scene) = Scene::new(&options) else { return };
    if !scene.is_curve() {
        scene.options.figure.views.iter_mut().for_each(|views| views.retain(|&view| view != View::Basins));
    }
    Cause::of(&scene);
    figure::assert_sound(&svg::of_scene(&scene, &[]), query);
});
