# For checks, look-ups, quotas, repeat groups and photos.
phrases:
  no_match: "Sorry, that doesn't match what we have."
  no_match_2: "That isn't what we have on file, I'm afraid."
  unverified: "Sorry, I couldn't confirm who you are, so I can't go on. Please contact us directly."
  cannot_finish: "Sorry, I can't finish the form without that, so it has not been sent. Please contact us directly."
  over_quota: "Thank you, but we already have all the replies that we can take, so we'll stop here."
  thats_fine: "That's fine."
  thats_fine_2: "No problem."
  dont_know_label: "Don't know"
  refused_label: "Prefer not to say"
  day_is_full: "Sorry, nothing is free on that day."
  no_options: "Sorry, I have nothing to offer for that just now."
  no_longer_offered: "Your earlier choice isn't on offer now."
  not_available: "Sorry, that isn't possible."
  not_confirmed: "I've saved your answers, but I couldn't get a confirmation, so nothing is settled yet. We'll keep trying."
  being_sent: "Your form is being sent now, so there's nothing more to do."
  sent_as_it_is: "I've passed on what I have so far."
  nobody_answered_sent: "Sorry, nobody picked up. Your answers have been sent, marked as urgent, with a note that you couldn't get through."
  any_entry: "Is there anything to add for {label}?"
  another_entry: "Is there another one?"
  entry: "{label} {index}"
  entry_heading: "{entry}:"
  in_entry: "{value}."
  of_entry: "{label} of {entry}"
  add_entry: "Add {entry}"
  drop_entry: "Remove {entry}"
  offer_remove_entry: "Shall I remove {entry}?"
  entry_removed: "Removed."
  entry_needed: "I can't remove that one, but you can change it."
  no_such_entry: "I don't have that many."
  no_more_entries: "Sorry, I can't add any more."
  photo_hint: "Please send a picture."
  one_photo: "{count} photo"
  photos: "{count} photos"
  photo_by_text: "I'll text you to ask for a photo. You can reply to it after this call."
  photo_impossible: "I'd ask for a photo, but I can't text this number."
  photo_received: "Thanks, I have the photo."
  too_many_photos: "I can't take any more photos for that, so I kept the first ones."
  no_photo_wanted: "I can't take a picture or other attachment here, so it wasn't kept."
  photo_too_large: "That picture is too large, so it wasn't kept. Please send one under 10 MB."
  photo_not_a_picture: "That isn't a picture that I can take, so it wasn't kept. Please send a JPEG, PNG, GIF, WebP or HEIC photo."
  photo_unfetchable: "Your picture didn't reach me. Please send it again."
  photo_no_room: "I have no room for more photos just now, so that one wasn't kept."
  photo_not_kept: "(an attachment, which was not kept)"
  photo_request: "{question} Please reply with a picture."
  photos_received: "Thanks, I have the photos."
  photo_added: "It has been added to the form that you sent."

# A refusal to answer, for a field that allows one.
refusing: ["(rather|prefer|choose) not (to|) (say|answer|tell|share|)", "(don't|do not|won't|not going to) (want to|wanna|) (say|answer|tell|share)", "none of your business", "that's (private|personal)", no comment, "i refuse", refuse, refused, "decline to (say|answer)"]

# How people speak of the entries of a repeat group. The group's own label counts as a noun too.
entries:
  the: [the, my, our]
  nouns: [one, person, child, kid, item, entry, thing, guest, passenger, member]
  numbered: [number, entry, item]  # before a plain number
  counters: []  # after a plain number, making it an ordinal
  verbs: ["(is|was|'s) (called|named|)", has, should be]  # after which "the second" needs no noun
  last: [last]
  previous: [previous, one before]
  this: [this, that]
  remove: [remove, delete, drop, scratch, erase, cancel, take, leave, cross, "forget (about|)", get rid of,
    "(don't|do not) (count|include|need)", "(shouldn't|should not) be (on|in|there|counted)",
    "was a (mistake|duplicate)", "is a (mistake|duplicate)", "(doesn't|does not) count"]
  add: ["add (another|one more|a|an|someone|somebody|something) (else|)", one more, "there('s| is) (another|one more)",
    "i (have|got) (another|one more)", "(i|we|) (forgot|missed|left out) (one|a|someone|somebody|something)",
    "(i|we|) forgot to add (one|a|someone|somebody|something)"]
  none_left: ["(that's|that is|that was) (all|it|everyone|everybody|everything) (of them|)", no more,
    "(nobody|no one|nothing) else", "there (isn't|is no|is not) (another|other) (one|)", "there are no (more|others)"]
  particles: [out, "off", "(from|off|on|in|to) the list", "(i|we) (want|need|have|would like|'d like) to", after all, there]
