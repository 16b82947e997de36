# What the conversation itself says. A phrase ending in _voice, _sms or _chat is for that channel.
# One ending in _2 or _3 is another wording of the same thing, and the wordings take turns.
phrases:
  greeting_voice: "Hello, this is the automated assistant for {title}."
  greeting_sms: "{title} (automated). Reply STOP to opt out."
  greeting_chat: "Hello! I'm the automated assistant for {title}."
  offer_resume: "You have an unfinished form. Shall we go on where you left off?"
  going_on: "Let's go on where you left off."
  starting_over: "All right, from the beginning."
  expired: "Your earlier form has expired, so let's start again."
  another_form: "Your earlier form was received, and can't be changed by text. This starts a new one."
  which_language: "Which language would you like?"
  one_language: "Sorry, this form is only in English."

  # Menus
  comma: ", "
  more: "more options"
  more_short: "more"
  voice_yes_no: "Say yes or no, or press 1 or 2."
  voice_yes_no_2: "Press 1 for yes, or 2 for no."
  voice_option: "{key} for {label}"
  voice_menu_one: "Say your choice, or press {options}."
  voice_menu_one_2: "You can press {options}."
  voice_menu_several: "Say all that apply, or press {options}, and then the pound key."
  voice_menu_several_2: "Name any of these, or press {options}, and then the pound key."
  voice_list_one: "{options}?"
  voice_list_several: "You can name any of {options}."
  voice_language: "For {label}, press {key}."
  sms_yes_no: "(1 yes, 2 no)"
  sms_several: "You can pick several, like 1, 2."
  optional_voice: "Or say skip."
  optional_voice_2: "You can say skip."
  optional_sms: "Or reply SKIP."
  optional_sms_2: "You can reply SKIP."
  optional_chat: "(Optional)"

  # Reading back
  line: "{label}: {value}."
  labelled: "{value} for {label}"
  labelled_words: "For {label}, you said {value}."
  labelled_words_chat: "For {label}, you wrote {value}."
  have_secret: "I have your answer for {label}."
  in_passing: "{value}."
  in_passing_2: "All right, {value}."
  i_have: "That's {value}."
  i_heard: "So that's {value}."
  i_heard_2: "That's {value}."
  you_said: "You said: {value}."
  you_said_chat: "You wrote: {value}."
  offer_statement: "You said: {value}. Shall I put that down for {label}?"
  offer_statement_chat: "You wrote: {value}. Shall I put that down for {label}?"
  noted: "Got it."
  noted_2: "Thanks."
  noted_3: "Okay."
  is_that_right: "Is that right?"
  is_that_right_2: "Did I get that right?"
  which_one: "Which do you mean?"
  summary_opening: "Here's what I have."
  summary_opening_voice: "Let me read that back."
  summary_question: "Is that all correct?"
  summary_question_2: "Is all of that right?"
  summary_again: "Is everything correct now?"
  summary_again_2: "Is it all right now?"
  from_before: "I have your earlier answers for {labels}."
  given: "already given"
  not_settled: "still open"
  still_open: "I still have no answer for {labels}."
  one_more_check: "One quick check before I send it."
  closing: "Thank you, your form has been received."
  still_needed: "We still need your answer for {labels}, so it isn't complete yet."
  reference: "Your reference is {code}."
  already_answered: "That one has been answered already."
  not_saved: "Your form had already been sent, so these changes were not saved. We have passed them on as a note."
  already_submitted: "Thank you, your form has now been received, so there's nothing more to do."
  goodbye: "Goodbye."

  # When something is not understood
  not_understood: "Sorry, I didn't get that."
  not_understood_2: "Sorry, I didn't follow that."
  still_asking: "I still need your answer for {label}."
  still_waiting: "What's your answer?"
  to_be_sure: "I want to be sure."
  to_be_sure_2: "Just a yes or a no, please."
  tell_more: "Thanks. Could you tell me a little more?"
  heard_nothing: "Sorry, I didn't hear anything."
  still_there: "Are you still there? You can also press star for more options."
  wrong_key: "Sorry, that key isn't one of the choices."
  wrong_key_chat: "Sorry, that isn't one of the choices."
  wrong_keys: "Sorry, I couldn't make sense of those keys. Press star for more options."
  wrong_keys_chat: "Sorry, I didn't get that."
  needs_speech: "This one can't be answered with keys."
  sorry: "Sorry about that."
  one_at_a_time: "Sorry, let's take them one at a time."
  i_had: "Sorry. I had {value}."
  heard_the_same: "Sorry, I heard the same thing again."
  keeping: "I'll keep the answer that I had."
  leaving_out: "Let's leave that one out."
  unresolved: "I'll mark that one as still open."
  way_out: "How would you like to go on?"
  cannot_hear: "I can't hear you, so I'll end the call."
  cannot_understand: "I'm sorry, I can't make out your answer, so the form hasn't been sent."
  going_quiet: "I'll pause here. Your answers are saved. Reply REPEAT when you'd like to go on."

  # Commands
  which_command: "What would you like to do?"
  command_repeat: "repeat"
  command_repeat_chat: "Repeat"
  command_back: "go back"
  command_skip: "skip"
  command_change: "change an answer"
  command_why: "why we ask"
  command_wait: "more time"
  command_link: "a link to the web form"
  command_link_chat: "Use the plain form"
  command_operator: "a person"
  command_language: "another language"
  command_restart: "start over"
  command_later: "finish later"
  command_go_on: "the next question"
  command_go_on_chat: "Next question"
  which_field: "What should I change?"
  nothing_to_change: "There's nothing to change yet."
  nothing_before: "This is the first question."
  cannot_skip: "Sorry, this one is needed."
  why: "It's needed to complete the form."
  take_your_time: "Take your time."
  take_your_time_2: "No hurry."
  go_on_please: "Go on."
  go_on_please_2: "I'm listening."
  go_on_please_sms: "Go on."
  go_on_please_chat: "Go on."
  offer_restart: "Do you want to clear your answers and start over?"
  later_voice: "Your answers are saved for now. Call back from this number to go on."
  later_hidden: "Please call again when you're ready."
  later_link: "Your answers are saved for now. I'll try to text you the link, so you can finish there."
  later_sms: "Your answers are saved for now. Reply here when you'd like to go on."
  later_chat: "Your answers are saved for now. Come back to this page when you'd like to go on."
  transferring: "I'll put you through. Please hold."
  nobody_answered: "Sorry, nobody is free right now. Let's go on with the form."
  no_operator: "Sorry, I can't put you through to anyone."
  operator_number: "To speak to a person, call {number}."

  # The link, and trouble on our side
  one_moment: "One moment."
  line_dropped: "Sorry, the line dropped for a moment."
  hear_it_out: "Before you agree, please hear this out."
  still_working: "Nearly there."
  having_trouble: "Sorry, I'm having some trouble."
  simple_way: "Sorry, I'm having some trouble, but we can go on."
  offer_link: "May I text you a link, so you can finish on the web?"
  offer_link_instead: "Shall I text you a link, so you can finish on the web?"
  link_on_its_way: "I'll try to text you a link to finish on the web. Or stay on the line and we'll go on."
  link_text: "{title}: finish your form at the link below. Reply STOP to opt out."
  ask_mobile: "I can't text this number. Key in a mobile number and then the pound key, or say no."
  confirm_mobile: "Shall I text the link to {number}?"
  cannot_text: "Sorry, I can't text that number. Let's go on here."
  error_try_again: "Sorry, something went wrong on my side. Please give your answer again."
  error_giving_up: "I'm sorry, something is wrong on our side. Please call back in a little while."
  call_too_long: "This call has reached its time limit."
  not_in_service: "Sorry, this line is not in service."
  which_form: "Reply with one of these words to begin: {words}. Reply STOP to opt out."

  # The plain web form
  entry_required: "Please answer this question."
  entry_unreadable: "Sorry, we couldn't read that."
  entry_stale: "This was changed to {value} after you opened the page. Check it and send the form again."

# Whether a label loses its capital inside a sentence.
lower_labels: true

# Words that carry on from the answer before.
continuing: [and, also, plus, because, but, which, oh and, as well as, so that, since, or]

# Replies other than yes and no to "Shall we go on where you left off?"
resuming:
  go_on: [continue, go on, carry on, resume, keep going, where I left off]
  restart: [start again, restart, from the beginning, from scratch, new one, new form]
  # And what people say on coming back from a pause, which is no answer.
  back: ["I'm back", I am back, ready, "I'm ready", go ahead, go on, continue, hi, hello, still there, are you there]

# A text that says little but this is taken as STOP.
opting_out: [stop texting me, stop texting, stop messaging me, stop sending me texts, stop sending messages, "don't text me", do not text me, no more texts, no more messages, unsubscribe me, opt me out, remove me from your list, take me off your list,
  please stop, please stop texting me, please stop sending me texts, stop please]

regions:
  GB:
    phrases:
      voice_menu_several: "Say all that apply, or press {options}, and then the hash key."
      voice_menu_several_2: "Name any of these, or press {options}, and then the hash key."
      ask_mobile: "I can't text this number. Key in a mobile number and then the hash key, or say no."

# What a listener says over a prompt. A sound never answers it; a word may answer a yes or no question.
backchannels:
  sounds: [mm, mmm, hm, hmm, mhm, mmhm, mmhmm, mm-hm, mm-hmm, mm hm, uh-huh, uh huh, uhhuh, aha, ah, oh, uh, um, er]
  words: [yeah, yep, ok, okay, right, alright, all right, sure, I see, got it, good, great, cool]
