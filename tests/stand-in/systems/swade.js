// The shape of swade: its data, and the outline of its V1 and V2 character sheets.

import { ActorSheet } from "../client/application-v1.js";
import { ActorSheetV2 } from "../client/application-v2.js";

const TABS = ["summary", "edges", "inventory", "effects", "actions", "about"];

class CharacterSheetV2 extends ActorSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["swade", "swade-application", "swade-official", "actor"],
    position: { width: 760 },
  };
  tabGroups = { primary: "summary", about: "advances" };

  parts() {
    const link = (id, group) =>
      `<a class="item ${this.active(id, group)}" data-action="tab" data-group="${group}" data-tab="${id}"><span>${id}</span></a>`;
    const nested = `<nav class="sheet-tabs tabs">${link("advances", "about")}</nav><section class="tab active" data-group="about" data-tab="advances"></section>`;
    const body = (id) =>
      `<section class="gridcell sheet-body tab scrollable ${id} ${this.active(id)}" data-group="primary" data-tab="${id}">${id === "about" ? nested : ""}</section>`;
    const nav = `<nav class="sheet-tabs tabs">${TABS.map((id) => link(id, "primary")).join("")}</nav>`;
    return {
      sheet: `<section class="main-grid" style="display: contents"><header class="header"></header>${nav}${TABS.map(body).join("")}<figure class="grid-cover"></figure></section>`,
    };
  }
}

class CharacterSheetV1 extends ActorSheet {
  markup() {
    const links = TABS.map((id) => `<a class="item" data-tab="${id}" data-group="primary">${id}</a>`);
    const bodies = TABS.map(
      (id) =>
        `<section class="tab ${id === "actions" ? "edges" : id}" data-group="primary" data-tab="${id}"></section>`,
    );
    return `<form class="main-grid"><nav class="gridcell tabs" data-group="primary">${links.join("")}</nav><main class="gridcell sheet-body">${bodies.join("")}</main></form>`;
  }
}

export default (world) => ({
  types: ["character", "npc", "vehicle", "group"],
  config: { SWADE: {} },
  blank: () => ({}),
  prepare(actor) {
    actor.isWildcard = actor.type === "character" || actor.system.wildcard === true;
    if (actor.type === "group")
      actor.system.members = new Map(actor.system.members.map((uuid) => [uuid, { actor: null }]));
  },
  methods: {
    calcWoundPenalties() {
      return -Math.min(3, this.system.wounds.value);
    },
    calcFatiguePenalties() {
      return -this.system.fatigue.value;
    },
  },
  sheetFor: () => (world.sheets === "v1" ? CharacterSheetV1 : CharacterSheetV2),
});
