// The History window, undoing a chosen action, and the chart.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shadowrun5e, uuidOf, VETERANS } from "../stand-in/worlds.js";
import { until } from "../support/daemon.js";
import { click, shows, Table } from "../support/table.js";
import { veteranCampaign, veteranGetaway, veteranRun } from "../support/veterans.js";

const pastAction = (history, text) => history.locator(".heatsink-past-action", { hasText: text });

async function openHistory(gm) {
  const board = await gm.board();
  await board.locator('[data-heatsink-do="history"]:not([data-runner], [data-sink])').first().dispatchEvent("click");
  await gm.window("history-").locator(".heatsink-past-action").first().waitFor();
  return gm.window("history-");
}

async function openChart(gm) {
  const board = await gm.board();
  await board.getByText("Heat over the campaign").click();
  await board.locator(".heatsink-plot").first().waitFor();
  await board.locator(".heatsink-chart").evaluate((chart) => chart.scrollIntoView());
  return board;
}

test("the GM undoes a chosen action, redoes it, and is told what rests on another", async (t) => {
  const { gm } = await Table.open(t);
  const kestrel = uuidOf("Kestrel");
  await gm.send({ type: "calendar-date", date: "14 March 2076" });
  await gm.send({ type: "run-start", crew: [kestrel] });
  await gm.api("record", "failed-test", kestrel, { net_hits: 2 });
  await gm.api("record", "failed-test", kestrel, { net_hits: 3 });
  const history = await openHistory(gm);
  await shows(history, "14 March 2076");
  const pendingIs = (heat) => until(async () => (await gm.view("Kestrel")).pending === heat);

  await click(pastAction(history, "+2 Heat"), "Undo this");
  await shows(gm.form, /Taken back: Kestrel.*\+2 Heat/);
  await gm.submit();
  await pendingIs(3);
  await shows(history.locator(".heatsink-undone"), "+2 Heat");
  await gm.inspect("history-undone", history);
  await click(history.locator(".heatsink-undone"), "Redo");
  await gm.submit();
  await pendingIs(5);

  await click(pastAction(history, "A run begins"), "Undo this");
  await shows(gm.form, /2 later actions rest on this one: “Record Heat” for Kestrel/);
  await gm.screenshots("history-refused");
});

test("P1: History keeps its older entries and its place when someone acts, and while the daemon is away", async (t) => {
  const table = await Table.open(t);
  const { gm, daemon } = table;
  const [player] = await table.players("p1");
  await gm.send({ type: "downtime-open", days: 7 });
  for (let day = 0; day < 60; day++) await gm.send({ type: "calendar-advance", days: 1 });
  const history = await openHistory(gm);
  await click(history, "Show older entries");
  const reading = pastAction(history, "to day 12.");
  await reading.getByRole("button").focus();
  const place = async () => Math.round((await reading.boundingBox()).y);
  const before = await place();
  const isUndisturbed = async () => {
    assert.ok(Math.abs((await place()) - before) <= 1);
    assert.ok(await reading.evaluate((action) => action.contains(document.activeElement)));
  };

  await player.send({ type: "downtime-adjust", runner: uuidOf("Kestrel"), away: true });
  await shows(history, "away from home");
  await isUndisturbed();

  await daemon.kill();
  await shows(history, "Heatsink is not connected");
  await isUndisturbed();
  await gm.inspect("history-offline", history);
  await daemon.start();
  await history.getByRole("alert").waitFor({ state: "detached" });
  await isUndisturbed();
});

test("the chart runs over the campaign's dates", async (t) => {
  const { gm } = await Table.open(t);
  await gm.send({ type: "calendar-date", date: "1 September 2076" });
  await veteranCampaign(gm);
  for (const days of [30, 45]) {
    await gm.send({ type: "calendar-advance", days });
    await veteranRun(gm);
    await veteranGetaway(gm);
    await gm.send({ type: "getaway-apply" });
  }
  await gm.send({ type: "calendar-advance", days: 15 });
  const board = await openChart(gm);
  await shows(board.locator(".heatsink-chart-axis"), "1 September 2076 16 October 2076 30 November 2076");
  assert.equal(await board.locator(".heatsink-plot").count(), VETERANS.length);
  await gm.inspect("chart-five", board);
});

test("the chart of thirty runners has the hottest first, and keeps its days in sight", async (t) => {
  const world = shadowrun5e({ runners: 30 });
  const { gm } = await Table.open(t, { world });
  for (const [index, { name }] of world.actors.entries()) {
    if (!(await gm.view(name))) continue;
    await gm.send({ type: "calendar-advance", days: 10 });
    await gm.setHeat(name, "Personal Heat", name === "Velvet" ? 12 : 1 + (index % 9));
  }
  const board = await openChart(gm);
  const plots = board.locator(".heatsink-plot");
  assert.equal(await plots.count(), 30);
  await shows(plots.first(), "Velvet now 12");
  await plots.last().scrollIntoViewIfNeeded();
  const axis = await board.locator(".heatsink-chart-axis").boundingBox();
  assert.ok(axis.y >= (await board.boundingBox()).y);
  await gm.inspect("chart-thirty", board);
});
