#include "editor/tileeditor.h"

#include "editor/fieldform.h"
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

QWidget *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->setFixedWidth(330);
    return area;
}

QWidget *sideBySide(QWidget *left, QWidget *right)
{
    auto *page = new QWidget;
    auto *row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addWidget(left);
    row->addWidget(right, 1);
    return page;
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
    : QWidget(parent, Qt::Tool), m_document(document), m_pages(new QTabWidget), m_heading(new QLabel),
      m_place(new QLabel), m_tileForm(new FieldForm(document)), m_tilesetForm(new FieldForm(document)),
      m_animation(new AnimationEditor(document))
{
    QFont bold = font();
    bold.setBold(true);
    m_heading->setFont(bold);
    m_tileForm->form().addRow(m_heading);
    for (QAction *action : tileActions)
        m_tileForm->form().addRow(wideButton(action));
    addTileFields();
    addTilesetFields();

    m_place->setTextFormat(Qt::PlainText);
    m_place->setWordWrap(true);
    m_place->setForegroundRole(QPalette::PlaceholderText);
    auto *commands = new QWidget;
    auto *column = new QVBoxLayout(commands);
    column->addWidget(m_place);
    for (QAction *action : tilesetActions) {
        QToolButton *button = wideButton(action);
        button->setMaximumWidth(220);
        column->addWidget(button);
    }
    column->addStretch();

    m_pages->setDocumentMode(true);
    m_pages->addTab(sideBySide(scrolling(m_tileForm), m_animation), tr("Tiles"));
    m_pages->addTab(sideBySide(scrolling(m_tilesetForm), commands), tr("Tileset"));
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_pages);
    // Clear of the Tilesets panel, where the picking goes on.
    resize(820, 470);
    move(parent->window()->geometry().topRight() + QPoint(-width() - 12, 64));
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
