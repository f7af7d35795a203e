#include "editor/tileeditor.h"

#include "editor/fieldform.h"
#include "editor/widgets.h"
#include "level/fields.h"
#include "level/tilesetedits.h"

#include <QAction>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace {

QWidget *stackedPage(QWidget *upper, QWidget *lower)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(upper);
    column->addWidget(lower, 1);
    return newScrollArea(page);
}

QToolButton *wideButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

TileEditor::TileEditor(Document &document, const QList<QAction *> &tileActions,
                       const QList<QAction *> &tilesetActions, QWidget *parent)
    : QWidget(parent, Qt::Tool), m_document(document), m_pages(new QTabWidget), m_heading(newHeading()),
      m_place(newAdvice()), m_tileForm(new FieldForm(document)), m_tilesetForm(new FieldForm(document)),
      m_animation(new AnimationEditor(document))
{
    m_tileForm->form().addRow(m_heading);
    for (QAction *action : tileActions)
        m_tileForm->form().addRow(wideButton(action));
    addTileFields();
    addTilesetFields();

    auto *commands = new QWidget;
    auto *column = new QVBoxLayout(commands);
    column->addWidget(m_place);
    for (QAction *action : tilesetActions)
        column->addWidget(wideButton(action));
    column->addStretch();

    m_pages->setDocumentMode(true);
    m_pages->addTab(stackedPage(m_tileForm, m_animation), tr("Tiles"));
    m_pages->addTab(stackedPage(m_tilesetForm, commands), tr("Tileset"));
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_pages);
    // Over the docks at the right: clear of the scene, and of the Tilesets panel, where the picking goes on.
    const QRect main = parent->window()->geometry();
    resize(fontMetrics().averageCharWidth() * 56, std::min(main.height() - 80, 760));
    move(main.topRight() + QPoint(-width(), 52));
    connect(&document, &Document::changed, this, &TileEditor::updateHeadings);
}

void TileEditor::setTiles(const PickedTiles &picked)
{
    if (picked != m_picked) {
        m_tileForm->reselect([&] { m_tilesetForm->reselect([&] { m_picked = picked; }); });
        m_animation->setTiles(picked);
    }
    updateHeadings();
}

void TileEditor::showPage(Page page)
{
    m_pages->setCurrentIndex(int(page));
    show();
    raise();
    activateWindow();
}

void TileEditor::addTileFields()
{
    const NodeSelection<Tile> tiles{[this](const Level &level, const auto &visit) {
                                        const Tileset *tileset = m_picked.tilesetIn(level);
                                        const Tile blank;
                                        for (const int id : tileset ? m_picked.ids : QList<int>())
                                            visit(tileset->tile(id) ? *tileset->tile(id) : blank);
                                    },
                                    [this](Level &level, const auto &change) {
                                        if (m_picked.tilesetIn(level))
                                            editTiles(level, m_picked.tileset, m_picked.ids, change);
                                    }};
    m_tileForm->addFields(tileFields(), tiles);
    m_tileForm->addProperties(tileFields(), tiles);
}

void TileEditor::addTilesetFields()
{
    const NodeSelection<Tileset> tileset{[this](const Level &level, const auto &visit) {
                                             if (const Tileset *found = m_picked.tilesetIn(level))
                                                 visit(*found);
                                         },
                                         [this](Level &level, const auto &change) {
                                             if (m_picked.tilesetIn(level))
                                                 editTileset(level, m_picked.tileset, change);
                                         }};
    m_tilesetForm->addFields(tilesetFields(), tileset);
    m_tilesetForm->addFields(tileOffsetFields(), tileset);
    m_tilesetForm->addHeading(tr("The Terrain Brush May"));
    m_tilesetForm->addFields(transformationFields(), tileset);
    m_tilesetForm->addProperties(tilesetFields(), tileset);
}

void TileEditor::updateHeadings()
{
    const Tileset *tileset = m_picked.tilesetIn(m_document.level());
    const qsizetype count = tileset ? m_picked.ids.size() : 0;
    setWindowTitle(tileset ? tr("%1 — Tile Editor").arg(QString(tileset->name).replace("[*]", "[*][*]"))
                           : tr("Tile Editor"));
    m_heading->setText(count == 0   ? tr("Pick tiles in the Tilesets panel")
                       : count == 1 ? tr("Tile %1").arg(m_picked.ids.first())
                                    : tr("%n tile(s)", nullptr, int(count)));
    m_place->setText(!tileset ? QString()
                     : tileset->path.isEmpty()
                         ? tr("This tileset is kept in the level.")
                         : tr("Saving the level saves changes to %1, for all levels that use it.")
                               .arg(QFileInfo(tileset->path).fileName()));
}
