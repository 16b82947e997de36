# How dates and times are read and said. The head of numbers.yaml explains the patterns under `quantities`.
#
# Slots for a date:
#   day (-1 is the last), month, year, century, era (the year it began), holiday ("month/day")
#   weekday (Monday is 1), with which (this, coming, next, last), week (weeks from this one) or nth (in its month)
#   easter (days from Easter Sunday), advent (which of its Sundays)
#   offset (days from today), month_shift, year_shift
#   count and unit (day, week, month, year), plus days: a span from the rest of the date, or from today.
#     direction=-1 counts backwards
#   <digit_date> is 5/3/2027; <short_digit_date> is 5/3, 5-3 or 5.3; <slashed_date> is 5/3 alone
#   <past=yes> keeps a pattern to fields about the past, and <strict=yes> to days on which all its slots agree
#   <timed=yes> lets a pattern that must be alone also stand beside a time
#
# Slots for a time:
#   hour, with minute, before (minutes to the hour) or shift; hhmm; exact (on the 24-hour clock)
#   part: am, pm, morning, midday, afternoon, evening or night
#   hours and minutes, with from_now or from_face (1 for later, -1 for earlier)
#   <clock> is 7:30 and <dotted_clock> is 7.30

calendar:
  # How dates in digits are ordered. The first is the custom, and is what callers key in.
  orders: [MDY, DMY]
  # Whether people here also write the other orders, so that 3/4 is read back.
  mixed_orders: true
  # 24 writes times as 19:30, and takes a typed 10:30 to be in the morning. 12 writes them as they are said.
  clock: 12
  # From which hour a wording applies, the wording on the hour, and the wording with minutes.
  spoken_times:
    - [0, midnight, "12:{minute:02} AM"]
    - [1, "{hour} AM", "{hour}:{minute:02} AM"]
    - [12, noon, "12:{minute:02} PM"]
    - [13, "{hour12} PM", "{hour12}:{minute:02} PM"]
  part_names: {D: day, M: month, Y: year}
  # What a recogniser writes for a digit in a date that is said as numbers. "" is for words to pass over.
  among_digits: {0: [oh, o], 2: [auntie], 6: [sick], 11: [leven], "": [of, the, slash, dash, dot]}
  # Words for the recogniser to expect.
  date_hints: [today, tomorrow, yesterday]
  time_hints: [a.m., p.m., o'clock, half past, quarter past, quarter to, noon]

quantities:
  month:
    1: january|jan
    2: february|feb
    3: march|mar
    4: april|apr
    5: may
    6: june|jun
    7: july|jul
    8: august|aug
    9: september|sept|sep
    10: october|oct
    11: november|nov
    12: december|dec
  weekday: {1: monday, 2: tuesday|tues, 3: wednesday|weds, 4: thursday|thurs, 5: friday|fri, 6: saturday, 7: sunday}
  short_weekday: {1: mon, 2: tue, 3: wed, 4: thu|thur, 6: sat, 7: sun}
  any_weekday: <weekday>|<weekday:short_weekday>
  offset:
    -2: "[the] day before yesterday"
    -1: yesterday|last night <part=night>
    0: today|tonight <part=night>|tonite <part=night>|this <part>
    1: tomorrow|tmrw|tmr|tomorow|tommorow|tommorrow
    2: "[the] day after (tomorrow|tmrw)"
  holiday:
    1/1: new (year's|years) [day]
    2/14: (valentine's|valentines) [day]
    10/31: halloween
    12/24: (christmas|xmas) eve
    12/25: (christmas|xmas) day
    12/26: boxing day
    12/31: new (year's|years) eve
    3/17: (st|saint) (patrick's|patricks|paddy's) day
  easter: {-47: (shrove|pancake|fat) tuesday|mardi gras, -46: ash wednesday, -7: palm sunday, -3: (maundy|holy) thursday,
    -2: good friday, -1: holy saturday, 0: easter (sunday|day), 1: easter monday, 49: whit sunday|pentecost, 50: whit monday}
  feast: <easter> <unbroken=yes>
  # Days that another is counted from.
  anchor: <offset>|<day_in_week>|[<any_weekday>] <calendar_day>|(christmas|xmas) <holiday=12/25>|easter <easter=0>|
    the <day:1st-31st>
  which: {this: this, coming: "[this|the] (coming|upcoming)", next: "[this] next", last: "last|[this] past"}
  shift: {-1: "last|[the] previous", 0: this|the current, 1: "[the] next|the (following|coming)"}
  week: <week:shift> week|[the] week after next <week=2>
  nth: {1: first|1st, 2: second|2nd, 3: third|3rd, 4: fourth|4th, 5: fifth|5th, -1: last}
  unit: {day: day|days, week: week|weeks, month: month|months, year: year|years}
  count: <count:1-999>|a <count=1>|[a] couple [of] <count=2>|[a] few <count=3> <unsure=yes>
  span: <count> <unit> [[and] <days:1-31> (day|days)]|a fortnight <count=2> <unit=week>

  # Recognisers may write the two halves of "twenty-third" apart.
  split_day: {21: 20 1st, 22: 20 (2nd|second|seconds), 23: 20 3rd, 24: 20 4th, 25: 20 5th, 26: 20 6th, 27: 20 7th,
    28: 20 8th, 29: 20 9th, 31: 30 1st}
  day: <day:1st-31st>|<day:1-31>|<day:split_day>
  year:
    - <year:1000-2199>
    - <century:18-20> (<year:00-99>|(oh|o|zero|or) <year:1-9>)
    - (1900 <century=19>|2000 <century=20>) [and] <year:1-99>
    - "' <year:00-99>|<year:32-99>|<year:00-09>|(oh|o) <year:1-9>"
  of_year: "[of|in] (<year>|<year_shift:shift> year)"
  day_and_month:
    - "[the] <day> [day] [of] <month>"
    - "[the] <month> [the] <day>"
    - "[the] (<day:1st-31st>|<day:split_day>) [day] of [the] <month:1st-12th> [month]"
  in_month: (of|in) (<month> [<of_year>]|[the] <month_shift:shift> month|the month <month_shift=0>)
  calendar_day:
    - <day_and_month> [<of_year>]
    - <year:1000-2199> <month> <day>
    - <digit_date>|<short_digit_date> <year:1000-2199>
    - "[the] <day> [of] <month_shift:shift> month|<month_shift:shift> month [on] [the] <day:1st-31st>"
    - "[the] (last day|end <unsure=yes>) <in_month> <day=-1>|[the] first day <in_month> <day=1>"
    - <holiday> [<of_year>]
    - <feast> [<of_year>]
    - <year_shift:shift> year [on|in] <day_and_month>
  day_in_week:
    - "[<which>] <weekday>|<which> <weekday:short_weekday>"
    - <any_weekday> [of] <week>|<week> [on] <any_weekday>
    - <any_weekday> in (<week:1-52> weeks|a week <week=1>)
    - <weekday> week <count=1> <unit=week>|<weekday> after next <week=2> <unsure=yes>
    - "[the] <nth> <weekday> <in_month>"
  date:
    - "[on] [[<which>] <any_weekday>] <calendar_day>"
    - "[on] <calendar_day> [on] <any_weekday>"
    - "[on] [<which>] <any_weekday> (the <day>|<day:1st-31st>|<slashed_date>)"
    - "[on] <day_in_week>"
    - "[later] <offset> [<weekday>|<calendar_day>|the <day:1st-31st>]"
    - on <short_digit_date>
    - in <span> [time|' time]
    - <span> (ago|back) <direction=-1>
    - "[in] <span> ([away] from now|(from|after) <anchor>)"
    - for <span> from (now|<offset>)
    - <span> (before|prior to) <anchor> <direction=-1>|<span> ago (<offset>|<weekday> <which=last>) <direction=-1>
    - "[on] [the] (day (after|aftr|following)|((day|night) before|eve of) <direction=-1>) <anchor> <count=1> <unit=day>"
    - "[the] week (after|before <direction=-1>) <offset> <count=1> <unit=week> <unsure=yes>"
    - (<offset>|<day_in_week>) (i mean|no|sorry|no sorry|actually|or rather) the day after [that] <count=1> <unit=day> <unsure=yes>
    - (today <offset=0>|tomorrow <offset=1>) (week <count=1>|fortnight <count=2>) <unit=week>
    - "[the] <weekday> before last <which=last> <count=1> <unit=week> <direction=-1> <unsure=yes>"
    - <weekday> <part> [the] <calendar_day>
    - "[a] week on <weekday> <count=1> <unit=week>"
    - (a fortnight <count=2>|<count:2-8> weeks) (<offset>|on <weekday>) <unit=week> <unsure=yes>
    - a week <offset> <count=1> <unit=week>
    - <count:further> <weekday:weekdays> from now <which=coming> <unit=week> <unsure=yes>
    # No single day, but no amount or time either.
    - <month> [of] <year:1000-2199>
  further: {1: two|2, 2: three|3, 3: four|4}
  weekdays: {1: mondays, 2: tuesdays, 3: wednesdays, 4: thursdays, 5: fridays, 6: saturdays, 7: sundays}
  bare_date:
    - "[on] the <day:1st-31st> <marked=yes>"
    - <day:1st-31st>
    - (on [the]|for the) <day:1-31> <unsure=yes>
    - "[the] <day:1-31> <alone=yes> <unsure=yes>"
    - <slashed_date>|<short_digit_date> <weak=yes> <unsure=yes>
    - "[on] <day_and_month> <year:10-31> <past=yes> <marked=yes> <unsure=yes>"
    - "[the] <day:misheard_day> (of <month> [<year>]|<month> <year>) <alone=yes> <unsure=yes>"
    # Recognisers hear "of the" as "May", "oh" as "or", and "nineteen" as "19th".
    - "[the] <day> [of] may <month:1st-12th> <year> <past=yes> <marked=yes> <unsure=yes>"
    - "<day:1-31> or <month:1-9> <year:1000-2199> <past=yes> <unsure=yes>"
    - "<day_and_month> 19th ((oh|o|or) <year:1-9>|<year:10-99>) <century=19> <past=yes> <marked=yes> <unsure=yes>"
    - "<day_and_month> (19th|to) <year:1000-2199> <past=yes> <marked=yes> <unsure=yes>"
    - "[the] <day:1st-31st> (of|to) [the] (<month:1-12>|<month:1st-12th>) <year> <unsure=yes>"
    # They also write "two" as "to", "four" as "for", "twenty-ninth" as 2019, and cut a year in two.
    - <day:1-31> (to <month=2>|for <month=4>) <year> <alone=yes> <past=yes> <unsure=yes>
    - 2019 [of] <month> <year:1000-2199> <day=29> <past=yes> <marked=yes> <unsure=yes>
    - <digit_date> <year_end:00-99> <alone=yes> <past=yes> <marked=yes> <unsure=yes>
    - <weekday:short_weekday> <alone=yes> <timed=yes>
    - (on|for) <weekday:short_weekday> <marked=yes>
    - <any_weekday> <day:13-31> <strict=yes> <unsure=yes> <marked=yes>
    - easter <easter=0>
    - (christmas|xmas) <holiday=12/25> <unsure=yes>
    - "[the] <nth> <weekday> <month_shift=0> <unsure=yes>"
    # Corrections to a date that was read back.
    - "[in] (<month>|<year:1000-2199>|<century:19-20> <year:00-99>) <weak=yes>"
  misheard_day: {1: won|thirst|fist, 2: to|too|seconds, 3: bird|turd|thirds, 4: for|forth|force|both|author|fourths,
    5: fit|fish|fifths, 6: sick|sixths, 8: ate|age|eighths, 9: name|names|ninths, 10: tent|tenths, 12: twelth|well|wells,
    30: dirty|thirsty}
  before_date:
    - (<unit>|<weekday>|<weekday:weekdays>|<part>|nights|weekend|fortnight|one|just|right|shortly|soon|sometime|time)
      (after|aftr|afta|before|b4|following|preceding|prior to|ahead of) [the]
    - eve of [the]
    - (week|weeks|weekend|month|fortnight) (of|from|on)|(next|last) (year|month) [on]
    - (black|cyber|super|holy|easter|thanksgiving|mothering|advent|trinity|remembrance|bank holiday|bowl|labor day|memorial day|giving|
      small business|orthodox|chinese|lunar|jewish|persian|mother's day|father's day|independence day|mlk|king day)
      (<weekday>|<holiday>)
    - (every|each|every other|alternate|second to last|second last|penultimate) [<which>]
    - following|preceding|next next|(week|weeks|fortnight) (<offset>|<which>)|<offset> ' s|<n:2nd-9th> day after
  after_date:
    - (after|before) (that|next|last|this|[the] (holiday|holidays|weekend|break)|thanksgiving)
    - (of|in) (lent|advent|easter|thanksgiving|holy week|term|spring|summer|autumn|fall|winter|the (month|year|new year))
    - weekend|week|fortnight|eve|(plus|minus|+) <span>|(next|last) (year|month|week)|[of] the (week|month) (after|before)
  # Beginnings that are no value yet, when they are all that was said.
  partial_date: "[on] ([<weekday>] (<month> the|[the] <day> of [the])|<weekday> the|the|[the] day after|a week from)"
  partial_time: at [<about>]|[<at>] (half past|[a] quarter (past|to)|<n:round_minutes> (past|to))

  part: {morning: morning, midday: lunchtime|lunch time, afternoon: afternoon, evening: evening, night: night}
  meridiem: (a.m|am) [.] <part=am>|(p.m|pm) [.] <part=pm>
  part_of_day: "[in the|at] <part>"
  hour: <hour:0-24>
  noon: "[12|twelve] [o'clock] ((noon|midday|mid day) <hour=12>|(midnight|mid night) <hour=0>|noonish <hour=12>) <exact=yes>"
  o_clock: o'clock|oclock
  minute_word: minute|minutes|min|mins
  past: past|after
  to: to|till|til|before|of
  named_hour: <hour> [<o_clock>]|<noon>|<clock>
  round_minutes: {5: five|5, 10: ten|10, 15: fifteen|15, 20: twenty|20, 25: twenty five|25}
  # Faces of the clock that are plainly times, and those that need "at" or "p.m." to show it.
  plain_face:
    - <clock> [<o_clock>|hours|hrs]|<hour> <o_clock>|<noon>
    - <hhmm:1300-2359> hours
    - <hour> (h [<minute:00-59>]|:<minute:00-59>)
    - (half past <minute=30>|[a] quarter <past> <minute=15>|[a] quarter <to> <before=15>|three quarters past <minute=45>)
      <named_hour>
    - <minute:1-59> (past|<minute_word> <past>) <named_hour>
    - <before:1-59> <minute_word> <to> <named_hour> [<minute:00-59>]
    - <before:round_minutes> <to> <noon>
    - half <hour:1-12> <minute=30>
  bare_face:
    - <hour> [<minute:00-59>|(oh|o|zero) <minute:1-9>]
    - <dotted_clock>
    - (oh|o|zero) <hour:1-9> (<minute:00-59>|hundred) <exact=yes>
    - <hhmm:100-2359> [hours]
    - <before:round_minutes> <to> <named_hour>
    - <minute:round_minutes> after <named_hour>
  face: <plain_face>|<bare_face>
  about: about|around|approximately|roughly
  at: (at|@) [<about>]
  lead: <at>|<about>|[[a] (reservation|booking)] for [<about>]
  after_face: <meridiem> [<part_of_day>]|<part_of_day>
  precision: sharp|exactly|on the dot|ish
  wait:
    - (<hours:1-23>|an <hours=1>|a couple [of] <hours=2>) <hour_word> [<part_of_hour>|[and] <minutes:1-59> [<minute_word>]]
    - (<hours:1-23>|an <hours=1>) <part_of_hour> <hour_word>
    - <minutes:1-180> <minute_word>|(half an|a half) hour <minutes=30>|[a] quarter of an hour <minutes=15>
    - hour and a half <minutes=90>|<hours:1-23> h [<minutes:00-59>]
    - three quarters of an hour <minutes=45>
  hour_word: hour|hours|hr|hrs
  part_of_hour: and (a half <minutes=30>|a quarter <minutes=15>|three quarters <minutes=45>)
  whole_hours: (<hours:1-23>|an <hours=1>|a couple [of] <hours=2>) <hour_word> [<part_of_hour>]|half an hour <minutes=30>
  before_time: (<hour_word>|<minute_word>|bit|little|while) (before|after|past|to|(earlier|later) than|ahead of|prior to)|
    (just|shortly|right|well) (before|after)
  after_time: (plus|minus|+) (<wait>)|<hour_word> (ago|later|earlier|from now)|(thirds|quarters|and a (half|quarter|bit))
  time:
    - "[<lead>] <plain_face> [<after_face>] [<precision>]"
    - "[<lead>] <bare_face> <after_face> [<precision>]"
    - <at> <bare_face> [<precision>]|<hour> <minute:00-59> ish
    - "[a] table for (<plain_face> [<after_face>]|<bare_face> <meridiem>|<hour> <minute:00-59> [<after_face>])"
    - "[a] (reservation|booking) for <hour> <minute:00-59>"
    - <part_of_day> [<at>|<about>] <face> [<meridiem>]
    - <part_of_day>
    - in [<about>] <wait> <from_now=1>|<wait> (from now <from_now=1>|ago <from_now=-1>)
    - (from|between) <hour> (to|till|until|and) <until:1-24> <after_face> <unsure=yes>
    - <whole_hours> (after <from_face=1>|before <from_face=-1>) <face> [<after_face>]
  bare_time:
    - "[<about>] <bare_face> [<precision>]"
    - for <hour> <weak=yes>
    - for <hour> <minute:00-59>
    - from <hour> (to|till|until) <until:1-24> <unsure=yes>
    - by <face> [<after_face>] <unsure=yes>
    - <hour:1-12> (a <part=am>|p <part=pm>) <alone=yes>
    - "[at] <hour:sound_alike> [<o_clock>] [<meridiem>] <alone=yes> <unsure=yes>"
    - "[right] now <from_now=1> <alone=yes>"
    - (a.m [.] <part=am>|(p.m|pm) [.] <part=pm>) <weak=yes>|am <part=am> <alone=yes>

phrases:
  date_without_year: "{month} {day}"
  date_with_year: "{month} {day}, {year}"
  date_with_weekday: "{weekday}, {date}"
  date_first_day: "1"
  date_hint: Please give a date, such as {example}.
  date_hint_year: Please give the full date with the year, such as {example}.
  date_digits: Please write it as year, month and day, such as {example}.
  date_keys: You can also enter the {parts} on your keypad, then press the pound key. For {example}, that's {keys}.
  date_has_passed: "{date} has already passed."
  date_is_to_come: "{date} is still in the future."
  date_too_long_ago: The year {year} is too long ago.
  date_range: The date needs to be between {min} and {max}.
  date_min: The earliest possible date is {min}.
  date_max: The latest possible date is {max}.
  time_hint: Please give a time, such as {example}.
  time_digits: Please write it on the 24-hour clock, such as {example}.
  time_keys: You can also enter four digits on your keypad, using the 24-hour clock. For {example}, that's {keys}.
  time_range: The time needs to be between {min} and {max}.
  time_min: The earliest possible time is {min}.
  time_max: The latest possible time is {max}.
  time_has_passed: "{time} has already passed today."
  date_phrased: "on {value}"
  time_phrased: "at {value}"
  time_phrased_written: "at {value}"
  time_phrased_one: "at {value}"

regions:
  GB: &day_first
    calendar:
      orders: [DMY, MDY]
      spoken_times:
        - [0, midnight, "12:{minute:02} am"]
        - [1, "{hour} am", "{hour}:{minute:02} am"]
        - [12, midday, "12:{minute:02} pm"]
        - [13, "{hour12} pm", "{hour12}:{minute:02} pm"]
    phrases:
      date_without_year: "{day} {month}"
      date_with_year: "{day} {month} {year}"
      date_with_weekday: "{weekday} {date}"
      date_keys: You can also enter the {parts} on your keypad, then press the hash key. For {example}, that's {keys}.
  AU: *day_first
  IE: *day_first
  IN: *day_first
  NZ: *day_first
  ZA: *day_first
