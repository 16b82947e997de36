numbers:
  words:
    0: ["null"]
    1: [eins, ein, eine, einen, einem, einer]
    2: [zwei, zwo]
    3: [drei]
    4: [vier]
    5: [fünf, fuenf]
    6: [sechs]
    7: [sieben]
    8: [acht]
    9: [neun]
    10: [zehn]
    11: [elf]
    12: [zwölf, zwoelf]
    13: [dreizehn]
    14: [vierzehn]
    15: [fünfzehn, fuenfzehn]
    16: [sechzehn]
    17: [siebzehn]
    18: [achtzehn]
    19: [neunzehn]
    20: [zwanzig]
    30: [dreißig]
    40: [vierzig]
    50: [fünfzig, fuenfzig]
    60: [sechzig]
    70: [siebzig]
    80: [achtzig]
    90: [neunzig]
  scales:
    100: [hundert]
    1000: [tausend]
    1000000: [million, millionen]
    1000000000: [milliarde, milliarden]
    1000000000000: [billion, billionen]
  ordinals:
    1: [erst]
    2: [zweit, zwot]
    3: [dritt]
    4: [viert]
    5: [fünft]
    6: [sechst]
    7: [siebt, siebent]
    8: [acht]
    9: [neunt]
    10: [zehnt]
    11: [elft]
    12: [zwölft]
    13: [dreizehnt]
    14: [vierzehnt]
    15: [fünfzehnt]
    16: [sechzehnt]
    17: [siebzehnt]
    18: [achtzehnt]
    19: [neunzehnt]
    20: [zwanzigst]
    30: [dreißigst]
  ordinal_endings: [e, en, er, es, em]
  suffix_follows: {}
  ordinal_suffixes: [te, ten, ter, ste, sten, ster]
  joiners: [und]
  articles: [ein, eine, einen, einem, einer]
  weak: [ein, eine, einen, einem, einer]
  idioms: [eine Sekunde, einen Moment, ein Moment, einen Augenblick, ein bisschen, eine Frage, tausend Dank,
    erste Mal, ersten Mal]
  figures: ""
  compounds: true
  units_first: true
  joined_tens: true
  tens_with_teens: []
  not_nouns: [Anzahl, Ihre, eine, viele, sind, Tisch]
  plural_endings: []
  not_plurals: []
  units:
    people: "{number} Person|{number} Personen"
    adults: "eine erwachsene Person|{number} Erwachsene"
    children: "{number} Kind|{number} Kinder"
    tickets: "{number} Karte|{number} Karten"
    seats: "{number} Platz|{number} Plätze"
    rooms: "{number} Zimmer"
    nights: "{number} Nacht|{number} Nächte"
    age: "{number} Jahr alt|{number} Jahre alt"

quantities:
  padding: äh|ähm|hm|also|ja|okay|nur|bitte|danke|es sind|das ist
  idiom:
    - (nur ich|nur für mich) (und|mit|plus)
    - "[der|die|das|den|im] (<n:1st-99th>|<n:1-99> .) (Stock|Etage|Option|Möglichkeit|Mal|Klasse|Reihe|freie|freien)"
    - (guten|schönen) (Morgen|Abend|Nachmittag)|gute Nacht
    - (warten Sie|warte|nur) eine Minute
    - (ein|einen) (Morgen|Vormittag|Nachmittag|Abend)
    - (gib|geben Sie) acht
    - (warten Sie|warte|geben Sie mir) <n:1-10> (<minute_word>|Sekunden)|eine (Sache|Bitte)
    - (geht es|geht's) (mir|Ihnen|dir) heute|mir (geht es|geht's) [gut] heute
  minus: minus <minus=yes>|<dash>
  times: {12: Dutzend, 1000: k|tausend|Tsd, 1000000: Million|Millionen|Mio|Mill|m, 1000000000: Milliarde|Milliarden|Mrd|Mia}
  scale: {12: Dutzend, 100: hundert, 1000: tausend, 1000000: Million, 1000000000: Milliarde}
  fraction: (Komma|Punkt) <decimals>|[und] einhalb <hundredths=50>
  and_a_half: {1: anderthalb|eineinhalb, 2: zweieinhalb, 3: dreieinhalb, 4: viereinhalb, 5: fünfeinhalb,
    6: sechseinhalb, 7: siebeneinhalb, 8: achteinhalb, 9: neuneinhalb, 10: zehneinhalb}
  quantity:
    - "[<minus>] <figure> [<fraction>] [<times>]"
    - <whole:and_a_half> <hundredths=50> [<times>]
    - ein halbes Dutzend <whole=6>|eine halbe Million <whole=500000>
    - "[ein|eine] ((halbe|halbes) <hundredths=50>|viertel <hundredths=25>|dreiviertel <hundredths=75>) <times:scale>"
    - "[eine] (Viertelmillion <whole=250000>|Dreiviertelmillion <whole=750000>)"
    - <figure> [Grad] unter null <minus=yes>
  counted:
    people: Person|Personen|Pers|Leute|Erwachsene|Erwachsener|Gast|Gäste|Platz|Plätze|Karte|Karten|Ticket|Tickets
    children: Kind|Kinder
    groups: Paare|Familien
    friends: Freunde|Freunden
    days: Tag|Tage
    nights: Nacht|Nächte|Übernachtung|Übernachtungen
    rooms: Zimmer
    years: (Jahr|Jahre) [alt]
    weeks: (Woche|Wochen) [alt]
    months: (Monat|Monate) [alt]
    hours: Stunde|Stunden|Std
    minutes: Minute|Minuten|Min
    percent: Prozent|%
    seconds: Sekunden
    centimetres: cm|Zentimeter|Zentimetern
    metres: Meter|Metern
    kilometres: km|Kilometer|Kilometern
    inches: Zoll
    feet: Fuß
    miles: Meile|Meilen
    milligrams: mg|Milligramm
    grams: g|Gramm
    kilograms: kg|Kilo|Kilogramm
    pounds: lb|lbs
    millilitres: ml|Milliliter
    litres: l|Liter|Litern
  also_a_unit: {metres: m, kilometres: k}
  things: Tisch|Tische|Stühle|Mal|Sachen|Dinge|Fragen|Reservierungen|Autos|Hunde|Koffer|Taschen|Flaschen|Kisten|Stück|Betten|
    Schlafzimmer|Getränke|Portionen
  currency:
    USD CAD AUD: $|Dollar
    USD: usd|US-Dollar
    EUR: €|eur|Euro|Euros
    GBP: £|gbp|[britische|britisches] Pfund
    JPY: ¥|jpy|[japanische|japanischer] Yen
    CHF: chf|[Schweizer] Franken
  cent: Cent|Rappen
  together: {2: zweit, 3: dritt, 4: viert, 5: fünft, 6: sechst, 7: siebt, 8: acht, 9: neunt, 10: zehnt, 11: elft, 12: zwölft}
  amount:
    - "[für|wir sind] <quantity> <counted>"
    - noch <quantity> <counted> <unsure=yes>|<quantity> <counted> (dazu|hinzufügen|streichen) <unsure=yes>
    - ([ein|einen] Tisch für|[eine] Gruppe von|wir (sind|wären)) <quantity> [Person|Personen] <counted=people>
    - "[wir (sind|wären|kommen)] zu <whole:together> <counted=people>"
    - (nur ich|ich allein|ich alleine|nur für mich) <whole=1> <counted=people>
    - <figure> [<fraction>] (von|/) (5|10|fünf|zehn)
    - "[<minus>] <currency> <quantity>"
    - <quantity> [, -] <currency> [[und] <cents:1-99> <cent>|<cents:10-99>]
    - <cents:1-99> <cent>
    - <quantity> [<counted>|<counted=people>] (mit mir|(inklusive|einschließlich) mir|mich eingeschlossen)
  bare_amount:
    - <quantity>
    - <first:1-9> <second:0-9> <rest:decimals> <alone=yes> <unsure=yes>
    - für <quantity> <counted=people>
    - (keine|keiner|keins|niemand) <whole=0> <alone=yes>
    - <whole:sound_alike> <alone=yes> <unsure=yes>
    - "[ein|eine|einen] (halbe|halbes|halben|halber) <counted> <hundredths=50> <article=yes>"
    - "[eine] (Viertelstunde <whole=15>|Dreiviertelstunde <whole=45>) <counted=minutes> <article=yes>"
    - ((Jahrgang|Baujahr|geboren [im Jahr]) <figure>|<figure> geboren) <counted=birth> <marked=yes>
  sound_alike: {4: wir|für, 6: Sex}
  before_amount: (Hälfte|Drittel|Viertel|Doppelte) von|halbe|halbes|paar|mehrere|einige|x
  after_amount: Drittel|Viertel|Fünftel|und ein (halb|halbes|bisschen|paar)|x
  before_limit: über|unter|(mehr|weniger|älter|jünger) als|bis zu|Anfang|Mitte|Ende|
    >|≥|≤|<less_than>
  after_limit: +|plus|(oder|und) (mehr|weniger|älter)|aufwärts
  before_age: fast|bald|knapp|(werde|wird) [bald|morgen|<next> (Woche|Monat)|im <month>]|seit
  after_age: morgen|<next>|im <month>|in
  relation: Frau|Mann|Ehefrau|Ehemann|Partner|Partnerin|Freund|Freundin|Sohn|Tochter|Kind|Baby|Kleinkind|Mutter|Vater|Bruder|
    Schwester|Kollege|Kollegen|Kollegin|Oma|Opa|Onkel|Tante|Enkel|Enkelin|Begleitung|Begleitperson
  relations: Söhne|Söhnen|Töchter|Töchtern|Kinder|Kindern|Babys|Kleinkinder|Jugendliche|Geschwister|Freunde|Freunden|
    Freundinnen|Kollegen|Kolleginnen|Enkel|Großeltern|andere|weitere
  whose: mein|meine|meinen|meinem|meiner|unser|unsere|unseren|unserem|unserer|sein|seine|ihr|ihre
  member:
    - "[nur] mich <speaker=yes>|[nur] ich [komme] <speaker=yes> <subject=yes>"
    - <whose> (<relation>|(Eltern|Zwillinge) <size=2>) <companion=yes> <own=yes>
    - (<whose>|die|den) (<size:2-99>|beiden <size=2>) <relations> <companion=yes> <own=yes>
    - (ein|eine|einen|einem|einer|1) <relation> <companion=yes>|<size:2-99> <relations> <companion=yes>
    - (ein|eine|einen|<size:1-99>) (Erwachsene|Erwachsener|Erwachsenen) <companion=yes>
    - <size:2-20> Paare <times=2>
    - <size:1-99> [weitere] [Person|Personen|Leute] <total=yes>
    - "[<whose>|die|den|der|ein paar|einige] (<relations>|Familie) <uncounted=yes>"
  member_link: (und|plus|+|sowie) [noch|für]|mit <inclusive=yes>
  topic:
    people: Personen|Personenzahl|Personenanzahl|Leute|Gäste|Gästezahl|Teilnehmer|
      Gruppengröße
    adults: Erwachsene
    children: Kinder
    tickets: Karten|Tickets
    seats: Plätze
    days: Tage|Tagen
    nights: Nächte|Übernachtungen
    stay: Aufenthalt
    rooms: Zimmer
    age: Alter|wie alt
    years: Jahre|Jahren
    weeks: Wochen
    months: Monate|Monaten
    hours: Stunden
    minutes: Minuten
    percent: Prozent|%
    birth: Geburtsdatum|Geburtstag|geboren
    uncounted: Bewertung|Note|Zufriedenheit
    centimetres: Zentimeter|Zentimetern
    metres: Meter|Metern
    kilometres: Kilometer|Kilometern
    grams: Gramm
    kilograms: Kilo|Kilogramm
    litres: Liter|Litern
  telling_question: <how_many>|wie alt|Geburtsdatum|geboren|in (<counted>|Jahren|Monaten|Tagen)
  how_many: wie viele|wieviele
  asks_limit: Budget|Limit|maximal|höchstens|mindestens|Obergrenze|bis zu
  omits_speaker: Begleitpersonen|weitere|zusätzliche|außer|mitbringen|bringen|begleiten
  general_word: Tag|Datum|Uhrzeit|Zeit|der|des|Termin|Termins|Wunschtermin|Reservierung|Besuch|Besuchs|gewünschte|gewünschter
  start_word: Ankunft|Ankunftszeit|Beginn|Abholung|Abholzeit|Anreise

phrases:
  number_hint: Bitte nennen Sie nur die Zahl, zum Beispiel {example}.
  number_hint_range: Bitte nennen Sie eine Zahl von {min} bis {max}.
  number_digits: Bitte schreiben Sie die Zahl in Ziffern, zum Beispiel {example}.
  number_key: Sie können die Zahl auch auf der Tastatur drücken.
  number_keys: Sie können die Zahl auch eintippen und dann die Rautetaste drücken.
  number_keys_decimal: Sie können die Zahl auch eintippen, mit der Sterntaste als Komma, und dann die Rautetaste drücken.
  number_whole: Es muss eine ganze Zahl sein.
  number_places: Es sind höchstens {places} Nachkommastellen möglich.
  number_range: Der Wert muss zwischen {min} und {max} liegen.
  number_min: Der Wert muss mindestens {min} betragen.
  number_max: Der Wert darf höchstens {max} betragen.
  number_negative: minus {number}
