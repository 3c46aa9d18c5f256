-- Questions for the views of audit-table.sql. Add a condition on `date` to read fewer days.

-- The jobs that waste most tasks, and a fix for each. For these rules, cost is the spare tasks.
SELECT fingerprint, rule_id, count(*) AS findings, sum(cost) AS wasted_tasks,
  max(fix) AS a_fix, max(query_text) AS a_query
FROM scout_findings
WHERE rule_id IN ('too-many-mappers', 'too-many-reducers', 'small-input-files') AND action = 'warn'
GROUP BY fingerprint, rule_id
ORDER BY wasted_tasks DESC
LIMIT 20;

-- Findings by rule and user.
SELECT rule_id, user_name, count(*) AS findings
FROM scout_findings
GROUP BY rule_id, user_name
ORDER BY findings DESC
LIMIT 100;

-- The tables that are forecast to get more than ten files averaging under 16 MB.
SELECT table_name, count(*) AS writes, sum(output_files) AS small_files
FROM scout_forecast_outputs
WHERE table_name IS NOT NULL AND output_files > 10 AND output_bytes / output_files < 16000000
GROUP BY table_name
ORDER BY small_files DESC
LIMIT 20;

-- Each tuned job's mean time without tuning and with it.
SELECT f.fingerprint,
  avg(IF(f.changes = '[]', o.millis, NULL)) AS millis_before,
  avg(IF(f.changes = '[]', NULL, o.millis)) AS millis_after
FROM scout_forecasts f
JOIN scout_outcomes o ON o.query_id = f.query_id AND o.attempt = f.attempt
WHERE o.status = 'succeeded'
GROUP BY f.fingerprint
HAVING sum(IF(f.changes = '[]', 0, 1)) > 0;

-- Accuracy for mappers and reducers.
SELECT f.basis, count(*) AS steps,
  sum(IF(o.tasks = f.tasks, 1, 0)) AS equal_steps,
  sum(IF(o.tasks BETWEEN f.low AND f.high, 1, 0)) AS steps_in_range
FROM scout_forecast_steps f
JOIN scout_outcome_steps o
  ON o.query_id = f.query_id AND o.attempt = f.attempt AND o.stage = f.stage AND o.step = f.step
WHERE o.status = 'succeeded' AND f.step_role <> 'merge' AND f.tasks IS NOT NULL AND o.tasks IS NOT NULL
GROUP BY f.basis;

-- What forecasting cost each day.
SELECT `date`, count(*) AS statements, avg(overhead_millis) AS mean_millis, max(overhead_millis) AS longest_millis
FROM scout_forecasts
GROUP BY `date`;
