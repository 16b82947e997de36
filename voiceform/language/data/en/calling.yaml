# For the calls that campaigns place.
phrases:
  calling: "Hello, this is an automated call about {title}."
  calling_from: "Hello, this is an automated call from {owner} about {title}."
  calling_as: "Hello, this is an automated call from {owner}."
  stop_by_key: "To stop these calls, press {key} or say stop calling."
  stop_by_star: "To stop these calls, press star then {key}, or say stop calling."
  command_stop: "no more calls"
  voicemail: "Please call us back on {number}. You can also ask there to get no more calls."
  later_dialled: "To go on another time, call us on {number}."
  calling_today: "All right, we'll call you back today at about {time}."
  calling_tomorrow: "All right, we'll call you back tomorrow at about {time}."
  calling_on: "All right, we'll call you back on {day} at about {time}."
  called_in_error: "This automated call was placed in error. Sorry to have troubled you."
picking_up:
  screening: [name and reason, reason for calling, reason for your call, "why you're calling", why you are calling,
    screening service, screening this call, screening calls, screening their calls, call assistant, record your name,
    state your name, say your name, see if this person is available]
  holding: [stay on the line, please hold, hold on while, one moment while, try to connect, connecting you,
    connect you, let them know, see if they]
  voicemail: [leave a message, leave me a message, leave us a message, leave your message, leave your name,
    record your message, after the tone, at the tone, the beep, voicemail, voice mail, mailbox is full,
    mailbox of, voice message system,
    voice messaging system, "you've reached", you have reached, take your call, get to the phone,
    come to the phone, the person you are calling, "the person you're trying", the person you are trying,
    this person is not available, get back to you as soon]
calling_back:
  asks: [call me, call us, ring me, ring us, phone me, try me, call back, ring back, call again, try again at,
    try again after, try again tomorrow]
  not_us: ["don't call", do not call, "don't ring", never call, "i'll call", i will call, "i'll ring", i can call,
    "we'll call", let me call]
  before: [before, by]
  in_minutes:
    "30": [half an hour, a half hour, thirty minutes, 30 minutes]
    "5": [five minutes, 5 minutes, a few minutes, a couple of minutes]
    "10": [ten minutes, 10 minutes]
    "15": [fifteen minutes, 15 minutes, a quarter of an hour]
    "20": [twenty minutes, 20 minutes]
    "60": [an hour, one hour, 1 hour]
    "120": [two hours, 2 hours, a couple of hours, a couple hours]
    "180": [three hours, 3 hours, a few hours]
  in_days: {"7": [next week]}
  parts_of_day:
    "18:00": [evening, tonight, night, after work]
    "19:00": [after dinner]
    "14:00": [afternoon, after lunch]
    "09:00": [morning]
