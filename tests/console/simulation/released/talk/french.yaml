format: 1
now: '2026-12-29T03:27:26+00:00'
agents: off
form: ../languages.yaml

steps:
  - call:
    from: '+12065550149'
    hear:
      - Hola, le atiende el asistente automático de Club.
      - Para Español, pulse 1.
      - Pour continuer en Français, tapez 2.
      - Für Deutsch drücken Sie die 3.
      - 日本語をご希望の方は4を押してください。

  - press: "2"
    hear:
      - Bonjour, ici l'assistant automatique du service Club.
      - Day ?

  - say: bla
    hear:
      - Pardon, je n'ai pas compris.
      - Day ? Indiquez une date, par exemple le 21 janvier.

  - silence:
    hear:
      - Pardon, je n'ai rien entendu.
      - Day ? Indiquez une date, par exemple le 21 janvier.

  - say: demain
    hear:
      - Kind ?
      - Dites votre choix, ou tapez 1 pour Tennis, 2 pour Golf.

  - press: "2"
    hear:
      - Name ?

  - say: Marie Curie
    hear:
      - 'Name : Marie Curie. Est-ce correct ?'
      - Dites oui ou non, ou tapez 1 ou 2.

  - say: non
    hear:
      - Excusez-moi. J'avais noté Marie Curie, qui s'écrit M, A, R, I, E, espace, C, U, R, I, E.
      - Name ? Merci de l'épeler, lettre par lettre. Vous pouvez vous aider de mots, par exemple B comme Berthe.

  - say: Marie Martin
    hear:
      - "Name : Marie Martin, qui s'écrit M, A, R, I, E, espace, M, A, R, T, I, N. Est-ce correct ?"
      - Dites oui ou non, ou tapez 1 ou 2.

  - say: oui
    hear:
      - Je récapitule.
      - 'Day : mercredi 30 décembre.'
      - 'Kind : Golf.'
      - Tout est correct ?
      - Dites oui ou non, ou tapez 1 ou 2.

  - say: oui
    hear:
      - Merci, votre formulaire nous est bien parvenu.
      - Votre référence est le <reference>.
      - Au revoir.
    ends: true

result:
  status: completed
  answers:
    day: '2026-12-30'
    kind: Golf
    name: Marie Martin
