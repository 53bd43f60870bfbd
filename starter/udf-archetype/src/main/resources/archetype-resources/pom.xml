#set($java8 = $engines.matches("(?i).*(hive-2[.]3|hive-3[.]1|hive-4[.]0|spark-3[.]5|flink-1[.]20)(?!@(1[7-9]|[2-9][0-9])).*"))
<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.udfkit</groupId>
    <artifactId>udf-parent</artifactId>
    <version>%{project.version}</version>
    <relativePath/>
  </parent>

  <groupId>${groupId}</groupId>
  <artifactId>${artifactId}</artifactId>
  <version>${version}</version>
#if($engines != "hive-4.1")

  <properties>
    <udf.engines>${engines}</udf.engines>
#if($java8)
    <maven.compiler.release>8</maven.compiler.release>
#end
  </properties>
#end
</project>
