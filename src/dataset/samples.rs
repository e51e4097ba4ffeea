//! The built-in data sets.

use crate::{
    named::{apply, named},
    random::Random,
    table::Table,
    work::Progress,
};

/// A built-in data set.
#[apply(named!)]
pub enum Sample {
    #[strum(serialize = "noisy-100")]
    #[serde(rename = "noisy-100")]
    Noisy100,
    #[strum(serialize = "line-20")]
    #[serde(rename = "line-20")]
    Line20,
    #[strum(serialize = "flats-60")]
    #[serde(rename = "flats-60")]
    Flats60,
}

/// How `noisy-100` is made: y = 3x + 4, plus normal noise.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub points: usize,
    /// The standard deviation of the noise.
    pub noise: f64,
    pub seed: u32,
}

/// About how many operations it takes to draw a random number.
const DRAW: f64 = 20.0;

impl Sample {
    pub async fn table(self, recipe: Recipe, progress: &Progress) -> Table {
        let (x_name, x, y) = match self {
            Self::Line20 => {
                let y: [u8; 20] = [3, 4, 5, 5, 2, 4, 7, 8, 11, 8, 12, 11, 13, 13, 16, 17, 18, 17, 19, 21];
                ("x", (1..=20).map(f64::from).collect(), y.map(f64::from).into())
            }
            Self::Noisy100 => {
                let mut random = Random::new(recipe.seed);
                let x: Vec<f64> = (0..recipe.points).map(|_| 2.0 * random.uniform()).collect();
                let mut y = Vec::with_capacity(x.len());
                for x in &x {
                    y.push(x * 3.0 + 4.0 + recipe.noise * random.normal());
                    progress.report(DRAW, y.len() as f64 / recipe.points as f64).await;
                }
                ("x", x, y)
            }
            // These flats are made up. Their floor areas dwarf the intercept's column of ones, so they need scaling.
            Self::Flats60 => {
                let mut random = Random::new(60);
                let area: Vec<f64> = (0..60).map(|_| (30.0 + 120.0 * random.uniform()).floor()).collect();
                let rent = area.iter().map(|area| (400.0 + 9.0 * area + 90.0 * random.normal()).floor()).collect();
                ("m²", area, rent)
            }
        };
        Table::from_columns(vec![(x_name.into(), x), ("y".into(), y)])
    }

    /// Whether tutorials print runs on it. Such a sample keeps their settings, so that it gives their numbers.
    pub fn is_from_a_tutorial(self) -> bool {
        self != Self::Flats60
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{assert_close, exact, run};

    #[test]
    fn noisy_100_is_numpy_s_stream() {
        let run = run("data=noisy-100&max-steps=0");
        let columns = run.problem.loss.regression().unwrap().features.columns();
        assert_close(&[columns[0][0], columns[1][0]], &[1.4008742437156694, 8.914126880705862], 1e-15);
    }

    #[test]
    fn noisy_100_follows_its_recipe() {
        assert_close(exact(&run("points=7&noise=0&data-seed=1")), &[4.0, 3.0], 1e-12);
    }
}
