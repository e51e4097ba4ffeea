// The static server behind `npm start` and the browser tests.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const mimeTypes = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @typedef {object} Site
 * @property {string} [folder] What to serve: dist/ by default.
 * @property {string} [base] The path to serve it under, with a slash at each end.
 * @property {Record<string, string | Buffer | null>} [pages] More files, by name. `null` hides one of the folder's.
 * @property {Record<string, string> | ((name: string) => Record<string, string> | undefined)} [headers]
 *   For every file, or by its name. Spell them in lower case.
 * @property {number} [port] Any free one by default.
 */

/**
 * Serves a site to this machine alone.
 * @param {Site} [site]
 * @returns {Promise<{ url: string, close(): void }>}
 */
export async function serve(site = {}) {
  const { folder = join(import.meta.dirname, "../dist"), base = "/", pages = {}, headers, port = 0 } = site;

  /** @param {string} address */
  async function find(address) {
    const path = decodeURIComponent(address.split("?")[0]).replace(/\/$/, "/index.html");
    const name = path.slice(base.length);
    if (!path.startsWith(base) || name.split(/[/\\]/).includes("..")) return {};
    return { name, body: Object.hasOwn(pages, name) ? pages[name] : await readFile(join(folder, name)) };
  }

  const server = createServer(async (request, response) => {
    const { name, body = null } = await find(request.url).catch(() => ({}));
    if (body === null) {
      // Browsers ask for the icon unbidden, and log an error on a 404.
      response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
      return;
    }
    const extra = typeof headers === "function" ? headers(name) : headers;
    const type = mimeTypes[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache", ...extra }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://localhost:${server.address().port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}
