#include "editor/tilenotice.h"

#include "editor/theme.h"
#include "editor/widgets.h"

#include <QFileInfo>
#include <QLabel>
#include <QLayout>
#include <QToolBar>

TileNotice::TileNotice(Document &document)
    : m_document(document), m_text(dressAsNotice(*this)), m_answers(newPanelBar())
{
    m_text->setWordWrap(true);
    layout()->addWidget(m_answers);
    connect(&document, &Document::changed, this, &TileNotice::follow);
    connect(&document, &Document::opened, this, &TileNotice::fitLevel);
    hide();
}

void TileNotice::fitLevel()
{
    SheetFit fit;
    const int before = m_document.history().index();
    m_document.edit(tr("Follow Resized Sheets"), [&](Level &level) { fit = fitToSheets(level); });
    if (fit.renumbered.isEmpty())
        offerDoubt();
    if (m_document.history().index() == before || (m_isAsking && fit.renumbered.isEmpty()))
        return;
    if (fit.renumbered.isEmpty()) {
        say(tr("A tileset has another number of tiles than before, and the level has been updated. It looks "
               "the same."));
    } else {
        say(describe(fit));
        m_answers
            ->addAction(tr("Keep Old Numbers"), this,
                        [this] {
                            m_document.history().undo();
                            m_document.edit(tr("Keep Tile Numbers"), keepTileNumbers);
                        })
            ->setToolTip(tr("For a level that was painted with the sheet as it is now"));
    }
    m_answers->addAction(icon("clear"), tr("Dismiss"), this, &TileNotice::offerDoubt);
}

void TileNotice::report(const SheetFit &fit)
{
    if (fit.renumbered.isEmpty())
        return;
    say(describe(fit));
    m_answers->addAction(icon("clear"), tr("Dismiss"), this, &TileNotice::offerDoubt);
}

QString TileNotice::describe(const SheetFit &fit)
{
    const QString moved = tr("%1: the sheet has another width, so tiles were renumbered to keep their look.")
                              .arg(fit.renumbered.mid(0, 4).join(", "));
    const int lost = int(std::min<qint64>(fit.lost, std::numeric_limits<int>::max()));
    return lost == 0 ? moved
                     : moved + ' '
                           + tr("%n placed tile(s) lay in columns that are gone. Undo brings them back.",
                                nullptr, lost);
}

// A report holds until the next edit, and a question until it is answered.
void TileNotice::follow()
{
    const Level &level = m_document.level();
    const bool mayMatter = m_tilesets != level.tilesets || m_properties != level.properties;
    m_tilesets = level.tilesets;
    m_properties = level.properties;
    if (mayMatter || !isHidden())
        offerDoubt();
}

void TileNotice::offerDoubt()
{
    const std::optional<SheetDoubt> doubt = firstSheetDoubt(m_document.level());
    if (!doubt) {
        m_isAsking = false;
        hide();
        return;
    }
    say(tr("%1 was renumbered for a sheet of another width, perhaps without this level. Do its tiles look "
           "wrong?")
            .arg(QFileInfo(doubt->path).fileName()));
    m_isAsking = true;
    const auto offer = [&](const QString &text, int columns) {
        m_answers->addAction(text, this, [this, columns, path = doubt->path] {
            SheetFit fit;
            m_document.edit(columns > 0 ? tr("Renumber Tiles") : tr("Keep Tile Numbers"),
                            [&](Level &level) { fit = settleSheetDoubt(level, path, columns); });
            if (fit.lost > 0)
                report(fit);
        });
    };
    for (const int columns : doubt->oldColumns.mid(0, 8))
        offer(tr("Renumber from %n Column(s)", nullptr, columns), columns);
    offer(tr("They Look Right"), 0);
}

void TileNotice::say(const QString &text)
{
    m_isAsking = false;
    m_text->setText(text);
    for (QAction *old : m_answers->actions())
        old->deleteLater(); // One of them may be running.
    m_answers->clear();
    if (isHidden()) {
        show();
        emit raised();
    }
}
