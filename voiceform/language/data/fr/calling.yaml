# For the calls that campaigns place.
phrases:
  calling: "Bonjour, ceci est un appel automatique. Objet : {title}."
  calling_from: "Bonjour, ceci est un appel automatique de la part de {owner}. Objet : {title}."
  calling_as: "Bonjour, ceci est un appel automatique de la part de {owner}."
  stop_by_key: "Pour ne plus recevoir ces appels, tapez {key} ou dites ne m'appelez plus."
  stop_by_star: "Pour ne plus recevoir ces appels, tapez étoile puis {key}, ou dites ne m'appelez plus."
  command_stop: "ne plus recevoir ces appels"
  voicemail: "Merci de nous rappeler au {number}. Vous pourrez aussi y demander à ne plus être appelé."
  later_dialled: "Pour continuer plus tard, appelez-nous au {number}."
  calling_today: "Entendu, nous vous rappellerons aujourd'hui vers {time}."
  calling_tomorrow: "Entendu, nous vous rappellerons demain vers {time}."
  calling_on: "Entendu, nous vous rappellerons le {day} vers {time}."
  called_in_error: "Cet appel automatique a été passé par erreur. Veuillez nous excuser."
picking_up:
  screening: [motif de votre appel, raison de votre appel, objet de votre appel, pourquoi vous appelez,
    service de filtrage, filtrage des appels, indiquez votre nom, enregistrez votre nom]
  holding: [restez en ligne, rester en ligne, ne quittez pas, veuillez patienter]
  voicemail: [laissez un message, laisser un message, laissez votre message, laisser votre message,
    laissez-moi un message, le bip, le signal sonore, messagerie, répondeur, boîte vocale, votre correspondant]
calling_back:
  asks: [rappelez, rappelle-moi, appelez-moi, appelle-moi, me rappeler, m'appeler]
  not_us: [ne m'appelez, ne me rappelez, je rappelle, je rappellerai, je vous rappelle, je vous rappellerai]
  before: [avant]
  in_minutes:
    "30": [une demi-heure, trente minutes, 30 minutes]
    "5": [cinq minutes, 5 minutes, quelques minutes]
    "10": [dix minutes, 10 minutes]
    "15": [quinze minutes, 15 minutes, un quart d'heure]
    "20": [vingt minutes, 20 minutes]
    "60": [dans une heure, dans 1 heure]
    "120": [dans deux heures, dans 2 heures]
    "180": [dans trois heures, dans 3 heures, quelques heures]
  in_days: {"7": [la semaine prochaine]}
  parts_of_day:
    "18:00": [soir, soirée, après le travail]
    "14:00": [après-midi, après le déjeuner]
    "09:00": [matin, matinée]
