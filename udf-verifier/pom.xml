<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.udfkit</groupId>
    <artifactId>udfkit</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>udf-verifier</artifactId>
  <name>udf-verifier</name>
  <description>Judges a packaged jar of Hive functions: its linkage on each engine, and its behaviour.</description>

  <dependencies>
    <dependency>
      <groupId>dev.udfkit</groupId>
      <artifactId>udf-test-harness</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.udfkit</groupId>
      <artifactId>udf-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- The tests run the processor, and javac then loads the annotations on Hive's and Hadoop's classes. -->
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-classification</artifactId>
      <version>${hive.version}</version>
      <scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-annotations</artifactId>
      <version>${hadoop.version}</version>
      <scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
