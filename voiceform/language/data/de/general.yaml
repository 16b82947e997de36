name: Deutsch
voice: Polly.Vicki-Neural
space: " "
phrases:
  field_question: "{label}?"
