<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.udfkit</groupId>
    <artifactId>udf-function-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../function-parent</relativePath>
  </parent>

  <artifactId>udf-compatibility-functions</artifactId>
  <description>The one Java 8 jar that every engine must run alike.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>
</project>
