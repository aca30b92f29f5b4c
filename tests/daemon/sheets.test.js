import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, playing, SIN, sheet } from "../support/client.js";
import { Daemon } from "../support/daemon.js";

const bribe = (spent) => ({ type: "remedy-finish", sink: SIN, remedy: "sin-bribe", spent });
const writesTo = (client) => client.frames.flatMap((frame) => frame.duties?.writes ?? []);
const notices = (client) => client.views.Ada.waiting.filter(({ urgent }) => urgent);

test("D3: after Foundry is restored, the GM sees what the sheet lacks, and a waiting write is not dropped", async (t) => {
  const daemon = await new Daemon(t).start();
  await daemon.changeRules("format = 1\nremedies.sin-bribe.wait_days = 0");
  const client = await Client.join(daemon);
  await client.setHeat(100);
  await client.send(bribe(1000));
  const [{ id, tally }] = writesTo(client);
  const paid = { ...sheet("Ada"), receipt: id, tally };
  paid.values["system.nuyen"] -= 1000;
  client.say({ type: "sheets", sheets: [paid] });
  await client.send(bribe(200));
  await daemon.kill();

  const restored = await Client.join(await daemon.start(), [sheet("Ada")]);
  const [notice] = notices(restored);
  assert.match(notice.text, /off by Nuyen \+1200\. It lacks .*\(Nuyen -200\); .*\(Nuyen -1000\)/);
  assert.deepEqual(writesTo(restored), []);
  await restored.send(notice.actions[0].command);
  assert.deepEqual(writesTo(restored)[0].add, { "system.nuyen": -1200 });
  assert.deepEqual(notices(restored), []);
});

test("D17: a null among a sheet's values is missing, and a sheet that cannot be read costs no other", async (t) => {
  const { client } = await playing(t);
  const [bo, cy, di] = ["Bo", "Cy", "Di"].map((name) => sheet(name));
  bo.items[0].values["system.technology.rating"] = null;
  client.say({ type: "sheets", sheets: [bo, { ...cy, skills: [{ rating: "high" }] }, di] });
  await client.setHeat(1);
  const capacity = (runner) => client.views[runner].sinks.find((sink) => sink.id.endsWith("/sin")).capacity;
  assert.deepEqual([capacity("Bo"), capacity("Di"), client.views.Cy], [null, 4, undefined]);
  assert.deepEqual(
    client.frames.filter((frame) => frame.type === "error").map((frame) => frame.message),
    ["Heatsink left out the sheet of Cy. Its “skills[0].rating” cannot be read. Check that on the sheet."],
  );
});
