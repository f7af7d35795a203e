// The workbench's pointer and keys: where they point, and their way to the hand.

#include "scene/hand.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

#include <QMouseEvent>

bool Workbench::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease) {
        const int key = static_cast<const QKeyEvent &>(*event).key();
        const bool isPress = type == QEvent::KeyPress;
        if (key == Qt::Key_Shift || key == Qt::Key_Control) {
            m_modifiers.setFlag(key == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, isPress);
            track();
        }
        if (isPress && key == Qt::Key_Escape)
            escape();
        return isPress && (key == Qt::Key_Escape || offerKey(key));
    }
    if (type == QEvent::WindowDeactivate) // The release will go elsewhere.
        release();
    if (watched == &m_view)
        return false;
    if (type == QEvent::Leave)
        forgetPointer();
    if (type < QEvent::MouseButtonPress || type > QEvent::MouseMove)
        return false;
    const auto &mouse = static_cast<const QMouseEvent &>(*event);
    m_pointer = mouse.position();
    m_modifiers = mouse.modifiers();
    track();
    if (type == QEvent::MouseButtonRelease && mouse.button() == m_button)
        release();
    else if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)
        press(mouse.button(), type == QEvent::MouseButtonDblClick);
    return true;
}

void Workbench::track()
{
    hand().track();
    emit hoverChanged();
}

void Workbench::press(Qt::MouseButton button, bool isSecondClick)
{
    m_view.setFocus(Qt::MouseFocusReason);
    if (m_view.camera().isAutoScrolling() && obstacle().isEmpty())
        m_view.stage().steer([](Camera &camera) { camera.setAutoScroll({}); });
    if (m_button && m_button != button) { // A second button cancels the drag.
        follow();
    } else if (button == Qt::LeftButton && !obstacle().isEmpty()) {
        emit refused(obstacle());
    } else if (button == Qt::LeftButton || button == Qt::RightButton) {
        m_button = button;
        hand().press(button, isSecondClick);
    }
}

void Workbench::release()
{
    if (std::exchange(m_button, Qt::NoButton))
        hand().release();
}

void Workbench::forgetPointer()
{
    if (!m_button && std::exchange(m_pointer, {}))
        track();
}

bool Workbench::offerKey(int key)
{
    return hand().key(key);
}

void Workbench::escape()
{
    if (hand().isBusy())
        follow();
    else if (m_mode > Mode::Select)
        setMode(Mode::Select);
    else if (isOnObjects() && !m_objects.isEmpty())
        selectObjects({});
    else
        setSelection({});
}

Snap Workbench::snap(Qt::KeyboardModifiers modifiers) const
{
    if (!(modifiers & Qt::ControlModifier))
        return m_snap;
    return m_snap == Snap::Grid || m_snap == Snap::FineGrid ? Snap::Pixels : Snap::Grid;
}

std::optional<QPoint> Workbench::hoveredCell() const
{
    const std::optional<FlatLayer> flat = m_pointer ? flatLayer(m_document.level(), m_current) : std::nullopt;
    if (!flat || (flat->layer->kind != LayerKind::Tiles && flat->layer->kind != LayerKind::Objects))
        return {};
    const LayerSpace layer = space(*flat);
    return Grid::of(m_document.level())->cellAt(layer.source(layer.unrolled(*pointer())));
}

std::optional<QPointF> Workbench::pointer() const
{
    if (!m_pointer)
        return {};
    return m_view.pointShownAt(*m_pointer);
}

LayerSpace Workbench::space(const FlatLayer &flat) const
{
    return {flat, loopsOf(*flat.layer, m_view.camera().levelBounds()), m_document.level().parallaxOrigin,
            m_view.camera().centre(), m_view.stage().seconds()};
}

QTransform Workbench::toSeen(const FlatLayer &flat) const
{
    const LayerSpace layer = space(flat);
    const QPointF inView = layer.repeatAt(layer.unrolled(m_view.camera().focus()));
    QPointF repeat = m_repeats.value(flat.layer->id, inView);
    for (const Axis axis : bothAxes) {
        if (!flat.layer->loop[axis])
            along(repeat, axis) = 0;
    }
    return layer.toSeen(repeat);
}
