/** What players read, also while the daemon or the GM is away: each runner's view in a flag, and the Getaway in a setting. */

import { worldActors } from "./actors.js";
import { changesToParts, joinParts, ourFlags } from "./parts.js";
import { ID } from "./world.js";

/** @import { GetawayView, RunnerView } from "../../types/protocol.js" */
/** @import { AnyActor } from "./actors.js" */

/** @param {() => void} onChange Called on every client when the Getaway is stored. */
export function registerMirror(onChange) {
  game.settings.register(ID, "mirror", { scope: "world", config: false, type: Object, default: {}, onChange });
}

/**
 * The players' view of a runner. Its owner can edit the flag, and a duplicate inherits it.
 * @param {AnyActor} actor
 * @returns {(RunnerView & { getaway?: GetawayView | null }) | null}
 */
export function mirroredView(actor) {
  try {
    const view = joinParts(ourFlags(actor), "view");
    return view.uuid === actor.uuid && Array.isArray(view.sinks) ? view : null;
  } catch {
    return null;
  }
}

/**
 * The changes that make an actor's flag hold this view.
 * @param {AnyActor} actor
 * @param {RunnerView | null} view Null for an actor that needs none.
 * @returns {Record<string, string>} Empty if it already does.
 */
export const changesToMirror = (actor, view) => changesToParts(actor, "view", view);

/** Undefined until a bridge has stored one. */
const storedGetaway = () => game.settings.get(ID, "mirror").getaway;

/** @returns {GetawayView | null} The players' view of the Getaway. */
export function mirroredGetaway() {
  const stored = storedGetaway();
  if (stored !== undefined) return stored;
  // Version 0.1.0 kept a copy in the flag of each of the crew.
  const copies = worldActors().map((actor) => mirroredView(actor)?.getaway);
  return copies.find((copy) => Array.isArray(copy?.crew)) ?? null;
}

/** @param {GetawayView | null} getaway */
export const isMirrored = (getaway) => JSON.stringify(getaway) === JSON.stringify(storedGetaway());

/** @param {GetawayView | null} getaway */
export const storeGetaway = (getaway) => game.settings.set(ID, "mirror", { getaway });
