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

  <properties>
    <window.groups>org.jmonkeyengine,org.lwjgl,com.simsilica,com.badlogicgames,com.google.guava</window.groups>
    <module.name>dev.rowlock.cli</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>lockstep-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>golden-checksums</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
    <dependency>
      <groupId>com.googlecode.lanterna</groupId>
      <artifactId>lanterna</artifactId>
      <version>3.1.5</version>
    </dependency>
    <dependency>
      <groupId>dev.dirs</groupId>
      <artifactId>directories</artifactId>
      <version>26</version>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>dungeon</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>pong</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.rowlock</groupId>
      <artifactId>frontend-jme</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>rowlock</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>golden-runs-for-probe</id>
            <phase>process-resources</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/dev/rowlock/cli/replays/golden</outputDirectory>
              <resources>
                <resource>
                  <directory>../golden-checksums/runs</directory>
                  <includes>
                    <include>*.replay</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.rowlock.cli.Rowlock</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
              <useUniqueVersions>false</useUniqueVersions>
            </manifest>
            <manifestEntries>
              <Add-Opens>java.base/jdk.internal.misc</Add-Opens>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <id>copy-libraries</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>${window.groups}</excludeGroupIds>
              <excludeArtifactIds>frontend-jme</excludeArtifactIds>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
          <!-- Every command opens each jar in lib, so the window's fifty wait apart until a frontend is wanted. -->
          <execution>
            <id>copy-window</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <includeArtifactIds>frontend-jme</includeArtifactIds>
              <outputDirectory>${project.build.directory}/lib/window</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>copy-window-libraries</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <includeGroupIds>${window.groups}</includeGroupIds>
              <outputDirectory>${project.build.directory}/lib/window</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The launcher builds with -Dquick, and has no use for the zip. -->
    <profile>
      <id>zip</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <version>3.7.1</version>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/zip.xml</descriptor>
              </descriptors>
              <finalName>rowlock-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <recompressZippedFiles>false</recompressZippedFiles>
            </configuration>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- target/image/rowlock: the command with a Java runtime, for the platform that builds it. -->
    <profile>
      <id>image</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <delete dir="target/image"/>
                    <sync todir="target/image-input">
                      <fileset dir="target" includes="rowlock.jar lib/**"/>
                      <fileset dir=".." includes="LICENSE"/>
                    </sync>
                    <exec executable="${java.home}/bin/jpackage" failonerror="true">
                      <arg line="--type app-image --name rowlock --input target/image-input --dest target/image"/>
                      <arg line="--main-jar rowlock.jar --main-class dev.rowlock.cli.Rowlock --arguments play"/>
                      <arg line="--java-options --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED"/>
                      <!-- The launcher's flags, each of which some JDK or platform does not know. -->
                      <arg line="--java-options -XX:+IgnoreUnrecognizedVMOptions"/>
                      <arg line="--java-options --enable-native-access=ALL-UNNAMED"/>
                      <arg line="--java-options --sun-misc-unsafe-memory-access=allow"/>
                      <arg line="--java-options -XstartOnFirstThread"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
