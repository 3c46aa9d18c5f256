<?xml version="1.0" encoding="UTF-8"?>
<!--
  For hive-site.xml, where SQL-standard or Ranger authorisation lets sessions set only listed keys
  and "set scout.tune=all" fails with "Cannot modify scout.tune at runtime".

  The value is one regular expression. If you have one already, join the two with | and no spaces.
  Keys on the restricted list stay locked.
-->
<configuration>
  <property>
    <name>hive.security.authorization.sqlstd.confwhitelist.append</name>
    <value>scout\..*</value>
  </property>
</configuration>
