# People's names. There is no list of them: a name is words that are not in `everyday_words`, standing
# where a name would. To add a language, give these keys in its own words. Case and accents do not matter.
names:
  # Words that announce a name, whatever follows. One of `owners` may come before, and one of `linking` after.
  name: [name, names, full name, named me, i am called, i'm called, known as]
  given: [first name, given name, christian name, forename]
  family: [last name, surname, family name, second name]
  owners: [my, the, our, under the, under, in the, on the, on, use the]
  linking: [is, "'s", of, was, would be, will be, should be, is spelled, is spelt]
  # Words that announce a name if an unknown word follows, and words that only might.
  likely: [under, call me, you can call me, they call me, i go by, book it under, put it under, it's under]
  possible: [i am, i'm, im, this is, table for, a table for, booking for, reservation for, appointment for,
    you're speaking to, you're speaking with]
  # Words that follow a name.
  after: [is my name, is the name, that is my name, that's my name, is what you can call me, speaking, here]
  # Words between a name and its spelling.
  spelling: [spelled, spelt, that's spelled, that's spelt, it's spelled, it's spelt, that's, that is, which is,
    you spell it, i spell it]
  # Words before one letter of a name: "Anne with an E".
  detail: [with a, with an, with one, with double, with a double]
  # Kept as part of the name.
  title: [mr, mrs, ms, miss, mx, dr, doctor, prof, professor, rev, st]
  # Small words inside a name, which keep their small letter.
  particle: [van, von, der, den, de, del, della, di, da, dos, du, la, le, bin, binti, ibn, al, el, ter, das, los, las, dei, zu, af, bint, vander]
  # Those of them that cannot open a name.
  never_first: [den]
  # Kept after a name.
  suffix: [jr, sr, jnr, snr, junior, senior, ii, iii, iv]
  # Everyday words that are part of a name when typed with a capital before one.
  typed_names: [so, oh, ah, do, he, an]
  # Dictionary words that are also names, so that a recogniser may write them with a small letter.
  also_names: [white, black, brown, green, gray, grey, gold, silver, long, short, little, young, strong, rich, best,
    king, prince, knight, lord, bishop, pope, page, cook, baker, butler, carpenter, mason, miller, porter, potter,
    fisher, hunter, gardener, shepherd, barber, field, fields, wood, woods, hill, stone, brook, brooks, rivers, waters,
    lake, marsh, moss, lane, hall, wall, church, castle, mills, wells, banks, bridges, gates, park, parks, bush, reed,
    berry, rose, rice, bird, swan, lamb, wolf, bull, hart, day, may, winter, summers, frost, snow, north, west, bell,
    price, bond, cross, hope, love, law, hunt, ward, miles, burns, sharp, swift, wise, booth, chambers, holder]
  # Everyday words that sound just like a surname, which is what they are after a first name.
  sounds_like: {right: Wright, write: Wright, car: Carr, sure: Shaw, more: Moore, night: Knight, read: Reid,
    low: Lowe, would: Wood, hues: Hughes, mare: Mayer, tailor: Taylor, clerk: Clark, hey: Hay}
  # Words that may surround a name given alone.
  aside: ["yes", yeah, yep, "no", nope, not, ok, okay, sure, oh, well, so, hi, hello, hey, good morning,
    good afternoon, good evening, please, thanks, thank you, sorry, actually, i mean, i meant, i said, wait,
    make that, make it, just, it's, its, it is, it was, it should be, should be, it'll be, that would be,
    that'll be, for, of course, certainly, er, ah, that's wrong, wrong]
  # In a question, these words ask for a first name and a surname both.
  full: [full name, first and last name, first name and surname]
  # True where the spelling alphabet is made of names, so that three of its words are more likely a person.
  alphabet_of_names: false
  # True where the surname is said first.
  family_first: false
  # What simulated respondents are called.
  samples:
    given: [Ann, Marcus, Priya, Tomas, Naomi, Omar]
    family: [Lee, Okafor, Novak, Rivera, O'Neill, Lindqvist]

# One text, not a list, of words that are seldom a name and never part of a spelling. An underscore joins
# a phrase. Leave out words that are also common names, such as Will, May, Mark and Long.
everyday_words: >-
  a about above absolutely access accessible account across add added adding after afternoon afterwards again against
  agent ago ahead all allergic allergies allergy allowed almost alone along already alright also alternative
  although always am amazing an and anonymous another answer any anybody anymore anyone anything anyway anywhere
  apologies apparently appointment are area aren around arrive as ask asked asking assistant at available away
  awesome awful back bad bar basically bathroom be because been beer before begin behind being believe below
  beside better between big birthday bit blah book booked booking bookings both bother breakfast brilliant bring
  broken brother brunch business busy but buy by bye cafe call called calling came can cancel canceled
  cancellation cancelled cannot cant car card care chair change changed charge cheap check cheers child children
  choice choose city clear close closed closes coffee come comes coming company complaint confirm confirmed
  confused continue cool correct cost could couldn couple course cover cuisine customer damn date daughter days
  decide definitely delete delivery depends details did didn didnt different dine dining dinner directions do
  does doesn doesnt doing dollars done dont don't door down drink drinks driving dunno during each earlier
  early eat eating either else emergency end english enough entire error even evening ever every everybody
  everyone everything exactly excellent excuse expensive explain extra family fantastic far father feel few
  finally find fine finish finished first food forget forgot form free friday friend friends from fuck full
  further garden gas get gets getting give given glad gluten go goes going gone gonna good goodbye goodnight got
  gotta great group guess guest guests guys had hadn half hang happen happened happy has hasn have haven't
  having he hear heard heating help her here hers herself high him himself his hmm hold home honestly hospital
  hour hours house how however huh human hungry hurry husband i idea if ill important in incorrect indeed
  indoor indoors info information inside instead interested into is isn isnt issue it itself keep kidding kids
  kind kindly kitchen knew know language large last late later leak leaking least leave left less let lets like
  liked line link list listed listen live located location lol look looking lost lot lots louder lovely lunch made
  make makes making manager many matter maybe me meal mean means meant menu message midday middle midnight might mind
  mine minute minutes missed mistake moment monday money month months more morning most mostly mother move much must
  my myself nah near nearby nearest nearly need needed needs neither never nevermind new next nice night nobody
  none noon nor nothing now nowhere number numbers obviously o'clock of off offer office often on once
  only onto oops open opening opens operator option options or order other others otherwise our ours
  ourselves out outdoor outdoors outside over own pardon parking partner party pass past patio pay people per
  perfect perhaps person pick pizza place plus pm possible possibly pounds prefer pretty previous private probably
  problem put question questions quick quickly quiet quit quite rather read ready real really reason receptionist
  refund remember remind repair repeat reply representative reschedule reservation reservations reserve
  reserved restart restaurant restaurants return right robot room said same saturday say saying says seat seated
  seating seats sec second seconds see seems sell send sense sent serve service several shall she shit
  should shouldn show shut sick since sir sister sit sitting skip slower slowly small some somebody someone something
  sometime sometimes somewhere soon sort sounds speak special spell spelling staff start stay still stop
  stupid such suggest sunday support suppose system table tables take taking talk talking tell terrace terrible
  test testing text than thank that thats the their theirs them themselves then there theres these they thing
  things think thinking third this those though thought through thursday thx till time times to today
  together toilet told tomorrow tonight too totally towards tried trouble true try trying tuesday type
  understand understood unfortunately unknown unless unsure until up upon urgent us use used using usual usually
  vegan vegetarian very via visit voicemail waiting wanna want wanted wants was wasn water way we weather
  website wednesday week weekend weeks welcome went were weren what whatever whats wheelchair when whenever
  where whether which whichever while who whoever whole whom whose why wife window wine wish with within without
  wonder wonderful wondering wont word words work working works worry would wouldn wow write wtf year years yesterday
  yet you your youre yours yourself yup
  for hello hey hi just no not ok okay our please so sorry sure thanks wait well wrong yeah yep yes nope actually
  name names surname spelled spelt under january february september december
  one_moment one_minute one_second one_sec no_one which_one a_table a_moment a_minute a_second a_sec a_bit a_lot i_think i_believe i_guess i_mean i_meant i_said i_need
  i_want i_have i_do i_don't i_can i_will i_would i_live thank_you see_you are_you will_you will_do

phrases:
  name_spelled: "{name}, spelled {letters}"
  name_hint: Please give just the name.
  name_hint_full: Please give both the first name and the last name.
  name_by_spelling: Please spell it, one letter at a time. You can use words for letters, such as B as in Bravo.
  name_by_carrier: Please write "my name is", and then the name.
  name_invalid: That doesn't look like a name.
