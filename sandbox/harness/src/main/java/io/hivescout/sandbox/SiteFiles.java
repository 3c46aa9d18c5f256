package io.hivescout.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.google.common.xml.XmlEscapers;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** Hive's, Hadoop's and Tez's configuration files, starting from the defaults in site/. */
final class SiteFiles {
  private final Path dir;
  private final Map<String, Map<String, String>> sites = new HashMap<>();

  SiteFiles(Path dir) throws IOException {
    this.dir = dir;
    for (String site : new String[] {"core", "hdfs", "mapred", "tez", "hive"}) {
      load(site, site + "-site.properties");
    }
  }

  void set(String site, String key, String value) {
    sites.computeIfAbsent(site, name -> new TreeMap<>()).put(key, value);
  }

  void load(String site, String resource) throws IOException {
    Properties settings = new Properties();
    settings.load(new StringReader(template(resource)));
    settings.stringPropertyNames().forEach(key -> set(site, key, settings.getProperty(key)));
  }

  /** Writes the files and returns their folder. */
  Path write() throws IOException {
    Path folder = Files.createDirectories(dir.resolve("conf"));
    for (var site : sites.entrySet()) {
      Files.writeString(folder.resolve(site.getKey() + "-site.xml"), xml(site.getValue()));
    }
    Files.writeString(folder.resolve("log4j2.properties"), template("log4j2.properties"));
    return folder;
  }

  private String template(String name) throws IOException {
    return Resources.toString(Resources.getResource(SiteFiles.class, "site/" + name), UTF_8)
        .replace("@dir@", dir.toString());
  }

  private static String xml(Map<String, String> settings) {
    var escaper = XmlEscapers.xmlContentEscaper();
    StringBuilder xml = new StringBuilder("<configuration>\n");
    settings.forEach(
        (key, value) ->
            xml.append(
                "  <property><name>%s</name><value>%s</value></property>\n"
                    .formatted(escaper.escape(key), escaper.escape(value))));
    return xml.append("</configuration>\n").toString();
  }
}
