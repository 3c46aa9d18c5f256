<?xml version="1.0" encoding="UTF-8"?>
<!--
  For hive-site.xml, to keep sessions from switching Scout or its guard rails off.

  Do not paste this over the present value: Hive's default protects its own security settings.
  Run "set hive.conf.restricted.list;" and put what it prints in place of PRESENT_VALUE.

  Scout takes each scout. entry as a prefix on every release. docs/operations.md has the limits.
-->
<configuration>
  <property>
    <name>hive.conf.restricted.list</name>
    <value>PRESENT_VALUE,hive.exec.pre.hooks,hive.exec.post.hooks,hive.exec.failure.hooks,hive.semantic.analyzer.hook,hive.exec.query.redactor.hooks,scout.enabled,scout.budget,scout.tez.slots,scout.rule.,scout.limit.</value>
  </property>
</configuration>
