/**
 * Keeps a large value in many small string flags. Foundry sends a changed flag whole to every client, so a change to one
 * sink should not rewrite the others. A value that is all in its first flag, as in format 1, reads the same way.
 */

import { ID } from "./world.js";

/** @import { AnyActor } from "./actors.js" */

/** A list or an object that is longer than this gets a flag of its own. */
const LONGEST_INLINE = 120;

/** Stands for a member that has a flag of its own, which is named for its holder's flag and its place there. */
const ELSEWHERE = { elsewhere: 1 };

/**
 * @param {any} holder
 * @param {string} name The holder's flag.
 * @param {(member: any, name: string) => unknown} change
 */
function mapMembers(holder, name, change) {
  const members = Object.entries(holder).map(([key, member], place) => [key, change(member, `${name}-${place}`)]);
  return Array.isArray(holder) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

/**
 * @param {Record<string, any>} flags
 * @param {string} name
 * @returns {any} It throws if a part is missing.
 */
export function joinParts(flags, name) {
  return mapMembers(JSON.parse(flags[name]), name, (member, part) =>
    member?.elsewhere ? joinParts(flags, part) : member,
  );
}

/**
 * @param {object} value
 * @param {string} name
 * @param {Record<string, string>} flags Gets the parts.
 */
function split(value, name, flags) {
  const outline = mapMembers(value, name, (member, part) => {
    if (typeof member !== "object" || JSON.stringify(member).length <= LONGEST_INLINE) return member;
    split(member, part, flags);
    return ELSEWHERE;
  });
  flags[name] = JSON.stringify(outline);
}

/**
 * The changes that make an actor's flags hold this value. A part that is no longer needed is emptied, since v13 and v14
 * delete keys in different ways.
 * @param {AnyActor} actor
 * @param {string} name
 * @param {object | null} value
 * @returns {Record<string, string>} Empty if they already do.
 */
export function changesToParts(actor, name, value) {
  const stored = ourFlags(actor);
  const storedParts = Object.keys(stored).filter((key) => key.startsWith(name));
  const wanted = Object.fromEntries(storedParts.map((key) => [key, ""]));
  if (value) split(value, name, wanted);
  const changed = Object.entries(wanted).filter(([key, text]) => text !== stored[key]);
  return Object.fromEntries(changed.map(([key, text]) => [`flags.${ID}.${key}`, text]));
}

/**
 * @param {AnyActor} actor
 * @returns {Record<string, unknown>}
 */
export const ourFlags = (actor) => actor.flags[ID] ?? {};
