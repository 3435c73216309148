<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="city" tilewidth="1400" tileheight="1400" tilecount="58" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1400" height="1400" source="tiles/city/ground.svg"/>
 </tile>
 <tile id="1">
  <image width="1400" height="60" source="tiles/city/wall_north.svg"/>
 </tile>
 <tile id="2">
  <image width="56" height="74" source="tiles/city/house_1.svg"/>
 </tile>
 <tile id="3">
  <image width="56" height="74" source="tiles/city/house_2.svg"/>
 </tile>
 <tile id="4">
  <image width="56" height="74" source="tiles/city/house_3.svg"/>
 </tile>
 <tile id="5">
  <image width="56" height="74" source="tiles/city/house_4.svg"/>
 </tile>
 <tile id="6">
  <image width="56" height="74" source="tiles/city/house_5.svg"/>
 </tile>
 <tile id="7">
  <image width="56" height="74" source="tiles/city/house_6.svg"/>
 </tile>
 <tile id="8">
  <image width="56" height="74" source="tiles/city/house_7.svg"/>
 </tile>
 <tile id="9">
  <image width="56" height="74" source="tiles/city/house_8.svg"/>
 </tile>
 <tile id="10">
  <image width="226" height="250" source="tiles/city/royal_castle_yard.svg"/>
 </tile>
 <tile id="11">
  <image width="226" height="250" source="tiles/city/high_temple_yard.svg"/>
 </tile>
 <tile id="12">
  <image width="226" height="250" source="tiles/city/bank_yard.svg"/>
 </tile>
 <tile id="13">
  <image width="226" height="250" source="tiles/city/gate_yard.svg"/>
 </tile>
 <tile id="14">
  <image width="226" height="250" source="tiles/city/donjon_yard.svg"/>
 </tile>
 <tile id="15">
  <image width="226" height="250" source="tiles/city/enchantress_yard.svg"/>
 </tile>
 <tile id="16">
  <image width="226" height="250" source="tiles/city/magic_emporium_yard.svg"/>
 </tile>
 <tile id="17">
  <image width="226" height="250" source="tiles/city/stables_yard.svg"/>
 </tile>
 <tile id="18">
  <image width="226" height="250" source="tiles/city/armoury_yard.svg"/>
 </tile>
 <tile id="19">
  <image width="226" height="250" source="tiles/city/anarchists_guild_yard.svg"/>
 </tile>
 <tile id="20">
  <image width="226" height="250" source="tiles/city/six_fates_inn_yard.svg"/>
 </tile>
 <tile id="21">
  <image width="226" height="250" source="tiles/city/apothecary_yard.svg"/>
 </tile>
 <tile id="22">
  <image width="226" height="250" source="tiles/city/surgery_yard.svg"/>
 </tile>
 <tile id="23">
  <image width="226" height="250" source="tiles/city/wharf_yard.svg"/>
 </tile>
 <tile id="24">
  <image width="1400" height="1400" source="tiles/city/streets.svg"/>
 </tile>
 <tile id="25">
  <image width="1400" height="250" source="tiles/city/cobbles_1.svg"/>
 </tile>
 <tile id="26">
  <image width="1400" height="250" source="tiles/city/cobbles_2.svg"/>
 </tile>
 <tile id="27">
  <image width="1400" height="250" source="tiles/city/cobbles_3.svg"/>
 </tile>
 <tile id="28">
  <image width="1400" height="250" source="tiles/city/cobbles_4.svg"/>
 </tile>
 <tile id="29">
  <image width="1400" height="250" source="tiles/city/cobbles_5.svg"/>
 </tile>
 <tile id="30">
  <image width="1400" height="102" source="tiles/city/river.svg"/>
 </tile>
 <tile id="31">
  <image width="1400" height="1400" source="tiles/city/walls.svg"/>
 </tile>
 <tile id="32">
  <image width="226" height="250" source="tiles/city/kings_way.svg"/>
 </tile>
 <tile id="33">
  <image width="226" height="250" source="tiles/city/pilgrims_way.svg"/>
 </tile>
 <tile id="34">
  <image width="226" height="250" source="tiles/city/mint_street.svg"/>
 </tile>
 <tile id="35">
  <image width="226" height="250" source="tiles/city/moon_lane.svg"/>
 </tile>
 <tile id="36">
  <image width="226" height="250" source="tiles/city/rookery.svg"/>
 </tile>
 <tile id="37">
  <image width="226" height="250" source="tiles/city/market_street.svg"/>
 </tile>
 <tile id="38">
  <image width="226" height="250" source="tiles/city/herb_lane.svg"/>
 </tile>
 <tile id="39">
  <image width="226" height="250" source="tiles/city/scroll_street.svg"/>
 </tile>
 <tile id="40">
  <image width="226" height="250" source="tiles/city/anvil_street.svg"/>
 </tile>
 <tile id="41">
  <image width="226" height="250" source="tiles/city/farriers_row.svg"/>
 </tile>
 <tile id="42">
  <image width="226" height="250" source="tiles/city/quayside.svg"/>
 </tile>
 <tile id="43">
  <image width="226" height="250" source="tiles/city/royal_castle.svg"/>
 </tile>
 <tile id="44">
  <image width="226" height="250" source="tiles/city/high_temple.svg"/>
 </tile>
 <tile id="45">
  <image width="226" height="250" source="tiles/city/bank.svg"/>
 </tile>
 <tile id="46">
  <image width="256" height="250" source="tiles/city/gate.svg"/>
 </tile>
 <tile id="47">
  <image width="226" height="250" source="tiles/city/donjon.svg"/>
 </tile>
 <tile id="48">
  <image width="226" height="250" source="tiles/city/enchantress.svg"/>
 </tile>
 <tile id="49">
  <image width="226" height="250" source="tiles/city/magic_emporium.svg"/>
 </tile>
 <tile id="50">
  <image width="226" height="250" source="tiles/city/stables.svg"/>
 </tile>
 <tile id="51">
  <image width="226" height="250" source="tiles/city/armoury.svg"/>
 </tile>
 <tile id="52">
  <image width="226" height="250" source="tiles/city/anarchists_guild.svg"/>
 </tile>
 <tile id="53">
  <image width="226" height="250" source="tiles/city/six_fates_inn.svg"/>
 </tile>
 <tile id="54">
  <image width="226" height="250" source="tiles/city/apothecary.svg"/>
 </tile>
 <tile id="55">
  <image width="226" height="250" source="tiles/city/surgery.svg"/>
 </tile>
 <tile id="56">
  <image width="226" height="250" source="tiles/city/wharf.svg"/>
 </tile>
 <tile id="57">
  <image width="226" height="500" source="tiles/city/town_square.svg"/>
 </tile>
</tileset>
