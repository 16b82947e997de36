names:
  name: [name, namen, vollständiger name, ich heiße, heiße ich]
  given: [vorname, vornamen]
  family: [nachname, nachnamen, familienname]
  owners: [mein, der, auf den, unter dem]
  linking: [ist, lautet, wäre, schreibt sich]
  likely: [nennen sie mich, hier spricht]
  possible: [ich bin, ich bin der, ich bin die, hier ist, tisch für, reservierung für, termin für]
  after: [ist mein name, am apparat, hier]
  spelling: [geschrieben, buchstabiert, schreibt sich, das schreibt sich, ich buchstabiere]
  detail: [mit, mit einem]
  title: [herr, frau, dr, doktor, prof, professor]
  particle: [von, van, zu, der, den, de, el, al]
  never_first: [der, den, zu]
  suffix: [jr, jun, junior, sen, senior]
  typed_names: []
  also_names: [klein, groß, lang, kurz, jung, braun, schwarz, weiß, grün, ernst]
  sounds_like: {}
  aside: [ja, nein, nicht, sondern, also, hallo, guten tag, guten morgen, guten abend, bitte, danke, entschuldigung,
    ich meine, das ist, es ist, das wäre, auf, für, unter, nur, gern, gerne, natürlich, ok, okay, ach]
  full: [vollständiger name, vollständigen namen, voller name, vollen namen, vor- und nachname, vor- und nachnamen]
  alphabet_of_names: true
  family_first: false
  samples:
    given: [Anna, Jürgen, Leonie, Mehmet, Katrin, Lukas]
    family: [Weber, Müller, Schneider, Yilmaz, Krüger, Hoffmann]

everyday_words: >-
  abbrechen abend abends aber ahnung alle allergie allergien alles als also am an andere anders ändern anfang anruf
  anrufen antwort auch auf augenblick aus bei bekommen besser bestellen bin bis bisschen bist bitte brauche brauchen
  buchen buchung da damit danke dank das dass datum dein dem den denke denn der des dich die dienstag diese dieser
  dieses dir doch donnerstag dort draußen drinnen du egal eigentlich ein eine einem einen einer einfach einmal
  entschuldigen entschuldigung er erst es etwa etwas falsch fehler fertig frage freitag früher für ganz gar geben geht
  genau gerade gern gerne gestern gibt glaube gleich gut gute guten habe haben hallo halt hat hätte hätten helfen heute
  hier hilfe hören ich ihnen ihr ihre im immer in ist ja jemand jemandem jetzt kann kannst kein keine keinen kinder
  klar kommen können könnten kostet langsam langsamer lassen leider leute lieber link machen mal man mehr mein meine
  meinen meiner mensch menschen mich minute minuten mir mit mitarbeiter mittag mittwoch möchte möchten möglich moment
  montag morgen muss nach nachmittag nächste name natürlich nee nein neu nicht nichts nie niemand noch nochmal nun nur
  ob oder ohne okay passt person personen platz preis prima problem reservieren reservierung restaurant richtig sage
  sagen samstag schön sehr sein sekunde sich sicher sie sind so soll sondern sonntag später speisekarte sprechen stimmt
  stopp stornieren stunde super tag tage termin terrasse tisch tschüss über überspringen uhr uhrzeit um und uns unser
  unsere verstanden verstehe viel vielen vielleicht vom von vor wann war wäre warte warten warum was weil weiß weiter
  welche welcher wenn wer werden wie wieder wiederholen wiederhören wieso will wir wird wirklich wissen wo woche
  wollen wollte würde zeit zu zum zur zurück

phrases:
  name_spelled: "{name}, buchstabiert {letters}"
  name_hint: Bitte nennen Sie nur den Namen.
  name_hint_full: Bitte nennen Sie den Vor- und den Nachnamen.
  name_by_spelling: Bitte buchstabieren Sie den Namen, gern auch mit Wörtern, zum Beispiel B wie Berta.
  name_by_carrier: Bitte schreiben Sie „ich heiße“ und dann den Namen.
  name_invalid: Das scheint kein Name zu sein.
