//! The cause that the page prints is the true one, and its one-click fix works.

mod common;

use common::{options, run, table};
use descent::{
    Scene, Verdict,
    options::link,
    random::Random,
    scene::{Cause, remedy},
};

fn scene(query: &str) -> Scene {
    Scene::new(&options(query)).unwrap()
}

#[test]
fn each_failure_has_its_cause_and_a_remedy_that_converges() {
    let mut random = Random::new(3);
    let twins = table((0..40).map(|_| {
        let (a, gap) = (random.normal(), 0.01 * random.normal());
        vec![a, a + gap, 1.0 + a + 50.0 * gap]
    }));
    for (query, cause) in [
        ("objective=two-wells", Cause::LocalMinimum),
        ("eta=1", Cause::RateTooHigh),
        ("eta=1e300", Cause::RateTooHigh),
        ("eta=0.99999", Cause::RateTooHigh),
        ("formula=x^2+10y^2&theta=100,1e-6&eta=0.11&max-steps=10", Cause::RateTooHigh),
        ("formula=sqrt(1+x^2)&theta=1&eta=100", Cause::RateTooHigh),
        ("formula=max(x^2,-1)&theta=1&eta=1", Cause::RateTooHigh),
        ("eta=1e-10", Cause::RateTooLow),
        ("eta=1e-5&optimizer=adam", Cause::RateTooLow),
        ("formula=cosh(x)&theta=1&eta=1e-4", Cause::RateTooLow),
        ("eta=0.001&schedule=step", Cause::RateDecayed),
        ("max-steps=5", Cause::TooFewSteps),
        ("tolerance=0", Cause::TooFewSteps),
        ("tolerance=0.1", Cause::LooseTolerance),
        ("formula=x^4&theta=1&eta=0.1", Cause::LooseTolerance),
        ("data=line-20&theta=-10.3,2&stop=any-gradient", Cause::OneComponent),
        ("data=flats-60&scale=none", Cause::UnequalScales),
        ("data=flats-60&scale=none&eta=0.01", Cause::UnequalScales),
        (&twins, Cause::IllConditioned),
        ("objective=plateau&theta=5", Cause::Flat),
        ("objective=saddle", Cause::Perched),
        ("formula=|x|&theta=1&eta=0.3", Cause::Kink),
        ("formula=sqrt(x^2+y^2)&theta=1,2&eta=0.3", Cause::Kink),
        ("data=noisy-100&batch=1&eta=0.1&noise=5", Cause::Noise),
        ("formula=x^3-3x&theta=-2&eta=0.1", Cause::Unbounded),
        ("formula=x-ln(x)&theta=2&eta=5", Cause::Overstep),
    ] {
        let scene = scene(query);
        assert_eq!(Cause::of(&scene), Some(cause), "{query}");
        let changes: Vec<String> =
            remedy(&scene).expect(query).iter().map(|(name, text)| link::write(name, text)).collect();
        let mended = run(&format!("{query}&{}", changes.join("&")));
        assert_eq!(mended.verdict, Verdict::Converged, "{query}");
        assert!(cause != Cause::LocalMinimum || mended.end.loss < scene.run().end.loss - 0.1);
    }
}

#[test]
fn no_remedy_is_offered_where_none_exists() {
    for (query, cause) in [
        ("formula=x^2+y&theta=1,0", Cause::Unbounded),
        ("formula=exp(-x)&theta=0", Cause::Flat),
        ("formula=x^3-3x&theta=0", Cause::LocalMinimum),
    ] {
        assert_eq!((Cause::of(&scene(query)), remedy(&scene(query))), (Some(cause), None), "{query}");
    }
}

#[test]
fn the_lowest_minimum_is_not_called_local() {
    for query in ["", "objective=himmelblau", "formula=sin(x)", "formula=x^x", "formula=sqrt(x^2+y^2)&schedule=cosine"]
    {
        assert_eq!((run(query).verdict, Cause::of(&scene(query))), (Verdict::Converged, None), "{query}");
    }
}
