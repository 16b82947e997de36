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

quantities:
  padding: äh|ähm|hm|also|ja|okay|nur|bitte|danke|es sind|das ist
  idiom:
    - (nur ich|nur für mich) (und|mit|plus)
    - "[der|die|das|den|im] (<n:1st-99th>|<n:1-99> .) (Stock|Etage|Option|Möglichkeit|Mal|Klasse|Reihe|freie|freien)"
    - (guten|schönen) (Morgen|Abend|Nachmittag)|gute Nacht
    - (warten Sie|warte|nur) eine Minute
    - (ein|einen) (Morgen|Vormittag|Nachmittag|Abend)
    - (gib|geben Sie) acht
  minus: minus <minus=yes>|<dash>
  times: {12: Dutzend, 1000: k|tausend, 1000000: Million|Millionen|Mio, 1000000000: Milliarde|Milliarden}
  fraction: (Komma|Punkt) <decimals>|[und] einhalb <hundredths=50>
  and_a_half: {1: anderthalb|eineinhalb, 2: zweieinhalb, 3: dreieinhalb, 4: viereinhalb, 5: fünfeinhalb,
    6: sechseinhalb, 7: siebeneinhalb, 8: achteinhalb, 9: neuneinhalb, 10: zehneinhalb}
  quantity:
    - "[<minus>] <figure> [<fraction>] [<times>]"
    - <whole:and_a_half> <hundredths=50> [<times>]
    - ein halbes Dutzend <whole=6>|eine halbe Million <whole=500000>
  counted:
    people: Person|Personen|Pers|Leute|Erwachsene|Erwachsener|Gast|Gäste|Platz|Plätze|Karte|Karten|Ticket|Tickets
    children: Kind|Kinder
    groups: Paare|Familien|Freunde|Freunden
    days: Tag|Tage|Nacht|Nächte|Übernachtung|Übernachtungen
    rooms: Zimmer
    years: (Jahr|Jahre) [alt]
    weeks: Woche|Wochen
    months: Monat|Monate
    hours: Stunde|Stunden
    minutes: Minute|Minuten
    percent: Prozent|%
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
  bare_amount:
    - <quantity>
    - <first:1-9> <second:0-9> <rest:decimals> <alone=yes> <unsure=yes>
    - für <quantity> <counted=people>
    - (keine|keiner|keins|niemand) <whole=0> <alone=yes>
    - <whole:sound_alike> <alone=yes> <unsure=yes>
  sound_alike: {4: wir|für, 6: Sex}
  topic:
    people: Personen|Personenzahl|Personenanzahl|Leute|Gäste|Gästezahl|Teilnehmer|Plätze|Karten|Tickets|
      Gruppengröße
    adults: Erwachsene
    children: Kinder
    days: Tage|Nächte|Übernachtungen|Aufenthalt
    rooms: Zimmer
    years: Alter|Jahre|wie alt
    weeks: Wochen
    months: Monate
    hours: Stunden
    minutes: Minuten
    percent: Prozent|%
    birth: Geburtsdatum|Geburtstag|geboren
    uncounted: Bewertung|Note|Zufriedenheit
  telling_question: wie viele|wieviele|wie alt|Geburtsdatum|geboren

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
