//! Single characters. Keyboards and equation editors have many ways to write one sign, such as ×, · and *. Each is
//! replaced by exactly one plain character, so the position of an error still matches the text as it was typed.

const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
/// The distance in Unicode from a digit to its subscript form.
pub const SUBSCRIPT_OFFSET: u32 = '₀' as u32 - '0' as u32;

/// The plain form of a character, such as `x` for `𝑥` and `-` for `−`.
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

/// Whether the character is a Latin or Greek letter.
pub fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | 'α'..='ω' | 'Α'..='Ω')
}

/// The ordinary form of a superscript, such as `2` for `²`.
pub fn from_superscript(character: char) -> Option<char> {
    let place = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾˙ˣʸᵗᶿ".chars().position(|raised| raised == character)?;
    "0123456789+-().xytθ".chars().nth(place)
}

/// The ordinary form of a digit or a subscript digit, such as `1` for `₁`.
pub fn digit(character: char) -> Option<char> {
    match character {
        '0'..='9' => Some(character),
        '₀'..='₉' => char::from_u32(character as u32 - SUBSCRIPT_OFFSET),
        _ => None,
    }
}

/// A variable's name without its subscript.
pub fn stem(name: &str) -> &str {
    name.trim_end_matches(|character| digit(character).is_some())
}

/// The characters as a string.
pub fn string(characters: &[char]) -> String {
    characters.iter().collect()
}

/// How many characters in a row pass `test`, counting from `start`.
pub fn count_while(text: &[char], start: usize, test: fn(char) -> bool) -> usize {
    text.iter().skip(start).take_while(|&&character| test(character)).count()
}

/// Whether `text` has the ASCII `word` at `start`, in upper or lower case.
pub fn has_word_at(text: &[char], start: usize, word: &str) -> bool {
    word.bytes().zip(start..).all(|(byte, at)| text.get(at).is_some_and(|c| c.eq_ignore_ascii_case(&byte.into())))
}
