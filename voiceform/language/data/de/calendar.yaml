calendar:
  orders: [DMY, MDY]
  mixed_orders: false
  clock: 24
  spoken_times:
    - [0, Mitternacht, "0 Uhr {minute}"]
    - [1, "{hour} Uhr nachts", "{hour} Uhr {minute} nachts"]
    - [5, "{hour} Uhr morgens", "{hour} Uhr {minute} morgens"]
    - [10, "{hour} Uhr vormittags", "{hour} Uhr {minute} vormittags"]
    - [12, 12 Uhr mittags, "12 Uhr {minute} mittags"]
    - [13, "{hour} Uhr", "{hour} Uhr {minute}"]
  part_names: {D: Tag, M: Monat, Y: Jahr}
  among_digits: {"": [Punkt]}
  date_hints: [heute, morgen, übermorgen, gestern]
  time_hints: [Uhr, halb, Viertel nach, Viertel vor, morgens, abends]

quantities:
  month:
    1: Januar|Jänner|Jan
    2: Februar|Feber|Feb
    3: März|Maerz|Mär|Mrz
    4: April|Apr
    5: Mai
    6: Juni|Juno|Jun
    7: Juli|Julei|Jul
    8: August|Aug
    9: September|Sept|Sep
    10: Oktober|Okt
    11: November|Nov
    12: Dezember|Dez
  weekday:
    1: Montag|(Montagmorgen|Montagvormittag) <part=morning>|Montagmittag <part=midday>|
      Montagnachmittag <part=afternoon>|Montagabend <part=evening>
    2: Dienstag|(Dienstagmorgen|Dienstagvormittag) <part=morning>|Dienstagmittag <part=midday>|
      Dienstagnachmittag <part=afternoon>|Dienstagabend <part=evening>
    3: Mittwoch|(Mittwochmorgen|Mittwochvormittag) <part=morning>|Mittwochmittag <part=midday>|
      Mittwochnachmittag <part=afternoon>|Mittwochabend <part=evening>
    4: Donnerstag|(Donnerstagmorgen|Donnerstagvormittag) <part=morning>|Donnerstagmittag <part=midday>|
      Donnerstagnachmittag <part=afternoon>|Donnerstagabend <part=evening>
    5: Freitag|(Freitagmorgen|Freitagvormittag) <part=morning>|Freitagmittag <part=midday>|
      Freitagnachmittag <part=afternoon>|Freitagabend <part=evening>
    6: Samstag|Sonnabend|(Samstagmorgen|Samstagvormittag) <part=morning>|Samstagmittag <part=midday>|
      Samstagnachmittag <part=afternoon>|Samstagabend <part=evening>
    7: Sonntag|(Sonntagmorgen|Sonntagvormittag) <part=morning>|Sonntagmittag <part=midday>|
      Sonntagnachmittag <part=afternoon>|Sonntagabend <part=evening>
  short_weekday: {1: Mo, 2: Di, 3: Mi, 4: Do, 5: Fr, 6: Sa, 7: So}
  offset: {-3: vorvorgestern, -2: vorgestern, -1: gestern, 0: heute|heut, 1: morgen, 2: übermorgen|uebermorgen,
    3: überübermorgen}
  holiday:
    1/1: Neujahr
    2/14: Valentinstag
    12/24: Heiligabend|(Heiligen|Heiliger) Abend
    12/25: (ersten|erster|1 .) (Weihnachtstag|Weihnachtsfeiertag)
    12/26: (zweiten|zweiter|2 .) (Weihnachtstag|Weihnachtsfeiertag)
    12/31: Silvester
  easter: {-48: Rosenmontag, -47: Faschingsdienstag, -46: Aschermittwoch, -7: Palmsonntag, -3: Gründonnerstag, -2: Karfreitag,
    -1: Karsamstag, 0: Ostersonntag|Oster Sonntag, 1: Ostermontag|Oster Montag, 39: "[Christi] Himmelfahrt",
    49: Pfingstsonntag|Pfingst Sonntag, 50: Pfingstmontag|Pfingst Montag, 60: Fronleichnam}
  anchor: <offset>|[dem] <day_in_week>|[dem] [<weekday>] <calendar_day>|Ostern <easter=0>|dem <dayth>
  this: diese|diesen|dieser|dieses|diesem
  coming: kommende|kommenden|kommender
  next: nächste|nächsten|nächster|nächstes|naechste|naechsten
  last: letzte|letzten|letzter|letztes|vergangene|vergangenen|vorige|vorigen
  which: {this: <this>, coming: <coming>, next: <next>, last: <last>}
  shift: {-2: vorletzte|vorletzten, -1: <last>, 0: <this>, 1: <next>|<coming>, 2: übernächste|übernächsten|übernächster}
  nth: {1: erste|ersten, 2: zweite|zweiten, 3: dritte|dritten, 4: vierte|vierten, -1: letzte|letzten}
  unit: {day: Tag|Tage|Tagen, week: Woche|Wochen, month: Monat|Monate|Monaten, year: Jahr|Jahre|Jahren}
  count: <count:1-999>|ein paar <count=3> <unsure=yes>
  # People count both ends: "acht Tage" is often a week.
  span: acht Tagen <count=1> <unit=week> <unsure=yes>|<count> <unit> [und <days:1-31> (Tag|Tagen)]

  the: am|an|der|den|dem|zum|vom
  dayth: <day:1st-31st>|<day:1-31> .
  year: <year:1000-2199>|<year:32-99>|<year:00-09>|<century:19-20> <year:10-99>
  of_year: <year>|<year_shift:shift> (Jahr|Jahres)
  calendar_day:
    - (<dayth>|<day:1-31>) <month> [<of_year>]
    - <dayth> (<month:1st-12th>|<month:1-12> .) [<year>]
    - <digit_date>|<short_digit_date> (.|[.] <year:1000-2199>)
    - <dayth> [des|im] <month_shift:shift> (Monat|Monats)
    - <holiday> [<of_year>]
    - <easter> [<of_year>]|(<advent:1st-4th>|<advent:1-4> .) (Advent|Adventssonntag) [<of_year>]
    - <year_shift:shift> Jahr [am] <dayth> <month>
  day_in_week:
    - "[<which>] <weekday>|<week:shift> <weekday>"
    - <weekday> [in] [der] <week:shift> Woche|<week:shift> Woche [am] <weekday>
    - <weekday> in <week:1-52> (Woche|Wochen)
    - <nth> <weekday> im (<month> [<of_year>]|<month_shift:shift> Monat)
  day_part: Morgen <part=morning>|früh <part=morning>|Mittag <part=midday>
  date:
    - "[<the>] [[<which>] (<weekday>|<weekday:short_weekday>) [<the>]] <calendar_day>"
    - "[<the>] [<which>] <weekday> (<the> <dayth>|<day:1st-31st>)"
    - "[<the>] <day_in_week> [<day_part>]"
    - <offset> [<day_part>|<weekday>]
    - am <short_digit_date>|(am|den|zum) <day:1-31> .
    - "[<offset>] in <span>|[<offset>] vor <span> <direction=-1>"
    - <month> <year:1000-2199>
    - (<span>|[<the>] Tag <count=1> <unit=day>) (nach|vor <direction=-1>) <anchor>
    - "[am] (Vortag|Vorabend) (von|vom|des) <anchor> <count=1> <unit=day> <direction=-1>"
  bare_date:
    - <the> <dayth> <marked=yes>
    - <dayth> <alone=yes>|[am] <day:1-31> <alone=yes> <unsure=yes>
    - <short_digit_date>
    - "[<the>] <dayth> (<month>|<month:1st-12th>) <year:10-31> <past=yes> <marked=yes> <unsure=yes>"
    - <weekday:short_weekday> <alone=yes> <timed=yes> <unsure=yes>
    - (Ende des Monats|Monatsende) <month_shift=0> <day=-1> <unsure=yes>
    - "[im] (<month>|<year:1000-2199>) <weak=yes>"
  before_date: (<unit>|<weekday>|Abend|Wochenende|kurz) (nach|vor)|
    (Vortag|Vorabend|Woche|Wochenende) (von|vom|des)|jeden|<shift> (Jahr|Monat)|Black|weißer|weißen|chinesisches|Oster|Pfingst|Kar
  after_date: drauf|(im|des) <month>|danach|davor|darauf|Advent|(nach|vor) (Ostern|Pfingsten|Weihnachten|den Ferien)|<shift> (Jahr|Jahres)
  partial_date: am|<weekday> (der|den)|[am] <next>
  partial_time: um|[um] (halb|Viertel (nach|vor))

  part_of_day:
    - (morgens|früh|vormittags|am Morgen|[am] Vormittag|in der Früh) <part=morning>
    - mittags <part=midday>|(nachmittags|[am] Nachmittag) <part=afternoon>
    - (abends|[am] Abend) <part=evening>|(nachts|[in der] Nacht) <part=night>
  hour: <hour:0-24>
  noon: (Mittag <hour=12> <unsure=yes>|Mitternacht <hour=0>) <exact=yes>
  minute_word: Minute|Minuten|Min
  named_hour: <hour> [Uhr]|Mitternacht <hour=0> <exact=yes>
  half: (halb|1/2) <hour> [Uhr] <shift=-30>
  plain_face:
    - <clock> [Uhr|h]|<dotted_clock> (Uhr|h)|<noon>
    - <hour> (Uhr|h) [[und] [null] <minute:0-59> [<minute_word>|Uhr]]
    - <half>|(dreiviertel|drei viertel|3/4) <hour> <shift=-15>|(viertel|1/4) <hour> <shift=-45>
    - (Viertel <minute=15>|<minute:1-29> [<minute_word>]) nach (<named_hour>|<half>)
    - (Viertel <before=15>|<before:1-29> [<minute_word>]) vor (<named_hour>|<half>)
  bare_face: <hour> [<minute:00-59>]|<dotted_clock>|<hhmm:100-2359>
  at: "[so] (um|gegen) [circa|ca|etwa|Punkt]"
  wait:
    - <hours:1-23> (Stunde|Stunden) [[und] <minutes:1-59> [<minute_word>]]
    - (<hours:and_a_half>|<hours:1-23> [und] einhalb) Stunden <minutes=30>
    - <minutes:1-180> <minute_word>|(eine|einer) (halbe|halben) Stunde <minutes=30>
    - (eine|einer) ((Viertelstunde|viertel Stunde) <minutes=15>|(Dreiviertelstunde|dreiviertel Stunde) <minutes=45>)
  before_time: (Stunde|Stunden|Viertelstunde|kurz) (vor|nach)|in
  after_time: (Stunde|Stunden) (früher|später)
  time:
    - "[<at>|[[ein|einen] Tisch] für|auf|wir sind] <plain_face> [<part_of_day>]"
    - <at> <bare_face> [<part_of_day>]|<bare_face> <part_of_day>
    - <part_of_day> ([<at>] <plain_face>|<at> <bare_face>)
    - <part_of_day>
    - in <wait> <from_now=1>|vor <wait> <from_now=-1>
    - (<hours:1-23> (Stunde|Stunden)|eine halbe Stunde <minutes=30>) (nach <from_face=1>|vor <from_face=-1>)
      (<plain_face>|<bare_face>) [<part_of_day>]
  bare_time:
    - <bare_face>
    - für <hour> <weak=yes>
    - (jetzt|sofort) <from_now=1> <alone=yes>

phrases:
  date_without_year: "{day}. {month}"
  date_with_year: "{day}. {month} {year}"
  date_with_weekday: "{weekday}, {date}"
  date_first_day: "1"
  date_hint: Bitte nennen Sie ein Datum, zum Beispiel den {example}.
  date_hint_year: Bitte nennen Sie das ganze Datum mit Jahr, zum Beispiel den {example}.
  date_digits: Bitte schreiben Sie Jahr, Monat und Tag, zum Beispiel {example}.
  date_keys: Sie können {parts} auch eintippen und dann die Rautetaste drücken. Für den {example} wäre das {keys}.
  date_has_passed: Der {date} ist schon vorbei.
  date_is_to_come: Der {date} liegt in der Zukunft.
  date_too_long_ago: Das Jahr {year} liegt zu weit zurück.
  date_range: Das Datum muss zwischen dem {min} und dem {max} liegen.
  date_min: Das früheste mögliche Datum ist der {min}.
  date_max: Das späteste mögliche Datum ist der {max}.
  time_hint: Bitte nennen Sie eine Uhrzeit, zum Beispiel {example}.
  time_digits: Bitte schreiben Sie die Uhrzeit in Ziffern, zum Beispiel {example}.
  time_keys: Sie können die Uhrzeit auch vierstellig eintippen. Für {example} wäre das {keys}.
  time_range: Die Uhrzeit muss zwischen {min} und {max} liegen.
  time_min: Es geht frühestens um {min}.
  time_max: Es geht spätestens um {max}.
  time_has_passed: "{time} ist heute schon vorbei."
  date_phrased: "am {value}"
  time_phrased: "um {value}"
  time_phrased_written: "um {value} Uhr"
  time_phrased_one: "um {value} Uhr"
