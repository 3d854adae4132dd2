<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>pong</artifactId>
  <version>1</version>

  <properties>
    <rowlock.version>0.1.0-SNAPSHOT</rowlock.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <argLine>--add-opens java.base/jdk.internal.misc=ALL-UNNAMED -XX:-DoEscapeAnalysis -Djqwik.reporting.onlyfailures=true</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>lockstep-net</artifactId>
      <version>${rowlock.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>golden-checksums</artifactId>
      <version>${rowlock.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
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
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
    </plugins>
  </build>
</project>
