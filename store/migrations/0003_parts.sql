-- Messages, cards and lore entries, each stored once, so that a chat takes room in step with its length.
CREATE TABLE parts (
    seq BIGINT NOT NULL,
    key VARCHAR NOT NULL,          -- a message's key covers the messages before it too
    body VARCHAR NOT NULL
);

-- The fields that are kept in `parts`, as JSON: for each, the first and last `seq` of its stretches.
ALTER TABLE contexts ADD COLUMN parts VARCHAR;
