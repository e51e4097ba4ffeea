use crate::formula::Formula;

#[test]
fn the_bowl_is_computed_as_written() {
    let bowl = Formula::parse("(θ − 2.5)² − 1").unwrap();
    for t in [0.1, -7.3, 2.5, 1e100] {
        assert_eq!(bowl.at([t, 0.0]), ((t - 2.5) * (t - 2.5) - 1.0, [2.0 * (t - 2.5), 0.0]));
    }
    assert_eq!(bowl.constant_hessian(), Some([2.0, 0.0, 0.0]));
    let himmelblau = Formula::parse("(x^2+y-11)^2+(x+y^2-7)^2").unwrap();
    assert_eq!(himmelblau.at([1.0, 2.0]), (68.0, [-36.0, -32.0]));
}
