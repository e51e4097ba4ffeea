//! A figure's colours and words.

use oklab::{Oklab, Rgb, oklab_to_srgb, srgb_to_oklab};
use plotters::style::RGBAColor;
use strum::VariantArray;

use super::pen::Colour;
use crate::{
    named::{apply, named},
    optimizer::OptimizerName,
};

/// What a colour is for. A page sets one with the custom property `--descent-NAME`.
#[apply(named!)]
pub enum Role {
    Background,
    Text,
    Muted,
    Grid,
    Curve,
    Path,
    #[strum(serialize = "compare-1")]
    #[serde(rename = "compare-1")]
    Compare1,
    #[strum(serialize = "compare-2")]
    #[serde(rename = "compare-2")]
    Compare2,
    #[strum(serialize = "compare-3")]
    #[serde(rename = "compare-3")]
    Compare3,
    #[strum(serialize = "compare-4")]
    #[serde(rename = "compare-4")]
    Compare4,
    #[strum(serialize = "compare-5")]
    #[serde(rename = "compare-5")]
    Compare5,
    #[strum(serialize = "compare-6")]
    #[serde(rename = "compare-6")]
    Compare6,
    #[strum(serialize = "compare-7")]
    #[serde(rename = "compare-7")]
    Compare7,
}

/// A word in a figure. A page finds its translation by this key.
#[apply(named!)]
pub enum Word {
    Step,
    Steps,
    Predicted,
    Actual,
    Scaled,
    Best,
    Edge,
    Exact,
    Lowest,
    NoMinimum,
    NoTarget,
    Undefined,
    LogScale,
    Sample,
    Column,
    Working,
    Slope,
    Intercept,
    Minimum,
    Saddle,
    Momentum,
    Start,
    Batch,
    AllRows,
    ConstantRate,
    StepDecay,
    CosineDecay,
    AtStep,
    Move,
}

impl Word {
    /// The text in a figure that is drawn without a page.
    fn english(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Steps => "steps to converge",
            Self::Predicted => "predicted",
            Self::Actual => "actual",
            Self::Scaled => "scaled",
            Self::Best => "best",
            Self::Edge => "edge of stability",
            Self::Exact => "exact fit",
            Self::Lowest => "lowest",
            Self::NoMinimum => "no minimum reached",
            Self::NoTarget => "target not reached",
            Self::Undefined => "undefined",
            Self::LogScale => "log scale",
            Self::Sample => "a sample of the rows",
            Self::Column => "column",
            Self::Working => "working…",
            Self::Slope => "slope",
            Self::Intercept => "intercept",
            Self::Minimum => "minimum",
            Self::Saddle => "saddle",
            Self::Momentum => "momentum",
            Self::Start => "start",
            Self::Batch => "batch of {0}",
            Self::AllRows => "all rows",
            Self::ConstantRate => "constant η",
            Self::StepDecay => "step decay",
            Self::CosineDecay => "cosine decay",
            Self::AtStep => "step {0}",
            Self::Move => "step",
        }
    }
}

/// The colours and words that a figure is drawn with.
#[derive(Clone, PartialEq)]
pub struct Theme {
    /// `0xRRGGBB` for each [`Role`].
    pub colours: Vec<u32>,
    /// The text for each [`Word`].
    pub words: Vec<String>,
    /// The name of each optimizer.
    pub optimizers: Vec<String>,
}

/// The runs' colours differ in lightness as well as hue, for colour-blind readers.
const LIGHT: [u32; 13] = [
    0xffffff, 0x1c2330, 0x596474, 0xe6e9ee, 0x2f62b5, 0xd42a1c, //
    0x00897b, 0xd98a00, 0x6a3fb5, 0x3aa0dc, 0xc9569b, 0x4d4d4d, 0x7f9a1d,
];
const DARK: [u32; 13] = [
    0x14181f, 0xe6e9ef, 0x9ca7b6, 0x29303c, 0x7fb0f5, 0xff6b57, //
    0x2fc9b0, 0xf5c04a, 0xb394f5, 0x6fd3ff, 0xf08fc8, 0xd0d0d0, 0xb5d45a,
];

impl Theme {
    /// The default colours, with English words.
    pub fn new(is_dark: bool) -> Self {
        let words = Word::VARIANTS.iter().map(|word| word.english().into()).collect();
        let optimizers = OptimizerName::VARIANTS.iter().map(|name| name.description().title.into()).collect();
        Self { colours: if is_dark { DARK } else { LIGHT }.into(), words, optimizers }
    }

    /// The colour for a role.
    pub fn colour(&self, role: Role) -> Colour {
        let [_, red, green, blue] = self.colours[role as usize].to_be_bytes();
        RGBAColor(red, green, blue, 1.0)
    }

    /// A colour as CSS and SVG spell it.
    pub fn hex(&self, role: Role) -> String {
        format!("#{:06X}", self.colours[role as usize])
    }

    /// The colour of a run. The reader's run is number 0, and compared runs follow it.
    pub fn run(&self, index: usize) -> Colour {
        self.colour(Role::VARIANTS[Role::Path as usize + index % 8])
    }

    /// A solid colour between the background, at a `strength` of 0, and `colour`, at 1.
    pub fn tint(&self, colour: Colour, strength: f64) -> Colour {
        let ground = self.colour(Role::Background);
        let mix =
            |under: u8, over: u8| (f64::from(under) + (f64::from(over) - f64::from(under)) * strength + 0.5) as u8;
        RGBAColor(mix(ground.0, colour.0), mix(ground.1, colour.1), mix(ground.2, colour.2), 1.0)
    }

    /// The colour of the ground at a level from 0, the lowest, to 1.
    ///
    /// It sets out from the curve's hue, and turns through green as it fades into the background. Its lightness changes
    /// evenly in Oklab, where equal steps look equal, so it also reads in grey and to colour-blind eyes.
    pub fn ground(&self, level: f64) -> Colour {
        let ([curve, background], level) =
            ([Role::Curve, Role::Background].map(|role| oklab(self.colour(role))), level as f32);
        let (lowest, highest, turn) = match background.l > 0.5 {
            true => (background.l - 0.29, background.l - 0.015, 2.9),
            false => (background.l + 0.29, background.l + 0.025, 1.9),
        };
        let strength = (curve.a * curve.a + curve.b * curve.b).sqrt().max(1e-6);
        let chroma = strength.min(0.1) * (1.0 - 0.75 * level) / strength;
        let (sin, cos) = libm::sincos(f64::from(-turn * level));
        let (sin, cos) = (sin as f32 * chroma, cos as f32 * chroma);
        let (a, b) = (curve.a * cos - curve.b * sin, curve.a * sin + curve.b * cos);
        solid(Oklab { l: lowest + (highest - lowest) * level, a, b })
    }

    /// A colour that is made darker or lighter, if it must be, to serve for text.
    pub fn legible(&self, colour: Colour) -> Colour {
        let ink = oklab(colour);
        solid(Oklab {
            l: if oklab(self.colour(Role::Background)).l > 0.5 { ink.l.min(0.54) } else { ink.l.max(0.68) },
            ..ink
        })
    }

    /// A word with a value in its blank.
    pub fn filled(&self, word: Word, value: impl ToString) -> String {
        self.word(word).replace("{0}", &value.to_string())
    }

    /// A word in the reader's language.
    pub fn word(&self, word: Word) -> &str {
        &self.words[word as usize]
    }
}

fn oklab(RGBAColor(r, g, b, _): Colour) -> Oklab {
    srgb_to_oklab(Rgb { r, g, b })
}

fn solid(colour: Oklab) -> Colour {
    let Rgb { r, g, b } = oklab_to_srgb(colour);
    RGBAColor(r, g, b, 1.0)
}

/// The same colour at another opacity.
pub fn faded(colour: Colour, opacity: f64) -> Colour {
    RGBAColor(colour.0, colour.1, colour.2, opacity)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_fades_in_even_steps_of_lightness_in_both_themes() {
        for theme in [false, true].map(Theme::new) {
            let lightness = |level: u8| oklab(theme.ground(f64::from(level) / 10.0)).l;
            let even = (lightness(10) - lightness(0)) / 10.0;
            assert!(even.abs() > 0.02);
            assert!((0..10).all(|level| (lightness(level + 1) - lightness(level) - even).abs() < 0.005));
        }
    }
}
