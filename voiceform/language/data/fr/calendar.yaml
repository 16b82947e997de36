calendar:
  orders: [DMY, MDY]
  mixed_orders: false
  clock: 24
  spoken_times:
    - [0, minuit, "minuit {minute}"]
    - [1, 1 heure du matin, "1 heure {minute} du matin"]
    - [2, "{hour} heures du matin", "{hour} heures {minute} du matin"]
    - [12, midi, "midi {minute}"]
    - [13, "{hour} heures", "{hour} heures {minute}"]
  part_names: {D: le jour, M: le mois, Y: l'année}
  among_digits: {"": [du, slash]}
  date_hints: [aujourd'hui, demain, après-demain, hier]
  time_hints: [heures, et demie, et quart, moins le quart, du matin, du soir, midi]

quantities:
  month:
    1: janvier|janv|jan
    2: février|févr|fév
    3: mars
    4: avril|avr
    5: mai
    6: juin
    7: juillet|juil
    8: août
    9: septembre|sept|sep
    10: octobre|oct
    11: novembre|nov
    12: décembre|déc
  weekday: {1: lundi, 2: mardi, 3: mercredi, 4: jeudi, 5: vendredi, 6: samedi, 7: dimanche}
  short_weekday: {1: lun, 2: mar, 3: mer, 4: jeu, 5: ven, 6: sam, 7: dim}
  any_weekday: <weekday>|<weekday:short_weekday>
  offset:
    -2: avant-hier
    -1: hier
    0: aujourd'hui|aujourdhui|auj|(ce|cet|cette) <part>|ce midi <part=midday>
    1: demain
    2: après-demain
  holiday:
    1/1: jour de l'an|nouvel an
    2/14: "[la] saint-valentin"
    11/1: "[la] toussaint"
    12/24: (réveillon|veille) de noël
    12/25: jour de noël
    12/31: "[la] saint-sylvestre|réveillon du nouvel an"
  easter: {-47: mardi gras, -46: mercredi des cendres, -7: dimanche des rameaux, -3: jeudi saint, -2: vendredi saint,
    -1: samedi saint, 0: (dimanche|jour) de pâques, 1: lundi de pâques, 39: (jeudi de l'ascension|l'ascension),
    49: dimanche (de|de la) pentecôte, 50: lundi (de|de la) pentecôte}
  anchor: <offset>|[le] <day_in_week>|[le] [<weekday>] <calendar_day>|noël <holiday=12/25>|pâques <easter=0>
  next: prochain|prochaine|suivant|suivante|qui vient
  last: dernier|dernière|passé|passée
  week: {-1: "[la] semaine <last>", 0: cette semaine, 1: "[la] semaine <next>"}
  month_shift: {-1: mois <last>, 0: "ce mois [ci]", 1: mois <next>}
  year_shift: {-1: l (an|année) <last>, 0: cette année, 1: l (an|année) <next>}
  nth: {1: premier|1er, 2: deuxième|second, 3: troisième, 4: quatrième, 5: cinquième, -1: dernier}
  unit: {day: jour|jours, week: semaine|semaines, month: mois, year: an|ans}
  count: <count:1-999>|quelques <count=3> <unsure=yes>
  # People count both ends: "quinze jours" is often two weeks.
  span: (huit <count=1>|quinze <count=2>) jours <unit=week> <unsure=yes>|<count> <unit> [et <days:1-31> (jour|jours)]

  day: <day:1-31>|<day:1st-31st>
  year: <year:1000-2199>|<year:32-99>|<year:00-09>
  of_year: "[de] (<year>|<year_shift>)"
  calendar_day:
    - <day> [de|d] <month> [<of_year>|<next>|<last>]
    - <digit_date>|<short_digit_date> <year:1000-2199>
    - <day> (du|de) <month_shift>|<day> du <month:1-12> [<year>]
    - dernier jour ((de|d) <month>|(du|de) <month_shift>|du mois <month_shift=0>) <day=-1>
    - <holiday> [<of_year>]
    - <easter> [<of_year>]
  day_in_week:
    - "[(ce|cette) <which=this>|prochain <which=next>] <weekday>"
    - <weekday> (qui vient <which=coming>|<next> <which=next>|<last> <which=last>)
    - <weekday> [de] <week>|<week> [le] <weekday>
    - <weekday> en (huit <count=1>|quinze <count=2>) <unit=week>
    - <weekday> dans <week:1-52> (semaine|semaines)
    - <nth> <weekday> ((de|d) <month> [<of_year>]|(du|de) <month_shift>)
  date:
    - "[le|ce] [<any_weekday> [<next>] [le]] <calendar_day>"
    - "[le|ce] <weekday> [le] (<day>|<slashed_date>)"
    - "[le] <day_in_week>"
    - <offset> [<weekday>] [[le] <calendar_day>]
    - le <short_digit_date>
    - (dans|d'ici) <span>|il y a <span> <direction=-1>
    - <span> (après|à partir de|à partir d) <offset>
    - <month> <year:1000-2199>
    - (le lendemain <count=1>|le surlendemain <count=2>|(la veille <count=1>|l'avant-veille <count=2>) <direction=-1>)
      (de|du|d) <anchor> <unit=day>
    - (<span>|le jour <count=1> <unit=day>) (après|avant <direction=-1>) <anchor>
    - <year_shift> [le] <day> <month>
    - (aujourd'hui <offset=0>|demain <offset=1>) en (huit <count=1>|quinze <count=2>) <unit=week>
    - après-après-demain <offset=3>|avant-avant-hier <offset=-3>
  bare_date:
    - le <day> <marked=yes>
    - <day> <alone=yes> <unsure=yes>
    - <short_digit_date>
    - <month> <day> <unsure=yes>
    - "[le] <day> <month> <year:10-31> <past=yes> <marked=yes> <unsure=yes>"
    - <weekday:short_weekday> <alone=yes> <timed=yes>
    - "[à] noël <holiday=12/25> <unsure=yes>"
    - "[à la] fin du mois <month_shift=0> <day=-1> <unsure=yes>"
    - (le lendemain <offset=1>|la veille <offset=-1>) <unsure=yes>
    - "[en] (<month>|<year:1000-2199>) <weak=yes>"
  before_date: (<unit>|<weekday>|soir|week-end|juste) (après|avant) [le]|(après|avant) -|
    (lendemain|surlendemain|veille|semaine|week-end) (de|du|d ')|semaine d'(après|avant)|suivant|précédant|chaque|tous les
  after_date: chinois|saint|noir|de (pâques|pentecôte|l'avent|carême)|d'(après|avant)|en (huit|quinze)
  partial_date: "[le] [<weekday>] [le] <day> (de|du)|le|<weekday> le"
  partial_time: à|vers|<hour> <hours> (et|moins [le])

  part: {morning: matin|matinée|mat, afternoon: après-midi|aprem, evening: soir|soirée, night: nuit}
  meridiem: (a.m|am) [.] <part=am>|(p.m|pm) [.] <part=pm>
  part_of_day: "[du|de|le|la|l|en|au|(de|dans) (l|la|le)] <part>"
  hour: <hour:0-24>
  hours: heure|heures|h
  noon: (midi <hour=12>|minuit <hour=0>) <exact=yes>
  fraction_of_hour:
    - et (demie|demi) <minute=30>|(et|un) quart <minute=15>|trois quarts <minute=45>
    - moins ([le|un] quart <before=15>|<before:1-29>)
  minutes: <fraction_of_hour>|[et] [zéro] <minute:0-59> [minute|minutes|min|mn]
  plain_face:
    - <clock> [<hours>]|<noon> [<minutes>]|<hour> <hours> [<minutes>]|<dotted_clock> <hours>
  bare_face: <hour> [<fraction_of_hour> [<hours>]|<minute:00-59>]|<dotted_clock>|<hhmm:100-2359>
  at: à|vers [les]|[[une] (table|réservation)] pour|aux alentours de|autour de|à peu près
  after_face: <meridiem>|<part_of_day>
  wait:
    - <hours:1-23> <hours> [et (demie <minutes=30>|quart <minutes=15>)|trois quarts <minutes=45>|[et] <minutes:1-59> [minutes|min]]
    - <minutes:1-180> (minute|minutes|min)|une demi-heure <minutes=30>|un quart d'heure <minutes=15>
    - trois quarts d'heure <minutes=45>
  before_time: (<hours>|minute|minutes|peu|juste) (avant|après)|dans|pendant
  after_time: (quart|quarts) d'heure|plus (tard|tôt)|et quelques
  time:
    - "[<at>] <plain_face> [pile|précises] [<after_face>]"
    - "[à|vers] <bare_face> <after_face>"
    - <part_of_day> [<at>] <plain_face>
    - <part_of_day>
    - (dans|d'ici) <wait> <from_now=1>|il y a <wait> <from_now=-1>
    - <wait> (après <from_face=1>|avant <from_face=-1>) <plain_face> [<after_face>]
  bare_time:
    - "[à|vers|à peu près] <bare_face>"
    - pour <hour> <weak=yes>
    - (maintenant|tout de suite) <from_now=1> <alone=yes>

phrases:
  date_without_year: "{day} {month}"
  date_with_year: "{day} {month} {year}"
  date_with_weekday: "{weekday} {date}"
  date_first_day: 1er
  date_hint: Indiquez une date, par exemple le {example}.
  date_hint_year: Indiquez la date complète, avec l'année, par exemple le {example}.
  date_digits: Écrivez l'année, le mois et le jour, par exemple {example}.
  date_keys: Vous pouvez aussi taper {parts} sur votre clavier, puis appuyer sur dièse. Pour le {example}, tapez {keys}.
  date_has_passed: Le {date} est déjà passé.
  date_is_to_come: Le {date} est une date à venir.
  date_too_long_ago: L'année {year} est trop lointaine.
  date_range: La date doit être comprise entre le {min} et le {max}.
  date_min: La première date possible est le {min}.
  date_max: La dernière date possible est le {max}.
  time_hint: Indiquez une heure, par exemple {example}.
  time_digits: Écrivez-la en chiffres, par exemple {example}.
  time_keys: Vous pouvez aussi taper l'heure en quatre chiffres sur votre clavier. Pour {example}, tapez {keys}.
  time_range: L'heure doit être comprise entre {min} et {max}.
  time_min: C'est possible à partir de {min}.
  time_max: C'est possible jusqu'à {max}.
  time_has_passed: "Cette heure, {time}, est déjà passée aujourd'hui."
  date_phrased: "le {value}"
  time_phrased: "à {value}"
  time_phrased_written: "à {value}"
  time_phrased_one: "à {value}"
