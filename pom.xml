<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.rookery</groupId>
  <artifactId>rookery</artifactId>
  <version>0.4.0</version>
  <packaging>pom</packaging>

  <name>Rookery</name>
  <description>An immutable chess rules framework for the JVM.</description>

  <modules>
    <module>chess-core</module>
    <module>chess-rules</module>
    <module>chess-notation</module>
    <module>chess-puzzles</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-29T00:00:00Z</project.build.outputTimestamp>

    <guava.version>33.8.0-jre</guava.version>
    <immutables.version>2.12.2</immutables.version>
    <jqwik.version>1.9.3</jqwik.version>
    <jmh.version>1.37</jmh.version>
    <!-- The last Error Prone that runs on JDK 17. -->
    <errorprone.version>2.42.0</errorprone.version>
    <formatter.version>1.28.0</formatter.version>

    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-(test-)?sources/.* -XepOpt:NullAway:OnlyNullMarked=true</errorprone>
    <mutation.threshold>85</mutation.threshold>

    <!-- The profile "full" runs the rest. -->
    <excludedGroups>slow</excludedGroups>
    <rookery.full>false</rookery.full>
    <maven.javadoc.skip>true</maven.javadoc.skip>

    <warnings>-Werror</warnings>
    <test.processing>none</test.processing>
    <main.checks>${errorprone} -Xep:NullAway:ERROR</main.checks>
    <test.checks>${errorprone} -Xep:NullAway:OFF</test.checks>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.rookery</groupId>
        <artifactId>chess-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.rookery</groupId>
        <artifactId>chess-notation</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.rookery</groupId>
        <artifactId>chess-rules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>com.google.code.gson</groupId>
        <artifactId>gson</artifactId>
        <version>2.15.0</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>${guava.version}</version>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value-annotations</artifactId>
      <version>${immutables.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava-testlib</artifactId>
      <version>${guava.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>build-helper-maven-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.3</version>
          <configuration>
            <executable>${java.home}/bin/java</executable>
            <classpathScope>test</classpathScope>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Error Prone needs the javac packages that .mvn/jvm.config opens. -->
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <arg>${warnings}</arg>
            <arg>-Xlint:all,-processing,-exports,-requires-automatic</arg>
            <!-- Bootstrapping invokedynamic for each "+" would slow every short command. -->
            <arg>-XDstringConcat=inline</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>${errorprone.version}</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.14.4</version>
            </path>
            <path>
              <groupId>org.immutables</groupId>
              <artifactId>value</artifactId>
              <version>${immutables.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${main.checks}</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <proc>${test.processing}</proc>
              <compilerArgs combine.children="append">
                <arg>${test.checks}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <forkCount>2</forkCount>
          <!-- In this order no slow class starts last and leaves the other fork idle. -->
          <runOrder>alphabetical</runOrder>
          <!-- So that -Dtest can name the tests of one module. -->
          <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
          <!-- The tests are too short to repay the time that the optimizing compiler takes. -->
          <argLine>-XX:+UseSerialGC -Xmn128m -XX:TieredStopAtLevel=1 -Drookery.full=${rookery.full}</argLine>
          <properties>
            <configurationParameters>
              jqwik.database=
              jqwik.seeds.whenfixed=ALLOW
              jqwik.reporting.onlyfailures=true
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>

      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <!-- A sentence says what @param and @return would. JavadocTest finds missing comments. -->
          <doclint>all,-missing</doclint>
          <failOnWarnings>true</failOnWarnings>
          <detectOfflineLinks>false</detectOfflineLinks>
          <notimestamp>true</notimestamp>
          <quiet>true</quiet>
          <javadocExecutable>${java.home}/bin/javadoc</javadocExecutable>
          <additionalJOptions>
            <option>-J-XX:TieredStopAtLevel=1</option>
            <option>-J-XX:+UseSerialGC</option>
          </additionalJOptions>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
            </includes>
            <googleJavaFormat>
              <version>${formatter.version}</version>
            </googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>jdk25</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <formatter.version>1.30.0</formatter.version>
      </properties>
    </profile>

    <!-- The quick build that ./chess runs. Its classes are kept apart so that they never pass for checked ones. -->
    <profile>
      <id>launcher</id>
      <properties>
        <warnings>-nowarn</warnings>
        <main.checks>-nowarn</main.checks>
        <maven.test.skip>true</maven.test.skip>
        <maven.source.skip>true</maven.source.skip>
      </properties>
      <build>
        <directory>${project.basedir}/target/launcher</directory>
      </build>
    </profile>

    <!-- Every test, each property with all of its tries, and the Javadoc. -->
    <profile>
      <id>full</id>
      <properties>
        <excludedGroups/>
        <rookery.full>true</rookery.full>
        <maven.javadoc.skip>false</maven.javadoc.skip>
      </properties>
    </profile>

    <!-- mvn verify -Pbench runs the benchmarks in each module's src/bench; see docs/performance.md. -->
    <profile>
      <id>bench</id>
      <properties>
        <skipTests>true</skipTests>
        <test.processing>full</test.processing>
        <bench.only>.</bench.only>
        <bench.pgn>none</bench.pgn>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>jmh-core</artifactId>
          <version>${jmh.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>add-test-source</goal>
                </goals>
                <configuration>
                  <sources>
                    <source>src/bench/java</source>
                  </sources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>org.openjdk.jmh</groupId>
                  <artifactId>jmh-generator-annprocess</artifactId>
                  <version>${jmh.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn verify -Pmutation tests the tests; see docs/architecture.md. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>
                <param>dev.rookery.*</param>
              </targetClasses>
              <excludedClasses>
                <param>dev.rookery.*.Immutable*</param>
                <param>dev.rookery.puzzles.cli.WarmUp</param>
                <!-- A mutant must never choose which processes to end. -->
                <param>dev.rookery.notation.engine.EngineProcess</param>
              </excludedClasses>
              <!-- These look at other processes and at class files, where no mutant is. -->
              <excludedTestClasses>
                <param>dev.rookery.puzzles.docs.*</param>
                <param>dev.rookery.puzzles.ModuleBoundariesTest</param>
              </excludedTestClasses>
              <!-- A mutant that lives runs every test that reaches it, so the longest are left out. -->
              <excludedGroups>
                <group>slow</group>
              </excludedGroups>
              <mutationThreshold>${mutation.threshold}</mutationThreshold>
              <threads>2</threads>
              <timeoutConstant>2500</timeoutConstant>
              <jvmArgs>
                <arg>-Xmx512m</arg>
                <arg>-XX:+UseSerialGC</arg>
                <!-- Each mutant throws compiled code away, so the slower compiler never pays. -->
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-Djqwik.database=</arg>
                <arg>-Djqwik.shrinking.default=OFF</arg>
              </jvmArgs>
              <outputFormats>HTML,CSV</outputFormats>
            </configuration>
            <executions>
              <execution>
                <id>own-classes</id>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
