#include "editor/missingbar.h"

#include "editor/prompts.h"
#include "editor/recentfiles.h"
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

} // namespace

MissingBar::MissingBar(Document &document, QWidget *parent)
    : QFrame(parent), m_document(document), m_text(new QLabel),
      m_locate(new QAction(tr("&Locate Missing File…"), this))
{
    QPalette warning = palette();
    warning.setColor(QPalette::Window, QColor(0x5c4318));
    setPalette(warning);
    setAutoFillBackground(true);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_locate->setIconText(tr("Locate…"));
    auto *button = new QToolButton;
    button->setDefaultAction(m_locate);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(m_text, 1);
    row->addWidget(button);
    connect(m_locate, &QAction::triggered, this, &MissingBar::locateFirst);
    connect(&document, &Document::changed, this, &MissingBar::follow);
    follow();
}

void MissingBar::follow()
{
    m_missing = missingFiles(m_document.level());
    setHidden(m_missing.isEmpty());
    m_locate->setEnabled(!m_missing.isEmpty());
    QStringList names;
    for (const QString &path : m_missing.mid(0, 8))
        names << fileNameOf(path);
    m_text->setText(
        tr("%n file(s) missing or unreadable: %1", nullptr, int(m_missing.size())).arg(names.join(", ")));
    m_text->setToolTip("<pre>" + bulleted(m_missing).toHtmlEscaped() + "</pre>");
}

void MissingBar::locateFirst()
{
    QString missing = m_missing.first();
    const QString start =
        m_document.path().isEmpty() ? RecentFiles::lastFolder() : folderOf(m_document.path());
    const QString found = QFileDialog::getOpenFileName(this, tr("Locate %1").arg(fileNameOf(missing)), start);
    // The user may have picked any of the listed files.
    const auto isNamesake = [&](const QString &path) {
        return fileNameOf(path).compare(fileNameOf(found), Qt::CaseInsensitive) == 0;
    };
    if (const auto namesake = std::ranges::find_if(m_missing, isNamesake); namesake != m_missing.end())
        missing = *namesake;
    Level mended = m_document.level();
    const QString failure = tr("%1 cannot stand in for %2.").arg(fileNameOf(found), fileNameOf(missing));
    if (found.isEmpty() || !runTask(this, tr("Loading…"), failure, [&](Progress &progress) {
            locate(mended, missing, found, progress);
        }))
        return;
    if (missingFiles(mended).contains(absolutePath(found)))
        ask(this, failure, tr("It cannot be read as a picture."));
    else
        m_document.edit(tr("Locate Files"), [&](Level &level) { level = mended; });
}
