#include "editor/missingbar.h"

#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/tilenotice.h"
#include "editor/widgets.h"
#include "formats/link.h"
#include "formats/paths.h"
#include "level/references.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace {

QString fileNameOf(QString path)
{
    return path.replace('\\', '/').section('/', -1);
}

bool needSameFiles(const QList<Layer> &before, const QList<Layer> &after)
{
    return std::ranges::equal(before, after, [](const Layer &a, const Layer &b) {
        const auto templateOf = [](const Object &object) { return object.prototype.operator->(); };
        const auto isInstance = [](const Object &object) { return bool(object.prototype); };
        return a.picture.path == b.picture.path && a.picture.isMissing() == b.picture.isMissing()
               && (!a.objects.anyUnshared(b.objects, isInstance)
                   || std::ranges::equal(a.objects, b.objects, {}, templateOf, templateOf))
               && needSameFiles(a.children, b.children);
    });
}

} // namespace

MissingBar::MissingBar(Document &document, QWidget *parent)
    : QFrame(parent), m_document(document), m_text(dressAsNotice(*this)),
      m_locate(new QAction(tr("&Locate Missing File…"), this))
{
    m_locate->setIconText(tr("Locate…"));
    auto *button = new QToolButton;
    button->setDefaultAction(m_locate);
    layout()->addWidget(button);
    connect(m_locate, &QAction::triggered, this,
            [this] { locateMissingFile(*this, m_document, m_missing.first()); });
    connect(&document, &Document::changed, this, &MissingBar::follow);
    m_locate->setEnabled(false);
    hide();
    follow();
}

void MissingBar::follow()
{
    const Level before = std::exchange(m_checked, m_document.level());
    if (before.tilesets == m_checked.tilesets && needSameFiles(before.layers, m_checked.layers))
        return;
    m_missing = missingFiles(m_checked);
    setHidden(m_missing.isEmpty());
    m_locate->setEnabled(!m_missing.isEmpty());
    QStringList names;
    for (const QString &path : m_missing.mid(0, 8))
        names << fileNameOf(path);
    m_text->setText(
        tr("%n file(s) missing or unreadable: %1", nullptr, int(m_missing.size())).arg(names.join(", ")));
    m_text->setToolTip(plainToolTip(bulleted(m_missing)));
}

void locateMissingFile(QWidget &parent, Document &document, QString missing)
{
    const QString start = document.path().isEmpty() ? RecentFiles::lastFolder() : folderOf(document.path());
    const QString found =
        QFileDialog::getOpenFileName(&parent, MissingBar::tr("Locate %1").arg(fileNameOf(missing)), start);
    // The user may have picked any of the listed files.
    const auto isNamesake = [&](const QString &path) {
        return fileNameOf(path).compare(fileNameOf(found), Qt::CaseInsensitive) == 0;
    };
    const QStringList all = missingFiles(document.level());
    if (const auto namesake = std::ranges::find_if(all, isNamesake);
        !isNamesake(missing) && namesake != all.end())
        missing = *namesake;
    Level mended = document.level();
    const QString failure =
        MissingBar::tr("%1 cannot stand in for %2.").arg(fileNameOf(found), fileNameOf(missing));
    if (found.isEmpty() || !runTask(&parent, MissingBar::tr("Loading…"), failure, [&](Progress &progress) {
            locate(mended, missing, found, progress);
        }))
        return;
    if (missingFiles(mended).contains(absolutePath(found))) {
        ask(&parent, failure, MissingBar::tr("It cannot be read as a picture."));
        return;
    }
    document.edit(MissingBar::tr("Locate Files"), [&](Level &level) { level = mended; });
    parent.window()->findChild<TileNotice *>()->fitLevel();
}
