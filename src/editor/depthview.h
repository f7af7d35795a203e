#pragma once

#include "editor/depthglimpses.h"
#include "editor/depthlayout.h"

#include <QWidget>

// The layers as planes in front of the camera. Moving one changes its speed.
class DepthView : public QWidget
{
    Q_OBJECT

public:
    explicit DepthView(Workbench &bench);

    const DepthLayout &arrangement() const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Drag
    {
        LayerId plane = 0;
        double fromX = 0;
        Level before;
        Gesture gesture = 0;            // 0 until the pointer has moved far enough.
        std::optional<QPointF> restsAt; // The editor's focus, if the scene scrolls for this drag alone.
    };

    QSet<LayerId> selectedPlanes() const;
    void follow();
    void hover(LayerId id);
    bool refusesLocked(LayerId id);
    void beginMoving();
    void moveBy(double distance, bool isFine);
    void endDrag();
    void cancelDrag();
    void selectNext(int step, bool extends);
    void changeSpeeds(const std::function<double(double)> &change);

    // In depthpaint.cpp.
    void paintSpace(QPainter &painter) const;
    void paintRuler(QPainter &painter) const;
    void paintCard(QPainter &painter, const DepthLayout::Plane &plane, bool isSelected) const;
    void paintLabel(QPainter &painter, const DepthLayout::Plane &plane, bool isSelected) const;

    Workbench &m_bench;
    DepthGlimpses m_glimpses;
    mutable std::optional<DepthLayout>
        m_layout; // Worked out when it is needed, which it is not behind a tab.
    LayerId m_hovered = 0;
    std::optional<Drag> m_drag;
    bool m_isEditing = false;
    Gesture m_keyGesture = 0;
};
