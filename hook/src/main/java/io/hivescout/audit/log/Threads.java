package io.hivescout.audit.log;

import java.lang.reflect.Field;
import java.security.AccessController;
import java.security.PrivilegedAction;
import org.apache.hadoop.fs.FileSystem;

/** Makes threads that take nothing over from the session that happens to need them first. */
final class Threads {
  private Threads() {}

  /** A daemon without the caller's user, class loader or inheritable thread locals. */
  static Thread detached(String name, Runnable task) {
    PrivilegedAction<Thread> create = () -> withoutThreadLocals(name, task);
    Thread thread = AccessController.doPrivileged(create);
    thread.setContextClassLoader(FileSystem.class.getClassLoader());
    thread.setDaemon(true);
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
