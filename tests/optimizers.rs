//! The update rules against PyTorch's `torch.optim`, and the schedules against their formulas.

mod common;

use common::{assert_close, run};

#[test]
fn each_optimizer_follows_pytorch_down_rosenbrock_s_valley() {
    for (method, second, sixtieth) in [
        ("optimizer=gd&eta=0.0005", [-1.0575819005104001, 1.058890084], [-1.008545911858034, 1.0251569901899338]),
        (
            "optimizer=momentum&eta=0.0002",
            [-1.0875217326927462, 1.0462708533760001],
            [-0.8833136609352815, 0.78678510092306],
        ),
        (
            "optimizer=nesterov&eta=0.0002",
            [-1.0447169100756906, 1.0641610197859839],
            [-0.9265001565617816, 0.8664473703654283],
        ),
        (
            "optimizer=adagrad&eta=0.1",
            [-1.0762981580588176, 1.1242535625035377],
            [-1.0258098430291913, 1.0585369621624279],
        ),
        (
            "optimizer=rmsprop&eta=0.002",
            [-1.1671388126754454, 1.0329585168676492],
            [-1.0632956898305495, 1.1318463336653073],
        ),
        (
            "optimizer=adam&eta=0.02",
            [-1.1601729267902714, 1.0398446503769474],
            [-1.0412544619277937, 1.0759230714820105],
        ),
    ] {
        let history = run(&format!("objective=rosenbrock&theta=-1.2,1&tolerance=0&max-steps=60&{method}")).history;
        assert_close(history.theta_at(2), &second, 1e-12);
        assert_close(history.theta_at(60), &sixtieth, 1e-9);
    }
}

/// On J = θ the slope is always 1, so each step's length shows what the method made of it.
fn strides(method: &str) -> Vec<f64> {
    let history = run(&format!("formula=x&theta=0&eta=1&tolerance=0&max-steps=4&{method}")).history;
    history.theta.windows(2).map(|pair| pair[0] - pair[1]).collect()
}

#[test]
fn an_optimizer_s_parameters_take_effect() {
    assert_close(&strides("optimizer=momentum&momentum=0.5"), &[1.0, 1.5, 1.75, 1.875], 0.0);
    assert_close(&strides("optimizer=nesterov&momentum=0.5"), &[1.5, 1.75, 1.875, 1.9375], 0.0);
    assert_close(&strides("optimizer=adagrad&epsilon=1")[..2], &[0.5, 1.0 / (2f64.sqrt() + 1.0)], 1e-12);
    assert_close(&strides("optimizer=rmsprop&alpha=0.75")[..1], &[2.0], 1e-7);
    assert_close(&strides("optimizer=adam&epsilon=1"), &[0.5; 4], 1e-12);
}

#[test]
fn adam_without_memory_steps_by_the_slope_s_sign() {
    let history = run("theta=0&eta=1&optimizer=adam&beta1=0&beta2=0&max-steps=4").history;
    assert_close(&history.theta, &[0.0, 1.0, 2.0, 3.0, 2.0], 1e-7);
}

#[test]
fn schedules_shrink_the_rate() {
    assert_close(&strides("schedule=constant"), &[1.0; 4], 0.0);
    assert_close(&strides("schedule=step&decay=0.1&decay-every=2"), &[1.0, 1.0, 0.1, 0.1], 1e-12);
    assert_close(&strides("schedule=step&decay=0&decay-every=2"), &[1.0, 1.0, 0.0, 0.0], 0.0);
    let swing = 0.5f64.sqrt() / 2.0;
    assert_close(&strides("schedule=cosine"), &[1.0, 0.5 + swing, 0.5, 0.5 - swing], 1e-12);
}
