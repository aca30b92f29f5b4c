// Generated from the protocol crate by `UPDATE=1 cargo test`.

export type Action = { label: Label, command: Record<string, any>,
/**
 * Whether to open the command's form rather than send it at once.
 */
form: boolean, expect?: string, };

export type AmountView = { heat: number,
/**
 * It has been recorded on this run already.
 */
again?: boolean,
/**
 * The label names the input, such as a SIN, and may be empty.
 */
record: Action, };

export type Answer = "found" | "not-found" | "ambush" | "hunt-runner" | "hunt-team" | "consequence" | "done";

export type Ask = { "type": "command", command: Command, expect?: string,
/**
 * Has the command refused if this draft's form no longer arrives at it.
 */
draft?: Draft, } | { "type": "form" } & Draft | { "type": "history", runner?: RunnerId, sink?: SinkId, skip?: number,
/**
 * Only the actions that have every one of these words.
 */
search?: string, } | { "type": "chart" } | { "type": "threads" } | { "type": "recap",
/**
 * The id of an episode in the history, for the GM. Left out, it is the latest.
 */
of?: string, } | { "type": "offers", cards: Array<TestCard>, } | { "type": "rules",
/**
 * Lists the versions before this one, in place of the latest.
 */
before?: number, } | { "type": "lease" } | { "type": "export-part", part: number, } | { "type": "import-offer", part: number, text: string, last: boolean, };

export type Attention = "high" | "low" | "none";

export type Attribute = { key: string, label: string, rating: number, limit: number | null, };

export type Audience = "secret" | "open" | "chat";

export type AxisDay = { day: number,
/**
 * That day as "14 March 2076", once the GM has given day 0 a date.
 */
date?: string, };

export type CalendarAdvance = { days: number, };

export type CalendarDate = { date: string, };

export type Card = { id: string, lines: Array<CardLine>, };

export type CardGroup = { runner: RunnerId, name: string,
/**
 * The line's text.
 */
text: string,
/**
 * What the Getaway came to for this runner, in a few words.
 */
summary?: string, };

export type CardLine = { kind: EntryKind, text: string, figures: string, dice: Array<Throw>,
/**
 * Given on a card that has much to say about several runners.
 */
group?: CardGroup,
/**
 * It is the working behind its group's `summary`, and can be folded away.
 */
working?: boolean, };

export type CardOffer = {
/**
 * The button that takes the test as Heat, if it can be taken.
 */
action: Action | null,
/**
 * Whether the test has been taken as Heat. It then has no button.
 */
taken: boolean, };

export type CauseView = { id: string, label: string, heat: number | null, figures: string,
/**
 * It came after the final roll, and waits for the next Getaway.
 */
late?: boolean, actions: Array<Action>, };

export type Cell = { text: string, fields: Array<CellField>, };

export type CellField = {
/**
 * Its place in the form's `fields`. It is not a radio or a list of ticks.
 */
index: number,
/**
 * Shown beside it, where its column does not say what it is.
 */
caption: string, };

export type Chance = { label: Label, chance: number, };

export type Chart = {
/**
 * The horizontal axis counts changes of Heat, from 0 to this.
 */
steps: number, highest: number,
/**
 * The steps at which runs began.
 */
runs: Array<number>, series: Array<Series>,
/**
 * The day of each step, from step 0 on.
 */
days: Array<number>,
/**
 * The day on which each of `runs` began.
 */
run_days: Array<number>,
/**
 * The days to name on the axis, from day 0 to today.
 */
axis: Array<AxisDay>, };

export type Choice = { value: JsonValue, label: Label, hint: string, };

export type ChosenAnswer = { id: string,
/**
 * The token for the answer's `world`. A hello with a pairing code needs none.
 */
token?: string, };

export type ClientMessage = { "type": "hello" } & Hello | { "type": "request", id: string,
/**
 * A player's link needs none, and is not believed.
 */
from?: Sender, ask: Ask, } | { "type": "sheets",
/**
 * Each is read as a [`Sheet`] by itself, so that one which cannot be read costs no other.
 */
sheets: Array<Sheet>, present?: Array<RunnerId>, } | { "type": "posted", card: string, } | { "type": "stamped", stamp: string, } | { "type": "beat" };

export type Code = "rules" | "forbidden" | "malformed" | "stale" | "limit" | "storage" | "not-bridge" | "unpaired" | "bad-code" | "protocol" | "which-campaign" | "internal";

export type Command = { "type": "rule-sets-choose" } & RuleSetsChoose | { "type": "calendar-advance" } & CalendarAdvance | { "type": "calendar-date" } & CalendarDate | { "type": "run-start" } & RunStart | { "type": "run-edit" } & RunEdit | { "type": "run-end" } & RunEnd | { "type": "downtime-open" } & DowntimeOpen | { "type": "downtime-adjust" } & DowntimeAdjust | { "type": "downtime-spend" } & DowntimeSpend | { "type": "downtime-close" } & DowntimeClose | { "type": "team-set" } & TeamSet | { "type": "stats-set" } & StatsSet | { "type": "runner-relink" } & RunnerRelink | { "type": "runner-retire" } & RunnerRetire | { "type": "prompt-answer" } & PromptAnswer | { "type": "rule-press" } & RulePress | { "type": "track-set" } & TrackSet | { "type": "enemy-add" } & EnemyAdd | { "type": "enemy-edit" } & EnemyEdit | { "type": "enemy-merge" } & EnemyMerge | { "type": "enemy-archive" } & EnemyArchive | { "type": "trigger-record" } & TriggerRecord | { "type": "pending-void" } & PendingVoid | { "type": "pending-set" } & PendingSet | { "type": "notoriety-take" } & NotorietyTake | { "type": "heat-set" } & HeatSet | { "type": "sink-play" } & SinkPlay | { "type": "sink-broadcast" } & SinkBroadcast | { "type": "sink-compromise" } & SinkCompromise | { "type": "compromise-name" } & CompromiseName | { "type": "compromises-name" } & CompromisesName | { "type": "sink-risk" } & SinkRisk | { "type": "sink-reveal" } & SinkReveal | { "type": "sink-unmark" } & SinkUnmark | { "type": "sink-stats-set" } & SinkStatsSet | { "type": "sink-add" } & SinkAdd | { "type": "sink-retire" } & SinkRetire | { "type": "sink-relink" } & SinkRelink | { "type": "sink-join" } & SinkJoin | { "type": "move-in" } & MoveIn | { "type": "getaway-start" } & GetawayStart | { "type": "getaway-cancel" } & GetawayCancel | { "type": "getaway-step" } & GetawayStep | { "type": "getaway-narrate" } & GetawayNarrate | { "type": "getaway-lead" } & GetawayLead | { "type": "getaway-pool" } & GetawayPool | { "type": "getaway-sit-out" } & GetawaySitOut | { "type": "getaway-roll" } & GetawayRoll | { "type": "getaway-second-chance" } & GetawaySecondChance | { "type": "getaway-split" } & GetawaySplit | { "type": "getaway-apply" } & GetawayApply | { "type": "remedy-work" } & RemedyWork | { "type": "remedy-roll" } & RemedyRoll | { "type": "remedy-second-chance" } & RemedySecondChance | { "type": "remedy-finish" } & RemedyFinish | { "type": "remedy-use" } & RemedyUse | { "type": "enemy-knows" } & EnemyKnows | { "type": "thread-note" } & ThreadNote | { "type": "pursuer-add" } & PursuerAdd | { "type": "pursuer-edit" } & PursuerEdit | { "type": "pursuer-land" } & PursuerLand | { "type": "pursuer-remove" } & PursuerRemove | { "type": "downtime-act" } & DowntimeAct | { "type": "lie-low-agree" } & LieLowAgree | { "type": "lie-low" } & LieLow | { "type": "undo" } & Undo | { "type": "redo" } & Redo | { "type": "import-apply" } & ImportApply | { "type": "import-take-back" } & ImportTakeBack | { "type": "import-discard" } & ImportDiscard | { "type": "rules-announce" } & RulesAnnounce | { "type": "rules-dismiss" } & RulesDismiss | { "type": "rules-revert" } & RulesRevert | { "type": "rules-file" } & RulesFile | { "type": "rules-imported" } & RulesImported | { "type": "rules-edit" } & RulesEdit | { "type": "rules-entry" } & RulesEntry | { "type": "rules-add" } & RulesAdd | { "type": "rules-remove" } & RulesRemove | { "type": "sheet-settle" } & SheetSettle | { "type": "invite" } & Invite | { "type": "news-dismiss" } & NewsDismiss;

export type CompromiseName = { sink: SinkId, index: number, enemy: string, };

export type CompromiseView = {
/**
 * It happened before the campaign was moved in, and `day` is that of the move.
 */
moved_in?: boolean, day: number,
/**
 * That day as "14 March 2076", once the GM has given day 0 a date.
 */
date?: string,
/**
 * Who learned of it. For the GM alone.
 */
enemy: string | null, };

export type CompromisesName = { enemy?: string, each?: { [key in SinkId]: { [key in string]: string } }, };

export type ConditionView = { key: string, label: string, text: string, };

export type Control = "number" | "text" | "prose" | "switch" | "select" | "radio" | "ticks" | "formula" | "file" | "button" | "heading";

export type Defence = { hits: number,
/**
 * The net hits that the defender's card leaves to the roller.
 */
roller_net_hits: number, };

export type Defender = { uuid: RunnerId, overwatch_score: number, };

export type DowntimeAct = { runner: RunnerId, action: string, roll?: TraitPlan, note?: string, };

export type DowntimeAdjust = { runner: RunnerId, away?: boolean | null, actions?: number | null, opposed_by?: string | null,
/**
 * The days that they have left.
 */
days?: number | null, };

export type DowntimeClose = {
/**
 * Left out, it is everyone who is in a downtime.
 */
runners?: Array<RunnerId> | null,
/**
 * Adds what they have not spent to their next downtime.
 */
keep?: boolean | null,
/**
 * Overrules whether a runner was away from home.
 */
away?: { [key in RunnerId]: boolean } | null, };

export type DowntimeId = string;

export type DowntimeOpen = { days?: number | null, actions?: number | null,
/**
 * Left out, it is everyone on the team who is free.
 */
runners?: Array<RunnerId> | null,
/**
 * Days for some of them, in place of `days`.
 */
each?: { [key in RunnerId]: number | null } | null, each_actions?: { [key in RunnerId]: number | null } | null,
/**
 * Whether the calendar moves. Left out, it does if the downtime is for the whole team.
 */
advance?: boolean | null, };

export type DowntimeSpend = { runner: RunnerId, days: number, note?: string, };

export type Draft = {
/**
 * The command that opened the form, with the values that were edited.
 */
command: Record<string, any>, ticks?: Array<Tick>, };

export type Duties = {
/**
 * When present, read every sheet again.
 */
reading: Reading | null,
/**
 * The players' views, for the actors' flags.
 */
mirrors: { [key in RunnerId]: RunnerView },
/**
 * The actors that need no view stored: no player's, in no team or crew, and with no Heat to show.
 */
unmirrored: Array<RunnerId>,
/**
 * The Getaway as players see it now, while there is just one run. It means nothing beside a `reading`.
 */
getaway: GetawayView | null,
/**
 * [`Update::getaways`] as players may see them.
 */
getaways: { [key in RunId]: GetawayView | null }, writes: Array<Write>, cards: Array<Card>,
/**
 * [`Update::entries`] as players may see them.
 */
entries: Array<Entry>, };

export type EnemyAdd = { name: string, notes?: string, };

export type EnemyArchive = { id: EnemyId, };

export type EnemyEdit = { id: EnemyId, name?: string | null, notes?: string | null,
/**
 * Whether the players see its name, and its tracks that are no secret.
 */
known?: boolean | null, };

export type EnemyId = string;

export type EnemyKnows = { id: EnemyId, sinks: Array<SinkId>, };

export type EnemyMerge = { id: EnemyId, into: EnemyId, };

export type EnemyView = { id: EnemyId, name: string,
/**
 * The players know of it.
 */
known?: boolean, tracks: Array<TrackView>, knows: Array<KnownView>, notes: string,
/**
 * It is the opposition of a run that is under way.
 */
opposition: boolean,
/**
 * The names of the runners whose records it holds.
 */
records: Array<string>,
/**
 * The latest triggers that it saw, newest first.
 */
seen: Array<string>, pursuits: Array<PursuerView>, actions: Array<Action>, };

export type Entry = { kind: EntryKind, runner: RunnerId | null,
/**
 * `null` with a change of Heat means pending Heat.
 */
sink: SinkId | null,
/**
 * The change in Heat.
 */
heat: number,
/**
 * What happened, with no amounts of Heat in it.
 */
text: string,
/**
 * The amounts and their arithmetic. The house rules may hide these from players.
 */
figures: string,
/**
 * For the GM alone.
 */
aside: string,
/**
 * The key of the rule that was applied.
 */
rule: string | null, dice: Array<Throw>, audience: Audience, };

export type EntryKind = "note" | "warning" | "roll" | "gained" | "removed" | "converted" | "moved" | "compromised" | "retired" | "run-started" | "getaway-finished" | "undone";

export type Episode = { id: string, title: string, };

export type Field = {
/**
 * Where the value sits in the command.
 */
path: Array<string>, label: Label, control: Control, options: Array<Choice>, value: JsonValue,
/**
 * A select or radio that waits for a choice. The command has nothing at its path, and cannot be sent.
 */
unanswered?: boolean,
/**
 * Neighbours with the same `line` stand side by side.
 */
line?: string, help?: Help, };

export type Form = {
/**
 * Who or what the form is about.
 */
subject: string,
/**
 * The command, with a default wherever a value was missing or is no longer on offer.
 */
command: Record<string, any>, fields: Array<Field>,
/**
 * Tables in which some of the `fields` stand. A client may as well draw those fields like any others.
 */
grids?: Array<Grid>,
/**
 * The fields of `command` that say what this form showed. Send them back as they are with the next draft.
 */
keep?: Array<string>, notes: Array<string>,
/**
 * The dotted key of the house rule that it plays.
 */
rule?: string, chances: Array<Chance>,
/**
 * What sending it would do, up to its first roll.
 */
preview: Array<Entry>,
/**
 * Why it cannot be sent as it stands.
 */
refusal: Refusal | null,
/**
 * Send this back with the command, to have it refused if the preview no longer holds.
 */
expect: string | null, };

export type GetawayApply = { run?: RunId | null, };

export type GetawayCancel = { run?: RunId | null, };

export type GetawayLead = { runner: RunnerId, run?: RunId | null, };

export type GetawayNarrate = { runner: RunnerId, text?: string, run?: RunId | null, };

export type GetawayPool = { runner: RunnerId, roll: RollPlan, run?: RunId | null, };

export type GetawayRoll = { part?: RollPart | null,
/**
 * Rolls this runner's dice alone. Their player may send that.
 */
runner?: RunnerId | null, run?: RunId | null, };

export type GetawaySecondChance = { runner: RunnerId, run?: RunId | null, };

export type GetawaySitOut = { runner: RunnerId, run?: RunId | null, };

export type GetawaySplit = { runner: RunnerId, sinks?: Array<SinkId> | null, notoriety?: number | null, shares?: { [key in SinkId]: number | null } | null, force?: boolean,
/**
 * The sinks that the sender chose from. One that has come into play since then is not left out.
 */
offered?: Array<SinkId> | null,
/**
 * Leaves a player's proposal a proposal, when the GM sends this.
 */
amend?: boolean,
/**
 * The `sinks` of other runners, whose splits change in the same action.
 */
others?: { [key in RunnerId]: Array<SinkId> } | null, run?: RunId | null, };

export type GetawayStart = { run?: RunId | null, };

export type GetawayStep = { step: Step, run?: RunId | null, };

export type GetawayView = { id: string, step: Step, crew: Array<MemberView>,
/**
 * The chance of 0, 1, 2, … hits on the final roll.
 */
odds: Array<number>, mean: number | null,
/**
 * The chance that nothing burns, for anyone in the crew.
 */
safe: number | null, hits: number | null, warnings: Array<string>,
/**
 * What applying the Heat would do.
 */
outcome: Array<Entry>, actions: Array<Action>, };

export type Grid = {
/**
 * The first stands over the rows' labels.
 */
columns: Array<Label>, rows: Array<Row>, };

export type HeatSet = { sink: SinkId, heat: number, reason?: string, };

export type Hello = { protocol: number, world: WorldInfo, token?: string,
/**
 * A pairing code, in place of a token.
 */
code?: string,
/**
 * An observer is never given the lease, and has the players' views and rights.
 */
observer?: boolean,
/**
 * Gives an observer the GM's views and rights.
 */
secrets?: boolean, memory?: Memory,
/**
 * The answer to a `which-campaign` denial.
 */
answer?: ChosenAnswer, };

export type Help = { hint: string, mistake: string,
/**
 * What a formula gives for this crew.
 */
gives: string,
/**
 * The names that can be used in it, each with its meaning as its label.
 */
names: Array<Choice>, };

export type ImportApply = { id: string, };

export type ImportDiscard = { id: string, };

export type ImportTakeBack = { id: string, };

export type Invite = { runner: RunnerId,
/**
 * Where the player's browser finds Heatsink. Left out, it is that of the latest link.
 */
address?: string | null, };

export type Item = { id: string, type: string, name: string, values: { [key in string]: Scalar }, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

export type KnownView = { sink: SinkId, name: string,
/**
 * Whose it is, and since when it is known.
 */
detail: string, };

export type Label = { "key": string } | { "text": string };

export type Level = "cold" | "warm" | "full" | "over" | "unknown";

export type LieLow = { runners: Array<RunnerId>, };

export type LieLowAgree = { runner: RunnerId, stance: Stance, };

export type Mark = "in-play" | "proposed" | "shared" | "broadcast" | "joined" | "missing" | "dormant" | "secret";

export type Means = { key: string, label: string, amount: number, };

export type MemberView = { runner: RunnerId, name: string, lead: boolean, best_lead: boolean,
/**
 * The final roll's mean hits if this runner leads.
 */
mean_as_lead: number | null,
/**
 * Whether they have chosen their dice, or sit out.
 */
answered: boolean, sits_out: boolean, narration: string, pool: string, dice: Array<Throw>, result: string, pending: number | null,
/**
 * The chance of getting away with no Heat left.
 */
clean: number | null,
/**
 * The chance that none of their Heat burns a sink.
 */
safe: number | null, left: number | null, notoriety: number,
/**
 * The split is a player's proposal.
 */
proposed: boolean, shares: Array<ShareView>, notices: Array<SplitNotice>, actions: Array<Action>, };

export type Memory = {
/**
 * The stamp that the world has stored. Empty if it has none.
 */
stamp: string,
/**
 * The last bookmark that this browser was given.
 */
bookmark: string,
/**
 * Whether this page has been welcomed since it loaded the world. Its stamp may then lag behind the stored one.
 */
returning: boolean,
/**
 * How many actors have a view stored.
 */
runners: number,
/**
 * The Heat in the sinks of those views.
 */
heat: number,
/**
 * The name of the GM whose browser last kept the world, if that is another user.
 */
keeper: string, };

export type Modifier = { value: number, source: ModifierSource, };

export type ModifierSource = { "type": "item", item_type: string, } | { "type": "effect" } | { "type": "wounds" } | { "type": "fatigue" } | { "type": "ignored-penalties" };

export type MoveIn = { heat?: { [key in SinkId]: number },
/**
 * How often each sink has been compromised, in all.
 */
compromises?: { [key in SinkId]: number },
/**
 * Who learned of each sink's latest compromise.
 */
enemies?: { [key in SinkId]: string }, stats?: { [key in RunnerId]: { [key in string]: number | null } }, sink_stats?: { [key in SinkId]: { [key in string]: number | null } },
/**
 * For a sink, whether to join it to another.
 */
join?: { [key in SinkId]: { [key in SinkId]: boolean } }, };

export type NewsDismiss = Record<symbol, never>;

export type Notation = { count: number,
/**
 * What follows the sides, such as `kh3`.
 */
modifier: string,
/**
 * The places of the faces that were not kept, or not counted.
 */
left_out: Array<number>, };

export type NotorietyTake = { runner: RunnerId, from?: { [key in SinkId]: number | null }, left?: number | null, };

export type Offer = { test: string, trigger: string,
/**
 * The input that takes the net hits.
 */
input: string | null, needs_overwatch: boolean, };

export type OfferedAnswer = {
/**
 * It fits this question alone.
 */
id: string, label: string,
/**
 * What will happen.
 */
meaning: string,
/**
 * The id of the other world whose campaign this answer takes or copies.
 */
world: string | null, };

export type Outcome = { "type": "done", entries: Array<Entry>, } | { "type": "form" } & Form | { "type": "history", deeds: Array<PastAction>, more: boolean,
/**
 * For a sink: where its capacity and its risk dice come from.
 */
notes: Array<string>,
/**
 * For a sink: the dotted key of its kind in the house rules.
 */
rule?: string, } | { "type": "chart" } & Chart | { "type": "rules" } & RulesPage | { "type": "offers", offers: Array<CardOffer>, } | { "type": "part", text: string, last: boolean, } | { "type": "threads", kinds: Array<ThreadKind>,
/**
 * The same, to copy.
 */
text: string, } | { "type": "text", text: string, } | { "type": "confirm", action: Action, } | { "type": "refused" } & Refusal;

export type PastAction = {
/**
 * Milliseconds since 1970, UTC.
 */
at: number,
/**
 * The campaign's calendar day.
 */
day: number,
/**
 * That day as "14 March 2076", once the GM has given day 0 a date.
 */
date?: string, who: string,
/**
 * Identifies the rules text that was live. Empty for players.
 */
rules: string, undone: boolean, episode?: Episode, entries: Array<Entry>,
/**
 * Names it in `undo` and `redo`. It says nothing of how many actions came before.
 */
id?: string,
/**
 * Undo or Redo. For the GM alone.
 */
actions?: Array<Action>, };

export type PendingSet = { runner: RunnerId, heat: number, reason?: string, };

export type PendingVoid = { runner: RunnerId, id: string, reason?: string, };

export type Plan = {
/**
 * A duplicated actor comes with the original's plan, which is not its own.
 */
runner: RunnerId, downtime: DowntimeId, steps: Array<PlanStep>, };

export type PlanOffer = { key: string, sink: SinkId | null,
/**
 * Its command is complete, with the values that the `fields` start with.
 */
step: Action, terms: string, fields: Array<Field>,
/**
 * The `key` of each of the means that it takes, with the command's field that says how much. With none, it takes 1.
 */
takes: Array<[string, string | null]>, };

export type PlanStep = {
/**
 * Random. A step is played once under its id.
 */
id: string,
/**
 * The `key` of the offer that it was made from.
 */
offer: string, command: Record<string, any>, };

export type PlanView = { downtime: DowntimeId, most_steps: number,
/**
 * For players alone, as are the offers.
 */
means: Array<Means>, offers: Array<PlanOffer>, played: Array<PlayedStep>,
/**
 * Why the plan was dropped, if it was.
 */
problem: string, };

export type PlannerView = { day: number,
/**
 * That day as "14 March 2076", once the GM has given day 0 a date.
 */
date?: string, open: boolean, days_left: number | null, actions_left: number | null,
/**
 * What they have kept for their next downtime, in words.
 */
kept?: string, away: boolean,
/**
 * The runner has agreed to lie low, and waits for the others.
 */
agreed?: boolean, remedies: Array<RemedyView>,
/**
 * Who has yet to agree, once someone wants to lie low.
 */
yet_to_agree: Array<string>,
/**
 * While they are in a downtime.
 */
plan?: PlanView, actions: Array<Action>, };

export type PlayedStep = { id: string, skipped: boolean, lines: Array<string>, };

export type PromptAnswer = { id: string, answer: Answer, note?: string, };

export type PursuerAdd = { name: string, die: number, why?: string, hunted?: boolean, runners?: Array<RunnerId>, hide_name?: boolean, skip_foreshadowing?: boolean, };

export type PursuerEdit = { id: string, name?: string | null, die?: number | null, why?: string | null, hunted?: boolean | null, runners?: Array<RunnerId> | null, hide_name?: boolean | null, quiet?: string | null, };

export type PursuerLand = { id: string, };

export type PursuerRemove = { id: string, };

export type PursuerView = { id: string,
/**
 * `null` where the GM hides it.
 */
name: string | null, hidden: boolean, why: string,
/**
 * `null` for players while it is only foreshadowed.
 */
die: number | null, hunted: boolean, foreshadowed: boolean, label: string, meaning: string,
/**
 * Names. Empty for the whole team.
 */
targets: Array<string>,
/**
 * The names of the runners whom it has found.
 */
found?: Array<string>, quiet: string, actions: Array<Action>, };

export type Question = { title: string,
/**
 * What Heatsink has noticed.
 */
text: string,
/**
 * The world, and each campaign that might be its.
 */
sides: Array<QuestionSide>, answers: Array<OfferedAnswer>,
/**
 * What to do if no answer fits.
 */
advice: string, };

export type QuestionSide = { heading: string, lines: Array<string>, };

export type Reading = { actor: Array<string>,
/**
 * Paths by item type.
 */
items: { [key in string]: Array<string> }, };

export type RecipeView = { name: string, title: string, does: string, credit: string,
/**
 * Whether it is meant for this world's game system, or for a rule set that it plays.
 */
fits: boolean,
/**
 * Whether it is in the rules file.
 */
added: boolean,
/**
 * What the GM should know before pressing its button.
 */
warning: string, actions: Array<Action>, };

export type Redo = { action?: string | null, };

export type Refusal = { code: Code,
/**
 * What went wrong and what to do next.
 */
message: string,
/**
 * A button for the GM, to the form that puts it right.
 */
fix?: Action,
/**
 * What to ask the GM, with the code `which-campaign`.
 */
question?: Question, };

export type RemedyFinish = { sink: SinkId, remedy: string, spent?: number | null, };

export type RemedyRoll = { sink: SinkId, remedy: string, roll: RollPlan, };

export type RemedySecondChance = { sink: SinkId, remedy: string, };

export type RemedyUse = { sink: SinkId, remedy: string, days?: number | null, roll?: RollPlan | null, spent?: number | null, };

export type RemedyView = { remedy: string, sink: SinkId, label: string, sink_name: string, heat: number | null, terms: string,
/**
 * Days put in, and days needed.
 */
progress: [number, number] | null, status: string, actions: Array<Action>, };

export type RemedyWork = { sink: SinkId, remedy: string, days: number, };

export type RiskView = {
/**
 * A hit turns a contact.
 */
betrayal?: boolean, dice: number, chance: number,
/**
 * Its runner is away, so this downtime brings no roll.
 */
spared?: boolean, };

export type RollPart = "helpers" | "lead";

export type RollPlan = { attribute: string, skill: string, attribute_rating: number | null, skill_rating: number | null, modifier: number | null, specialisation: boolean, push_the_limit: boolean,
/**
 * Hits rolled at the table.
 */
hits: number | null, };

export type Row = {
/**
 * Tells this row from the others, as they come and go.
 */
key: string, label: string, hint: string, warning: string,
/**
 * It heads the rows that follow.
 */
heading: boolean,
/**
 * The last one takes up all the columns that are left.
 */
cells: Array<Cell>, };

export type RulePress = { rule: string, inputs?: { [key in string]: Scalar | null }, runners?: Array<RunnerId> | null, enemies?: Array<EnemyId> | null, };

export type RuleSets = string | string[];

export type RuleSetsChoose = { sets: RuleSets, };

export type RulesAdd = { recipe: string, replace?: boolean,
/**
 * Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
 */
all_worlds?: boolean, };

export type RulesAnnounce = Record<symbol, never>;

export type RulesChange = { changes: Array<string>, effects: Array<string>, };

export type RulesDismiss = Record<symbol, never>;

export type RulesEdit = { key?: string | null, value?: JsonValue | null, text?: string | null, was?: string | null,
/**
 * Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
 */
all_worlds?: boolean, };

export type RulesEntry = { key: string, fields?: { [key in string]: JsonValue }, was?: string | null, replace?: boolean,
/**
 * Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
 */
all_worlds?: boolean, };

export type RulesFact = {
/**
 * Empty where the line's title says what the value is.
 */
name: string, value: string,
/**
 * The built-in value, if it is another.
 */
built_in: string | null, };

export type RulesFile = { own: boolean, };

export type RulesFileView = { path: string, text: string,
/**
 * Whether it is this world's own file, and not the shared one.
 */
own: boolean,
/**
 * The titles of the other worlds that play this file.
 */
shared_with: Array<string>, actions: Array<Action>, };

export type RulesImported = { take: boolean, };

export type RulesLine = {
/**
 * Its dotted key in the rules file.
 */
key: string, title: string, standing: Standing, facts: Array<RulesFact>, actions: Array<Action>, };

export type RulesPage = { subjects: Array<RulesSubject>,
/**
 * Those that fit this world come first.
 */
recipes: Array<RecipeView>,
/**
 * Newest first.
 */
versions: Array<RulesVersion>, file: RulesFileView | null, };

export type RulesProblem = { line: number, column: number, cause: string,
/**
 * The lines at fault, with the place marked.
 */
excerpt: string, };

export type RulesRemove = { recipe: string,
/**
 * Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
 */
all_worlds?: boolean, };

export type RulesRevert = { version: number,
/**
 * Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
 */
all_worlds?: boolean, };

export type RulesSubject = {
/**
 * Its dotted key in the rules file.
 */
key: string, title: string, about: string,
/**
 * It is technical, or belongs to a rule set that this world does not play. These come last.
 */
aside: boolean, lines: Array<RulesLine>, actions: Array<Action>, };

export type RulesVersion = {
/**
 * Its id, for `rules-revert`. A later version has a higher one.
 */
version: number,
/**
 * When it came into force, in milliseconds since 1970. The first Heatsink kept no dates.
 */
at: number | null,
/**
 * How it differs from the version before it.
 */
changes: Array<string>,
/**
 * Whether there is none before it.
 */
oldest: boolean, actions: Array<Action>, };

export type RulesView = {
/**
 * Stands for what players can read of the rules, and changes only with that.
 */
open_part: string, revision: number, file: string, problem: RulesProblem | null, change: RulesChange | null, };

export type RunEdit = { crew?: Array<RunnerId> | null, zone?: string | null,
/**
 * An enemy's id or name. An empty one takes the opposition away.
 */
opposition?: string | null, run?: RunId | null, };

export type RunEnd = { run?: RunId | null, };

export type RunId = string;

export type RunStart = { crew: Array<RunnerId>, name?: string, zone?: string | null,
/**
 * An enemy's id or name.
 */
opposition?: string | null,
/**
 * First closes the downtime of those in the crew who have one, with `keep` and `away` as in `downtime-close`.
 */
close_downtime?: boolean | null, keep?: boolean | null, away?: { [key in RunnerId]: boolean } | null, };

export type RunView = { id: RunId, name: string, crew: Array<RunnerId>,
/**
 * The id of the user who started it. For the GM alone, as are the buttons.
 */
gm: string, opposition: EnemyId | null, actions: Array<Action>, more: Array<Action>, zone: string | null,
/**
 * The same, unless the GM has said that the run is in none.
 */
security_zone?: string, };

export type RunnerId = string;

export type RunnerRelink = { runner: RunnerId, to: RunnerId, sinks?: { [key in SinkId]: SinkId | null }, };

export type RunnerRetire = { runner: RunnerId, };

export type RunnerView = { uuid: RunnerId, name: string,
/**
 * The actor is no longer in the world.
 */
gone: boolean, in_crew: boolean,
/**
 * The run that they are on.
 */
run?: RunId, in_team: boolean, sets: RuleSets | null, pending: number | null,
/**
 * While they are on a run that ends in a Getaway.
 */
stakes?: StakesView, causes: Array<CauseView>, sinks: Array<SinkView>, pursuers: Array<PursuerView>,
/**
 * The runner's own, and then the crew's.
 */
tracks: Array<TrackView>, conditions: Array<ConditionView>,
/**
 * The buttons of house rules.
 */
buttons: Array<Action>, planner: PlannerView | null,
/**
 * The stats that Heatsink keeps in place of the sheet's.
 */
stats?: Array<StatView>,
/**
 * For the GM alone, while the runner is on a run.
 */
triggers?: Array<TriggerView>, waiting: Array<Waiting>, actions: Array<Action>, more: Array<Action>, };

export type Scalar = number | string | boolean;

export type Sender = { id: string, name: string, gm: boolean, owns: Array<RunnerId>, };

export type Series = { runner: RunnerId, name: string,
/**
 * Step and total Heat.
 */
points: Array<[number, number]>,
/**
 * The steps at which a sink was compromised.
 */
compromises: Array<number>,
/**
 * The Heat that each of those burned off the sink.
 */
burned: Array<number>, };

export type ServerMessage = { "type": "welcome", version: string, protocol: number, world: string, token: string | null,
/**
 * The world's, such as "de". It may be empty.
 */
language: string, } | { "type": "denied" } & Refusal | { "type": "lease", held: boolean, } | { "type": "update" } & Update | { "type": "stamp", stamp: string, bookmark: string, } | { "type": "reply", id: string, to: string, result: Outcome, } | { "type": "error" } & Refusal | { "type": "beat" };

export type ShareView = { sink: SinkId, name: string, in_play: boolean, proposed: boolean, heat: number | null, capacity: number | null, share: number | null,
/**
 * Its Heat once the whole crew's shares have landed.
 */
after: number | null,
/**
 * The two parts of `name`. The kind is empty for Personal Heat and its like.
 */
sink_name: string, kind_label: string,
/**
 * The runner who has it, where that is someone else.
 */
owner: string | null,
/**
 * Applying would compromise it.
 */
compromised: boolean,
/**
 * It takes the Heat when no other sink does, and so needs no mark.
 */
fallback: boolean, actions: Array<Action>, };

export type Sheet = { uuid: RunnerId, name: string,
/**
 * The values that [`Reading::actor`] asks for, by path.
 */
values: { [key in string]: Scalar },
/**
 * The stored numbers behind those of `values` that an effect has changed. Writes are added to these.
 */
stored?: { [key in string]: Scalar }, items: Array<Item>, attributes: Array<Attribute>, skills: Array<Skill>,
/**
 * Added to every dice pool: wounds and the like.
 */
pool_modifier: number, traits: Array<Trait>,
/**
 * What the runner rolls for a skill that is not among their `traits`, with the penalty in its `modifier`.
 */
unskilled?: Trait, qualities: Array<string>,
/**
 * Whether a player owns the actor. It is taken that one does if this is left out.
 */
player_owned: boolean,
/**
 * Present when the actor is a group of runners, not a runner.
 */
members: Array<RunnerId> | null,
/**
 * The id of the last [`Write`] that reached this actor.
 */
receipt: string | null,
/**
 * The `tally` of that write, from a client that stores it.
 */
tally?: string,
/**
 * A [`crate::Plan`] as JSON, just as the actor's player stored it.
 */
plan?: string, };

export type SheetSettle = { runner: RunnerId, put_right: boolean, };

export type SinChoice = {
/**
 * What it would cost if it were read.
 */
heat: number | null, label: Label,
/**
 * `null` for the one that holds now.
 */
choose: Action | null, };

export type SinkAdd = { runner: RunnerId, kind: string, name: string, stats?: { [key in string]: number | null }, };

export type SinkBroadcast = { sink: SinkId,
/**
 * Its runner then broadcasts nothing.
 */
stop?: boolean, run?: RunId | null, };

export type SinkCompromise = { sink: SinkId, enemy?: string, };

export type SinkId = string;

export type SinkJoin = { sink: SinkId, to?: SinkId | null, };

export type SinkPlay = { sink: SinkId, play: boolean, shared?: boolean, run?: RunId | null, };

export type SinkRelink = { sink: SinkId,
/**
 * The sink itself, to relink only the `others`.
 */
to: SinkId,
/**
 * More sinks to relink at once, each to its match.
 */
others?: { [key in SinkId]: SinkId | null }, };

export type SinkRetire = { sink: SinkId, };

export type SinkReveal = { sink: SinkId, enemy?: string, };

export type SinkRisk = { sink: SinkId, };

export type SinkStatsSet = { sink: SinkId, stats: { [key in string]: number | null }, };

export type SinkUnmark = { sink: SinkId, };

export type SinkView = { id: SinkId,
/**
 * The sink that holds its Heat, if that is another.
 */
joined_to?: SinkId, kind: string, kind_label: string,
/**
 * The id of the Foundry item behind it.
 */
item: string | null, name: string, heat: number | null, capacity: number | null, level: Level, attention: Attention, marks: Array<Mark>, risk: RiskView | null, compromises: Array<CompromiseView>,
/**
 * Marks the sink as in play, or takes that back.
 */
play: Action | null, actions: Array<Action>, };

export type Skill = { key: string, label: string, rating: number,
/**
 * The attribute that usually goes with it.
 */
attribute: string, can_default: boolean, knowledge: boolean,
/**
 * The skill's own limit, where it does not use the attribute's.
 */
limit: number | null, };

export type SplitNotice = { text: string,
/**
 * The sink that would be compromised. Each of the `actions` then avoids that.
 */
compromises: SinkId | null, actions: Array<Action>, };

export type StakesView = { line: string,
/**
 * Something of theirs can burn.
 */
danger: boolean,
/**
 * The run and its zone, in words.
 */
run: string, sins: Array<SinChoice>, };

export type Stance = "agreed" | "excused" | "undecided";

export type Standing = "built-in" | "changed" | "added" | "off";

export type StatView = { label: string, value: number, };

export type StatsSet = { runner: RunnerId, stats: { [key in string]: number | null }, };

export type Step = "narration" | "lead" | "pools" | "roll" | "apply";

export type TableView = { sets: RuleSets | null, day: number,
/**
 * That day as "14 March 2076", once the GM has given day 0 a date.
 */
date?: string,
/**
 * The run and its Getaway, while there is just one.
 */
run: RunView | null, getaway: GetawayView | null,
/**
 * Oldest first.
 */
runs: Array<RunView>,
/**
 * Whether anyone is in one.
 */
downtime: boolean,
/**
 * The buttons for the runners who are on no run.
 */
between_runs: Array<Action>, pursuers: Array<PursuerView>,
/**
 * Those that are archived are left out. Players get only those that they know of.
 */
enemies: Array<EnemyView>,
/**
 * The crew's, and those of each list's entries.
 */
tracks: Array<TrackView>,
/**
 * The buttons of house rules.
 */
buttons: Array<Action>, waiting: Array<Waiting>, offers: Array<Offer>, actions: Array<Action>, more: Array<Action>,
/**
 * The titles of the recipes that fit a world in which nothing has been played yet.
 */
recipes_on_offer?: Array<string>, };

export type TeamSet = { group?: RunnerId | null, runners?: Array<RunnerId>, };

export type TestCard = {
/**
 * The same on the roller's card and the defender's, so that a test is taken once.
 */
id: string,
/**
 * A skill's key, or `matrix-perception`.
 */
test: string,
/**
 * The actor who began the test.
 */
roller: RunnerId | null,
/**
 * The roller's hits.
 */
hits: number,
/**
 * The roller's Overwatch Score.
 */
overwatch_score: number,
/**
 * 0 for a test that has none.
 */
threshold: number,
/**
 * The actor at whom the test is aimed.
 */
defender: Defender | null,
/**
 * The defender's roll, where it is known.
 */
defence: Defence | null, };

export type ThreadKind = { title: string, threads: Array<ThreadView>, };

export type ThreadNote = { id: string, note?: string | null, used?: boolean, };

export type ThreadView = { id: string, text: string,
/**
 * Its date and its run, as far as they are on record.
 */
origin: string, note: string, actions: Array<Action>, };

export type Throw = { label: string, sides: number, faces: Array<number>,
/**
 * The lowest face that is a hit, or `null` where the faces are added up.
 */
hit_on: number | null, total: number,
/**
 * Given for a formula's dice. Without it and `hit_on`, this is one die that aces.
 */
notation?: Notation, };

export type Tick = { path: Array<string>, value: JsonValue, ticked: boolean, };

export type TrackSet = { track: string, value: number, owner?: string | null, };

export type TrackView = { key: string, label: string, value: number, size: number | null,
/**
 * The word for its value.
 */
stage?: string,
/**
 * The entry of a list, or the known enemy, that it belongs to.
 */
owner?: string,
/**
 * That list's name.
 */
list?: string, crew: boolean, secret: boolean, set: Action | null, };

export type Trait = { key: string, label: string, die: number,
/**
 * 0 for an Extra.
 */
wild_die: number,
/**
 * Always counts in full.
 */
modifier: number,
/**
 * Further modifiers, of which the daemon counts those that the rules allow.
 */
modifiers?: Array<Modifier>, };

export type TraitPlan = { trait: string, die: number | null, modifier: number | null, };

export type TriggerRecord = { trigger: string, runners: Array<RunnerId>, inputs?: { [key in string]: Scalar | null }, each?: { [key in RunnerId]: { [key in string]: Scalar | null } }, card?: string | null,
/**
 * Why, in words that the players read.
 */
note?: string | null,
/**
 * The Heat that a button showed. The command is refused if it now comes to another amount.
 */
shown?: number | null,
/**
 * An enemy's id or name. Left out, it is the run's opposition; empty, it is nobody.
 */
seen_by?: string | null, run?: RunId | null, };

export type TriggerView = {
/**
 * Opens its form. The label is the trigger's.
 */
open: Action, hint: string,
/**
 * Empty where only the form can ask for all that it needs.
 */
amounts: Array<AmountView>, };

export type Undo = { whole?: boolean, action?: string | null,
/**
 * Takes back this runner's player's latest choice in their downtime. That player may send it.
 */
runner?: RunnerId | null,
/**
 * Looks only at this run's actions. An empty id stands for those that are part of no run under way.
 */
run?: RunId | null, };

export type Update = {
/**
 * This replaces every runner known so far.
 */
full: boolean, table: TableView | null, rules: RulesView | null,
/**
 * The GM's views. `null` forgets a runner.
 */
runners: { [key in RunnerId]: RunnerView | null },
/**
 * The Getaways that may have changed, by run. `null` forgets one, and `full` replaces them all.
 */
getaways: { [key in RunId]: GetawayView | null }, entries: Array<Entry>,
/**
 * Present for the bridge alone.
 */
duties: Duties | null,
/**
 * Whether a recent action is undone. It comes with `table`.
 */
can_redo?: boolean,
/**
 * For a player's link, in each update while Foundry is away: when the sheets were last read.
 */
sheets_read?: number, };

export type Waiting = { text: string,
/**
 * Worth interrupting the GM for.
 */
urgent: boolean,
/**
 * It needs no answer, and the sink's own view shows it too. The module leaves it out of "Waiting for you".
 */
reminder: boolean, actions: Array<Action>, };

export type WorldInfo = {
/**
 * Random, and kept in the world's settings.
 */
id: string, foundry_id: string, title: string, system: string,
/**
 * That of the GM's Foundry, such as "de". Without one the world keeps the language that it has.
 */
language?: string, };

export type Write = { id: string, actor: RunnerId,
/**
 * Amounts by path. `items.<id>.<path>` is a number on one of the actor's items.
 */
add: { [key in string]: number },
/**
 * Store this text with the receipt, and send it back as the sheet's `tally`.
 */
tally?: string, };
