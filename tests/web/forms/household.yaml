title: Household
summary: false
fields:
  - {name: size, type: integer, question: "How many people live here?", min: 1, max: 4}
  - name: people
    type: repeat
    label: Person
    count: size
    fields:
      - {name: name, type: name, question: "What is the name of person {index}?"}
      - {name: age, type: integer, max: 120, question: "How old is {name|this person}?"}
  - name: pets
    type: repeat
    label: Pet
    required: false
    max: 3
    fields:
      - {name: kind, type: text, question: "What kind of animal?"}
