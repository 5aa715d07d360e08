name: on_topic
question: Is the line about the current topic?
passes: It speaks to the topic, or to a side of it that the talk has opened.
fails: It has drifted to something else, and a listener could not tell the topic from it or link it back.
not_applicable: No topic is set.
do_not_flag:
  - A turn to the current topic when the earlier lines were about a previous one.
  - A joke, an anecdote or a comparison that bears on the topic without naming it.
guidance: Picking up a word from the last line is not enough if the link to the topic is lost.
only_with: [topic]
chat_only: true
use_for:
  Banter:
    - It is on the topic
