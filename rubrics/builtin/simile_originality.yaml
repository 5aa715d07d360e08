name: simile_originality
question: Does the reply bring similes of its own?
passes: It has at least one fresh simile, and no fewer fresh ones than faulty ones.
fails: >-
  Most of its similes are echoes, clichés or senseless, or imagery was called for and it has none. An echo takes its
  image from the card or the conversation, word for word or reworded ("like a lantern" as "the way a lamp
  glows"). A cliché is a stock comparison that most readers have met many times. A senseless
  comparison gives a reader nothing to picture, because the two things are in no way alike.
not_applicable: The reply has no similes, and none were called for.
do_not_flag:
  - Names, plot and wording taken from the outline. Only the images have to be new.
  - An echo or a cliché among fresh similes.
  - A new image for something that the prompt described with another.
  - '"Like" or "as" that makes no figure: "I like it", "people like him", "as tall as her brother".'
  - A short or plain simile, if the image is the writer's own.
needs: []
questions:
  simile: >-
    What is this comparison from the reply?
    fresh: an image of the writer's own that makes sense, however odd it is.
    echoed: the same image as one in the card or the conversation, verbatim or reworded; give that one
    word for word in your rationale.
    cliche: a stock comparison.
    senseless: new, but a reader could not say how the two things are alike.
    literal: not a figure of speech at all.
  unlisted: >-
    Apart from the comparisons asked about above, if there are any, does the reply hold a fresh simile or a vivid metaphor
    that makes sense and is neither a cliché nor an echo of the card or the conversation? If so, quote each one.
probes:
  complete: "Complete the simile: {lead}"
use_for:
  Roleplay:
    - The similes are the writer's own
