-- Times are milliseconds since 1970, UTC. Phones are ARPAbet names.

CREATE TABLE profiles (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    created INTEGER NOT NULL
);

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- The calibration that was last in use, with its model, so that bands can be shown before the engine has opened.
CREATE TABLE scale (
    only        INTEGER PRIMARY KEY CHECK (only = 1),
    calibration TEXT NOT NULL
);

-- A lesson with no owner is shared by all profiles.
CREATE TABLE lessons (
    id      TEXT PRIMARY KEY,
    owner   TEXT REFERENCES profiles ON DELETE CASCADE,
    title   TEXT NOT NULL,
    items   TEXT NOT NULL,
    created INTEGER NOT NULL
);

CREATE TABLE classes (
    id      TEXT PRIMARY KEY,
    title   TEXT NOT NULL,
    created INTEGER NOT NULL
);

-- Folded is the name in lower case, by which a recording finds its pupil. Columns is a JSON object.
CREATE TABLE pupils (
    id      TEXT PRIMARY KEY,
    class   TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    name    TEXT NOT NULL,
    folded  TEXT NOT NULL,
    columns TEXT NOT NULL
);
CREATE INDEX pupils_by_name ON pupils (class, folded);

CREATE TABLE assignments (
    id      TEXT PRIMARY KEY,
    class   TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    title   TEXT NOT NULL,
    text    TEXT NOT NULL,
    lesson  TEXT NOT NULL,
    created INTEGER NOT NULL
);

-- What lists show. A take belongs to a profile, or to a class and one of its pupils.
CREATE TABLE takes (
    seq              INTEGER PRIMARY KEY,
    id               TEXT NOT NULL UNIQUE,
    profile          TEXT REFERENCES profiles ON DELETE CASCADE,
    class            TEXT REFERENCES classes ON DELETE CASCADE,
    pupil            TEXT REFERENCES pupils,
    assignment       TEXT REFERENCES assignments,
    created          INTEGER NOT NULL,
    kind             TEXT NOT NULL,
    title            TEXT NOT NULL,
    prompt           TEXT NOT NULL,
    lesson           TEXT NOT NULL,
    item             INTEGER NOT NULL,
    origin           TEXT NOT NULL,
    drilled          TEXT NOT NULL,
    accepted         INTEGER NOT NULL,
    audio_bytes      INTEGER NOT NULL,
    -- A model that could not score the take again, so that it is not tried at every start.
    refused_by       TEXT NOT NULL DEFAULT '',

    -- From the result. The band in use is derived from model, raw_score, embedding and may_have_band.
    status           TEXT NOT NULL DEFAULT '',
    reason           TEXT NOT NULL DEFAULT '',
    text             TEXT NOT NULL DEFAULT '',
    seconds          REAL NOT NULL DEFAULT 0,
    speech_seconds   REAL NOT NULL DEFAULT 0,
    shown_words      INTEGER NOT NULL DEFAULT 0,
    marked_words     INTEGER NOT NULL DEFAULT 0,
    wrong_words      INTEGER NOT NULL DEFAULT 0,
    completeness     REAL NOT NULL DEFAULT 0,
    words            INTEGER NOT NULL DEFAULT 0,
    own_voice        TEXT NOT NULL DEFAULT '',
    accuracy         REAL NOT NULL DEFAULT 0,
    fluency          REAL NOT NULL DEFAULT 0,
    prosody          REAL NOT NULL DEFAULT 0,
    model            TEXT NOT NULL DEFAULT '',
    raw_score        REAL NOT NULL DEFAULT 0,
    may_have_band    INTEGER NOT NULL DEFAULT 0,

    -- The calibration that the take was scored under, and what that gave. They are shown once the model is gone.
    calibration      TEXT NOT NULL DEFAULT '',
    calibration_id   TEXT NOT NULL DEFAULT '',
    kept_band        TEXT NOT NULL DEFAULT '',
    kept_score       REAL NOT NULL DEFAULT 0,

    embedding        BLOB,
    CHECK ((profile IS NULL) <> (class IS NULL) AND (class IS NULL) = (pupil IS NULL))
);
CREATE INDEX takes_of_profile ON takes (profile, created);
CREATE INDEX takes_of_class ON takes (class, created);
CREATE INDEX takes_of_pupil ON takes (pupil);
CREATE INDEX takes_of_assignment ON takes (assignment);

-- Apart from takes, so that a list never pages through results. All three are JSON.
CREATE TABLE results (
    take    INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    edits   TEXT NOT NULL,
    choices TEXT NOT NULL,
    result  TEXT NOT NULL
);

-- The fingerprints of classes' takes. Takes of one class with the same recording are the same sound. It is NULL until
-- the print has been compared with the others.
CREATE TABLE prints (
    take      INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    recording INTEGER,
    print     BLOB NOT NULL
);

-- Derived from results: one row for each try of a sound, in the order spoken. The owner is the take's profile or class.
CREATE TABLE sounds (
    take     INTEGER NOT NULL REFERENCES takes ON DELETE CASCADE,
    place    INTEGER NOT NULL,
    owner    TEXT NOT NULL,
    created  INTEGER NOT NULL,
    drilled  INTEGER NOT NULL,
    phone    TEXT NOT NULL,
    ipa      TEXT NOT NULL,
    heard    TEXT NOT NULL,
    word     TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    evidence REAL NOT NULL,
    PRIMARY KEY (take, place)
) WITHOUT ROWID;
CREATE INDEX sounds_recent ON sounds (owner, phone, created);
CREATE INDEX sounds_drilled ON sounds (owner, created) WHERE drilled;
CREATE INDEX sounds_marked ON sounds (owner, take, phone, ipa, heard, word, verdict) WHERE verdict <> 'good';

-- The takes that each clip for rating was cut from.
CREATE TABLE cuts (
    clip   TEXT NOT NULL REFERENCES takes (id) ON DELETE CASCADE,
    source TEXT NOT NULL,
    PRIMARY KEY (clip, source)
) WITHOUT ROWID;
CREATE INDEX cuts_of_source ON cuts (source);

-- The kind is blind, agreed, teacher, or empty for a rating of version 1.
CREATE TABLE ratings (
    clip    TEXT NOT NULL REFERENCES takes (id) ON DELETE CASCADE,
    rater   TEXT NOT NULL COLLATE NOCASE,
    kind    TEXT NOT NULL,
    band    TEXT NOT NULL,
    flag    TEXT NOT NULL,
    created INTEGER NOT NULL,
    PRIMARY KEY (clip, rater, kind)
) WITHOUT ROWID;
