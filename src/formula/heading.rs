//! A formula's heading, which is whatever comes before the expression, such as `J(w, b) =` or `lambda x:`. A heading
//! may declare the variables and their order. Without one, they are in alphabetical order.

use super::{
    characters::{count_while, digit, has_word_at, is_letter, stem, string},
    lexer::{Lexer, Token, TokenKind},
    refuse,
};
use crate::{Error, Fault};
use std::ops::Range;

/// Reads past any headings. Returns the expression's tokens, and the names of its variables in order.
pub fn read(text: &[char]) -> Result<(Vec<Token>, Vec<String>), Error> {
    let mut lexer = Lexer { text, at: 0, tokens: Vec::new(), names: Vec::new(), declared: Vec::new() };
    let mut start = 0;
    let mut results = Vec::new();
    while let Some(length) = text[start..].iter().position(|character| matches!(character, '=' | ':' | '↦')) {
        let end = start + length;
        let is_arrow = text[end] == '↦' || has_word_at(text, end, "=>");
        match parameters(text, trimmed(text, start..end), is_arrow)? {
            Some(list) => declare(&mut lexer, list)?,
            None => results.push(trimmed(text, start..end)),
        }
        start = end + 1 + usize::from(has_word_at(text, end, "=>") || has_word_at(text, end, ":="));
    }
    let body = trimmed(text, start..text.len());
    let mut declared = lexer.names.len();
    lexer.tokens.clear();
    lexer.text = &text[..body.end];
    lexer.at = body.start + if has_word_at(text, body.start, "return ") { "return".len() } else { 0 };
    lexer.at = lexer.at.min(body.end);
    lexer.tokenize()?;
    lexer.push(TokenKind::End, body.end);
    let Lexer { mut tokens, names, .. } = lexer;

    let first_use =
        |index| tokens.iter().find(|token| token.kind == TokenKind::Variable(index)).map(|token| &token.place);
    let stem = |index: usize| stem(&names[index]);
    // In J(θ) = θ₀² + θ₁², the heading names the whole vector.
    let is_vector = declared == 1 && first_use(0).is_none() && (1..names.len()).all(|index| stem(index) == names[0]);
    declared -= usize::from(is_vector);
    let mut order: Vec<usize> = (0..declared).collect();
    for (index, name) in names.iter().enumerate() {
        let Some(place) = first_use(index).cloned() else { continue };
        let cause = match order[..] {
            _ if index < declared => continue,
            _ if declared > 0 => Fault::FormulaUndeclared,
            _ if results.iter().any(|result| string(&text[result.clone()]) == *name) => Fault::FormulaEquation,
            // x2 beside x is more likely a square that lost its ^.
            [other] if stem(other) == name || stem(index) == names[other] => Fault::FormulaSubscript,
            [_, _] => Fault::FormulaTooManyVariables,
            _ => {
                order.push(index);
                continue;
            }
        };
        return Err(refuse(cause, text, place));
    }
    // An undeclared name is one letter and a subscript. Comparing lengths puts x₂ before x₁₀.
    let alphabetical = |index: usize| {
        (names[index].chars().next().map(|letter| letter.to_ascii_lowercase()), names[index].len(), &names[index])
    };
    if declared == 0 && order.len() == 2 && alphabetical(order[1]) < alphabetical(order[0]) {
        order.swap(0, 1);
    }
    for token in &mut tokens {
        if let TokenKind::Variable(index) = &mut token.kind {
            *index = usize::from(order[0] != *index);
        }
    }
    Ok((tokens, order.iter().map(|&index| names[index].clone()).collect()))
}

/// The range without the spaces, LaTeX dollar signs and final semicolon around it.
fn trimmed(text: &[char], Range { start, mut end }: Range<usize>) -> Range<usize> {
    while end > start && matches!(text[end - 1], ' ' | '$' | ';') {
        end -= 1;
    }
    start + count_while(&text[..end], start, |character| matches!(character, ' ' | '$'))..end
}

/// The range of a heading's list of variables, such as `w, b` in `J(w, b)`. A heading such as `y` has none.
fn parameters(text: &[char], heading: Range<usize>, is_arrow: bool) -> Result<Option<Range<usize>>, Error> {
    let Range { start, end } = heading;
    let in_a_name = |c| is_letter(c) || digit(c).is_some() || matches!(c, ' ' | '_' | '\\' | 'ℒ' | '一'..='鿿');
    let name_end = start + count_while(&text[..end], start, in_a_name);
    if has_word_at(&text[..end], start, "lambda ") {
        Ok(Some(start + "lambda".len()..end))
    } else if name_end < end && text[name_end] == '(' && text[end - 1] == ')' {
        Ok(Some(name_end + 1..end - 1))
    } else if name_end == end && (start == end || !text[start].is_ascii_digit()) {
        Ok(is_arrow.then_some(heading))
    } else {
        Err(refuse(Fault::FormulaHeading, text, heading))
    }
}

/// Makes the comma-separated names in `list` the formula's variables.
fn declare(lexer: &mut Lexer, list: Range<usize>) -> Result<(), Error> {
    let text = lexer.text;
    lexer.names.clear();
    lexer.at = list.start;
    for (index, parameter) in text[list].split(|&character| character == ',').enumerate() {
        let end = lexer.at + parameter.len();
        let place = trimmed(text, lexer.at..end);
        lexer.declared.push(string(&text[place.start..][..count_while(text, place.start, is_letter)]));
        lexer.tokens.clear();
        lexer.text = &text[..end];
        lexer.tokenize()?;
        if lexer.tokens.len() != 1 || lexer.tokens[0].kind != TokenKind::Variable(index) {
            return Err(refuse(Fault::FormulaHeading, text, place));
        }
        if index == 2 {
            return Err(refuse(Fault::FormulaTooManyVariables, text, place));
        }
        lexer.at = end + 1;
    }
    lexer.text = text;
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::formula::tests::formula;

    #[test]
    fn variables_are_in_the_order_declared_else_alphabetical() {
        for (text, names) in [
            ("y + x", "x y"),
            ("(2w+b-3)^2", "b w"),
            ("J(w, b) = 3w + b^2", "w b"),
            ("lambda y, x: x", "y x"),
            ("y = x^2", "x"),
            ("loss = Theta^2 + θ", "θ"),
            ("theta_1 + theta[0] + θ0 + θ₁ + θ_{0}", "θ₀ θ₁"),
            ("J(θ) = θ1 θ0", "θ₀ θ₁"),
            ("x10 + x2", "x₂ x₁₀"),
            ("beta + alpha", "α β"),
            ("f(rate, bias) = rate*bias^2", "rate bias"),
            ("f(x, x0) = x - x0", "x x₀"),
        ] {
            assert_eq!(formula(text).variables().join(" "), names, "{text}");
        }
        assert_eq!(formula("(2w+b-3)^2").at([1.0, 4.0]), (36.0, [12.0, 24.0]));
    }
}
