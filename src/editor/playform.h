#pragma once

#include "editor/fieldform.h"
#include "level/playfields.h"
#include "level/playproperties.h"

// The settings that objects keep among their properties, as if they were nodes of their own.
template<typename T>
NodeSelection<T> settingsIn(const NodeSelection<Object> &objects, Fields<T> fields)
{
    return {.read =
                [=](const Level &level, const auto &visit) {
                    objects.read(level,
                                 [&](const Object &object) { visit(settingsOf(level, object, fields)); });
                },
            .write =
                [=](Level &level, const auto &change) {
                    objects.write(level, [&](Object &object) {
                        T settings = settingsOf(level, object, fields);
                        change(settings);
                        setSettings(level, object, fields, settings);
                    });
                },
            .hidesIfEmpty = true};
}

void addHeroFields(FieldForm &form, const NodeSelection<Object> &heroes);
void addZoneFields(FieldForm &form, const NodeSelection<Object> &zones);

// The inspector's page for the camera and the hero.
class PlayForm : public FieldForm
{
    Q_OBJECT

public:
    explicit PlayForm(Document &document);
};
