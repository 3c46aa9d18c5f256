package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A join whose algorithm Hive picks at run time, from the sizes of its inputs. */
@AutoValue
public abstract class JoinChoice {
  public static JoinChoice of(
      String shuffleStage,
      Map<String, Set<String>> bigAliasesByStage,
      Map<String, Long> knownSizes,
      Map<String, List<Sink>> pendingInputs) {
    return new AutoValue_JoinChoice(shuffleStage, bigAliasesByStage, knownSizes, pendingInputs);
  }

  /** The stage that runs when no map join fits. */
  public abstract String shuffleStage();

  /** For each map-join stage, the inputs that it streams. */
  public abstract Map<String, Set<String>> bigAliasesByStage();

  /** Sizes that Hive measured while compiling, by alias. */
  public abstract Map<String, Long> knownSizes();

  /** The sinks that will write each of the other aliases. */
  public abstract Map<String, List<Sink>> pendingInputs();
}
