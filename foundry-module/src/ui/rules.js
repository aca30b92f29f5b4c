/** The House rules window: the rules in force, the recipes and the earlier versions. */

import { HeatWindow } from "../foundry/window.js";
import { isGM, t } from "../foundry/world.js";
import { request } from "../link/requests.js";
import { isLive, state } from "../link/state.js";
import { listen } from "./clicks.js";
import { linkContext } from "./context.js";
import { paint } from "./paint.js";

/** @import { RulesPage, RulesSubject } from "../../types/protocol.js" */

const TABS = ["rules", "recipes", "versions"];

const openWindow = () => HeatWindow.find(RulesWindow);

/**
 * @param {DOMStringMap} place The `page` to open, or the dotted key of the `rule` to show.
 * @param {Element} origin
 */
export async function showRules({ page, rule }, origin) {
  await new RulesWindow().beside(origin).show();
  await openWindow()?.turnTo(page);
  if (rule) openWindow()?.goTo(rule);
}

export const reloadRules = () => openWindow()?.load();
export const rulesAreOpen = () => Boolean(openWindow());

class RulesWindow extends HeatWindow {
  /** @type {RulesPage | null} */
  #page = null;
  #tab = TABS[0];
  #query = "";
  #sought = "";
  #refusal = "";
  #loads = 0;
  /** What the page rested on when it was last asked for. @type {unknown[]} */
  #grounds = [];
  /** @type {number | undefined} The versions before this one are listed. */
  #before;

  constructor() {
    super({ id: "rules", title: t("rules.title"), width: 760, height: 660 });
    listen(this.root, { turn: ({ page, before }) => this.turnTo(page, Number(before) || undefined) });
    this.root.addEventListener("input", ({ target }) => {
      this.#query = /** @type {HTMLInputElement} */ (target).value;
      this.draw();
    });
  }

  /**
   * @param {string} [tab]
   * @param {number} [before]
   */
  turnTo(tab, before) {
    this.#tab = tab ?? TABS[0];
    this.#before = before;
    return this.load();
  }

  /** @override */
  refresh() {
    if (grounds().some((ground, index) => ground !== this.#grounds[index])) this.load();
  }

  async load() {
    this.#grounds = grounds();
    this.draw();
    if (!isLive()) return;
    const load = ++this.#loads;
    const outcome = await request({ type: "rules", before: this.#before });
    if (load !== this.#loads) return;
    this.#refusal = outcome.type === "refused" ? outcome.message : "";
    if (outcome.type === "rules") this.#page = outcome;
    this.draw();
  }

  /** @param {string} key */
  goTo(key) {
    this.#query = "";
    this.#sought = key;
    this.draw();
    const line = this.root.querySelector(".heatsink-rule-sought");
    line?.closest("details")?.setAttribute("open", "");
    line?.scrollIntoView({ block: "center" });
    line?.querySelector("button")?.focus();
  }

  /** @override */
  draw() {
    const subjects = found(this.#page?.subjects ?? [], this.#query);
    paint(this.root, "rules", {
      ...this.#page,
      subjects,
      firstAside: subjects.find((subject) => subject.aside)?.key,
      link: linkContext(),
      tabs: isGM() ? TABS : null,
      tab: this.#tab,
      searching: Boolean(this.#query.trim()),
      sought: this.#sought,
      refusal: this.#refusal,
      problem: state.rules?.problem,
      before: this.#before,
    });
    const search = this.root.querySelector("input");
    if (search && search.value !== this.#query) search.value = this.#query;
  }
}

const grounds = () => [isLive(), state.rules, String(state.table?.sets)];

/**
 * The lines that hold every word of the query.
 * @param {RulesSubject[]} subjects
 * @param {string} query
 */
function found(subjects, query) {
  const words = query.toLowerCase().split(/\s+/);
  const holds = (/** @type {unknown[]} */ ...parts) => words.every((word) => `${parts}`.toLowerCase().includes(word));
  const narrowed = subjects.map((subject) => {
    const lines = subject.lines.filter(({ key, title, standing, facts }) =>
      holds(subject.title, key, title, t(`rules.standing.${standing}`), facts.map(Object.values)),
    );
    return { ...subject, lines, own: lines.filter((line) => line.standing !== "built-in").length };
  });
  return narrowed.filter((subject) => subject.lines.length > 0 || holds(subject.title));
}
