# Commands and small talk. The English file of this name explains each key.
kinds:
  staff: [
    mensch, menschen, mitarbeiter, mitarbeiterin, mitarbeitern, berater, beraterin, kundenberater, kollegen,
    kollegin, chef, chefin, vorgesetzten, geschäftsführer, "(echte|echten|richtige|richtigen|realen) person",
    kundenservice, kundendienst]
  anyone: [person, jemand, jemandem, jemanden, empfang, rezeption, zentrale, personal, team]
  machine: [
    roboter, bot, chatbot, maschine, computer, ki, künstliche intelligenz, automat, anrufbeantworter,
    bandansage, band, aufnahme, programm, sprachassistent, computerstimme]
  is_it: [
    sind sie, bist du, "ist (das|da|dies)", sie sind, du bist,
    "(spreche|rede|schreibe) ich (hier|gerade|da|jetzt|) mit"]
  talk: [sprechen, reden, telefonieren]
  hand_over: [verbinden, verbinde, verbunden, weiterleiten, durchstellen, geben sie mir, gib mir, holen sie]
  want: [will, möchte, brauche, hätte gern, hätte gerne, verlange, lieber]
  booking: [
    reservierung, buchung, termin, tisch, bestellung, zimmer, besuch, anfrage, auftrag, ticket, tickets,
    tischreservierung]
  undo: [
    "stornier(en|e|ung|t)", "absag(en|e)", löschen, lösche, annullieren, canceln, abbestellen,
    rückgängig machen, zurückziehen]
  contact: [
    anzurufen, anrufen, schreiben, kontaktieren, belästigen, nerven, anrufe, nachrichten, sms, angerufen,
    kontaktiert]
  some_time: [
    später, morgen, heute abend, nachher, nachmittags, ein andermal, nächste woche,
    "(am|) (montag|dienstag|mittwoch|donnerstag|freitag|samstag)",
    "in (einer stunde|zehn minuten|ein paar minuten)"]
  relative: [
    frau, mann, partner, partnerin, sohn, tochter, kind, kinder, baby, mutter, vater, mama, papa, eltern,
    bruder, schwester, freund, freundin, oma, opa, familie]
  endearment: [schatz, schatzi, liebling, mama, papa, kinder]

commands:
  repeat:
    anywhere: [
      "wiederhol(en|e|)", "(noch einmal|nochmal|noch mal) sagen",
      "sagen sie ... (noch einmal|nochmal|noch mal)", was haben sie gesagt, "(wie|was) war die frage",
      wie bitte]
    aside: [
      "nicht (ganz|richtig|) (verstanden|gehört)", "verstehe (sie|das|) nicht", langsamer, lauter,
      "höre sie (schlecht|kaum|nicht)", "(kein|keinen|schlechter|schlechten) (empfang|netz)",
      verbindung ist schlecht]
    alone: [was, hä, "bitte ?", noch einmal, nochmal, noch mal, "entschuldigung ?"]
  back:
    anywhere: ["(vorherige|vorherigen|vorige|letzte|letzten) frage", eine frage zurück]
    alone: ["(gehen sie|geh|einen schritt|) zurück", zurückgehen, rückgängig]
  skip:
    anywhere: [nächste frage, frage überspringen]
    aside: ["(möchte|will) ... nicht (sagen|beantworten|angeben)", keine angabe]
    alone: [überspringen, auslassen]
    weak: [weiter, nächste, kein kommentar]
  change:
    aside: ["antwort (ändern|korrigieren)"]
    alone: ["(etwas|) (ändern|korrigieren)", korrektur, "mich (vertan|geirrt)"]
  why:
    anywhere: ["(warum|wieso|wozu|wofür|weshalb) ... (fragen|brauchen|benötigen|wissen)"]
    alone: [warum, wieso, wozu, wofür, weshalb]
  wait:
    aside: [
      "(einen|ein) (kleinen|) (moment|augenblick)", "eine (sekunde|minute)", moment mal,
      "ich (schaue|überlege|gucke) (mal|kurz)", "lassen sie mich (kurz|) (überlegen|nachsehen|nachschauen)",
      "ich (frage|frag) (mal|kurz|eben|schnell)",
      "ich muss (mal|kurz|eben) ... (fragen|nachsehen|nachschauen|schauen)"]
    alone: [moment, augenblick, sekunde, "(warten sie|warte|warten) (kurz|)"]
  link:
    anywhere: [
      "(schicken|senden|schick) ... link", "link ... (schicken|senden)",
      "(online|im internet) (ausfüllen|weitermachen|machen)"]
    weak: [online]
  operator:
    anywhere: [
      "<staff> ... <talk>", "<anyone> ... <talk>", "<hand_over> && <staff>", "<hand_over> && <anyone>",
      "(verbinden sie|verbinde) mich", "mich (bitte|) (verbinden|weiterleiten)", durchstellen,
      "stellen sie mich ... durch", "<want> (einen|eine|den|die|zum|zu einem|) (echten|richtigen|) <staff>",
      "gibt es ... <staff>"]
    aside: [
      "mit ... (sprechen|reden)", "(echten|echter|richtigen) (menschen|mensch)",
      "(nicht mit|keinen|kein) (einem|einer|) <machine>"]
    alone: [mitarbeiter, mitarbeiterin]
    weak: [kundenservice, kundendienst, mensch, berater, zentrale, empfang, "<staff>"]
  language:
    anywhere: [
      "sprache (ändern|wechseln)", andere sprache,
      "sprechen sie (englisch|deutsch|spanisch|französisch|japanisch)", spreche kein deutsch]
    alone: [
      sprache, "auf (englisch|deutsch|spanisch|französisch|japanisch|portugiesisch)",
      "(in|) english (please|)", "(en|) español (por favor|)", "(en|) français",
      "日本語(で|)(お願いします|)"]
    weak: [englisch, deutsch, spanisch, französisch, japanisch, portugiesisch]
  restart:
    anywhere: [
      "(von vorn|von vorne|neu) (anfangen|beginnen|starten)",
      "(nochmal|noch mal|noch einmal) von (vorn|vorne)", "fangen wir ... (von vorn|von vorne|neu) an"]
    alone: ["von (vorn|vorne)", neustart]
  later:
    anywhere: [
      "später (weitermachen|fortfahren|fortsetzen|weiter)",
      "(rufen sie|ruf|melden sie sich|versuchen sie es) ... <some_time> (noch mal|nochmal|wieder|) (an|zurück|)",
      "<some_time> (noch mal|nochmal|wieder|) (anrufen|zurückrufen)",
      "(passt|geht) (es|) (gerade|jetzt|im moment) (nicht|schlecht)",
      "(gerade|jetzt) (passt es|ist es|ist) (nicht|schlecht|ungünstig)",
      "kann (gerade|jetzt) nicht (sprechen|reden|telefonieren|)$"]
    aside: [
      "(rufe|rufen sie) ... später", muss auflegen, "(gerade|jetzt) keine zeit", "melde mich ... später",
      "(bin|sitze) (gerade|) (im auto|in einer besprechung|im meeting)$", bin gerade beschäftigt]
    alone: [später, ein andermal, jetzt nicht, nicht jetzt]
    weak: [jetzt nicht, tschüss, auf wiederhören]
  cancel:
    anywhere: [
      "<booking> && <undo>",
      "(möchte|will|muss|müssen|wollte|würde|kann|möchten|bitte) ... (stornieren|absagen|abbrechen)",
      "^(stornieren|storniere|abbrechen)", "(sage|sagen) ... <booking> ... ab$",
      "(brauche|brauchen|möchte|will) ... <booking> (doch nicht|nicht mehr|doch nicht mehr)",
      "(möchte|will) (doch nicht|nicht mehr|doch nicht mehr) (reservieren|buchen|weitermachen)"]
    aside: ["(können|kann) (leider|) (doch nicht|nicht mehr) kommen"]
    alone: [vergessen sie es, vergiss es, "lassen (sie|wir) (es|das)", abbruch]
    weak: [kein interesse]
  who:
    anywhere: [
      "<is_it> (etwa|eigentlich|wirklich|hier|nur|) (ein|eine|einem|einer|) <machine>",
      "<is_it> (eigentlich|wirklich|) (ein|eine|einem|einer) (echter|echte|echten|richtiger|richtigen|) (mensch|menschen|person)",
      "(sind sie|bist du) echt$", "ob (sie|du) (ein|eine) (mensch|roboter|bot|maschine|ki|computer)",
      "mensch oder (ein|eine|) <machine>",
      "wer (ist|spricht|schreibt) (denn|) (da|das|dort|hier|dran|am apparat)",
      "wer (sind sie|bist du|ruft an)", "mit wem (spreche|rede|schreibe) ich",
      "(von|für) (welcher|welche) firma", worum geht es, "warum rufen sie (mich|) an",
      "woher haben sie (meine|diese) nummer", "wie (heißen sie|heißt du)"]
  wrong_number:
    anywhere: [
      "falsche (nummer|person)$", falsch verbunden, "(sich|dich) (wohl|) verwählt",
      "(wohnt|arbeitet) (hier nicht|nicht hier|nicht mehr hier)",
      "(gibt es|wohnt) hier (nicht|kein|keine|keinen)",
      "hier (wohnt|gibt es) (kein|keine|keinen|niemand|niemanden)",
      "kenne (niemanden|keinen|keine) (mit|namens|herrn|frau)", "nicht (mehr|) (seine|ihre) nummer"]
  stop:
    anywhere: [
      "(hören sie|hör|hört) (bitte|endlich|) auf ... <contact>",
      "(rufen sie|ruf|ruft) (mich|uns|hier|) (bitte|) (nicht mehr|nie wieder|nicht wieder) an",
      "(schreiben sie|schreib|kontaktieren sie) (mir|mich|uns) (bitte|) (nicht mehr|nie wieder)",
      "(nicht mehr|nie wieder) <contact>", "keine (weiteren|) (anrufe|nachrichten|sms) (mehr|)$",
      "(nehmen|streichen|löschen|entfernen) sie (mich|meine nummer) ... (liste|verteiler|datenbank)",
      "(löschen sie|lösch) meine nummer", "mich (bitte|) (abmelden|austragen)",
      "(lassen sie|lass) mich in ruhe"]
    alone: [stopp, abmelden]

small_talk:
  hello:
    aside: [
      "(hören sie|hörst du) mich", "(können sie|kannst du) mich hören", "(sind sie|bist du) noch (da|dran)",
      "ist da jemand$"]
    alone: [hallo, "guten (tag|morgen|abend)", "(ich|) bin (wieder|noch) da", da bin ich wieder, moin, servus]
  already_said:
    aside: [
      "(habe|hab) ich (ihnen|dir|) (doch|) (schon|gerade|eben|bereits|doch) (gesagt|genannt)",
      "ich (habe|hab) (es|das|) (ihnen|) (doch|) (schon|gerade|eben|bereits) gesagt",
      "wie (schon|bereits|) gesagt", "sagte ich (doch|) (schon|bereits)"]
  to_someone_else:
    anywhere: [
      "^<endearment> (,|) (wann|was|wie|welcher|welchen|haben wir|sind wir|kannst du|komm)",
      "(habe|hab) (gerade|nur|) mit (meiner|meinem) ... (gesprochen|geredet)", "ich telefoniere (gerade|)$"]
    alone: [nicht sie, psst]

requests: ["ich (möchte|will) (das|einen|)", "(kann ich|können wir) (das|)", einen, den]
