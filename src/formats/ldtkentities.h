#pragma once

#include "formats/ldtkfields.h"
#include "formats/ldtktilesets.h"

namespace ldtk {

class Entities
{
public:
    // Numbers the entities of all the layers, so that a field can point at one that comes later.
    Entities(Draft &draft, Tilesets &tilesets, Element &project, std::span<Element> layers);

    Layer objectLayer(Element &layer, Progress &progress);
    FieldScope scope(int grid) const { return {m_folder, grid, m_tilesets.definitions(), m_objectIds}; }

private:
    void add(Element &entity, int grid, ObjectList &objects);
    QList<Object> artOf(Element &entity, Element &definition, const QRectF &box, QPointF pivot,
                        Object &object);

    Draft &m_draft;
    Tilesets &m_tilesets;
    QString m_folder;
    Definitions m_definitions;
    QHash<QString, int> m_objectIds;     // By iid.
    QHash<qsizetype, int> m_idsByOffset; // Old files have no iids.
};

} // namespace ldtk
