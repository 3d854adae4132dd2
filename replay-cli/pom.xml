<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rowlock</groupId>
    <artifactId>rowlock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>replay-cli</artifactId>
  <description>The rowlock command.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>lockstep-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>dungeon</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
