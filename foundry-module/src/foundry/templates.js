/** Handlebars templates, loaded once so that drawing never has to wait. Our helpers stay out of the global registry. */

import { ID, labelText, language, t } from "./world.js";

const NAMES = [
  "allowance",
  "badge",
  "board",
  "board-button",
  "buttons",
  "card",
  "card-lines",
  "cells",
  "chart",
  "check",
  "chip",
  "crew-row",
  "control",
  "dice",
  "dossier",
  "enemies",
  "entries",
  "fields",
  "form",
  "gauge",
  "getaway",
  "grid",
  "help",
  "history",
  "link",
  "offline",
  "outcome",
  "page",
  "pairing",
  "plan",
  "planner",
  "played",
  "pursuers",
  "question",
  "rules",
  "runner",
  "share",
  "sink-choices",
  "sinks",
  "split",
  "stakes",
  "tab",
  "text",
  "threads",
  "track",
  "tracks",
  "board-tracks",
  "places",
  "home",
  "triggers",
  "waiting",
  "whereabouts",
];

/** @type {Record<string, any>} */
const partials = {};

/** A gauge with more than this many cells becomes a plain bar. */
const MOST_CELLS = 14;

/**
 * @param {number} value
 * @param {number | null} size
 */
const needsBar = (value, size) => Math.max(value, size ?? 0) > MOST_CELLS;

/**
 * One cell for each point of a gauge's size, then one for each point past it.
 * @param {number} value
 * @param {number | null} size
 */
function cellsOf(value, size) {
  if (needsBar(value, size)) return [];
  const length = Math.max(value, size ?? 0);
  return Array.from({ length }, (_, index) => {
    if (index >= value) return "empty";
    return index >= (size ?? length) ? "over" : "filled";
  });
}

/** @param {number} percent */
const percentage = (percent) => (percent / 100).toLocaleString(language(), { style: "percent" });

/** @type {Record<string, (...args: any[]) => unknown>} None may share a name with a field of a view, which it would hide. */
const helpers = {
  t: (...args) => t(args.slice(0, -1).join("."), args.at(-1).hash),
  words: labelText,
  joined: (names) => new Intl.ListFormat(language()).format(names),
  json: (value) => JSON.stringify(value),
  same: (a, b) => a === b,
  both: (a, b) => Boolean(a && b),
  either: (a, b) => Boolean(a || b),
  has: (list, item) => list.includes(item),
  given: (value) => value !== null && value !== undefined,
  decimal: (value) => value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  moment: (at) => new Date(at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" }),
  "date-of": ({ day, date }) => date ?? t("calendar.day", { day }),
  fraction: (part, whole) => Math.round(Math.min(1, part / (whole || 1)) * 100),
  "cells-of": cellsOf,
  "needs-bar": needsBar,
  // Only what is certain reads as 0% or 100%.
  percent: (chance) => {
    const shown = Math.round(chance * 100);
    if (shown === 0 && chance > 1e-12) return `<${percentage(1)}`;
    return shown === 100 && chance < 1 - 1e-12 ? `>${percentage(99)}` : percentage(shown);
  },
  face: (dice, face) => {
    if (dice.notation && dice.notation.modifier !== "x") return "plain";
    if (dice.hit_on === null) return face === dice.sides && face > 1 ? "ace" : "plain";
    if (face === 1) return "one";
    return face >= dice.hit_on ? "hit" : "plain";
  },
};

const BUILT_IN = ["if", "unless", "each", "with", "lookup", "helperMissing", "blockHelperMissing"];

export async function loadTemplates() {
  const load = foundry.applications.handlebars.getTemplate;
  const loaded = await Promise.all(NAMES.map((name) => load(`modules/${ID}/templates/${name}.hbs`)));
  for (const [index, name] of NAMES.entries()) partials[name] = loaded[index];
}

export const templatesAreLoaded = () => NAMES[0] in partials;

/**
 * @param {string} name
 * @param {object} context
 * @returns {string} HTML, with every value escaped.
 */
export function fill(name, context) {
  // All packages share one registry, where another's helper called `label` would hide our field of that name.
  const foreign = Object.keys(Handlebars.helpers).filter((helper) => !BUILT_IN.includes(helper));
  const hidden = Object.fromEntries(foreign.map((helper) => [helper, undefined]));
  return partials[name](context, { helpers: { ...hidden, ...helpers }, partials });
}
