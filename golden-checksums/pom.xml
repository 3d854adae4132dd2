<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rowlock</groupId>
    <artifactId>rowlock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>golden-checksums</artifactId>
  <description>Determinism tests and golden runs for any Rowlock game.</description>

  <properties>
    <module.name>dev.rowlock.golden</module.name>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>lockstep-net</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>dungeon</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>pong</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
