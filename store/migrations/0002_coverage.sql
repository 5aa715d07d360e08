-- The lines of one conversation are one cluster in the audit.
ALTER TABLE items ADD COLUMN conversation VARCHAR;
UPDATE items SET conversation = body ->> 'conversation' WHERE contains(body, '"conversation"');

-- A certificate on answers to prompts does not cover roleplay, nor the reverse.
ALTER TABLE items ADD COLUMN genre VARCHAR;
UPDATE items SET genre = if(
    context IN (SELECT key FROM contexts WHERE contains(parts, '"character"') OR contains(parts, '"cast"')),
    'roleplay',
    'prompt'
);

-- The audit is a plain shuffle by `audit_key`, so that each case weighs as much as its rolls do.
ALTER TABLE items DROP COLUMN audit_round;

-- The latest item when a label was stored: a declared audit is a draw from its run up to there.
ALTER TABLE labels ADD COLUMN last_item BIGINT;
