//! Long work that can be done a little at a time, so that a page can show its progress and cancel it.
//!
//! Such work is an `async fn` that reads like any other function, and calls [`Progress::report`] as it goes. It never
//! waits for anything. It only pauses, so that whoever drives it can look at the clock.

use std::{
    cell::Cell,
    future::poll_fn,
    mem,
    pin::{Pin, pin},
    rc::Rc,
    task::{Context, Poll, Waker},
};

use crate::span::Span;

/// Work pauses after about this many arithmetic operations, which take well under a millisecond.
pub const OPERATIONS_PER_PAUSE: f64 = 20_000.0;

/// Where a piece of work reports how far it has come.
pub struct Progress {
    meter: Rc<Meter>,
    /// The part of the whole job, from 0 to 1, that this piece makes up.
    part: Span,
}

#[derive(Default)]
struct Meter {
    operations: Cell<f64>,
    /// The number of operations at the last pause.
    last_pause: Cell<f64>,
    done: Cell<f64>,
}

impl Progress {
    fn new(meter: Rc<Meter>) -> Self {
        Self { meter, part: Span::new(0.0, 1.0) }
    }

    /// The progress of one of `count` equal parts of this piece of work.
    pub fn part(&self, index: usize, count: usize) -> Self {
        self.between(index as f64 / count as f64, (index + 1) as f64 / count as f64)
    }

    /// The progress of the part of this piece of work that lies between two fractions of it.
    pub fn between(&self, from: f64, to: f64) -> Self {
        Self { meter: self.meter.clone(), part: Span::new(self.part.at(from), self.part.at(to)) }
    }

    /// The operations that the whole job has made so far.
    pub fn operations(&self) -> f64 {
        self.meter.operations.get()
    }

    /// Counts the `operations` just made, after which the fraction `done` is complete. It pauses if a pause is due.
    pub fn report(&self, operations: f64, done: f64) -> impl Future<Output = ()> {
        let total = self.operations() + operations;
        self.meter.operations.set(total);
        let mut is_due = total >= self.meter.last_pause.get() + OPERATIONS_PER_PAUSE;
        if is_due {
            self.meter.last_pause.set(total);
            self.meter.done.set(self.part.at(done).max(self.meter.done.get()));
        }
        poll_fn(move |_| if mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) })
    }
}

/// Work that has begun. To cancel it, drop it.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    meter: Rc<Meter>,
}

impl<T> Job<T> {
    pub fn new(work: impl AsyncFnOnce(&Progress) -> T + 'static) -> Self {
        let meter = Rc::new(Meter::default());
        let progress = Progress::new(meter.clone());
        Self { work: Box::pin(async move { work(&progress).await }), meter }
    }

    /// Works until the next pause. Once it has returned the result, it must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        resume(self.work.as_mut())
    }

    /// The fraction of the work that is done, from 0 to 1.
    pub fn done(&self) -> f64 {
        self.meter.done.get()
    }
}

/// Does all of some work at once.
pub fn finish<T>(work: impl AsyncFnOnce(&Progress) -> T) -> T {
    let progress = Progress::new(Rc::default());
    let mut work = pin!(work(&progress));
    loop {
        if let Some(result) = resume(work.as_mut()) {
            return result;
        }
    }
}

fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_pauses_as_its_work_adds_up_and_tells_how_far_it_is() {
        let mut job = Job::new(async |progress| {
            for part in 0..2 {
                for step in 1..=4 {
                    progress.part(part, 2).report(OPERATIONS_PER_PAUSE / 2.0, f64::from(step) / 4.0).await;
                }
            }
            "finished"
        });
        for done in [0.25, 0.5, 0.75, 1.0] {
            assert_eq!((job.advance(), job.done()), (None, done));
        }
        assert_eq!(job.advance(), Some("finished"));
    }
}
