name: Français
voice: Polly.Lea-Neural
space: " "
phrases:
  field_question: "{label} ?"
regions:
  BE: {voice: Polly.Isabelle-Neural}
  CA: {voice: Polly.Gabrielle-Neural}
