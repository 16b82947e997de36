# How sentences are built. The English file of this name explains each key.
signs:
  errand: [
    "<booking>", essen, abendessen, mittagessen, frühstück, restaurant, hotel, reise, flug, zug, auto, platz,
    plätze, konto, gruppe, datum, tag, uhrzeit, kommen, fahren, fliegen, anreisen, sitzen, frei, möglich,
    sein, werden, wird, geht, ginge, wären]
  padding: [
    "(glaube|denke|schätze) ich", "ich (glaube|denke)", würde ich sagen, ich würde sagen, übrigens, daraus,
    halt, eben, einfach, denn]
  stand_in: []
  person: ["<relative>", er, jemand, einer von uns]
  subject: [ich, wir, "^er", "^mein", "^meine", "^unser", "^unsere", "^jemand", "^niemand", "^der", "^die"]
  verb: [ist, sind, hat, haben, war, gibt, geht, funktioniert, tropft, läuft, riecht]
  having: [habe, hab, hat, haben, bin, ist, sind, brauche, brauchen, braucht, gibt]
  affirms: ["(mein|meine) <relative> (schon|doch|ja)$", "(er|sie|ich) (schon|doch)$", "doch$"]
  reported: ["(sage|sag|sagen) ... nicht (ja|nein)", "nicht (ja|nein) (gesagt|sagen)"]
  story: [
    versucht, musste, mussten, konnte, konnten, war, waren, hatte, wurde, niemand, gestern, unmöglich,
    schwierig]
  past: [war, waren, hatte, hatten]
  supposing: ["(falls|wenn) (ich|wir)", notfalls, kostenlos stornieren]
  vague: [
    paar, einige, mehrere, viele, bald, früh, spät, irgendwann, woche, monat, wochenende, flexibel,
    wie immer]
  weighty: [kommt, kommen, mitkommen, bringe, bringen, später, frei, dabei, scherz]
  enquires: [
    "gibt (es|'s)", gibts, "^(machen|verkaufen|servieren) sie ... ?",
    "^(haben|nehmen|akzeptieren|bieten|sind) sie", "^(habt|seid) ihr", "^(ist|sind) ... ?",
    "^(ist|sind) ... (erlaubt|möglich|inklusive)",
    "^(wo|wann|was|wie) (ist|sind|kann|haben|gibt|kostet|kosten|finde|komme|öffnen|schließen|machen)",
    "^wie (viel|lange|teuer|weit)", "^(kann|darf) man", "(wollte|möchte|würde gern) (wissen|fragen)",
    eine frage]
  proposes: [
    "^(kann|könnte|darf|können|könnten|dürfen) (ich|wir|sie)", "(geht|ginge) (es|auch)",
    "wie wäre es (mit|)", wäre es möglich]
  takes_back: [
    "ich (meine|meinte)", "nein (,|) (entschuldigung|moment|warten sie|doch|lieber|sorry|quatsch)",
    "(moment|entschuldigung|ach) (,|) nein", "doch (lieber|eher)", "machen (sie|wir)",
    "mich (vertan|geirrt|versprochen)", korrektur, "^doch"]
  settles: [also, dann, sagen wir, nehmen wir]
  permits: ["sie (können|dürfen)"]
  forbids: [bitte nicht]
  unmeant: [ich wünschte, schön wär's, wäre gewesen, letztes mal, 🙄, 😂]
  factual: [wie oft, wie alt]
  aspires: [sollte, müsste, würde gern, versuche]
  new_clause: ["^und", weil]
  by_the_way: [übrigens, "ach (und|ja)", und außerdem, zur info]
  earlier: [
    "(meine|meinen|mein|unsere|unseren) <booking>",
    "(habe|haben|hatte|hatten) ... (reserviert|gebucht|bestellt)", "(habe|haben) (eine|einen) <booking>",
    "(nicht|mehr) kommen"]
  light: [
    erlaubt, gestattet, mitbringen, mitnehmen, verfügbar, vorhanden, akzeptieren, bieten, nähe, möglich,
    informationen, wissen, sagen, nutzen, restaurant, heute, man, darf, gibt, kostenlos, ihre, ihr, habt, da,
    dort, hier]
  denial: ["kein(e|en|er|)", "nicht (nach|mehr|mehr nach|)", ohne]
  denial_after: ["(es|) nicht (mehr|)$"]
  harmless: [
    feuerzeug, feuerlöscher, feuerwerk, gasrechnung, gast, gäste, gästen, gasse, gasthaus, gasthof,
    gaststätte]
  signature: ["von meinem (iphone|ipad|samsung|smartphone|handy|android)", "gesendet (von meinem|mit der)"]
  from: ["(von|vom|ab|aus) (dem|meinem|)"]
  to: ["(nach|bis) (zum|)"]
  names_a_start: [
    von wo, woher, ab wann, start, startort, abfahrtsort, beginn, anreise, origin, from, check-in]
  names_an_end: [
    ziel, zielort, reiseziel, wohin, bis wann, ende, abreise, rückgabe, destination, end, check-out]
  invites: [
    frage, fragen, wunsch, wünsche, anliegen, helfen, problem, schaden, beschreiben, beschreibung, nachricht,
    kommentar, anmerkung, anmerkungen, notiz, notizen, noch etwas, grund, verbessern, besser]
  polar: ["^(haben|gibt|möchten|brauchen|ist|sind|noch|sonst|irgendwelche)"]

sentences:
  dangling: [
    der, dem, den, einem, einer, mein, meine, meinem, meiner, und, aber, oder, weil, dass, für, im, am, zum,
    vom, unter, es ist, "ich (habe|möchte|heiße|bin)", name ist]
  stranded: [die, von, bei, in]
  whole: []
  compounds: true
  verb_last: false
