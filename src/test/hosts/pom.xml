<?xml version="1.0" encoding="UTF-8"?>
<!-- Other bots with the game in them. HostsIT builds and runs them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>host</groupId>
  <artifactId>hosts</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>shaded</module>
    <module>spring</module>
  </modules>
</project>
