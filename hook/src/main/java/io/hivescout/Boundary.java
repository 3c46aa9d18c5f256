package io.hivescout;

import io.hivescout.hive.SessionValues;
import io.hivescout.settings.ConsoleLevel;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.Setting;
import java.util.concurrent.CancellationException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.slf4j.LoggerFactory;

/** The one place where Scout's failures end, so that none of them reaches a query. */
final class Boundary {
  private Boundary() {}

  /** Something that Scout does inside a hook. */
  interface Work {
    void run() throws Exception;
  }

  /** Returns whether the work was completed. */
  static boolean guard(Work work) {
    try {
      work.run();
      return true;
    } catch (StatementBlocked blocked) {
      throw blocked;
    } catch (CancellationException cancelled) {
      // The thread keeps its interrupt, and Hive ends the statement.
    } catch (Throwable failure) {
      try {
        report(failure);
      } catch (Throwable again) {
        // Logging or the console may be the very thing that is broken.
      }
    }
    return false;
  }

  /** For the failure of a part without which the rest of the report still holds. */
  static void log(Throwable failure) {
    LoggerFactory.getLogger(Boundary.class).warn("Scout failed; the statement goes on", failure);
  }

  private static void report(Throwable failure) {
    log(failure);
    SessionState session = SessionState.get();
    if (session != null
        && new SessionValues(session.getConf()).scoutSettings().get(Setting.CONSOLE)
            != ConsoleLevel.OFF) {
      Session.print(
          "Scout: skipped, the statement goes on: "
              + (failure instanceof HiveSettings.UnreadableSetting
                  ? failure.getMessage()
                  : failure.getClass().getSimpleName() + ", details in Hive's log"));
    }
  }
}
