//! NumPy's legacy random stream, so that `np.random.seed(n)` gives a reader the same numbers.

use rand_mt::Mt;

#[derive(Clone)]
pub struct Random {
    twister: Box<Mt>,
    spare_normal: Option<f64>,
}

impl Random {
    pub fn new(seed: u32) -> Self {
        Self { twister: Box::new(Mt::new(seed)), spare_normal: None }
    }

    /// `np.random.random()`: 53 bits from two draws.
    pub fn uniform(&mut self) -> f64 {
        let (high, low) = (self.twister.next_u32() >> 5, self.twister.next_u32() >> 6);
        (f64::from(high) * f64::from(1 << 26) + f64::from(low)) / (1u64 << 53) as f64
    }

    /// `np.random.normal()`: the polar method, which makes two values and hands out the second first.
    pub fn normal(&mut self) -> f64 {
        if let Some(spare) = self.spare_normal.take() {
            return spare;
        }
        loop {
            let (a, b) = (2.0 * self.uniform() - 1.0, 2.0 * self.uniform() - 1.0);
            let square = a * a + b * b;
            if square < 1.0 && square > 0.0 {
                let stretch = (-2.0 * libm::log(square) / square).sqrt();
                self.spare_normal = Some(stretch * a);
                return stretch * b;
            }
        }
    }

    /// `int(np.random.random() * count)`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.uniform() * count as f64) as usize
    }
}
