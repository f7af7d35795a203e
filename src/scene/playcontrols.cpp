#include "scene/playcontrols.h"

#include "scene/latinkeys.h"
#include "scene/navigator.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

#include <QApplication>
#include <QKeyEvent>

PlayControls::PlayControls(Workbench &bench, std::function<void()> escape)
    : m_bench(bench), m_escape(std::move(escape))
{
    QCoreApplication::instance()->installEventFilter(this);
}

PlayInput PlayControls::takeInput()
{
    const QSet<int> keys = m_held + std::exchange(m_tapped, {});
    const bool arrowsPush = body() == Body::Bouncer || m_play->director().mode() == CameraMode::Free;
    const auto steers = [&](Qt::Key letter, Qt::Key arrow) {
        return keys.contains(letter) || (!arrowsPush && keys.contains(arrow));
    };
    const auto pushes = [&](Qt::Key arrow) { return double(arrowsPush && keys.contains(arrow)); };
    PlayInput input{steers(Qt::Key_A, Qt::Key_Left), steers(Qt::Key_D, Qt::Key_Right),
                    steers(Qt::Key_W, Qt::Key_Up), steers(Qt::Key_S, Qt::Key_Down),
                    keys.contains(Qt::Key_Space)};
    input.jump |= input.up && body() == Body::Walker;
    input.push = {pushes(Qt::Key_Right) - pushes(Qt::Key_Left), pushes(Qt::Key_Down) - pushes(Qt::Key_Up)};
    if (const SceneView &view = m_bench.view(); m_pointer) {
        const QRectF frame = view.gameFrame();
        input.pointer = (*m_pointer * view.devicePixelRatioF() - frame.topLeft())
                        * view.camera().view().width() / frame.width();
    }
    return input;
}

bool PlayControls::eventFilter(QObject *watched, QEvent *event)
{
    SceneView &view = m_bench.view();
    const QEvent::Type type = event->type();
    if (!watched->isWidgetType() || static_cast<QWidget *>(watched)->window() != view.window())
        return false;
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride)
        return key(static_cast<QKeyEvent &>(*event));
    if (watched == &view && (type == QEvent::WindowDeactivate || type == QEvent::FocusOut)
        && (QApplication::activePopupWidget() || !view.isActiveWindow()))
        m_held.clear(); // The releases will go elsewhere.
    return watched == view.viewport() && viewportEvent(*event);
}

bool PlayControls::key(QKeyEvent &event)
{
    constexpr std::array keys{Qt::Key_A,     Qt::Key_D,  Qt::Key_W,    Qt::Key_S,     Qt::Key_Left,
                              Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_Escape};
    const int key = latinKey(event).key();
    if (event.type() == QEvent::KeyRelease)
        return event.isAutoRepeat() ? m_held.contains(key) : m_held.remove(key);
    const bool isOthers = key == Qt::Key_Escape ? m_bench.isBusy() : isTypingIn(*m_bench.view().window());
    if (std::ranges::count(keys, key) == 0 || isOthers
        || event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    event.accept(); // So that no shortcut takes it.
    if (event.type() == QEvent::KeyPress && key == Qt::Key_Escape) {
        const std::function<void()> escape = m_escape; // A copy, since the call ends this object.
        escape();
    } else if (event.type() == QEvent::KeyPress && !event.isAutoRepeat()) {
        m_held << key;
        m_tapped << key;
        m_bench.forgetPointer();
    }
    return true;
}

// A flyer keeps the pointer to itself until a button is pressed.
bool PlayControls::viewportEvent(const QEvent &event)
{
    if (event.type() == QEvent::Enter)
        m_bench.view().setFocus();
    if (event.type() == QEvent::Leave)
        m_pointer.reset();
    if (event.type() != QEvent::MouseMove)
        return false;
    const auto &mouse = static_cast<const QMouseEvent &>(event);
    m_pointer = mouse.position();
    if (body() != Body::Flyer || mouse.buttons() || m_bench.view().stage().isHeld())
        return false;
    m_bench.forgetPointer();
    return true;
}

std::optional<Body> PlayControls::body() const
{
    return m_play->hero() ? std::optional(m_play->hero()->settings.body) : std::nullopt;
}
