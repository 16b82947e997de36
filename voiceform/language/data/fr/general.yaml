name: Français
voice: Polly.Lea-Neural
space: " "
phrases:
  field_question: "{label} ?"
