/** "Take Heat instead", on the chat cards of the tests that the house rules name. */

import { adapt, isRunner } from "../adapters/index.js";
import { chatMessage } from "../foundry/chat.js";
import { isGM, t } from "../foundry/world.js";
import { state } from "../link/state.js";
import { perform } from "./clicks.js";

/**
 * @param {object | undefined} message
 * @returns {import("../../types/protocol.js").Action | null}
 */
function offerFor(message) {
  const card = message && adapt((system) => system.readCard?.(message));
  const offer = card && state.table?.offers.find((offer) => offer.test === card.test);
  if (!card || !offer || (card.runner && (!isRunner(card.runner) || (offer.needs_overwatch && !card.hasOverwatch))))
    return null;
  const command = {
    type: "trigger-record",
    trigger: offer.trigger,
    card: card.id,
    runners: card.runner ? [card.runner.uuid] : [],
    inputs: offer.input && card.netHits !== null ? { [offer.input]: card.netHits } : {},
  };
  return { label: { key: "action.take-heat" }, command, form: true };
}

/**
 * @param {object | undefined} message
 * @param {Element} element
 */
export function decorateCard(message, element) {
  element.querySelector(".heatsink-take")?.remove();
  const action = state.table && isGM() ? offerFor(message) : null;
  if (!action) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "heatsink-take",
    textContent: t("action.take-heat"),
  });
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    perform(action);
  });
  (element.querySelector(".message-content") ?? element).append(button);
}

let offered = "";

/** The log is drawn before the daemon has said what is on offer, and the house rules can change that. */
export function refreshCards() {
  const offers = JSON.stringify(state.table?.offers ?? []);
  if (offers === offered) return;
  offered = offers;
  for (const element of document.querySelectorAll(".chat-message[data-message-id]")) {
    decorateCard(chatMessage(element.getAttribute("data-message-id") ?? ""), element);
  }
}
