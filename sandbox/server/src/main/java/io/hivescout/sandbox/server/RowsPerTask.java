package io.hivescout.sandbox.server;

import java.util.Collections;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** A user's table function with state: each task emits the number of rows that it saw. */
public final class RowsPerTask extends GenericUDTF {
  private long rows;

  @Override
  @SuppressWarnings("deprecation") // From Hive 4.1, the planner calls this form directly.
  public StructObjectInspector initialize(ObjectInspector[] arguments) {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        Collections.singletonList("n"),
        Collections.singletonList(PrimitiveObjectInspectorFactory.javaLongObjectInspector));
  }

  @Override
  public void process(Object[] arguments) {
    rows++;
  }

  @Override
  public void close() throws HiveException {
    forward(new Object[] {rows});
  }
}
