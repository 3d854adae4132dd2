<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rowlock</groupId>
    <artifactId>rowlock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>frontend-jme</artifactId>
  <description>The window: draws any game's scene, plays its sounds, reads devices and shows the menus.</description>

  <properties>
    <module.name>dev.rowlock.jme</module.name>
    <jme.version>3.9.0-stable</jme.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>com.simsilica</groupId>
      <artifactId>lemur</artifactId>
      <version>1.16.0</version>
    </dependency>
    <!-- Lemur logs through SLF4J, which prints a warning unless it is given somewhere to write. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.jamepad</groupId>
      <artifactId>jamepad</artifactId>
      <version>2.30.0.0</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
