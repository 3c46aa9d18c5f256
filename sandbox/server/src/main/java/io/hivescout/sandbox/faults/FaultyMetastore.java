package io.hivescout.sandbox.faults;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.MetaStorePreEventListener;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.events.PreEventContext;

/**
 * For {@code hive.metastore.pre.event.listeners}, where storage-based authorisation also sits. Its
 * calls are described to {@link Faults} as {@code metastore}.
 */
public final class FaultyMetastore extends MetaStorePreEventListener {
  public FaultyMetastore(Configuration conf) {
    super(conf);
  }

  @Override
  public void onEvent(PreEventContext event) throws MetaException {
    try {
      Faults.strikeScout("metastore");
    } catch (IOException failure) {
      throw new MetaException(failure.getClass().getName());
    }
  }
}
