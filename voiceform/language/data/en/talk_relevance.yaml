# Signs (see talk_signs.yaml) that tell an answer in free text from other talk.
signs:
  # Is about this conversation, or holds it up. Free text with any of these is unsure.
  astray: [
    # Waiting, and putting it off.
    let me, lemme, gimme, bear with, "(hold|hang) on", "(one|a|two) (sec|secs|moment|tick)", brb, sorry,
    "(no|oh) wait", standby, stand by, tbc, tbd, to follow, "(will|to) (confirm|hear back)", gotta,
    "^(oops|excuse me|pardon)", "i'd (rather|prefer)",
    "(i'll|i will|we'll|we will) (just|) (tell|explain|let|have to|send|show|be right|ask|check|call|text|get back)",
    "(i'm|i am|we're) (just|) (gonna|going to|about to)", "trying to (find|think|remember)",
    "(have|need|got|want) to (think|check|look|ask|find|go and|go get)",
    "(i'm|i am|we're) (just|still|) (driving|at work|on the bus|on the train|in public|in a meeting|in the car)",
    # The telling, in place of what is to be told.
    "(hard|difficult|easier|easy|awkward|how|where|rather|not|can't|cannot|won't|don't) ... (explain|describe|say|discuss|pronounce|spell|show you|go into|get into|talk about|put it|begin)",
    explain, "(to|can't) (type|text)", "(he|she|they|who|it|) knows",
    "(like|as) i (said|reported|mentioned|told)", "(like|of) (uh|um)$", a blank, "^(next|pass) (question|one|)$",
    "(where|how) to (start|begin)", "(long|short|whole) (story|version)", "here's the (thing|deal)",
    "what (it's|it is|they're) called", "(call|calls) (it|them|that)$",
    "(i|we) (forget|forgot|can't remember)", "(good|tough|hard) (question|one)", "(top of|off) my head",
    out loud, in person, "(over|on) the phone", "(none of|not) your business",
    "(it's|that's|it is|that is) ... (personal|private|embarrassing|complicated|confidential)",
    # Protest.
    "(already|just) (told|said|answered|explained|gave|sent|reported)", "(told|asked) you", you people,
    "(been|was|i'm) on hold", "(this|that) is (a pain|ridiculous|stupid|absurd|a joke|a waste|taking)",
    "waste of (my|) time", "(sick|tired) of", find out, running late, good point, kidding, joking,
    "(cut me off|interrupted|wasn't finished|not finished)", "(these|your|many|more|stupid) questions",
    "(this|these|the|your|do) (survey|surveys|form|robot|recording)",
    # The line.
    "(on|off) (speaker|speakerphone|mute)", "(other|bad) line", another call, "(my|phone) (battery|phone)",
    "(hear|hearing) (me|you)", "wrong (chat|person|thread|button)", meant for,
    "(ignore|disregard) (that|this)", autocorrect, alexa, siri, hey google, ok google,
    # Somebody else in the room.
    "good (boy|girl)", "(come|get) (here|down|off|back here)", "(stop|drop|leave) (it|that)$",
    "(would|will|can) you$", buddy, sweetie, sweetheart, babe, darling, "not (you|that one|now)",
    # Asking what we want.
    "(do|did|would) you (want|need|mean|like)", "(what|which|who|where|how|why)$"]
  # Stands for an answer that we do not have: "same as last time".
  points_elsewhere: [
    "same ... as", "^(the|) same (thing|again|)$", "(the|as) usual", "(that|the) same",
    "(see|as) (above|before|below|attached)",
    "(told|tell) (the|your) (other|last|) (guy|lady|woman|man|person|colleague|doctor|nurse|waiter)",
    "(on|in|check) (my|your|the|her|his|) (file|record|records|system|chart|notes|referral|ticket|review|email|letter|paperwork)",
    "you (already|should) (know|have)", ditto, "(what|whatever) ... (said|told|wrote|sent)", pic, pics,
    picture, pictures, photo, photos, video, screenshot, attachment, "(look|looked) (it|that|me) up",
    "(write|wrote|written) (it|that|this) down", "<relative> (knows|can tell|can explain|will know)",
    "(called|emailed|texted|wrote|rang|phoned) ... about (it|this|that)"]
  # Opens a question that has no question mark.
  inverted: [
    "^(do|does|did|is|are|was|were|am|has|have|can|could|will|would|should|shall|may) (i|you|we|they|he|she|it|this|that|there|the|my|your|someone|anyone|somebody|anybody)",
    "^(don't|didn't|isn't|aren't|wasn't|haven't|hasn't|can't|couldn't|shouldn't|wouldn't) (i|you|we|they|he|she|it|this|that|there|someone|anyone)",
    "^(didn't|isn't|wasn't|hasn't|doesn't) (the|my|your)", "how (long|much|many) ... (you|this|these)"]
  # Talk, its channel, orders, and us. Where we asked what is wrong, these leave even a `matter` unsure.
  talk: [
    you, u, tell, tells, told, say, said, ask, asks, asked, asking, mention, mentioned, talk, talking, speak,
    speaking, discuss, repeat, repeating, know, guess, thinking, remember, understand, listen, listening,
    listens, read, reads, mean, means, words, "(the|this) call", called, calling, text, texted, texting,
    typing, email, emailed, message, send, sent, sending, faxed, wrote, report, reported, reception, speaker,
    driving, barking, crying, "(he|she|they) (won't|doesn't|don't|keeps|keep)",
    "^(put|turn|get|go|come|stop|leave|shut)"]
  # People, and what they are up to. Words with these, or with `talk`, need a `matter` to be sure.
  chat: [
    i, im, ive, me, we, us, he, she, him, her, they, "<relative>", someone, somebody, anyone, nobody, people,
    "(this|that|these|those) (is|was|'s|are)", here, "(now|right now)$", almost done, says, think, call,
    signal, connection, line, knocking, boiling, checking, getting, waiting, get, put, go, come, take, give,
    turn, stop, sit, look, see, wait, hold, watch, leave, grab, shut, hurry, try, check,
    "^(not|don't|do not|yes|yeah|okay|ok)", "^no (,|) (no|not|the)"]
  # Names nothing.
  hollow: [
    thing, things, thingy, stuff, problem, problems, issue, issues, matter, situation, reason, reasons, deal,
    story, list, lot, lots, loads, few, couple, several, many, bunch, bit, little, big, whole, long, various,
    plenty, one, other, else, same, whatever, anything, somewhere, someplace, usual, obvious, weird, strange,
    odd, tricky, tough, hard, mess, nightmare, ridiculous, unbelievable, seriously, terrible, awful, annoying,
    urgent, emergency, help, happened, happening, question, hmmmm, ummm, uhhh, tbh, atm, rn, kinda, finally,
    ow, ouch, ugh, argh, lol, lmao, haha, ha, hah, omg, wtf, meh, wow, whoa, god, lord, jeez, geez, boy, man,
    dear, damn, crap, shit, shoot, yikes, phew, sigh, jesus, christ]
  # What people get in touch about: a fault, an ailment, a diet, a complaint or a suggestion.
  matter: [
    "(won't|doesn't|will not|does not)", keeps, stopped, nothing happens,
    "(is|are|'s|been|went) (out|cold|freezing)",
    "(came|fell|coming|falling|hanging|is) (off|out|loose|apart)", noise, noises,
    "(a|weird|clicking|grinding) sound", smell, water, heat, heating, power, snapped, hinge, knob, handle,
    burner, vent, cabinet, "(front|back|closet|bedroom|bathroom|garage) door", intercom, wifi, wi-fi,
    internet, tv, air conditioning, wobbly, wasps, bugs, "(don't|not been) (work|working)", detector,
    scratched, "(had to|made me) wait", "you (could|should)", "(can't think of|wouldn't change) anything",
    "(been|i'm|i am) feeling", "(get|have|need) ... (checked|tested|looked at|examined)", sleeping, breathing,
    stomach, heartburn, birth control, allergies, cholesterol, weight, thyroid, pregnancy, ringing in,
    "(not|isn't|aren't|stopped|quit) working",
    "(can't|cannot) (seem to|connect|get online|work|open|close|shut|start|stop|turn|drain|lock|light|heat|ring|come on|go|stay|eat|have|sleep|walk|breathe|move)",
    "no (lights|light|hot|heat|heating|water|power|electricity|gas|internet|pressure|air)", broke, broken,
    busted, cracked, crack, damaged, faulty, dead, stuck, jammed, loose, missing, blocked, clogged, backed up,
    backing up, burst, blown, blew, torn, bent, flat tire, hole, stain, mold, mould, damp, rust, leak, leaks,
    leaking, leaky, drip, drips, dripping, flooded, flooding, overflows, overflowing, flickering, flickers,
    trips, tripping, rattling, buzzing, banging, squeaks, smells, stinks, sparking, sink, toilet, tap, faucet,
    pipe, pipes, drain, shower, tub, boiler, furnace, heater, radiator, radiators, thermostat, ac,
    air conditioner, outlet, outlets, socket, breaker, fuse, lights, fridge, freezer, oven, stove, dishwasher,
    washer, dryer, disposal, window, ceiling, roof, wall, lock, doorbell, lift, elevator, fan, mice, rats,
    roaches, ants, brakes, engine, hurt, hurts, hurting, pain, pains, painful, ache, aches, aching, sore,
    swollen, swelling, itchy, itching, numb, stiff, bleeding, dizzy, sick, ill, tired, nauseous, vomiting,
    coughing, sprained, twisted, injured, fell, pregnant, depressed, anxious, cough, fever, rash, lump, mole,
    headache, headaches, migraine, migraines, infection, flu, a cold, asthma, diabetes, anxiety, depression,
    insomnia, blood, symptoms, checkup, check-up, physical, refill, prescription, medication, meds, vaccine,
    shot, screening,
    "(my|his|her|left|right|lower) (back|knee|knees|hip|shoulder|neck|ankle|wrist|foot|feet|leg|arm|chest|stomach|throat|ear|ears|eye|eyes|skin|tooth|heart)",
    "(allergic|intolerant) to", celiac, coeliac, lactose, gluten, dairy, nut, nuts, peanut, peanuts, walnuts,
    shellfish, fish, egg, eggs, soy, sesame, wheat, milk allergy, vegan, vegetarian,
    "too (long|slow|high|expensive|loud|small|hot|cold|late|early|busy)", "(was|wasn't|weren't|not) ready",
    rude, unfriendly, unhelpful, dirty, slow, late, overpriced, overcharged, charged, refund, cancelled,
    waited, never came, never arrived, never showed, nobody came, "^(more|less|fewer|better)",
    "(stock|offer|carry|hire|add) more", faster, quicker, sooner, cheaper, friendlier, cleaner, longer,
    shorter, earlier, lower, bigger, prices, price, staff, hours, parking, selection,
    "(would|'d) be (nice|great|good|helpful)", "keep (it up|up the|doing)",
    "(was|were|is|are) (great|excellent|perfect|lovely|fine|friendly|helpful)"]
  # In the owner's question: only words that show a `matter` are a sure answer.
  asks_what_is_wrong: [
    "(describe|what's|what is|about) the (problem|fault|issue|trouble)", "(what's|is|went) wrong", seen for,
    symptoms, brings you in, "reason for (your|the) (visit|appointment)", "needs (fixing|repairing)"]
  # Ends an address: what follows is something else.
  remark: [
    oh no, "(i|we) (am|'m|'re|are|have|'ve|'ll|think|need|can|do|don't|was)", "it('s| is| was| keeps)",
    "there('s| is)", "(the|my|our) ... (is|are|doesn't|isn't|won't)", please, "on second (thought|thoughts)",
    by the way]
