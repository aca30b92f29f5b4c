import assert from "node:assert/strict";
import { test } from "node:test";
import { uuidOf, VETERANS } from "../stand-in/worlds.js";
import { heatsink, until } from "../support/daemon.js";
import { bridgeIsIdle } from "../support/mirrors.js";
import { click, row, shows, Table } from "../support/table.js";
import { BROADCAST, veteranCampaign } from "../support/veterans.js";

const bribe = async (user, name, spent) =>
  user.send({ type: "remedy-finish", sink: await user.sinkId(name, BROADCAST[name]), remedy: "sin-bribe", spent });

/** Gives an actor the nuyen and the flags that it had before Heatsink wrote to it, as a restore of Foundry does. */
const restore = (gm, name, nuyen) =>
  gm.page.evaluate(
    ([uuid, nuyen]) =>
      fromUuidSync(uuid).update({ "system.nuyen": nuyen, "flags.heatsink.receipt": "", "flags.heatsink.tally": "" }),
    [uuidOf(name), nuyen],
  );

test("D3: the board lists each sheet that went back, and the GM puts it right or keeps it", async (t) => {
  const table = await Table.open(t);
  const { gm } = table;
  await veteranCampaign(gm);
  const nuyen = (name) => table.stored(name).nuyen;
  const before = Object.fromEntries(VETERANS.map((name) => [name, nuyen(name)]));
  for (const name of VETERANS) await bribe(gm, name, 50);
  await until(() => VETERANS.every((name) => nuyen(name) === before[name] - 50));
  for (const name of VETERANS) await restore(gm, name, before[name]);

  const board = await gm.board();
  const notice = (name) => row(board.locator(".heatsink-waiting"), `${name}'s sheet`);
  await shows(notice("Kestrel"), /off by Nuyen \+50.*Bribe/);
  await gm.inspect("sheets-differ", board);
  await click(notice("Kestrel"), "Put the sheet right");
  await shows(gm.form, "Nuyen -50");
  await gm.inspect("sheet-put-right", gm.form);
  await gm.submit();
  await until(() => nuyen("Kestrel") === before.Kestrel - 50);

  // A second GM tab answers while this one has the form open.
  await click(notice("Juniper"), "Put the sheet right");
  await shows(gm.form, "Nuyen -50");
  const second = await table.join("gm");
  await second.live();
  await second.send({ type: "sheet-settle", runner: uuidOf("Juniper"), put_right: false });
  await shows(gm.form, "nothing to choose");
  const entries = await gm.send({ type: "undo" });
  assert.match(JSON.stringify(entries), /add it by hand/);
  assert.equal(nuyen("Juniper"), before.Juniper);
});

test("after an older export is imported, the actor's tally gives the amounts that the sheet has extra", async (t) => {
  const table = await Table.open(t);
  const { gm, daemon } = table;
  await gm.setHeat("Kestrel", "Ann Sato", 4);
  const older = daemon.run("export").stdout;
  await bribe(gm, "Kestrel", 100);
  await until(() => table.stored("Kestrel").nuyen === 5900);
  await bridgeIsIdle(table);
  await daemon.kill();
  assert.match(table.foundry.actor("Kestrel").flags.heatsink.tally, /"system.nuyen":-100/);
  assert.equal(heatsink(["import", "--data", daemon.data], { input: older }).status, 0);
  await daemon.start();
  await gm.answer("Yes, play on");
  const board = await gm.board();
  await shows(board, "Kestrel paid 100¥ for something that this campaign does not know. Give it back: 5,900 → 6,000.");
  await gm.inspect("sheet-paid", board);
  await click(board, "Put the sheet right");
  await gm.submit();
  await until(() => table.stored("Kestrel").nuyen === 6000);
});
