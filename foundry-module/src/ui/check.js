/** "Check this setup": runs each check, and gives a report that holds no names, addresses or tokens. */

import { HeatWindow } from "../foundry/window.js";
import { copyText, notify, t, versions } from "../foundry/world.js";
import { state } from "../link/state.js";
import { CHECKS } from "./checks.js";
import { listen } from "./clicks.js";
import { paint } from "./paint.js";

/** @import { Verdict } from "./checks.js" */

export class CheckWindow extends HeatWindow {
  /** @type {Array<{ name: string, verdict: string, remark: string }>} */
  #results = [];
  #running = false;

  constructor() {
    super({ id: "check", title: t("check.title"), width: 520 });
    listen(this.root, {
      run: () => this.#run(),
      copy: () => copyText(this.#report()).then(() => notify("info", t("check.copied"))),
    });
  }

  async #run() {
    if (this.#running) return;
    this.#results = [];
    this.#running = true;
    for (const [name, check] of Object.entries(CHECKS)) {
      this.draw();
      // An error's message can quote the world's data, so it goes to the console and only its kind to the report.
      const [verdict, remark, data] = await check().catch((error) => {
        console.error("Heatsink |", error);
        return /** @type {Verdict} */ (["fail", "threw", { kind: error?.name }]);
      });
      this.#results.push({
        name: t(`check.item.${name}`),
        verdict,
        remark: remark ? t(`check.remark.${remark}`, data) : "",
      });
    }
    this.#running = false;
    this.draw();
    if (this.rendered) this.bringToFront();
  }

  #report() {
    const heading = t("check.versions", {
      ...versions(),
      daemon: state.daemonVersion || "?",
      scheme: window.location.protocol,
      browser: navigator.userAgent,
    });
    return [
      heading,
      ...this.#results.map(({ name, verdict, remark }) => `${t(`check.${verdict}`)}: ${name}. ${remark}`.trim()),
    ].join("\n");
  }

  /** @override */
  draw() {
    const done = !this.#running && this.#results.length > 0;
    paint(this.root, "check", {
      results: this.#results,
      running: this.#running,
      report: done ? this.#report() : "",
      summary: this.#results.some(({ verdict }) => verdict === "fail") ? "trouble" : "ready",
    });
    this.fit();
  }
}
