package io.hivescout.hive;

import org.apache.hadoop.hive.ql.session.OperationLog;
import org.apache.hadoop.hive.ql.session.SessionState;

/** What the user of the statement at hand sees, in Beeline or on the command line. */
public final class UserConsole {
  private UserConsole() {}

  /** Prints through the one logger that both show. Call it on the statement's thread. */
  public static void print(String line) {
    if (Compat.RELEASE.major() >= 3 || !writeToOperationLog(line)) {
      SessionState.getConsole().printInfo(line);
    }
  }

  /**
   * HiveServer2 2.3 passes every session's log lines through one unguarded buffer, from which a
   * line now and then reaches another user. This goes round it.
   *
   * @return false outside HiveServer2
   */
  private static boolean writeToOperationLog(String line) {
    try {
      Object log = OperationLog.class.getMethod("getCurrentOperationLog").invoke(null);
      if (log != null) {
        OperationLog.class
            .getMethod("writeOperationLog", OperationLog.LoggingLevel.class, String.class)
            .invoke(log, OperationLog.LoggingLevel.EXECUTION, "INFO  : " + line + "\n");
      }
      return log != null;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Hive does not give its operation log", e);
    }
  }
}
