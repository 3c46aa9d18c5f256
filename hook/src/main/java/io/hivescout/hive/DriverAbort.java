package io.hivescout.hive;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * From Hive 3, HiveServer2 does not interrupt a statement that is cancelled or has timed out. It
 * marks the state of its Driver, which the statement's thread can reach.
 */
public final class DriverAbort {
  private static final @Nullable Method STATE =
      Compat.RELEASE.major() >= 4
          ? getter("org.apache.hadoop.hive.ql.DriverState", "getDriverState")
          : getter("org.apache.hadoop.hive.ql.Driver$LockedDriverState", "getLockedDriverState");

  private DriverAbort() {}

  /** For the statement that this thread runs. */
  public static boolean isRequested() {
    try {
      Object state = STATE == null ? null : STATE.invoke(null);
      return state != null && Compat.flag(state, "isAborted");
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Hive does not give its Driver's state", e);
    }
  }

  private static @Nullable Method getter(String type, String name) {
    try {
      return Class.forName(type).getMethod(name);
    } catch (ReflectiveOperationException hive2) {
      return null;
    }
  }
}
