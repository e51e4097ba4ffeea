// Finds out where the demo's files are hosted, and whether other people and sites can reach them.

export interface Host {
  /** The folder that holds dist/, with a slash at the end. Unset when others cannot reach it. */
  folder?: string;
  /** Why others cannot reach the folder, or why other sites may not load the script. */
  flaw?: "private" | "incomplete" | "no-cors";
}

/** Share may be running in somebody's post, so this goes by the module's address and never by the page's. */
const ownAddress = import.meta.url;

const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|lan|home|corp|test|home\.arpa)$/;
const PRIVATE_IPV4 =
  /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
/** Global IPv6 addresses lie in 2000::/3. */
const PUBLIC_IPV6 = /^\[[23][\da-f]{3}:/;

export function ownFile(name: string): URL {
  return new URL(name, ownAddress);
}

/** The folder that an address names or lies in, if others can reach it. */
export function publicFolder(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, origin, pathname, hostname } = new URL(address);
  const name = hostname.replace(/\.$/, "");
  const isPublic = PUBLIC_IPV6.test(name) || !(PRIVATE_NAME.test(name) || PRIVATE_IPV4.test(name));
  if (!isPublic || !/^https?:$/.test(protocol)) return undefined;
  return origin + pathname.replace(/[^/]*\.(html|js)$/, "").replace(/\/?$/, "/");
}

async function examine(): Promise<Host> {
  const folder = publicFolder(ownAddress) && publicFolder(ownFile(".").href);
  if (!folder) return { flaw: "private" };
  // A sandboxed frame may not fetch files to check. It is showing embed.html, so dist/ must be there.
  if (origin === "null") return { folder };
  // standalone.html may have been uploaded alone, and a bundler moves the scripts away from the pages.
  const reply = await fetch(ownFile("descent.js"), { method: "HEAD" }).catch(() => undefined);
  if (!reply) return { folder };
  if (!reply.ok || !reply.headers.get("content-type")?.includes("script")) return { flaw: "incomplete" };
  const isOpen = reply.type === "cors" || reply.headers.has("access-control-allow-origin");
  return { folder, flaw: isOpen ? undefined : "no-cors" };
}

let examined: Promise<Host> | undefined;

export function ownHost(): Promise<Host> {
  examined ??= examine();
  return examined;
}
