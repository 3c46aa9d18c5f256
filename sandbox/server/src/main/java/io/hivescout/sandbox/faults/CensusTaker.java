package io.hivescout.sandbox.faults;

import io.hivescout.sandbox.protocol.Census;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/** Takes a {@link Census} of this JVM. */
public final class CensusTaker {
  private CensusTaker() {}

  public static Census take() throws JMException, ReflectiveOperationException {
    Census census = new Census();
    ManagementFactory.getMemoryMXBean().gc();
    census.heapBytes = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    Thread.getAllStackTraces()
        .forEach(
            (thread, frames) -> {
              census.threads.add(thread.getName());
              if (Stream.of(frames)
                  .anyMatch(frame -> frame.getClassName().startsWith("io.hivescout.Scout"))) {
                census.threadsInHooks++;
              }
            });
    Object cache = field(FileSystem.class, null, "CACHE");
    census.cachedFileSystems = ((Map<?, ?>) field(cache.getClass(), cache, "map")).size();
    census.sessionLoaders = Witness.liveLoaders();
    MBeanServer beans = ManagementFactory.getPlatformMBeanServer();
    for (ObjectName name : beans.queryNames(new ObjectName("*:name=scout_*,*"), null)) {
      census.counters.put(name.getKeyProperty("name"), (Long) beans.getAttribute(name, "Count"));
    }
    return census;
  }

  private static Object field(Class<?> type, @Nullable Object owner, String name)
      throws ReflectiveOperationException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
