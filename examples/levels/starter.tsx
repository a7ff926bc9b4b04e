<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="starter" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="starter.png" width="128" height="96"/>
</tileset>
