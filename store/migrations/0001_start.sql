-- Keys are kept unique by the single writer rather than by indexes, which slow DuckDB's bulk inserts.
-- `body` columns hold the record's JSON; the other columns repeat what queries filter on.
-- docs/architecture.md says how either may change.

CREATE TABLE runs (
    name VARCHAR NOT NULL,
    created_at TIMESTAMP NOT NULL
);

-- What a writer saw, stored once for all the rolls that share it.
CREATE TABLE contexts (
    key VARCHAR NOT NULL,
    parts VARCHAR,                 -- as JSON, for each field kept in `parts`: the first and last `seq` of its stretches
    body VARCHAR NOT NULL
);

-- Messages, cards and lore entries, each stored once, so that a chat takes room in step with its length.
CREATE TABLE parts (
    seq BIGINT NOT NULL,
    key VARCHAR NOT NULL,          -- a message's key covers the messages before it too
    body VARCHAR NOT NULL
);

CREATE TABLE items (
    seq BIGINT NOT NULL,
    run VARCHAR NOT NULL,
    id VARCHAR NOT NULL,
    case_name VARCHAR NOT NULL,
    model VARCHAR,
    preset VARCHAR,
    context VARCHAR NOT NULL,
    content VARCHAR NOT NULL       -- equal for the same context and output
        USING COMPRESSION uncompressed,  -- it is often searched, and a hash hardly shrinks
    twin INTEGER NOT NULL,         -- how many items of this run had that content before
    language VARCHAR NOT NULL,
    length INTEGER NOT NULL,
    audit_round INTEGER NOT NULL,  -- the audit takes one item from each case before any second
    audit_key UBIGINT NOT NULL,    -- and within a round goes by this seeded hash
    body VARCHAR NOT NULL
);

-- The items that each rubric is meant for: the population that its audit samples.
CREATE TABLE wanted (
    item BIGINT NOT NULL,
    rubric VARCHAR NOT NULL
);

CREATE TABLE rubric_versions (
    seq BIGINT NOT NULL,
    wording VARCHAR NOT NULL,      -- a hash of `body`, less its `tuned_on`
    rubric VARCHAR NOT NULL,
    origin VARCHAR NOT NULL,       -- built_in, file, draft, edited or tuned
    spent_through BIGINT NOT NULL, -- labels up to this one were known when it was written
    created_at TIMESTAMP NOT NULL,
    parent VARCHAR,                -- the wording that it was made from
    showing VARCHAR,               -- its figures against that parent, as JSON
    body VARCHAR NOT NULL
);

CREATE TABLE graders (
    key VARCHAR NOT NULL,
    wording VARCHAR NOT NULL,
    version VARCHAR,               -- by the model that its server reported last
    base VARCHAR NOT NULL,         -- the key without its combining step, which can change without asking again
    body VARCHAR NOT NULL          -- the judge's address, model and parameters
);

CREATE TABLE verdicts (
    seq BIGINT NOT NULL,
    item BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    judge VARCHAR NOT NULL,
    version VARCHAR NOT NULL,
    grader VARCHAR,                -- null for an outside judge
    outcome VARCHAR NOT NULL,
    p_pass DOUBLE,
    reason VARCHAR,
    unverified_quotes INTEGER NOT NULL,
    spent BOOLEAN NOT NULL,        -- in another database, its item helped to make this version
    imported BOOLEAN NOT NULL,
    superseded BOOLEAN NOT NULL,   -- an ungraded verdict that a later attempt has followed
    by_fallback BOOLEAN NOT NULL DEFAULT false,  -- no certificate covers a fallback judge's verdict,
    revoked BOOLEAN NOT NULL DEFAULT false,      -- nor one imported from before a revocation
    body VARCHAR NOT NULL
);

CREATE TABLE labels (
    seq BIGINT NOT NULL,
    item BIGINT NOT NULL,
    content VARCHAR NOT NULL,      -- its item's
    rubric VARCHAR NOT NULL,
    rater VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    choice VARCHAR NOT NULL,
    declared BOOLEAN NOT NULL,     -- its owner declared it blind and randomly drawn
    blind BOOLEAN,                 -- as the review page recorded it; null if it was given elsewhere
    queue VARCHAR,
    ticket VARCHAR,
    withdrawn BOOLEAN NOT NULL,    -- undone at once, while still blind
    echo BOOLEAN NOT NULL DEFAULT false,  -- from a file, repeating what the same content was given in another run
    note VARCHAR,
    body VARCHAR NOT NULL
);

CREATE TABLE tickets (
    seq BIGINT NOT NULL,
    token VARCHAR NOT NULL,
    item BIGINT NOT NULL,
    content VARCHAR NOT NULL,
    rater VARCHAR NOT NULL,
    queue VARCHAR NOT NULL,
    rubrics VARCHAR[] NOT NULL,
    selection VARCHAR NOT NULL,
    judge VARCHAR,
    open BOOLEAN NOT NULL,
    issued_at TIMESTAMP NOT NULL
);

-- What each rubric's audit has come to, without a gap.
CREATE TABLE reached (
    rubric VARCHAR NOT NULL,
    content VARCHAR NOT NULL
);

-- Verdicts that were shown to a rater, or (with no rater) on a page or terminal that anyone may have seen.
CREATE TABLE exposures (
    rubric VARCHAR NOT NULL,
    content VARCHAR NOT NULL,
    rater VARCHAR
);

CREATE TABLE replays (
    recheck VARCHAR NOT NULL,
    verdict BIGINT NOT NULL,       -- the one that was replayed
    body VARCHAR NOT NULL
);

CREATE TABLE jobs (
    seq BIGINT NOT NULL,
    id VARCHAR NOT NULL,
    run VARCHAR NOT NULL,
    owner VARCHAR NOT NULL,        -- service or command
    status VARCHAR NOT NULL,
    done INTEGER NOT NULL,
    total INTEGER NOT NULL,
    message VARCHAR,
    cancelled BOOLEAN NOT NULL DEFAULT false,
    updated_at TIMESTAMP NOT NULL,
    body VARCHAR NOT NULL          -- what to grade, and with which judge
);

CREATE TABLE certificate_events (
    seq BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    version VARCHAR NOT NULL,
    judge VARCHAR NOT NULL,
    distrusts BIGINT NOT NULL,     -- for a revocation, the last verdict before it
    last_item BIGINT,              -- for a first grant or a revocation: later items are audited first, and apart
    body VARCHAR NOT NULL
);

-- What a user's own rubric means when it is given by name: the last row for it.
CREATE TABLE sources (
    seq BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    wording VARCHAR NOT NULL,
    own_keys VARCHAR               -- a hash of what a file says itself, if it is based on a built-in rubric
);

-- The version that a judge grades with, in place of `source`: a file's wording, or 'built_in'.
CREATE TABLE activations (
    seq BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    judge VARCHAR NOT NULL,
    source VARCHAR NOT NULL,
    wording VARCHAR NOT NULL,
    rolled_back BOOLEAN NOT NULL,
    activated_at TIMESTAMP NOT NULL
);

-- Verdicts and reflections made while tuning, kept so that none is paid for twice.
CREATE TABLE trials (
    grader VARCHAR NOT NULL,
    content VARCHAR NOT NULL,
    body VARCHAR NOT NULL
);

CREATE TABLE reflections (
    key VARCHAR NOT NULL,
    text VARCHAR NOT NULL
);

CREATE TABLE tunings (
    seq BIGINT NOT NULL,
    id VARCHAR NOT NULL,
    rubric VARCHAR NOT NULL,
    owner VARCHAR NOT NULL,
    status VARCHAR NOT NULL,
    cancel BOOLEAN NOT NULL,
    updated_at TIMESTAMP NOT NULL,
    body VARCHAR NOT NULL
);

-- The suite that a run was rolled from, with its thresholds: the last row for the run.
CREATE TABLE suite_runs (
    seq BIGINT NOT NULL,
    run VARCHAR NOT NULL,
    suite VARCHAR NOT NULL,
    body VARCHAR NOT NULL
);

-- Whether a run is a pinned baseline: the last row for it.
CREATE TABLE pins (
    seq BIGINT NOT NULL,
    run VARCHAR NOT NULL,
    pinned BOOLEAN NOT NULL,
    changed_at TIMESTAMP NOT NULL
);

-- What the release gate said of a run.
CREATE TABLE comparisons (
    seq BIGINT NOT NULL,
    run VARCHAR NOT NULL,
    status VARCHAR NOT NULL,
    compared_at TIMESTAMP NOT NULL,
    body VARCHAR NOT NULL
);

-- The highest `seq` that a table had before rows were deleted from it. Numbers are never used again,
-- since certificates and versions refer to all that came before some number.
CREATE TABLE high_marks (
    name VARCHAR NOT NULL,
    seq BIGINT NOT NULL
);

-- Holds a row while deleted text may still lie in the file's free space.
CREATE TABLE scrubs_due (
    since TIMESTAMP NOT NULL
);

CREATE TABLE raters (
    name VARCHAR NOT NULL,
    secret VARCHAR NOT NULL,       -- a hash of their token
    created_at TIMESTAMP NOT NULL
);

-- What was answered to a request with an Idempotency-Key.
CREATE TABLE answers (
    key VARCHAR NOT NULL,
    answered_at TIMESTAMP NOT NULL,
    body VARCHAR NOT NULL
);

-- Hashes of deleted items that had been labelled, so that importing them again does not make them unseen.
CREATE TABLE forgotten (
    rubric VARCHAR NOT NULL,
    content VARCHAR NOT NULL,
    case_hash VARCHAR NOT NULL,
    label BIGINT NOT NULL          -- the `seq` of the first
);
