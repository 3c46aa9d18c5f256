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

-- DISTINCT drops a batch that was written twice. Bad lines and EXPLAINs are left out.
CREATE VIEW IF NOT EXISTS scout_forecasts AS
SELECT DISTINCT `date`, query_id, coalesce(CAST(attempt AS INT), 1) AS attempt, made_at, user_name,
  fingerprint, engine, query_text, CAST(overhead AS DOUBLE) AS overhead_millis,
  steps, findings, changes, outputs
FROM scout_audit
LATERAL VIEW json_tuple(line, 'event', 'explain', 'queryId', 'attempt', 'time', 'user',
  'fingerprint', 'engine', 'query', 'overheadMillis', 'steps', 'findings', 'changes', 'outputs') j
  AS event, is_explain, query_id, attempt, made_at, user_name,
  fingerprint, engine, query_text, overhead, steps, findings, changes, outputs
WHERE event = 'forecast' AND is_explain IS NULL;

-- Join these to forecasts by query_id and attempt, not by date: a statement may run past midnight.
CREATE VIEW IF NOT EXISTS scout_outcomes AS
SELECT DISTINCT `date`, query_id, coalesce(CAST(attempt AS INT), 1) AS attempt, status,
  CAST(millis AS BIGINT) AS millis, steps
FROM scout_audit
LATERAL VIEW json_tuple(line, 'event', 'queryId', 'attempt', 'status', 'millis', 'steps') j
  AS event, query_id, attempt, status, millis, steps
WHERE event = 'outcome';

-- Hive cannot explode JSON text, so the next three views cut an array before each object's first key.
-- No string can be mistaken for that place, as the quotes in strings are escaped.
CREATE VIEW IF NOT EXISTS scout_findings AS
SELECT `date`, query_id, attempt, user_name, fingerprint, query_text,
  rule_id, action, stage, message, fix, CAST(cost_text AS BIGINT) AS cost
FROM scout_forecasts
LATERAL VIEW explode(split(substr(findings, 2, length(findings) - 2), ',(?=\\{"rule":)')) e AS item
LATERAL VIEW json_tuple(item, 'rule', 'action', 'stage', 'message', 'fix', 'cost') j
  AS rule_id, action, stage, message, fix, cost_text
WHERE rule_id IS NOT NULL;

CREATE VIEW IF NOT EXISTS scout_forecast_steps AS
SELECT `date`, query_id, attempt, stage, step, step_role, runs, basis,
  CAST(tasks_text AS BIGINT) AS tasks, CAST(low_text AS BIGINT) AS low, CAST(high_text AS BIGINT) AS high
FROM scout_forecasts
LATERAL VIEW explode(split(substr(steps, 2, length(steps) - 2), ',(?=\\{"stage":)')) e AS item
LATERAL VIEW json_tuple(item, 'stage', 'name', 'role', 'runs', 'basis', 'tasks', 'low', 'high') j
  AS stage, step, step_role, runs, basis, tasks_text, low_text, high_text
WHERE stage IS NOT NULL;

CREATE VIEW IF NOT EXISTS scout_outcome_steps AS
SELECT `date`, query_id, attempt, status, stage, step, step_role, CAST(tasks_text AS BIGINT) AS tasks,
  CAST(files_text AS BIGINT) AS output_files, CAST(bytes_text AS BIGINT) AS output_bytes
FROM scout_outcomes
LATERAL VIEW explode(split(substr(steps, 2, length(steps) - 2), ',(?=\\{"stage":)')) e AS item
LATERAL VIEW json_tuple(item, 'stage', 'name', 'role', 'tasks', 'outputFiles', 'outputBytes') j
  AS stage, step, step_role, tasks_text, files_text, bytes_text
WHERE stage IS NOT NULL;
