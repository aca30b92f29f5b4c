/** The shadowrun5e system, 0.33 and later. */

import { actorBehind } from "../foundry/actors.js";
import { systemText } from "../foundry/world.js";
import { whole } from "./numbers.js";

/** The attributes that can be rolled, each with the limit that the system gives it. */
const ATTRIBUTES = {
  body: "physical",
  agility: "physical",
  reaction: "physical",
  strength: "physical",
  willpower: "mental",
  logic: "mental",
  intuition: "mental",
  charisma: "social",
  magic: "",
  resonance: "",
};

/** @param {unknown} name The system derives a skill's key from its name like this. */
const skillKey = (name) =>
  String(name ?? "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");

/** @param {any} actor */
const isRunner = (actor) => actor?.type === "character" && !actor.system.is_npc && !actor.system.is_critter;

/** @type {import("../../types/heatsink.js").Adapter} */
export default {
  tabAfter: "social",

  isRunner,

  badgeSlot: (id) => `.tab[data-tab="social"] .list-item[data-item-id="${id}"] .list-item-start`,

  read({ system, items }) {
    const limit = (/** @type {string} */ name) => whole(system.limits[name]?.value) || null;
    const skills = (/** @type {Record<string, any>} */ group, /** @type {string} */ prefix) =>
      Object.entries(group).map(([key, skill]) => ({
        key: prefix + key,
        label: String(skill.label || skill.name || key),
        rating: whole(skill.value),
        attribute: String(skill.attribute ?? ""),
        can_default: Boolean(skill.canDefault),
        knowledge: prefix !== "",
        limit: limit(skill.limit),
      }));
    const attributes = Object.entries(ATTRIBUTES).filter(
      ([key, limitName]) => limitName || system.attributes[key]?.value > 0,
    );
    const qualities = items.filter((/** @type {any} */ item) => item.type === "quality");
    return {
      attributes: attributes.map(([key, limitName]) => {
        const { label, value } = system.attributes[key];
        return { key, label: systemText(label, key), rating: whole(value), limit: limit(limitName) };
      }),
      skills: [
        ...skills(system.skills.active, ""),
        ...Object.entries(system.skills.knowledge).flatMap(([type, group]) => skills(group, `${type}.`)),
      ],
      pool_modifier: whole(system.modifiers.global) - whole(system.wounds.value),
      // A Chummer import keeps the English name beside a translated one.
      qualities: qualities
        .flatMap((/** @type {any} */ item) => [item.name, item.system.importFlags?.name])
        .filter(Boolean),
    };
  },

  readCard(message) {
    // `message.test` would reset the net hits, so the raw flags are read.
    const data = message.flags.shadowrun5e?.TestData?.data;
    const first = data?.against ?? data;
    if (!first?.action) return null;
    const id = (data.against && data.previousMessageId) || message.id;
    const hits = (/** @type {any} */ test) =>
      whole((test.extended ? test.values?.extendedHits : test.values?.hits)?.value);
    const skill = skillKey(first.action.skill);
    const roller = actorBehind(first.sourceActorUuid ?? first.sourceUuid);
    // Matrix Search and Trace Icon roll the same dice, but only Matrix Perception is opposed by Logic.
    if (skill === "computer" && first.action.attribute === "intuition" && first.action.opposed?.attribute === "logic") {
      // Here the runner is the one who defends.
      if (isRunner(roller)) return null;
      const runner = /** @type {any} */ (
        actorBehind(data.against ? data.sourceUuid : (data.personaUuid ?? data.targetUuids?.[0]))
      );
      const netHits = data.against ? whole(data.values.againstNetHits?.value) : null;
      return netHits === 0
        ? null
        : { id, test: "matrix-perception", runner, netHits, hasOverwatch: runner?.getOverwatchScore() > 0 };
    }
    if (data.against && data.values.againstNetHits?.value > 0) return null;
    // A runner's own card says by how much they lost only when it has a threshold.
    const toBeat = data.against ? hits(data) : whole(data.threshold?.value);
    if (!data.against && toBeat > 0 && hits(data) >= toBeat) return null;
    const netHits = data.against || toBeat > 0 ? Math.max(0, toBeat - hits(first)) : null;
    return { id, test: skill, runner: roller, netHits, hasOverwatch: false };
  },
};
