#pragma once

#include "level/objectedits.h"
#include "scene/hand.h"

// The level and the selected objects, as a drag would leave them.
struct Draft
{
    Level level;
    ObjectSelection objects;
};

// A hand whose drags are each a function of where the pointer is. Each move starts afresh from the press.
class DragHand : public Hand
{
public:
    using Hand::Hand;

    void follow() override { m_drag.reset(); }
    bool isBusy() const override { return m_drag.has_value(); }
    void track() override;
    void release() override;
    Level preview() override { return draft().level; }

protected:
    struct Drag
    {
        QString label;
        Draft start;
        // The pointer is as it would be seen if this layer had stayed where it was at the press.
        LayerId layer = 0;
        std::function<void(Draft &, QPointF pointer)> step;
        std::function<void(Draft &)> click{}; // For a pointer that has hardly moved.
        std::function<void()> done{};
    };

    void begin(Drag drag);
    Draft draft() const; // Without a drag, what there is now.
    bool hasMoved() const { return m_drag && m_hasMoved; }
    double unit() const; // Level px in a widget pixel.
    virtual void hover() {}

    // The rectangle from the press to the pointer, for a step that selects by it.
    QRectF band(QPointF pointer) const { return QRectF(m_pressed, pointer).normalized(); }
    void drawOutlines(QPainter &painter, const QTransform &levelToScreen, const Draft &draft,
                      const QColor &color) const;

private:
    QPointF originOf(LayerId layer) const;

    std::optional<Drag> m_drag;
    Draft m_draft;
    QPointF m_pressed;
    QPointF m_origin;
    bool m_hasMoved = false;
};
