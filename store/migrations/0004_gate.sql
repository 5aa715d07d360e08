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
