<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ArrayDialog</name>
    <message numerus="yes">
        <source>%n layer(s), back to front: %1</source>
        <translation>
            <numerusform>%n layer: %1</numerusform>
            <numerusform>%n layers, back to front: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayerForm</name>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n layer</numerusform>
            <numerusform>%n layers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MissingBar</name>
    <message numerus="yes">
        <source>%n file(s) missing or unreadable: %1</source>
        <translation>
            <numerusform>A file is missing or unreadable: %1</numerusform>
            <numerusform>%n files are missing or unreadable: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ObjectForm</name>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayGuides</name>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PropertyRow</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TileEditor</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TileNotice</name>
    <message numerus="yes">
        <source>%n placed tile(s) lay in columns that are gone. Undo brings them back.</source>
        <translation>
            <numerusform>%n placed tile lay in a column that is gone. Undo brings it back.</numerusform>
            <numerusform>%n placed tiles lay in columns that are gone. Undo brings them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renumber from %n Column(s)</source>
        <translation>
            <numerusform>Renumber from %n Column</numerusform>
            <numerusform>Renumber from %n Columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TilesetCommands</name>
    <message numerus="yes">
        <source>%n placed tile(s) will go with it.</source>
        <translation>
            <numerusform>%n placed tile will go with it.</numerusform>
            <numerusform>%n placed tiles will go with it.</numerusform>
        </translation>
    </message>
</context>
</TS>
