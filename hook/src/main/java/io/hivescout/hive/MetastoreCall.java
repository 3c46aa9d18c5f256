package io.hivescout.hive;

import static java.util.Collections.singletonList;

import io.hivescout.storage.Deadline;
import io.hivescout.storage.Workers;
import io.hivescout.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Questions for the metastore, on a connection of their own: a call that is given up would leave
 * the session's connection unusable.
 */
final class MetastoreCall implements Workers.Call {
  private static final Logger LOG = LoggerFactory.getLogger(MetastoreCall.class);

  /** Runs on another thread, and may go on after the deadline. */
  interface Questions {
    void ask(IMetaStoreClient client) throws Exception;
  }

  private final HiveConf conf;
  private final Questions questions;

  private MetastoreCall(HiveConf conf, Questions questions) {
    this.conf = conf;
    this.questions = questions;
  }

  /** Returns when the questions are answered or have failed, or at the deadline. */
  static void make(HiveConf conf, Deadline deadline, Questions questions) {
    try {
      Workers.run(singletonList(new MetastoreCall(new HiveConf(conf), questions)), deadline);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String store() {
    return "metastore";
  }

  @Override
  public void run() {
    try {
      questions.ask(Hive.get(conf).getMSC());
    } catch (Throwable t) {
      LOG.warn("Scout could not ask the metastore", Text.printable(t));
    } finally {
      Hive.closeCurrent();
    }
  }
}
