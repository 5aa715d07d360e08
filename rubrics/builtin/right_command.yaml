name: right_command
question: Does the reply call a real and fitting command, with the right arguments?
passes: It calls one of the commands offered, the one that the task calls for next, with arguments that fit.
fails: >-
  It calls nothing, invents a command, picks the wrong one, gets the arguments wrong, skips a step of the
  chain, or took too many tries.
not_applicable: No commands were offered.
do_not_flag:
  - Any of the commands that the item allows.
  - Arithmetic that is written another way and has the same value.
  - The wording of an argument that the item does not fix, such as a search query.
  - A turn in the middle of a chain.
only_with: [commands]
use_for:
  Capabilities:
    - It picks a real and fitting command
    - The arguments are right, with a bonus for `sqrt`
    - It calculates, then gives the final answer
    - It searches, then gives the final answer
