format: 1
about: A survey answered with keys alone, a wrong key and the command menu included.
now: '2027-03-02T17:00:00-05:00'
agents: off
form: survey

steps:
  - call:
    hear:
      - Hello, this is the automated assistant for Riverside Cycles customer survey.
      - On a scale of 1 to 5, where 5 is the best, how was your last visit?

  - press: "4"
    hear:
      - Which of these did you like? Or say skip.
      - Say all that apply, or press 1 for The staff, 2 for The prices, 3 for The speed, 4 for The quality, and then the pound key.

  - press: "13#"
    hear:
      - Would you recommend us to a friend?
      - Say yes or no, or press 1 or 2.

  - press: "7"
    hear:
      - Sorry, that key isn't one of the choices.
      - Would you recommend us to a friend?
      - Say yes or no, or press 1 or 2.

  - press: "1"
    hear:
      - What is one thing we could do better? Or say skip.

  - press: "*"
    hear:
      - What would you like to do?
      - Say your choice, or press 1 for repeat, 2 for go back, 3 for skip, 4 for change an answer, 5 for why we ask, 6 for more time, 7 for a link to the web form, 8 for start over, 9 for finish later.

  - press: "3"
    hear:
      - May we email you about your answers?
      - Say yes or no, or press 1 or 2.

  - press: "2"
    hear:
      - Thank you for telling us how we did.
      - Your reference is <reference>.
      - Goodbye.
    ends: true

result:
  status: completed
  answers:
    rating: 4
    liked: [staff, speed]
    would_recommend: true
    may_contact: false
