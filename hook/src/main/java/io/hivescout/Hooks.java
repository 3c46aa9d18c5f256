package io.hivescout;

import org.apache.hadoop.conf.Configuration;

/** Where {@link ScoutHook} is registered. */
final class Hooks {
  static final String PRE = "hive.exec.pre.hooks";
  static final String POST = "hive.exec.post.hooks";
  static final String FAILURE = "hive.exec.failure.hooks";

  private Hooks() {}

  static boolean isRegistered(Configuration conf, String list) {
    return conf.getTrimmedStringCollection(list).contains(ScoutHook.class.getName());
  }
}
