// Text to paste into a post.

import type { Texts } from "../element/scene/scene.ts";

/** Line breaks would end an HTML block in Markdown, and braces would start a template in Hugo, Hexo or Jekyll. */
function escaped(text: string): string {
  return [...'&"<>{\r\n'].reduce(
    (done, sign) => done.replaceAll(sign, sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`),
    text,
  );
}

export function openingTag(texts: Texts): string {
  const attributes = Object.entries(texts).map(([name, text]) => (text ? ` ${name}="${escaped(text)}"` : ` ${name}`));
  return `<gradient-descent${attributes.join("")}>`;
}

/** `fallback` shows until the figure has loaded, and wherever it cannot. */
export function twoLines(folder: string, texts: Texts, fallback: string): string {
  return `<script type="module" src="${escaped(folder)}descent.js"></script>
${openingTag(texts)}${escaped(fallback)}</gradient-descent>`;
}

/** The height is good for any width up to `width`. */
export function iframe(address: string, title: string, width: number, height: number): string {
  const size = `width="100%" height="${height}" style="max-width:${width}px;border:0"`;
  return `<iframe src="${escaped(address)}" title="${escaped(title)}" ${size} loading="lazy"></iframe>`;
}

export function markdown(file: string, description: string, link?: string): string {
  const image = `![${description.replace(/[\\[\]<>*_`$]/g, "\\$&")}](${file})`;
  return link ? `[${image}](${link.replaceAll("(", "%28").replaceAll(")", "%29")})` : image;
}
