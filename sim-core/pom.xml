<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rowlock</groupId>
    <artifactId>rowlock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sim-core</artifactId>
  <description>Fixed-point maths, declared state, rows and the tick.</description>

  <properties>
    <module.name>dev.rowlock.sim</module.name>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
