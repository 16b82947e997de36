names:
  name: [nom, nom complet, je m'appelle, je me nomme, s'appelle]
  given: [prénom, je me prénomme]
  family: [nom de famille]
  owners: [mon, le, au, c'est au, sous le]
  linking: [est, c'est, de, "d'", s'écrit]
  likely: [appelez-moi, moi c'est, de la part de]
  possible: [je suis, ici, table pour, réservation pour, rendez-vous pour]
  after: [à l'appareil, c'est mon nom]
  spelling: [ça s'écrit, qui s'écrit, s'écrit, j'épelle, épelé, c'est-à-dire]
  detail: [avec un, avec]
  title: [monsieur, madame, mademoiselle, mme, mlle, docteur, dr, maître]
  particle: [de, du, des, la, le, van, von, el, da]
  never_first: [le, la, des]
  suffix: [jr, junior]
  typed_names: []
  also_names: [petit, grand, blanc, brun, roux, roi, boulanger, meunier, marchand, berger, fontaine, rivière, pierre, rose, colin]
  sounds_like: {}
  aside: [oui, non, pas, alors, bon, bonjour, bonsoir, allô, s'il vous plaît, merci, pardon, plutôt, enfin, je veux dire,
    c'est, ce sera, pour, juste, bien sûr, d'accord, ok, ah]
  full: [nom complet, nom et prénom, prénom et nom]
  alphabet_of_names: true
  family_first: false
  samples:
    given: [Anne, Mathis, Chloé, Karim, Noémie, Jean-Luc]
    family: [Roy, Lefèvre, Moreau, Benali, Girard, Fontaine]

everyday_words: >-
  a accord aide aider aimerais allergie allergies aller alors annuler appel appeler après arrêtez assez attends
  attendez au aucun aucune aujourd'hui aussi autre aux avant avec avez avoir avons beaucoup besoin bien bientôt
  bonjour bonne bonsoir ça ce cela celui ces cet cette changer chez chose combien comme comment comprends compris
  conseiller continuer correct crois dans date de dedans dehors déjà déjeuner demain demande dépend des désolé désolée
  deuxième dimanche dîner dire dit dites dois donc du elle elles en encore enfants entendu erreur es est et était êtes
  être exact exactement excusez faire fait faut faux fois heure heures hier humain ici idée il ils importe instant
  intérieur jamais je jeudi jour jours la le les leur lien lui lundi ma maintenant mais mal manger mardi matin me même
  menu merci mercredi mes midi minute minutes moi moment mon ne ni nom non nos notre nous on opérateur ou oui ouvert par
  parce pardon parfait parler pas passer pense personne personnes peu peut peut-être peux plaît plus plutôt possible pour
  pourquoi pourrais pouvez préfère prix problème puis quand que quel quelle quelque quelqu'un question qui quoi
  rappeler recommencer répète répéter répétez réservation réserver restaurant retour revoir rien sa sais salut samedi
  sans se seconde semaine ses si soir sommes son sont souhaite suis suivant super sur ta table tard te temps terrasse toi
  ton toujours tous tout très trop tu un une va vais vendredi veut veux voilà voir vos votre voudrais vous vraiment y
  un_instant un_moment un_peu c' j' je_n' n'ai n'est qu' s'il est-ce rendez-vous pouvez-vous avez-vous excusez-moi

phrases:
  name_spelled: "{name}, qui s'écrit {letters}"
  name_hint: Merci d'indiquer seulement le nom.
  name_hint_full: Merci d'indiquer le prénom et le nom de famille.
  name_by_spelling: Merci de l'épeler, lettre par lettre. Vous pouvez vous aider de mots, par exemple B comme Berthe.
  name_by_carrier: Écrivez « je m'appelle », suivi du nom.
  name_invalid: Cela ne ressemble pas à un nom.
