title: Tables
submit_to: http://127.0.0.1:1/book
closing: "Booked as {ticket}."
summary: false
known: [{name: ticket, type: text}]
fields:
  - {name: day, type: date, question: "Which day?"}
  - {name: free, type: lookup, url: "http://127.0.0.1:1/free", send: [day]}
  - {name: slot, type: choice, question: "Which time on {day}?", options_from: free}
  - {name: wishes, type: text, question: "Any wishes?", required: false}
