name: English
voice: Polly.Joanna-Neural
space: " "
phrases:
  field_question: "{label}?"
regions:
  GB: {voice: Polly.Amy-Neural}
