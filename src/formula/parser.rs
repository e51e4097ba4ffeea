//! A recursive-descent parser, from tokens to an expression graph. From the loosest to the tightest, its rules are
//! `sum`, `product`, `factor` and `atom`. Sums and products are read in loops, so only nesting uses the stack.

use super::{
    MAX_NESTING, OPTION,
    graph::{Graph, Id},
    lexer::{Token, TokenKind},
    op::Op::{self, *},
    refuse,
    words::Function,
};
use crate::{Error, Fault};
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

/// Returns the graph, and the node of the whole expression. `text` is only quoted in errors.
pub fn parse(text: &[char], tokens: &[Token]) -> Result<(Graph, Id), Error> {
    let mut parser = Parser { text, tokens, at: 0, graph: Graph::new(), nesting: 0, in_bars: false };
    let root = parser.sum()?;
    match parser.peek() {
        TokenKind::End => Ok((parser.graph, root)),
        TokenKind::Symbol(')' | ']' | '}') => Err(parser.refuse_next(Fault::FormulaUnopened)),
        _ => Err(parser.refuse_next(Fault::FormulaExpectedOperator)),
    }
}

impl Parser<'_> {
    fn peek(&self) -> TokenKind {
        self.tokens[self.at].kind
    }

    /// Moves past the next token if it is `symbol`, and returns whether it was.
    fn accept(&mut self, symbol: char) -> bool {
        let found = self.peek() == TokenKind::Symbol(symbol);
        self.at += usize::from(found);
        found
    }

    fn refuse_next(&self, cause: Fault) -> Error {
        refuse(cause, self.text, self.tokens[self.at].place.clone())
    }

    /// An error that points at the tokens from `start` to the last one read.
    fn refuse_since(&self, start: usize, cause: Fault) -> Error {
        refuse(cause, self.text, self.tokens[start].place.start..self.tokens[self.at - 1].place.end)
    }

    /// Adds the node for the tokens since `start`. A constant with no finite value, such as 1/0, is refused.
    fn build(&mut self, start: usize, op: Op, a: Id, b: Id) -> Parsed {
        let id =
            if op == Pow && self.graph[a].op == E { self.graph.unary(Exp, b) } else { self.graph.binary(op, a, b) };
        match self.graph[id].constant {
            Some(value) if !value.is_finite() => Err(self.refuse_since(start, Fault::FormulaNoValue)),
            _ => Ok(id),
        }
    }

    /// Applies `rule` one level deeper, within the limit on nesting.
    fn nested(&mut self, rule: fn(&mut Self) -> Parsed) -> Parsed {
        if self.nesting == MAX_NESTING {
            let place = self.tokens[self.at - 1].place.clone();
            return Err(Error::new(OPTION, Fault::FormulaTooDeep, &[&MAX_NESTING]).at(place));
        }
        self.nesting += 1;
        let id = rule(self);
        self.nesting -= 1;
        id
    }

    fn sum(&mut self) -> Parsed {
        let start = self.at;
        let mut sum = self.product()?;
        while let TokenKind::Symbol(sign @ ('+' | '-')) = self.peek() {
            self.at += 1;
            let term = self.product()?;
            sum = self.build(start, if sign == '+' { Add } else { Sub }, sum, term)?;
        }
        Ok(sum)
    }

    /// Multiplication without a sign has the precedence of `*`, so 1/2x is half of x.
    fn product(&mut self) -> Parsed {
        let start = self.at;
        let mut product = self.factor()?;
        loop {
            let op = if self.accept('/') {
                Div
            } else if self.accept('*') || self.starts_factor() {
                Mul
            } else {
                return Ok(product);
            };
            let factor = self.factor()?;
            product = self.build(start, op, product, factor)?;
        }
    }

    /// Whether the next token begins a factor that is multiplied without a sign, as in `2x`. A number never does, since
    /// `2 3` and `(x+1)2` are more likely slips than products.
    fn starts_factor(&self) -> bool {
        match self.peek() {
            TokenKind::Variable(_) | TokenKind::Function(_) | TokenKind::Symbol('(' | '[' | '{' | '√' | 'π' | 'e') => {
                true
            }
            TokenKind::Symbol('|') => !self.in_bars || self.opens_inner_bars(),
            _ => false,
        }
    }

    /// Whether the next `|` opens an inner absolute value, as the second one does in |2|x| − 1|.
    fn opens_inner_bars(&self) -> bool {
        let is_bar = |token: &Token| token.kind == TokenKind::Symbol('|');
        matches!(self.tokens[self.at - 1].kind, TokenKind::Number(_))
            && matches!(self.tokens[self.at + 1].kind, TokenKind::Variable(_) | TokenKind::Function(_))
            && (is_bar(&self.tokens[self.at - 2])
                || self.tokens[self.at + 1..].windows(2).any(|pair| pair.iter().all(is_bar)))
    }

    /// An atom, with any signs before it and any exponent after it.
    fn factor(&mut self) -> Parsed {
        let start = self.at;
        if self.accept('+') {
            return self.nested(Self::factor);
        }
        for (sign, op) in [('-', Neg), ('√', Sqrt)] {
            if self.accept(sign) {
                let operand = self.nested(Self::factor)?;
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
        self.accept('^').then(|| self.nested(Self::factor)).transpose()
    }

    fn atom(&mut self) -> Parsed {
        let start = self.at;
        let id = match self.peek() {
            TokenKind::Number(value) => self.graph.number(value),
            TokenKind::Variable(index) => index,
            TokenKind::Symbol('π') => self.graph.constant(Pi, consts::PI),
            TokenKind::Symbol('e') => self.graph.constant(E, consts::E),
            TokenKind::Symbol('(' | '[' | '{') => return Ok(self.bracketed(false)?[0]),
            TokenKind::Symbol('|') => {
                let inner = self.bracketed(false)?[0];
                return self.build(start, Abs, inner, inner);
            }
            TokenKind::Function(function) => return self.call(function),
            TokenKind::End => return Err(self.refuse_next(Fault::FormulaEndsEarly)),
            TokenKind::Symbol(_) => return Err(self.refuse_next(Fault::FormulaExpectedValue)),
        };
        self.at += 1;
        Ok(id)
    }

    /// The expression inside a pair of brackets or bars. With `is_list`, there may be several, separated by commas.
    fn bracketed(&mut self, is_list: bool) -> Result<Vec<Id>, Error> {
        let close = match self.peek() {
            TokenKind::Symbol('(') => ')',
            TokenKind::Symbol('[') => ']',
            TokenKind::Symbol('{') => '}',
            _ => '|',
        };
        self.at += 1;
        let outer = std::mem::replace(&mut self.in_bars, close == '|');
        let mut items = vec![self.nested(Self::sum)?];
        while is_list && self.accept(',') {
            items.push(self.nested(Self::sum)?);
        }
        self.in_bars = outer;
        match self.peek() {
            _ if self.accept(close) => Ok(items),
            TokenKind::End | TokenKind::Symbol(')' | ']' | '}') => {
                let mut refusal = self.refuse_next(Fault::FormulaUnclosed);
                refusal.details[0] = close.into();
                Err(refusal)
            }
            _ => Err(self.refuse_next(Fault::FormulaExpectedOperator)),
        }
    }

    /// A function and its arguments. An exponent may follow the function's name, as in sin²x and sin⁻¹x.
    fn call(&mut self, mut function: Function) -> Parsed {
        let start = self.at;
        self.at += 1;
        let mut power = self.exponent()?;
        if power.is_some_and(|power| self.graph[power].constant == Some(-1.0)) {
            function = Function::Plain(match function {
                Function::Plain(Sin) => Asin,
                Function::Plain(Cos) => Acos,
                Function::Plain(Tan) => Atan,
                _ => return Err(self.refuse_since(start, Fault::FormulaAmbiguous)),
            });
            power = None;
        }
        let opening = self.peek();
        let mut arguments = match opening {
            TokenKind::Symbol('(' | '[' | '{') => self.bracketed(true)?,
            _ => vec![self.nested(Self::bare_argument)?],
        };
        match (opening, self.peek()) {
            (TokenKind::Symbol('{'), TokenKind::Symbol('{')) if function == Function::Fraction => {
                arguments.push(self.bracketed(false)?[0]);
            }
            (TokenKind::Symbol('(' | '{' | '|'), _) => {}
            // Neither sin 2(x + 1) nor LaTeX's \sqrt[3]{x} is a product of two parts.
            (_, TokenKind::Symbol('(' | '[' | '{')) => {
                self.at += 1;
                return Err(self.refuse_since(start, Fault::FormulaAmbiguous));
            }
            _ => {}
        }
        let value = self.apply(start, function, &arguments)?;
        power.map_or(Ok(value), |power| self.build(start, Pow, value, power))
    }

    /// An argument without brackets. It ends at the next operator or function, so sin 2πx cos y is sin(2πx) cos(y).
    fn bare_argument(&mut self) -> Parsed {
        let start = self.at;
        let mut product = self.factor()?;
        while matches!(self.peek(), TokenKind::Variable(_) | TokenKind::Symbol('π')) {
            let factor = self.factor()?;
            product = self.build(start, Mul, product, factor)?;
        }
        Ok(product)
    }

    /// The node for a function of these arguments, if there is the right number of them.
    fn apply(&mut self, start: usize, function: Function, arguments: &[Id]) -> Parsed {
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
                Err(self.refuse_since(start, Fault::FormulaTwoArguments))
            }
            (Plain(op), &[a]) => build(op, a, a),
            (Square, &[a]) => build(Pow, a, two),
            (Reciprocal(op), &[a]) => build(op, a, a).and_then(|value| build(Div, one, value)),
            (Expm1, &[a]) => build(Exp, a, a).and_then(|value| build(Sub, value, one)),
            (Log1p | Softplus, &[a]) => {
                let term = if function == Softplus { build(Exp, a, a)? } else { a };
                build(Add, one, term).and_then(|sum| build(Ln, sum, sum))
            }
            _ => Err(self.refuse_since(start, Fault::FormulaOneArgument)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::formula::{Formula, MAX_LENGTH, MAX_NESTING, tests::formula};
    use crate::{Fault, named::Named};

    #[test]
    fn formulas_read_as_people_write_them() {
        for (typed, meant) in [
            ("-x^2", "-(x^2)"),
            ("x*2^3^2", "x*(2^(3^2))"),
            ("2^-x", "2^(-x)"),
            ("1/2x", "(1/2)*x"),
            ("3x^2y", "(3*(x^2))*y"),
            ("2(x+1)(x-3)", "2*(x+1)*(x-3)"),
            ("x(1-x)", "x*(1-x)"),
            ("xy(1-x-y)", "x*y*(1-x-y)"),
            ("a(b+1)", "a*(b+1)"),
            ("1e-3x+2e", "0.001*x+2*e"),
            ("2e-x", "2*e-x"),
            (".5x + 2. + 1E2", "0.5*x+2+100"),
            ("J(θ) = (θ − 2.5)² − 1", "(x-2.5)^2-1"),
            ("（ｘ－２。５）＾２\u{a0}×\u{3000}３÷【ｘ】", "(x-2.5)^2*3/x"),
            ("𝑥² + 𝜃", "x^2+y"),
            ("x⁻¹ + x¹⁰ + eˣ", "x^(-1)+x^10+exp(x)"),
            ("√x + √(x+1)·π + 2√2x", "sqrt(x)+sqrt(x+1)*pi+2*sqrt(2)*x"),
            ("sin x cos y", "sin(x)*cos(y)"),
            ("xsinx + sin2x + cos 2pix", "x*sin(x)+sin(2*x)+cos(2*pi*x)"),
            ("sin x^2 / 2", "sin(x^2)/2"),
            ("sin^2(x) + cos²x + SIN(x)^2", "(sin(x))^2+(cos(x))^2+(sin(x))^2"),
            ("sin⁻¹x + arctan x", "asin(x)+atan(x)"),
            ("xye^x", "x*y*exp(x)"),
            ("ln|x| + log(x) + log_2(x) + log₁₀ x + lg x", "ln(abs(x))+ln(x)+log2(x)+log10(x)+log10(x)"),
            ("||x|-|y||", "abs(abs(x)-abs(y))"),
            ("|x||y| + |2|x|-1| + |x-2|y||", "abs(x)*abs(y)+abs(2*abs(x)-1)+abs(x-2*abs(y))"),
            ("|x-2|y", "abs(x-2)*y"),
            ("{[x+1]*2}^2", "((x+1)*2)^2"),
            ("np.exp(-x**2) + math.pi*Math.pow(x, Math.E)", "e^(-x^2)+pi*x^e"),
            ("torch.square(x) + numpy.maximum(x, 0) + min(x, 1, 2)", "x^2+max(x,0)+min(min(x,1),2)"),
            ("softplus(x) + log1p(x) + expm1(x) + cot x", "ln(1+e^x)+ln(1+x)+(e^x-1)+1/tan(x)"),
            (r"$J(\theta) = \frac{1}{2}\left(\theta^{2} - 1\right) \cdot \sin\theta$", "1/2*(x^2-1)*sin(x)"),
            ("def loss(w):\n    return w**2", "x^2"),
            ("f = (y, x) => x - y;", "y-x"),
            ("y = f(x) = x.^2", "x^2"),
            ("损失 = x", "x"),
        ] {
            assert_eq!(formula(typed).python(), formula(meant).python(), "{typed}");
        }
    }

    #[test]
    fn a_refusal_names_the_cause_and_the_place() {
        for (text, cause, place) in [
            ("", "ends-early", 0..0),
            ("θ^", "ends-early", 2..2),
            ("(x+1", "unclosed", 4..4),
            ("(x+1]", "unclosed", 4..5),
            ("x)", "unopened", 1..2),
            ("x+)", "expected-value", 2..3),
            ("x$2", "expected-operator", 1..2),
            ("x+2 3", "expected-operator", 4..5),
            ("(x+1)2", "expected-operator", 5..6),
            ("x<b>", "expected-operator", 1..2),
            ("1.2.3x", "number", 0..5),
            ("1e999x", "number", 0..5),
            ("1+sine(x)", "unknown-name", 2..6),
            ("sinc(x)", "unknown-name", 0..4),
            ("foo(x)", "unknown-name", 0..3),
            ("f(x)", "unknown-name", 0..1),
            ("erf(x)", "unknown-name", 0..3),
            ("nan", "unknown-name", 0..3),
            ("atan2(y,x)", "unknown-name", 0..5),
            ("log2x", "ambiguous", 0..5),
            ("sin 2π(x+1)", "ambiguous", 0..7),
            (r"\sqrt[3]{x}", "ambiguous", 1..9),
            ("ln^-1(x)", "ambiguous", 0..5),
            ("sin(x,y)", "one-argument", 0..8),
            ("max(x)", "two-arguments", 0..6),
            ("x+1/0", "no-value", 2..5),
            ("2+π", "no-variable", 0..3),
            ("x+y+z", "too-many-variables", 4..5),
            ("f(x,y,z)=x", "too-many-variables", 6..7),
            ("f(x)=x+y", "undeclared", 7..8),
            ("x2+3x", "subscript", 4..5),
            ("y=x+y", "equation", 4..5),
            ("x^2+y^2=1", "heading", 0..7),
            ("f(2)=x", "heading", 2..3),
        ] {
            let error = Formula::parse(text).expect_err(text);
            assert_eq!(
                (error.cause.name(), error.place.clone()),
                (&*format!("formula-{cause}"), Some(place)),
                "{text}"
            );
            assert_eq!(error.option, "formula");
        }
    }

    #[test]
    fn length_and_nesting_have_limits() {
        let cause = |text: String| Formula::parse(&text).err().map(|error| error.cause);
        for (open, close) in [("(", ")"), ("-", ""), ("x^", ""), ("sin ", ""), ("√", ""), ("|", "|")] {
            let nested = |depth| open.repeat(depth) + "x" + &close.repeat(depth);
            assert_eq!(cause(nested(MAX_NESTING)), None, "{open}");
            assert_eq!(cause(nested(MAX_NESTING + 1)), Some(Fault::FormulaTooDeep), "{open}");
        }
        assert_eq!(cause("θ".repeat(MAX_LENGTH)), None);
        assert_eq!(cause("θ".repeat(MAX_LENGTH + 1)), Some(Fault::FormulaTooLong));
    }
}
