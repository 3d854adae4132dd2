<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rowlock</groupId>
    <artifactId>rowlock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>golden-checksums</artifactId>
  <description>Golden runs of the bundled games, and the rules that hold the modules apart.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>lockstep-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>dungeon</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
