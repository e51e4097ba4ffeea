//! Changes to the options that make a run succeed. Every fix has been tried before it is offered.

mod candidates;

use std::{collections::VecDeque, rc::Rc};

use super::{Cause, Explanation, Scene};
use crate::{
    Options, Run, StopRule,
    named::{apply, exported, named},
    number::{list, shortest},
    options::Value,
    problem::{Problem, has_a_minimum},
    work::Progress,
};

/// Nobody has asked for this search, so it gives up after this many operations, which take a second or two. No single
/// trial may ask for more.
const BUDGET: f64 = 2e8;
const MOST_TRIALS: usize = 60;

/// Options, each with its new value as text.
type Changes = Vec<(&'static str, String)>;

/// The result of a search for a fix.
#[apply(exported!)]
#[derive(Debug, PartialEq)]
pub enum Fix {
    /// Every option that the fix changes, with its new value.
    Changes(Vec<(&'static str, String)>),
    None(Obstacle),
}

/// Why there is no fix.
#[apply(named!)]
pub enum Obstacle {
    /// The loss has no minimum that a search from many places can find.
    NoMinimum,
    /// The lower ground leads to no minimum.
    NoLowerMinimum,
    /// The features nearly repeat each other.
    Collinear,
    /// The run is too long to be tried again unasked.
    TooLong,
    NothingWorked,
}

/// Tries a change against the cause, then a change against whatever still goes wrong, and so on. It goes breadth first,
/// so the fix that it finds is one of the simplest. `None` if there is nothing to fix.
pub async fn fix(scene: &Scene, progress: &Progress) -> Option<Fix> {
    let first_cause = scene.explanation?.cause;
    if scene.problem().most_runs(BUDGET) == 0 {
        return Some(Fix::None(Obstacle::TooLong));
    }
    let quiet = &progress.between(0.0, 0.0);
    if let Some(formula) = scene.loss().formula()
        && scene.problem().settings.stop != StopRule::LossBelow
        && !has_a_minimum(formula, &scene.problem().start, quiet).await
    {
        return Some(Fix::None(Obstacle::NoMinimum));
    }
    let mut waiting: VecDeque<Changes> = candidates::against(first_cause, scene.run(), quiet).await.into();
    let mut last_resort = candidates::last_resort(scene.problem());
    let mut tried: Vec<Changes> = Vec::new();

    loop {
        let spent = (progress.operations() / BUDGET).max(tried.len() as f64 / MOST_TRIALS as f64);
        let Some(changes) = waiting.pop_front().filter(|_| spent < 1.0).or_else(|| last_resort.take()) else { break };
        if tried.iter().any(|other| other.len() == changes.len() && other.iter().all(|it| changes.contains(it))) {
            continue;
        }
        tried.push(changes.clone());
        let part = &progress.between(spent.min(1.0), (spent + 0.02).min(1.0));
        let Some(run) = trial(scene, &changes, part).await else { continue };

        if run.verdict.is_success() {
            if is_an_improvement(&run, scene.run())
                && let Some(changes) = confirmed(scene, changes, run, part).await
            {
                return Some(Fix::Changes(changes));
            }
        } else if let Some(Explanation { cause, .. }) = Explanation::of(&run, scene.range, part).await {
            let further = candidates::against(cause, &run, part).await;
            waiting.extend(further.into_iter().map(|more| merged(&changes, more)));
        }
    }
    Some(Fix::None(match first_cause {
        Cause::LocalMinimum => Obstacle::NoLowerMinimum,
        Cause::IllConditioned => Obstacle::Collinear,
        _ => Obstacle::NothingWorked,
    }))
}

/// The reader's run alone, with some changes. An empty text asks for the option's default.
async fn trial(scene: &Scene, changes: &Changes, progress: &Progress) -> Option<Run> {
    let mut options = scene.options.clone();
    // Defaults depend on other options, so they are written out, or they would change along with those.
    options.method.theta = Some(scene.problem().start.clone());
    options.method.eta = changes.iter().all(|(_, text)| !text.is_empty()).then_some(scene.problem().settings.eta);
    options.method.restarts = 0;
    let problem = Problem::new(&changed(&options, changes)?, &[scene.problem()], progress).await.ok()?;
    if problem.most_runs(BUDGET) == 0 {
        return None;
    }
    Some(problem.run(progress).await)
}

fn is_an_improvement(new: &Run, old: &Run) -> bool {
    let (Some(new), Some(old)) = (&new.minimum, &old.minimum) else { return true };
    new.loss < old.loss - 1e-9 * old.loss.abs() - 1e-12
}

/// The changes that give the whole scene this run, which include any default that would otherwise move.
async fn confirmed(scene: &Scene, changes: Changes, run: Run, progress: &Progress) -> Option<Changes> {
    let (old, new) = (scene.problem(), run.problem.clone());
    let eta = ("eta", shortest(new.settings.eta));
    let mut changes: Changes = changes.into_iter().filter(|(name, _)| *name != "eta").collect();
    changes.extend((new.settings.eta != old.settings.eta).then(|| eta.clone()));

    let known = [&[Rc::new(run)], &scene.runs[..]].concat();
    for held in [vec![], vec![eta.clone()], vec![eta, ("theta", list(&new.start))]] {
        let changes = merged(&changes, held);
        let fixed = Scene::after(&changed(&scene.options, &changes)?, &known, progress).await.ok()?;
        if (&fixed.problem().start, fixed.problem().settings) == (&new.start, new.settings) {
            return Some(changes);
        }
    }
    None
}

fn changed(options: &Options, changes: &Changes) -> Option<Options> {
    let mut options = options.clone();
    for (name, text) in changes.iter().filter(|(_, text)| !text.is_empty()) {
        options.set(name, Value::Text(text)).ok()?;
    }
    Some(options)
}

/// Both sets of changes. Where they name the same option, the later one wins.
fn merged(earlier: &Changes, later: Changes) -> Changes {
    let kept = earlier.iter().filter(|(name, _)| later.iter().all(|(other, _)| other != name));
    kept.cloned().collect::<Changes>().into_iter().chain(later).collect()
}

#[cfg(test)]
mod tests;
