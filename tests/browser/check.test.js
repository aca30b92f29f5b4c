// "Check this setup".

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, shows, Table } from "../support/table.js";

async function openCheck(t, generation) {
  const table = await Table.open(t, { generation });
  await table.players("p1", "p2");
  await table.gm.page.evaluate(() => void placeToken(game.actors.getName("Gate guard")));
  await click(table.gm.page.locator("#settings"), "Check this setup");
  return { ...table, check: table.gm.window("check") };
}

for (const generation of [13, 14]) {
  test(`it passes, cleans up, and reports no names or secrets, on v${generation}`, async (t) => {
    const { gm, foundry, check } = await openCheck(t, generation);
    const before = structuredClone(foundry.world);
    await click(check, "Run the check");
    await click(check, "Copy the report");
    await shows(check, "Nothing failed, so you can play.");
    await gm.inspect("check", check);
    const report = await gm.page.evaluate(() => copied);
    assert.equal(report.match(/^OK: /gm).length, 9, report);
    assert.doesNotMatch(report, /Kestrel|Gamemaster|Seattle|127\.0|localhost|[0-9a-f]{32}/);
    assert.deepEqual(foundry.world, { ...before, settings: { ...before.settings, "heatsink.probe": "" } });
  });
}

test("it names each assumption that does not hold", async (t) => {
  const { gm, foundry, check } = await openCheck(t, 14);
  await gm.withActor("Kestrel", (actor) => actor.update({ "system.nuyen": null }));
  foundry.loses = (frame) => frame.kind === "pong";
  await gm.page.evaluate(() => {
    Hooks.on("updateActor", (actor) => actor.sheet.render());
    Hooks.on("renderChatMessageHTML", (_, html) => html.insertAdjacentHTML("beforeend", '<p class="dice-roll">'));
    addEventListener("keydown", (event) => event.preventDefault(), { capture: true });
    game.scenes.contents[0].tokens.contents[0].actorId = "another";
  });
  await click(check, "Run the check");
  await check.getByRole("button", { name: "Copy the report" }).waitFor({ timeout: 60_000 });
  for (const failure of ["Messages between", "A world setting", "Saving Heat", "An unlinked", "Windows", "A roll in"])
    await shows(check, `FAILED ${failure}`);
  await shows(check, "FAILED Reading the sheets Not found: system.nuyen");
  await shows(check, "Something failed.");
});
