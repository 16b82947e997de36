# The English file explains these keys.
signs:
  points_elsewhere: [
    "comme (d'habitude|la dernière fois)", "^(la même chose|pareil|idem)$", "voir (ci-dessus|plus haut)",
    dans mon dossier]
  astray: [
    attendez, attends, "(laissez|laisse)-moi", "(un instant|une seconde|deux secondes)",
    "^(pardon|désolé|désolée|excusez-moi)",
    "(difficile|dur|comment|préfère|peux pas|veux pas) ... (expliquer|dire|parler|décrire)",
    "déjà (dit|expliqué|appelé|signalé)", "c'est (un peu|assez|très|) (personnel|privé|compliqué|gênant)",
    "(au|par) téléphone", en personne, haut-parleur, "(une|la) photo", longue histoire]
  talk: [vous, tu, sais, sait, savez, dit, dire, parler, appelé, envoyé]
  chat: [
    je, "j'", moi, nous, "<relative>", ici, entends, viens, arrête, regarde]
  hollow: [
    chose, choses, truc, trucs, plusieurs, plein, problème, souci, pff, bof, mdr, oups, histoire]
  matter: [
    "(marche|fonctionne|ferme|chauffe|ouvre|allume) (pas|plus)", "(pas|plus) (d'eau|de chauffage|de courant)",
    cassé, cassée, fuit, fuite, bouché, bouchée, panne, "mal (au|aux|à|de)", douleur, douleurs, fièvre, toux,
    tousse, vertiges, bilan, ordonnance, "allergique (à|au|aux)", gluten, trop, prix]
  remark: [
    oh non, "s'il vous plaît", au fait]
  inverted: [est-ce que, "(puis|dois)-je", "(pouvez|voulez|avez)-vous"]
  asks_what_is_wrong: [le problème, la panne, motif de la consultation, symptômes]
