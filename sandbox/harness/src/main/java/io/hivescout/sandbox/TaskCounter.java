package io.hivescout.sandbox;

import io.hivescout.sandbox.protocol.LaunchedStage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts tasks from the traces that they leave: MapReduce's attempts and Tez's history events. */
final class TaskCounter {
  private static final Pattern ATTEMPT = Pattern.compile("attempt_(.+)_([mr])_(\\d+)_\\d+");
  private static final Pattern TEZ_EVENT =
      Pattern.compile(
          "\\[DAG:(\\w+)]\\[Event:(TASK|VERTEX)_FINISHED]: vertexName=([^,]+),.*? status=(\\w+)");

  private final LogTail attempts;
  private final LogTail history;

  TaskCounter(Path dir) {
    attempts = new LogTail(dir.resolve("attempts.log"));
    history = new LogTail(dir.resolve("tez-history.log"));
  }

  /** The steps that ran since the last call, under the stages that launched them. */
  List<Step> steps(List<LaunchedStage> stages) {
    Map<String, Map<String, Integer>> jobs = newJobs();
    Deque<Map<String, Integer>> dags = newDags();
    List<Step> steps = new ArrayList<>();
    for (LaunchedStage stage : stages) {
      if (stage.type.equals("TezTask")) {
        if (!dags.isEmpty()) {
          add(steps, stage.id, dags.remove(), stage.merge);
        }
      } else if (stage.jobId != null) {
        Map<String, Integer> job = jobs.remove(stage.jobId);
        add(steps, stage.id, job == null ? Map.of("map", 0) : job, stage.merge);
      }
    }
    // CONCATENATE submits its job from inside a DDL task.
    dags.addAll(jobs.values());
    stages.stream()
        .filter(stage -> stage.type.equals("DDLTask"))
        .findFirst()
        .ifPresent(ddl -> dags.forEach(job -> add(steps, ddl.id, job, true)));
    return List.copyOf(steps);
  }

  private static void add(
      List<Step> steps, String stage, Map<String, Integer> tasks, boolean merge) {
    tasks.forEach(
        (name, count) -> {
          String side = name.equals("reduce") || name.startsWith("Reducer") ? "reduce" : "map";
          steps.add(new Step(stage, name, merge ? "merge" : side, count));
        });
  }

  private Map<String, Map<String, Integer>> newJobs() {
    Map<String, Map<String, Integer>> jobs = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    for (String line : attempts.newLines()) {
      Matcher attempt = ATTEMPT.matcher(line);
      if (attempt.matches() && seen.add(line.substring(0, attempt.end(3)))) {
        jobs.computeIfAbsent("job_" + attempt.group(1), id -> new LinkedHashMap<>(Map.of("map", 0)))
            .merge(attempt.group(2).equals("m") ? "map" : "reduce", 1, Integer::sum);
      }
    }
    return jobs;
  }

  private Deque<Map<String, Integer>> newDags() {
    Map<String, Map<String, Integer>> dags = new LinkedHashMap<>();
    for (String line : history.newLines()) {
      Matcher event = TEZ_EVENT.matcher(line);
      if (event.find()) {
        boolean taskRan = event.group(2).equals("TASK") && !event.group(4).equals("KILLED");
        dags.computeIfAbsent(event.group(1), id -> new LinkedHashMap<>())
            .merge(event.group(3), taskRan ? 1 : 0, Integer::sum);
      }
    }
    return new ArrayDeque<>(dags.values());
  }
}
