title: Elm Clinic
greeting: Welcome – we’re glad you called.
closing: See you soon.
urgent: {words: [chest pain], say: Hang up and call 911.}
fields:
  - {name: people, type: integer, min: 1, max: 9, question: "How many people? Count yourself.", invalid: Nine at most.}
  - {name: day, type: date, when: future, question: "Which day?"}
  - {name: card, type: note, question: "Please note: bring your card."}
  - {name: kind, type: choice, options: [Checkup, Vaccine, Blood test]}
  - {name: trouble, type: text, question: "What is the trouble?"}
