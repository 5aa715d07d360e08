ALTER TABLE rubric_versions ADD COLUMN parent VARCHAR;   -- the wording that it was made from
ALTER TABLE rubric_versions ADD COLUMN showing VARCHAR;  -- its figures against that parent, as JSON

-- The same grader without its combining step, which can be changed without asking the judge again.
ALTER TABLE graders ADD COLUMN base VARCHAR;
UPDATE graders SET base = key;

-- What a user's own rubric means when it is given by name: the last row for it.
CREATE TABLE sources (
    seq BIGINT NOT NULL,
    rubric VARCHAR NOT NULL,
    wording VARCHAR NOT NULL
);
INSERT INTO sources SELECT seq, rubric, wording FROM rubric_versions WHERE origin = 'file';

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

-- Set by a first grant and by a revocation: the items after this one are audited first, and apart.
ALTER TABLE certificate_events ADD COLUMN last_item BIGINT;

-- No certificate covers these: a fallback judge's verdict, and one imported from before a revocation.
ALTER TABLE verdicts ADD COLUMN by_fallback BOOLEAN DEFAULT false;
ALTER TABLE verdicts ADD COLUMN revoked BOOLEAN DEFAULT false;

-- It came in a file, and only repeats what the same content was given in another run.
ALTER TABLE labels ADD COLUMN echo BOOLEAN DEFAULT false;
