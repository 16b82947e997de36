# For the calls that campaigns place.
phrases:
  calling: "Guten Tag, dies ist ein automatischer Anruf zum Thema {title}."
  calling_from: "Guten Tag, dies ist ein automatischer Anruf von {owner} zum Thema {title}."
  calling_as: "Guten Tag, dies ist ein automatischer Anruf von {owner}."
  stop_by_key: "Wenn Sie keine Anrufe mehr möchten, drücken Sie die {key} oder sagen Sie: nicht mehr anrufen."
  stop_by_star: "Wenn Sie keine Anrufe mehr möchten, drücken Sie Stern und dann die {key}, oder sagen Sie: nicht mehr anrufen."
  command_stop: "keine Anrufe mehr"
  voicemail: "Bitte rufen Sie uns zurück unter {number}. Dort können Sie weitere Anrufe auch abbestellen."
  later_dialled: "Zum Fortsetzen erreichen Sie uns unter {number}."
  calling_today: "In Ordnung, wir rufen Sie heute gegen {time} wieder an."
  calling_tomorrow: "In Ordnung, wir rufen Sie morgen gegen {time} wieder an."
  calling_on: "In Ordnung, wir rufen Sie am {day} gegen {time} wieder an."
  called_in_error: "Dieser automatische Anruf war ein Versehen. Entschuldigen Sie die Störung."
picking_up:
  screening: [grund ihres anrufs, grund deines anrufs, grund für ihren anruf, grund für deinen anruf, grund des anrufs,
    warum sie anrufen, anruffilter, nennen sie ihren namen, nenne deinen namen]
  holding: [in der leitung, am apparat bleiben, bitte warten, bleiben sie dran, bleib dran]
  voicemail: [eine nachricht, ihre nachricht, signalton, piepton, nach dem ton, mailbox, anrufbeantworter,
    nicht erreichbar, nicht zu erreichen, gewünschte teilnehmer]
calling_back:
  asks: [rufen sie, ruf mich, anrufen, zurückrufen, versuchen sie es]
  not_us: [nicht anrufen, nicht mehr, nicht an, ich rufe, ich melde mich]
  before: [vor]
  in_minutes:
    "30": [halben stunde, dreißig minuten, 30 minuten]
    "5": [fünf minuten, 5 minuten, paar minuten]
    "10": [zehn minuten, 10 minuten]
    "15": [fünfzehn minuten, 15 minuten, viertelstunde]
    "20": [zwanzig minuten, 20 minuten]
    "60": [einer stunde, 1 stunde]
    "120": [zwei stunden, 2 stunden]
    "180": [drei stunden, 3 stunden, paar stunden]
  in_days: {"7": [nächste woche]}
  parts_of_day:
    "18:00": [abend, abends, nach der arbeit, feierabend]
    "14:00": [nachmittag, nachmittags]
    "09:00": [früh, vormittag, vormittags, morgens]
