#include "editor/docktitles.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QTimer>

namespace {

QWidget *blankTitle()
{
    auto *title = new QWidget;
    (new QHBoxLayout(title))->setContentsMargins({}); // Which gives it a size, of nothing.
    return title;
}

} // namespace

void titleDocksOnce(QMainWindow &window)
{
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    const QList<QDockWidget *> docks = window.findChildren<QDockWidget *>();
    auto *settled = new QTimer(&window);
    settled->setSingleShot(true);
    QObject::connect(settled, &QTimer::timeout, &window, [&window, docks] {
        for (QDockWidget *dock : docks) {
            const bool hasTab = !std::ranges::all_of(window.tabifiedDockWidgets(dock), &QWidget::isHidden);
            if (QWidget *blank = dock->titleBarWidget(); hasTab != bool(blank)) {
                dock->setTitleBarWidget(hasTab ? blankTitle() : nullptr);
                delete blank;
            }
        }
    });
    for (QDockWidget *dock : docks) {
        QObject::connect(dock, &QDockWidget::visibilityChanged, settled, qOverload<>(&QTimer::start));
        QObject::connect(dock, &QDockWidget::topLevelChanged, settled, qOverload<>(&QTimer::start));
    }
}
