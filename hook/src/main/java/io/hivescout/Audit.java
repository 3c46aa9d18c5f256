package io.hivescout;

import io.hivescout.audit.log.AuditLog;
import io.hivescout.audit.log.Destination;
import io.hivescout.audit.log.Shelf;
import io.hivescout.hive.ServerFiles;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The audit log and the history beside it, as the server's files configure them. No session has a
 * say.
 */
final class Audit {
  private static volatile @Nullable Audit latest;

  private final ServerFiles server;
  private final Destination destination;
  private final History history;
  private final List<String> complaints;

  private Audit(ServerFiles server) {
    this.server = server;
    ScoutSettings settings =
        new ScoutSettings(key -> key.startsWith("scout.audit.") ? server.siteValue(key) : null);
    Duration retention = settings.find(Setting.AUDIT_RETENTION).orElse(null);
    this.destination =
        Destination.of(server.siteValue(Setting.AUDIT_DIR), retention, server.fileSystemConf())
            .onDrop(() -> Counter.DROPPED_RECORDS.add(1));
    this.history = new History(new Shelf(destination));
    this.complaints = settings.complaints();
  }

  static Audit get() {
    ServerFiles server = ServerFiles.get();
    Audit audit = latest;
    return audit != null && audit.server == server ? audit : open(server);
  }

  /** Sessions that start together must not each get a history of their own. */
  private static synchronized Audit open(ServerFiles server) {
    Audit audit = latest;
    if (audit == null || audit.server != server) {
      audit = new Audit(server);
      latest = audit;
      Stream.of(Counter.values()).forEach(counter -> counter.add(0));
    }
    return audit;
  }

  History history() {
    return history;
  }

  void write(String line) {
    AuditLog.write(destination, line);
  }

  /** About bad values of the audit settings. */
  List<String> complaints() {
    return complaints;
  }
}
