//! Numbers that are followed by a unit, such as `62 m²`.

use super::{is_letter, is_one_of, number::Number, record};

#[rustfmt::skip]
const COMMON_UNITS: &[&str] = &[
    "m", "cm", "mm", "km", "m2", "m²", "㎡", "sqm", "ft", "sqft", "mg", "g", "kg", "lb", "lbs", "ml", "l", "s", "ms",
    "min", "h", "hr", "hrs", "years", "km/h", "mph", "N", "V", "kW", "Hz", "k", "KB", "MB", "GB", "USD", "EUR", "$", "€",
    "%", "°C", "°F", "℃", "米", "厘米", "公里", "平", "平米", "平方米", "克", "斤", "千克", "公斤", "秒", "分", "分钟",
    "小时", "天", "年", "岁", "个", "人", "件", "次", "元", "万", "万元", "亿",
];
/// Longer text after a number is a phrase, not a unit.
const LONGEST_UNIT: usize = 16;

/// Whether a word can be taken for a unit even when no number stands in the same cell.
pub fn is_common(word: &str) -> bool {
    is_one_of(word, COMMON_UNITS)
}

/// Splits a cell into a number and the unit after it, which may be any short word.
pub fn split(text: &str) -> Option<(Number, &str)> {
    // The last digit of `m2` or `cm^3` belongs to the unit.
    let without_power = text.strip_suffix(['2', '3']).unwrap_or(text);
    let (figures, unit) = text.split_at(without_power.rfind(|character: char| character.is_ascii_digit())? + 1);
    let unit = record::trim(unit);
    let is_word = unit.starts_with(is_letter);
    (is_word && unit.len() <= LONGEST_UNIT).then_some((Number::read(figures)?, unit))
}

/// Whether two units are the same apart from a plural's `s`, as `hour` and `hours` are, but not `m` and `ms`.
pub fn is_same(first: &str, second: &str) -> bool {
    let is_plural_of = |plural: &str, singular: &str| singular.len() > 1 && plural.strip_suffix('s') == Some(singular);
    first == second || is_plural_of(first, second) || is_plural_of(second, first)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{check, choose};

    #[test]
    fn a_unit_that_a_whole_column_shares_is_dropped() {
        check(&[
            ("a\tb\n62 m²\t310\n85 m²\t405", "a=62 85 | b=310 405"),
            ("a,b\n62m2,31万\n85m2,40.5万", "a=62 85 | b=31 40.5"),
            ("a;b\n1 hour;20,5 °C\n2 hours;22 °C\n?;25 °C", "a=1 2 NaN | b=20.5 22 25"),
            ("a b\n62 m² 310\n85 m² 405", "a=62 85 | b=310 405"),
            ("dose,5mg,10mg\n1,3,4\n2,5,7", "dose=1 2 | 5mg=3 5 | 10mg=4 7"),
            ("a,b\n1,3\n2x,5\n4,6", "a=1 NaN 4 | b=3 5 6"),
        ]);
    }

    #[test]
    fn labels_that_start_with_a_number_are_not_used_by_default() {
        assert_eq!(choose("a,b,grade\n30,5,3A\n40,7,2A\n45,9,2A", &[], None), "[1] → 2");
        assert_eq!(choose("a,b,c\n30岁,5 stone,3kg\n40岁,7 stone,2kg\n45岁,8 stone,2kg", &[], None), "[1, 2] → 3");
    }

    #[test]
    fn mixed_units_are_never_fitted_as_one() {
        let refusal = "data: table mixed units [2] [500 g] [3] [1.2 kg]";
        assert_eq!(choose("a\tb\tc\n1\t7\t500 g\n2\t3\t1.2 kg\n4\t4\t2 kg", &[], None), refusal);
        assert_eq!(choose("a,b\n1,3万\n2,8000\n4,5万", &[], None), "data: table mixed units [2] [3万] [3] [8000]");
        assert_eq!(choose("seat,a,b\n12A,1,3\n7B,2,5\n9C,4,6", &[], None), "[2] → 3");
    }
}
