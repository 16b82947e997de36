phrases:
  "yes": "Ja"
  "no": "Nein"
  yes_no_hint: Bitte sagen Sie ja oder nein.
talk:
  "yes": [ja]
  "no": [nein]
