<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dungeon" tilewidth="1200" tileheight="1200" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1200" height="1200" source="tiles/ground.svg"/>
 </tile>
 <tile id="1">
  <image width="300" height="240" source="tiles/ruins.svg"/>
 </tile>
 <tile id="2">
  <image width="80" height="80" source="tiles/passage.svg"/>
 </tile>
 <tile id="3">
  <image width="80" height="100" source="tiles/ladder.svg"/>
 </tile>
 <tile id="4">
  <image width="300" height="320" source="tiles/stairs.svg"/>
 </tile>
 <tile id="5">
  <image width="300" height="320" source="tiles/guardroom.svg"/>
 </tile>
 <tile id="6">
  <image width="300" height="320" source="tiles/cells.svg"/>
 </tile>
 <tile id="7">
  <image width="300" height="320" source="tiles/old_well.svg"/>
 </tile>
 <tile id="8">
  <image width="300" height="320" source="tiles/rack_room.svg"/>
 </tile>
 <tile id="9">
  <image width="300" height="320" source="tiles/drain.svg"/>
 </tile>
 <tile id="10">
  <image width="300" height="320" source="tiles/iron_gate.svg"/>
 </tile>
 <tile id="11">
  <image width="300" height="320" source="tiles/lost_shrine.svg"/>
 </tile>
 <tile id="12">
  <image width="300" height="320" source="tiles/ossuary.svg"/>
 </tile>
 <tile id="13">
  <image width="300" height="320" source="tiles/wine_cellar.svg"/>
 </tile>
 <tile id="14">
  <image width="600" height="320" source="tiles/vault.svg"/>
 </tile>
</tileset>
