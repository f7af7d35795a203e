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
    <name>Prompts</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
</TS>
