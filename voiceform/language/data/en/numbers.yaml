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
#   <less_than>      the sign <
#
# Reading starts from `amount`, `date` and `time`, for words that can be nothing else, and from `bare_amount`,
# `bare_date` and `bare_time`, for words that count only where that kind is asked for. Where patterns overlap,
# those that explain the most words win. The code also reads `idiom`, `padding`, `also_a_unit`, `things`, `member`,
# `member_link`, the rules from `topic` on, and those named `before_` or `after_` and a kind, which hold words that
# change a value beside them so that it is not read. Every other rule is a building block, to keep or replace.
#
# An amount is (figure or whole, + hundreds, hundredths, and decimals after so many zeros) x times + plus + cents.
# Said digit by digit, it is first, second and rest in a row. Its other slots are minus, counted and currency.
# Any pattern may also set:
#
#   <unsure=yes>     the value is read back
#   <alone=yes>      counts only as the whole answer
#   <weak=yes>       counts only if nothing else of its kind was said
#   <marked=yes>     a bare date or time that may fill a field which was not asked
#   <unbroken=yes>   no comma or full stop may come between its words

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
  # A suffix with another meaning makes an ordinal only of digits that match: 21st, where 12st is a weight.
  suffix_follows: {st: "(?<!1)1$"}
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
  # How a plural noun ends, and words that end so but are none. "Two tables" is then no number of guests.
  plural_endings: [s]
  not_plurals: [suits, fits, plus, guys, folks, tops, thats, adults, includes, pls, cheers, upstairs, downstairs,
    ladies, girls, boys, seniors, students, colleagues, members, visitors, heads, persons, individuals, peeps]
  # How a value is said with its unit: the singular, then the plural. Units of measure need no entry.
  units:
    people: "{number} person|{number} people"
    adults: "{number} adult|{number} adults"
    children: "{number} child|{number} children"
    tickets: "{number} ticket|{number} tickets"
    seats: "{number} seat|{number} seats"
    rooms: "{number} room|{number} rooms"
    nights: "{number} night|{number} nights"
    age: "{number} year old|{number} years old"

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
    - (good|nice|great|tough|tricky|hard) one|one (thing|question|problem|issue|tick|mo)
    - (two|2) (ticks|secs|shakes)|(hang on|hold on|wait|give me|gimme) [for] <n:1-10> (<minute_word>|seconds|sec)
    - (i'm|im|i am|we're|we are|doing|feeling) (fine|well|great|ok|okay|alright|not bad) today
    - (hope (you're|you are|all is)|are you) [doing] (well|ok|okay|good|alright) today|how can (i|you) help [me|you] today
    - (sounds|that's|very|all|looks) good

  minus: (minus|negative) <minus=yes>|<dash>
  times: {12: dozen, 100: hundred, 1000: k|grand|thousand|thou, 100000: lakh|lakhs, 1000000: million|mil|mill|mln|mn|m|mm,
    10000000: crore|crores, 1000000000: billion|bn|bil, 1000000000000: trillion|tn}
  scale: {12: dozen, 100: hundred, 1000: grand|thousand, 1000000: million|mil, 1000000000: billion}
  point: point [(oh|o) <zeros=1>] <decimals>
  fraction: "[and] (a half|1/2) <hundredths=50>|[and] (a quarter|1/4) <hundredths=25>|[and] (three quarters|3/4) <hundredths=75>"
  quantity:
    - "[<minus>] (<figure> [<point>]|<point>|<whole:0-999> <fraction>) [<times>]"
    - a dozen <whole=12>|a grand <whole=1000>|three quarters <hundredths=75>
    - ([a] half [of] <hundredths=50>|[a] quarter [of] <hundredths=25>|three quarters of <hundredths=75>) [a] <times:scale>
    - (a <whole=1>|one <whole=1>|<whole:1-99>) <times:scale> and a half <hundredths=50>
    - a (couple|pair) [of] <whole=2> [<times>]
    - <figure> [degrees] below [zero] <minus=yes> <unbroken=yes>
    - <figure> ish <unsure=yes>
    - <whole:1000000-999000000> and a half <plus=500000>
  counted:
    people: people|person|persons|ppl|pax|guest|guests|adult|adults|of us|diners|covers|passenger|passengers|
      travelers|travellers|riders|attendees|seat|seats|ticket|tickets
    children: child|children|kid|kids
    friends: friends
    groups: couples|families
    days: (day|days) [old]
    nights: night|nights
    rooms: room|rooms
    years: (year|years|yr|yrs) [old]|years of age|yo|y/o
    weeks: (week|weeks|wk|wks) [old]
    months: (month|months|mo|mos|mth|mths) [old]
    hours: hour|hours|hr|hrs
    minutes: minute|minutes|min|mins
    percent: percent|per cent|%
    seconds: seconds|secs
    millimetres: millimetres|millimeters
    centimetres: cm|cms|centimetre|centimetres|centimeter|centimeters
    metres: metre|metres|meter|meters
    kilometres: km|kms|kilometre|kilometres|kilometer|kilometers
    inches: inch|inches
    feet: ft|foot|feet
    yards: yd|yds|yard|yards
    miles: mi|mile|miles
    milligrams: mg|milligrams
    grams: g|gram|grams|grammes
    kilograms: kg|kgs|kilo|kilos|kilogram|kilograms
    ounces: oz|ounce|ounces
    pounds: lb|lbs
    stone: st|stone|stones
    millilitres: ml|millilitres|milliliters
    litres: l|litre|litres|liter|liters
    gallons: gal|gallon|gallons
    celsius: "[degrees] (celsius|centigrade)|(°|degrees) c"
    fahrenheit: "[degrees] fahrenheit|(°|degrees) f"
  # Words that multiply or name a currency, but are a unit where the field measures in one like it.
  also_a_unit: {metres: m, millimetres: mm, kilometres: k, pounds: pound|pounds}
  # What else is often counted, beyond words that look plural.
  things: table|tables|times|things|questions|dollars|bookings|reservations|drinks|car|dog|bag|box|bottle|chair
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
    CNY: cny|rmb|yuan
    KRW: ₩|krw|korean won
    ZAR: zar|rand
    BRL: brl|reais
    SEK NOK DKK: sek|nok|dkk|krona|kronor|krone|kroner
    PLN: pln|zloty|zlotys
    RUB: ₽|ruble|rubles|rouble|roubles
    AED: aed|dirham|dirhams
    THB: ฿|baht
    NGN: ₦|naira
    TRY: ₺|lira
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
    - both of us <whole=2> <counted=people>
    - make that one <whole=1>
    - (<figure> [<point>]|<whole:0-9> <fraction>) (out of|/) (5|10|five|ten) [stars]
    - "[<minus>] <currency> <quantity>"
    - <quantity> <currency> [and] <cents:1-99> <cent>
    - <quantity> <currency> [[and] <cents:10-99>|<cents:1-9> <unsure=yes>]
    - a <currency> <whole=1> [[and] <cents:10-99> [<cent>]]
    - <hundreds:1-9> <whole:10-99> <currency>
    - <cents:1-99> (cent|cents|pence|¢)
    - "[for] <quantity> <counted> and a (half <hundredths=50>|quarter <hundredths=25>)"
    - <quantity> [<counted>|<counted=people>] (including|counting|incl) (me|myself)
    - (only|just) (me|myself) (coming|going) <whole=1> <counted=people>|(by myself|on my own) <whole=1> <counted=people>
    - <currency> <figure> b <times=1000000000>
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
    - (a|an) <counted> <whole=1> [and a (half <hundredths=50>|quarter <hundredths=25>)] <article=yes>
    - (half <hundredths=50>|[a] quarter of <hundredths=25>|three quarters of <hundredths=75>) (a|an) <counted> <article=yes>
    - "[a] half <counted> <hundredths=50> <article=yes>|<counted> and a half <whole=1> <hundredths=50> <article=yes>"
    - a fortnight <whole=2> <counted=weeks> <article=yes>
    - (1/4|a quarter|one quarter) <hundredths=25> <alone=yes>|3/4 <hundredths=75> <alone=yes>
    - (born [in]|birth year [is]|class of) ['] (<figure>|<hundreds:19-20> <whole:00-99>) <counted=birth> <marked=yes>
    - (age|aged) <quantity> <counted=years> <marked=yes>
  sound_alike: {1: won, 2: to|too, 3: tree|free, 4: for|fore, 6: sex|sicks, 8: ate, 10: tin}

  before_amount: (half|third|thirds|quarter|quarters|fifth|tenth|double|twice|triple|percent) [of]|few|several|many|x|×
  after_amount: third|quarter|figures|thirds|quarters|fifths|eighths|tenths|halves|and a (half|quarter|third|bit)|something|odd|squared|
    dozens|hundreds|thousands|millions|x|×
  before_limit:
    - over|under|above|below|[no|not] (more|less|fewer|older|younger|greater) than|up to|upwards of
    - (mid|early|late) [-]|>|≥|≤|> =|<less_than> [=]
  after_limit: +|plus|(or|and) (more|less|fewer|over|under|above|below|older|younger|up)|' s
  before_age: nearly|almost|turning|turns|turn|(will|'ll|going to|gonna|about to) be|since|in|'|year|grade|not yet|not quite
  after_age: baby|next|tomorrow|soon|in (<month>|a|<n:1-12>)|on (<weekday>|my|his|her)|this (<weekday>|<month>|week|month)|ago
  before_length: "'"
  after_length: "'|\""

  # The people in a list such as "me, my wife and two kids". Each is `size` people (1 if unset), `times` over. Its slots:
  #   speaker; subject (the speaker, as a word that may also begin a sentence); companion; own (the speaker's relation)
  #   total (a number that may be everybody); uncounted (a plural with no number)
  relation: wife|husband|partner|spouse|boyfriend|girlfriend|fiance|fiancee|other half|date|son|daughter|child|kid|baby|
    toddler|infant|teenager|teen|boy|girl|mother|mom|mum|father|dad|brother|sister|friend|mate|buddy|colleague|coworker|
    boss|client|guest|aunt|uncle|cousin|niece|nephew|grandma|grandpa|grandmother|grandfather|grandson|granddaughter|
    roommate|neighbor|neighbour|carer|senior|student|(mother|father|brother|sister|son|daughter) in law
  relations: sons|daughters|children|kids|babies|toddlers|infants|teenagers|teens|boys|girls|little ones|brothers|sisters|
    siblings|friends|mates|buddies|colleagues|coworkers|clients|aunts|uncles|cousins|nieces|nephews|grandchildren|
    grandkids|grandparents|roommates|neighbors|neighbours|seniors|students|others|in laws
  kind_of: little|young|small|older|younger|baby|best|other|teenage|grown up|more
  whose: my|our|his|her|their
  how_many_of: <size:1-99>|a couple [of] <size=2>|both [of] <size=2>
  member:
    - "[just|only] (me|myself) <speaker=yes>|i <speaker=yes> <subject=yes>"
    - (i'm|i am|i'll be|i will be) [coming|going|dining|traveling|travelling] <speaker=yes> <subject=yes>
    - <whose> [<kind_of>] (<relation>|(parents|twins) <size=2>) <companion=yes> <own=yes>
    - (<whose>|the) <how_many_of> [<kind_of>] <relations> <companion=yes> <own=yes>
    - <how_many_of> of <whose> <relations> <companion=yes> <own=yes>
    - the (wife|husband|missus|baby|twins <size=2>) <companion=yes> <own=yes>
    - (a|an|one|1|another) [<kind_of>] <relation> [of mine] <companion=yes>|(a|my) plus one <companion=yes>
    - <how_many_of> [<kind_of>] <relations> <companion=yes>
    - (an|<size:1-99>) [<kind_of>] (adult|adults|grown ups|men|women|man|woman)
    - <size:2-20> couples <times=2>|another couple <size=2> <companion=yes>
    - <size:1-99> [more|other] [people|person|guests|of us] <total=yes>
    - "[<whose>|the|some|a few|several] [<kind_of>] (<relations>|family|team|group|class) <uncounted=yes>"
  member_link:
    - and [also]|n|plus|+|&|as well as|(not including|not counting|excluding|besides|apart from)
    - "[along|together] with <inclusive=yes>|bringing <unsure=yes>"

  # What a field is about, from its name and label. "Four people" can be volunteered only for `people`.
  topic:
    people: people|person|persons|guest|guests|party|group|diners|covers|passengers|travelers|
      travellers|riders|attendees|headcount|pax|of you
    adults: adult|adults
    children: child|children|kids
    tickets: tickets
    seats: seats
    days: days
    nights: nights
    stay: stay|staying
    rooms: rooms
    age: age|how old
    years: years
    weeks: weeks
    months: months
    hours: hours|hrs
    minutes: minutes|mins
    seconds: seconds
    percent: percent|percentage|%
    millimetres: mm|millimetres|millimeters
    centimetres: cm|centimetres|centimeters
    metres: metres|meters|in m
    kilometres: km|kilometres|kilometers
    inches: inches
    feet: ft|feet
    yards: yards
    miles: miles
    milligrams: mg|milligrams
    grams: grams
    kilograms: kg|kilos|kilograms
    ounces: oz|ounces
    pounds: lb|lbs|(weight|weigh) in pounds
    stone: in stone
    millilitres: ml|millilitres|milliliters
    litres: litres|liters
    gallons: gallons
    celsius: celsius|centigrade|° c
    fahrenheit: fahrenheit|° f
    birth: birth|birthday|birthdate|born|dob
    uncounted: rating|score|satisfaction|(room|seat|ticket|table|group|guest) number
  # A question that also shows the topic.
  telling_question: <how_many>|how old|born|birth|in <counted>|in pounds
  how_many: how many
  # In a field that asks for a limit, "up to 500" is an answer.
  asks_limit: budget|limit|max|maximum|minimum|the (most|least)|at (most|least)|up to
  # In such a question, the respondent is not among the people counted.
  omits_speaker: bringing|bring|additional|extra|other|others|besides|with you|joining you|accompanying|not (including|counting)
  # Words of a label that do not set one date or time apart from another, and words that name the beginning of a visit.
  general_word: day|date|time|when|what|which|of|the|for|your|preferred|requested|booking|reservation|appointment|visit
  start_word: arrival|arrive|arriving|start|from|pickup|pick up|check in|slot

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
