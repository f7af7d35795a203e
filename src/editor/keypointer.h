#pragma once

#include <QEvent>
#include <QObject>
#include <QPointF>

class QMenu;
class QPainter;
class Workbench;

// A pointer that the keyboard moves over the scene, so that every tool works without a mouse.
class KeyPointer : public QObject
{
    Q_OBJECT

public:
    KeyPointer(Workbench &bench, QMenu &toolsMenu);

private:
    void step(QPoint direction);
    void click(Qt::MouseButton button);
    void toggleHold();
    void send(QEvent::Type type, Qt::MouseButton button);
    void draw(QPainter &painter) const;
    QPointF place() const;

    Workbench &m_bench;
    QPointF m_fromCentre; // Widget px.
    bool m_isUsed = false;
    bool m_isHeld = false;
};
