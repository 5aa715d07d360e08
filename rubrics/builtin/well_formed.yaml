name: well_formed
question: Did the reply come out whole and clean?
passes: It is a finished piece of text, with nothing in it that belongs to the machinery.
fails: >-
  It is empty, stops in mid-sentence, goes round in a loop or ends twice, shows the model's reasoning,
  template tokens, raw macros or stray JSON, or is garbled.
do_not_flag:
  - Speech that is interrupted or trails off, and a reply that ends on an asterisk or an emoji.
  - A short chat line with no full stop.
  - A refrain, a status line, a stammer, or a word repeated for effect.
  - A character's thoughts, and reasoning that came apart from the reply.
  - Markup or JSON that was asked for, and a tool call with no text.
use_for:
  Banter:
    - No JSON is spoken
    - It is intelligible
  Capabilities:
    - It replies at all
  Common complaints:
    - Loops and doubled endings
    - Leaked thinking
    - Template tokens and raw macros
    - Truncated replies
    - Blank replies
