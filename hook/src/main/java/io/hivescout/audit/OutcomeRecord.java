package io.hivescout.audit;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;

/** The {@code outcome} record. */
public final class OutcomeRecord {
  /** How a statement ended. */
  public enum Status {
    SUCCEEDED,
    FAILED,
    BLOCKED
  }

  private OutcomeRecord() {}

  public static String line(Subject subject, Status status, long millis) {
    JsonObject record = Records.start("outcome", subject);
    record.addProperty("status", Records.word(status));
    record.addProperty("millis", millis);
    record.add("steps", new JsonArray());
    return record.toString();
  }
}
