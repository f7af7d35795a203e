#include "editor/filedrops.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QWidget>

FileDrops::FileDrops(QWidget &window, QList<Rule> rules)
    : QObject(&window), m_window(window), m_rules(std::move(rules))
{
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool FileDrops::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto &drop = static_cast<QDropEvent &>(*event);
    const QWidget *target = m_window.childAt(drop.position().toPoint());
    for (const Rule &rule : std::as_const(m_rules)) {
        QStringList paths;
        for (const QUrl &url : drop.mimeData()->urls()) {
            if (url.isLocalFile() && rule.takes(url.toLocalFile()))
                paths << url.toLocalFile();
        }
        if (paths.isEmpty() || (rule.area && !(target && rule.area->isAncestorOf(target))))
            continue;
        drop.setDropAction(Qt::CopyAction); // Never a move, which would have the source delete the files.
        drop.accept();
        // Afterwards, so that a dialog does not hold up the program that the files came from.
        if (event->type() == QEvent::Drop)
            QTimer::singleShot(0, this, [use = rule.use, paths] { use(paths); });
        return true;
    }
    return false;
}
