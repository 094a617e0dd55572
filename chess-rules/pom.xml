<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rookery</groupId>
    <artifactId>rookery</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>chess-rules</artifactId>
  <name>Rookery Rules</name>
  <description>Ray-casting movement, legal chess, new pieces, variants and the law kit that tests them.</description>

  <properties>
    <mutation.threshold>90</mutation.threshold>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rookery</groupId>
      <artifactId>chess-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>

    <!-- Only the law kit needs it, and whoever uses that has jqwik already. -->
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik-api</artifactId>
      <version>${jqwik.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <testResources>
      <testResource>
        <directory>src/test/resources</directory>
      </testResource>
      <testResource>
        <directory>src/fixtures/resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>fixtures</id>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/fixtures/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>bench</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>jmh</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <arguments>
                    <argument>-cp</argument>
                    <classpath/>
                    <argument>org.openjdk.jmh.Main</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <executions>
              <!-- Every test here reaches the move generator, so each part is mutated against its own. -->
              <execution>
                <id>own-classes</id>
                <configuration>
                  <excludedClasses combine.children="append">
                    <param>dev.rookery.rules.laws.*</param>
                  </excludedClasses>
                  <targetTests>
                    <param>dev.rookery.rules.*</param>
                  </targetTests>
                  <excludedTestClasses combine.children="append">
                    <param>dev.rookery.rules.laws.*</param>
                  </excludedTestClasses>
                  <jvmArgs combine.children="append">
                    <arg>-Drookery.tries=30</arg>
                  </jvmArgs>
                </configuration>
              </execution>
              <execution>
                <id>laws</id>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
                <configuration>
                  <targetClasses>
                    <param>dev.rookery.rules.laws.*</param>
                  </targetClasses>
                  <targetTests>
                    <param>dev.rookery.rules.laws.*</param>
                  </targetTests>
                  <reportsDirectory>${project.build.directory}/pit-reports-laws</reportsDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
