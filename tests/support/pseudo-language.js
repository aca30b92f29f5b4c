// A language that is made from the English catalogues by changing their letters, so that any English stands out in it.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "./daemon.js";

export const TAG = "ru";

const LETTERS = [..."абцдефгхийклмнопярстувшжыз"];

const disguised = (text) => text.replace(/[a-z]/gi, (letter) => LETTERS[Number.parseInt(letter, 36) - 10]);

/** Leaves alone whatever the pattern matches. */
const disguisedBut = (kept, text) =>
  text
    .split(kept)
    .map((part, index) => (index % 2 ? part : disguised(part)))
    .join("");

/** A data folder with the daemon's catalogue, and a module with its own. */
export function pseudoLanguage() {
  const data = join(scratch(), "data");
  mkdirSync(join(data, "languages"), { recursive: true });
  const sentences = readFileSync(join(ROOT, "daemon/text/languages/en.ftl"), "utf8");
  writeFileSync(join(data, `languages/${TAG}.ftl`), disguisedBut(/(^[\w-]+ =|\$\w+|\[(?:one|other)\])/m, sentences));

  const moduleFolder = join(scratch(), "heatsink");
  cpSync(join(ROOT, "foundry-module"), moduleFolder, { recursive: true });
  const read = (name, reviver) => JSON.parse(readFileSync(join(moduleFolder, name), "utf8"), reviver);
  const words = read("lang/en.json", (_, text) => (typeof text === "string" ? disguisedBut(/({\w+})/, text) : text));
  words.HEATSINK.language = TAG;
  writeFileSync(join(moduleFolder, "lang/pseudo.json"), JSON.stringify(words));
  const manifest = read("module.json");
  manifest.languages.unshift({ lang: TAG, name: "Pseudo", path: "lang/pseudo.json" });
  writeFileSync(join(moduleFolder, "module.json"), JSON.stringify(manifest));
  return { data, moduleFolder };
}
