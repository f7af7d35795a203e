#include "editor/panels.h"

#include <QApplication>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>

namespace {

constexpr int layoutVersion = 2; // A layout from before the present docks would leave them scattered.

// A title bar that says nothing. The dock is dragged by it.
QWidget *newDockGrip(int height)
{
    auto *grip = new QWidget;
    grip->setCursor(Qt::OpenHandCursor);
    (new QHBoxLayout(grip))->setContentsMargins(0, height, 0, 0); // Which gives it a size.
    return grip;
}

bool takesTab(const QWidget *widget)
{
    return widget->focusPolicy() & Qt::TabFocus && widget->isEnabled() && widget->isVisible();
}

// Its panel's main view, or else whatever comes first in it.
QWidget *entranceOf(const QDockWidget &dock)
{
    if (QWidget *view = dock.widget()->focusProxy(); view && takesTab(view))
        return view;
    const QList<QWidget *> parts = dock.findChildren<QWidget *>();
    const auto first = std::ranges::find_if(parts, takesTab);
    return first == parts.end() ? dock.widget() : *first;
}

} // namespace

Panels::Panels(QMainWindow &window, QWidget &scene, const QList<QDockWidget *> &docks, QMenu &viewMenu)
    : QObject(&window), m_window(window), m_scene(scene), m_docks(docks),
      m_default(window.saveState(layoutVersion))
{
    QMenu *menu = viewMenu.addMenu(tr("Panels"));
    auto *settled = new QTimer(this);
    settled->setSingleShot(true);
    connect(settled, &QTimer::timeout, this, &Panels::retitle);
    for (QDockWidget *dock : docks) {
        menu->addAction(dock->toggleViewAction());
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
        connect(dock, &QDockWidget::visibilityChanged, settled, qOverload<>(&QTimer::start));
        connect(dock, &QDockWidget::topLevelChanged, settled, qOverload<>(&QTimer::start));
    }
    menu->addSeparator();
    for (const QToolBar *bar : window.findChildren<QToolBar *>(Qt::FindDirectChildrenOnly))
        menu->addAction(bar->toggleViewAction());
    menu->addSeparator();
    menu->addAction(tr("&Next Panel"), tr("Ctrl+F6"), this, [this] { focusNext(1); });
    menu->addAction(tr("&Previous Panel"), tr("Ctrl+Shift+F6"), this, [this] { focusNext(-1); });
    menu->addAction(tr("&Reset Layout"), this, &Panels::reset);
    m_sceneOnly = viewMenu.addAction(tr("Hide Panels"), tr("Shift+F4"));
    m_sceneOnly->setCheckable(true);
    connect(m_sceneOnly, &QAction::triggered, this, [this](bool hides) { hides ? stow(false) : unstow(); });
}

void Panels::setAway(bool isAway)
{
    if (isAway) {
        stow(true);
        return;
    }
    unstow();
    if (m_sceneOnly->isChecked())
        stow(false);
}

void Panels::restore()
{
    arrange(QSettings().value("window/state").toByteArray());
    retitle();
}

void Panels::remember() const
{
    QSettings().setValue("window/state", m_stowed.isEmpty() ? m_window.saveState(layoutVersion) : m_stowed);
}

void Panels::swapIn(QDockWidget &dock, QDockWidget &other) const
{
    // A dock behind another's tab lies outside the window.
    if (m_window.rect().intersects(other.geometry()) && m_window.tabifiedDockWidgets(&other).contains(&dock))
        dock.raise();
}

void Panels::stow(bool withToolBars)
{
    if (m_stowed.isEmpty())
        m_stowed = m_window.saveState(layoutVersion);
    for (QDockWidget *dock : std::as_const(m_docks))
        dock->hide();
    for (QToolBar *bar : m_window.findChildren<QToolBar *>(Qt::FindDirectChildrenOnly))
        bar->setHidden(withToolBars || bar->isHidden());
}

void Panels::unstow()
{
    arrange(std::exchange(m_stowed, {}));
}

// Qt 6.4 shows the tab bars while it walks a set of them, which a new layout meanwhile would free.
void Panels::arrange(const QByteArray &state)
{
    m_window.layout()->setEnabled(false);
    m_window.restoreState(state, layoutVersion);
    m_window.layout()->setEnabled(true);
    m_window.layout()->invalidate();
}

void Panels::reset()
{
    m_sceneOnly->setChecked(false);
    m_stowed = m_default;
    unstow();
}

// The scene has its turn after the last dock.
void Panels::focusNext(int step)
{
    QList<QDockWidget *> stops = m_docks;
    stops.removeIf(std::mem_fn(&QWidget::isHidden));
    const auto holder = std::ranges::find_if(
        stops, [](const QDockWidget *dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype count = stops.size() + 1;
    QDockWidget *dock = stops.value((holder - stops.begin() + step + count) % count);
    if (dock)
        dock->raise();
    QWidget *target = dock ? entranceOf(*dock) : &m_scene;
    target->window()->setAttribute(Qt::WA_KeyboardFocusChange);
    target->activateWindow();
    target->setFocus(Qt::TabFocusReason);
    m_scene.setAttribute(Qt::WA_UnderMouse, false); // A pointer left over the scene would keep the arrows.
}

// A dock that shares its place is named by its tab, and one with pages by theirs.
void Panels::retitle()
{
    for (QDockWidget *dock : std::as_const(m_docks)) {
        const bool hasTab = !std::ranges::all_of(m_window.tabifiedDockWidgets(dock), &QWidget::isHidden);
        const bool hasPages = qobject_cast<QTabWidget *>(dock->widget()) && !dock->isFloating();
        if (QWidget *grip = dock->titleBarWidget(); !dock->isHidden() && (hasTab || hasPages) != bool(grip)) {
            dock->setTitleBarWidget(grip ? nullptr : newDockGrip(hasPages ? 4 : 0));
            delete grip;
        }
    }
    // Qt parks the tabs of hidden docks outside the window, where Tab would still stop at them.
    for (QTabBar *tabs : m_window.findChildren<QTabBar *>(Qt::FindDirectChildrenOnly))
        tabs->setFocusPolicy(tabs->count() > 1 ? Qt::TabFocus : Qt::NoFocus);
}
