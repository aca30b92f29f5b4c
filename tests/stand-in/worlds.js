// Sample worlds, with made-up runners.

const USERS = [
  { _id: "gm", name: "Gamemaster", gm: true },
  { _id: "assistant", name: "Assistant GM", gm: true },
  { _id: "p1", name: "Player 1" },
  { _id: "p2", name: "Player 2" },
  { _id: "p3", name: "Player 3" },
];

const idOf = (name) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);
const item = (type, name, system, rest) => ({ _id: idOf(name), type, name, system, ...rest });

function actor(type, name, player, system, items = []) {
  return {
    _id: idOf(name),
    type,
    name,
    system,
    items,
    flags: {},
    ownership: player ? { default: 2, [player]: 3 } : { default: 1 },
  };
}

const world = (system, actors, rest) => ({
  id: `${system}-world`,
  title: "Seattle Nights",
  system,
  users: USERS,
  actors,
  ...rest,
});

export const uuidOf = (name) => `Actor.${idOf(name)}`;
export const sin = (name, rating) => item("sin", name, { technology: { rating } });
export const contact = (name, loyalty, connection) => item("contact", name, { loyalty, connection });
export const lifestyle = (name, security) => item("lifestyle", name, { security });

const SKILLS = {
  Con: ["charisma", true],
  Etiquette: ["charisma", true],
  Hacking: ["logic", true],
  Palming: ["agility", false],
  "Pilot Ground Craft": ["reaction", true],
  Sneaking: ["agility", true],
};

function runner(name, player, { stats, ratings, skills, items }) {
  const scores = {
    body: 3,
    agility: 3,
    reaction: 3,
    strength: 3,
    willpower: 3,
    logic: 3,
    intuition: 3,
    charisma: 3,
    magic: 0,
    resonance: 0,
    ...ratings,
  };
  const attributes = {
    ...Object.fromEntries(Object.entries(scores).map(([key, base]) => [key, { base }])),
    edge: { base: 3, uses: 2 },
  };
  const active = Object.entries(SKILLS).map(([skill, [attribute, defaulting]]) =>
    item("skill", skill, {
      type: "skill",
      skill: { category: "active", rating: skills[skill] ?? 0, attribute, defaulting },
    }),
  );
  const knowledge = item("skill", "Security Procedures", {
    type: "skill",
    skill: { category: "knowledge", knowledgeType: "professional", rating: 3, attribute: "logic", defaulting: true },
  });
  const system = {
    attributes,
    modifiers: { global: 0 },
    street_cred: 2,
    notoriety: 0,
    public_awareness: 0,
    nuyen: 6000,
    is_npc: !player,
    ...stats,
  };
  return actor("character", name, player, system, [...active, knowledge, ...items]);
}

export const shadowrun5e = (rest) =>
  world(
    "shadowrun5e",
    [
      runner("Kestrel", "p1", {
        ratings: { charisma: 4, reaction: 5 },
        skills: { "Pilot Ground Craft": 5, Con: 2 },
        items: [sin("Ann Sato", 4), sin("Dr Lena Ruiz", 6), contact("Mama Grid", 3, 2), lifestyle("Redmond garage", 2)],
      }),
      runner("Static", "p2", {
        stats: { street_cred: 3 },
        ratings: { logic: 6 },
        skills: { Hacking: 6, Sneaking: 2 },
        items: [
          sin("Joe Marsh", 3),
          contact("Mama Grid", 2, 2),
          lifestyle("Coffin hotel", 1),
          item("quality", "Records on File (Renraku)", {}),
        ],
      }),
      runner("Velvet", "p3", {
        stats: { notoriety: 1, public_awareness: 4, street_cred: 4 },
        ratings: { charisma: 6 },
        skills: { Con: 6, Etiquette: 4 },
        items: [sin("Iris Vane", 5), contact("Officer Dunn", 1, 3), lifestyle("Bellevue condo", 4)],
      }),
      runner("Gate guard", null, { skills: {}, items: [] }),
    ],
    rest,
  );

const die = (sides, rest) => ({ die: { sides, modifier: 0 }, "wild-die": { sides: 6 }, effects: [], ...rest });

function wildCard(name, player, { wounds = 0, items = [], persuasion = [] } = {}) {
  const attributes = { agility: die(8), smarts: die(6), spirit: die(6), strength: die(4), vigor: die(6) };
  const skills = [
    item("skill", "Persuasion", die(8, { attribute: "spirit", swid: "persuasion", effects: persuasion })),
    item("skill", "Stealth", die(4, { attribute: "agility", swid: "stealth" })),
  ];
  return actor(
    "character",
    name,
    player,
    { attributes, wounds: { value: wounds }, fatigue: { value: 0 }, stats: { globalMods: { trait: [] } } },
    [...skills, ...items],
  );
}

export const swade = (rest) =>
  world(
    "swade",
    [
      wildCard("Jinx", "p1", {
        wounds: 1,
        items: [
          item("gear", "Sharp suit", {}, { effects: [{ _id: "suit" }] }),
          item("edge", "Attractive", {}, { effects: [{ _id: "looks" }] }),
        ],
        persuasion: [
          { label: "Sharp suit", value: 1, effectID: "suit" },
          { label: "Attractive", value: 2, effectID: "looks" },
        ],
      }),
      wildCard("Brick", "p2"),
      wildCard("Understudy", "p3"),
      actor("group", "The Night Shift", null, { members: [uuidOf("Jinx"), uuidOf("Brick")] }),
    ],
    rest,
  );

export function shadowrun6() {
  const attributes = Object.fromEntries(
    ["bod", "agi", "rea", "str", "wil", "log", "int", "cha"].map((key) => [
      key,
      { base: 3, mod: key === "cha" ? 1 : 0 },
    ]),
  );
  const system = {
    attributes,
    skills: { con: { points: 5, modifier: 0 }, piloting: { points: 2, modifier: 0 } },
    edge: { value: 2, max: 3 },
    heat: 7,
    nuyen: 900,
  };
  const items = [
    item("sin", "Rosa Quill", { quality: "SUPERFICIALLY_PLAUSIBLE" }),
    item("contact", "Tapper", { rating: 2, loyalty: 3 }),
    item("lifestyle", "Loft", {}),
  ];
  return world("shadowrun6-eden", [actor("Player", "Ember", "p1", system, items)]);
}

export const homebrew = () =>
  world("homebrew", [
    actor("hero", "Oldstyle", "p1", { sheet: "v1" }),
    actor("hero", "Newstyle", "p2", { sheet: "v2" }),
    actor("hero", "Tabless", "p3", {}),
  ]);
