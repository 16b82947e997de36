title: Club
languages: [es-ES, fr-FR, de-DE, ja-JP]
fields:
  - {name: day, type: date, when: future}
  - {name: kind, type: choice, options: [Tennis, Golf]}
  - {name: name, type: name}
