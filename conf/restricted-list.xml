<?xml version="1.0" encoding="UTF-8"?>
<!--
  For hive-site.xml, to keep sessions from switching Scout or its guard rails off.

  Do not paste this over the present value: Hive's default protects its own security settings.
  Run "set hive.conf.restricted.list;" and put what it prints in place of PRESENT_VALUE.

  From Hive 3.1 an entry is a prefix. On Hive 2.3 it is a whole key, so replace the last two with
  each key that you set, such as scout.rule.query-limit and scout.limit.partitions.
-->
<configuration>
  <property>
    <name>hive.conf.restricted.list</name>
    <value>PRESENT_VALUE,hive.exec.pre.hooks,hive.semantic.analyzer.hook,scout.enabled,scout.budget,scout.tez.slots,scout.rule.,scout.limit.</value>
  </property>
</configuration>
