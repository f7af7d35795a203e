#pragma once

#include "scene/cage.h"
#include "scene/objectfinder.h"

// Selects objects, and moves, resizes and rotates them.
class SelectHand : public DragHand
{
    Q_DECLARE_TR_FUNCTIONS(SelectHand)

public:
    using DragHand::DragHand;

    void follow() override;
    void press(Qt::MouseButton button, bool isSecondClick) override;
    void release() override;
    void drawOverlay(QPainter &painter, const QTransform &levelToScreen) const override;

private:
    using Handle = Cage::Handle;

    void hover() override;
    void drawNames(QPainter &painter, const QTransform &levelToScreen, const Draft &hovered) const;
    std::optional<Cage> cageOf(const Draft &draft) const { return Cage::around(draft, bench()); }
    std::optional<Handle> pointedHandle() const;
    std::optional<ObjectFinder::Hit> pointedObject() const;

    using Change = std::function<QTransform(QPointF pointer)>; // Of what is seen.
    Drag transforming(const QString &label, const Draft &start, LayerId layer, const Change &change) const;
    void beginResizing(const Cage &cage, QPointF share);
    void beginRotating(const Cage &cage);
    void beginMoving(const ObjectFinder::Hit &hit);
    void beginBand(const std::optional<ObjectFinder::Hit> &hit);
    void open(const ObjectFinder::Hit &hit);

    ObjectSelection m_hovered;
    std::optional<QRectF> m_band;
    bool m_wantsMenu = false;
};
