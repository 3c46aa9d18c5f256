package io.hivescout.sandbox;

import com.google.gson.JsonObject;
import io.hivescout.sandbox.protocol.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one statement returned, printed, ran and recorded. */
public final class Result {
  private final Reply reply;
  private final List<Step> steps;
  private final Duration wallTime;
  private final AuditLog auditLog;

  Result(Reply reply, List<Step> steps, Duration wallTime, AuditLog auditLog) {
    this.reply = reply;
    this.steps = steps;
    this.wallTime = wallTime;
    this.auditLog = auditLog;
  }

  /** One string a row, with tabs between the columns. */
  public List<String> rows() {
    return reply.rows;
  }

  public Optional<String> error() {
    return Optional.ofNullable(reply.error);
  }

  /**
   * What a user sees: the CLI's streams, or HiveServer2's operation log with its level prefixes.
   */
  public List<String> console() {
    return reply.console;
  }

  /** Scout's own lines of the console, without HiveServer2's level prefixes. */
  public List<String> scoutLines() {
    List<String> lines = new ArrayList<>();
    boolean speaking = false;
    for (String printed : reply.console) {
      String line = printed.replaceFirst("^[A-Z]+ *: ", "");
      speaking = line.matches("Scout\\b.*") || (speaking && line.startsWith("  "));
      if (speaking) {
        lines.add(line);
      }
    }
    return lines;
  }

  public Duration wallTime() {
    return wallTime;
  }

  public Optional<String> queryId() {
    return Optional.ofNullable(reply.queryId);
  }

  /** The tasks that really ran, counted without Scout's help, in the order of their stages. */
  public List<Step> steps() {
    return steps;
  }

  /** The tasks of all steps in a role: {@code map}, {@code reduce} or {@code merge}. */
  public int tasks(String role) {
    return steps.stream().filter(step -> step.role().equals(role)).mapToInt(Step::tasks).sum();
  }

  /** All of the statement's audit records. Waits for those that should be on their way. */
  public List<JsonObject> audit() {
    return records(List.of("forecast", "outcome"));
  }

  /** The latest {@code forecast} record. */
  public Optional<JsonObject> forecast() {
    return latest("forecast");
  }

  /** The latest {@code outcome} record. */
  public Optional<JsonObject> outcome() {
    return latest("outcome");
  }

  private Optional<JsonObject> latest(String event) {
    return records(List.of(event)).stream()
        .filter(record -> AuditLog.has(record, "event", event))
        .reduce((earlier, later) -> later);
  }

  private List<JsonObject> records(List<String> events) {
    List<String> expected = new ArrayList<>(events);
    expected.removeIf(event -> !expects(event));
    return queryId().map(id -> auditLog.of(id, expected)).orElse(List.of());
  }

  private boolean expects(String event) {
    boolean scoutSpoke =
        !scoutLines().isEmpty() || error().filter(text -> text.contains("Scout")).isPresent();
    if (event.equals("forecast")) {
      return scoutSpoke || (!steps.isEmpty() && isRegistered(Hook.PRE));
    }
    return reply.error == null
        ? !steps.isEmpty() && isRegistered(Hook.POST)
        : (scoutSpoke || !steps.isEmpty()) && isRegistered(Hook.FAILURE);
  }

  private boolean isRegistered(Hook hook) {
    return reply.hooks.getOrDefault(hook.setting(), "").contains(hook.className());
  }
}
