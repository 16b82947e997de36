calendar:
  orders: [DMY, MDY]
  mixed_orders: false
  clock: 24
  spoken_times:
    - [0, las 12 de la noche, "las 12:{minute:02} de la noche"]
    - [1, la 1 de la madrugada, "la 1:{minute:02} de la madrugada"]
    - [2, "las {hour} de la madrugada", "las {hour}:{minute:02} de la madrugada"]
    - [6, "las {hour} de la mañana", "las {hour}:{minute:02} de la mañana"]
    - [12, las 12 del mediodía, "las 12:{minute:02} del mediodía"]
    - [13, la 1 de la tarde, "la 1:{minute:02} de la tarde"]
    - [14, "las {hour12} de la tarde", "las {hour12}:{minute:02} de la tarde"]
    - [21, "las {hour12} de la noche", "las {hour12}:{minute:02} de la noche"]
  part_names: {D: el día, M: el mes, Y: el año}
  among_digits: {"": [de, del, barra]}
  date_hints: [hoy, mañana, pasado mañana, ayer]
  time_hints: [y media, y cuarto, menos cuarto, de la mañana, de la tarde, de la noche, mediodía]

quantities:
  month:
    1: enero|ene
    2: febrero|feb
    3: marzo|mar
    4: abril|abr
    5: mayo|may
    6: junio|jun
    7: julio|jul
    8: agosto|ago
    9: septiembre|setiembre|sept|sep
    10: octubre|oct
    11: noviembre|nov
    12: diciembre|dic
  weekday: {1: lunes, 2: martes, 3: miércoles, 4: jueves, 5: viernes, 6: sábado, 7: domingo}
  short_weekday: {1: lun, 2: mar, 3: mié|mi, 4: jue, 5: vie, 6: sáb, 7: dom}
  any_weekday: <weekday>|<weekday:short_weekday>
  offset:
    -2: anteayer|antier|antes de ayer|anteanoche <part=night>
    -1: ayer|anoche <part=night>
    0: hoy [mismo]|esta (mañana <part=morning>|tarde <part=afternoon>|noche <part=night>)|este mediodía <part=midday>
    1: mañana [mismo]
    2: pasado mañana|[el] día después de mañana
  holiday:
    1/1: "[día de] año nuevo"
    1/6: día de reyes
    2/14: "[día de] san valentín"
    12/24: nochebuena
    12/25: día de navidad
    12/31: nochevieja|fin de año
  easter: {-47: martes de carnaval, -46: miércoles de ceniza, -7: domingo de ramos, -6: lunes santo, -5: martes santo,
    -4: miércoles santo, -3: jueves santo, -2: viernes santo, -1: sábado (santo|de gloria),
    0: (domingo|día) de (pascua|resurrección), 1: lunes de pascua, 49: domingo de pentecostés}
  anchor: <offset>|<day_in_week>|[<weekday>] <calendar_day>|navidad <holiday=12/25>|pascua <easter=0>
  next: próximo|próxima|siguiente|que viene|entrante
  last: pasado|pasada|último|última|anterior
  week:
    -1: "[la] (semana <last>|<last> semana)"
    0: esta semana
    1: "[la] (semana <next>|<next> semana)"
  month_shift: {-1: "[el] (mes <last>|<last> mes)", 0: este mes, 1: "[el] (mes <next>|<next> mes)"}
  year_shift: {-1: año pasado, 0: este año, 1: año <next>|<next> año}
  nth: {1: primer, 2: segundo, 3: tercer, 4: cuarto, 5: quinto, -1: último}
  unit: {day: día|días, week: semana|semanas, month: mes|meses, year: año|años}
  count: <count:1-999>|un par de <count=2>|(unos|unas) <count=3> <unsure=yes>
  # People count both ends: "quince días" is often two weeks.
  span: (ocho <count=1>|quince <count=2>) días <unit=week> <unsure=yes>|<count> <unit> [y <days:1-31> (día|días)]

  day: "[día] (<day:1-31>|<day:1st-31st>)"
  year: <year:1000-2199>|<year:32-99>|<year:00-09>
  of_year: "[de|del] [año] (<year>|<year_shift>)|(de|del) <year:10-31>"
  calendar_day:
    - (<day> [de] <month>|<month> <day>|<day> del <month:1-12>) [<of_year>]
    - <digit_date>|<short_digit_date> [de|del] <year:1000-2199>
    - <day> (de|del) <month_shift>
    - último día (de <month>|(de|del) <month_shift>|del mes <month_shift=0>) <day=-1>
    - <holiday> [<of_year>]
    - <easter> [<of_year>]
  day_in_week:
    - "[este <which=this>|[este] <next> <which=next>|<last> <which=last>] <weekday>"
    - <weekday> (<next> <which=next>|<last> <which=last>)
    - <weekday> [de] <week>|<week> [el] <weekday>
    - <nth> <weekday> (de <month> [<of_year>]|(de|del) <month_shift>)
  date:
    - "[el] [[este|<next>] <any_weekday>|<next>] <calendar_day> [<weekday>]"
    - "[el] [este|<next>] <weekday> (<day>|<slashed_date>)"
    - "[el] <day_in_week>"
    - <offset> [<weekday>] [<calendar_day>]
    - el <short_digit_date>|[el] día <day:1-31>
    - (en|dentro de|de hoy en) <span>|hace <span> <direction=-1>
    - <span> (después de|a partir de|desde) <offset>
    - <month> [de|del] <year:1000-2199>
    - (<span>|[el|al] día <count=1> <unit=day>) ((después|siguiente)|(antes|anterior) <direction=-1>) (de|del|a|al) <anchor>
    - "[la] víspera (de|del) <anchor> <count=1> <unit=day> <direction=-1>"
    - "[el] <year_shift> [el] <day> [de] <month>"
    - de (hoy <offset=0>|mañana <offset=1>) en (ocho <count=1>|quince <count=2>) [días] <unit=week> <unsure=yes>
  bare_date:
    - el <day> <marked=yes>
    - <day> <alone=yes> <unsure=yes>
    - <short_digit_date>
    - "[el] <day> [de] <month> <year:10-31> <past=yes> <marked=yes> <unsure=yes>"
    - "[el] <weekday:short_weekday> <alone=yes> <timed=yes> <unsure=yes>"
    - "[a] (fin|final|finales) (de|del) mes <month_shift=0> <day=-1> <unsure=yes>"
    - navidad <holiday=12/25> <unsure=yes>
    - "[el] (día siguiente|<next> día) <offset=1> <unsure=yes>"
    - "[el] día anterior <offset=-1> <unsure=yes>"
    - "[de|en] (<month>|<year:1000-2199>) <weak=yes>"
  before_date: (<unit>|<weekday>|noche|justo) (después|antes|siguiente|anterior) (de|del|a|al) [la]|
    (víspera|semana) (de|del)|cada|todos los|penúltimo|otro|pasado pasado
  after_date: chino|santo|negro|de (pascua|carnaval|adviento|cuaresma|semana santa|la otra semana)|(después|antes) de (ese|eso|este)|
    en (ocho|quince)|no (el|,) (otro|siguiente)|del año <next>
  partial_date: "[el] [<weekday>] <day> (de|del)|el [día]|[el] <day> [de] <month> (de|del)"
  partial_time: a <the>|[<at>] <hour> (y|menos)

  part: {morning: la (mañana|madrugada), afternoon: "[la] tarde", night: "[la] noche"}
  meridiem: (a.m|am) [.] <part=am>|(p.m|pm) [.] <part=pm>
  part_of_day: (de|por|en|a) <part>|del (mediodía|día) <part=midday>
  hour: <hour:0-24>
  noon: ([al|el] (mediodía|medio día) <hour=12>|[la] (medianoche|media noche) <hour=0>) <exact=yes>
  minute_word: minuto|minutos|min|mins
  minutes:
    - y (media <minute=30>|cuarto <minute=15>)|(y|con) <minute:1-59> [<minute_word>]
    - menos ([un] cuarto <before=15>|<before:1-29> [<minute_word>])
  plain_face:
    - <clock> [h|hs|hrs|horas]|<noon> [<minutes>]|<hour> h [<minute:00-59>]|<hour> en punto
    - <hour> (y cuarto <minute=15>|menos cuarto <before=15>)
    - ([un] cuarto <before=15>|<before:1-29> [<minute_word>]) para <the> <hour> [<minute:00-59>]
    - (cuarto <minute=15>|<minute:1-59> [<minute_word>]) (pasadas|pasados) [de] <the> <hour>
  bare_face: <hour> [horas] [<minutes>|<minute:00-59>|cero <minute:1-9>]|<dotted_clock> [h|horas]|<hhmm:100-2359>
  the: la|las
  at: "[a|sobre|hacia|para|como a|a eso de|alrededor de] <the>"
  after_face: <meridiem> [<part_of_day>]|<part_of_day>
  wait:
    - <hours:1-23> (hora|horas) [<part_of_hour>|[y] <minutes:1-59> [<minute_word>]]|hora <part_of_hour> <hours=1>
    - <minutes:1-180> <minute_word>|media hora <minutes=30>|un cuarto de hora <minutes=15>|tres cuartos de hora <minutes=45>
  part_of_hour: y (media <minutes=30>|cuarto <minutes=15>|tres cuartos <minutes=45>)
  before_time: (hora|horas|<minute_word>|poco|rato|justo) (antes|después) (de|del)|dentro de|durante
  after_time: (cuarto|cuartos) de hora|(hora|horas|<minute_word>) (antes|después|más tarde)|y pico
  time:
    - "[<at>] (12|doce) [<minutes>] de la mañana <hour=12> <part=midday> <unsure=yes>"
    - "[<at>|a] <plain_face> [en punto] [<after_face>]"
    - <at> <bare_face> [en punto] [<after_face>]
    - <bare_face> (en punto [<after_face>]|<after_face>)
    - <part_of_day> <at> (<plain_face>|<bare_face>) [<meridiem>]
    - (al|a) mediodía <at> (<plain_face>|<bare_face>) <part=midday>
    - <part_of_day>
    - (en|dentro de) <wait> <from_now=1>|hace <wait> <from_now=-1>
    - <wait> (después <from_face=1>|antes <from_face=-1>) (de <the>|del|de) (<plain_face>|<bare_face>) [<after_face>]
  bare_time:
    - <bare_face>
    - ahora [mismo] <from_now=1> <alone=yes>
    - <meridiem> <weak=yes>

phrases:
  date_without_year: "{day} de {month}"
  date_with_year: "{day} de {month} de {year}"
  date_with_weekday: "{weekday} {date}"
  date_first_day: "1"
  date_hint: Indique una fecha, por ejemplo, el {example}.
  date_hint_year: Indique la fecha completa, con el año, por ejemplo, el {example}.
  date_digits: Escriba el año, el mes y el día, por ejemplo, {example}.
  date_keys: También puede marcar {parts} en el teclado y terminar con la tecla almohadilla. Para el {example}, sería {keys}.
  date_has_passed: El {date} ya pasó.
  date_is_to_come: El {date} es una fecha futura.
  date_too_long_ago: El año {year} queda demasiado atrás.
  date_range: La fecha tiene que estar entre el {min} y el {max}.
  date_min: La primera fecha posible es el {min}.
  date_max: La última fecha posible es el {max}.
  time_hint: Indique una hora, por ejemplo, {example}.
  time_digits: Escríbala en formato de 24 horas, por ejemplo, {example}.
  time_keys: También puede marcar cuatro cifras en el teclado, en formato de 24 horas. Para {example}, sería {keys}.
  time_range: La hora tiene que estar entre {min} y {max}.
  time_min: "La primera hora posible es: {min}."
  time_max: "La última hora posible es: {max}."
  time_has_passed: "Esa hora, {time}, ya ha pasado hoy."
  date_phrased: "el {value}"
  time_phrased: "a {value}"
  time_phrased_written: "a las {value}"
  time_phrased_one: "a la {value}"

regions:
  MX:
    calendar: {clock: 12}
    phrases: &americas
      date_keys: También puede marcar {parts} en el teclado y terminar con la tecla de numeral. Para el {example}, sería {keys}.
  US:
    calendar: {clock: 12, mixed_orders: true}
    phrases: *americas
