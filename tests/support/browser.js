import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

function find(variable, names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`${names[0]} was not found. Install it, or set ${variable} to its path.`);
  return found;
}

/** The Firefox that people install, driven through WebDriver BiDi. `game.example` stays on loopback. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: { "network.proxy.type": 0, "network.dns.localDomains": "game.example" },
  });
}

export const chromiumPath = () => find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

export function launch({ args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", ...args],
    ...options,
  });
}
