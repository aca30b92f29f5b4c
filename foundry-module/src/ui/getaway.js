/** The Getaway dialog, which opens for everyone in the crew and moves through its steps together. */

import { isMine } from "../foundry/actors.js";
import { HeatWindow } from "../foundry/window.js";
import { isGM, t } from "../foundry/world.js";
import { currentGetaway, myGetaways, state } from "../link/state.js";
import { listen } from "./clicks.js";
import { linkContext } from "./context.js";
import { paint } from "./paint.js";
import { outcomeContext, splitContext } from "./split.js";

/** @import { GetawayView, MemberView } from "../../types/protocol.js" */

const STEPS = ["pools", "roll", "apply"];

/**
 * The stories, the lead and the pools are one screen.
 * @param {GetawayView} getaway
 */
const screenOf = ({ step }) => (STEPS.includes(step) ? step : STEPS[0]);

/** The chart ends at the last number of hits that is at least this likely. */
const FAINTEST_BAR = 0.001;

/** For this long after what the way forward does has changed, it cannot be pressed. */
const TIME_TO_NOTICE = 1500;

export class GetawayWindow extends HeatWindow {
  /** @type {{ step: string, expect: string | undefined } | null} What the way forward stood for when last drawn. */
  #shown = null;
  /** The timer that frees the way forward, while it is held. */
  #hold = 0;
  /** It changed within one step, so the user is told why it is held. */
  #changed = false;

  constructor() {
    super({ id: "getaway", title: t("getaway.title"), width: 1040, height: 700 });
    this.root.classList.add("heatsink-getaway");
    this.root.addEventListener("click", (event) => this.#foldAfterMark(event), { capture: true });
    listen(this.root);
  }

  /** @override */
  async show() {
    await super.show();
    // Someone who is writing in chat keeps their keys.
    const active = this.root.ownerDocument.activeElement;
    if (!active?.matches("input, textarea, select, [contenteditable]")) this.#focusPrompt();
  }

  /** The step's instruction takes the focus, since a stray Enter or Space does nothing there. */
  #focusPrompt() {
    /** @type {HTMLElement | null} */ (this.root.querySelector(".heatsink-prompt"))?.focus({ preventScroll: true });
  }

  #hasFocus = () => this.root.contains(this.root.ownerDocument.activeElement);

  /** @param {Event} event */
  #foldAfterMark(event) {
    const list = /** @type {Element} */ (event.target).closest("button")?.closest(".heatsink-folded");
    const fold = list?.closest(".heatsink-split")?.querySelector("details");
    fold?.removeAttribute("open");
    fold?.querySelector("summary")?.focus();
  }

  /** @param {GetawayView} getaway */
  #holdIfChanged(getaway) {
    const before = this.#shown;
    const step = screenOf(getaway);
    const expect = getaway.actions.at(-1)?.expect;
    this.#shown = { step, expect };
    if (!before || expect === before.expect) return;
    clearTimeout(this.#hold);
    this.#hold = 0;
    this.#changed = false;
    if (!expect) return;
    this.#changed = step === before.step;
    this.#hold = window.setTimeout(() => {
      this.#hold = 0;
      this.#changed = false;
      this.draw();
    }, TIME_TO_NOTICE);
  }

  /** @override */
  draw() {
    const getaway = currentGetaway();
    if (!getaway) return;
    this.#holdIfChanged(getaway);
    const link = linkContext();
    const step = screenOf(getaway);
    const splits = step === "apply";
    const hasLead = getaway.crew.some((member) => member.lead);
    const hadFocus = this.#hasFocus();
    paint(this.root, "getaway", {
      ...getaway,
      ...outcomeContext(getaway),
      link,
      splits,
      prompt: promptOf(getaway),
      runName: state.table?.run ? "" : state.table?.runs.find((run) => run.id === state.pick)?.name,
      steps: STEPS.map((name, index) => ({
        name,
        number: index + 1,
        current: name === step,
        past: index < STEPS.indexOf(step),
      })),
      role: isGM() ? "gm" : "player",
      crew: ownFirst(getaway.crew).map((member) => {
        const mayAct = link.live && isMine(member.runner);
        return { ...member, ...(splits && splitContext(member, mayAct)), mayAct, own: isOwn(member) };
      }),
      bars: bars(getaway.odds),
      others: link.live ? getaway.actions.slice(0, hasLead ? -1 : undefined) : [],
      forward: link.live && hasLead ? getaway.actions.at(-1) : null,
      held: this.#hold !== 0,
      changed: this.#changed,
    });
    if (hadFocus && !this.#hasFocus()) this.#focusPrompt();
  }
}

/** @param {MemberView} member */
const isOwn = (member) => !isGM() && isMine(member.runner);

/** @param {GetawayView} getaway */
function promptOf(getaway) {
  const lead = getaway.crew.find((member) => member.lead);
  if (!lead) return "lead";
  return isOwn(lead) && getaway.hits === null ? "leads" : screenOf(getaway);
}

/** @param {MemberView[]} crew */
const ownFirst = (crew) => [...crew.filter(isOwn), ...crew.filter((member) => !isOwn(member))];

/** @param {number[]} odds */
function bars(odds) {
  const last = odds.findLastIndex((chance) => chance >= FAINTEST_BAR);
  const tallest = Math.max(...odds);
  return odds.slice(0, last + 1).map((chance, hits) => ({ hits, chance, tallest }));
}

/** @param {GetawayView} getaway */
const stepOf = (getaway) => `${getaway.id}/${screenOf(getaway)}`;

/** @type {string[]} */
let lastSeen = [];

/** Opens the dialog at each new step, and closes it when the Getaway is over. In between, it may be closed. */
export function followGetaway() {
  const getaway = currentGetaway();
  if (getaway && !linkContext().live) return;
  const isNew = getaway && !lastSeen.includes(stepOf(getaway));
  lastSeen = Object.values(myGetaways()).map(stepOf);
  const open = HeatWindow.find(GetawayWindow);
  if (!getaway) open?.close();
  else if (isNew && !open) new GetawayWindow().show();
}
