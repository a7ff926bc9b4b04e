<tileset name="springs" tilewidth="16" tileheight="16" objectalignment="center">
 <tile id="0" type="spring" x="0" y="0" width="16" height="16">
  <properties><property name="colour" value="red"/><property name="direction" value="up"/></properties>
  <image source="flat.png"/>
 </tile>
</tileset>
