package io.hivescout.storage;

import java.util.HashMap;
import java.util.Map;

/**
 * Counts busy workers by store and by session, so that calls that hang use up only their own
 * session's share of their own store's threads.
 */
final class Allowance {
  /** Past this many busy threads, a store gets one more for each batch rather than many. */
  private static final int BUSY_STORE = 64;

  private static final int STUCK_STORE = 256;

  /** The same two for one session's calls to one store. */
  private static final int BUSY_SESSION = 16;

  private static final int STUCK_SESSION = 24;

  private final Map<String, Integer> busy = new HashMap<>();

  /** Whether a thread may start. One that does must be given back. */
  synchronized boolean take(int session, String store, boolean firstOfBatch) {
    String share = share(session, store);
    if (busy.getOrDefault(store, 0) >= (firstOfBatch ? STUCK_STORE : BUSY_STORE)
        || busy.getOrDefault(share, 0) >= (firstOfBatch ? STUCK_SESSION : BUSY_SESSION)) {
      return false;
    }
    busy.merge(store, 1, Integer::sum);
    busy.merge(share, 1, Integer::sum);
    return true;
  }

  synchronized void giveBack(int session, String store) {
    release(store);
    release(share(session, store));
  }

  private void release(String key) {
    busy.computeIfPresent(key, (name, threads) -> threads == 1 ? null : threads - 1);
  }

  private static String share(int session, String store) {
    return session + " " + store;
  }
}
