// The fixed formulas, such as the update rules, as MathML. Nothing here is escaped, so it must never get raw user text.

/** Marks up a run of plain maths: numbers, single letters and operators. Any markup in it is left alone. */
function row(text: string): string {
  const mark = (token: string): string => {
    if (token.startsWith("<")) return token;
    if (/\d/.test(token)) return `<mn>${token}</mn>`;
    return /\p{L}/u.test(token) ? `<mi>${token}</mi>` : `<mo stretchy="false">${token}</mo>`;
  };
  return `<mrow>${text.replace(/<(m[ino])\b[^>]*>.*?<\/\1>|<[^>]+>|\d+|\S/gu, mark)}</mrow>`;
}

const over = (top: string, bottom: string): string => `<mfrac>${row(top)}${row(bottom)}</mfrac>`;
const sub = (base: string, index: string): string => `<msub>${row(base)}${row(index)}</msub>`;
const sup = (base: string, power: string): string => `<msup>${row(base)}${row(power)}</msup>`;
const root = (inner: string): string => `<msqrt>${row(inner)}</msqrt>`;

const NABLA = '<mi mathvariant="normal">∇</mi>';
const PARTIAL = '<mi mathvariant="normal">∂</mi>';
const GRADIENT = `${NABLA}J`;

export function line(text: string): string {
  return `<math>${row(text)}</math>`;
}

/** A name such as `θ₀`, which the core has made of letters and subscript digits only. */
function variable(symbol: string): string {
  const [letter, ...index] = symbol.replace(/[₀-₉]/g, (digit) => digit.normalize("NFKC"));
  return index.length > 0 ? sub(letter, index.join("")) : letter;
}

/** `parts` is the core's MathML: the loss, then each derivative. */
export function formulaLines(symbols: string[], [loss, ...derivatives]: string[]): string[] {
  const d = symbols.length === 1 ? '<mi mathvariant="normal">d</mi>' : PARTIAL;
  const equation = (left: string, right: string): string => `<math>${row(`${left}=`)}${right}</math>`;
  return [
    equation(`J(${symbols.map(variable).join(",")})`, loss),
    ...derivatives.map((derivative, index) => equation(over(`${d}J`, d + variable(symbols[index])), derivative)),
  ];
}

export function regressionLines(features: number, isHalved: boolean): { sums: string[]; matrices: string[] } {
  const term = (j: number): string => sub("θ", `${j}`) + (features > 1 ? sub("x", `${j}`) : "x");
  const terms = features > 2 ? [term(1), "⋯", term(features)] : [term(1), term(2)].slice(0, features);
  const [lossShare, slopeShare] = isHalved ? [over("1", "2m"), over("1", "m")] : [over("1", "m"), over("2", "m")];
  const [sum, error] = [`<munder><mo>∑</mo>${row("i")}</munder>`, `(${sub("ŷ", "i")}−${sub("y", "i")})`];
  const sums = [
    `ŷ=${[sub("θ", "0"), ...terms].join("+")}`,
    `J(θ)=${lossShare}${sum}${sup(error, "2")}`,
    `${over(`${PARTIAL}J`, PARTIAL + sub("θ", "j"))}=${slopeShare}${sum}${error}${sub("x", "ij")},<mspace width="1em"></mspace>${sub("x", "i0")}=1`,
  ];
  const matrices = [`J=${lossShare}${sup("‖Xθ−y‖", "2")}`, `${GRADIENT}=${slopeShare}${sup("X", "⊤")}(Xθ−y)`];
  return { sums: sums.map(line), matrices: matrices.map(line) };
}

/**
 * One line of an optimizer's rule, from the core's plain text. There, `g` is the gradient, and each side of `/`, like
 * what follows `√` or `^`, is a single letter or a bracket.
 */
export function ruleLine(text: string): string {
  const tokens = text.match(/\p{L}[₀-₉]?|\d+|[^\s×]/gu) ?? [];
  const take = (token: string): boolean => tokens[0] === token && Boolean(tokens.shift());
  // A fraction's bar and a root's sign do the work of the brackets.
  const bare = (term: string): string => term.replace(/^\((.*)\)$/, "$1");

  function term(): string {
    if (take("√")) return root(bare(term()));
    const token = tokens.shift() ?? "";
    const base = token === "(" ? `(${sequence(false)})` : token === "g" ? GRADIENT : variable(token);
    if (take("²")) return sup(base === GRADIENT ? `(${base})` : base, "2");
    return take("^") ? sup(base, term()) : base;
  }

  /** Only the outermost fraction is stacked, since more would be too small to read. */
  function sequence(stacks: boolean): string {
    let result = "";
    while (tokens.length > 0 && !take(")")) {
      const next = term();
      result += stacks && take("/") ? over(bare(next), bare(term())) : next;
    }
    return result;
  }

  return line(sequence(true));
}
