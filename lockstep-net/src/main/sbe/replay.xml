<?xml version="1.0" encoding="UTF-8"?>
<!--
  The records of a replay file; docs/file-formats.md shows how they fit together. None has a
  message header: the Preamble gives the version, and a block's Frame says what the block holds.
  The Preamble keeps its layout in every version.
-->
<sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="dev.rowlock.net.replay.sbe"
                   id="2" version="0" byteOrder="littleEndian">
  <types>
    <composite name="messageHeader">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="templateId" primitiveType="uint16"/>
      <type name="schemaId" primitiveType="uint16"/>
      <type name="version" primitiveType="uint16"/>
    </composite>
    <composite name="groupSizeEncoding">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="text">
      <type name="length" primitiveType="uint16"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <composite name="bytes">
      <type name="length" primitiveType="uint32" maxValue="4194304"/>
      <type name="varData" primitiveType="uint8" length="0"/>
    </composite>
    <composite name="blob">
      <type name="length" primitiveType="uint32" maxValue="67108864"/>
      <type name="varData" primitiveType="uint8" length="0"/>
    </composite>
    <enum name="BlockKind" encodingType="uint8">
      <validValue name="HEADER">1</validValue>
      <validValue name="KEYFRAME">2</validValue>
      <validValue name="ROWS">3</validValue>
      <validValue name="END">4</validValue>
      <validValue name="EVIDENCE" description="Only in a desync bundle">16</validValue>
    </enum>
    <enum name="KeyframeType" encodingType="uint8">
      <validValue name="START">1</validValue>
      <validValue name="JOIN">2</validValue>
      <validValue name="PERIODIC">3</validValue>
      <validValue name="FINAL">4</validValue>
      <validValue name="HEAL">5</validValue>
    </enum>

    <composite name="Preamble">
      <type name="magic" primitiveType="int64"/>
      <type name="formatVersion" primitiveType="int32"/>
    </composite>
    <composite name="Frame">
      <type name="number" primitiveType="int32" description="Counts blocks from 0"/>
      <ref name="kind" type="BlockKind"/>
      <type name="storedBytes" primitiveType="int32"/>
      <type name="rawBytes" primitiveType="int32"/>
    </composite>
    <composite name="Mark" description="What a keyframe holds; its state follows">
      <ref name="type" type="KeyframeType"/>
      <type name="tick" primitiveType="int32"/>
      <type name="checksum" primitiveType="int64"/>
      <type name="chain" primitiveType="int64"/>
    </composite>
  </types>

  <sbe:message name="Envelope" id="1" description="Never stored whole: it has the codecs of its parts generated">
    <field name="preamble" id="1" type="Preamble"/>
    <field name="frame" id="2" type="Frame"/>
  </sbe:message>

  <sbe:message name="Header" id="2">
    <field name="rulesVersion" id="1" type="int32"/>
    <field name="schemaHash" id="2" type="int64"/>
    <field name="behaviourVersion" id="3" type="int32"/>
    <field name="bytecodeHash" id="4" type="int64"/>
    <field name="tickRate" id="5" type="int32"/>
    <field name="seed" id="6" type="int64"/>
    <field name="contentHash" id="7" type="int64"/>
    <field name="pressMask" id="8" type="int64" description="The input bits that are presses"/>
    <field name="traced" id="22" type="uint8" description="1 if step notes come with the rows"/>
    <group name="options" id="9">
      <data name="name" id="10" type="text"/>
      <data name="choice" id="11" type="text"/>
    </group>
    <group name="commands" id="12" description="By type number">
      <data name="name" id="13" type="text"/>
      <data name="declaration" id="23" type="text"/>
    </group>
    <group name="controls" id="24" description="In the order of their bits">
      <data name="declaration" id="25" type="text"/>
    </group>
    <group name="steps" id="26" description="In the order they run">
      <data name="name" id="27" type="text"/>
    </group>
    <group name="pilots" id="14" description="Those present in the first keyframe">
      <field name="seat" id="15" type="uint8"/>
      <data name="name" id="16" type="text"/>
    </group>
    <data name="gameId" id="17" type="text"/>
    <data name="libraryVersion" id="18" type="text"/>
    <data name="platform" id="19" type="text"/>
    <data name="stateSchema" id="20" type="bytes"/>
    <data name="content" id="21" type="bytes"/>
  </sbe:message>

  <sbe:message name="End" id="3">
    <field name="tick" id="1" type="int32"/>
    <field name="checksum" id="2" type="int64" description="The recording peer's own, after the last row"/>
    <field name="chain" id="3" type="int64"/>
    <group name="index" id="4">
      <field name="mark" id="5" type="Mark"/>
      <field name="position" id="6" type="int64" description="Where the keyframe's block starts"/>
    </group>
    <data name="reason" id="7" type="text"/>
  </sbe:message>

  <sbe:message name="Evidence" id="16" description="Follows the Header in a desync bundle">
    <field name="sequence" id="1" type="int32" description="The first row that differed, or 0 if unknown"/>
    <field name="tick" id="2" type="int32"/>
    <field name="lastAgreedTick" id="3" type="int32"/>
    <field name="dissenters" id="4" type="uint8"/>
    <field name="peers" id="5" type="uint8"/>
    <group name="sides" id="8" description="The host's, then the joiner's">
      <field name="bytecodeHash" id="9" type="int64"/>
      <field name="checksum" id="10" type="int64"/>
      <group name="columns" id="11">
        <field name="hash" id="12" type="int32"/>
      </group>
      <data name="libraryVersion" id="13" type="text"/>
      <data name="platform" id="14" type="text"/>
      <data name="state" id="15" type="blob"/>
    </group>
    <data name="joinerName" id="16" type="text"/>
    <data name="before" id="17" type="blob"/>
    <data name="rows" id="18" type="blob"/>
  </sbe:message>
</sbe:messageSchema>
