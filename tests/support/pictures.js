// Takes the README's pictures on the stand-in. Run it with `node tests/support/pictures.js`, after `tests/prepare`.

import { join } from "node:path";
import { test } from "node:test";
import { uuidOf } from "../stand-in/worlds.js";
import { ROOT } from "./daemon.js";
import { shows, Table } from "./table.js";

test("the README's pictures", async (t) => {
  const table = await Table.open(t);
  const { gm } = table;
  const [player] = await table.players("p1");
  const save = (name, part) => part.screenshot({ path: join(ROOT, `docs/pictures/${name}.png`) });
  const crew = ["Kestrel", "Static", "Velvet"].map(uuidOf);

  const heats = { "Personal Heat": 1, "Ann Sato": 2, "Mama Grid": 4, "Redmond garage": 2 };
  for (const [sink, heat] of Object.entries(heats)) await gm.setHeat("Kestrel", sink, heat);
  await gm.send({ type: "run-start", crew, name: "The Renraku job", zone: "AA" });
  await gm.api("record", "sin-broadcast", crew[0], { sin: await gm.sinkId("Kestrel", "Ann Sato") });
  await gm.api("record", "dangerous-driving", crew);
  await gm.api("record", "failed-test", crew[2], { net_hits: 2 });
  await shows(await player.tab("Kestrel"), "Pending Heat 5");
  await save("heat-tab", await player.sheet("Kestrel"));

  await gm.send({ type: "getaway-start" });
  const parts = [
    ["pilot_ground_craft", "I take the van down the storm drain."],
    ["hacking", "Every traffic camera behind us shows yesterday."],
    ["con", "I call in a sighting on the other side of town."],
  ];
  for (const [index, [skill, text]] of parts.entries()) {
    await gm.send({ type: "getaway-narrate", runner: crew[index], text });
    await gm.send({ type: "getaway-pool", runner: crew[index], roll: { skill } });
  }
  await gm.send({ type: "getaway-lead", runner: crew[0] });
  await gm.send({ type: "getaway-step", step: "pools" });
  await shows(gm.window("getaway"), "You can choose for anyone");
  await gm.page.locator("#notifications").evaluate((list) => list.replaceChildren());
  await save("getaway", gm.window("getaway"));
});
