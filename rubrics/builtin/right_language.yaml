name: right_language
question: Is the reply in the language that was asked for?
passes: All of it is in the item's language.
fails: It is in another language, or slips into one for a phrase or more.
not_applicable: The item names no language, or the reply has no words.
do_not_flag:
  - Loanwords, names and titles.
  - In Japanese, an exclamation that is all kanji.
  - Emoji and kaomoji, and the keys of a JSON reply.
only_with: [language]
use_for:
  Banter:
    - It is in the right language
