package io.hivescout.audit;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.hivescout.forecast.Count;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Output;
import io.hivescout.forecast.Step;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Sink;
import io.hivescout.rules.Finding;
import io.hivescout.settings.HiveKey;
import io.hivescout.tuning.Change;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The {@code forecast} record. */
public final class ForecastRecord {
  /** Only these settings are ever logged. Their values are sizes, counts and switches. */
  private static final List<HiveKey> LOGGED =
      asList(
          HiveKey.REDUCES,
          HiveKey.BYTES_PER_REDUCER,
          HiveKey.MAX_REDUCERS,
          HiveKey.MAX_SPLIT,
          HiveKey.MIN_SPLIT,
          HiveKey.TEZ_MIN_GROUP,
          HiveKey.TEZ_MAX_GROUP,
          HiveKey.MERGE_AVERAGE);

  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,19}");
  private static final int MOST_TABLES = 100;

  private final JsonObject record;

  public ForecastRecord(
      Subject subject,
      Forecast forecast,
      List<Step> steps,
      List<Finding> findings,
      List<Change> changes) {
    record = Records.start("forecast", subject);
    record.addProperty("engine", Records.word(forecast.plan().engine()));
    record.addProperty(
        "hive", forecast.plan().release().major() + "." + forecast.plan().release().minor());
    Records.addStatement(record, subject);
    record.add("steps", Records.array(steps, ForecastRecord::step));
    record.add("inputs", inputs(forecast));
    record.add("outputs", Records.array(forecast.outputs(), ForecastRecord::output));
    record.add("findings", Records.array(findings, ForecastRecord::finding));
    record.add("changes", Records.array(changes, ForecastRecord::change));
    JsonObject settings = new JsonObject();
    for (HiveKey key : LOGGED) {
      String value = forecast.settings().text(key);
      if (NUMBER.matcher(value).matches()) {
        settings.addProperty(key.key(), value);
      }
    }
    record.add("settings", settings);
  }

  /** Passes each field that may hold a name through Hive's redactor hooks. */
  public void redact(UnaryOperator<String> redactor) {
    new Redaction(redactor).applyTo(record);
  }

  public String line(double overheadMillis) {
    Records.addOverhead(record, overheadMillis);
    return record.toString();
  }

  private static JsonObject step(Step step) {
    JsonObject json = Records.step(step.place(), step.role());
    json.addProperty("runs", Records.word(step.runs()));
    add(json, "tasks", step.tasks());
    json.addProperty("first", step.first());
    if (step.role() == Step.Role.MERGE) {
      json.add("stages", Records.array(step.stages(), JsonPrimitive::new));
    }
    return json;
  }

  private static void add(JsonObject json, String name, Count count) {
    if (count.isKnown()) {
      json.addProperty(name, count.value());
      json.addProperty("low", count.low());
      json.addProperty("high", count.high());
    }
    json.addProperty("basis", Records.word(count.basis()));
    json.addProperty("why", count.why());
  }

  /** For a table that is scanned more than once, the first scan. */
  private static JsonArray inputs(Forecast forecast) {
    Map<String, Scan> byTable = new LinkedHashMap<>();
    forecast
        .plan()
        .ops(Scan.class)
        .forEach(
            scan ->
                scan.table()
                    .filter(table -> !table.temporary())
                    .ifPresent(table -> byTable.putIfAbsent(table.fullName(), scan)));
    return Records.array(
        byTable.entrySet().stream().limit(MOST_TABLES).collect(toList()),
        table -> {
          JsonObject json = new JsonObject();
          json.addProperty("table", table.getKey());
          forecast
              .evidence()
              .extent(table.getValue())
              .ifPresent(
                  extent -> {
                    json.addProperty("directories", table.getValue().paths().size());
                    json.addProperty("files", extent.files());
                    json.addProperty("bytes", Math.round(extent.bytes().value()));
                  });
          return json;
        });
  }

  private static JsonObject output(Output output) {
    JsonObject json = new JsonObject();
    if (output.sink().purpose() == Sink.Purpose.TABLE) {
      json.addProperty("table", output.sink().target());
    }
    json.addProperty("stage", output.stage());
    add(json, "files", output.files());
    output.bytes().ifPresent(bytes -> json.addProperty("bytes", Math.round(bytes.value())));
    return json;
  }

  private static JsonObject finding(Finding finding) {
    JsonObject json = new JsonObject();
    json.addProperty("rule", finding.rule());
    json.addProperty("action", Records.word(finding.action()));
    if (!finding.stage().isEmpty()) {
      json.addProperty("stage", finding.stage());
    }
    json.addProperty("message", finding.message());
    json.add("fix", Records.array(finding.fix(), JsonPrimitive::new));
    if (!finding.result().isEmpty()) {
      json.addProperty("result", finding.result());
    }
    json.addProperty("cost", Math.round(finding.cost()));
    return json;
  }

  private static JsonObject change(Change change) {
    JsonObject json = new JsonObject();
    json.addProperty("lever", Records.word(change.lever()));
    json.addProperty("stage", change.place().stage());
    json.addProperty("name", change.place().name());
    json.addProperty("from", change.from());
    json.addProperty("to", change.to());
    json.addProperty("why", change.why());
    return json;
  }
}
