// What the bridge stores in Foundry for the players.

import { CREW } from "./veterans.js";

/** The flags that hold an actor's view, as one text. */
export function storedView(actor) {
  const parts = Object.entries(actor.flags.heatsink).filter(([name]) => name.startsWith("view"));
  return parts.map(([, text]) => text).join("");
}

/** A sink's Heat as this user's page reads it from the actor's flags, without the daemon. */
export const mirroredHeat = (user, actor, sink) =>
  user.page.evaluate(
    async ([actor, sink]) => {
      const { mirroredView } = await import("/modules/heatsink/src/foundry/mirror.js");
      return mirroredView(game.actors.getName(actor))?.sinks.find(({ name }) => name === sink).heat;
    },
    [actor, sink],
  );

/** The size of what these writes to the stand-in carried. */
export const bytesOf = (writes) => Buffer.byteLength(JSON.stringify(writes.map((write) => write.data)));

/** Resolves once the bridge has stored everything that it has been given so far. */
export async function bridgeIsIdle({ gm, foundry }) {
  let quietRounds = 0;
  while (quietRounds < 2) {
    const before = foundry.writes.length;
    // Each of the bridge's writes goes to the daemon for the lease, and then to Foundry. These two queue behind it.
    await gm.api("history", CREW[0]);
    await gm.page.evaluate(() => Actor.implementation.updateDocuments([]).then(() => {}));
    quietRounds = foundry.writes.length === before + 1 ? quietRounds + 1 : 0;
  }
}
