// A player's own link, on a phone, through nginx, with no Foundry page open.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { swade, uuidOf } from "../stand-in/worlds.js";
import { launch } from "../support/browser.js";
import { ROOT, until } from "../support/daemon.js";
import { startProxy } from "../support/proxy.js";
import { click, row, shows, sinkRow, Table, UserPage } from "../support/table.js";

async function hosted(t, world) {
  const browser = () => launch({ args: ["--host-resolver-rules=MAP *.example 127.0.0.1"] });
  const table = await Table.open(t, {
    world,
    browser,
    daemon: { args: ["--allow-host", "game.example"] },
    mayLog: /502/,
  });
  return Object.assign(table, { address: `https://game.example:${await startProxy(t, table)}/heatsink` });
}

class Phone extends UserPage {
  static async open(table, link) {
    const device = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, ignoreHTTPSErrors: true };
    const page = await (await table.browser.newContext(device)).newPage();
    table.watch("phone", page);
    page.on("request", (request) => request.url().startsWith(table.address) || table.errors.push(request.url()));
    await page.goto(link);
    return Object.assign(new Phone(table, page), { tab: page.locator("main") });
  }

  get form() {
    return this.page.locator("dialog").last();
  }

  async look(name) {
    for (const colorScheme of ["light", "dark"]) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.screenshot({ path: join(ROOT, `tests/output/${name}-${colorScheme}.png`) });
    }
    const widths = await this.page
      .locator("html, .heatsink-scroll")
      .evaluateAll((all) => all.map((part) => part.scrollWidth));
    assert.ok(Math.max(...widths) <= 390, name);
  }
}

const markup = (locator) =>
  locator.evaluate((element) => element.innerHTML.replace(/\s+/g, "").replace(/^<h2>.*?<\/h2>/, ""));

test("a whole Heat & Getaway downtime is played on a phone", async (t) => {
  const table = await hosted(t);
  const { gm, daemon } = table;
  const name = "<img src=x onerror=alert(1)>";
  await gm.withActor(
    "Kestrel",
    (actor, name) => actor.items.find((item) => item.name === "Mama Grid").update({ name }),
    name,
  );
  await until(() => gm.sink("Kestrel", name));
  for (const [sink, heat] of Object.entries({ [name]: 3, "Ann Sato": 4, "Redmond garage": 2, "Personal Heat": 16 }))
    await gm.setHeat("Kestrel", sink, heat);
  await gm.send({ type: "downtime-open", days: 21 });
  await click(await gm.tab("Kestrel"), "Give the player a link");
  await gm.fill({ Address: table.address });
  await gm.inspect("invite", gm.form);
  await gm.submit();
  const link = await gm.page.locator(".heatsink-copy").inputValue();
  await gm.inspect("invite-link", gm.page.locator('.application[id^="heatsink-text-"]'));

  const phone = await Phone.open(table, link);
  const { tab } = phone;
  const [player] = await table.players("p1");
  const inFoundry = (await player.tab("Kestrel")).locator(".heatsink-scroll");
  await until(async () => assert.equal(await markup(tab), await markup(inFoundry)));
  await Promise.all([player.page.close(), gm.page.close()]);
  await shows(tab, /Kestrel.*Foundry is closed.*21 days left.*<img src=x/);
  await phone.look("phone");

  await click(row(tab, "Help them out"), "Put in days");
  await phone.submit();
  await shows(sinkRow(tab, name), "2 / 3");
  await click(row(tab, "Clean up the trail"), "Put in days");
  await phone.submit();
  await click(row(tab, "Clean up the trail"), "Roll");
  await phone.form.waitFor();
  await phone.look("phone-roll");
  await phone.submit();

  await daemon.kill();
  await shows(tab, "Heatsink does not answer");
  await phone.look("phone-lost");
  await daemon.start();
  await click(row(tab, "Clean up the trail"), "Pay");
  await phone.submit({ "Nuyen to spend": 1000 });
  await click(row(tab, "Bribe a clerk"), "Pay");
  await phone.submit({ "Nuyen to spend": 99 });
  await click(tab, /^Spend days/);
  await phone.submit({ "On what": "Training", Days: 7 });
  await shows(tab, "0 days left");
  for (const [window, words] of Object.entries({
    History: /Downtime.*Kestrel's link.*Training/,
    "House rules": "Remedies",
  })) {
    await click(tab, window);
    await shows(phone.form, words);
    await phone.look(`phone-${window.split(" ")[0].toLowerCase()}`);
    await click(phone.form, "Close");
  }

  const back = await table.join("gm");
  await shows(back.window("board"), "While you were away: Kestrel: Help them out");
  await until(() => table.stored("Kestrel").nuyen < 6000 - 99);
  assert.ok(!JSON.stringify([table.foundry.world, table.foundry.received]).includes(link.split("#")[1]));
  daemon.run("invite", "--revoke", "2");
  await shows(tab, /^Heatsink .*revoked/);
  await phone.look("phone-revoked");
});

test("a whole Heat & Hunted downtime is played on two phones", async (t) => {
  const table = await hosted(t, swade());
  const { gm, daemon } = table;
  await gm.send({ type: "team-set", runners: ["Jinx", "Brick"].map(uuidOf) });
  await gm.send({ type: "pursuer-add", name: "Don Vitale", die: 8, hide_name: true });
  await gm.send({ type: "pursuer-land", id: (await gm.view("Jinx")).pursuers[0].id });
  await gm.send({ type: "downtime-open", actions: 2 });
  await gm.page.close();
  const linkOf = (name) => daemon.run("invite", "--runner", name, "--address", table.address).stdout.split("\n")[0];
  const [jinx, brick] = [await Phone.open(table, linkOf("Jinx")), await Phone.open(table, linkOf("Brick"))];

  await click(jinx.tab, "Trade a favour");
  await jinx.fill({ "Skill or attribute": "Persuasion d8" });
  await shows(jinx.form, /Success \d+%/);
  await jinx.look("phone-hunted-roll");
  await click(jinx.form, "Cancel");
  await click(jinx.tab, "Recover");
  await jinx.submit();
  await click(jinx.tab, "Lie Low");
  await jinx.submit();
  await shows(brick.tab, "Yet to agree to lie low: Brick");
  await brick.look("phone-hunted");
  await click(brick.tab, "Lie Low");
  await brick.submit();
  await shows(jinx.tab, "Nobody is on this runner's trail");
});

test("a macro gets the link that it asks for, and an open House rules window there follows a change", async (t) => {
  const table = await hosted(t);
  const link = await table.gm.send({ type: "invite", runner: uuidOf("Kestrel"), address: table.address });
  const phone = await Phone.open(table, link);
  await click(phone.tab, "House rules");
  await shows(phone.form, "Sinks");
  await table.gm.send({ type: "rules-edit", key: "tracks.alert", value: { label: "City alert" } });
  await until(async () => (await phone.form.textContent()).includes("City alert"));
});
