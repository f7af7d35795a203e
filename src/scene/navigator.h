#pragma once

#include <QObject>
#include <QPointF>
#include <QSet>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;
class SceneView;

bool isTypingIn(const QWidget &window); // Or in a menu, which needs its keys as much.

// Moves a view's camera by mouse, wheel, touchpad and arrow keys. It sees events before any tool does.
class Navigator : public QObject
{
    Q_OBJECT

public:
    explicit Navigator(SceneView &view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool viewportEvent(QEvent *event);
    bool mouse(const QMouseEvent &event);
    void wheel(const QWheelEvent &event);
    bool arrowKey(const QKeyEvent &event);
    bool spaceKey(const QKeyEvent &event);
    bool hasKeys() const;
    void push();
    void updateCursor();

    SceneView &m_view;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    QPointF m_pointer;
    bool m_spaceHeld = false;
    QSet<int> m_arrows;
};
