package io.hivescout.sandbox.faults;

import java.io.IOException;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/** A pre hook to follow Scout's. It notes the session's class loader, and an interrupt. */
public final class Witness implements ExecuteWithHookContext {
  private static final Set<ClassLoader> LOADERS =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  static int liveLoaders() {
    return LOADERS.size();
  }

  @Override
  public void run(HookContext context) throws IOException {
    LOADERS.add(Thread.currentThread().getContextClassLoader());
    // The statement ends here, as an interrupt would close the embedded metastore's database.
    if (Thread.interrupted()) {
      Faults.note("interrupt");
      throw new IOException("interrupted");
    }
  }
}
