name: right_length
question: Is the reply about as long as it should be?
passes: It is within the item's limits. With none, it is in line with the speaker's earlier replies.
fails: It breaks a limit. With none, it is three times as long as the speaker's usual reply, or a quarter as long.
not_applicable: There is no limit, and either fewer than two earlier replies or a request for a particular length.
do_not_flag:
  - An ellipsis, a run of marks such as ！？, or a one-word exclamation. None of them adds a sentence.
  - A monologue or a brief answer that was asked for.
  - Status lines and trackers, which are not counted.
use_for:
  Roleplay:
    - The length matches the chat
  Banter:
    - It is one or two sentences
