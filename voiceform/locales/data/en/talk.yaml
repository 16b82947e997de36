phrases:
  "yes": "Yes"
  "no": "No"
  yes_no_hint: Please say yes or no.
talk:
  "yes": [yes, yeah, correct]
  "no": [no, nope]
