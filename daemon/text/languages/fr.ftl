### The daemon's sentences in French. The translation is model-made, and corrections are welcome.
### See docs/translating.md.

## src/cli/home/requests.rs

this-page-is-from-another-be30 = Cette page vient d'une autre version de Heatsink. Rechargez-la.
that-is-not-foundry-s-e7c1 = Ce n'est pas le dossier de Foundry. Copiez le chemin des données utilisateur depuis la configuration de Foundry.
the-module-could-not-be-ee7b = Le module n'a pas pu être installé là. Rendez ce dossier accessible en écriture, ou téléchargez le zip. La cause : {$cause}
the-module-is-installed-if-b8fd = Le module est installé. Si Foundry est lancé, redémarrez-le.
the-backup-is-whole-and-46b0 = La sauvegarde est complète et se trouve dans {$file}.
that-backup-is-gone-list-4af4 = Cette sauvegarde n'existe plus. Affichez de nouveau la liste.
the-world-could-not-be-0950 = Le monde n'a pas pu être restauré. Réessayez, ou choisissez une autre sauvegarde. La cause : {$cause}
the-world-is-restored-and-18b3 = Le monde est restauré, et aucun autre n'a changé. Son tableau de Pression signale toute fiche qui diffère désormais.
it-could-not-be-revoked-0005 = La révocation a échoué. Rechargez cette page, et voyez s'il y figure encore. La cause : {$cause}
it-is-revoked-and-can-22b4 = L'accès est révoqué et ne peut plus se connecter.
heatsink-now-starts-when-you-984c = Heatsink démarre désormais à l'ouverture de session. Si vous déplacez le programme, désactivez puis réactivez ceci.
heatsink-no-longer-starts-when-edcb = Heatsink ne démarre plus à l'ouverture de session.

## game/src/campaign/calendar.rs

enter-from-to-max-days-3ad0 = Saisissez de 1 à {$MAX_DAYS} jours.
the-calendar-moves-on-days-05dd = Le calendrier avance de {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } : {$date}.
enter-the-date-of-day-c735 = Saisissez la date du jour 0, par exemple 14 mars 2076.
day-is-first-so-today-7690 = Le jour 0 est le {$first}, nous sommes donc le {$today}.
the-calendar-has-no-dates-75d8 = Le calendrier n'a plus de dates. Aujourd'hui : {$today}.
that-is-not-a-date-c4f4 = Cette date n'existe pas. Écrivez le jour, le mois et l'année entière, par exemple 14 mars 2076.

## game/src/campaign/downtime.rs

a-downtime-is-open-and-ebb9 = Un temps mort est ouvert et personne n'est libre. Terminez-le d'abord sur le tableau de Pression.
a-run-is-under-way-e8fc = Une run est en cours et personne n'est libre. Terminez-la d'abord sur le tableau de Pression.
choose-at-least-one-runner-c1c5 = Choisissez au moins un runner.
name-is-in-a-downtime-77ac = {$name} est en temps mort. Terminez-le d'abord, ou retirez ce runner.
name-is-given-time-of-7f2b = {$name} reçoit son propre temps, mais ce temps mort ne le concerne pas. Ajoutez ce runner, ou retirez cela.
downtime-begins-for-runners-plan-87ed = Le temps mort commence pour {$runners}. Planifiez-le dans l'onglet Pression.
downtime-begins-lengths-each-plan-4119 = Le temps mort commence : {$lengths} chacun. Planifiez-le dans l'onglet Pression.
downtime-begins-for-runners-lengths-6d70 = Le temps mort commence pour {$runners} : {$lengths}. Planifiez-le dans l'onglet Pression.
name-also-has-kept-from-059d = {$name} a aussi {$kept} d'un temps mort précédent.
days-day-days-8d4f = {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  }
actions-action-actions-943b = {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }
away-from-home-9906 = loin de chez soi
away-from-home-with-no-2037 = loin de chez soi, sans jet de risque pour {$spared}
only-the-gm-can-change-ec62 = Seul le MJ peut changer le nombre de jours. Demandez-lui.
name-has-days-day-days-db82 = Il reste {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } à {$name} dans ce temps mort.
only-the-gm-can-change-4281 = Seul le MJ peut changer le nombre d'actions. Demandez-lui.
name-has-actions-action-actions-e701 = {$name} a {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } dans ce temps mort.
only-the-gm-can-choose-c1eb = Seul le MJ peut choisir qui s'oppose. Demandez-lui.
name-spends-this-downtime-place-5517 = {$name} passe ce temps mort {$place}.
name-spends-this-downtime-at-7b1f = {$name} passe ce temps mort à domicile.
name-spends-days-day-days-03a6 = {$name} consacre {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } à autre chose.
name-spends-days-day-days-d631 = {$name} consacre {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } à « {$note} ».
runner-has-days-day-days-9709 = Il reste {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } à {$runner} dans ce temps mort. Mettez-en au moins 1, et pas davantage que cela.
name-would-have-days-days-f609 = {$name} aurait {$days} jours, et un temps mort en a au plus {$MAX_DAYS}. Saisissez-en moins.
enter-no-more-than-max-0074 = Saisissez au plus {$MAX_ACTIONS} actions.

## game/src/campaign/downtime_close.rs

no-downtime-is-open-the-26bb = Aucun temps mort n'est ouvert. Le MJ peut en ouvrir un sur le tableau de Pression.
the-downtime-is-not-being-c33f = Le temps mort ne se termine pas pour {$name}. Retirez ce runner de away.
the-downtime-ends-6c3d = Le temps mort se termine.
the-downtime-ends-for-runners-05d1 = Le temps mort se termine pour {$runners}.
name-keeps-kept-for-their-1dd9 = {$name} garde {$kept} pour son prochain temps mort.

## game/src/campaign/enemies.rs

that-enemy-is-no-longer-e7f9 = Cet ennemi n'est plus enregistré. Regardez de nouveau le tableau de Pression.
name-is-back-from-the-9c8d = {$name} revient des archives.
type-the-enemy-s-name-a90a = Saisissez le nom de l'ennemi.
that-enemy-is-no-longer-03c4 = Cet ennemi n'est plus enregistré. Choisissez-en un autre, ou saisissez un nom.
there-are-already-max-enemies-cb14 = Il y a déjà {$MAX_ENEMIES} ennemis. Archivez-en ou fusionnez-en un d'abord.

## game/src/campaign/enemy_edit.rs

name-is-already-an-enemy-2bef = {$name} est déjà un ennemi. Ouvrez son dossier sur le tableau de Pression.
name-is-now-an-enemy-2f1f = {$name} est désormais un ennemi.
the-notes-on-new-name-5155 = Les notes sur {$new_name} sont modifiées.
the-players-now-see-new-f719 = Les joueurs voient désormais {$new_name} et ses jauges non secrètes.
the-players-no-longer-see-96b6 = Les joueurs ne voient plus {$new_name}.
nothing-is-changed-yet-edit-db84 = Rien n'a encore changé. Modifiez le nom ou les notes.
there-is-already-an-enemy-c6cc = Un ennemi s'appelle déjà {$taken}. Choisissez un autre nom, ou fusionnez les deux.
the-enemy-old-is-now-e63b = L'ennemi {$old} s'appelle désormais {$new}.
an-enemy-cannot-be-merged-8ca4 = Un ennemi ne peut pas fusionner avec lui-même. Choisissez-en un autre.
old-is-merged-into-heir-4990 = {$old} fusionne avec {$heir_name}, qui reprend tout son dossier.
on-each-track-heir-name-9101 = Sur chaque jauge, {$heir_name} garde la plus haute des deux valeurs.
name-is-already-archived-add-85de = {$name} est déjà archivé. Ajoutez un ennemi de ce nom pour le faire revenir.
name-is-the-opposition-of-5454 = {$name} est l'opposition de cette run. Nommez-en une autre, ou terminez d'abord la run.
name-is-still-a-pursuer-68d9 = {$name} est encore un poursuivant. Retirez d'abord le poursuivant.
name-is-archived-its-dossier-3701 = {$name} est archivé. Son dossier est conservé et revient dès que vous le nommez de nouveau.
its-pursuer-is-still-called-437c = Son poursuivant s'appelle toujours {$pursuer}. Modifiez le poursuivant pour changer cela.

## game/src/campaign/inputs.rs

words-9f81 = « {$words} »
label-is-a-switch-give-3c42 = {$label} est un interrupteur. Indiquez true ou false.
choose-a-zone-399e = Choisissez une zone.
make-a-choice-for-label-ba98 = Faites un choix pour {$label}. {$hint}
enter-a-number-for-label-2dc7 = Saisissez un nombre pour {$label}.
enter-least-or-more-for-0109 = Saisissez {$least} ou plus pour {$label}.
enter-most-or-less-for-d97c = Saisissez {$most} ou moins pour {$label}.
choose-a-skill-from-runner-07d9 = Choisissez une compétence sur la fiche de {$runner}.

## game/src/campaign/prompt.rs

that-decision-is-not-waiting-2895 = Cette décision n'attend pas cette réponse. Regardez de nouveau le tableau de Pression.
settled-text-311a = Réglé : {$text}

## game/src/campaign/roster.rs

the-gm-sets-name-s-b7f1 = Le MJ fixe les valeurs de {$name}.
choose-another-runner-who-is-e8c6 = Choisissez un autre runner de ce monde pour reprendre la Pression de {$old_name}.
the-sheet-new-name-takes-64fa = La fiche « {$new_name} » prend la suite de la fiche « {$old_name} ».
the-sheet-new-name-takes-c8dd = La fiche « {$new_name} » prend la suite de la fiche « {$old_name} », qui n'est plus un runner.
name-is-still-in-this-b33a = {$name} est encore dans ce monde. Supprimez d'abord l'acteur, ou mettez sa Pression à 0.
name-is-retired-the-history-0764 = {$name} prend sa retraite. L'historique garde son histoire.
there-is-no-stat-called-c9c0 = Il n'y a pas ici de valeur nommée {$stat}. {$hint}
label-as-on-the-sheet-f80d = {$label} comme sur la fiche
no-change-5d69 = aucun changement

## game/src/campaign/run.rs

max-runs-runs-are-under-7555 = {$MAX_RUNS} runs sont en cours, c'est le maximum. Terminez-en une d'abord.
a-run-begins-with-runners-84e2 = Une run commence, avec {$runners}.
the-run-name-begins-with-e9ef = La run « {$name} » commence, avec {$runners}.
a-downtime-is-open-for-1fa3 = Un temps mort est ouvert pour {$runners}. Laissez la run le terminer, ou retirez-les de l'équipe.
the-crew-is-now-crew-801c = L'équipe se compose désormais de {$crew}.
the-run-is-in-zone-e4ba = Lieu de la run : {$zone}.
the-run-ends-6412 = La run se termine.
the-opposition-is-enemy-31ff = L'opposition est {$enemy}.
the-run-has-no-named-6761 = La run n'a pas d'opposition nommée.
this-world-has-no-rule-628e = Ce monde n'a pas encore de règles. Choisissez-en sur le tableau de Pression.
a-run-is-under-way-6fd8 = {$name} est en run : {$run}. Terminez-la d'abord, ou retirez ce runner.
choose-from-to-max-crew-2505 = Choisissez de 1 à {$MAX_CREW} runners pour l'équipe.

## game/src/campaign/setup.rs

choose-at-least-one-rule-1d7f = Choisissez au moins un jeu de règles.
this-world-plays-both-one-28af = Ce monde joue à la fois {$one} et {$other}.
this-world-plays-titles-d94c = Ce monde joue {$titles}.

## game/src/campaign/team.rs

that-actor-is-not-a-e4a7 = Cet acteur n'est pas un groupe. Choisissez un groupe, ou cochez les runners.
that-leaves-nobody-in-the-1275 = Il ne resterait personne dans le groupe. Ajoutez-y des runners, ou cochez-en.
the-team-is-team-d953 = Le groupe se compose de {$team}.

## game/src/core/permission.rs

that-run-is-over-look-6629 = Cette run est terminée. Regardez de nouveau le tableau de Pression.
that-is-about-several-runs-ec1b = Cela concerne plusieurs runs : {$runs}. Faites-le pour une équipe à la fois.
only-the-gm-can-do-0dc5 = Seul le MJ peut faire cela. Demandez-lui.
this-world-does-not-play-791b = Ce monde ne joue pas {$rule_set}. Le MJ peut choisir ses règles sur le tableau de Pression.
that-is-not-your-runner-5f89 = Ce n'est pas votre runner. Demandez à son joueur ou au MJ.

## game/src/core/prompt.rs

too-many-decisions-are-waiting-e240 = Trop de décisions attendent sur le tableau de Pression. Le MJ doit d'abord en régler.

## game/src/core/refusal.rs

the-house-rule-key-cannot-9051 = La règle maison {$key} ne peut pas être calculée : {$error}. Corrigez-la dans le fichier de règles, puis réessayez.

## game/src/core/stats.rs

a-value-that-the-house-b1dd = Une valeur nécessaire aux règles maison est inconnue. Vérifiez le fichier de règles.
runner-s-sheet-gives-no-05be = La fiche de {$runner} n'a pas de valeur pour {$stat}. Le MJ peut saisir ce qui manque dans l'onglet Pression, sous Valeurs.
runner-s-sheet-gives-no-fa68 = La fiche de {$runner} n'a de valeur ni pour {$stat}, ni pour {$others}. Le MJ peut saisir ce qui manque dans l'onglet Pression, sous Valeurs.

## game/src/core/table.rs

the-house-rules-have-no-9501 = Les règles maison n'ont pas de zone nommée {$name}. {$hint}
day-day-6b48 = jour {$day}
heatsink-does-not-know-that-7da9 = Heatsink ne connaît pas ce runner. Choisissez un personnage joueur parmi les acteurs de ce monde.

## game/src/core/whereabouts.rs

no-run-is-under-way-629b = Aucune run n'est en cours. Le MJ peut en commencer une sur le tableau de Pression.
several-runs-are-under-way-bc33 = Plusieurs runs sont en cours : {$runs}. Précisez laquelle, ou choisissez-la sur le tableau de Pression.
the-run-of-crew-2cbb = la run de {$crew}
downtime-5f8d = Temps mort
name-is-in-no-downtime-d067 = {$name} n'est pas en temps mort. Le MJ peut lui en ouvrir un sur le tableau de Pression.

## game/src/decide.rs

that-is-no-action-of-9d78 = Ce n'est pas une action du jeu. Envoyez-la telle quelle au programme.

## game/src/getaway/apply.rs

share-from-runner-0cef = {$share} de {$runner}
the-getaway-is-over-and-e0c3 = La Fuite est terminée, et la run aussi.
name-s-pending-heat-comes-2fcc = La Pression en attente de {$name} arrive à échéance.
name-gets-away-clean-3727 = {$name} s'en tire sans traces.
name-does-not-get-away-c096 = {$name} laisse des traces.
covered-pending-removed-left-fe28 = {$covered} en attente − {$removed} = {$left}
name-s-heat-is-spread-4639 = La Pression de {$name} est répartie inégalement, sur décision du MJ.
name-s-heat-is-spread-e4c6 = La Pression de {$name} est répartie également.
sink-takes-heat-b2c3 = {$sink} prend de la Pression.

## game/src/getaway/compromise.rs

the-capacity-of-title-is-71fa = {$title} : la capacité est inconnue. Saisissez ses valeurs dans l'onglet Pression.
title-is-over-capacity-and-49e8 = {$title} dépasse sa capacité, et des ennuis menacent.
sink-is-secretly-compromised-and-d831 = {$sink} : compromis en secret, et utilisé en ce moment.
sink-is-not-waiting-to-6ba6 = {$sink} n'attend pas de compromission. Regardez de nouveau sa Pression.
type-who-learned-of-it-66e5 = Saisissez qui l'a appris.
index-is-not-the-index-e0ed = {$index} n'est pas le numéro d'une compromission. Comptez à partir de 0.
type-who-learned-of-them-0b42 = Saisissez qui les a découverts.
sink-is-known-to-name-4c36 = {$name} connaît {$sink}.
that-compromise-is-no-longer-30fd = Cette compromission n'est plus enregistrée. Regardez de nouveau le tableau de Pression.
sink-is-compromised-3e99 = {$sink} subit une compromission.
the-secret-mark-on-sink-3e31 = {$sink} : la marque secrète est effacée.
sink-has-no-secret-mark-0814 = {$sink} n'a pas de marque secrète. Regardez de nouveau le tableau de Pression.
known-to-enemy-30b7 = Connu de {$enemy}.

## game/src/getaway/heat.rs

that-is-more-than-max-7989 = C'est plus de {$MAX_HEAT} de Pression à la fois. Vérifiez les nombres.
heat-before-heat-4ee0 = Pression {$before} → {$heat}
heat-before-heat-capacity-capacity-c2fe = Pression {$before} → {$heat}, capacité {$capacity}

## game/src/getaway/in_play.rs

only-the-gm-can-open-85f2 = Seul le MJ peut ouvrir un puits à l'équipe. Demandez-lui.
only-the-gm-can-change-0cfb = Seul le MJ peut modifier un puits déjà en jeu. Demandez-lui.
title-is-named-in-pending-35fe = {$title} figure dans la Pression en attente et reste donc en jeu. Rayez cette entrée pour l'en retirer.
title-is-not-in-play-29b2 = {$title} n'est pas en jeu.
title-came-into-play-if-8c4d = {$title} entre en jeu, si le MJ est d'accord.
title-is-in-play-and-d3d0 = {$title} est en jeu, à la disposition de l'équipe.
title-is-in-play-433e = {$title} est en jeu.
sink-cannot-be-broadcast-choose-b09f = Impossible de diffuser {$sink}. Choisissez un SIN.
runner-broadcasts-no-kind-ff4f = {$runner} ne diffuse pas de {$kind}.
runner-broadcasts-sink-56cf = {$runner} diffuse {$sink}.

## game/src/getaway/move_in.rs

nothing-is-changed-yet-enter-9679 = Rien n'a encore changé. Saisissez ce qui diffère de vos notes.
the-gm-enters-the-heat-b14b = Le MJ saisit la Pression sur {$sink}.
title-can-have-at-most-36fa = {$title} peut avoir au plus {$MAX_COMPROMISES} compromissions passées. Vérifiez le nombre.
title-is-never-compromised-however-8083 = {$title} ne subit jamais de compromission, quelle que soit sa Pression. Saisissez 0.
title-now-has-compromises-compromise-3b5b = {$title} compte désormais {$compromises ->
    [one] {$compromises} compromission
   *[other] {$compromises} compromissions
  }, contre {$before} avant.
title-has-no-past-compromise-7885 = {$title} n'a pas de compromission passée que {$enemy} puisse connaître. Saisissez-en une, ou retirez le nom.
nobody-is-named-as-knowing-d65a = Personne n'est désigné comme connaissant {$title}.
title-is-known-to-enemy-2849 = {$enemy} connaît {$title}.

## game/src/getaway/notoriety.rs

type-how-much-heat-to-b0ea = Saisissez la Pression à retirer. Chaque tranche de {$rate} devient 1 point de Rumeur.
each-point-of-notoriety-takes-2cb6 = Chaque point de Rumeur prend exactement {$rate} de Pression, et vous en avez choisi {$total}. Choisissez {$rate}, {$twice}, et ainsi de suite
name-does-not-have-that-3e4b = Il ne reste pas autant de Pression à {$name} après le jet final. Prenez-en moins.
name-s-leftover-heat-goes-897f = La Pression restante de {$name} passe dans sa réputation.
only-name-s-own-sinks-04a7 = Seuls les puits de {$name} peuvent nourrir sa Rumeur. Retirez les autres.
title-does-not-have-amount-5c07 = {$title} n'a pas {$amount} de Pression. Prenez-en moins.
title-cools-1881 = {$title} perd de la Pression.
runner-takes-points-notoriety-ed2f = {$runner} prend {$points} de Rumeur.
for-cost-heat-8338 = pour {$cost} de Pression

## game/src/getaway/pending.rs

that-entry-is-no-longer-b097 = Cette entrée n'est plus en attente. Regardez de nouveau l'onglet Pression.
heat-heat-d869 = −{$heat} de Pression
the-gm-voids-name-s-7621 = Le MJ raye une entrée en attente de {$name} : {$entry}.
house-rules-answered-it-by-c697 = Des règles maison ont alors modifié {$aftermath}. Cela reste, car la suite peut en dépendre. Pour le retirer aussi, annulez le déclencheur dans l'historique.
name-broadcasts-sink-again-0589 = {$name} diffuse de nouveau {$sink}.
name-broadcasts-no-sin-1b79 = {$name} ne diffuse aucun SIN.
set-by-the-gm-4b13 = Fixé par le MJ
the-gm-sets-name-s-b510 = Le MJ fixe la Pression en attente de {$name}.
it-waits-for-name-s-86b4 = Elle attend la prochaine Fuite de {$name}.
name-is-not-on-this-8345 = {$name} n'est pas sur cette run, cette Pression attend donc sa prochaine Fuite.
the-final-roll-is-made-4878 = Le jet final est fait, cette Pression attend donc la prochaine Fuite de {$name}.
name-has-max-entries-pending-ee38 = {$name} a {$MAX_ENTRIES} entrées en attente. Jouez une Fuite, ou rayez-en.
lowered-from-heat-cbde = réduit depuis {$heat}
the-pending-heat-of-names-9e80 = La Pression en attente de {$names} attend la prochaine Fuite.

## game/src/getaway/pool.rs

wounds-and-effects-0fc4 = blessures et effets
modifier-c706 = modificateur
edge-0f82 = Chance
a-roll-has-at-most-723f = Un jet a au plus {$MAX_POOL} dés ou succès. Vérifiez les nombres.
only-the-gm-can-enter-5cc0 = Seul le MJ peut saisir des succès obtenus à la table. Demandez-lui.
choose-an-attribute-and-a-82c4 = Choisissez un attribut et une compétence sur la fiche de {$runner}. Sinon, demandez au MJ de faire le jet.
enter-the-ratings-of-the-100c = Saisissez les indices de l'attribut et de la compétence que lance {$name}.
choose-an-attribute-and-a-0f7d = Choisissez un attribut et une compétence sur la fiche de {$name}, ou saisissez leurs indices.
attribute-1d28 = Attribut
skill-6df1 = Compétence
name-has-no-rating-in-ce6f = {$name} n'a pas d'indice en {$skill_label}, qui ne permet pas de se défausser. Choisissez une autre compétence.
defaulting-c4ed = défausse
specialisation-69b2 = spécialisation
sum-dice-die-dice-d94b = {$sum} = {$dice ->
    [one] {$dice} dé
   *[other] {$dice} dés
  }
pool-limit-limit-1abc = {$pool}, limite {$limit}
deed-result-684d = {$deed} : {$result}.
deed-pool-result-06cf = {$deed} ({$pool}) : {$result}.
hits-hit-hits-at-the-2f71 = {$hits} succès (à la limite)
hits-hit-hits-b2b2 = {$hits} succès
hits-rolled-at-the-table-ca86 = {$hits}, à la table
hits-and-a-critical-glitch-5f57 = {$hits} et un échec critique
hits-and-a-glitch-f205 = {$hits} et une complication
edge-has-already-been-spent-e064 = De la Chance a déjà été dépensée sur ce jet, il reste donc tel quel.
second-chance-cannot-mend-a-bfdf = Seconde chance n'efface pas une complication, le jet reste donc tel quel.
these-hits-were-rolled-at-22d9 = Ces succès ont été obtenus à la table. Relancez-y, puis demandez au MJ d'annuler et de les ressaisir.
second-chance-3ffd = Seconde chance
runner-spends-edge-on-a-372d = {$runner} dépense de la Chance pour une Seconde chance, et a maintenant {$rolled}.
name-has-no-edge-left-70c2 = {$name} n'a plus de Chance. Lancez sans.
that-takes-cost-edge-and-0aeb = Cela coûte {$cost} de Chance, et {$name} en a {$points}. Lancez sans.

## game/src/getaway/relink.rs

choose-another-kind-on-the-eccf = Choisissez un autre puits de type {$kind} sur la même fiche.
old-is-named-twice-relink-62fb = {$old} figure deux fois. Reliez ce puits séparément.
pending-heat-leaves-the-old-6a3b = La Pression en attente quitte l'ancienne fiche.
pending-heat-reaches-the-new-c43a = La Pression en attente arrive sur la nouvelle fiche.
heat-pending-551c = {$heat} en attente
match-sink-to-a-kind-3527 = Associez {$sink} à un puits de type {$kind} sur la nouvelle fiche.
one-of-these-sinks-is-82c4 = L'un de ces puits est joint à celui d'un autre runner. Séparez-les d'abord.
heat-leaves-old-e4d8 = La Pression quitte {$old}.
new-takes-over-from-sink-124c = {$new} prend la suite de {$sink}.
title-is-still-on-the-3ae4 = {$title} est encore sur la fiche. Supprimez d'abord l'objet, ou mettez sa Pression à 0.
title-is-retired-f1d5 = {$title} est hors service.
heat-heat-b5e8 = Pression {$heat} → 0
choose-a-kind-on-another-eb08 = Choisissez un puits de type {$kind} sur la fiche d'un autre runner.
sink-is-already-joined-to-d0e0 = {$sink} a déjà un puits joint. Séparez-les d'abord.
choose-the-sink-to-join-901a = Choisissez le puits auquel joindre {$sink}.
sink-is-a-sink-of-5eea = {$sink} redevient un puits à part. La Pression reste chez {$runner}.

## game/src/getaway/remedy.rs

no-remedy-called-key-works-6f70 = Aucun remède nommé {$key} n'agit sur {$sink}. {$hint}
nuyen-3e2a = nuyens

## game/src/getaway/remedy_play.rs

remedy-was-last-finished-too-544d = « {$remedy} » s'est achevé trop tard dans ce temps mort pour recommencer. Revenez-y au prochain.
label-cannot-be-rolled-with-a282 = « {$label} » ne se lance pas ainsi. Les choix sont {$choices}.
runner-rolls-for-label-8dbe = {$runner} lance pour « {$label} »
this-remedy-has-no-roll-e353 = Ce remède n'a pas de jet en attente. Lancez d'abord.
enter-how-much-currency-to-6712 = Saisissez combien dépenser en {$currency}.
only-the-gm-can-use-3e8c = Seul le MJ peut utiliser un remède pour un runner en pleine run. Demandez-lui.
runner-s-remedy-was-rolled-709f = « {$remedy} » de {$runner} a été lancé sans être achevé à temps, le jet est donc perdu.
remedy-ends-unfinished-353f = « {$remedy} » reste inachevé.
sink-has-no-heat-to-95ca = {$sink} n'a pas de Pression à retirer. Choisissez un autre puits.
label-was-used-too-lately-2b30 = « {$label} » a servi trop récemment. Réessayez dans {$wait ->
    [one] {$wait} jour
   *[other] {$wait} jours
  } ({$date}).
label-is-in-progress-put-b4ee = « {$label} » est en cours. Consacrez-y d'abord {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } de plus.
label-is-in-progress-come-5824 = « {$label} » est en cours. Revenez-y le {$day}.
label-is-ready-for-its-536b = « {$label} » est prêt pour son jet. Faites-le maintenant.
label-is-ready-to-be-5d4e = « {$label} » peut être achevé. Faites-le maintenant.
runner-puts-days-day-days-6b60 = {$runner} consacre {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } à « {$label} » ({$sink}) : {$done} sur {$needed}.
the-roll-stands-and-waits-6ed1 = Le jet reste acquis et attend d'être achevé. {$message}
label-takes-at-least-least-8c2e = « {$label} » coûte au moins {$least}. Offrez cela ou plus.
that-does-not-buy-one-f193 = Cela n'achète pas un point. Offrez plus, ou 0 pour abandonner ce jet.
one-point-costs-price-offer-464e = Un point coûte {$price}. Offrez cela ou plus, ou 0 pour abandonner ce jet.
runner-does-not-have-that-89ba = {$runner} n'a pas autant de {$currency}. Dépensez moins.
it-removes-removed-8785 = Cela retire {$removed}
it-is-refused-74ac = C'est refusé
runner-rolls-for-what-remedy-e9e4 = {$runner} lance pour savoir ce que retire « {$remedy} ».
runner-pays-nothing-and-gives-f248 = {$runner} ne paie rien et abandonne « {$label} » pour {$title}.
runner-finishes-label-for-title-edb6 = {$runner} achève « {$label} » pour {$title}.
cost-at-price-a-point-19c1 = {$cost} à {$price} le point

## game/src/getaway/risk.rs

sink-is-within-its-capacity-9a2a = {$sink} ne dépasse pas sa capacité, il n'y a donc rien à lancer.
each-sink-makes-max-rolls-66a7 = Chaque puits fait {$MAX_ROLLS} jets de risque, le maximum par temps mort, et non {$rolls}.
risk-0711 = Risque
risk-roll-for-title-nothing-0b31 = Jet de risque pour {$title} : rien de neuf, mais toujours compromis en secret.
risk-roll-for-title-all-48d3 = Jet de risque pour {$title} : tout reste calme.
risk-roll-for-title-compromised-7ed8 = Jet de risque pour {$title} : compromis à la prochaine utilisation.
risk-roll-for-title-trouble-08a9 = Jet de risque pour {$title} : des ennuis.
hits-hit-hits-on-dice-c539 = {$hits} succès sur {$dice ->
    [one] {$dice} dé
   *[other] {$dice} dés
  }
risk-rolls-for-title-trouble-badf = Jets de risque pour {$title} : des ennuis sur {$bad_rolls} des {$times}.
title-angers-someone-who-knows-5c31 = {$title} fâche quelqu'un qui connaît le runner. Racontez ce qui arrive.
title-brings-trouble-during-the-5f39 = {$title} attire des ennuis pendant le temps mort. Racontez ce qui arrive.
title-brings-trouble-during-the-8aa4 = {$title} attire des ennuis {$bad_rolls} fois pendant le temps mort. Racontez ce qui arrive.

## game/src/getaway/rolls.rs

say-whose-dice-to-roll-f6f6 = Précisez quels dés lancer : ceux d'un runner, des assistants ou du meneur.
the-lead-rolls-last-wait-055e = Le meneur lance en dernier. Attendez {$helpers}, ou demandez au MJ de lancer à leur place.
second-chance-comes-straight-after-6c8f = Seconde chance suit directement le jet du runner. Le MJ peut revenir en arrière, ou utiliser Annuler.
name-has-rolled-and-those-17af = {$name} a lancé, et ces dés comptent. Pour revenir en arrière, le MJ peut utiliser Annuler sur le tableau de Pression.
name-has-no-dice-pool-6b65 = {$name} n'a pas de réserve de dés. Appuyez d'abord sur Choisir les dés.
runner-helps-ee94 = {$runner} aide
with-no-dice-pool-silent-8416 = Sans réserve de dés, ne participent pas : {$silent}.
help-capped-from-hits-hits-fff2 = aide (plafonnée, sur {$hits} succès)
help-106a = aide
runner-leads-the-getaway-6b2e = {$runner} mène la Fuite

## game/src/getaway/sink.rs

that-sink-is-not-on-c943 = Ce puits n'est pas sur la fiche. Choisissez-en un autre.
title-is-no-longer-on-563c = {$title} n'est plus sur la fiche. Le MJ peut le relier sur le tableau de Pression.
the-house-rules-have-switched-99af = Les règles maison ont désactivé ce type de puits. Réactivez-le pour utiliser {$value}.
kind-name-31ca = {$kind} « {$name} »
owner-s-thing-ce2b = {$thing} de {$owner}
value-has-label-so-any-ac65 = {$value} a {$label} 0, la moindre Pression suffit donc à sa compromission. Les imports laissent souvent 0 : corrigez-le sur la fiche, ou sous Valeurs.
sink-has-no-missing-the-014a = Il manque {$missing} à {$sink}. Le MJ peut le saisir dans le menu ⋯ de ce puits, sous Valeurs.

## game/src/getaway/split.rs

share-to-sink-1e61 = {$share} sur {$sink}
notoriety-notoriety-318c = {$notoriety} de Rumeur
title-is-no-longer-on-926e = {$title} n'est plus sur la fiche, sa part de la Pression de {$name} va donc ailleurs.
title-is-switched-off-in-64b6 = Les règles maison désactivent {$title}, sa part de la Pression de {$name} va donc ailleurs.
heat-is-split-at-the-40aa = La Pression se répartit à la dernière étape de la Fuite. Passez-y d'abord.
only-the-gm-can-change-d664 = Seul le MJ peut modifier plusieurs répartitions à la fois. Demandez-lui.
only-the-gm-can-change-b20b = Seul le MJ peut modifier une répartition qu'il a imposée. Demandez-lui.
name-s-heat-is-split-52b7 = La Pression de {$name} est répartie, si le MJ est d'accord.
name-s-heat-is-split-fd83 = La Pression de {$name} est répartie comme le dit le MJ, ce qui règle la proposition du joueur.
name-s-heat-is-split-901e = La Pression de {$name} est de nouveau répartie également, ce qui lève la décision du MJ.
name-s-heat-is-split-bbf5 = La Pression de {$name} est répartie.
with-this-split-sink-would-341b = Cette répartition compromettrait {$sink}.
each-point-of-notoriety-takes-a7fd = Chaque point de Rumeur prend {$rate} de Pression, et il en reste {$left} à {$name}. Prenez-en au plus {$most}.
sink-did-not-come-into-ddaa = {$sink} n'a pas été en jeu pour {$runner} sur cette run et ne peut pas prendre de Pression. Le MJ peut le mettre en jeu.
the-shares-add-up-to-9756 = Les parts font {$given}, et il faut placer {$due} de Pression. Ajustez-les.
shares-may-differ-by-at-e4fb = Les parts peuvent différer de 1 au plus. Égalisez-les, ou laissez le MJ imposer la répartition.
only-the-gm-can-override-9a75 = Seul le MJ peut passer outre la répartition égale. Demandez-lui.

## game/src/getaway/steps.rs

no-getaway-is-under-way-66e8 = Aucune Fuite n'est en cours. Le MJ peut en commencer une sur le tableau de Pression.
a-getaway-is-under-way-d9e2 = Une Fuite est en cours. Terminez-la ou annulez-la d'abord.
that-runner-is-in-the-adba = Ce runner participe à la Fuite. Terminez-la ou annulez-la d'abord.
name-is-not-in-the-9028 = {$name} n'est pas dans l'équipe. Le MJ peut l'ajouter sur le tableau de Pression.
the-getaway-s-dice-have-4edc = Les dés de la Fuite sont lancés, l'équipe reste donc la même. Annulez le jet pour la changer.
the-getaway-is-already-under-8f32 = La Fuite est déjà en cours. Ouvrez-la depuis le tableau de Pression.
the-getaway-begins-bb83 = La Fuite commence.
the-getaway-is-cancelled-and-811e = La Fuite est annulée et la run continue. La Pression en attente ne change pas.
the-lead-has-not-rolled-dd0a = Le meneur n'a pas encore lancé. Faites d'abord le jet final.
the-getaway-moves-to-step-061a = La Fuite passe à l'étape {$step}.
name-has-told-their-part-fe5b = {$name} a raconté sa part.
name-story-7790 = {$name} : « {$story} »
runner-leads-the-getaway-e4e3 = {$runner} mène la Fuite.
this-replaces-the-hits-hit-5115 = Cela remplace le résultat de {$name} à la table : {$hits} succès.
name-has-hits-235d = {$name} a {$hits}.
name-will-roll-pool-41ea = {$name} lancera {$pool}.
name-has-rolled-at-the-a2f4 = {$name} a lancé à la table, et ces succès comptent. Demandez au MJ de l'écarter.
name-leads-and-cannot-sit-afd3 = {$name} mène et ne peut pas s'abstenir. Le MJ peut changer de meneur.
name-sits-out-and-still-183b = {$name} s'abstient, et profite quand même du jet final.
dice-have-been-rolled-and-b7d6 = Des dés ont été lancés, et ils comptent. Pour revenir en arrière, le MJ peut utiliser Annuler sur le tableau de Pression.
the-getaway-has-no-lead-7d0c = La Fuite n'a pas de meneur. Choisissez-en un d'abord.
name-leads-but-has-no-7599 = {$name} mène, mais n'a pas de réserve de dés. Choisissez-lui-en une, ou changez de meneur.

## game/src/getaway/taken_card.rs

this-roll-has-already-been-4810 = Ce jet a déjà été pris en Pression. Pour changer la quantité, utilisez l'onglet Pression du runner.
the-test-s-chat-card-cc4f = La carte de ce test peut de nouveau être prise en Pression.

## game/src/getaway/trigger.rs

the-house-rules-have-no-fbdf = Les règles maison n'ont pas de déclencheur nommé {$key}. {$hint}
that-now-comes-to-heat-13d6 = Cela fait maintenant {$heat} de Pression et non {$shown}, rien n'a donc été noté. Regardez de nouveau.
runner-gains-heat-heat-6385 = {$runner} gagne {$heat} de Pression
rule-a-roll-for-runner-bdd4 = {$rule} : un jet pour {$runner}.
this-trigger-has-no-input-9a1f = Ce déclencheur n'a pas de saisie nommée {$name}. La seule est {$AMOUNT}.
enter-the-heat-as-a-b242 = Saisissez la Pression en nombre entier, 1 ou plus.
the-gm-s-call-5681 = Décision du MJ
no-heat-0fb6 = Aucune Pression
heat-heat-e02b = +{$heat} de Pression
amount-from-the-source-b702 = {$amount} ({$source})
this-was-already-recorded-for-338b = Cela a déjà été noté pour {$name} sur cette run. Ne le notez de nouveau que pour une nouvelle scène.
the-run-moves-from-zone-f2ce = La run passe de {$zone} à {$now}.
the-run-is-now-in-1074 = Nouveau lieu de la run : {$now}.
runner-now-broadcasts-sink-00e9 = {$runner} diffuse désormais {$sink}.
this-trigger-has-no-input-352f = Ce déclencheur n'a pas de saisie nommée {$name}. {$hint}
choose-which-label-of-who-4994 = Choisissez le puits de type {$label} de {$who}. S'il n'y en a pas, retirez ce runner ou ajoutez-en un.
choose-an-enemy-for-input-2f0c = Choisissez un ennemi pour {$input}, ou saisissez-en un nouveau.

## game/src/getaway/upkeep.rs

the-gm-corrects-the-heat-20cd = Le MJ corrige la Pression sur {$sink}.
the-gm-sets-the-stats-b1d2 = Le MJ fixe les valeurs pour {$sink}.
label-cannot-be-below-enter-2a1b = {$label} ne peut pas être sous 0. Saisissez 0 ou plus.
no-sink-of-the-kind-a64d = Impossible d'ajouter un puits de type {$kind}. {$hint}
give-the-kind-a-name-8a75 = {$kind} : saisissez un nom.
who-has-max-sinks-by-9f17 = {$who} a {$MAX_SINKS_BY_HAND} puits enregistrés. Retirez-en d'abord.
who-now-has-the-kind-7591 = {$who} a désormais : {$kind} « {$name} ».

## game/src/getaway/witness.rs

name-already-knows-sink-86e6 = {$name} connaît déjà {$sink}.
sink-has-never-been-compromised-9211 = {$sink} n'a jamais subi de compromission, aucun ennemi ne peut donc le connaître. Retirez-le.
nothing-is-changed-yet-tick-eef2 = Rien n'a encore changé. Cochez ou décochez un puits.
sink-is-not-known-to-c18b = {$name} ne connaît pas {$sink}.
name-does-not-hold-runner-5047 = {$name} ne détient pas le dossier de {$runner}. Vérifiez {$quality} sur la fiche.

## game/src/house/chain.rs

house-rules-set-each-other-3f4c = Des règles maison se déclenchent sans fin, rien n'a donc été fait. Demandez au MJ d'essayer.
house-rules-set-each-other-5c27 = Des règles maison se déclenchent sur plus de {$MAX_DEPTH} niveaux, rien n'a donc été fait : {$looping}. Donnez à l'une un if qui y mette fin.

## game/src/house/effects.rs

title-is-held-and-this-8070 = {$title} est à {$held}, et cela coûte {$price}
owner-s-time-a8f1 = Temps de {$owner}
the-stat-of-sink-43be = {$stat} pour {$sink}
the-heat-on-sink-43b8 = la Pression sur {$sink}
other-heat-b3d7 = Autre Pression
so-far-amount-for-label-1b6e = {$so_far}, {$amount} pour {$label}

## game/src/house/firing.rs

short-so-nothing-was-done-e161 = {$short}, rien n'a donc été fait. Dépensez moins.
label-needs-test-but-for-fcdd = « {$label} » exige {$test}, mais pour {$whom} : {$working}. Appuyez quand ce sera le cas.
label-needs-test-but-working-59bf = « {$label} » exige {$test}, mais {$working}. Appuyez quand ce sera le cas.
it-is-skipped-cee2 = elle est ignorée
the-house-rule-label-key-5665 = La règle maison « {$label} » ({$key}) a été ignorée pour {$whom} : {$why}.
the-house-rule-label-key-e028 = La règle maison « {$label} » ({$key}) a été ignorée : {$why}.
house-rules-would-do-too-7aec = Les règles maison en feraient trop à la fois, rien n'a donc été fait. Demandez au MJ d'essayer.
with-rule-house-rules-would-e3be = Avec « {$rule} », les règles maison en feraient trop à la fois, rien n'a donc été fait. Avancez de moins de jours, ou allégez les règles.

## game/src/house/plan.rs

roll-4464 = Jet
label-has-no-row-for-0caa = « {$label} » n'a pas de ligne pour {$roll}. Donnez-lui une dernière ligne sans up_to
its-tables-draw-on-each-da1c = ses tables s'appellent plus de {$MAX_DRAWS} fois. Corrigez-les dans le fichier de règles
that-is-more-than-max-0341 = c'est plus de {$MAX_HEAT} de Pression à la fois. Vérifiez ses nombres
change-becomes-value-95cf = {$change} passe à {$value}
nothing-happens-9d80 = rien ne se passe
they-are-in-no-downtime-d137 = ce runner n'est pas en temps mort et n'a donc pas de jours
this-world-does-not-play-8833 = ce monde ne joue pas Heat & Getaway et n'a donc pas cette Pression. Utilisez une jauge

## game/src/house/press.rs

the-house-rules-have-no-7363 = Les règles maison n'ont pas de bouton nommé {$key}. {$hint}
only-the-gm-can-press-f75d = Seul le MJ peut appuyer là. Demandez-lui.
this-button-has-no-input-98c8 = Ce bouton n'a pas de saisie nommée {$name}. {$hint}
choose-one-kind-for-one-d0ab = Choisissez un seul puits de type {$kind}, pour un seul runner.
choose-an-enemy-for-name-01dd = Choisissez un ennemi pour {$name}, ou saisissez-en un nouveau.
enter-or-more-for-name-562e = Saisissez 0 ou plus pour {$name}.
rule-name-for-runners-details-84cd = {$rule_name}, pour {$runners} : {$details}.
rule-name-for-runners-c552 = {$rule_name}, pour {$runners}.
rule-name-details-3821 = {$rule_name} : {$details}.
rule-is-not-for-chosen-d0a4 = « {$rule} » ne vise pas des runners choisis. Retirez-les.
choose-at-least-one-enemy-2644 = Choisissez au moins un ennemi.
rule-is-not-for-chosen-4609 = « {$rule} » ne vise pas des ennemis choisis. Retirez-les.

## game/src/house/report.rs

value-falls-2b02 = {$value} baisse.
value-rises-f288 = {$value} monte.
by-the-secret-rule-rule-90d2 = Par la règle secrète « {$rule} ».
rule-movement-427b = {$rule} : {$movement}
change-in-steps-step-steps-5723 = {$change}, en {$steps ->
    [one] {$steps} étape
   *[other] {$steps} étapes
  }
times-time-times-c7ad = {$times} fois
house-rules-had-more-to-2081 = Les règles maison avaient plus à dire qu'il n'y a de place ici. Le reste est dans l'historique.
the-history-has-lines-more-a1a9 = L'historique a {$lines ->
    [one] {$lines} ligne
   *[other] {$lines} lignes
  } de plus venant des règles maison.
rule-a-roll-for-whom-e95b = {$rule} : un jet pour {$whom}.
rule-a-roll-f2cf = {$rule} : un jet.
label-nothing-changes-f163 = {$label} : rien ne change.

## game/src/house/scene.rs

there-is-no-value-for-4f09 = il n'y a pas de valeur pour {$name}. Saisissez-en une sous Valeurs
error-fix-it-in-the-48a9 = {$error}. Corrigez cela dans le fichier de règles
there-is-no-value-for-8795 = il n'y a pas de valeur pour {$name}, car {$path} sur la fiche n'est pas un nombre. Saisissez-en une sous Valeurs, ou corrigez ce chemin
pending-heat-72bb = Pression en attente
days-left-593c = jours restants
heat-ee25 = Pression

## game/src/house/track.rs

the-house-rules-have-no-a3b9 = Les règles maison n'ont pas de jauge nommée {$key}. {$hint}
label-is-the-whole-crew-f06d = {$label} est à toute l'équipe. N'indiquez pas de propriétaire.
each-runner-has-their-own-e071 = {$label} existe pour chaque runner. Précisez lequel.
each-enemy-has-their-own-8fb0 = {$label} existe pour chaque ennemi. Précisez lequel.
track-goes-no-higher-than-0fd0 = {$track} ne dépasse pas {$most}. Saisissez cela ou moins.
track-goes-no-lower-than-6899 = {$track} ne descend pas sous {$least}. Saisissez cela ou plus.
the-gm-sets-owner-2878 = Le MJ fixe {$owner}.

## game/src/hunted/action.rs

the-house-rules-have-no-d404 = Les règles maison n'ont pas d'action nommée {$key}. {$hint}
trait-28e3 = Trait
label-unskilled-46de = {$label} (non formé)
choose-a-skill-or-attribute-afe6 = Choisissez une compétence ou un attribut sur la fiche de {$runner}, ou indiquez son dé.
a-modifier-can-be-at-5359 = Un modificateur vaut au plus ±{$MAX_MODIFIER}. Vérifiez les nombres.
roll-against-pursuit-9267 = {$roll} contre {$pursuit}
roll-unopposed-54b2 = {$roll}, sans opposition
name-action-note-435f = {$name} : {$action} (« {$note} »).
the-roll-stands-and-the-d937 = Le jet compte, et le MJ décide de la quantité. {$text}. {$message}
only-the-gm-can-choose-2f18 = Seul le MJ peut choisir le dé d'un Trait absent de la fiche. Demandez-lui.
success-c88a = Succès
success-with-raises-raise-raises-1fd7 = Succès avec {$raises ->
    [one] {$raises} prouesse
   *[other] {$raises} prouesses
  }
failure-7031 = Échec
beaten-the-action-comes-to-c272 = Battu : l'action ne donne rien
critical-failure-bbda = Échec critique
total-to-against-5254 = {$total} contre {$against}
rolled-rolled-and-modifier-makes-df26 = Jet de {$rolled}, et {$modifier} donne {$total}
name-failed-action-critically-and-2097 = {$name} a fait un échec critique à « {$action} » et tombe sans doute dans une embuscade de {$pursuer}. Que se passe-t-il ?
name-failed-action-critically-under-8e85 = {$name} a fait un échec critique à « {$action} », sous la Pression de {$pursuer}. Que se passe-t-il ?
name-failed-action-and-is-6c4c = {$name} a raté « {$action} », et {$pursuer} retrouve sans doute sa trace. Que se passe-t-il ?

## game/src/hunted/contest.rs

wild-die-a485 = Dé Joker
pursuer-9110 = Poursuivant
pursuer-s-wild-die-85b0 = Dé Joker du poursuivant
critical-74b6 = Critique ?

## game/src/hunted/lie_low.rs

name-s-agreement-to-lie-5983 = L'accord de {$name} pour faire profil bas prend fin, car il visait d'autres poursuivants.
name-s-excuse-from-lying-8340 = La dispense de profil bas de {$name} prend fin, car elle visait d'autres poursuivants.
name-agrees-to-lie-low-5dbc = {$name} accepte de faire profil bas.
only-the-gm-can-excuse-c2f4 = Seul le MJ peut dispenser un runner. Demandez-lui.
name-is-excused-from-lying-0973 = {$name} n'a pas à faire profil bas.
name-has-not-agreed-to-a2b3 = {$name} n'a pas accepté de faire profil bas.
name-is-no-longer-ready-cae3 = {$name} ne veut plus faire profil bas.
name-is-ready-to-lie-dacb = {$name} veut faire profil bas et attend {$missing}. Personne ne dépense son action avant l'accord de tous.
choose-who-lies-low-738f = Choisissez qui fait profil bas.
runner-has-not-agreed-to-d2cc = {$runner} n'a pas accepté de faire profil bas. Demandez-lui, ou au MJ.
name-has-no-action-left-e2e0 = {$name} n'a plus d'action pour faire profil bas, son accord prend donc fin. Le MJ peut lui en donner une.
name-is-on-a-run-186d = {$name} est en run et pourra faire profil bas au temps mort suivant. Le MJ peut aussi l'en dispenser.
name-is-in-no-downtime-4014 = {$name} n'est pas en temps mort. Le MJ peut lui en ouvrir un, ou l'en dispenser.
name-has-no-action-left-138b = {$name} n'a plus d'action pour faire profil bas. Le MJ peut lui en donner une, ou l'en dispenser.
runner-has-no-actions-left-d83c = {$runner} n'a plus d'actions dans ce temps mort. Le MJ peut en donner d'autres.
the-house-rules-have-no-ab81 = Les règles maison n'ont pas d'action Profil bas. Choisissez une autre action.
nobody-is-after-name-so-4835 = Personne ne poursuit {$name}, faire profil bas ne servirait donc à rien. Choisissez une autre action.
everyone-who-is-pursued-must-6212 = Tous ceux qui sont poursuivis doivent faire profil bas ensemble. Il manque : {$missing}. Le MJ peut accepter pour eux, ou les dispenser.
lying-low-runners-cfac = Profil bas : {$runners}.
who-pursuer-falls-to-d-e654 = {$who} : {$pursuer} tombe à d{$die}.

## game/src/hunted/prompt.rs

a-pursuer-6847 = Un poursuivant
who-has-found-name-e665 = {$who} a retrouvé {$name}.
true-name-ambushes-name-ab8c = {$true_name} tend une embuscade à {$name}.
text-the-players-have-not-5f24 = {$text} Les joueurs n'en savent rien. Jouez la scène.
name-is-not-found-97c0 = On ne retrouve pas {$name}.
name-s-critical-failure-against-9234 = L'échec critique de {$name} contre {$true_name} a sa conséquence sur cette run. {$note}
a-pursuer-827e = un poursuivant
a-consequence-waits-for-name-4576 = Une conséquence attend {$name} à la prochaine run.

## game/src/hunted/pursuer.rs

that-pursuer-is-gone-look-6f63 = Ce poursuivant a disparu. Regardez de nouveau le tableau de Pression.
pursuer-has-already-landed-use-812c = {$pursuer} agit déjà. Utilisez Modifier pour changer son dé.
there-are-already-max-pursuers-978c = Il y a déjà {$MAX_PURSUERS} poursuivants. Retirez-en un d'abord.
type-who-the-pursuer-is-3945 = Saisissez qui est le poursuivant.
a-pursuer-cannot-have-a-7bce = Un poursuivant ne peut pas avoir de d{$die}. Les choix sont {$choices}.
chat-and-the-history-have-6072 = Le tchat et l'historique ont déjà nommé ce poursuivant. Son nom n'est caché qu'à partir de maintenant.
the-team-a595 = le groupe
the-pursuer-pursuer-is-edited-4547 = Le poursuivant {$pursuer} est modifié.
who-is-taking-an-interest-ec8d = {$who} commence à surveiller {$whom}.
who-is-after-whom-pursuer-1164 = {$who} poursuit {$whom} : {$pursuer}.
who-has-lost-the-trail-bb48 = {$who} a perdu la piste.
this-question-goes-with-its-3dcb = Cette question disparaît avec son poursuivant : {$text}
pursuer-opposes-runner-s-rolls-2177 = {$pursuer} s'oppose aux jets de {$runner}.

## game/src/read.rs

it-has-no-type-e619 = elle n'a pas de type
there-is-no-command-called-7c6a = il n'y a pas de commande nommée {$name}
enter-a-whole-number-b0a8 = Saisissez un nombre entier.
enter-a-whole-number-or-66b7 = Saisissez un nombre entier, 0 ou plus.
this-command-cannot-be-read-ebda = Cette commande est illisible : {$cause}. Comparez-la à la page du protocole de Heatsink.

## game/src/state/hunted.rs

someone-unknown-95f9 = Un inconnu

## game/src/threads.rs

sink-is-known-to-someone-6779 = Quelqu'un que vous n'avez pas encore nommé connaît {$sink}.
sink-has-turned-and-the-71e3 = {$sink} a retourné sa veste, et les joueurs l'ignorent.
sink-holds-heat-of-capacity-bc2d = {$sink} contient {$heat} sur {$capacity}.
that-thread-is-no-longer-92aa = Cette piste n'est plus ouverte. Regardez de nouveau les pistes ouvertes.
used-thread-f61a = Utilisé : {$thread}
a-note-is-kept-on-a33b = Une note est gardée à ce sujet : {$thread}
nothing-is-changed-yet-type-d185 = Rien n'a encore changé. Écrivez une note, ou marquez la piste comme utilisée.

## view/src/board/calendar.rs

today-is-day-day-ba26 = Nous sommes au jour {$day}.
empty-the-field-to-count-4eb1 = Videz le champ pour revenir à un simple compte de jours.

## view/src/board/dossier.rs

runner-on-date-sighting-heat-0963 = {$runner}, le {$date} : {$sighting}, {$heat} de Pression
owner-s-thing-since-date-d8e1 = {$thing} de {$owner}, depuis le {$date}
to-bring-an-enemy-back-ece4 = Pour sortir un ennemi des archives, saisissez son nom. Les archives contiennent {$names}.
the-enemy-that-you-choose-4566 = L'ennemi choisi garde son nom et prend la suite de {$name}.

## view/src/board/exposure.rs

waiting-compromise-has-compromises-have-ffc1 = Aucun ennemi n'est encore nommé pour {$waiting ->
    [one] {$waiting} compromission
   *[other] {$waiting} compromissions
  }.
enemy-knows-sink-which-is-1d58 = {$enemy} connaît {$sink}, en cours de diffusion.
enemy-knows-sink-which-is-b7d4 = {$enemy} connaît {$sink}, qui est en jeu.
every-compromise-has-its-enemy-69d3 = Chaque compromission a son ennemi nommé. Fermez ce formulaire.
sink-on-date-c1ce = {$sink}, le {$date}
empty-a-box-to-name-2882 = Videz une case pour la remplir plus tard.

## view/src/board/import.rs

an-export-of-title-has-9398 = Un export de « {$title} » a été lu et n'est pas encore importé.
an-export-of-title-was-26f8 = Un export de « {$title} » a été importé. Ce que ce monde avait avant est mis de côté.
the-import-of-title-was-3a46 = L'import de « {$title} » a été annulé, et cette campagne est mise de côté.

## view/src/board/move_in.rs

only-what-you-edit-changes-1db8 = Seul ce que vous modifiez change. C'est une seule action, et rien ne va dans le tchat. Entrée descend dans la colonne.
the-grid-marks-sinks-sink-3a4a = La grille signale {$sinks} puits de capacité 0.
tick-a-contact-who-is-8305 = Cochez un contact qui est la même personne que son homonyme. Les deux partagent alors leur Pression.
something-that-you-entered-is-aa05 = Une de vos saisies est écartée, car son puits a été supprimé ou joint entre-temps.
label-enter-a-whole-number-e5a1 = {$label} : saisissez un nombre entier, 0 ou plus.
label-of-name-8eac = {$label} de {$name}
joined-so-its-heat-is-7711 = Joint : sa Pression est sous {$holder}.
heat-on-title-d267 = Pression sur {$title}
past-compromises-of-title-d3b3 = Compromissions passées : {$title}
who-learned-of-sink-d37c = Qui a découvert {$sink}
label-of-sink-bbf3 = {$label} pour {$sink}
join-sink-to-namesake-db2e = Joindre {$sink} à {$namesake}
join-to-runner-s-b8da = Joindre à celui de {$runner}
capacity-not-known-f0f1 = Capacité inconnue
capacity-any-heat-compromises-it-25ac = Capacité 0 : toute Pression le compromet
capacity-any-heat-is-too-b446 = Capacité 0 : toute Pression est de trop
over-capacity-7d07 = En surcharge

## view/src/board/news.rs

while-you-were-away-6445 = Pendant votre absence :
the-players-ebd6 = Les joueurs
name-names-a05d = {$name} : {$names}.
name-names-heat-heat-737f = {$name} : {$names} ({$heat} de Pression).
others-more-runner-is-more-4c0a = {$others ->
    [one] {$others} autre runner figure
   *[other] {$others} autres runners figurent
  } dans l'historique.
skipped-step-of-a-plan-34ca = {$skipped ->
    [one] {$skipped} étape d'un plan a été ignorée
   *[other] {$skipped} étapes de plans ont été ignorées
  }.
questions-question-waits-questions-wait-6fb3 = {$questions ->
    [one] {$questions} question attend
   *[other] {$questions} questions attendent
  } votre réponse.

## view/src/board/quick_triggers.rs

trigger-has-the-quality-7ab3 = {$trigger} (a ce trait)

## view/src/board/sheet_difference.rs

take-what-there-is-c0ca = Prendre ce qu'il y a
put-the-sheet-right-92f0 = Corriger la fiche
send-what-was-waiting-e6c2 = Envoyer ce qui attendait
keep-it-as-it-is-5c5e = Laisser tel quel
name-s-sheet-holds-changes-2be1 = La fiche de {$name} porte des changements inconnus de Heatsink, sans en dire l'ampleur. Vérifiez ses nuyens, sa Chance et sa Rumeur.
name-s-sheet-no-longer-97d7 = La fiche de {$name} n'a plus assez pour {$lacks}. Rien n'a encore été pris, et le paiement se fera seul dès qu'il y aura assez.
name-s-sheet-is-older-6d50 = La fiche de {$name} est plus ancienne que le registre de Heatsink et s'en écarte de {$amounts}. Il lui manque {$lacks}.
the-campaign-that-was-set-268f = La campagne mise de côté contient {$named}.
name-paid-amount-for-something-c9ad = {$name} a payé {$amount} pour une chose que cette campagne ignore. À rendre : {$from} → {$to}.
name-got-amount-from-something-a882 = {$name} a reçu {$amount} d'une chose que cette campagne ignore. À reprendre : {$from} → {$to}.
and-more-before-those-f337 = et {$more} avant cela
if-you-have-corrected-it-1d56 = Si vous l'avez déjà corrigé à la main, retirez d'abord votre correction.
the-sheet-may-have-this-6886 = La fiche l'a peut-être déjà. Ne l'envoyez que si vous avez vu que non.
neither-the-sheet-nor-the-7006 = Ni la fiche ni la Pression ne changent. Annuler ou rétablir une action antérieure en indiquera les montants, à ajouter à la main.
what-has-been-played-since-7133 = Ce qui a été joué depuis est ensuite envoyé à la fiche : {$held}.

## view/src/board/table.rs

which-heat-rules-does-this-63f4 = Quelles règles de Pression ce monde joue-t-il ?

## view/src/board/team.rs

with-nobody-ticked-the-team-a861 = Si personne n'est coché, le groupe se compose des acteurs des joueurs.
relinked-to-runner-95de = relié à {$runner}
no-player-4c78 = sans joueur

## view/src/board/threads.rs

who-knows-what-c533 = Qui sait quoi
contacts-who-have-turned-1880 = Contacts retournés
trouble-that-has-not-been-3d31 = Ennuis pas encore racontés
consequences-that-were-put-off-e87b = Conséquences reportées
close-to-burning-be29 = Presque grillés

## view/src/board/waiting.rs

runner-is-no-longer-in-e91c = {$runner} n'est plus dans ce monde, et sa Pression est conservée.
their-sheet-is-still-owed-497c = Sa fiche attend encore {$owed}.
title-is-no-longer-on-4740 = {$title} n'est plus sur la fiche, et sa Pression est conservée.
missing-of-runner-s-sinks-f1fc = {$missing} puits de {$runner} ne sont plus sur la fiche, et leur Pression est conservée.
title-is-secretly-compromised-and-e646 = {$title} : compromis en secret, et utilisé maintenant.
title-is-secretly-compromised-and-b52c = {$title} : compromis en secret. Vous serez alerté à sa prochaine utilisation.
title-was-compromised-on-date-dd8f = {$title} a subi une compromission le {$date}. Qui l'a appris ?
title-came-into-play-says-3fc6 = {$title} entre en jeu, selon le joueur.
title-holds-heat-but-its-a748 = {$title} contient de la Pression, mais sa capacité est inconnue.
title-is-over-capacity-at-a2f9 = {$title} est en surcharge, à {$heat} sur {$capacity}.
they-are-away-so-this-6d91 = Le runner est absent, ce temps mort n'entraîne donc aucun jet.
its-risk-is-rolled-when-3131 = Son risque est lancé à la fin d'un temps mort.

## view/src/downtime/action.rs

amount-for-this-action-2d39 = {$amount} pour cette action
amount-from-the-sheet-e8ba = {$amount} de la fiche
amount-for-conditions-2004 = {$amount} pour les états
roll-that-includes-named-8403 = {$roll}. Cela comprend {$named}.
on-a-success-3d22 = En cas de succès
on-a-failure-3294 = En cas d'échec
when-beaten-697b = Si vous êtes battu
on-a-critical-failure-3bd7 = En cas d'échec critique
raises-e93a = prouesses
the-sheet-has-no-trait-856a = La fiche n'a pas de Trait nommé {$key}, le jet est donc non formé.
the-sheet-has-no-trait-0ec5 = La fiche n'a pas de Trait nommé {$key}. Choisissez son dé et saisissez tout malus, Blessures comprises.
who-pursuit-falls-to-d-d1df = {$who} : {$pursuit} tombe à d{$die} si tous ceux qui sont poursuivis y consacrent une action.
who-pursuit-ends-if-everyone-8b07 = {$who} : {$pursuit} prend fin si tous ceux qui sont poursuivis y consacrent une action.

## view/src/downtime/close.rs

kept-for-their-next-downtime-db97 = Gardé pour le prochain temps mort : {$unspent}.
not-yet-spent-and-so-8986 = Non dépensé, donc perdu : {$unspent}.
name-is-place-b706 = {$name} est {$place}
rolled-but-not-paid-for-5c92 = Lancé mais non payé, la Pression compte donc encore : {$unpaid}.
agreed-to-lie-low-which-a02b = D'accord pour faire profil bas, ce que la clôture annule : {$agreed}.
risk-rolls-to-come-risks-a216 = Jets de risque à venir : {$risks}.
runner-s-remedy-0295 = « {$remedy} » de {$runner}
sink-dice-die-dice-7c93 = {$sink} ({$dice ->
    [one] {$dice} dé
   *[other] {$dice} dés
  })

## view/src/downtime/lie_low.rs

nobody-else-is-awaited-so-4b8e = On n'attend plus personne. Peuvent faire profil bas : {$ready}.
lie-low-waits-for-name-c1a0 = Profil bas attend {$name}, qui n'a plus d'action. Dispensez ce runner, ou donnez-lui une action.
lie-low-waits-for-name-e3f3 = Profil bas attend {$name}, qui est en run. Dispensez ce runner, ou patientez.
lie-low-waits-for-name-de91 = Profil bas attend {$name}, qui n'est pas en temps mort. Dispensez ce runner, ou ouvrez-lui-en un.

## view/src/downtime/open.rs

has-kept-kept-5d91 = a gardé {$kept}

## view/src/downtime/plan.rs

name-s-plan-is-damaged-8433 = Le plan de {$name} est abîmé ou contient autre chose que ses actions de temps mort, il est donc écarté. Un nouveau plan le remplace.
days-e08c = Jours
actions-ff80 = Actions
the-most-currency-to-spend-3316 = Dépense maximale ({$currency})
roll-percent-to-succeed-e4ff = {$roll} : {$percent} % de réussite

## view/src/downtime/planner.rs

spend-it-place-c950 = Le passer {$place}
days-day-days-left-in-bd60 = Il reste {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } dans ce temps mort.

## view/src/downtime/pursuer.rs

have-the-players-had-a-a076 = Les joueurs ont-ils été clairement avertis ? Sinon, décochez ceci et annoncez d'abord le poursuivant.
between-d-lower-and-d-ef54 = Entre d{$lower} et d{$higher}

## view/src/downtime/remedy.rs

not-again-until-day-8c00 = Pas avant le {$day}.
the-days-are-in-it-5e80 = Les jours y sont. Cela pourra s'achever le {$day}.
no-more-of-it-fits-476b = Ce temps mort n'en permet pas davantage.
ready-to-roll-7456 = Prêt à lancer.
rolled-pool-b8e2 = Lancé : {$pool}.
on-a-run-ask-the-78fa = En run, demandez au MJ.
then-a-wait-until-days-5214 = puis une attente jusqu'à {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  } après le début
a-roll-faa9 = un jet
each-point-costs-amount-e60f = chaque point coûte {$amount}
removes-amount-4ae7 = retire {$amount}
once-in-days-day-days-7a96 = une fois en {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  }
an-amount-that-the-gm-307a = une quantité que le MJ garde secrète
result-for-money-7e5d = {$result} pour {$money}
examples-and-so-on-7f9c = {$examples}, et ainsi de suite
one-for-each-hit-80aa = {$one} par succès
one-with-hit-four-with-e88b = {$one} avec 1 succès, {$four} avec 4, et ainsi de suite
the-choices-choices-11d3 = Les choix : {$choices}.
runner-has-money-e940 = {$runner} a {$money}.
currency-to-spend-4fa9 = À dépenser ({$currency})
that-pays-for-more-heat-98a8 = Cela paie plus de Pression qu'il n'y en a. Essayez moins.

## view/src/form/choices.rs

this-world-has-no-player-638c = Ce monde n'a pas encore de personnages joueurs. Créez-les dans l'onglet Acteurs.
to-bring-an-actor-that-6919 = Pour emmener un acteur sans joueur, ajoutez-le d'abord sous Choisir le groupe.
on-another-run-4fda = sur une autre run
in-downtime-15af = en temps mort
none-140b = aucune
label-the-sheet-has-value-0598 = {$label} (la fiche indique {$value})

## view/src/form/open.rs

typed-is-not-a-plain-295b = {$typed} n'est pas un nombre simple. Écrivez-le comme 1000 ou 1.5, sans séparer les milliers.
make-a-choice-for-label-da99 = Faites un choix pour {$label}.
make-the-choice-that-is-8c6e = Faites le choix qui reste ouvert.
make-the-open-choices-that-73ea = Faites les {$open} choix qui restent ouverts.

## view/src/getaway/forecast.rs

help-will-be-wasted-with-7219 = L'aide serait perdue : avec cette compétence, {$lead} n'en tire aucun dé. Essayez une autre compétence ou un autre meneur.

## view/src/getaway/roll.rs

everyone-sees-this-roll-in-8ba8 = Tout le monde voit ce jet dans le tchat.
no-skill-on-the-sheet-267d = Aucune compétence de la fiche ne convient. Ajoutez-en une, ou demandez au MJ de faire le jet.
hits-hit-hits-or-more-fddf = {$hits} succès ou plus
the-risk-roll-is-dice-4f5b = Le jet de risque est de {$dice ->
    [one] {$dice} dé
   *[other] {$dice} dés
  }, et tout succès compte.
only-you-see-this-roll-e994 = Vous seul voyez ce jet.
no-hit-0bd7 = Aucun succès
a-hit-1ef2 = Un succès

## view/src/getaway/split.rs

applying-accepts-the-split-that-512a = Appliquer accepte la répartition proposée pour {$splits}.
said-to-be-in-play-c16e = Annoncés en jeu, et écartés tant que vous ne les marquez pas : {$sinks}.

## view/src/getaway/split_notice.rs

the-gm-has-overridden-the-4b72 = Le MJ a imposé la répartition.
the-gm-s-override-no-c4cd = La décision du MJ ne tombe plus juste, la répartition redevient donc égale.
late-heat-came-after-the-2869 = {$late} de Pression est arrivée après le jet final et attend la prochaine Fuite.
title-will-be-compromised-43d7 = {$title} subira une compromission.
take-points-notoriety-89c4 = prendre {$points} de Rumeur
move-the-extra-point-to-0f72 = mettre le point en trop sur {$sink}
gain-to-sink-9bc0 = {$gain} sur {$sink}
move-parts-684d = déplacer {$parts}
end-the-override-change-66ea = Lever la décision : {$change}
label-over-capacity-8a6d = {$label} (en surcharge)
label-sink-over-capacity-18e3 = {$label} ({$sink} en surcharge)
label-several-sinks-over-capacity-c890 = {$label} ({$several} puits en surcharge)
move-moved-to-sink-for-2891 = Déplacer {$moved} sur {$sink} pour {$names}
move-moved-to-their-other-a620 = Déplacer {$moved} sur leurs autres puits pour {$names}

## view/src/history/card.rs

takes-heat-db23 = Prend de la Pression.
takes-notoriety-3d30 = Prend de la Rumeur.
gets-away-clean-5a1a = S'en tire sans traces.
sink-burns-903a = {$sink} grille.

## view/src/history/excerpt.rs

it-holds-capacity-safely-working-1ccd = Il contient {$capacity} sans danger : {$working}.
its-risk-roll-is-dice-93d6 = Son jet de risque est de {$dice ->
    [one] {$dice} dé
   *[other] {$dice} dés
  } : {$working}.

## view/src/history/names.rs

choose-the-rule-set-83ed = Choisir les règles
move-the-date-on-b642 = Avancer la date
set-the-date-26b0 = Fixer la date
start-a-run-9f88 = Commencer une run
edit-the-run-617b = Modifier la run
end-the-run-6a97 = Terminer la run
open-a-downtime-7758 = Ouvrir un temps mort
adjust-the-downtime-6d66 = Ajuster le temps mort
spend-days-010f = Dépenser des jours
close-the-downtime-e849 = Clore le temps mort
choose-the-team-5bc5 = Choisir le groupe
enter-the-stats-74a7 = Saisir les valeurs
relink-6c20 = Relier
retire-da85 = Retirer
answer-a-question-2f97 = Répondre à une question
play-a-house-rule-1a2c = Jouer une règle maison
set-a-track-96aa = Fixer une jauge
add-an-enemy-0bb0 = Ajouter un ennemi
change-an-enemy-18ce = Modifier un ennemi
record-heat-a348 = Noter la Pression
void-pending-heat-4d1b = Rayer la Pression en attente
set-pending-heat-39bb = Fixer la Pression en attente
trade-for-notoriety-6e22 = Échanger contre de la Rumeur
set-heat-81f8 = Fixer la Pression
mark-in-play-3648 = Mettre en jeu
broadcast-a-sin-5713 = Diffuser un SIN
compromise-a-sink-8a5a = Compromettre un puits
name-who-knows-9093 = Dire qui sait
roll-the-risk-1d7d = Lancer le risque
clear-the-mark-f065 = Effacer la marque
add-a-sink-f4a0 = Ajouter un puits
join-sinks-cfcd = Joindre des puits
move-a-campaign-in-cee9 = Reprendre une campagne
start-the-getaway-3fbe = Commencer la Fuite
call-off-the-getaway-1183 = Annuler la Fuite
go-to-another-step-4598 = Passer à une autre étape
tell-the-getaway-09f4 = Raconter la Fuite
make-lead-ae4c = Faire mener
choose-dice-54ff = Choisir les dés
sit-out-268a = S'abstenir
roll-the-getaway-b2b9 = Lancer la Fuite
change-the-split-2308 = Changer la répartition
apply-the-heat-0bb6 = Appliquer la Pression
put-in-days-71b0 = Consacrer des jours
say-what-an-enemy-knows-163a = Dire ce que sait un ennemi
note-an-open-thread-82e7 = Annoter une piste ouverte
use-a-remedy-acb3 = Utiliser un remède
roll-for-a-remedy-6c3c = Lancer pour un remède
finish-a-remedy-29f3 = Achever un remède
add-a-pursuer-6ca4 = Ajouter un poursuivant
change-a-pursuer-b8cf = Modifier un poursuivant
take-a-downtime-action-205f = Faire une action de temps mort
lie-low-5fa6 = Profil bas
an-action-6b66 = Une action

## view/src/history/recap.rs

the-history-has-more-more-5ed3 = L'historique a {$more ->
    [one] {$more} ligne
   *[other] {$more} lignes
  } de plus.
what-happened-483b = Ce qui s'est passé
what-burned-7358 = Ce qui a grillé
where-everyone-stands-on-date-4150 = Où en est chacun, le {$date}
pending-pending-3f1d = {$pending} en attente
name-taking-an-interest-ae13 = {$name} (s'y intéresse)
name-no-heat-9296 = {$name} : aucune Pression
name-parts-0407 = {$name} : {$parts}
name-burned-8a68 = {$name} (grillé)
name-over-capacity-1c2b = {$name} (en surcharge)
name-full-d144 = {$name} (plein)
name-warm-e845 = {$name} (tiède)

## view/src/rules/file.rs

line-line-of-the-rules-eabb = La ligne {$line} du fichier de règles ne fait peut-être pas ce que vous vouliez. {$cause}
change-it-for-every-world-0ddf = Changer pour tous les mondes qui partagent ces règles
the-imported-campaign-was-played-c060 = La campagne importée a été jouée avec d'autres règles maison.
and-more-more-change-more-6626 = Et {$more ->
    [one] {$more} autre changement
   *[other] {$more} autres changements
  }.

## view/src/rules/form/entry.rs

the-rules-have-no-key-17ab = Les règles n'ont pas de clé {$key}. Vérifiez l'orthographe.
the-noun-step-is-not-e29e = {$noun} {$step} ne figure pas dans les règles, ou est désactivé. Cherchez dans la fenêtre Règles maison.
new-noun-f5a6 = Ajout : {$noun}
this-form-has-no-field-614d = Ce formulaire n'a pas de champ {$id}. Demandez le formulaire pour voir ses champs.
give-the-noun-a-name-5f10 = {$noun} : donnez un nom contenant une lettre ou un chiffre.
formulas-call-it-name-e63d = Les formules l'appellent {$name}.
the-rules-have-a-noun-eae7 = Ce nom existe déjà ({$noun}). Choisissez-en un autre, ou modifiez cette entrée.
a-noun-of-this-name-4c44 = Une entrée de ce nom est désactivée ({$noun}). Choisissez un autre nom, ou réactivez-la.
this-command-s-was-cannot-5d2a = Le was de cette commande est illisible. Envoyez-le tel que le formulaire l'a donné, ou omettez-le.
a-row-has-no-label-562d = Il manque « {$label} » à une ligne. Remplissez-la, ou retirez-la.
make-a-choice-for-label-e172 = Faites un choix pour « {$label} ».
fill-in-label-b0e4 = Remplissez « {$label} ».
this-would-break-other-fault-dc86 = Cela casserait « {$other} ». {$fault}
key-is-now-now-e572 = {$key} vaut maintenant {$now}
key-is-gone-a768 = {$key} a disparu
someone-else-has-changed-this-b7c7 = Quelqu'un a modifié cela entre-temps : {$changes}. Pour enregistrer quand même, cochez « Remplacer l'autre changement ».
replace-the-other-change-92fd = Remplacer l'autre changement

## view/src/rules/form/formulas.rs

there-is-no-value-called-a1cc = Il n'y a pas de valeur nommée {$name}.

## view/src/rules/form/layout.rs

further-options-c172 = Autres options

## view/src/rules/form/options.rs

yes-85a3 = Oui
no-1ea4 = Non

## view/src/rules/form/rows.rs

there-are-two-rows-for-c844 = Il y a deux lignes pour {$name}. Modifiez-en ou retirez-en une.
remove-c381 = Retirer
add-9fd7 = Ajouter
name-dcd1 = Nom
more-d47d = Plus

## view/src/rules/form/sample.rs

nobody-in-the-crew-has-12e9 = Personne dans l'équipe n'a ce qu'il faut, il n'y a donc pas d'exemple.
so-on-for-more-more-dedc = ainsi de suite pour {$more} autres
it-gives-told-695a = Cela donne {$told}.
with-used-at-supposed-it-fb13 = Avec {$used} à {$SUPPOSED}, cela donne {$told}.
result-for-sink-1cf9 = {$result} pour {$sink}
result-for-runner-0f15 = {$result} pour {$runner}
low-on-the-lowest-dice-6e2b = {$low} aux dés les plus bas ou {$high} aux plus hauts
no-result-error-0d46 = aucun résultat ({$error})

## view/src/rules/form/takes.rs

the-field-id-takes-true-9e53 = Le champ {$id} prend true ou false. Envoyez cela.
the-field-id-takes-a-443c = Le champ {$id} prend un nombre entier. Envoyez cela.
the-field-id-takes-a-7f4c = Le champ {$id} prend un texte. Envoyez cela.
the-field-id-takes-a-a438 = Le champ {$id} prend un texte, un nombre ou null. Envoyez cela.

## view/src/rules/form/whole_file.rs

the-rules-file-6eae = Le fichier de règles
this-text-lacks-a-newer-30d2 = Il manque à ce texte un enregistrement plus récent. Pour garder les deux, copiez votre changement, fermez ce formulaire, rouvrez-le et collez-le.

## view/src/rules/impact.rs

count-sink-goes-sinks-go-dbf4 = {$count ->
    [one] {$count} puits passe
   *[other] {$count} puits passent
  } en surcharge : {$sinks}.
count-sink-goes-dormant-and-027f = {$count ->
    [one] {$count} puits s'endort et garde sa
   *[other] {$count} puits s'endorment et gardent leur
  } Pression : {$sinks}.
count-sink-is-no-longer-83e5 = {$count ->
    [one] {$count} puits est introuvable sur sa fiche
   *[other] {$count} puits sont introuvables sur leurs fiches
  } : {$sinks}.
count-sink-has-sinks-have-d794 = {$count ->
    [one] {$count} puits n'a
   *[other] {$count} puits n'ont
  } plus de capacité connue : {$sinks}.
count-sink-wakes-with-its-615b = {$count ->
    [one] {$count} puits se réveille avec sa
   *[other] {$count} puits se réveillent avec leur
  } Pression : {$sinks}.
count-sink-is-sinks-are-ef75 = {$count ->
    [one] {$count} puits n'est
   *[other] {$count} puits ne sont
  } plus en surcharge : {$sinks}.
count-sink-overflows-sinks-overflow-2412 = {$count ->
    [one] {$count} puits déborde
   *[other] {$count} puits débordent
  } autrement : {$sinks}.
count-sink-has-a-different-96a8 = {$count ->
    [one] {$count} puits change
   *[other] {$count} puits changent
  } de jet de risque : {$sinks}.
count-sink-has-a-different-6c24 = {$count ->
    [one] {$count} puits change
   *[other] {$count} puits changent
  } de capacité : {$sinks}.
count-sink-has-sinks-have-ef28 = {$count ->
    [one] {$count} puits change
   *[other] {$count} puits changent
  } de remèdes : {$sinks}.
count-sink-is-new-on-f42d = {$count ->
    [one] {$count} puits apparaît
   *[other] {$count} puits apparaissent
  } dans l'onglet Pression : {$sinks}.
count-sink-leaves-its-heat-e34c = {$count ->
    [one] {$count} puits quitte
   *[other] {$count} puits quittent
  } l'onglet Pression : {$sinks}.
the-heat-tab-changes-for-271f = L'onglet Pression change pour {$otherwise_changed}.
count-pursuer-plays-pursuers-play-64d9 = {$count ->
    [one] {$count} poursuivant suit
   *[other] {$count} poursuivants suivent
  } d'autres règles : {$names}.
runner-s-before-is-under-7c78 = « {$before} » de {$runner} est en cours, et ses conditions changent. Les jours déjà consacrés sont gardés.
there-is-no-value-of-f117 = Il n'y a pas de valeur de {$label} pour {$names}, une règle qui en a besoin refusera donc. Saisissez-la sous Valeurs.
more-more-06c0 = {$more} autres

## view/src/rules/listing.rs

it-needs-a-kind-of-43d7 = Il lui faut un type de puits qui est désactivé.

## view/src/rules/recipes.rs

you-have-changed-keys-since-6eb7 = Vous avez modifié {$keys} depuis son ajout.
it-would-change-your-values-f7fe = Cela changerait vos valeurs : {$values}.
what-it-replaced-comes-back-e91f = Ce qu'elle a remplacé revient. Vos changements dans ses entrées partent avec elle, et se retrouvent sous Versions.

## view/src/rules/secrets.rs

players-can-read-the-table-1474 = Les joueurs peuvent lire la table « {$label} » et ses dés, mais pas ce qu'elle vous dit.
players-cannot-read-the-table-70c2 = Les joueurs ne peuvent pas lire la table « {$label} ». Ils ne voient que ce que la ligne tirée dit dans le tchat, et ses effets sur les nombres publics.
players-can-read-the-condition-1c79 = Les joueurs peuvent lire l'état « {$label} » dans les règles.
players-learn-of-label-only-cb13 = Les joueurs n'apprennent « {$label} » que lorsqu'il s'applique, et jamais sa condition.
players-can-read-label-in-fd9b = Les joueurs peuvent lire « {$label} » dans les règles, et voient son nom, ses dés et ses effets.
label-is-secret-d243 = « {$label} » est secrète.
label-is-secret-since-it-637e = « {$label} » est secrète, car elle utilise {$key}.
label-is-secret-since-it-29a4 = « {$label} » est secrète, car elle utilise une capacité secrète.
label-is-secret-since-it-c3bc = « {$label} » est secrète, car elle concerne des ennemis.
label-is-secret-since-it-3f5c = « {$label} » est secrète, car elle tire sur « {$key} ».
label-is-secret-since-it-3e7e = « {$label} » est secrète, car elle ne fait que vous informer.
the-change-to-name-359d = le changement de {$name}
its-button-1784 = son bouton
why-players-will-read-nothing-139e = {$why} Les joueurs n'en liront rien.
why-players-will-read-only-29fa = {$why} Les joueurs ne liront que {$read}.
the-days-left-5f0e = jours restants
the-amounts-of-heat-af9b = les quantités de Pression
the-track-track-which-is-4226 = la jauge « {$track} », qui est à {$value}
the-track-track-c53b = la jauge « {$track} »
the-rule-rule-c294 = la règle « {$rule} »
the-table-key-753d = la table « {$key} »
the-condition-condition-3dc1 = l'état « {$condition} »
this-shows-players-what-was-e7e4 = Cela montre aux joueurs ce qui était secret : {$revealed}.

## view/src/runner/relink.rs

the-sheet-has-no-other-babb = La fiche n'a pas d'autre puits de type {$kind} pour prendre la suite. Ajoutez-en un, ou retirez celui-ci.
the-sheet-has-lost-several-cbd9 = La fiche a perdu plusieurs objets. Choisissez celui qui prend la suite de chacun.
there-is-no-other-runner-28fc = Aucun autre runner ne peut prendre la suite. Importez ou créez d'abord le nouvel acteur.
has-heat-already-be70 = a déjà de la Pression
old-name-is-the-old-ec00 = « {$old_name} » est l'ancienne fiche. Sa Pression, son historique et sa place dans le groupe passent à la nouvelle.
to-has-heat-already-if-39f0 = « {$to} » a déjà de la Pression. Si c'est l'ancienne fiche, annulez et reliez depuis celle-là.
heat-heat-5a02 = Pression {$heat}
titles-become-one-sink-and-fc21 = {$titles} deviennent un seul puits, et leur Pression s'additionne.
no-other-runner-has-a-efd0 = Aucun autre runner n'a de puits de type {$kind} auquel joindre celui-ci. Ajoutez-le d'abord à sa fiche.
the-two-become-one-sink-9bde = Les deux deviennent un seul puits, avec les valeurs de celui choisi ici.
the-two-share-their-heat-f404 = Les deux partagent désormais leur Pression. Chaque runner garde les valeurs de sa fiche.

## view/src/runner/stakes.rs

no-heat-so-far-on-6a8b = Aucune Pression sur cette run pour l'instant.
nothing-burns-even-if-the-ca7b = Rien ne grille, même si l'équipe n'obtient aucun succès.
unless-the-crew-gets-hits-5716 = Sans {$hits} succès de l'équipe, {$sinks} {$count ->
    [one] grille
   *[other] grillent
  }.
nothing-burns-but-unless-the-28a4 = Rien ne grille, mais sans {$hits} succès de l'équipe, {$sinks} {$count ->
    [one] passe
   *[other] passent
  } en surcharge.
whatever-the-crew-rolls-sinks-260b = Quel que soit le jet, {$sinks} {$count ->
    [one] grille
   *[other] grillent
  }. Plus de puits en jeu partageraient la Pression.
nothing-burns-but-sinks-count-423f = Rien ne grille, mais {$sinks} {$count ->
    [one] passe
   *[other] passent
  } en surcharge.
the-roll-is-made-and-334c = Le jet est fait, et rien ne grille.
unless-the-split-is-changed-2451 = Si la répartition ne change pas, {$sinks} {$count ->
    [one] grille
   *[other] grillent
  }.
nothing-can-burn-what-the-d624 = Rien ne peut griller. Ce que laisse la Fuite va sur {$sinks}.
if-the-getaway-leaves-too-1af7 = Si la Fuite laisse trop de Pression, cela peut griller {$sinks}.

## view/src/runner/tab.rs

left-after-the-final-roll-260f = Reste après le jet final ({$left})
sink-heat-heat-915b = {$sink} (Pression {$heat})
a-value-entered-here-is-cace = Une valeur saisie ici remplace celle de la fiche. Videz-la pour revenir à celle de la fiche.

## view/src/runner/track.rs

the-condition-condition-is-left-d9cb = L'état « {$condition} » est écarté. {$message}

## view/src/runner/trigger.rs

the-house-rules-have-no-487b = Les règles maison n'ont pas de déclencheur pour cela. Ajoutez-en un au fichier de règles.
has-quality-f7fb = a {$quality}

## src/engine/connection/admission.rs

the-first-message-must-be-82e2 = Le premier message doit être un hello, avec un jeton ou un code d'appairage.
update-the-heatsink-daemon-a45e = Mettez à jour le programme Heatsink.
update-the-module-from-heatsink-466b = Mettez à jour le module depuis la page de Heatsink, ou avec « heatsink install ». Puis rechargez Foundry.
the-module-speaks-protocol-theirs-9d6a = Le module parle le protocole {$theirs}, et le programme le protocole {$PROTOCOL}. {$advice}
heatsink-cannot-read-its-data-7776 = Heatsink ne peut pas lire ses données pour le moment. Prévenez votre MJ.
too-many-wrong-links-were-4796 = Trop de mauvais liens ont été essayés. Attendez une minute, et vérifiez que vous avez le lien entier.
this-link-is-wrong-or-cf63 = Ce lien est faux ou révoqué. Demandez-en un nouveau à votre MJ.
name-s-link-c360 = Lien de {$name}
this-link-has-been-opened-7799 = Ce lien est ouvert à trop d'autres endroits. Rechargez la page pour l'utiliser ici.
too-many-wrong-codes-were-9703 = Trop de mauvais codes ont été essayés. Attendez une minute, puis ressaisissez-le.
that-code-is-wrong-used-dcbd = Ce code est faux, déjà utilisé ou trop ancien. Vérifiez-le, prenez-en un autre sur la page de Heatsink, ou lancez « heatsink pair ».
the-hello-does-not-name-7dc6 = Le hello ne nomme aucun monde. Rechargez Foundry.
this-browser-is-not-paired-0c64 = Ce navigateur n'est pas appairé avec le Heatsink en cours. S'il a été lancé sur un autre dossier de données, lancez-le sur le vôtre. Sinon, saisissez un code de la page de Heatsink, ou de « heatsink pair ».
this-browser-is-not-paired-c07e = Ce navigateur n'est pas appairé avec Heatsink. Saisissez un code de la page de Heatsink, ou de « heatsink pair ».

## src/engine/connection/publish.rs

heatsink-ran-into-a-mistake-4683 = Heatsink a rencontré une erreur interne : les écrans, les fiches et le tchat sont en retard. Tout est enregistré, ne recommencez donc pas. S'ils ne se rattrapent pas à la prochaine action, annulez les dernières. Merci de le signaler, avec heatsink.log du dossier de données.

## src/engine/connection/request.rs

heatsink-cannot-save-just-now-f764 = Heatsink ne peut pas enregistrer pour le moment, rien n'a donc changé. Le MJ est prévenu ; réessayez plus tard.
a-request-needs-an-id-63e3 = Une requête a besoin d'un identifiant de 1 à {$id_bytes} octets. Donnez-lui-en un.
this-request-cannot-be-read-85eb = Cette requête est illisible. Comparez-la à la page du protocole de Heatsink.
only-the-gm-can-see-1881 = Seul le MJ peut voir les pistes ouvertes. Demandez-lui.
only-the-gm-can-take-6555 = Seul le MJ peut prendre un test en Pression. Demandez-lui.
only-the-gm-can-export-9164 = Seul le MJ peut exporter la campagne. Demandez-lui.
only-the-gm-can-import-4371 = Seul le MJ peut importer une campagne. Demandez-lui.
another-tab-is-the-bridge-cf74 = Un autre onglet sert maintenant de pont. Laissez-lui l'écriture.

## src/engine/dispatch.rs

it-does-not-say-whom-17a7 = il n'indique pas son expéditeur
heatsink-could-not-read-a-6d12 = Heatsink n'a pas pu lire un message : {$cause}. Vérifiez que le module et le programme ont la même version.

## src/engine/identity/entry.rs

heatsink-must-ask-which-campaign-4def = Heatsink doit demander quelle campagne ce monde joue. Rien ne change avant votre réponse.
this-browser-is-not-paired-a9a2 = Ce navigateur n'est pas appairé avec cette campagne. Obtenez un code sur la page de Heatsink ou avec « heatsink pair », saisissez-le sous Appairer dans les paramètres du module, puis répondez de nouveau.

## src/engine/identity/question.rs

heatsink-s-campaign-5289 = La campagne de Heatsink
the-earlier-campaign-c187 = La campagne précédente
another-gm-s-heatsink-keeps-3736 = Le Heatsink d'un autre MJ tient ce monde
is-this-the-world-that-62e4 = Est-ce le monde que Heatsink connaît ?
where-is-this-world-s-062d = Où est la campagne de ce monde ?
was-this-world-moved-or-9377 = Ce monde a-t-il été déplacé ou copié ?
moved-copied-or-the-same-7267 = Déplacé, copié, ou le même monde à une autre adresse ?
was-this-world-restored-from-82f1 = Ce monde a-t-il été restauré d'une sauvegarde ?
was-heatsink-restored-from-a-b30b = Heatsink a-t-il été restauré d'une sauvegarde ?
this-world-was-last-played-759a = Ce monde a été joué en dernier avec le Heatsink de {$keeper}, qui a sa campagne.
heatsink-has-a-campaign-for-4874 = Heatsink a une campagne pour un monde de ce nom, mais ce monde ne s'en souvient pas.
that-happens-when-foundry-is-44b6 = Cela arrive quand Foundry est restauré d'une sauvegarde antérieure à l'appairage.
this-world-has-been-played-bcab = Ce monde a été joué avec Heatsink, mais sa campagne n'est pas ici. Le Heatsink d'un autre MJ la tient peut-être.
a-world-of-this-name-e3c6 = Un monde de ce nom et de cette adresse a aussi une campagne précédente, comme lorsque des paramètres sont copiés entre mondes.
nothing-is-changed-until-you-ec6f = Rien ne change avant votre réponse.
heatsink-knows-this-world-by-0088 = Heatsink connaît ce monde sous un autre nom et à une autre adresse.
heatsink-knows-this-world-by-da6d = Heatsink connaît ce monde sous un autre nom.
heatsink-knows-this-world-at-7bf4 = Heatsink connaît ce monde à une autre adresse.
this-world-is-older-than-020d = Ce monde est plus ancien que la dernière fois que Heatsink l'a vu.
this-world-has-been-played-fa8f = Ce monde a été joué plus loin que ne va la campagne de Heatsink.
the-heat-tabs-that-the-95f0 = Les onglets Pression actuels des joueurs sont vidés.
it-replaces-what-the-players-9a06 = Elle remplace ce que montrent les onglets Pression des joueurs.
it-was-moved-f3dc = Il a été déplacé
heatsink-s-campaign-goes-on-e1c7 = La campagne de Heatsink continue ici. L'ancien monde n'est plus joué.
it-is-the-same-world-4650 = C'est le même monde
one-foundry-has-both-addresses-e2c0 = Un même Foundry a les deux adresses, par exemple une à la maison et une sur internet.
yes-play-on-25b7 = Oui, continuer
the-heat-becomes-that-of-30cc = La Pression devient celle de la campagne de Heatsink. Le tableau signale toute fiche dont les nuyens, la Chance ou la Rumeur diffèrent alors du registre.
it-is-a-copy-e6cc = C'est une copie
it-gets-a-copy-of-5930 = Il reçoit une copie de la campagne. Ce qui se passe ici ne touche jamais l'original.
use-the-earlier-campaign-0296 = Utiliser la campagne précédente
it-goes-on-here-with-d083 = Elle continue ici, avec sa Pression et son historique.
start-a-new-campaign-421d = Commencer une nouvelle campagne
everyone-here-starts-with-no-7231 = Tout le monde ici commence sans Pression. Aucune autre campagne ne change.
heatsink-is-running-on-the-e82f = Heatsink tourne sur le dossier de données {$folder}. Si ce n'est pas le vôtre, arrêtez-le et lancez-le là-bas : cette question disparaîtra.
to-play-in-the-same-935b = Pour jouer la même campagne, ne répondez rien ici. Demandez à {$keeper} un code d'appairage et l'adresse de son Heatsink, et saisissez-les sous Appairer dans les paramètres du module.
wrong-folder-to-bring-the-21b0 = {$wrong_folder} Pour apporter la campagne d'un autre ordinateur, commencez-en une nouvelle, puis choisissez Importer sur le tableau de Pression.
if-you-are-not-sure-f494 = En cas de doute, fermez cette fenêtre. La question attend sur le tableau de Pression.
last-played-ago-33a4 = Dernière partie : {$ago}
not-played-with-heatsink-b39a = Jamais joué avec Heatsink
has-seen-actions-action-actions-026a = A vu {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }
shows-no-heat-be93 = N'affiche aucune Pression
shows-runners-runner-runners-02f0 = Affiche {$runners ->
    [one] {$runners} runner
   *[other] {$runners} runners
  }
shows-heat-heat-on-runners-0fca = Affiche {$heat} de Pression sur {$runners ->
    [one] {$runners} runner
   *[other] {$runners} runners
  }
this-world-0edb = Ce monde
not-played-yet-41b8 = Pas encore joué
holds-actions-action-actions-and-ed48 = Contient {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } et {$heat} de Pression
its-world-is-open-right-368c = Son monde est ouvert en ce moment
holds-no-campaigns-8fbe = Ne contient aucune campagne
holds-campaigns-campaign-campaigns-but-afac = Contient {$campaigns ->
    [one] {$campaigns} campagne
   *[other] {$campaigns} campagnes
  }, mais aucune pour ce monde
heatsink-43b0 = Heatsink
title-foundry-id-system-b3c5 = « {$title} » ({$foundry_id}, {$system})
at-origins-e3f1 = À {$origins}
just-now-7ddb = à l'instant
minutes-minute-minutes-ago-c3b4 = il y a {$minutes ->
    [one] {$minutes} minute
   *[other] {$minutes} minutes
  }
hours-hour-hours-ago-756a = il y a {$hours ->
    [one] {$hours} heure
   *[other] {$hours} heures
  }
days-day-days-ago-7986 = il y a {$days ->
    [one] {$days} jour
   *[other] {$days} jours
  }

## src/engine/ledger/answer.rs

name-s-sheet-agrees-with-b3ab = La fiche de {$name} concorde maintenant avec le registre de Heatsink, il n'y a donc rien à choisir.
name-s-sheet-is-brought-051e = La fiche de {$name} est alignée sur le registre de Heatsink.
name-s-sheet-has-no-b2aa = La fiche de {$name} n'a pas la marge pour cela, qui est donc écarté. Vérifiez la fiche.
heatsink-cannot-tell-what-name-ebc2 = Heatsink ne sait pas ce qui manque à la fiche de {$name}. Corrigez-la à la main, et laissez-la telle quelle.
name-s-sheet-is-kept-97f2 = La fiche de {$name} reste telle quelle, bien qu'elle diffère du registre de Heatsink.
this-was-waiting-for-name-a3ab = Ceci attendait la fiche de {$name} et n'est pas envoyé. Vérifiez que la fiche l'a.

## src/engine/ledger/intake.rs

heatsink-left-out-the-sheet-ca6e = Heatsink a écarté la fiche de {$name}. {$cause}
heatsink-left-out-the-sheet-4e9b = Heatsink a écarté la fiche de {$name} et {$others ->
    [one] {$others} autre
   *[other] {$others} autres
  }. {$cause}
an-actor-168f = cet acteur
its-place-cannot-be-read-5b7f = Son « {$place} » est illisible. Vérifiez cela sur la fiche.
an-actor-s-id-can-f1e4 = L'identifiant d'un acteur peut avoir {$id_bytes} octets, sans barre oblique. Créez un nouvel acteur.
it-follows-up-to-items-ec03 = Il suit jusqu'à {$items} objets et compétences par fiche, et {$sheet_bytes} Kio en tout. Retirez-en.
a-name-can-be-at-bd29 = Un nom a au plus {$text_characters} caractères. Raccourcissez-le.
it-follows-up-to-actors-ae53 = Il suit jusqu'à {$actors} acteurs par monde, avec {$world_items} objets et {$world_sheet_bytes} Mio au total. Retirez-en.

## src/engine/ledger/trail.rs

an-action-by-who-ba03 = une action de {$who}

## src/engine/limits.rs

that-is-too-much-at-f54d = C'est trop à la fois. Attendez un instant, puis réessayez.
the-rules-can-be-at-b35a = Les règles font au plus {$max_file_bytes} Kio. Raccourcissez-les.
a-text-can-be-at-044d = Un texte a au plus {$TEXT_CHARACTERS} caractères. Raccourcissez-le.
a-number-can-be-at-b5c3 = Un nombre vaut au plus {$LARGEST}. Vérifiez la saisie.
this-command-is-too-large-b2a8 = Cette commande est trop grande. Envoyez-la en plus petits morceaux.

## src/engine/midweek/invite.rs

there-are-most-links-which-8658 = Il y a {$most} liens, c'est le maximum. Révoquez-en d'abord.
that-is-not-a-web-759b = Ce n'est pas une adresse web. Écrivez-la comme https://your.name/heatsink ou http://192.168.1.50:30475.
whoever-has-this-link-can-826f = Quiconque a ce lien peut lire la Pression de {$name} et agir en son nom : ne l'envoyez qu'à son joueur.
with-this-address-the-link-50a0 = Avec cette adresse, le lien ne marche que sur cet ordinateur. Pour votre réseau local, lancez Heatsink avec --bind 0.0.0.0 et saisissez l'adresse de cet ordinateur. Pour ailleurs, placez-le derrière https, comme l'explique la page Hosting du manuel.
the-link-will-not-work-59ab = Le lien ne marchera que si Heatsink est lancé avec --allow-host {$host}.
heatsink-listens-on-this-computer-54a0 = Heatsink n'écoute que sur cet ordinateur : le lien ne marchera que s'il est lancé avec --bind 0.0.0.0.
this-address-is-not-encrypted-f1ea = Cette adresse n'est pas chiffrée : d'autres sur le réseau pourraient lire le lien et l'utiliser. Réservez-le à votre réseau local.

## src/engine/midweek/plans.rs

name-s-plan-6c01 = Plan de {$name}
it-was-planned-for-a-feba = C'était prévu pour un temps mort qui est terminé.
step-in-name-s-plan-e186 = « {$step} » est ignoré dans le plan de {$name}. {$reason}

## src/engine/operation.rs

something-changed-while-you-were-1ad3 = Quelque chose a changé pendant que vous regardiez, rien n'a donc été fait. Vérifiez de nouveau, puis confirmez.

## src/engine/panics.rs

heatsink-ran-into-a-mistake-3150 = Heatsink a rencontré une erreur interne, rien n'a donc été fait. Essayez autrement, ou continuez. Le MJ peut le signaler, avec heatsink.log du dossier de données.

## src/engine/play/episode.rs

only-the-gm-can-choose-5f2d = Seul le MJ peut choisir un résumé antérieur. Demandez-lui.
nothing-of-that-run-or-9264 = Rien ne subsiste de cette run ou de ce temps mort. Choisissez-en un autre dans l'historique.

## src/engine/play/history.rs

only-the-gm-can-read-119e = Seul le MJ peut lire tout l'historique. Demandez-lui.
only-the-gm-can-see-c1fd = Seul le MJ peut voir le graphique. Demandez-lui.

## src/engine/rules_files/choice.rs

this-version-no-longer-loads-a81f = Cette version ne se charge plus, choisissez-en une autre. {$cause}
this-version-is-written-to-a73f = Cette version est écrite dans le fichier de règles. Les suivantes restent dans la liste.
if-the-file-has-a-c0af = Si le fichier contient une erreur, Heatsink en garde d'abord une copie dans son dossier de données.
back-to-an-earlier-version-fbf1 = Retour à une version antérieure.
this-world-already-plays-that-8f52 = Ce monde joue déjà ce fichier, {$file}. Fermez ce formulaire.
this-world-will-play-the-e2ce = Ce monde jouera le fichier commun, {$shared}. Le sien, {$file}, reste où il est.
this-world-gets-a-copy-7baa = Ce monde reçoit une copie des règles communes dans le dossier de données de Heatsink, et se joue comme avant.
from-then-on-a-change-ef93 = Dès lors, un changement ici ne touche aucun autre monde, et un changement du fichier commun n'atteint pas celui-ci.
the-shared-file-has-a-faa9 = Le fichier commun contient une erreur, la copie reprend donc ses dernières règles valides.
this-world-had-a-file-8f06 = Ce monde a déjà eu son propre fichier. Ces règles figureront parmi ses versions, où vous pourrez y revenir.
they-are-written-to-file-8896 = Elles sont écrites dans {$file}, qu'aucun autre monde ne joue.
this-world-gets-a-rules-9059 = Ce monde reçoit pour elles son propre fichier de règles, rien ne change donc pour {$sharers}.
today-s-rules-stay-among-9860 = Les règles actuelles restent parmi les versions, où vous pourrez y revenir.
it-plays-the-same-as-3aaf = Elle se joue comme les règles en vigueur.

## src/engine/rules_files/edit.rs

send-either-a-key-and-8118 = Envoyez soit une clé et sa valeur, soit le texte du fichier entier. La valeur null retire la clé.
nothing-changes-4372 = Rien ne change.
the-file-changes-and-the-5e3c = Le fichier change, et les règles se jouent comme avant.
no-runner-s-heat-tab-50bf = Aucun onglet Pression ne change aujourd'hui.
it-affects-runners-in-worlds-922e = Cela touche aujourd'hui des runners dans {$worlds}. Pour les épargner, décochez la case.

## src/engine/rules_files/imported.rs

its-house-rules-cannot-be-8948 = Ses règles maison ne peuvent pas être proposées, ce monde garde donc les siennes. {$message}
update-heatsink-then-import-it-7c2b = Mettez Heatsink à jour, puis réimportez. {$cause}
it-was-played-under-other-e91d = Elle a été jouée avec d'autres règles maison, lisibles dans {$path}. Pour les utiliser dans ce seul monde, acceptez l'offre sur le tableau de Pression, ou lancez `heatsink rules use-imported --world {$world}`.
no-imported-house-rules-are-dca0 = Aucune règle maison importée n'est proposée dans ce monde. Importez la campagne pour les obtenir.
the-rules-of-an-imported-d9e1 = Les règles d'une campagne importée.

## src/engine/rules_files/live.rs

this-heatsink-cannot-read-the-5529 = Ce Heatsink ne peut pas non plus lire les règles jouées avant : les règles intégrées tiennent lieu de dernières règles valides.
the-rules-file-is-saved-83f8 = Le fichier de règles est enregistré, mais le changement ne vaut que lorsque Heatsink peut le stocker. {$cause}

## src/engine/rules_files/notice.rs

the-house-rules-have-changed-f1b5 = Les règles maison ont changé.

## src/engine/rules_files/overwrite.rs

the-file-had-a-mistake-f2b4 = {" "}Le fichier contenait une erreur et est conservé sous {$copy}.
error-the-file-is-file-6e0d = {$error} Le fichier est {$file}.

## src/engine/rules_files/own.rs

the-rules-file-is-shared-72e2 = Le fichier de règles est commun, cela vaut donc aussi pour {$sharers}.
this-world-gets-a-rules-183f = Ce monde reçoit pour cela son propre fichier de règles, rien ne change donc pour {$sharers}.
a-copy-of-the-shared-fd44 = Une copie du fichier commun.
a-copy-of-the-file-cc5c = Une copie du fichier du monde dont celui-ci a été copié.
house-rules-of-title-968b = règles maison de {$title}
house-rules-of-index-ae00 = règles maison de {$index}

## src/engine/rules_files/versions.rs

this-heatsink-cannot-work-out-e6f5 = Ce Heatsink ne peut pas déterminer ce qui a changé.
only-comments-or-layout-changed-d747 = Seuls des commentaires ou la mise en page ont changé.
the-built-in-rules-46c0 = Les règles intégrées.
this-world-s-rules-file-701a = Le fichier de règles de ce monde n'a pas cette version. Choisissez-en une dans sa liste.

## src/engine/storage.rs

the-latest-actions-could-not-1001 = Les dernières actions n'ont pas pu être sauvegardées ({$failure}) : appuyez sur Exporter sur le tableau de Pression avant d'arrêter Heatsink.

## src/engine/transfer/commands.rs

that-cannot-be-done-with-a539 = C'est impossible avec cette campagne. Utilisez ses boutons sur le tableau de Pression.

## src/engine/transfer/import.rs

the-history-in-this-export-a702 = L'historique de cet export est incohérent. Rien n'a été importé. Exportez de nouveau.

## src/engine/transfer/reader.rs

this-export-is-damaged-or-972e = Cet export est abîmé ou tronqué ({$error}). Rien n'a été importé. Exportez de nouveau.
this-is-not-a-heatsink-1b52 = Ce n'est pas un export de Heatsink. Rien n'a été importé. Choisissez un fichier créé par Exporter.
this-export-comes-from-a-4235 = Cet export vient d'un Heatsink plus récent. Rien n'a été importé. Mettez Heatsink à jour, puis réimportez.
this-export-was-edited-damaged-f0cb = Cet export a été modifié, abîmé ou enregistré dans un autre encodage. Rien n'a été importé. Utilisez le fichier d'origine, ou enregistrez-le en UTF-8.

## src/engine/transfer/requests.rs

the-export-was-interrupted-and-0f91 = L'export a été interrompu, et aucun fichier n'a été créé. Exportez de nouveau.
the-upload-was-interrupted-and-c4d1 = L'envoi a été interrompu, et rien n'a été importé. Réimportez le fichier.

## src/engine/transfer/swap.rs

this-import-has-been-answered-c6e7 = Cet import a déjà reçu une réponse, ou un autre l'a remplacé. Voyez le tableau de Pression.
it-came-from-none-of-a4d8 = Elle ne vient d'aucun monde d'ici et a donc été ajoutée comme nouveau monde. Pour la mettre dans un monde existant, réimportez-la avec --world.
imported-actions-action-actions-into-2913 = {$actions ->
    [one] {$actions} action importée
   *[other] {$actions} actions importées
  } dans « {$title} ».
the-campaign-that-it-replaced-826e = La campagne remplacée est conservée dans {$backup}, et le tableau de Pression peut annuler l'import.
its-house-rules-cannot-be-9252 = Ses règles maison ne peuvent pas être proposées. {$message}

## src/engine/transfer/under_way.rs

heatsink-is-busy-with-other-c825 = Heatsink est occupé par d'autres imports. Attendez-les, puis réessayez.

## src/engine/transfer/wording.rs

foundry-s-sheets-stay-as-ff73 = Les fiches de Foundry ne changent pas. Le tableau signale celles dont les nuyens, la Chance ou la Rumeur diffèrent alors du registre.
in-this-world-now-campaign-07dc = Dans ce monde actuellement : {$campaign}.
the-file-is-from-a-e76b = Le fichier vient d'un monde {$system}, et celui-ci est un monde {$other_system}. Les fiches de ses runners ne conviendront pas.
this-world-has-been-played-ee3e = Ce monde a été joué depuis, ceci le ramène donc en arrière.
the-campaign-that-is-set-f1d9 = La campagne mise de côté au dernier import ({$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }) ne sera plus que dans une sauvegarde.
this-world-s-heat-and-fdae = La Pression et l'historique de ce monde ({$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }) sont remplacés et mis de côté. Le tableau de Pression peut annuler l'import.
this-world-goes-back-to-f6ef = Ce monde revient à ce qu'il avait avant l'import : {$campaign}.
the-house-rules-have-changed-5532 = Les règles maison ont changé depuis et restent ainsi. Les précédentes sont sous Règles maison › Versions.
nothing-has-been-played-since-7b05 = Rien n'a été joué depuis l'import.
what-was-played-since-the-3840 = Ce qui a été joué depuis l'import ({$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }) quitte ce monde avec lui. Du plus récent au plus ancien :
and-more-earlier-action-earlier-813e = • Et {$more ->
    [one] {$more} action antérieure
   *[other] {$more} actions antérieures
  }, dans l'historique.
the-imported-campaign-is-set-648e = La campagne importée est mise de côté en entier, et le tableau de Pression peut la rétablir.
the-file-is-not-imported-fac8 = Le fichier n'est pas importé.
the-import-can-no-longer-4e9b = L'import ne pourra plus être annulé.
the-imported-campaign-can-no-c09a = La campagne importée ne pourra plus être rétablie.
what-was-set-aside-goes-b69f = Ce qui était mis de côté va dans une sauvegarde du dossier de données de Heatsink, puis est supprimé.
in-the-file-campaign-f1c6 = Dans le fichier : {$campaign}.
set-aside-campaign-7519 = Mis de côté : {$campaign}.
title-system-e97a = « {$title} » ({$system})
name-with-nothing-played-da91 = {$name}, sans rien de joué
name-actions-action-actions-up-c08c = {$name}, {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } jusqu'au jour {$day}
name-actions-action-actions-up-60b2 = {$name}, {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  } jusqu'au jour {$day}, dernière partie le {$date} à {$time} UTC
a-step-by-who-9635 = Une étape de {$who}.

## src/engine/undo/own_choice.rs

you-have-no-recent-choice-b315 = Vous n'avez pas de choix récent à reprendre dans ce temps mort. Pour le reste, demandez au MJ.
your-latest-choice-rolled-dice-7c39 = Votre dernier choix a lancé des dés, il reste donc acquis. Seul le MJ peut l'annuler.
something-else-now-rests-on-067b = Autre chose repose maintenant sur votre dernier choix, il reste donc acquis. Demandez au MJ de l'annuler.

## src/engine/undo/plan.rs

a-runner-s-latest-choice-fa12 = Le dernier choix d'un runner se reprend seul. Omettez les autres champs.
undo-either-one-chosen-action-c272 = Annulez soit une action choisie, soit toute la Fuite ou tout le temps mort.
there-is-nothing-to-undo-9f3e = Il n'y a rien à annuler.
a-choice-about-a-sheet-8f19 = Un choix concernant une fiche ne s'annule pas. Corrigez la fiche à la main.
that-is-an-undo-or-7574 = C'est une annulation ou un rétablissement. Choisissez l'action elle-même dans l'historique.
that-action-is-undone-already-db36 = Cette action est déjà annulée. Rétablir, dans l'historique, la ramène.
no-getaway-or-downtime-is-c69c = Aucune Fuite ni aucun temps mort parmi les dernières actions. Annulez-les une à une.
that-action-stands-so-there-1e8f = Cette action est en vigueur, il n'y a donc rien à rétablir. Regardez de nouveau l'historique.
there-is-nothing-to-redo-0024 = Il n'y a rien à rétablir.
that-is-not-among-the-4267 = Ce n'est pas l'une des {$REACH} dernières actions. Choisissez-en une dans l'historique, ou corrigez la Pression à la main.

## src/engine/undo/replay.rs

the-history-does-not-add-2675 = L'historique est incohérent, rien n'a donc changé. Corrigez la Pression à la main.

## src/engine/undo/sheets.rs

today-s-sheet-differs-from-2240 = La fiche de {$today} diffère du registre de Heatsink, ceci pourrait donc être payé deux fois. Corrigez-la ou gardez-la d'abord, sur le tableau de Pression.
name-s-sheet-is-put-95d9 = La fiche de {$name} est corrigée.
name-s-sheet-has-been-3f75 = La fiche de {$name} a été gardée telle quelle depuis, ceci n'est donc pas ajouté. Vérifiez-la, et ajoutez-le à la main s'il manque.
this-cannot-be-put-back-f047 = Impossible de remettre cela, car la fiche de {$name} sortirait de ses bornes. Vérifiez la fiche.
this-cannot-be-done-again-044d = Impossible de refaire cela, car la fiche de {$name} sortirait de ses bornes. Vérifiez la fiche.

## src/engine/undo/timeline.rs

house-rules-have-done-too-0333 = Les règles maison en ont trop fait depuis pour tout rejouer, rien n'a donc changé. Annulez d'abord les actions suivantes, ou corrigez la Pression à la main.

## src/engine/undo/wording.rs

this-would-not-go-the-b9a9 = Cela ne se passerait plus pareil : {$actions}. Rétablissez d'abord ce qui a été annulé avant, ou rejouez-le.
later-later-action-rests-later-9fbe = {$later ->
    [one] {$later} action ultérieure repose
   *[other] {$later} actions ultérieures reposent
  } sur celle-ci : {$actions}.
later-later-action-later-actions-f3da = Avec celle-ci, {$later ->
    [one] {$later} action ultérieure aurait
   *[other] {$later} actions ultérieures auraient
  } tourné autrement : {$actions}.
a-sheet-or-heatsink-s-8b11 = Une fiche ou la version de Heatsink a changé depuis {$actions} : Heatsink ne sait donc pas si cela repose sur celle-ci.
undo-that-first-or-correct-27b9 = Annulez cela d'abord, ou corrigez la Pression à la main.
play-it-afresh-or-correct-2d9f = Rejouez-le, ou corrigez la Pression à la main.
undo-those-first-from-the-48f9 = Annulez-les d'abord, en partant de la plus récente, ou corrigez la Pression à la main.
name-for-runner-b262 = « {$name} » pour {$runner}
taken-back-text-1b3b = Annulé : {$text}
redone-text-5231 = Rétabli : {$text}
taken-back-the-whole-downtime-7a9a = Annulé : tout le temps mort, et tout ce que ses runners ont fait depuis.
taken-back-the-whole-getaway-68d1 = Annulé : toute la Fuite, et tout ce que ses runners ont fait depuis.
taken-back-the-getaway-s-4b56 = Annulé : le résultat de la Fuite. La Pression et les compromissions sont comme avant son application.
taken-back-a-change-to-4b95 = Annulé : un changement des poursuivants.
taken-back-the-latest-change-7d0d = Annulé : le dernier changement des poursuivants.
that-is-actions-action-actions-dd81 = Cela fait {$actions ->
    [one] {$actions} action
   *[other] {$actions} actions
  }.
redone-everything-that-was-taken-74b3 = Rétabli : tout ce qui avait été annulé avec la Fuite ou le temps mort.
redone-the-getaway-s-result-a98d = Rétabli : le résultat de la Fuite.
redone-a-change-to-the-7e83 = Rétabli : un changement des poursuivants.

## rules/src/bind.rs

dice-cannot-be-rolled-here-0c4a = On ne peut pas lancer de dés ici, seulement dans un déclencheur, le removes d'un remède, une règle Quand ou une table.

## rules/src/book.rs

the-file-is-larger-than-af26 = Le fichier dépasse {$most} Kio. Vérifiez que c'est le fichier de règles.
the-file-is-not-in-c6ac = Le fichier n'est pas en UTF-8. Dans votre éditeur, utilisez Enregistrer sous, en UTF-8.
the-file-cannot-be-read-7ea0 = Le fichier est illisible : {$error}. Vérifiez son nom et son dossier, ou remettez-le en place.

## rules/src/check.rs

heatsink-needs-this-stat-leave-cb4e = Heatsink a besoin de cette valeur. Laissez-la activée.
this-must-be-from-to-b1e5 = Cela doit être entre 2 et 6.
this-must-be-or-more-5e79 = Cela doit valoir 1 ou plus.
to-use-zone-ask-for-50b7 = Pour utiliser zone, demandez-la d'abord : ajoutez zone = "zone" aux inputs = {"{"} {"}"} de ce déclencheur.
to-use-zone-ask-for-2efb = Pour utiliser zone, demandez-la d'abord : sous « Demande », ajoutez une saisie nommée zone, de type Zone.
only-a-number-has-a-0aa4 = Seul un nombre a un minimum et un maximum. Omettez-les.
make-min-no-higher-than-d1ed = min ne doit pas dépasser max.
make-least-no-higher-than-b30d = « Minimum » ne doit pas dépasser « Maximum ».
only-one-of-the-inputs-0f83 = Une seule des saisies peut être un ennemi. Retirez les autres.
this-name-is-taken-by-055e = Ce nom est pris par un type de saisie. Choisissez-en un autre.
this-overflow-is-rolled-for-ebd7 = Cette surcharge se lance aux dés. Ajoutez une ligne comme risk_dice = "heat - capacity".
this-overflow-is-rolled-for-65b0 = Cette surcharge se lance aux dés. Saisissez ses dés de risque, par exemple heat - capacity.
this-remedy-does-nothing-yet-e692 = Ce remède ne fait encore rien. Ajoutez une ligne removes ou price.
this-remedy-does-nothing-yet-bbaf = Ce remède ne fait encore rien. Saisissez la Pression retirée, ou son prix.
only-a-remedy-that-takes-f0b0 = Seul un remède qui prend des jours peut durer au calendrier. Ajoutez une ligne days, ou utilisez wait_days.
only-a-remedy-that-takes-6120 = Seul un remède qui prend des jours peut durer au calendrier. Saisissez ses jours, ou mettez ceci à 0.
this-uses-hits-but-the-7580 = Ceci utilise hits, mais le remède n'a pas de jet. Ajoutez-en un : rolls = [{"{"} attribute = "logic", skill = "hacking" {"}"}].
this-uses-hits-but-the-97c5 = Ceci utilise hits, mais le remède n'a pas de jet. Appuyez sur Ajouter à côté de « Jets ».
there-is-no-stat-of-8270 = Ce puits n'a pas de valeur nommée {$stat}.
list-dice-of-to-sides-b135 = Listez des dés de 2 à 100 faces, du plus petit au plus grand : [4, 6, 8, 10, 12].
this-must-be-for-none-3dbe = Cela doit être 0 pour aucun, ou un dé de 2 à 100 faces.
a-tier-is-named-after-b3a8 = Un palier porte le nom de son dé, en minuscules : d8.

## rules/src/compare.rs

the-noun-label-is-removed-f904 = Retrait : {$noun} « {$label} »
the-noun-label-is-new-2e9a = Ajout : {$noun} « {$label} ». {$words}
the-noun-was-is-now-7720 = Nouveau nom : {$noun} « {$was} » devient « {$label} »
the-noun-label-has-changed-e96c = Changement : {$noun} « {$label} ». Maintenant : {$words} (Avant : {$was})
the-rules-now-fire-in-d693 = Les règles se déclenchent désormais dans cet ordre : {$rules}
name-is-new-value-ac00 = {$name} est ajouté : {$value}
name-is-removed-263d = {$name} est retiré
name-loses-lost-and-gains-0b6b = {$name} : perd {$lost}, et gagne {$gained}
name-loses-lost-7aec = {$name} : perd {$lost}
name-gains-gained-2182 = {$name} : gagne {$gained}
name-was-was-now-now-e821 = {$name} : avant {$was}, maintenant {$now}
yes-8a79 = oui
no-9390 = non
label-shown-b8c4 = « {$label} » ({$shown})

## rules/src/depth.rs

this-is-nested-more-than-7226 = Ceci est imbriqué sur plus de {$MAX_DEPTH} niveaux, ce qu'aucune règle maison ne fait. Vérifiez les points et les crochets.

## rules/src/dice/term.rs

hits-on-count-d-444c = succès sur {$count}d6
best-of-count-d-sides-f338 = meilleur de {$count}d{$sides}

## rules/src/edit/error.rs

that-is-not-a-key-5d08 = Ce n'est pas une clé des règles. Écrivez-la avec des points, comme zones.AAA.
key-is-a-list-which-2317 = {$key} est une liste, qui se change en entier. Envoyez tous ses éléments.
a-list-cannot-have-an-8db4 = Une liste ne peut pas avoir d'élément vide. Remplissez-le, ou omettez-le.
this-value-has-too-many-bc8f = Cette valeur a trop de tables imbriquées. Vérifiez ce qui a été envoyé.
the-rules-file-has-a-3175 = Le fichier de règles a une erreur à la ligne {$line}, rien n'a donc changé. Corrigez-la dans votre éditeur, enregistrez et réessayez. {$cause}
the-rules-would-have-a-66fb = Les règles auraient une erreur à la ligne {$line}, colonne {$column}, rien n'a donc été enregistré. {$cause}
the-recipe-would-change-what-6faa = La recette changerait ce que vous avez fixé vous-même, rien n'a donc été enregistré : {$changes}. Ajoutez-la avec replace (--replace en ligne de commande) pour prendre ses valeurs.
the-rules-file-was-saved-fa27 = Le fichier de règles a été enregistré ailleurs entre-temps, rien n'a donc changé. Relisez-le, puis refaites votre changement.
the-rules-file-is-read-6be1 = Le fichier de règles est en lecture seule, rien n'a donc changé. Autorisez l'écriture et réessayez.
the-folder-of-the-rules-2fab = Le dossier du fichier de règles manque, rien n'a donc changé. Remettez-le ou branchez son disque, et réessayez.
the-rules-file-cannot-be-533e = Le fichier de règles ne peut pas être enregistré ({$error}), rien n'a donc changé. Vérifiez les droits du fichier et de son dossier, et la place sur le disque.
key-from-own-to-recipe-206c = {$key} de {$own} à {$recipe}

## rules/src/effects.rs

set-target-to-value-8876 = fixer {$target} à {$value}
add-amount-to-target-b518 = ajouter {$amount} à {$target}
roll-on-the-table-table-5b8b = lancer sur la table « {$table} »
say-sentence-2a59 = dire « {$sentence} »
tell-the-gm-sentence-5c81 = dire au MJ « {$sentence} »
its-heat-9aa3 = sa Pression

## rules/src/events.rs

the-heat-that-the-trigger-5931 = la Pression donnée par le déclencheur
the-change-with-its-sign-7e7e = le changement, avec son signe
the-downtime-s-days-56ae = les jours du temps mort
the-heat-removed-4216 = la Pression retirée
what-was-spent-36a2 = ce qui a été dépensé
the-roll-s-raises-47ac = les prouesses du jet
the-final-roll-s-hits-21e8 = les succès du jet final
if-the-final-roll-glitched-fe50 = 1 si le jet final a eu une complication
when-the-gm-or-a-2665 = Quand le MJ ou un joueur appuie
when-the-gm-presses-it-68c2 = Quand le MJ appuie
when-trigger-is-recorded-ac1d = Quand « {$trigger} » est noté
when-a-trigger-is-recorded-98b3 = Quand un déclencheur est noté
when-a-run-starts-2f51 = Quand une run commence
when-a-run-ends-de3e = Quand une run se termine
when-the-heat-on-any-9935 = Quand la Pression change ({$sink})
when-any-sink-is-compromised-6156 = Quand il y a compromission ({$sink})
when-the-getaway-s-final-c3d3 = Quand le jet final de la Fuite est acquis
when-any-sink-brings-trouble-8df4 = Quand il y a des ennuis ({$sink})
when-an-enemy-learns-of-200b = Quand un ennemi fait une découverte ({$sink})
when-a-downtime-opens-f50e = Quand un temps mort s'ouvre
when-a-downtime-closes-8758 = Quand un temps mort se termine
days-every-day-every-days-12bf = {$days ->
    [one] Chaque jour
   *[other] Tous les {$days} jours
  }
when-remedy-is-finished-6cd7 = Quand « {$remedy} » est achevé
when-a-remedy-is-finished-877d = Quand un remède est achevé ({$sink})
when-the-outcome-of-action-7905 = Quand l'issue de « {$action} » est « {$outcome} »
when-the-outcome-of-a-b3fc = Quand l'issue d'une action de temps mort est « {$outcome} »
when-action-is-resolved-0666 = Quand « {$action} » est résolu
when-a-downtime-action-is-4fc4 = Quand une action de temps mort est résolue
when-track-changes-fae3 = Quand {$track} change
when-any-track-changes-6de5 = Quand une jauge change

## rules/src/formula/expr.rs

it-divides-by-zero-24f2 = elle divise par zéro
a-number-in-it-grows-7c0a = un de ses nombres devient trop grand
it-needs-a-value-for-6a30 = il lui faut une valeur pour {$name}
it-rolls-more-than-max-e86e = elle lance plus de {$MAX_POOL} dés à la fois
a-die-in-it-does-6896 = un de ses dés n'a pas de 1 à {$MAX_SIDES} faces
it-rolls-dice-b862 = elle lance des dés

## rules/src/formula/notation.rs

for-a-die-that-aces-8951 = Pour un dé explosif, écrivez x : 1d6x.
heatsink-does-not-play-these-5380 = Heatsink ne joue pas ces dés. Il joue 2d6, d%, 4d6kh3, 2d20kl, 1d6x et 6d6cs>=5, avec au plus une telle terminaison.

## rules/src/formula/parse.rs

use-a-decimal-point-not-6ee3 = Utilisez un point décimal, pas une virgule : 1.5. Écrivez les milliers sans séparateur : 1000.
this-formula-is-longer-than-f57d = Cette formule dépasse {$MAX_LENGTH} caractères. Raccourcissez-la.
an-operator-such-as-or-477b = Il manque ici un opérateur comme + ou *.
to-multiply-use-c268 = Pour multiplier, utilisez *.
for-both-write-and-ef48 = Pour les deux, écrivez and.
for-either-write-or-144b = Pour l'un ou l'autre, écrivez or.
to-compare-use-or-c166 = Pour comparer, utilisez ==, <= ou >=.
only-one-comparison-fits-here-f01b = Une seule comparaison tient ici. Pour deux, écrivez and entre elles.
write-dice-with-a-d-8d2b = Écrivez les dés avec un d, comme dans 2d6.
a-name-has-no-spaces-d986 = Un nom n'a pas d'espaces. Écrivez-le {$name}, ou mettez un opérateur entre les deux.
brackets-go-more-than-max-32a1 = Les parenthèses dépassent ici {$MAX_DEPTH} niveaux. Simplifiez la formule.
this-number-is-too-large-1df9 = Ce nombre est trop grand. Prenez-en un plus petit.
the-formula-needs-a-number-89e6 = La formule attend ici un nombre ou un nom.
this-cannot-be-rolled-error-8539 = Impossible de lancer cela : {$error}. Changez les dés.
has-takes-a-name-in-9fcc = has prend un nom entre guillemets droits : has('Distinctive Style').
write-dice-as-roll-count-43d2 = Écrivez les dés ainsi : roll(nombre, faces), best(nombre, faces) ou hits(réserve).
there-is-no-function-called-c39b = Il n'y a pas de fonction nommée {$name}. {$hint}
name-takes-three-values-if-7815 = {$name} prend trois valeurs : if(test, alors, sinon).
name-takes-two-or-more-fc38 = {$name} prend deux valeurs ou plus, séparées par des virgules.
name-takes-one-value-for-72ae = {$name} prend une seule valeur. Pour une fraction, utilisez un point décimal : 1.5.
a-closing-bracket-or-an-4f33 = Il manque ici une parenthèse fermante ou un opérateur.

## rules/src/formula/working.rs

not-inner-3a72 = non {$inner}
left-and-right-8469 = {$left} et {$right}
left-or-right-349f = {$left} ou {$right}
dice-that-were-not-rolled-7075 = des dés non lancés
the-lower-of-all-6e15 = le plus bas de {$all}
the-lowest-of-all-0e10 = le plus bas de {$all}
the-higher-of-all-3d9d = le plus haut de {$all}
the-highest-of-all-6efb = le plus haut de {$all}
all-rounded-down-80fa = {$all} arrondi à l'inférieur
all-rounded-up-c38b = {$all} arrondi au supérieur
all-without-its-sign-3ba6 = {$all} sans son signe
the-digits-in-all-431e = les chiffres de {$all}
taken-since-reason-0392 = {$taken}, car {$reason}
inner-raised-to-bound-ada2 = {$inner}, relevé à {$bound}
inner-capped-at-bound-5fba = {$inner}, plafonné à {$bound}
that-8e7f = cela
left-is-below-right-8f4c = {$left} est inférieur à {$right}
left-is-at-least-right-3f40 = {$left} vaut au moins {$right}
left-is-above-right-d403 = {$left} est supérieur à {$right}
left-is-at-most-right-e30e = {$left} vaut au plus {$right}
left-is-right-bc8b = {$left} vaut {$right}
left-is-not-right-a380 = {$left} ne vaut pas {$right}

## rules/src/house.rs

a-line-for-sink-goes-a8da = Une ligne sink va avec un événement sur un puits, ou each = "sink". Changez cela, ou retirez cette ligne.
players-can-press-only-a-d251 = Les joueurs ne peuvent appuyer que sur un bouton avec each = "runner". Ajoutez cela, ou retirez cette ligne.
sink-1978 = puits

## rules/src/house_bind.rs

this-rule-already-has-a-9629 = Cette règle a déjà une valeur de ce nom. Choisissez-en un autre.
a-value-of-this-rule-a163 = une valeur propre à cette règle
the-sink-s-heat-27ec = la Pression du puits
the-heat-that-the-sink-ac57 = la Pression que le puits contient sans danger
this-rule-has-no-typed-90ce = Cette règle n'a pas de {$typed} à changer.
it-can-change-choices-b64f = Elle peut changer {$choices}.
this-rule-has-no-typed-0731 = Cette règle n'a pas de {$typed} à utiliser.
it-can-use-choices-a506 = Elle peut utiliser {$choices}.
that-needs-a-runner-add-8df4 = Il faut un runner : ajoutez each = "runner", et utilisez-le hors de let.
that-needs-a-sink-add-487c = Il faut un puits : ajoutez each = "sink", et utilisez-le hors de let.
that-needs-an-enemy-add-4216 = Il faut un ennemi : ajoutez each = "enemy", et utilisez-le hors de let.
that-needs-an-entry-of-5cb6 = Il faut une entrée de {$list} : demandez-en une, ou ajoutez each = "{$list}".
for-that-choose-each-under-6f8e = Pour cela, choisissez « {$each} » sous « Pour chaque », dans les autres options de la règle.

## rules/src/house_check.rs

there-are-more-than-max-031f = Il y a ici plus de {$MAX_TRACKS} jauges. Retirez-en.
formulas-already-use-this-name-f9e2 = Les formules utilisent déjà ce nom. Choisissez-en un autre, comme my_{$key}, et ajoutez label = "{$label}" pour garder celui-ci à l'écran.
this-list-has-entries-entries-d442 = Cette liste a {$entries} entrées, et une liste à jauges peut en avoir {$MAX_OWNERS}. Raccourcissez-la, ou coupez-la en deux.
this-must-be-from-lowest-d469 = Cela doit être entre {$lowest} et {$most}.
a-track-has-at-most-1955 = Une jauge a au plus {$MAX_STAGES} stades. Retirez-en.
this-list-is-empty-add-a1ab = Cette liste est vide. Ajoutez une ligne comme Discret = 0.
this-list-is-empty-press-716e = Cette liste est vide. Appuyez sur Ajouter à côté de « Entrées ».
say-how-often-it-fires-0fb4 = Indiquez sa fréquence, avec une ligne comme every = 30.
say-how-often-it-fires-ae26 = Indiquez sa fréquence sous « Intervalle en jours ».
a-button-is-about-one-3b8e = Un bouton concerne un seul puits. Demandez-en un, ou répétez-le pour chaque puits, et retirez le reste.
enemies-are-the-gm-s-0239 = Les ennemis sont le secret du MJ : un bouton de joueur ne peut pas en demander. Retirez cette saisie.
with-each-enemy-the-form-e1b7 = Avec each = "enemy", le formulaire demande déjà les ennemis. Retirez cette saisie, ou cette ligne.
a-button-for-each-enemy-0505 = Un bouton pour chaque ennemi demande déjà les ennemis. Retirez ceci, ou changez « Pour chaque ».
this-rule-does-nothing-yet-cec1 = Cette règle ne fait encore rien. Ajoutez une ligne set, add, draw, say ou tell_gm.
this-rule-does-nothing-yet-9c20 = Cette règle ne fait encore rien. Remplissez « Fixe », « Ajoute à », « Lance sur la table », « Dit dans le tchat » ou « Dit au MJ ».
a-table-has-from-to-926b = Une table a de 1 à {$MAX_ROWS} résultats. Ajoutez-en ou retirez-en.
this-row-could-never-come-7c2e = Cette ligne ne sortirait jamais. Classez les lignes par up_to croissant, et ne l'omettez que dans la dernière.
this-result-could-never-come-4a7c = Ce résultat ne sortirait jamais. Faites croître « Jusqu'à » de l'un à l'autre, et ne le laissez vide que dans le dernier.

## rules/src/in_words.rs

words-secret-64fb = {$words} (secret)
one-for-each-entry-of-133d = Une pour chaque entrée de « {$list} »
one-for-the-crew-ed1b = Une pour l'équipe
one-for-each-runner-7214 = Une pour chaque runner
one-for-each-enemy-6330 = Une pour chaque ennemi
with-a-gauge-of-size-5f8b = d'une longueur de {$size}
never-below-min-ec4c = jamais sous {$min}
never-above-max-7f5e = jamais au-dessus de {$max}
with-the-stages-stages-14fe = avec les stades {$stages}
which-players-see-for-the-47f4 = que les joueurs voient pour les ennemis qu'ils connaissent
for-the-gm-s-eyes-10ba = réservée au MJ
modifier-dice-die-dice-on-b246 = {$modifier} {$dice ->
    [one] dé
   *[other] dés
  } à ses jets
it-shows-on-their-tab-3514 = cela s'affiche dans son onglet
for-a-runner-while-test-7ec8 = Pour un runner, tant que {$test} : {$effects}
asking-for-inputs-7bc1 = en demandant {$inputs}
with-values-787a = avec {$values}
for-each-entry-of-list-602b = pour chaque entrée de « {$list} »
for-each-runner-6eb2 = pour chaque runner
for-each-enemy-929b = pour chaque ennemi
for-each-sink-298a = pour chaque {$sink}
if-test-0b8d = si {$test}
effects-or-else-refuse-with-8f03 = {$effects}, ou sinon refuser avec « {$refusal} »
occasion-effects-c8f5 = {$occasion} : {$effects}
occasion-effects-its-form-says-4bb8 = {$occasion} : {$effects} (son formulaire dit « {$hint} »)
up-to-up-to-effects-b03b = jusqu'à {$up_to}, {$effects}
otherwise-effects-ec98 = sinon, {$effects}
roll-dice-rows-d095 = Lancer {$dice} : {$rows}
nothing-shows-9574 = rien ne se voit

## rules/src/input.rs

zone-a8a0 = Zone
number-bd82 = Nombre
switch-3992 = Interrupteur
enemy-0021 = Ennemi
text-7198 = Texte

## rules/src/keys/check.rs

a-line-for-line-goes-32cb = Une ligne {$line} va avec on = "{$event}". Changez cela, ou retirez cette ligne.
there-are-more-than-max-a832 = Il y a ici plus de {$MAX_ENTRIES} entrées. Retirez-en.
write-this-name-with-up-4fbd = Écrivez ce nom avec au plus 64 lettres, chiffres, espaces, - et _.
formulas-use-this-name-so-25a2 = Les formules utilisent ce nom : écrivez-le seulement avec des lettres, des chiffres et _ : net_hits.
formulas-already-use-this-name-202f = Les formules utilisent déjà ce nom. Choisissez-en un autre.

## rules/src/keys/read.rs

this-entry-needs-a-line-ce90 = Il faut à cette entrée une ligne {$name}. Ajoutez-la, ou vérifiez l'orthographe du titre.
this-must-be-a-label-6b11 = Cela doit être un libellé entre "guillemets droits", ou {"{"} label = "Karma", default = 0 {"}"}.
there-is-no-key-called-7e73 = Il n'y a pas ici de clé nommée {$name}. {$hint}
false-takes-a-built-in-2b48 = false retire une valeur intégrée, et cette clé n'en a pas. Retirez cette ligne.
this-must-be-a-list-82ee = Cela doit être une liste entre [crochets].
this-must-be-true-or-7255 = Cela doit être true ou false, sans guillemets.
put-a-name-that-has-b116 = Mettez entre guillemets un nom qui contient un point : "personal.heat" = "1".
this-must-be-a-rule-85f0 = Cela doit être un jeu de règles, ou une liste de jeux de règles.
this-must-be-a-table-fd05 = Cela doit être une table : un [titre] suivi de clés, ou des clés entre {"{"} accolades {"}"}.
this-must-be-text-in-a359 = Cela doit être du texte entre "guillemets droits".
this-must-be-a-whole-e9f7 = Cela doit être un nombre entier de {$least} à {$most}, sans guillemets.
this-must-be-a-whole-0b38 = Cela doit être un nombre entier, 0 ou plus, sans guillemets.
this-must-be-a-whole-3f33 = Cela doit être un nombre entier, sans guillemets.
word-is-not-allowed-here-2adc = "{$word}" n'est pas permis ici. {$hint}

## rules/src/keys/section.rs

each-entry-of-list-1294 = Chaque entrée de « {$list} »
entry-of-list-d64b = Entrée de « {$list} »
there-is-no-trigger-called-34fb = Il n'y a pas de déclencheur nommé {$name}.
there-is-no-kind-of-29de = Il n'y a pas de type de puits nommé {$name}.
there-is-no-innate-sink-826a = Il n'y a pas de puits inné nommé {$name}.
there-is-no-remedy-called-09d7 = Il n'y a pas de remède nommé {$name}.
there-is-no-action-called-eac9 = Il n'y a pas d'action nommée {$name}.
there-is-no-track-called-5445 = Il n'y a pas de jauge nommée {$name}.
there-is-no-table-called-2e5a = Il n'y a pas de table nommée {$name}.
there-is-no-stat-under-202a = Il n'y a pas de valeur nommée {$name} sous [stats].
name-is-not-allowed-here-a34d = "{$name}" n'est pas permis ici, et aucune liste sous choices ne porte ce nom.
there-is-no-kind-of-357f = Il n'y a pas de type de saisie nommé {$name}.

## rules/src/merge.rs

this-file-is-for-a-fa4f = Ce fichier est pour un Heatsink plus récent. Mettez Heatsink à jour, ou mettez format = 1.
this-line-must-read-format-f2f9 = Cette ligne doit être format = 1, sans guillemets.
the-line-format-is-missing-8930 = La ligne format = 1 manque. Mettez-la en haut du fichier.
this-part-of-the-rules-548a = Cette partie des règles ne se désactive pas, seulement des entrées comme un déclencheur ou un puits. Retirez cette ligne.
write-true-or-false-here-588d = Écrivez ici true ou false, sans guillemets.

## rules/src/model.rs

enter-input-as-a-whole-bb91 = Saisissez {$input} en nombre entier, 0 ou plus.

## rules/src/names.rs

how-often-the-sink-has-9557 = le nombre de compromissions du puits
if-the-enemy-at-hand-e140 = 1 si l'ennemi concerné connaît le puits
if-the-runner-is-in-4ef3 = 1 si le runner est en temps mort
the-runner-s-days-of-40a0 = les jours de temps mort du runner
the-heat-on-the-whole-923f = la Pression de tout le groupe
the-campaign-s-day-9e5e = le jour de la campagne
the-runner-s-pending-heat-2ebe = la Pression en attente du runner
the-heat-on-all-of-a17e = la Pression sur tous les puits du runner

## rules/src/owner.rs

the-crew-7fc6 = L'équipe
each-runner-2274 = Chaque runner
each-enemy-525b = Chaque ennemi
runner-2184 = Runner
sink-35d8 = Puits

## rules/src/problem.rs

in-key-which-has-its-fcd2 = Dans {$key}, qui a sa valeur intégrée : {$cause}
this-line-of-backticks-came-aad9 = Cette ligne d'accents graves est venue avec une recette copiée. Supprimez-la.
the-file-has-the-line-6798 = Le fichier a les fins de ligne des anciens Mac. Enregistrez-le avec celles de Windows ou d'Unix.
this-is-in-the-file-7fba = Ceci figure deux fois dans le fichier. Modifiez celui qui y est déjà, et retirez celui-ci.
this-line-has-curly-quotes-f36f = Cette ligne a des guillemets typographiques de traitement de texte. Retapez-les en "guillemets droits".
this-number-has-a-comma-cc65 = Ce nombre contient une virgule. Écrivez les milliers sans séparateur (1000), et utilisez un point décimal (1.5).
this-line-has-a-non-40a3 = Cette ligne a une espace insécable, comme copiée d'une page web. Retapez ses espaces.
write-true-or-false-here-6bda = Écrivez ici true ou false, en minuscules.
text-and-formulas-go-in-b39a = Le texte et les formules vont entre "guillemets droits". Mettez-en autour de cette valeur.
this-line-cannot-be-read-3adc = Cette ligne est illisible : {$why}. Le texte et les formules vont entre "guillemets droits".

## rules/src/recipes.rs

there-is-no-recipe-called-c51e = Il n'y a pas de recette nommée {$name}. {$names}

## rules/src/secrecy.rs

the-gm-s-secret-89ab = le secret du MJ

## rules/src/trial.rs

user-uses-this-noun-change-d32e = « {$user} » utilise cette entrée ({$noun}). Modifiez cela d'abord, ou désactivez-le.

## rules/src/zone.rs

zone-name-8857 = zone {$name}
no-zone-9cb5 = aucune zone

## store/src/advice.rs

file-was-written-by-a-5c35 = {$file} a été écrit par un Heatsink plus récent et reste intact. Mettez Heatsink à jour, puis relancez-le.
heatsink-cannot-save-in-folder-9e1f = Heatsink ne peut pas enregistrer dans {$folder} ({$cause}), rien n'a donc changé. Libérez de la place ou autorisez l'écriture dans ce dossier, puis réessayez.
file-is-damaged-cause-heatsink-d4fb = {$file} est abîmé ({$cause}). Heatsink n'y écrira pas. {$advice}
file-was-deleted-moved-or-3365 = {$file} a été supprimé, déplacé ou remplacé pendant que Heatsink tournait : il n'accepte plus d'actions. {$advice}
to-restore-stop-heatsink-run-8b04 = Pour restaurer : arrêtez Heatsink, lancez {$command}, puis relancez-le. Cette sauvegarde est complète et contient {$holdings}.
heatsink-restore-has-no-whole-0fb7 = `heatsink restore` n'a pas de sauvegarde complète. Pour restaurer d'un export : arrêtez Heatsink ; sortez {$BACKUPS} et tout fichier dont le nom commence par {$FILE} de {$folder} ; puis lancez `heatsink import --data "{$folder}"` sur l'export.
no-world-9e6d = aucun monde

## text/src/dates.rs

day-month-year-ade3 = {$day} {$month} {$year}
january-3708 = janvier
february-c877 = février
march-9d95 = mars
april-4afe = avril
may-8c78 = mai
june-d580 = juin
july-e9cf = juillet
august-a66d = août
september-cd55 = septembre
october-fdd7 = octobre
november-9de6 = novembre
december-8fb2 = décembre
label-text-dc8f = {$label} : {$text}
d-sides-c603 = d{$sides}

## text/src/words.rs

there-are-none-to-choose-f8ef = Il n'y a rien à choisir ici.
the-choices-are-choices-74e8 = Les choix sont {$choices}.
did-you-mean-name-0843 = Vouliez-vous dire {$name} ?
whole-fraction-e24d = {$whole},{$fraction}
thousands-rest-23b2 = {$thousands} {$rest}

## ../protocol/src/rule_set.rs

heat-getaway-14ac = Heat & Getaway
heat-hunted-c2d1 = Heat & Hunted
its-own-house-rules-e52d = ses propres règles maison

## The keys of the rules, the built-in rules and the recipes

for-one-risk-roll-a-181d = 0 pour un jet de risque par temps mort ; sinon un par tranche, même entamée, de ce nombre de jours.
a-559a = A
a-heat-die-wins-ties-e83c = Un dé de Pression gagne les égalités, et Profil bas lui retire deux crans au lieu de trois.
a-mafia-capo-an-a-79f1 = Un capo de la Mafia, une corpo de rang A, des agents fédéraux, un gang transfrontalier
a-sin-that-is-read-278c = Un SIN lu coûte 2 de Pression de plus pour chaque fois qu'il a grillé, si l'ennemi qui le voit le connaît.
a-burned-sin-gets-noticed-80cf = Un SIN grillé se remarque
a-button-is-pressed-003e = On appuie sur un bouton
a-camera-or-biometric-check-12b0 = Un contrôle vidéo ou biométrique par un groupe qui détient le dossier du runner.
a-contact-takes-offence-36bf = Un contact se vexe
a-downtime-action-is-taken-7008 = Une action de temps mort est faite
a-downtime-closes-65a2 = Un temps mort se termine
a-downtime-opens-c954 = Un temps mort s'ouvre
a-formula-with-dice-such-ba69 = Une formule avec des dés, comme 2d6.
a-large-street-gang-mob-c817 = Un grand gang de rue, des lieutenants de la pègre, une section de policlub : moins de deux douzaines de personnes
a-name-in-curly-brackets-7baa = Un nom entre accolades, comme {$day}, est remplacé.
a-negative-amount-takes-away-c97c = Une quantité négative retire.
a-number-shown-after-the-c008 = Un nombre affiché après le texte.
a-patrol-asks-after-runner-7a08 = Une patrouille pose des questions sur {$runner}.
a-patrol-stops-runner-and-24ff = Une patrouille contrôle {$runner}, sans suite.
a-pursuer-who-gives-heat-0e87 = Un poursuivant qui met la Pression.
a-pursuer-who-hunts-7b21 = Un poursuivant qui traque.
a-quality-the-form-points-1eec = Un trait ; le formulaire signale qui l'a.
a-remedy-is-finished-5800 = Un remède est achevé
a-risk-roll-brings-trouble-f419 = Un jet de risque attire des ennuis
a-risk-roll-for-each-f23e = Un jet de risque par mois de temps mort
a-run-ends-31dd = Une run se termine
a-run-starts-b5db = Une run commence
a-runner-can-train-in-d7d4 = Un runner peut s'entraîner en temps mort. Cela prend 7 jours, qu'il ne peut alors pas consacrer à sa Pression.
a-runner-s-stats-each-0fb6 = Les valeurs d'un runner, chacune sous forme de libellé ou de table.
a-secret-roll-for-betrayal-31ac = Un jet secret de trahison
a-sentence-added-to-its-b5b0 = Une phrase ajoutée à sa carte de tchat.
a-sentence-shown-in-a-b371 = Une phrase affichée dans le formulaire d'un bouton.
a-sink-is-compromised-5678 = Un puits est compromis
a-sink-that-is-over-1ab5 = Un puits en surcharge fait un jet par tranche entamée de 30 jours de temps mort : un long repos n'est pas plus sûr que plusieurs courts.
a-sink-s-heat-changes-a943 = La Pression d'un puits change
a-tie-goes-to-7845 = L'égalité va à
a-track-changes-53b2 = Une jauge change
a-track-s-key-is-66c7 = La clé d'une jauge est son nom dans les formules.
a-trigger-gives-heat-d7a1 = Un déclencheur donne de la Pression
a-variant-of-richard-gaywood-7129 = Une variante des règles Sprawlrunners de Richard Gaywood sur paydata.org.
a-when-rule-an-undo-ba77 = Ni une règle Quand, ni une annulation, ni un rétablissement n'en fait sortir une fiche.
a-word-for-each-value-984d = Un mot pour chaque valeur, depuis la plus basse. Le dernier vaut pour toutes les suivantes.
a-worldwide-division-of-an-51d5 = Une division mondiale d'une mégacorpo AAA
aa-58bb = AA
aaa-cb1a = AAA
actions-in-a-downtime-44e2 = Actions par temps mort
add-to-your-stash-160e = Grossir son Magot
add-up-the-modifiers-for-e531 = Additionnez les modificateurs pour ce que les runners ont fait pendant cette partie.
added-to-rolls-26f1 = Ajouté aux jets
added-to-the-roll-9ebb = Ajouté au jet.
added-to-the-rolls-that-887d = Ajouté aux jets que Heatsink fait pour le runner : des dés à Shadowrun, et au total à Savage Worlds.
adds-a-downtime-action-a-4e3f = Ajoute une action de temps mort : un jet de Persuasion trouve un nouveau contact, plus un par prouesse.
adds-a-remedy-karma-take-78a0 = Ajoute un remède : 2 Karma retirent 1 de Pression d'un contact.
adds-a-trigger-for-shooting-dc52 = Ajoute un déclencheur pour les tirs : 1 de Pression par rafale, jusqu'à 3, plus celle de la zone.
adds-a-trigger-that-gives-c66c = Ajoute un déclencheur qui donne 1 de Pression par dizaine complète de morts.
adds-to-3ff9 = Ajoute à
after-richard-gaywood-s-sprawlrunners-83d1 = D'après les règles Sprawlrunners de Richard Gaywood sur paydata.org.
after-scum-and-villainy-by-7e72 = D'après Scum and Villainy, de Stras Acimovic et John LeBoeuf-Little, chez Off Guard Games et Evil Hat.
after-shadowrun-sixth-world-catalyst-98a3 = D'après Shadowrun, Sixth World (Catalyst Game Labs). La source est une traduction de fan : vérifiez les nombres dans votre livre.
after-a-game-press-heat-0c54 = Après une partie, appuyez sur « Jet de Pression » pour lancer 2d6 plus votre modificateur. À 9 ou plus, la fiche de chaque runner gagne 1 de Pression, et 2 à 15 ou plus.
after-a-later-revision-of-dd27 = D'après une révision ultérieure de « Rules: Heat » du wiki Jackpoint.
after-the-corporate-clocks-of-5b5d = D'après les comptes à rebours corporatistes de The Sprawl, de Hamish Cameron, chez Ardens Ludere.
amount-49e9 = Quantité
an-enemy-learns-of-a-6a5c = Un ennemi découvre un puits
an-enemy-takes-note-a3ba = Un ennemi prend note
an-enemy-s-clock-is-db7c = L'horloge d'un ennemi est pleine
an-enemy-s-track-is-8d38 = La jauge d'un ennemi est secrète, sauf si vous choisissez Non et que les joueurs connaissent cet ennemi.
an-open-roll-for-trouble-ac21 = Un jet public d'ennuis
another-of-the-runner-s-333c = Une autre valeur du runner, que celle-ci ne peut pas dépasser.
any-2b50 = Peu importe
asking-around-4110 = Se renseigne
asks-for-f07b = Demande
at-war-74fb = En guerre
attention-c2eb = Attention
b-df7e = B
based-on-blades-in-the-7e7e = Fondé sur Blades in the Dark (bladesinthedark.com), de John Harper, chez One Seven Design, sous licence Creative Commons Attribution 3.0 (creativecommons.org/licenses/by/3.0).
beaten-3dbd = Battu
below-the-first-the-pursuer-5d46 = Sous le premier, le poursuivant disparaît.
blades-in-the-dark-4a5d = Blades in the Dark
blandness-fcc0 = M. Tout-le-monde
bribe-a-clerk-06a1 = Soudoyer un employé
burned-sins-cost-more-5369 = Les SIN grillés coûtent plus
bursts-f320 = Rafales
c-6b23 = C
calendar-d5d0 = Calendrier
calendar-days-32da = Jours de calendrier
capacity-ae65 = Capacité
caps-the-hits-of-each-8fe2 = Plafonne les succès de chaque jet à sa limite.
case-does-not-matter-in-dc12 = La casse ne compte pas dans le nom d'une zone.
charisma-d046 = Charisme
charisma-etiquette-corporate-34d2 = Charisme + Étiquette (Corporatiste)
choices-2f75 = Choix
clean-up-the-trail-079a = Effacer les traces
clock-93ff = Horloge
closing-in-a1c7 = Se rapproche
con-sneaking-impersonation-or-palming-ea1c = Escroquerie, Discrétion, Imposture, ou Escamotage d'un objet prohibé ou sans licence.
conditions-97d4 = États
connection-639a = Influence
contact-2b5c = Contact
contained-ac9a = Contenu
corporate-clocks-e5f2 = Horloges corporatistes
crew-heat-07bf = Pression de l'équipe
critical-427d = Critique
curious-bcbd = Curieux
d-3f39 = D
dangerous-driving-6845 = Conduite dangereuse
days-for-each-risk-roll-a2db = Jours par jet de risque
days-pass-52cc = Des jours passent
days-to-wait-9dfb = Jours d'attente
deaths-cab7 = Morts
default-21b1 = Par défaut
defaulting-c814 = Défausse
dice-6e63 = Dés
dice-from-helpers-c908 = Dés des assistants
distinctive-style-ac52 = Style distinctif
distinctive-style-and-blandness-eb60 = Style distinctif et M. Tout-le-monde
done-11a6 = Fait
downtime-actions-2eca = Actions de temps mort
downtime-days-a74c = Jours de temps mort
e-a9f5 = E
each-sin-that-is-compromised-8116 = Chaque SIN compromis ajoute 1 de Renommée à la fiche de son runner.
each-enemy-has-a-clock-aa9b = Chaque ennemi a une horloge aux stades nommés, qui avance après chaque run contre lui. Les joueurs voient celles des ennemis que vous marquez comme connus dans le dossier.
each-enemy-has-a-secret-7560 = Chaque ennemi a une horloge secrète de 6, que remplit la Pression des déclencheurs qu'il voit. Vous êtes prévenu quand l'une est pleine. Remettez-la à 0 une fois que cet ennemi a agi.
each-sink-e355 = Chaque puits
each-star-system-has-its-6757 = Chaque système stellaire a sa Pression et son niveau de recherche. À 8, le niveau monte et le reste est reporté. Nommez les systèmes sous Listes de choix, et appuyez sur « Pression d'un coup dans un système » après chaque coup.
edge-cost-01e7 = Coût en Chance
edge-points-left-1164 = Points de Chance restants
edge-rating-7086 = Indice de Chance
ends-on-a-compromise-7a63 = Prend fin sur une compromission
enemy-clocks-b47b = Horloges des ennemis
entries-7cb7 = Entrées
every-days-on-the-calendar-4a92 = Tous les 30 jours du calendrier, chaque puits perd 1 de Pression.
every-formula-about-a-runner-6ea4 = Toute formule sur un runner peut les utiliser.
every-runner-has-one-b446 = Chaque runner en a un
every-so-many-days-32c6 = Intervalle en jours
every-trigger-gives-more-heat-42c6 = Chaque déclencheur donne 1 de Pression de plus à un runner au Style distinctif, et 1 de moins à un M. Tout-le-monde.
exposure-cc54 = Exposition
failed-test-taken-as-heat-b9a7 = Test raté pris en Pression
fallback-sink-9fd9 = Puits de repli
fallout-039b = Retombées
favours-lapse-de25 = Les faveurs expirent
for-each-8f23 = Pour chaque
format-2f34 = Format
formula-d00b = Formule
formulas-can-use-each-answer-900d = Les formules peuvent utiliser chaque réponse par son nom.
frontier-85db = Frontière
game-systems-88ae = Systèmes de jeu
gave-a-name-on-a-a607 = A donné le nom d'un SIN
gave-their-street-name-f6a6 = A donné son nom de rue
getaway-ae49 = Fuite
glitches-when-e632 = Complication quand
gunfire-5142 = Coups de feu
heat-hunted-0dda = Heat & Hunted.
heat-fades-57cc = La Pression retombe
heat-for-each-point-15ab = Pression par point
heat-for-each-star-system-76e4 = Pression par système stellaire
heat-from-a-job-acc4 = Pression d'un coup
heat-from-a-job-in-f35a = Pression d'un coup dans un système
heat-gained-2f63 = Pression gagnée
heat-removed-764c = Pression retirée
heat-roll-0035 = Jet de Pression
heatsink-house-rules-90f2 = Règles maison de Heatsink.
heatsink-s-own-after-the-2a40 = Propre à Heatsink, d'après les horloges de progression de Blades in the Dark de John Harper.
heatsink-s-own-b5b6 = Propre à Heatsink.
heatsink-s-own-karma-is-330c = Propre à Heatsink. Le Karma vient de Shadowrun (Catalyst Game Labs).
heatsink-s-own-public-awareness-43a9 = Propre à Heatsink. La Renommée vient de Shadowrun (Catalyst Game Labs).
heatsink-s-own-the-qualities-8098 = Propre à Heatsink. Les traits viennent de Shadowrun (Catalyst Game Labs).
help-them-out-d1c2 = Rendre service
hide-the-numbers-b1c6 = Cacher les nombres
holds-while-df30 = S'applique tant que
home-system-5cf4 = Système d'origine
hostile-turf-b036 = Territoire hostile
how-shadowrun-dice-are-read-f3ae = Comment se lisent les dés de Shadowrun.
how-much-more-makes-a-3602 = Combien de plus fait une prouesse.
hunted-6aaf = Traqué
if-not-they-see-cold-a29e = Sinon, ils voient froid, tiède, plein ou en surcharge.
in-place-of-dice-edge-defe = À la place de `dice.edge_cost`, pour ce système.
intuition-area-knowledge-9196 = Intuition + Connaissance des lieux
it-always-takes-a-share-b6d4 = Il prend toujours une part
it-fires-each-time-that-0747 = Elle se déclenche chaque fois que le calendrier atteint un multiple de ce nombre.
it-fires-only-where-this-01a4 = Elle ne se déclenche que si ceci ne vaut pas 0.
it-holds-for-a-runner-8d8a = Il s'applique à un runner tant que ceci dépasse 0.
it-is-getaway-hunted-house-6e37 = C'est `getaway`, `hunted`, `house`, ou une liste de ces mots. `both` désigne les deux premiers.
it-is-compromised-a4bb = Il est compromis
it-shows-under-waiting-for-12c5 = Cela s'affiche sous « À vous de décider ».
it-takes-days-of-this-480d = Cela prend 7 jours de ce temps mort.
it-takes-a-bribe-to-b20c = Il faut un pot-de-vin pour faire disparaître les ennuis de {$runner}.
item-type-5b71 = Type d'objet
its-rows-lowest-first-826c = Ses lignes, de la plus basse à la plus haute.
its-value-for-a-runner-be66 = Sa valeur pour un runner dont la fiche ne l'a pas.
just-once-505a = Une seule fois
karma-296e = Karma
karma-calms-a-contact-f999 = Le Karma apaise un contact
kept-for-a646 = Tenue pour
killing-4123 = Meurtre
kind-f538 = Type
kind-of-organisation-a852 = Type d'organisation
kind-of-sink-a55b = Type de puits
label-0e66 = Libellé
least-0261 = Minimum
least-spent-364c = Dépense minimale
leave-it-empty-in-the-023d = Laissez-le vide dans le dernier résultat, pour tout ce qui est plus haut.
legal-security-read-a-broadcast-978c = La sécurité légale lit un SIN diffusé et voit le runner comme une menace, maintenant ou plus tard.
length-of-its-gauge-1c11 = Longueur de la jauge
let-things-cool-off-b9e5 = Laisser les choses se tasser
lets-players-enter-the-hits-d00b = Permet aux joueurs de saisir les succès obtenus à la table, comme le MJ.
lifestyle-2e6c = Style de vie
limit-from-each-helper-9a10 = Limite par assistant
limits-are-a-rule-of-e64d = Les limites sont une règle de Shadowrun, cinquième édition (Catalyst Game Labs).
limits-cap-hits-1e13 = Les limites plafonnent les succès
limits-on-ba1a = Avec les limites
lists-for-inputs-to-offer-bab0 = Des listes à proposer dans les saisies, chaque entrée avec son nombre.
lists-of-choices-dd87 = Listes de choix
logic-hacking-f73d = Logique + Hacking
logic-sneaking-5cbd = Logique + Discrétion
logic-a-knowledge-of-security-75b6 = Logique + une connaissance des procédures de sécurité
logistic-points-41ed = Points de logistique
logistic-points-earned-2685 = Points de logistique gagnés
logistic-points-to-note-down-3b56 = Points de logistique à noter
logistic-points-to-note-down-944a = Points de logistique à noter, ou leur valeur en informations ou en service
loud-9e0c = Bruyant
lowest-hit-f0d0 = Plus petit succès
loyalty-cfa3 = Loyauté
make-it-up-to-them-92a6 = Se faire pardonner
makes-a-vehicle-a-sink-c49b = Fait d'un véhicule un puits, qu'une nouvelle peinture refroidit. Donnez-en un à un runner avec « Ajouter un puits » dans son onglet Pression.
mass-casualties-18c6 = Carnage
matched-to-records-on-file-bd18 = Reconnu dans les fichiers
meaning-1f5d = Signification
modifier-42e3 = Modificateur
most-7189 = Maximum
names-c3b2 = Noms
net-hits-be18 = Succès excédentaires
network-1744 = Réseauter
networking-204d = Réseautage
never-above-d435 = Jamais au-dessus de
new-contacts-f719 = Nouveaux contacts
new-value-7ca9 = Nouvelle valeur
no-wound-heals-eddd = Aucune Blessure ne guérit
no-trigger-for-driving-5d59 = Pas de déclencheur pour la conduite
none-dc93 = Aucun
note-in-chat-acf2 = Note dans le tchat
nothing-more-comes-of-it-da53 = Cela reste sans suite pour {$runner}.
notoriety-0f6f = Rumeur
numbers-that-heatsink-keeps-and-8774 = Des nombres que Heatsink tient et affiche en jauges.
numbers-that-each-has-such-2af3 = Les nombres que chacun possède, comme un indice.
nuyen-9475 = Nuyens
offered-on-chat-cards-of-62a8 = Proposé sur les cartes de
only-if-a710 = Seulement si
only-if-it-is-an-e312 = Seulement pour un ennemi
only-this-action-8c6e = Seulement cette action
only-this-outcome-561b = Seulement cette issue
only-this-remedy-dde4 = Seulement ce remède
only-this-track-304d = Seulement cette jauge
only-this-trigger-89ba = Seulement ce déclencheur
only-with-an-overwatch-score-8959 = Seulement avec un score de Surveillance
paid-in-b434 = Payé en
past-capacity-15c1 = En surcharge
path-on-the-actor-995a = Chemin sur l'acteur
path-on-the-item-bab8 = Chemin sur l'objet
perceived-while-they-have-an-82e4 = Repéré avec un score de Surveillance, y compris dans un serveur.
personal-heat-a730 = Pression personnelle
players-can-press-it-ff38 = Les joueurs peuvent appuyer
players-enter-hits-5fd5 = Les joueurs saisissent les succès
players-see-cold-warm-full-6cbb = Les joueurs voient froid, tiède, plein ou en surcharge, sans quantités. Seul le MJ peut alors échanger de la Pression contre de la Rumeur ou changer une répartition. Les cartes déjà publiées restent, comme les dés des jets de risque personnels dans l'historique.
players-see-numbers-4030 = Les joueurs voient les nombres
plays-725b = Joue
points-77de = Points
price-of-each-point-7bc2 = Prix de chaque point
project-9859 = Projet
prominent-target-cbca = Cible en vue
public-awareness-f241 = Renommée
pursuers-dice-63d2 = Dés des poursuivants
quality-1b2c = Trait
quiet-c0eb = Discret
raise-0fd3 = Prouesse
ranges-f3ed = Bornes
rating-9f29 = Indice
real-dice-for-everyone-50c4 = De vrais dés pour tous
recover-0c53 = Récupérer
recovery-takes-wounds-off-the-b711 = La récupération retire des Blessures de la fiche. Les faveurs rapportent des points de logistique, qui expirent au temps mort suivant. Deux nouvelles actions constituent un Magot et font avancer un projet.
remedies-2b39 = Remèdes
remember-the-sink-as-broadcast-d944 = Retenir le puits comme diffusé
reminder-3175 = Rappel
respray-f6cd = Repeindre
results-219c = Résultats
risk-dice-2f2a = Dés de risque
rolled-only-at-home-e46c = Lancé seulement à domicile
rolls-2f75 = Jets
rolls-on-the-table-2bbd = Lance sur la table
rule-sets-880b = Jeux de règles
rules-that-say-when-this-3823 = Des règles qui disent : quand ceci arrive, fais cela.
runner-s-wild-die-03ec = Dé Joker du runner
sin-25e6 = SIN
sin-read-by-security-33da = SIN lu par la sécurité
say-how-much-of-the-f477 = Indiquez ce que la ville a vu du coup, et cochez ce qui s'applique aussi.
says-in-chat-0351 = Dit dans le tchat
says-otherwise-5daf = Dit sinon
secret-7e32 = Secret
security-8f6f = Sécurité
security-zones-06c1 = Zones de sécurité
sets-fbb0 = Fixe
shadowrun-s-own-heat-fb13 = La Pression propre à Shadowrun 6
shipyards-c323 = Chantiers navals
sides-1c36 = Faces
sin-0250 = SIN
sinks-4e2a = Puits
skill-in-this-system-90ae = Compétence dans ce système
skills-66d0 = Compétences
someone-is-always-looking-your-1648 = Il y a toujours quelqu'un qui regarde de votre côté.
someone-is-waiting-at-runner-b8c2 = Quelqu'un attend devant la porte de {$runner}.
something-else-with-a-roll-be30 = Autre chose, avec un jet
something-else-with-no-roll-566b = Autre chose, sans jet
specialisation-c6bf = Spécialisation
spoof-chip-rating-616f = Indice de la puce de falsification
spotted-in-the-matrix-d4c5 = Repéré dans la Matrice
sprawlrunners-downtime-with-the-bookkeeping-fa43 = Temps mort de Sprawlrunners, avec la comptabilité
stages-3a17 = Stades
star-system-d749 = Système stellaire
stash-38bd = Magot
stats-b4a7 = Valeurs
steps-off-for-lie-low-a030 = Crans retirés par Profil bas
street-cred-30d9 = Crédibilité
striking-ac63 = Frappe
stubborn-pursuers-22c9 = Poursuivants tenaces
subject-6897 = Sujet
system-heat-be58 = Pression du système
systems-d914 = Systèmes
tables-e3fe = Tables
tables-for-rules-to-draw-ff98 = Des tables où les règles peuvent tirer.
takes-the-trigger-dangerous-driving-574d = Retire du tableau le déclencheur « Conduite dangereuse ».
target-number-7edd = Difficulté
tells-the-gm-b51d = Dit au MJ
the-edge-points-that-push-7a6b = Les points de Chance que coûtent Repousser les limites et Seconde chance.
the-gm-always-may-6b5a = Le MJ le peut toujours.
the-getaway-b211 = La Fuite
the-getaway-s-final-roll-9a59 = Le jet final de la Fuite est acquis
the-getaway-82ef = La Fuite.
the-heat-removed-or-the-2a9e = La Pression retirée, ou le maximum qu'on peut acheter à un `price`.
the-heat-that-becomes-one-ff9b = La Pression qui devient un point de Rumeur.
the-heat-that-each-security-3cf7 = La Pression qu'ajoute chaque zone de sécurité.
the-heat-that-it-holds-ffbe = La Pression qu'il contient sans danger.
the-wild-die-for-a-9616 = Le dé Joker d'un Trait saisi à la main, ou 0 pour aucun.
the-actions-for-each-runner-59cf = Les actions par runner que propose un nouveau temps mort.
the-attribute-s-key-on-b7f6 = La clé de l'attribut sur la fiche.
the-button-is-also-on-82be = Le bouton figure aussi dans l'onglet Pression de chaque joueur.
the-button-is-refused-in-4c55 = Le bouton refuse en ces termes quand « Seulement si » n'est pas rempli.
the-calendar-days-before-it-7a7a = Les jours de calendrier avant de pouvoir le réutiliser.
the-campaign-calendar-d4fd = Le calendrier de la campagne.
the-crew-takes-heat-after-ec0b = L'équipe prend de la Pression après chaque coup. À 9, son niveau de recherche monte et le reste est reporté. Choisissez « Règles maison seules » sur le tableau, et appuyez sur « Pression d'un coup » après chacun. La recette tient ses propres jauges, sans toucher à celles de la fiche de bande du système Blades.
the-crew-s-wanted-level-e549 = Le niveau de recherche de l'équipe est de {$wanted}.
the-dice-added-for-using-be7e = Les dés ajoutés pour une compétence d'indice 0.
the-dice-of-its-risk-ede5 = Les dés de son jet de risque, pour `betrayal` et `trouble`.
the-dice-that-a-pursuer-6a9a = Les dés qu'un poursuivant peut avoir, du plus petit au plus grand.
the-dice-that-a-specialisation-f3ab = Les dés qu'ajoute une spécialisation.
the-downtime-actions-025f = Les actions de temps mort.
the-failure-is-cancelled-ef7a = L'échec est annulé.
the-favour-earns-nothing-848d = La faveur ne rapporte rien
the-highest-that-it-can-c70b = Sa valeur la plus haute possible.
the-innate-sink-that-takes-4a8a = Le puits inné qui prend la Pression quand aucun autre n'est en jeu.
the-item-type-8025 = Le type d'objet.
the-items-that-supply-each-1b57 = Les objets qui fournissent chaque type de puits.
the-kinds-of-sink-that-9307 = Les types de puits qui contiennent la Pression.
the-law-closes-in-16c8 = L'étau se resserre
the-law-takes-notice-2d9b = La loi s'en mêle
the-lead-s-extra-dice-a702 = Les dés supplémentaires du meneur.
the-least-number-of-calendar-e19a = Le minimum de jours de calendrier entre son début et sa fin.
the-least-that-the-stat-7c76 = Le minimum que la valeur peut atteindre.
the-length-of-its-gauge-9682 = La longueur de sa jauge.
the-lowest-face-that-is-3d66 = La plus petite face qui est un succès, de 2 à 6.
the-lowest-that-it-can-6f2d = Sa valeur la plus basse possible.
the-most-that-the-stat-2c81 = Le maximum que la valeur peut atteindre.
the-names-that-a-trait-bad2 = Les noms d'un Trait sur les fiches en d'autres langues.
the-numbers-behind-values-that-510e = Les nombres derrière les valeurs que la fiche tient en mots.
the-opposition-takes-notice-6fa6 = L'opposition le remarque
the-path-on-the-actor-0d76 = Le chemin, sur l'acteur, de chaque valeur du runner.
the-pending-heat-that-the-93d9 = La Pression en attente que le jet final retire à chaque runner.
the-police-of-one-city-808a = La police d'une ville, ou un gang implanté dans tout un pays
the-pursuer-s-wild-die-051e = Le dé Joker du poursuivant, ou 0 pour aucun.
the-quality-names-an-enemy-b5bb = Le trait nomme un ennemi
the-range-of-each-stat-4488 = Les bornes de chaque valeur que Heatsink écrit sur les fiches.
the-rolls-to-choose-from-5e5c = Les jets au choix. S'il n'y en a aucun, il n'y a pas de jet.
the-runner-2896 = Le runner
the-skill-or-attribute-rolled-eaac = La compétence ou l'attribut lancé, ou `any`. Omettez-le pour ne pas lancer.
the-skill-s-key-on-b6d6 = La clé de la compétence sur la fiche, ou `knowledge` pour toute connaissance.
the-skills-whose-chat-cards-260a = Les compétences dont les cartes proposent ce déclencheur, ou `matrix-perception`.
the-steps-that-one-lie-7eee = Les crans qu'un Profil bas retire au dé.
the-total-that-succeeds-4b7a = Le total qui réussit.
the-usual-nuyen-ff67 = Comme d'habitude (nuyens)
the-wait-is-for-e850 = L'attente vaut pour
the-ways-to-gain-pending-69d3 = Les façons de gagner de la Pression en attente.
the-ways-to-take-heat-bb0d = Les façons de retirer de la Pression d'un puits.
they-are-worked-out-in-82fb = Elles sont calculées dans l'ordre, pour les formules ci-dessous.
they-fire-in-the-file-8598 = Elles se déclenchent dans l'ordre du fichier.
this-die-and-a-wild-4bc7 = Ce dé et un dé Joker s'opposent à vos jets de temps mort. Si vous perdez ou échouez, on vous retrouve sans doute.
this-die-opposes-your-downtime-606e = Ce dé s'oppose à vos jets de temps mort. S'il vous bat, l'action ne donne rien.
this-is-lie-low-2e59 = C'est Profil bas
this-system-s-counterpart-of-d55d = L'équivalent, dans ce système, de chaque compétence que nomment les `rolls` d'un remède.
this-system-s-own-range-5261 = Les bornes propres à ce système pour une valeur, à la place de celles sous [ranges].
tiers-a02e = Paliers
to-people-who-are-watching-4bc9 = À des gens qui guettent les shadowrunners.
told-to-legal-security-or-543c = Donné à la sécurité légale, ou utilisé toute la soirée là où l'on contrôle les SIN.
total-c9b3 = Total
tracks-8898 = Jauges
trade-a-favour-9443 = Échanger une faveur
trade-hub-3c7b = Carrefour marchand
train-e99c = S'entraîner
training-36a7 = Entraînement
training-takes-days-and-runner-278e = L'entraînement prend 7 jours, et {$runner} en a {$days_left}.
traits-in-other-languages-1201 = Traits en d'autres langues
triggers-e62f = Déclencheurs
trouble-and-betrayal-eb93 = Ennuis et trahison
trouble-at-home-1aa3 = Ennuis à domicile
trouble-finds-them-97a7 = Les ennuis arrivent
trouble-from-personal-heat-draws-2a1f = Les ennuis dus à la Pression personnelle se tirent sur une table, et un contact dont la trahison est révélée perd 1 de Loyauté.
trust-is-broken-9114 = La confiance est rompue
turning-heat-into-notoriety-b73a = Changer la Pression en Rumeur.
unaware-11e2 = Indifférent
under-watch-5c5e = Sous surveillance
up-to-3e28 = Jusqu'à
values-of-your-own-0802 = Vos propres valeurs
vehicle-a623 = Véhicule
vehicles-hold-heat-9321 = Les véhicules prennent de la Pression
visibility-7448 = Visibilité
wanted-level-2b8a = Niveau de recherche
wanted-there-d459 = Recherché sur place
watching-fbc5 = Surveille
what-a-critical-failure-gives-c9eb = Ce que donne un échec critique.
what-a-success-gives-3613 = Ce que donne un succès.
what-a-world-plays-until-5bb7 = Ce que joue un monde tant que son MJ n'a pas choisi, par système de jeu.
what-an-action-with-no-f268 = Ce que donne une action sans jet.
what-an-ordinary-failure-gives-c05d = Ce que donne un échec ordinaire.
what-being-beaten-by-the-e6e8 = Ce que donne le fait d'être battu par le poursuivant.
what-is-paid-for-each-7923 = Ce qui est payé pour chaque point de Pression retiré.
what-it-means-as-players-5540 = Ce que cela signifie, tel que les joueurs le lisent sur leur fiche.
what-it-means-as-players-e8fe = Ce qu'il signifie, tel que les joueurs le lisent.
what-kind-of-organisation-each-4a83 = Le type d'organisation que représente chaque dé, par des clés comme `d8`.
what-players-may-see-41d6 = Ce que les joueurs peuvent voir.
what-shows-on-a-runner-4977 = Ce qui s'affiche dans l'onglet et la ligne d'un runner tant que cela s'applique.
what-the-chat-card-says-cf8e = Ce que dit la carte de tchat.
what-they-train-aba6 = Ce qui est travaillé
when-cf9c = Quand
when-a-roll-glitches-d5a5 = Quand un jet a une complication.
when-a-sink-is-compromised-643e = Quand un puits est compromis, 2d6 plus la Rumeur de son runner disent ce qui en résulte.
when-it-applies-as-a-311c = Quand il s'applique, en rappel dans le formulaire.
when-rules-bfca = Règles Quand
where-each-stat-is-on-0b75 = Où se trouve chaque valeur sur l'objet.
where-the-numbers-are-on-b21b = Où se trouvent les nombres sur les fiches de chaque système de jeu.
whether-a-card-offers-it-fac1 = Si une carte ne le propose que contre un runner ayant un score de Surveillance.
whether-it-ends-unfinished-when-cde4 = S'il reste inachevé quand le puits est compromis.
whether-it-is-for-the-5b82 = Si elle est réservée au MJ. Toute règle qui y tire est alors secrète aussi.
whether-its-downtime-roll-is-c310 = Si son jet de temps mort est omis pour un runner loin de chez lui.
whether-limits-cap-hits-b5df = Si les limites plafonnent les succès.
whether-players-get-only-its-d14e = Si les joueurs ne voient que son `say` et ses effets sur les nombres publics, jamais son nom ni ses dés.
whether-players-learn-of-it-de03 = Si les joueurs ne l'apprennent que lorsqu'il s'applique.
whether-players-may-enter-hits-0a3b = Si les joueurs peuvent saisir les succès obtenus à la table.
whether-players-see-amounts-of-6089 = Si les joueurs voient les quantités de Pression.
whether-that-sink-takes-a-f3eb = Si ce puits prend une part même quand d'autres sont en jeu.
whether-the-run-remembers-the-3f22 = Si la run retient le puits nommé ici comme celui que diffuse le runner.
whether-this-action-is-lie-cbba = Si cette action est Profil bas.
while-a-runner-s-personal-f564 = Tant que la Pression personnelle d'un runner dépasse sa Crédibilité, les jets que Heatsink fait pour lui ont un dé de moins.
wild-a991 = Déchaîné
with-limits-on-what-each-b227 = Avec les limites, ce que chaque assistant ayant un succès sans complication ajoute à la limite du meneur.
with-no-roll-43fd = Sans jet
word-3a28 = Mot
words-0a8b = Mots
work-on-a-project-7990 = Travailler à un projet
work-on-the-records-60a7 = Retoucher les fichiers
wounds-16a5 = Blessures
wounds-healed-at-most-ccb8 = Blessures guéries, au plus
wounds-to-take-off-your-e163 = Blessures à retirer de votre fiche
you-are-warned-if-another-edd5 = Vous êtes averti si un autre ennemi l'a vu.
z-bbee = Z
zones-a53a = Zones
condition-596d = état
downtime-action-a756 = action de temps mort
entry-923f = entrée
game-system-3e04 = système de jeu
game-system-s-rule-sets-f0ad = règles d'un système de jeu
kind-of-sink-d0fa = type de puits
list-a330 = liste
range-2269 = bornes
remedy-ba60 = remède
result-f6a2 = résultat
roll-acfe = jet
rule-7369 = règle
stage-c7ff = stade
stat-4046 = valeur
table-0d4f = table
the-dice-rolled-1d1c = les dés lancés
the-dice-that-show-9f2f = les dés qui montrent 1
the-helpers-hits-b65b = les succès des assistants
the-hits-of-the-remedy-3c68 = les succès du jet du remède
the-lead-s-skill-rating-5cf2 = l'indice de compétence du meneur
tier-e29c = palier
track-2bb8 = jauge
trigger-6832 = déclencheur
what-is-spent-5ea2 = ce qui est dépensé
when-rule-e186 = règle Quand
zone-543e = zone
enemy-has-seen-enough-and-a965 = {$enemy} en a assez vu et passe à l'action contre l'équipe.
runner-spends-a-week-in-9726 = {$runner} passe une semaine à s'entraîner.
runner-s-face-is-all-071d = Le visage de {$runner} est partout sur les flux locaux.
your-system-did-not-allow-b44c = Votre système ne l'a pas permis. Modifiez-le dans sa propre liste des programmes lancés à l'ouverture de session. La cause : {$cause}
