# Spelled things: codes, postcodes, phone numbers, e-mail addresses, and names given letter by letter.
# To add a language, give these keys in its own words. Case and accents do not matter. Single letters,
# digits, the number words of numbers.yaml and the NATO alphabet are understood in every language.
spelling:
  # Words for a digit that are certain among other digits, beyond the plain number words.
  digits:
    "0": [naught]
    "1": [one]
    "9": [niner]
  # Names of letters that can mean nothing else.
  letters:
    H: [aitch, haitch]
    W: [double u, double you, doubleyou]
    Z: [zed, zee, zedd]
  # The words that people spell with. The first of each is the one that is said back.
  alphabet:
    A: [Alpha]
    B: [Bravo]
    C: [Charlie, charley]
    D: [Delta]
    E: [Echo]
    F: [Foxtrot, fox trot]
    G: [Golf, gulf]
    H: [Hotel]
    I: [India, indigo]
    J: [Juliet, juliette]
    K: [Kilo]
    L: [Lima]
    M: [Mike]
    N: [November]
    O: [Oscar, october]
    P: [Papa]
    Q: [Quebec]
    R: [Romeo]
    S: [Sierra]
    T: [Tango]
    U: [Uniform]
    V: [Victor]
    W: [Whiskey]
    X: [X-ray, x ray]
    Y: [Yankee]
    Z: [Zulu, zebra]
  # Words that sound exactly like some characters.
  sounds_like:
    "0": [oh, o, owe]
    "1": [won]
    "2": [to, too]
    "4": [for, fore]
    "8": [ate]
    "22": [tutu]
    A: [ay]
    B: [bee, be]
    C: [see, sea, cee]
    D: [dee]
    F: [eff]
    G: [gee]
    I: [eye, aye]
    J: [jay]
    K: [kay]
    L: [ell, elle]
    O: [oh, owe]
    P: [pea, pee]
    Q: [cue, queue]
    R: [are]
    S: [ess]
    T: [tea, tee]
    U: [you, ewe, yew]
    UU: [double u]
    V: [vee]
    Y: [why]
  # What recognisers write by mistake. These count only where a value's shape needs them, and are never sure.
  misheard:
    "1": [on, want, worn]
    "3": [free, tree]
    "4": [full, fall, or]
    "5": [v, fine, hive]
    "6": [sex, sticks, sick]
    "8": [hate, eat]
    A: [hey, eh]
    D: [day]
    E: [he, eat, a]
    H: [age, page, each, hey h, hi h, he h, hate]
    I: [hi, high]
    IM: [i am, i'm]
    K: [okay, ok]
    KT: [katie, katy]
    L: [i'll, al, el, o]
    M: [am, em, i'm]
    N: [and, in, en, an, "&", "+"]
    O: ["0"]
    P: [pay]
    Q: [cube, cute]
    R: [our, ah, aah]
    S: [as, yes]
    T: [tie]
    X: [ex, eggs]
    Z: [said, that, dead]
  # The first word for each is the one that is said back.
  symbols:
    "@": [at, at sign, at symbol, at the rate, at the rate of]
    ".": [dot, point, period, full stop]
    "-": [dash, a dash, hyphen, a hyphen, minus]
    "_": [underscore, under score]
    "+": [plus, country code, country code plus]
    "/": [slash, forward slash, stroke]
    "'": [apostrophe]
    " ": [space, new word, next word]
  repeats:
    2: [double]
    3: [triple, treble]
    4: [quadruple]
  # What stands between a letter and its example: "b as in Bob".
  as_in: [as in, for, like, as for, like in, "4"]
  # True where the example comes before the letter.
  word_first: false
  # Words that may come in the middle of spelling, and add nothing to it.
  fillers: [um, umm, uh, uhh, erm, hmm, capital, upper case, uppercase, lower case, lowercase, letter, the letter,
    then, and then, followed by, area code, all one word, all lower case, all lowercase,
    no spaces, no space, without spaces, with no spaces, all together, one word, the number, the digit, the numeral,
    small, all small, small letters, all caps, in lower case, in lowercase]
  # A slow read-back gives these letters with their alphabet word.
  confusable: BDFMNPSTVZ
  # What makes the voice pause between groups.
  comma: ", "
  # Words that say what kind of value follows. With them, it can be given before it is asked for.
  topics:
    phone: [phone, phone number, telephone, telephone number, mobile, mobile number, cell, cell phone, cell number,
      cell phone number, my number, contact number, call me on, call me at, call me back on, call me back at,
      reach me on, reach me at, ring me on, text me on, text me at]
    email: [email, e-mail, e mail, email address, e-mail address, e mail address, email me at, email me on]
    postcode: [postcode, post code, postal code, zip, zip code, zipcode, eircode]
    code: [code, reference, reference number, order number, account number, confirmation number, booking number]
    address: [address, home address, street address, i live at, we live at, i live on, i live in]
  # Words that come before a topic, and words that lead up to any value.
  articles: [my, our, the]
  linking: [is, "'s", it is, it's, its, that is, that's, would be, will be, should be, it would be,
    it should be, that would be, number, i'm at, we're at, i am at, we are at, it's at, you can, send it to,
    use, yes, yeah, sure, um, uh]
  # Words that follow a value.
  closing: [please, thanks, thank you]
  # Ways to give the number of the phone in hand. The first is suggested to the recogniser.
  own_number: [use this number, this number, this phone, this one, same number, the same number, the same one,
    number i'm calling from, number i am calling from, number i'm calling on, one i'm calling from,
    one i am calling from, one i'm calling on, number i'm texting from, one i'm texting from, number i'm using,
    one i'm using, number i'm on, one i'm on, my current number, my caller id]
  # Words before an area code, which may come after the rest of the number.
  area_code: [area code, area code is, the area code is]
  # Words between a number and its extension, beside those that every language has, such as x and ext.
  extension: [extension, extension number, extention]
  # Words before a number that is not the one asked for.
  former_number: [used to be, old one was, old number was, old one is, old number is, previous number was, fax is, fax number is]
  # Words between a spelled value and a new ending for it.
  corrections: [sorry, "no", i mean, no sorry, "no, sorry", actually, "sorry, i mean", sorry i mean, oops, make that, or rather]
  # Parts of e-mail domains that are said as words. Any other part is spelled.
  domain_words: [com, org, net, edu, gov, info, co, gmail, yahoo, hotmail, outlook, icloud, example]
  # What simulated respondents answer.
  samples:
    text: [The kitchen tap has been dripping since the weekend, Friendly staff but rather a long wait,
      Peanuts and shellfish]
    address: ["{number} Maple Street, Springfield", "{number} Station Road, Fairview"]

phrases:
  letter_as_in: "{letter} as in {word}"
  digits_by_keys: You can also enter it on your keypad, then press the pound key.
  spell_with_words: Please spell it slowly. You can use words for letters, such as B as in Bravo.
  length_exactly: That should have {count} characters.
  length_at_least: That's too short. It needs at least {count} characters.
  length_at_most: That's too long. It can have up to {count} characters.
  pattern_mismatch: That isn't in the format I was expecting.
  text_hint: A few words of your own are fine.
  code_hint: Please say it one character at a time.
  code_hint_typed: Please send just the letters and digits.
  code_by_keys: If it's all digits, you can enter it on your keypad, then press the pound key.
  postcode_hint: Please say it one character at a time, like {example}.
  postcode_hint_typed: Please write it like {example}.
  postcode_invalid: That doesn't look like a postal code. It should be something like {example}.
  phone_hint: Please say the number one digit at a time, starting with the area code.
  phone_hint_typed: Please include the area code.
  phone_own_number: Or say "use this number".
  phone_own_number_typed: Or write "use this number".
  phone_invalid: That doesn't look like a working phone number. Please include the area code.
  phone_too_long: "That has too many digits. Please give just the area code and the number."
  phone_extension: "This form can't take an extension. Please give the number without it."
  email_hint: You can say it like this, ann dot lee at example dot com.
  email_hint_typed: Please write it like ann.lee@example.com.
  email_invalid: That doesn't look like a complete email address.
  address_hint: Please give the number and the street, then the town or city.
  address_slowly: Take your time, and start with the house number, one digit at a time.

regions:
  US:
    phrases:
      postcode_invalid: That doesn't look like a ZIP code. It should be something like {example}.
  GB:
    phrases:
      digits_by_keys: You can also enter it on your keypad, then press the hash key.
      code_by_keys: If it's all digits, you can enter it on your keypad, then press the hash key.
      postcode_invalid: That doesn't look like a postcode. It should be something like {example}.
