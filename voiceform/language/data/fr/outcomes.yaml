phrases:
  no_match: "Désolée, cela ne correspond pas à nos informations."
  no_match_2: "Ce n'est pas ce que nous avons, malheureusement."
  unverified: "Désolée, je n'ai pas pu confirmer votre identité et je ne peux pas continuer. Contactez-nous directement."
  cannot_finish: "Désolée, sans cette réponse je ne peux pas terminer : le formulaire n'a pas été envoyé. Contactez-nous directement."
  over_quota: "Merci, mais nous avons déjà toutes les réponses que nous pouvons accepter. Nous nous arrêtons donc ici."
  thats_fine: "Pas de souci."
  thats_fine_2: "Très bien."
  dont_know_label: "Je ne sais pas"
  refused_label: "Je préfère ne pas répondre"
  day_is_full: "Désolée, il n'y a rien de libre ce jour-là."
  no_options: "Désolée, je n'ai rien à vous proposer pour le moment."
  no_longer_offered: "Votre choix précédent n'est plus proposé."
  not_available: "Désolée, ce n'est pas possible."
  not_confirmed: "Vos réponses sont enregistrées, mais je n'ai pas obtenu de confirmation : rien n'est encore acquis. Nous réessaierons."
  being_sent: "Votre formulaire est en cours d'envoi. Vous n'avez plus rien à faire."
  sent_as_it_is: "J'ai transmis ce que j'ai pour l'instant."
  nobody_answered_sent: "Désolée, personne n'a répondu. Vos réponses ont été transmises en urgence, en signalant que vous n'avez joint personne."
  any_entry: "Y a-t-il quelque chose à ajouter pour {label} ?"
  another_entry: "Y en a-t-il un autre ?"
  entry: "{label} {index}"
  entry_heading: "{entry} :"
  in_entry: "{value}."
  of_entry: "{label} de {entry}"
  add_entry: "Ajouter {entry}"
  drop_entry: "Supprimer {entry}"
  offer_remove_entry: "Dois-je supprimer {entry} ?"
  entry_removed: "C'est supprimé."
  entry_needed: "Je ne peux pas le supprimer, mais vous pouvez le modifier."
  no_such_entry: "Je n'en ai pas autant."
  no_more_entries: "Désolé, je ne peux pas en ajouter d'autres."
  photo_hint: "Merci d'envoyer une photo."
  one_photo: "{count} photo"
  photos: "{count} photos"
  photo_by_text: "Je vous envoie un SMS pour demander une photo. Vous pourrez y répondre après l'appel."
  photo_impossible: "J'aurais demandé une photo, mais je ne peux pas écrire à ce numéro."
  photo_received: "Merci, j'ai bien reçu la photo."
  too_many_photos: "Je ne peux pas accepter plus de photos : j'ai gardé les premières."
  no_photo_wanted: "Je ne peux pas recevoir d'image ni d'autre pièce jointe ici, elle n'a donc pas été conservée."
  photo_too_large: "Cette image est trop lourde et n'a pas été conservée. Envoyez-en une de moins de 10 Mo."
  photo_not_a_picture: "Ce n'est pas une image que je peux accepter, elle n'a donc pas été conservée. Envoyez une photo JPEG, PNG, GIF, WebP ou HEIC."
  photo_unfetchable: "Votre image ne m'est pas parvenue. Merci de la renvoyer."
  photo_no_room: "Je n'ai plus de place pour d'autres photos pour le moment, celle-ci n'a donc pas été conservée."
  photo_not_kept: "(une pièce jointe, non conservée)"
  photo_request: "{question} Merci de répondre avec une photo."
  photos_received: "Merci, j'ai bien les photos."
  photo_added: "Votre envoi a été ajouté au formulaire déjà transmis."

refusing: ["(préfère|préférerais) ne pas (répondre|le dire)", "ne (veux|souhaite) pas (répondre|le dire)", "c'est (privé|personnel)", sans commentaire, ça ne vous regarde pas]

entries:
  the: [le, la, "l'", du, mon, ma, de la]
  nouns: [personne, enfant, article, entrée]
  numbered: [numéro, entrée]
  counters: []
  verbs: [est, était, a, "s'appelle", "c'est"]
  last: [dernier, dernière]
  previous: [précédent, précédente]
  this: [celui-ci, celle-ci, celui-là, celle-là, cette, cet]
  remove: [supprime, supprimez, supprimer, enlève, enlevez, enlever, retire, retirez, retirer, efface, effacez, effacer,
    oubliez, ne comptez pas, est en trop]
  add: ["(ajoute|ajoutez|ajouter|rajoutez|rajouter) (un|une|quelqu'un) (autre|)", "(il y en a|j'en ai|il y a) (encore|) (un|une) (autre|)",
    "(un|une) de plus", "encore (un|une)", "(j'ai|j'en ai) oublié (un|une|quelqu'un)"]
  none_left: ["c'est tout", "(personne|rien) d'autre", "il n'y en a (plus|pas d'autre|pas d'autres)"]
  particles: [de la liste, je veux, je voudrais, pouvez-vous, de plus]
