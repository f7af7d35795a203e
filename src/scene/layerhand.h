#pragma once

#include "scene/draghand.h"

// Drags the selected layers, which sets their Position. A click selects the backdrop under the pointer.
class LayerHand : public DragHand
{
    Q_DECLARE_TR_FUNCTIONS(LayerHand)

public:
    using DragHand::DragHand;

    void press(Qt::MouseButton button, bool isSecondClick) override;
    void drawOverlay(QPainter &painter, const QTransform &levelToScreen) const override;

private:
    LayerId pointedLayer() const;
};
