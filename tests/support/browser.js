import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function launch({ args = [], ...options } = {}) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Chromium was not found. Install it, or set CHROMIUM to its path.");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", ...args],
    ...options,
  });
}
