//! Descends a loss of your own. All that it takes is J and its gradient.
//!
//! ```sh
//! cargo run --example own_objective
//! ```

use std::rc::Rc;

use descent::{Descent, Outcome, Settings, named::Named, objective::Objective, optimizer::Momentum};

/// Where should a well be dug? The loss is the sum of its distances from some houses.
struct Distances {
    houses: Vec<[f64; 2]>,
}

impl Objective for Distances {
    fn dimension(&self) -> usize {
        2
    }

    fn evaluate(&self, theta: &[f64], gradient: &mut [f64]) -> f64 {
        gradient.fill(0.0);
        let mut loss = 0.0;
        for [x, y] in &self.houses {
            let distance = (theta[0] - x).hypot(theta[1] - y);
            loss += distance;
            gradient[0] += (theta[0] - x) / distance;
            gradient[1] += (theta[1] - y) / distance;
        }
        loss
    }
}

fn dig() -> Outcome {
    let objective = Rc::new(Distances { houses: vec![[0.0, 0.0], [4.0, 0.0], [5.0, 5.0], [0.0, 4.0]] });
    let settings = Settings { eta: 0.2, ..Settings::default() };
    let mut descent = Descent::new(objective, Box::new(Momentum::new(0.5)), &[-3.0, 7.0], settings);

    for step in 1..=3 {
        descent.step();
        println!("step {step}: θ = {:.4?}, J = {:.4}", descent.point().theta, descent.point().loss);
    }
    // This takes the remaining steps, and then finds out whether they really ended at a minimum.
    Outcome::of(descent)
}

fn main() {
    let Outcome { verdict, history, end, .. } = dig();
    println!("{} after {} steps: θ = {:.4?}, J = {:.4}", verdict.name(), history.steps(), end.theta, end.loss);
}

/// Among four houses, the best place is where the diagonals cross.
#[test]
fn the_well_is_where_the_diagonals_cross() {
    let Outcome { verdict, end, .. } = dig();
    assert_eq!(verdict, descent::Verdict::Converged);
    assert!(end.theta.iter().all(|value| (value - 2.0).abs() < 1e-3), "{:?}", end.theta);
}
