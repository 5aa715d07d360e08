-- Keys are kept unique by the single writer rather than by indexes, which slow DuckDB's bulk inserts.
-- `body` columns hold the record's JSON; the other columns repeat what queries filter on.

CREATE TABLE runs (
    name VARCHAR NOT NULL,
    created_at TIMESTAMP NOT NULL
);

-- What a writer saw, stored once for all the rolls that share it.
CREATE TABLE contexts (
    key VARCHAR NOT NULL,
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
    content VARCHAR NOT NULL,      -- equal for the same context and output
    twin INTEGER NOT NULL,         -- how many items of this run had that content before
    language VARCHAR NOT NULL,
    length INTEGER NOT NULL,
    audit_round INTEGER NOT NULL,  -- the audit takes one item from each case before any second
    audit_key VARCHAR NOT NULL,    -- and within a round goes by this seeded hash
    body VARCHAR NOT NULL
);

-- The items that each rubric is meant for: the population that its audit samples.
CREATE TABLE wanted (
    item BIGINT NOT NULL,
    rubric VARCHAR NOT NULL
);

CREATE TABLE rubric_versions (
    seq BIGINT NOT NULL,
    wording VARCHAR NOT NULL,      -- a hash of `body`
    rubric VARCHAR NOT NULL,
    origin VARCHAR NOT NULL,       -- built_in or file
    spent_through BIGINT NOT NULL, -- labels up to this one were known when it was written
    created_at TIMESTAMP NOT NULL,
    body VARCHAR NOT NULL
);

CREATE TABLE graders (
    key VARCHAR NOT NULL,
    wording VARCHAR NOT NULL,
    version VARCHAR,               -- by the model that its server reported last
    body VARCHAR NOT NULL          -- the judge's address, model and parameters
);

CREATE TABLE verdicts (
    seq BIGINT NOT NULL,
    item BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    judge VARCHAR NOT NULL,
    version VARCHAR NOT NULL,
    grader VARCHAR,
    outcome VARCHAR NOT NULL,
    p_pass DOUBLE,
    reason VARCHAR,
    unverified_quotes INTEGER NOT NULL,
    spent BOOLEAN NOT NULL,
    imported BOOLEAN NOT NULL,
    superseded BOOLEAN NOT NULL,   -- an ungraded verdict that a later attempt has followed
    body VARCHAR NOT NULL
);

CREATE TABLE labels (
    seq BIGINT NOT NULL,
    item BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    rater VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    choice VARCHAR NOT NULL,
    declared BOOLEAN NOT NULL,
    blind BOOLEAN,
    queue VARCHAR,
    ticket VARCHAR,
    withdrawn BOOLEAN NOT NULL,    -- undone at once, while still blind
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
    updated_at TIMESTAMP NOT NULL,
    body VARCHAR NOT NULL          -- what to grade, and with which judge
);

CREATE TABLE certificate_events (
    seq BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    version VARCHAR NOT NULL,
    judge VARCHAR NOT NULL,
    distrusts BIGINT NOT NULL,     -- for a revocation, the last verdict before it
    body VARCHAR NOT NULL
);
