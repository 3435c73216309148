<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lair" tilewidth="1400" tileheight="1400" tilecount="54" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1400" height="1400" source="tiles/lair/ground.svg"/>
 </tile>
 <tile id="1">
  <image width="200" height="200" source="tiles/lair/rock_1.svg"/>
 </tile>
 <tile id="2">
  <image width="200" height="200" source="tiles/lair/rock_2.svg"/>
 </tile>
 <tile id="3">
  <image width="200" height="200" source="tiles/lair/rock_3.svg"/>
 </tile>
 <tile id="4">
  <image width="200" height="232" source="tiles/lair/fossil.svg"/>
 </tile>
 <tile id="5">
  <image width="200" height="232" source="tiles/lair/gold_vein.svg"/>
 </tile>
 <tile id="6">
  <image width="200" height="232" source="tiles/lair/geode.svg"/>
 </tile>
 <tile id="7">
  <image width="100" height="100" source="tiles/lair/tunnel_across.svg"/>
 </tile>
 <tile id="8">
  <image width="100" height="100" source="tiles/lair/tunnel_down.svg"/>
 </tile>
 <tile id="9">
  <image width="200" height="232" source="tiles/lair/entrance.svg"/>
 </tile>
 <tile id="10">
  <image width="200" height="232" source="tiles/lair/white_den.svg"/>
 </tile>
 <tile id="11">
  <image width="300" height="220" source="tiles/lair/white_dragon.svg"/>
 </tile>
 <tile id="12">
  <image width="200" height="232" source="tiles/lair/black_den.svg"/>
 </tile>
 <tile id="13">
  <image width="300" height="220" source="tiles/lair/black_dragon.svg"/>
 </tile>
 <tile id="14">
  <image width="200" height="232" source="tiles/lair/green_den.svg"/>
 </tile>
 <tile id="15">
  <image width="300" height="220" source="tiles/lair/green_dragon.svg"/>
 </tile>
 <tile id="16">
  <image width="200" height="232" source="tiles/lair/blue_den.svg"/>
 </tile>
 <tile id="17">
  <image width="300" height="220" source="tiles/lair/blue_dragon.svg"/>
 </tile>
 <tile id="18">
  <image width="200" height="232" source="tiles/lair/red_den.svg"/>
 </tile>
 <tile id="19">
  <image width="300" height="220" source="tiles/lair/red_dragon.svg"/>
 </tile>
 <tile id="20">
  <image width="200" height="232" source="tiles/lair/chromatic_den.svg"/>
 </tile>
 <tile id="21">
  <image width="300" height="220" source="tiles/lair/chromatic_dragon.svg"/>
 </tile>
 <tile id="22">
  <image width="200" height="232" source="tiles/lair/scorched_hall.svg"/>
 </tile>
 <tile id="23">
  <image width="200" height="232" source="tiles/lair/hot_spring.svg"/>
 </tile>
 <tile id="24">
  <image width="200" height="232" source="tiles/lair/crystal_gallery.svg"/>
 </tile>
 <tile id="25">
  <image width="200" height="232" source="tiles/lair/prism_arch.svg"/>
 </tile>
 <tile id="26">
  <image width="200" height="232" source="tiles/lair/ember_tunnel.svg"/>
 </tile>
 <tile id="27">
  <image width="200" height="232" source="tiles/lair/lava_tube.svg"/>
 </tile>
 <tile id="28">
  <image width="200" height="232" source="tiles/lair/great_cavern.svg"/>
 </tile>
 <tile id="29">
  <image width="200" height="232" source="tiles/lair/deep_stair.svg"/>
 </tile>
 <tile id="30">
  <image width="200" height="232" source="tiles/lair/underground_river.svg"/>
 </tile>
 <tile id="31">
  <image width="200" height="232" source="tiles/lair/chimney.svg"/>
 </tile>
 <tile id="32">
  <image width="200" height="232" source="tiles/lair/bat_roost.svg"/>
 </tile>
 <tile id="33">
  <image width="200" height="232" source="tiles/lair/long_descent.svg"/>
 </tile>
 <tile id="34">
  <image width="200" height="232" source="tiles/lair/echoing_hall.svg"/>
 </tile>
 <tile id="35">
  <image width="200" height="232" source="tiles/lair/thunder_gallery.svg"/>
 </tile>
 <tile id="36">
  <image width="200" height="232" source="tiles/lair/root_tunnel.svg"/>
 </tile>
 <tile id="37">
  <image width="200" height="232" source="tiles/lair/west_passage.svg"/>
 </tile>
 <tile id="38">
  <image width="200" height="232" source="tiles/lair/east_passage.svg"/>
 </tile>
 <tile id="39">
  <image width="200" height="232" source="tiles/lair/stone_bridge.svg"/>
 </tile>
 <tile id="40">
  <image width="200" height="232" source="tiles/lair/misty_hollow.svg"/>
 </tile>
 <tile id="41">
  <image width="200" height="232" source="tiles/lair/fungus_grove.svg"/>
 </tile>
 <tile id="42">
  <image width="200" height="232" source="tiles/lair/dripping_steps.svg"/>
 </tile>
 <tile id="43">
  <image width="200" height="232" source="tiles/lair/bone_pit.svg"/>
 </tile>
 <tile id="44">
  <image width="200" height="232" source="tiles/lair/pitted_tunnel.svg"/>
 </tile>
 <tile id="45">
  <image width="200" height="232" source="tiles/lair/icicle_cave.svg"/>
 </tile>
 <tile id="46">
  <image width="200" height="232" source="tiles/lair/old_mine.svg"/>
 </tile>
 <tile id="47">
  <image width="200" height="232" source="tiles/lair/ammonite.svg"/>
 </tile>
 <tile id="48">
  <image width="200" height="232" source="tiles/lair/buried_sword.svg"/>
 </tile>
 <tile id="49">
  <image width="200" height="232" source="tiles/lair/watching_eyes.svg"/>
 </tile>
 <tile id="50">
  <image width="200" height="232" source="tiles/lair/cobweb.svg"/>
 </tile>
 <tile id="51">
  <image width="200" height="232" source="tiles/lair/lava_crack.svg"/>
 </tile>
 <tile id="52">
  <image width="200" height="232" source="tiles/lair/glow_worms.svg"/>
 </tile>
 <tile id="53">
  <image width="200" height="232" source="tiles/lair/old_pick.svg"/>
 </tile>
</tileset>
