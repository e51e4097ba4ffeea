//! What a caller asks for. Calls, attributes and links all arrive here as text.

mod choices;
pub mod link;
mod rows;
mod unused;
mod value;

pub use choices::{Appearance, AtStep, Control, Data, Digits, Landscape, Preset, Range, Spacing, View};
pub use rows::{FigureOptions, FunctionOptions, MAX_STEPS, MethodOptions};
pub use value::Value;

use crate::{Error, Fault};

/// The options of a run and its figure. Whatever is left out takes its default.
#[derive(Clone, Default)]
pub struct Options {
    pub(crate) function: FunctionOptions,
    pub(crate) method: MethodOptions,
    pub(crate) figure: FigureOptions,
}

impl Options {
    /// Reads options as a link spells them, such as `data=line-20&theta=1,1`.
    pub fn from_link(query: &str) -> Result<Self, Error> {
        Self::default().with_link(query)
    }

    /// These options, overridden by a link's. Unknown names are passed over, since sites add their own.
    pub fn with_link(&self, query: &str) -> Result<Self, Error> {
        let mut options = self.clone();
        for (name, text) in link::parse(query) {
            options.set(&name, Value::Text(&text))?;
        }
        Ok(options)
    }

    /// The options of a compared run, given as a link's `overrides` of these.
    pub(crate) fn for_compared(&self, overrides: &str) -> Result<Self, Error> {
        let mut inherited = Self { figure: FigureOptions::default(), ..self.clone() };
        if Self::from_link(overrides)?.figure.frozen {
            // These two only say which part of the landscape all the runs share.
            let MethodOptions { range, pair, .. } = inherited.method;
            inherited.method = MethodOptions { range, pair, ..MethodOptions::default() };
        }
        inherited.with_link(overrides)
    }

    /// Sets one option, or leaves everything as it was and says why not.
    pub(crate) fn set(&mut self, spelling: &str, value: Value) -> Result<(), Error> {
        let field = field_for(spelling).ok_or_else(|| Error::new(spelling, Fault::UnknownOption, &[]))?;
        self.set_field(field, &value::Reader { option: spelling, value })
    }
}

/// An option's name as attributes and links spell it, given either spelling: `max-steps` or `maxSteps`.
pub fn kebab_case(spelling: &str) -> Option<String> {
    field_for(spelling).map(|field| field.replace('_', "-"))
}

fn field_for(spelling: &str) -> Option<&'static str> {
    let letters = || spelling.bytes().filter(|&byte| byte != b'-').map(|byte| byte.to_ascii_lowercase());
    rows::FIELDS.iter().copied().find(|field| field.bytes().filter(|&byte| byte != b'_').eq(letters()))
}

#[cfg(test)]
mod tests {
    use crate::{Options, Scene, named::Named, testing::options};

    #[test]
    fn each_refusal_names_its_option_and_cause() {
        for (query, option, cause) in [
            ("eta=0", "eta", "not-above-zero"),
            ("eta=fast", "eta", "not-a-number"),
            ("eta=inf", "eta", "not-a-number"),
            ("eta=1e999", "eta", "not-a-number"),
            ("theta=NaN", "theta", "not-a-number"),
            ("theta=", "theta", "wrong-count"),
            ("theta=1,2", "theta", "wrong-count"),
            ("theta=1e200", "theta", "start-overflows"),
            ("formula=sqrt(x)&theta=-1", "theta", "start-undefined"),
            ("formula=1/x&theta=0", "theta", "start-undefined"),
            ("formula=ln(x)&stop=relative-gradient", "stop", "no-gradient-at-zero"),
            ("max-steps=2.5", "max-steps", "not-whole"),
            ("max-steps=-1", "max-steps", "not-whole"),
            ("tolerance=-1", "tolerance", "negative"),
            ("momentum=1", "momentum", "not-a-fraction"),
            ("epsilon=0", "epsilon", "not-above-zero"),
            ("batch=0", "batch", "not-whole"),
            ("noise=-1", "noise", "negative"),
            ("optimizer=sideways", "optimizer", "unknown-choice"),
            ("data=line-21", "data", "unknown-choice"),
            ("data=line-20&formula=x", "data", "conflict"),
            ("range=3,3", "range", "bad-range"),
            ("range=-1e308,1e308", "range", "bad-range"),
            ("data=line-20&pair=1,1", "pair", "bad-pair"),
            ("compare=eta=-1", "compare.eta", "not-above-zero"),
            ("compare=objective=saddle", "compare", "different-objective"),
            ("restarts=1000&max-steps=1000000", "restarts", "too-many-restarts"),
            ("points=5000&batch=4000&max-steps=1000000", "batch", "batch-too-large"),
            ("eta=1/0", "eta", "not-a-number"),
            ("eta=1/2/3", "eta", "not-a-number"),
            ("max-steps=5/2", "max-steps", "not-whole"),
            ("alpha=0.3", "alpha", "alpha-is-not-the-rate"),
            ("compare=alpha=0.3", "compare.alpha", "alpha-is-not-the-rate"),
            ("formula=x^2&batch=1", "batch", "needs-data"),
            ("batch=1", "batch", "needs-data"),
            ("frame=2,1", "frame", "bad-range"),
            ("digits=0", "digits", "not-whole"),
            ("frozen", "frozen", "only-in-compare"),
            ("colour=2", "colour", "only-in-compare"),
            ("compare=colour=8", "compare.colour", "not-whole"),
            ("objective=valley&noise=2", "noise", "needs-data"),
        ] {
            let error = Options::from_link(query).and_then(|options| Scene::new(&options)).err().expect(query);
            assert_eq!((error.option.as_str(), error.cause.name()), (option, cause), "{query}");
        }
    }

    #[test]
    fn a_value_that_some_run_uses_or_only_inherits_is_not_refused() {
        for query in [
            "optimizer=gd&alpha=0.9",
            "optimizer=rmsprop&alpha=0.9&compare=optimizer=gd",
            "alpha=0.9&compare=optimizer=rmsprop",
            "noise=2&batch=1",
        ] {
            assert_eq!(Scene::new(&options(query)).err(), None, "{query}");
        }
    }

    #[test]
    fn a_frozen_run_inherits_no_setting() {
        let steps = |query: &str| Scene::new(&options(query)).unwrap().runs[1].steps();
        let changes = "max-steps=9&stop=gradient&tolerance=0.1&optimizer=adam&schedule=cosine";
        assert_eq!(steps(&format!("{changes}&compare=frozen%26theta=0%26eta=0.1")), 45);
        assert_eq!(steps(&format!("{changes}&compare=theta=0%26eta=0.1")), 9);
    }

    #[test]
    fn a_compared_run_has_the_colour_that_it_names_or_else_that_of_its_place() {
        assert_eq!(Scene::new(&options("compare=colour=5;eta=0.2")).unwrap().colours, [0, 5, 2]);
    }

    #[test]
    fn any_number_may_be_a_fraction() {
        let method = options("eta=5/18&theta=-1/3,１／２&max-steps=10 / 2&momentum=9/10").method;
        assert_eq!((method.eta, method.theta), (Some(5.0 / 18.0), Some(vec![-1.0 / 3.0, 0.5])));
        assert_eq!((method.max_steps, method.momentum), (5, Some(0.9)));
    }
}
