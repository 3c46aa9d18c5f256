package io.hivescout.settings;

/**
 * The Hive, Hadoop and Tez settings that Scout reads, by name because Hive renames its constants
 * between releases. The fallback is what the engine assumes when no file or default gives the key.
 */
public enum HiveKey {
  ENGINE("hive.execution.engine", "mr"),
  EXECUTION_MODE("hive.execution.mode", "container"),

  REDUCES("mapreduce.job.reduces", "-1"),
  BYTES_PER_REDUCER("hive.exec.reducers.bytes.per.reducer", "256000000"),
  MAX_REDUCERS("hive.exec.reducers.max", "1009"),
  POWER_OF_TWO("hive.exec.infer.bucket.sort.num.buckets.power.two", "false"),
  MAP_AGGREGATION_REDUCTION("hive.map.aggr.hash.min.reduction", "0.5"),
  MAP_AGGREGATION_CHECK("hive.groupby.mapaggr.checkinterval", "100000"),
  SMALL_TABLE_SIZE("hive.mapjoin.smalltable.filesize", "25000000"),

  INPUT_FORMAT("hive.input.format", "org.apache.hadoop.hive.ql.io.CombineHiveInputFormat"),
  MAPS("mapreduce.job.maps", "2"),
  FRAMEWORK("mapreduce.framework.name", "local"),
  AUTO_LOCAL("hive.exec.mode.local.auto", "false"),
  AUTO_LOCAL_BYTES("hive.exec.mode.local.auto.inputbytes.max", "134217728"),
  AUTO_LOCAL_FILES("hive.exec.mode.local.auto.input.files.max", "4"),
  MAX_SPLIT("mapreduce.input.fileinputformat.split.maxsize", "0"),
  MIN_SPLIT("mapreduce.input.fileinputformat.split.minsize", "1"),
  MIN_SPLIT_PER_NODE("mapreduce.input.fileinputformat.split.minsize.per.node", "0"),
  MIN_SPLIT_PER_RACK("mapreduce.input.fileinputformat.split.minsize.per.rack", "0"),
  RECURSIVE("mapreduce.input.fileinputformat.input.dir.recursive", "false"),
  PATH_FILTER("mapreduce.input.pathFilter.class", ""),
  LISTING_THREADS("mapreduce.input.fileinputformat.list-status.num-threads", "1"),
  ORC_STRATEGY("hive.exec.orc.split.strategy", "HYBRID"),
  ORC_BLOB_SPLIT("hive.exec.orc.blob.storage.split.size", "134217728"),
  BLOB_SCHEMES("hive.blobstore.supported.schemes", "s3,s3a,s3n"),
  DOING_ACID("hive.doing.acid", ""),
  BLOCK_SIZE("dfs.blocksize", "134217728"),
  LOCAL_BLOCK_SIZE("fs.local.block.size", "33554432"),
  REPLICATION("dfs.replication", "3"),
  DEFAULT_FILE_SYSTEM("fs.defaultFS", "file:///"),
  SCRATCH_DIR("hive.exec.scratchdir", "/tmp/hive"),

  MERGE_MAP_FILES("hive.merge.mapfiles", "true"),
  MERGE_MAPRED_FILES("hive.merge.mapredfiles", "false"),
  MERGE_TEZ_FILES("hive.merge.tezfiles", "false"),
  MERGE_AVERAGE("hive.merge.smallfiles.avgsize", "16000000"),
  MERGE_TARGET("hive.merge.size.per.task", "256000000"),

  TEZ_INPUT_FORMAT("hive.tez.input.format", "org.apache.hadoop.hive.ql.io.HiveInputFormat"),
  TEZ_SPLITS_IN_AM("hive.compute.splits.in.am", "true"),
  TEZ_LOCAL_MODE("tez.local.mode", "false"),
  TEZ_CONTAINER_MB("hive.tez.container.size", "-1"),
  MAP_MEMORY_MB("mapreduce.map.memory.mb", "-1"),
  NODE_MEMORY_MB("yarn.nodemanager.resource.memory-mb", "-1"),
  TEZ_WAVES("tez.grouping.split-waves", "1.7"),
  TEZ_SMB_WAVES("hive.tez.smb.number.waves", "0.5"),
  TEZ_MIN_GROUP("tez.grouping.min-size", "52428800"),
  TEZ_MAX_GROUP("tez.grouping.max-size", "1073741824"),
  TEZ_SPLIT_COUNT("tez.grouping.split-count", "0"),
  TEZ_BY_LENGTH("tez.grouping.by-length", "true"),
  TEZ_BY_COUNT("tez.grouping.by-count", "false"),
  TEZ_NODE_LOCAL_ONLY("tez.grouping.node.local.only", "false"),
  TEZ_RACK_REDUCTION("tez.grouping.rack-split-reduction", "0.75"),
  TEZ_AUTO_PARALLELISM("hive.tez.auto.reducer.parallelism", "false"),
  TEZ_MIN_PARTITION_FACTOR("hive.tez.min.partition.factor", "0.25"),
  TEZ_MAX_PARTITION_FACTOR("hive.tez.max.partition.factor", "2"),

  MAP_AGGREGATION("hive.map.aggr", "true"),
  AUTO_MAP_JOIN("hive.auto.convert.join", "true"),
  BROADCAST_SIZE("hive.auto.convert.join.noconditionaltask.size", "10000000"),
  CTE_THRESHOLD("hive.optimize.cte.materialize.threshold", "-1"),
  CTE_AGGREGATES_ONLY("hive.optimize.cte.materialize.full.aggregate.only", "true"),

  SORT_DYNAMIC("hive.optimize.sort.dynamic.partition", "false"),
  SORT_DYNAMIC_THRESHOLD("hive.optimize.sort.dynamic.partition.threshold", "0"),
  MAX_CREATED_FILES("hive.exec.max.created.files", "100000"),
  MAX_PARTITIONS("hive.exec.max.dynamic.partitions", "1000"),
  MAX_PARTITIONS_PER_TASK("hive.exec.max.dynamic.partitions.pernode", "100"),

  MAP_JAVA_OPTS("mapreduce.map.java.opts", ""),
  REDUCE_JAVA_OPTS("mapreduce.reduce.java.opts", ""),
  REDUCE_MEMORY_MB("mapreduce.reduce.memory.mb", "-1"),
  TEZ_JAVA_OPTS("hive.tez.java.opts", "");

  private final String key;
  private final String fallback;

  HiveKey(String key, String fallback) {
    this.key = key;
    this.fallback = fallback;
  }

  public String key() {
    return key;
  }

  String fallback() {
    return fallback;
  }
}
