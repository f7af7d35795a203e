#pragma once

#include "scene/workbench.h"

// Hatches the part of the current layer that no camera shows, and says how much of the layer that is.
class ReachShade : public QObject
{
    Q_OBJECT

public:
    ReachShade(Workbench &bench, QObject *parent);

    void setShown(bool shown);

private:
    void draw(QPainter &painter, const QTransform &levelToScreen, const QRect &screen);
    QRectF seenByAnyScreen(const FlatLayer &flat) const;
    QRectF contentOf(const Layer &layer);

    Workbench &m_bench;
    bool m_shown = false;
    Layer m_measured; // Measuring many objects is too slow for each frame.
    QRectF m_content;
};
