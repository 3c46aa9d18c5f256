package io.hivescout.sandbox.server;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** The files under Hive's warehouse folder, on whichever file system holds it. */
final class Warehouse {
  private static final int BUFFER_BYTES = 64 * 1024;

  private final Path root;
  private final FileSystem fs;
  private final CompressionCodecFactory codecs;

  Warehouse() throws IOException {
    Configuration conf = new HiveConf();
    root = new Path(conf.get("hive.metastore.warehouse.dir"));
    // Our own instance, as Hive may close the cached one. Raw, so that no checksum files appear.
    FileSystem own = FileSystem.newInstance(root.toUri(), conf);
    fs = own instanceof LocalFileSystem ? ((LocalFileSystem) own).getRaw() : own;
    codecs = new CompressionCodecFactory(conf);
  }

  void write(String source, String target, long blockSize) throws IOException {
    Path path = new Path(root, target);
    long block = blockSize > 0 ? blockSize : fs.getDefaultBlockSize(path);
    java.nio.file.Path content = Paths.get(source);
    CompressionCodec codec = Files.size(content) == 0 ? null : codecs.getCodec(path);
    try (OutputStream file =
            fs.create(path, true, BUFFER_BYTES, fs.getDefaultReplication(path), block);
        OutputStream out = codec == null ? file : codec.createOutputStream(file)) {
      Files.copy(content, out);
    }
  }

  /** The sizes of the files that Hive would read, by path below the folder. */
  Map<String, Long> list(String folder) throws IOException {
    Map<String, Long> sizes = new TreeMap<>();
    Path path = new Path(root, folder);
    if (fs.exists(path)) {
      collect(path, "", sizes);
    }
    return sizes;
  }

  private void collect(Path folder, String prefix, Map<String, Long> sizes) throws IOException {
    for (FileStatus entry : fs.listStatus(folder)) {
      String name = entry.getPath().getName();
      if (name.startsWith(".") || name.startsWith("_")) {
        continue;
      }
      if (entry.isDirectory()) {
        collect(entry.getPath(), prefix + name + "/", sizes);
      } else {
        sizes.put(prefix + name, entry.getLen());
      }
    }
  }
}
