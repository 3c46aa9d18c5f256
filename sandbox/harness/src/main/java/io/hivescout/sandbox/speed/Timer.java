package io.hivescout.sandbox.speed;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import com.google.common.math.Quantiles;
import io.hivescout.sandbox.Hook;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.SandboxException;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Runs statements with a stopwatch on either side of each of Scout's hooks. */
final class Timer {
  private static final String INSTRUMENTS = "io.hivescout.sandbox.stopwatch.";

  /** What follows Scout's pre hook. */
  enum Then {
    RUN(""),
    ABORT("," + INSTRUMENTS + "Abort"),
    /** Times bare listings and Hive's own split planning too, and aborts. */
    COMPARE("," + INSTRUMENTS + "Yardsticks," + INSTRUMENTS + "Abort");

    private final String hooks;

    Then(String hooks) {
      this.hooks = hooks;
    }
  }

  /** One statement, with the sum of the stopwatch's readings under each name. */
  record Lap(Result result, Map<String, Long> readings) {
    static Lap of(Result result) {
      result
          .error()
          .filter(error -> !error.contains("aborted by the benchmark"))
          .ifPresent(
              error -> {
                throw new SandboxException(error);
              });
      return new Lap(
          result,
          result.console().stream()
              .filter(line -> line.startsWith("stopwatch "))
              .map(line -> line.split(" ", -1))
              .collect(
                  groupingBy(words -> words[1], summingLong(words -> Long.parseLong(words[2])))));
    }

    long reading(String name) {
      return readings.getOrDefault(name, 0L);
    }

    double millis(String name) {
      return (double) reading(name) / 1e6;
    }
  }

  /** The same statement, several times. */
  record Laps(List<Lap> all) {
    double median(ToDoubleFunction<Lap> figure) {
      return Quantiles.median().compute(all.stream().mapToDouble(figure).toArray());
    }

    double millis(String name) {
      return median(lap -> lap.millis(name));
    }

    Lap last() {
      return all.get(all.size() - 1);
    }
  }

  private Timer() {}

  /** A Hive with a server's compiler and Scout's default budget. */
  static SandboxBuilder server() {
    return Sandbox.builder()
        .release(Release.V4_1_0)
        .jvmFlags("-XX:TieredStopAtLevel=4", "-Xms3g", "-Xmx6g")
        .site("scout.budget", "1s")
        .site("hive.stats.autogather", "false")
        .site("fs.made-up.impl", INSTRUMENTS + "MadeUpFileSystem");
  }

  static Laps time(Sandbox hive, String sql, Then then, int warmUps, int runs) {
    for (Hook hook : Hook.values()) {
      hive.set(
          "%1$s=%2$sStopwatch,%3$s,%2$sStopwatch%4$s"
              .formatted(
                  hook.setting(),
                  INSTRUMENTS,
                  hook.className(),
                  hook == Hook.PRE ? then.hooks : ""));
    }
    List<Lap> laps = Stream.generate(() -> Lap.of(hive.tryRun(sql))).limit(warmUps + runs).toList();
    hive.resetSettings();
    return new Laps(laps.subList(warmUps, laps.size()));
  }
}
