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

ALTER TABLE jobs ADD COLUMN cancelled BOOLEAN DEFAULT false;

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
