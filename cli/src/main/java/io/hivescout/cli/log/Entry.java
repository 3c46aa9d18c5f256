package io.hivescout.cli.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import com.ethlo.time.ITU;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A record of either kind, as Jackson fills it in. docs/audit-log.md describes the fields. */
public final class Entry {
  /** The time of a record that states none. */
  public static final long NO_TIME = Long.MIN_VALUE;

  /** A count or size that the record leaves out. */
  public static final long UNKNOWN = -1;

  private static final ObjectReader READER =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.SKIP, Nulls.SKIP))
          .build()
          .readerFor(Entry.class);

  public int v = 1;
  public String event = "";
  public String queryId = "";
  public int attempt = 1;
  public String user = "";
  public String fingerprint = "";
  public double overheadMillis = UNKNOWN;
  public long dropped;
  public String engine = "";
  public String query = "";
  public boolean explain;
  public String skipped = "";
  public String status = "";
  public long millis = UNKNOWN;
  public List<Step> steps = emptyList();
  public List<TableFiles> inputs = emptyList();
  public List<TableFiles> outputs = emptyList();
  public List<Finding> findings = emptyList();
  public List<Change> changes = emptyList();

  private long time = NO_TIME;
  private long key;
  private byte[] line = {};

  /** One side of a MapReduce job, or one Tez vertex. */
  public static final class Step {
    public String stage = "";
    public String name = "";
    public String role = "";
    public String runs = "always";
    public String basis = "unknown";
    public String why = "";
    public List<String> stages = emptyList();
    public long tasks = UNKNOWN;
    public long low = UNKNOWN;
    public long high = UNKNOWN;
    public long outputFiles = UNKNOWN;
    public long outputBytes = UNKNOWN;

    public boolean isExpected() {
      return !runs.equals("unlikely");
    }

    /** What an outcome may call it: a merge runs as any one of its stages. */
    public List<String> places() {
      if (!role.equals("merge")) {
        return singletonList(stage + " " + name);
      }
      return stages.isEmpty() ? singletonList(stage) : stages;
    }
  }

  /** What is read from or written to one table. */
  public static final class TableFiles {
    public String table = "";
    public String stage = "";
    public long files = UNKNOWN;
    public long bytes = UNKNOWN;
  }

  /** A warning or a block. */
  public static final class Finding {
    public String rule = "";
    public String action = "warn";
    public String stage = "";
    public String message = "";
    public List<String> fix = emptyList();
    public String result = "";
    public long cost = UNKNOWN;

    public boolean blocks() {
      return action.equals("block");
    }
  }

  /** What tuning changed. */
  public static final class Change {
    public String lever = "";
    public String stage = "";
    public String name = "";
    public String from = "";
    public String to = "";
    public String why = "";
  }

  /** Empty unless the line is a record in version 1 of the format. */
  public static Optional<Entry> parse(byte[] line) {
    Entry entry;
    try {
      entry = READER.readValue(line);
    } catch (IOException malformed) {
      return Optional.empty();
    }
    if (entry == null
        || entry.v != 1
        || entry.queryId.isEmpty()
        || !(entry.isForecast() || entry.event.equals("outcome"))) {
      return Optional.empty();
    }
    entry.line = line;
    entry.key = hash(entry.queryId) + entry.attempt;
    return Optional.of(entry);
  }

  public static long hash(String text) {
    return Hashing.farmHashFingerprint64().hashString(text, UTF_8).asLong();
  }

  @JsonSetter("time")
  void parseTime(String text) {
    time = ITU.parseDateTime(text).toInstant().toEpochMilli();
  }

  /** In milliseconds since the epoch, or {@link #NO_TIME}. */
  public long time() {
    return time;
  }

  /** The same for a forecast and its outcome. */
  public long key() {
    return key;
  }

  /** The most compact way to keep it. */
  public byte[] line() {
    return line;
  }

  public boolean isForecast() {
    return event.equals("forecast");
  }
}
