#pragma once

#include "level/layertree.h"
#include "scene/workbench.h"

// The lines at `min` and `max` of the current layer, if it is endless terrain. They can be dragged.
class TerrainHandles : public QObject
{
    Q_OBJECT

public:
    explicit TerrainHandles(Workbench &bench);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Limit = double Terrain::*;

    std::optional<FlatLayer> current() const;
    Limit limitAt(QPointF point) const; // Null if there is none.
    void drag(QPointF point, Qt::KeyboardModifiers modifiers);
    void draw(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const;

    Workbench &m_bench;
    Limit m_dragged = nullptr;
    bool m_setsCursor = false;
    Gesture m_gesture = 0;
};
