// Rules files within the limits that each make one kind of work as costly as they can, with the request that sets it off.

import { sheet } from "./client.js";

export const THIRTY = Array.from({ length: 30 }, (_, n) => sheet(`R${n}`));

const times = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const long = (start, more) => start + more.repeat(Math.floor((995 - start.length) / more.length));
const daily = (rest) => `[when.daily]\non = "days"\nevery = 1\neach = "runner"\n${rest}`;
const TEN_YEARS = { type: "calendar-advance", days: 3650 };
const PRESS = { type: "rule-press", rule: "spin", runners: ["R0"] };
const SPIN = '[when.spin]\non = "button"\neach = "runner"\nplayers = true\n';

export const COSTLY = {
  chances: [
    `${SPIN}draw = "wheel"\n[tables.wheel]\nroll = "${long("1d4", "+0")}"
     results = [{ up_to = 2, draw = "wheel" }, { say = "Stop." }]`,
    PRESS,
  ],
  "large dice": [`${SPIN}add = { tally = "roll(1d100, 20) + best(1d100, 1d100)" }`, PRESS],
  text: [daily(`say = "{day} {runner} ${"word ".repeat(4000)}"`), TEN_YEARS],
  "short sentences": [daily('say = "{day} {runner}"'), TEN_YEARS],
  "questions for the GM": [daily('tell_gm = "{day} {runner}"'), TEN_YEARS],
  "a chain": [
    `${times(10, (n) => `[tracks.t${n}]`)}\n[when.all]\non = "track"\nif = "t0 < 20000"\n${times(10, (n) => `add.t${n} = "1"`)}`,
    { type: "track-set", track: "t0", value: 1 },
  ],
  formulas: [daily(`add = { tally = "${long("0", "+total_heat")}" }`), TEN_YEARS],
  "nested formulas": [
    daily(`add = { tally = "${"if(".repeat(30)}${long("0", "+day").slice(0, 701)}${",1,0)".repeat(30)}" }`),
    TEN_YEARS,
  ],
  qualities: [daily(`add = { tally = "${long("0", "+has('x')")}" }`), TEN_YEARS],
  rolls: [daily('add = { tally = "1d2" }'), TEN_YEARS],
  dice: [daily('add = { tally = "100d100" }'), TEN_YEARS],
  heat: [daily('add = { "personal.heat" = "1", nuyen = "1", pending = "1" }'), TEN_YEARS],
  compromises: ['[when.daily]\non = "days"\nevery = 1\neach = "sink"\nadd = { heat = "9" }', TEN_YEARS],
  "idle rules": [
    times(200, (n) => `[when.r${n}]\non = "days"\nevery = 1\neach = "sink"\nif = "0"\nsay = "x"`),
    TEN_YEARS,
  ],
  "the board's amounts": [
    `${times(190, (n) => `[triggers.t${n}]\ninputs.n = "number"\nheat = "${long("n", "+0").slice(0, 501)}"`)}
     ${times(200, (n) => `[when.r${n}]\non = "trigger"\nadd.pending = "1"`)}`,
    { type: "run-start", crew: THIRTY.map(({ uuid }) => uuid) },
  ],
  conditions: [
    times(200, (n) => `[conditions.c${n}]\nif = "${long("0", "+total_heat")}"`),
    { type: "calendar-advance", days: 1 },
  ],
};

export const fileOf = (rules) => `format = 1\n[tracks.tally]\n${rules}\n`;

/** What a community might really play, for a year at once. */
export const A_YEAR = [
  `[tracks.rent]\nof = "runner"
   [when.fade]\non = "days"\nevery = 7\neach = "sink"\nadd = { heat = "-1" }
   ${times(3, (n) => `[when.r${n}]\non = "days"\nevery = 7\neach = "runner"\nadd = { rent = "1d6 + notoriety" }\nsay = "{runner} pays."`)}`,
  { type: "calendar-advance", days: 365 },
];
