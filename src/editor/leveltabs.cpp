#include "editor/leveltabs.h"

#include "editor/fieldtext.h"
#include "editor/fileactions.h"
#include "editor/widgets.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenu>
#include <QMouseEvent>
#include <QSettings>

namespace {

// Namesakes are told apart by their folders, or else numbered.
QString tabName(const QList<OpenLevel *> &levels, int index)
{
    const OpenLevel &level = *levels[index];
    const QString name = level.name();
    if (!level.path().isEmpty() && std::ranges::count(levels, name, &OpenLevel::name) > 1)
        return QFileInfo(level.path()).dir().dirName() + QDir::separator() + name;
    const auto earlier = std::ranges::count(levels.first(index), name, &OpenLevel::name);
    return earlier == 0 ? name : QString("%1 %2").arg(name, QString::number(earlier + 1));
}

} // namespace

LevelTabs::LevelTabs(Workbench &workbench, FileActions &files, QMenu &menu)
    : m_workbench(workbench), m_document(workbench.document()), m_files(files)
{
    setAccessibleName(tr("Open levels"));
    setDocumentMode(true);
    setExpanding(false);
    setTabsClosable(true);
    setMovable(true);
    setAutoHide(true);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_document.setCurrent(*m_document.levels()[index]); });
    connect(this, &QTabBar::tabMoved, &m_document, &Document::reorder);
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { m_files.close(*m_document.levels()[index]); });
    connect(&m_document, &Document::statusChanged, this, &LevelTabs::follow);
    connect(&m_document, &Document::leaving, this, [this] {
        const OpenLevel *level = &m_document.current();
        if (!m_places.contains(level))
            connect(level, &QObject::destroyed, this, [this, level] { m_places.remove(level); });
        m_places[level] = place();
    });
    connect(&m_document, &Document::opened, this, [this] {
        if (m_places.contains(&m_document.current()))
            goTo(m_places[&m_document.current()]);
    });

    // Not the standard keys: on X11, Qt spells the backward one in a way that no key press matches.
    const auto addStep = [&](const QString &text, const QList<QKeySequence> &keys, int step) {
        QAction *action = menu.addAction(
            text, this, [this, step] { setCurrentIndex((currentIndex() + step + count()) % count()); });
        action->setShortcuts(keys);
    };
    addStep(tr("Next Level"), {tr("Ctrl+Tab"), tr("Ctrl+PgDown")}, 1);
    addStep(tr("Previous Level"), {tr("Ctrl+Shift+Tab"), tr("Ctrl+PgUp")}, -1);
}

void LevelTabs::remember()
{
    QVariantList levels;
    for (const OpenLevel *level : m_document.levels()) {
        const bool isCurrent = level == &m_document.current();
        const Place where = isCurrent ? place() : m_places.value(level);
        if (!level->path().isEmpty())
            levels << QVariantMap{{"path", level->path()},
                                  {"isCurrent", isCurrent},
                                  {"focus", where.outlook.focus},
                                  {"zoom", where.outlook.zoom},
                                  {"layers", QVariantList(where.layers.begin(), where.layers.end())}};
    }
    QSettings().setValue("session/levels", levels);
}

bool LevelTabs::reopen()
{
    QString current;
    bool any = false;
    QStringList gone;
    for (const QVariant &entry : QSettings().value("session/levels").toList()) {
        const QVariantMap level = entry.toMap();
        const QString path = level["path"].toString();
        if (!QFileInfo::exists(path)) {
            gone << QFileInfo(path).fileName();
            continue;
        }
        if (!m_files.open(path))
            continue;
        Place where{{level["focus"].toPointF(), level["zoom"].toDouble()}, {}};
        for (const QVariant &id : level["layers"].toList())
            where.layers << id.toInt();
        goTo(where);
        any = true;
        if (level["isCurrent"].toBool())
            current = path;
    }
    if (OpenLevel *level = m_document.levelFrom(current))
        m_document.setCurrent(*level);
    if (!gone.isEmpty()) {
        QStatusTipEvent tip(tr("Not reopened, since moved or deleted: %1").arg(gone.join(", ")));
        QCoreApplication::sendEvent(window(), &tip);
    }
    return any;
}

void LevelTabs::mouseReleaseEvent(QMouseEvent *event)
{
    if (const int index = tabAt(event->pos()); event->button() == Qt::MiddleButton && index >= 0)
        emit tabCloseRequested(index);
    else
        QTabBar::mouseReleaseEvent(event);
}

LevelTabs::Place LevelTabs::place() const
{
    QList<LayerId> layers = m_workbench.selectedLayers();
    if (layers.removeOne(m_workbench.currentLayer()))
        layers << m_workbench.currentLayer();
    return {m_workbench.view().outlook(), layers};
}

void LevelTabs::goTo(Place place)
{
    m_workbench.view().setOutlook(place.outlook);
    place.layers.removeIf([&](LayerId id) { return !findLayer(m_document.level(), id); });
    if (!place.layers.isEmpty())
        emit m_workbench.layersWanted(place.layers);
}

void LevelTabs::follow()
{
    const QSignalBlocker blocker(this);
    const QList<OpenLevel *> &levels = m_document.levels();
    while (count() > levels.size())
        removeTab(count() - 1);
    for (int i = 0; i < levels.size(); ++i) {
        const QString text = menuText(tabName(levels, i)) + (levels[i]->isModified() ? "*" : "");
        if (i == count())
            addTab(text);
        setTabText(i, text);
        setTabToolTip(i, plainToolTip(QDir::toNativeSeparators(levels[i]->path())));
    }
    setCurrentIndex(int(levels.indexOf(&m_document.current())));
}
