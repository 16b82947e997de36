title: Oak Street clinic
languages: [en-US, ja-JP, es-ES, fr-FR, de-DE]
closing: Thank you. We will call you.
urgent: {words: [chest pain], say: Call 911 now.}
fields:
  - {name: name, type: name, label: Name, question: "What is your name?", group: About you}
  - {name: member, type: code, label: Member number, sensitive: true, pattern: "[0-9]{6}", group: About you}
  - {name: reason, type: text, label: Reason, question: "What brings you in?", group: Your visit}
  - name: symptoms
    type: choices
    label: Symptoms
    required: false
    options: [Cough, Fever, "Aches, pains"]
    group: Your visit
  - {name: medicated, type: yes_no, label: Medicines, question: "Do you take medicines?", group: Your visit}
  - {name: medicines, type: text, label: Which medicines, ask_if: medicated, group: Medicines}
  - {name: bring, type: note, question: Please bring the boxes., ask_if: medicated, group: Medicines}
