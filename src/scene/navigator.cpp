#include "scene/navigator.h"

#include "scene/sceneview.h"

#include <QApplication>
#include <QKeyEvent>

bool isTypingIn(const QWidget &window)
{
    const QWidget *focus = window.focusWidget();
    if (QApplication::activePopupWidget() || (focus && focus->inherits("QMenuBar")))
        return true;
    return focus && focus->testAttribute(Qt::WA_InputMethodEnabled) && !focus->inherits("QAbstractItemView")
           && !focus->inherits("QGraphicsView");
}

Navigator::Navigator(SceneView &view) : m_view(view)
{
    // Space and the arrows work under the pointer, whichever widget has the keyboard.
    QCoreApplication::instance()->installEventFilter(this);
}

bool Navigator::eventFilter(QObject *watched, QEvent *event)
{
    if (!watched->isWidgetType())
        return false;
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto &key = static_cast<const QKeyEvent &>(*event);
        return static_cast<QWidget *>(watched)->window() == m_view.window()
               && (spaceKey(key) || arrowKey(key));
    }
    if (watched == &m_view
        && (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate)) {
        // The releases will go elsewhere.
        m_spaceHeld &= event->type() == QEvent::FocusOut;
        m_arrows.clear();
        push();
        updateCursor();
    }
    return watched->parent() == &m_view && watched == m_view.viewport() && viewportEvent(event);
}

bool Navigator::viewportEvent(QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return mouse(static_cast<const QMouseEvent &>(*event));
    case QEvent::Wheel:
        wheel(static_cast<const QWheelEvent &>(*event));
        return true;
    case QEvent::NativeGesture: {
        const auto &pinch = static_cast<const QNativeGestureEvent &>(*event);
        if (pinch.gestureType() == Qt::ZoomNativeGesture)
            m_view.zoomAt(pinch.position(), m_view.camera().zoom() * (1 + pinch.value()));
        return true;
    }
    default:
        return false;
    }
}

bool Navigator::mouse(const QMouseEvent &event)
{
    if (event.type() == QEvent::MouseMove) {
        if (m_dragButton != Qt::NoButton)
            m_view.pan(std::exchange(m_pointer, event.position()) - event.position());
        return m_dragButton != Qt::NoButton;
    }
    if (event.type() == QEvent::MouseButtonRelease) {
        if (event.button() != m_dragButton)
            return false;
        m_dragButton = Qt::NoButton;
    } else {
        if (event.button() != Qt::MiddleButton && !(event.button() == Qt::LeftButton && m_spaceHeld))
            return false;
        m_dragButton = event.button();
        m_pointer = event.position();
        m_view.setFocus(Qt::MouseFocusReason);
        m_view.stage().steer([](Camera &camera) {
            camera.halt();
            camera.setAutoScroll({});
        });
    }
    updateCursor();
    return true;
}

void Navigator::wheel(const QWheelEvent &event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (event.modifiers() & Qt::ControlModifier) {
        const int turned = m_view.isGameView() ? 0 : event.angleDelta().y();
        if (turned % notch != 0)
            m_view.zoomAt(event.position(), m_view.camera().zoom() * std::exp2(0.5 * turned / notch));
        else if (turned != 0)
            m_view.zoomBySteps(turned / notch, event.position());
        return;
    }
    // Qt's manual warns that pixel deltas are unreliable on X11, which reports no scroll phases either.
    constexpr double pixelsPerNotch = 80;
    const bool isExact = event.phase() != Qt::NoScrollPhase && !event.pixelDelta().isNull();
    const QPointF distance =
        isExact ? QPointF(event.pixelDelta()) : QPointF(event.angleDelta()) * pixelsPerNotch / notch;
    const bool sideways = event.modifiers() & Qt::ShiftModifier && distance.x() == 0;
    m_view.pan(-(sideways ? distance.transposed() : distance));
}

bool Navigator::arrowKey(const QKeyEvent &event)
{
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down
        || (!hasKeys() && !m_arrows.contains(event.key())))
        return false;
    if (!event.isAutoRepeat()) {
        if (event.type() == QEvent::KeyPress)
            m_arrows.insert(event.key());
        else
            m_arrows.remove(event.key());
        push();
    }
    return true;
}

bool Navigator::spaceKey(const QKeyEvent &event)
{
    if (event.key() != Qt::Key_Space || (!hasKeys() && !m_spaceHeld))
        return false;
    if (!event.isAutoRepeat())
        m_spaceHeld = event.type() == QEvent::KeyPress;
    updateCursor();
    return true;
}

bool Navigator::hasKeys() const
{
    return (m_view.window()->focusWidget() == &m_view || m_view.underMouse())
           && !isTypingIn(*m_view.window());
}

void Navigator::push()
{
    const auto held = [&](Qt::Key key) { return double(m_arrows.contains(key)); };
    const QPointF direction(held(Qt::Key_Right) - held(Qt::Key_Left), held(Qt::Key_Down) - held(Qt::Key_Up));
    m_view.stage().steer([&](Camera &camera) { camera.setPush(direction); });
}

void Navigator::updateCursor()
{
    if (m_dragButton != Qt::NoButton)
        m_view.viewport()->setCursor(Qt::ClosedHandCursor);
    else if (m_spaceHeld)
        m_view.viewport()->setCursor(Qt::OpenHandCursor);
    else
        m_view.viewport()->unsetCursor();
}
