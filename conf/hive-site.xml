<?xml version="1.0" encoding="UTF-8"?>
<!--
  Add these to hive-site.xml, put hive-scout.jar in Hive's lib/ and restart HiveServer2.
  Every host that shares this configuration needs the jar: Hive fails a statement whose hook
  it cannot load. Where a list already names other hooks, append Scout's after a comma.

  install.sh does all this, but a manager would overwrite its edit. Enter the same keys in:
    Ambari            Hive > Configs > Advanced; keys that it lacks go in "Custom hive-site"
    Cloudera Manager  the Advanced Configuration Snippet (Safety Valve) for hive-site.xml
    Amazon EMR        the "hive-site" classification, with a bootstrap action or step for the jar
    Docker            a hive-site.xml in HIVE_CUSTOM_CONF_DIR, with the jar mounted in /opt/hive/lib
-->
<configuration>
  <!-- The forecast, warnings and tuning. -->
  <property>
    <name>hive.exec.pre.hooks</name>
    <value>io.hivescout.ScoutHook</value>
  </property>

  <!-- Outcomes and history. -->
  <property>
    <name>hive.exec.post.hooks</name>
    <value>io.hivescout.ScoutHook</value>
  </property>
  <property>
    <name>hive.exec.failure.hooks</name>
    <value>io.hivescout.ScoutHook</value>
  </property>

  <!-- Warnings about the SQL's shape, and the merge lever. -->
  <property>
    <name>hive.semantic.analyzer.hook</name>
    <value>io.hivescout.ScoutAnalyzerHook</value>
  </property>

  <!-- Without a directory, records go to the logger io.hivescout.audit and history lives in memory.
       A path with no scheme is on Hadoop's default file system. -->
  <property>
    <name>scout.audit.dir</name>
    <value>/var/log/hive-scout</value>
  </property>
</configuration>
