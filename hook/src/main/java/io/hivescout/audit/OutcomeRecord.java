package io.hivescout.audit;

import com.google.gson.JsonObject;
import io.hivescout.history.Measured;
import java.util.List;

/** The {@code outcome} record. */
public final class OutcomeRecord {
  /** How a statement ended. */
  public enum Status {
    SUCCEEDED,
    FAILED,
    BLOCKED
  }

  private OutcomeRecord() {}

  public static String line(
      Subject subject, Status status, long millis, List<Measured> steps, double overheadMillis) {
    JsonObject record = Records.start("outcome", subject);
    record.addProperty("status", Records.word(status));
    record.addProperty("millis", millis);
    Records.addOverhead(record, overheadMillis);
    record.add("steps", Records.array(steps, OutcomeRecord::step));
    return record.toString();
  }

  private static JsonObject step(Measured step) {
    JsonObject json = Records.step(step.place(), step.role());
    step.get(Measured.Metric.TASKS).ifPresent(tasks -> json.addProperty("tasks", tasks));
    step.get(Measured.Metric.SHUFFLE_BYTES)
        .ifPresent(bytes -> json.addProperty("shuffleBytes", bytes));
    step.get(Measured.Metric.OUTPUT_BYTES)
        .ifPresent(bytes -> json.addProperty("outputBytes", bytes));
    step.get(Measured.Metric.OUTPUT_FILES)
        .ifPresent(files -> json.addProperty("outputFiles", files));
    return json;
  }
}
