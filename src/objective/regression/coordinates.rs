//! Between θ in its own units and the working coordinates that descent moves in.

use super::{Regression, Scale, Summary, dot};

impl Regression {
    #[inline(always)]
    pub(super) fn working_feature(&self, j: usize, value: f64) -> f64 {
        if self.scale == Scale::Standard { (value - self.summary.mean[j]) / self.summary.unit(j) } else { value }
    }

    pub fn to_working(&self, theta: &mut [f64]) {
        if self.scale == Scale::Standard {
            self.summary.to_standard(theta);
        }
    }

    /// One working coordinate of θ.
    pub fn working_component(&self, theta: &[f64], component: usize) -> f64 {
        if self.scale == Scale::Standard { self.summary.standard_component(theta, component) } else { theta[component] }
    }

    #[inline(always)]
    pub fn to_own_units(&self, point: &mut [f64]) {
        if self.scale == Scale::Standard {
            self.summary.to_own_units(point);
        }
    }

    pub fn gradient_to_own_units(&self, gradient: &mut [f64]) {
        if self.scale == Scale::Standard {
            for j in 1..gradient.len() {
                gradient[j] = gradient[j] * self.summary.unit(j - 1) + gradient[0] * self.summary.mean[j - 1];
            }
        }
    }

    /// How wide the loss's contours are along one working coordinate, relative to the others.
    pub(in crate::objective) fn contour_width(&self, component: usize) -> f64 {
        let is_raw_feature = component > 0 && self.scale == Scale::None;
        if is_raw_feature { 1.0 / self.summary.magnitude(component - 1) } else { 1.0 }
    }
}

impl Summary {
    fn standard_component(&self, theta: &[f64], component: usize) -> f64 {
        if component == 0 {
            theta[0] + dot(&theta[1..], &self.mean)
        } else {
            theta[component] * self.unit(component - 1)
        }
    }

    pub(super) fn to_standard(&self, theta: &mut [f64]) {
        // The intercept goes first, while the weights that it needs are still in their own units.
        (0..theta.len()).for_each(|component| theta[component] = self.standard_component(theta, component));
    }

    pub(super) fn to_own_units(&self, point: &mut [f64]) {
        point[1..].iter_mut().enumerate().for_each(|(j, weight)| *weight /= self.unit(j));
        point[0] -= dot(&point[1..], &self.mean);
    }
}
