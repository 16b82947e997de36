name: English
voice: Polly.Joanna-Neural
space: " "
phrases:
  field_question: "{label}?"
regions:
  AU: {voice: Polly.Olivia-Neural}
  GB: {voice: Polly.Amy-Neural}
  IE: {voice: Polly.Niamh-Neural}
  NZ: {voice: Polly.Aria-Neural}
  ZA: {voice: Polly.Ayanda-Neural}
