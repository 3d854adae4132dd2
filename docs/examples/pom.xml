<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rowlock</groupId>
    <artifactId>rowlock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>example-checks</artifactId>
  <description>Holds the examples, whose own poms stand alone, to Rowlock's formatter and linters.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>pong</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>golden-checksums</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/pong/src/main/java</root>
                <root>${project.basedir}/skirmish/src/main/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/pong/src/test/java</root>
                <root>${project.basedir}/skirmish/src/test/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>*/src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
