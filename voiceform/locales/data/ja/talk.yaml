phrases:
  "yes": "はい"
  "no": "いいえ"
  yes_no_hint: 「はい」か「いいえ」でお答えください。
talk:
  "yes": [はい]
  "no": [いいえ]
