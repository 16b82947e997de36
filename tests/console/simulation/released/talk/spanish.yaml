format: 1
now: '2026-12-29T03:27:23+00:00'
agents: off
form: ../languages.yaml

steps:
  - call:
    from: '+13125550194'
    hear:
      - Hola, le atiende el asistente automático de Club.
      - Para Español, pulse 1.
      - Pour continuer en Français, tapez 2.
      - Für Deutsch drücken Sie die 3.
      - 日本語をご希望の方は4を押してください。

  - press: "1"
    hear:
      - ¿Day?

  - say: bla
    hear:
      - Perdone, no le he entendido.
      - ¿Day? Indique una fecha, por ejemplo, el 21 de enero.

  - silence:
    hear:
      - Perdone, no le he oído.
      - ¿Day? Indique una fecha, por ejemplo, el 21 de enero.

  - say: mañana
    hear:
      - ¿Kind?
      - Diga su opción o pulse 1 para Tennis, 2 para Golf.

  - press: "2"
    hear:
      - ¿Name?

  - say: Ana García
    hear:
      - 'Name: Ana García. ¿Es correcto?'
      - Diga sí o no, o pulse 1 o 2.

  - say: no
    hear:
      - Disculpe. Había anotado Ana García, que se escribe A, N, A, espacio, G, A, R, C, Í, A.
      - ¿Name? Deletréelo, por favor, letra por letra. Puede usar palabras, como B de Barcelona.

  - say: Ana Ruiz
    hear:
      - 'Name: Ana Ruiz, que se escribe A, N, A, espacio, R, U, I, Z. ¿Es correcto?'
      - Diga sí o no, o pulse 1 o 2.

  - say: sí
    hear:
      - Esto es lo que tengo.
      - 'Day: miércoles 30 de diciembre.'
      - 'Kind: Golf.'
      - ¿Es todo correcto?
      - Diga sí o no, o pulse 1 o 2.

  - say: sí
    hear:
      - Gracias, hemos recibido su formulario.
      - Su referencia es <reference>.
      - Adiós.
    ends: true

result:
  status: completed
  answers:
    day: '2026-12-30'
    kind: Golf
    name: Ana Ruiz
