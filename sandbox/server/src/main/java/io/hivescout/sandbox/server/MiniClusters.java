package io.hivescout.sandbox.server;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.service.Service;

/** Hadoop's services inside this JVM, at the addresses that the site files give. */
final class MiniClusters {
  /** Distinct names that need no name server. Every datanode still listens on 127.0.0.1. */
  private static final String[] HOSTS = {"127.0.0.11", "127.0.0.12", "127.0.0.13", "127.0.0.14"};

  private static final String[] RACKS = {"/rack1", "/rack1", "/rack2", "/rack2"};

  private MiniClusters() {}

  static void startHdfs() throws IOException {
    Configuration conf = new HdfsConfiguration();
    new MiniDFSCluster.Builder(conf)
        .nameNodePort(FileSystem.getDefaultUri(conf).getPort())
        .numDataNodes(HOSTS.length)
        .storagesPerDatanode(1)
        .hosts(HOSTS)
        .racks(RACKS)
        .build()
        .waitActive();
  }

  /** One node manager and a history server. By name, as only a YARN sandbox has the class. */
  static void startYarn() throws ReflectiveOperationException {
    Service cluster =
        Class.forName("org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster")
            .asSubclass(Service.class)
            .getConstructor(String.class)
            .newInstance("yarn");
    cluster.init(new JobConf());
    cluster.start();
  }
}
