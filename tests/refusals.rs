//! Bad options are refused with the option's name and the cause.

use descent::{Options, Scene};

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
    ] {
        let error = Options::from_link(query).and_then(|options| Scene::new(&options)).err().expect(query);
        assert_eq!((error.option.as_str(), error.cause), (option, cause), "{query}");
    }
}

#[test]
fn a_grid_must_fit_the_objective_and_the_time_there_is() {
    for (query, cause) in [
        ("grid=4,4", "wrong-count"),
        ("objective=saddle&grid=4", "wrong-count"),
        ("objective=saddle&grid=2048,2048&max-steps=1000000", "too-many-cells"),
    ] {
        let error = descent::basins(&Options::from_link(query).unwrap()).err().expect(query);
        assert_eq!((error.option.as_str(), error.cause), ("grid", cause), "{query}");
    }
}

#[test]
fn a_step_that_cannot_be_taken_is_refused() {
    let error = descent::step(&Options::from_link("eta=1e300").unwrap()).unwrap_err();
    assert_eq!((error.option.as_str(), error.cause), ("eta", "step-not-finite"));
}
