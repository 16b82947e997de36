phrases:
  "yes": "Oui"
  "no": "Non"
  yes_no_hint: Répondez par oui ou par non.
talk:
  "yes": [oui]
  "no": [non]
