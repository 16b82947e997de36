phrases:
  no_match: "Das stimmt leider nicht mit unseren Angaben überein."
  no_match_2: "Bei uns ist leider etwas anderes hinterlegt."
  unverified: "Ich konnte Ihre Identität leider nicht bestätigen und kann nicht fortfahren. Bitte wenden Sie sich direkt an uns."
  cannot_finish: "Ohne diese Angabe kann ich das Formular leider nicht abschicken. Bitte wenden Sie sich direkt an uns."
  over_quota: "Vielen Dank, aber wir haben schon so viele Antworten, wie wir annehmen können. Wir hören deshalb hier auf."
  thats_fine: "Das ist in Ordnung."
  thats_fine_2: "Kein Problem."
  dont_know_label: "Weiß nicht"
  refused_label: "Keine Angabe"
  day_is_full: "An diesem Tag ist leider nichts frei."
  no_options: "Dafür kann ich Ihnen gerade leider nichts anbieten."
  no_longer_offered: "Ihre frühere Wahl steht nicht mehr zur Verfügung."
  not_available: "Das ist leider nicht möglich."
  not_confirmed: "Ihre Antworten sind gespeichert, aber ich habe keine Bestätigung erhalten. Es steht also noch nichts fest. Wir versuchen es weiter."
  being_sent: "Ihr Formular wird gerade abgeschickt. Sie müssen nichts weiter tun."
  sent_as_it_is: "Ich habe weitergegeben, was ich bisher habe."
  nobody_answered_sent: "Leider hat niemand abgenommen. Ihre Angaben wurden als dringend weitergegeben, mit dem Hinweis, dass Sie niemanden erreicht haben."
  any_entry: "Gibt es bei {label} etwas einzutragen?"
  another_entry: "Gibt es noch einen weiteren Eintrag?"
  entry: "{label} {index}"
  entry_heading: "{entry}:"
  in_entry: "{value}."
  of_entry: "{label} von {entry}"
  add_entry: "{entry} hinzufügen"
  drop_entry: "{entry} entfernen"
  offer_remove_entry: "Soll ich {entry} entfernen?"
  entry_removed: "Ist entfernt."
  entry_needed: "Das kann ich nicht entfernen, aber Sie können es ändern."
  no_such_entry: "So viele habe ich nicht."
  no_more_entries: "Mehr kann ich leider nicht aufnehmen."
  photo_hint: "Bitte senden Sie ein Foto."
  one_photo: "{count} Foto"
  photos: "{count} Fotos"
  photo_by_text: "Ich schicke Ihnen eine SMS mit der Bitte um ein Foto. Sie können nach dem Anruf antworten."
  photo_impossible: "Ich würde um ein Foto bitten, kann an diese Nummer aber keine SMS schicken."
  photo_received: "Danke, das Foto ist angekommen."
  too_many_photos: "Mehr Fotos kann ich nicht annehmen. Die ersten habe ich behalten."
  no_photo_wanted: "Hier kann ich kein Bild und keinen anderen Anhang annehmen, daher wurde nichts gespeichert."
  photo_too_large: "Das Bild ist zu groß und wurde nicht gespeichert. Bitte senden Sie eines unter 10 MB."
  photo_not_a_picture: "Das ist kein Bild, das ich annehmen kann, daher wurde es nicht gespeichert. Bitte senden Sie ein Foto als JPEG, PNG, GIF, WebP oder HEIC."
  photo_unfetchable: "Ihr Bild ist nicht angekommen. Bitte senden Sie es noch einmal."
  photo_no_room: "Ich habe gerade keinen Platz für weitere Fotos, daher wurde dieses nicht gespeichert."
  photo_not_kept: "(ein Anhang, der nicht gespeichert wurde)"
  photo_request: "{question} Bitte antworten Sie mit einem Foto."
  photos_received: "Danke, ich habe die Fotos."
  photo_added: "Ihr bereits gesendetes Formular wurde damit ergänzt."

refusing: ["(möchte|will) ich nicht (sagen|beantworten)", "(möchte|will) (das|dazu|) (nicht|nichts) (sagen|antworten)", sage ich nicht, keine Angabe, kein Kommentar, das ist privat, geht Sie nichts an]

entries:
  the: [der, die, das, den, dem, beim, mein, meine, meinen]
  nouns: [Person, Kind, Eintrag, Artikel, Gast]
  numbered: [Nummer, Eintrag]
  counters: []
  verbs: [ist, war, hat, heißt]
  last: ["letzt(e|en|er|es)"]
  previous: ["(vorig|vorherig)(e|en|er|es)"]
  this: ["dies(e|en|er|es)"]
  remove: ["(entfern|lösch|streich)(e|en|)", rausnehmen, herausnehmen, weglassen, nehmen Sie, nimm, vergessen Sie, ist zu viel]
  add: ["noch (eine|einer|eins|ein|einen|jemand|jemanden)", "(eine|einen|eins|ein|jemanden) vergessen", "(eine|einen|ein) weiter(e|en|es)",
    hinzufügen]
  none_left: ["das (ist|war|wäre|sind|waren) (alles|alle|es)", "das war's", "(niemand|keiner|keine|nichts) mehr", "sonst (niemand|keiner|nichts)"]
  particles: [raus, heraus, weg, "(von|aus) der Liste", Sie, ich habe, es gibt, da ist, ich möchte, können Sie]
