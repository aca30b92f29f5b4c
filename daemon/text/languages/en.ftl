### Every sentence of the daemon, in English. A test writes this file, so do not edit it.
### To translate it, see docs/translating.md.

## src/cli/home/at_login.rs

your-system-did-not-allow-b44c = Your system did not allow that. Change it in your system's own list of programs that start at login. The cause: {$cause}

## src/cli/home/requests.rs

this-page-is-from-another-be30 = This page is from another version of Heatsink. Reload it.
that-is-not-foundry-s-e7c1 = That is not Foundry's folder. Copy the User Data Path from Foundry's Configuration screen.
the-module-could-not-be-ee7b = The module could not be installed there. Make that folder writable, or download the zip. The cause: {$cause}
the-module-is-installed-if-b8fd = The module is installed. If Foundry is running, restart it.
the-backup-is-whole-and-46b0 = The backup is whole, and is kept as {$file}.
that-backup-is-gone-list-4af4 = That backup is gone. List the backups again.
the-world-could-not-be-0950 = The world could not be restored. Try again, or choose another backup. The cause: {$cause}
the-world-is-restored-and-18b3 = The world is restored, and no other has changed. Its Heat board lists any sheet that differs now.
it-could-not-be-revoked-0005 = It could not be revoked. Reload this page, and see whether it is still listed. The cause: {$cause}
it-is-revoked-and-can-22b4 = It is revoked, and can no longer connect.
heatsink-now-starts-when-you-984c = Heatsink now starts when you log in. If you move the program, turn this off and on again.
heatsink-no-longer-starts-when-edcb = Heatsink no longer starts when you log in.

## game/src/campaign/calendar.rs

enter-from-to-max-days-3ad0 = Enter from 1 to {$MAX_DAYS} days.
the-calendar-moves-on-days-05dd = The calendar moves on {$days ->
    [one] {$days} day
   *[other] {$days} days
  }, to {$date}.
enter-the-date-of-day-c735 = Enter the date of day 0, such as 14 March 2076.
day-is-first-so-today-7690 = Day 0 is {$first}, so today is {$today}.
the-calendar-has-no-dates-75d8 = The calendar has no dates any more. Today is {$today}.
that-is-not-a-date-c4f4 = That is not a date in the calendar. Write the day, the month and the whole year, such as 14 March 2076.

## game/src/campaign/downtime.rs

a-downtime-is-open-and-ebb9 = A downtime is open, and nobody is free. Close it on the Heat board first.
a-run-is-under-way-e8fc = A run is under way, and nobody is free. End it on the Heat board first.
choose-at-least-one-runner-c1c5 = Choose at least one runner.
name-is-in-a-downtime-77ac = {$name} is in a downtime. Close it for them first, or leave them out.
name-is-given-time-of-7f2b = {$name} is given time of their own, but this downtime is not for them. Add them, or leave that out.
downtime-begins-for-runners-plan-87ed = Downtime begins for {$runners}. Plan it in your Heat tab.
downtime-begins-lengths-each-plan-4119 = Downtime begins: {$lengths} each. Plan it in your Heat tab.
downtime-begins-for-runners-lengths-6d70 = Downtime begins for {$runners}: {$lengths}. Plan it in your Heat tab.
name-also-has-kept-from-059d = {$name} also has {$kept} from an earlier downtime.
days-day-days-8d4f = {$days ->
    [one] {$days} day
   *[other] {$days} days
  }
actions-action-actions-943b = {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }
away-from-home-9906 = away from home
away-from-home-with-no-2037 = away from home, with no risk roll for {$spared}
only-the-gm-can-change-ec62 = Only the GM can change the number of days. Ask them.
name-has-days-day-days-db82 = {$name} has {$days ->
    [one] {$days} day
   *[other] {$days} days
  } left in this downtime.
only-the-gm-can-change-4281 = Only the GM can change the number of actions. Ask them.
name-has-actions-action-actions-e701 = {$name} has {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } in this downtime.
only-the-gm-can-choose-c1eb = Only the GM can choose who opposes. Ask them.
name-spends-this-downtime-place-5517 = {$name} spends this downtime {$place}.
name-spends-this-downtime-at-7b1f = {$name} spends this downtime at home.
name-spends-days-day-days-03a6 = {$name} spends {$days ->
    [one] {$days} day
   *[other] {$days} days
  } on something else.
name-spends-days-day-days-d631 = {$name} spends {$days ->
    [one] {$days} day
   *[other] {$days} days
  } on “{$note}”.
runner-has-days-day-days-9709 = {$runner} has {$days ->
    [one] {$days} day
   *[other] {$days} days
  } left in this downtime. Put in at least 1 and no more than that.
name-would-have-days-days-f609 = {$name} would have {$days} days, and a downtime has at most {$MAX_DAYS}. Enter fewer.
enter-no-more-than-max-0074 = Enter no more than {$MAX_ACTIONS} actions.

## game/src/campaign/downtime_close.rs

no-downtime-is-open-the-26bb = No downtime is open. The GM can open one on the Heat board.
the-downtime-is-not-being-c33f = The downtime is not being closed for {$name}. Leave them out of away.
the-downtime-ends-6c3d = The downtime ends.
the-downtime-ends-for-runners-05d1 = The downtime ends for {$runners}.
name-keeps-kept-for-their-1dd9 = {$name} keeps {$kept} for their next downtime.

## game/src/campaign/enemies.rs

that-enemy-is-no-longer-e7f9 = That enemy is no longer on record. Look at the Heat board again.
name-is-back-from-the-9c8d = {$name} is back from the archive.
type-the-enemy-s-name-a90a = Type the enemy's name.
that-enemy-is-no-longer-03c4 = That enemy is no longer on record. Choose another, or type a name.
there-are-already-max-enemies-cb14 = There are already {$MAX_ENEMIES} enemies. Archive or merge one first.

## game/src/campaign/enemy_edit.rs

name-is-already-an-enemy-2bef = {$name} is already an enemy. Open its dossier on the Heat board.
name-is-now-an-enemy-2f1f = {$name} is now an enemy.
the-notes-on-new-name-5155 = The notes on {$new_name} are changed.
the-players-now-see-new-f719 = The players now see {$new_name}, and its tracks that are no secret.
the-players-no-longer-see-96b6 = The players no longer see {$new_name}.
nothing-is-changed-yet-edit-db84 = Nothing is changed yet. Edit the name or the notes.
there-is-already-an-enemy-c6cc = There is already an enemy called {$taken}. Choose another name, or merge the two.
the-enemy-old-is-now-e63b = The enemy {$old} is now called {$new}.
an-enemy-cannot-be-merged-8ca4 = An enemy cannot be merged with itself. Choose another.
old-is-merged-into-heir-4990 = {$old} is merged into {$heir_name}, which takes over its whole dossier.
on-each-track-heir-name-9101 = On each track, {$heir_name} keeps the higher of the two values.
name-is-already-archived-add-85de = {$name} is already archived. Add an enemy of that name to bring it back.
name-is-the-opposition-of-5454 = {$name} is the opposition of this run. Name another, or end the run first.
name-is-still-a-pursuer-68d9 = {$name} is still a pursuer. Remove the pursuer first.
name-is-archived-its-dossier-3701 = {$name} is archived. Its dossier is kept, and returns when you name it again.
its-pursuer-is-still-called-437c = Its pursuer is still called {$pursuer}. Edit the pursuer to change that.

## game/src/campaign/inputs.rs

words-9f81 = “{$words}”
label-is-a-switch-give-3c42 = {$label} is a switch. Give it as true or false.
choose-a-zone-399e = Choose a zone.
make-a-choice-for-label-ba98 = Make a choice for {$label}. {$hint}
enter-a-number-for-label-2dc7 = Enter a number for {$label}.
enter-least-or-more-for-0109 = Enter {$least} or more for {$label}.
enter-most-or-less-for-d97c = Enter {$most} or less for {$label}.
choose-a-skill-from-runner-07d9 = Choose a skill from {$runner}'s sheet.

## game/src/campaign/prompt.rs

that-decision-is-not-waiting-2895 = That decision is not waiting for this answer. Look at the Heat board again.
settled-text-311a = Settled: {$text}

## game/src/campaign/roster.rs

the-gm-sets-name-s-b7f1 = The GM sets {$name}'s stats.
choose-another-runner-who-is-e8c6 = Choose another runner who is in this world to take over {$old_name}'s Heat.
the-sheet-new-name-takes-64fa = The sheet “{$new_name}” takes over from the sheet “{$old_name}”.
the-sheet-new-name-takes-c8dd = The sheet “{$new_name}” takes over from the sheet “{$old_name}”, which is no longer a runner.
name-is-still-in-this-b33a = {$name} is still in this world. Delete the actor first, or set their Heat to 0.
name-is-retired-the-history-0764 = {$name} is retired. The history keeps their story.
there-is-no-stat-called-c9c0 = There is no stat called {$stat} here. {$hint}
label-as-on-the-sheet-f80d = {$label} as on the sheet
no-change-5d69 = no change

## game/src/campaign/run.rs

max-runs-runs-are-under-7555 = {$MAX_RUNS} runs are under way, which is the most at once. End one first.
a-run-begins-with-runners-84e2 = A run begins, with {$runners}.
the-run-name-begins-with-e9ef = The run “{$name}” begins, with {$runners}.
a-downtime-is-open-for-1fa3 = A downtime is open for {$runners}. Have the run close it for them, or leave them out of the crew.
the-crew-is-now-crew-801c = The crew is now {$crew}.
the-run-is-in-zone-e4ba = The run is in {$zone}.
the-run-ends-6412 = The run ends.
the-opposition-is-enemy-31ff = The opposition is {$enemy}.
the-run-has-no-named-6761 = The run has no named opposition.
this-world-has-no-rule-628e = This world has no rule set yet. Choose one on the Heat board.
a-run-is-under-way-6fd8 = A run is under way for {$name}: {$run}. End it first, or leave them out.
choose-from-to-max-crew-2505 = Choose from 1 to {$MAX_CREW} runners for the crew.

## game/src/campaign/setup.rs

choose-at-least-one-rule-1d7f = Choose at least one rule set.
this-world-plays-both-one-28af = This world plays both {$one} and {$other}.
this-world-plays-titles-d94c = This world plays {$titles}.

## game/src/campaign/team.rs

that-actor-is-not-a-e4a7 = That actor is not a group. Choose a group, or tick the runners.
that-leaves-nobody-in-the-1275 = That leaves nobody in the team. Add runners to the group, or tick some.
the-team-is-team-d953 = The team is {$team}.

## game/src/core/permission.rs

that-run-is-over-look-6629 = That run is over. Look at the Heat board again.
that-is-about-several-runs-ec1b = That is about several runs: {$runs}. Do it for one crew at a time.
only-the-gm-can-do-0dc5 = Only the GM can do that. Ask them.
this-world-does-not-play-791b = This world does not play {$rule_set}. The GM can choose its rule sets on the Heat board.
that-is-not-your-runner-5f89 = That is not your runner. Ask their player or the GM.

## game/src/core/prompt.rs

too-many-decisions-are-waiting-e240 = Too many decisions are waiting on the Heat board. The GM must settle some first.

## game/src/core/refusal.rs

the-house-rule-key-cannot-9051 = The house rule {$key} cannot be worked out: {$error}. Fix it in the rules file, then try again.

## game/src/core/stats.rs

a-value-that-the-house-b1dd = A value that the house rules need is not known. Check the rules file.
runner-s-sheet-gives-no-05be = {$runner}'s sheet gives no value for {$stat}. The GM can enter what is missing in the Heat tab, under Stats.
runner-s-sheet-gives-no-fa68 = {$runner}'s sheet gives no value for {$stat}, nor for {$others}. The GM can enter what is missing in the Heat tab, under Stats.

## game/src/core/table.rs

the-house-rules-have-no-9501 = The house rules have no zone called {$name}. {$hint}
day-day-6b48 = day {$day}
heatsink-does-not-know-that-7da9 = Heatsink does not know that runner. Choose a player character from this world's Actors.

## game/src/core/whereabouts.rs

no-run-is-under-way-629b = No run is under way. The GM can start one on the Heat board.
several-runs-are-under-way-bc33 = Several runs are under way: {$runs}. Say which is meant, or pick it on the Heat board.
the-run-of-crew-2cbb = the run of {$crew}
downtime-5f8d = Downtime
name-is-in-no-downtime-d067 = {$name} is in no downtime. The GM can open one for them on the Heat board.

## game/src/decide.rs

that-is-no-action-of-9d78 = That is no action of the game. Send it to the daemon as it is.

## game/src/getaway/apply.rs

share-from-runner-0cef = {$share} from {$runner}
the-getaway-is-over-and-e0c3 = The Getaway is over, and so is the run.
name-s-pending-heat-comes-2fcc = {$name}'s pending Heat comes due.
name-gets-away-clean-3727 = {$name} gets away clean.
name-does-not-get-away-c096 = {$name} does not get away clean.
covered-pending-removed-left-fe28 = {$covered} pending − {$removed} = {$left}
name-s-heat-is-spread-4639 = {$name}'s Heat is spread unevenly, by the GM's override.
name-s-heat-is-spread-e4c6 = {$name}'s Heat is spread evenly.
sink-takes-heat-b2c3 = {$sink} takes Heat.

## game/src/getaway/compromise.rs

the-capacity-of-title-is-71fa = The capacity of {$title} is not known. Enter its stats in the Heat tab.
title-is-over-capacity-and-49e8 = {$title} is over capacity, and risks trouble.
sink-is-secretly-compromised-and-d831 = {$sink} is secretly compromised, and is being used.
sink-is-not-waiting-to-6ba6 = {$sink} is not waiting to be compromised. Look at its Heat again.
type-who-learned-of-it-66e5 = Type who learned of it.
index-is-not-the-index-e0ed = {$index} is not the index of a compromise. Count them from 0.
type-who-learned-of-them-0b42 = Type who learned of them.
sink-is-known-to-name-4c36 = {$sink} is known to {$name}.
that-compromise-is-no-longer-30fd = That compromise is no longer on record. Look at the Heat board again.
sink-is-compromised-3e99 = {$sink} is compromised.
the-secret-mark-on-sink-3e31 = The secret mark on {$sink} is cleared.
sink-has-no-secret-mark-0814 = {$sink} has no secret mark. Look at the Heat board again.
known-to-enemy-30b7 = Known to {$enemy}.

## game/src/getaway/heat.rs

that-is-more-than-max-7989 = That is more than {$MAX_HEAT} Heat at once. Check the numbers.
heat-before-heat-4ee0 = Heat {$before} → {$heat}
heat-before-heat-capacity-capacity-c2fe = Heat {$before} → {$heat}, capacity {$capacity}

## game/src/getaway/in_play.rs

only-the-gm-can-open-85f2 = Only the GM can open a sink to the crew. Ask them.
only-the-gm-can-change-0cfb = Only the GM can change a sink that is already in play. Ask them.
title-is-named-in-pending-35fe = {$title} is named in pending Heat, which keeps it in play. Void that entry to take it out.
title-is-not-in-play-29b2 = {$title} is not in play.
title-came-into-play-if-8c4d = {$title} came into play, if the GM agrees.
title-is-in-play-and-d3d0 = {$title} is in play, and open to the crew.
title-is-in-play-433e = {$title} is in play.
sink-cannot-be-broadcast-choose-b09f = {$sink} cannot be broadcast. Choose a SIN.
runner-broadcasts-no-kind-ff4f = {$runner} broadcasts no {$kind}.
runner-broadcasts-sink-56cf = {$runner} broadcasts {$sink}.

## game/src/getaway/move_in.rs

nothing-is-changed-yet-enter-9679 = Nothing is changed yet. Enter what differs from your own notes.
the-gm-enters-the-heat-b14b = The GM enters the Heat on {$sink}.
title-can-have-at-most-36fa = {$title} can have at most {$MAX_COMPROMISES} past compromises. Check the number.
title-is-never-compromised-however-8083 = {$title} is never compromised, however much Heat it holds. Enter 0 there.
title-now-has-compromises-compromise-3b5b = {$title} now has {$compromises ->
    [one] {$compromises} compromise
   *[other] {$compromises} compromises
  } on record, and had {$before}.
title-has-no-past-compromise-7885 = {$title} has no past compromise for {$enemy} to know of. Enter one, or take the name out.
nobody-is-named-as-knowing-d65a = Nobody is named as knowing of {$title}.
title-is-known-to-enemy-2849 = {$title} is known to {$enemy}.

## game/src/getaway/notoriety.rs

type-how-much-heat-to-b0ea = Type how much Heat to take off. Every {$rate} Heat becomes 1 Notoriety.
each-point-of-notoriety-takes-2cb6 = Each point of Notoriety takes exactly {$rate} Heat, and {$total} is chosen. Choose {$rate}, {$twice} and so on.
name-does-not-have-that-3e4b = {$name} does not have that much Heat left from a final roll. Take less of it.
name-s-leftover-heat-goes-897f = {$name}'s leftover Heat goes into their reputation.
only-name-s-own-sinks-04a7 = Only {$name}'s own sinks can feed their Notoriety. Leave the others out.
title-does-not-have-amount-5c07 = {$title} does not have {$amount} Heat. Take less from it.
title-cools-1881 = {$title} cools.
runner-takes-points-notoriety-ed2f = {$runner} takes {$points} Notoriety.
for-cost-heat-8338 = for {$cost} Heat

## game/src/getaway/pending.rs

that-entry-is-no-longer-b097 = That entry is no longer pending. Look at the Heat tab again.
heat-heat-d869 = −{$heat} Heat
the-gm-voids-name-s-7621 = The GM voids {$name}'s pending entry: {$entry}.
house-rules-answered-it-by-c697 = House rules answered it by changing {$aftermath}. That stays, since later play may rest on it. To take it back too, undo the trigger in the History.
name-broadcasts-sink-again-0589 = {$name} broadcasts {$sink} again.
name-broadcasts-no-sin-1b79 = {$name} broadcasts no SIN.
set-by-the-gm-4b13 = Set by the GM
the-gm-sets-name-s-b510 = The GM sets {$name}'s pending Heat.
it-waits-for-name-s-86b4 = It waits for {$name}'s next Getaway.
name-is-not-on-this-8345 = {$name} is not on this run, so this Heat waits for {$name}'s next Getaway.
the-final-roll-is-made-4878 = The final roll is made, so this Heat waits for {$name}'s next Getaway.
name-has-max-entries-pending-ee38 = {$name} has {$MAX_ENTRIES} pending entries. Hold a Getaway, or void some.
lowered-from-heat-cbde = lowered from {$heat}
the-pending-heat-of-names-9e80 = The pending Heat of {$names} waits for the next Getaway.

## game/src/getaway/pool.rs

wounds-and-effects-0fc4 = wounds and effects
modifier-c706 = modifier
edge-0f82 = Edge
a-roll-has-at-most-723f = A roll has at most {$MAX_POOL} dice or hits. Check the numbers.
only-the-gm-can-enter-5cc0 = Only the GM can enter hits rolled at the table. Ask them.
choose-an-attribute-and-a-82c4 = Choose an attribute and a skill from {$runner}'s sheet. For any other, ask the GM to make the roll.
enter-the-ratings-of-the-100c = Enter the ratings of the attribute and the skill that {$name} rolls.
choose-an-attribute-and-a-0f7d = Choose an attribute and a skill from {$name}'s sheet, or enter their ratings.
attribute-1d28 = Attribute
skill-6df1 = Skill
name-has-no-rating-in-ce6f = {$name} has no rating in {$skill_label}, which cannot be defaulted on. Choose another skill.
defaulting-c4ed = defaulting
specialisation-69b2 = specialisation
sum-dice-die-dice-d94b = {$sum} = {$dice ->
    [one] {$dice} die
   *[other] {$dice} dice
  }
pool-limit-limit-1abc = {$pool}, limit {$limit}
deed-result-684d = {$deed}: {$result}.
deed-pool-result-06cf = {$deed} ({$pool}): {$result}.
hits-hit-hits-at-the-2f71 = {$hits ->
    [one] {$hits} hit
   *[other] {$hits} hits
  } (at the limit)
hits-hit-hits-b2b2 = {$hits ->
    [one] {$hits} hit
   *[other] {$hits} hits
  }
hits-rolled-at-the-table-ca86 = {$hits}, rolled at the table
hits-and-a-critical-glitch-5f57 = {$hits}, and a critical glitch
hits-and-a-glitch-f205 = {$hits}, and a glitch
edge-has-already-been-spent-e064 = Edge has already been spent on this roll, so it stands.
second-chance-cannot-mend-a-bfdf = Second Chance cannot mend a glitch, so the roll stands.
these-hits-were-rolled-at-22d9 = These hits were rolled at the table. Reroll there, and have the GM undo and enter them again.
second-chance-3ffd = Second Chance
runner-spends-edge-on-a-372d = {$runner} spends Edge on a Second Chance, and now has {$rolled}.
name-has-no-edge-left-70c2 = {$name} has no Edge left. Roll without it.
that-takes-cost-edge-and-0aeb = That takes {$cost} Edge, and {$name} has {$points}. Roll without it.

## game/src/getaway/relink.rs

choose-another-kind-on-the-eccf = Choose another {$kind} on the same sheet.
old-is-named-twice-relink-62fb = {$old} is named twice. Relink it by itself.
pending-heat-leaves-the-old-6a3b = Pending Heat leaves the old sheet.
pending-heat-reaches-the-new-c43a = Pending Heat reaches the new sheet.
heat-pending-551c = {$heat} pending
match-sink-to-a-kind-3527 = Match {$sink} to a {$kind} on the new sheet.
one-of-these-sinks-is-82c4 = One of these sinks is joined to another runner's. Part them first.
heat-leaves-old-e4d8 = Heat leaves {$old}.
new-takes-over-from-sink-124c = {$new} takes over from {$sink}.
title-is-still-on-the-3ae4 = {$title} is still on the sheet. Delete it there first, or set its Heat to 0.
title-is-retired-f1d5 = {$title} is retired.
heat-heat-b5e8 = Heat {$heat} → 0
choose-a-kind-on-another-eb08 = Choose a {$kind} on another runner's sheet.
sink-is-already-joined-to-d0e0 = {$sink} is already joined to another. Part them first.
choose-the-sink-to-join-901a = Choose the sink to join {$sink} to.
sink-is-a-sink-of-5eea = {$sink} is a sink of its own again. The Heat stays with {$runner}.

## game/src/getaway/remedy.rs

no-remedy-called-key-works-6f70 = No remedy called {$key} works on {$sink}. {$hint}
nuyen-3e2a = nuyen

## game/src/getaway/remedy_play.rs

remedy-was-last-finished-too-544d = “{$remedy}” was last finished too late in this downtime to begin again. Come back to it in the next.
label-cannot-be-rolled-with-a282 = “{$label}” cannot be rolled with that. The choices are {$choices}.
runner-rolls-for-label-8dbe = {$runner} rolls for “{$label}”
this-remedy-has-no-roll-e353 = This remedy has no roll waiting. Roll it first.
enter-how-much-currency-to-6712 = Enter how much {$currency} to spend.
only-the-gm-can-use-3e8c = Only the GM can use a remedy for a runner who is on a run. Ask them.
runner-s-remedy-was-rolled-709f = {$runner}'s “{$remedy}” was rolled and not finished in time, so the roll is lost.
remedy-ends-unfinished-353f = “{$remedy}” ends unfinished.
sink-has-no-heat-to-95ca = {$sink} has no Heat to remove. Choose another sink.
label-was-used-too-lately-2b30 = “{$label}” was used too lately. Try again on {$date}, in {$wait ->
    [one] {$wait} day
   *[other] {$wait} days
  }.
label-is-in-progress-put-b4ee = “{$label}” is in progress. Put in {$days ->
    [one] {$days} more day
   *[other] {$days} more days
  } of downtime first.
label-is-in-progress-come-5824 = “{$label}” is in progress. Come back to it on {$day}.
label-is-ready-for-its-536b = “{$label}” is ready for its roll. Make that next.
label-is-ready-to-be-5d4e = “{$label}” is ready to be finished. Do that next.
runner-puts-days-day-days-6b60 = {$runner} puts {$days ->
    [one] {$days} day
   *[other] {$days} days
  } into “{$label}” ({$sink}): {$done} of {$needed}.
the-roll-stands-and-waits-6ed1 = The roll stands, and waits to be finished. {$message}
label-takes-at-least-least-8c2e = “{$label}” takes at least {$least}. Offer that or more.
that-does-not-buy-one-f193 = That does not buy one point. Offer more, or 0 to give this roll up.
one-point-costs-price-offer-464e = One point costs {$price}. Offer that or more, or 0 to give this roll up.
runner-does-not-have-that-89ba = {$runner} does not have that much {$currency}. Spend less.
it-removes-removed-8785 = It removes {$removed}
it-is-refused-74ac = It is refused
runner-rolls-for-what-remedy-e9e4 = {$runner} rolls for what “{$remedy}” removes.
runner-pays-nothing-and-gives-f248 = {$runner} pays nothing, and gives up “{$label}” for {$title}.
runner-finishes-label-for-title-edb6 = {$runner} finishes “{$label}” for {$title}.
cost-at-price-a-point-19c1 = {$cost} at {$price} a point

## game/src/getaway/risk.rs

sink-is-within-its-capacity-9a2a = {$sink} is within its capacity, so there is nothing to roll.
each-sink-makes-max-rolls-66a7 = Each sink makes {$MAX_ROLLS} risk rolls, the most in one downtime, and not {$rolls}.
risk-0711 = Risk
risk-roll-for-title-nothing-0b31 = Risk roll for {$title}: nothing new, but still secretly compromised.
risk-roll-for-title-all-48d3 = Risk roll for {$title}: all stays quiet.
risk-roll-for-title-compromised-7ed8 = Risk roll for {$title}: compromised when next used.
risk-roll-for-title-trouble-08a9 = Risk roll for {$title}: trouble.
hits-hit-hits-on-dice-c539 = {$hits ->
    [one] {$hits} hit
   *[other] {$hits} hits
  } on {$dice ->
    [one] {$dice} die
   *[other] {$dice} dice
  }
risk-rolls-for-title-trouble-badf = Risk rolls for {$title}: trouble on {$bad_rolls} of {$times}.
title-angers-someone-who-knows-5c31 = {$title} angers someone who knows them. Narrate what happens.
title-brings-trouble-during-the-5f39 = {$title} brings trouble during the downtime. Narrate what happens.
title-brings-trouble-during-the-8aa4 = {$title} brings trouble during the downtime, {$bad_rolls} times. Narrate what happens.

## game/src/getaway/rolls.rs

say-whose-dice-to-roll-f6f6 = Say whose dice to roll: a runner's, the helpers' or the lead's.
the-lead-rolls-last-wait-055e = The lead rolls last. Wait for {$helpers}, or ask the GM to roll for them.
second-chance-comes-straight-after-6c8f = Second Chance comes straight after the runner's own roll. The GM can go back, or use Undo.
name-has-rolled-and-those-17af = {$name} has rolled, and those dice stand. To go back, the GM can use Undo on the Heat board.
name-has-no-dice-pool-6b65 = {$name} has no dice pool. Press Choose dice first.
runner-helps-ee94 = {$runner} helps
with-no-dice-pool-silent-8416 = With no dice pool, {$silent} will sit out.
help-capped-from-hits-hits-fff2 = help (capped from {$hits} hits)
help-106a = help
runner-leads-the-getaway-6b2e = {$runner} leads the Getaway

## game/src/getaway/sink.rs

that-sink-is-not-on-c943 = That sink is not on the sheet. Choose another.
title-is-no-longer-on-563c = {$title} is no longer on the sheet. The GM can relink it on the Heat board.
the-house-rules-have-switched-99af = The house rules have switched off this kind of sink. Switch it on again to use {$value}.
kind-name-31ca = {$kind} “{$name}”
owner-s-thing-ce2b = {$owner}'s {$thing}
value-has-label-so-any-ac65 = {$value} has {$label} 0, so any Heat compromises it. Imports often leave this 0: set it on the sheet, or under Stats.
sink-has-no-missing-the-014a = {$sink} has no {$missing}. The GM can enter what is missing in that sink's ⋯ menu, under Stats.

## game/src/getaway/split.rs

share-to-sink-1e61 = {$share} to {$sink}
notoriety-notoriety-318c = {$notoriety} Notoriety
title-is-no-longer-on-926e = {$title} is no longer on the sheet, so its share of {$name}'s Heat goes elsewhere.
title-is-switched-off-in-64b6 = {$title} is switched off in the house rules, so its share of {$name}'s Heat goes elsewhere.
heat-is-split-at-the-40aa = Heat is split at the Getaway's last step. Go on to it first.
only-the-gm-can-change-d664 = Only the GM can change several splits at once. Ask them.
only-the-gm-can-change-b20b = Only the GM can change a split that they have overridden. Ask them.
name-s-heat-is-split-52b7 = {$name}'s Heat is split, if the GM agrees.
name-s-heat-is-split-fd83 = {$name}'s Heat is split as the GM says, which settles the player's proposal.
name-s-heat-is-split-901e = {$name}'s Heat is split evenly again, which ends the override.
name-s-heat-is-split-bbf5 = {$name}'s Heat is split.
with-this-split-sink-would-341b = With this split, {$sink} would be compromised.
each-point-of-notoriety-takes-a7fd = Each point of Notoriety takes {$rate} Heat, and {$name} has {$left} left. Take at most {$most}.
sink-did-not-come-into-ddaa = {$sink} did not come into play for {$runner} on this run, so it cannot take Heat. The GM can mark it as in play.
the-shares-add-up-to-9756 = The shares add up to {$given}, and {$due} Heat must be placed. Change them to match.
shares-may-differ-by-at-e4fb = Shares may differ by 1 at most. Even them out, or have the GM override the split.
only-the-gm-can-override-9a75 = Only the GM can override the even split. Ask them.

## game/src/getaway/steps.rs

no-getaway-is-under-way-66e8 = No Getaway is under way. The GM can start one on the Heat board.
a-getaway-is-under-way-d9e2 = A Getaway is under way. Finish or cancel it first.
that-runner-is-in-the-adba = That runner is in the Getaway. Finish or cancel it first.
name-is-not-in-the-9028 = {$name} is not in the crew. The GM can add them on the Heat board.
the-getaway-s-dice-have-4edc = The Getaway's dice have been rolled, so the crew stays as it is. Undo the roll to change it.
the-getaway-is-already-under-8f32 = The Getaway is already under way. Open it from the Heat board.
the-getaway-begins-bb83 = The Getaway begins.
the-getaway-is-cancelled-and-811e = The Getaway is cancelled, and the run goes on. Pending Heat stays as it is.
the-lead-has-not-rolled-dd0a = The lead has not rolled yet. Make the final roll first.
the-getaway-moves-to-step-061a = The Getaway moves to step {$step}.
name-has-told-their-part-fe5b = {$name} has told their part.
name-story-7790 = {$name}: “{$story}”
runner-leads-the-getaway-e4e3 = {$runner} leads the Getaway.
this-replaces-the-hits-hit-5115 = This replaces the {$hits ->
    [one] {$hits} hit
   *[other] {$hits} hits
  } that {$name} rolled at the table.
name-has-hits-235d = {$name} has {$hits}.
name-will-roll-pool-41ea = {$name} will roll {$pool}.
name-has-rolled-at-the-a2f4 = {$name} has rolled at the table, and those hits stand. Ask the GM to sit them out.
name-leads-and-cannot-sit-afd3 = {$name} leads, and cannot sit out. The GM can change the lead.
name-sits-out-and-still-183b = {$name} sits out, and still gains from the final roll.
dice-have-been-rolled-and-b7d6 = Dice have been rolled, and they stand. To go back, the GM can use Undo on the Heat board.
the-getaway-has-no-lead-7d0c = The Getaway has no lead. Choose one first.
name-leads-but-has-no-7599 = {$name} leads, but has no dice pool. Choose one for them, or change the lead.

## game/src/getaway/taken_card.rs

this-roll-has-already-been-4810 = This roll has already been taken as Heat. To change the amount, use the runner's Heat tab.
the-test-s-chat-card-cc4f = The test's chat card can be taken as Heat again.

## game/src/getaway/trigger.rs

the-house-rules-have-no-fbdf = The house rules have no trigger called {$key}. {$hint}
that-now-comes-to-heat-13d6 = That now comes to {$heat} Heat, not {$shown}, so nothing was recorded. Look at it again.
runner-gains-heat-heat-6385 = {$runner} gains {$heat} Heat
rule-a-roll-for-runner-bdd4 = {$rule}: a roll for {$runner}.
this-trigger-has-no-input-9a1f = This trigger has no input called {$name}. Its one input is {$AMOUNT}.
enter-the-heat-as-a-b242 = Enter the Heat as a whole number, 1 or more.
the-gm-s-call-5681 = The GM's call
no-heat-0fb6 = No Heat
heat-heat-e02b = +{$heat} Heat
amount-from-the-source-b702 = {$amount} from the {$source}
this-was-already-recorded-for-338b = This was already recorded for {$name} on this run. Record it again only for a new scene.
the-run-moves-from-zone-f2ce = The run moves from {$zone} to {$now}.
the-run-is-now-in-1074 = The run is now in {$now}.
runner-now-broadcasts-sink-00e9 = {$runner} now broadcasts {$sink}.
this-trigger-has-no-input-352f = This trigger has no input called {$name}. {$hint}
choose-which-label-of-who-4994 = Choose which {$label} of {$who}'s is meant. If they have none, leave {$who} out or add one.
choose-an-enemy-for-input-2f0c = Choose an enemy for {$input}, or type a new one.

## game/src/getaway/upkeep.rs

the-gm-corrects-the-heat-20cd = The GM corrects the Heat on {$sink}.
the-gm-sets-the-stats-b1d2 = The GM sets the stats of {$sink}.
label-cannot-be-below-enter-2a1b = {$label} cannot be below 0. Enter 0 or more.
no-sink-of-the-kind-a64d = No sink of the kind {$kind} can be added. {$hint}
give-the-kind-a-name-8a75 = Give the {$kind} a name.
who-has-max-sinks-by-9f17 = {$who} has {$MAX_SINKS_BY_HAND} sinks on record. Retire some first.
who-now-has-the-kind-7591 = {$who} now has the {$kind} “{$name}”.

## game/src/getaway/witness.rs

name-already-knows-sink-86e6 = {$name} already knows {$sink}.
sink-has-never-been-compromised-9211 = {$sink} has never been compromised, so no enemy can know it. Leave it out.
nothing-is-changed-yet-tick-eef2 = Nothing is changed yet. Tick or untick a sink.
sink-is-not-known-to-c18b = {$sink} is not known to {$name}.
name-does-not-hold-runner-5047 = {$name} does not hold {$runner}'s records. Check {$quality} on the sheet.

## game/src/house/chain.rs

house-rules-set-each-other-3f4c = House rules set each other off without end, so nothing was done. Ask the GM to try it.
house-rules-set-each-other-5c27 = House rules set each other off more than {$MAX_DEPTH} deep, so nothing was done: {$looping}. Give one of them an if that ends it.

## game/src/house/effects.rs

title-is-held-and-this-8070 = {$title} is {$held}, and this takes {$price}
owner-s-time-a8f1 = {$owner}'s time
the-stat-of-sink-43be = the {$stat} of {$sink}
the-heat-on-sink-43b8 = the Heat on {$sink}
other-heat-b3d7 = Other Heat
so-far-amount-for-label-1b6e = {$so_far}, {$amount} for {$label}

## game/src/house/firing.rs

short-so-nothing-was-done-e161 = {$short}, so nothing was done. Spend less.
label-needs-test-but-for-fcdd = “{$label}” needs {$test}, but for {$whom} {$working}. Press it when that holds.
label-needs-test-but-working-59bf = “{$label}” needs {$test}, but {$working}. Press it when that holds.
it-is-skipped-cee2 = it is skipped
the-house-rule-label-key-5665 = The house rule “{$label}” ({$key}) was skipped for {$whom}: {$why}.
the-house-rule-label-key-e028 = The house rule “{$label}” ({$key}) was skipped: {$why}.
house-rules-would-do-too-7aec = House rules would do too much at once, so nothing was done. Ask the GM to try it.
with-rule-house-rules-would-e3be = With “{$rule}”, house rules would do too much at once, so nothing was done. Move fewer days at once, or make the rules smaller.

## game/src/house/plan.rs

roll-4464 = Roll
label-has-no-row-for-0caa = “{$label}” has no row for {$roll}. Give it a last row with no up_to
its-tables-draw-on-each-da1c = its tables draw on each other more than {$MAX_DRAWS} times. Fix them in the rules file
that-is-more-than-max-0341 = that is more than {$MAX_HEAT} Heat at once. Check its numbers
change-becomes-value-95cf = {$change} becomes {$value}
nothing-happens-9d80 = nothing happens
they-are-in-no-downtime-d137 = they are in no downtime, and so have no days
this-world-does-not-play-8833 = this world does not play Heat & Getaway, so it has no such Heat. Use a track

## game/src/house/press.rs

the-house-rules-have-no-7363 = The house rules have no button called {$key}. {$hint}
only-the-gm-can-press-f75d = Only the GM can press that. Ask them.
this-button-has-no-input-98c8 = This button has no input called {$name}. {$hint}
choose-one-kind-for-one-d0ab = Choose one {$kind}, for one runner.
choose-an-enemy-for-name-01dd = Choose an enemy for {$name}, or type a new one.
enter-or-more-for-name-562e = Enter 0 or more for {$name}.
rule-name-for-runners-details-84cd = {$rule_name}, for {$runners}: {$details}.
rule-name-for-runners-c552 = {$rule_name}, for {$runners}.
rule-name-details-3821 = {$rule_name}: {$details}.
rule-is-not-for-chosen-d0a4 = “{$rule}” is not for chosen runners. Leave them out.
choose-at-least-one-enemy-2644 = Choose at least one enemy.
rule-is-not-for-chosen-4609 = “{$rule}” is not for chosen enemies. Leave them out.

## game/src/house/report.rs

value-falls-2b02 = {$value} falls.
value-rises-f288 = {$value} rises.
by-the-secret-rule-rule-90d2 = By the secret rule “{$rule}”.
rule-movement-427b = {$rule}: {$movement}
change-in-steps-step-steps-5723 = {$change}, in {$steps ->
    [one] {$steps} step
   *[other] {$steps} steps
  }
times-time-times-c7ad = {$times ->
    [one] {$times} time
   *[other] {$times} times
  }
house-rules-had-more-to-2081 = House rules had more to tell you than fits here. The rest is in the history.
the-history-has-lines-more-a1a9 = The history has {$lines ->
    [one] {$lines} more line
   *[other] {$lines} more lines
  } from house rules.
rule-a-roll-for-whom-e95b = {$rule}: a roll for {$whom}.
rule-a-roll-f2cf = {$rule}: a roll.
label-nothing-changes-f163 = {$label}: nothing changes.

## game/src/house/scene.rs

there-is-no-value-for-4f09 = there is no value for {$name}. Enter one under Stats
error-fix-it-in-the-48a9 = {$error}. Fix it in the rules file
there-is-no-value-for-8795 = there is no value for {$name}, since the sheet's {$path} cannot be read as a number. Enter one under Stats, or correct that path
pending-heat-72bb = pending Heat
days-left-593c = days left
heat-ee25 = Heat

## game/src/house/track.rs

the-house-rules-have-no-a3b9 = The house rules have no track called {$key}. {$hint}
label-is-the-whole-crew-f06d = {$label} is the whole crew's. Leave its owner out.
each-runner-has-their-own-e071 = Each runner has their own {$label}. Say whose is meant.
each-enemy-has-their-own-8fb0 = Each enemy has their own {$label}. Say whose is meant.
track-goes-no-higher-than-0fd0 = {$track} goes no higher than {$most}. Enter that or less.
track-goes-no-lower-than-6899 = {$track} goes no lower than {$least}. Enter that or more.
the-gm-sets-owner-2878 = The GM sets {$owner}.

## game/src/hunted/action.rs

the-house-rules-have-no-d404 = The house rules have no action called {$key}. {$hint}
trait-28e3 = Trait
label-unskilled-46de = {$label} (unskilled)
choose-a-skill-or-attribute-afe6 = Choose a skill or attribute from {$runner}'s sheet, or give its die.
a-modifier-can-be-at-5359 = A modifier can be at most {$MAX_MODIFIER} either way. Check the numbers.
roll-against-pursuit-9267 = {$roll} against {$pursuit}
roll-unopposed-54b2 = {$roll}, unopposed
name-action-note-435f = {$name}: {$action} (“{$note}”).
the-roll-stands-and-the-d937 = The roll stands, and the GM decides the amount. {$text}. {$message}
only-the-gm-can-choose-2f18 = Only the GM can choose the die of a trait that is not on the sheet. Ask them.
success-c88a = Success
success-with-raises-raise-raises-1fd7 = Success with {$raises ->
    [one] {$raises} raise
   *[other] {$raises} raises
  }
failure-7031 = Failure
beaten-the-action-comes-to-c272 = Beaten: the action comes to nothing
critical-failure-bbda = Critical failure
total-to-against-5254 = {$total} to {$against}
rolled-rolled-and-modifier-makes-df26 = Rolled {$rolled}, and {$modifier} makes {$total}
name-failed-action-critically-and-2097 = {$name} failed “{$action}” critically, and is probably ambushed by {$pursuer}. What happens?
name-failed-action-critically-under-8e85 = {$name} failed “{$action}” critically, under Heat from {$pursuer}. What happens?
name-failed-action-and-is-6c4c = {$name} failed “{$action}” and is probably found by {$pursuer}. What happens?

## game/src/hunted/contest.rs

wild-die-a485 = Wild Die
pursuer-9110 = Pursuer
pursuer-s-wild-die-85b0 = Pursuer's Wild Die
critical-74b6 = Critical?

## game/src/hunted/lie_low.rs

name-s-agreement-to-lie-5983 = {$name}'s agreement to lie low ends, since it was for other pursuers.
name-s-excuse-from-lying-8340 = {$name}'s excuse from lying low ends, since it was for other pursuers.
name-agrees-to-lie-low-5dbc = {$name} agrees to lie low.
only-the-gm-can-excuse-c2f4 = Only the GM can excuse a runner. Ask them.
name-is-excused-from-lying-0973 = {$name} is excused from lying low.
name-has-not-agreed-to-a2b3 = {$name} has not agreed to lie low.
name-is-no-longer-ready-cae3 = {$name} is no longer ready to lie low.
name-is-ready-to-lie-dacb = {$name} is ready to lie low, and waits for {$missing}. Nobody spends their action until all have agreed.
choose-who-lies-low-738f = Choose who lies low.
runner-has-not-agreed-to-d2cc = {$runner} has not agreed to lie low. Ask them, or the GM.
name-has-no-action-left-e2e0 = {$name} has no action left to lie low with, so their agreement ends. The GM can give them another action.
name-is-on-a-run-186d = {$name} is on a run, and can lie low in the downtime after it. The GM can also excuse them.
name-is-in-no-downtime-4014 = {$name} is in no downtime. The GM can open one for them, or excuse them.
name-has-no-action-left-138b = {$name} has no action left to lie low with. The GM can give one, or excuse them.
runner-has-no-actions-left-d83c = {$runner} has no actions left in this downtime. The GM can give more.
the-house-rules-have-no-ab81 = The house rules have no Lie Low action. Choose another action.
nobody-is-after-name-so-4835 = Nobody is after {$name}, so lying low would do nothing. Choose another action.
everyone-who-is-pursued-must-6212 = Everyone who is pursued must lie low together. Still missing: {$missing}. The GM can agree for them, or excuse them.
lying-low-runners-cfac = Lying low: {$runners}.
who-pursuer-falls-to-d-e654 = {$who}: {$pursuer} falls to d{$die}.

## game/src/hunted/prompt.rs

a-pursuer-6847 = A pursuer
who-has-found-name-e665 = {$who} has found {$name}.
true-name-ambushes-name-ab8c = {$true_name} ambushes {$name}.
text-the-players-have-not-5f24 = {$text} The players have not been told. Play it out.
name-is-not-found-97c0 = {$name} is not found.
name-s-critical-failure-against-9234 = {$name}'s critical failure against {$true_name} has its consequence on this run. {$note}
a-pursuer-827e = a pursuer
a-consequence-waits-for-name-4576 = A consequence waits for {$name} on the next run.

## game/src/hunted/pursuer.rs

that-pursuer-is-gone-look-6f63 = That pursuer is gone. Look at the Heat board again.
pursuer-has-already-landed-use-812c = {$pursuer} has already landed. Use Edit to change their die.
there-are-already-max-pursuers-978c = There are already {$MAX_PURSUERS} pursuers. Remove one first.
type-who-the-pursuer-is-3945 = Type who the pursuer is.
a-pursuer-cannot-have-a-7bce = A pursuer cannot have a d{$die}. The choices are {$choices}.
chat-and-the-history-have-6072 = Chat and the history have already named this pursuer. The name is hidden only from now on.
the-team-a595 = the team
the-pursuer-pursuer-is-edited-4547 = The pursuer {$pursuer} is edited.
who-is-taking-an-interest-ec8d = {$who} is taking an interest in {$whom}.
who-is-after-whom-pursuer-1164 = {$who} is after {$whom}: {$pursuer}.
who-has-lost-the-trail-bb48 = {$who} has lost the trail.
this-question-goes-with-its-3dcb = This question goes with its pursuer: {$text}
pursuer-opposes-runner-s-rolls-2177 = {$pursuer} opposes {$runner}'s rolls.

## game/src/read.rs

it-has-no-type-e619 = it has no type
there-is-no-command-called-7c6a = there is no command called {$name}
enter-a-whole-number-b0a8 = Enter a whole number.
enter-a-whole-number-or-66b7 = Enter a whole number, 0 or more.
this-command-cannot-be-read-ebda = This command cannot be read: {$cause}. Check it against Heatsink's protocol page.

## game/src/state/hunted.rs

someone-unknown-95f9 = Someone unknown

## game/src/threads.rs

sink-is-known-to-someone-6779 = {$sink} is known to someone whom you have yet to name.
sink-has-turned-and-the-71e3 = {$sink} has turned, and the players do not know.
sink-holds-heat-of-capacity-bc2d = {$sink} holds {$heat} of {$capacity}.
that-thread-is-no-longer-92aa = That thread is no longer open. Look at the open threads again.
used-thread-f61a = Used: {$thread}
a-note-is-kept-on-a33b = A note is kept on this: {$thread}
nothing-is-changed-yet-type-d185 = Nothing is changed yet. Type a note, or mark the thread as used.

## view/src/board/calendar.rs

today-is-day-day-ba26 = Today is day {$day}.
empty-the-field-to-count-4eb1 = Empty the field to count plain days again.

## view/src/board/dossier.rs

runner-on-date-sighting-heat-0963 = {$runner}, on {$date}: {$sighting}, {$heat} Heat
owner-s-thing-since-date-d8e1 = {$owner}'s {$thing}, since {$date}
to-bring-an-enemy-back-ece4 = To bring an enemy back from the archive, enter its name. The archive holds {$names}.
the-enemy-that-you-choose-4566 = The enemy that you choose keeps its name, and takes over from {$name}.

## view/src/board/exposure.rs

waiting-compromise-has-compromises-have-ffc1 = {$waiting ->
    [one] {$waiting} compromise has
   *[other] {$waiting} compromises have
  } no enemy named yet.
enemy-knows-sink-which-is-1d58 = {$enemy} knows {$sink}, which is being broadcast.
enemy-knows-sink-which-is-b7d4 = {$enemy} knows {$sink}, which is in play.
every-compromise-has-its-enemy-69d3 = Every compromise has its enemy named. Close this form.
sink-on-date-c1ce = {$sink}, on {$date}
empty-a-box-to-name-2882 = Empty a box to name that one later.

## view/src/board/import.rs

an-export-of-title-has-9398 = An export of “{$title}” has been read, and is not imported yet.
an-export-of-title-was-26f8 = An export of “{$title}” was imported. What this world had before is set aside.
the-import-of-title-was-3a46 = The import of “{$title}” was taken back, and that campaign is set aside.

## view/src/board/move_in.rs

only-what-you-edit-changes-1db8 = Only what you edit changes. It is one action, and nothing goes to chat. Enter moves down a column.
the-grid-marks-sinks-sink-3a4a = The grid marks {$sinks ->
    [one] {$sinks} sink
   *[other] {$sinks} sinks
  } with a capacity of 0.
tick-a-contact-who-is-8305 = Tick a contact who is the same person as their namesake. The two then hold their Heat together.
something-that-you-entered-is-aa05 = Something that you entered is left out, since its sink has been deleted or joined meanwhile.
label-enter-a-whole-number-e5a1 = {$label}: enter a whole number, 0 or more.
label-of-name-8eac = {$label} of {$name}
joined-so-its-heat-is-7711 = Joined, so its Heat is under {$holder}.
heat-on-title-d267 = Heat on {$title}
past-compromises-of-title-d3b3 = Past compromises of {$title}
who-learned-of-sink-d37c = Who learned of {$sink}
label-of-sink-bbf3 = {$label} of {$sink}
join-sink-to-namesake-db2e = Join {$sink} to {$namesake}
join-to-runner-s-b8da = Join to {$runner}'s
capacity-not-known-f0f1 = Capacity not known
capacity-any-heat-compromises-it-25ac = Capacity 0: any Heat compromises it
capacity-any-heat-is-too-b446 = Capacity 0: any Heat is too much
over-capacity-7d07 = Over capacity

## view/src/board/news.rs

while-you-were-away-6445 = While you were away:
the-players-ebd6 = The players
name-names-a05d = {$name}: {$names}.
name-names-heat-heat-737f = {$name}: {$names} ({$heat} Heat).
others-more-runner-is-more-4c0a = {$others ->
    [one] {$others} more runner is
   *[other] {$others} more runners are
  } in the History.
skipped-step-of-a-plan-34ca = {$skipped ->
    [one] {$skipped} step of a plan was
   *[other] {$skipped} steps of plans were
  } skipped.
questions-question-waits-questions-wait-6fb3 = {$questions ->
    [one] {$questions} question waits
   *[other] {$questions} questions wait
  } for your answer.

## view/src/board/quick_triggers.rs

trigger-has-the-quality-7ab3 = {$trigger} (has the quality)

## view/src/board/sheet_difference.rs

take-what-there-is-c0ca = Take what there is
put-the-sheet-right-92f0 = Put the sheet right
send-what-was-waiting-e6c2 = Send what was waiting
keep-it-as-it-is-5c5e = Keep it as it is
name-s-sheet-holds-changes-2be1 = {$name}'s sheet holds changes that Heatsink's record does not know, and does not say how large they are. Check its nuyen, Edge and Notoriety.
name-s-sheet-no-longer-97d7 = {$name}'s sheet no longer has enough for {$lacks}. Nothing has been taken yet, and it is paid by itself once there is enough.
name-s-sheet-is-older-6d50 = {$name}'s sheet is older than Heatsink's record, and is off by {$amounts}. It lacks {$lacks}.
the-campaign-that-was-set-268f = The campaign that was set aside has {$named}.
name-paid-amount-for-something-c9ad = {$name} paid {$amount} for something that this campaign does not know. Give it back: {$from} → {$to}.
name-got-amount-from-something-a882 = {$name} got {$amount} from something that this campaign does not know. Take it back: {$from} → {$to}.
and-more-before-those-f337 = and {$more} before those
if-you-have-corrected-it-1d56 = If you have corrected it by hand already, take your correction back first.
the-sheet-may-have-this-6886 = The sheet may have this already. Send it only if you have seen that it does not.
neither-the-sheet-nor-the-7006 = Neither the sheet nor the Heat changes. Undoing or redoing an earlier action will name its amounts, for you to add by hand.
what-has-been-played-since-7133 = What has been played since is sent to the sheet afterwards: {$held}.

## view/src/board/table.rs

which-heat-rules-does-this-63f4 = Which Heat rules does this world play?

## view/src/board/team.rs

with-nobody-ticked-the-team-a861 = With nobody ticked, the team is the actors that players own.
relinked-to-runner-95de = relinked to {$runner}
no-player-4c78 = no player

## view/src/board/threads.rs

who-knows-what-c533 = Who knows what
contacts-who-have-turned-1880 = Contacts who have turned
trouble-that-has-not-been-3d31 = Trouble that has not been told
consequences-that-were-put-off-e87b = Consequences that were put off
close-to-burning-be29 = Close to burning

## view/src/board/waiting.rs

runner-is-no-longer-in-e91c = {$runner} is no longer in this world, and their Heat is kept.
their-sheet-is-still-owed-497c = Their sheet is still owed {$owed}.
title-is-no-longer-on-4740 = {$title} is no longer on the sheet, and its Heat is kept.
missing-of-runner-s-sinks-f1fc = {$missing} of {$runner}'s sinks are no longer on the sheet, and their Heat is kept.
title-is-secretly-compromised-and-e646 = {$title} is secretly compromised, and is being used now.
title-is-secretly-compromised-and-b52c = {$title} is secretly compromised, and you are alerted when they are next used.
title-was-compromised-on-date-dd8f = {$title} was compromised on {$date}. Who learned of it?
title-came-into-play-says-3fc6 = {$title} came into play, says the player.
title-holds-heat-but-its-a748 = {$title} holds Heat, but its capacity is not known.
title-is-over-capacity-at-a2f9 = {$title} is over capacity, at {$heat} of {$capacity}.
they-are-away-so-this-6d91 = They are away, so this downtime brings no roll.
its-risk-is-rolled-when-3131 = Its risk is rolled when a downtime closes.

## view/src/downtime/action.rs

amount-for-this-action-2d39 = {$amount} for this action
amount-from-the-sheet-e8ba = {$amount} from the sheet
amount-for-conditions-2004 = {$amount} for conditions
roll-that-includes-named-8403 = {$roll}. That includes {$named}.
on-a-success-3d22 = On a success
on-a-failure-3294 = On a failure
when-beaten-697b = When beaten
on-a-critical-failure-3bd7 = On a critical failure
raises-e93a = raises
the-sheet-has-no-trait-856a = The sheet has no trait called {$key}, so the roll is unskilled.
the-sheet-has-no-trait-0ec5 = The sheet has no trait called {$key}. Choose its die, and enter any penalty, Wounds included.
who-pursuit-falls-to-d-d1df = {$who}: {$pursuit} falls to d{$die} if everyone whom they are after spends an action on this.
who-pursuit-ends-if-everyone-8b07 = {$who}: {$pursuit} ends if everyone whom they are after spends an action on this.

## view/src/downtime/close.rs

kept-for-their-next-downtime-db97 = Kept for their next downtime: {$unspent}.
not-yet-spent-and-so-8986 = Not yet spent, and so lost: {$unspent}.
name-is-place-b706 = {$name} is {$place}
rolled-but-not-paid-for-5c92 = Rolled but not paid for, so the Heat still counts: {$unpaid}.
agreed-to-lie-low-which-a02b = Agreed to lie low, which closing calls off: {$agreed}.
risk-rolls-to-come-risks-a216 = Risk rolls to come: {$risks}.
runner-s-remedy-0295 = {$runner}'s “{$remedy}”
sink-dice-die-dice-7c93 = {$sink} ({$dice ->
    [one] {$dice} die
   *[other] {$dice} dice
  })

## view/src/downtime/lie_low.rs

nobody-else-is-awaited-so-4b8e = Nobody else is awaited, so {$ready} can lie low now.
lie-low-waits-for-name-c1a0 = Lie Low waits for {$name}, who has no action left. Excuse them, or give them an action.
lie-low-waits-for-name-e3f3 = Lie Low waits for {$name}, who is on a run. Excuse them, or let it wait.
lie-low-waits-for-name-de91 = Lie Low waits for {$name}, who is in no downtime. Excuse them, or open one for them.

## view/src/downtime/open.rs

has-kept-kept-5d91 = has kept {$kept}

## view/src/downtime/plan.rs

name-s-plan-is-damaged-8433 = {$name}'s plan is damaged, or holds something that is no downtime action of theirs, so it is left out. A new plan replaces it.
days-e08c = Days
actions-ff80 = Actions
the-most-currency-to-spend-3316 = The most {$currency} to spend
roll-percent-to-succeed-e4ff = {$roll}: {$percent}% to succeed

## view/src/downtime/planner.rs

spend-it-place-c950 = Spend it {$place}
days-day-days-left-in-bd60 = {$days ->
    [one] {$days} day
   *[other] {$days} days
  } left in this downtime.

## view/src/downtime/pursuer.rs

have-the-players-had-a-a076 = Have the players had a plain warning? If not, untick this and foreshadow the pursuer first.
between-d-lower-and-d-ef54 = Between d{$lower} and d{$higher}

## view/src/downtime/remedy.rs

not-again-until-day-8c00 = Not again until {$day}.
the-days-are-in-it-5e80 = The days are in. It can be finished on {$day}.
no-more-of-it-fits-476b = No more of it fits in this downtime.
ready-to-roll-7456 = Ready to roll.
rolled-pool-b8e2 = Rolled {$pool}.
on-a-run-ask-the-78fa = On a run, ask the GM.
then-a-wait-until-days-5214 = then a wait until {$days ->
    [one] {$days} day
   *[other] {$days} days
  } after it began
a-roll-faa9 = a roll
each-point-costs-amount-e60f = each point costs {$amount}
removes-amount-4ae7 = removes {$amount}
once-in-days-day-days-7a96 = once in {$days ->
    [one] {$days} day
   *[other] {$days} days
  }
an-amount-that-the-gm-307a = an amount that the GM keeps secret
result-for-money-7e5d = {$result} for {$money}
examples-and-so-on-7f9c = {$examples}, and so on
one-for-each-hit-80aa = {$one} for each hit
one-with-hit-four-with-e88b = {$one} with 1 hit, {$four} with 4, and so on
the-choices-choices-11d3 = The choices: {$choices}.
runner-has-money-e940 = {$runner} has {$money}.
currency-to-spend-4fa9 = {$currency} to spend
that-pays-for-more-heat-98a8 = That pays for more Heat than there is. Try less.

## view/src/form/choices.rs

this-world-has-no-player-638c = This world has no player characters yet. Create them in the Actors sidebar.
to-bring-an-actor-that-6919 = To bring an actor that no player owns, add them under Choose the team first.
on-another-run-4fda = on another run
in-downtime-15af = in downtime
none-140b = none
label-the-sheet-has-value-0598 = {$label} (the sheet has {$value})

## view/src/form/open.rs

typed-is-not-a-plain-295b = {$typed} is not a plain number. Write it like 1000 or 1.5, with nothing between the thousands.
make-a-choice-for-label-da99 = Make a choice for {$label}.
make-the-choice-that-is-8c6e = Make the choice that is still open.
make-the-open-choices-that-73ea = Make the {$open} choices that are still open.

## view/src/getaway/forecast.rs

help-will-be-wasted-with-7219 = Help will be wasted: with that skill, {$lead} gains no dice from it. Try another skill or lead.

## view/src/getaway/roll.rs

everyone-sees-this-roll-in-8ba8 = Everyone sees this roll, in chat.
no-skill-on-the-sheet-267d = No skill on the sheet fits. Add one there, or ask the GM to make the roll.
hits-hit-hits-or-more-fddf = {$hits ->
    [one] {$hits} hit
   *[other] {$hits} hits
  } or more
the-risk-roll-is-dice-4f5b = The risk roll is {$dice ->
    [one] {$dice} die
   *[other] {$dice} dice
  }, and any hit counts.
only-you-see-this-roll-e994 = Only you see this roll.
no-hit-0bd7 = No hit
a-hit-1ef2 = A hit

## view/src/getaway/split.rs

applying-accepts-the-split-that-512a = Applying accepts the split that was proposed for {$splits}.
said-to-be-in-play-c16e = Said to be in play, and left out until you mark it: {$sinks}.

## view/src/getaway/split_notice.rs

the-gm-has-overridden-the-4b72 = The GM has overridden the even split.
the-gm-s-override-no-c4cd = The GM's override no longer adds up, so the split is even again.
late-heat-came-after-the-2869 = {$late} Heat came after the final roll, and waits for the next Getaway.
title-will-be-compromised-43d7 = {$title} will be compromised.
take-points-notoriety-89c4 = take {$points} Notoriety
move-the-extra-point-to-0f72 = move the extra point to {$sink}
gain-to-sink-9bc0 = {$gain} to {$sink}
move-parts-684d = move {$parts}
end-the-override-change-66ea = End the override: {$change}
label-over-capacity-8a6d = {$label} (over capacity)
label-sink-over-capacity-18e3 = {$label} ({$sink} over capacity)
label-several-sinks-over-capacity-c890 = {$label} ({$several} sinks over capacity)
move-moved-to-sink-for-2891 = Move {$moved} to {$sink} for {$names}
move-moved-to-their-other-a620 = Move {$moved} to their other sinks for {$names}

## view/src/history/card.rs

takes-heat-db23 = Takes Heat.
takes-notoriety-3d30 = Takes Notoriety.
gets-away-clean-5a1a = Gets away clean.
sink-burns-903a = {$sink} burns.

## view/src/history/excerpt.rs

it-holds-capacity-safely-working-1ccd = It holds {$capacity} safely: {$working}.
its-risk-roll-is-dice-93d6 = Its risk roll is {$dice ->
    [one] {$dice} die
   *[other] {$dice} dice
  }: {$working}.

## view/src/history/names.rs

choose-the-rule-set-83ed = Choose the rule set
move-the-date-on-b642 = Move the date on
set-the-date-26b0 = Set the date
start-a-run-9f88 = Start a run
edit-the-run-617b = Edit the run
end-the-run-6a97 = End the run
open-a-downtime-7758 = Open a downtime
adjust-the-downtime-6d66 = Adjust the downtime
spend-days-010f = Spend days
close-the-downtime-e849 = Close the downtime
choose-the-team-5bc5 = Choose the team
enter-the-stats-74a7 = Enter the stats
relink-6c20 = Relink
retire-da85 = Retire
answer-a-question-2f97 = Answer a question
play-a-house-rule-1a2c = Play a house rule
set-a-track-96aa = Set a track
add-an-enemy-0bb0 = Add an enemy
change-an-enemy-18ce = Change an enemy
record-heat-a348 = Record Heat
void-pending-heat-4d1b = Void pending Heat
set-pending-heat-39bb = Set pending Heat
trade-for-notoriety-6e22 = Trade for Notoriety
set-heat-81f8 = Set Heat
mark-in-play-3648 = Mark in play
broadcast-a-sin-5713 = Broadcast a SIN
compromise-a-sink-8a5a = Compromise a sink
name-who-knows-9093 = Name who knows
roll-the-risk-1d7d = Roll the risk
clear-the-mark-f065 = Clear the mark
add-a-sink-f4a0 = Add a sink
join-sinks-cfcd = Join sinks
move-a-campaign-in-cee9 = Move a campaign in
start-the-getaway-3fbe = Start the Getaway
call-off-the-getaway-1183 = Call off the Getaway
go-to-another-step-4598 = Go to another step
tell-the-getaway-09f4 = Tell the Getaway
make-lead-ae4c = Make lead
choose-dice-54ff = Choose dice
sit-out-268a = Sit out
roll-the-getaway-b2b9 = Roll the Getaway
change-the-split-2308 = Change the split
apply-the-heat-0bb6 = Apply the Heat
put-in-days-71b0 = Put in days
say-what-an-enemy-knows-163a = Say what an enemy knows
note-an-open-thread-82e7 = Note an open thread
use-a-remedy-acb3 = Use a remedy
roll-for-a-remedy-6c3c = Roll for a remedy
finish-a-remedy-29f3 = Finish a remedy
add-a-pursuer-6ca4 = Add a pursuer
change-a-pursuer-b8cf = Change a pursuer
take-a-downtime-action-205f = Take a downtime action
lie-low-5fa6 = Lie Low
an-action-6b66 = An action

## view/src/history/recap.rs

the-history-has-more-more-5ed3 = The history has {$more ->
    [one] {$more} more line
   *[other] {$more} more lines
  }.
what-happened-483b = What happened
what-burned-7358 = What burned
where-everyone-stands-on-date-4150 = Where everyone stands, on {$date}
pending-pending-3f1d = {$pending} pending
name-taking-an-interest-ae13 = {$name} (taking an interest)
name-no-heat-9296 = {$name}: no Heat
name-parts-0407 = {$name}: {$parts}
name-burned-8a68 = {$name} (burned)
name-over-capacity-1c2b = {$name} (over capacity)
name-full-d144 = {$name} (full)
name-warm-e845 = {$name} (warm)

## view/src/rules/file.rs

line-line-of-the-rules-eabb = Line {$line} of the rules file may not play as you meant. {$cause}
change-it-for-every-world-0ddf = Change it for every world that shares these rules
the-imported-campaign-was-played-c060 = The imported campaign was played under other house rules.
and-more-more-change-more-6626 = And {$more ->
    [one] {$more} more change
   *[other] {$more} more changes
  }.

## view/src/rules/form/entry.rs

the-rules-have-no-key-17ab = The rules have no key {$key}. Check its spelling.
the-noun-step-is-not-e29e = The {$noun} {$step} is not in the rules, or is switched off. Look for it in the House rules window.
new-noun-f5a6 = New {$noun}
this-form-has-no-field-614d = This form has no field {$id}. Ask for the form to see its fields.
give-the-noun-a-name-5f10 = Give the {$noun} a name, with a letter or a digit in it.
formulas-call-it-name-e63d = Formulas call it {$name}.
the-rules-have-a-noun-eae7 = The rules have a {$noun} of this name already. Choose another name, or change that one.
a-noun-of-this-name-4c44 = A {$noun} of this name is switched off. Choose another name, or switch that one on.
this-command-s-was-cannot-5d2a = This command's was cannot be read. Send it as its form gave it, or leave it out.
a-row-has-no-label-562d = A row has no “{$label}” yet. Fill it in, or remove the row.
make-a-choice-for-label-e172 = Make a choice for “{$label}”.
fill-in-label-b0e4 = Fill in “{$label}”.
this-would-break-other-fault-dc86 = This would break “{$other}”. {$fault}
key-is-now-now-e572 = {$key} is now {$now}
key-is-gone-a768 = {$key} is gone
someone-else-has-changed-this-b7c7 = Someone else has changed this meanwhile: {$changes}. To save yours all the same, tick “Replace the other change”.
replace-the-other-change-92fd = Replace the other change

## view/src/rules/form/formulas.rs

there-is-no-value-called-a1cc = There is no value called {$name}.

## view/src/rules/form/layout.rs

further-options-c172 = Further options

## view/src/rules/form/options.rs

yes-85a3 = Yes
no-1ea4 = No

## view/src/rules/form/rows.rs

there-are-two-rows-for-c844 = There are two rows for {$name}. Change one, or remove it.
remove-c381 = Remove
add-9fd7 = Add
name-dcd1 = Name
more-d47d = More

## view/src/rules/form/sample.rs

nobody-in-the-crew-has-12e9 = Nobody in the crew has what it needs, so there is no example.
so-on-for-more-more-dedc = so on for {$more} more
it-gives-told-695a = It gives {$told}.
with-used-at-supposed-it-fb13 = With {$used} at {$SUPPOSED}, it gives {$told}.
result-for-sink-1cf9 = {$result} for {$sink}
result-for-runner-0f15 = {$result} for {$runner}
low-on-the-lowest-dice-6e2b = {$low} on the lowest dice or {$high} on the highest
no-result-error-0d46 = no result ({$error})

## view/src/rules/form/takes.rs

the-field-id-takes-true-9e53 = The field {$id} takes true or false. Send that.
the-field-id-takes-a-443c = The field {$id} takes a whole number. Send that.
the-field-id-takes-a-7f4c = The field {$id} takes a text. Send that.
the-field-id-takes-a-a438 = The field {$id} takes a text, a number or null. Send that.

## view/src/rules/form/whole_file.rs

the-rules-file-6eae = The rules file
this-text-lacks-a-newer-30d2 = This text lacks a newer save. To keep both, copy your change, close this form, open it again and paste it in.

## view/src/rules/impact.rs

count-sink-goes-sinks-go-dbf4 = {$count ->
    [one] {$count} sink goes
   *[other] {$count} sinks go
  } over capacity: {$sinks}.
count-sink-goes-dormant-and-027f = {$count ->
    [one] {$count} sink goes dormant, and keeps its
   *[other] {$count} sinks go dormant, and keep their
  } Heat: {$sinks}.
count-sink-is-no-longer-83e5 = {$count ->
    [one] {$count} sink is no longer found on its sheet
   *[other] {$count} sinks are no longer found on their sheets
  }: {$sinks}.
count-sink-has-sinks-have-d794 = {$count ->
    [one] {$count} sink has
   *[other] {$count} sinks have
  } no known capacity any more: {$sinks}.
count-sink-wakes-with-its-615b = {$count ->
    [one] {$count} sink wakes, with its
   *[other] {$count} sinks wake, with their
  } Heat: {$sinks}.
count-sink-is-sinks-are-ef75 = {$count ->
    [one] {$count} sink is
   *[other] {$count} sinks are
  } back within capacity: {$sinks}.
count-sink-overflows-sinks-overflow-2412 = {$count ->
    [one] {$count} sink overflows
   *[other] {$count} sinks overflow
  } in another way: {$sinks}.
count-sink-has-a-different-96a8 = {$count ->
    [one] {$count} sink has a different risk roll
   *[other] {$count} sinks have different risk rolls
  }: {$sinks}.
count-sink-has-a-different-6c24 = {$count ->
    [one] {$count} sink has a different capacity
   *[other] {$count} sinks have different capacities
  }: {$sinks}.
count-sink-has-sinks-have-ef28 = {$count ->
    [one] {$count} sink has
   *[other] {$count} sinks have
  } different remedies: {$sinks}.
count-sink-is-new-on-f42d = {$count ->
    [one] {$count} sink is new on its Heat tab
   *[other] {$count} sinks are new on the Heat tabs
  }: {$sinks}.
count-sink-leaves-its-heat-e34c = {$count ->
    [one] {$count} sink leaves its Heat tab
   *[other] {$count} sinks leave the Heat tabs
  }: {$sinks}.
the-heat-tab-changes-for-271f = The Heat tab changes for {$otherwise_changed}.
count-pursuer-plays-pursuers-play-64d9 = {$count ->
    [one] {$count} pursuer plays
   *[other] {$count} pursuers play
  } by other rules: {$names}.
runner-s-before-is-under-7c78 = {$runner}'s “{$before}” is under way, and its terms change. The days put in are kept.
there-is-no-value-of-f117 = There is no value of {$label} for {$names}, so a rule that needs it will refuse. Enter it under Stats.
more-more-06c0 = {$more} more

## view/src/rules/listing.rs

it-needs-a-kind-of-43d7 = It needs a kind of sink that is switched off.

## view/src/rules/recipes.rs

you-have-changed-keys-since-6eb7 = You have changed {$keys} since it was added.
it-would-change-your-values-f7fe = It would change your {$values}.
what-it-replaced-comes-back-e91f = What it replaced comes back. Anything that you have changed in its entries goes with it, and you can get that back under Versions.

## view/src/rules/secrets.rs

players-can-read-the-table-1474 = Players can read the table “{$label}” and its dice, but not what it tells you.
players-cannot-read-the-table-70c2 = Players cannot read the table “{$label}”. They get only what a row that is drawn says in chat, and its changes to open numbers.
players-can-read-the-condition-1c79 = Players can read the condition “{$label}” in the rules.
players-learn-of-label-only-cb13 = Players learn of “{$label}” only when it holds, and never of its test.
players-can-read-label-in-fd9b = Players can read “{$label}” in the rules, and see its name, its dice and its changes.
label-is-secret-d243 = “{$label}” is secret.
label-is-secret-since-it-637e = “{$label}” is secret, since it uses {$key}.
label-is-secret-since-it-29a4 = “{$label}” is secret, since it uses a secret capacity.
label-is-secret-since-it-c3bc = “{$label}” is secret, since it is about enemies.
label-is-secret-since-it-3f5c = “{$label}” is secret, since it draws on “{$key}”.
label-is-secret-since-it-3e7e = “{$label}” is secret, since it only tells you.
the-change-to-name-359d = the change to {$name}
its-button-1784 = its button
why-players-will-read-nothing-139e = {$why} Players will read nothing of it.
why-players-will-read-only-29fa = {$why} Players will read only {$read}.
the-days-left-5f0e = the days left
the-amounts-of-heat-af9b = the amounts of Heat
the-track-track-which-is-4226 = the track “{$track}”, which is at {$value}
the-track-track-c53b = the track “{$track}”
the-rule-rule-c294 = the rule “{$rule}”
the-table-key-753d = the table “{$key}”
the-condition-condition-3dc1 = the condition “{$condition}”
this-shows-players-what-was-e7e4 = This shows players what was secret: {$revealed}.

## view/src/runner/relink.rs

the-sheet-has-no-other-babb = The sheet has no other {$kind} to take over. Add one to the sheet, or retire this one.
the-sheet-has-lost-several-cbd9 = The sheet has lost several items. Choose the one that takes over from each.
there-is-no-other-runner-28fc = There is no other runner to take over. Import or create the new actor first.
has-heat-already-be70 = has Heat already
old-name-is-the-old-ec00 = “{$old_name}” is the old sheet. Its Heat, its history and its place in the team go to the new one.
to-has-heat-already-if-39f0 = “{$to}” has Heat already. If that is the old sheet, cancel, and relink from there.
heat-heat-5a02 = Heat {$heat}
titles-become-one-sink-and-fc21 = {$titles} become one sink, and their Heat is added up.
no-other-runner-has-a-efd0 = No other runner has a {$kind} to join this one to. Add it to their sheet first.
the-two-become-one-sink-9bde = The two become one sink, with the stats of the one that you choose here.
the-two-share-their-heat-f404 = The two share their Heat from now on. Each runner keeps the stats on their own sheet.

## view/src/runner/stakes.rs

no-heat-so-far-on-6a8b = No Heat so far on this run.
nothing-burns-even-if-the-ca7b = Nothing burns, even if the crew gets no hits.
unless-the-crew-gets-hits-5716 = Unless the crew gets {$hits ->
    [one] {$hits} hit
   *[other] {$hits} hits
  }, {$sinks} {$count ->
    [one] burns
   *[other] burn
  }.
nothing-burns-but-unless-the-28a4 = Nothing burns, but unless the crew gets {$hits ->
    [one] {$hits} hit
   *[other] {$hits} hits
  }, {$sinks} {$count ->
    [one] goes
   *[other] go
  } over capacity.
whatever-the-crew-rolls-sinks-260b = Whatever the crew rolls, {$sinks} {$count ->
    [one] burns
   *[other] burn
  }. More sinks in play would share the Heat.
nothing-burns-but-sinks-count-423f = Nothing burns, but {$sinks} {$count ->
    [one] goes
   *[other] go
  } over capacity.
the-roll-is-made-and-334c = The roll is made, and nothing burns.
unless-the-split-is-changed-2451 = Unless the split is changed, {$sinks} {$count ->
    [one] burns
   *[other] burn
  }.
nothing-can-burn-what-the-d624 = Nothing can burn. What the Getaway leaves lands on {$sinks}.
if-the-getaway-leaves-too-1af7 = If the Getaway leaves too much Heat, {$sinks} could burn.

## view/src/runner/tab.rs

left-after-the-final-roll-260f = Left after the final roll ({$left})
sink-heat-heat-915b = {$sink} (Heat {$heat})
a-value-entered-here-is-cace = A value entered here is used in place of the sheet's. Empty it to go back to the sheet's.

## view/src/runner/track.rs

the-condition-condition-is-left-d9cb = The condition “{$condition}” is left out. {$message}

## view/src/runner/trigger.rs

the-house-rules-have-no-487b = The house rules have no trigger for this. Add one to the rules file.
has-quality-f7fb = has {$quality}

## src/engine/connection/admission.rs

the-first-message-must-be-82e2 = The first message must be a hello, with a token or a pairing code.
update-the-heatsink-daemon-a45e = Update the Heatsink daemon.
update-the-module-from-heatsink-466b = Update the module from Heatsink's page, or run “heatsink install”. Then reload Foundry.
the-module-speaks-protocol-theirs-9d6a = The module speaks protocol {$theirs}, and the daemon protocol {$PROTOCOL}. {$advice}
heatsink-cannot-read-its-data-7776 = Heatsink cannot read its data just now. Tell your GM.
too-many-wrong-links-were-4796 = Too many wrong links were tried. Wait a minute, and check that you have the whole link.
this-link-is-wrong-or-cf63 = This link is wrong, or has been revoked. Ask your GM for a new one.
name-s-link-c360 = {$name}'s link
this-link-has-been-opened-7799 = This link has been opened in too many other places. Reload the page to use it here.
too-many-wrong-codes-were-9703 = Too many wrong codes were tried. Wait a minute, then enter it again.
that-code-is-wrong-used-dcbd = That code is wrong, used or too old. Check it, or get a new one on Heatsink's page, or run “heatsink pair”.
the-hello-does-not-name-7dc6 = The hello does not name a world. Reload Foundry.
this-browser-is-not-paired-0c64 = This browser is not paired with the Heatsink that is running. If that was started on another data folder, start it on your usual one. Otherwise enter a code from Heatsink's page, or from “heatsink pair”.
this-browser-is-not-paired-c07e = This browser is not paired with Heatsink. Enter a code from Heatsink's page, or from “heatsink pair”.

## src/engine/connection/publish.rs

heatsink-ran-into-a-mistake-4683 = Heatsink ran into a mistake of its own, so the screens, sheets and chat are behind. Everything is saved, so do not repeat it. If they do not catch up with the next action, undo the latest ones. Please report it, with heatsink.log from Heatsink's data folder.

## src/engine/connection/request.rs

heatsink-cannot-save-just-now-f764 = Heatsink cannot save just now, so nothing was changed. The GM has been told; try again later.
a-request-needs-an-id-63e3 = A request needs an id of 1 to {$id_bytes} bytes. Give it one.
this-request-cannot-be-read-85eb = This request cannot be read. Check it against Heatsink's protocol page.
only-the-gm-can-see-1881 = Only the GM can see the open threads. Ask them.
only-the-gm-can-take-6555 = Only the GM can take a test as Heat. Ask them.
only-the-gm-can-export-9164 = Only the GM can export the campaign. Ask them.
only-the-gm-can-import-4371 = Only the GM can import a campaign. Ask them.
another-tab-is-the-bridge-cf74 = Another tab is the bridge now. Leave the writing to it.

## src/engine/dispatch.rs

it-does-not-say-whom-17a7 = it does not say whom it is from
heatsink-could-not-read-a-6d12 = Heatsink could not read a message: {$cause}. Check that the module and the daemon are the same version.

## src/engine/identity/entry.rs

heatsink-must-ask-which-campaign-4def = Heatsink must ask which campaign this world plays. Nothing is changed until you answer.
this-browser-is-not-paired-a9a2 = This browser is not paired with that campaign. Get a code on Heatsink's page or from “heatsink pair”, enter it under Pair in the module's settings, and answer again.

## src/engine/identity/question.rs

heatsink-s-campaign-5289 = Heatsink's campaign
the-earlier-campaign-c187 = The earlier campaign
another-gm-s-heatsink-keeps-3736 = Another GM's Heatsink keeps this world
is-this-the-world-that-62e4 = Is this the world that Heatsink knows?
where-is-this-world-s-062d = Where is this world's campaign?
was-this-world-moved-or-9377 = Was this world moved or copied?
moved-copied-or-the-same-7267 = Moved, copied, or the same world at another address?
was-this-world-restored-from-82f1 = Was this world restored from a backup?
was-heatsink-restored-from-a-b30b = Was Heatsink restored from a backup?
this-world-was-last-played-759a = This world was last played with {$keeper}'s Heatsink, which has its campaign.
heatsink-has-a-campaign-for-4874 = Heatsink has a campaign for a world of this name, but this world does not remember it.
that-happens-when-foundry-is-44b6 = That happens when Foundry is restored from a backup that was made before they were paired.
this-world-has-been-played-bcab = This world has been played with Heatsink, but its campaign is not here. Another GM's Heatsink may keep it.
a-world-of-this-name-e3c6 = A world of this name and address also has an earlier campaign, as when settings are copied between worlds.
nothing-is-changed-until-you-ec6f = Nothing is changed until you answer.
heatsink-knows-this-world-by-0088 = Heatsink knows this world by another name, and at another address.
heatsink-knows-this-world-by-da6d = Heatsink knows this world by another name.
heatsink-knows-this-world-at-7bf4 = Heatsink knows this world at another address.
this-world-is-older-than-020d = This world is older than when Heatsink last saw it.
this-world-has-been-played-fa8f = This world has been played further than Heatsink's campaign goes.
the-heat-tabs-that-the-95f0 = The Heat tabs that the players have now are emptied.
it-replaces-what-the-players-9a06 = It replaces what the players' Heat tabs show now.
it-was-moved-f3dc = It was moved
heatsink-s-campaign-goes-on-e1c7 = Heatsink's campaign goes on here. The old world is no longer played.
it-is-the-same-world-4650 = It is the same world
one-foundry-has-both-addresses-e2c0 = One Foundry has both addresses, such as one at home and one on the internet.
yes-play-on-25b7 = Yes, play on
the-heat-becomes-that-of-30cc = The Heat becomes that of Heatsink's campaign. The Heat board lists any sheet whose nuyen, Edge or Notoriety then differs from the record.
it-is-a-copy-e6cc = It is a copy
it-gets-a-copy-of-5930 = It gets a copy of the campaign. What happens here never touches the original.
use-the-earlier-campaign-0296 = Use the earlier campaign
it-goes-on-here-with-d083 = It goes on here, with its Heat and its history.
start-a-new-campaign-421d = Start a new campaign
everyone-here-starts-with-no-7231 = Everyone here starts with no Heat. No other campaign is changed.
heatsink-is-running-on-the-e82f = Heatsink is running on the data folder {$folder}. If that is not your usual one, stop it and start it there, and this question goes away.
to-play-in-the-same-935b = To play in the same campaign, answer nothing here. Ask {$keeper} for a pairing code and their Heatsink's address, and enter both under Pair in the module's settings.
wrong-folder-to-bring-the-21b0 = {$wrong_folder} To bring the campaign from another computer, start a new one, then choose Import on the Heat board.
if-you-are-not-sure-f494 = If you are not sure, close this window. The question waits on the Heat board.
last-played-ago-33a4 = Last played {$ago}
not-played-with-heatsink-b39a = Not played with Heatsink
has-seen-actions-action-actions-026a = Has seen {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }
shows-no-heat-be93 = Shows no Heat
shows-runners-runner-runners-02f0 = Shows {$runners ->
    [one] {$runners} runner
   *[other] {$runners} runners
  }
shows-heat-heat-on-runners-0fca = Shows {$heat} Heat on {$runners ->
    [one] {$runners} runner
   *[other] {$runners} runners
  }
this-world-0edb = This world
not-played-yet-41b8 = Not played yet
holds-actions-action-actions-and-ed48 = Holds {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } and {$heat} Heat
its-world-is-open-right-368c = Its world is open right now
holds-no-campaigns-8fbe = Holds no campaigns
holds-campaigns-campaign-campaigns-but-afac = Holds {$campaigns ->
    [one] {$campaigns} campaign
   *[other] {$campaigns} campaigns
  }, but none for this world
heatsink-43b0 = Heatsink
title-foundry-id-system-b3c5 = “{$title}” ({$foundry_id}, {$system})
at-origins-e3f1 = At {$origins}
just-now-7ddb = just now
minutes-minute-minutes-ago-c3b4 = {$minutes ->
    [one] {$minutes} minute
   *[other] {$minutes} minutes
  } ago
hours-hour-hours-ago-756a = {$hours ->
    [one] {$hours} hour
   *[other] {$hours} hours
  } ago
days-day-days-ago-7986 = {$days ->
    [one] {$days} day
   *[other] {$days} days
  } ago

## src/engine/ledger/answer.rs

name-s-sheet-agrees-with-b3ab = {$name}'s sheet agrees with Heatsink's record now, so there is nothing to choose.
name-s-sheet-is-brought-051e = {$name}'s sheet is brought in line with Heatsink's record.
name-s-sheet-has-no-b2aa = {$name}'s sheet has no room for this, so it is left out. Check the sheet.
heatsink-cannot-tell-what-name-ebc2 = Heatsink cannot tell what {$name}'s sheet lacks. Correct it by hand, and keep it as it is.
name-s-sheet-is-kept-97f2 = {$name}'s sheet is kept as it is, although it differs from Heatsink's record.
this-was-waiting-for-name-a3ab = This was waiting for {$name}'s sheet, and is not sent. Check that the sheet has it.

## src/engine/ledger/intake.rs

heatsink-left-out-the-sheet-ca6e = Heatsink left out the sheet of {$name}. {$cause}
heatsink-left-out-the-sheet-4e9b = Heatsink left out the sheet of {$name} and {$others ->
    [one] {$others} other
   *[other] {$others} others
  }. {$cause}
an-actor-168f = an actor
its-place-cannot-be-read-5b7f = Its “{$place}” cannot be read. Check that on the sheet.
an-actor-s-id-can-f1e4 = An actor's id can have {$id_bytes} bytes, and no slash. Make a new actor.
it-follows-up-to-items-ec03 = It follows up to {$items} items and skills on a sheet, and {$sheet_bytes} KiB in all. Remove some.
a-name-can-be-at-bd29 = A name can be at most {$text_characters} characters long. Shorten it.
it-follows-up-to-actors-ae53 = It follows up to {$actors} actors in a world, with {$world_items} items and {$world_sheet_bytes} MiB between them. Remove some.

## src/engine/ledger/trail.rs

an-action-by-who-ba03 = an action by {$who}

## src/engine/limits.rs

that-is-too-much-at-f54d = That is too much at once. Wait a moment, then try again.
the-rules-can-be-at-b35a = The rules can be at most {$max_file_bytes} KiB long. Shorten them.
a-text-can-be-at-044d = A text can be at most {$TEXT_CHARACTERS} characters long. Shorten it.
a-number-can-be-at-b5c3 = A number can be at most {$LARGEST}. Check what was typed.
this-command-is-too-large-b2a8 = This command is too large. Send it in smaller pieces.

## src/engine/midweek/invite.rs

there-are-most-links-which-8658 = There are {$most} links, which is the most. Revoke some first.
that-is-not-a-web-759b = That is not a web address. Write it like https://your.name/heatsink or http://192.168.1.50:30475.
whoever-has-this-link-can-826f = Whoever has this link can read {$name}'s Heat and act for them, so send it to their player alone.
with-this-address-the-link-50a0 = With this address, the link works on this computer alone. For your home network, start Heatsink with --bind 0.0.0.0 and enter this computer's address. For anywhere else, put it behind https, as the manual's page on hosting says.
the-link-will-not-work-59ab = The link will not work until Heatsink is started with --allow-host {$host}.
heatsink-listens-on-this-computer-54a0 = Heatsink listens on this computer alone, so the link will not work until it is started with --bind 0.0.0.0.
this-address-is-not-encrypted-f1ea = This address is not encrypted, so others on the network could read the link and use it. Keep it to your home network.

## src/engine/midweek/plans.rs

name-s-plan-6c01 = {$name}'s plan
it-was-planned-for-a-feba = It was planned for a downtime that is over.
step-in-name-s-plan-e186 = “{$step}” in {$name}'s plan is skipped. {$reason}

## src/engine/operation.rs

something-changed-while-you-were-1ad3 = Something changed while you were looking, so nothing was done. Check it again, then confirm.

## src/engine/panics.rs

heatsink-ran-into-a-mistake-3150 = Heatsink ran into a mistake of its own, so nothing was done. Try it another way, or play on. The GM can report it, with heatsink.log from Heatsink's data folder.

## src/engine/play/episode.rs

only-the-gm-can-choose-5f2d = Only the GM can choose an earlier recap. Ask them.
nothing-of-that-run-or-9264 = Nothing of that run or downtime stands. Choose another in the History.

## src/engine/play/history.rs

only-the-gm-can-read-119e = Only the GM can read the whole history. Ask them.
only-the-gm-can-see-c1fd = Only the GM can see the chart. Ask them.

## src/engine/rules_files/choice.rs

this-version-no-longer-loads-a81f = This version no longer loads, so choose another. {$cause}
this-version-is-written-to-a73f = This version is written to the rules file. The later ones stay in the list.
if-the-file-has-a-c0af = If the file has a mistake in it, Heatsink first keeps a copy of it in its data folder.
back-to-an-earlier-version-fbf1 = Back to an earlier version.
this-world-already-plays-that-8f52 = This world already plays that file, {$file}. Close this form.
this-world-will-play-the-e2ce = This world will play the shared file, {$shared}. Its own file, {$file}, stays where it is.
this-world-gets-a-copy-7baa = This world gets a copy of the shared rules, in Heatsink's data folder, and plays as it does now.
from-then-on-a-change-ef93 = From then on, a change here affects no other world, and a change to the shared file does not reach this one.
the-shared-file-has-a-faa9 = The shared file has a mistake, so the copy is of its last good rules.
this-world-had-a-file-8f06 = This world had a file of its own before. Those rules will be among its versions, where you can go back to them.
they-are-written-to-file-8896 = They are written to {$file}, which no other world plays.
this-world-gets-a-rules-9059 = This world gets a rules file of its own for them, so nothing changes for {$sharers}.
today-s-rules-stay-among-9860 = Today's rules stay among the versions, where you can go back to them.
it-plays-the-same-as-3aaf = It plays the same as the rules in force.

## src/engine/rules_files/edit.rs

send-either-a-key-and-8118 = Send either a key and its value, or the text of the whole file. A value of null removes the key.
nothing-changes-4372 = Nothing changes.
the-file-changes-and-the-5e3c = The file changes, and the rules play as before.
no-runner-s-heat-tab-50bf = No runner's Heat tab changes today.
it-affects-runners-in-worlds-922e = It affects runners in {$worlds} today. To spare them, take the tick away.

## src/engine/rules_files/imported.rs

its-house-rules-cannot-be-8948 = Its house rules cannot be offered, so this world keeps its own. {$message}
update-heatsink-then-import-it-7c2b = Update Heatsink, then import it again. {$cause}
it-was-played-under-other-e91d = It was played under other house rules, which you can read in {$path}. To use them in this world alone, take the offer on the Heat board, or run `heatsink rules use-imported --world {$world}`.
no-imported-house-rules-are-dca0 = No imported house rules are on offer in this world. Import the campaign to get them.
the-rules-of-an-imported-d9e1 = The rules of an imported campaign.

## src/engine/rules_files/live.rs

this-heatsink-cannot-read-the-5529 = This Heatsink cannot read the rules that were played before either, so the built-in ones count as the last good rules.
the-rules-file-is-saved-83f8 = The rules file is saved, but the change is not live until Heatsink can store it. {$cause}

## src/engine/rules_files/notice.rs

the-house-rules-have-changed-f1b5 = The house rules have changed.

## src/engine/rules_files/overwrite.rs

the-file-had-a-mistake-f2b4 =  The file had a mistake, and is kept as {$copy}.
error-the-file-is-file-6e0d = {$error} The file is {$file}.

## src/engine/rules_files/own.rs

the-rules-file-is-shared-72e2 = The rules file is shared, so this also goes for {$sharers}.
this-world-gets-a-rules-183f = This world gets a rules file of its own for this, so nothing changes for {$sharers}.
a-copy-of-the-shared-fd44 = A copy of the shared file.
a-copy-of-the-file-cc5c = A copy of the file of the world that this one was copied from.
house-rules-of-title-968b = house rules of {$title}
house-rules-of-index-ae00 = house rules of {$index}

## src/engine/rules_files/versions.rs

this-heatsink-cannot-work-out-e6f5 = This Heatsink cannot work out what changed.
only-comments-or-layout-changed-d747 = Only comments or layout changed.
the-built-in-rules-46c0 = The built-in rules.
this-world-s-rules-file-701a = This world's rules file has no such version. Choose one from its list.

## src/engine/storage.rs

the-latest-actions-could-not-1001 = The latest actions could not be backed up ({$failure}), so press Export on the Heat board before you stop Heatsink.

## src/engine/transfer/commands.rs

that-cannot-be-done-with-a539 = That cannot be done with this campaign. Use its buttons on the Heat board.

## src/engine/transfer/import.rs

the-history-in-this-export-a702 = The history in this export does not add up. Nothing was imported. Export it again.

## src/engine/transfer/reader.rs

this-export-is-damaged-or-972e = This export is damaged or cut short ({$error}). Nothing was imported. Export it again.
this-is-not-a-heatsink-1b52 = This is not a Heatsink export. Nothing was imported. Choose a file made by Export.
this-export-comes-from-a-4235 = This export comes from a newer Heatsink. Nothing was imported. Update Heatsink, then import it again.
this-export-was-edited-damaged-f0cb = This export was edited, damaged or saved in another encoding. Nothing was imported. Use the file as Export made it, or save it as UTF-8.

## src/engine/transfer/requests.rs

the-export-was-interrupted-and-0f91 = The export was interrupted, and no file was made. Export it again.
the-upload-was-interrupted-and-c4d1 = The upload was interrupted, and nothing was imported. Import the file again.

## src/engine/transfer/swap.rs

this-import-has-been-answered-c6e7 = This import has been answered already, or another has taken its place. See the Heat board.
it-came-from-none-of-a4d8 = It came from none of the worlds here, so it was added as a new one. To put it into a world that you have, import it again with --world.
imported-actions-action-actions-into-2913 = Imported {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } into “{$title}”.
the-campaign-that-it-replaced-826e = The campaign that it replaced is kept in {$backup}, and the Heat board can take the import back.
its-house-rules-cannot-be-9252 = Its house rules cannot be offered. {$message}

## src/engine/transfer/under_way.rs

heatsink-is-busy-with-other-c825 = Heatsink is busy with other imports. Wait for them, then try again.

## src/engine/transfer/wording.rs

foundry-s-sheets-stay-as-ff73 = Foundry's sheets stay as they are. The Heat board lists any whose nuyen, Edge or Notoriety then differs from the record.
in-this-world-now-campaign-07dc = In this world now: {$campaign}.
the-file-is-from-a-e76b = The file is from a {$system} world, and this is a {$other_system} world. Its runners' sheets will not fit here.
this-world-has-been-played-ee3e = This world has been played since, so this turns it back in time.
the-campaign-that-is-set-f1d9 = The campaign that is set aside from the last import ({$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }) will then be in a backup only.
this-world-s-heat-and-fdae = This world's Heat and history ({$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }) are replaced and set aside. The Heat board can take the import back.
this-world-goes-back-to-f6ef = This world goes back to what it had before the import: {$campaign}.
the-house-rules-have-changed-5532 = The house rules have changed since, and stay as they are. The earlier ones are under House rules › Versions.
nothing-has-been-played-since-7b05 = Nothing has been played since the import.
what-was-played-since-the-3840 = What was played since the import ({$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }) leaves this world with it. Newest first:
and-more-earlier-action-earlier-813e = • And {$more ->
    [one] {$more} earlier action
   *[other] {$more} earlier actions
  }, in the History.
the-imported-campaign-is-set-648e = The imported campaign is set aside whole, and the Heat board can bring it back.
the-file-is-not-imported-fac8 = The file is not imported.
the-import-can-no-longer-4e9b = The import can no longer be taken back.
the-imported-campaign-can-no-c09a = The imported campaign can no longer be brought back.
what-was-set-aside-goes-b69f = What was set aside goes into a backup in Heatsink's data folder, and is then deleted.
in-the-file-campaign-f1c6 = In the file: {$campaign}.
set-aside-campaign-7519 = Set aside: {$campaign}.
title-system-e97a = “{$title}” ({$system})
name-with-nothing-played-da91 = {$name}, with nothing played
name-actions-action-actions-up-c08c = {$name}, {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } up to day {$day}
name-actions-action-actions-up-60b2 = {$name}, {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } up to day {$day}, last played on {$date} at {$time} UTC
a-step-by-who-9635 = A step by {$who}.

## src/engine/undo/own_choice.rs

you-have-no-recent-choice-b315 = You have no recent choice to take back in this downtime. For anything else, ask the GM.
your-latest-choice-rolled-dice-7c39 = Your latest choice rolled dice, so it stands. Only the GM can undo it.
something-else-now-rests-on-067b = Something else now rests on your latest choice, so it stands. Ask the GM to undo it.

## src/engine/undo/plan.rs

a-runner-s-latest-choice-fa12 = A runner's latest choice is taken back by itself. Leave the other fields out.
undo-either-one-chosen-action-c272 = Undo either one chosen action, or the whole Getaway or downtime.
there-is-nothing-to-undo-9f3e = There is nothing to undo.
a-choice-about-a-sheet-8f19 = A choice about a sheet cannot be undone. Correct the sheet by hand.
that-is-an-undo-or-7574 = That is an undo or a redo. Choose the action itself in the History.
that-action-is-undone-already-db36 = That action is undone already. Redo in the History brings it back.
no-getaway-or-downtime-is-c69c = No Getaway or downtime is among the latest actions. Undo them one at a time.
that-action-stands-so-there-1e8f = That action stands, so there is nothing to redo. Look at the History again.
there-is-nothing-to-redo-0024 = There is nothing to redo.
that-is-not-among-the-4267 = That is not among the latest {$REACH} actions. Choose one in the History, or correct the Heat by hand.

## src/engine/undo/replay.rs

the-history-does-not-add-2675 = The history does not add up, so nothing was changed. Correct the Heat by hand.

## src/engine/undo/sheets.rs

today-s-sheet-differs-from-2240 = {$today}'s sheet differs from Heatsink's record, so this might be paid twice. First put the sheet right or keep it, on the Heat board.
name-s-sheet-is-put-95d9 = {$name}'s sheet is put right.
name-s-sheet-has-been-3f75 = {$name}'s sheet has been kept as it was since then, so this is not added. Check the sheet, and add it by hand if it is missing.
this-cannot-be-put-back-f047 = This cannot be put back, since it would take {$name}'s sheet out of its range. Check the sheet.
this-cannot-be-done-again-044d = This cannot be done again, since it would take {$name}'s sheet out of its range. Check the sheet.

## src/engine/undo/timeline.rs

house-rules-have-done-too-0333 = House rules have done too much since then to play it all again, so nothing was changed. Undo the later actions first, or correct the Heat by hand.

## src/engine/undo/wording.rs

this-would-not-go-the-b9a9 = This would not go the same way now: {$actions}. Redo first what was undone before it, or play it afresh.
later-later-action-rests-later-9fbe = {$later ->
    [one] {$later} later action rests
   *[other] {$later} later actions rest
  } on this one: {$actions}.
later-later-action-later-actions-f3da = {$later ->
    [one] {$later} later action
   *[other] {$later} later actions
  } would have gone another way with this one: {$actions}.
a-sheet-or-heatsink-s-8b11 = A sheet or Heatsink's version has changed since {$actions}, so Heatsink cannot tell whether that rests on this one.
undo-that-first-or-correct-27b9 = Undo that first, or correct the Heat by hand.
play-it-afresh-or-correct-2d9f = Play it afresh, or correct the Heat by hand.
undo-those-first-from-the-48f9 = Undo those first, from the newest back, or correct the Heat by hand.
name-for-runner-b262 = “{$name}” for {$runner}
taken-back-text-1b3b = Taken back: {$text}
redone-text-5231 = Redone: {$text}
taken-back-the-whole-downtime-7a9a = Taken back: the whole downtime, and all that its runners have done since.
taken-back-the-whole-getaway-68d1 = Taken back: the whole Getaway, and all that its runners have done since.
taken-back-the-getaway-s-4b56 = Taken back: the Getaway's result. Heat and compromises are as they were before it was applied.
taken-back-a-change-to-4b95 = Taken back: a change to the pursuers.
taken-back-the-latest-change-7d0d = Taken back: the latest change to the pursuers.
that-is-actions-action-actions-dd81 = That is {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }.
redone-everything-that-was-taken-74b3 = Redone: everything that was taken back with the Getaway or downtime.
redone-the-getaway-s-result-a98d = Redone: the Getaway's result.
redone-a-change-to-the-7e83 = Redone: a change to the pursuers.

## rules/src/bind.rs

dice-cannot-be-rolled-here-0c4a = Dice cannot be rolled here, only in a trigger, a remedy's removes, a when rule or a table.

## rules/src/book.rs

the-file-is-larger-than-af26 = The file is larger than {$most} KiB. Check that it is the rules file.
the-file-is-not-in-c6ac = The file is not in UTF-8. In your editor, use Save As and save it as UTF-8.
the-file-cannot-be-read-7ea0 = The file cannot be read: {$error}. Check its name and folder, or put it back.

## rules/src/check.rs

heatsink-needs-this-stat-leave-cb4e = Heatsink needs this stat. Leave it switched on.
this-must-be-from-to-b1e5 = This must be from 2 to 6.
this-must-be-or-more-5e79 = This must be 1 or more.
to-use-zone-ask-for-50b7 = To use zone, ask for it first: add zone = "zone" to this trigger's inputs = {"{"} {"}"}.
to-use-zone-ask-for-2efb = To use zone, ask for it first: under “Asks for”, add one named zone, of the kind Zone.
only-a-number-has-a-0aa4 = Only a number has a least and a most. Leave them out.
make-min-no-higher-than-d1ed = Make min no higher than max.
make-least-no-higher-than-b30d = Make “Least” no higher than “Most”.
only-one-of-the-inputs-0f83 = Only one of the inputs can be an enemy. Remove the others.
this-name-is-taken-by-055e = This name is taken by a kind of input. Choose another.
this-overflow-is-rolled-for-ebd7 = This overflow is rolled for. Add a line such as risk_dice = "heat - capacity".
this-overflow-is-rolled-for-65b0 = This overflow is rolled for. Enter its risk dice, such as heat - capacity.
this-remedy-does-nothing-yet-e692 = This remedy does nothing yet. Add a line for removes, or for price.
this-remedy-does-nothing-yet-bbaf = This remedy does nothing yet. Enter the Heat that it removes, or its price.
only-a-remedy-that-takes-f0b0 = Only a remedy that takes days can last on the calendar. Add a line for days, or use wait_days.
only-a-remedy-that-takes-6120 = Only a remedy that takes days can last on the calendar. Enter its days, or make this 0.
this-uses-hits-but-the-7580 = This uses hits, but the remedy has no roll. Add one: rolls = [{"{"} attribute = "logic", skill = "hacking" {"}"}].
this-uses-hits-but-the-97c5 = This uses hits, but the remedy has no roll. Press Add beside “Rolls”.
there-is-no-stat-of-8270 = There is no stat of this sink called {$stat}.
list-dice-of-to-sides-b135 = List dice of 2 to 100 sides, smallest first: [4, 6, 8, 10, 12].
this-must-be-for-none-3dbe = This must be 0 for none, or a die of 2 to 100 sides.
a-tier-is-named-after-b3a8 = A tier is named after its die, in lower case: d8.

## rules/src/compare.rs

the-noun-label-is-removed-f904 = The {$noun} “{$label}” is removed
the-noun-label-is-new-2e9a = The {$noun} “{$label}” is new. {$words}
the-noun-was-is-now-7720 = The {$noun} “{$was}” is now called “{$label}”
the-noun-label-has-changed-e96c = The {$noun} “{$label}” has changed. Now: {$words} (Before: {$was})
the-rules-now-fire-in-d693 = The rules now fire in this order: {$rules}
name-is-new-value-ac00 = {$name} is new: {$value}
name-is-removed-263d = {$name} is removed
name-loses-lost-and-gains-0b6b = {$name}: loses {$lost}, and gains {$gained}
name-loses-lost-7aec = {$name}: loses {$lost}
name-gains-gained-2182 = {$name}: gains {$gained}
name-was-was-now-now-e821 = {$name}: was {$was}, now {$now}
yes-8a79 = yes
no-9390 = no
label-shown-b8c4 = “{$label}” ({$shown})

## rules/src/depth.rs

this-is-nested-more-than-7226 = This is nested more than {$MAX_DEPTH} deep, and no house rule is. Check its dots and brackets.

## rules/src/dice/term.rs

hits-on-count-d-444c = hits on {$count}d6
best-of-count-d-sides-f338 = best of {$count}d{$sides}

## rules/src/edit/error.rs

that-is-not-a-key-5d08 = That is not a key of the rules. Write it with dots, as in zones.AAA.
key-is-a-list-which-2317 = {$key} is a list, which is changed as a whole. Send all of its items.
a-list-cannot-have-an-8db4 = A list cannot have an empty item. Fill it in, or leave it out.
this-value-has-too-many-bc8f = This value has too many tables inside one another. Check what was sent.
the-rules-file-has-a-3175 = The rules file has a mistake in line {$line}, so nothing was changed. Fix that in your editor, save it, and try again. {$cause}
the-rules-would-have-a-66fb = The rules would have a mistake in line {$line}, column {$column}, so nothing was saved. {$cause}
the-recipe-would-change-what-6faa = The recipe would change what you have set yourself, so nothing was saved: {$changes}. Add it with replace (--replace on the command line) to take the recipe's values.
the-rules-file-was-saved-fa27 = The rules file was saved from somewhere else meanwhile, so nothing was changed. Look at it again, then repeat your change.
the-rules-file-is-read-6be1 = The rules file is read-only, so nothing was changed. Make it writable, and try again.
the-folder-of-the-rules-2fab = The folder of the rules file is missing, so nothing was changed. Put the folder back, or connect its drive, and try again.
the-rules-file-cannot-be-533e = The rules file cannot be saved ({$error}), so nothing was changed. Check that the file and its folder can be read and written, and that the disk has room.
key-from-own-to-recipe-206c = {$key} from {$own} to {$recipe}

## rules/src/effects.rs

set-target-to-value-8876 = set {$target} to {$value}
add-amount-to-target-b518 = add {$amount} to {$target}
roll-on-the-table-table-5b8b = roll on the table “{$table}”
say-sentence-2a59 = say “{$sentence}”
tell-the-gm-sentence-5c81 = tell the GM “{$sentence}”
its-heat-9aa3 = its Heat

## rules/src/events.rs

the-heat-that-the-trigger-5931 = the Heat that the trigger gave
the-change-with-its-sign-7e7e = the change, with its sign
the-downtime-s-days-56ae = the downtime's days
the-heat-removed-4216 = the Heat removed
what-was-spent-36a2 = what was spent
the-roll-s-raises-47ac = the roll's raises
the-final-roll-s-hits-21e8 = the final roll's hits
if-the-final-roll-glitched-fe50 = 1 if the final roll glitched
when-the-gm-or-a-2665 = When the GM or a player presses it
when-the-gm-presses-it-68c2 = When the GM presses it
when-trigger-is-recorded-ac1d = When “{$trigger}” is recorded
when-a-trigger-is-recorded-98b3 = When a trigger is recorded
when-a-run-starts-2f51 = When a run starts
when-a-run-ends-de3e = When a run ends
when-the-heat-on-any-9935 = When the Heat on any {$sink} changes
when-any-sink-is-compromised-6156 = When any {$sink} is compromised
when-the-getaway-s-final-c3d3 = When the Getaway's final roll stands
when-any-sink-brings-trouble-8df4 = When any {$sink} brings trouble
when-an-enemy-learns-of-200b = When an enemy learns of any {$sink}
when-a-downtime-opens-f50e = When a downtime opens
when-a-downtime-closes-8758 = When a downtime closes
days-every-day-every-days-12bf = {$days ->
    [one] Every day
   *[other] Every {$days} days
  }
when-remedy-is-finished-6cd7 = When “{$remedy}” is finished
when-a-remedy-is-finished-877d = When a remedy is finished on any {$sink}
when-the-outcome-of-action-7905 = When the outcome of “{$action}” is “{$outcome}”
when-the-outcome-of-a-b3fc = When the outcome of a downtime action is “{$outcome}”
when-action-is-resolved-0666 = When “{$action}” is resolved
when-a-downtime-action-is-4fc4 = When a downtime action is resolved
when-track-changes-fae3 = When {$track} changes
when-any-track-changes-6de5 = When any track changes

## rules/src/formula/expr.rs

it-divides-by-zero-24f2 = it divides by zero
a-number-in-it-grows-7c0a = a number in it grows too large
it-needs-a-value-for-6a30 = it needs a value for {$name}
it-rolls-more-than-max-e86e = it rolls more than {$MAX_POOL} dice at once
a-die-in-it-does-6896 = a die in it does not have from 1 to {$MAX_SIDES} sides
it-rolls-dice-b862 = it rolls dice

## rules/src/formula/notation.rs

for-a-die-that-aces-8951 = For a die that aces, write x: 1d6x.
heatsink-does-not-play-these-5380 = Heatsink does not play these dice. It plays 2d6, d%, 4d6kh3, 2d20kl, 1d6x and 6d6cs>=5, with one such ending at most.

## rules/src/formula/parse.rs

use-a-decimal-point-not-6ee3 = Use a decimal point, not a comma: 1.5. Write thousands with no comma: 1000.
this-formula-is-longer-than-f57d = This formula is longer than {$MAX_LENGTH} characters. Shorten it.
an-operator-such-as-or-477b = An operator such as + or * is missing here.
to-multiply-use-c268 = To multiply, use *.
for-both-write-and-ef48 = For both, write and.
for-either-write-or-144b = For either, write or.
to-compare-use-or-c166 = To compare, use ==, <= or >=.
only-one-comparison-fits-here-f01b = Only one comparison fits here. For two, write and between them.
write-dice-with-a-d-8d2b = Write dice with a d, as in 2d6.
a-name-has-no-spaces-d986 = A name has no spaces. Write it as {$name}, or put an operator between the two.
brackets-go-more-than-max-32a1 = Brackets go more than {$MAX_DEPTH} deep here. Simplify the formula.
this-number-is-too-large-1df9 = This number is too large. Use a smaller one.
the-formula-needs-a-number-89e6 = The formula needs a number or a name here.
this-cannot-be-rolled-error-8539 = This cannot be rolled: {$error}. Change the dice.
has-takes-a-name-in-9fcc = has takes a name in straight quotes: has('Distinctive Style').
write-dice-as-roll-count-43d2 = Write dice as roll(count, sides), best(count, sides) or hits(pool).
there-is-no-function-called-c39b = There is no function called {$name}. {$hint}
name-takes-three-values-if-7815 = {$name} takes three values: if(test, then, otherwise).
name-takes-two-or-more-fc38 = {$name} takes two or more values, with commas between them.
name-takes-one-value-for-72ae = {$name} takes one value. For a fraction, use a decimal point: 1.5.
a-closing-bracket-or-an-4f33 = A closing bracket or an operator is missing here.

## rules/src/formula/working.rs

not-inner-3a72 = not {$inner}
left-and-right-8469 = {$left} and {$right}
left-or-right-349f = {$left} or {$right}
dice-that-were-not-rolled-7075 = dice that were not rolled
the-lower-of-all-6e15 = the lower of {$all}
the-lowest-of-all-0e10 = the lowest of {$all}
the-higher-of-all-3d9d = the higher of {$all}
the-highest-of-all-6efb = the highest of {$all}
all-rounded-down-80fa = {$all} rounded down
all-rounded-up-c38b = {$all} rounded up
all-without-its-sign-3ba6 = {$all} without its sign
the-digits-in-all-431e = the digits in {$all}
taken-since-reason-0392 = {$taken}, since {$reason}
inner-raised-to-bound-ada2 = {$inner}, raised to {$bound}
inner-capped-at-bound-5fba = {$inner}, capped at {$bound}
that-8e7f = that
left-is-below-right-8f4c = {$left} is below {$right}
left-is-at-least-right-3f40 = {$left} is at least {$right}
left-is-above-right-d403 = {$left} is above {$right}
left-is-at-most-right-e30e = {$left} is at most {$right}
left-is-right-bc8b = {$left} is {$right}
left-is-not-right-a380 = {$left} is not {$right}

## rules/src/house.rs

a-line-for-sink-goes-a8da = A line for sink goes with an event about a sink, or each = "sink". Change that, or remove this line.
players-can-press-only-a-d251 = Players can press only a button with each = "runner". Add that, or remove this line.
sink-1978 = sink

## rules/src/house_bind.rs

this-rule-already-has-a-9629 = This rule already has a value of this name. Choose another.
a-value-of-this-rule-a163 = a value of this rule's own
the-sink-s-heat-27ec = the sink's Heat
the-heat-that-the-sink-ac57 = the Heat that the sink holds safely
this-rule-has-no-typed-90ce = This rule has no {$typed} to change.
it-can-change-choices-b64f = It can change {$choices}.
this-rule-has-no-typed-0731 = This rule has no {$typed} to use.
it-can-use-choices-a506 = It can use {$choices}.
that-needs-a-runner-add-8df4 = That needs a runner: add each = "runner", and use it outside let.
that-needs-a-sink-add-487c = That needs a sink: add each = "sink", and use it outside let.
that-needs-an-enemy-add-4216 = That needs an enemy: add each = "enemy", and use it outside let.
that-needs-an-entry-of-5cb6 = That needs an entry of {$list}: ask for one, or add each = "{$list}".
for-that-choose-each-under-6f8e = For that, choose “{$each}” under “For each”, among the rule's further options.

## rules/src/house_check.rs

there-are-more-than-max-031f = There are more than {$MAX_TRACKS} tracks here. Remove some.
formulas-already-use-this-name-f9e2 = Formulas already use this name. Choose another, such as my_{$key}, and add label = "{$label}" to keep this one on screen.
this-list-has-entries-entries-d442 = This list has {$entries} entries, and one with tracks can have {$MAX_OWNERS}. Shorten it, or split it in two.
this-must-be-from-lowest-d469 = This must be from {$lowest} to {$most}.
a-track-has-at-most-1955 = A track has at most {$MAX_STAGES} stages. Remove some.
this-list-is-empty-add-a1ab = This list is empty. Add a line such as Quiet = 0.
this-list-is-empty-press-716e = This list is empty. Press Add beside “Entries”.
say-how-often-it-fires-0fb4 = Say how often it fires, with a line such as every = 30.
say-how-often-it-fires-ae26 = Say how often it fires, under “Every so many days”.
a-button-is-about-one-3b8e = A button is about one sink. Ask for one, or repeat it for each sink, and remove the rest.
enemies-are-the-gm-s-0239 = Enemies are the GM's secret, so a players' button cannot ask for one. Remove this input.
with-each-enemy-the-form-e1b7 = With each = "enemy", the form asks for the enemies already. Remove this input, or that line.
a-button-for-each-enemy-0505 = A button for each enemy asks for the enemies already. Remove this, or change “For each”.
this-rule-does-nothing-yet-cec1 = This rule does nothing yet. Add a line for set, add, draw, say or tell_gm.
this-rule-does-nothing-yet-9c20 = This rule does nothing yet. Fill in “Sets”, “Adds to”, “Rolls on the table”, “Says in chat” or “Tells the GM”.
a-table-has-from-to-926b = A table has from 1 to {$MAX_ROWS} results. Add or remove some.
this-row-could-never-come-7c2e = This row could never come up. List the rows by rising up_to, and leave it out only in the last.
this-result-could-never-come-4a7c = This result could never come up. Make “Up to” rise from one to the next, and leave it empty only in the last.

## rules/src/in_words.rs

words-secret-64fb = {$words} (secret)
one-for-each-entry-of-133d = One for each entry of “{$list}”
one-for-the-crew-ed1b = One for the crew
one-for-each-runner-7214 = One for each runner
one-for-each-enemy-6330 = One for each enemy
with-a-gauge-of-size-5f8b = with a gauge of {$size}
never-below-min-ec4c = never below {$min}
never-above-max-7f5e = never above {$max}
with-the-stages-stages-14fe = with the stages {$stages}
which-players-see-for-the-47f4 = which players see for the enemies whom they know
for-the-gm-s-eyes-10ba = for the GM's eyes only
modifier-dice-die-dice-on-b246 = {$modifier} {$dice ->
    [one] die
   *[other] dice
  } on their rolls
it-shows-on-their-tab-3514 = it shows on their tab
for-a-runner-while-test-7ec8 = For a runner, while {$test}: {$effects}
asking-for-inputs-7bc1 = asking for {$inputs}
with-values-787a = with {$values}
for-each-entry-of-list-602b = for each entry of “{$list}”
for-each-runner-6eb2 = for each runner
for-each-enemy-929b = for each enemy
for-each-sink-298a = for each {$sink}
if-test-0b8d = if {$test}
effects-or-else-refuse-with-8f03 = {$effects}, or else refuse with “{$refusal}”
occasion-effects-c8f5 = {$occasion}: {$effects}
occasion-effects-its-form-says-4bb8 = {$occasion}: {$effects} (its form says “{$hint}”)
up-to-up-to-effects-b03b = up to {$up_to}, {$effects}
otherwise-effects-ec98 = otherwise, {$effects}
roll-dice-rows-d095 = Roll {$dice}: {$rows}
nothing-shows-9574 = nothing shows

## rules/src/input.rs

zone-a8a0 = Zone
number-bd82 = Number
switch-3992 = Switch
enemy-0021 = Enemy
text-7198 = Text

## rules/src/keys/check.rs

a-line-for-line-goes-32cb = A line for {$line} goes with on = "{$event}". Change that, or remove this line.
there-are-more-than-max-a832 = There are more than {$MAX_ENTRIES} entries here. Remove some.
write-this-name-with-up-4fbd = Write this name with up to 64 letters, digits, spaces, - and _.
formulas-use-this-name-so-25a2 = Formulas use this name, so write it with letters, digits and _ only: net_hits.
formulas-already-use-this-name-202f = Formulas already use this name. Choose another.

## rules/src/keys/read.rs

this-entry-needs-a-line-ce90 = This entry needs a line for {$name}. Add it, or check the spelling of the heading.
this-must-be-a-label-6b11 = This must be a label in "straight quotes", or {"{"} label = "Karma", default = 0 {"}"}.
there-is-no-key-called-7e73 = There is no key called {$name} here. {$hint}
false-takes-a-built-in-2b48 = false takes a built-in value away, and this key has none. Remove this line.
this-must-be-a-list-82ee = This must be a list in [square brackets].
this-must-be-true-or-7255 = This must be true or false, with no quotes.
put-a-name-that-has-b116 = Put a name that has a dot in quotes: "personal.heat" = "1".
this-must-be-a-rule-85f0 = This must be a rule set, or a list of them.
this-must-be-a-table-fd05 = This must be a table: a [heading] with keys under it, or keys in {"{"} curly brackets {"}"}.
this-must-be-text-in-a359 = This must be text in "straight quotes".
this-must-be-a-whole-e9f7 = This must be a whole number from {$least} to {$most}, with no quotes.
this-must-be-a-whole-0b38 = This must be a whole number, 0 or more, with no quotes.
this-must-be-a-whole-3f33 = This must be a whole number, with no quotes.
word-is-not-allowed-here-2adc = "{$word}" is not allowed here. {$hint}

## rules/src/keys/section.rs

each-entry-of-list-1294 = Each entry of “{$list}”
entry-of-list-d64b = Entry of “{$list}”
there-is-no-trigger-called-34fb = There is no trigger called {$name}.
there-is-no-kind-of-29de = There is no kind of sink called {$name}.
there-is-no-innate-sink-826a = There is no innate sink called {$name}.
there-is-no-remedy-called-09d7 = There is no remedy called {$name}.
there-is-no-action-called-eac9 = There is no action called {$name}.
there-is-no-track-called-5445 = There is no track called {$name}.
there-is-no-table-called-2e5a = There is no table called {$name}.
there-is-no-stat-under-202a = There is no stat under [stats] called {$name}.
name-is-not-allowed-here-a34d = "{$name}" is not allowed here, and no list under choices has that name.
there-is-no-kind-of-357f = There is no kind of input called {$name}.

## rules/src/merge.rs

this-file-is-for-a-fa4f = This file is for a newer Heatsink. Update Heatsink, or set format = 1.
this-line-must-read-format-f2f9 = This line must read format = 1, with no quotes.
the-line-format-is-missing-8930 = The line format = 1 is missing. Put it at the top of the file.
this-part-of-the-rules-548a = This part of the rules cannot be switched off, only entries such as a trigger or a sink. Remove this line.
write-true-or-false-here-588d = Write true or false here, with no quotes.

## rules/src/model.rs

enter-input-as-a-whole-bb91 = Enter {$input} as a whole number, 0 or more.

## rules/src/names.rs

how-often-the-sink-has-9557 = how often the sink has been compromised
if-the-enemy-at-hand-e140 = 1 if the enemy at hand knows the sink
if-the-runner-is-in-4ef3 = 1 if the runner is in a downtime
the-runner-s-days-of-40a0 = the runner's days of downtime
the-heat-on-the-whole-923f = the Heat on the whole team
the-campaign-s-day-9e5e = the campaign's day
the-runner-s-pending-heat-2ebe = the runner's pending Heat
the-heat-on-all-of-a17e = the Heat on all of the runner's sinks

## rules/src/owner.rs

the-crew-7fc6 = The crew
each-runner-2274 = Each runner
each-enemy-525b = Each enemy
runner-2184 = Runner
sink-35d8 = Sink

## rules/src/problem.rs

in-key-which-has-its-fcd2 = In {$key}, which has its built-in value: {$cause}
this-line-of-backticks-came-aad9 = This line of backticks came along with a copied recipe. Delete it.
the-file-has-the-line-6798 = The file has the line endings of old Macs. Save it with Windows or Unix line endings.
this-is-in-the-file-7fba = This is in the file twice. Change the one that is already there, and remove this one.
this-line-has-curly-quotes-f36f = This line has curly quotes, as word processors make them. Type them again as "straight quotes".
this-number-has-a-comma-cc65 = This number has a comma in it. Write thousands with no comma (1000), and use a decimal point (1.5).
this-line-has-a-non-40a3 = This line has a non-breaking space, as copied from a web page. Type its spaces again.
write-true-or-false-here-6bda = Write true or false here, in lower case.
text-and-formulas-go-in-b39a = Text and formulas go in "straight quotes". Put them around this value.
this-line-cannot-be-read-3adc = This line cannot be read: {$why}. Text and formulas go in "straight quotes".

## rules/src/recipes.rs

there-is-no-recipe-called-c51e = There is no recipe called {$name}. {$names}

## rules/src/secrecy.rs

the-gm-s-secret-89ab = the GM's secret

## rules/src/trial.rs

user-uses-this-noun-change-d32e = “{$user}” uses this {$noun}. Change that first, or switch it off.

## rules/src/zone.rs

zone-name-8857 = zone {$name}
no-zone-9cb5 = no zone

## store/src/advice.rs

file-was-written-by-a-5c35 = {$file} was written by a newer Heatsink, and is untouched. Update Heatsink, then start it again.
heatsink-cannot-save-in-folder-9e1f = Heatsink cannot save in {$folder} ({$cause}), so nothing was changed. Free some disk space or make that folder writable, then try again.
file-is-damaged-cause-heatsink-d4fb = {$file} is damaged ({$cause}). Heatsink will not write to it. {$advice}
file-was-deleted-moved-or-3365 = {$file} was deleted, moved or replaced while Heatsink was running, so it takes no more actions. {$advice}
to-restore-stop-heatsink-run-8b04 = To restore: stop Heatsink, run {$command}, and start it again. That backup is whole, and holds {$holdings}.
heatsink-restore-has-no-whole-0fb7 = `heatsink restore` has no whole backup to put back. To restore from an export: stop Heatsink; move {$BACKUPS} and every file whose name starts with {$FILE} out of {$folder}; then run `heatsink import --data "{$folder}"` on the export.
no-world-9e6d = no world

## text/src/dates.rs

day-month-year-ade3 = {$day} {$month} {$year}
january-3708 = January
february-c877 = February
march-9d95 = March
april-4afe = April
may-8c78 = May
june-d580 = June
july-e9cf = July
august-a66d = August
september-cd55 = September
october-fdd7 = October
november-9de6 = November
december-8fb2 = December

## text/src/words.rs

label-text-dc8f = {$label}: {$text}
d-sides-c603 = d{$sides}
there-are-none-to-choose-f8ef = There are none to choose from here.
the-choices-are-choices-74e8 = The choices are {$choices}.
did-you-mean-name-0843 = Did you mean {$name}?
whole-fraction-e24d = {$whole}.{$fraction}
thousands-rest-23b2 = {$thousands},{$rest}

## ../protocol/src/rule_set.rs

heat-getaway-14ac = Heat & Getaway
heat-hunted-c2d1 = Heat & Hunted
its-own-house-rules-e52d = its own house rules

## The keys of the rules, the built-in rules and the recipes

for-one-risk-roll-a-181d = 0 for one risk roll a downtime; otherwise one for each so many days of it, or part of them.
a-559a = A
a-heat-die-wins-ties-e83c = A Heat die wins ties, and Lying Low takes two steps off it instead of three.
a-mafia-capo-an-a-79f1 = A Mafia capo, an A-rated corporation, federal agents, a gang that crosses borders
a-sin-that-is-read-278c = A SIN that is read costs 2 more Heat for each time that it has burned, if the enemy who sees it knows it.
a-burned-sin-gets-noticed-80cf = A burned SIN gets noticed
a-button-is-pressed-003e = A button is pressed
a-camera-or-biometric-check-12b0 = A camera or biometric check by a group that holds the runner's records.
a-contact-takes-offence-36bf = A contact takes offence
a-downtime-action-is-taken-7008 = A downtime action is taken
a-downtime-closes-65a2 = A downtime closes
a-downtime-opens-c954 = A downtime opens
a-formula-with-dice-such-ba69 = A formula with dice, such as 2d6.
a-large-street-gang-mob-c817 = A large street gang, mob lieutenants, a policlub branch: fewer than two dozen people
a-name-in-curly-brackets-7baa = A name in curly brackets, such as {$day}, is filled in.
a-negative-amount-takes-away-c97c = A negative amount takes away.
a-number-shown-after-the-c008 = A number shown after the text.
a-patrol-asks-after-runner-7a08 = A patrol asks after {$runner}.
a-patrol-stops-runner-and-24ff = A patrol stops {$runner}, and lets them go.
a-pursuer-who-gives-heat-0e87 = A pursuer who gives Heat.
a-pursuer-who-hunts-7b21 = A pursuer who hunts.
a-quality-the-form-points-1eec = A quality; the form points out who has it.
a-remedy-is-finished-5800 = A remedy is finished
a-risk-roll-brings-trouble-f419 = A risk roll brings trouble
a-risk-roll-for-each-f23e = A risk roll for each month of downtime
a-run-ends-31dd = A run ends
a-run-starts-b5db = A run starts
a-runner-can-train-in-d7d4 = A runner can train in downtime. It takes 7 days, which they then cannot spend on their Heat.
a-runner-s-stats-each-0fb6 = A runner's stats, each as its label or as a table.
a-secret-roll-for-betrayal-31ac = A secret roll for betrayal
a-sentence-added-to-its-b5b0 = A sentence added to its chat card.
a-sentence-shown-in-a-b371 = A sentence shown in a button's form.
a-sink-is-compromised-5678 = A sink is compromised
a-sink-that-is-over-1ab5 = A sink that is over its capacity is rolled for once for each 30 days of a downtime, or part of 30, so a long rest is no safer than several short ones.
a-sink-s-heat-changes-a943 = A sink's Heat changes
a-tie-goes-to-7845 = A tie goes to
a-track-changes-53b2 = A track changes
a-track-s-key-is-66c7 = A track's key is its name in formulas.
a-trigger-gives-heat-d7a1 = A trigger gives Heat
a-variant-of-richard-gaywood-7129 = A variant of Richard Gaywood's Sprawlrunners rules at paydata.org.
a-when-rule-an-undo-ba77 = A when rule, an undo or a redo never takes a sheet out of it.
a-word-for-each-value-984d = A word for each value, from the lowest. The last stands for all above.
a-worldwide-division-of-an-51d5 = A worldwide division of an AAA megacorporation
aa-58bb = AA
aaa-cb1a = AAA
actions-in-a-downtime-44e2 = Actions in a downtime
add-to-your-stash-160e = Add to your Stash
add-up-the-modifiers-for-e531 = Add up the modifiers for what the runners did in this game.
added-to-rolls-26f1 = Added to rolls
added-to-the-roll-9ebb = Added to the roll.
added-to-the-rolls-that-887d = Added to the rolls that Heatsink makes for the runner: dice in Shadowrun, and to the total in Savage Worlds.
adds-a-downtime-action-a-4e3f = Adds a downtime action: a Persuasion roll finds one new contact, and one more for each raise.
adds-a-remedy-karma-take-78a0 = Adds a remedy: 2 Karma take 1 Heat off a contact.
adds-a-trigger-for-shooting-dc52 = Adds a trigger for shooting: 1 Heat for each burst, up to 3, plus the zone's Heat.
adds-a-trigger-that-gives-c66c = Adds a trigger that gives 1 Heat for each full ten deaths.
adds-to-3ff9 = Adds to
after-richard-gaywood-s-sprawlrunners-83d1 = After Richard Gaywood's Sprawlrunners rules at paydata.org.
after-scum-and-villainy-by-7e72 = After Scum and Villainy, by Stras Acimovic and John LeBoeuf-Little, from Off Guard Games and Evil Hat.
after-shadowrun-sixth-world-catalyst-98a3 = After Shadowrun, Sixth World (Catalyst Game Labs). It was read from a fan's translation, so check the numbers against your book.
after-a-game-press-heat-0c54 = After a game, press "Heat roll" for one roll of 2d6 plus your modifier. On 9 or more every runner's sheet gains 1 Heat, and on 15 or more it gains 2.
after-a-later-revision-of-dd27 = After a later revision of the Jackpoint wiki's "Rules: Heat".
after-the-corporate-clocks-of-5b5d = After the corporate clocks of The Sprawl, by Hamish Cameron, from Ardens Ludere.
amount-49e9 = Amount
an-enemy-learns-of-a-6a5c = An enemy learns of a sink
an-enemy-takes-note-a3ba = An enemy takes note
an-enemy-s-clock-is-db7c = An enemy's clock is full
an-enemy-s-track-is-8d38 = An enemy's track is secret unless you choose No, and the players know that enemy.
an-open-roll-for-trouble-ac21 = An open roll for trouble
another-of-the-runner-s-333c = Another of the runner's stats, which this one cannot pass.
any-2b50 = Any
asking-around-4110 = Asking around
asks-for-f07b = Asks for
at-war-74fb = At war
attention-c2eb = Attention
b-df7e = B
based-on-blades-in-the-7e7e = Based on Blades in the Dark (bladesinthedark.com), by John Harper, from One Seven Design, under the Creative Commons Attribution 3.0 licence (creativecommons.org/licenses/by/3.0).
beaten-3dbd = Beaten
below-the-first-the-pursuer-5d46 = Below the first, the pursuer is gone.
blades-in-the-dark-4a5d = Blades in the Dark
blandness-fcc0 = Blandness
bribe-a-clerk-06a1 = Bribe a clerk
burned-sins-cost-more-5369 = Burned SINs cost more
bursts-f320 = Bursts
c-6b23 = C
calendar-d5d0 = Calendar
calendar-days-32da = Calendar days
capacity-ae65 = Capacity
caps-the-hits-of-each-8fe2 = Caps the hits of each roll at its limit.
case-does-not-matter-in-dc12 = Case does not matter in a zone's name.
charisma-d046 = Charisma
charisma-etiquette-corporate-34d2 = Charisma + Etiquette (Corporate)
choices-2f75 = Choices
clean-up-the-trail-079a = Clean up the trail
clock-93ff = Clock
closing-in-a1c7 = Closing in
con-sneaking-impersonation-or-palming-ea1c = Con, Sneaking, Impersonation, or Palming something forbidden or unlicensed.
conditions-97d4 = Conditions
connection-639a = Connection
contact-2b5c = Contact
contained-ac9a = Contained
corporate-clocks-e5f2 = Corporate clocks
crew-heat-07bf = Crew Heat
critical-427d = Critical
curious-bcbd = Curious
d-3f39 = D
dangerous-driving-6845 = Dangerous driving
days-for-each-risk-roll-a2db = Days for each risk roll
days-pass-52cc = Days pass
days-to-wait-9dfb = Days to wait
deaths-cab7 = Deaths
default-21b1 = Default
defaulting-c814 = Defaulting
dice-6e63 = Dice
dice-from-helpers-c908 = Dice from helpers
distinctive-style-ac52 = Distinctive Style
distinctive-style-and-blandness-eb60 = Distinctive Style and Blandness
done-11a6 = Done
downtime-actions-2eca = Downtime actions
downtime-days-a74c = Downtime days
e-a9f5 = E
each-sin-that-is-compromised-8116 = Each SIN that is compromised adds 1 Public Awareness to its runner's sheet.
each-enemy-has-a-clock-aa9b = Each enemy has a clock with named stages, which moves on after each run against it. Players watch the clocks of those whom you mark as known, under Name and notes in the dossier.
each-enemy-has-a-secret-7560 = Each enemy has a secret clock of 6, which fills with the Heat of the triggers that it sees. You are told when one is full. Set it back to 0 once that enemy has made its move.
each-sink-e355 = Each sink
each-star-system-has-its-6757 = Each star system has its own Heat and wanted level. At 8 Heat the level rises, and the rest carries over. Give the systems your own names under Lists of choices, and press "Heat from a job in a system" after each job.
edge-cost-01e7 = Edge cost
edge-points-left-1164 = Edge points left
edge-rating-7086 = Edge rating
ends-on-a-compromise-7a63 = Ends on a compromise
enemy-clocks-b47b = Enemy clocks
entries-7cb7 = Entries
every-days-on-the-calendar-4a92 = Every 30 days on the calendar, each sink loses 1 Heat.
every-formula-about-a-runner-6ea4 = Every formula about a runner can use them.
every-runner-has-one-b446 = Every runner has one
every-so-many-days-32c6 = Every so many days
every-trigger-gives-more-heat-42c6 = Every trigger gives 1 more Heat to a runner with Distinctive Style, and 1 less to a runner with Blandness.
exposure-cc54 = Exposure
failed-test-taken-as-heat-b9a7 = Failed test taken as Heat
fallback-sink-9fd9 = Fallback sink
fallout-039b = Fallout
favours-lapse-de25 = Favours lapse
for-each-8f23 = For each
format-2f34 = Format
formula-d00b = Formula
formulas-can-use-each-answer-900d = Formulas can use each answer by its name.
frontier-85db = Frontier
game-systems-88ae = Game systems
gave-a-name-on-a-a607 = Gave a name on a SIN
gave-their-street-name-f6a6 = Gave their street name
getaway-ae49 = Getaway
glitches-when-e632 = Glitches when
gunfire-5142 = Gunfire
heat-hunted-0dda = Heat & Hunted.
heat-fades-57cc = Heat fades
heat-for-each-point-15ab = Heat for each point
heat-for-each-star-system-76e4 = Heat for each star system
heat-from-a-job-acc4 = Heat from a job
heat-from-a-job-in-f35a = Heat from a job in a system
heat-gained-2f63 = Heat gained
heat-removed-764c = Heat removed
heat-roll-0035 = Heat roll
heatsink-house-rules-90f2 = Heatsink house rules.
heatsink-s-own-after-the-2a40 = Heatsink's own, after the progress clocks of Blades in the Dark by John Harper.
heatsink-s-own-b5b6 = Heatsink's own.
heatsink-s-own-karma-is-330c = Heatsink's own. Karma is from Shadowrun (Catalyst Game Labs).
heatsink-s-own-public-awareness-43a9 = Heatsink's own. Public Awareness is from Shadowrun (Catalyst Game Labs).
heatsink-s-own-the-qualities-8098 = Heatsink's own. The qualities are from Shadowrun (Catalyst Game Labs).
help-them-out-d1c2 = Help them out
hide-the-numbers-b1c6 = Hide the numbers
holds-while-df30 = Holds while
home-system-5cf4 = Home system
hostile-turf-b036 = Hostile turf
how-shadowrun-dice-are-read-f3ae = How Shadowrun dice are read.
how-much-more-makes-a-3602 = How much more makes a raise.
hunted-6aaf = Hunted
if-not-they-see-cold-a29e = If not, they see cold, warm, full or over capacity.
in-place-of-dice-edge-defe = In place of `dice.edge_cost`, for this system.
intuition-area-knowledge-9196 = Intuition + Area Knowledge
it-always-takes-a-share-b6d4 = It always takes a share
it-fires-each-time-that-0747 = It fires each time that the calendar reaches a multiple of this.
it-fires-only-where-this-01a4 = It fires only where this is not 0.
it-holds-for-a-runner-8d8a = It holds for a runner while this is above 0.
it-is-getaway-hunted-house-6e37 = It is `getaway`, `hunted`, `house`, or a list of them. `both` stands for the first two.
it-is-compromised-a4bb = It is compromised
it-shows-under-waiting-for-12c5 = It shows under “Waiting for you”.
it-takes-days-of-this-480d = It takes 7 days of this downtime.
it-takes-a-bribe-to-b20c = It takes a bribe to make {$runner}'s trouble go away.
item-type-5b71 = Item type
its-rows-lowest-first-826c = Its rows, lowest first.
its-value-for-a-runner-be66 = Its value for a runner whose sheet lacks it.
just-once-505a = Just once
karma-296e = Karma
karma-calms-a-contact-f999 = Karma calms a contact
kept-for-a646 = Kept for
killing-4123 = Killing
kind-f538 = Kind
kind-of-organisation-a852 = Kind of organisation
kind-of-sink-a55b = Kind of sink
label-0e66 = Label
least-0261 = Least
least-spent-364c = Least spent
leave-it-empty-in-the-023d = Leave it empty in the last result, for anything higher.
legal-security-read-a-broadcast-978c = Legal security read a broadcast SIN and sees the runner as a threat, now or later.
length-of-its-gauge-1c11 = Length of its gauge
let-things-cool-off-b9e5 = Let things cool off
lets-players-enter-the-hits-d00b = Lets players enter the hits that they rolled at the table, as the GM can.
lifestyle-2e6c = Lifestyle
limit-from-each-helper-9a10 = Limit from each helper
limits-are-a-rule-of-e64d = Limits are a rule of Shadowrun, Fifth Edition (Catalyst Game Labs).
limits-cap-hits-1e13 = Limits cap hits
limits-on-ba1a = Limits on
lists-for-inputs-to-offer-bab0 = Lists for inputs to offer, each entry with its number.
lists-of-choices-dd87 = Lists of choices
logic-hacking-f73d = Logic + Hacking
logic-sneaking-5cbd = Logic + Sneaking
logic-a-knowledge-of-security-75b6 = Logic + a knowledge of security procedures
logistic-points-41ed = Logistic Points
logistic-points-earned-2685 = Logistic Points earned
logistic-points-to-note-down-3b56 = Logistic Points to note down
logistic-points-to-note-down-944a = Logistic Points to note down, or their worth in information or a service
loud-9e0c = Loud
lowest-hit-f0d0 = Lowest hit
loyalty-cfa3 = Loyalty
make-it-up-to-them-92a6 = Make it up to them
makes-a-vehicle-a-sink-c49b = Makes a vehicle a sink, which a respray cools. Give a runner one with "Add a sink" on their Heat tab.
mass-casualties-18c6 = Mass casualties
matched-to-records-on-file-bd18 = Matched to Records on File
meaning-1f5d = Meaning
modifier-42e3 = Modifier
most-7189 = Most
names-c3b2 = Names
net-hits-be18 = Net hits
network-1744 = Network
networking-204d = Networking
never-above-d435 = Never above
new-contacts-f719 = New contacts
new-value-7ca9 = New value
no-wound-heals-eddd = No Wound heals
no-trigger-for-driving-5d59 = No trigger for driving
none-dc93 = None
note-in-chat-acf2 = Note in chat
nothing-more-comes-of-it-da53 = Nothing more comes of it for {$runner}.
notoriety-0f6f = Notoriety
numbers-that-heatsink-keeps-and-8774 = Numbers that Heatsink keeps and shows as gauges.
numbers-that-each-has-such-2af3 = Numbers that each has, such as a rating.
nuyen-9475 = Nuyen
offered-on-chat-cards-of-62a8 = Offered on chat cards of
only-if-a710 = Only if
only-if-it-is-an-e312 = Only if it is an enemy's
only-this-action-8c6e = Only this action
only-this-outcome-561b = Only this outcome
only-this-remedy-dde4 = Only this remedy
only-this-track-304d = Only this track
only-this-trigger-89ba = Only this trigger
only-with-an-overwatch-score-8959 = Only with an Overwatch Score
paid-in-b434 = Paid in
past-capacity-15c1 = Past capacity
path-on-the-actor-995a = Path on the actor
path-on-the-item-bab8 = Path on the item
perceived-while-they-have-an-82e4 = Perceived while they have an Overwatch Score, inside a host too.
personal-heat-a730 = Personal Heat
players-can-press-it-ff38 = Players can press it
players-enter-hits-5fd5 = Players enter hits
players-see-cold-warm-full-6cbb = Players see cold, warm, full or over, and no amounts. Only the GM can then trade Heat for Notoriety or change a split. Chat cards that are already posted stay as they are, and so do the dice of earlier Personal risk rolls in the history.
players-see-numbers-4030 = Players see numbers
plays-725b = Plays
points-77de = Points
price-of-each-point-7bc2 = Price of each point
project-9859 = Project
prominent-target-cbca = Prominent target
public-awareness-f241 = Public Awareness
pursuers-dice-63d2 = Pursuers' dice
quality-1b2c = Quality
quiet-c0eb = Quiet
raise-0fd3 = Raise
ranges-f3ed = Ranges
rating-9f29 = Rating
real-dice-for-everyone-50c4 = Real dice for everyone
recover-0c53 = Recover
recovery-takes-wounds-off-the-b711 = Recovery takes Wounds off the sheet. Favours pay Logistic Points, which lapse when the next downtime opens. Two new actions build a Stash and advance a project.
remedies-2b39 = Remedies
remember-the-sink-as-broadcast-d944 = Remember the sink as broadcast
reminder-3175 = Reminder
respray-f6cd = Respray
results-219c = Results
risk-dice-2f2a = Risk dice
rolled-only-at-home-e46c = Rolled only at home
rolls-2f75 = Rolls
rolls-on-the-table-2bbd = Rolls on the table
rule-sets-880b = Rule sets
rules-that-say-when-this-3823 = Rules that say: when this happens, do that.
runner-s-wild-die-03ec = Runner's Wild Die
sin-25e6 = SIN
sin-read-by-security-33da = SIN read by security
say-how-much-of-the-f477 = Say how much of the job the city saw, and tick what else applies.
says-in-chat-0351 = Says in chat
says-otherwise-5daf = Says otherwise
secret-7e32 = Secret
security-8f6f = Security
security-zones-06c1 = Security zones
sets-fbb0 = Sets
shadowrun-s-own-heat-fb13 = Shadowrun 6's own Heat
shipyards-c323 = Shipyards
sides-1c36 = Sides
sin-0250 = Sin
sinks-4e2a = Sinks
skill-in-this-system-90ae = Skill in this system
skills-66d0 = Skills
someone-is-always-looking-your-1648 = Someone is always looking your way.
someone-is-waiting-at-runner-b8c2 = Someone is waiting at {$runner}'s door.
something-else-with-a-roll-be30 = Something else, with a roll
something-else-with-no-roll-566b = Something else, with no roll
specialisation-c6bf = Specialisation
spoof-chip-rating-616f = Spoof chip rating
spotted-in-the-matrix-d4c5 = Spotted in the Matrix
sprawlrunners-downtime-with-the-bookkeeping-fa43 = Sprawlrunners downtime, with the bookkeeping
stages-3a17 = Stages
star-system-d749 = Star system
stash-38bd = Stash
stats-b4a7 = Stats
steps-off-for-lie-low-a030 = Steps off for Lie Low
street-cred-30d9 = Street Cred
striking-ac63 = Striking
stubborn-pursuers-22c9 = Stubborn pursuers
subject-6897 = Subject
system-heat-be58 = System Heat
systems-d914 = Systems
tables-e3fe = Tables
tables-for-rules-to-draw-ff98 = Tables for rules to draw on.
takes-the-trigger-dangerous-driving-574d = Takes the trigger "Dangerous driving" off the board.
target-number-7edd = Target number
tells-the-gm-b51d = Tells the GM
the-edge-points-that-push-7a6b = The Edge points that Push the Limit and Second Chance each cost.
the-gm-always-may-6b5a = The GM always may.
the-getaway-b211 = The Getaway
the-getaway-s-final-roll-9a59 = The Getaway's final roll stands
the-getaway-82ef = The Getaway.
the-heat-removed-or-the-2a9e = The Heat removed, or the most that can be bought at a `price`.
the-heat-that-becomes-one-ff9b = The Heat that becomes one point of Notoriety.
the-heat-that-each-security-3cf7 = The Heat that each security zone adds.
the-heat-that-it-holds-ffbe = The Heat that it holds safely.
the-wild-die-for-a-9616 = The Wild Die for a trait entered by hand, or 0 for none.
the-actions-for-each-runner-59cf = The actions for each runner that a new downtime proposes.
the-attribute-s-key-on-b7f6 = The attribute's key on the sheet.
the-button-is-also-on-82be = The button is also on each player's own Heat tab.
the-button-is-refused-in-4c55 = The button is refused in these words when “Only if” does not hold.
the-calendar-days-before-it-7a7a = The calendar days before it can be used again.
the-campaign-calendar-d4fd = The campaign calendar.
the-crew-takes-heat-after-ec0b = The crew takes Heat after each job. At 9 its wanted level rises, and the rest carries over. Choose the rule set "house" on the Heat board, and press "Heat from a job" after each one. It keeps gauges of its own, and leaves those on the Blades system's crew sheet alone.
the-crew-s-wanted-level-e549 = The crew's wanted level stands at {$wanted}.
the-dice-added-for-using-be7e = The dice added for using a skill at rating 0.
the-dice-of-its-risk-ede5 = The dice of its risk roll, for `betrayal` and `trouble`.
the-dice-that-a-pursuer-6a9a = The dice that a pursuer can have, smallest first.
the-dice-that-a-specialisation-f3ab = The dice that a specialisation adds.
the-downtime-actions-025f = The downtime actions.
the-failure-is-cancelled-ef7a = The failure is cancelled.
the-favour-earns-nothing-848d = The favour earns nothing
the-highest-that-it-can-c70b = The highest that it can go.
the-innate-sink-that-takes-4a8a = The innate sink that takes Heat when no other is in play.
the-item-type-8025 = The item type.
the-items-that-supply-each-1b57 = The items that supply each kind of sink.
the-kinds-of-sink-that-9307 = The kinds of sink that hold Heat.
the-law-closes-in-16c8 = The law closes in
the-law-takes-notice-2d9b = The law takes notice
the-lead-s-extra-dice-a702 = The lead's extra dice.
the-least-number-of-calendar-e19a = The least number of calendar days from its start to its end.
the-least-that-the-stat-7c76 = The least that the stat can be.
the-length-of-its-gauge-9682 = The length of its gauge.
the-lowest-face-that-is-3d66 = The lowest face that is a hit, from 2 to 6.
the-lowest-that-it-can-6f2d = The lowest that it can go.
the-most-that-the-stat-2c81 = The most that the stat can be.
the-names-that-a-trait-bad2 = The names that a trait has on sheets in other languages.
the-numbers-behind-values-that-510e = The numbers behind values that the sheet holds as words.
the-opposition-takes-notice-6fa6 = The opposition takes notice
the-path-on-the-actor-0d76 = The path on the actor of each of the runner's stats.
the-pending-heat-that-the-93d9 = The pending Heat that the final roll takes off each runner.
the-police-of-one-city-808a = The police of one city, or a gang with chapters across a country
the-pursuer-s-wild-die-051e = The pursuer's Wild Die, or 0 for none.
the-quality-names-an-enemy-b5bb = The quality names an enemy
the-range-of-each-stat-4488 = The range of each stat that Heatsink writes to sheets.
the-rolls-to-choose-from-5e5c = The rolls to choose from. With none, there is no roll.
the-runner-2896 = The runner
the-skill-or-attribute-rolled-eaac = The skill or attribute rolled, or `any`. Leave it out for no roll.
the-skill-s-key-on-b6d6 = The skill's key on the sheet, or `knowledge` for any knowledge skill.
the-skills-whose-chat-cards-260a = The skills whose chat cards offer this trigger, or `matrix-perception`.
the-steps-that-one-lie-7eee = The steps that one Lie Low takes off the die.
the-total-that-succeeds-4b7a = The total that succeeds.
the-usual-nuyen-ff67 = The usual (Nuyen)
the-wait-is-for-e850 = The wait is for
the-ways-to-gain-pending-69d3 = The ways to gain pending Heat.
the-ways-to-take-heat-bb0d = The ways to take Heat off a sink.
they-are-worked-out-in-82fb = They are worked out in order, for the formulas below.
they-fire-in-the-file-8598 = They fire in the file's order.
this-die-and-a-wild-4bc7 = This die and a Wild Die oppose your downtime rolls. Lose or fail, and they probably find you.
this-die-opposes-your-downtime-606e = This die opposes your downtime rolls. If it beats you, the action comes to nothing.
this-is-lie-low-2e59 = This is Lie Low
this-system-s-counterpart-of-d55d = This system's counterpart of each skill that a remedy's `rolls` name.
this-system-s-own-range-5261 = This system's own range for a stat, in place of the one under [ranges].
tiers-a02e = Tiers
to-people-who-are-watching-4bc9 = To people who are watching for shadowrunners.
told-to-legal-security-or-543c = Told to legal security, or used all evening where SINs are checked.
total-c9b3 = Total
tracks-8898 = Tracks
trade-a-favour-9443 = Trade a favour
trade-hub-3c7b = Trade hub
train-e99c = Train
training-36a7 = Training
training-takes-days-and-runner-278e = Training takes 7 days, and {$runner} has {$days_left}.
traits-in-other-languages-1201 = Traits in other languages
triggers-e62f = Triggers
trouble-and-betrayal-eb93 = Trouble and betrayal
trouble-at-home-1aa3 = Trouble at home
trouble-finds-them-97a7 = Trouble finds them
trouble-from-personal-heat-draws-2a1f = Trouble from Personal Heat draws on a table, and a contact whose betrayal is revealed loses 1 Loyalty.
trust-is-broken-9114 = Trust is broken
turning-heat-into-notoriety-b73a = Turning Heat into Notoriety.
unaware-11e2 = Unaware
under-watch-5c5e = Under watch
up-to-3e28 = Up to
values-of-your-own-0802 = Values of your own
vehicle-a623 = Vehicle
vehicles-hold-heat-9321 = Vehicles hold Heat
visibility-7448 = Visibility
wanted-level-2b8a = Wanted level
wanted-there-d459 = Wanted there
watching-fbc5 = Watching
what-a-critical-failure-gives-c9eb = What a critical failure gives.
what-a-success-gives-3613 = What a success gives.
what-a-world-plays-until-5bb7 = What a world plays until its GM chooses, by game system.
what-an-action-with-no-f268 = What an action with no roll gives.
what-an-ordinary-failure-gives-c05d = What an ordinary failure gives.
what-being-beaten-by-the-e6e8 = What being beaten by the pursuer gives.
what-is-paid-for-each-7923 = What is paid for each point of Heat removed.
what-it-means-as-players-5540 = What it means, as players read it on their sheet.
what-it-means-as-players-e8fe = What it means, as players read it.
what-kind-of-organisation-each-4a83 = What kind of organisation each die stands for, by keys such as `d8`.
what-players-may-see-41d6 = What players may see.
what-shows-on-a-runner-4977 = What shows on a runner's tab and row while it holds.
what-the-chat-card-says-cf8e = What the chat card says.
what-they-train-aba6 = What they train
when-cf9c = When
when-a-roll-glitches-d5a5 = When a roll glitches.
when-a-sink-is-compromised-643e = When a sink is compromised, 2d6 plus its runner's Notoriety says what comes of it.
when-it-applies-as-a-311c = When it applies, as a reminder in the form.
when-rules-bfca = When rules
where-each-stat-is-on-0b75 = Where each stat is on the item.
where-the-numbers-are-on-b21b = Where the numbers are on each game system's sheets.
whether-a-card-offers-it-fac1 = Whether a card offers it only against a runner with an Overwatch Score.
whether-it-ends-unfinished-when-cde4 = Whether it ends unfinished when the sink is compromised.
whether-it-is-for-the-5b82 = Whether it is for the GM alone. Every rule that draws on it is then secret too.
whether-its-downtime-roll-is-c310 = Whether its downtime roll is left out for a runner who is away from home.
whether-limits-cap-hits-b5df = Whether limits cap hits.
whether-players-get-only-its-d14e = Whether players get only its `say` and its changes to open numbers, and never its name or its dice.
whether-players-learn-of-it-de03 = Whether players learn of it only when it holds.
whether-players-may-enter-hits-0a3b = Whether players may enter hits that they rolled at the table.
whether-players-see-amounts-of-6089 = Whether players see amounts of Heat.
whether-that-sink-takes-a-f3eb = Whether that sink takes a share even when others are in play.
whether-the-run-remembers-the-3f22 = Whether the run remembers the sink named here as the one that the runner broadcasts.
whether-this-action-is-lie-cbba = Whether this action is Lie Low.
while-a-runner-s-personal-f564 = While a runner's Personal Heat is over their Street Cred, the rolls that Heatsink makes for them have one die less.
wild-a991 = Wild
with-limits-on-what-each-b227 = With limits on, what each helper with a hit and no glitch adds to the lead's limit.
with-no-roll-43fd = With no roll
word-3a28 = Word
words-0a8b = Words
work-on-a-project-7990 = Work on a project
work-on-the-records-60a7 = Work on the records
wounds-16a5 = Wounds
wounds-healed-at-most-ccb8 = Wounds healed, at most
wounds-to-take-off-your-e163 = Wounds to take off your sheet
you-are-warned-if-another-edd5 = You are warned if another enemy saw it.
z-bbee = Z
zones-a53a = Zones
condition-596d = condition
downtime-action-a756 = downtime action
entry-923f = entry
game-system-3e04 = game system
game-system-s-rule-sets-f0ad = game system's rule sets
kind-of-sink-d0fa = kind of sink
list-a330 = list
range-2269 = range
remedy-ba60 = remedy
result-f6a2 = result
roll-acfe = roll
rule-7369 = rule
stage-c7ff = stage
stat-4046 = stat
table-0d4f = table
the-dice-rolled-1d1c = the dice rolled
the-dice-that-show-9f2f = the dice that show 1
the-helpers-hits-b65b = the helpers' hits
the-hits-of-the-remedy-3c68 = the hits of the remedy's roll
the-lead-s-skill-rating-5cf2 = the lead's skill rating
tier-e29c = tier
track-2bb8 = track
trigger-6832 = trigger
what-is-spent-5ea2 = what is spent
when-rule-e186 = when rule
zone-543e = zone
enemy-has-seen-enough-and-a965 = {$enemy} has seen enough, and makes a move against the crew.
runner-spends-a-week-in-9726 = {$runner} spends a week in training.
runner-s-face-is-all-071d = {$runner}'s face is all over the local feeds.
