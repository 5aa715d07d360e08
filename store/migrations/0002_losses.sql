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
