format: 1
about: Silence gets a more helpful prompt each time, and the third in a row ends the call with the answers kept.
now: '2027-03-02T17:00:00-05:00'
agents: off
form: booking

steps:
  - call:
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - For English, press 1.
      - 日本語をご希望の方は2を押してください。

  - silence:
    hear:
      - How many people are coming?

  - silence:
    hear:
      - Sorry, I didn't hear anything.
      - How many people are coming? Please give a number from 1 to 12.

  - say: Five.
    hear:
      - What day would you like to come?

  - silence:
    hear:
      - Sorry, I didn't hear anything.
      - What day would you like to come? Please give a date, such as March 25.

  - silence:
    hear:
      - Are you still there? You can also press star for more options.
      - What day would you like to come? You can also enter the month and day on your keypad, then press the pound key. For March 25, that's 0 3, 2 5.

  - silence:
    hear:
      - I can't hear you, so I'll end the call.
      - Your answers are saved for now. Call back from this number to go on.
      - Goodbye.
    ends: true

result:
  status: in_progress
  answers:
    party_size: 5
