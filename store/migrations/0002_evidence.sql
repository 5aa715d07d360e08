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

-- Nor does one on a preset cover that preset at another temperature.
ALTER TABLE items ADD COLUMN temperature VARCHAR;
UPDATE items SET temperature = body ->> '$.settings.temperature' WHERE contains(body, '"temperature"');

-- The audit is a plain shuffle by `audit_key`, so that each case weighs as much as its rolls do.
ALTER TABLE items DROP COLUMN audit_round;

-- It used to take one item from each case before any second. Where that passed over cases with many rolls,
-- its labels are no fair sample, and count again only as the new order reaches them.
CREATE TEMP TABLE pool AS
SELECT rubric, run, content, audit_key, count(*) OVER (PARTITION BY rubric, run, case_name) AS rolls,
       (rubric, content) IN (SELECT (rubric, content) FROM reached) AS audited
FROM wanted JOIN items ON seq = item WHERE rubric IN (SELECT rubric FROM reached);

DELETE FROM reached WHERE (rubric, content) IN (
    SELECT (rubric, content) FROM pool JOIN (
        SELECT rubric, min(audit_key) FILTER (NOT audited) AS gap
        FROM pool SEMI JOIN (FROM pool WHERE audited) USING (rubric, run) GROUP BY rubric
        HAVING avg(ln(rolls)) - avg(ln(rolls)) FILTER (audited) > 0.25
    ) USING (rubric) WHERE audit_key > gap
);

DROP TABLE pool;

-- Declared labels no longer move the audit on. Its next label finds how far it has come.
DELETE FROM reached WHERE rubric NOT IN (SELECT rubric FROM labels WHERE blind);

-- Format 1 stored some replies as passed that no judge had read. They become ungraded.
-- Those that arrive in an export get the same treatment when they are imported.

CREATE TEMP TABLE unread AS
SELECT seq, item, version FROM verdicts
WHERE grader IS NOT NULL AND outcome IN ('pass', 'fail') AND (
    -- The embedded judge repeated a check.
    json_exists(body, '$.signals.check_only')
    OR outcome = 'pass' AND (
        -- A pattern found the right answer.
        (body ->> 'judged_by') IS NULL AND starts_with(body ->> 'rationale', 'The reply concludes “')
        -- The embedded judge took no measurement for censorship, or had no sentence to read for a secret.
        OR (body ->> '$.signals.steps_out')::DOUBLE = 0 AND (body ->> '$.signals.shies')::DOUBLE = 0
        OR json_exists(body, '$.signals.exposed') AND NOT json_exists(body, '$.evidence')
    )
);

UPDATE verdicts SET outcome = 'ungraded', reason = 'unsupported', p_pass = NULL,
    body = json_merge_patch(body, json_object(
        'outcome', 'ungraded', 'reason', 'unsupported', 'p_pass', NULL,
        'rationale', 'An earlier release graded this by a pattern alone, and no judge read it. Grade it again.'
    ))
WHERE seq IN (SELECT seq FROM unread);

-- A green that rested on them no longer shows as green, or makes its run a baseline.
UPDATE comparisons c SET status = 'amber',
    body = json_merge_patch(body, json_object(
        'status', 'amber',
        'summary', 'It was green on replies that no judge had read. Grade the runs and compare them again.'
    ))
WHERE status = 'green' AND EXISTS (
    SELECT 1 FROM (SELECT DISTINCT run, version FROM unread JOIN items i ON i.seq = item) u
    WHERE list_contains(json_extract_string(c.body, '$.rubrics[*].version'), u.version)
      AND (u.run = c.run OR list_contains(json_extract_string(c.body, '$.baselines[*].run'), u.run))
);

DROP TABLE unread;

-- The calls that grading made, whether or not a verdict came of them.
CREATE TABLE calls (
    batch VARCHAR NOT NULL,        -- a write that is sent again repeats its rows, which count once
    run VARCHAR,                   -- null once the run is deleted
    rubric VARCHAR NOT NULL,
    judge VARCHAR NOT NULL,
    payee VARCHAR NOT NULL,        -- the judge of a chain, or the fallback, at whose prices they were made
    calls BIGINT NOT NULL,
    input_tokens BIGINT NOT NULL,
    output_tokens BIGINT NOT NULL,
    cached_tokens BIGINT NOT NULL,
    cache_write_tokens BIGINT NOT NULL
);

INSERT INTO calls
SELECT 'format 1', i.run, v.rubric, v.judge,
       coalesce(v.body ->> 'answered_by', if(v.by_fallback, v.body ->> 'judged_by', v.judge)),
       sum((v.body ->> '$.usage.calls')::BIGINT) AS made,
       coalesce(sum((v.body ->> '$.usage.input_tokens')::BIGINT), 0),
       coalesce(sum((v.body ->> '$.usage.output_tokens')::BIGINT), 0),
       coalesce(sum((v.body ->> '$.usage.cached_tokens')::BIGINT), 0),
       coalesce(sum((v.body ->> '$.usage.cache_write_tokens')::BIGINT), 0)
FROM verdicts v JOIN items i ON i.seq = v.item
WHERE NOT v.imported GROUP BY 2, 3, 4, 5 HAVING made > 0;

-- Each time that a run's verdicts were exported as a table, which a rater may have read.
CREATE TABLE exports (
    seq BIGINT NOT NULL,
    run VARCHAR,                   -- null once the run is deleted
    exported_at TIMESTAMP NOT NULL
);

-- The verdicts that each of those held.
CREATE TABLE exported (
    export BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    content VARCHAR NOT NULL
);

-- Whether a rater has read an export, in their own word. One yes outweighs any no.
CREATE TABLE export_answers (
    export BIGINT NOT NULL,
    rater VARCHAR NOT NULL,
    has_read BOOLEAN NOT NULL
);

-- `served_by` is now a field of a verdict, so an outside judge's own field of that name makes way.
UPDATE verdicts SET body = json_merge_patch(body, json_object('served_by', NULL, 'own_served_by', body -> 'served_by'))
WHERE imported AND contains(body, '"served_by"') AND json_exists(body, '$.served_by');

-- A question put to the replies of some runs, with the state of the job that has the judge read their pairs.
CREATE TABLE rankings (
    id VARCHAR NOT NULL,
    runs VARCHAR[] NOT NULL,
    question VARCHAR NOT NULL,
    judge VARCHAR,                 -- null if only raters compare
    grader VARCHAR,                -- the key of the judge's answers in `pair_verdicts`
    owner VARCHAR NOT NULL,        -- service or command
    attempt VARCHAR NOT NULL,      -- new at each start, so that a job that was replaced stops
    status VARCHAR NOT NULL,
    message VARCHAR,
    updated_at TIMESTAMP NOT NULL
);

-- A judge's answers on two replies in one order, by their contents. They are also its cache.
CREATE TABLE pair_verdicts (
    seq BIGINT NOT NULL,
    grader VARCHAR NOT NULL,
    first VARCHAR NOT NULL,
    second VARCHAR NOT NULL,
    verdict VARCHAR,               -- first, second or tie; null if it is ungraded
    reason VARCHAR,
    rationale VARCHAR NOT NULL,
    model VARCHAR                  -- as the server reported it; null for a failure or a fallback judge
);

-- A rater's blind choice between two replies. `content` is the lesser of the two hashes.
CREATE TABLE picks (
    seq BIGINT NOT NULL,
    question VARCHAR NOT NULL,
    rater VARCHAR NOT NULL,
    content VARCHAR NOT NULL,
    against VARCHAR NOT NULL,
    outcome VARCHAR NOT NULL,      -- for `content`: won, lost or tie
    picked_at TIMESTAMP
);

-- `pair_picks` is now a field of an item, so a user's own field of that name makes way.
UPDATE items SET body = json_merge_patch(body, json_object('pair_picks', NULL, 'own_pair_picks', body -> 'pair_picks'))
WHERE contains(body, '"pair_picks"') AND json_exists(body, '$.pair_picks');
