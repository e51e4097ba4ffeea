//! What runs are called: by their label, or else by whatever tells them apart.

use super::{
    Figure,
    axis::label,
    theme::{Theme, Word},
};
use crate::{Schedule, named::Named, number::significant, problem::Problem};

/// What stands between the parts of a name.
pub const BETWEEN: &str = " · ";
const LONGEST_NAME: usize = 40;

/// One thing that may tell runs apart, in words. It is empty where it does not apply.
type Trait = fn(&Problem, &Theme) -> String;

const TRAITS: [Trait; 6] = [
    |problem, theme| theme.optimizers[problem.method.name as usize].clone(),
    |problem, theme| {
        problem.settings.batch.map_or(theme.word(Word::AllRows).into(), |it| theme.filled(Word::Batch, it))
    },
    |problem, theme| {
        let word = match problem.settings.schedule {
            Schedule::Constant => Word::ConstantRate,
            Schedule::Step => Word::StepDecay,
            Schedule::Cosine => Word::CosineDecay,
        };
        theme.word(word).into()
    },
    |problem, _| format!("η = {}", label(significant(problem.settings.eta, 6))),
    |problem, theme| format!("{} {}", theme.word(Word::Start), vector(&problem.start)),
    |problem, _| {
        let parameters = problem.method.name.description().parameters.iter().zip(&problem.method.values);
        let unusual = parameters.filter(|(parameter, value)| parameter.default != **value);
        unusual
            .map(|(parameter, &value)| format!("{} = {}", parameter.symbol, label(value)))
            .collect::<Vec<_>>()
            .join(", ")
    },
];

/// These are named as their options are, and only where two runs would otherwise have the same name.
const FINER_TRAITS: [Trait; 6] = [
    |problem, _| format!("stop = {}", problem.settings.stop.name()),
    |problem, _| format!("tolerance = {}", label(problem.settings.tolerance)),
    |problem, _| format!("max-steps = {}", problem.settings.max_steps),
    |problem, _| format!("decay = {}", label(problem.settings.decay)),
    |problem, _| format!("decay-every = {}", problem.settings.decay_every),
    |problem, _| format!("seed = {}", problem.settings.seed),
];

impl Figure<'_> {
    /// Each run's name. It is empty for a run that has no label, and differs from no other.
    pub fn names(&self) -> Vec<String> {
        let (runs, mut parts) = (&self.scene.runs, vec![Vec::new(); self.scene.runs.len()]);
        for (index, describe) in TRAITS.iter().chain(&FINER_TRAITS).enumerate().filter(|_| runs.len() > 1) {
            let texts: Vec<String> = runs.iter().map(|run| describe(&run.problem, self.theme)).collect();
            let pairs = || (0..runs.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            if pairs().any(|(a, b)| texts[a] != texts[b] && (index < TRAITS.len() || parts[a] == parts[b])) {
                parts
                    .iter_mut()
                    .zip(texts)
                    .filter(|(_, text)| !text.is_empty())
                    .for_each(|(parts, text)| parts.push(text));
            }
        }
        let name = |(label, parts): (&Option<String>, Vec<String>)| {
            label.as_deref().map_or_else(|| parts.join(BETWEEN), printable)
        };
        self.scene.labels.iter().zip(parts).map(name).collect()
    }
}

/// A reader's text, cut short and without the characters that XML forbids.
pub fn printable(text: &str) -> String {
    let xml_forbids = |character: char| character < ' ' || matches!(character, '\u{FFFE}' | '\u{FFFF}');
    text.chars().take(LONGEST_NAME).map(|it| if xml_forbids(it) { ' ' } else { it }).collect()
}

fn vector(values: &[f64]) -> String {
    let shown: Vec<String> = values.iter().take(3).map(|&value| label(significant(value, 5))).collect();
    match values.len() {
        1 => shown.concat(),
        2 | 3 => format!("({})", shown.join(", ")),
        _ => format!("({}, …)", shown.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Scene, scene::Maps, testing::options};

    #[test]
    fn runs_are_named_by_what_differs() {
        for (query, expected) in [
            ("eta=0.3", &[""][..]),
            ("label=Mine&compare=eta=0.8;eta=0.9%26label=Too fast", &["Mine", "η = 0.8", "Too fast"]),
            ("data=noisy-100&batch=2&compare=batch=100", &["batch of 2", "all rows"]),
            ("compare=schedule=cosine%26theta=-1", &["constant η · start 0", "cosine decay · start −1"]),
            (
                "optimizer=momentum&compare=momentum=0.5;optimizer=gd",
                &["Momentum", "Momentum · μ = 0.5", "Plain descent"],
            ),
            ("compare=max-steps=5", &["max-steps = 10000", "max-steps = 5"]),
            ("compare=max-steps=5%26eta=0.2", &["η = 0.1", "η = 0.2"]),
        ] {
            let (scene, maps, theme) = (&Scene::new(&options(query)).unwrap(), &Maps::default(), &Theme::new(false));
            assert_eq!(
                Figure { scene, maps, theme, step: 0, reading: None, is_hurried: false }.names(),
                expected,
                "{query}"
            );
        }
    }
}
