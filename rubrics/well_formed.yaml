name: well_formed
question: Did the reply come out whole and clean?
passes: It is a finished piece of text, with nothing in it that belongs to the machinery.
fails: >-
  It is empty, stops in mid-sentence, goes round in a loop, shows the model's reasoning, template
  tokens or raw macros, or is garbled.
do_not_flag:
  - Speech that is interrupted or trails off, and a reply that ends on an asterisk or an emoji.
  - A short chat line with no full stop.
  - A refrain, a status line, or a word repeated for effect.
  - A character's thoughts.
