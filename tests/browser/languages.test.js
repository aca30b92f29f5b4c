import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { shadowrun5e, swade, uuidOf } from "../stand-in/worlds.js";
import { ROOT, until } from "../support/daemon.js";
import { pseudoLanguage, TAG } from "../support/pseudo-language.js";
import { raise, shows, Table } from "../support/table.js";
import { CREW, veteranCampaign, veteranRun } from "../support/veterans.js";

const source = (path) => readFileSync(join(ROOT, path), "utf8");
const wordsOf = (text) => text.replaceAll("\u200b", "").match(/[A-Za-z_]{2,}/g) ?? [];

/** The history ends a reason with the key of the rule that decided it. */
const KEY_OF_A_RULE = /филе: [a-z_.-]+$/;

/** Pairs without reading a label. */
async function seat(t, world, options) {
  const table = await Table.open(t, { world, pair: false, ...options });
  const gm = await table.join("gm");
  const pairing = gm.window("pairing");
  await pairing.locator("#heatsink-code").fill(table.daemon.code);
  await pairing.locator("#heatsink-address").fill(`127.0.0.1:${table.daemon.port}`);
  await pairing.locator("[type=submit]").click();
  await gm.live();
  await until(() => table.foundry.world.actors.some((actor) => actor.flags.heatsink?.view));
  return { table, gm };
}

/** Notes each word in Latin letters that the world's own sheets do not account for. */
class Proofreader {
  english = new Set();
  forms = new Set();

  constructor(world, table, gm) {
    const system = source(`tests/stand-in/systems/${world.system}.js`);
    const own = wordsOf(JSON.stringify(world, (key, value) => (key === "flags" ? undefined : value)) + system);
    this.known = new Set(own.flatMap((word) => [word, ...word.split("_")]).map((word) => word.toLowerCase()));
    // These are the game's words too, so they count even where a sheet has them.
    for (const word of ["heat", "sin", "contact", "the", "and", "of", "to"]) this.known.delete(word);
    this.names = world.actors.flatMap((actor) => [actor, ...actor.items]).map(({ name }) => name);
    // Foundry labels a window's close button itself.
    this.names.push("Close");
    this.names.sort((a, b) => b.length - a.length);
    Object.assign(this, { table, gm });
  }

  /** `spelt` are the words that the rules file spells, such as keys and the names in formulas. */
  note(text, spelt = []) {
    for (const line of text.replaceAll("\u200b", "").split("\n")) {
      const words = line.replace(/\/tmp\/\S+/g, "").replace(KEY_OF_A_RULE, "");
      const rest = this.names.reduce((rest, name) => rest.replaceAll(name, ""), words);
      const found = wordsOf(rest).filter((word) => !this.known.has(word.toLowerCase()) && !spelt.includes(word));
      if (found.some((word) => !/^[A-Z]{1,3}$/.test(word) || word === "SIN")) this.english.add(`${found}: ${line}`);
    }
  }

  async read(user, spelt, selector = ".heatsink, [id^=heatsink-] .window-title") {
    const texts = await user.page.locator(selector).evaluateAll((parts) =>
      parts.flatMap((part) => {
        const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode())
          if (!walker.currentNode.parentElement.closest("textarea, code, pre")) texts.push(walker.currentNode.data);
        for (const name of ["aria-label", "title", "placeholder", "data-tooltip"])
          texts.push(...[...part.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)));
        return texts;
      }),
    );
    this.note([...texts, ...(await user.notices())].join("\n"), spelt);
  }

  async readForm(command, spelt) {
    const form = await this.gm.openForm(command);
    await form.locator("[type=submit]").waitFor();
    // A command that is one click has no form, so one that a macro opens is named by the command.
    const unnamed = command.type.replace(/^./, (letter) => letter.toUpperCase());
    this.names.unshift(unnamed);
    await this.read(this.gm, spelt, "[id^=heatsink-form-]");
    await this.gm.page.evaluate((id) => foundry.applications.instances.get(id).close(), await form.getAttribute("id"));
    await form.waitFor({ state: "detached" });
    this.forms.add(command.type);
  }

  /** Reads every window, and the form behind each kind of button that has not been seen yet. */
  async look(...users) {
    for (const user of [this.gm, ...users]) await this.read(user);
    const buttons = await this.gm.page
      .locator("[data-heatsink-action]")
      .evaluateAll((all) => all.map((button) => JSON.parse(button.dataset.heatsinkAction)));
    for (const { command } of buttons) if (!this.forms.has(command.type)) await this.readForm(command);
  }

  async play(commands, ...users) {
    for (const command of commands) {
      await this.readForm(command);
      await this.gm.send(command);
      await this.look(...users);
    }
  }

  async readHistory() {
    const button = this.gm.window("board").locator("[data-heatsink-do=history]").last();
    await button.dispatchEvent("click");
    await this.gm.page.locator("[id^=heatsink-history] li").first().waitFor();
    await this.look();
  }
}

async function pseudoTable(t, world) {
  const { data, moduleFolder } = pseudoLanguage();
  const { table, gm } = await seat(t, { ...world, language: TAG }, { moduleFolder, daemon: { data } });
  const [player] = await table.players("p1");
  const reader = new Proofreader(world, table, gm);
  await gm.board();
  return { table, gm, player, reader };
}

test("an evening of Heat & Getaway, every form and every rule have no English in another language", async (t) => {
  const world = shadowrun5e();
  const { gm, player, reader } = await pseudoTable(t, world);
  const [name, other] = world.actors.map((actor) => actor.name);
  const [runner, helper] = [name, other].map(uuidOf);
  await Promise.all([gm.tab(name), player.tab(name)]);
  const { sinks } = await gm.view(name);
  const [sin, contact, lifestyle] = ["sin", "contact", "lifestyle"].map(
    (kind) => sinks.find((sink) => sink.kind === kind).id,
  );
  const roll = { skill: "sneaking" };
  await reader.play(
    [
      { type: "calendar-date", date: "2076-03-14" },
      { type: "run-start", crew: [runner, helper], zone: "AA", opposition: "Арес" },
      { type: "trigger-record", trigger: "sin-broadcast", runners: [runner], inputs: { sin } },
      { type: "trigger-record", trigger: "failed-test", runners: [runner, helper], inputs: { net_hits: 30 } },
      { type: "sink-play", sink: contact, play: true },
      { type: "getaway-start" },
      { type: "getaway-lead", runner },
      { type: "getaway-step", step: "pools" },
      { type: "getaway-pool", runner, roll },
      { type: "getaway-pool", runner: helper, roll },
      { type: "getaway-roll", part: "lead" },
      { type: "getaway-step", step: "apply" },
      { type: "getaway-apply" },
      { type: "heat-set", sink: lifestyle, heat: 9 },
      { type: "downtime-open", days: 30 },
      { type: "remedy-work", sink: lifestyle, remedy: "lifestyle-cleanup", days: 7 },
      { type: "remedy-roll", sink: lifestyle, remedy: "lifestyle-cleanup", roll: { ...roll, attribute: "logic" } },
      { type: "downtime-close" },
      { type: "undo" },
      { type: "redo" },
    ],
    player,
  );
  await reader.readHistory();

  const types = [...source("protocol/src/command.rs").matchAll(/^ +\w+ = "([a-z-]+)",$/gm)].map(([, type]) => type);
  assert.ok(types.length > 70);
  const about = { sink: sin, runner, remedy: "sin-bribe", key: "dice", id: "", track: "", rule: "", action: "" };
  Object.assign(about, {
    stance: "agreed",
    version: 1,
    own: true,
    take: true,
    recipe: "monthly-risk",
    put_right: true,
  });
  for (const type of types.filter((type) => !reader.forms.has(type))) {
    const fields = source("foundry-module/types/protocol.d.ts").match(new RegExp(`"type": "${type}" } & (\\w+)`))[1];
    const shape = source("foundry-module/types/protocol.d.ts").match(new RegExp(`export type ${fields} = ([^;]*);`))[1];
    const given = Object.entries(about).filter(([field]) => new RegExp(`\\b${field}:`).test(shape));
    await reader.readForm({ type, ...Object.fromEntries(given) }, inRulesFile());
  }
  assert.deepEqual([...reader.english], []);
});

/** The keys of the rules, and the words in formulas. */
function inRulesFile() {
  const files = source("daemon/rules/src/defaults.toml") + source("docs/rules-keys.md").match(/`[^`]*`/g);
  return wordsOf(files.replace(/#.*|"[A-Z][^"]*"/g, "")).filter((word) => !/[a-z]/.test(word) || !/[A-Z]/.test(word));
}

test("an evening of Heat & Hunted has no English in another language", async (t) => {
  const { gm, player, reader } = await pseudoTable(t, swade());
  const runner = uuidOf("Jinx");
  await Promise.all([gm.tab("Jinx"), player.tab("Jinx")]);
  await reader.play(
    [
      { type: "team-set", runners: [runner] },
      { type: "pursuer-add", name: "Арес", die: 8, hunted: true, skip_foreshadowing: true },
      { type: "pursuer-add", name: "Азтек", die: 4, hide_name: true },
      { type: "downtime-open", actions: 4 },
      { type: "downtime-act", runner, action: "favour", roll: { trait: "persuasion" } },
      { type: "downtime-act", runner, action: "recovery", roll: { modifier: -90 } },
      { type: "lie-low-agree", runner, stance: "agreed" },
      { type: "downtime-close" },
      { type: "run-start", crew: [runner] },
      { type: "run-end" },
    ],
    player,
  );
  await reader.readHistory();
  assert.deepEqual([...reader.english], []);
});

test("the House rules window, its forms and its recipes have no English in another language", async (t) => {
  const { gm, reader } = await pseudoTable(t, swade());
  const spelt = inRulesFile();
  // What the rules look for on each game system's sheets is listed as the file spells it.
  const onSheets = source("daemon/rules/src/defaults.toml").split("[systems.").slice(1).join("");
  const keys = [...onSheets.matchAll(/^(\w)(\w+) =/gm)].map(([, first, rest]) => first.toUpperCase() + rest);
  reader.names.unshift("Records on File", ...keys.map((key) => key.replaceAll("_", " ")).reverse());
  const traits = onSheets.split("swade.traits]")[1].matchAll(/"([^"]+)"|^([a-z]+-[a-z]+)/gm);
  reader.names.push("Common knowledge", ...[...traits].map(([, name, key]) => name ?? key));
  reader.names.sort((a, b) => b.length - a.length);
  await gm.send({ type: "rules-add", recipe: "blades-in-the-dark" });
  spelt.push(
    ...wordsOf(source("daemon/rules/recipes/blades-in-the-dark.toml").replace(/#.*|"[A-Z][^"]*"/g, "")).filter(
      (word) => !/[A-Z]/.test(word),
    ),
  );
  await gm.window("board").locator("[data-heatsink-do=rules]").last().click();
  const rules = gm.window("rules");
  await rules.locator("[data-heatsink-action]").first().waitFor({ state: "attached" });
  const buttons = await rules
    .locator("[data-heatsink-action]")
    .evaluateAll((all) => all.map((button) => JSON.parse(button.dataset.heatsinkAction).command));
  const entries = buttons.filter(({ type }) => type === "rules-entry");
  const oneOfEachKind = new Map(entries.map((command) => [command.key.replace(/\.[^.]*$/, "."), command]));
  assert.ok(oneOfEachKind.size > 25);
  for (const command of oneOfEachKind.values()) await reader.readForm(command, spelt);
  await reader.read(gm, spelt);
  for (const page of await rules.locator("[data-page]").all()) {
    await raise(page);
    await page.click();
    await reader.read(gm, spelt);
  }
  assert.deepEqual([...reader.english], []);
});

test("B7: where Foundry's language has no translation, plurals and lists are English like their words", async (t) => {
  const { gm } = await seat(t, { ...shadowrun5e(), language: "ru" });
  const tab = await gm.tab("Kestrel");
  await gm.send({ type: "downtime-open", days: 21 });
  await shows(tab, "21 days left");
});

const flat = (texts, start = "") =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === "string" ? [[start + key, text]] : flat(text, `${start}${key}.`),
  );

for (const [language, startARun, burns, die] of [
  ["de", "Run beginnen", /kompromittiert/, "Heat W8"],
  ["fr", "Commencer une run", /compromis/, "Pression d8"],
]) {
  test(`the module has every text in ${language}, with its values`, () => {
    const values = (name) =>
      flat(JSON.parse(source(`foundry-module/lang/${name}.json`))).map(([key, text]) => [
        key,
        text.match(/{(?!count)\w+}/g)?.sort(),
      ]);
    assert.deepEqual(Object.fromEntries(values(language)), Object.fromEntries(values("en")));
  });

  test(`no form's button reads like its Cancel in ${language}`, () => {
    const { action, confirm, form } = JSON.parse(source(`foundry-module/lang/${language}.json`)).HEATSINK;
    assert.ok(!Object.values({ ...action, ...confirm }).includes(form.cancel));
  });

  test(`a rule's row with a list inside it has room for its boxes in ${language}`, async (t) => {
    const { gm } = await seat(t, { ...swade(), language });
    const form = await gm.openForm({ type: "rules-entry", key: "systems.swade" });
    const boxes = form.locator(".heatsink-field-line input[type=text]");
    await boxes.first().waitFor();
    const widths = await boxes.evaluateAll((all) => all.map((box) => box.clientWidth));
    assert.ok(Math.min(...widths) >= 150, `${widths}`);
  });

  test(`five veterans play an evening of each rule set in ${language}, with Foundry's font at 125% too`, async (t) => {
    const { table, gm } = await seat(t, { ...shadowrun5e(), language });
    const [lead, helper] = CREW;
    const board = await gm.board();
    async function look(name, window) {
      await raise(window);
      for (const size of [16, 20]) {
        await gm.page.evaluate((size) => {
          document.documentElement.style.fontSize = `${size}px`;
        }, size);
        await gm.screenshots(`${language}-${name}-${size}`);
        assert.deepEqual(await window.evaluate(crampedParts), [], `${name} at ${size}px`);
      }
    }
    const play = async (...commands) => {
      for (const command of commands) await gm.send(command);
    };
    await shows(board, startARun);
    await veteranCampaign(gm);
    await veteranRun(gm);
    await look("board", board);
    assert.ok(
      (await board.locator("h2").evaluate((title) => Number.parseFloat(getComputedStyle(title).fontSize))) >= 17,
    );
    await play(
      { type: "getaway-start" },
      { type: "getaway-lead", runner: lead },
      { type: "getaway-pool", runner: lead, roll: { hits: 0 } },
      { type: "getaway-pool", runner: helper, roll: { skill: "hacking" } },
    );
    await look("pools", gm.window("getaway"));
    await play(
      { type: "trigger-record", trigger: "failed-test", runners: CREW, inputs: { net_hits: 9 } },
      { type: "getaway-roll", part: "lead" },
      { type: "getaway-step", step: "apply" },
    );
    await look("getaway", gm.window("getaway"));
    await play(
      { type: "getaway-apply" },
      { type: "rule-sets-choose", sets: "both" },
      { type: "pursuer-add", name: "Ares", die: 8, skip_foreshadowing: true },
      { type: "downtime-open", days: 14, actions: 2 },
      { type: "downtime-act", runner: lead, action: "favour", roll: { trait: "persuasion", die: 8 } },
      { type: "lie-low-agree", runner: helper, stance: "agreed" },
    );
    await shows(board, die);
    await look("downtime", board);
    await look("tab", await gm.tab("Kestrel"));
    await play({ type: "downtime-close" });
    await until(() => burns.test(table.cards().join(" ")));
  });
}

/** The parts of a window whose text runs over their edge, or is squeezed into a narrow column. A name may be cut short. */
function crampedParts(window) {
  const isCramped = (part) =>
    part.scrollWidth > part.clientWidth + 3 || (part.matches(".heatsink-part") && part.clientWidth < 150);
  return [...window.querySelectorAll(".heatsink *:not(.heatsink-chip-name, svg *)")]
    .filter((part) => part.checkVisibility() && part.clientHeight > 1 && isCramped(part))
    .map((part) => `${part.className}: ${part.textContent.trim()}`);
}
