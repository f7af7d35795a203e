<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Tiled declares this type too. With the same name and no icon of ours, the two declarations merge. -->
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <comment xml:lang="ru">Карта Tiled</comment>
    <comment xml:lang="uk">Мапа Tiled</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled JSON map</comment>
    <comment xml:lang="ru">Карта Tiled в формате JSON</comment>
    <comment xml:lang="uk">Мапа Tiled у форматі JSON</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="diorama"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-tiled-project">
    <comment>Tiled project</comment>
    <comment xml:lang="ru">Проект Tiled</comment>
    <comment xml:lang="uk">Проєкт Tiled</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="diorama"/>
    <glob pattern="*.tiled-project"/>
  </mime-type>
  <mime-type type="application/x-ldtk">
    <comment>LDtk project</comment>
    <comment xml:lang="ru">Проект LDtk</comment>
    <comment xml:lang="uk">Проєкт LDtk</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="diorama"/>
    <glob pattern="*.ldtk"/>
  </mime-type>
</mime-info>
