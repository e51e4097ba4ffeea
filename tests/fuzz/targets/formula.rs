//! Any text is refused at a place within it, or gives a formula that prints as MathML and can be descended.
#![no_main]

use descent::{
    Options,
    internals::{Formula, link},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let formula = match Formula::parse(text) {
        Ok(formula) => formula,
        Err(error) => {
            return assert!(error.place.as_ref().is_none_or(|it| it.start <= it.end && it.end <= text.chars().count()));
        }
    };
    let derivatives = (0..formula.variables().len()).map(|variable| formula.derivative_mathml(variable));
    for mathml in derivatives.chain([formula.mathml()]) {
        roxmltree::Document::parse(&format!("<math>{mathml}</math>")).expect("well-formed MathML");
    }
    assert!(!formula.python().is_empty());

    let options = Options::from_link(&format!("max-steps=10&tolerance=0.01&{}", link::write("formula", text))).unwrap();
    if let Ok(run) = descent::run(&options) {
        assert!(run.history.theta.iter().chain(&run.history.loss).all(|value| value.is_finite()));
    }
});
