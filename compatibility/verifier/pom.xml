<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.udfkit</groupId>
    <artifactId>udfkit</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>udf-compatibility-verifier</artifactId>
  <name>udf-compatibility-verifier</name>
  <description>Holds the verifier's verdicts against real engines and published libraries.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.udfkit</groupId>
      <artifactId>udf-verifier</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.udfkit</groupId>
      <artifactId>udf-compatibility-runner</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/published</outputDirectory>
              <stripVersion>true</stripVersion>
              <artifactItems>
                <item><groupId>org.apache.hive</groupId><artifactId>hive-contrib</artifactId><version>3.1.3</version></item>
                <item><groupId>com.klout</groupId><artifactId>brickhouse</artifactId><version>0.6.0</version></item>
                <item><groupId>io.github.myui</groupId><artifactId>hivemall-core</artifactId><version>0.4.2-rc.2</version></item>
                <item><groupId>org.apache.datasketches</groupId><artifactId>datasketches-hive</artifactId><version>2.0.0</version></item>
                <item><groupId>org.apache.datasketches</groupId><artifactId>datasketches-java</artifactId><version>6.0.0</version></item>
                <item><groupId>org.apache.datasketches</groupId><artifactId>datasketches-memory</artifactId><version>2.2.0</version></item>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          <systemPropertyVariables>
            <udfkit.root>${project.basedir}/../..</udfkit.root>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
