package io.hivescout.forecast.split;

import com.google.auto.value.AutoValue;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.function.LongUnaryOperator;

/** The three sizes that govern combining. Zero means no limit. */
@AutoValue
public abstract class CombineLimits {
  static CombineLimits of(long max, long perNode, long perRack) {
    return new AutoValue_CombineLimits(max, perNode, perRack);
  }

  /** Hive's shim puts the plain minimum in place of any that is zero. */
  public static CombineLimits of(HiveSettings settings) {
    LongUnaryOperator orMinimum = size -> size == 0 ? settings.number(HiveKey.MIN_SPLIT) : size;
    return of(
        orMinimum.applyAsLong(settings.number(HiveKey.MAX_SPLIT)),
        orMinimum.applyAsLong(settings.number(HiveKey.MIN_SPLIT_PER_NODE)),
        orMinimum.applyAsLong(settings.number(HiveKey.MIN_SPLIT_PER_RACK)));
  }

  public abstract long max();

  public abstract long perNode();

  public abstract long perRack();

  /** Hadoop fails the job unless node minimum &le; rack minimum &le; maximum. */
  public final boolean conflict() {
    return (max() != 0 && Math.max(perNode(), perRack()) > max())
        || (perRack() != 0 && perNode() > perRack());
  }

  final boolean isFull(long size) {
    return max() != 0 && size >= max();
  }
}
