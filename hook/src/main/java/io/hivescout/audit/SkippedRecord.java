package io.hivescout.audit;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The {@code forecast} record of a statement that Scout could not forecast. */
public final class SkippedRecord {
  private SkippedRecord() {}

  public static String line(
      Subject subject,
      String engine,
      String why,
      Optional<UnaryOperator<String>> redactor,
      double overheadMillis) {
    JsonObject record = Records.start("forecast", subject);
    record.addProperty("engine", engine);
    Records.addStatement(record, subject);
    record.addProperty("skipped", why);
    Stream.of("steps", "findings", "changes").forEach(name -> record.add(name, new JsonArray()));
    redactor.map(Redaction::new).ifPresent(redaction -> redaction.applyTo(record));
    Records.addOverhead(record, overheadMillis);
    return record.toString();
  }
}
