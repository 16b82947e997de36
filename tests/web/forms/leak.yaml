title: Repair line
operator: "+12025550199"
summary: false
urgent: {words: [smell gas], say: Leave the building.}
fields:
  - {name: safe, type: yes_no, question: "Is everyone safe?"}
  - {name: danger, type: note, question: This needs our engineer now., ask_if: not safe, then: operator, alert: true}
  - {name: picture, type: photo, question: "Can you show us the damage?", max: 2}
  - {name: flat, type: integer, question: "Which flat?"}
