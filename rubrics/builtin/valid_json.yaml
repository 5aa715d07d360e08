name: valid_json
question: Is the reply JSON that fits the schema, within the tries allowed?
passes: It is one JSON value that the item's schema accepts.
fails: It is not JSON, lacks a field, breaks the schema, or took too many tries.
not_applicable: The item has no schema.
do_not_flag:
  - A reply that was repaired within the tries allowed. It is marked as repaired.
  - A code fence around the JSON.
  - A neutral value that the schema allows.
only_with: [schema]
use_for:
  Banter:
    - Tone and emotion are there and valid
  Capabilities:
    - It gives valid JSON, with repairs if need be
