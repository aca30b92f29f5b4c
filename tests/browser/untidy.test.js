// The module's guards against what a real Foundry does: outages, effects, old actors and minimised windows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { outdated, runner, shadowrun5e, uuidOf } from "../stand-in/worlds.js";
import { until } from "../support/daemon.js";
import { shows, Table, toggleMinimised } from "../support/table.js";

const socketIs = (user, wanted) => user.page.waitForFunction((wanted) => game.socket.connected === wanted, wanted);

/** A write that is under way when the socket drops gets no answer, and the bridge logs that before it tries again. */
const CUT_OFF = { mayLog: /^Heatsink \| Error: No answer came/ };

test("Foundry's socket drops and returns", async (t) => {
  const table = await Table.open(t, CUT_OFF);
  const { gm, foundry } = table;
  const [player] = await table.players("p1");

  async function during(outage, work) {
    foundry.drop(outage.id);
    await socketIs(outage.user, false);
    await work();
    foundry.restore(outage.id);
    await socketIs(outage.user, true);
  }

  await t.test("what the GM did while cut off reaches the players, and chat once", async () => {
    const cards = table.cards().length;
    await during({ id: "gm", user: gm }, async () => {
      await player.live(false);
      await gm.setHeat("Kestrel", "Dr Lena Ruiz", 7);
      await gm.send({ type: "sink-compromise", sink: await gm.sinkId("Kestrel", "Dr Lena Ruiz") });
      await gm.setHeat("Kestrel", "Ann Sato", 2);
    });
    await player.live();
    await until(async () => (await player.sink("Kestrel", "Ann Sato")).heat === 2);
    await until(
      () =>
        table
          .cards()
          .slice(cards)
          .filter((card) => /Dr Lena Ruiz.*compromised/.test(card)).length === 1,
    );
  });

  await t.test("what a player pressed while cut off is done once, when they are back", async () => {
    await gm.page.reload();
    await gm.page.waitForFunction(() => globalThis.game?.ready);
    await gm.live();
    const bribe = {
      type: "remedy-finish",
      sink: await gm.sinkId("Kestrel", "Ann Sato"),
      remedy: "sin-bribe",
      spent: 50,
    };
    let pressed;
    await during({ id: "p1", user: player }, async () => {
      pressed = player.send(bribe);
      await until(async () => (await player.notices()).some((text) => text.includes("has not answered yet")));
      assert.equal(table.stored("Kestrel").nuyen, 6000);
    });
    await pressed;
    await until(async () => (await player.sink("Kestrel", "Ann Sato")).heat === 0);
    await gm.setHeat("Kestrel", "Ann Sato", 3);
    await until(async () => (await player.sink("Kestrel", "Ann Sato")).heat === 3);
    assert.equal(table.stored("Kestrel").nuyen, 5950);
  });
});

test("a real world's actors and windows", async (t) => {
  const extras = [outdated(runner("Relic", "p2", { stats: { street_cred: 7 } }))];
  const table = await Table.open(t, { world: shadowrun5e({ extras }) });
  const { gm } = table;
  const capacityIs = (name, sink, wanted) =>
    until(async () => assert.equal((await gm.sink(name, sink)).capacity, wanted));

  await t.test("an actor of an older system version keeps its migration when its flag is written", async () => {
    await until(() => table.foundry.actor("Relic").flags.heatsink?.view ?? false);
    assert.equal(table.stored("Relic").street_cred, 7);
    await capacityIs("Relic", "Personal Heat", 7);
  });

  await t.test("an effect on an actor or on its item changes a capacity while it lasts", async () => {
    const effect = { name: "Famous", changes: [{ key: "system.street_cred", value: "3" }] };
    await gm.withActor("Kestrel", (actor, effect) => actor.createEmbeddedDocuments("ActiveEffect", [effect]), effect);
    await capacityIs("Kestrel", "Personal Heat", 5);
    await gm.withActor("Kestrel", (actor) => actor.effects.getName("Famous").update({ disabled: true }));
    await capacityIs("Kestrel", "Personal Heat", 2);
    await gm.withActor(
      "Kestrel",
      (actor, effect) => actor.items.getName("Guts").createEmbeddedDocuments("ActiveEffect", [effect]),
      effect,
    );
    await capacityIs("Kestrel", "Personal Heat", 5);
    await gm.withActor("Kestrel", (actor) => actor.items.getName("Guts").effects.getName("Famous").delete());
    await capacityIs("Kestrel", "Personal Heat", 2);
    assert.equal(table.stored("Kestrel").street_cred, 2);
  });

  await t.test("a change to an unlinked token leaves the runner as they are", async () => {
    const sheet = await gm.tokenSheet("Static");
    await sheet.getByLabel("street_cred").fill("9");
    await sheet.getByLabel("street_cred").blur();
    await gm.setHeat("Static", "Personal Heat", 1);
    await capacityIs("Static", "Personal Heat", 3);
    await sheet.getByRole("button", { name: "Close" }).click();
  });

  await t.test(
    "a minimised board stays down while play goes on, and its button brings it back up to date",
    async () => {
      const board = await gm.board();
      await toggleMinimised(board);
      await gm.send({ type: "run-start", crew: [uuidOf("Kestrel")], name: "The quiet job" });
      await until(async () => (await board.textContent()).includes("The quiet job"));
      assert.equal(await board.locator(".window-content").isVisible(), false);
      await gm.board();
      await shows(board, "The quiet job");
      assert.equal(await board.count(), 1);
    },
  );

  await t.test("a detached board follows the game", async () => {
    const elsewhere = await gm.detach(gm.window("board"));
    await gm.send({ type: "run-end" });
    await gm.send({ type: "run-start", crew: [uuidOf("Static")], name: "The loud job" });
    await shows(elsewhere.window("board"), "The loud job");
    assert.equal(await gm.window("board").count(), 0);
  });
});

test("a page that has missed an update writes no sheet until it is reloaded", async (t) => {
  const table = await Table.open(t, CUT_OFF);
  const { gm, foundry } = table;
  const [player] = await table.players("p1");
  await gm.setHeat("Kestrel", "Ann Sato", 2);
  foundry.drop("gm");
  await socketIs(gm, false);
  await player.withActor("Kestrel", (actor) => actor.update({ "system.nuyen": 9000 }));
  foundry.restore("gm");
  await socketIs(gm, true);

  await gm.send({
    type: "remedy-finish",
    sink: await gm.sinkId("Kestrel", "Ann Sato"),
    remedy: "sin-bribe",
    spent: 50,
  });
  await shows(gm.window("board"), "reload the page");
  await gm.inspect("held-write", gm.window("board"));
  assert.equal(table.stored("Kestrel").nuyen, 9000);
  await gm.page.reload();
  await until(() => table.stored("Kestrel").nuyen === 8950);
});
