name: Deutsch
voice: Polly.Vicki-Neural
space: " "
phrases:
  field_question: "{label}?"
regions:
  AT: {voice: Polly.Hannah-Neural}
