title: "Visit for {first_name|you}"
operator: "+12025550199"
greeting: "Hello {first_name}."
closing: "Thank you, {first_name}. See you on {visit}."
summary: false
known:
  - {name: first_name, type: name}
  - {name: visit, type: date}
  - {name: born, type: date}
fields:
  - {name: dob, type: date, label: Date of birth, question: "What is your date of birth?", verify: born}
  - {name: coming, type: yes_no, question: "Can you come on {visit}?"}
  - {name: bye, type: note, question: We will free the slot., ask_if: not coming, then: end, outcome: cancelled}
  - {name: mood, type: integer, question: "How low is your mood, from 0 to 3?", min: 0, max: 3, allow: [dont_know, refused]}
  - {name: score, type: calculated, value: "mood * 2"}
  - {name: low, type: note, question: "Your score is {score}. A nurse will call.", ask_if: "score >= 4", alert: true}
