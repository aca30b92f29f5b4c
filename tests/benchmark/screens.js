// The time from a player's action to all six screens, beside a change to their actor that Heatsink has no part in.

import { test } from "node:test";
import { uuidOf } from "../stand-in/worlds.js";
import { bridgeIsIdle } from "../support/mirrors.js";
import { Table } from "../support/table.js";
import { veteranCampaign, veteranRun } from "../support/veterans.js";
import { compare } from "./compare.js";

const SAMPLES = 41;

const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

/** Runs in a page. `shown` becomes the time of the first frame in which the element, or a field in it, holds the text. */
function watchFor(element, text) {
  globalThis.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!element.innerHTML.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now()));
    });
    observer.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/** `act` runs in the player's page. `screens` are the windows, one for each person, that must come to show `text`. */
async function timeToEveryScreen(table, player, screens, act, text) {
  await bridgeIsIdle(table);
  await Promise.all(screens.map((screen) => screen.evaluate(watchFor, text)));
  const start = await player.page.evaluate(`{
    const start = performance.timeOrigin + performance.now();
    (${act})(${JSON.stringify({ text, runner: uuidOf("Kestrel") })});
    start;
  }`);
  const ends = await Promise.all(screens.map((screen) => screen.page().evaluate(() => shown)));
  return Math.max(...ends) - start;
}

const narrate = ({ runner, text }) => game.modules.get("heatsink").api.send({ type: "getaway-narrate", runner, text });
const rename = ({ text }) => van.update({ name: text });

test("from a player to every screen", { timeout: 300_000 }, async (t) => {
  const table = await Table.open(t);
  const { gm } = table;
  const players = await table.everyone();
  const people = [gm, ...players];
  await veteranCampaign(gm);
  await veteranRun(gm);
  await gm.board();
  await gm.send({ type: "getaway-start" });
  const getaways = people.map((person) => person.window("getaway"));

  // Heatsink reads no vehicles.
  const id = await gm.page.evaluate(async () => {
    const { id } = await Actor.implementation.create({ name: "Van", type: "vehicle", ownership: { default: 3 } });
    return id;
  });
  const sheets = [];
  for (const person of people) {
    await person.page.waitForFunction((id) => game.actors.has(id), id);
    const sheet = await person.page.evaluate(async (id) => {
      globalThis.van = game.actors.get(id);
      await van.sheet.render(true);
      return van.sheet.id;
    }, id);
    sheets.push(person.page.locator(`#${sheet}`));
  }

  const [ours, bare] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample += 1) {
    ours.push(await timeToEveryScreen(table, players[0], getaways, narrate, `Way out ${sample}.`));
    bare.push(await timeToEveryScreen(table, players[0], sheets, rename, `Van ${sample}.`));
  }
  compare("From a player to every screen, against a bare actor update", "ms", median(ours), median(bare));
});
