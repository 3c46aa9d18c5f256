package io.hivescout.sandbox.server;

import java.io.StringReader;
import java.net.URL;
import java.util.Objects;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hive.common.util.HiveVersionInfo;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/**
 * Creates every table of Hive 4's metastore. DataNucleus would create each on first use, but Hive 4
 * reaches them with SQL of its own first, and gives that up for good if one is missing.
 */
final class MetastoreSchema {
  private static final String METASTORE = "org.apache.hadoop.hive.metastore.";

  private MetastoreSchema() {}

  static void create() throws Exception {
    if (!HiveVersionInfo.getVersion().startsWith("4.")) {
      return;
    }
    Class<?> provider = Class.forName(METASTORE + "PersistenceManagerProvider");
    Object conf =
        Class.forName(METASTORE + "conf.MetastoreConf").getMethod("newMetastoreConf").invoke(null);
    provider.getMethod("updatePmfProperties", Configuration.class).invoke(null, conf);
    Object manager = provider.getMethod("getPersistenceManager").invoke(null);
    Class<?> managers = Class.forName("javax.jdo.PersistenceManager");
    NodeList classes = mapping().getElementsByTagName("class");
    for (int i = 0; i < classes.getLength(); i++) {
      Element model = (Element) classes.item(i);
      if (!model.getAttribute("embedded-only").equals("true")) {
        managers
            .getMethod("getExtent", Class.class)
            .invoke(manager, Class.forName(METASTORE + "model." + model.getAttribute("name")));
      }
    }
    managers.getMethod("close").invoke(manager);
  }

  private static Element mapping() throws Exception {
    URL file = Objects.requireNonNull(MetastoreSchema.class.getResource("/package.jdo"));
    DocumentBuilder parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    parser.setEntityResolver((publicId, systemId) -> new InputSource(new StringReader("")));
    return parser.parse(file.toString()).getDocumentElement();
  }
}
