//! Prints a run, and draws it in `descent.svg`. The options are spelt as in a link:
//!
//! ```sh
//! cargo run --example figure -- "objective=rosenbrock&optimizer=adam"
//! ```

use std::{env, error::Error, fs};

use descent::{Options, Scene, named::Named, plot::svg};

fn main() -> Result<(), Box<dyn Error>> {
    let link = env::args().nth(1).unwrap_or("formula=x^2 + 4y^2&theta=2,1&eta=0.2".into());
    let scene = Scene::new(&Options::from_link(&link)?)?;

    let run = scene.run();
    let end = run.point_at(run.steps());
    let outcome = format!("{} after {} steps", run.verdict.name(), run.steps());
    println!("{outcome}: θ = {:?}, J = {}", end.theta, end.loss);

    fs::write("descent.svg", svg::of_scene(&scene, &[outcome]))?;
    Ok(())
}
