<?xml version="1.0" encoding="UTF-8"?>
<!--
  Add these to hive-site.xml, put hive-scout.jar in Hive's lib/ and restart HiveServer2.
  Every host that shares this configuration needs the jar: Hive fails a statement whose hook
  it cannot load. Where a list already names other hooks, append Scout's after a comma.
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

  <!-- Without a directory, records go to the logger io.hivescout.audit and history lives in memory. -->
  <property>
    <name>scout.audit.dir</name>
    <value>/var/log/hive-scout</value>
  </property>
</configuration>
