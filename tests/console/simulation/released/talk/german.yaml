format: 1
now: '2026-12-29T03:27:27+00:00'
agents: off
form: ../languages.yaml

steps:
  - call:
    from: '+12145550103'
    hear:
      - Hola, le atiende el asistente automático de Club.
      - Para Español, pulse 1.
      - Pour continuer en Français, tapez 2.
      - Für Deutsch drücken Sie die 3.
      - 日本語をご希望の方は4を押してください。

  - press: "3"
    hear:
      - Guten Tag, hier ist der automatische Assistent für Club.
      - Day?

  - say: bla
    hear:
      - Entschuldigung, das habe ich nicht verstanden.
      - Day? Bitte nennen Sie ein Datum, zum Beispiel den 21. Januar.

  - silence:
    hear:
      - Entschuldigung, ich habe nichts gehört.
      - Day? Bitte nennen Sie ein Datum, zum Beispiel den 21. Januar.

  - say: morgen
    hear:
      - Kind?
      - Nennen Sie Ihre Wahl, oder drücken Sie die 1 für Tennis, die 2 für Golf.

  - press: "2"
    hear:
      - Name?

  - say: Emmy Noether
    hear:
      - 'Name: Emmy Noether. Stimmt das?'
      - Sagen Sie ja oder nein, oder drücken Sie 1 oder 2.

  - say: nein
    hear:
      - Entschuldigung. Notiert hatte ich Emmy Noether, buchstabiert E, M, M, Y, Leerzeichen, N, O, E, T, H, E, R.
      - Name? Bitte buchstabieren Sie den Namen, gern auch mit Wörtern, zum Beispiel B wie Berta.

  - say: Emmy Weber
    hear:
      - 'Name: Emmy Weber, buchstabiert E, M, M, Y, Leerzeichen, W, E, B, E, R. Stimmt das?'
      - Sagen Sie ja oder nein, oder drücken Sie 1 oder 2.

  - say: ja
    hear:
      - Ich fasse zusammen.
      - 'Day: Mittwoch, 30. Dezember.'
      - 'Kind: Golf.'
      - Ist das alles richtig?
      - Sagen Sie ja oder nein, oder drücken Sie 1 oder 2.

  - say: ja
    hear:
      - Vielen Dank, Ihr Formular ist eingegangen.
      - Ihre Vorgangsnummer ist <reference>.
      - Auf Wiederhören.
    ends: true

result:
  status: completed
  answers:
    day: '2026-12-30'
    kind: Golf
    name: Emmy Weber
