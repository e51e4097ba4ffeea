// The fixed formulas, such as the update rules, as MathML. Nothing here is escaped, so it must never get raw user text.

import type { Optimizer } from "../types.ts";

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
  const [letter, ...index] = symbol.normalize("NFKC");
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

const [BETA1, BETA2, SQUARED] = [sub("β", "1"), sub("β", "2"), sup(`(${GRADIENT})`, "2")];
const ADAPTED = `θ←θ−η${over(GRADIENT, `${root("s")}+ε`)}`;
const VELOCITY = `v←μv+${GRADIENT}`;

export const updateRules: Record<Optimizer, string[]> = {
  gd: [`θ←θ−η${GRADIENT}(θ)`],
  momentum: [VELOCITY, "θ←θ−ηv"],
  nesterov: [VELOCITY, `θ←θ−η(${GRADIENT}+μv)`],
  adagrad: [`s←s+${SQUARED}`, ADAPTED],
  rmsprop: [`s←αs+(1−α)${SQUARED}`, ADAPTED],
  adam: [
    `v←${BETA1}v+(1−${BETA1})${GRADIENT}`,
    `s←${BETA2}s+(1−${BETA2})${SQUARED}`,
    `θ←θ−η${over(`v/(1−${sup(BETA1, "t")})`, `${root(`s/(1−${sup(BETA2, "t")})`)}+ε`)}`,
  ],
};
