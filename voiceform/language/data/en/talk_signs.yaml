# Words that show how a sentence is built and what it is for, as templates (see talk_commands.yaml).
# An added language has only the lists that it gives itself. Without them more answers are unsure, and fewer
# asides are heard.
signs:
  # What people book, and what they do then. In a request these say nothing more: "I'd like dinner on Friday".
  errand: [
    "<booking>", dinner, lunch, breakfast, brunch, meal, restaurant, hotel, trip, journey, flight, flights,
    ride, cab, taxi, bus, buses, train, car, rental, seat, seats, place, spot, apartment, house, home,
    property, vehicle, visiting, collect, enjoy, view, beginning, event, events, show, showing, movie, film,
    service, account, money, funds, balance, payment, transfer, party, group, date, day, time, type, kind,
    category, preference, choice, availability, available, space, eat, dine, come, arrive, arrival, travel,
    travelling, traveling, fly, flying, leave, leaving, depart, departing, departure, return, stay, rent,
    keep, use, watch, see, attend, pay, purchase, meet, begin, "(pick|picking|picked) (it|the car|) up",
    pickup, "(check|checking)-(in|out)", "(fly|flying|head|heading|go|going|come|coming) (out|back)",
    "drop (it|) off", "(set|sign) up", reserved, booked, scheduled, made, sent, done]
  # Never changes the meaning.
  padding: [
    "(was|were) born", "(i|we) (think|believe|guess|reckon|suppose)$",
    "^(i|we) (think|believe|guess|reckon)", "(i'd|i would) say", "(let's|lets) (say|see)", by the way,
    to be honest, "(that's|that is) it$",
    "if (that's|that is|it's|it is) (ok|okay|alright|all right|possible)", kindly, accordingly, exactly,
    right away, "(would|'d) rather", help me, be able to, "(find|get|book|make) one (for|on|at|that)", a lot,
    "(what|just what) (i'm|i am|we're) (looking for|after|asking for)",
    "(100|a hundred|one hundred) (percent|%) (right|correct|sure)"]
  # Says nothing straight after a value: "the large one".
  stand_in: [one, ones]
  # Echoes a question about somebody: "she's five", after "How old is your child?".
  person: ["<relative>", he, she, his, her, him, someone, somebody, anyone, anybody, "one of (us|them)"]
  # These two show a sentence, which may be kept as a statement.
  subject: [
    i, im, ive, we, he, she, they, "^my", "^our", "^his", "^her", "^the", "^someone", "^somebody", "^nobody",
    "^one of", "(my|our) <relative>"]
  verb: [
    "it('s| is| was| has| keeps)", its, "there('s| is| are| was| were)", theres, this is, is, are, was, were,
    has, have, had, keeps, "(isn't|aren't|wasn't|doesn't|won't|hasn't)", broke, stopped]
  # With the topic of a yes or no question, a yes: "my son has an allergy".
  having: [
    add, have, has, got, "'ve", need, needs, want, wants, am, "'m", is, are, "'re", "'s", suffer from,
    suffers from]
  # Takes back a no: "no, wait, my son does".
  affirms: [
    "(my|our) <relative> (does|do|is|are|has|have)$",
    "(he|she|i|we|they|one of us) (does|do|is|am|are|has|have)$"]
  # A yes or no that is only spoken of.
  reported: [
    "(not|never|wouldn't|didn't|can't|couldn't|won't|don't|haven't) (exactly|really|) (say|said|saying) (yes|no)",
    "(not|isn't|wasn't) a (yes|no)"]
  # Tells of what happened, so a command in free text is not meant: "I tried to cancel".
  story: [
    was, were, had, tried, asked, told, kept, wouldn't, couldn't, refused, nobody, no one, they, he, she,
    used to, ago, yesterday, "last (time|week|year)", when i, every time, hard to, impossible to]
  # Left over beside a value, unless the question is in the past too: "we had Friday".
  past: [was, were, had, did]
  # Makes "cancel" only a possibility: "can I cancel if I need to?".
  supposing: [
    "if (i|we) (need|have|want|had|cancel|can't|were)", in case, "cancel (later|for free)",
    "(fee|charge|cost|policy|deadline|penalty) (to|for|if|on) ... cancel(|ling|ing|lation)"]
  # Shows a try at the answer that gave no value, which is no statement.
  vague: [
    few, several, lot, lots, bunch, many, loads, handful, big group, sometime, some time, anytime, any time,
    any day, whenever, whatever, wherever, soon, soonest, early, earlier, late, later, flexible, usual, same,
    weekend, week, month, thinking, deciding]
  # Gives a statement a bearing on the answer beside it: "four, and my sister is coming".
  weighty: [
    coming, come, comes, join, joins, joining, bringing, bring, staying, late, early, free, available, "off",
    out, full, invited, there too, make it, "with (me|us)", kidding, joking, driving, interested, wrong,
    would, rather, prefer]
  # Asks to be told something.
  enquires: [
    "^(what|when|where|why|how) (is|are|was|were|do|does|did|can|could|will|would|should|'s|s)",
    "^how (much|many|long|far|late|early|soon|big|often)", "^(what|which) (time|kind|sort|type|days|day)",
    "(is|are) there", "(do|did) you", "have you (got|a|any)", are you,
    "^(is|are|was|does) (the|it|that|this|your|my|they)", "^(is|are) ... (?|or)",
    "(now|so|but|just) (is|are|does|will) (this|it|that)",
    "(is|will) (this|that) (going to|gonna|cost|take)", "^does", "^do (i|we|they)",
    "^(will|would) (there|it|i|we) (be|need|get|have|cost) ... ?",
    "(was|am|'m|just|) wondering (if|whether|what|where|how|when|about)",
    "(want|wanted|like|need) to (know|ask)", "(tell|let) me (know|) (if|whether|what|where|how|when|about)",
    "(a|quick) question (about|)", "double check (that|if|whether)", "(information|info|details) (on|about)",
    "i (heard|hear) (that|there|) you"]
  # Asks for something, and may be an answer.
  proposes: [
    "(can|could|may|shall) (i|we)", "(can|could|would|will) you", "(how|what) about",
    "(is it|would it be) (possible|ok|okay|alright)", "any chance (of|)"]
  # Plainly withdraws what was said before.
  takes_back: [
    "(i|we) (meant|mean)", "make (it|that)", "(no|nope) (,|) (sorry|wait|actually)",
    "(sorry|wait|actually) (,|) no", "(scratch|strike) that", correction,
    "(it|that) should (be|have been|say)", should have said, "my (mistake|bad)",
    "on second (thought|thoughts)", "i (made a mistake|misspoke|miscounted|got that wrong)",
    "change (it|that) to", changed my mind]
  # Of several values, brings in the one that is meant: "the show is at eight, so six".
  settles: [so, "(let's|lets|we'll|i'll) (do|say|take|make it)", go with, better]
  # Before the verb of a "May we ...?", these answer it.
  permits: ["(you|they) (can|may) (just|)", go ahead and, feel free to, "(fine|ok|okay) to"]
  forbids: ["(don't|do not)", "(you|they) (can't|cannot|may not)", "rather you (didn't|not)"]
  # Speaks of a value without giving it: a daydream, a past plan, hearsay, sarcasm, or the here and now.
  unmeant: [
    "(i|we) wish (i|it|we|that)", if only, "(would|could|'d) have been", "(was|were) (going to|gonna|supposed to)",
    so much for, never say never, "think about (it|that)", "(last|first) time", going on, "i (look|feel)",
    "(he|she|they) (said|say|says|want|wants)", "(said|says) (yes|no)", "^(is|was) (the|a|an)", "^is ... the (best|worst|top|good end)",
    "(is|being|was) (the|) (best|worst|highest|lowest|top)$", "scale (of|from)", "^(anyone|anybody) (got|have)",
    "^(yeah|oh) right$", "^oh sure", as if, "(i|we)('d| would) rather (be|not|you)",
    "are you (crazy|kidding|serious|mad|joking)", 🙄, 😂, 🤣, 😜, 😉, 🙃,
    "^(it's|it is) ... (now|already)$", today is, "(on|with) me$", "only (have|got)", "^(there's|you have) a",
    "(i'm|i am|go|going|come|get|step) (outside|inside)", "(have|need|got) to (leave|go|be out) at",
    "(going to|seeing|see|catching) (a|the) (show|movie|film|game|concert) at"]
  # In the owner's question, asks how things are. These other words tell only how they might be.
  factual: ["how (often|old)", "how much (is|was)", "^(do|does) (you|anyone|anybody)", "^is (water|anyone|anything)"]
  aspires: ["(want|like|love|try|trying|plan|need|hope|ought|going|mean) to", should, "(i|we) (would|did|will)$",
    "(he|she) (does|is)$"]
  # These two start a clause where a recogniser wrote no comma. The second changes the subject.
  new_clause: ["^and", because, cause, cos, "so (i|we) do"]
  by_the_way: [by the way, btw, oh and, and also, just so you know, fyi, for your information]
  # Shows that "cancel" is about something arranged before.
  earlier: [
    "(my|our|existing|earlier|previous|tonight's|today's|tomorrow's) ... <booking>",
    "(i|we) (have|had|'ve|made|placed|got) (a|an|got a|made a) ... <booking>",
    "(i|we) (had|have|'ve|already|) (booked|reserved|ordered|made|placed)",
    "(can't|cannot|won't|unable to|able to) (make it|come|attend|be coming)"]
  # Goes with any topic, so it does not tell one fact from another.
  light: [
    allowed, allow, permitted, bring, available, accept, accepted, offer, provide, serve, near, nearby,
    "close (to|by)", policy, possible, options, information, info, welcome, friendly, along, use, find, know,
    tell, ask, wondering, question, ok, okay, alright, kind, sort, guys, restaurant, place, today, time,
    usually, free, if, whether, on site, anywhere, somewhere]
  # Straight before or after an urgent word, these deny it.
  denial: [
    "(don't|do not|doesn't|does not|didn't|did not|can't|cannot|haven't|have not) (really|actually|) (have|see|notice|got|) (a|an|any|)",
    "(not|isn't|aren't|wasn't|no longer|never) (really|actually|) (a|an|any|on|)", "no (sign of|)",
    "(nothing|nobody|no one) (is|'s|) (on|)", "without (a|an|any|)"]
  denial_after: ["(is|has|'s) (gone|been fixed)$"]
  # Holds an urgent word, and is no alarm.
  harmless: [
    "fire (door|doors|extinguisher|escape|exit|drill|pit|place|safety)", "(was|got|been) fired",
    "gas (bill|station)"]
  # Opens what a phone adds to the end of a text.
  signature: [
    sent from my, "sent (from|via|with|using) (yahoo|gmail|outlook|mail for|samsung|iphone|android|siri)",
    get outlook for]
  # Beside a value, these make it a start or an end.
  from: ["(from|out of|leaving|departing|starting) (the|my|our|)"]
  to: ["(to|into|until|till|through|towards) (the|my|our|)"]
  # In the owner's name or question for a field: it holds a start, or an end.
  names_a_start: [
    from, origin, source, start, starts, starting, begin, check-in, checkin, checking in,
    "(pick|picking) up", pickup, "first (day|night)"]
  names_an_end: [
    destination, "^to", "to (?|.)", "where ... (going|headed|heading)", until, till, end, ends, ending,
    check-out, checkout, checking out, return, returning, "(drop|dropping) off", dropoff, "last (day|night)"]
  # In the owner's words for a free text: a question or a request is an answer to it.
  invites: [
    question, questions, request, requests, help, problem, issue, wrong, describe, description, message,
    comment, comments, note, notes, feedback, anything else, reason, enquiry, inquiry, ask, calling about,
    do for you, better, improve, suggestions]
  # In the owner's question for a free text: a bare "no" is an answer to it.
  polar: ["^(any|anything|is|are|do|does|did|have|has|would|will|can)", if any]

sentences:
  # Speech that ends in one of these broke off.
  dangling: [
    the, a, an, my, our, your, their, and, but, or, because, if, it's, its, i'm, there's, "'re", i, I, we,
    "'ll", i've, so, so basically, basically, the thing is, it's like, it's just,
    "i (want|need|would like|'d like|have|think it's)", "(i|we) (was|were)",
    "(name|number|address|problem) is"]
  # Likewise, but not in a question or after "to": "someone to talk to".
  stranded: [
    to, of, for, with, at, from, under, about, into, near, than, is, are, was, were, has, keeps, be, very]
  # Ends like one of those, and is whole.
  whole: [
    "(looked|looking) (at|into)", "(seen|attended|referred) to", dealt with,
    "(checked|tested|treated|seen) for", "you (are|were)",
    "(or|do|did|say|said|less|more|much|even|hope|guess) so", "(yes|no) (it|there) is", "as (it is|is)",
    "(how|way) it (is|was)", "used to (be|)", "supposed to (be|)",
    "(should|could|would|can|will|might|may) be", "(want|need|have|like|love|going|able) to",
    "(so|neither) (am|do) i", "(and|than) i", "(vitamin|plan|type|option|hepatitis|flat|block) a",
    "(taken care|think|know|aware) of", "(asked|paid|hoped|looking) for"]
  # True where words are joined into longer ones, as in Gasgeruch.
  compounds: false
  # True where verbs and particles follow what they govern.
  verb_last: false
