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
