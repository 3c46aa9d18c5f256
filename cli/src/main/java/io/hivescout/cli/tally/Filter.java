package io.hivescout.cli.tally;

import io.hivescout.cli.log.Entry;
import java.time.Instant;
import java.util.Optional;

/** Which statements a report covers. */
public final class Filter {
  final Optional<Instant> since;
  final Optional<String> user;

  public Filter(Optional<Instant> since, Optional<String> user) {
    this.since = since;
    this.user = user;
  }

  boolean admits(Entry entry) {
    return !excludes(entry)
        && (!since.isPresent() || entry.time() != Entry.NO_TIME)
        && (!user.isPresent() || !entry.user.isEmpty());
  }

  /** A record without a time or a user is neither admitted nor excluded: its forecast decides. */
  boolean excludes(Entry entry) {
    return (since.isPresent()
            && entry.time() != Entry.NO_TIME
            && entry.time() < since.get().toEpochMilli())
        || (user.isPresent() && !entry.user.isEmpty() && !entry.user.equals(user.get()));
  }
}
