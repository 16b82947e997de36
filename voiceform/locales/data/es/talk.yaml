phrases:
  "yes": "Sí"
  "no": "No"
  yes_no_hint: Por favor, diga sí o no.
talk:
  "yes": [sí]
  "no": [no]
