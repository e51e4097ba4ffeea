//! The built-in data sets.

use crate::{named::named, options::ObjectiveOptions, random::Random, table::Table};

named! {
    pub enum Sample { Noisy100 = "noisy-100", Line20 = "line-20", Flats60 = "flats-60", }
}

impl Sample {
    pub const POINTS: usize = 100;
    pub const NOISE: f64 = 1.0;
    pub const SEED: u32 = 666;

    pub(super) fn table(self, options: &ObjectiveOptions) -> Table {
        let (names, x, y) = match self {
            Self::Line20 => {
                let y: [u8; 20] = [3, 4, 5, 5, 2, 4, 7, 8, 11, 8, 12, 11, 13, 13, 16, 17, 18, 17, 19, 21];
                (["x", "y"], (1..=20).map(f64::from).collect(), y.map(f64::from).into())
            }
            Self::Noisy100 => {
                let mut random = Random::new(options.data_seed.unwrap_or(Self::SEED));
                let x: Vec<f64> = (0..options.points.unwrap_or(Self::POINTS)).map(|_| 2.0 * random.uniform()).collect();
                let noise = options.noise.unwrap_or(Self::NOISE);
                let y = x.iter().map(|x| x * 3.0 + 4.0 + noise * random.normal()).collect();
                (["x", "y"], x, y)
            }
            // Made-up flats: floor areas in the tens and hundreds, beside the intercept's column of ones.
            Self::Flats60 => {
                let mut random = Random::new(60);
                let area: Vec<f64> = (0..60).map(|_| (30.0 + 120.0 * random.uniform()).floor()).collect();
                let rent = area.iter().map(|area| (400.0 + 9.0 * area + 90.0 * random.normal()).floor()).collect();
                (["m²", "y"], area, rent)
            }
        };
        Table::from_columns(vec![(names[0].into(), x), (names[1].into(), y)])
    }
}
