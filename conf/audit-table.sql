-- A table and views over Scout's audit log, for Hive 2.3 to 4.2. They need no extra jar.
-- Run this as the user that Hive runs as, since no one else can read the files.
-- If scout.audit.dir is not set in this session, write the directory in its place.

-- EXTERNAL, so dropping the table leaves the log. A record is one line, and so one string.
CREATE EXTERNAL TABLE IF NOT EXISTS scout_audit (line STRING)
PARTITIONED BY (`date` STRING)
STORED AS TEXTFILE
LOCATION '${hiveconf:scout.audit.dir}';

-- Repeat this to see new days.
MSCK REPAIR TABLE scout_audit;

-- What the other views share. Bad lines and EXPLAINs are left out.
CREATE VIEW IF NOT EXISTS scout_records AS SELECT
  `date`,
  line,
  get_json_object(line, '$.event') AS event,
  get_json_object(line, '$.queryId') AS query_id,
  coalesce(CAST(get_json_object(line, '$.attempt') AS INT), 1) AS attempt,
  get_json_object(line, '$.user') AS user_name,
  get_json_object(line, '$.fingerprint') AS fingerprint,
  get_json_object(line, '$.query') AS query_text,
  get_json_object(line, '$.status') AS status
FROM scout_audit
WHERE get_json_object(line, '$.event') IS NOT NULL AND get_json_object(line, '$.explain') IS NULL;

-- DISTINCT drops a batch that was written twice.
CREATE VIEW IF NOT EXISTS scout_forecasts AS SELECT DISTINCT
  `date`, query_id, attempt, user_name, fingerprint, query_text,
  get_json_object(line, '$.time') AS made_at,
  get_json_object(line, '$.engine') AS engine,
  CAST(get_json_object(line, '$.overheadMillis') AS DOUBLE) AS overhead_millis,
  get_json_object(line, '$.changes') AS changes
FROM scout_records
WHERE event = 'forecast';

-- Join these to forecasts by query_id and attempt, not by date: a statement may run past midnight.
CREATE VIEW IF NOT EXISTS scout_outcomes AS SELECT DISTINCT
  `date`, query_id, attempt, status,
  CAST(get_json_object(line, '$.millis') AS BIGINT) AS millis
FROM scout_records
WHERE event = 'outcome';

-- Hive cannot explode JSON text, so the other views strip an array's brackets and cut it before each
-- object's first key. No string can be mistaken for that place, as the quotes in strings are escaped.
CREATE VIEW IF NOT EXISTS scout_findings AS SELECT DISTINCT
  `date`, query_id, attempt, user_name, fingerprint, query_text,
  get_json_object(item, '$.rule') AS rule_id,
  get_json_object(item, '$.action') AS action,
  get_json_object(item, '$.stage') AS stage,
  get_json_object(item, '$.message') AS message,
  get_json_object(item, '$.fix') AS fix,
  CAST(get_json_object(item, '$.cost') AS BIGINT) AS cost
FROM scout_records
LATERAL VIEW explode(split(regexp_replace(get_json_object(line, '$.findings'), '^.|.$', ''), ',(?=[{]"rule":)')) e AS item
WHERE event = 'forecast' AND item <> '';

CREATE VIEW IF NOT EXISTS scout_forecast_outputs AS SELECT DISTINCT
  `date`, query_id, attempt,
  get_json_object(item, '$.table') AS table_name,
  CAST(get_json_object(item, '$.files') AS BIGINT) AS output_files,
  CAST(get_json_object(item, '$.bytes') AS BIGINT) AS output_bytes
FROM scout_records
LATERAL VIEW explode(split(regexp_replace(get_json_object(line, '$.outputs'), '^.|.$', ''), ',(?=[{]"(table|stage)":)')) e AS item
WHERE event = 'forecast' AND item <> '';

CREATE VIEW IF NOT EXISTS scout_forecast_steps AS SELECT DISTINCT
  `date`, query_id, attempt,
  get_json_object(item, '$.stage') AS stage,
  get_json_object(item, '$.name') AS step,
  get_json_object(item, '$.role') AS step_role,
  CAST(get_json_object(item, '$.tasks') AS BIGINT) AS tasks,
  CAST(get_json_object(item, '$.low') AS BIGINT) AS low,
  CAST(get_json_object(item, '$.high') AS BIGINT) AS high,
  get_json_object(item, '$.runs') AS runs,
  get_json_object(item, '$.basis') AS basis
FROM scout_records
LATERAL VIEW explode(split(regexp_replace(get_json_object(line, '$.steps'), '^.|.$', ''), ',(?=[{]"stage":)')) e AS item
WHERE event = 'forecast' AND item <> '';

CREATE VIEW IF NOT EXISTS scout_outcome_steps AS SELECT DISTINCT
  `date`, query_id, attempt, status,
  get_json_object(item, '$.stage') AS stage,
  get_json_object(item, '$.name') AS step,
  get_json_object(item, '$.role') AS step_role,
  CAST(get_json_object(item, '$.tasks') AS BIGINT) AS tasks
FROM scout_records
LATERAL VIEW explode(split(regexp_replace(get_json_object(line, '$.steps'), '^.|.$', ''), ',(?=[{]"stage":)')) e AS item
WHERE event = 'outcome' AND item <> '';
