-- A library as version 3 of the schema stores it. Once released, never change it.
CREATE TABLE files (place BLOB PRIMARY KEY, stamp TEXT NOT NULL, fingerprint TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX files_by_fingerprint ON files (fingerprint);
CREATE TABLE transcripts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL,
    path BLOB NOT NULL,
    choices TEXT NOT NULL,
    variant TEXT NOT NULL,
    model TEXT NOT NULL,
    model_was_default INTEGER NOT NULL,
    language TEXT,
    duration REAL NOT NULL,
    complete INTEGER NOT NULL,
    details TEXT NOT NULL,
    created REAL NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    edited INTEGER NOT NULL DEFAULT 0,
    superseded INTEGER NOT NULL DEFAULT 0,
    has_recording INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX transcripts_by_fingerprint ON transcripts (fingerprint);
CREATE TABLE segments (
    id INTEGER PRIMARY KEY,
    transcript INTEGER NOT NULL REFERENCES transcripts ON DELETE CASCADE,
    position INTEGER NOT NULL,
    content TEXT NOT NULL
);
CREATE INDEX segments_in_order ON segments (transcript, position);
CREATE VIRTUAL TABLE segment_index USING fts5 (tokens, speaker, tokenize = 'ascii', columnsize = 0);
CREATE TABLE windows (
    fingerprint TEXT NOT NULL,
    work TEXT NOT NULL,
    number INTEGER NOT NULL,
    revision TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (fingerprint, work, number)
);
CREATE TABLE claims (work TEXT PRIMARY KEY, owner TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE names (
    folder BLOB NOT NULL,
    folded BLOB NOT NULL,
    stem BLOB NOT NULL,
    source BLOB NOT NULL,
    task TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (folder, folded)
) WITHOUT ROWID;
CREATE INDEX names_by_source ON names (source);
CREATE INDEX names_by_fingerprint ON names (fingerprint);
CREATE TABLE outputs (
    place BLOB NOT NULL,
    digest TEXT NOT NULL,
    path BLOB NOT NULL,
    fingerprint TEXT NOT NULL,
    transcript INTEGER NOT NULL,
    version INTEGER NOT NULL,
    edited INTEGER NOT NULL,
    layout TEXT NOT NULL,
    written INTEGER NOT NULL,
    PRIMARY KEY (place, digest)
) WITHOUT ROWID;
CREATE INDEX outputs_by_fingerprint ON outputs (fingerprint);
CREATE TABLE queued (id INTEGER PRIMARY KEY, position REAL NOT NULL, content TEXT NOT NULL);
CREATE TABLE noticed (mark TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE deletions (id INTEGER PRIMARY KEY AUTOINCREMENT);
CREATE TABLE edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transcript INTEGER NOT NULL REFERENCES transcripts ON DELETE CASCADE,
    made REAL NOT NULL,
    occasion TEXT,
    first INTEGER NOT NULL,
    count INTEGER NOT NULL,
    taken BLOB NOT NULL
);
CREATE INDEX edits_in_order ON edits (transcript, id);
INSERT INTO transcripts VALUES (1, '8872cef4af09c46c705262987b104bd2d316b6e23c1ffdee430685cb874c5c74', X'2F74616C6B732F66697273742E776176', '9439faeed08ce44fc418cbd8de4c2bbd', 'transcribe ', 'tiny', 0, 'en', 40.0, 1, '{"model": {"name": "tiny", "revision": "r1"}, "options": {"language": "en", "task": "transcribe", "beam_size": 1, "initial_prompt": null, "tail_paddings": null, "vad": "normal", "track": null, "vocabulary": null, "chinese_script": null}, "asked": {"options": {"language": "en", "task": "transcribe", "beam_size": 1, "initial_prompt": null, "tail_paddings": null, "vad": "normal", "track": null, "vocabulary": null, "chinese_script": null}, "precision": "auto"}, "devices": ["cpu"], "warnings": []}', 1.79819450440439844128e+09, 1, 1, 0, 1);
INSERT INTO transcripts VALUES (2, '2d87f1ebeb7a3fd36d9321c2a0336a56b4460eaeace3266009aad23f07e7fae2', X'2F74616C6B732F66696C6D2E737274', '2d87f1ebeb7a3fd36d9321c2a0336a56b4460eaeace3266009aad23f07e7fae2', 'transcribe 2d87f1ebeb7a3fd36d9321c2a0336a56b4460eaeace3266009aad23f07e7fae2', 'subtitles', 0, NULL, 2.5, 1, '{"model": {"name": "subtitles", "revision": ""}, "options": {"language": null, "task": "transcribe", "beam_size": 1, "initial_prompt": null, "tail_paddings": null, "vad": "normal", "track": null, "vocabulary": null, "chinese_script": null, "speakers": null, "temperature": 0.0, "clip_timestamps": []}, "asked": {"options": {"language": null, "task": "transcribe", "beam_size": 1, "initial_prompt": null, "tail_paddings": null, "vad": "normal", "track": null, "vocabulary": null, "chinese_script": null, "speakers": null, "temperature": 0.0, "clip_timestamps": []}, "precision": "auto"}, "devices": [], "warnings": []}', 1.79838075605528187753e+09, 1, 1, 0, 0);
INSERT INTO segments VALUES (3, 2, 1048576, '[1.0,2.5," Far away and home",[[" Far",1.0,1.321,1.0],[" away",1.321,1.75,1.0],[" and",1.75,2.071,1.0],[" home",2.071,2.5,1.0]],null,null,null,null,null,null,0,[],{"text":"Far away\nand home","italics":[[0,3]],"top":false}]');
INSERT INTO edits VALUES (1, 2, 1.79858298082938838002e+09, 'original', 0, 1, X'789C754E410AC2400CFC8AE41CEA76AB08527AF413C91E62ADB074ADD26E51F1F3A65D858278484866329321B21B84A3D42D031231AC0ED2EB986746ABB0F934399C08B9CB736612BADB2EA8EE34338AD9CCEC16A28F73426D96340EBB3184FFCD20397C31C4E61119F60C9A29BDE74E5F7D4D197C94E0EB416F880C166AACA2EB4DF7B384A1D1ED227D3B4E808619FA38AB4A5FA961B9F6D5AFA9D3ACCEBD0103FB5233');
INSERT INTO segments VALUES (1, 1, 1048576, '[0.0,4.9," Gr\u00fc\u00dfe from the first version.",[[" Gr\u00fc\u00dfe",0.0,0.9,0.9],[" from",1.0,1.9,0.9],[" the",2.0,2.9,0.9],[" first",3.0,3.9,0.9],[" version.",4.0,4.9,0.9]],null,0.0,-0.2,1.1,0.01,null]');
INSERT INTO segments VALUES (2, 1, 2097152, '[20.0,22.9," It was corrected.",[[" It",20.0,20.9,0.9],[" was",21.0,21.9,0.9],[" corrected.",22.0,22.9,0.9]],null,0.0,-0.2,1.1,0.01,null]');
INSERT INTO segment_index (rowid, tokens) VALUES (1, 'grusse from the first version');
INSERT INTO segment_index (rowid, tokens) VALUES (2, 'it was corrected');
INSERT INTO windows VALUES ('1111111111111111111111111111111111111111111111111111111111111111', 'd3c4f55c0acd0297f95ce7641a710952', 0, 'r1', '{"index": 0, "start": 0.0, "end": 30.0, "words": [{"word": " Halfway.", "start": 1.0, "end": 2.0, "probability": 0.9}], "language": "en", "scores": {"temperature": 0.0, "avg_logprob": -0.2, "compression_ratio": 1.1, "no_speech_prob": 0.01}, "device": "cpu", "warnings": [], "language_odds": {}}');
INSERT INTO names VALUES (X'2F74616C6B732F5F', X'6669727374', X'6669727374', X'2F74616C6B732F66697273742E776176', 'transcribe', '8872cef4af09c46c705262987b104bd2d316b6e23c1ffdee430685cb874c5c74');
INSERT INTO outputs VALUES (X'2F74616C6B732F66697273742E747874', '0000000000000000000000000000000000000000000000000000000000000000', X'2F74616C6B732F66697273742E747874', '8872cef4af09c46c705262987b104bd2d316b6e23c1ffdee430685cb874c5c74', 1, 0, 0, '["txt"]', 1);
INSERT INTO queued VALUES (2, 2.0, '{"source": {"path": "/talks/next.wav", "size": 10, "modified": 5, "anchor": {"folder": "/talks", "device": 1}, "subfolder": ".", "shares_stem": false}, "order": {"setup": {"model": "tiny", "model_dir": null, "device": "auto", "precision": "auto", "threads": null, "low_memory": false, "isolated": false}, "options": {"language": "en", "task": "transcribe", "beam_size": 1, "initial_prompt": null, "tail_paddings": null, "vad": "normal", "track": null, "vocabulary": null, "chinese_script": null}, "export": {"formats": ["txt", "srt"], "folder": null, "subtitles": {"max_line_width": 42, "max_line_count": 2, "min_duration": 1.0, "max_duration": 7.0}, "overwrite": false}, "only_for_export": false}, "state": "paused", "transcript": null, "message": "", "position": 30.0, "duration": 60.0, "afresh": false, "fingerprint": "1111111111111111111111111111111111111111111111111111111111111111", "work": "d3c4f55c0acd0297f95ce7641a710952", "strikes": 0}');
ALTER TABLE transcripts ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE transcripts ADD COLUMN project TEXT NOT NULL DEFAULT '';
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transcript INTEGER NOT NULL REFERENCES transcripts ON DELETE CASCADE,
    start REAL NOT NULL,
    end REAL NOT NULL,
    comment TEXT NOT NULL
);
CREATE INDEX notes_in_order ON notes (transcript, start);
UPDATE transcripts SET title = 'The film', project = 'Festival' WHERE id = 2;
INSERT INTO notes VALUES (1, 2, 0.0, 1.0, 'The opening');
PRAGMA user_version = 3;
PRAGMA application_id = 1332110963;
