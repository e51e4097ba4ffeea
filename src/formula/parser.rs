//! From tokens to a graph, by recursive descent. Sums and products are loops, so only nesting uses the stack.

use super::{
    MAX_NESTING, OPTION,
    graph::{Graph, Id},
    lexer::{Kind, Token},
    op::Op::{self, *},
    refuse,
    words::Function,
};
use crate::Error;
use std::f64::consts;

type Parsed = Result<Id, Error>;

struct Parser<'a> {
    text: &'a [char],
    tokens: &'a [Token],
    at: usize,
    graph: Graph,
    nesting: usize,
    /// Whether the innermost open bracket is a `|`, so that the next one closes it.
    in_bars: bool,
}

pub fn parse(text: &[char], tokens: &[Token]) -> Result<(Graph, Id), Error> {
    let mut parser = Parser { text, tokens, at: 0, graph: Graph::new(), nesting: 0, in_bars: false };
    let root = parser.sum()?;
    match parser.next() {
        Kind::End => Ok((parser.graph, root)),
        Kind::Sign(')' | ']' | '}') => Err(parser.refuse_next("formula-unopened")),
        _ => Err(parser.refuse_next("formula-expected-operator")),
    }
}

impl Parser<'_> {
    fn next(&self) -> Kind {
        self.tokens[self.at].kind
    }

    fn take(&mut self, sign: char) -> bool {
        let found = self.next() == Kind::Sign(sign);
        self.at += usize::from(found);
        found
    }

    fn refuse_next(&self, cause: &'static str) -> Error {
        refuse(cause, self.text, self.tokens[self.at].place.clone())
    }

    /// Blames everything from the token `start` to the last one read.
    fn refuse_since(&self, start: usize, cause: &'static str) -> Error {
        refuse(cause, self.text, self.tokens[start].place.start..self.tokens[self.at - 1].place.end)
    }

    /// The node for the tokens since `start`, unless it is a constant such as 1/0.
    fn build(&mut self, start: usize, op: Op, a: Id, b: Id) -> Parsed {
        let id =
            if op == Pow && self.graph[a].op == E { self.graph.unary(Exp, b) } else { self.graph.binary(op, a, b) };
        match self.graph[id].constant {
            Some(value) if !value.is_finite() => Err(self.refuse_since(start, "formula-no-value")),
            _ => Ok(id),
        }
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Parsed) -> Parsed {
        if self.nesting == MAX_NESTING {
            let place = self.tokens[self.at - 1].place.clone();
            return Err(Error::new(OPTION, "formula-too-deep", &[&MAX_NESTING]).at(place));
        }
        self.nesting += 1;
        let id = rule(self);
        self.nesting -= 1;
        id
    }

    fn sum(&mut self) -> Parsed {
        let start = self.at;
        let mut sum = self.product()?;
        while let Kind::Sign(sign @ ('+' | '-')) = self.next() {
            self.at += 1;
            let term = self.product()?;
            sum = self.build(start, if sign == '+' { Add } else { Sub }, sum, term)?;
        }
        Ok(sum)
    }

    /// A product without a sign binds as `*` does, so 1/2x is half of x.
    fn product(&mut self) -> Parsed {
        let start = self.at;
        let mut product = self.signed()?;
        loop {
            let op = if self.take('/') {
                Div
            } else if self.take('*') || self.starts_factor() {
                Mul
            } else {
                return Ok(product);
            };
            let factor = self.signed()?;
            product = self.build(start, op, product, factor)?;
        }
    }

    /// A number does not: `2 3` and `(x+1)2` are more likely slips than products.
    fn starts_factor(&self) -> bool {
        match self.next() {
            Kind::Variable(_) | Kind::Function(_) | Kind::Sign('(' | '[' | '{' | '√' | 'π' | 'e') => true,
            Kind::Sign('|') => !self.in_bars || self.opens_inner_bars(),
            _ => false,
        }
    }

    /// In |2|x| − 1|, nobody means |2|.
    fn opens_inner_bars(&self) -> bool {
        let is_bar = |token: &&Token| token.kind == Kind::Sign('|');
        matches!(self.tokens[self.at - 1].kind, Kind::Number(_))
            && matches!(self.tokens[self.at + 1].kind, Kind::Variable(_) | Kind::Function(_))
            && (is_bar(&&self.tokens[self.at - 2])
                || self.tokens[self.at + 1..].windows(2).any(|pair| pair.iter().all(|token| is_bar(&token))))
    }

    fn signed(&mut self) -> Parsed {
        let start = self.at;
        if self.take('+') {
            return self.nested(Self::signed);
        }
        for (sign, op) in [('-', Neg), ('√', Sqrt)] {
            if self.take(sign) {
                let operand = self.nested(Self::signed)?;
                return self.build(start, op, operand, operand);
            }
        }
        let base = self.atom()?;
        match self.exponent()? {
            Some(exponent) => self.build(start, Pow, base, exponent),
            None => Ok(base),
        }
    }

    fn exponent(&mut self) -> Result<Option<Id>, Error> {
        self.take('^').then(|| self.nested(Self::signed)).transpose()
    }

    fn atom(&mut self) -> Parsed {
        let start = self.at;
        let id = match self.next() {
            Kind::Number(value) => self.graph.number(value),
            Kind::Variable(index) => index,
            Kind::Sign('π') => self.graph.constant(Pi, consts::PI),
            Kind::Sign('e') => self.graph.constant(E, consts::E),
            Kind::Sign('(' | '[' | '{') => return Ok(self.bracketed(false)?[0]),
            Kind::Sign('|') => {
                let inner = self.bracketed(false)?[0];
                return self.build(start, Abs, inner, inner);
            }
            Kind::Function(function) => return self.call(function),
            Kind::End => return Err(self.refuse_next("formula-ends-early")),
            Kind::Sign(_) => return Err(self.refuse_next("formula-expected-value")),
        };
        self.at += 1;
        Ok(id)
    }

    fn bracketed(&mut self, is_list: bool) -> Result<Vec<Id>, Error> {
        let close = match self.next() {
            Kind::Sign('(') => ')',
            Kind::Sign('[') => ']',
            Kind::Sign('{') => '}',
            _ => '|',
        };
        self.at += 1;
        let outer = std::mem::replace(&mut self.in_bars, close == '|');
        let mut items = vec![self.nested(Self::sum)?];
        while is_list && self.take(',') {
            items.push(self.nested(Self::sum)?);
        }
        self.in_bars = outer;
        match self.next() {
            _ if self.take(close) => Ok(items),
            Kind::End | Kind::Sign(')' | ']' | '}') => {
                let mut refusal = self.refuse_next("formula-unclosed");
                refusal.details[0] = close.into();
                Err(refusal)
            }
            _ => Err(self.refuse_next("formula-expected-operator")),
        }
    }

    fn call(&mut self, mut function: Function) -> Parsed {
        let start = self.at;
        self.at += 1;
        let mut power = self.exponent()?;
        if power.is_some_and(|power| self.graph[power].constant == Some(-1.0)) {
            function = Function::Plain(match function {
                Function::Plain(Sin) => Asin,
                Function::Plain(Cos) => Acos,
                Function::Plain(Tan) => Atan,
                _ => return Err(self.refuse_since(start, "formula-ambiguous")),
            });
            power = None;
        }
        let opening = self.next();
        let mut arguments = match opening {
            Kind::Sign('(' | '[' | '{') => self.bracketed(true)?,
            _ => vec![self.nested(Self::bare_argument)?],
        };
        match (opening, self.next()) {
            (Kind::Sign('{'), Kind::Sign('{')) if function == Function::Fraction => {
                arguments.push(self.bracketed(false)?[0]);
            }
            (Kind::Sign('(' | '{' | '|'), _) => {}
            // Neither sin 2(x + 1) nor LaTeX's \sqrt[3]{x} is a product of two parts.
            (_, Kind::Sign('(' | '[' | '{')) => {
                self.at += 1;
                return Err(self.refuse_since(start, "formula-ambiguous"));
            }
            _ => {}
        }
        let value = self.applied(start, function, &arguments)?;
        power.map_or(Ok(value), |power| self.build(start, Pow, value, power))
    }

    /// Runs to the next sign or function: sin 2πx cos y is sin(2πx) cos(y).
    fn bare_argument(&mut self) -> Parsed {
        let start = self.at;
        let mut product = self.signed()?;
        while matches!(self.next(), Kind::Variable(_) | Kind::Sign('π')) {
            let factor = self.signed()?;
            product = self.build(start, Mul, product, factor)?;
        }
        Ok(product)
    }

    fn applied(&mut self, start: usize, function: Function, arguments: &[Id]) -> Parsed {
        use Function::*;
        let (one, two) = (self.graph.number(1.0), self.graph.number(2.0));
        let mut build = |op, a, b| self.build(start, op, a, b);
        match (function, arguments) {
            (Plain(op @ (Min | Max)), &[first, ref rest @ ..]) if !rest.is_empty() => {
                rest.iter().try_fold(first, |best, &other| build(op, best, other))
            }
            (Plain(op @ (Pow | Heaviside)), &[a, b]) => build(op, a, b),
            (Fraction, &[a, b]) => build(Div, a, b),
            (Plain(Min | Max | Pow | Heaviside) | Fraction, _) => {
                Err(self.refuse_since(start, "formula-two-arguments"))
            }
            (Plain(op), &[a]) => build(op, a, a),
            (Square, &[a]) => build(Pow, a, two),
            (Reciprocal(op), &[a]) => build(op, a, a).and_then(|value| build(Div, one, value)),
            (Expm1, &[a]) => build(Exp, a, a).and_then(|value| build(Sub, value, one)),
            (Log1p | Softplus, &[a]) => {
                let term = if function == Softplus { build(Exp, a, a)? } else { a };
                build(Add, one, term).and_then(|sum| build(Ln, sum, sum))
            }
            _ => Err(self.refuse_since(start, "formula-one-argument")),
        }
    }
}
