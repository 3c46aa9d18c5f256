package io.hivescout.forecast.split;

import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Optional;

/** Cuts one vertex's input into tasks, by whichever input format Hive will use. */
public final class Splitter {
  private final Situation situation;
  private final Splitting result;

  private Splitter(Situation situation) {
    this.situation = situation;
    this.result = new Splitting(situation.scale() > 1);
  }

  public static Splitting split(Situation situation) {
    return new Splitter(situation).run();
  }

  private Splitting run() {
    Optional<Method> method = situation.method();
    if (!method.isPresent()) {
      result.refuse(
          Method.key(situation.engine()).key() + " names a class that Scout does not model");
    } else {
      try {
        splitBy(method.get());
      } catch (TooManySplits e) {
        return roughly(e.splitSize());
      }
    }
    return result;
  }

  private void splitBy(Method method) {
    boolean grouped = TezTasks.applyTo(situation);
    if (grouped) {
      new TezTasks(situation, result).plan();
    } else if (method == Method.COMBINE) {
      new CombinedTasks(situation, result).plan();
    } else {
      RawSplits raw = new RawSplits(situation, situation.settings(), result);
      raw.addAsTasks(
          method == Method.PER_FILE
              ? raw.byDirectoryGroup(situation.sources(), situation.requestedSplits())
              : raw.oneForEachFile(situation.sources()));
    }
    if (!situation.settings().text(HiveKey.PATH_FILTER).isEmpty()) {
      result.doubt(HiveKey.PATH_FILTER.key() + " may leave files out", (double) result.tasks(), 0);
    }
    if (result.tasks() == 0
        && method == Method.COMBINE
        && situation.vertex().runsWithoutInput()
        && !situation.sources().isEmpty()) {
      result.taskBytes().add(0L);
      result.explain("no input, but Hive starts one task");
    } else if (result.tasks() == 0) {
      result.explain("nothing to read");
    }
  }

  private Splitting roughly(long splitSize) {
    double bytes =
        situation.sources().stream().mapToLong(source -> source.contents().bytes()).sum();
    double tasks = bytes * situation.scale() / splitSize;
    Splitting rough = new Splitting(situation.scale() > 1);
    rough.addUnseenTasks(tasks);
    rough.explain("splits of " + Text.bytes((double) splitSize));
    rough.doubt("too many to count one by one", tasks / 2, tasks);
    return rough;
  }
}
