# Commands and small talk. The English file of this name explains each key.
kinds:
  staff: [
    humain, être humain, agent, opérateur, opératrice, conseiller, conseillère, responsable, gérant, gérante,
    directeur, employé, employée, réceptionniste, vraie personne, "personne (réelle|physique)",
    "service (client|clients|clientèle)"]
  anyone: [personne, quelqu'un, accueil, réception, patron, personnel, équipe]
  machine: [
    robot, bot, chatbot, machine, ordinateur, ia, intelligence artificielle, répondeur, enregistrement,
    automate, programme, "(assistant|assistante) (virtuel|virtuelle)",
    "(message|serveur|voix) (automatique|vocal|enregistré)"]
  is_it: [êtes-vous, vous êtes, es-tu, tu es, t'es, c'est, est-ce, "(je parle|parle-je) (à|avec)"]
  talk: ["(parler|discuter|échanger|m'adresser) (directement|) (à|au|avec)", joindre, contacter]
  hand_over: [
    "(passez|passe|transférez)-moi", "me (passer|transférer|basculer)", "en (relation|contact) avec"]
  want: [veux, voudrais, aimerais, préfère, souhaite, exige, besoin d', donnez-moi, avoir]
  booking: [
    réservation, résa, réservations, rendez-vous, rdv, table, commande, chambre, visite, demande, billet,
    billets, créneau]
  arrangement: [réservation, résa, réservations, rendez-vous, rdv, commande, demande, "(ma|notre) table"]
  undo: [
    "annul(er|ez|e|ation)", "supprim(er|ez|e)", "décommand(er|ez)", "effac(er|ez)", "retir(er|ez)",
    "résili(er|ez)"]
  contact: [
    "appel(er|ez)", "rappel(er|ez)", appelle, "téléphon(er|ez)", "contact(er|ez)", "recontact(er|ez)",
    "écri(re|vez)", "dérang(er|ez)", "harcel(er|ez)", "envoy(er|ez) (des|de|ces|) (messages|sms|textos)"]
  some_time: [
    plus tard, demain, ce soir, cet après-midi, tout à l'heure, "un autre (jour|moment)", une autre fois,
    la semaine prochaine, lundi, mardi, mercredi, jeudi, vendredi, samedi,
    "dans (une heure|un moment|dix minutes|quelques minutes)"]
  relative: [
    femme, épouse, mari, compagne, compagnon, fils, fille, filles, enfant, enfants, bébé, mère, père, maman,
    papa, frère, sœur, ami, amie, copain, copine, grand-mère, grand-père, famille]
  endearment: [chéri, chérie, "mon (cœur|amour)", maman, papa, les enfants]

commands:
  repeat:
    anywhere: [
      "répét(er|ez|e)", "redi(re|tes)", qu'avez-vous dit, "(que|qu'est-ce que) vous avez dit",
      "quelle (est|était) la question", "quel(le|)s sont les (options|choix)"]
    aside: [
      "(n'ai|ai|) pas (bien|) (compris|entendu)", "(comprends|entends) pas", "plus (lentement|fort)",
      "entends (très|) mal", ça coupe, "pas de (réseau|signal)", ça capte mal]
    alone: [quoi, comment, hein, "pardon ?", encore une fois, vous dites, vous disiez]
    weak: [pardon, encore]
  back:
    anywhere: [question précédente]
    alone: ["(revenir|retourner|retour|) en arrière", revenir, "(revenez|retournez) en arrière"]
    weak: [retour, précédent]
  skip:
    anywhere: [question suivante, "(passer|passez|sauter|ignorer) (cette|la) question"]
    aside: ["(préfère ne|veux|souhaite) pas (le|) (répondre|dire)"]
    alone: [passer, je passe, sauter, ignorer, on passe, passons]
    weak: [suivant, suivante, sans commentaire]
  change:
    aside: ["(changer|modifier|corriger) (ma|une|la) réponse"]
    alone: ["(changer|modifier|corriger) (quelque chose|)", "je me suis (trompé|trompée)"]
  why:
    anywhere: ["pourquoi ... (demandez|demander|besoin|voulez|question)", "à quoi (ça|cela) sert"]
    alone: [pourquoi, "(pour quoi|pourquoi) faire"]
  wait:
    aside: [
      "un (petit|) (instant|moment)", "une (seconde|minute)", deux secondes, ne quittez pas,
      "laissez-moi (voir|réfléchir|vérifier|regarder)", "je (réfléchis|vérifie|regarde)",
      "(attendez|attends) un peu", "(laissez-moi|je vais) (demander|vérifier|chercher)",
      "je demande à (ma|mon)"]
    alone: [attendez, attends, attendre, patientez]
  link:
    anywhere: [
      "(envoyez|envoyer|envoie) ... lien",
      "(faire|finir|terminer|remplir|continuer) ... (en ligne|sur internet)"]
    alone: [lien]
    weak: [en ligne]
  operator:
    anywhere: [
      "<talk> ... <staff>", "<talk> ... <anyone>", "<hand_over> (un|une|le|la|l'|votre|quelqu'un)",
      "<hand_over> ... <staff>", "(transférez-moi|me transférer)", en relation avec,
      "<want> (un|une|le|la|l'|) <staff>", "<anyone> à qui (parler|je puisse parler|je peux parler)",
      "(y a-t-il|il y a) un <staff>"]
    aside: [
      "parler (à|avec) (un|une|la|le|l')", parler au, "à (une machine|un robot)", vraie personne,
      être humain, "(marre|assez) (de|des|du) ... <machine>"]
    alone: [opérateur, opératrice]
    weak: [service client, conseiller, agent, humain, accueil, "<staff>"]
  language:
    anywhere: [
      "changer (de|la) langue", autre langue,
      "(parlez|parlez-vous) (anglais|français|espagnol|allemand|japonais)", parle pas français]
    alone: [
      langue, "en (anglais|français|espagnol|allemand|japonais|portugais)", "(in|) english (please|)",
      "(en|) español (por favor|)", "(auf|) deutsch (bitte|)", "日本語(で|)(お願いします|)"]
    weak: [anglais, français, espagnol, allemand, japonais, portugais]
  restart:
    anywhere: [
      "(recommencer|reprendre|recommence) (depuis le début|du début|au début|à zéro)", tout recommencer,
      reprend depuis le début]
    alone: [recommencer, recommençons, on recommence, depuis le début]
  later:
    anywhere: [
      "(continuer|finir|terminer|reprendre) plus tard",
      "(rappelez|rappelle|appelez|recontactez)(-moi|) ... <some_time>",
      "me (rappeler|recontacter) ... <some_time>", "pas le (bon|) moment", "(tombez|tombe) mal",
      "peux pas (vous|) parler$", "peux pas (vous|) parler (maintenant|là|pour le moment)"]
    aside: [
      "(rappelle|rappellerai|rappelez-moi|rappeler) plus tard", je rappellerai, "dois (raccrocher|y aller)",
      n'ai pas le temps, "je suis (au volant|en réunion)$", "je conduis$",
      "suis (occupé|occupée) (là|pour le moment|en ce moment)"]
    alone: [plus tard, une autre fois, pas maintenant]
    weak: [pas maintenant, au revoir]
  cancel:
    anywhere: [
      "<undo> ... <arrangement>", "(annul|décommand)(er|ez|e) ... <booking>",
      "<booking> ... (annuler|l'annuler)",
      "(veux|voudrais|voulais|souhaite|aimerais|dois|devons|peux|pouvez|pour|faut|préfère|vais|puis-je|pouvez-vous) (l'|tout|) annuler",
      "^(annuler|annulez|annule|j'annule|on annule)", "plus besoin (de|du) ... <booking>",
      "veux plus (réserver|continuer|de la réservation)"]
    aside: ["(pourrai|pourrons|pourra|peux|pouvons|peut) (plus|finalement pas) venir"]
    alone: ["(laissez|laisse) tomber", "oubliez (ça|)", j'abandonne]
    weak: ["(ça ne|ça|) m'intéresse (pas|plus)", "pas intéressé(e|)"]
  who:
    anywhere: [
      "<is_it> (bien|vraiment|) (un|une) <machine>",
      "<is_it> (bien|vraiment|) (un|une|) (humain|humaine|vraie personne|vrai humain|être humain|personne réelle)",
      "(êtes-vous|vous êtes|es-tu|tu es) (réel|réelle|une personne)",
      "(personne|humain) ou (à|) (un|une|) <machine>",
      "qui (êtes-vous|es-tu|est-ce|parle|appelle|m'appelle|m'écrit|est à l'appareil)$",
      "(c'est|vous êtes|t'es) qui", "à qui (je parle|ai-je l'honneur|est-ce que je parle)",
      de la part de qui, "c'est (à quel sujet|quelle société|quelle entreprise)",
      "pourquoi (vous m'appelez|m'appelez-vous)", "(comment|où) ... eu mon numéro",
      "comment vous (appelez-vous|vous appelez)"]
  wrong_number:
    anywhere: [
      "(mauvais|faux) numéro", mauvaise personne, erreur de numéro,
      "(trompez|trompé|trompée|trompes) de (numéro|personne)", vous faites erreur,
      "(habite|travaille) (pas|plus) ici", personne de ce nom,
      "connais (personne|pas de|pas cette personne)", "(pas|plus) son numéro"]
  stop:
    anywhere: [
      "(arrêtez|arrête|cessez|arrêter) (de|d') (m'|me|nous|) <contact>",
      "ne (m'|me|nous) <contact> (plus|jamais) (jamais|)$", "ne plus (m'|me|nous) <contact>",
      "(m'appelez|me rappelez|me contactez) plus$",
      "(retirez|enlevez|supprimez|rayez)-moi de ... (liste|listes|fichier|fichiers|base)",
      "me (retirer|enlever|supprimer) de ... (liste|listes|fichier)",
      "(supprimez|effacez|retirez) mon numéro", désabonner, désinscrire, "(désabonnez|désinscrivez)-moi",
      "veux plus (recevoir|être contacté|être contactée|être appelé|de messages|d'appels)",
      laissez-moi tranquille]

small_talk:
  hello:
    aside: [
      "(vous m'entendez|m'entendez-vous|tu m'entends)", "(vous êtes|êtes-vous) (toujours|encore|) là",
      "(il|) y a quelqu'un$"]
    alone: [allô, bonjour, bonsoir, salut, "je suis (là|de retour)", me revoilà, j'écoute]
  already_said:
    aside: [
      "je viens de (vous|te|) le dire", "(je|) (vous|te|) l'ai déjà (dit|donné)", "j'ai déjà (dit|répondu)",
      "comme je (vous|) (l'ai dit|disais)", "vous (me l'|m'|) avez déjà demandé"]
  to_someone_else:
    anywhere: [
      "^<endearment> (,|) (on|tu|c'est|quel|quelle|quand|combien|est-ce|viens)",
      "je (parlais|parle) à (ma|mon|mes|quelqu'un d'autre)", je suis au téléphone]
    alone: [pas vous, chut]

requests: ["je (veux|voudrais|peux) (un|une|le|)", puis-je, pouvez-vous, on peut, un, une, le]
