# The words around an answer. The English talk.yaml explains each key.
phrases:
  "yes": Ja
  "no": Nein
  yes_no_hint: Bitte antworten Sie mit Ja oder Nein.
  yes_no_hint_typed: "Bitte antworten Sie mit Ja oder Nein."
  choice_problem: Bitte wählen Sie {options}.
  choice_not_offered: Das steht nicht zur Auswahl.
  choices_hint: Sie können mehrere nennen.
  choices_none: Keine
  choices_too_few: Bitte wählen Sie mindestens {count}.
  choices_too_many: Bitte wählen Sie höchstens {count}.

talk:
  "yes": [ja, jawohl, jep, jup, joa, mhm, na klar, auf jeden fall, warum nicht, 👍, ✅, 👌]
  "no": [
    nein, nee, ne, nö, negativ, auf keinen fall, keinesfalls, keineswegs, nicht nötig, "👎", "❌",
    kein interesse, "nicht (,|) dass ich wüsste", "soweit ich weiß (,|) nicht", meines wissens nicht,
    "(ich glaube|glaube|ich denke) nicht"]
  right: [
    richtig, korrekt, stimmt, stimmen, genau, exakt, wahr, ok, okay, einverstanden, bestätige, bestätigt,
    alles klar, so ist es, "(glaube|denke) schon"]
  praise: [in ordnung, gut, passt, perfekt, super, prima, wunderbar]
  wrong: ["falsch(e|er|es|en|)", verkehrt, inkorrekt, fehler, irrtum, schlecht]
  fine: ["(kein problem|keine änderung|keine änderungen)", "(passt|ist) schon", schon gut, nicht schlecht]
  surely: [klar, natürlich, sicher, selbstverständlich, gern, gerne, absolut, unbedingt, doch]
  not: [
    nicht, "kein(e|en|er|em|)", nie, niemals, nichts, niemand, hasse, ohne, außer, weder, statt, anstatt,
    anstelle, niemandem, niemanden]
  not_after: [
    "(geht|klappt) (es|leider|) nicht", "kann ich (leider|) nicht", "(ist|) (unmöglich|nicht möglich)"]
  unknown: [
    "(weiß|wissen) (ich|wir|es|ich es|) (noch|leider|auch|gar|) nicht", keine ahnung,
    "nicht (ganz|so|) sicher", unsicher, "kann ich (noch|) nicht sagen", schwer zu sagen, egal,
    kein kommentar]
  maybe: [vielleicht, eventuell, möglicherweise, kann sein, "kommt (drauf|darauf) an", je nachdem, jein]
  hedge: [
    glaube, denke, schätze, vermutlich, wahrscheinlich, wohl, fast, manchmal, meistens, letztes mal,
    vermeiden, ungern, beschäftigt, wenn, falls, sofern, stornieren, absagen, arbeite, arbeiten,
    "(ich war|wir waren)"]
  question: [was, wann, wo, wie, warum, wieso, wer, "welche(r|s|)", haben sie, gibt es, ist das]
  bound: [
    vor, nach, ab, zwischen, mindestens, höchstens, maximal, spätestens, frühestens, "(mehr|weniger) als",
    über, unter, bis zu, plus, weitere, je, jeweils, ich und, "und (ich|meine|mein)", hälfte von,
    "(pro|im) (monat|jahr)", "pro (tag|woche|person|nacht)", "(und|mit) (ein|einem|dem) (baby|hund)", mehr,
    weniger, komme mit, kommen mit]
  or: [oder, beziehungsweise, bzw, /]
  to: [bis, "-"]
  and: [und, auch, außerdem, sowie, "&", +]
  but: [aber, sondern, allerdings, jedoch]
  correction: [
    entschuldigung, entschuldigen sie, sorry, pardon, verzeihung, "ich (meine|meinte|sagte)",
    "(doch|) lieber", eher, eigentlich, moment, warten sie, warte, quatsch, korrektur]
  change: [ändern, ändere, korrigieren, korrigiere, verschieben, stattdessen, machen sie, machen wir]
  filler: [
    äh, ähm, öhm, hm, hmm, ach, oh, also, na, naja, na ja, tja, hallo, "guten (tag|morgen|abend)", grüß gott]
  polite: [
    bitte, "danke (schön|sehr|)", dankeschön, "(vielen|besten|herzlichen) dank", "wenn (möglich|es geht)",
    tschüss, "auf (wiederhören|wiedersehen)", "bis (dann|bald)", "schönen (tag|abend) (noch|)", gleichfalls,
    das ist alles]
  carrier: [
    ich, mir, mich, mein, meine, meinen, wir, uns, sie, ihnen, du, es, das, dies, diese, der, die, den, dem,
    ein, eine, einen, ist, sind, bin, war, wäre, habe, hab, haben, hätte, hätten, möchte, möchten, will,
    würde, nehme, nehmen, brauche, brauchen, gar, überhaupt, wirklich, jetzt, kann, können, könnten, soll,
    sollte, für, in, im, am, an, um, auf, mit, zu, zum, von, bei, gegen, so, nur, sehr, ganz, mal, dann,
    alles, etwas, noch, klingt, leider, anzahl, option, frage, antwort, "wie wäre es (mit|)", geboren,
    insgesamt, etwa, circa, ca, ungefähr, rum]

wishes: [
  bitte, gern, gerne, möchte, möchten, hätte, hätten, will, wollen, würde, würden, brauche, brauchen, nehme,
  nehmen, "reservier(en|e|ung)", buchen, suche, suchen, sagen wir, am liebsten, "(können|könnten) (sie|wir)",
  "(ich komme|wir kommen)", lieber, passt]

ends:
  before: ["(bis|seit) (zum|dem|)"]
  after: [+]

options:
  earliest: ["früheste(n|)"]
  latest: ["späteste(n|)"]
  all: [alle, alles, beide, beides]
  none: ["kein(e|er|s|es)", "(keine|keins|nichts) davon", nichts, nein]
  articles: [der, die, das, ein, eine]
  plurals: [e, n, en, s]
  endings: [e, er, es, em, en]
  opposites: [frei, wenig]
  key_words: [option, nummer, taste, punkt]

field_words:
  date: [datum, tag]
  time: [uhrzeit, zeit]
  name: [name, vorname, nachname]
  phone: [telefonnummer, nummer, handynummer, rufnummer]
  email: [e-mail, mail, e-mail-adresse]
  address: [adresse, anschrift]
  postcode: [postleitzahl, plz]
  money: [betrag, preis]

becomes: [auf, zu, ist, lautet, "(es|das) ist", es heißt]

checks: ["(das|alles|so) (richtig|korrekt)", "stimmt (das|alles)", "(richtig|korrekt) ?"]

messages:
  star: ich meinte
  reactions: [gefällt, gefällt mir, reagierte mit, hat mit, geliebt, hervorgehoben]
  automatic: [
    "automatische (antwort|nachricht)", "automatisch (erstellt|generiert)", ich fahre gerade, nicht stören,
    abwesenheitsnotiz, nicht im büro, "(bitte|) nicht antworten", "nicht (gelesen|überwacht)", auto-reply,
    "i'm driving"]

related:
  - [drinnen, innen, innenbereich]
  - [draußen, außen, terrasse, außenbereich, im freien, garten]
  - [normal, standard]
  - [kaufen, kauf]
  - [mieten, miete]
  - [telefon, anruf, anrufen, handy]
  - [personen, gäste, leute, personenzahl]
  - [sanitär, klempner]
  - [heizung, heizkörper]
  - [english, englisch]
  - [español, spanisch]
  - [français, französisch]
  - [日本語, japanisch]
