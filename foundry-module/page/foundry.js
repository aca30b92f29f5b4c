/** What the module's windows need of Foundry, for a page that the daemon serves. The page loads it before them. */
import { compile } from "./handlebars.js";

/** @typedef {{ [key: string]: string | Texts }} Texts */

const NOTICE_LASTS = 8000;

/** @param {string} path In the module's folder. */
const load = (path) => fetch(new URL(`../${path}`, import.meta.url));

/** @type {Texts[]} The language that is spoken, and then English. */
let texts = [];

/** @param {string} language Such as "de" or "pt-BR". */
export async function speak(language) {
  const names = [...new Set([language.split("-")[0] || "en", "en"])];
  const answers = await Promise.all(names.map((name) => load(`lang/${encodeURIComponent(name)}.json`)));
  texts = await Promise.all(answers.filter((answer) => answer.ok).map((answer) => answer.json()));
  document.documentElement.lang = localize("HEATSINK.language");
}

/** @param {string} key */
function find(key) {
  const inOne = (/** @type {Texts} */ all) =>
    key.split(".").reduce((/** @type {any} */ part, name) => part?.[name], all);
  return texts.map(inOne).find((text) => typeof text === "string");
}

/** @type {(key: string) => string} */
const localize = (key) => find(key) ?? key;

/** @type {Map<string, object>} */
const actors = new Map();

/** @param {string} uuid One that this page acts for. */
export const addRunner = (uuid) => actors.set(uuid.replace(/^Actor\./, ""), { isOwner: true, getFlag() {} });

/** A window is a dialog, which fills a phone's screen. */
class ApplicationV2 {
  element = document.createElement("dialog");
  rendered = false;

  /** @param {{ id: string, window: { title: string } }} options */
  constructor({ id, window: { title } }) {
    this.id = id;
    const heading = Object.assign(document.createElement("h1"), { textContent: title });
    const close = Object.assign(document.createElement("button"), { textContent: "×" });
    close.ariaLabel = localize("HEATSINK.page.close");
    close.addEventListener("click", () => this.close());
    this.element.ariaLabel = title;
    this.element.appendChild(document.createElement("header")).append(heading, close);
    this.element.addEventListener("cancel", (event) => {
      event.preventDefault();
      this.close();
    });
  }

  /** @this {ApplicationV2 & { _renderHTML(): Promise<HTMLElement> }} */
  async render() {
    this.element.append(await this._renderHTML());
    document.body.append(this.element);
    this.element.showModal();
    this.rendered = true;
  }

  async close() {
    this.rendered = false;
    this.element.close();
    this.element.remove();
  }

  setPosition() {}

  bringToFront() {}
}

/** @param {{ content: string, buttons: Array<{ action: string, label: string }> }} question Its last answer is the bold one. */
async function wait({ content, buttons }) {
  const { action, label } = buttons[buttons.length - 1];
  const text = new DOMParser().parseFromString(content, "text/html").body.textContent;
  return confirm(`${text}\n${label}?`) ? action : null;
}

/** @param {string} text */
function notice(text) {
  const note = Object.assign(document.createElement("p"), { textContent: text, role: "alert", popover: "auto" });
  document.body.append(note);
  note.showPopover();
  setTimeout(() => note.remove(), NOTICE_LASTS);
}

const user = { id: "link", name: "", isGM: false };

Object.assign(globalThis, {
  Hooks: {},
  Handlebars: { helpers: {} },
  ui: { notifications: { info: notice, warn: notice, error: notice } },
  game: {
    user,
    users: { get: () => user, filter: () => [] },
    actors: { get: (/** @type {string} */ id) => actors.get(id), filter: () => [] },
    i18n: {
      localize,
      has: (/** @type {string} */ key) => find(key) !== undefined,
      /** @type {(key: string, data: Record<string, string>) => string} */
      format: (key, data) => localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]),
    },
  },
  foundry: {
    applications: {
      api: { ApplicationV2, DialogV2: { wait } },
      handlebars: {
        getTemplate: async (/** @type {string} */ path) =>
          compile(await (await load(path.replace("modules/heatsink/", ""))).text()),
      },
    },
    utils: {
      // A notice here is never read as markup.
      escapeHTML: String,
      randomID: () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
    },
  },
});
