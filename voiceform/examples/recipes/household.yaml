# A household survey. Shows a repeat group, a calculation, "don't know", shuffled options and quotas.
title: Riverside household survey
timezone: America/Denver
closing: That was the last question. Thank you for taking part.
quotas:
  - {when: 'area == "north"', limit: 100, say: "Thank you, but we already have enough replies from the north side."}
  - {when: 'area == "south"', limit: 150, say: "Thank you, but we already have enough replies from the south side."}

fields:
  - name: area
    type: choice
    question: Which side of the river do you live on?
    say_back: the {value} side
    options: [north, south]
    if_missed: end

  - name: size
    type: integer
    label: Household size
    question: How many people live in your home, including you?
    say_back: a household of {value}
    min: 1
    max: 12

  - name: people
    type: repeat
    label: Person
    count: size
    fields:
      - name: first_name
        type: name
        question: What is the first name of person {index}?
        say_back: "{value}"
      - name: age
        type: integer
        question: How old is {first_name}?
        min: 0
        max: 120
        allow: [dont_know, refused]
      - name: works
        type: yes_no
        label: In paid work
        question: Is {first_name} in paid work?
        say_back: in paid work
        say_back_no: not in paid work
        ask_if: age >= 16

  - name: rent
    type: integer
    label: Monthly housing cost
    question: About how many dollars a month do you pay for your home?
    say_back: "{value} a month"
    min: 0
    max: 20000
    allow: [dont_know, refused]

  - {name: rent_per_person, type: calculated, value: round(rent / size)}

  - name: priority
    type: choice
    question: What should the town improve first?
    say_back: "{value} first"
    shuffle: true
    options: [buses, parks, schools, {value: other, label: something else, fixed: true}]
