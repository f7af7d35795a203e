#pragma once

#include "level/objectedits.h"
#include "render/drawnobjects.h"

#include <map>

class Workbench;

// Finds the objects that can be worked on, as they are seen now. It keeps an index for each layer.
class ObjectFinder
{
public:
    struct Hit
    {
        LayerId layer = 0;
        int index = 0;
        QPointF repeat;
        bool isFirm = false; // On its pixels or its outline, not just inside it.
    };

    explicit ObjectFinder(Workbench &bench) : m_bench(bench) {}

    // The likeliest first: firm hits from the front, then the others from the smallest,
    // so that a large zone never shields what lies in it.
    QList<Hit> at(QPointF seen);
    // Those that it touches, except for shapes that lie all around it.
    ObjectSelection within(const QRectF &seen);

    using Visit = std::function<void(const Hit &, const Object &, const QTransform &toSeen)>;
    void visitNear(const QRectF &seen, const Visit &visit); // Back to front.

private:
    Workbench &m_bench;
    Level m_indexed;
    std::map<LayerId, DrawnObjects> m_indexes;
};
