package io.hivescout.cli.install;

import com.google.common.collect.Lists;
import io.hivescout.cli.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Makes all of some changes, in their order, or none. */
final class Transaction {
  private interface Action {
    void on(FileChange change) throws IOException;
  }

  private final List<FileChange> changes;

  Transaction(List<FileChange> changes) {
    this.changes = changes;
  }

  void check() {
    each(changes, "change", FileChange::check);
  }

  void apply() {
    List<FileChange> done = new ArrayList<>();
    try {
      each(changes, "change", FileChange::stage);
      each(
          changes,
          "change",
          change -> {
            change.commit();
            done.add(change);
          });
    } catch (Failure failure) {
      each(Lists.reverse(done), "restore", FileChange::rollBack);
      each(changes, "clean up beside", change -> change.cleanUp(false));
      throw new Failure(failure.getMessage() + ". Nothing was changed.");
    }
    each(changes, "clean up beside", change -> change.cleanUp(true));
  }

  private static void each(List<FileChange> changes, String verb, Action action) {
    for (FileChange change : changes) {
      try {
        action.on(change);
      } catch (IOException failure) {
        throw new Failure("cannot " + verb + " " + change.path(), failure);
      }
    }
  }
}
