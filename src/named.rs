//! Enums whose variants have public names, such as `loss-change` for `StopRule::LossChange`.

pub(crate) use macro_rules_attribute::apply;
use strum::VariantArray;

/// A closed set of choices, as options and results spell them.
pub trait Named: VariantArray + Copy + Into<&'static str> {
    /// The variant's name, in kebab-case.
    fn name(self) -> &'static str {
        self.into()
    }

    /// The variant with this name, in upper or lower case.
    fn from_name(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }

    /// The names of all the variants.
    fn names() -> Vec<&'static str> {
        Self::VARIANTS.iter().map(|variant| variant.name()).collect()
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Named for T {}

macro_rules_attribute::attribute_alias! {
    // `#[apply(exported!)]` sends a type to JavaScript, and generates its TypeScript type.
    #[apply(exported!)] =
        #[derive(serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")];

    // `#[apply(named!)]` makes an enum `Named`, and a union of those names in TypeScript.
    #[apply(named!)] =
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[strum(serialize_all = "kebab-case")]
        #[serde(rename_all = "kebab-case")];
}
