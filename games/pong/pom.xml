<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rowlock</groupId>
    <artifactId>rowlock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>pong</artifactId>
  <description>The tutorial game: two paddles and a ball.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
  </dependencies>
</project>
