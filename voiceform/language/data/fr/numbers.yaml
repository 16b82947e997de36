numbers:
  words:
    0: [zéro]
    1: [un, une]
    2: [deux]
    3: [trois]
    4: [quatre]
    5: [cinq]
    6: [six]
    7: [sept]
    8: [huit]
    9: [neuf]
    10: [dix]
    11: [onze]
    12: [douze]
    13: [treize]
    14: [quatorze]
    15: [quinze]
    16: [seize]
    17: [dix-sept, dix sept]
    18: [dix-huit, dix huit]
    19: [dix-neuf, dix neuf]
    20: [vingt]
    30: [trente]
    40: [quarante]
    50: [cinquante]
    60: [soixante]
    70: [septante]
    80: [quatre-vingt, quatre-vingts, quatre vingt, quatre vingts, huitante, octante]
    90: [nonante]
  scales:
    100: [cent, cents]
    1000: [mille, mil]
    1000000: [million, millions]
    1000000000: [milliard, milliards]
    1000000000000: [billion, billions]
  ordinals:
    1: [premier, première, unième]
    2: [deuxième, second, seconde]
    3: [troisième]
    4: [quatrième]
    5: [cinquième]
    6: [sixième]
    7: [septième]
    8: [huitième]
    9: [neuvième]
    10: [dixième]
    11: [onzième]
    12: [douzième]
    13: [treizième]
    14: [quatorzième]
    15: [quinzième]
    16: [seizième]
    17: [dix-septième]
    18: [dix-huitième]
    19: [dix-neuvième]
    20: [vingtième]
    30: [trentième]
  ordinal_endings: []
  ordinal_suffixes: [er, re, ère, e, ème, ième]
  joiners: [et]
  articles: [un, une]
  weak: [un, une, premier, première, second, seconde]
  idioms: [une seconde, deux secondes, un instant, un moment, un peu, quelqu'un, l'un, l'une, pour cent, mille mercis,
    encore une fois, une question, première fois, tout neuf]
  figures: ""
  compounds: false
  units_first: false
  joined_tens: true
  tens_with_teens: [60, 80]
  not_nouns: [pour, avec, dans, vous, votre, total, nombre, combien, table]

quantities:
  padding: euh|heu|ben|bah|alors|bon|oui|juste|seulement|s'il vous plaît|svp|merci|c'est
  idiom:
    - juste moi (et|avec|plus)
    - "[le|la] <n:1st-99th> (étage|option|choix|fois|classe|rang|arrondissement|disponible)"
    - (bon|bonne) (après-midi|soirée|matinée|nuit)
    - (au|du|ou) moins
    - (un|une) (matin|matinée|après-midi|soir|soirée)
    - (attendez|attends|juste) (une minute|deux minutes)
  minus: moins <minus=yes>|<dash>
  times: {12: douzaine|douzaines, 1000: k|mille, 1000000: million|millions, 1000000000: milliard|milliards}
  fraction: (virgule|point) <decimals>
  quantity:
    - "[<minus>] <whole:0-999> et (demi|demie) <hundredths=50>|un million et demi <whole=1500000>"
    - "[<minus>] <figure> [<fraction>] [<times>]"
    - une demi-douzaine [de] <whole=6>|un demi-million <whole=500000>
    - une (dizaine <whole=10>|quinzaine <whole=15>|vingtaine <whole=20>|centaine <whole=100>) [de] <unsure=yes>
  counted:
    people: personne|personnes|pers|adulte|adultes|couvert|couverts|convives|invités|passagers|place|places|
      billet|billets
    children: enfant|enfants
    groups: couples|familles|amis|amies
    days: jour|jours|nuit|nuits
    rooms: chambre|chambres
    years: an|ans|année|années
    weeks: semaine|semaines
    months: mois
    minutes: minute|minutes
    percent: pour cent|%
  currency:
    USD CAD AUD: $|dollar|dollars
    USD: usd|$ us|(dollar|dollars) (américain|américains|des États-Unis)
    EUR: €|eur|euro|euros|balles
    GBP: £ [gb]|gbp|(livre|livres) sterling
    JPY: ¥|jpy|(yen|yens) [japonais]
    CHF: chf|(franc|francs) [suisse|suisses]
  cent: centime|centimes
  amount:
    - "[pour] <quantity> [seule|seul] <counted>"
    - (ajoutez|ajouter|rajoutez|rajouter|enlevez|enlever|retirez|retirer) <quantity> <counted> <unsure=yes>
    - "[pour|pendant] <quantity> <counted> et (demi|demie) <hundredths=50>"
    - (pendant|durant) <quantity> (heure|heures) <counted=hours>
    - ([une] (table|réservation) pour|[un] groupe de) <quantity> [personne|personnes] <counted=people>
    - (nous (sommes|serons)|on (est|sera)) <quantity> [personnes] <counted=people>
    - (juste moi|moi seul|moi seule|tout seul|toute seule) <whole=1> <counted=people>
    - <figure> [<fraction>] (sur|/) (5|10|20|cinq|dix|vingt)
    - "[<minus>] <currency> <quantity>"
    - <quantity> [d|de] <currency> [[et] <cents:1-99> <cent>|<cents:00-99>]
    - <cents:1-99> <cent>
  bare_amount:
    - <quantity>
    - <first:1-9> <second:0-9> <rest:decimals> <alone=yes> <unsure=yes>
    - pour <quantity> <counted=people>
    - (aucun|aucune) <whole=0> <alone=yes>
    - <whole:sound_alike> <alone=yes> <unsure=yes>
  sound_alike: {2: de, 3: troyes, 7: cette|set, 10: dis, 20: vin|vingts, 100: sans|sang}
  topic:
    people: personnes|couverts|convives|invités|passagers|participants|places|billets|groupe|combien (serez|êtes) vous
    adults: adultes
    children: enfants
    days: jours|nuits|séjour
    rooms: chambres
    years: âge|ans|années
    weeks: semaines
    months: mois
    hours: heures
    minutes: minutes
    percent: pourcentage|%
    birth: naissance|née|vous né|né le
    uncounted: note|évaluation|satisfaction
  telling_question: combien|âge|naissance|vous (né|née)

phrases:
  number_hint: Indiquez simplement le nombre, par exemple {example}.
  number_hint_range: Indiquez un nombre entre {min} et {max}.
  number_digits: Écrivez-le en chiffres, par exemple {example}.
  number_key: Vous pouvez aussi taper ce chiffre sur votre clavier.
  number_keys: Vous pouvez aussi le taper sur votre clavier, puis appuyer sur dièse.
  number_keys_decimal: Vous pouvez aussi le taper sur votre clavier, avec étoile pour la virgule, puis appuyer sur dièse.
  number_whole: Il faut un nombre entier.
  number_places: Il faut au plus {places} chiffres après la virgule.
  number_range: Il faut un nombre entre {min} et {max}.
  number_min: Le minimum est de {min}.
  number_max: Le maximum est de {max}.
  number_negative: moins {number}
