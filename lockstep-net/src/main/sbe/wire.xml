<?xml version="1.0" encoding="UTF-8"?>
<!--
  What peers say to each other. A Packet carries a slice of a reliable byte stream; every other
  message travels in that stream, behind its length and template id.

  Packet, Farewell and the first field of Hello keep their layout in every protocol version, so
  that any two builds can tell each other in words that they differ.
-->
<sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="dev.rowlock.net.wire.sbe"
                   id="1" version="0" byteOrder="littleEndian">
  <types>
    <composite name="messageHeader">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="templateId" primitiveType="uint16"/>
      <type name="schemaId" primitiveType="uint16"/>
      <type name="version" primitiveType="uint16"/>
    </composite>
    <composite name="groupSizeEncoding">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint8"/>
    </composite>
    <composite name="shortBytes">
      <type name="length" primitiveType="uint8"/>
      <type name="varData" primitiveType="uint8" length="0"/>
    </composite>
    <composite name="bytes">
      <type name="length" primitiveType="uint16"/>
      <type name="varData" primitiveType="uint8" length="0"/>
    </composite>
    <composite name="text">
      <type name="length" primitiveType="uint16" maxValue="2048"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
  </types>

  <sbe:message name="Packet" id="1">
    <field name="acknowledged" id="1" type="int32" description="Stream bytes received without a gap, modulo 2^32"/>
    <field name="position" id="2" type="int32" description="Where the slice starts in the stream, modulo 2^32"/>
    <field name="sentAtMs" id="3" type="uint16" description="The sender's clock; never 0"/>
    <field name="echoMs" id="4" type="uint16" description="The newest sentAtMs heard plus the time since, or 0"/>
    <data name="status" id="5" type="shortBytes" description="A HostStatus from the host; empty from a joiner"/>
    <data name="pagesHeld" id="6" type="shortBytes" description="A bit for each whole page received past the gap"/>
    <data name="slice" id="7" type="bytes"/>
  </sbe:message>
</sbe:messageSchema>
