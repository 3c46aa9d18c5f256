package io.hivescout.audit.log;

import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The process's audit log. Safe to call from any thread. */
public final class AuditLog {
  /** Carries records and nothing else, so that its appender can write pure JSON Lines. */
  private static final Logger RECORDS = LoggerFactory.getLogger("io.hivescout.audit");

  /** JSON allows some of these in a string, but readers of logs take them for line breaks. */
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private static final Map<Destination, Spool> SPOOLS = new ConcurrentHashMap<>();

  private AuditLog() {}

  /**
   * Queues one record and returns at once, unless the JVM is already exiting. A record that cannot
   * reach the directory goes to the logger {@code io.hivescout.audit}.
   */
  public static void write(Destination destination, String line) {
    String oneLine = CONTROL.matcher(line).replaceAll(" ");
    if (destination.directory.isEmpty()) {
      RECORDS.info("{}", oneLine);
    } else {
      SPOOLS.computeIfAbsent(destination, AuditLog::spool).add(oneLine);
    }
  }

  /** Writes what is queued now; false if a directory takes longer than the timeout. */
  public static boolean flush(Duration timeout) {
    return SPOOLS.values().stream().filter(spool -> !spool.flush(timeout)).count() == 0;
  }

  private static Spool spool(Destination destination) {
    DropCount directory =
        new DropCount(new Directory(destination, Clock.systemUTC(), Directory.MAX_FILE_BYTES));
    return new Spool(
        directory,
        "audit log",
        line -> {
          directory.increment();
          destination.dropListener.run();
          RECORDS.info("{}", line);
        },
        Spool.CAPACITY_BYTES);
  }
}
