#pragma once

#include "motion/layerspace.h"
#include "scene/hand.h"
#include "scene/tool.h"

// Works the tile tools: finds the cell under the pointer, and shows the tool's work on a copy of the level.
class TileHand : public Hand
{
    Q_DECLARE_TR_FUNCTIONS(TileHand)

public:
    using Hand::Hand;

    void follow() override;
    bool isBusy() const override { return m_drag.has_value(); }
    void track() override;
    void press(Qt::MouseButton button, bool isSecondClick) override;
    void release() override;
    QString obstacle() const override;
    Level preview() override;
    void decorate(Level &shown) const override;
    void drawOverlay(QPainter &painter, const QTransform &levelToScreen) const override;

private:
    struct Drag
    {
        const Tool *tool; // Null while the selection is being moved.
        Spot pressed;
        QPointF repeat; // Where the press was.
        Work work;
    };

    std::optional<LayerSpace> space() const;
    std::optional<Spot> pointedSpot() const;
    Work freshWork() const;
    bool grabsSelection() const;
    void apply(const Spot &spot);
    void moveSelection(const Spot &spot);

    std::optional<Spot> m_spot;
    QRect m_marked;
    Cells m_shownSelection;
    std::optional<std::pair<LayerId, QPointF>> m_lastStrokeEnd; // Unrolled.
    std::optional<Drag> m_drag;
};
