<?xml version="1.0" encoding="utf-8" ?>
<ogr:FeatureCollection
     gml:id="aFeatureCollection"
     xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
     xsi:schemaLocation="http://ogr.maptools.org/ o.xsd"
     xmlns:ogr="http://ogr.maptools.org/"
     xmlns:gml="http://www.opengis.net/gml/3.2">
  <gml:boundedBy><gml:Envelope srsName="urn:ogc:def:crs:EPSG::4326"><gml:lowerCorner>-33.87 -3.7</gml:lowerCorner><gml:upperCorner>47.37 151.21</gml:upperCorner></gml:Envelope></gml:boundedBy>
                                                                                                                                                             
  <ogr:featureMember>
    <ogr:base gml:id="base.0">
      <gml:boundedBy><gml:Envelope srsName="urn:ogc:def:crs:EPSG::4326"><gml:lowerCorner>47.37 8.54</gml:lowerCorner><gml:upperCorner>47.37 8.54</gml:upperCorner></gml:Envelope></gml:boundedBy>
      <ogr:geometryProperty><gml:Point srsName="urn:ogc:def:crs:EPSG::4326" gml:id="base.geom.0"><gml:pos>47.37 8.54</gml:pos></gml:Point></ogr:geometryProperty>
      <ogr:name>Zürich, HB</ogr:name>
      <ogr:pop>1.5</ogr:pop>
      <ogr:day>2020-01-02</ogr:day>
    </ogr:base>
  </ogr:featureMember>
  <ogr:featureMember>
    <ogr:base gml:id="base.1">
      <gml:boundedBy><gml:Envelope srsName="urn:ogc:def:crs:EPSG::4326"><gml:lowerCorner>40.42 -3.7</gml:lowerCorner><gml:upperCorner>40.42 -3.7</gml:upperCorner></gml:Envelope></gml:boundedBy>
      <ogr:geometryProperty><gml:Point srsName="urn:ogc:def:crs:EPSG::4326" gml:id="base.geom.1"><gml:pos>40.42 -3.7</gml:pos></gml:Point></ogr:geometryProperty>
      <ogr:name>São</ogr:name>
      <ogr:day>2020-01-02</ogr:day>
    </ogr:base>
  </ogr:featureMember>
  <ogr:featureMember>
    <ogr:base gml:id="base.2">
      <gml:boundedBy><gml:Envelope srsName="urn:ogc:def:crs:EPSG::4326"><gml:lowerCorner>-33.87 151.21</gml:lowerCorner><gml:upperCorner>-33.87 151.21</gml:upperCorner></gml:Envelope></gml:boundedBy>
      <ogr:geometryProperty><gml:Point srsName="urn:ogc:def:crs:EPSG::4326" gml:id="base.geom.2"><gml:pos>-33.87 151.21</gml:pos></gml:Point></ogr:geometryProperty>
      <ogr:name>C</ogr:name>
      <ogr:pop>100000</ogr:pop>
      <ogr:day>2020-01-02</ogr:day>
    </ogr:base>
  </ogr:featureMember>
</ogr:FeatureCollection>
