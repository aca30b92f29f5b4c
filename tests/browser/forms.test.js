import assert from "node:assert/strict";
import { test } from "node:test";
import { shadowrun5e, swade, uuidOf, VETERANS } from "../stand-in/worlds.js";
import { until } from "../support/daemon.js";
import { click, needsNoScrolling, shows, Table } from "../support/table.js";
import { CREW, veteranCampaign, veteranGetaway, veteranRun } from "../support/veterans.js";

const hasFocus = (locator) => locator.evaluate((element) => element === element.ownerDocument.activeElement);
const told = (user, text) => until(async () => (await user.notices()).some((notice) => notice.includes(text)));

/** Scrolls every part of a window that can be scrolled, and returns a function that gives how far they are. */
async function scrollAll(window) {
  const parts = await window.evaluateHandle((frame) => {
    const all = [...frame.querySelectorAll("*")];
    for (const part of all) part.scrollTop = 40;
    return all.filter((part) => part.scrollTop > 0);
  });
  return () => parts.evaluate((parts) => parts.map((part) => part.scrollTop));
}

test("a veteran table's windows and forms", async (t) => {
  const table = await Table.open(t);
  const { gm, daemon } = table;
  const [kestrel] = await table.players("p1");
  await veteranCampaign(gm);
  await veteranRun(gm);

  await t.test("Record Heat needs no scrolling, and its runners have All and None", async () => {
    const form = await gm.openForm({ type: "trigger-record", trigger: "sin-broadcast" });
    await gm.inspect("record-heat", form);
    await needsNoScrolling(form);
    const ticked = form.locator(".heatsink-ticks :checked");
    await click(form, "None");
    await until(async () => (await form.locator("[type=submit]").getAttribute("aria-disabled")) === "true");
    assert.equal(await ticked.count(), 0);
    await click(form, "All");
    await shows(form.locator(".heatsink-outcome"), "Juniper");
    assert.equal(await ticked.count(), VETERANS.length);
    await click(form, "Cancel");
  });

  await t.test("P1: typed text and the caret stay, and an unedited number follows the state", async () => {
    const form = await gm.openForm({ type: "heat-set", sink: await gm.sinkId("Kestrel", "Wrench") });
    await form.getByLabel("Reason").focus();
    await gm.page.keyboard.type("A slip");
    await gm.page.keyboard.press("Home");
    await gm.setHeat("Kestrel", "Wrench", 2);
    await until(async () => (await form.locator("[inputmode=decimal]").inputValue()) === "2");
    await gm.page.keyboard.type("Oh. ");
    assert.equal(await form.getByLabel("Reason").inputValue(), "Oh. A slip");
    await click(form, "Cancel");
  });

  await t.test("P1: the Getaway keeps its scrolling, its focus and its open sections when a player acts", async () => {
    await veteranGetaway(gm);
    const dialog = gm.window("getaway");
    const button = dialog.getByRole("button", { name: "Change the split" }).nth(2);
    await button.focus();
    await dialog.evaluate((frame) => {
      frame.style.height = "320px";
      frame.querySelector("details").open = true;
    });
    const scrolling = await scrollAll(dialog);
    const before = await scrolling();
    assert.notDeepEqual(before, []);
    const text = await dialog.textContent();
    await kestrel.play("Kestrel", "Wrench");
    await until(async () => (await dialog.textContent()) !== text);
    assert.ok((await scrolling()).every((top) => top > 0));
    assert.ok(await hasFocus(button));
    assert.equal(await dialog.locator("details[open]").count(), 1);
    await dialog.getByLabel("Close").click();
  });

  await t.test("P3: a box that appears while a player's form is open is not unticked by it", async () => {
    const form = await kestrel.openForm({ type: "getaway-split", runner: CREW[0] });
    await kestrel.fill({ "Contact “Mama Grid”": false });
    await gm.play("Kestrel", "Redmond garage");
    await until(() => form.getByLabel("Redmond garage").isChecked());
    assert.equal(await form.getByLabel("Mama Grid").isChecked(), false);
    await click(form, "Cancel");
  });

  await t.test("U13: a click in a detached sheet opens its form, and its history, in the same window", async () => {
    const there = await gm.detach(await gm.sheet("Kestrel"));
    await there.page.locator('a[data-tab="heatsink"]').click();
    await click(there.page, "Record Heat");
    await shows(there.form, "Kestrel");
    assert.equal(await gm.form.count(), 0);
    await click(there.form, "Cancel");
    await click(there.page, "History");
    await there.page.locator('[id^="heatsink-history"]').waitFor();
  });

  const wrench = await gm.sinkId("Kestrel", "Wrench");
  const heat = async () => (await gm.sink("Kestrel", "Wrench")).heat;

  /** Presses a form's button while the daemon is stopped. */
  async function sendWhileStopped(user, command) {
    const form = await user.openForm(command);
    await daemon.kill();
    await user.live(false);
    await shows(form, "not connected");
    await form.locator("[type=submit]").click();
    await shows(form, "Waiting for Heatsink");
    return form;
  }

  async function restart() {
    await daemon.start();
    await Promise.all([gm.live(), kestrel.live()]);
  }

  await t.test("P6: Cancel withdraws a command that waits", async () => {
    await click(await sendWhileStopped(gm, { type: "heat-set", sink: wrench, heat: 5 }), "Cancel");
    await told(gm, "Withdrawn");
    await restart();
    await gm.setHeat("Static", "Joe Marsh", 1);
    assert.equal(await heat(), 2);
  });

  await t.test("P6: a command that is left to wait goes through", async () => {
    const form = await sendWhileStopped(gm, { type: "heat-set", sink: wrench, heat: 1 });
    await restart();
    await form.waitFor({ state: "detached" });
    assert.equal(await heat(), 1);
  });

  await t.test("P6: Cancel says when it may be too late", async () => {
    const form = await gm.openForm({ type: "heat-set", sink: wrench, heat: 3 });
    daemon.process.kill("SIGSTOP");
    await form.locator("[type=submit]").click();
    await shows(form, "Waiting for Heatsink");
    await click(form, "Cancel");
    await told(gm, "too late");
    daemon.process.kill("SIGCONT");
    await until(async () => (await heat()) === 3);
  });
});

test("P3: a pursuer's form leaves alone the die that changed while a note was typed", async (t) => {
  const table = await Table.open(t, { world: swade() });
  const { gm } = table;
  await gm.send({ type: "downtime-open", actions: 3 });
  await gm.send({
    type: "pursuer-add",
    name: "Ares",
    die: 6,
    hunted: true,
    runners: [uuidOf("Jinx")],
    skip_foreshadowing: true,
  });
  const pursuer = async () => (await gm.view("Jinx")).pursuers[0];
  const form = await gm.openForm({ type: "pursuer-edit", id: (await pursuer()).id });
  await gm.fill({ Why: "A grudge" });
  await gm.send({ type: "lie-low", runners: [uuidOf("Jinx")] });
  await until(() => form.getByLabel(/^\s*d4/).isChecked());
  await gm.submit();
  const { die, why } = await pursuer();
  assert.deepEqual({ die, why }, { die: 4, why: "A grudge" });
});

test("moving five veterans in takes the keyboard alone, while another GM acts", async (t) => {
  const table = await Table.open(t);
  const { gm } = table;
  const [assistant] = await table.players("assistant");
  const form = await gm.openForm({ type: "move-in" });
  await shows(form, "Capacity 0: any Heat compromises it");
  const { keyboard } = gm.page;
  await form.getByLabel("Heat on Kestrel's Personal Heat").focus();
  await keyboard.press("Enter");
  for (const text of ["3", "1", "Renraku", "2"]) {
    await keyboard.type(text);
    await keyboard.press("Tab");
  }
  await form.getByLabel("Join Static's Contact “Mama Grid”").check();
  await assistant.setHeat("Static", "Mama Grid", 2);
  await until(async () => (await form.getByLabel("Heat on Static's Contact “Mama Grid”").inputValue()) === "2");
  await form.getByLabel("Heat on Kestrel's Personal Heat").focus();
  await gm.screenshots("move-in-screen");
  await gm.inspect("move-in", form);
  await gm.submit();

  const [, first, second] = (await gm.view("Kestrel")).sinks;
  assert.deepEqual([first.heat, first.compromises[0].enemy, second.heat], [3, "Renraku", 2]);
  assert.equal((await gm.sink("Kestrel", "Mama Grid")).heat, 2);
  assert.deepEqual(table.cards(), []);
});

test("forms hold thirty runners", async (t) => {
  const { gm } = await Table.open(t, { world: shadowrun5e({ runners: 30 }) });
  await needsNoScrolling(await gm.openForm({ type: "run-start" }));
  await click(gm.form, "All");
  await gm.inspect("run-start-thirty", gm.form);
  await gm.submit();
  await gm.openForm({ type: "trigger-record", trigger: "sin-broadcast" });
  await gm.screenshots("record-heat-thirty");
  await click(gm.form, "Cancel");

  const form = await gm.openForm({ type: "move-in" });
  const boxes = form.locator('input[aria-label^="Heat on"]');
  await boxes.nth(-3).focus();
  await gm.page.keyboard.press("Enter");
  await gm.page.keyboard.type("7\n8");
  await shows(form.locator(".heatsink-outcome"), "Heat 0 → 8");
  assert.ok(await hasFocus(boxes.last()));
  await gm.screenshots("move-in-thirty");
  await gm.submit();
});

test("what is typed into a form is not changed or dropped unasked", async (t) => {
  const { gm } = await Table.open(t);

  await t.test("a comma in a number is refused", async () => {
    const form = await gm.openForm({ type: "heat-set", sink: await gm.sinkId("Kestrel", "Ann Sato") });
    await form.locator("[inputmode=decimal]").pressSequentially("1,5");
    await shows(form, "“1,5” is not a plain number");
    await click(form, "Cancel");
  });

  await t.test("the wheel leaves a number alone, and the × asks", async () => {
    const form = await gm.openForm({ type: "move-in" });
    const box = form.locator("[inputmode=decimal]").first();
    await box.fill("5");
    await box.hover();
    await gm.page.mouse.wheel(0, 300);
    await form.locator(".window-header .close").click();
    await click(gm.page.locator("#dialog"), "Go back to it");
    assert.equal(await box.inputValue(), "5");
    await form.locator(".window-header .close").click();
    await click(gm.page.locator("#dialog"), "Close without saving");
    await form.waitFor({ state: "detached" });
  });
});
