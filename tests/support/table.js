// A table for browser tests: the real daemon, the stand-in, and a Chromium page for each person.

import assert from "node:assert/strict";
import { join } from "node:path";
import { StandIn } from "../stand-in/server.js";
import { shadowrun5e, uuidOf } from "../stand-in/worlds.js";
import { launch } from "./browser.js";
import { Daemon, ROOT, until } from "./daemon.js";

/** Each unverified behaviour is on in one generation and off in the other. */
const QUIRKS = { 13: { selfEcho: true, hooksOnNoChange: true }, 14: { wipesForeignNodes: true } };

/** What Chromium logs by itself while the daemon is away. */
const NETWORK_NOISE = /^(Failed to load resource: net::|WebSocket connection to .* failed)/;

const LAPTOP = { width: 1366, height: 768 };

/** Playwright emulates these unless it is told not to, and Firefox has no command for that. */
const NO_EMULATED_MEDIA = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };

export class Table {
  errors = [];
  #contexts = {};

  /** Starts everything, and pairs the GM unless `pair` is false. Any error in any page but `mayLog` fails the test. */
  static async open(
    t,
    {
      world = shadowrun5e(),
      generation = 14,
      pair = true,
      daemon = {},
      running,
      moduleFolder,
      host,
      mayLog,
      browser = () => launch(),
    } = {},
  ) {
    const table = new Table();
    table.noise = [NETWORK_NOISE, ...(mayLog ? [mayLog] : [])];
    table.foundry = await new StandIn({ world, generation, quirks: QUIRKS[generation], moduleFolder }).listen(0, host);
    table.origin = `http://${host ?? "localhost"}:${table.foundry.port}`;
    table.browser = await browser(table.foundry.port);
    t.after(async () => {
      await table.browser.close();
      table.foundry.close();
      await table.daemon.kill();
      assert.deepEqual(table.errors, []);
    });
    table.daemon = running ?? new Daemon(t, daemon);
    if (!running) await table.daemon.start();
    if (pair) table.gm = await (await table.join("gm")).pair();
    return table;
  }

  /** A second call for the same user opens another tab of the same browser. */
  async join(user, { origin = this.origin, prepare } = {}) {
    this.#contexts[user] ??= await this.browser.newContext({
      viewport: LAPTOP,
      ignoreHTTPSErrors: true,
      ...NO_EMULATED_MEDIA,
    });
    const page = await this.#contexts[user].newPage();
    this.watch(user, page);
    await prepare?.(page);
    await page.goto(`${origin}/game?user=${user}`);
    await page.waitForFunction(() => globalThis.game?.ready);
    return new UserPage(this, page);
  }

  watch(user, page) {
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack}`));
    page.on("console", (line) => {
      const isNoise = this.noise.some((noise) => noise.test(line.text()));
      if (line.type() === "error" && !isNoise) this.errors.push(`${user}: ${line.text()}`);
    });
  }

  /** They join in turn. Pages that load together share the processor, and on a busy machine each would run out of time. */
  async players(...users) {
    const players = [];
    for (const user of users) players.push(await this.join(user));
    await Promise.all(players.map((player) => player.live()));
    return players;
  }

  /** The five veterans' players. */
  everyone = () => this.players("p1", "p2", "p3", "p4", "p5");

  /** The text of each chat card, without the zero-width spaces that keep it inert. */
  cards = () =>
    this.foundry.world.messages.map(({ content }) =>
      content
        .replace(/<[^>]+>|\u200b/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    );

  stored = (name) => this.foundry.actor(name).system;
}

/** One user's browser tab, and what they can do in it. */
export class UserPage {
  constructor(table, page) {
    Object.assign(this, { table, page });
  }

  async pair(address = `127.0.0.1:${this.table.daemon.port}`, code = this.table.daemon.code) {
    await this.tryPairing(address, code);
    await this.window("pairing").waitFor({ state: "detached" });
    await until(() => this.table.foundry.world.actors.some((actor) => actor.flags.heatsink?.view));
    return this;
  }

  async tryPairing(address, code) {
    const dialog = this.window("pairing");
    if (!(await dialog.count())) await this.page.locator("#settings").getByText("Pair", { exact: true }).click();
    await dialog.getByLabel("Pairing code").fill(code);
    await dialog.getByLabel("Address").fill(address);
    await click(dialog, "Connect");
    return dialog.getByRole("status");
  }

  /** Answers "Which campaign is this?", and waits until this page is let in. */
  async answer(label) {
    await click(this.window("question"), label);
    await this.window("question").waitFor({ state: "detached" });
    await this.live();
  }

  window = (id) => this.page.locator(`#heatsink-${id}`);
  notices = () => this.page.evaluate(() => notices.map((notice) => notice.text));
  api = (method, ...args) =>
    this.page.evaluate(([method, args]) => game.modules.get("heatsink").api[method](...args), [method, args]);
  send = (command) => this.api("send", command);
  view = (name) => this.api("view", uuidOf(name));
  live = (wanted = true) => until(async () => (await this.api("isLive")) === wanted);
  sink = async (name, sink) => (await this.view(name)).sinks.find((view) => [view.name, view.kind].includes(sink));
  sinkId = async (name, sink) => (await this.sink(name, sink)).id;
  setHeat = async (name, sink, heat) => this.send({ type: "heat-set", sink: await this.sinkId(name, sink), heat });

  play = async (name, sink) => this.send({ type: "sink-play", sink: await this.sinkId(name, sink), play: true });

  /** Plays a run of one runner up to the Getaway's last step, with this much Heat left. */
  async reachSplit(name, heat) {
    const runner = uuidOf(name);
    await this.send({ type: "run-start", crew: [runner] });
    await this.api("record", "failed-test", runner, { net_hits: heat });
    await this.send({ type: "getaway-start" });
    await this.send({ type: "getaway-lead", runner });
    await this.send({ type: "getaway-pool", runner, roll: { hits: 0 } });
    await this.send({ type: "getaway-roll", part: "lead" });
    await this.send({ type: "getaway-step", step: "apply" });
  }

  /** Runs `work` in the page on the actor of this name. */
  withActor = (name, work, argument) =>
    this.page.evaluate(
      `(${work})(game.actors.getName(${JSON.stringify(name)}), ${JSON.stringify(argument)}).then(() => {})`,
    );

  get form() {
    return this.page.locator('.application[id^="heatsink-form-"]');
  }

  /** Opens a command's form, as a macro would. */
  async openForm(command) {
    await this.api("openForm", command);
    return this.form;
  }

  /** Fills in the open form by its labels, and sends it. `true` ticks, and a text that is an option picks it. */
  async submit(values = {}) {
    await this.fill(values);
    await this.form.locator("[type=submit]:not([aria-disabled=true])").click();
    await this.form.waitFor({ state: "detached" });
  }

  async fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.form.getByLabel(new RegExp(`^\\s*${label}`)).first();
      if (typeof value === "boolean") await field.setChecked(value);
      else if ((await field.evaluate((element) => element.localName)) === "select")
        await field.selectOption({ label: value });
      else await field.fill(String(value));
    }
  }

  async board() {
    await this.page.locator(".heatsink-board-button").click();
    await this.window("board").locator("h2").waitFor();
    return this.window("board");
  }

  async sheet(name) {
    await this.withActor(name, async (actor) => actor.sheet.render(true));
    const sheet = this.page.locator(".sheet", { has: this.page.getByRole("heading", { name, exact: true }) }).last();
    await raise(sheet);
    return sheet;
  }

  /** Places an unlinked token of this actor, and opens the token's sheet. */
  async tokenSheet(name) {
    const id = await this.page.evaluate(async (name) => {
      const { sheet } = placeToken(game.actors.getName(name)).actor;
      await sheet.render(true);
      return sheet.id;
    }, name);
    return this.page.locator(`#${id}`);
  }

  /** How often this actor's sheet has been drawn here. */
  redraws = (name) => this.page.evaluate((name) => game.actors.getName(name).sheet.renders, name);

  /** Moves a window into a browser window of its own, as v14 can, and returns this user there. */
  async detach(frame) {
    const opened = this.page.waitForEvent("popup");
    await frame.evaluate((element) => foundry.applications.instances.get(element.id).detachWindow());
    return new UserPage(this.table, await opened);
  }

  /** Opens a sheet on its Heat tab, and returns the tab. */
  async tab(name) {
    const sheet = await this.sheet(name);
    await sheet.locator('a[data-tab="heatsink"]').click();
    return sheet.locator(".heatsink-pane");
  }

  async #inEachTheme(work) {
    for (const theme of ["light", "dark"]) {
      await this.page.evaluate((theme) => {
        document.body.className = `theme-${theme}`;
        document.querySelector("#notifications").replaceChildren();
      }, theme);
      await work(theme);
    }
  }

  /** Saves a picture of the whole screen in tests/output, in dark and in light. */
  screenshots = (name) => this.#inEachTheme((theme) => this.page.screenshot({ path: picturePath(name, theme) }));

  /** Checks a part of the page with axe, and saves a picture of it, in dark and in light. */
  async inspect(name, locator) {
    await this.page.addScriptTag({ path: join(ROOT, "tests/node_modules/axe-core/axe.min.js") });
    await raise(locator);
    const frame = locator
      .locator("xpath=ancestor-or-self::*[contains(@class, 'application') or contains(@class, 'app ') or @id='chat']")
      .first();
    await this.#inEachTheme(async (theme) => {
      await frame.screenshot({ path: picturePath(name, theme) });
      const faults = await frame.evaluate(async (element) => {
        const ours = [...element.querySelectorAll(".heatsink")].filter((part) => part.checkVisibility());
        const { violations } = await axe.run(ours, { runOnly: ["wcag2a", "wcag2aa", "wcag21aa"] });
        const clipped = [...ours, ...element.querySelectorAll(".heatsink-plain, .heatsink-gauge")]
          .filter((part) => part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1)
          .map((part) => `too wide: ${part.className}`);
        return [
          ...clipped,
          ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
        ];
      });
      assert.deepEqual(faults, [], `${name} in ${theme}`);
    });
  }
}

const picturePath = (name, theme) => join(ROOT, `tests/output/${name}-${theme}.png`);

/** Fails if a part of the element is off the screen, or can only be reached by scrolling it or anything in or around it. */
export async function needsNoScrolling(locator) {
  const faults = await locator.evaluate((element) => {
    const frame = element.closest(".application, .app") ?? element;
    const hidesContent = (part) => {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(part);
      const tooTall = overflowY !== "visible" && part.scrollHeight > part.clientHeight + 1;
      const tooWide = overflowX !== "visible" && textOverflow !== "ellipsis" && part.scrollWidth > part.clientWidth + 1;
      // A text for screen readers alone is one pixel high.
      return part.clientHeight > 1 && !part.matches("input, select") && (tooTall || tooWide);
    };
    const faults = [frame, ...frame.querySelectorAll("*")]
      .filter((part) => part.checkVisibility() && hidesContent(part))
      .map(
        (part) =>
          `${part.localName}.${part.className} holds ${part.scrollWidth}×${part.scrollHeight} in ${part.clientWidth}×${part.clientHeight}`,
      );
    const { top, left, bottom, right } = frame.getBoundingClientRect();
    if (!element.checkVisibility()) faults.push("it is not shown");
    if (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth)
      faults.push(`it reaches from ${left},${top} to ${right},${bottom}`);
    return faults;
  });
  assert.deepEqual(faults, []);
}

/** Minimises a window, or restores it. */
export const toggleMinimised = (frame) => frame.locator(".window-title").dispatchEvent("dblclick");

export const raise = (locator) => locator.dispatchEvent("pointerdown");

/** Brings the button's window to the front, as a person would, and clicks it. */
export async function click(scope, name) {
  const button = scope.getByRole("button", { name, exact: typeof name === "string" }).first();
  await openMoreIfItHolds(scope, button, name);
  await raise(button);
  await button.click();
}

/** The board keeps its seldom used buttons under More, and folds those of a change of rules away with it. */
async function openMoreIfItHolds(scope, button, name) {
  const isOfAChange = ["Dismiss", "Tell the players"].includes(name);
  const more = isOfAChange ? ".heatsink-change:not([open])" : ".heatsink-board-foot > .heatsink-menu:not([open])";
  const hasText = typeof name === "string" ? new RegExp(`^${name.replace(/\W/g, "\\$&")}$`) : name;
  const tucked = scope.locator(isOfAChange ? `${more} button` : `${more} + * > button`, { hasText });
  await button.or(tucked).first().waitFor({ state: "attached" });
  if ((await tucked.count()) === 0 || (await button.count()) > 0) return;
  const summary = scope.locator(`${more} > summary`);
  await raise(summary);
  await summary.click();
}

export const row = (scope, text) => scope.locator("li", { hasText: text }).first();

export const sinkRow = (scope, name) =>
  scope.locator(".heatsink-sinks > li", { has: scope.page().locator(".heatsink-name b", { hasText: name }) });

/** Waits until the element's text, with its white space folded, contains or matches this. */
export function shows(locator, expected) {
  return until(async () => {
    const text = (await locator.innerText({ timeout: 1000 })).replaceAll("\u200b", "").replace(/\s+/g, " ");
    assert.ok(
      expected instanceof RegExp ? expected.test(text) : text.includes(expected),
      `expected ${expected} in: ${text}`,
    );
  });
}
