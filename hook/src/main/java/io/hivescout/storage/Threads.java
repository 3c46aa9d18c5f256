package io.hivescout.storage;

import io.hivescout.text.Text;
import java.lang.reflect.Field;
import java.security.AccessController;
import java.security.PrivilegedAction;
import org.apache.hadoop.fs.FileSystem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes threads that take nothing over from the session that happens to need them first. */
public final class Threads {
  private static final Logger LOG = LoggerFactory.getLogger(Threads.class);

  private Threads() {}

  /** A daemon without the caller's user, class loader or inheritable thread locals. */
  public static Thread detached(String name, Runnable task) {
    PrivilegedAction<Thread> create = () -> withoutThreadLocals(name, task);
    Thread thread = AccessController.doPrivileged(create);
    thread.setContextClassLoader(FileSystem.class.getClassLoader());
    thread.setDaemon(true);
    // Otherwise the stack trace would land on the screen of a command-line user.
    thread.setUncaughtExceptionHandler(
        (failed, failure) -> LOG.warn("Scout's thread {} failed", name, Text.printable(failure)));
    return thread;
  }

  private static Thread withoutThreadLocals(String name, Runnable task) {
    try {
      return Thread.class
          .getConstructor(
              ThreadGroup.class, Runnable.class, String.class, long.class, boolean.class)
          .newInstance(null, task, name, 0L, false);
    } catch (ReflectiveOperationException beforeJava9) {
      return clearThreadLocals(new Thread(task, name));
    }
  }

  private static Thread clearThreadLocals(Thread thread) {
    try {
      Field locals = Thread.class.getDeclaredField("inheritableThreadLocals");
      locals.setAccessible(true);
      locals.set(thread, null);
      return thread;
    } catch (ReflectiveOperationException unknownJvm) {
      // The values then live as long as the thread, which is not long.
      return thread;
    }
  }
}
