<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rowlock</groupId>
    <artifactId>rowlock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lockstep-net</artifactId>
  <description>Matches, transports and replay files.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.aeron</groupId>
      <artifactId>aeron-client</artifactId>
      <version>${aeron.version}</version>
    </dependency>
    <dependency>
      <groupId>io.aeron</groupId>
      <artifactId>aeron-driver</artifactId>
      <version>${aeron.version}</version>
    </dependency>
    <dependency>
      <groupId>org.agrona</groupId>
      <artifactId>agrona</artifactId>
      <version>2.3.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>generate-codecs</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <includePluginDependencies>true</includePluginDependencies>
              <arguments>
                <argument>--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED</argument>
                <argument>-Dsbe.output.dir=${project.build.directory}/generated-sources/sbe</argument>
                <argument>-Dsbe.validation.stop.on.error=true</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>uk.co.real_logic.sbe.SbeTool</argument>
                <argument>${project.basedir}/src/main/sbe/wire.xml</argument>
                <argument>${project.basedir}/src/main/sbe/replay.xml</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/sbe</sourceRoot>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency>
            <groupId>uk.co.real-logic</groupId>
            <artifactId>sbe-tool</artifactId>
            <version>1.36.2</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
