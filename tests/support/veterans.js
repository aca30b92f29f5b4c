// The five veterans, some way into their campaign.

import { uuidOf, VETERANS } from "../stand-in/worlds.js";

export const CREW = VETERANS.map(uuidOf);

/** Heat by runner, and by the name or the kind of a sink. Of several, the first gets it. */
const HEAT = {
  Kestrel: { personal: 1, "Ann Sato": 2, "Mama Grid": 4, "Redmond garage": 2, Wrench: 1 },
  Static: { personal: 2, "Joe Marsh": 3, "Fake SIN": 1, "Null Pointer": 2, "Coffin hotel": 1 },
  Velvet: { personal: 1, "Iris Vane": 1, "Officer Dunn": 3, "Councillor Abara": 2, "Bellevue condo": 1 },
  Ōkami: { personal: 4, "Fake SIN": 3, "Oyabun Gotō": 2, Armourer: 1, "Dōjō loft": 1 },
  Juniper: { "Hana Whitefeather": 2, Talismonger: 1, Smuggler: 2 },
};

/** Each runner's usual SIN. */
export const BROADCAST = {
  Kestrel: "Ann Sato",
  Static: "Joe Marsh",
  Velvet: "Iris Vane",
  Ōkami: "Fake SIN",
  Juniper: "Hana Whitefeather",
};

/** Puts Heat on 23 sinks, and burns Velvet's "Pat Doe". */
export async function veteranCampaign(gm) {
  for (const [name, heats] of Object.entries(HEAT)) {
    for (const [sink, heat] of Object.entries(heats)) await gm.setHeat(name, sink, heat);
  }
  await gm.setHeat("Velvet", "Pat Doe", 3);
  await gm.send({ type: "sink-compromise", sink: await gm.sinkId("Velvet", "Pat Doe") });
}

/** Starts a run of all five, which leaves each with pending Heat, a SIN broadcast, and it and a contact in play. */
export async function veteranRun(gm) {
  await gm.send({ type: "run-start", crew: CREW, name: "The Renraku job", zone: "AA" });
  await gm.api("record", "dangerous-driving", CREW);
  const contacts = {
    Kestrel: "Mama Grid",
    Static: "Null Pointer",
    Velvet: "Officer Dunn",
    Ōkami: "Armourer",
    Juniper: "Smuggler",
  };
  for (const [index, name] of VETERANS.entries()) {
    await gm.api("record", "failed-test", uuidOf(name), { net_hits: 1 + (index % 3) });
    await gm.send({ type: "sink-broadcast", sink: await gm.sinkId(name, BROADCAST[name]) });
    await gm.play(name, BROADCAST[name]);
    await gm.play(name, contacts[name]);
  }
}

/** Plays the Getaway of that run up to Apply Heat. Kestrel leads and gets one hit, and the others sit out. */
export async function veteranGetaway(gm) {
  const [lead, ...others] = CREW;
  await gm.send({ type: "getaway-start" });
  await gm.send({ type: "getaway-lead", runner: lead });
  await gm.send({ type: "getaway-pool", runner: lead, roll: { hits: 1 } });
  for (const runner of others) await gm.send({ type: "getaway-sit-out", runner });
  await gm.send({ type: "getaway-roll", part: "lead" });
  await gm.send({ type: "getaway-step", step: "apply" });
}
