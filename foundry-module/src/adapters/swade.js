/** The swade system (Savage Worlds), with V1 or V2 sheets. */

import { systemText } from "../foundry/world.js";
import { whole } from "./numbers.js";

/** Gear does not count on downtime rolls; Edges and Hindrances do. */
const GEAR = ["gear", "weapon", "armor", "shield", "consumable"];

/** @type {import("../../types/heatsink.js").Adapter} */
export default {
  isRunner: (actor) => actor.type === "character",

  // Stored as a list of uuids, but a Map on the live actor.
  members: (actor) => (actor.type === "group" ? [...actor.system.members.keys()] : null),

  read(actor) {
    const { attributes, stats, woundsOrFatigue } = actor.system;
    const hurt = Math.min(
      0,
      actor.calcWoundPenalties() + actor.calcFatiguePenalties() + whole(woundsOrFatigue?.ignored),
    );
    const gear = actor.items.filter((/** @type {any} */ item) => GEAR.includes(item.type));
    const fromGear = (/** @type {any} */ bonus) =>
      gear.some((/** @type {any} */ item) => bonus.effectID && item.effects.has(bonus.effectID));
    /** @type {(key: string, label: string, data: any, attribute: string) => import("../../types/protocol.js").Trait} */
    const trait = (key, label, data, attribute) => {
      const bonuses = [data.effects, stats?.globalMods?.trait, stats?.globalMods?.[attribute]].flatMap(
        (list) => list ?? [],
      );
      const counted = bonuses.filter((bonus) => !bonus.ignore && !fromGear(bonus));
      return {
        key,
        label,
        die: whole(data.die.sides, 1, 100),
        wild_die: actor.isWildcard ? whole(data["wild-die"].sides, 2, 100) : 0,
        modifier: counted.reduce((sum, bonus) => sum + whole(bonus.value), whole(data.die.modifier) + hurt),
      };
    };
    const skills = actor.items.filter((/** @type {any} */ item) => item.type === "skill");
    skills.sort((/** @type {any} */ a, /** @type {any} */ b) => a.name.localeCompare(b.name));
    // A swid outlasts renames and translations, but need not be unique.
    const keyOf = (/** @type {any} */ skill) =>
      skill.system.swid && skills.find((/** @type {any} */ other) => other.system.swid === skill.system.swid) === skill
        ? skill.system.swid
        : skill.id;
    return {
      traits: [
        ...["agility", "smarts", "spirit", "strength", "vigor"].map((key) =>
          trait(key, systemText(/** @type {any} */ (CONFIG).SWADE?.attributes?.[key]?.long, key), attributes[key], key),
        ),
        ...skills.map((/** @type {any} */ skill) =>
          trait(keyOf(skill), skill.name, skill.system, skill.system.attribute),
        ),
      ],
    };
  },
};
