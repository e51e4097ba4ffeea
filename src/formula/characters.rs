//! The many ways to type one character. Each maps to exactly one, so places in the text stay as they were typed.

const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
pub const SUBSCRIPT_OFFSET: u32 = '₀' as u32 - '0' as u32;

pub fn plain(typed: char) -> char {
    let code = typed as u32;
    let code = match typed {
        '！'..='～' => code - FULL_WIDTH_OFFSET,
        // Equation editors have alphabets of their own: 13 styles of A–Z and a–z, then 5 of 58 Greek signs.
        '𝐀'..='𝚣' => match (code - '𝐀' as u32) % 52 {
            letter @ ..26 => 'A' as u32 + letter,
            letter => 'a' as u32 + letter - 26,
        },
        '𝚨'..='𝟉' => match (code - '𝚨' as u32) % 58 {
            letter @ 26..=50 => 'α' as u32 + letter - 26,
            _ => code,
        },
        _ => code,
    };
    match char::from_u32(code).unwrap_or(typed) {
        '\t'..='\r' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{2061}' | '\u{3000}' | '\u{feff}' => ' ',
        '−' | '‐'..='—' | '﹣' => '-',
        '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '・' | '\u{2062}' => '*',
        '÷' | '∕' | '⁄' => '/',
        'ˆ' | '∧' => '^',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '∣' | '丨' => '|',
        '。' | '｡' => '.',
        '、' => ',',
        'ϑ' | 'Θ' => 'θ',
        'ϕ' => 'φ',
        'ϵ' => 'ε',
        'µ' => 'μ',
        'ℯ' | 'ⅇ' => 'e',
        other => other,
    }
}

#[inline(never)]
pub fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | 'α'..='ω' | 'Α'..='Ω')
}

/// What a superscript would be on the line.
pub fn from_superscript(character: char) -> Option<char> {
    let place = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾˙ˣʸᵗᶿ".chars().position(|raised| raised == character)?;
    "0123456789+-().xytθ".chars().nth(place)
}

/// The digit, whether it is on the line or below it.
pub fn digit(character: char) -> Option<char> {
    match character {
        '0'..='9' => Some(character),
        '₀'..='₉' => char::from_u32(character as u32 - SUBSCRIPT_OFFSET),
        _ => None,
    }
}

/// A variable's name without its subscript.
#[inline(never)]
pub fn stem(name: &str) -> &str {
    name.trim_end_matches(|character| digit(character).is_some())
}

#[inline(never)]
pub fn string(characters: &[char]) -> String {
    characters.iter().collect()
}

/// How many characters `text` has from `start` on that pass `test`.
#[inline(never)]
pub fn run(text: &[char], start: usize, test: fn(char) -> bool) -> usize {
    text.iter().skip(start).take_while(|&&character| test(character)).count()
}

/// Whether the ASCII `word` stands at `start`, in either case.
#[inline(never)]
pub fn has(text: &[char], start: usize, word: &str) -> bool {
    word.bytes().zip(start..).all(|(byte, at)| text.get(at).is_some_and(|c| c.eq_ignore_ascii_case(&byte.into())))
}
