//! The cause that the page prints is the true one, and the fix that it offers works.

use super::{Cause::*, *};
use crate::{
    options::link,
    random::Random,
    testing::{plane, run, scene, table},
    work,
};

fn advice(query: &str) -> (Option<Cause>, Option<Fix>) {
    let scene = scene(query);
    (scene.explanation.map(|it| it.cause), work::finish(async |progress| fix(&scene, progress).await))
}

/// A table whose two features differ by about `gap`, and whose y depends on that difference.
fn twins(gap: f64, unit: f64) -> String {
    let mut random = Random::new(3);
    table((0..40).map(|_| {
        let (a, b) = (random.normal(), random.normal());
        vec![unit * a, a + gap * b, 1.0 + a + 0.5 * b]
    }))
}

#[test]
fn each_failure_has_its_cause_and_a_fix_that_works() {
    let mut faults = Vec::new();
    for (query, cause) in [
        ("objective=two-wells", LocalMinimum),
        ("eta=1", PastTheLimit),
        ("eta=1e300", PastTheLimit),
        ("theta=2.499&eta=1", PastTheLimit),
        ("formula=x^2+10y^2&theta=100,1e-6&eta=0.11&max-steps=10", PastTheLimit),
        ("eta=0.9999", Overshoots),
        ("eta=0.99999", Overshoots),
        ("formula=x^4&theta=3&eta=0.1", RateTooHigh),
        ("formula=max(x^2,-1)&theta=1&eta=1", RateTooHigh),
        ("formula=4(1/x^12-1/x^6)&theta=2&eta=0.1", Thrown),
        ("formula=4(1/x^12-1/x^6)&theta=0.8&eta=0.01", Thrown),
        ("formula=x^3-3x&theta=3&eta=0.2", RateTooHigh),
        ("formula=x^3+y^3-3xy&theta=2,1.5&eta=0.5", RateTooHigh),
        ("formula=x+1/x&theta=3&eta=4", Thrown),
        ("eta=1e-10", RateTooLow),
        ("formula=(x-3)^2&theta=0&eta=0.01&optimizer=adagrad", RateTooLow),
        ("formula=x^2&theta=1000&eta=0.1&optimizer=adam", RateTooLow),
        ("eta=1e-5&optimizer=adam", RateTooLow),
        ("formula=cosh(x)&theta=1&eta=1e-4", RateTooLow),
        ("formula=0.01x^2&theta=2&eta=0.1", RateTooLow),
        ("data=noisy-100&batch=1&eta=1e-5", RateTooLow),
        ("eta=0.001&schedule=step", RateDecayed),
        (&format!("{}&optimizer=rmsprop", plane([1.0; 3], 0.5)), StepsDoNotShrink),
        ("max-steps=5", TooFewSteps),
        ("tolerance=0", TooFewSteps),
        ("tolerance=0.1", LooseTolerance),
        ("stop=loss-below&tolerance=-2", TargetTooLow),
        ("formula=(50w+b-210)^2+(80w+b-330)^2", NarrowValley),
        ("formula=(1-x)^2+100(y-x^3)^2&theta=2,1.5&eta=0.0001", NarrowValley),
        ("formula=x^4", FlatBottom),
        ("formula=(x-7)^6&theta=8&eta=0.1", FlatBottom),
        ("formula=x^2+y^4", FlatBottom),
        ("formula=x^4/4+x^3&theta=1&eta=0.02", Inflection),
        ("formula=x^4/4+x^3&theta=0&eta=0.02", Inflection),
        ("data=line-20&theta=-10.3,2&stop=any-gradient", OneComponent),
        ("data=flats-60&scale=none", UnequalScales),
        ("data=flats-60&scale=none&eta=0.01", UnequalScales),
        (&twins(0.01, 1.0), IllConditioned),
        (&format!("{}&scale=none", twins(0.01, 1.0)), IllConditioned),
        (&format!("{}&scale=none", twins(0.01, 100.0)), IllConditioned),
        ("objective=plateau&theta=5", Flat),
        ("objective=saddle", Perched),
        ("formula=|x|&theta=1&eta=0.3", Kink),
        ("formula=abs(x-100)+abs(y-200)", Kink),
        ("formula=sqrt(x^2+y^2)&theta=1,2&eta=0.3", Kink),
        ("data=noisy-100&batch=1&eta=0.1&noise=5", Noise),
        ("data=flats-60&batch=1", Noise),
        ("data=noisy-100&batch=2&eta=0.1&max-steps=300&schedule=cosine", Noise),
        ("formula=x^3-3x&theta=-2&eta=0.1", Unbounded),
        ("formula=x-ln(x)&theta=2&eta=5", Overstep),
    ] {
        let (found, fix) = advice(query);
        let Some(Fix::Changes(changes)) = fix.as_ref().filter(|_| found == Some(cause)) else {
            faults.push(format!("{query:.80}: {found:?}, {fix:?}"));
            continue;
        };
        let changes: Vec<String> = changes.iter().map(|(name, text)| link::write(name, text)).collect();
        let mended = run(&format!("{query}&{}", changes.join("&")));
        assert!(mended.verdict.is_success(), "{query} with {changes:?}");
        assert!(cause != LocalMinimum || mended.end.loss < run(query).end.loss - 0.1);
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn where_there_is_no_fix_it_says_why() {
    for (query, cause, obstacle) in [
        ("formula=x^2+y&theta=1,0", Unbounded, Obstacle::NoMinimum),
        ("formula=exp(-x)&theta=0", Flat, Obstacle::NoMinimum),
        ("formula=x^3", Inflection, Obstacle::NoMinimum),
        ("formula=tan(x)", Thrown, Obstacle::NoMinimum),
        ("formula=x^3-3x&theta=0", LocalMinimum, Obstacle::NoLowerMinimum),
        (&twins(1e-6, 1.0), IllConditioned, Obstacle::Collinear),
    ] {
        assert_eq!(advice(query), (Some(cause), Some(Fix::None(obstacle))), "{query}");
    }
}

#[test]
fn a_fix_names_the_rate_if_that_would_change_unasked() {
    let (_, Some(Fix::Changes(changes))) = advice("data=flats-60&scale=none") else { panic!("no fix") };
    assert_eq!(changes, [("scale", "standard".into()), ("eta", "0.1".into())]);
}

#[test]
fn a_long_valley_is_not_called_a_flat_bottom() {
    assert_ne!(scene("formula=(1-x)^2+100(y-x^3)^2").explanation.unwrap().cause, FlatBottom);
}

#[test]
fn a_cusp_throws_the_run() {
    assert_eq!(advice("formula=sqrt(abs(x))").0, Some(Thrown));
}

#[test]
fn the_lowest_minimum_has_no_cause() {
    for query in ["", "objective=himmelblau", "formula=sin(x)", "formula=x^x", "formula=sqrt(x^2+y^2)&schedule=cosine"]
    {
        assert_eq!((run(query).verdict, advice(query)), (crate::Verdict::Converged, (None, None)), "{query}");
    }
}
