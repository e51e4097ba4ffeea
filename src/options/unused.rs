//! Options that would be ignored, to the surprise of whoever wrote them.

use super::{FunctionOptions, Landscape, Options};
use crate::{Error, Fault};

impl FunctionOptions {
    /// The built-in loss that these options name or imply. A typed formula is none of them.
    pub fn landscape(&self) -> Option<Landscape> {
        let has_data = self.data.is_some() || self.points.is_some() || self.noise.is_some() || self.data_seed.is_some();
        let implied = if has_data { Landscape::Regression } else { Landscape::Quadratic };
        self.formula.is_none().then(|| self.objective.unwrap_or(implied))
    }
}

impl Options {
    /// Refuses the first option that would have no effect.
    pub(crate) fn check_all_are_used(&self) -> Result<(), Error> {
        self.unused().into_iter().next().map_or(Ok(()), Err)
    }

    /// The options that would have no effect. A compared run answers only for those that it names itself.
    pub(crate) fn unused(&self) -> Vec<Error> {
        let compared: Vec<Self> = self.figure.compare.iter().filter_map(|run| Self::from_link(run).ok()).collect();
        let names_optimizer = |options: &Self| options.method.optimizer.is_some();
        let has_data = self.function.landscape() == Some(Landscape::Regression);
        let faults = |own: &Self, prefix: &str, has_optimizer: bool| {
            let checks = [
                // Many courses call the learning rate α.
                ("alpha", own.method.alpha.is_some() && !has_optimizer, Fault::AlphaIsNotTheRate),
                ("batch", own.method.batch.is_some() && !has_data, Fault::NeedsData),
                ("noise", own.function.noise.is_some() && !has_data, Fault::NeedsData),
                ("frozen", own.figure.frozen && prefix.is_empty(), Fault::OnlyInCompare),
                ("colour", own.figure.colour.is_some() && prefix.is_empty(), Fault::OnlyInCompare),
            ];
            let unused = checks.into_iter().filter(|&(_, is_unused, _)| is_unused);
            unused.map(|(name, _, fault)| Error::new(&format!("{prefix}{name}"), fault, &[])).collect::<Vec<_>>()
        };
        let mut errors = faults(self, "", names_optimizer(self) || compared.iter().any(names_optimizer));
        for run in &compared {
            errors.extend(faults(run, "compare.", names_optimizer(self) || names_optimizer(run)));
        }
        errors
    }
}
