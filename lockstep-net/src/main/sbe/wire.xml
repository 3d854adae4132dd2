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
    <composite name="longBytes">
      <type name="length" primitiveType="uint32" maxValue="1073741824"/>
      <type name="varData" primitiveType="uint8" length="0"/>
    </composite>
    <composite name="text">
      <type name="length" primitiveType="uint16" maxValue="2048"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <enum name="Parting" encodingType="uint8">
      <validValue name="QUIT">0</validValue>
      <validValue name="REFUSED">1</validValue>
      <validValue name="DROPPED">2</validValue>
      <validValue name="FINISHED">3</validValue>
      <validValue name="DESYNCED">4</validValue>
      <validValue name="TRY_AGAIN">5</validValue>
    </enum>
  </types>

  <sbe:message name="Packet" id="1">
    <field name="acknowledged" id="1" type="int32" description="Stream bytes received without a gap, modulo 2^32"/>
    <field name="position" id="2" type="int32" description="Where the slice starts in the stream, modulo 2^32"/>
    <field name="number" id="8" type="uint16" description="Counts the link's packets, modulo 2^16"/>
    <field name="sentAtMs" id="3" type="uint16" description="The sender's clock; never 0"/>
    <field name="echoMs" id="4" type="uint16" description="The newest sentAtMs heard plus the time since, or 0"/>
    <data name="status" id="5" type="shortBytes" description="A HostStatus, a Progress, a Standing or nothing, told apart by length"/>
    <data name="pagesHeld" id="6" type="shortBytes" description="A bit for each whole page received past the gap"/>
    <data name="slice" id="7" type="bytes"/>
  </sbe:message>

  <sbe:message name="Farewell" id="2" description="Either way; the last message of a stream">
    <field name="parting" id="1" type="Parting"/>
    <data name="explanation" id="2" type="text"/>
  </sbe:message>

  <sbe:message name="Hello" id="3" description="Joiner to host; the first message">
    <field name="protocol" id="1" type="uint16"/>
    <field name="rulesVersion" id="2" type="int32"/>
    <field name="behaviourVersion" id="3" type="int32"/>
    <field name="contentHash" id="4" type="int64"/>
    <field name="bytecodeHash" id="5" type="int64"/>
    <field name="seats" id="10" type="uint8" description="A bit for each seat that the joiner already flies"/>
    <field name="epoch" id="11" type="int32"/>
    <field name="followers" id="12" type="int8" description="From a host in search of its members, those that it still hears; otherwise -1"/>
    <field name="sequence" id="13" type="int32"/>
    <field name="matchId" id="14" type="int64" description="0 from a peer that has been in no match"/>
    <group name="pilots" id="6" description="None for a spectator">
      <data name="pilotName" id="7" type="text"/>
    </group>
    <data name="gameId" id="8" type="text"/>
    <data name="libraryVersion" id="9" type="text"/>
  </sbe:message>

  <sbe:message name="Welcome" id="4" description="Host to joiner; the answer to an accepted Hello">
    <field name="seed" id="1" type="int64"/>
    <field name="lastTick" id="2" type="int32"/>
    <field name="checksumEvery" id="9" type="int32"/>
    <field name="maxPilots" id="10" type="uint8"/>
    <field name="matchId" id="11" type="int64"/>
    <field name="seats" id="3" type="uint8" description="A bit for each seat, given to the joiner's pilots in order"/>
    <field name="bytecodeHash" id="4" type="int64"/>
    <group name="options" id="5">
      <data name="optionName" id="6" type="text"/>
      <data name="choice" id="7" type="text"/>
    </group>
    <data name="libraryVersion" id="8" type="text"/>
  </sbe:message>

  <sbe:message name="Readiness" id="5" description="Joiner to host, once it has built tick 0">
    <field name="ready" id="1" type="uint8"/>
    <field name="schemaHash" id="2" type="int64"/>
    <field name="seededChecksum" id="3" type="int64" description="Of tick 0"/>
    <field name="sequence" id="4" type="int32" description="Of the last row that the joiner has applied"/>
    <field name="chain" id="5" type="int64"/>
  </sbe:message>

  <sbe:message name="Row" id="6" description="Host to joiner, or to a successor that lacks it; followed by the row, see RowCodec"/>

  <sbe:message name="HeldInput" id="7" description="Joiner to host; followed by a varint rise in the stamp, then for each of the joiner's pilots a sparse long of new XOR old input"/>

  <sbe:message name="Action" id="8" description="Joiner to host; takes the stamp of the last HeldInput. Followed by a press's input bits as a sparse long, or by a command, see CommandCodec">
    <field name="seat" id="1" type="uint8"/>
    <field name="isCommand" id="2" type="uint8"/>
    <field name="era" id="3" type="int32"/>
    <field name="number" id="4" type="int32"/>
  </sbe:message>

  <sbe:message name="HostStatus" id="10" description="Rides on each of the host's packets, outside the stream">
    <field name="tick" id="1" type="int32"/>
    <field name="fraction" id="2" type="uint8" description="Of the way to the next tick, in 256ths"/>
    <field name="running" id="3" type="uint8" description="0 in the lobby, in a hold and after the end"/>
    <field name="lagging" id="5" type="uint8" description="A bit for each seat whose peer is silent or late"/>
    <field name="lateInputs" id="4" type="uint8" description="From this joiner so far, modulo 256"/>
  </sbe:message>

  <sbe:message name="Part" id="11" description="Either way; followed by the next bytes of a bulk message. A bulk message is deflated and cut up, and its last piece travels under its own template id. The parts before a Welcome are the match's content"/>

  <sbe:message name="Mismatch" id="12" description="Joiner to host, bulk; its state differs from a row's checksum or chain">
    <field name="sequence" id="1" type="int32" description="Of the row whose checksum differed"/>
    <field name="tick" id="2" type="int32"/>
    <field name="lastAgreedTick" id="3" type="int32"/>
    <field name="hostChecksum" id="5" type="int64" description="As that row carried it"/>
    <data name="checksums" id="4" type="longBytes" description="The joiner's, 8 bytes for each row since the last agreed one"/>
  </sbe:message>

  <sbe:message name="Heal" id="13" description="Host to joiner, bulk; the answer to a Mismatch, followed by the host's Testimony">
    <data name="state" id="1" type="longBytes" description="The host's, after the last row before this message"/>
  </sbe:message>

  <sbe:message name="Testimony" id="14" description="Bulk; host to joiner, then joiner to host. What one side held after the first row that differed">
    <field name="sequence" id="1" type="int32" description="Of that row, or 0 if the host no longer has it"/>
    <field name="checksum" id="2" type="int64"/>
    <data name="platform" id="3" type="text"/>
    <data name="columnHashes" id="4" type="longBytes" description="4 bytes each; empty if not kept"/>
    <data name="state" id="5" type="longBytes" description="Empty if not kept"/>
  </sbe:message>

  <sbe:message name="Count" id="15" description="Host to joiner; closes the oldest open desync">
    <field name="dissenters" id="1" type="uint8" description="Joiners that reported the same state as this one, itself included"/>
    <field name="peers" id="2" type="uint8" description="All who were playing, the host included"/>
  </sbe:message>

  <sbe:message name="Lobby" id="16" description="Host to joiner, whenever the taken seats change before the start">
    <group name="seats" id="1">
      <field name="seat" id="2" type="uint8"/>
      <field name="ready" id="3" type="uint8"/>
      <data name="pilotName" id="4" type="text"/>
    </group>
  </sbe:message>

  <sbe:message name="Entry" id="17" description="Host to joiner, bulk; rows follow it">
    <field name="epoch" id="1" type="int32"/>
    <field name="sequence" id="2" type="int32" description="Of the row before the first that follows"/>
    <field name="tick" id="3" type="int32" description="Of the state, if there is one"/>
    <data name="state" id="4" type="longBytes" description="Empty if the joiner already stands at that row"/>
  </sbe:message>

  <sbe:message name="Members" id="18" description="Host to joiner, whenever they change; the host is first">
    <group name="entries" id="1">
      <field name="identity" id="2" type="int64"/>
      <field name="connected" id="3" type="uint8"/>
      <data name="address" id="4" type="text"/>
    </group>
  </sbe:message>

  <sbe:message name="Standing" id="19" description="Rides on each packet between peers in search of a host, outside the stream">
    <field name="plight" id="1" type="uint8" description="0 while the peer hears its host, 1 while it searches, 2 once it has given the host up"/>
    <field name="seat" id="2" type="uint8" description="Its lowest, or 8 for none"/>
    <field name="epoch" id="3" type="int32"/>
    <field name="sequence" id="4" type="int32"/>
    <field name="chain" id="5" type="int64"/>
  </sbe:message>

  <sbe:message name="Progress" id="20" description="Rides on each packet of a joiner in play, outside the stream">
    <field name="tick" id="1" type="uint16" description="The last that it has applied, modulo 2^16"/>
  </sbe:message>
</sbe:messageSchema>
