// What an evening writes to Foundry and to the database, beside the same evening on the first release.

import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/daemon.js";
import { bridgeIsIdle, bytesOf } from "../support/mirrors.js";
import { Table } from "../support/table.js";
import { veteranCampaign } from "../support/veterans.js";
import { compare } from "./compare.js";
import { playEvening } from "./evening.js";

const FIRST_RELEASE = join(ROOT, "target/first-release");

/** The size of the database once the daemon has closed it, and so has emptied its write-ahead log. */
async function databaseSize({ daemon, gm }) {
  await daemon.kill("SIGINT");
  const { size } = statSync(join(daemon.data, "heatsink.db"));
  await gm.live(false);
  await daemon.start();
  await gm.live();
  return size;
}

async function measure(t, options) {
  const table = await Table.open(t, options);
  await veteranCampaign(table.gm);
  const sizeBefore = await databaseSize(table);
  await bridgeIsIdle(table);
  const writesBefore = table.foundry.writes.length;
  const commands = await playEvening(table.gm, () => bridgeIsIdle(table));
  const writes = table.foundry.writes.slice(writesBefore).filter(({ data }) => data.length !== 0);
  const kinds = [...new Set(writes.map(({ type }) => type))];
  const written = kinds.map((kind) => `${kind} ${bytesOf(writes.filter(({ type }) => type === kind))}`);
  console.log(`${commands} commands wrote these bytes: ${written.join(", ")}`);
  return { foundry: bytesOf(writes), growth: ((await databaseSize(table)) - sizeBefore) / commands };
}

test("an evening's bytes", async (t) => {
  const ours = await measure(t);
  const first = await measure(t, {
    daemon: { command: [join(FIRST_RELEASE, "debug/heatsink")] },
    moduleFolder: join(FIRST_RELEASE, "source/foundry-module"),
  });
  compare("Written to Foundry, against the first release", "KiB", ours.foundry / 1024, first.foundry / 1024);
  compare("Database growth for each command, against the first release", "bytes", ours.growth, first.growth);
});
