#pragma once

#include "editor/fieldform.h"

class QComboBox;

// The part of the inspector's layer page that tunes endless terrain.
class TerrainForm : public FieldForm
{
    Q_OBJECT

public:
    TerrainForm(Document &document, const NodeSelection<Layer> &layers);

    void follow(); // The level or the selection has changed. It shows itself only if there is terrain.

private:
    // A list of things in the level, for the rows that name one.
    struct Option
    {
        QString text;
        QVariantList values; // One for each row.
    };
    struct Picker
    {
        QComboBox *box = nullptr;
        Fields<Terrain> rows;
        std::function<QList<Option>(const Level &)> options;
    };

    void addRows(Fields<Terrain> fields);
    void addPicker(const QString &label, Fields<Terrain> rows,
                   const std::function<QList<Option>(const Level &)> &options);
    void addPicture();
    void addDice();
    void present(const Picker &picker);

    NodeSelection<Layer> m_layers;
    NodeSelection<Terrain> m_terrains;
    QList<Picker> m_pickers;
};

void rollTerrainSeed(Terrain &terrain);
