/** The pairing dialog, which is also where the daemon's address is set. */

import { fill } from "../foundry/templates.js";
import { HeatWindow } from "../foundry/window.js";
import { notify, otherKeeper, settings, t } from "../foundry/world.js";
import { DEFAULT_ADDRESS, parseAddress } from "../link/address.js";
import { connect, isPaired } from "../link/connection.js";
import { state } from "../link/state.js";

export class PairingWindow extends HeatWindow {
  constructor() {
    super({ id: "pairing", title: t("pairing.title"), width: 440 });

    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      const [code, address] = [...this.root.querySelectorAll("input")].map((input) => input.value.trim());
      this.#pair(code, address);
    });
  }

  /**
   * Only once, so that nothing typed is lost.
   * @override
   */
  draw() {
    if (this.root.hasChildNodes()) return;
    this.root.innerHTML = fill("pairing", {
      address: settings.get("address") || DEFAULT_ADDRESS,
      paired: isPaired(),
      keeper: otherKeeper(),
    });
  }

  /** @param {string} text */
  #say(text) {
    this.part("[role=status]").textContent = text;
    this.fit();
  }

  /**
   * @param {string} code
   * @param {string} address
   */
  async #pair(code, address) {
    const parsed = parseAddress(address, new URL(window.location.href));
    if ("mistake" in parsed) return this.#say(t(`address.${parsed.mistake}`));
    if (!code && !isPaired()) return this.#say(t("pairing.no-code"));
    this.#say(t("pairing.connecting"));
    if (await connect({ code: code || undefined, address })) notify("info", t("pairing.done"));
    else if (!state.question) return this.#say(state.trouble);
    this.close();
  }
}
