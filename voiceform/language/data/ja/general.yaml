name: 日本語
voice: Polly.Kazuha-Neural
space: ""
phrases:
  field_question: "{label}を教えてください。"
