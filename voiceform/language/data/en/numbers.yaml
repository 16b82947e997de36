# How numbers and money are read and said. calendar.yaml does the same for dates and times.
#
# `numbers` holds the number words. Case and accents do not matter.
#
# `quantities` holds named rules. A rule is a pattern, a list of patterns, or a map from values to patterns.
#
#   at noon          these words; commas, hyphens and full stops between words are passed over
#   a|b   (a|b) c    one or the other
#   [the]            may be left out
#   <month>          another rule; if it is a map, the value fills the slot of that name
#   <whole:rule>     the same, filling the slot `whole`
#   <day:1-31>       a number in that range, in digits or words; 1st-31st takes ordinals, 00-59 needs two digits
#   <hour=12>        fills a slot, and takes no words
#   <figure>         any number, such as "twenty-one" or 1,250.50
#   <decimals>       the digits after "point"
#   <dash>           a minus sign
#
# Reading starts from `amount`, `date` and `time`, for words that can be nothing else, and from `bare_amount`,
# `bare_date` and `bare_time`, for words that count only where that kind is asked for. Where patterns overlap,
# those that explain the most words win. `idiom`, `padding`, `topic` and `telling_question` are needed too.
# Every other rule is only a building block, to keep, replace or leave unused.
#
# An amount is (figure or whole, + hundreds, hundredths, and decimals after so many zeros) x times + cents.
# Said digit by digit, it is first, second and rest in a row. Its other slots are minus, counted and currency.
# Any pattern may also set:
#
#   <unsure=yes>     the value is read back
#   <alone=yes>      counts only as the whole answer
#   <weak=yes>       counts only if nothing else of its kind was said
#   <marked=yes>     a bare date or time that may fill a field which was not asked

numbers:
  # A number below 100 that is not listed is put together from its tens and its units.
  words:
    0: [zero, nought]
    1: [one]
    2: [two]
    3: [three]
    4: [four]
    5: [five]
    6: [six]
    7: [seven]
    8: [eight]
    9: [nine]
    10: [ten]
    11: [eleven]
    12: [twelve]
    13: [thirteen]
    14: [fourteen]
    15: [fifteen]
    16: [sixteen]
    17: [seventeen]
    18: [eighteen]
    19: [nineteen]
    20: [twenty]
    30: [thirty]
    40: [forty, fourty]
    50: [fifty]
    60: [sixty]
    70: [seventy]
    80: [eighty]
    90: [ninety]
  # Words that multiply what comes before them.
  scales:
    100: [hundred]
    1000: [thousand]
    100000: [lakh]
    1000000: [million]
    10000000: [crore]
    1000000000: [billion]
    1000000000000: [trillion]
  ordinals:
    1: [first]
    2: [second]
    3: [third]
    4: [fourth]
    5: [fifth]
    6: [sixth]
    7: [seventh]
    8: [eighth]
    9: [ninth]
    10: [tenth]
    11: [eleventh]
    12: [twelfth]
    13: [thirteenth]
    14: [fourteenth]
    15: [fifteenth]
    16: [sixteenth]
    17: [seventeenth]
    18: [eighteenth]
    19: [nineteenth]
    20: [twentieth]
    30: [thirtieth]
    40: [fortieth]
    50: [fiftieth]
    60: [sixtieth]
    70: [seventieth]
    80: [eightieth]
    90: [ninetieth]
    100: [hundredth]
  # Added to each of the ordinals, where they change by gender or case: [o, a].
  ordinal_endings: []
  # Written after digits, as in 21st.
  ordinal_suffixes: [st, nd, rd, th]
  # May stand inside a number: "a hundred and one".
  joiners: [and]
  # Mean 1 only before a scale or something that is counted: "a hundred", "une personne".
  articles: [a]
  # Number words that are everyday words too.
  weak: [one, first, second]
  # Hold a number word, and no number.
  idioms: [a second, one second, one sec, one moment, first of all, at first, first name, second name,
    first time, second time, second thought, second thoughts, thanks a million]
  # Characters that stand for the digits 0 to 9.
  figures: ""
  # Whether a number is written as one word: "zweihundertzehn".
  compounds: false
  # "einundzwanzig"
  units_first: false
  # Whether a joiner may link tens and units: "treinta y uno".
  joined_tens: false
  # Tens that 10 to 19 may follow: "soixante-douze".
  tens_with_teens: []
  # Words in a field's label that do not name what it counts.
  not_nouns: [with, that, this, your, from, will, would, have, many, much, total, number, please]

quantities:
  # Words that may surround an answer which must otherwise stand alone.
  padding: um|uh|er|erm|hmm|oh|ah|well|ok|okay|so|yes|yeah|just|only|please|thanks|thank you|it's|it is|that's

  # Words that look like an amount, a date or a time, and are none.
  idiom:
    - (just|only) [for] (me|myself) (and|plus|with)
    - (this|that|the|which|any|no|another|other|each|every|some|last|next|right|wrong) one
    - <n:1st-99th> (one|floor|option|choice|available|class|place|street|avenue|grade|row|birthday|anniversary|thing)
    - good (morning|afternoon|evening|night)|one (morning|afternoon|evening)
    - <n:round_minutes> past
    - <weekday> (in <month>|<shift> month)
    - may i|(i|you|we|it|they) may
    - (hang on|hold on|wait|give me|just) [for] (a|one|a couple [of]) (minute|minutes|min|second|seconds|sec)
    - (how are you|how's it going|how are you doing) today
    - one (more|last) (time|thing|question)

  minus: (minus|negative) <minus=yes>|<dash>
  times: {12: dozen, 100: hundred, 1000: k|grand|thousand, 1000000: million|mil, 1000000000: billion}
  point: point [(oh|o) <zeros=1>] <decimals>
  fraction: "[and] (a half|1/2) <hundredths=50>|[and] (a quarter|1/4) <hundredths=25>|[and] (three quarters|3/4) <hundredths=75>"
  quantity:
    - "[<minus>] (<figure> [<point>]|<point>|<whole:0-999> <fraction>) [<times>]"
    - a dozen <whole=12>|(half a|a half) dozen <whole=6>|a grand <whole=1000>|half a million <whole=500000>
    - "[a] quarter of a million <whole=250000>|three quarters <hundredths=75>"
    - a million and a half <whole=1500000>
    - a (couple|pair) [of] <whole=2> [<times>]
  counted:
    people: people|person|persons|ppl|pax|guest|guests|adult|adults|of us|diners|covers|passenger|passengers|
      travelers|travellers|riders|attendees|seat|seats|ticket|tickets
    children: child|children|kid|kids
    groups: couples|families|friends
    days: day|days|night|nights
    rooms: room|rooms
    years: (year|years) [old]|years of age
    weeks: week|weeks
    months: month|months
    hours: hour|hours
    minutes: minute|minutes|min|mins
    percent: percent|per cent|%
  # Each key lists the currencies that the words can mean.
  currency:
    USD CAD AUD NZD SGD HKD MXN: $|dollar|dollars|buck|bucks
    USD: usd|us $|(us|u.s) (dollar|dollars)
    GBP: £|gbp|[british] (pound|pounds) [sterling]|quid
    EUR: €|eur|euro|euros
    JPY: ¥|jpy|[japanese] yen
    MXN: mxn|mx $|[mexican] (peso|pesos)
    CAD: cad|ca $|canadian (dollar|dollars)
    AUD: aud|a $|australian (dollar|dollars)
    CHF: chf|[swiss] (franc|francs)
    INR: ₹|inr|[indian] (rupee|rupees)
  cent: cent|cents|pence|p|¢
  amount:
    - "[for] <quantity> [(more|extra|fewer|less) <unsure=yes>] <counted>"
    - (add|remove|drop|take off) <quantity> [more] <counted> <unsure=yes>
    - "[a] (party|group|family) of <quantity> [<counted>|<counted=people>]"
    - "[a] (table|reservation|booking) for <quantity> [people|guests] <counted=people>"
    - "[for] (a|a single) (person|adult) <whole=1> <counted=people>"
    - (just|only) [for] (me|myself) <whole=1> <counted=people>
    # A stay, though "four days from Monday" without the "for" is a date.
    - for <quantity> (day|days) from <counted=days>
    - make that one <whole=1>
    - (<figure> [<point>]|<whole:0-9> <fraction>) (out of|/) (5|10|five|ten) [stars]
    - "[<minus>] <currency> <quantity>"
    - <quantity> <currency> [and] <cents:1-99> <cent>
    - <quantity> <currency> [[and] <cents:10-99>|<cents:1-9> <unsure=yes>]
    - a <currency> <whole=1> [[and] <cents:10-99> [<cent>]]
    - <hundreds:1-9> <whole:10-99> <currency>
    - <cents:1-99> (cent|cents|pence|¢)
  bare_amount:
    - <quantity>
    - for <quantity> <counted=people>
    - (we are|we're|we will be|we'll be) <quantity> <counted=people>
    - "[for] <hundreds:1-99> (<whole:00-99>|(oh|o) <whole:1-9>) <unsure=yes>"
    - (double <times=11>|(triple|treble) <times=111>) <whole:1-9> <unsure=yes>
    - <first:1-9> <second:0-9> <rest:decimals> <alone=yes> <unsure=yes>
    - <cents:1-99> p
    - (none|nil|nobody|no one) <whole=0> <alone=yes>
    - (half|a half|one half|1/2) <hundredths=50> <alone=yes>
    - <whole:sound_alike> <alone=yes> <unsure=yes>
  sound_alike: {1: won, 2: to|too, 3: tree|free, 4: for|fore, 6: sex|sicks, 8: ate, 10: tin}

  # What a field is about, from its name and label. "Four people" can be volunteered only for `people`.
  topic:
    people: people|person|persons|guest|guests|party|group|diners|covers|passengers|travelers|
      travellers|riders|attendees|seats|tickets|headcount|pax|of you
    adults: adult|adults
    children: child|children|kids
    days: days|nights|stay
    rooms: rooms
    years: age|years|how old
    weeks: weeks
    months: months
    hours: hours
    minutes: minutes
    percent: percent|percentage|%
    birth: birth|birthday|birthdate|born|dob
    uncounted: rating|score|satisfaction|(room|seat|ticket|table|group|guest) number
  # A question that also shows the topic.
  telling_question: how many|how old|born|birth

phrases:
  number_hint: Please give just the number, such as {example}.
  number_hint_range: Please give a number from {min} to {max}.
  number_digits: Please write it in digits, such as {example}.
  number_key: You can also press that number on your keypad.
  number_keys: You can also enter it on your keypad, then press the pound key.
  number_keys_decimal: You can also enter it on your keypad, with star for the decimal point, then press the pound key.
  number_whole: It needs to be a whole number.
  number_places: It can have at most {places} decimal places.
  number_range: It needs to be between {min} and {max}.
  number_min: It needs to be at least {min}.
  number_max: It can't be more than {max}.
  number_negative: minus {number}

regions:
  GB:
    phrases:
      number_keys: You can also enter it on your keypad, then press the hash key.
      number_keys_decimal: You can also enter it on your keypad, with star for the decimal point, then press the hash key.
