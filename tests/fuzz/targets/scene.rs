//! Any link that is accepted draws a sound figure.
#![no_main]

#[path = "../../../src/plot/tests/sound.rs"]
mod sound;

use descent::{Scene, internals::small_options, plot::svg};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let Some(Ok(scene)) = small_options(query).map(|options| Scene::new(&options)) else { return };
    sound::assert_sound(&svg::of_scene(&scene, &[]), query);
});
