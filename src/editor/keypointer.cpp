#include "editor/keypointer.h"

#include "scene/marks.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

KeyPointer::KeyPointer(Workbench &bench, QMenu &toolsMenu) : QObject(&bench), m_bench(bench)
{
    QMenu *menu = toolsMenu.addMenu(tr("Keyboard Pointer"));
    const auto add = [&](const QString &text, const QKeySequence &keys, auto run) {
        QAction *action = menu->addAction(text, keys, this, run);
        action->setShortcutContext(Qt::WidgetShortcut); // Lists and fields need these keys.
        bench.view().addAction(action);
    };
    add(tr("Pointer &Left"), Qt::CTRL | Qt::Key_Left, [this] { step({-1, 0}); });
    add(tr("Pointer &Right"), Qt::CTRL | Qt::Key_Right, [this] { step({1, 0}); });
    add(tr("Pointer &Up"), Qt::CTRL | Qt::Key_Up, [this] { step({0, -1}); });
    add(tr("Pointer &Down"), Qt::CTRL | Qt::Key_Down, [this] { step({0, 1}); });
    menu->addSeparator();
    add(tr("&Click"), Qt::CTRL | Qt::Key_Return, [this] { click(Qt::LeftButton); });
    add(tr("&Start or End a Drag"), Qt::SHIFT | Qt::Key_Return, &KeyPointer::toggleHold);
    add(tr("Ri&ght-click"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return, [this] { click(Qt::RightButton); });
    bench.view().addOverlay(*this,
                            [this](QPainter &painter, const QTransform &, const QRect &) { draw(painter); });
}

// By a tile. Near the view's edge the level moves instead, for as long as it can.
void KeyPointer::step(QPoint direction)
{
    SceneView &view = m_bench.view();
    const double zoom = view.camera().zoom();
    QPointF way = times(direction, halfOf(m_bench.document().level().tileSize) * 2 * zoom);
    if (!QRectF(view.viewport()->rect()).adjusted(24, 24, -24, -24).contains(place() + way)) {
        const QPointF before = view.camera().focus();
        view.pan(way);
        way -= (view.camera().focus() - before) * zoom;
    }
    m_fromCentre = place() + way - view.viewport()->rect().center();
    send(QEvent::MouseMove, Qt::NoButton);
}

void KeyPointer::click(Qt::MouseButton button)
{
    m_isHeld = false;
    send(QEvent::MouseButtonPress, button);
    send(QEvent::MouseButtonRelease, button);
}

void KeyPointer::toggleHold()
{
    m_isHeld = !m_isHeld;
    send(m_isHeld ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, Qt::LeftButton);
}

void KeyPointer::send(QEvent::Type type, Qt::MouseButton button)
{
    QWidget *viewport = m_bench.view().viewport();
    const Qt::MouseButton held = type == QEvent::MouseButtonPress ? button
                                 : m_isHeld                       ? Qt::LeftButton
                                                                  : Qt::NoButton;
    m_isUsed = true;
    QMouseEvent event(type, place(), viewport->mapToGlobal(place()), button, held, {});
    QCoreApplication::sendEvent(viewport, &event);
    viewport->update();
}

// Until the mouse takes the tool elsewhere.
void KeyPointer::draw(QPainter &painter) const
{
    const SceneView &view = m_bench.view();
    if (!m_isUsed || m_bench.pointer() != view.pointShownAt(place()))
        return;
    const double ratio = view.devicePixelRatioF();
    QPainterPath cross;
    for (const QPointF arm : {QPointF(7, 0), QPointF(0, 7)}) {
        cross.moveTo((place() - arm) * ratio);
        cross.lineTo((place() + arm) * ratio);
    }
    drawOutline(painter, cross, m_isHeld ? QColor(selectionColor) : QColor(Qt::white));
}

QPointF KeyPointer::place() const
{
    const QRectF room = m_bench.view().viewport()->rect();
    return clamped(m_bench.view().viewport()->rect().center() + m_fromCentre, room);
}
