<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.peril</groupId>
    <artifactId>peril-parent</artifactId>
    <version>3.0.0</version>
  </parent>
  <artifactId>peril-harden</artifactId>
  <name>Peril fuzz targets and limit trials</name>

  <dependencies>
    <dependency>
      <groupId>dev.peril</groupId>
      <artifactId>peril-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
