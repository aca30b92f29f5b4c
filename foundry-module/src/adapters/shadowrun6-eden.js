/** The shadowrun6-eden system. It has a `system.heat` of its own, which is never read or written. */

import { systemText } from "../foundry/world.js";
import { whole } from "./numbers.js";

/** @type {Record<string, string>} */
const ATTRIBUTES = {
  bod: "body",
  agi: "agility",
  rea: "reaction",
  str: "strength",
  wil: "willpower",
  log: "logic",
  int: "intuition",
  cha: "charisma",
  mag: "magic",
  res: "resonance",
};

/** Every sheet holds these, at 0 for the mundane. */
const SPECIAL = ["mag", "res"];

/** @type {import("../../types/heatsink.js").Adapter} */
export default {
  hasOwnHeat: true,

  tabAfter: "biography",

  isRunner: (actor) => actor.type === "Player",

  badgeSlot: (id) => `.tab[data-tab="biography"] tr.item[data-item-id="${id}"] > td`,

  read(actor) {
    const definitions = /** @type {any} */ (CONFIG).SR6.ATTRIB_BY_SKILL;
    const attributes = Object.entries(ATTRIBUTES).filter(
      ([short]) => !SPECIAL.includes(short) || actor.system.attributes[short]?.pool > 0,
    );
    return {
      attributes: attributes.map(([short, key]) => {
        return {
          key,
          label: systemText(`attrib.${short}`, key),
          rating: whole(actor.system.attributes[short].pool),
          limit: null,
        };
      }),
      skills: Object.entries(actor.system.skills).map(([key, skill]) => ({
        key,
        label: systemText(`skill.${key}`, key),
        // A bonus does not make an untrained skill a trained one.
        rating: whole(skill.points) > 0 ? whole(skill.points) + whole(skill.modifier) : 0,
        attribute: ATTRIBUTES[definitions.get(key)?.attrib] ?? "",
        can_default: definitions.get(key)?.useUntrained !== false,
        knowledge: false,
        limit: null,
      })),
      pool_modifier: -whole(actor.getWoundModifier()),
    };
  },
};
