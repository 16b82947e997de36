# The words around an answer: yes and no, negation, doubt and corrections. Commands are in talk_commands.yaml.
#
# To add a language, put these keys, with its own words, into <tag>.locale.yaml beside your forms.
# A list that you give replaces the English one; a list that you leave out stays English.
#
# Case and accents do not matter, an apostrophe may be left out, and a hyphen may be a space.
# "(a|b) c" stands for "a c" and "b c"; an empty choice, as in "(a|) c", makes the group optional.
# Where phrases overlap the longest wins, so "no idea" is not a no.

phrases:
  "yes": "Yes"
  "no": "No"
  yes_no_hint: Please say yes or no.
  yes_no_hint_typed: "Please answer yes or no."
  choice_problem: Please choose {options}.
  choice_not_offered: That is not one of the options.
  choices_hint: You can name more than one.
  choices_none: None
  choices_too_few: Please choose at least {count}.
  choices_too_many: Please choose no more than {count}.

talk:
  # An outright yes or no.
  "yes": [
    "yes", yeah, yea, yeh, yah, ya, yep, yeap, yup, "yes(s|ss|sss)", yessir, aye, uh-huh, mm-hmm, mhm,
    affirmative, "you (bet|betcha)", roger that, no doubt, without a doubt, sure thing, by all means,
    why not, 👍, ✅, 👌, "y"]
  "no": [
    "no", nope, nah, naw, nay, "no(o|oo|ooo)", nuh-uh, uh-uh, negative, negatory, no way, not at all,
    not really, by no means, no need, "not (needed|necessary)", no chance, not a chance, not happening,
    "not (right|) now", not yet, "i('ll| will) pass", "(not|don't) (think|believe) so", i doubt it, "👎",
    "❌", "n", not this time, "(not|won't be|isn't) (needed|necessary|required)",
    "(don't|do not|won't) need (one|it|that|any)", "(none|nothing|nobody|no one) (that|) (i|we) know of",
    not interested, "not (that|as far as) (i|we) know (of|)",
    "not (that|as far as) (i'm|i am|we're|we are) aware (of|)", not to my knowledge, "(heck|hell) no"]
  # Words that approve or reject. A negation turns them round: "not right", "not wrong".
  right: [
    right, correct, correctly, "true", truth, accurate, exact, exactly, precisely, valid, proper, factual,
    fact, facts, the case, positive, ok, okay, okey, "(okey|okie) (dokey|dokie)", k, alright, all right,
    agree, agreed, concur, accept, approve, approved, approval, confirm, confirmed, works,
    "(will|would|should|'ll) (work|do)", suits, makes sense, spot on, checks out, bingo,
    "sounds (good|great|like a plan)", "go (ahead|on|for it)", proceed, continue, carry on,
    "(do|book|send|submit|got|nailed) it", "(i|we) (think|believe|guess|suppose) so",
    "that('s| is| would be) (about|exactly|) it", "what i (want|wanted|need|said|meant|asked for)"]
  wrong: [
    wrong, incorrect, incorrectly, "false", falsehood, untrue, inaccurate, invalid, erroneous, fake, a lie,
    mistake, mistaken, error, no good, bad, disagree, reject, decline, refuse, misheard, misunderstood,
    misspelled, misspelt]
  # Like `right`, but only a guess after other questions: "Any problems?" "It was fine."
  praise: [
    fine, good, great, perfect, perfectly, excellent, lovely, nice, cool, super, awesome, wonderful,
    brilliant, fantastic, terrific, ideal, acceptable]
  # Accepts a read-back, but after "Do you need a high chair?" could mean either.
  fine: [
    "(i'm|i am|we're|we are) (good|fine|ok|okay|alright|all right|all set)",
    "(no|not a) (problem|problems|worries|objection|objections|change|changes|more changes|mistakes)",
    not bad, "nothing (to change|wrong|else)", "(don't|do not) change (anything|it|that|a thing)",
    "(wouldn't|would not) change (anything|a thing|it)",
    "(we're|we are|everyone's|everyone is|it's|) all (good|fine|ok|okay) here",
    "(we're all|we are all|everyone's|everyone is) (good|fine|ok|okay)"]
  # A yes when it ends a clause that says nothing else: "I do", but not "I do not".
  surely: [
    sure, surely, certainly, definitely, absolutely, indeed, of course, for sure, totally, naturally, gladly,
    "(i|we) (do|am|are|did|have|will|would)", "(it|that|he|she|there) (sure|surely|) (is|does|was|did)",
    you are, please do, "sure (is|does|do)", "(i'd|i would) (like|love) (that|to)"]
  # Refuses the value that follows, or the one just before.
  not: [
    not, non, none, nothing, nobody, hate, dislike, avoid, never, cannot, without, except, excluding, nor,
    neither, instead of, rather than, other than, apart from, "(anything|anywhere|any day|any time) but",
    far from, hardly, no longer,
    "(don|doesn|didn|isn|aren|wasn|weren|won|wouldn|can|couldn|shouldn|haven|hasn|ain)'t", no one, no-one]
  not_after: [
    "(doesn't|does not|won't|will not|wouldn't|would not) (work|do|suit)", "is (out|impossible)",
    "(isn't|is not|'s not) (possible|an option)"]
  # No answer at all.
  unknown: [
    "(not|don't|didn't|wouldn't) (really|quite|even|actually|) (know|remember|recall)", dunno, idk,
    "(can not|could not|can't|cannot|couldn't) (really|quite|) (say|tell|answer|decide|remember|recall|be sure)",
    "(not able|unable|hard) to (say|tell|answer)",
    "(no|not a|haven't a|haven't got a) (earthly|real|) (idea|clue)",
    "(not|don't) have (a|an|any|the|that) (idea|clue|answer|information)", who knows,
    "no (knowledge|answer|opinion|preference|telling|way of knowing|way to know|way to tell)", good question,
    "(don't|not) think i know", "(can't|cannot) confirm", on the fence, beats me,
    "not (really|real|quite|too|so|entirely|totally|completely|exactly|100%|) (sure|certain|positive|confident)",
    unsure, uncertain, undecided, "(not|haven't) decided", "i (forget|forgot)", "(not|don't) (care|mind)",
    "(not|doesn't) matter", no comment]
  # Doubt. With `maybe` a reply is neither yes nor no; with `hedge` it is one of them, unsure.
  maybe: [
    maybe, perhaps, possibly, possibility, might, "may (be|not)", could be, either, both, depends, depending,
    torn]
  hedge: [
    probably, likely, hopefully, "(i|we) (think|guess|believe|suppose|reckon|hope)", if, unless, provided,
    as long as, kind of, sort of, somewhat, partly, partially, mostly, almost, nearly, usually, sometimes,
    used to, originally, last time, busy, unavailable, away, "(i|we|at|to|finish) work", working, closed,
    cancel, cancelled, "(was|were) (there|here)", already have, old, previous, rarely, barely, abroad,
    in hospital, "on (holiday|vacation)", out of town, fully booked, be done, let you know, get back to you,
    "(i'll|we'll|will) (confirm|decide|find out|know|check on)"]
  # Opens a question, at the start of a clause.
  question: [
    what, why, when, where, which, who, how, "(is|was) (it|that|this|there)", "are (you|there|they|we)",
    "(do|does|did) (you|they|i|we|it|that)", should i]
  # Next to a value, makes it a limit or a part of the answer.
  bound: [
    before, after, between, "at (least|most)", "(more|less|fewer|earlier|later) than", over, under, up to,
    above, below, plus, minus, another, more, extra, others, each, apiece, too, free, less,
    "(me|myself) and", "and (me|myself|my)", "(at the|) (earliest|latest)", onwards, max, maximum, minimum,
    tops, besides, fewer, twice, every, "(half|third|quarter) of", week of,
    "(a|per) (day|week|month|year|head)", "per (person|night)",
    "(and|with) (a|the|my|our) (baby|child|toddler|dog)", coming with, bringing, "joining (me|us)",
    week starting, following, eastern, pacific, gmt, utc, est, pst]
  # What joins two values.
  or: [or, otherwise, alternatively, /]
  to: [to, through, till, until, "-"]
  and: [and, also, as well, add, "&", +]
  but: [but, however, though, although]
  # Takes back what was just said.
  correction: [
    "(i'm|i am|) (so|) sorry", actually, wait, oops, whoops, rather, "i (mean|meant|said|repeat)",
    "(scratch|strike|forget) that", correction, my mistake, my bad, "on second (thought|thoughts)", hold on,
    hang on, "(hold|hang) on a (moment|second|sec|minute)"]
  # Asks for an answer to be changed.
  change: [
    change, changing, "changed (my|our) (mind|minds)", "make (it|that|this)", instead, switch, update, edit,
    fix, amend, adjust, modify, alter, move, reschedule, rename, replace, different, "correct (the|my)",
    "(should|must|needs to|has to) be"]
  # Noises and manners, which are never an answer.
  filler: [
    um, umm, uh, uhh, uhm, er, erm, ah, oh, hm, hmm, hmmm, mm, mmm, well, so, you know, hello, hi, hey,
    "good (morning|afternoon|evening)", "(that|this|which|the other) one", "out of (five|ten|5|10|100)",
    basically, honestly, anyway, hiya, ooh, huh, gosh]
  polite: [
    please, pls, plz, thanks, thank you, "(thanks|thank you) (a lot|so much|very much)", many thanks, thx,
    cheers, appreciate, appreciated, "for (your|the) (help|time)",
    "if (possible|you can|you could|you would|you don't mind)", would you mind,
    "that('s| is) (all|everything)", can't wait, looking forward, sir, madam, ma'am, bye, goodbye,
    good night, "see you (later|soon|then|)", you too, take care,
    "have a (good|nice|great|lovely) (day|evening|night|one)", mate, buddy, pal, dear, my dear, darling, sweetheart, hon,
    "(see|c) (u|ya) (later|soon|then|there|)", see you there,
    "(that was|that's|you've been|very) (very|so|really|) helpful", cheerio, bye-bye, laters, no rush,
    sorry about that]
  # Words that only carry a sentence along.
  carrier: [
    i, me, my, we, us, our, you, u, your, it, its, that, this, these, those, they, them, there, here, a, an,
    the, am, is, are, was, were, be, been, do, does, did, have, has, had, will, would, can, could, shall,
    should, may, must, s, d, m, ll, re, ve, im, id, thats, youre, lets, let, want, wanna, wanted, like, love,
    need, prefer, wish, get, got, give, take, go, going, gonna, make, put, say, said, think, believe, choose,
    pick, try, for, of, in, on, at, with, by, from, as, about, around, just, only, really, very, much, quite,
    pretty, completely, most, all, everything, something, some, any, then, now, again, still, already,
    sounds, sound, seems, looks, appears, answer, response, statement, question, option, details,
    "(how|what) about", "right (now|away)", make sure, "i('m| am) afraid", i forgot to, number of,
    "(see|check) if", is it possible, would it be possible, total, altogether, in all, born,
    "in (my|our) (group|party|family)"]

# These show that a value is wanted, where "my flight is on Friday" only tells of one.
wishes: [
  please, pls, want, wanted, wanna, like, love, need, needs, needing, prefer, preferred, preferably, ideally,
  wish, desire, require, intend, interested, hoping, thinking, looking, plan, planning, trying,
  "let('s| us| me)", "(can|could|would|will) (you|i|we)", "(how|what) about", ll, "(i|we|it|there) will",
  going to, should, ought, book, reserve, schedule, buy, make, find, get, give, set, put, send, transfer,
  pick, choose, take, try, check, search, go with, arriving, coming, returning, staying, best, enough,
  suffice, look, see if, enjoy, must have, start, starting, needed, order, hope to, preference, go for,
  go to, works, show me]

# Straight before or after a value, these make it a start or an end. They are left over, unless the question has them too.
ends:
  before: ["(by|from|since|until|till) (the|)"]
  after: [+]

# Matching what is said to a menu's options, and to the labels of fields.
options:
  earliest: ["earliest (one|)", "as early as possible"]  # of options that are times
  latest: ["latest (one|)", last one, "as late as possible"]
  all: [all, everything, both, "(all|both|each) of (them|those|these|the above)", every one]
  none: [none, nothing, neither, "no", nope, "(none|neither) of (them|those|these|the above)", not any]
  articles: [the, a, an]                   # may be left off the front of a label
  plurals: [s, es]                         # endings that leave a word's meaning as it is
  endings: [ing, ed, al, y, ies, ious, e]  # endings that leave it close: a match is read back
  opposites: [free, less, un, anti]        # as after a negation, no word of such a label stands for it alone
  key_words: [option, number, press, key, choice, one]  # said beside a menu's number

# What a field of each type may be called, besides its label.
field_words:
  date: [date, day]
  time: [time]
  name: [name, surname, first name, last name, spelling]
  phone: [phone, phone number, number, mobile]
  email: [email, e-mail, email address]
  address: [address]
  postcode: [postcode, post code, postal code, zip, zip code]
  money: [amount, price]

# How a new value is brought in after its field is named: "change the address to ...".
becomes: [to, is, are, was, "it('s| is| was)", "that('s| is)", "i said"]

# How a question ends when it only checks what was heard.
checks: ["(that|this|it|everything|all) (right|correct|ok|okay)", "(right|correct) ?"]

# Texts that need no reply.
messages:
  star: I meant  # what the star of a texted "*4" stands for
  reactions: [
    liked, loved, disliked, laughed at, emphasized, emphasised, questioned, reacted,
    "removed (a|an) (like|heart|dislike|laugh|exclamation|question mark) from", removed]  # before a quotation
  automatic: [
    "(auto|automatic|automated)-(reply|response|message)", autoreply, auto-responder,
    "(i'm|i am) (currently|) driving (.|,|!|-|and|now|right now|at the moment)", do not disturb,
    driving with focus, "out of (the|) office", "(not|isn't) monitored", unmonitored, "(do not|don't) reply",
    no-reply, "(not|cannot|can't|unable to) (accept|receive) (text|texts|sms|messages|replies)",
    not receiving notifications, "reply stop to", "text stop to", "number is (not|no longer) in service"]
