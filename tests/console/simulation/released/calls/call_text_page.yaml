format: 1
about: One session goes from a call to texts to the web page, and nothing is asked twice.
now: '2027-03-02T17:00:00-05:00'
agents: off
form: booking

steps:
  - call:
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - For English, press 1.
      - 日本語をご希望の方は2を押してください。

  - press: "1"
    hear:
      - How many people are coming?

  - say: Four.
    hear:
      - What day would you like to come?

  - say: Text me the link.
    hear:
      - I'll try to text you a link to finish on the web. Or stay on the line and we'll go on.
      - What day would you like to come?
    texts:
      - |-
        Italiano table booking: finish your form at the link below. Reply STOP to opt out.
        <link>

  - hang_up:

  - text: Friday at 7pm
    texts:
      - |-
        Italiano table booking (automated). Reply STOP to opt out.
        Let's go on where you left off.
        Got it. Day: Friday, March 5. Time: 7 PM.
        Where would you like to sit?
        1) Indoors
        2) Terrace

  - text: terrace
    texts:
      - Does anyone have a food allergy? (1 yes, 2 no)

  - page:
    see: {filled: [party_size, day, time, seating]}

  - page: {has_allergies: no}
    see:
      filled: [party_size, day, time, seating, has_allergies]
      wrong: [name]

  - page: {name: Ada Lovelace}
    see: {finished: true}

result:
  status: completed
  answers:
    party_size: 4
    day: '2027-03-05'
    time: 19:00
    seating: terrace
    has_allergies: false
    name: Ada Lovelace
