name: Español
voice: Polly.Lucia-Neural
space: " "
phrases:
  field_question: "¿{label}?"
regions:
  US: {voice: Polly.Lupe-Neural}
  MX: {voice: Polly.Mia-Neural}
  "419": {voice: Polly.Mia-Neural}
