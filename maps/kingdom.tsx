<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="kingdom" tilewidth="1400" tileheight="1400" tilecount="68" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1400" height="1400" source="tiles/ground.svg"/>
 </tile>
 <tile id="1">
  <image width="190" height="190" source="tiles/city.svg"/>
 </tile>
 <tile id="2">
  <image width="190" height="204" source="tiles/fields_1.svg"/>
 </tile>
 <tile id="3">
  <image width="190" height="204" source="tiles/hills_1.svg"/>
 </tile>
 <tile id="4">
  <image width="190" height="204" source="tiles/plains_1.svg"/>
 </tile>
 <tile id="5">
  <image width="190" height="204" source="tiles/woods_1.svg"/>
 </tile>
 <tile id="6">
  <image width="190" height="204" source="tiles/plains_2.svg"/>
 </tile>
 <tile id="7">
  <image width="190" height="190" source="tiles/tavern.svg"/>
 </tile>
 <tile id="8">
  <image width="204" height="190" source="tiles/fields_2.svg"/>
 </tile>
 <tile id="9">
  <image width="204" height="190" source="tiles/ruins.svg"/>
 </tile>
 <tile id="10">
  <image width="204" height="190" source="tiles/plains_3.svg"/>
 </tile>
 <tile id="11">
  <image width="204" height="190" source="tiles/forest.svg"/>
 </tile>
 <tile id="12">
  <image width="204" height="190" source="tiles/fields_3.svg"/>
 </tile>
 <tile id="13">
  <image width="190" height="190" source="tiles/village.svg"/>
 </tile>
 <tile id="14">
  <image width="190" height="204" source="tiles/fields_4.svg"/>
 </tile>
 <tile id="15">
  <image width="190" height="204" source="tiles/graveyard.svg"/>
 </tile>
 <tile id="16">
  <image width="190" height="204" source="tiles/woods_2.svg"/>
 </tile>
 <tile id="17">
  <image width="190" height="204" source="tiles/sentinel.svg"/>
 </tile>
 <tile id="18">
  <image width="190" height="204" source="tiles/hills_2.svg"/>
 </tile>
 <tile id="19">
  <image width="190" height="190" source="tiles/chapel.svg"/>
 </tile>
 <tile id="20">
  <image width="204" height="190" source="tiles/fields_5.svg"/>
 </tile>
 <tile id="21">
  <image width="204" height="190" source="tiles/crags.svg"/>
 </tile>
 <tile id="22">
  <image width="204" height="190" source="tiles/plains_4.svg"/>
 </tile>
 <tile id="23">
  <image width="204" height="190" source="tiles/woods_3.svg"/>
 </tile>
 <tile id="24">
  <image width="204" height="190" source="tiles/fields_6.svg"/>
 </tile>
 <tile id="25">
  <image width="183" height="183" source="tiles/warlocks_cave.svg"/>
 </tile>
 <tile id="26">
  <image width="183" height="194" source="tiles/desert_1.svg"/>
 </tile>
 <tile id="27">
  <image width="183" height="194" source="tiles/oasis.svg"/>
 </tile>
 <tile id="28">
  <image width="183" height="194" source="tiles/desert_2.svg"/>
 </tile>
 <tile id="29">
  <image width="183" height="183" source="tiles/temple.svg"/>
 </tile>
 <tile id="30">
  <image width="194" height="183" source="tiles/woods_4.svg"/>
 </tile>
 <tile id="31">
  <image width="194" height="183" source="tiles/runes_1.svg"/>
 </tile>
 <tile id="32">
  <image width="194" height="183" source="tiles/castle.svg"/>
 </tile>
 <tile id="33">
  <image width="183" height="183" source="tiles/portal_of_power.svg"/>
 </tile>
 <tile id="34">
  <image width="183" height="194" source="tiles/black_knight.svg"/>
 </tile>
 <tile id="35">
  <image width="183" height="194" source="tiles/hidden_valley.svg"/>
 </tile>
 <tile id="36">
  <image width="183" height="194" source="tiles/hills_3.svg"/>
 </tile>
 <tile id="37">
  <image width="183" height="183" source="tiles/cursed_glade.svg"/>
 </tile>
 <tile id="38">
  <image width="194" height="183" source="tiles/runes_2.svg"/>
 </tile>
 <tile id="39">
  <image width="194" height="183" source="tiles/chasm.svg"/>
 </tile>
 <tile id="40">
  <image width="194" height="183" source="tiles/runes_3.svg"/>
 </tile>
 <tile id="41">
  <image width="180" height="180" source="tiles/plain_of_peril.svg"/>
 </tile>
 <tile id="42">
  <image width="180" height="180" source="tiles/mines.svg"/>
 </tile>
 <tile id="43">
  <image width="180" height="180" source="tiles/vampires_tower.svg"/>
 </tile>
 <tile id="44">
  <image width="180" height="180" source="tiles/pits.svg"/>
 </tile>
 <tile id="45">
  <image width="180" height="180" source="tiles/valley_of_fire.svg"/>
 </tile>
 <tile id="46">
  <image width="180" height="180" source="tiles/werewolf_den.svg"/>
 </tile>
 <tile id="47">
  <image width="180" height="180" source="tiles/dice_with_death.svg"/>
 </tile>
 <tile id="48">
  <image width="180" height="180" source="tiles/crypt.svg"/>
 </tile>
 <tile id="49">
  <image width="180" height="180" source="tiles/crown_of_command.svg"/>
 </tile>
 <tile id="50">
  <image width="1048" height="200" source="tiles/hedges_north.svg"/>
 </tile>
 <tile id="51">
  <image width="200" height="1048" source="tiles/hedges_east.svg"/>
 </tile>
 <tile id="52">
  <image width="1048" height="200" source="tiles/hedges_south.svg"/>
 </tile>
 <tile id="53">
  <image width="200" height="1048" source="tiles/hedges_west.svg"/>
 </tile>
 <tile id="54">
  <image width="968" height="968" source="tiles/walls.svg"/>
 </tile>
 <tile id="55">
  <image width="560" height="560" source="tiles/lava.svg"/>
 </tile>
 <tile id="56">
  <image width="1048" height="1048" source="tiles/river.svg"/>
 </tile>
 <tile id="57">
  <image width="56" height="56" source="tiles/ferry.svg"/>
 </tile>
 <tile id="58">
  <image width="580" height="56" source="tiles/cliffs_north.svg"/>
 </tile>
 <tile id="59">
  <image width="50" height="590" source="tiles/cliffs_west.svg"/>
 </tile>
 <tile id="60">
  <image width="50" height="570" source="tiles/cliffs_east.svg"/>
 </tile>
 <tile id="61">
  <image width="612" height="56" source="tiles/cliffs_south.svg"/>
 </tile>
 <tile id="62">
  <image width="1270" height="1260" source="tiles/road_outer.svg"/>
 </tile>
 <tile id="63">
  <image width="960" height="810" source="tiles/road_middle.svg"/>
 </tile>
 <tile id="64">
  <image width="540" height="506" source="tiles/paths_inner.svg"/>
 </tile>
 <tile id="65">
  <image width="110" height="76" source="tiles/bridge.svg"/>
 </tile>
 <tile id="66">
  <image width="116" height="116" source="tiles/stair_portal.svg"/>
 </tile>
 <tile id="67">
  <image width="124" height="124" source="tiles/stair_crown.svg"/>
 </tile>
</tileset>
