# Commands and small talk, as templates. A template is written like a phrase in talk.yaml, and may also hold:
#   <kind>   any phrase of that kind, from the list below
#   a ... b  a few words in between, with no negation, in one sentence
#   a && b   the same, in either order
#   ^a  a$   at the start or the end of a clause
kinds:
  staff: [
    human, humans, human being, operator, operators, representative, representatives, rep, agent, agents,
    advisor, adviser, manager, supervisor, receptionist, employee, colleague, colleagues, associate,
    specialist, consultant, "(member of|) staff", "(team|staff) member",
    "(real|live|actual|living|physical|proper|normal) (person|people|voice)",
    "(someone|somebody) (real|alive|in charge|senior)", "customer (service|services|support|care)"]
  anyone: [
    person, people, someone, somebody, anyone, anybody, reception, front desk, restaurant, hotel, office,
    management, owner, boss, your team, support]
  machine: [
    robot, robots, bot, bots, chatbot, chat bot, machine, machines, computer, computers, ai, "a.i",
    artificial, automated, automatic, automation, recording, recorded, program, software, android, virtual,
    voicemail, chatgpt, answering machine]
  bot: [
    robot, bot, chatbot, chat bot, ai, "a.i", "artificial (intelligence|)", automated, chatgpt, android,
    cyborg, "(computer|software) (program|generated|voice)", "virtual (assistant|agent)"]
  alive: [
    human, human being,
    "(real|live|actual|living|real life|real live|genuine|actual live) (person|human|being|woman|man|individual)",
    flesh and blood, sentient]
  really: [really, actually, even, just, truly, in fact, indeed, honestly, currently, now, not, like, only]
  is_it: [
    "(are|r|aren't) (you|u)", you are, you're, ur, "is (this|that) (thing|voice|)", "(if|whether) this is",
    "(am i|i am|i'm|are we|have i been) (really|actually|currently|now|) (talking|speaking|chatting|texting|dealing|conversing|communicating|interacting|messaging|on the phone) (to|with|)",
    "(consider|call|classify|describe) yourself (as|to be|)", think of yourself as, could you be,
    you identify as]
  talk: [
    "(speak|speaking|talk|talking|chat|chatting|communicate|deal) (directly|) (to|with)", "(speak|talk)",
    "(a word|a chat|in touch|a conversation) with", "(get|go) through to", "get (a|) hold of"]
  hand_over: [
    transfer, transferred, connect, connected, forward, redirect, redirected, escalate, switch me,
    "(pass|put|hand|patch|send|direct) (me|us|this call)", "(passed|put|patched) (through|on|over)"]
  want: [
    want, wanted, need, like, prefer, rather have, demand, require, request,
    "(get|give|find|fetch|bring) (me|us)", gimme, "can i (get|have)", contact, reach]
  booking: [
    reservation, reservations, booking, bookings, appointment, appointments, table, order, room, session,
    slot, visit, ticket, tickets, request, subscription, stay, delivery]
  arrangement: [
    reservation, reservations, booking, bookings, appointment, appointments, request, subscription,
    "(my|our) (table|order|slot|ticket|tickets)"]
  undo: [
    cancel, cancelling, canceling, cancellation, cancelation, call off, delete, remove, scrap, scratch, drop,
    clear, nix, void, undo, erase, trash, ditch, axe, kill, release, withdraw, revoke, rescind, annul,
    terminate, abort, unbook, get rid of, give up, do away with, "take (back|off)", forget]
  undone: [
    cancelled, canceled, called off, deleted, removed, dropped, scrapped, voided,
    "(no longer|not) (needed|necessary|required|wanted)"]
  contact: [
    call, calling, calls, ring, ringing, phone, phoning, text, texting, texts, message, messaging, messages,
    contact, contacting, contacted, called, texted, bother, bothering, harassing, pestering, spamming,
    messaged, bugging, reach out, reaching out]
  unwanted: [
    "(don't|do not|no longer|never) (really|ever|even|) (want|wanna|wish|need)",
    "(rather|prefer) (you|that you|) (not|didn't|did not|don't|stopped)", no need]
  for_good: [any more, anymore, ever again, "again (ever|)", any longer, in future, in the future, from now on]
  some_time: [
    later, later on, tomorrow, tonight, "(this|in the|tomorrow) (morning|afternoon|evening)",
    "next (week|month)", "(on|next|) (monday|tuesday|wednesday|thursday|friday|saturday|sunday)",
    "(another|some other|a different|a better|a later) (time|day)",
    "in (a|an|a few|a couple of|half an|five|ten|twenty|5|10|15|20|30) (bit|while|hour|hours|minutes|mins|days)",
    "after (work|lunch|dinner)", at the weekend]
  relative: [
    wife, husband, partner, son, sons, daughter, daughters, kid, kids, child, children, baby, mum, mom,
    mother, dad, father, parents, sister, brother, friend, friends, girlfriend, boyfriend, grandma,
    grandmother, grandpa, grandfather, family]
  endearment: [honey, hon, hun, babe, darling, sweetie, sweetheart, dear, love, mum, mom, dad, kids, guys]

# What respondents say for each command.
#   anywhere: counts wherever it comes, even beside a value
#   aside:    counts wherever it comes, unless the question is answered too
#   alone:    counts when nothing else is said
#   weak:     counts when nothing else is said, and it cannot be the answer
# A command's English name always counts as `alone`.
commands:
  repeat:
    anywhere: [
      "(repeat|repeating|restate|reiterate|rephrase|replay) (that|it|this|the|what|your|yourself|please)",
      "^come again", "(sorry|uh|um|huh|what) come again", "say (that|it|this|) (again|over)", "(say|ask|read) ... (again|one more time|once more)",
      "what (did|'d) (you|u) (just|) (say|ask|mention|tell)", "what (was|is|'s) (the|your) (last|) question",
      "what (are|were) (the|my) (options|choices)", "(need|want|like) (that|it|this) repeated",
      "repeat (for me|again)"]
    aside: [
      repeat, repeated,
      "(didn't|not|couldn't|can't|don't) (quite|really|) (hear|catch|understand|follow|get that|get what)",
      "(wasn't|not) (listening|paying attention)", "missed (that|what|the last|the question)", one more time,
      once more, once again, "(tell|run|go over|hear|play) ... again",
      "what (was|were) (that|it|said|you|the last)", "what ... did you",
      "(tell me|remind me|forgot) what you", "(not|wasn't) able to (hear|understand)",
      "(couldn't|can't) make (that|it) out", "read (that|it) back", what do you mean,
      "speak (up|louder|slower|more slowly)", slow down, pardon, "you (broke|cut) (up|out)", repeating,
      "(you're|you are) (breaking|cutting) (up|out)", lost you, what the question, "speak (more|) clearly",
      "(no|bad|poor|weak) (signal|reception|connection|line)",
      "(line|signal|connection) is (bad|poor|terrible)",
      "(didn't|did not|not|couldn't|can't|cannot|don't) (quite|really|) (hear|catch|understand|follow|get) (you|that|it|what you said|the question)",
      say again, "i'm (confused|lost)", "missed (that last one|the last part)"]
    alone: [
      what, "what('s| is) that", huh, eh, "sorry ?", excuse me, say what, you what, what you say,
      beg your pardon, louder, slower, missed it]
    weak: [again]
  back:
    anywhere: ["(previous|last) question", "back (a|one) (step|question)", "go back (a|one) (step|question)"]
    alone: ["go back (one|)", back up, step back, undo, "(scratch|undo) that", take me back]
    weak: [previous]
  skip:
    anywhere: ["skip (this|that|the) (question|one)", next question]
    aside: ["(rather not|prefer not to|don't want to|do not want to) (say|answer|tell|give|share)"]
    alone: ["skip (it|this|that)", move on, "leave (it|that|this) (blank|empty|out)"]
    weak: [next, pass, no comment, not applicable, "n/a"]
  change:
    aside: ["(change|correct|fix|edit) (my|an|that|the) (last|previous|earlier|) answer", i made a mistake]
    alone: ["(change|fix|edit) (something|it|that)", "make a (change|correction)"]
    weak: [edit, correction]
  why:
    anywhere: [
      "why (do|would|are|does) (you|it|that) ... (need|ask|asking|want|matter)",
      "why (is|'s) (that|this) ... (needed|necessary)", "what do you need ... for",
      "why (do|should|must) i ... (give|tell|answer|say)"]
    alone: [
      what for, how come, "why('s| is) that", "what('s| is) (that|this|it) for", why ask,
      "why do you (need|want) to know"]
  wait:
    aside: [
      "(hold|hang) on", "(one|1|just a|wait a|give me a|gimme a|on a) (moment|second|sec|minute|min)",
      bear with me, "let me (think|see|check|look|find|ask)",
      "i need (a moment|a minute|a second|more time)",
      "(give me|gimme|just|wait) (two|2|a few|a couple of) (seconds|secs|ticks)", brb,
      "(speak|talk|check) (to|with) my <relative> (first|)",
      "(i'll|i will|i'd|i|we'll) (have|need) to (check|look|ask|think|find out)$",
      "(let me|lemme) (just|quickly|) (think|see|check|look|find|ask|grab|get my|get the|get a|go and|double check)",
      "(i'll|i will|i need to|i have to|i'm going to|gotta) (just|) (go and|) (ask|check with) (my|the|him|her|them)",
      "i'm (just|) checking $", "(someone|somebody)('s| is) at the door",
      "(wait|hold on|hang on) (a|one) (tick|mo|bit)", "(one|just a) (mo|tick)", "(two|2) (secs|ticks)"]
    alone: [
      "(hold|hang) on a (moment|second|sec|minute)", "a (moment|second|sec|minute)", please wait,
      please hold, brb, be right back, "(i'm|) thinking"]
    weak: [hold, moment]
  link:
    anywhere: [
      "(text|send|sms|message|give) ... link", "(text|send) me the form",
      "(do|finish|fill|complete) (it|this|that|the form) ... (online|on the web|by text)"]
    alone: ["(a|the) link", web form, "text (it|that) to me"]
    weak: [text me, online, website]
  operator:
    anywhere: [
      "<talk> ... <staff>", "<talk> ... <anyone>", "<hand_over> ... <staff>",
      "<hand_over> ... (to|with) (a|the|your|) <anyone> $",
      "<want> (a|an|the|your|some|) (real|live|actual|human|) <staff>",
      "(transfer|connect|forward|redirect) (me|the call|my call)", "(put|patch) (me|) through",
      "(get|pass|put) me (on to|onto|over to)", "hand me (over|off)", "<staff> ... (speak|talk) (to|with)",
      "<anyone> ... (speak|talk) (to|with)", "(someone|somebody) (else|) on the (line|phone)", live chat,
      "(help|assistance|helped|assisted|served|hear) (from|by|of) (a|an|the|) <staff>",
      "(help|assistance) from (a|) <anyone>",
      "(is there|are there|do you have|have you got) (a|an|any|no) (real|live|actual|) <staff>",
      "(is|are) (there|) (anyone|anybody|someone|somebody) (else|real)",
      "<staff> (to|) (help|assist|call|handle|take over)"]
    aside: [
      "(speak|talk) (directly|) (to|with) (the|your|a|an|one of|reception|customer)",
      "(to|with) (a|an|this|some) (machine|robot|bot|computer)",
      "(don't|not|hate) ... (to a machine|to machines|robot|robots|bot|bots)",
      "(want|need|get me|give me) a person", "(someone|somebody) else (help|please)",
      "(call|get|fetch) (me|) (the|a|your) (manager|supervisor)",
      "(don't|not) want to (talk|speak) (to|with) you", "(get|give|find) me (someone|somebody)",
      "can (someone|somebody|anyone) help", a word with, "(can|could|may) i (speak|talk) (to|with)",
      "(manager|supervisor|owner) (available|there|in)",
      "(real|live|actual|human) (person|human|agent|being|operator)",
      "(tired|sick|enough|fed up) (of|with) ... <machine>",
      "(don't|not|hate|no more) ... (a|an|this|) (robot|robots|bot|bots|chatbot)",
      "(can|could|have) (someone|somebody|a person) ... (call|ring|phone) me",
      "(you're|you are|this is) (useless|not helping|no help)"]
    alone: [
      "(a|an|the) operator", "a (human|person)", representative, "(a|an|the|) (real|live|actual) <staff>"]
    weak: [
      "customer (service|support)", agent, human, person, someone, manager, supervisor, reception,
      receptionist, staff, "<staff>"]
  language:
    anywhere: [
      "(change|switch) (the|) (language|languages)", "(another|different) language",
      "(you speak|switch to|continue in|this in) (english|spanish|french|german|japanese)",
      "(don't|not) speak english"]
    alone: [
      "(in|speak) (english|spanish|french|german|japanese|portuguese|italian|chinese)",
      "(en|habla|hablo|) español (por favor|)", "(en|) français", "(auf|) deutsch (bitte|)",
      "日本語(で|)(お願いします|)"]
    weak: [english, spanish, french, german, japanese, portuguese, português, italian, italiano, chinese]
  restart:
    anywhere: [
      "(start|begin) (all|it|this|) over", "(start|begin) (again|afresh)",
      "(start|begin) ... from (scratch|the beginning|the start|the top)", "back to the (beginning|start)"]
    alone: ["from the (beginning|start|top)", restart the form]
    weak: [reset]
  later:
    anywhere: [
      "(finish|continue|resume) (this|it|the form|) (later|another time)",
      "(call|ring|phone|text|try|contact) (me|us|you|) (back|again) ... <some_time>",
      "(call|ring|phone|text|try|contact) (me|us) <some_time>",
      "(call|ring|phone) (me|us|) back (at|after|in|when|around)",
      "(do|finish|continue) (this|the rest|the form) <some_time>",
      "(not|isn't|is not|'s not) (really|) a (good|great|convenient) (time|moment) $",
      "(caught me at|this is|it's|now is|now's) a bad (time|moment)",
      "(can't|cannot|can not) (really|) (talk|speak|chat|do this) (right now|now|at the moment|just now)",
      "(don't|do not) have (the|) time (right now|now|for this|at the moment)",
      "(i'll|i will|let me) get back to you"]
    aside: [
      "(call|ring) (you|) back", "(do|try) (this|it|again) (later|another time)", come back later,
      "(have to|got to|gotta|need to) (go now|run|hang up)", not a good time,
      "(do|finish) (it|this) tomorrow", "(call|ring) me (later|tomorrow)", "(can't|cannot) talk",
      "(i'm|i am|we're) (a bit|really|very|kind of|too|) (busy|driving|at work|in a meeting|in the middle of something) (right now|now|at the moment|just now)",
      "(i'm|i am) (driving|in a meeting|in the middle of something) $", "(talk|speak) later",
      "(call|ring) me back $"]
    alone: [
      "(have to|got to|gotta|need to) go", maybe later, "(another|some other) time", save for later, not now,
      bad time]
    weak: ["(call|ring) me back (later|)", not now, not right now, i'm busy, goodbye, bye]
  cancel:
    anywhere: [
      "<undo> (my|our|the|that|this|a|an|tonight's|today's|tomorrow's) ... <arrangement>",
      "<undo> (of|) (the|) <arrangement>", "(call off|release|give up) (the|my|our|that) ... <booking>",
      "(cancel|cancelling|canceling|cancellation) ... <booking>",
      "<booking> ... (cancel|to release|call it off|called off)",
      "(need|want|like|have|get|should|must|make sure|please|can) ... <booking> ... <undone>",
      "<booking> ... (to be|be) <undone>",
      "<booking> ... (is|'s) (no longer|not) (needed|necessary|required)",
      "(need|want|wanted|like|have|got|going|wish|calling|trying|possible|how) to cancel",
      "(can|could|may|do|must|will|would|should) (i|we|you) (please|just|) cancel",
      "(please|just|wanna|gotta|let's|i'll|pls) cancel", "^cancel",
      "(make|request|want|need|like) a cancellation", "cancel (it|that|this|everything|the whole thing)",
      "(no longer|don't|do not|won't|will not|not gonna|not going to) (actually|really|) (be|) (need|want|require|needing|use|using) (my|our|the|that|this) ... <booking>",
      "no longer (need|want|require) (a|an) <booking>",
      "<booking> ... (don't|do not|no longer|won't) (need|want) (it|) (anymore|any more)",
      "why (can't|cannot|won't) (i|we|you) cancel", "(forget|scrap|drop) the whole thing",
      "(don't|do not|no longer) (want|wish) to (book|continue|go on|go ahead|proceed|do this|bother) (anymore|any more|after all|)$"]
    aside: [
      "(can't|cannot|can not|won't|will not|unable to|not able to|won't be able to|not going to) (make it|come|attend|be coming|be there) (anymore|any more|after all)",
      "(tell|let) ... (can't|cannot|won't) (make it|come|be coming)", "(i'm|i am) (done|finished) with this",
      i give up]
    alone: [
      "forget (it|about it)", never mind, nevermind, "(don't|do not) bother", abort,
      "changed (my|our) (mind|minds) about (this|it|booking)"]
    weak: [quit, exit, "(i'm|) (not|no longer) interested", "(can't|cannot|won't) make it"]
  who:
    anywhere: [
      "<is_it> (a|an|some|some kind of|some sort of|one of those|) (real|live|actual|) <machine>",
      "<is_it> <really> (a|an|some|) <machine>", "(are|r) (you|u) ... <bot>",
      "(would|could|might) you be ... (a|an) <bot>", "you were (a|) (real|human|alive|robot|bot)$",
      "how (real|human) are you", "(you|you're|yourself) (as|) (a|an) <bot>", "<is_it> (a|an|) <alive>",
      "<is_it> <really> (a|an|) <alive>",
      "<is_it> (really|actually|even|not|) (a|an) (person|woman|man|live agent|real agent)",
      "<is_it> (really|actually|even|) (someone|somebody|) (real|alive|live|fake) $",
      "<is_it> (really|actually|) (real|alive|live|fake|person) or",
      "<is_it> (a|an|) ... or (a|an|) <alive>", "(human|person|real|alive) (,|) or ... <machine>",
      "<machine> (,|) or ... (human|person|real)", "(your|you|u) (a|an|) (robot|bot|chatbot|ai) $",
      "(your|you|u) (a|an) (machine|computer|human|real person|robot|bot|ai)",
      "you (sound|seem|talk|must be|might be|could be|may be) (like|) (a|an|) <machine>",
      "you (sound|seem) (like|) (a|) <alive>", "(is it|it's) (a|an) <alive> (i'm|i am|that)",
      "what (kind|sort|type) of ... (are you|you are)$",
      "who('s| is) (this|that|calling|speaking|texting|there|it|asking)", "who (are|r) (you|u)",
      "who (am i|i am|i'm) (speaking|talking|chatting|texting) (to|with|)", "who (this is|you are|dis)",
      whom am i, who do you work for,
      "(what|which) (company|business|organisation|organization) (is this|are you)",
      where are you calling from, "what('s| is) your name", "what are you (exactly|anyway|)$",
      "who did you say (you|this) (were|are|was|is)",
      "what('s| is) this (call|text|message|) (about|regarding|in regard to)",
      "why are you (calling|texting|messaging|contacting)", "(how|where) did you get (my|this) number",
      "is this (a scam|spam|legit|a sales call)", do i know you,
      "<is_it> ... <alive>", "<is_it> (just|) (a|an|some) ... <bot>", "(is there|do i have|have i got) (a|an) <alive> (there|here|on)",
      "(who|what) (exactly|the hell|the heck|on earth) (is this|are you|am i)", "who's (behind|sending|on the) (this|these|line|phone|other end)",
      "who (is|'s) (behind|sending) (this|these)", "who (sent|sends) (this|these|you)", "who (have i|did i) (reached|reach|called|call|got)",
      "who (do i have|am i dealing|am i on)", "who (made|built|created|programmed|owns|runs) you", "what (should|do|can) i call you",
      "(do you have|have you got|tell me|didn't catch|didn't get|may i have|can i get|know) (a|your) name", "(identify|introduce) yourself",
      "(tell|know|ask|wondering|wonder) ... (you're|you are) ... <machine>", "(human|person) (or not|on the other end)",
      "who (gave|sold) you (my|this) number", "(are|r) (you|u) (for real|real)", "who (you're|are you) (with|calling for)"]
  wrong_number:
    anywhere: [
      "(this is|it's|that's) (the|a) wrong number$",
      "(you have|you've|you've got|you got|you have got|must have|must be|reached|called|dialed|dialled|texted|texting|calling) (the|a|) wrong (number|person|guy|house|phone)",
      "^wrong (number|person|guy) $", "(no one|nobody|no-one) (here|) (by|of|with) that name",
      "(no one|nobody|no-one) (here|) (called|named)", "there('s| is) no ... (at|on) this number",
      "(doesn't|does not|no longer) (live|lives|work|works) here",
      "(doesn't|does not|no longer) (have|has|use|uses) this (number|phone)",
      "(not|isn't) (his|her|their) (number|phone)",
      "(don't|do not) know (anyone|anybody) (by|of|with|called|named)", "never heard of (him|her|them)",
      "(i'm|i am) not (that person|the person|who you)", "(mistaken|confused|confusing) me (for|with)"]
  stop:
    anywhere: [
      "(stop|quit|cease) (all|these|the|your|sending|sending me|sending these|sending me these|) <contact> (me|us|this number|here|my phone|my number|)$",
      "(stop|quit) <contact> (me|us|this number)",
      "(don't|do not|never) (ever|) <contact> (me|us|this number|here|) (again|anymore|any more)",
      "(don't|do not) <contact> (this number|here|me|us)$", "no more (calls|texts|messages)",
      "(take|remove|delete|get) (me|us|my number|my name|this number|my details) (off|from|out of) ... (list|lists|database|system|records)",
      "(remove|delete|lose) (my|this) number",
      "(don't|do not) (want|wish) (to be|to get|to receive|any more|these|your) (any|any more|these|your|more|) <contact> (again|anymore|any more|from you|)$",
      "<unwanted> ... <contact> (me|us|this number|here|from you|) <for_good>",
      "<unwanted> ... <contact> (me|us|this number) again", "<unwanted> to be <contact>$",
      "<unwanted> (you|you guys|you people) (to|) (keep|) <contact> (me|us|)$",
      "<unwanted> (to|) hear from you", "<unwanted> (any|) (more|further) <contact>",
      "(stop|quit|enough) (with|of|) (the|these|those|all these|all the|your) <contact>",
      "(sick|tired|fed up) (of|with) (the|these|your|you|all these|getting these) <contact>",
      "(want|need|like) (the|these|those|your|this) <contact> to (stop|end)", "make (the|these) <contact> stop",
      "(stop|quit) (sending|blowing up) (me|my phone)", "^(never|don't|do not) (ever|) <contact> (me|us|this number|here|) <for_good>",
      "(take|remove|get|want|put) (me|us|my number) (taken|) off (your|the|this) ... list",
      "(withdraw|revoke) (my|) consent",
      unsubscribe, "opt (me|) out", opt-out, "leave (me|us) alone", do not call list]
    alone: [remove me, take me off]

# Words that are no answer, and no miss either. An added language has only those that it gives itself.
small_talk:
  hello:
    aside: [
      "(can|do) you (still|) hear me", "are you (still|) (there|listening)", "(is|) (anyone|anybody) there",
      "you (still|) there ?", "is this (thing|) (on|working) $"]
    alone: [
      "(hello|hi|hey|hiya|hullo) (there|again|)", "good (morning|afternoon|evening)",
      "(i'm|i am) (back|here|still here)", "how are you (doing|today|)", testing]
  already_said:
    aside: [
      "(i|we) (just|already|'ve just|'ve already|have just|have already|'ve|have|) (told you|gave you that|gave it to you|answered that) (that|already|before|twice|)",
      "(i|we) (just|already|'ve just|'ve already|have already) (said|answered|did) (that|it|so|)$",
      "(i|we) said (that|it) (already|before)", "(like|as) i (said|told you)",
      "you (just|already) asked (me|) (that|this|)", "how many times do i have to (say|tell you) (it|this|)"]
  to_someone_else:
    anywhere: [
      "^<endearment> (,|) (what|when|which|where|how|who|are we|do we|do you|did you|are you|is it|can you|could you|shall we|come here|be quiet|stop|put that)",
      "(what|when|which|where|how|are we|do we|is it) ... , <endearment> ?",
      "(i was|i'm|i am|just|sorry|sorry ,) (talking|speaking) to (my|the|someone else|somebody else)",
      "(wasn't|was not|not) (talking|speaking) to you", "(i'm|i am) on the phone $"]
    alone: [not you, shh, shush, "(be|keep) quiet", "put (that|it) down", get down]

# What may come before a command of one word: "can I skip" is a command, where "I'm back" is not.
requests: [
  "(can|could|may|would|will) (i|we|you)", "i (want|need|would like|'d like) (to|a|an|the|)", "let('s| me)",
  just, now]
