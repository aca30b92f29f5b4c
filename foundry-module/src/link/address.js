/** The daemon's address as the GM types it, and why it might not be reachable. Nothing here touches Foundry. */

export const DEFAULT_ADDRESS = "127.0.0.1:30475";

/** @param {string} host */
const isLoopback = (host) => /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(host);

/** @param {string} host */
const isPrivate = (host) =>
  /^((10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+|\[f[cde].*\]|[^.[]+|.*\.(local|lan|home\.arpa))$/.test(
    host,
  );

/**
 * @param {string} typed
 * @param {URL} page Foundry's own address.
 * @returns {{ url: URL } | { mistake: "unreadable" | "foundry" }}
 */
export function parseAddress(typed, page) {
  const given = typed.replace(/\s/g, "") || DEFAULT_ADDRESS;
  // A port alone means this computer.
  const text = given.replace(/^:?(\d+)$/, "127.0.0.1:$1");
  const [, scheme = "", rest] = /^(?:(https?|wss?):\/\/)?(.*)$/i.exec(text) ?? [];
  if (rest.includes("://") || !URL.canParse(`ws://${rest}`)) return { mistake: "unreadable" };
  const plain = new URL(`ws://${rest}`);
  const hasPath = plain.pathname !== "/";
  const hasPort = /^[^/]*:\d+(\/|$)/.test(rest);
  // The daemon itself never speaks TLS. Only a reverse proxy does, and that has a path or a name of its own.
  const proxied = hasPath || (!hasPort && !isLoopback(plain.hostname) && !isPrivate(plain.hostname));
  const secure = {
    "": proxied && page.protocol === "https:" && (!isLoopback(plain.hostname) || plain.hostname === page.hostname),
    https: hasPath || !isLoopback(plain.hostname),
    wss: true,
  }[scheme.toLowerCase()];
  const url = new URL(`${secure ? "wss" : "ws"}://${rest}`);
  if (!hasPort && !proxied && !secure) url.port = DEFAULT_ADDRESS.split(":")[1];
  url.search = "";
  url.hash = "";
  const sameHost = url.hostname === page.hostname || (isLoopback(url.hostname) && isLoopback(page.hostname));
  const isFoundry = /\/(game|join|setup)\/?$/.test(url.pathname) || (sameHost && url.port === page.port && !hasPath);
  return isFoundry ? { mistake: "foundry" } : { url };
}

/** @param {URL} url */
export const healthUrl = (url) => `${url.href.replace(/^ws/, "http").replace(/\/$/, "")}/health`;

/**
 * The likely reason that a connection failed. A blocked one looks just like a daemon that is not running.
 * @param {URL} url
 * @param {URL} page
 * @param {{ threw: boolean, status?: number }} seen `status` is that of `/health`, if it answered.
 */
export function likelyCause(url, page, { threw, status }) {
  const local = isLoopback(url.hostname);
  if (url.protocol === "ws:" && page.protocol === "https:" && !local) return "mixed";
  if (threw) return "forbidden";
  if (status === 403) return "host";
  if (status === 200) return "upgrade";
  if (!local) return url.protocol === "wss:" || url.pathname !== "/" ? "proxy" : "lan";
  if (isLoopback(page.hostname) || isPrivate(page.hostname)) return "stopped";
  return page.protocol === "https:" ? "permission" : "public-http";
}
