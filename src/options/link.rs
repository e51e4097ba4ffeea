//! Options in a link: `theta=1,1&max-steps=500`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::kebab_case;

/// Commas stay readable. Brackets and asterisks are escaped, since Markdown and chat programs would cut a link there.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'.');

/// The known options in a query, under their kebab-case names.
pub fn parse(query: &str) -> Vec<(String, String)> {
    let option = |pair: &str| {
        let (spelling, text) = pair.split_once('=').unwrap_or((pair, ""));
        let name = kebab_case(spelling.trim())?;
        let text = if plus_means_space(&name, text) { text.replace('+', " ") } else { text.into() };
        Some((name, percent_decode_str(&text).decode_utf8_lossy().into_owned()))
    };
    query.split('&').filter_map(option).collect()
}

/// One option as it stands in a link.
pub fn write(name: &str, text: &str) -> String {
    format!("{name}={}", utf8_percent_encode(text, ESCAPED))
}

/// Forms write a space as `+`, but someone who types `formula=x^2+y` or `eta=1e+3` means a plus. A form would have
/// escaped the punctuation around it, which tells the two apart.
fn plus_means_space(name: &str, text: &str) -> bool {
    let from_a_form = || text.as_bytes().windows(3).any(|it| matches!(it, b"%2B" | b"%2C" | b"%2F" | b"%28"));
    matches!(name, "data" | "x" | "y" | "views" | "controls") || from_a_form()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(query: &str) -> String {
        parse(query).remove(0).1
    }

    #[test]
    fn passes_over_foreign_names_and_reads_both_spellings() {
        assert_eq!(parse("utm_source=x&maxSteps=5&&="), [("max-steps".into(), "5".into())]);
    }

    #[test]
    fn a_typed_plus_is_a_plus_and_a_form_s_is_a_space() {
        assert_eq!(text("formula=x^2+y"), "x^2+y");
        assert_eq!(text("formula=x%5E2+y"), "x^2+y");
        assert_eq!(text("formula=x%5E2+%2B+2+y"), "x^2 + 2 y");
        assert_eq!(text("eta=1e+3"), "1e+3");
        assert_eq!(text("x=fixed+acidity"), "fixed acidity");
    }

    #[test]
    fn what_is_written_reads_back() {
        for original in ["(θ − 2.5)² + 1", "a,b\n1;2&c=3 #%41"] {
            assert_eq!(text(&write("formula", original)), original);
        }
    }
}
