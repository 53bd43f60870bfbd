<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.udfkit</groupId>
    <artifactId>udfkit</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>udf-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>udf-maven-plugin</name>
  <description>Verifies a jar of Hive functions, documents it, and runs SQL with it.</description>

  <prerequisites>
    <maven>${maven.oldest}</maven>
  </prerequisites>

  <properties>
    <maven.oldest>3.10.0</maven.oldest>
    <plugin-tools.version>3.16.0</plugin-tools.version>
    <!-- Maven fills a mojo's fields. -->
    <lint.options>-XepOpt:NullAway:ExcludedFieldAnnotations=org.apache.maven.plugins.annotations.Parameter</lint.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.udfkit</groupId>
      <artifactId>udf-verifier</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven.oldest}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>udf</goalPrefix>
          <helpPackageName>dev.udfkit.maven.help</helpPackageName>
          <extractors>
            <extractor>java-annotations</extractor>
          </extractors>
          <!-- None of them holds a mojo, and Hive's jar is large. -->
          <mojoDependencies/>
        </configuration>
        <executions>
          <execution>
            <id>help</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Not bound to a phase: its projects need the whole kit in a repository, which starter/check sets up. -->
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <postBuildHookScript>check</postBuildHookScript>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
