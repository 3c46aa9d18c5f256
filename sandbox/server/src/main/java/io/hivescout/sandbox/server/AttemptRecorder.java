package io.hivescout.sandbox.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;
import org.jspecify.annotations.Nullable;

/**
 * Logs the id of every MapReduce task attempt. Hadoop makes one process tree inside each attempt,
 * which is the only trace that a task leaves in local mode.
 */
public final class AttemptRecorder extends ResourceCalculatorProcessTree {
  public AttemptRecorder(String pid) {
    super(pid);
  }

  @Override
  public void setConf(@Nullable Configuration conf) {
    super.setConf(conf);
    if (conf == null) {
      return;
    }
    byte[] line = (conf.get("mapreduce.task.attempt.id") + "\n").getBytes(UTF_8);
    try {
      Files.write(Paths.get(conf.get("sandbox.attempt.log")), line, CREATE, APPEND);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void updateProcessTree() {}

  @Override
  public String getProcessTreeDump() {
    return "";
  }

  @Override
  public boolean checkPidPgrpidForMatch() {
    return true;
  }
}
