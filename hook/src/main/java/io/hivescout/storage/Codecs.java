package io.hivescout.storage;

import io.hivescout.listing.Codec;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Tells a file's compression from its name, as {@code CompressionCodecFactory} does. */
final class Codecs {
  private static final String KEY = "io.compression.codecs";

  /** Loading the codecs takes milliseconds, and a cluster has one list of them. */
  private static volatile @Nullable Codecs latest;

  private final String configured;
  private final Map<String, Codec> byExtension =
      new TreeMap<>(
          Comparator.comparing(String::length).reversed().thenComparing(Function.identity()));

  private Codecs(Configuration conf) {
    configured = conf.get(KEY, "");
    for (Class<? extends CompressionCodec> type : CompressionCodecFactory.getCodecClasses(conf)) {
      CompressionCodec codec = ReflectionUtils.newInstance(type, conf);
      byExtension.put(
          codec.getDefaultExtension(),
          codec instanceof SplittableCompressionCodec ? Codec.SPLITTABLE : Codec.UNSPLITTABLE);
    }
  }

  static Codecs of(Configuration conf) {
    Codecs codecs = latest;
    if (codecs == null || !codecs.configured.equals(conf.get(KEY, ""))) {
      codecs = new Codecs(conf);
      latest = codecs;
    }
    return codecs;
  }

  Codec of(String fileName) {
    for (Map.Entry<String, Codec> codec : byExtension.entrySet()) {
      if (fileName.endsWith(codec.getKey())) {
        return codec.getValue();
      }
    }
    return Codec.NONE;
  }
}
