<?xml version="1.0" encoding="UTF-8"?>
<!-- HiveServer2 in one JVM: Derby in memory, local MapReduce, and one port, on loopback. -->
<configuration>
  <property><name>hive.server2.thrift.bind.host</name><value>127.0.0.1</value></property>
  <property><name>hive.server2.webui.port</name><value>-1</value></property>
  <property><name>hive.server2.enable.doAs</name><value>false</value></property>
  <property><name>hive.server2.max.start.attempts</name><value>1</value></property>
  <property><name>hive.server2.tez.initialize.default.sessions</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.server2.logging.operation.enabled</name><value>false</value></property>
  <property><name>hive.notification.event.poll.interval</name><value>0s</value></property>
  <property><name>hive.async.log.enabled</name><value>false</value></property>
  <property><name>hive.scheduled.queries.executor.enabled</name><value>false</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
  <property><name>hive.query.reexecution.stats.persist.scope</name><value>query</value></property>
  <property><name>hive.stats.column.autogather</name><value>false</value></property>
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:memory:metastore;create=true</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>${folder}/warehouse</value></property>
  <property><name>hive.exec.scratchdir</name><value>${folder}/scratch</value></property>
  <property><name>hadoop.tmp.dir</name><value>${folder}/hadoop</value></property>
  <property><name>mapreduce.jobtracker.staging.root.dir</name><value>${folder}/staging</value></property>
  <property><name>hive.execution.engine</name><value>mr</value></property>
  <property><name>hive.exec.submit.local.task.via.child</name><value>false</value></property>
  <property><name>hive.exec.counters.pull.interval</name><value>10</value></property>
  <property><name>mapreduce.task.io.sort.mb</name><value>16</value></property>
</configuration>
