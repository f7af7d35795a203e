#include "editor/startpage.h"

#include "document/samples.h"
#include "editor/fileactions.h"
#include "editor/projectlist.h"
#include "editor/recentfiles.h"
#include "editor/startcard.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "formats/levelfile.h"
#include "formats/paths.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace {

constexpr int startGap = 12;

QLabel *newStartHeading(const QString &text, double scale = 1.2)
{
    QLabel *label = newHeading(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

} // namespace

StartPage::StartPage(Document &document, FileActions &files)
    : m_files(files), m_recent(new ProjectList(document))
{
    auto *content = new QWidget;
    content->setMaximumWidth(1280);
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(28, startGap, 28, startGap);
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(startGap);
    grid->setRowStretch(0, 2);
    grid->addLayout(newBanner(), 1, 0, 1, 2);
    grid->addWidget(newStartHeading(tr("New Level")), 2, 0);
    grid->addLayout(newPresetRow(), 3, 0);
    grid->setRowMinimumHeight(4, startGap / 2);
    grid->addWidget(newStartHeading(tr("Samples")), 5, 0);
    grid->addLayout(newSampleRow(), 6, 0);
    grid->addWidget(newStartHeading(tr("Recent Levels")), 2, 1);
    grid->addLayout(newRecentColumn(), 3, 1, 4, 1);
    grid->setRowStretch(7, 3);
    grid->setColumnStretch(0, 7);
    grid->setColumnStretch(1, 2);

    QScrollArea *area = newScrollArea(content);
    area->setAlignment(Qt::AlignHCenter);
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(area);
    setFocusProxy(findChild<StartCard *>());
}

void StartPage::showEvent(QShowEvent *)
{
    QList<ProjectLevel> levels;
    for (const QString &path : RecentFiles::paths()) {
        if (QFileInfo::exists(path))
            levels.append({path, folderOf(path), FileStamp::of(path)});
    }
    m_recent->setLevels(levels);
}

QLayout *StartPage::newBanner()
{
    auto *logo = new QLabel;
    logo->setPixmap(icon("diorama").pixmap({64, 64}, devicePixelRatioF()));
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(newStartHeading("Diorama", 2.2));
    words->addWidget(newAdvice(tr("Edit side-scrolling levels as the player will see them.")));
    words->addStretch();
    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, startGap);
    row->setSpacing(startGap);
    row->addWidget(logo);
    row->addLayout(words, 1);
    return row;
}

QLayout *StartPage::newPresetRow()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(startGap);
    for (const Preset preset : presets) {
        auto *card = new StartCard(presetTitle(preset), presetSummary(preset),
                                   [preset] { return presetLevel(preset); });
        connect(card, &StartCard::clicked, this, [this, preset] { m_files.createFrom(preset); });
        row->addWidget(card, 1);
    }
    auto *empty = new StartCard(tr("Empty Level…"), tr("Your own size, grid and art"), {});
    connect(empty, &StartCard::clicked, &m_files, &FileActions::createEmpty);
    row->addWidget(empty, 1);
    return row;
}

QLayout *StartPage::newSampleRow()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(startGap);
    for (const Sample &sample : samples()) {
        auto *card = new StartCard(sample.title, {}, [path = sample.path] {
            Progress unwatched;
            return loadLevel(path, unwatched);
        });
        connect(card, &StartCard::clicked, this, [this, path = sample.path] { m_files.open(path); });
        row->addWidget(card, 1);
    }
    return row;
}

QLayout *StartPage::newRecentColumn()
{
    m_recent->setAccessibleName(tr("Recent Levels"));
    m_recent->setAdvice(tr("Levels that you open or save are listed here."));
    m_recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_recent->setMinimumWidth(200);
    connect(m_recent, &ProjectList::clicked, m_recent, &ProjectList::chooseCurrent);
    connect(m_recent, &ProjectList::chosen, &m_files, &FileActions::open);
    auto *open = new QPushButton(icon("open"), tr("Open…"));
    open->setMinimumHeight(open->sizeHint().height() + 8);
    open->setAutoDefault(true); // Enter presses it.
    connect(open, &QPushButton::clicked, &m_files, &FileActions::chooseAndOpen);
    auto *column = new QVBoxLayout;
    column->setSpacing(startGap);
    column->addWidget(m_recent, 1);
    column->addWidget(open);
    return column;
}
