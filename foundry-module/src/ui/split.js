/** The Getaway's last step, sorted for its templates. */
import { t } from "../foundry/world.js";

/** @import { Action, GetawayView, MemberView, ShareView } from "../../types/protocol.js" */

/** @type {Record<string, string>} The buttons that a share's tile has room for only as an icon, by their label. */
const ICONS = {
  "action.share": "users",
  "action.unshare": "users-slash",
  "action.unplay": "xmark",
};

/** @param {Action} action */
const iconOf = ({ label }) => ("key" in label ? ICONS[label.key] : undefined);

/**
 * A sink's kind, unless its name says it already, as “Fake SIN” does.
 * @param {ShareView} share
 */
function kindOf({ sink_name, kind_label }) {
  const spaced = (/** @type {string} */ words) => ` ${words.toLowerCase()} `;
  return spaced(sink_name).includes(spaced(kind_label)) ? "" : kind_label;
}

/**
 * Sinks in play get a tile each, and the rest are folded away.
 * @param {MemberView} member
 * @param {boolean} mayAct
 */
export function splitContext({ runner, shares }, mayAct) {
  const inPlay = shares.filter((share) => share.proposed || (share.in_play && !share.fallback));
  // Where the amounts are hidden, the fallback is shown when there is nothing else.
  const needsFallback = inPlay.every((share) => share.proposed);
  const fallback = shares.filter((share) => share.fallback && (share.share !== null || needsFallback));
  const idle = shares.filter((share) => !share.in_play && !share.proposed);
  return {
    tiles: [...inPlay, ...fallback].map((share) => tile(runner, share, mayAct)),
    folded: mayAct ? idle.map((share) => ({ ...share, kind: kindOf(share), mark: share.actions[0] })) : [],
  };
}

/**
 * @param {string} runner
 * @param {ShareView} share
 * @param {boolean} mayAct
 */
function tile(runner, share, mayAct) {
  const actions = mayAct ? share.actions : [];
  return {
    ...share,
    key: `${runner} ${share.sink}`,
    kind: kindOf(share),
    rises: share.after !== null && share.after !== share.heat,
    leftOut: share.heat !== null && share.share === null && !share.proposed,
    over: share.after !== null && share.capacity !== null && share.after > share.capacity,
    icons: actions.filter(iconOf).map((action) => ({ action, icon: iconOf(action) })),
    buttons: actions.filter((action) => !iconOf(action)),
  };
}

/**
 * What applying would do, without what the rows show already.
 * @param {GetawayView} getaway
 */
export function outcomeContext({ crew, outcome }) {
  const doomed = (/** @type {MemberView} */ member) =>
    member.shares.filter((share) => share.compromised && share.share);
  const warned = crew.flatMap((member) =>
    doomed(member).map((share) => `${member.name}${t("colon")} ${share.sink_name}.`),
  );
  return {
    compromises: outcome.filter((entry) => entry.kind === "compromised").length,
    warned,
    consequences: outcome.filter((entry) => entry.kind !== "compromised" && entry.kind !== "warning"),
    cautions: outcome.filter((entry) => entry.kind === "warning" && !(entry.runner && entry.audience === "chat")),
  };
}
