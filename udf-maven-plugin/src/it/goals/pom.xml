<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.udfkit</groupId>
    <artifactId>udf-parent</artifactId>
    <version>@project.version@</version>
    <relativePath/>
  </parent>

  <groupId>com.example</groupId>
  <artifactId>goals</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.10.0</version>
    </dependency>
    <!-- The planted fault: no cluster provides it. -->
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <relocations combine.children="append">
            <relocation>
              <pattern>org.apache.commons.</pattern>
              <shadedPattern>${udfkit.shadedPackage}.commons.</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
      <plugin>
        <groupId>dev.udfkit</groupId>
        <artifactId>udf-maven-plugin</artifactId>
        <configuration>
          <suppressions>
            <suppression>
              <id>missing-dependency</id>
              <className>demo.PlainUdf</className>
              <reason>Our cluster has picocli in auxlib.</reason>
            </suppression>
          </suppressions>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
