<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rookery</groupId>
    <artifactId>rookery</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>chess-core</artifactId>
  <name>Rookery Core</name>
  <description>Immutable squares, pieces, boards, positions and games.</description>

  <properties>
    <mutation.threshold>90</mutation.threshold>
  </properties>

  <dependencies>
    <!-- Jackson reads these annotations if an application has it. Nothing else needs them. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>2.23</version>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
