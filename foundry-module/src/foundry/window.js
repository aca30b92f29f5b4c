/** The base of Heatsink's own windows. */

import { loadTemplates, templatesAreLoaded } from "./templates.js";
import { keepKeys, t } from "./world.js";

/** Foundry draws the frame; `draw` fills one root element, which lasts as long as the window is open. */
export class HeatWindow extends foundry.applications.api.ApplicationV2 {
  /** @override */
  static DEFAULT_OPTIONS = {
    classes: ["heatsink-window"],
    window: { icon: "fa-solid fa-fire", resizable: true },
    position: { width: 480, height: /** @type {"auto" | number} */ ("auto") },
  };

  /** @type {Set<HeatWindow>} */
  static open = new Set();

  /**
   * @template Kind
   * @param {new (...args: any[]) => Kind} kind
   * @returns {Kind | undefined}
   */
  static find(kind) {
    return /** @type {Kind | undefined} */ ([...HeatWindow.open].find((window) => window instanceof kind));
  }

  root = document.createElement("div");

  /** @type {ReturnType<typeof detachedApplicationOf>} */
  #opener;
  /** @type {HTMLElement[]} What had the focus before this opened, and the window around that. */
  #cameFrom = [];

  /** @param {{ id: string, title: string, width?: number, height?: number }} frame */
  constructor({ id, title, width = 480, height }) {
    super({
      id: `heatsink-${id.replace(/\W/g, "-")}`,
      window: { title },
      position: { width, height: height ?? "auto" },
    });
    this.root.className = "heatsink heatsink-scroll";
    keepKeys(this.root);
  }

  /** Fills `this.root`. */
  draw() {}

  /** @param {string} selector Of something that is always there. */
  part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** Called when the views have changed. */
  refresh() {
    this.draw();
  }

  /** @param {Element} [origin] What was clicked. This will open in the same browser window as that. */
  beside(origin) {
    this.#opener = origin && detachedApplicationOf(origin);
    return this;
  }

  async show() {
    if (this.#opener) await this.#opener.renderChild(this);
    else await this.render({ force: true });
  }

  /**
   * Opens this window, or raises the one like it that is open already. Foundry's settings menu comes straight here.
   * @override
   * @param {any} [options]
   */
  async render(options) {
    if (!templatesAreLoaded()) await loadTemplates();
    const twin = [...HeatWindow.open].find((other) => other !== this && other.id === this.id);
    if (twin?.minimized) await twin.maximize();
    if (twin?.rendered) twin.bringToFront();
    if (twin) return this;
    if (options === true || options?.force) HeatWindow.open.add(this);
    const focused = document.activeElement;
    if (!this.rendered) this.#cameFrom = /** @type {HTMLElement[]} */ ([focused, focused?.closest(".heatsink")]);
    return super.render(options).catch((error) => {
      HeatWindow.open.delete(this);
      throw error;
    });
  }

  /** A window as tall as its content must be placed again when that grows. */
  fit() {
    if (this.rendered && !this.minimized) this.setPosition({});
  }

  /** @override */
  async _renderHTML() {
    this.draw();
    return this.root;
  }

  /**
   * @override
   * @param {HTMLElement} root
   * @param {HTMLElement} content
   */
  _replaceHTML(root, content) {
    if (root.parentNode !== content) content.replaceChildren(root);
  }

  /**
   * @override
   * @param {any} [options]
   */
  close(options) {
    HeatWindow.open.delete(this);
    const back = this.#cameFrom.find((element) => element?.isConnected && element.closest(".heatsink"));
    if (back && this.root.matches(":focus-within")) {
      // The button may be gone with the next redraw, which then moves the focus within its row.
      if (back.tabIndex < 0) back.tabIndex = -1;
      back.focus({ preventScroll: true });
    }
    return super.close(options);
  }
}

/**
 * From v14 on, a sheet can be detached into a browser window of its own.
 * @param {Element} element
 * @returns {{ renderChild(child: object): Promise<unknown> } | undefined}
 */
function detachedApplicationOf(element) {
  if (element.ownerDocument === document) return undefined;
  return /** @type {any} */ (foundry.applications.instances.get(element.closest(".application")?.id ?? ""));
}

/**
 * Asks the user to choose. Resolves to the answer, or null if the dialog is dismissed.
 * @template {string} Answer
 * @param {string} key Its `title`, `question` and answers are under this key in `lang/`.
 * @param {Answer[]} answers
 * @returns {Promise<Answer | null>}
 */
export async function choose(key, answers) {
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: t(`${key}.title`) },
    position: { width: 440 },
    content: `<p>${foundry.utils.escapeHTML(t(`${key}.question`))}</p>`,
    buttons: answers.map((action) => ({ action, label: t(`${key}.${action}`) })),
    rejectClose: false,
  });
  return answers.find((known) => known === answer) ?? null;
}
