# Words for the same thing, which link a question to a fact, and an alarm to the owner's urgent words.
# One form of a word is enough. An added language has only the rows that it gives itself.
topics:
  # These three can be asked of anything, so any other topic in a question comes first.
  hours: [
    hours, open, opening, close, closed, closing, shut, "(opening|closing) (hours|time|times)",
    "(how|until how) late"]
  price: [price, prices, cost, how much, fee, charge, expensive, rates, pricing]
  place: [
    address, located, location, directions, "where (are you|is it|you are|is the restaurant|is your office)",
    "(find|get to) you", get there, whereabouts]
  # The names of the rest mean nothing.
  parking: [
    parking, park, car park, parking lot, garage, valet, motorbike, motorcycle, van, vehicle,
    "(leave|put) (my|the|our) (car|vehicle|van)"]
  pets: [
    pet, dog, doggy, pooch, bird, parakeet, ferret, guinea pig, snake, lizard, tortoise, furry friend, puppy,
    cat, kitten, animal, pup, labrador, poodle, terrier, rabbit, hamster, parrot]
  children: [child, children, kid, toddler, baby, infant]
  access: [wheelchair, accessible, accessibility, disabled, disability, step-free, ramp, handicapped]
  internet: [wifi, wi-fi, internet, wireless, broadband, network, hotspot, "(get|go) online"]
  payment: [pay, payment, "(credit|debit) (card|cards)", card, cash, visa, mastercard, amex, contactless]
  dress: [dress code, wear, attire, jeans, shorts]
  gym: [
    gym, fitness, work out, workout, exercise, treadmill, weights, yoga, pilates, jogging, cardio, training]
  pool: [pool, swim, lifeguard, swimming pool]
  smoking: [smoking, cigarette, vape]
  vegetarian: [vegetarian, veggie, meat-free]
  gluten: [gluten, coeliac, celiac]
  transit: ["public (transport|transit)", subway, metro, bus stop, "(train|tube) station"]
  delivery: [delivery, deliver, shipping]
  takeaway: [takeaway, takeout, take-away, take-out]
  smell: [smell, smelt, smelly, odor, odour, stink, stench, reek, whiff, fumes]
  leak: [leak, leakage, escaping, hissing]
  fire: [fire, flames, burning, blaze, ablaze, alight]
  flood: [flood, under water, underwater]
  pain: [pain, painful, hurt, ache]
  breath: [breathe, breath]
  blood: [blood, bleed]
  fainting: [unconscious, passed out, fainted, unresponsive, collapsed]
  suicide: [suicide, suicidal, "(kill|killing) myself", "(end|ending|take|taking) my (own|) life"]
