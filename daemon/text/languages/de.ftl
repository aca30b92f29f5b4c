### The daemon's sentences in German. The translation is model-made, and corrections are welcome.
### See docs/translating.md.

## src/cli/home/requests.rs

this-page-is-from-another-be30 = Diese Seite stammt von einer anderen Heatsink-Version. Lade sie neu.
that-is-not-foundry-s-e7c1 = Das ist nicht Foundrys Ordner. Kopiere den Benutzerdatenpfad aus Foundrys Konfiguration.
the-module-could-not-be-ee7b = Das Modul ließ sich dort nicht installieren. Mach den Ordner beschreibbar, oder lade das Zip herunter. Die Ursache: {$cause}
the-module-is-installed-if-b8fd = Das Modul ist installiert. Falls Foundry läuft, starte es neu.
the-backup-is-whole-and-46b0 = Die Sicherung ist vollständig und liegt unter {$file}.
that-backup-is-gone-list-4af4 = Diese Sicherung gibt es nicht mehr. Liste die Sicherungen neu auf.
the-world-could-not-be-0950 = Die Welt ließ sich nicht wiederherstellen. Versuche es erneut, oder wähle eine andere Sicherung. Die Ursache: {$cause}
the-world-is-restored-and-18b3 = Die Welt ist wiederhergestellt, keine andere hat sich geändert. Ihre Heat-Tafel nennt jeden Bogen, der nun abweicht.
it-could-not-be-revoked-0005 = Es ließ sich nicht widerrufen. Lade diese Seite neu und sieh nach, ob es noch aufgeführt ist. Die Ursache: {$cause}
it-is-revoked-and-can-22b4 = Der Zugang ist widerrufen und kann sich nicht mehr verbinden.
heatsink-now-starts-when-you-984c = Heatsink startet nun bei der Anmeldung. Wenn du das Programm verschiebst, schalte dies aus und wieder ein.
heatsink-no-longer-starts-when-edcb = Heatsink startet nicht mehr bei der Anmeldung.

## game/src/campaign/calendar.rs

enter-from-to-max-days-3ad0 = Gib 1 bis {$MAX_DAYS} Tage ein.
the-calendar-moves-on-days-05dd = Der Kalender rückt {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  } vor: {$date}.
enter-the-date-of-day-c735 = Gib das Datum von Tag 0 ein, etwa 14. März 2076.
day-is-first-so-today-7690 = Tag 0 ist der {$first}, also ist heute der {$today}.
the-calendar-has-no-dates-75d8 = Der Kalender hat keine Daten mehr. Heute ist {$today}.
that-is-not-a-date-c4f4 = Dieses Datum gibt es nicht. Schreibe Tag, Monat und das ganze Jahr, etwa 14. März 2076.

## game/src/campaign/downtime.rs

a-downtime-is-open-and-ebb9 = Eine Auszeit läuft, und niemand ist frei. Beende sie zuerst auf der Heat-Tafel.
a-run-is-under-way-e8fc = Ein Run läuft, und niemand ist frei. Beende ihn zuerst auf der Heat-Tafel.
choose-at-least-one-runner-c1c5 = Wähle mindestens einen Runner.
name-is-in-a-downtime-77ac = {$name} ist in einer Auszeit. Beende sie zuerst, oder lass diesen Runner weg.
name-is-given-time-of-7f2b = {$name} erhält eigene Zeit, gehört aber nicht zu dieser Auszeit. Füge den Runner hinzu, oder lass das weg.
downtime-begins-for-runners-plan-87ed = Die Auszeit beginnt für {$runners}. Plant sie im Heat-Reiter.
downtime-begins-lengths-each-plan-4119 = Die Auszeit beginnt: je {$lengths}. Plant sie im Heat-Reiter.
downtime-begins-for-runners-lengths-6d70 = Die Auszeit beginnt für {$runners}: {$lengths}. Plant sie im Heat-Reiter.
name-also-has-kept-from-059d = {$name} hat außerdem {$kept} aus einer früheren Auszeit.
days-day-days-8d4f = {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  }
actions-action-actions-943b = {$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  }
away-from-home-9906 = fern von zu Hause
away-from-home-with-no-2037 = fern von zu Hause, ohne Risikowurf für {$spared}
only-the-gm-can-change-ec62 = Nur die SL kann die Zahl der Tage ändern. Frag sie.
name-has-days-day-days-db82 = {$name} hat in dieser Auszeit noch {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  }.
only-the-gm-can-change-4281 = Nur die SL kann die Zahl der Aktionen ändern. Frag sie.
name-has-actions-action-actions-e701 = {$name} hat in dieser Auszeit {$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  }.
only-the-gm-can-choose-c1eb = Nur die SL kann wählen, wer dagegenhält. Frag sie.
name-spends-this-downtime-place-5517 = {$name} verbringt diese Auszeit {$place}.
name-spends-this-downtime-at-7b1f = {$name} verbringt diese Auszeit zu Hause.
name-spends-days-day-days-03a6 = {$name} verbringt {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  } mit etwas anderem.
name-spends-days-day-days-d631 = {$name} verbringt {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  } mit „{$note}“.
runner-has-days-day-days-9709 = {$runner} hat in dieser Auszeit noch {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  }. Setze mindestens 1 ein und höchstens so viele.
name-would-have-days-days-f609 = {$name} hätte {$days} Tage, eine Auszeit hat aber höchstens {$MAX_DAYS}. Gib weniger ein.
enter-no-more-than-max-0074 = Gib höchstens {$MAX_ACTIONS} Aktionen ein.

## game/src/campaign/downtime_close.rs

no-downtime-is-open-the-26bb = Es läuft keine Auszeit. Die SL kann auf der Heat-Tafel eine beginnen.
the-downtime-is-not-being-c33f = Die Auszeit wird für {$name} nicht beendet. Nimm den Runner aus away heraus.
the-downtime-ends-6c3d = Die Auszeit endet.
the-downtime-ends-for-runners-05d1 = Die Auszeit endet für {$runners}.
name-keeps-kept-for-their-1dd9 = {$name} behält {$kept} für die nächste Auszeit.

## game/src/campaign/enemies.rs

that-enemy-is-no-longer-e7f9 = Dieser Feind ist nicht mehr verzeichnet. Sieh noch einmal auf die Heat-Tafel.
name-is-back-from-the-9c8d = {$name} ist aus dem Archiv zurück.
type-the-enemy-s-name-a90a = Gib den Namen des Feindes ein.
that-enemy-is-no-longer-03c4 = Dieser Feind ist nicht mehr verzeichnet. Wähle einen anderen, oder gib einen Namen ein.
there-are-already-max-enemies-cb14 = Es gibt schon {$MAX_ENEMIES} Feinde. Archiviere zuerst einen, oder führe zwei zusammen.

## game/src/campaign/enemy_edit.rs

name-is-already-an-enemy-2bef = {$name} ist schon ein Feind. Öffne das Dossier auf der Heat-Tafel.
name-is-now-an-enemy-2f1f = {$name} ist nun ein Feind.
the-notes-on-new-name-5155 = Die Notizen zu {$new_name} sind geändert.
the-players-now-see-new-f719 = Die Spieler sehen nun {$new_name} und die Leisten, die nicht geheim sind.
the-players-no-longer-see-96b6 = Die Spieler sehen {$new_name} nicht mehr.
nothing-is-changed-yet-edit-db84 = Noch ist nichts geändert. Bearbeite den Namen oder die Notizen.
there-is-already-an-enemy-c6cc = Es gibt schon einen Feind namens {$taken}. Wähle einen anderen Namen, oder führe beide zusammen.
the-enemy-old-is-now-e63b = Der Feind {$old} heißt nun {$new}.
an-enemy-cannot-be-merged-8ca4 = Ein Feind lässt sich nicht mit sich selbst zusammenführen. Wähle einen anderen.
old-is-merged-into-heir-4990 = {$old} geht mitsamt dem Dossier in {$heir_name} auf.
on-each-track-heir-name-9101 = Auf jeder Leiste behält {$heir_name} den höheren der beiden Werte.
name-is-already-archived-add-85de = {$name} ist schon archiviert. Füge einen Feind dieses Namens hinzu, um ihn zurückzuholen.
name-is-the-opposition-of-5454 = {$name} ist die Gegenseite dieses Runs. Nenne eine andere, oder beende zuerst den Run.
name-is-still-a-pursuer-68d9 = {$name} ist noch ein Verfolger. Entferne zuerst den Verfolger.
name-is-archived-its-dossier-3701 = {$name} ist archiviert. Das Dossier bleibt und kehrt zurück, wenn du den Namen wieder nennst.
its-pursuer-is-still-called-437c = Der Verfolger heißt weiter {$pursuer}. Bearbeite ihn, um das zu ändern.

## game/src/campaign/inputs.rs

words-9f81 = „{$words}“
label-is-a-switch-give-3c42 = {$label} ist ein Schalter. Gib true oder false an.
choose-a-zone-399e = Wähle eine Zone.
make-a-choice-for-label-ba98 = Triff eine Wahl für {$label}. {$hint}
enter-a-number-for-label-2dc7 = Gib eine Zahl für {$label} ein.
enter-least-or-more-for-0109 = Gib für {$label} {$least} oder mehr ein.
enter-most-or-less-for-d97c = Gib für {$label} {$most} oder weniger ein.
choose-a-skill-from-runner-07d9 = Wähle eine Fertigkeit vom Bogen von {$runner}.

## game/src/campaign/prompt.rs

that-decision-is-not-waiting-2895 = Diese Entscheidung wartet nicht auf diese Antwort. Sieh noch einmal auf die Heat-Tafel.
settled-text-311a = Erledigt: {$text}

## game/src/campaign/roster.rs

the-gm-sets-name-s-b7f1 = Die SL setzt die Werte von {$name}.
choose-another-runner-who-is-e8c6 = Wähle einen anderen Runner dieser Welt, der die Heat von {$old_name} übernimmt.
the-sheet-new-name-takes-64fa = Der Bogen „{$new_name}“ löst den Bogen „{$old_name}“ ab.
the-sheet-new-name-takes-c8dd = Der Bogen „{$new_name}“ löst den Bogen „{$old_name}“ ab, der kein Runner mehr ist.
name-is-still-in-this-b33a = {$name} ist noch in dieser Welt. Lösche zuerst den Akteur, oder setze die Heat auf 0.
name-is-retired-the-history-0764 = {$name} ist im Ruhestand. Der Verlauf bewahrt die Geschichte.
there-is-no-stat-called-c9c0 = Hier gibt es keinen Wert namens {$stat}. {$hint}
label-as-on-the-sheet-f80d = {$label} wie auf dem Bogen
no-change-5d69 = keine Änderung

## game/src/campaign/run.rs

max-runs-runs-are-under-7555 = Es laufen {$MAX_RUNS} Runs, mehr geht nicht. Beende zuerst einen.
a-run-begins-with-runners-84e2 = Ein Run beginnt, mit {$runners}.
the-run-name-begins-with-e9ef = Der Run „{$name}“ beginnt, mit {$runners}.
a-downtime-is-open-for-1fa3 = Für {$runners} läuft eine Auszeit. Lass den Run sie beenden, oder nimm sie aus der Crew.
the-crew-is-now-crew-801c = Die Crew besteht nun aus {$crew}.
the-run-is-in-zone-e4ba = Ort des Runs: {$zone}.
the-run-ends-6412 = Der Run endet.
the-opposition-is-enemy-31ff = Die Gegenseite ist {$enemy}.
the-run-has-no-named-6761 = Der Run hat keine benannte Gegenseite.
this-world-has-no-rule-628e = Diese Welt hat noch kein Regelwerk. Wähle eines auf der Heat-Tafel.
a-run-is-under-way-6fd8 = {$name} ist auf einem Run: {$run}. Beende ihn zuerst, oder lass den Runner weg.
choose-from-to-max-crew-2505 = Wähle 1 bis {$MAX_CREW} Runner für die Crew.

## game/src/campaign/setup.rs

choose-at-least-one-rule-1d7f = Wähle mindestens ein Regelwerk.
this-world-plays-both-one-28af = Diese Welt spielt sowohl {$one} als auch {$other}.
this-world-plays-titles-d94c = Diese Welt spielt {$titles}.

## game/src/campaign/team.rs

that-actor-is-not-a-e4a7 = Dieser Akteur ist keine Gruppe. Wähle eine Gruppe, oder hake die Runner an.
that-leaves-nobody-in-the-1275 = So bliebe niemand im Team. Füge der Gruppe Runner hinzu, oder hake welche an.
the-team-is-team-d953 = Das Team besteht aus {$team}.

## game/src/core/permission.rs

that-run-is-over-look-6629 = Dieser Run ist vorbei. Sieh noch einmal auf die Heat-Tafel.
that-is-about-several-runs-ec1b = Das betrifft mehrere Runs: {$runs}. Mach es für jede Crew einzeln.
only-the-gm-can-do-0dc5 = Das kann nur die SL. Frag sie.
this-world-does-not-play-791b = Diese Welt spielt nicht {$rule_set}. Die SL kann die Regelwerke auf der Heat-Tafel wählen.
that-is-not-your-runner-5f89 = Das ist nicht dein Runner. Frag dessen Spieler oder die SL.

## game/src/core/prompt.rs

too-many-decisions-are-waiting-e240 = Auf der Heat-Tafel warten zu viele Entscheidungen. Die SL muss zuerst einige treffen.

## game/src/core/refusal.rs

the-house-rule-key-cannot-9051 = Die Hausregel {$key} lässt sich nicht berechnen: {$error}. Korrigiere sie in der Regeldatei und versuch es erneut.

## game/src/core/stats.rs

a-value-that-the-house-b1dd = Ein Wert, den die Hausregeln brauchen, ist unbekannt. Prüfe die Regeldatei.
runner-s-sheet-gives-no-05be = Der Bogen von {$runner} hat keinen Wert für {$stat}. Die SL kann Fehlendes im Heat-Reiter unter Werte eintragen.
runner-s-sheet-gives-no-fa68 = Der Bogen von {$runner} hat weder für {$stat} noch für {$others} einen Wert. Die SL kann Fehlendes im Heat-Reiter unter Werte eintragen.

## game/src/core/table.rs

the-house-rules-have-no-9501 = Die Hausregeln haben keine Zone namens {$name}. {$hint}
day-day-6b48 = Tag {$day}
heatsink-does-not-know-that-7da9 = Heatsink kennt diesen Runner nicht. Wähle einen Spielercharakter aus den Akteuren dieser Welt.

## game/src/core/whereabouts.rs

no-run-is-under-way-629b = Es läuft kein Run. Die SL kann auf der Heat-Tafel einen beginnen.
several-runs-are-under-way-bc33 = Es laufen mehrere Runs: {$runs}. Gib an, welcher gemeint ist, oder wähle ihn auf der Heat-Tafel.
the-run-of-crew-2cbb = der Run von {$crew}
downtime-5f8d = Auszeit
name-is-in-no-downtime-d067 = {$name} ist in keiner Auszeit. Die SL kann auf der Heat-Tafel eine beginnen.

## game/src/decide.rs

that-is-no-action-of-9d78 = Das ist keine Spielaktion. Sende es unverändert an das Programm.

## game/src/getaway/apply.rs

share-from-runner-0cef = {$share} von {$runner}
the-getaway-is-over-and-e0c3 = Die Flucht ist vorbei, und damit auch der Run.
name-s-pending-heat-comes-2fcc = Die offene Heat von {$name} wird fällig.
name-gets-away-clean-3727 = {$name} kommt sauber davon.
name-does-not-get-away-c096 = {$name} kommt nicht sauber davon.
covered-pending-removed-left-fe28 = {$covered} offen − {$removed} = {$left}
name-s-heat-is-spread-4639 = Die Heat von {$name} wird auf Weisung der SL ungleich verteilt.
name-s-heat-is-spread-e4c6 = Die Heat von {$name} wird gleichmäßig verteilt.
sink-takes-heat-b2c3 = {$sink} nimmt Heat auf.

## game/src/getaway/compromise.rs

the-capacity-of-title-is-71fa = {$title}: Die Kapazität ist unbekannt. Trage die Werte im Heat-Reiter ein.
title-is-over-capacity-and-49e8 = {$title} ist überlastet, und es droht Ärger.
sink-is-secretly-compromised-and-d831 = {$sink} ist heimlich kompromittiert und wird gerade benutzt.
sink-is-not-waiting-to-6ba6 = {$sink} steht nicht vor der Kompromittierung. Sieh dir die Heat noch einmal an.
type-who-learned-of-it-66e5 = Gib ein, wer davon erfahren hat.
index-is-not-the-index-e0ed = {$index} ist nicht die Nummer einer Kompromittierung. Zähle ab 0.
type-who-learned-of-them-0b42 = Gib ein, wer von ihnen erfahren hat.
sink-is-known-to-name-4c36 = {$sink} ist {$name} bekannt.
that-compromise-is-no-longer-30fd = Diese Kompromittierung ist nicht mehr verzeichnet. Sieh noch einmal auf die Heat-Tafel.
sink-is-compromised-3e99 = {$sink} ist kompromittiert.
the-secret-mark-on-sink-3e31 = {$sink}: Die geheime Markierung ist entfernt.
sink-has-no-secret-mark-0814 = {$sink} hat keine geheime Markierung. Sieh noch einmal auf die Heat-Tafel.
known-to-enemy-30b7 = Bekannt bei {$enemy}.

## game/src/getaway/heat.rs

that-is-more-than-max-7989 = Das ist mehr als {$MAX_HEAT} Heat auf einmal. Prüfe die Zahlen.
heat-before-heat-4ee0 = Heat {$before} → {$heat}
heat-before-heat-capacity-capacity-c2fe = Heat {$before} → {$heat}, Kapazität {$capacity}

## game/src/getaway/in_play.rs

only-the-gm-can-open-85f2 = Nur die SL kann eine Senke für die Crew öffnen. Frag sie.
only-the-gm-can-change-0cfb = Nur die SL kann eine Senke ändern, die schon im Spiel ist. Frag sie.
title-is-named-in-pending-35fe = {$title} wird in offener Heat genannt und bleibt daher im Spiel. Streiche jenen Eintrag, um das zu ändern.
title-is-not-in-play-29b2 = {$title} ist nicht im Spiel.
title-came-into-play-if-8c4d = {$title} kam ins Spiel, wenn die SL zustimmt.
title-is-in-play-and-d3d0 = {$title} ist im Spiel und für die Crew geöffnet.
title-is-in-play-433e = {$title} ist im Spiel.
sink-cannot-be-broadcast-choose-b09f = {$sink} lässt sich nicht senden. Wähle eine SIN.
runner-broadcasts-no-kind-ff4f = {$runner} sendet keine {$kind}.
runner-broadcasts-sink-56cf = {$runner} sendet {$sink}.

## game/src/getaway/move_in.rs

nothing-is-changed-yet-enter-9679 = Noch ist nichts geändert. Trage ein, was von deinen Notizen abweicht.
the-gm-enters-the-heat-b14b = Die SL trägt die Heat auf {$sink} ein.
title-can-have-at-most-36fa = {$title} kann höchstens {$MAX_COMPROMISES} frühere Kompromittierungen haben. Prüfe die Zahl.
title-is-never-compromised-however-8083 = {$title} wird nie kompromittiert, egal bei wie viel Heat. Gib dort 0 ein.
title-now-has-compromises-compromise-3b5b = {$title} hat nun {$compromises ->
    [one] {$compromises} Kompromittierung
   *[other] {$compromises} Kompromittierungen
  }, vorher {$before}.
title-has-no-past-compromise-7885 = {$title} hat keine frühere Kompromittierung, von der {$enemy} wissen könnte. Trage eine ein, oder entferne den Namen.
nobody-is-named-as-knowing-d65a = Niemand ist genannt, der {$title} kennt.
title-is-known-to-enemy-2849 = {$title} ist {$enemy} bekannt.

## game/src/getaway/notoriety.rs

type-how-much-heat-to-b0ea = Gib ein, wie viel Heat abgehen soll. Je {$rate} Heat werden 1 Punkt Schlechter Ruf.
each-point-of-notoriety-takes-2cb6 = Jeder Punkt Schlechter Ruf kostet genau {$rate} Heat, gewählt sind {$total}. Wähle {$rate}, {$twice} und so weiter.
name-does-not-have-that-3e4b = {$name} hat nach dem letzten Wurf nicht so viel Heat übrig. Nimm weniger davon.
name-s-leftover-heat-goes-897f = Die übrige Heat von {$name} geht in den Ruf ein.
only-name-s-own-sinks-04a7 = Nur die eigenen Senken von {$name} können den Schlechten Ruf speisen. Lass die anderen weg.
title-does-not-have-amount-5c07 = {$title} hat keine {$amount} Heat. Nimm weniger davon.
title-cools-1881 = {$title} kühlt ab.
runner-takes-points-notoriety-ed2f = {$runner} erhält Schlechten Ruf: {$points}.
for-cost-heat-8338 = für {$cost} Heat

## game/src/getaway/pending.rs

that-entry-is-no-longer-b097 = Dieser Eintrag ist nicht mehr offen. Sieh noch einmal in den Heat-Reiter.
heat-heat-d869 = −{$heat} Heat
the-gm-voids-name-s-7621 = Die SL streicht einen offenen Eintrag von {$name}: {$entry}.
house-rules-answered-it-by-c697 = Hausregeln haben daraufhin {$aftermath} geändert. Das bleibt, denn späteres Spiel kann darauf beruhen. Um auch das zurückzunehmen, mach den Auslöser im Verlauf rückgängig.
name-broadcasts-sink-again-0589 = {$name} sendet wieder {$sink}.
name-broadcasts-no-sin-1b79 = {$name} sendet keine SIN.
set-by-the-gm-4b13 = Von der SL gesetzt
the-gm-sets-name-s-b510 = Die SL setzt die offene Heat von {$name}.
it-waits-for-name-s-86b4 = Sie wartet auf die nächste Flucht von {$name}.
name-is-not-on-this-8345 = {$name} ist nicht auf diesem Run, daher wartet diese Heat auf die nächste Flucht.
the-final-roll-is-made-4878 = Der letzte Wurf ist gefallen, daher wartet diese Heat auf die nächste Flucht von {$name}.
name-has-max-entries-pending-ee38 = {$name} hat {$MAX_ENTRIES} offene Einträge. Spielt eine Flucht, oder streiche einige.
lowered-from-heat-cbde = gesenkt von {$heat}
the-pending-heat-of-names-9e80 = Die offene Heat von {$names} wartet auf die nächste Flucht.

## game/src/getaway/pool.rs

wounds-and-effects-0fc4 = Verletzungen und Effekte
modifier-c706 = Modifikator
edge-0f82 = Edge
a-roll-has-at-most-723f = Ein Wurf hat höchstens {$MAX_POOL} Würfel oder Erfolge. Prüfe die Zahlen.
only-the-gm-can-enter-5cc0 = Nur die SL kann am Tisch gewürfelte Erfolge eintragen. Frag sie.
choose-an-attribute-and-a-82c4 = Wähle ein Attribut und eine Fertigkeit vom Bogen von {$runner}. Für andere bitte die SL um den Wurf.
enter-the-ratings-of-the-100c = Gib die Stufen von Attribut und Fertigkeit ein, auf die {$name} würfelt.
choose-an-attribute-and-a-0f7d = Wähle ein Attribut und eine Fertigkeit vom Bogen von {$name}, oder gib ihre Stufen ein.
attribute-1d28 = Attribut
skill-6df1 = Fertigkeit
name-has-no-rating-in-ce6f = {$name} hat keine Stufe in {$skill_label}, und Improvisieren geht hier nicht. Wähle eine andere Fertigkeit.
defaulting-c4ed = Improvisieren
specialisation-69b2 = Spezialisierung
sum-dice-die-dice-d94b = {$sum} = {$dice} Würfel
pool-limit-limit-1abc = {$pool}, Limit {$limit}
deed-result-684d = {$deed}: {$result}.
deed-pool-result-06cf = {$deed} ({$pool}): {$result}.
hits-hit-hits-at-the-2f71 = {$hits ->
    [one] {$hits} Erfolg
   *[other] {$hits} Erfolge
  } (am Limit)
hits-hit-hits-b2b2 = {$hits ->
    [one] {$hits} Erfolg
   *[other] {$hits} Erfolge
  }
hits-rolled-at-the-table-ca86 = {$hits}, am Tisch gewürfelt
hits-and-a-critical-glitch-5f57 = {$hits} und ein kritischer Patzer
hits-and-a-glitch-f205 = {$hits} und ein Patzer
edge-has-already-been-spent-e064 = Für diesen Wurf wurde schon Edge ausgegeben, also bleibt er stehen.
second-chance-cannot-mend-a-bfdf = Zweite Chance behebt keinen Patzer, also bleibt der Wurf stehen.
these-hits-were-rolled-at-22d9 = Diese Erfolge wurden am Tisch gewürfelt. Würfle dort neu, und lass die SL sie zurücknehmen und neu eintragen.
second-chance-3ffd = Zweite Chance
runner-spends-edge-on-a-372d = {$runner} gibt Edge für eine Zweite Chance aus und hat nun {$rolled}.
name-has-no-edge-left-70c2 = {$name} hat kein Edge mehr. Würfle ohne.
that-takes-cost-edge-and-0aeb = Das kostet {$cost} Edge, und {$name} hat {$points}. Würfle ohne.

## game/src/getaway/relink.rs

choose-another-kind-on-the-eccf = Wähle auf demselben Bogen etwas anderes der Art {$kind}.
old-is-named-twice-relink-62fb = {$old} ist zweimal genannt. Verknüpfe diese Senke einzeln neu.
pending-heat-leaves-the-old-6a3b = Offene Heat verlässt den alten Bogen.
pending-heat-reaches-the-new-c43a = Offene Heat erreicht den neuen Bogen.
heat-pending-551c = {$heat} offen
match-sink-to-a-kind-3527 = Ordne {$sink} einer Senke der Art {$kind} auf dem neuen Bogen zu.
one-of-these-sinks-is-82c4 = Eine dieser Senken ist mit der eines anderen Runners verbunden. Trenne sie zuerst.
heat-leaves-old-e4d8 = Heat verlässt {$old}.
new-takes-over-from-sink-124c = {$new} löst {$sink} ab.
title-is-still-on-the-3ae4 = {$title} steht noch auf dem Bogen. Lösche den Eintrag dort zuerst, oder setze die Heat auf 0.
title-is-retired-f1d5 = {$title} ist stillgelegt.
heat-heat-b5e8 = Heat {$heat} → 0
choose-a-kind-on-another-eb08 = Wähle eine Senke der Art {$kind} auf dem Bogen eines anderen Runners.
sink-is-already-joined-to-d0e0 = {$sink} ist schon mit einer anderen Senke verbunden. Trenne sie zuerst.
choose-the-sink-to-join-901a = Wähle die Senke, mit der {$sink} verbunden werden soll.
sink-is-a-sink-of-5eea = {$sink} ist wieder eine eigene Senke. Die Heat bleibt bei {$runner}.

## game/src/getaway/remedy.rs

no-remedy-called-key-works-6f70 = Keine Maßnahme namens {$key} wirkt auf {$sink}. {$hint}
nuyen-3e2a = Nuyen

## game/src/getaway/remedy_play.rs

remedy-was-last-finished-too-544d = „{$remedy}“ wurde in dieser Auszeit zu spät beendet, um neu zu beginnen. Versuch es in der nächsten.
label-cannot-be-rolled-with-a282 = Damit lässt sich „{$label}“ nicht würfeln. Zur Wahl stehen {$choices}.
runner-rolls-for-label-8dbe = {$runner} würfelt für „{$label}“
this-remedy-has-no-roll-e353 = Für diese Maßnahme liegt kein Wurf vor. Würfle zuerst.
enter-how-much-currency-to-6712 = Gib ein, wie viel {$currency} du ausgibst.
only-the-gm-can-use-3e8c = Nur die SL kann eine Maßnahme für einen Runner einsetzen, der auf einem Run ist. Frag sie.
runner-s-remedy-was-rolled-709f = „{$remedy}“ von {$runner} wurde gewürfelt und nicht rechtzeitig beendet, der Wurf verfällt.
remedy-ends-unfinished-353f = „{$remedy}“ endet unvollendet.
sink-has-no-heat-to-95ca = {$sink} hat keine Heat zum Abbauen. Wähle eine andere Senke.
label-was-used-too-lately-2b30 = „{$label}“ wurde erst kürzlich genutzt. Versuch es in {$wait ->
    [one] {$wait} Tag
   *[other] {$wait} Tagen
  } wieder ({$date}).
label-is-in-progress-put-b4ee = „{$label}“ läuft noch. Setze zuerst {$days ->
    [one] {$days} weiteren Tag
   *[other] {$days} weitere Tage
  } Auszeit ein.
label-is-in-progress-come-5824 = „{$label}“ läuft noch. Komm am {$day} darauf zurück.
label-is-ready-for-its-536b = „{$label}“ ist bereit für den Wurf. Mach ihn als Nächstes.
label-is-ready-to-be-5d4e = „{$label}“ kann abgeschlossen werden. Tu das als Nächstes.
runner-puts-days-day-days-6b60 = {$runner} steckt {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  } in „{$label}“ ({$sink}): {$done} von {$needed}.
the-roll-stands-and-waits-6ed1 = Der Wurf bleibt stehen und wartet auf den Abschluss. {$message}
label-takes-at-least-least-8c2e = „{$label}“ kostet mindestens {$least}. Biete so viel oder mehr.
that-does-not-buy-one-f193 = Das reicht nicht für einen Punkt. Biete mehr, oder 0, um den Wurf aufzugeben.
one-point-costs-price-offer-464e = Ein Punkt kostet {$price}. Biete so viel oder mehr, oder 0, um den Wurf aufzugeben.
runner-does-not-have-that-89ba = {$runner} hat nicht so viel {$currency}. Gib weniger aus.
it-removes-removed-8785 = Es baut {$removed} ab
it-is-refused-74ac = Es wird abgelehnt
runner-rolls-for-what-remedy-e9e4 = {$runner} würfelt, wie viel „{$remedy}“ abbaut.
runner-pays-nothing-and-gives-f248 = {$runner} zahlt nichts und gibt „{$label}“ für {$title} auf.
runner-finishes-label-for-title-edb6 = {$runner} schließt „{$label}“ für {$title} ab.
cost-at-price-a-point-19c1 = {$cost} zu {$price} je Punkt

## game/src/getaway/risk.rs

sink-is-within-its-capacity-9a2a = {$sink} ist nicht überlastet, also gibt es nichts zu würfeln.
each-sink-makes-max-rolls-66a7 = Jede Senke macht {$MAX_ROLLS} Risikowürfe, das Höchste in einer Auszeit, und nicht {$rolls}.
risk-0711 = Risiko
risk-roll-for-title-nothing-0b31 = Risikowurf für {$title}: nichts Neues, aber weiter heimlich kompromittiert.
risk-roll-for-title-all-48d3 = Risikowurf für {$title}: Alles bleibt ruhig.
risk-roll-for-title-compromised-7ed8 = Risikowurf für {$title}: bei der nächsten Nutzung kompromittiert.
risk-roll-for-title-trouble-08a9 = Risikowurf für {$title}: Ärger.
hits-hit-hits-on-dice-c539 = {$hits ->
    [one] {$hits} Erfolg
   *[other] {$hits} Erfolge
  } mit {$dice ->
    [one] {$dice} Würfel
   *[other] {$dice} Würfeln
  }
risk-rolls-for-title-trouble-badf = Risikowürfe für {$title}: Ärger bei {$bad_rolls} von {$times}.
title-angers-someone-who-knows-5c31 = {$title} verärgert jemanden, der den Runner kennt. Erzähle, was geschieht.
title-brings-trouble-during-the-5f39 = {$title} bringt in der Auszeit Ärger. Erzähle, was geschieht.
title-brings-trouble-during-the-8aa4 = {$title} bringt in der Auszeit {$bad_rolls}-mal Ärger. Erzähle, was geschieht.

## game/src/getaway/rolls.rs

say-whose-dice-to-roll-f6f6 = Gib an, wessen Würfel fallen: die eines Runners, der Helfer oder des Anführers.
the-lead-rolls-last-wait-055e = Der Anführer würfelt zuletzt. Warte auf {$helpers}, oder bitte die SL, für sie zu würfeln.
second-chance-comes-straight-after-6c8f = Zweite Chance folgt direkt auf den eigenen Wurf. Die SL kann zurückgehen oder Rückgängig nutzen.
name-has-rolled-and-those-17af = {$name} hat gewürfelt, und diese Würfel gelten. Die SL kann auf der Heat-Tafel Rückgängig nutzen.
name-has-no-dice-pool-6b65 = {$name} hat keinen Würfelpool. Drücke zuerst Würfel wählen.
runner-helps-ee94 = {$runner} hilft
with-no-dice-pool-silent-8416 = Ohne Würfelpool setzen aus: {$silent}.
help-capped-from-hits-hits-fff2 = Hilfe (begrenzt von {$hits} Erfolgen)
help-106a = Hilfe
runner-leads-the-getaway-6b2e = {$runner} führt die Flucht an

## game/src/getaway/sink.rs

that-sink-is-not-on-c943 = Diese Senke steht nicht auf dem Bogen. Wähle eine andere.
title-is-no-longer-on-563c = {$title} steht nicht mehr auf dem Bogen. Die SL kann das auf der Heat-Tafel neu verknüpfen.
the-house-rules-have-switched-99af = Die Hausregeln haben diese Art Senke abgeschaltet. Schalte sie wieder ein, um {$value} zu nutzen.
kind-name-31ca = {$kind} „{$name}“
owner-s-thing-ce2b = {$thing} von {$owner}
value-has-label-so-any-ac65 = {$value} hat {$label} 0 und wird von jeder Heat kompromittiert. Importe lassen das oft auf 0: Setze es auf dem Bogen oder unter Werte.
sink-has-no-missing-the-014a = {$sink} fehlt: {$missing}. Die SL kann das im ⋯-Menü der Senke unter Werte eintragen.

## game/src/getaway/split.rs

share-to-sink-1e61 = {$share} auf {$sink}
notoriety-notoriety-318c = {$notoriety} Schlechter Ruf
title-is-no-longer-on-926e = {$title} steht nicht mehr auf dem Bogen, daher geht dieser Anteil der Heat von {$name} woandershin.
title-is-switched-off-in-64b6 = {$title} ist in den Hausregeln abgeschaltet, daher geht dieser Anteil der Heat von {$name} woandershin.
heat-is-split-at-the-40aa = Heat wird im letzten Schritt der Flucht verteilt. Geh zuerst dorthin.
only-the-gm-can-change-d664 = Nur die SL kann mehrere Verteilungen auf einmal ändern. Frag sie.
only-the-gm-can-change-b20b = Nur die SL kann eine Verteilung ändern, die sie festgelegt hat. Frag sie.
name-s-heat-is-split-52b7 = Die Heat von {$name} ist verteilt, wenn die SL zustimmt.
name-s-heat-is-split-fd83 = Die Heat von {$name} wird verteilt, wie die SL sagt. Der Vorschlag ist damit erledigt.
name-s-heat-is-split-901e = Die Heat von {$name} wird wieder gleichmäßig verteilt, die Festlegung endet.
name-s-heat-is-split-bbf5 = Die Heat von {$name} ist verteilt.
with-this-split-sink-would-341b = Mit dieser Verteilung würde {$sink} kompromittiert.
each-point-of-notoriety-takes-a7fd = Jeder Punkt Schlechter Ruf kostet {$rate} Heat, und {$name} hat noch {$left}. Nimm höchstens {$most}.
sink-did-not-come-into-ddaa = {$sink} kam für {$runner} auf diesem Run nicht ins Spiel und kann keine Heat aufnehmen. Die SL kann die Senke ins Spiel bringen.
the-shares-add-up-to-9756 = Die Anteile ergeben {$given}, zu verteilen sind aber {$due} Heat. Passe sie an.
shares-may-differ-by-at-e4fb = Anteile dürfen sich höchstens um 1 unterscheiden. Gleiche sie an, oder lass die SL die Verteilung festlegen.
only-the-gm-can-override-9a75 = Nur die SL kann von der gleichmäßigen Verteilung abweichen. Frag sie.

## game/src/getaway/steps.rs

no-getaway-is-under-way-66e8 = Es läuft keine Flucht. Die SL kann auf der Heat-Tafel eine beginnen.
a-getaway-is-under-way-d9e2 = Eine Flucht läuft. Beende sie zuerst, oder brich sie ab.
that-runner-is-in-the-adba = Dieser Runner ist auf der Flucht. Beende sie zuerst, oder brich sie ab.
name-is-not-in-the-9028 = {$name} gehört nicht zur Crew. Die SL kann den Runner auf der Heat-Tafel hinzufügen.
the-getaway-s-dice-have-4edc = Die Würfel der Flucht sind gefallen, die Crew bleibt also, wie sie ist. Mach den Wurf rückgängig, um sie zu ändern.
the-getaway-is-already-under-8f32 = Die Flucht läuft schon. Öffne sie über die Heat-Tafel.
the-getaway-begins-bb83 = Die Flucht beginnt.
the-getaway-is-cancelled-and-811e = Die Flucht ist abgebrochen, der Run geht weiter. Offene Heat bleibt, wie sie ist.
the-lead-has-not-rolled-dd0a = Der Anführer hat noch nicht gewürfelt. Mach zuerst den letzten Wurf.
the-getaway-moves-to-step-061a = Die Flucht geht zu Schritt {$step}.
name-has-told-their-part-fe5b = {$name} hat den eigenen Teil erzählt.
name-story-7790 = {$name}: „{$story}“
runner-leads-the-getaway-e4e3 = {$runner} führt die Flucht an.
this-replaces-the-hits-hit-5115 = Das ersetzt {$hits ->
    [one] {$hits} Erfolg
   *[other] {$hits} Erfolge
  }, die {$name} am Tisch gewürfelt hat.
name-has-hits-235d = {$name} hat {$hits}.
name-will-roll-pool-41ea = {$name} würfelt {$pool}.
name-has-rolled-at-the-a2f4 = {$name} hat am Tisch gewürfelt, und diese Erfolge gelten. Bitte die SL, den Runner aussetzen zu lassen.
name-leads-and-cannot-sit-afd3 = {$name} führt an und kann nicht aussetzen. Die SL kann den Anführer wechseln.
name-sits-out-and-still-183b = {$name} setzt aus und profitiert trotzdem vom letzten Wurf.
dice-have-been-rolled-and-b7d6 = Die Würfel sind gefallen und gelten. Die SL kann auf der Heat-Tafel Rückgängig nutzen.
the-getaway-has-no-lead-7d0c = Die Flucht hat keinen Anführer. Wähle zuerst einen.
name-leads-but-has-no-7599 = {$name} führt an, hat aber keinen Würfelpool. Wähle einen, oder wechsle den Anführer.

## game/src/getaway/taken_card.rs

this-roll-has-already-been-4810 = Dieser Wurf wurde schon als Heat genommen. Die Menge änderst du im Heat-Reiter des Runners.
the-test-s-chat-card-cc4f = Die Chatkarte der Probe kann wieder als Heat genommen werden.

## game/src/getaway/trigger.rs

the-house-rules-have-no-fbdf = Die Hausregeln haben keinen Auslöser namens {$key}. {$hint}
that-now-comes-to-heat-13d6 = Das ergibt nun {$heat} Heat statt {$shown}, daher wurde nichts eingetragen. Sieh es dir noch einmal an.
runner-gains-heat-heat-6385 = {$runner} erhält {$heat} Heat
rule-a-roll-for-runner-bdd4 = {$rule}: ein Wurf für {$runner}.
this-trigger-has-no-input-9a1f = Dieser Auslöser hat keine Eingabe namens {$name}. Seine einzige ist {$AMOUNT}.
enter-the-heat-as-a-b242 = Gib die Heat als ganze Zahl ein, 1 oder mehr.
the-gm-s-call-5681 = Entscheidung der SL
no-heat-0fb6 = Keine Heat
heat-heat-e02b = +{$heat} Heat
amount-from-the-source-b702 = {$amount} durch {$source}
this-was-already-recorded-for-338b = Das wurde für {$name} auf diesem Run schon eingetragen. Trage es nur für eine neue Szene erneut ein.
the-run-moves-from-zone-f2ce = Der Run wechselt von {$zone} zu {$now}.
the-run-is-now-in-1074 = Ort des Runs ist nun: {$now}.
runner-now-broadcasts-sink-00e9 = {$runner} sendet nun {$sink}.
this-trigger-has-no-input-352f = Dieser Auslöser hat keine Eingabe namens {$name}. {$hint}
choose-which-label-of-who-4994 = Wähle, welche Senke der Art {$label} von {$who} gemeint ist. Gibt es keine, lass den Runner weg oder füge eine hinzu.
choose-an-enemy-for-input-2f0c = Wähle einen Feind für {$input}, oder gib einen neuen ein.

## game/src/getaway/upkeep.rs

the-gm-corrects-the-heat-20cd = Die SL korrigiert die Heat auf {$sink}.
the-gm-sets-the-stats-b1d2 = Die SL setzt die Werte für {$sink}.
label-cannot-be-below-enter-2a1b = {$label} kann nicht unter 0 liegen. Gib 0 oder mehr ein.
no-sink-of-the-kind-a64d = Eine Senke der Art {$kind} lässt sich nicht hinzufügen. {$hint}
give-the-kind-a-name-8a75 = {$kind}: Gib einen Namen ein.
who-has-max-sinks-by-9f17 = {$who} hat {$MAX_SINKS_BY_HAND} Senken verzeichnet. Lege zuerst einige still.
who-now-has-the-kind-7591 = {$who} hat nun: {$kind} „{$name}“.

## game/src/getaway/witness.rs

name-already-knows-sink-86e6 = {$name} kennt {$sink} bereits.
sink-has-never-been-compromised-9211 = {$sink} wurde nie kompromittiert und kann keinem Feind bekannt sein. Lass die Senke weg.
nothing-is-changed-yet-tick-eef2 = Noch ist nichts geändert. Setze oder entferne einen Haken.
sink-is-not-known-to-c18b = {$sink} ist {$name} nicht bekannt.
name-does-not-hold-runner-5047 = {$name} hat keine Akte über {$runner}. Prüfe {$quality} auf dem Bogen.

## game/src/house/chain.rs

house-rules-set-each-other-3f4c = Hausregeln lösen einander endlos aus, daher geschah nichts. Bitte die SL, es zu versuchen.
house-rules-set-each-other-5c27 = Hausregeln lösen einander mehr als {$MAX_DEPTH} Stufen tief aus, daher geschah nichts: {$looping}. Gib einer davon ein if, das dies beendet.

## game/src/house/effects.rs

title-is-held-and-this-8070 = {$title} steht bei {$held}, und dies kostet {$price}
owner-s-time-a8f1 = Zeit von {$owner}
the-stat-of-sink-43be = {$stat} für {$sink}
the-heat-on-sink-43b8 = die Heat auf {$sink}
other-heat-b3d7 = Sonstige Heat
so-far-amount-for-label-1b6e = {$so_far}, {$amount} für {$label}

## game/src/house/firing.rs

short-so-nothing-was-done-e161 = {$short}, daher geschah nichts. Gib weniger aus.
label-needs-test-but-for-fcdd = „{$label}“ braucht {$test}, aber für {$whom} gilt: {$working}. Drücke es, wenn das zutrifft.
label-needs-test-but-working-59bf = „{$label}“ braucht {$test}, aber {$working}. Drücke es, wenn das zutrifft.
it-is-skipped-cee2 = sie wird übersprungen
the-house-rule-label-key-5665 = Die Hausregel „{$label}“ ({$key}) wurde für {$whom} übersprungen: {$why}.
the-house-rule-label-key-e028 = Die Hausregel „{$label}“ ({$key}) wurde übersprungen: {$why}.
house-rules-would-do-too-7aec = Hausregeln würden zu viel auf einmal tun, daher geschah nichts. Bitte die SL, es zu versuchen.
with-rule-house-rules-would-e3be = Mit „{$rule}“ würden Hausregeln zu viel auf einmal tun, daher geschah nichts. Rücke weniger Tage vor, oder verkleinere die Regeln.

## game/src/house/plan.rs

roll-4464 = Wurf
label-has-no-row-for-0caa = „{$label}“ hat keine Zeile für {$roll}. Gib ihr eine letzte Zeile ohne up_to
its-tables-draw-on-each-da1c = ihre Tabellen verweisen mehr als {$MAX_DRAWS}-mal aufeinander. Korrigiere sie in der Regeldatei
that-is-more-than-max-0341 = das ist mehr als {$MAX_HEAT} Heat auf einmal. Prüfe ihre Zahlen
change-becomes-value-95cf = {$change} wird {$value}
nothing-happens-9d80 = nichts geschieht
they-are-in-no-downtime-d137 = der Runner ist in keiner Auszeit und hat daher keine Tage
this-world-does-not-play-8833 = diese Welt spielt nicht Heat & Getaway und hat keine solche Heat. Nutze eine Leiste

## game/src/house/press.rs

the-house-rules-have-no-7363 = Die Hausregeln haben keinen Knopf namens {$key}. {$hint}
only-the-gm-can-press-f75d = Das kann nur die SL drücken. Frag sie.
this-button-has-no-input-98c8 = Dieser Knopf hat keine Eingabe namens {$name}. {$hint}
choose-one-kind-for-one-d0ab = Wähle genau eine Senke der Art {$kind}, für einen Runner.
choose-an-enemy-for-name-01dd = Wähle einen Feind für {$name}, oder gib einen neuen ein.
enter-or-more-for-name-562e = Gib für {$name} 0 oder mehr ein.
rule-name-for-runners-details-84cd = {$rule_name}, für {$runners}: {$details}.
rule-name-for-runners-c552 = {$rule_name}, für {$runners}.
rule-name-details-3821 = {$rule_name}: {$details}.
rule-is-not-for-chosen-d0a4 = „{$rule}“ gilt nicht für ausgewählte Runner. Lass sie weg.
choose-at-least-one-enemy-2644 = Wähle mindestens einen Feind.
rule-is-not-for-chosen-4609 = „{$rule}“ gilt nicht für ausgewählte Feinde. Lass sie weg.

## game/src/house/report.rs

value-falls-2b02 = {$value} sinkt.
value-rises-f288 = {$value} steigt.
by-the-secret-rule-rule-90d2 = Durch die geheime Regel „{$rule}“.
rule-movement-427b = {$rule}: {$movement}
change-in-steps-step-steps-5723 = {$change}, in {$steps ->
    [one] {$steps} Schritt
   *[other] {$steps} Schritten
  }
times-time-times-c7ad = {$times}-mal
house-rules-had-more-to-2081 = Die Hausregeln hatten mehr zu sagen, als hier Platz hat. Der Rest steht im Verlauf.
the-history-has-lines-more-a1a9 = Der Verlauf hat {$lines ->
    [one] {$lines} weitere Zeile
   *[other] {$lines} weitere Zeilen
  } aus Hausregeln.
rule-a-roll-for-whom-e95b = {$rule}: ein Wurf für {$whom}.
rule-a-roll-f2cf = {$rule}: ein Wurf.
label-nothing-changes-f163 = {$label}: Nichts ändert sich.

## game/src/house/scene.rs

there-is-no-value-for-4f09 = es gibt keinen Wert für {$name}. Trage einen unter Werte ein
error-fix-it-in-the-48a9 = {$error}. Korrigiere das in der Regeldatei
there-is-no-value-for-8795 = es gibt keinen Wert für {$name}, denn {$path} auf dem Bogen ist keine Zahl. Trage einen unter Werte ein, oder korrigiere den Pfad
pending-heat-72bb = offene Heat
days-left-593c = übrige Tage
heat-ee25 = Heat

## game/src/house/track.rs

the-house-rules-have-no-a3b9 = Die Hausregeln haben keine Leiste namens {$key}. {$hint}
label-is-the-whole-crew-f06d = {$label} gehört der ganzen Crew. Lass den Besitzer weg.
each-runner-has-their-own-e071 = {$label} gibt es für jeden Runner einzeln. Gib an, wer gemeint ist.
each-enemy-has-their-own-8fb0 = {$label} gibt es für jeden Feind einzeln. Gib an, wer gemeint ist.
track-goes-no-higher-than-0fd0 = {$track} geht nicht höher als {$most}. Gib das oder weniger ein.
track-goes-no-lower-than-6899 = {$track} geht nicht tiefer als {$least}. Gib das oder mehr ein.
the-gm-sets-owner-2878 = Die SL setzt {$owner}.

## game/src/hunted/action.rs

the-house-rules-have-no-d404 = Die Hausregeln haben keine Aktion namens {$key}. {$hint}
trait-28e3 = Eigenschaft
label-unskilled-46de = {$label} (ungeübt)
choose-a-skill-or-attribute-afe6 = Wähle eine Fertigkeit oder ein Attribut vom Bogen von {$runner}, oder gib den Würfel an.
a-modifier-can-be-at-5359 = Ein Modifikator kann höchstens ±{$MAX_MODIFIER} betragen. Prüfe die Zahlen.
roll-against-pursuit-9267 = {$roll} gegen {$pursuit}
roll-unopposed-54b2 = {$roll}, ohne Gegenwurf
name-action-note-435f = {$name}: {$action} („{$note}“).
the-roll-stands-and-the-d937 = Der Wurf gilt, und die SL bestimmt die Menge. {$text}. {$message}
only-the-gm-can-choose-2f18 = Nur die SL kann den Würfel einer Eigenschaft wählen, die nicht auf dem Bogen steht. Frag sie.
success-c88a = Erfolg
success-with-raises-raise-raises-1fd7 = Erfolg mit {$raises ->
    [one] {$raises} Steigerung
   *[other] {$raises} Steigerungen
  }
failure-7031 = Fehlschlag
beaten-the-action-comes-to-c272 = Geschlagen: Die Aktion führt zu nichts
critical-failure-bbda = Kritischer Fehlschlag
total-to-against-5254 = {$total} zu {$against}
rolled-rolled-and-modifier-makes-df26 = Gewürfelt {$rolled}, mit {$modifier} sind das {$total}
name-failed-action-critically-and-2097 = {$name} ist bei „{$action}“ kritisch gescheitert und gerät wohl in einen Hinterhalt von {$pursuer}. Was geschieht?
name-failed-action-critically-under-8e85 = {$name} ist bei „{$action}“ kritisch gescheitert, unter Heat von {$pursuer}. Was geschieht?
name-failed-action-and-is-6c4c = {$name} ist bei „{$action}“ gescheitert und wird wohl von {$pursuer} gefunden. Was geschieht?

## game/src/hunted/contest.rs

wild-die-a485 = Wildcard-Würfel
pursuer-9110 = Verfolger
pursuer-s-wild-die-85b0 = Wildcard-Würfel des Verfolgers
critical-74b6 = Kritisch?

## game/src/hunted/lie_low.rs

name-s-agreement-to-lie-5983 = Die Zusage von {$name} zum Untertauchen endet, denn sie galt anderen Verfolgern.
name-s-excuse-from-lying-8340 = Die Befreiung von {$name} vom Untertauchen endet, denn sie galt anderen Verfolgern.
name-agrees-to-lie-low-5dbc = {$name} ist bereit unterzutauchen.
only-the-gm-can-excuse-c2f4 = Nur die SL kann einen Runner befreien. Frag sie.
name-is-excused-from-lying-0973 = {$name} ist vom Untertauchen befreit.
name-has-not-agreed-to-a2b3 = {$name} hat dem Untertauchen nicht zugestimmt.
name-is-no-longer-ready-cae3 = {$name} will nicht mehr untertauchen.
name-is-ready-to-lie-dacb = {$name} will untertauchen und wartet auf {$missing}. Niemand verbraucht die Aktion, bevor alle zugestimmt haben.
choose-who-lies-low-738f = Wähle, wer untertaucht.
runner-has-not-agreed-to-d2cc = {$runner} hat dem Untertauchen nicht zugestimmt. Frag nach, oder frag die SL.
name-has-no-action-left-e2e0 = {$name} hat keine Aktion mehr zum Untertauchen, daher endet die Zusage. Die SL kann eine weitere Aktion geben.
name-is-on-a-run-186d = {$name} ist auf einem Run und kann in der Auszeit danach untertauchen. Die SL kann den Runner auch befreien.
name-is-in-no-downtime-4014 = {$name} ist in keiner Auszeit. Die SL kann eine beginnen oder den Runner befreien.
name-has-no-action-left-138b = {$name} hat keine Aktion mehr zum Untertauchen. Die SL kann eine geben oder den Runner befreien.
runner-has-no-actions-left-d83c = {$runner} hat in dieser Auszeit keine Aktionen mehr. Die SL kann weitere geben.
the-house-rules-have-no-ab81 = Die Hausregeln haben keine Aktion Untertauchen. Wähle eine andere Aktion.
nobody-is-after-name-so-4835 = Niemand ist hinter {$name} her, Untertauchen brächte also nichts. Wähle eine andere Aktion.
everyone-who-is-pursued-must-6212 = Alle Verfolgten müssen gemeinsam untertauchen. Es fehlen noch: {$missing}. Die SL kann für sie zustimmen oder sie befreien.
lying-low-runners-cfac = Es tauchen unter: {$runners}.
who-pursuer-falls-to-d-e654 = {$who}: {$pursuer} sinkt auf W{$die}.

## game/src/hunted/prompt.rs

a-pursuer-6847 = Ein Verfolger
who-has-found-name-e665 = {$who} hat {$name} gefunden.
true-name-ambushes-name-ab8c = {$true_name} lauert {$name} auf.
text-the-players-have-not-5f24 = {$text} Die Spieler wissen nichts davon. Spiel es aus.
name-is-not-found-97c0 = {$name} wird nicht gefunden.
name-s-critical-failure-against-9234 = Der kritische Fehlschlag von {$name} gegen {$true_name} hat auf diesem Run seine Folge. {$note}
a-pursuer-827e = ein Verfolger
a-consequence-waits-for-name-4576 = Auf {$name} wartet beim nächsten Run eine Folge.

## game/src/hunted/pursuer.rs

that-pursuer-is-gone-look-6f63 = Dieser Verfolger ist fort. Sieh noch einmal auf die Heat-Tafel.
pursuer-has-already-landed-use-812c = {$pursuer} wirkt bereits. Ändere den Würfel über Bearbeiten.
there-are-already-max-pursuers-978c = Es gibt schon {$MAX_PURSUERS} Verfolger. Entferne zuerst einen.
type-who-the-pursuer-is-3945 = Gib ein, wer der Verfolger ist.
a-pursuer-cannot-have-a-7bce = Ein Verfolger kann keinen W{$die} haben. Zur Wahl stehen {$choices}.
chat-and-the-history-have-6072 = Chat und Verlauf haben diesen Verfolger schon genannt. Der Name ist erst ab jetzt verborgen.
the-team-a595 = das Team
the-pursuer-pursuer-is-edited-4547 = Der Verfolger {$pursuer} wurde bearbeitet.
who-is-taking-an-interest-ec8d = {$who} interessiert sich für {$whom}.
who-is-after-whom-pursuer-1164 = {$who} verfolgt {$whom}: {$pursuer}.
who-has-lost-the-trail-bb48 = {$who} hat die Spur verloren.
this-question-goes-with-its-3dcb = Diese Frage entfällt mit ihrem Verfolger: {$text}
pursuer-opposes-runner-s-rolls-2177 = {$pursuer} hält gegen die Würfe von {$runner}.

## game/src/read.rs

it-has-no-type-e619 = er hat keinen Typ
there-is-no-command-called-7c6a = es gibt keinen Befehl namens {$name}
enter-a-whole-number-b0a8 = Gib eine ganze Zahl ein.
enter-a-whole-number-or-66b7 = Gib eine ganze Zahl ein, 0 oder mehr.
this-command-cannot-be-read-ebda = Dieser Befehl ist nicht lesbar: {$cause}. Vergleiche ihn mit Heatsinks Protokollseite.

## game/src/state/hunted.rs

someone-unknown-95f9 = Jemand Unbekanntes

## game/src/threads.rs

sink-is-known-to-someone-6779 = {$sink} ist jemandem bekannt, den du noch benennen musst.
sink-has-turned-and-the-71e3 = {$sink} ist übergelaufen, und die Spieler wissen es nicht.
sink-holds-heat-of-capacity-bc2d = {$sink} hält {$heat} von {$capacity}.
that-thread-is-no-longer-92aa = Dieser Faden ist nicht mehr offen. Sieh dir die offenen Fäden noch einmal an.
used-thread-f61a = Verwendet: {$thread}
a-note-is-kept-on-a33b = Dazu gibt es eine Notiz: {$thread}
nothing-is-changed-yet-type-d185 = Noch ist nichts geändert. Schreib eine Notiz, oder markiere den Faden als verwendet.

## view/src/board/calendar.rs

today-is-day-day-ba26 = Heute ist Tag {$day}.
empty-the-field-to-count-4eb1 = Leere das Feld, um wieder nur Tage zu zählen.

## view/src/board/dossier.rs

runner-on-date-sighting-heat-0963 = {$runner}, am {$date}: {$sighting}, {$heat} Heat
owner-s-thing-since-date-d8e1 = {$thing} von {$owner}, seit {$date}
to-bring-an-enemy-back-ece4 = Um einen Feind aus dem Archiv zu holen, gib seinen Namen ein. Im Archiv: {$names}.
the-enemy-that-you-choose-4566 = Der gewählte Feind behält seinen Namen und löst {$name} ab.

## view/src/board/exposure.rs

waiting-compromise-has-compromises-have-ffc1 = Für {$waiting ->
    [one] {$waiting} Kompromittierung
   *[other] {$waiting} Kompromittierungen
  } ist noch kein Feind genannt.
enemy-knows-sink-which-is-1d58 = {$enemy} kennt {$sink}, und diese wird gerade gesendet.
enemy-knows-sink-which-is-b7d4 = {$enemy} kennt {$sink}, gerade im Spiel.
every-compromise-has-its-enemy-69d3 = Für jede Kompromittierung ist ein Feind genannt. Schließe dieses Formular.
sink-on-date-c1ce = {$sink}, am {$date}
empty-a-box-to-name-2882 = Leere ein Feld, um es später auszufüllen.

## view/src/board/import.rs

an-export-of-title-has-9398 = Ein Export von „{$title}“ wurde gelesen und ist noch nicht importiert.
an-export-of-title-was-26f8 = Ein Export von „{$title}“ wurde importiert. Was diese Welt vorher hatte, ist beiseitegelegt.
the-import-of-title-was-3a46 = Der Import von „{$title}“ wurde zurückgenommen, und jene Kampagne ist beiseitegelegt.

## view/src/board/move_in.rs

only-what-you-edit-changes-1db8 = Nur was du bearbeitest, ändert sich. Es ist eine einzige Aktion, und nichts geht in den Chat. Die Eingabetaste springt nach unten.
the-grid-marks-sinks-sink-3a4a = Die Tabelle markiert {$sinks ->
    [one] {$sinks} Senke
   *[other] {$sinks} Senken
  } mit Kapazität 0.
tick-a-contact-who-is-8305 = Hake eine Connection an, die dieselbe Person wie ihr Namensvetter ist. Beide halten ihre Heat dann gemeinsam.
something-that-you-entered-is-aa05 = Eine deiner Eingaben entfällt, weil ihre Senke inzwischen gelöscht oder verbunden wurde.
label-enter-a-whole-number-e5a1 = {$label}: Gib eine ganze Zahl ein, 0 oder mehr.
label-of-name-8eac = {$label} von {$name}
joined-so-its-heat-is-7711 = Verbunden, die Heat steht also unter {$holder}.
heat-on-title-d267 = Heat auf {$title}
past-compromises-of-title-d3b3 = Frühere Kompromittierungen: {$title}
who-learned-of-sink-d37c = Wer von {$sink} erfuhr
label-of-sink-bbf3 = {$label} für {$sink}
join-sink-to-namesake-db2e = {$sink} mit {$namesake} verbinden
join-to-runner-s-b8da = Mit der von {$runner} verbinden
capacity-not-known-f0f1 = Kapazität unbekannt
capacity-any-heat-compromises-it-25ac = Kapazität 0: Jede Heat kompromittiert
capacity-any-heat-is-too-b446 = Kapazität 0: Jede Heat ist zu viel
over-capacity-7d07 = Überlastet

## view/src/board/news.rs

while-you-were-away-6445 = Während du fort warst:
the-players-ebd6 = Die Spieler
name-names-a05d = {$name}: {$names}.
name-names-heat-heat-737f = {$name}: {$names} ({$heat} Heat).
others-more-runner-is-more-4c0a = {$others ->
    [one] {$others} weiterer Runner steht
   *[other] {$others} weitere Runner stehen
  } im Verlauf.
skipped-step-of-a-plan-34ca = {$skipped ->
    [one] {$skipped} Schritt eines Plans wurde
   *[other] {$skipped} Schritte von Plänen wurden
  } übersprungen.
questions-question-waits-questions-wait-6fb3 = {$questions ->
    [one] {$questions} Frage wartet
   *[other] {$questions} Fragen warten
  } auf deine Antwort.

## view/src/board/quick_triggers.rs

trigger-has-the-quality-7ab3 = {$trigger} (hat den Nachteil)

## view/src/board/sheet_difference.rs

take-what-there-is-c0ca = Nehmen, was da ist
put-the-sheet-right-92f0 = Bogen berichtigen
send-what-was-waiting-e6c2 = Wartendes senden
keep-it-as-it-is-5c5e = So lassen
name-s-sheet-holds-changes-2be1 = Der Bogen von {$name} enthält Änderungen, die Heatsink nicht kennt, und verrät nicht, wie groß sie sind. Prüfe Nuyen, Edge und Schlechten Ruf.
name-s-sheet-no-longer-97d7 = Der Bogen von {$name} hat nicht mehr genug für {$lacks}. Noch ist nichts abgezogen, und es wird von selbst bezahlt, sobald genug da ist.
name-s-sheet-is-older-6d50 = Der Bogen von {$name} ist älter als Heatsinks Aufzeichnung und weicht um {$amounts} ab. Es fehlt: {$lacks}.
the-campaign-that-was-set-268f = Die beiseitegelegte Kampagne enthält {$named}.
name-paid-amount-for-something-c9ad = {$name} hat {$amount} für etwas gezahlt, das diese Kampagne nicht kennt. Zurückgeben: {$from} → {$to}.
name-got-amount-from-something-a882 = {$name} hat {$amount} durch etwas erhalten, das diese Kampagne nicht kennt. Zurücknehmen: {$from} → {$to}.
and-more-before-those-f337 = und {$more} davor
if-you-have-corrected-it-1d56 = Wenn du es schon von Hand korrigiert hast, nimm deine Korrektur zuerst zurück.
the-sheet-may-have-this-6886 = Der Bogen hat das vielleicht schon. Sende es nur, wenn du gesehen hast, dass es fehlt.
neither-the-sheet-nor-the-7006 = Weder Bogen noch Heat ändern sich. Wer eine frühere Aktion zurücknimmt oder wiederholt, bekommt ihre Beträge genannt und trägt sie von Hand ein.
what-has-been-played-since-7133 = Was seither gespielt wurde, geht danach an den Bogen: {$held}.

## view/src/board/table.rs

which-heat-rules-does-this-63f4 = Welche Heat-Regeln spielt diese Welt?

## view/src/board/team.rs

with-nobody-ticked-the-team-a861 = Ist niemand angehakt, besteht das Team aus den Akteuren der Spieler.
relinked-to-runner-95de = neu verknüpft mit {$runner}
no-player-4c78 = kein Spieler

## view/src/board/threads.rs

who-knows-what-c533 = Wer was weiß
contacts-who-have-turned-1880 = Übergelaufene Connections
trouble-that-has-not-been-3d31 = Noch nicht erzählter Ärger
consequences-that-were-put-off-e87b = Aufgeschobene Folgen
close-to-burning-be29 = Kurz vor dem Verbrennen

## view/src/board/waiting.rs

runner-is-no-longer-in-e91c = {$runner} ist nicht mehr in dieser Welt, die Heat bleibt erhalten.
their-sheet-is-still-owed-497c = Dem Bogen steht noch {$owed} zu.
title-is-no-longer-on-4740 = {$title} steht nicht mehr auf dem Bogen, die Heat bleibt erhalten.
missing-of-runner-s-sinks-f1fc = {$missing} Senken von {$runner} stehen nicht mehr auf dem Bogen, ihre Heat bleibt erhalten.
title-is-secretly-compromised-and-e646 = {$title} ist heimlich kompromittiert und wird jetzt benutzt.
title-is-secretly-compromised-and-b52c = {$title} ist heimlich kompromittiert. Bei der nächsten Nutzung wirst du gewarnt.
title-was-compromised-on-date-dd8f = {$title} wurde am {$date} kompromittiert. Wer hat davon erfahren?
title-came-into-play-says-3fc6 = {$title} kam laut Spieler ins Spiel.
title-holds-heat-but-its-a748 = {$title} hält Heat, aber die Kapazität ist unbekannt.
title-is-over-capacity-at-a2f9 = {$title} ist überlastet, mit {$heat} von {$capacity}.
they-are-away-so-this-6d91 = Der Runner ist fort, diese Auszeit bringt also keinen Wurf.
its-risk-is-rolled-when-3131 = Das Risiko wird am Ende einer Auszeit gewürfelt.

## view/src/downtime/action.rs

amount-for-this-action-2d39 = {$amount} für diese Aktion
amount-from-the-sheet-e8ba = {$amount} vom Bogen
amount-for-conditions-2004 = {$amount} für Zustände
roll-that-includes-named-8403 = {$roll}. Darin enthalten: {$named}.
on-a-success-3d22 = Bei Erfolg
on-a-failure-3294 = Bei Fehlschlag
when-beaten-697b = Wenn geschlagen
on-a-critical-failure-3bd7 = Bei kritischem Fehlschlag
raises-e93a = Steigerungen
the-sheet-has-no-trait-856a = Der Bogen hat keine Eigenschaft namens {$key}, der Wurf ist also ungeübt.
the-sheet-has-no-trait-0ec5 = Der Bogen hat keine Eigenschaft namens {$key}. Wähle ihren Würfel und gib alle Abzüge ein, auch für Wunden.
who-pursuit-falls-to-d-d1df = {$who}: {$pursuit} sinkt auf W{$die}, wenn alle Verfolgten eine Aktion dafür aufwenden.
who-pursuit-ends-if-everyone-8b07 = {$who}: {$pursuit} endet, wenn alle Verfolgten eine Aktion dafür aufwenden.

## view/src/downtime/close.rs

kept-for-their-next-downtime-db97 = Für die nächste Auszeit aufgehoben: {$unspent}.
not-yet-spent-and-so-8986 = Nicht genutzt und damit verloren: {$unspent}.
name-is-place-b706 = {$name} ist {$place}
rolled-but-not-paid-for-5c92 = Gewürfelt, aber nicht bezahlt, die Heat zählt also noch: {$unpaid}.
agreed-to-lie-low-which-a02b = Bereit zum Untertauchen, was das Beenden absagt: {$agreed}.
risk-rolls-to-come-risks-a216 = Anstehende Risikowürfe: {$risks}.
runner-s-remedy-0295 = „{$remedy}“ von {$runner}
sink-dice-die-dice-7c93 = {$sink} ({$dice} Würfel)

## view/src/downtime/lie_low.rs

nobody-else-is-awaited-so-4b8e = Es fehlt niemand mehr. Jetzt untertauchen können: {$ready}.
lie-low-waits-for-name-c1a0 = Untertauchen wartet auf {$name}, ohne übrige Aktion. Befreie den Runner, oder gib ihm eine Aktion.
lie-low-waits-for-name-e3f3 = Untertauchen wartet auf {$name}, gerade auf einem Run. Befreie den Runner, oder lass es warten.
lie-low-waits-for-name-de91 = Untertauchen wartet auf {$name}, in keiner Auszeit. Befreie den Runner, oder beginne eine für ihn.

## view/src/downtime/open.rs

has-kept-kept-5d91 = hat {$kept} aufgehoben

## view/src/downtime/plan.rs

name-s-plan-is-damaged-8433 = Der Plan von {$name} ist beschädigt oder enthält etwas, das keine eigene Auszeit-Aktion ist, und entfällt. Ein neuer Plan ersetzt ihn.
days-e08c = Tage
actions-ff80 = Aktionen
the-most-currency-to-spend-3316 = Höchstens auszugeben ({$currency})
roll-percent-to-succeed-e4ff = {$roll}: {$percent} % auf Erfolg

## view/src/downtime/planner.rs

spend-it-place-c950 = Sie {$place} verbringen
days-day-days-left-in-bd60 = Noch {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  } in dieser Auszeit.

## view/src/downtime/pursuer.rs

have-the-players-had-a-a076 = Wurden die Spieler deutlich gewarnt? Wenn nicht, entferne den Haken und deute den Verfolger zuerst an.
between-d-lower-and-d-ef54 = Zwischen W{$lower} und W{$higher}

## view/src/downtime/remedy.rs

not-again-until-day-8c00 = Erst wieder am {$day}.
the-days-are-in-it-5e80 = Die Tage sind beisammen. Abschluss ist am {$day} möglich.
no-more-of-it-fits-476b = Mehr davon passt nicht in diese Auszeit.
ready-to-roll-7456 = Bereit zum Würfeln.
rolled-pool-b8e2 = Gewürfelt: {$pool}.
on-a-run-ask-the-78fa = Auf einem Run: Frag die SL.
then-a-wait-until-days-5214 = dann Warten bis {$days ->
    [one] {$days} Tag
   *[other] {$days} Tage
  } nach Beginn
a-roll-faa9 = ein Wurf
each-point-costs-amount-e60f = jeder Punkt kostet {$amount}
removes-amount-4ae7 = baut {$amount} ab
once-in-days-day-days-7a96 = einmal in {$days ->
    [one] {$days} Tag
   *[other] {$days} Tagen
  }
an-amount-that-the-gm-307a = eine Menge, die die SL geheim hält
result-for-money-7e5d = {$result} für {$money}
examples-and-so-on-7f9c = {$examples} und so weiter
one-for-each-hit-80aa = {$one} je Erfolg
one-with-hit-four-with-e88b = {$one} bei 1 Erfolg, {$four} bei 4 und so weiter
the-choices-choices-11d3 = Zur Wahl: {$choices}.
runner-has-money-e940 = {$runner} hat {$money}.
currency-to-spend-4fa9 = Auszugeben ({$currency})
that-pays-for-more-heat-98a8 = Das bezahlt mehr Heat, als da ist. Versuch weniger.

## view/src/form/choices.rs

this-world-has-no-player-638c = Diese Welt hat noch keine Spielercharaktere. Erstelle sie in der Seitenleiste Akteure.
to-bring-an-actor-that-6919 = Um einen Akteur ohne Spieler mitzunehmen, füge ihn zuerst unter Team wählen hinzu.
on-another-run-4fda = auf einem anderen Run
in-downtime-15af = in Auszeit
none-140b = keine
label-the-sheet-has-value-0598 = {$label} (der Bogen hat {$value})

## view/src/form/open.rs

typed-is-not-a-plain-295b = {$typed} ist keine einfache Zahl. Schreibe sie wie 1000 oder 1.5, ohne Tausendertrennung.
make-a-choice-for-label-da99 = Triff eine Wahl für {$label}.
make-the-choice-that-is-8c6e = Triff die noch offene Wahl.
make-the-open-choices-that-73ea = Triff die {$open} noch offenen Entscheidungen.

## view/src/getaway/forecast.rs

help-will-be-wasted-with-7219 = Hilfe wäre verschenkt: Mit dieser Fertigkeit erhält {$lead} daraus keine Würfel. Versuch eine andere Fertigkeit oder einen anderen Anführer.

## view/src/getaway/roll.rs

everyone-sees-this-roll-in-8ba8 = Alle sehen diesen Wurf im Chat.
no-skill-on-the-sheet-267d = Keine Fertigkeit auf dem Bogen passt. Füge dort eine hinzu, oder bitte die SL um den Wurf.
hits-hit-hits-or-more-fddf = {$hits ->
    [one] {$hits} Erfolg
   *[other] {$hits} Erfolge
  } oder mehr
the-risk-roll-is-dice-4f5b = Der Risikowurf hat {$dice} Würfel, und jeder Erfolg zählt.
only-you-see-this-roll-e994 = Nur du siehst diesen Wurf.
no-hit-0bd7 = Kein Erfolg
a-hit-1ef2 = Ein Erfolg

## view/src/getaway/split.rs

applying-accepts-the-split-that-512a = Das Anwenden nimmt die vorgeschlagene Verteilung für {$splits} an.
said-to-be-in-play-c16e = Angeblich im Spiel und ausgelassen, bis du es markierst: {$sinks}.

## view/src/getaway/split_notice.rs

the-gm-has-overridden-the-4b72 = Die SL hat die Verteilung festgelegt.
the-gm-s-override-no-c4cd = Die Festlegung der SL geht nicht mehr auf, daher wird wieder gleichmäßig verteilt.
late-heat-came-after-the-2869 = {$late} Heat kam nach dem letzten Wurf und wartet auf die nächste Flucht.
title-will-be-compromised-43d7 = {$title} wird kompromittiert.
take-points-notoriety-89c4 = {$points} Schlechten Ruf nehmen
move-the-extra-point-to-0f72 = den übrigen Punkt auf {$sink} legen
gain-to-sink-9bc0 = {$gain} auf {$sink}
move-parts-684d = {$parts} verschieben
end-the-override-change-66ea = Festlegung beenden: {$change}
label-over-capacity-8a6d = {$label} (überlastet)
label-sink-over-capacity-18e3 = {$label} ({$sink} überlastet)
label-several-sinks-over-capacity-c890 = {$label} ({$several} Senken überlastet)
move-moved-to-sink-for-2891 = Für {$names} {$moved} auf {$sink} verschieben
move-moved-to-their-other-a620 = Für {$names} {$moved} auf die anderen Senken verschieben

## view/src/history/card.rs

takes-heat-db23 = Erhält Heat.
takes-notoriety-3d30 = Erhält Schlechten Ruf.
gets-away-clean-5a1a = Kommt sauber davon.
sink-burns-903a = {$sink} verbrennt.

## view/src/history/excerpt.rs

it-holds-capacity-safely-working-1ccd = Sie hält sicher {$capacity}: {$working}.
its-risk-roll-is-dice-93d6 = Ihr Risikowurf hat {$dice} Würfel: {$working}.

## view/src/history/names.rs

choose-the-rule-set-83ed = Regelwerk wählen
move-the-date-on-b642 = Datum vorrücken
set-the-date-26b0 = Datum setzen
start-a-run-9f88 = Run beginnen
edit-the-run-617b = Run bearbeiten
end-the-run-6a97 = Run beenden
open-a-downtime-7758 = Auszeit beginnen
adjust-the-downtime-6d66 = Auszeit anpassen
spend-days-010f = Tage aufwenden
close-the-downtime-e849 = Auszeit beenden
choose-the-team-5bc5 = Team wählen
enter-the-stats-74a7 = Werte eintragen
relink-6c20 = Neu verknüpfen
retire-da85 = Stilllegen
answer-a-question-2f97 = Eine Frage beantworten
play-a-house-rule-1a2c = Hausregel spielen
set-a-track-96aa = Leiste setzen
add-an-enemy-0bb0 = Feind hinzufügen
change-an-enemy-18ce = Feind ändern
record-heat-a348 = Heat eintragen
void-pending-heat-4d1b = Offene Heat streichen
set-pending-heat-39bb = Offene Heat setzen
trade-for-notoriety-6e22 = Gegen Schlechten Ruf tauschen
set-heat-81f8 = Heat setzen
mark-in-play-3648 = Ins Spiel bringen
broadcast-a-sin-5713 = SIN senden
compromise-a-sink-8a5a = Senke kompromittieren
name-who-knows-9093 = Mitwisser nennen
roll-the-risk-1d7d = Risiko würfeln
clear-the-mark-f065 = Markierung entfernen
add-a-sink-f4a0 = Senke hinzufügen
join-sinks-cfcd = Senken verbinden
move-a-campaign-in-cee9 = Kampagne übernehmen
start-the-getaway-3fbe = Flucht beginnen
call-off-the-getaway-1183 = Flucht abbrechen
go-to-another-step-4598 = Zu einem anderen Schritt gehen
tell-the-getaway-09f4 = Flucht erzählen
make-lead-ae4c = Anführen lassen
choose-dice-54ff = Würfel wählen
sit-out-268a = Aussetzen
roll-the-getaway-b2b9 = Flucht würfeln
change-the-split-2308 = Verteilung ändern
apply-the-heat-0bb6 = Heat anwenden
put-in-days-71b0 = Tage einsetzen
say-what-an-enemy-knows-163a = Angeben, was ein Feind weiß
note-an-open-thread-82e7 = Offenen Faden notieren
use-a-remedy-acb3 = Maßnahme nutzen
roll-for-a-remedy-6c3c = Für eine Maßnahme würfeln
finish-a-remedy-29f3 = Maßnahme abschließen
add-a-pursuer-6ca4 = Verfolger hinzufügen
change-a-pursuer-b8cf = Verfolger ändern
take-a-downtime-action-205f = Auszeit-Aktion ausführen
lie-low-5fa6 = Untertauchen
an-action-6b66 = Eine Aktion

## view/src/history/recap.rs

the-history-has-more-more-5ed3 = Der Verlauf hat {$more ->
    [one] {$more} weitere Zeile
   *[other] {$more} weitere Zeilen
  }.
what-happened-483b = Was geschah
what-burned-7358 = Was verbrannte
where-everyone-stands-on-date-4150 = Wo alle stehen, am {$date}
pending-pending-3f1d = {$pending} offen
name-taking-an-interest-ae13 = {$name} (zeigt Interesse)
name-no-heat-9296 = {$name}: keine Heat
name-parts-0407 = {$name}: {$parts}
name-burned-8a68 = {$name} (verbrannt)
name-over-capacity-1c2b = {$name} (überlastet)
name-full-d144 = {$name} (voll)
name-warm-e845 = {$name} (warm)

## view/src/rules/file.rs

line-line-of-the-rules-eabb = Zeile {$line} der Regeldatei wirkt vielleicht anders als gemeint. {$cause}
change-it-for-every-world-0ddf = Für jede Welt ändern, die diese Regeln teilt
the-imported-campaign-was-played-c060 = Die importierte Kampagne wurde mit anderen Hausregeln gespielt.
and-more-more-change-more-6626 = Und {$more ->
    [one] {$more} weitere Änderung
   *[other] {$more} weitere Änderungen
  }.

## view/src/rules/form/entry.rs

the-rules-have-no-key-17ab = Die Regeln haben keinen Schlüssel {$key}. Prüfe die Schreibweise.
the-noun-step-is-not-e29e = {$noun} {$step} steht nicht in den Regeln oder ist abgeschaltet. Such danach im Fenster Hausregeln.
new-noun-f5a6 = Neu: {$noun}
this-form-has-no-field-614d = Dieses Formular hat kein Feld {$id}. Frage das Formular ab, um seine Felder zu sehen.
give-the-noun-a-name-5f10 = {$noun}: Gib einen Namen mit einem Buchstaben oder einer Ziffer ein.
formulas-call-it-name-e63d = In Formeln heißt das {$name}.
the-rules-have-a-noun-eae7 = Diesen Namen gibt es schon ({$noun}). Wähle einen anderen, oder ändere jenen Eintrag.
a-noun-of-this-name-4c44 = Ein Eintrag dieses Namens ist abgeschaltet ({$noun}). Wähle einen anderen Namen, oder schalte ihn ein.
this-command-s-was-cannot-5d2a = Das was dieses Befehls ist nicht lesbar. Sende es, wie das Formular es gab, oder lass es weg.
a-row-has-no-label-562d = Einer Zeile fehlt noch „{$label}“. Fülle das aus, oder entferne die Zeile.
make-a-choice-for-label-e172 = Triff eine Wahl für „{$label}“.
fill-in-label-b0e4 = Fülle „{$label}“ aus.
this-would-break-other-fault-dc86 = Das würde „{$other}“ unbrauchbar machen. {$fault}
key-is-now-now-e572 = {$key} ist nun {$now}
key-is-gone-a768 = {$key} ist fort
someone-else-has-changed-this-b7c7 = Jemand hat das inzwischen geändert: {$changes}. Um deines trotzdem zu speichern, hake „Die andere Änderung ersetzen“ an.
replace-the-other-change-92fd = Die andere Änderung ersetzen

## view/src/rules/form/formulas.rs

there-is-no-value-called-a1cc = Es gibt keinen Wert namens {$name}.

## view/src/rules/form/layout.rs

further-options-c172 = Weitere Optionen

## view/src/rules/form/options.rs

yes-85a3 = Ja
no-1ea4 = Nein

## view/src/rules/form/rows.rs

there-are-two-rows-for-c844 = Es gibt zwei Zeilen für {$name}. Ändere oder entferne eine.
remove-c381 = Entfernen
add-9fd7 = Hinzufügen
name-dcd1 = Name
more-d47d = Mehr

## view/src/rules/form/sample.rs

nobody-in-the-crew-has-12e9 = Niemand in der Crew hat das Nötige, daher gibt es kein Beispiel.
so-on-for-more-more-dedc = so weiter für {$more} weitere
it-gives-told-695a = Das ergibt {$told}.
with-used-at-supposed-it-fb13 = Mit {$used} bei {$SUPPOSED} ergibt das {$told}.
result-for-sink-1cf9 = {$result} für {$sink}
result-for-runner-0f15 = {$result} für {$runner}
low-on-the-lowest-dice-6e2b = {$low} bei den niedrigsten oder {$high} bei den höchsten Würfeln
no-result-error-0d46 = kein Ergebnis ({$error})

## view/src/rules/form/takes.rs

the-field-id-takes-true-9e53 = Das Feld {$id} nimmt true oder false. Sende das.
the-field-id-takes-a-443c = Das Feld {$id} nimmt eine ganze Zahl. Sende das.
the-field-id-takes-a-7f4c = Das Feld {$id} nimmt einen Text. Sende das.
the-field-id-takes-a-a438 = Das Feld {$id} nimmt einen Text, eine Zahl oder null. Sende das.

## view/src/rules/form/whole_file.rs

the-rules-file-6eae = Die Regeldatei
this-text-lacks-a-newer-30d2 = Diesem Text fehlt ein neuerer Stand. Um beides zu behalten, kopiere deine Änderung, schließe das Formular, öffne es neu und füge sie ein.

## view/src/rules/impact.rs

count-sink-goes-sinks-go-dbf4 = {$count ->
    [one] {$count} Senke wird
   *[other] {$count} Senken werden
  } überlastet: {$sinks}.
count-sink-goes-dormant-and-027f = {$count ->
    [one] {$count} Senke ruht und behält
   *[other] {$count} Senken ruhen und behalten
  } ihre Heat: {$sinks}.
count-sink-is-no-longer-83e5 = {$count ->
    [one] {$count} Senke ist auf ihrem Bogen
   *[other] {$count} Senken sind auf ihren Bögen
  } nicht mehr zu finden: {$sinks}.
count-sink-has-sinks-have-d794 = {$count ->
    [one] {$count} Senke hat
   *[other] {$count} Senken haben
  } keine bekannte Kapazität mehr: {$sinks}.
count-sink-wakes-with-its-615b = {$count ->
    [one] {$count} Senke erwacht
   *[other] {$count} Senken erwachen
  } mit ihrer Heat: {$sinks}.
count-sink-is-sinks-are-ef75 = {$count ->
    [one] {$count} Senke ist
   *[other] {$count} Senken sind
  } nicht mehr überlastet: {$sinks}.
count-sink-overflows-sinks-overflow-2412 = {$count ->
    [one] {$count} Senke läuft
   *[other] {$count} Senken laufen
  } anders über: {$sinks}.
count-sink-has-a-different-96a8 = {$count ->
    [one] {$count} Senke hat einen anderen Risikowurf
   *[other] {$count} Senken haben andere Risikowürfe
  }: {$sinks}.
count-sink-has-a-different-6c24 = {$count ->
    [one] {$count} Senke hat eine andere Kapazität
   *[other] {$count} Senken haben andere Kapazitäten
  }: {$sinks}.
count-sink-has-sinks-have-ef28 = {$count ->
    [one] {$count} Senke hat
   *[other] {$count} Senken haben
  } andere Maßnahmen: {$sinks}.
count-sink-is-new-on-f42d = {$count ->
    [one] {$count} Senke ist neu im Heat-Reiter
   *[other] {$count} Senken sind neu in den Heat-Reitern
  }: {$sinks}.
count-sink-leaves-its-heat-e34c = {$count ->
    [one] {$count} Senke verlässt den
   *[other] {$count} Senken verlassen die
  } Heat-Reiter: {$sinks}.
the-heat-tab-changes-for-271f = Der Heat-Reiter ändert sich für {$otherwise_changed}.
count-pursuer-plays-pursuers-play-64d9 = {$count ->
    [one] {$count} Verfolger spielt
   *[other] {$count} Verfolger spielen
  } nach anderen Regeln: {$names}.
runner-s-before-is-under-7c78 = „{$before}“ von {$runner} läuft, und die Bedingungen ändern sich. Eingesetzte Tage bleiben erhalten.
there-is-no-value-of-f117 = Für {$names} fehlt ein Wert für {$label}, eine Regel, die ihn braucht, wird also ablehnen. Trage ihn unter Werte ein.
more-more-06c0 = {$more} weitere

## view/src/rules/listing.rs

it-needs-a-kind-of-43d7 = Es braucht eine Art Senke, die abgeschaltet ist.

## view/src/rules/recipes.rs

you-have-changed-keys-since-6eb7 = Du hast {$keys} seit dem Hinzufügen geändert.
it-would-change-your-values-f7fe = Es würde deine Werte ändern: {$values}.
what-it-replaced-comes-back-e91f = Was es ersetzt hat, kommt zurück. Was du an seinen Einträgen geändert hast, geht mit und lässt sich unter Versionen zurückholen.

## view/src/rules/secrets.rs

players-can-read-the-table-1474 = Spieler können die Tabelle „{$label}“ und ihre Würfel lesen, aber nicht, was sie dir mitteilt.
players-cannot-read-the-table-70c2 = Spieler können die Tabelle „{$label}“ nicht lesen. Sie erfahren nur, was eine gezogene Zeile im Chat sagt und an offenen Zahlen ändert.
players-can-read-the-condition-1c79 = Spieler können den Zustand „{$label}“ in den Regeln lesen.
players-learn-of-label-only-cb13 = Spieler erfahren von „{$label}“ erst, wenn es zutrifft, und nie von der Bedingung.
players-can-read-label-in-fd9b = Spieler können „{$label}“ in den Regeln lesen und sehen Namen, Würfel und Änderungen.
label-is-secret-d243 = „{$label}“ ist geheim.
label-is-secret-since-it-637e = „{$label}“ ist geheim, weil sie {$key} nutzt.
label-is-secret-since-it-29a4 = „{$label}“ ist geheim, weil sie eine geheime Kapazität nutzt.
label-is-secret-since-it-c3bc = „{$label}“ ist geheim, weil sie Feinde betrifft.
label-is-secret-since-it-3f5c = „{$label}“ ist geheim, weil sie auf „{$key}“ würfelt.
label-is-secret-since-it-3e7e = „{$label}“ ist geheim, weil sie nur dir etwas mitteilt.
the-change-to-name-359d = die Änderung an {$name}
its-button-1784 = ihren Knopf
why-players-will-read-nothing-139e = {$why} Spieler lesen nichts davon.
why-players-will-read-only-29fa = {$why} Spieler lesen nur {$read}.
the-days-left-5f0e = die übrigen Tage
the-amounts-of-heat-af9b = die Heat-Mengen
the-track-track-which-is-4226 = die Leiste „{$track}“, die bei {$value} steht
the-track-track-c53b = die Leiste „{$track}“
the-rule-rule-c294 = die Regel „{$rule}“
the-table-key-753d = die Tabelle „{$key}“
the-condition-condition-3dc1 = den Zustand „{$condition}“
this-shows-players-what-was-e7e4 = Das zeigt den Spielern, was geheim war: {$revealed}.

## view/src/runner/relink.rs

the-sheet-has-no-other-babb = Der Bogen hat keine andere Senke der Art {$kind}, die übernehmen könnte. Füge eine hinzu, oder lege diese still.
the-sheet-has-lost-several-cbd9 = Der Bogen hat mehrere Gegenstände verloren. Wähle für jeden den Nachfolger.
there-is-no-other-runner-28fc = Es gibt keinen anderen Runner, der übernehmen könnte. Importiere oder erstelle zuerst den neuen Akteur.
has-heat-already-be70 = hat schon Heat
old-name-is-the-old-ec00 = „{$old_name}“ ist der alte Bogen. Heat, Verlauf und Platz im Team gehen an den neuen.
to-has-heat-already-if-39f0 = „{$to}“ hat schon Heat. Ist das der alte Bogen, brich ab und verknüpfe von dort aus neu.
heat-heat-5a02 = Heat {$heat}
titles-become-one-sink-and-fc21 = {$titles} werden eine Senke, und ihre Heat wird addiert.
no-other-runner-has-a-efd0 = Kein anderer Runner hat eine Senke der Art {$kind} zum Verbinden. Füge sie zuerst seinem Bogen hinzu.
the-two-become-one-sink-9bde = Beide werden eine Senke, mit den Werten der hier gewählten.
the-two-share-their-heat-f404 = Beide teilen ab jetzt ihre Heat. Jeder Runner behält die Werte auf seinem Bogen.

## view/src/runner/stakes.rs

no-heat-so-far-on-6a8b = Bisher keine Heat auf diesem Run.
nothing-burns-even-if-the-ca7b = Nichts verbrennt, selbst wenn die Crew keine Erfolge hat.
unless-the-crew-gets-hits-5716 = Schafft die Crew nicht {$hits ->
    [one] {$hits} Erfolg
   *[other] {$hits} Erfolge
  }, {$count ->
    [one] verbrennt
   *[other] verbrennen
  } {$sinks}.
nothing-burns-but-unless-the-28a4 = Nichts verbrennt, aber ohne {$hits ->
    [one] {$hits} Erfolg
   *[other] {$hits} Erfolge
  } der Crew {$count ->
    [one] wird
   *[other] werden
  } {$sinks} überlastet.
whatever-the-crew-rolls-sinks-260b = Was die Crew auch würfelt, {$sinks} {$count ->
    [one] verbrennt
   *[other] verbrennen
  }. Mehr Senken im Spiel würden die Heat teilen.
nothing-burns-but-sinks-count-423f = Nichts verbrennt, aber {$sinks} {$count ->
    [one] wird
   *[other] werden
  } überlastet.
the-roll-is-made-and-334c = Der Wurf ist gefallen, und nichts verbrennt.
unless-the-split-is-changed-2451 = Bleibt die Verteilung so, {$count ->
    [one] verbrennt
   *[other] verbrennen
  } {$sinks}.
nothing-can-burn-what-the-d624 = Nichts kann verbrennen. Was nach der Flucht bleibt, landet auf {$sinks}.
if-the-getaway-leaves-too-1af7 = Bleibt nach der Flucht zu viel Heat, kann verbrennen: {$sinks}.

## view/src/runner/tab.rs

left-after-the-final-roll-260f = Übrig nach dem letzten Wurf ({$left})
sink-heat-heat-915b = {$sink} (Heat {$heat})
a-value-entered-here-is-cace = Ein hier eingetragener Wert gilt statt dem des Bogens. Leere ihn, um zu dem des Bogens zurückzukehren.

## view/src/runner/track.rs

the-condition-condition-is-left-d9cb = Der Zustand „{$condition}“ entfällt. {$message}

## view/src/runner/trigger.rs

the-house-rules-have-no-487b = Die Hausregeln haben dafür keinen Auslöser. Füge der Regeldatei einen hinzu.
has-quality-f7fb = hat {$quality}

## src/engine/connection/admission.rs

the-first-message-must-be-82e2 = Die erste Nachricht muss ein hello sein, mit Token oder Kopplungscode.
update-the-heatsink-daemon-a45e = Aktualisiere das Heatsink-Programm.
update-the-module-from-heatsink-466b = Aktualisiere das Modul auf Heatsinks Seite oder mit „heatsink install“. Lade dann Foundry neu.
the-module-speaks-protocol-theirs-9d6a = Das Modul spricht Protokoll {$theirs}, das Programm Protokoll {$PROTOCOL}. {$advice}
heatsink-cannot-read-its-data-7776 = Heatsink kann seine Daten gerade nicht lesen. Sag es deiner SL.
too-many-wrong-links-were-4796 = Zu viele falsche Links wurden versucht. Warte eine Minute und prüfe, ob du den ganzen Link hast.
this-link-is-wrong-or-cf63 = Dieser Link ist falsch oder widerrufen. Bitte deine SL um einen neuen.
name-s-link-c360 = Link von {$name}
this-link-has-been-opened-7799 = Dieser Link ist an zu vielen anderen Orten geöffnet. Lade die Seite neu, um ihn hier zu nutzen.
too-many-wrong-codes-were-9703 = Zu viele falsche Codes wurden versucht. Warte eine Minute und gib ihn dann erneut ein.
that-code-is-wrong-used-dcbd = Dieser Code ist falsch, verbraucht oder zu alt. Prüfe ihn, hol einen neuen auf Heatsinks Seite, oder führe „heatsink pair“ aus.
the-hello-does-not-name-7dc6 = Das hello nennt keine Welt. Lade Foundry neu.
this-browser-is-not-paired-0c64 = Dieser Browser ist nicht mit dem laufenden Heatsink gekoppelt. Wurde es mit einem anderen Datenordner gestartet, starte es mit deinem üblichen. Sonst gib einen Code von Heatsinks Seite oder von „heatsink pair“ ein.
this-browser-is-not-paired-c07e = Dieser Browser ist nicht mit Heatsink gekoppelt. Gib einen Code von Heatsinks Seite oder von „heatsink pair“ ein.

## src/engine/connection/publish.rs

heatsink-ran-into-a-mistake-4683 = Heatsink hatte einen eigenen Fehler, daher hinken Anzeigen, Bögen und Chat hinterher. Alles ist gespeichert, wiederhole es also nicht. Holen sie mit der nächsten Aktion nicht auf, mach die letzten rückgängig. Bitte melde es, mit heatsink.log aus Heatsinks Datenordner.

## src/engine/connection/request.rs

heatsink-cannot-save-just-now-f764 = Heatsink kann gerade nicht speichern, daher wurde nichts geändert. Die SL weiß Bescheid. Versuch es später erneut.
a-request-needs-an-id-63e3 = Eine Anfrage braucht eine Kennung von 1 bis {$id_bytes} Bytes. Gib ihr eine.
this-request-cannot-be-read-85eb = Diese Anfrage ist nicht lesbar. Vergleiche sie mit Heatsinks Protokollseite.
only-the-gm-can-see-1881 = Nur die SL kann die offenen Fäden sehen. Frag sie.
only-the-gm-can-take-6555 = Nur die SL kann eine Probe als Heat nehmen. Frag sie.
only-the-gm-can-export-9164 = Nur die SL kann die Kampagne exportieren. Frag sie.
only-the-gm-can-import-4371 = Nur die SL kann eine Kampagne importieren. Frag sie.
another-tab-is-the-bridge-cf74 = Ein anderer Tab ist nun die Brücke. Überlass ihm das Schreiben.

## src/engine/dispatch.rs

it-does-not-say-whom-17a7 = sie nennt keinen Absender
heatsink-could-not-read-a-6d12 = Heatsink konnte eine Nachricht nicht lesen: {$cause}. Prüfe, ob Modul und Programm dieselbe Version haben.

## src/engine/identity/entry.rs

heatsink-must-ask-which-campaign-4def = Heatsink muss fragen, welche Kampagne diese Welt spielt. Bis zu deiner Antwort ändert sich nichts.
this-browser-is-not-paired-a9a2 = Dieser Browser ist nicht mit jener Kampagne gekoppelt. Hole einen Code auf Heatsinks Seite oder mit „heatsink pair“, gib ihn in den Moduleinstellungen unter Koppeln ein und antworte erneut.

## src/engine/identity/question.rs

heatsink-s-campaign-5289 = Heatsinks Kampagne
the-earlier-campaign-c187 = Die frühere Kampagne
another-gm-s-heatsink-keeps-3736 = Das Heatsink einer anderen SL führt diese Welt
is-this-the-world-that-62e4 = Ist das die Welt, die Heatsink kennt?
where-is-this-world-s-062d = Wo ist die Kampagne dieser Welt?
was-this-world-moved-or-9377 = Wurde diese Welt verschoben oder kopiert?
moved-copied-or-the-same-7267 = Verschoben, kopiert oder dieselbe Welt unter anderer Adresse?
was-this-world-restored-from-82f1 = Wurde diese Welt aus einer Sicherung wiederhergestellt?
was-heatsink-restored-from-a-b30b = Wurde Heatsink aus einer Sicherung wiederhergestellt?
this-world-was-last-played-759a = Diese Welt wurde zuletzt mit dem Heatsink von {$keeper} gespielt, das ihre Kampagne hat.
heatsink-has-a-campaign-for-4874 = Heatsink hat eine Kampagne für eine Welt dieses Namens, aber diese Welt erinnert sich nicht daran.
that-happens-when-foundry-is-44b6 = Das passiert, wenn Foundry aus einer Sicherung von vor der Kopplung wiederhergestellt wird.
this-world-has-been-played-bcab = Diese Welt wurde mit Heatsink gespielt, aber ihre Kampagne ist nicht hier. Vielleicht führt sie das Heatsink einer anderen SL.
a-world-of-this-name-e3c6 = Eine Welt mit diesem Namen und dieser Adresse hat auch eine frühere Kampagne, etwa wenn Einstellungen zwischen Welten kopiert wurden.
nothing-is-changed-until-you-ec6f = Bis zu deiner Antwort ändert sich nichts.
heatsink-knows-this-world-by-0088 = Heatsink kennt diese Welt unter anderem Namen und anderer Adresse.
heatsink-knows-this-world-by-da6d = Heatsink kennt diese Welt unter anderem Namen.
heatsink-knows-this-world-at-7bf4 = Heatsink kennt diese Welt unter einer anderen Adresse.
this-world-is-older-than-020d = Diese Welt ist älter, als Heatsink sie zuletzt sah.
this-world-has-been-played-fa8f = Diese Welt wurde weiter gespielt, als Heatsinks Kampagne reicht.
the-heat-tabs-that-the-95f0 = Die jetzigen Heat-Reiter der Spieler werden geleert.
it-replaces-what-the-players-9a06 = Sie ersetzt, was die Heat-Reiter der Spieler jetzt zeigen.
it-was-moved-f3dc = Sie wurde verschoben
heatsink-s-campaign-goes-on-e1c7 = Heatsinks Kampagne geht hier weiter. Die alte Welt wird nicht mehr gespielt.
it-is-the-same-world-4650 = Es ist dieselbe Welt
one-foundry-has-both-addresses-e2c0 = Ein Foundry hat beide Adressen, etwa eine zu Hause und eine im Internet.
yes-play-on-25b7 = Ja, weiterspielen
the-heat-becomes-that-of-30cc = Es gilt die Heat aus Heatsinks Kampagne. Die Heat-Tafel nennt jeden Bogen, bei dem Nuyen, Edge oder Schlechter Ruf dann abweichen.
it-is-a-copy-e6cc = Es ist eine Kopie
it-gets-a-copy-of-5930 = Sie erhält eine Kopie der Kampagne. Was hier geschieht, berührt das Original nie.
use-the-earlier-campaign-0296 = Die frühere Kampagne nutzen
it-goes-on-here-with-d083 = Sie geht hier weiter, mit Heat und Verlauf.
start-a-new-campaign-421d = Neue Kampagne beginnen
everyone-here-starts-with-no-7231 = Alle hier beginnen ohne Heat. Keine andere Kampagne ändert sich.
heatsink-is-running-on-the-e82f = Heatsink läuft mit dem Datenordner {$folder}. Ist das nicht dein üblicher, beende es und starte es dort. Dann entfällt diese Frage.
to-play-in-the-same-935b = Um dieselbe Kampagne zu spielen, antworte hier nicht. Bitte {$keeper} um einen Kopplungscode und die Adresse von Heatsink, und gib beides in den Moduleinstellungen unter Koppeln ein.
wrong-folder-to-bring-the-21b0 = {$wrong_folder} Um die Kampagne von einem anderen Computer zu holen, beginne eine neue und wähle auf der Heat-Tafel Importieren.
if-you-are-not-sure-f494 = Wenn du unsicher bist, schließe dieses Fenster. Die Frage wartet auf der Heat-Tafel.
last-played-ago-33a4 = Zuletzt gespielt: {$ago}
not-played-with-heatsink-b39a = Nicht mit Heatsink gespielt
has-seen-actions-action-actions-026a = Hat {$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  } gesehen
shows-no-heat-be93 = Zeigt keine Heat
shows-runners-runner-runners-02f0 = Zeigt {$runners} Runner
shows-heat-heat-on-runners-0fca = Zeigt {$heat} Heat bei {$runners ->
    [one] {$runners} Runner
   *[other] {$runners} Runnern
  }
this-world-0edb = Diese Welt
not-played-yet-41b8 = Noch nicht gespielt
holds-actions-action-actions-and-ed48 = Enthält {$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  } und {$heat} Heat
its-world-is-open-right-368c = Ihre Welt ist gerade geöffnet
holds-no-campaigns-8fbe = Enthält keine Kampagnen
holds-campaigns-campaign-campaigns-but-afac = Enthält {$campaigns ->
    [one] {$campaigns} Kampagne
   *[other] {$campaigns} Kampagnen
  }, aber keine für diese Welt
heatsink-43b0 = Heatsink
title-foundry-id-system-b3c5 = „{$title}“ ({$foundry_id}, {$system})
at-origins-e3f1 = Unter {$origins}
just-now-7ddb = gerade eben
minutes-minute-minutes-ago-c3b4 = vor {$minutes ->
    [one] {$minutes} Minute
   *[other] {$minutes} Minuten
  }
hours-hour-hours-ago-756a = vor {$hours ->
    [one] {$hours} Stunde
   *[other] {$hours} Stunden
  }
days-day-days-ago-7986 = vor {$days ->
    [one] {$days} Tag
   *[other] {$days} Tagen
  }

## src/engine/ledger/answer.rs

name-s-sheet-agrees-with-b3ab = Der Bogen von {$name} stimmt nun mit Heatsinks Aufzeichnung überein, es gibt also nichts zu wählen.
name-s-sheet-is-brought-051e = Der Bogen von {$name} wird an Heatsinks Aufzeichnung angeglichen.
name-s-sheet-has-no-b2aa = Der Bogen von {$name} hat dafür keinen Spielraum, daher entfällt es. Prüfe den Bogen.
heatsink-cannot-tell-what-name-ebc2 = Heatsink erkennt nicht, was dem Bogen von {$name} fehlt. Korrigiere ihn von Hand und lass ihn dann so.
name-s-sheet-is-kept-97f2 = Der Bogen von {$name} bleibt, wie er ist, obwohl er von Heatsinks Aufzeichnung abweicht.
this-was-waiting-for-name-a3ab = Dies wartete auf den Bogen von {$name} und wird nicht gesendet. Prüfe, ob der Bogen es hat.

## src/engine/ledger/intake.rs

heatsink-left-out-the-sheet-ca6e = Heatsink hat den Bogen von {$name} ausgelassen. {$cause}
heatsink-left-out-the-sheet-4e9b = Heatsink hat den Bogen von {$name} und {$others ->
    [one] {$others} weiteren
   *[other] {$others} weitere
  } ausgelassen. {$cause}
an-actor-168f = einem Akteur
its-place-cannot-be-read-5b7f = Sein „{$place}“ ist nicht lesbar. Prüfe das auf dem Bogen.
an-actor-s-id-can-f1e4 = Die Kennung eines Akteurs darf {$id_bytes} Bytes und keinen Schrägstrich haben. Erstelle einen neuen Akteur.
it-follows-up-to-items-ec03 = Es verfolgt bis zu {$items} Gegenstände und Fertigkeiten je Bogen, mit insgesamt {$sheet_bytes} KiB. Entferne einige.
a-name-can-be-at-bd29 = Ein Name darf höchstens {$text_characters} Zeichen lang sein. Kürze ihn.
it-follows-up-to-actors-ae53 = Es verfolgt bis zu {$actors} Akteure je Welt, mit zusammen {$world_items} Gegenständen und {$world_sheet_bytes} MiB. Entferne einige.

## src/engine/ledger/trail.rs

an-action-by-who-ba03 = eine Aktion von {$who}

## src/engine/limits.rs

that-is-too-much-at-f54d = Das ist zu viel auf einmal. Warte kurz und versuch es erneut.
the-rules-can-be-at-b35a = Die Regeln dürfen höchstens {$max_file_bytes} KiB lang sein. Kürze sie.
a-text-can-be-at-044d = Ein Text darf höchstens {$TEXT_CHARACTERS} Zeichen lang sein. Kürze ihn.
a-number-can-be-at-b5c3 = Eine Zahl darf höchstens {$LARGEST} sein. Prüfe die Eingabe.
this-command-is-too-large-b2a8 = Dieser Befehl ist zu groß. Sende ihn in kleineren Teilen.

## src/engine/midweek/invite.rs

there-are-most-links-which-8658 = Es gibt {$most} Links, mehr geht nicht. Widerrufe zuerst einige.
that-is-not-a-web-759b = Das ist keine Webadresse. Schreibe sie wie https://your.name/heatsink oder http://192.168.1.50:30475.
whoever-has-this-link-can-826f = Wer diesen Link hat, kann die Heat von {$name} lesen und für den Runner handeln. Sende ihn also nur an dessen Spieler.
with-this-address-the-link-50a0 = Mit dieser Adresse geht der Link nur auf diesem Computer. Für dein Heimnetz starte Heatsink mit --bind 0.0.0.0 und gib die Adresse dieses Computers ein. Für alles andere stelle es hinter https, wie es das Handbuch unter Hosting beschreibt.
the-link-will-not-work-59ab = Der Link geht erst, wenn Heatsink mit --allow-host {$host} gestartet wird.
heatsink-listens-on-this-computer-54a0 = Heatsink lauscht nur auf diesem Computer. Der Link geht erst, wenn es mit --bind 0.0.0.0 gestartet wird.
this-address-is-not-encrypted-f1ea = Diese Adresse ist unverschlüsselt, andere im Netz könnten den Link also lesen und nutzen. Verwende ihn nur im Heimnetz.

## src/engine/midweek/plans.rs

name-s-plan-6c01 = Plan von {$name}
it-was-planned-for-a-feba = Es war für eine Auszeit geplant, die vorbei ist.
step-in-name-s-plan-e186 = „{$step}“ im Plan von {$name} wird übersprungen. {$reason}

## src/engine/operation.rs

something-changed-while-you-were-1ad3 = Während du hinsahst, hat sich etwas geändert, daher geschah nichts. Prüfe es erneut und bestätige dann.

## src/engine/panics.rs

heatsink-ran-into-a-mistake-3150 = Heatsink hatte einen eigenen Fehler, daher geschah nichts. Versuch es anders, oder spiel weiter. Die SL kann es melden, mit heatsink.log aus Heatsinks Datenordner.

## src/engine/play/episode.rs

only-the-gm-can-choose-5f2d = Nur die SL kann einen früheren Rückblick wählen. Frag sie.
nothing-of-that-run-or-9264 = Von diesem Run oder dieser Auszeit gilt nichts mehr. Wähle im Verlauf etwas anderes.

## src/engine/play/history.rs

only-the-gm-can-read-119e = Nur die SL kann den ganzen Verlauf lesen. Frag sie.
only-the-gm-can-see-c1fd = Nur die SL kann das Diagramm sehen. Frag sie.

## src/engine/rules_files/choice.rs

this-version-no-longer-loads-a81f = Diese Version lässt sich nicht mehr laden, wähle eine andere. {$cause}
this-version-is-written-to-a73f = Diese Version wird in die Regeldatei geschrieben. Die späteren bleiben in der Liste.
if-the-file-has-a-c0af = Hat die Datei einen Fehler, legt Heatsink zuerst eine Kopie in seinen Datenordner.
back-to-an-earlier-version-fbf1 = Zurück zu einer früheren Version.
this-world-already-plays-that-8f52 = Diese Welt spielt diese Datei schon: {$file}. Schließe dieses Formular.
this-world-will-play-the-e2ce = Diese Welt spielt künftig die gemeinsame Datei {$shared}. Ihre eigene, {$file}, bleibt, wo sie ist.
this-world-gets-a-copy-7baa = Diese Welt erhält eine Kopie der gemeinsamen Regeln in Heatsinks Datenordner und spielt wie bisher.
from-then-on-a-change-ef93 = Danach betrifft eine Änderung hier keine andere Welt, und eine Änderung der gemeinsamen Datei erreicht diese nicht.
the-shared-file-has-a-faa9 = Die gemeinsame Datei hat einen Fehler, kopiert werden daher ihre letzten gültigen Regeln.
this-world-had-a-file-8f06 = Diese Welt hatte schon einmal eine eigene Datei. Jene Regeln stehen unter ihren Versionen, wo du zu ihnen zurückkehren kannst.
they-are-written-to-file-8896 = Sie werden nach {$file} geschrieben, die keine andere Welt spielt.
this-world-gets-a-rules-9059 = Diese Welt erhält dafür eine eigene Regeldatei, für {$sharers} ändert sich also nichts.
today-s-rules-stay-among-9860 = Die heutigen Regeln bleiben unter den Versionen, wo du zu ihnen zurückkehren kannst.
it-plays-the-same-as-3aaf = Sie spielt sich wie die geltenden Regeln.

## src/engine/rules_files/edit.rs

send-either-a-key-and-8118 = Sende entweder einen Schlüssel mit Wert oder den Text der ganzen Datei. Der Wert null entfernt den Schlüssel.
nothing-changes-4372 = Nichts ändert sich.
the-file-changes-and-the-5e3c = Die Datei ändert sich, die Regeln spielen sich wie zuvor.
no-runner-s-heat-tab-50bf = Heute ändert sich kein Heat-Reiter.
it-affects-runners-in-worlds-922e = Es betrifft heute Runner in {$worlds}. Um sie zu verschonen, entferne den Haken.

## src/engine/rules_files/imported.rs

its-house-rules-cannot-be-8948 = Ihre Hausregeln lassen sich nicht anbieten, diese Welt behält also ihre eigenen. {$message}
update-heatsink-then-import-it-7c2b = Aktualisiere Heatsink und importiere erneut. {$cause}
it-was-played-under-other-e91d = Sie wurde mit anderen Hausregeln gespielt, die du in {$path} lesen kannst. Um sie nur in dieser Welt zu nutzen, nimm das Angebot auf der Heat-Tafel an, oder führe `heatsink rules use-imported --world {$world}` aus.
no-imported-house-rules-are-dca0 = In dieser Welt werden keine importierten Hausregeln angeboten. Importiere die Kampagne, um sie zu bekommen.
the-rules-of-an-imported-d9e1 = Die Regeln einer importierten Kampagne.

## src/engine/rules_files/live.rs

this-heatsink-cannot-read-the-5529 = Dieses Heatsink kann auch die zuvor gespielten Regeln nicht lesen, daher gelten die eingebauten als letzte gültige.
the-rules-file-is-saved-83f8 = Die Regeldatei ist gespeichert, aber die Änderung gilt erst, wenn Heatsink sie ablegen kann. {$cause}

## src/engine/rules_files/notice.rs

the-house-rules-have-changed-f1b5 = Die Hausregeln haben sich geändert.

## src/engine/rules_files/overwrite.rs

the-file-had-a-mistake-f2b4 = {" "}Die Datei hatte einen Fehler und ist als {$copy} aufbewahrt.
error-the-file-is-file-6e0d = {$error} Die Datei ist {$file}.

## src/engine/rules_files/own.rs

the-rules-file-is-shared-72e2 = Die Regeldatei wird geteilt, das gilt also auch für {$sharers}.
this-world-gets-a-rules-183f = Diese Welt erhält hierfür eine eigene Regeldatei, für {$sharers} ändert sich also nichts.
a-copy-of-the-shared-fd44 = Eine Kopie der gemeinsamen Datei.
a-copy-of-the-file-cc5c = Eine Kopie der Datei jener Welt, von der diese kopiert wurde.
house-rules-of-title-968b = Hausregeln von {$title}
house-rules-of-index-ae00 = Hausregeln von {$index}

## src/engine/rules_files/versions.rs

this-heatsink-cannot-work-out-e6f5 = Dieses Heatsink kann nicht ermitteln, was sich geändert hat.
only-comments-or-layout-changed-d747 = Nur Kommentare oder Layout haben sich geändert.
the-built-in-rules-46c0 = Die eingebauten Regeln.
this-world-s-rules-file-701a = Die Regeldatei dieser Welt hat keine solche Version. Wähle eine aus ihrer Liste.

## src/engine/storage.rs

the-latest-actions-could-not-1001 = Die letzten Aktionen ließen sich nicht sichern ({$failure}). Drücke auf der Heat-Tafel Exportieren, bevor du Heatsink beendest.

## src/engine/transfer/commands.rs

that-cannot-be-done-with-a539 = Das geht mit dieser Kampagne nicht. Nutze ihre Knöpfe auf der Heat-Tafel.

## src/engine/transfer/import.rs

the-history-in-this-export-a702 = Der Verlauf in diesem Export geht nicht auf. Nichts wurde importiert. Exportiere erneut.

## src/engine/transfer/reader.rs

this-export-is-damaged-or-972e = Dieser Export ist beschädigt oder unvollständig ({$error}). Nichts wurde importiert. Exportiere erneut.
this-is-not-a-heatsink-1b52 = Das ist kein Heatsink-Export. Nichts wurde importiert. Wähle eine mit Exportieren erstellte Datei.
this-export-comes-from-a-4235 = Dieser Export stammt von einem neueren Heatsink. Nichts wurde importiert. Aktualisiere Heatsink und importiere erneut.
this-export-was-edited-damaged-f0cb = Dieser Export wurde bearbeitet, beschädigt oder anders kodiert. Nichts wurde importiert. Nutze die unveränderte Datei, oder speichere sie als UTF-8.

## src/engine/transfer/requests.rs

the-export-was-interrupted-and-0f91 = Der Export wurde unterbrochen, und es entstand keine Datei. Exportiere erneut.
the-upload-was-interrupted-and-c4d1 = Das Hochladen wurde unterbrochen, und nichts wurde importiert. Importiere die Datei erneut.

## src/engine/transfer/swap.rs

this-import-has-been-answered-c6e7 = Dieser Import wurde schon beantwortet oder durch einen anderen ersetzt. Sieh auf die Heat-Tafel.
it-came-from-none-of-a4d8 = Sie stammt aus keiner der hiesigen Welten und wurde als neue angelegt. Um sie in eine vorhandene Welt zu bringen, importiere sie erneut mit --world.
imported-actions-action-actions-into-2913 = {$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  } nach „{$title}“ importiert.
the-campaign-that-it-replaced-826e = Die ersetzte Kampagne liegt in {$backup}, und die Heat-Tafel kann den Import zurücknehmen.
its-house-rules-cannot-be-9252 = Ihre Hausregeln lassen sich nicht anbieten. {$message}

## src/engine/transfer/under_way.rs

heatsink-is-busy-with-other-c825 = Heatsink ist mit anderen Importen beschäftigt. Warte sie ab und versuch es erneut.

## src/engine/transfer/wording.rs

foundry-s-sheets-stay-as-ff73 = Foundrys Bögen bleiben, wie sie sind. Die Heat-Tafel nennt jeden, bei dem Nuyen, Edge oder Schlechter Ruf dann abweichen.
in-this-world-now-campaign-07dc = Jetzt in dieser Welt: {$campaign}.
the-file-is-from-a-e76b = Die Datei stammt aus einer {$system}-Welt, dies ist eine {$other_system}-Welt. Die Bögen ihrer Runner passen hier nicht.
this-world-has-been-played-ee3e = Diese Welt wurde seither gespielt, dies dreht also ihre Zeit zurück.
the-campaign-that-is-set-f1d9 = Die beim letzten Import beiseitegelegte Kampagne ({$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  }) liegt dann nur noch in einer Sicherung.
this-world-s-heat-and-fdae = Heat und Verlauf dieser Welt ({$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  }) werden ersetzt und beiseitegelegt. Die Heat-Tafel kann den Import zurücknehmen.
this-world-goes-back-to-f6ef = Diese Welt kehrt zum Stand vor dem Import zurück: {$campaign}.
the-house-rules-have-changed-5532 = Die Hausregeln haben sich seither geändert und bleiben so. Die früheren stehen unter Hausregeln › Versionen.
nothing-has-been-played-since-7b05 = Seit dem Import wurde nichts gespielt.
what-was-played-since-the-3840 = Was seit dem Import gespielt wurde ({$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  }), verlässt diese Welt mit ihm. Das Neueste zuerst:
and-more-earlier-action-earlier-813e = • Und {$more ->
    [one] {$more} frühere Aktion
   *[other] {$more} frühere Aktionen
  } im Verlauf.
the-imported-campaign-is-set-648e = Die importierte Kampagne wird ganz beiseitegelegt, und die Heat-Tafel kann sie zurückholen.
the-file-is-not-imported-fac8 = Die Datei wird nicht importiert.
the-import-can-no-longer-4e9b = Der Import lässt sich nicht mehr zurücknehmen.
the-imported-campaign-can-no-c09a = Die importierte Kampagne lässt sich nicht mehr zurückholen.
what-was-set-aside-goes-b69f = Das Beiseitegelegte kommt in eine Sicherung in Heatsinks Datenordner und wird dann gelöscht.
in-the-file-campaign-f1c6 = In der Datei: {$campaign}.
set-aside-campaign-7519 = Beiseitegelegt: {$campaign}.
title-system-e97a = „{$title}“ ({$system})
name-with-nothing-played-da91 = {$name}, noch ungespielt
name-actions-action-actions-up-c08c = {$name}, {$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  } bis Tag {$day}
name-actions-action-actions-up-60b2 = {$name}, {$actions ->
    [one] {$actions} Aktion
   *[other] {$actions} Aktionen
  } bis Tag {$day}, zuletzt gespielt am {$date} um {$time} UTC
a-step-by-who-9635 = Ein Schritt von {$who}.

## src/engine/undo/own_choice.rs

you-have-no-recent-choice-b315 = Du hast in dieser Auszeit keine jüngste Wahl zum Zurücknehmen. Für alles andere frag die SL.
your-latest-choice-rolled-dice-7c39 = Bei deiner letzten Wahl fielen Würfel, also gilt sie. Nur die SL kann sie rückgängig machen.
something-else-now-rests-on-067b = Auf deiner letzten Wahl beruht nun etwas anderes, also gilt sie. Bitte die SL, sie rückgängig zu machen.

## src/engine/undo/plan.rs

a-runner-s-latest-choice-fa12 = Die letzte Wahl eines Runners wird einzeln zurückgenommen. Lass die anderen Felder weg.
undo-either-one-chosen-action-c272 = Mach entweder eine gewählte Aktion rückgängig oder die ganze Flucht oder Auszeit.
there-is-nothing-to-undo-9f3e = Es gibt nichts rückgängig zu machen.
a-choice-about-a-sheet-8f19 = Eine Entscheidung über einen Bogen lässt sich nicht rückgängig machen. Korrigiere ihn von Hand.
that-is-an-undo-or-7574 = Das ist ein Rückgängig oder Wiederholen. Wähle im Verlauf die Aktion selbst.
that-action-is-undone-already-db36 = Diese Aktion ist schon rückgängig gemacht. Wiederholen im Verlauf holt sie zurück.
no-getaway-or-downtime-is-c69c = Unter den letzten Aktionen ist keine Flucht oder Auszeit. Mach sie einzeln rückgängig.
that-action-stands-so-there-1e8f = Diese Aktion gilt, es gibt also nichts zu wiederholen. Sieh noch einmal in den Verlauf.
there-is-nothing-to-redo-0024 = Es gibt nichts zu wiederholen.
that-is-not-among-the-4267 = Das gehört nicht zu den letzten {$REACH} Aktionen. Wähle eine im Verlauf, oder korrigiere die Heat von Hand.

## src/engine/undo/replay.rs

the-history-does-not-add-2675 = Der Verlauf geht nicht auf, daher wurde nichts geändert. Korrigiere die Heat von Hand.

## src/engine/undo/sheets.rs

today-s-sheet-differs-from-2240 = Der Bogen von {$today} weicht von Heatsinks Aufzeichnung ab, dies könnte also doppelt bezahlt werden. Berichtige oder belasse ihn zuerst auf der Heat-Tafel.
name-s-sheet-is-put-95d9 = Der Bogen von {$name} wird berichtigt.
name-s-sheet-has-been-3f75 = Der Bogen von {$name} wurde seither belassen, daher wird dies nicht addiert. Prüfe ihn und trage es von Hand nach, falls es fehlt.
this-cannot-be-put-back-f047 = Das lässt sich nicht zurückgeben, denn der Bogen von {$name} verließe seinen Wertebereich. Prüfe den Bogen.
this-cannot-be-done-again-044d = Das lässt sich nicht wiederholen, denn der Bogen von {$name} verließe seinen Wertebereich. Prüfe den Bogen.

## src/engine/undo/timeline.rs

house-rules-have-done-too-0333 = Hausregeln haben seither zu viel getan, um alles neu zu spielen, daher wurde nichts geändert. Mach zuerst die späteren Aktionen rückgängig, oder korrigiere die Heat von Hand.

## src/engine/undo/wording.rs

this-would-not-go-the-b9a9 = Das liefe jetzt anders: {$actions}. Wiederhole zuerst, was davor rückgängig gemacht wurde, oder spiel es neu.
later-later-action-rests-later-9fbe = {$later ->
    [one] {$later} spätere Aktion beruht
   *[other] {$later} spätere Aktionen beruhen
  } auf dieser: {$actions}.
later-later-action-later-actions-f3da = Mit dieser {$later ->
    [one] wäre {$later} spätere Aktion
   *[other] wären {$later} spätere Aktionen
  } anders verlaufen: {$actions}.
a-sheet-or-heatsink-s-8b11 = Seit {$actions} hat sich ein Bogen oder Heatsinks Version geändert, daher erkennt Heatsink nicht, ob das auf dieser Aktion beruht.
undo-that-first-or-correct-27b9 = Mach das zuerst rückgängig, oder korrigiere die Heat von Hand.
play-it-afresh-or-correct-2d9f = Spiel es neu, oder korrigiere die Heat von Hand.
undo-those-first-from-the-48f9 = Mach diese zuerst rückgängig, die neueste zuerst, oder korrigiere die Heat von Hand.
name-for-runner-b262 = „{$name}“ für {$runner}
taken-back-text-1b3b = Zurückgenommen: {$text}
redone-text-5231 = Wiederholt: {$text}
taken-back-the-whole-downtime-7a9a = Zurückgenommen: die ganze Auszeit und alles, was ihre Runner seither getan haben.
taken-back-the-whole-getaway-68d1 = Zurückgenommen: die ganze Flucht und alles, was ihre Runner seither getan haben.
taken-back-the-getaway-s-4b56 = Zurückgenommen: das Ergebnis der Flucht. Heat und Kompromittierungen sind wie vor dem Anwenden.
taken-back-a-change-to-4b95 = Zurückgenommen: eine Änderung an den Verfolgern.
taken-back-the-latest-change-7d0d = Zurückgenommen: die letzte Änderung an den Verfolgern.
that-is-actions-action-actions-dd81 = Das {$actions ->
    [one] ist {$actions} Aktion
   *[other] sind {$actions} Aktionen
  }.
redone-everything-that-was-taken-74b3 = Wiederholt: alles, was mit der Flucht oder Auszeit zurückgenommen wurde.
redone-the-getaway-s-result-a98d = Wiederholt: das Ergebnis der Flucht.
redone-a-change-to-the-7e83 = Wiederholt: eine Änderung an den Verfolgern.

## rules/src/bind.rs

dice-cannot-be-rolled-here-0c4a = Hier kann nicht gewürfelt werden, nur in einem Auslöser, im removes einer Maßnahme, einer Wenn-Regel oder einer Tabelle.

## rules/src/book.rs

the-file-is-larger-than-af26 = Die Datei ist größer als {$most} KiB. Prüfe, ob es die Regeldatei ist.
the-file-is-not-in-c6ac = Die Datei ist nicht in UTF-8. Speichere sie im Editor mit Speichern unter als UTF-8.
the-file-cannot-be-read-7ea0 = Die Datei ist nicht lesbar: {$error}. Prüfe Namen und Ordner, oder leg sie zurück.

## rules/src/check.rs

heatsink-needs-this-stat-leave-cb4e = Heatsink braucht diesen Wert. Lass ihn eingeschaltet.
this-must-be-from-to-b1e5 = Das muss zwischen 2 und 6 liegen.
this-must-be-or-more-5e79 = Das muss 1 oder mehr sein.
to-use-zone-ask-for-50b7 = Um zone zu nutzen, frage sie zuerst ab: Füge zone = "zone" zu inputs = {"{"} {"}"} dieses Auslösers hinzu.
to-use-zone-ask-for-2efb = Um zone zu nutzen, frage sie zuerst ab: Füge unter „Fragt nach“ eine Eingabe namens zone der Art Zone hinzu.
only-a-number-has-a-0aa4 = Nur eine Zahl hat Minimum und Maximum. Lass sie weg.
make-min-no-higher-than-d1ed = min darf nicht höher sein als max.
make-least-no-higher-than-b30d = „Minimum“ darf nicht höher sein als „Maximum“.
only-one-of-the-inputs-0f83 = Nur eine der Eingaben kann ein Feind sein. Entferne die anderen.
this-name-is-taken-by-055e = Diesen Namen trägt schon eine Eingabeart. Wähle einen anderen.
this-overflow-is-rolled-for-ebd7 = Für diese Überlastung wird gewürfelt. Füge eine Zeile wie risk_dice = "heat - capacity" hinzu.
this-overflow-is-rolled-for-65b0 = Für diese Überlastung wird gewürfelt. Gib ihre Risikowürfel ein, etwa heat - capacity.
this-remedy-does-nothing-yet-e692 = Diese Maßnahme tut noch nichts. Füge eine Zeile für removes oder price hinzu.
this-remedy-does-nothing-yet-bbaf = Diese Maßnahme tut noch nichts. Gib die abgebaute Heat oder ihren Preis ein.
only-a-remedy-that-takes-f0b0 = Nur eine Maßnahme, die Tage kostet, kann im Kalender dauern. Füge eine Zeile für days hinzu, oder nutze wait_days.
only-a-remedy-that-takes-6120 = Nur eine Maßnahme, die Tage kostet, kann im Kalender dauern. Gib ihre Tage ein, oder setze dies auf 0.
this-uses-hits-but-the-7580 = Das nutzt hits, aber die Maßnahme hat keinen Wurf. Füge einen hinzu: rolls = [{"{"} attribute = "logic", skill = "hacking" {"}"}].
this-uses-hits-but-the-97c5 = Das nutzt hits, aber die Maßnahme hat keinen Wurf. Drücke Hinzufügen neben „Würfe“.
there-is-no-stat-of-8270 = Diese Senke hat keinen Wert namens {$stat}.
list-dice-of-to-sides-b135 = Liste Würfel mit 2 bis 100 Seiten auf, den kleinsten zuerst: [4, 6, 8, 10, 12].
this-must-be-for-none-3dbe = Das muss 0 für keinen sein oder ein Würfel mit 2 bis 100 Seiten.
a-tier-is-named-after-b3a8 = Ein Rang heißt wie sein Würfel, kleingeschrieben: d8.

## rules/src/compare.rs

the-noun-label-is-removed-f904 = Entfernt: {$noun} „{$label}“
the-noun-label-is-new-2e9a = Neu: {$noun} „{$label}“. {$words}
the-noun-was-is-now-7720 = {$noun} „{$was}“ heißt nun „{$label}“
the-noun-label-has-changed-e96c = Geändert: {$noun} „{$label}“. Jetzt: {$words} (Vorher: {$was})
the-rules-now-fire-in-d693 = Die Regeln greifen nun in dieser Reihenfolge: {$rules}
name-is-new-value-ac00 = {$name} ist neu: {$value}
name-is-removed-263d = {$name} ist entfernt
name-loses-lost-and-gains-0b6b = {$name}: verliert {$lost} und erhält {$gained}
name-loses-lost-7aec = {$name}: verliert {$lost}
name-gains-gained-2182 = {$name}: erhält {$gained}
name-was-was-now-now-e821 = {$name}: vorher {$was}, jetzt {$now}
yes-8a79 = ja
no-9390 = nein
label-shown-b8c4 = „{$label}“ ({$shown})

## rules/src/depth.rs

this-is-nested-more-than-7226 = Das ist mehr als {$MAX_DEPTH} Ebenen tief verschachtelt, wie keine Hausregel. Prüfe Punkte und Klammern.

## rules/src/dice/term.rs

hits-on-count-d-444c = Erfolge auf {$count}W6
best-of-count-d-sides-f338 = bester aus {$count}W{$sides}

## rules/src/edit/error.rs

that-is-not-a-key-5d08 = Das ist kein Schlüssel der Regeln. Schreibe ihn mit Punkten, wie zones.AAA.
key-is-a-list-which-2317 = {$key} ist eine Liste und wird als Ganzes geändert. Sende alle ihre Einträge.
a-list-cannot-have-an-8db4 = Eine Liste darf keinen leeren Eintrag haben. Fülle ihn aus, oder lass ihn weg.
this-value-has-too-many-bc8f = Dieser Wert hat zu viele verschachtelte Tabellen. Prüfe, was gesendet wurde.
the-rules-file-has-a-3175 = Die Regeldatei hat einen Fehler in Zeile {$line}, daher wurde nichts geändert. Behebe ihn im Editor, speichere und versuch es erneut. {$cause}
the-rules-would-have-a-66fb = Die Regeln hätten einen Fehler in Zeile {$line}, Spalte {$column}, daher wurde nichts gespeichert. {$cause}
the-recipe-would-change-what-6faa = Das Rezept würde ändern, was du selbst gesetzt hast, daher wurde nichts gespeichert: {$changes}. Füge es mit replace hinzu (--replace in der Befehlszeile), um seine Werte zu übernehmen.
the-rules-file-was-saved-fa27 = Die Regeldatei wurde inzwischen anderswo gespeichert, daher wurde nichts geändert. Sieh sie dir an und wiederhole deine Änderung.
the-rules-file-is-read-6be1 = Die Regeldatei ist schreibgeschützt, daher wurde nichts geändert. Heb den Schutz auf und versuch es erneut.
the-folder-of-the-rules-2fab = Der Ordner der Regeldatei fehlt, daher wurde nichts geändert. Leg ihn zurück oder schließe sein Laufwerk an, und versuch es erneut.
the-rules-file-cannot-be-533e = Die Regeldatei lässt sich nicht speichern ({$error}), daher wurde nichts geändert. Prüfe, ob Datei und Ordner les- und schreibbar sind und der Datenträger Platz hat.
key-from-own-to-recipe-206c = {$key} von {$own} zu {$recipe}

## rules/src/effects.rs

set-target-to-value-8876 = setze {$target} auf {$value}
add-amount-to-target-b518 = addiere {$amount} zu {$target}
roll-on-the-table-table-5b8b = würfle auf der Tabelle „{$table}“
say-sentence-2a59 = sage „{$sentence}“
tell-the-gm-sentence-5c81 = sage der SL „{$sentence}“
its-heat-9aa3 = Heat der Senke

## rules/src/events.rs

the-heat-that-the-trigger-5931 = die Heat, die der Auslöser gab
the-change-with-its-sign-7e7e = die Änderung, mit Vorzeichen
the-downtime-s-days-56ae = die Tage der Auszeit
the-heat-removed-4216 = die abgebaute Heat
what-was-spent-36a2 = was ausgegeben wurde
the-roll-s-raises-47ac = die Steigerungen des Wurfs
the-final-roll-s-hits-21e8 = die Erfolge des letzten Wurfs
if-the-final-roll-glitched-fe50 = 1, wenn der letzte Wurf ein Patzer war
when-the-gm-or-a-2665 = Wenn die SL oder ein Spieler drückt
when-the-gm-presses-it-68c2 = Wenn die SL drückt
when-trigger-is-recorded-ac1d = Wenn „{$trigger}“ eingetragen wird
when-a-trigger-is-recorded-98b3 = Wenn ein Auslöser eingetragen wird
when-a-run-starts-2f51 = Wenn ein Run beginnt
when-a-run-ends-de3e = Wenn ein Run endet
when-the-heat-on-any-9935 = Wenn sich die Heat ändert ({$sink})
when-any-sink-is-compromised-6156 = Wenn etwas kompromittiert wird ({$sink})
when-the-getaway-s-final-c3d3 = Wenn der letzte Wurf der Flucht feststeht
when-any-sink-brings-trouble-8df4 = Wenn es Ärger gibt ({$sink})
when-an-enemy-learns-of-200b = Wenn ein Feind von etwas erfährt ({$sink})
when-a-downtime-opens-f50e = Wenn eine Auszeit beginnt
when-a-downtime-closes-8758 = Wenn eine Auszeit endet
days-every-day-every-days-12bf = {$days ->
    [one] Jeden Tag
   *[other] Alle {$days} Tage
  }
when-remedy-is-finished-6cd7 = Wenn „{$remedy}“ abgeschlossen wird
when-a-remedy-is-finished-877d = Wenn eine Maßnahme abgeschlossen wird ({$sink})
when-the-outcome-of-action-7905 = Wenn „{$action}“ mit „{$outcome}“ ausgeht
when-the-outcome-of-a-b3fc = Wenn eine Auszeit-Aktion mit „{$outcome}“ ausgeht
when-action-is-resolved-0666 = Wenn „{$action}“ abgehandelt wird
when-a-downtime-action-is-4fc4 = Wenn eine Auszeit-Aktion abgehandelt wird
when-track-changes-fae3 = Wenn sich {$track} ändert
when-any-track-changes-6de5 = Wenn sich irgendeine Leiste ändert

## rules/src/formula/expr.rs

it-divides-by-zero-24f2 = sie teilt durch null
a-number-in-it-grows-7c0a = eine Zahl darin wird zu groß
it-needs-a-value-for-6a30 = sie braucht einen Wert für {$name}
it-rolls-more-than-max-e86e = sie wirft mehr als {$MAX_POOL} Würfel auf einmal
a-die-in-it-does-6896 = ein Würfel darin hat nicht 1 bis {$MAX_SIDES} Seiten
it-rolls-dice-b862 = sie würfelt

## rules/src/formula/notation.rs

for-a-die-that-aces-8951 = Für einen explodierenden Würfel schreibe x: 1d6x.
heatsink-does-not-play-these-5380 = Diese Würfel spielt Heatsink nicht. Es spielt 2d6, d%, 4d6kh3, 2d20kl, 1d6x und 6d6cs>=5, mit höchstens einer solchen Endung.

## rules/src/formula/parse.rs

use-a-decimal-point-not-6ee3 = Nutze einen Dezimalpunkt, kein Komma: 1.5. Schreibe Tausender ohne Trennung: 1000.
this-formula-is-longer-than-f57d = Diese Formel ist länger als {$MAX_LENGTH} Zeichen. Kürze sie.
an-operator-such-as-or-477b = Hier fehlt ein Operator wie + oder *.
to-multiply-use-c268 = Zum Multiplizieren nutze *.
for-both-write-and-ef48 = Für beides schreibe and.
for-either-write-or-144b = Für eines von beiden schreibe or.
to-compare-use-or-c166 = Zum Vergleichen nutze ==, <= oder >=.
only-one-comparison-fits-here-f01b = Hier passt nur ein Vergleich. Für zwei schreibe and dazwischen.
write-dice-with-a-d-8d2b = Schreibe Würfel mit d, wie in 2d6.
a-name-has-no-spaces-d986 = Ein Name hat keine Leerzeichen. Schreibe ihn als {$name}, oder setze einen Operator dazwischen.
brackets-go-more-than-max-32a1 = Klammern gehen hier mehr als {$MAX_DEPTH} Ebenen tief. Vereinfache die Formel.
this-number-is-too-large-1df9 = Diese Zahl ist zu groß. Nimm eine kleinere.
the-formula-needs-a-number-89e6 = Die Formel braucht hier eine Zahl oder einen Namen.
this-cannot-be-rolled-error-8539 = Das lässt sich nicht würfeln: {$error}. Ändere die Würfel.
has-takes-a-name-in-9fcc = has nimmt einen Namen in geraden Anführungszeichen: has('Distinctive Style').
write-dice-as-roll-count-43d2 = Schreibe Würfel als roll(Anzahl, Seiten), best(Anzahl, Seiten) oder hits(Pool).
there-is-no-function-called-c39b = Es gibt keine Funktion namens {$name}. {$hint}
name-takes-three-values-if-7815 = {$name} nimmt drei Werte: if(Bedingung, dann, sonst).
name-takes-two-or-more-fc38 = {$name} nimmt zwei oder mehr Werte, mit Kommas dazwischen.
name-takes-one-value-for-72ae = {$name} nimmt einen Wert. Für Brüche nutze einen Dezimalpunkt: 1.5.
a-closing-bracket-or-an-4f33 = Hier fehlt eine schließende Klammer oder ein Operator.

## rules/src/formula/working.rs

not-inner-3a72 = nicht {$inner}
left-and-right-8469 = {$left} und {$right}
left-or-right-349f = {$left} oder {$right}
dice-that-were-not-rolled-7075 = nicht geworfene Würfel
the-lower-of-all-6e15 = der kleinere Wert von {$all}
the-lowest-of-all-0e10 = der kleinste Wert von {$all}
the-higher-of-all-3d9d = der größere Wert von {$all}
the-highest-of-all-6efb = der größte Wert von {$all}
all-rounded-down-80fa = {$all} abgerundet
all-rounded-up-c38b = {$all} aufgerundet
all-without-its-sign-3ba6 = {$all} ohne Vorzeichen
the-digits-in-all-431e = die Stellen von {$all}
taken-since-reason-0392 = {$taken}, denn {$reason}
inner-raised-to-bound-ada2 = {$inner}, angehoben auf {$bound}
inner-capped-at-bound-5fba = {$inner}, begrenzt auf {$bound}
that-8e7f = das
left-is-below-right-8f4c = {$left} ist unter {$right}
left-is-at-least-right-3f40 = {$left} ist mindestens {$right}
left-is-above-right-d403 = {$left} ist über {$right}
left-is-at-most-right-e30e = {$left} ist höchstens {$right}
left-is-right-bc8b = {$left} ist {$right}
left-is-not-right-a380 = {$left} ist nicht {$right}

## rules/src/house.rs

a-line-for-sink-goes-a8da = Eine Zeile für sink gehört zu einem Ereignis über eine Senke oder zu each = "sink". Ändere das, oder entferne diese Zeile.
players-can-press-only-a-d251 = Spieler können nur einen Knopf mit each = "runner" drücken. Füge das hinzu, oder entferne diese Zeile.
sink-1978 = Senke

## rules/src/house_bind.rs

this-rule-already-has-a-9629 = Diese Regel hat schon einen Wert dieses Namens. Wähle einen anderen.
a-value-of-this-rule-a163 = ein eigener Wert dieser Regel
the-sink-s-heat-27ec = die Heat der Senke
the-heat-that-the-sink-ac57 = die Heat, die die Senke sicher hält
this-rule-has-no-typed-90ce = Diese Regel hat kein {$typed} zum Ändern.
it-can-change-choices-b64f = Sie kann {$choices} ändern.
this-rule-has-no-typed-0731 = Diese Regel hat kein {$typed} zum Nutzen.
it-can-use-choices-a506 = Sie kann {$choices} nutzen.
that-needs-a-runner-add-8df4 = Das braucht einen Runner: Füge each = "runner" hinzu und nutze es außerhalb von let.
that-needs-a-sink-add-487c = Das braucht eine Senke: Füge each = "sink" hinzu und nutze es außerhalb von let.
that-needs-an-enemy-add-4216 = Das braucht einen Feind: Füge each = "enemy" hinzu und nutze es außerhalb von let.
that-needs-an-entry-of-5cb6 = Das braucht einen Eintrag von {$list}: Frage einen ab, oder füge each = "{$list}" hinzu.
for-that-choose-each-under-6f8e = Wähle dafür in den weiteren Optionen der Regel „{$each}“ unter „Für jeden“.

## rules/src/house_check.rs

there-are-more-than-max-031f = Hier stehen mehr als {$MAX_TRACKS} Leisten. Entferne einige.
formulas-already-use-this-name-f9e2 = Formeln nutzen diesen Namen schon. Wähle einen anderen, etwa my_{$key}, und füge label = "{$label}" hinzu, um diesen anzuzeigen.
this-list-has-entries-entries-d442 = Diese Liste hat {$entries} Einträge, eine mit Leisten darf {$MAX_OWNERS} haben. Kürze oder teile sie.
this-must-be-from-lowest-d469 = Das muss zwischen {$lowest} und {$most} liegen.
a-track-has-at-most-1955 = Eine Leiste hat höchstens {$MAX_STAGES} Stufen. Entferne einige.
this-list-is-empty-add-a1ab = Diese Liste ist leer. Füge eine Zeile wie Leise = 0 hinzu.
this-list-is-empty-press-716e = Diese Liste ist leer. Drücke Hinzufügen neben „Einträge“.
say-how-often-it-fires-0fb4 = Gib an, wie oft sie greift, mit einer Zeile wie every = 30.
say-how-often-it-fires-ae26 = Gib unter „Abstand in Tagen“ an, wie oft sie greift.
a-button-is-about-one-3b8e = Ein Knopf betrifft eine Senke. Frage eine ab oder wiederhole ihn für jede Senke, und entferne den Rest.
enemies-are-the-gm-s-0239 = Feinde sind das Geheimnis der SL, ein Spielerknopf kann also nach keinem fragen. Entferne diese Eingabe.
with-each-enemy-the-form-e1b7 = Mit each = "enemy" fragt das Formular schon nach den Feinden. Entferne diese Eingabe oder jene Zeile.
a-button-for-each-enemy-0505 = Ein Knopf für jeden Feind fragt schon nach den Feinden. Entferne dies, oder ändere „Für jeden“.
this-rule-does-nothing-yet-cec1 = Diese Regel tut noch nichts. Füge eine Zeile für set, add, draw, say oder tell_gm hinzu.
this-rule-does-nothing-yet-9c20 = Diese Regel tut noch nichts. Fülle „Setzt“, „Addiert zu“, „Würfelt auf der Tabelle“, „Sagt im Chat“ oder „Sagt der SL“ aus.
a-table-has-from-to-926b = Eine Tabelle hat 1 bis {$MAX_ROWS} Ergebnisse. Füge welche hinzu oder entferne einige.
this-row-could-never-come-7c2e = Diese Zeile käme nie dran. Ordne die Zeilen nach steigendem up_to, und lass es nur in der letzten weg.
this-result-could-never-come-4a7c = Dieses Ergebnis käme nie dran. Lass „Bis“ von einem zum nächsten steigen, und lass es nur im letzten leer.

## rules/src/in_words.rs

words-secret-64fb = {$words} (geheim)
one-for-each-entry-of-133d = Eine für jeden Eintrag von „{$list}“
one-for-the-crew-ed1b = Eine für die Crew
one-for-each-runner-7214 = Eine für jeden Runner
one-for-each-enemy-6330 = Eine für jeden Feind
with-a-gauge-of-size-5f8b = mit einer Anzeige von {$size}
never-below-min-ec4c = nie unter {$min}
never-above-max-7f5e = nie über {$max}
with-the-stages-stages-14fe = mit den Stufen {$stages}
which-players-see-for-the-47f4 = für Spieler sichtbar bei Feinden, die sie kennen
for-the-gm-s-eyes-10ba = nur für die SL
modifier-dice-die-dice-on-b246 = {$modifier} {$dice ->
    [one] Würfel
   *[other] Würfel
  } auf die Würfe
it-shows-on-their-tab-3514 = es erscheint im Reiter
for-a-runner-while-test-7ec8 = Für einen Runner, solange {$test}: {$effects}
asking-for-inputs-7bc1 = mit Frage nach {$inputs}
with-values-787a = mit {$values}
for-each-entry-of-list-602b = für jeden Eintrag von „{$list}“
for-each-runner-6eb2 = für jeden Runner
for-each-enemy-929b = für jeden Feind
for-each-sink-298a = je {$sink}
if-test-0b8d = wenn {$test}
effects-or-else-refuse-with-8f03 = {$effects}, oder lehne sonst ab mit „{$refusal}“
occasion-effects-c8f5 = {$occasion}: {$effects}
occasion-effects-its-form-says-4bb8 = {$occasion}: {$effects} (das Formular sagt „{$hint}“)
up-to-up-to-effects-b03b = bis {$up_to}, {$effects}
otherwise-effects-ec98 = sonst {$effects}
roll-dice-rows-d095 = Würfle {$dice}: {$rows}
nothing-shows-9574 = nichts ist zu sehen

## rules/src/input.rs

zone-a8a0 = Zone
number-bd82 = Zahl
switch-3992 = Schalter
enemy-0021 = Feind
text-7198 = Text

## rules/src/keys/check.rs

a-line-for-line-goes-32cb = Eine Zeile für {$line} gehört zu on = "{$event}". Ändere das, oder entferne diese Zeile.
there-are-more-than-max-a832 = Hier stehen mehr als {$MAX_ENTRIES} Einträge. Entferne einige.
write-this-name-with-up-4fbd = Schreibe diesen Namen mit bis zu 64 Buchstaben, Ziffern, Leerzeichen, - und _.
formulas-use-this-name-so-25a2 = Formeln nutzen diesen Namen, schreibe ihn also nur mit Buchstaben, Ziffern und _: net_hits.
formulas-already-use-this-name-202f = Formeln nutzen diesen Namen schon. Wähle einen anderen.

## rules/src/keys/read.rs

this-entry-needs-a-line-ce90 = Dieser Eintrag braucht eine Zeile für {$name}. Füge sie hinzu, oder prüfe die Schreibweise der Überschrift.
this-must-be-a-label-6b11 = Das muss ein Name in "geraden Anführungszeichen" sein oder {"{"} label = "Karma", default = 0 {"}"}.
there-is-no-key-called-7e73 = Hier gibt es keinen Schlüssel namens {$name}. {$hint}
false-takes-a-built-in-2b48 = false nimmt einen eingebauten Wert weg, und dieser Schlüssel hat keinen. Entferne diese Zeile.
this-must-be-a-list-82ee = Das muss eine Liste in [eckigen Klammern] sein.
this-must-be-true-or-7255 = Das muss true oder false sein, ohne Anführungszeichen.
put-a-name-that-has-b116 = Setze einen Namen mit Punkt in Anführungszeichen: "personal.heat" = "1".
this-must-be-a-rule-85f0 = Das muss ein Regelwerk sein oder eine Liste davon.
this-must-be-a-table-fd05 = Das muss eine Tabelle sein: eine [Überschrift] mit Schlüsseln darunter oder Schlüssel in {"{"} geschweiften Klammern {"}"}.
this-must-be-text-in-a359 = Das muss Text in "geraden Anführungszeichen" sein.
this-must-be-a-whole-e9f7 = Das muss eine ganze Zahl von {$least} bis {$most} sein, ohne Anführungszeichen.
this-must-be-a-whole-0b38 = Das muss eine ganze Zahl sein, 0 oder mehr, ohne Anführungszeichen.
this-must-be-a-whole-3f33 = Das muss eine ganze Zahl sein, ohne Anführungszeichen.
word-is-not-allowed-here-2adc = "{$word}" ist hier nicht erlaubt. {$hint}

## rules/src/keys/section.rs

each-entry-of-list-1294 = Jeden Eintrag von „{$list}“
entry-of-list-d64b = Eintrag von „{$list}“
there-is-no-trigger-called-34fb = Es gibt keinen Auslöser namens {$name}.
there-is-no-kind-of-29de = Es gibt keine Art Senke namens {$name}.
there-is-no-innate-sink-826a = Es gibt keine angeborene Senke namens {$name}.
there-is-no-remedy-called-09d7 = Es gibt keine Maßnahme namens {$name}.
there-is-no-action-called-eac9 = Es gibt keine Aktion namens {$name}.
there-is-no-track-called-5445 = Es gibt keine Leiste namens {$name}.
there-is-no-table-called-2e5a = Es gibt keine Tabelle namens {$name}.
there-is-no-stat-under-202a = Unter [stats] gibt es keinen Wert namens {$name}.
name-is-not-allowed-here-a34d = "{$name}" ist hier nicht erlaubt, und keine Liste unter choices heißt so.
there-is-no-kind-of-357f = Es gibt keine Eingabeart namens {$name}.

## rules/src/merge.rs

this-file-is-for-a-fa4f = Diese Datei ist für ein neueres Heatsink. Aktualisiere Heatsink, oder setze format = 1.
this-line-must-read-format-f2f9 = Diese Zeile muss format = 1 lauten, ohne Anführungszeichen.
the-line-format-is-missing-8930 = Die Zeile format = 1 fehlt. Setze sie an den Anfang der Datei.
this-part-of-the-rules-548a = Dieser Teil der Regeln lässt sich nicht abschalten, nur Einträge wie Auslöser oder Senken. Entferne diese Zeile.
write-true-or-false-here-588d = Schreibe hier true oder false, ohne Anführungszeichen.

## rules/src/model.rs

enter-input-as-a-whole-bb91 = Gib {$input} als ganze Zahl ein, 0 oder mehr.

## rules/src/names.rs

how-often-the-sink-has-9557 = wie oft die Senke kompromittiert wurde
if-the-enemy-at-hand-e140 = 1, wenn der beteiligte Feind die Senke kennt
if-the-runner-is-in-4ef3 = 1, wenn der Runner in einer Auszeit ist
the-runner-s-days-of-40a0 = die Auszeit-Tage des Runners
the-heat-on-the-whole-923f = die Heat des ganzen Teams
the-campaign-s-day-9e5e = der Tag der Kampagne
the-runner-s-pending-heat-2ebe = die offene Heat des Runners
the-heat-on-all-of-a17e = die Heat auf allen Senken des Runners

## rules/src/owner.rs

the-crew-7fc6 = Die Crew
each-runner-2274 = Jeden Runner
each-enemy-525b = Jeden Feind
runner-2184 = Runner
sink-35d8 = Senke

## rules/src/problem.rs

in-key-which-has-its-fcd2 = In {$key}, das seinen eingebauten Wert hat: {$cause}
this-line-of-backticks-came-aad9 = Diese Zeile aus Backticks kam mit einem kopierten Rezept. Lösche sie.
the-file-has-the-line-6798 = Die Datei hat die Zeilenenden alter Macs. Speichere sie mit Windows- oder Unix-Zeilenenden.
this-is-in-the-file-7fba = Das steht zweimal in der Datei. Ändere das vorhandene und entferne dieses.
this-line-has-curly-quotes-f36f = Diese Zeile hat typografische Anführungszeichen aus einer Textverarbeitung. Tippe sie als "gerade Anführungszeichen" neu.
this-number-has-a-comma-cc65 = Diese Zahl enthält ein Komma. Schreibe Tausender ohne Trennung (1000) und nutze einen Dezimalpunkt (1.5).
this-line-has-a-non-40a3 = Diese Zeile hat ein geschütztes Leerzeichen, wie von einer Webseite kopiert. Tippe ihre Leerzeichen neu.
write-true-or-false-here-6bda = Schreibe hier true oder false, kleingeschrieben.
text-and-formulas-go-in-b39a = Text und Formeln stehen in "geraden Anführungszeichen". Setze sie um diesen Wert.
this-line-cannot-be-read-3adc = Diese Zeile ist nicht lesbar: {$why}. Text und Formeln stehen in "geraden Anführungszeichen".

## rules/src/recipes.rs

there-is-no-recipe-called-c51e = Es gibt kein Rezept namens {$name}. {$names}

## rules/src/secrecy.rs

the-gm-s-secret-89ab = Geheimnis der SL

## rules/src/trial.rs

user-uses-this-noun-change-d32e = „{$user}“ nutzt diesen Eintrag ({$noun}). Ändere das zuerst, oder schalte es ab.

## rules/src/zone.rs

zone-name-8857 = Zone {$name}
no-zone-9cb5 = keine Zone

## store/src/advice.rs

file-was-written-by-a-5c35 = {$file} wurde von einem neueren Heatsink geschrieben und bleibt unberührt. Aktualisiere Heatsink und starte es erneut.
heatsink-cannot-save-in-folder-9e1f = Heatsink kann in {$folder} nicht speichern ({$cause}), daher wurde nichts geändert. Schaffe Platz oder mach den Ordner beschreibbar, und versuch es erneut.
file-is-damaged-cause-heatsink-d4fb = {$file} ist beschädigt ({$cause}). Heatsink schreibt nicht hinein. {$advice}
file-was-deleted-moved-or-3365 = {$file} wurde gelöscht, verschoben oder ersetzt, während Heatsink lief. Es nimmt keine Aktionen mehr an. {$advice}
to-restore-stop-heatsink-run-8b04 = Zum Wiederherstellen: Beende Heatsink, führe {$command} aus und starte es erneut. Jene Sicherung ist vollständig und enthält {$holdings}.
heatsink-restore-has-no-whole-0fb7 = `heatsink restore` hat keine vollständige Sicherung. Zum Wiederherstellen aus einem Export: Beende Heatsink, verschiebe {$BACKUPS} und jede Datei, deren Name mit {$FILE} beginnt, aus {$folder}, und führe dann `heatsink import --data "{$folder}"` mit dem Export aus.
no-world-9e6d = keine Welt

## text/src/dates.rs

day-month-year-ade3 = {$day}. {$month} {$year}
january-3708 = Januar
february-c877 = Februar
march-9d95 = März
april-4afe = April
may-8c78 = Mai
june-d580 = Juni
july-e9cf = Juli
august-a66d = August
september-cd55 = September
october-fdd7 = Oktober
november-9de6 = November
december-8fb2 = Dezember
label-text-dc8f = {$label}: {$text}
d-sides-c603 = W{$sides}

## text/src/words.rs

there-are-none-to-choose-f8ef = Hier steht nichts zur Wahl.
the-choices-are-choices-74e8 = Zur Wahl stehen {$choices}.
did-you-mean-name-0843 = Meintest du {$name}?
whole-fraction-e24d = {$whole},{$fraction}
thousands-rest-23b2 = {$thousands}.{$rest}

## ../protocol/src/rule_set.rs

heat-getaway-14ac = Heat & Getaway
heat-hunted-c2d1 = Heat & Hunted
its-own-house-rules-e52d = ihre eigenen Hausregeln

## The keys of the rules, the built-in rules and the recipes

for-one-risk-roll-a-181d = 0 für einen Risikowurf je Auszeit, sonst einer je so viele angefangene Tage.
a-559a = A
a-heat-die-wins-ties-e83c = Ein Heat-Würfel gewinnt Gleichstände, und Untertauchen senkt ihn um zwei statt drei Stufen.
a-mafia-capo-an-a-79f1 = Ein Mafia-Capo, ein A-Konzern, Bundesagenten, eine grenzüberschreitende Gang
a-sin-that-is-read-278c = Eine ausgelesene SIN kostet für jedes Verbrennen 2 Heat mehr, wenn der Feind, der sie sieht, sie kennt.
a-burned-sin-gets-noticed-80cf = Eine verbrannte SIN fällt auf
a-button-is-pressed-003e = Ein Knopf wird gedrückt
a-camera-or-biometric-check-12b0 = Eine Kamera- oder Biometrieprüfung durch eine Gruppe, die eine Akte über den Runner hat.
a-contact-takes-offence-36bf = Ein Kontakt ist beleidigt
a-downtime-action-is-taken-7008 = Eine Auszeit-Aktion wird ausgeführt
a-downtime-closes-65a2 = Eine Auszeit endet
a-downtime-opens-c954 = Eine Auszeit beginnt
a-formula-with-dice-such-ba69 = Eine Formel mit Würfeln, etwa 2d6.
a-large-street-gang-mob-c817 = Eine große Straßengang, Mafia-Unterbosse, ein Policlub-Ortsverband: weniger als zwei Dutzend Leute
a-name-in-curly-brackets-7baa = Ein Name in geschweiften Klammern, etwa {$day}, wird eingesetzt.
a-negative-amount-takes-away-c97c = Eine negative Menge zieht ab.
a-number-shown-after-the-c008 = Eine Zahl, die nach dem Text steht.
a-patrol-asks-after-runner-7a08 = Eine Streife fragt nach {$runner}.
a-patrol-stops-runner-and-24ff = Eine Streife hält {$runner} an und lässt es dabei bewenden.
a-pursuer-who-gives-heat-0e87 = Ein Verfolger, der Heat macht.
a-pursuer-who-hunts-7b21 = Ein Verfolger, der jagt.
a-quality-the-form-points-1eec = Ein Vor- oder Nachteil. Das Formular zeigt, wer ihn hat.
a-remedy-is-finished-5800 = Eine Maßnahme wird abgeschlossen
a-risk-roll-brings-trouble-f419 = Ein Risikowurf bringt Ärger
a-risk-roll-for-each-f23e = Ein Risikowurf für jeden Monat Auszeit
a-run-ends-31dd = Ein Run endet
a-run-starts-b5db = Ein Run beginnt
a-runner-can-train-in-d7d4 = Ein Runner kann in der Auszeit trainieren. Das kostet 7 Tage, die dann für seine Heat fehlen.
a-runner-s-stats-each-0fb6 = Die Werte eines Runners, jeder als Name oder als Tabelle.
a-secret-roll-for-betrayal-31ac = Ein geheimer Wurf auf Verrat
a-sentence-added-to-its-b5b0 = Ein Satz, der zur Chatkarte hinzukommt.
a-sentence-shown-in-a-b371 = Ein Satz im Formular eines Knopfs.
a-sink-is-compromised-5678 = Eine Senke wird kompromittiert
a-sink-that-is-over-1ab5 = Für eine überlastete Senke wird je angefangene 30 Tage Auszeit einmal gewürfelt. Eine lange Pause ist so nicht sicherer als mehrere kurze.
a-sink-s-heat-changes-a943 = Die Heat einer Senke ändert sich
a-tie-goes-to-7845 = Gleichstand gewinnt
a-track-changes-53b2 = Eine Leiste ändert sich
a-track-s-key-is-66c7 = Der Schlüssel einer Leiste ist ihr Name in Formeln.
a-trigger-gives-heat-d7a1 = Ein Auslöser gibt Heat
a-variant-of-richard-gaywood-7129 = Eine Variante von Richard Gaywoods Sprawlrunners-Regeln auf paydata.org.
a-when-rule-an-undo-ba77 = Weder Wenn-Regel noch Rückgängig oder Wiederholen führt einen Bogen da hinaus.
a-word-for-each-value-984d = Ein Wort für jeden Wert, vom niedrigsten an. Das letzte gilt für alle darüber.
a-worldwide-division-of-an-51d5 = Eine weltweite Abteilung eines AAA-Megakonzerns
aa-58bb = AA
aaa-cb1a = AAA
actions-in-a-downtime-44e2 = Aktionen je Auszeit
add-to-your-stash-160e = Vorrat aufstocken
add-up-the-modifiers-for-e531 = Addiere die Modifikatoren für das, was die Runner in dieser Sitzung getan haben.
added-to-rolls-26f1 = Auf Würfe addiert
added-to-the-roll-9ebb = Wird zum Wurf addiert.
added-to-the-rolls-that-887d = Wird zu den Würfen addiert, die Heatsink für den Runner macht: Würfel in Shadowrun, zum Ergebnis in Savage Worlds.
adds-a-downtime-action-a-4e3f = Fügt eine Auszeit-Aktion hinzu: Ein Wurf auf Überreden bringt einen neuen Kontakt und je Steigerung einen weiteren.
adds-a-remedy-karma-take-78a0 = Fügt eine Maßnahme hinzu: 2 Karma nehmen 1 Heat von einer Connection.
adds-a-trigger-for-shooting-dc52 = Fügt einen Auslöser für Schüsse hinzu: 1 Heat je Salve, bis 3, plus die Heat der Zone.
adds-a-trigger-that-gives-c66c = Fügt einen Auslöser hinzu, der 1 Heat je volle zehn Tote gibt.
adds-to-3ff9 = Addiert zu
after-richard-gaywood-s-sprawlrunners-83d1 = Nach Richard Gaywoods Sprawlrunners-Regeln auf paydata.org.
after-scum-and-villainy-by-7e72 = Nach Scum and Villainy von Stras Acimovic und John LeBoeuf-Little, bei Off Guard Games und Evil Hat.
after-shadowrun-sixth-world-catalyst-98a3 = Nach Shadowrun, Sixth World (Catalyst Game Labs). Grundlage war eine Fan-Übersetzung, prüfe die Zahlen also in deinem Buch.
after-a-game-press-heat-0c54 = Drücke nach einer Sitzung „Heat-Wurf“ für einen Wurf mit 2W6 plus Modifikator. Ab 9 erhält der Bogen jedes Runners 1 Heat, ab 15 sind es 2.
after-a-later-revision-of-dd27 = Nach einer späteren Fassung von „Rules: Heat“ im Jackpoint-Wiki.
after-the-corporate-clocks-of-5b5d = Nach den Konzernuhren aus The Sprawl von Hamish Cameron, bei Ardens Ludere.
amount-49e9 = Menge
an-enemy-learns-of-a-6a5c = Ein Feind erfährt von einer Senke
an-enemy-takes-note-a3ba = Ein Feind merkt es sich
an-enemy-s-clock-is-db7c = Die Uhr eines Feindes ist voll
an-enemy-s-track-is-8d38 = Die Leiste eines Feindes ist geheim, außer du wählst Nein und die Spieler kennen diesen Feind.
an-open-roll-for-trouble-ac21 = Ein offener Wurf auf Ärger
another-of-the-runner-s-333c = Ein anderer Wert des Runners, den dieser nicht übersteigen kann.
any-2b50 = Beliebig
asking-around-4110 = Fragt herum
asks-for-f07b = Fragt nach
at-war-74fb = Im Krieg
attention-c2eb = Aufmerksamkeit
b-df7e = B
based-on-blades-in-the-7e7e = Basiert auf Blades in the Dark (bladesinthedark.com) von John Harper, bei One Seven Design, unter der Lizenz Creative Commons Attribution 3.0 (creativecommons.org/licenses/by/3.0).
beaten-3dbd = Geschlagen
below-the-first-the-pursuer-5d46 = Unter dem ersten ist der Verfolger fort.
blades-in-the-dark-4a5d = Blades in the Dark
blandness-fcc0 = Unauffälligkeit
bribe-a-clerk-06a1 = Sachbearbeiter bestechen
burned-sins-cost-more-5369 = Verbrannte SINs kosten mehr
bursts-f320 = Salven
c-6b23 = C
calendar-d5d0 = Kalender
calendar-days-32da = Kalendertage
capacity-ae65 = Kapazität
caps-the-hits-of-each-8fe2 = Begrenzt die Erfolge jedes Wurfs auf sein Limit.
case-does-not-matter-in-dc12 = Groß- und Kleinschreibung ist im Namen einer Zone egal.
charisma-d046 = Charisma
charisma-etiquette-corporate-34d2 = Charisma + Gebräuche (Konzern)
choices-2f75 = Auswahllisten
clean-up-the-trail-079a = Spuren verwischen
clock-93ff = Uhr
closing-in-a1c7 = Kommt näher
con-sneaking-impersonation-or-palming-ea1c = Überreden, Schleichen, Verkörperung oder Fingerfertigkeit mit etwas Verbotenem oder Unlizenziertem.
conditions-97d4 = Zustände
connection-639a = Einfluss
contact-2b5c = Connection
contained-ac9a = Begrenzt
corporate-clocks-e5f2 = Konzernuhren
crew-heat-07bf = Heat der Crew
critical-427d = Kritisch
curious-bcbd = Neugierig
d-3f39 = D
dangerous-driving-6845 = Gefährliches Fahren
days-for-each-risk-roll-a2db = Tage je Risikowurf
days-pass-52cc = Tage vergehen
days-to-wait-9dfb = Wartetage
deaths-cab7 = Tote
default-21b1 = Standard
defaulting-c814 = Improvisieren
dice-6e63 = Würfel
dice-from-helpers-c908 = Würfel von Helfern
distinctive-style-ac52 = Auffälliger Stil
distinctive-style-and-blandness-eb60 = Auffälliger Stil und Unauffälligkeit
done-11a6 = Erledigt
downtime-actions-2eca = Auszeit-Aktionen
downtime-days-a74c = Auszeit-Tage
e-a9f5 = E
each-sin-that-is-compromised-8116 = Jede kompromittierte SIN gibt dem Bogen ihres Runners 1 Prominenz.
each-enemy-has-a-clock-aa9b = Jeder Feind hat eine Uhr mit benannten Stufen, die nach jedem Run gegen ihn vorrückt. Spieler sehen die Uhren derer, die du im Dossier als bekannt markierst.
each-enemy-has-a-secret-7560 = Jeder Feind hat eine geheime Uhr mit 6 Feldern, die sich mit der Heat der Auslöser füllt, die er sieht. Du erfährst, wenn eine voll ist. Setze sie auf 0, sobald der Feind gehandelt hat.
each-sink-e355 = Jede Senke
each-star-system-has-its-6757 = Jedes Sternensystem hat eigene Heat und eine eigene Fahndungsstufe. Bei 8 Heat steigt die Stufe, der Rest bleibt. Benenne die Systeme unter Auswahllisten, und drücke nach jedem Job „Heat für einen Job in einem System“.
edge-cost-01e7 = Edge-Kosten
edge-points-left-1164 = Übrige Edge-Punkte
edge-rating-7086 = Edge-Attribut
ends-on-a-compromise-7a63 = Endet bei Kompromittierung
enemy-clocks-b47b = Feinduhren
entries-7cb7 = Einträge
every-days-on-the-calendar-4a92 = Alle 30 Kalendertage verliert jede Senke 1 Heat.
every-formula-about-a-runner-6ea4 = Jede Formel über einen Runner kann sie nutzen.
every-runner-has-one-b446 = Jeder Runner hat eine
every-so-many-days-32c6 = Abstand in Tagen
every-trigger-gives-more-heat-42c6 = Jeder Auslöser gibt einem Runner mit Auffälligem Stil 1 Heat mehr und einem mit Unauffälligkeit 1 weniger.
exposure-cc54 = Aufsehen
failed-test-taken-as-heat-b9a7 = Misslungene Probe als Heat
fallback-sink-9fd9 = Ausweichsenke
fallout-039b = Nachspiel
favours-lapse-de25 = Gefallen verfallen
for-each-8f23 = Für jeden
format-2f34 = Format
formula-d00b = Formel
formulas-can-use-each-answer-900d = Formeln können jede Antwort unter ihrem Namen nutzen.
frontier-85db = Grenzgebiet
game-systems-88ae = Spielsysteme
gave-a-name-on-a-a607 = Namen einer SIN genannt
gave-their-street-name-f6a6 = Straßennamen genannt
getaway-ae49 = Flucht
glitches-when-e632 = Patzer, wenn
gunfire-5142 = Schüsse
heat-hunted-0dda = Heat & Hunted.
heat-fades-57cc = Heat verblasst
heat-for-each-point-15ab = Heat je Punkt
heat-for-each-star-system-76e4 = Heat für jedes Sternensystem
heat-from-a-job-acc4 = Heat für einen Job
heat-from-a-job-in-f35a = Heat für einen Job in einem System
heat-gained-2f63 = Erhaltene Heat
heat-removed-764c = Abgebaute Heat
heat-roll-0035 = Heat-Wurf
heatsink-house-rules-90f2 = Heatsink-Hausregeln.
heatsink-s-own-after-the-2a40 = Von Heatsink, nach den Fortschrittsuhren aus Blades in the Dark von John Harper.
heatsink-s-own-b5b6 = Von Heatsink.
heatsink-s-own-karma-is-330c = Von Heatsink. Karma stammt aus Shadowrun (Catalyst Game Labs).
heatsink-s-own-public-awareness-43a9 = Von Heatsink. Prominenz stammt aus Shadowrun (Catalyst Game Labs).
heatsink-s-own-the-qualities-8098 = Von Heatsink. Die Vor- und Nachteile stammen aus Shadowrun (Catalyst Game Labs).
help-them-out-d1c2 = Aushelfen
hide-the-numbers-b1c6 = Zahlen verbergen
holds-while-df30 = Gilt, solange
home-system-5cf4 = Heimatsystem
hostile-turf-b036 = Feindliches Revier
how-shadowrun-dice-are-read-f3ae = Wie Shadowrun-Würfel gelesen werden.
how-much-more-makes-a-3602 = Wie viel mehr eine Steigerung ergibt.
hunted-6aaf = Gejagt
if-not-they-see-cold-a29e = Wenn nicht, sehen sie kalt, warm, voll oder überlastet.
in-place-of-dice-edge-defe = Statt `dice.edge_cost`, für dieses System.
intuition-area-knowledge-9196 = Intuition + Ortskenntnis
it-always-takes-a-share-b6d4 = Sie nimmt immer einen Anteil
it-fires-each-time-that-0747 = Sie greift jedes Mal, wenn der Kalender ein Vielfaches davon erreicht.
it-fires-only-where-this-01a4 = Sie greift nur, wo dies nicht 0 ist.
it-holds-for-a-runner-8d8a = Er gilt für einen Runner, solange dies über 0 liegt.
it-is-getaway-hunted-house-6e37 = Es ist `getaway`, `hunted`, `house` oder eine Liste davon. `both` steht für die ersten beiden.
it-is-compromised-a4bb = Sie wird kompromittiert
it-shows-under-waiting-for-12c5 = Es erscheint unter „Wartet auf dich“.
it-takes-days-of-this-480d = Es kostet 7 Tage dieser Auszeit.
it-takes-a-bribe-to-b20c = Nur Schmiergeld lässt den Ärger von {$runner} verschwinden.
item-type-5b71 = Typ des Gegenstands
its-rows-lowest-first-826c = Ihre Zeilen, die niedrigste zuerst.
its-value-for-a-runner-be66 = Der Wert für einen Runner, dessen Bogen ihn nicht hat.
just-once-505a = Nur einmal
karma-296e = Karma
karma-calms-a-contact-f999 = Karma beruhigt eine Connection
kept-for-a646 = Geführt für
killing-4123 = Tötung
kind-f538 = Art
kind-of-organisation-a852 = Art der Organisation
kind-of-sink-a55b = Art der Senke
label-0e66 = Bezeichnung
least-0261 = Minimum
least-spent-364c = Mindestpreis
leave-it-empty-in-the-023d = Lass es im letzten Ergebnis leer, für alles Höhere.
legal-security-read-a-broadcast-978c = Legale Sicherheitskräfte lesen eine gesendete SIN aus und sehen den Runner jetzt oder später als Bedrohung.
length-of-its-gauge-1c11 = Länge der Anzeige
let-things-cool-off-b9e5 = Gras darüber wachsen lassen
lets-players-enter-the-hits-d00b = Lässt Spieler die am Tisch gewürfelten Erfolge eintragen, wie es die SL kann.
lifestyle-2e6c = Lebensstil
limit-from-each-helper-9a10 = Limit je Helfer
limits-are-a-rule-of-e64d = Limits sind eine Regel aus Shadowrun, 5. Edition (Catalyst Game Labs).
limits-cap-hits-1e13 = Limits begrenzen Erfolge
limits-on-ba1a = Mit Limits
lists-for-inputs-to-offer-bab0 = Listen, die Eingaben anbieten, jeder Eintrag mit seiner Zahl.
lists-of-choices-dd87 = Auswahllisten
logic-hacking-f73d = Logik + Hacking
logic-sneaking-5cbd = Logik + Schleichen
logic-a-knowledge-of-security-75b6 = Logik + ein Wissen über Sicherheitsabläufe
logistic-points-41ed = Logistikpunkte
logistic-points-earned-2685 = Verdiente Logistikpunkte
logistic-points-to-note-down-3b56 = Zu notierende Logistikpunkte
logistic-points-to-note-down-944a = Zu notierende Logistikpunkte oder ihr Wert in Informationen oder einem Dienst
loud-9e0c = Laut
lowest-hit-f0d0 = Niedrigster Erfolg
loyalty-cfa3 = Loyalität
make-it-up-to-them-92a6 = Es wiedergutmachen
makes-a-vehicle-a-sink-c49b = Macht ein Fahrzeug zur Senke, die eine Umlackierung abkühlt. Gib einem Runner eines mit „Senke hinzufügen“ im Heat-Reiter.
mass-casualties-18c6 = Viele Opfer
matched-to-records-on-file-bd18 = Mit den Akten abgeglichen
meaning-1f5d = Bedeutung
modifier-42e3 = Modifikator
most-7189 = Maximum
names-c3b2 = Namen
net-hits-be18 = Nettoerfolge
network-1744 = Kontakte knüpfen
networking-204d = Netzwerken
never-above-d435 = Nie über
new-contacts-f719 = Neue Kontakte
new-value-7ca9 = Neuer Wert
no-wound-heals-eddd = Keine Wunde heilt
no-trigger-for-driving-5d59 = Kein Auslöser fürs Fahren
none-dc93 = Keine
note-in-chat-acf2 = Hinweis im Chat
nothing-more-comes-of-it-da53 = Für {$runner} bleibt es ohne weitere Folgen.
notoriety-0f6f = Schlechter Ruf
numbers-that-heatsink-keeps-and-8774 = Zahlen, die Heatsink führt und als Anzeigen darstellt.
numbers-that-each-has-such-2af3 = Zahlen, die jede hat, etwa eine Stufe.
nuyen-9475 = Nuyen
offered-on-chat-cards-of-62a8 = Angeboten auf Chatkarten von
only-if-a710 = Nur wenn
only-if-it-is-an-e312 = Nur bei einem Feind
only-this-action-8c6e = Nur diese Aktion
only-this-outcome-561b = Nur dieser Ausgang
only-this-remedy-dde4 = Nur diese Maßnahme
only-this-track-304d = Nur diese Leiste
only-this-trigger-89ba = Nur dieser Auslöser
only-with-an-overwatch-score-8959 = Nur mit Overwatch-Wert
paid-in-b434 = Bezahlt mit
past-capacity-15c1 = Bei Überlastung
path-on-the-actor-995a = Pfad am Akteur
path-on-the-item-bab8 = Pfad am Gegenstand
perceived-while-they-have-an-82e4 = Wahrgenommen, während ein Overwatch-Wert läuft, auch in einem Host.
personal-heat-a730 = Persönliche Heat
players-can-press-it-ff38 = Spieler können ihn drücken
players-enter-hits-5fd5 = Spieler tragen Erfolge ein
players-see-cold-warm-full-6cbb = Spieler sehen kalt, warm, voll oder überlastet und keine Mengen. Nur die SL kann dann Heat gegen Schlechten Ruf tauschen oder eine Verteilung ändern. Schon gesendete Chatkarten bleiben, ebenso die Würfel früherer persönlicher Risikowürfe im Verlauf.
players-see-numbers-4030 = Spieler sehen Zahlen
plays-725b = Spielt
points-77de = Punkte
price-of-each-point-7bc2 = Preis je Punkt
project-9859 = Projekt
prominent-target-cbca = Prominentes Ziel
public-awareness-f241 = Prominenz
pursuers-dice-63d2 = Würfel der Verfolger
quality-1b2c = Vor- oder Nachteil
quiet-c0eb = Leise
raise-0fd3 = Steigerung
ranges-f3ed = Wertebereiche
rating-9f29 = Stufe
real-dice-for-everyone-50c4 = Echte Würfel für alle
recover-0c53 = Erholen
recovery-takes-wounds-off-the-b711 = Erholung nimmt Wunden vom Bogen. Gefallen bringen Logistikpunkte, die mit der nächsten Auszeit verfallen. Zwei neue Aktionen bauen einen Vorrat auf und bringen ein Projekt voran.
remedies-2b39 = Maßnahmen
remember-the-sink-as-broadcast-d944 = Senke als gesendet merken
reminder-3175 = Erinnerung
respray-f6cd = Umlackieren
results-219c = Ergebnisse
risk-dice-2f2a = Risikowürfel
rolled-only-at-home-e46c = Nur zu Hause gewürfelt
rolls-2f75 = Würfe
rolls-on-the-table-2bbd = Würfelt auf der Tabelle
rule-sets-880b = Regelwerke
rules-that-say-when-this-3823 = Regeln, die sagen: Wenn dies geschieht, tu das.
runner-s-wild-die-03ec = Wildcard-Würfel des Runners
sin-25e6 = SIN
sin-read-by-security-33da = SIN von Sicherheit ausgelesen
say-how-much-of-the-f477 = Gib an, wie viel die Stadt vom Job gesehen hat, und hake an, was sonst zutrifft.
says-in-chat-0351 = Sagt im Chat
says-otherwise-5daf = Sagt andernfalls
secret-7e32 = Geheim
security-8f6f = Sicherheit
security-zones-06c1 = Sicherheitszonen
sets-fbb0 = Setzt
shadowrun-s-own-heat-fb13 = Die eigene Heat von Shadowrun 6
shipyards-c323 = Werften
sides-1c36 = Seiten
sin-0250 = SIN
sinks-4e2a = Senken
skill-in-this-system-90ae = Fertigkeit in diesem System
skills-66d0 = Fertigkeiten
someone-is-always-looking-your-1648 = Immer schaut jemand in deine Richtung.
someone-is-waiting-at-runner-b8c2 = Jemand wartet vor der Tür von {$runner}.
something-else-with-a-roll-be30 = Etwas anderes, mit Wurf
something-else-with-no-roll-566b = Etwas anderes, ohne Wurf
specialisation-c6bf = Spezialisierung
spoof-chip-rating-616f = Stufe des Spoofchips
spotted-in-the-matrix-d4c5 = In der Matrix entdeckt
sprawlrunners-downtime-with-the-bookkeeping-fa43 = Sprawlrunners-Auszeit, mit Buchführung
stages-3a17 = Stufen
star-system-d749 = Sternensystem
stash-38bd = Vorrat
stats-b4a7 = Werte
steps-off-for-lie-low-a030 = Stufen weniger beim Untertauchen
street-cred-30d9 = Straßenruf
striking-ac63 = Schlägt zu
stubborn-pursuers-22c9 = Hartnäckige Verfolger
subject-6897 = Thema
system-heat-be58 = Heat im System
systems-d914 = Systeme
tables-e3fe = Tabellen
tables-for-rules-to-draw-ff98 = Tabellen, auf denen Regeln würfeln.
takes-the-trigger-dangerous-driving-574d = Nimmt den Auslöser „Gefährliches Fahren“ von der Tafel.
target-number-7edd = Mindestwurf
tells-the-gm-b51d = Sagt der SL
the-edge-points-that-push-7a6b = Die Edge-Punkte, die Grenzen sprengen und Zweite Chance jeweils kosten.
the-gm-always-may-6b5a = Die SL darf es immer.
the-getaway-b211 = Die Flucht
the-getaway-s-final-roll-9a59 = Der letzte Wurf der Flucht steht fest
the-getaway-82ef = Die Flucht.
the-heat-removed-or-the-2a9e = Die abgebaute Heat, oder das Meiste, was sich zu einem Preis kaufen lässt.
the-heat-that-becomes-one-ff9b = Die Heat, die zu einem Punkt Schlechtem Ruf wird.
the-heat-that-each-security-3cf7 = Die Heat, die jede Sicherheitszone hinzufügt.
the-heat-that-it-holds-ffbe = Die Heat, die sie sicher hält.
the-wild-die-for-a-9616 = Der Wildcard-Würfel für eine von Hand eingetragene Eigenschaft, oder 0 für keinen.
the-actions-for-each-runner-59cf = Die Aktionen je Runner, die eine neue Auszeit vorschlägt.
the-attribute-s-key-on-b7f6 = Der Schlüssel des Attributs auf dem Bogen.
the-button-is-also-on-82be = Der Knopf steht auch im Heat-Reiter jedes Spielers.
the-button-is-refused-in-4c55 = Mit diesen Worten lehnt der Knopf ab, wenn „Nur wenn“ nicht zutrifft.
the-calendar-days-before-it-7a7a = Die Kalendertage, bis sie wieder nutzbar ist.
the-campaign-calendar-d4fd = Der Kalender der Kampagne.
the-crew-takes-heat-after-ec0b = Die Crew erhält nach jedem Job Heat. Bei 9 steigt ihre Fahndungsstufe, der Rest bleibt. Wähle auf der Heat-Tafel „Nur Hausregeln“, und drücke nach jedem Job „Heat für einen Job“. Das Rezept führt eigene Anzeigen und lässt die auf dem Crew-Bogen des Blades-Systems unberührt.
the-crew-s-wanted-level-e549 = Die Fahndungsstufe der Crew steht bei {$wanted}.
the-dice-added-for-using-be7e = Die Würfel, die für eine Fertigkeit auf Stufe 0 hinzukommen.
the-dice-of-its-risk-ede5 = Die Würfel ihres Risikowurfs, für `betrayal` und `trouble`.
the-dice-that-a-pursuer-6a9a = Die Würfel, die ein Verfolger haben kann, der kleinste zuerst.
the-dice-that-a-specialisation-f3ab = Die Würfel, die eine Spezialisierung hinzufügt.
the-downtime-actions-025f = Die Auszeit-Aktionen.
the-failure-is-cancelled-ef7a = Der Fehlschlag ist aufgehoben.
the-favour-earns-nothing-848d = Der Gefallen bringt nichts ein
the-highest-that-it-can-c70b = Wie hoch sie steigen kann.
the-innate-sink-that-takes-4a8a = Die angeborene Senke, die Heat aufnimmt, wenn keine andere im Spiel ist.
the-item-type-8025 = Der Gegenstandstyp.
the-items-that-supply-each-1b57 = Die Gegenstände, die jede Art Senke liefern.
the-kinds-of-sink-that-9307 = Die Arten von Senken, die Heat halten.
the-law-closes-in-16c8 = Das Gesetz rückt näher
the-law-takes-notice-2d9b = Das Gesetz wird aufmerksam
the-lead-s-extra-dice-a702 = Die zusätzlichen Würfel des Anführers.
the-least-number-of-calendar-e19a = Die Mindestzahl an Kalendertagen von Beginn bis Ende.
the-least-that-the-stat-7c76 = Das Mindeste, was der Wert sein kann.
the-length-of-its-gauge-9682 = Die Länge ihrer Anzeige.
the-lowest-face-that-is-3d66 = Die niedrigste Augenzahl, die ein Erfolg ist, von 2 bis 6.
the-lowest-that-it-can-6f2d = Wie tief sie sinken kann.
the-most-that-the-stat-2c81 = Das Höchste, was der Wert sein kann.
the-names-that-a-trait-bad2 = Die Namen einer Eigenschaft auf Bögen in anderen Sprachen.
the-numbers-behind-values-that-510e = Die Zahlen hinter Werten, die der Bogen als Wörter führt.
the-opposition-takes-notice-6fa6 = Die Gegenseite wird aufmerksam
the-path-on-the-actor-0d76 = Der Pfad jedes Werts des Runners am Akteur.
the-pending-heat-that-the-93d9 = Die offene Heat, die der letzte Wurf jedem Runner abnimmt.
the-police-of-one-city-808a = Die Polizei einer Stadt oder eine Gang mit Ablegern im ganzen Land
the-pursuer-s-wild-die-051e = Der Wildcard-Würfel des Verfolgers, oder 0 für keinen.
the-quality-names-an-enemy-b5bb = Der Nachteil nennt einen Feind
the-range-of-each-stat-4488 = Der Bereich jedes Werts, den Heatsink auf Bögen schreibt.
the-rolls-to-choose-from-5e5c = Die Würfe zur Wahl. Ohne einen wird nicht gewürfelt.
the-runner-2896 = Der Runner
the-skill-or-attribute-rolled-eaac = Die gewürfelte Fertigkeit oder das Attribut, oder `any`. Ohne Angabe wird nicht gewürfelt.
the-skill-s-key-on-b6d6 = Der Schlüssel der Fertigkeit auf dem Bogen, oder `knowledge` für jede Wissensfertigkeit.
the-skills-whose-chat-cards-260a = Die Fertigkeiten, deren Chatkarten diesen Auslöser anbieten, oder `matrix-perception`.
the-steps-that-one-lie-7eee = Die Stufen, um die einmal Untertauchen den Würfel senkt.
the-total-that-succeeds-4b7a = Das Ergebnis, das ein Erfolg ist.
the-usual-nuyen-ff67 = Das Übliche (Nuyen)
the-wait-is-for-e850 = Die Wartezeit gilt für
the-ways-to-gain-pending-69d3 = Die Wege, offene Heat zu erhalten.
the-ways-to-take-heat-bb0d = Die Wege, Heat von einer Senke zu nehmen.
they-are-worked-out-in-82fb = Sie werden der Reihe nach berechnet, für die Formeln darunter.
they-fire-in-the-file-8598 = Sie greifen in der Reihenfolge der Datei.
this-die-and-a-wild-4bc7 = Dieser Würfel und ein Wildcard-Würfel halten gegen deine Auszeit-Würfe. Verlierst oder scheiterst du, wirst du wohl gefunden.
this-die-opposes-your-downtime-606e = Dieser Würfel hält gegen deine Auszeit-Würfe. Schlägt er dich, führt die Aktion zu nichts.
this-is-lie-low-2e59 = Dies ist Untertauchen
this-system-s-counterpart-of-d55d = Das Gegenstück dieses Systems zu jeder Fertigkeit, die `rolls` einer Maßnahme nennt.
this-system-s-own-range-5261 = Der eigene Bereich dieses Systems für einen Wert, statt dem unter [ranges].
tiers-a02e = Ränge
to-people-who-are-watching-4bc9 = Gegenüber Leuten, die nach Shadowrunnern Ausschau halten.
told-to-legal-security-or-543c = Legalen Sicherheitskräften genannt oder den ganzen Abend genutzt, wo SINs geprüft werden.
total-c9b3 = Summe
tracks-8898 = Leisten
trade-a-favour-9443 = Gefallen tauschen
trade-hub-3c7b = Handelszentrum
train-e99c = Trainieren
training-36a7 = Training
training-takes-days-and-runner-278e = Training kostet 7 Tage, und {$runner} hat {$days_left}.
traits-in-other-languages-1201 = Eigenschaften in anderen Sprachen
triggers-e62f = Auslöser
trouble-and-betrayal-eb93 = Ärger und Verrat
trouble-at-home-1aa3 = Ärger zu Hause
trouble-finds-them-97a7 = Der Ärger holt sie ein
trouble-from-personal-heat-draws-2a1f = Ärger durch Persönliche Heat würfelt auf einer Tabelle, und eine Connection, deren Verrat auffliegt, verliert 1 Loyalität.
trust-is-broken-9114 = Das Vertrauen ist dahin
turning-heat-into-notoriety-b73a = Heat in Schlechten Ruf verwandeln.
unaware-11e2 = Ahnungslos
under-watch-5c5e = Unter Beobachtung
up-to-3e28 = Bis
values-of-your-own-0802 = Eigene Werte
vehicle-a623 = Fahrzeug
vehicles-hold-heat-9321 = Fahrzeuge halten Heat
visibility-7448 = Sichtbarkeit
wanted-level-2b8a = Fahndungsstufe
wanted-there-d459 = Dort gesucht
watching-fbc5 = Beobachtet
what-a-critical-failure-gives-c9eb = Was ein kritischer Fehlschlag bringt.
what-a-success-gives-3613 = Was ein Erfolg bringt.
what-a-world-plays-until-5bb7 = Was eine Welt spielt, bis ihre SL wählt, nach Spielsystem.
what-an-action-with-no-f268 = Was eine Aktion ohne Wurf bringt.
what-an-ordinary-failure-gives-c05d = Was ein gewöhnlicher Fehlschlag bringt.
what-being-beaten-by-the-e6e8 = Was es bringt, vom Verfolger geschlagen zu werden.
what-is-paid-for-each-7923 = Was für jeden abgebauten Punkt Heat gezahlt wird.
what-it-means-as-players-5540 = Was es bedeutet, wie Spieler es auf ihrem Bogen lesen.
what-it-means-as-players-e8fe = Was er bedeutet, wie Spieler es lesen.
what-kind-of-organisation-each-4a83 = Für welche Art Organisation jeder Würfel steht, mit Schlüsseln wie `d8`.
what-players-may-see-41d6 = Was Spieler sehen dürfen.
what-shows-on-a-runner-4977 = Was im Reiter und in der Zeile eines Runners steht, solange es gilt.
what-the-chat-card-says-cf8e = Was die Chatkarte sagt.
what-they-train-aba6 = Was trainiert wird
when-cf9c = Wenn
when-a-roll-glitches-d5a5 = Wann ein Wurf ein Patzer ist.
when-a-sink-is-compromised-643e = Wird eine Senke kompromittiert, sagen 2W6 plus der Schlechte Ruf ihres Runners, was daraus wird.
when-it-applies-as-a-311c = Wann er zutrifft, als Erinnerung im Formular.
when-rules-bfca = Wenn-Regeln
where-each-stat-is-on-0b75 = Wo jeder Wert am Gegenstand steht.
where-the-numbers-are-on-b21b = Wo die Zahlen auf den Bögen jedes Spielsystems stehen.
whether-a-card-offers-it-fac1 = Ob eine Karte ihn nur gegen einen Runner mit Overwatch-Wert anbietet.
whether-it-ends-unfinished-when-cde4 = Ob sie unvollendet endet, wenn die Senke kompromittiert wird.
whether-it-is-for-the-5b82 = Ob sie nur für die SL ist. Jede Regel, die darauf würfelt, ist dann auch geheim.
whether-its-downtime-roll-is-c310 = Ob ihr Auszeit-Wurf für einen Runner entfällt, der fern von zu Hause ist.
whether-limits-cap-hits-b5df = Ob Limits die Erfolge begrenzen.
whether-players-get-only-its-d14e = Ob Spieler nur ihr `say` und ihre Änderungen an offenen Zahlen erfahren, nie Namen oder Würfel.
whether-players-learn-of-it-de03 = Ob Spieler erst davon erfahren, wenn er gilt.
whether-players-may-enter-hits-0a3b = Ob Spieler am Tisch gewürfelte Erfolge eintragen dürfen.
whether-players-see-amounts-of-6089 = Ob Spieler Heat-Mengen sehen.
whether-that-sink-takes-a-f3eb = Ob jene Senke auch dann einen Anteil nimmt, wenn andere im Spiel sind.
whether-the-run-remembers-the-3f22 = Ob sich der Run die hier genannte Senke als die merkt, die der Runner sendet.
whether-this-action-is-lie-cbba = Ob diese Aktion Untertauchen ist.
while-a-runner-s-personal-f564 = Solange die Persönliche Heat eines Runners über seinem Straßenruf liegt, haben Heatsinks Würfe für ihn einen Würfel weniger.
wild-a991 = Wild
with-limits-on-what-each-b227 = Mit Limits: was jeder Helfer mit Erfolg und ohne Patzer zum Limit des Anführers beiträgt.
with-no-roll-43fd = Ohne Wurf
word-3a28 = Wort
words-0a8b = Wörter
work-on-a-project-7990 = An einem Projekt arbeiten
work-on-the-records-60a7 = Die Akten bearbeiten
wounds-16a5 = Wunden
wounds-healed-at-most-ccb8 = Geheilte Wunden, höchstens
wounds-to-take-off-your-e163 = Vom Bogen zu streichende Wunden
you-are-warned-if-another-edd5 = Du wirst gewarnt, wenn ein anderer Feind es gesehen hat.
z-bbee = Z
zones-a53a = Zonen
condition-596d = Zustand
downtime-action-a756 = Auszeit-Aktion
entry-923f = Eintrag
game-system-3e04 = Spielsystem
game-system-s-rule-sets-f0ad = Regelwerke eines Spielsystems
kind-of-sink-d0fa = Art der Senke
list-a330 = Liste
range-2269 = Wertebereich
remedy-ba60 = Maßnahme
result-f6a2 = Ergebnis
roll-acfe = Wurf
rule-7369 = Regel
stage-c7ff = Stufe
stat-4046 = Wert
table-0d4f = Tabelle
the-dice-rolled-1d1c = die geworfenen Würfel
the-dice-that-show-9f2f = die Würfel, die eine 1 zeigen
the-helpers-hits-b65b = die Erfolge der Helfer
the-hits-of-the-remedy-3c68 = die Erfolge beim Wurf der Maßnahme
the-lead-s-skill-rating-5cf2 = die Fertigkeitsstufe des Anführers
tier-e29c = Rang
track-2bb8 = Leiste
trigger-6832 = Auslöser
what-is-spent-5ea2 = was ausgegeben wird
when-rule-e186 = Wenn-Regel
zone-543e = Zone
enemy-has-seen-enough-and-a965 = {$enemy} hat genug gesehen und geht gegen die Crew vor.
runner-spends-a-week-in-9726 = {$runner} verbringt eine Woche im Training.
runner-s-face-is-all-071d = Das Gesicht von {$runner} ist überall in den lokalen Feeds.
your-system-did-not-allow-b44c = Dein System hat das nicht erlaubt. Ändere es in dessen eigener Liste der Programme, die bei der Anmeldung starten. Die Ursache: {$cause}
