<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>my-chess</artifactId>
  <version>1.0-SNAPSHOT</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <rookery.version>0.4.0</rookery.version>
  </properties>

  <dependencies>
    <!-- Pieces, rules and the law kit. -->
    <dependency>
      <groupId>dev.rookery</groupId>
      <artifactId>chess-rules</artifactId>
      <version>${rookery.version}</version>
    </dependency>
    <!-- FEN, SAN and diagrams. -->
    <dependency>
      <groupId>dev.rookery</groupId>
      <artifactId>chess-notation</artifactId>
      <version>${rookery.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The default version in Maven 3.8 ignores maven.compiler.release. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <!-- The default version in Maven 3.8 runs no jqwik test, and still reports success. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <failIfNoTests>true</failIfNoTests>
          <properties>
            <configurationParameters>
              jqwik.reporting.onlyfailures=true
              jqwik.database=target/jqwik-database
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <!-- This one is only for "mvn compile exec:java". -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.3</version>
        <configuration>
          <mainClass>example.Main</mainClass>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
