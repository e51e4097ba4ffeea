// The sample post's prose, which drives a figure through its attributes and follows it through `change`.

export {};

const figure = document.querySelector("#rates") as HTMLElement;

function write(id: string, text: string): void {
  (document.getElementById(id) as HTMLElement).textContent = text;
}

function effect(factor: number): string {
  if (factor > 0) return "so the path closes in from one side";
  if (factor === 0) return "so the first step lands on the bottom";
  if (factor > -1) return "so the path swings from side to side as it closes in";
  return factor === -1 ? "so the path swings and gets no nearer" : "so every swing is wider than the last";
}

function follow(): void {
  const rate = Number(figure.getAttribute("eta") ?? 0.1);
  // The figure refuses such a rate, and keeps its last.
  if (!(rate > 0 && rate < Infinity)) return;
  const factor = 1 - 2 * rate;
  write("rate", String(rate));
  write("factor", String(Number(factor.toPrecision(12))).replace("-", "−"));
  write("effect", effect(factor));
}

figure.addEventListener("change", follow);

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    figure.setAttribute("eta", button.value);
    figure.parentElement?.scrollIntoView({ block: "nearest" });
    follow();
  });
}
