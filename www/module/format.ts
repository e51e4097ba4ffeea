// Numbers as a reader sees them.

/** With a true minus sign, and no more than `digits` significant digits. */
export function short(value: number, digits = 5): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "—" : `${value < 0 ? "−" : ""}∞`;
  const [rounded, size] = [Number(value.toPrecision(digits)), Math.abs(value)];
  const text = size !== 0 && (size < 1e-4 || size >= 1e9) ? rounded.toExponential() : String(rounded);
  return text.replace("+", "").replaceAll("-", "−");
}

/** One number bare, and several in brackets. A long list is cut short. */
export function vector(values: readonly number[], digits = 5): string {
  const texts = values.slice(0, 4).map((value) => short(value, digits));
  return values.length === 1 ? texts[0] : `(${texts.join(", ")}${values.length > 4 ? ", …" : ""})`;
}

/** The significant digits that it takes to show a move from one value to another, however small it is beside them. */
export function digitsToTell(from: number, to: number, atLeast = 5): number {
  const needed = from === to ? 0 : Math.ceil(Math.log10(Math.abs(from / (to - from)))) + 2;
  return Math.min(Math.max(needed || 0, atLeast), 16);
}

/** The significant digits that the `digits` option asks for. Seventeen give any number exactly. */
export function digitsAsked({ digits }: { digits?: number | "all" }): number | undefined {
  return digits === "all" ? 17 : digits;
}

/** With commas between the thousands. */
export function count(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
