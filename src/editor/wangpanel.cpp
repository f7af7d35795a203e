#include "editor/wangpanel.h"

#include "editor/theme.h"
#include "editor/wangdialog.h"
#include "level/wangrules.h"

#include "editor/widgets.h"
#include "scene/sceneview.h"

#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace {

constexpr int terrainIconSide = 40;

// The tile that the colour names, or else a patch of it as the brush would paint it.
QIcon terrainIcon(const Tileset &tileset, const WangSet &set, const WangRules &rules, int color)
{
    QPixmap picture(2 * terrainIconSide, 2 * terrainIconSide);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const auto draw = [&](int id, const QRect &box) {
        const std::optional<TilePixels> tile = tileset.pixels(id);
        if (!tile || tile->picture->pixels.isNull())
            return false;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, box.width() < tile->area.width());
        painter.drawImage(box, tile->picture->pixels, tile->area);
        return true;
    };
    bool isDrawn = draw(set.colors[color - 1].tile, picture.rect());
    if (!isDrawn && rules.hasTiles(color)) {
        const QRect patch = rules.kind() == WangKind::Corner ? QRect(1, 1, 1, 1) : QRect(0, 0, 3, 3);
        for (const QPoint quarter : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
            const Gid gid =
                rules.tileFor(2 * quarter, color, [&](QPoint cell) { return patch.contains(cell); });
            isDrawn |=
                draw(gid::number(gid) - tileset.firstGid, {quarter * terrainIconSide, picture.size() / 2});
        }
    }
    if (!isDrawn)
        painter.fillRect(picture.rect(), set.colors[color - 1].color);
    painter.end();
    QIcon result(picture);
    result.addPixmap(picture, QIcon::Selected); // Untinted.
    return result;
}

QString terrainName(const WangSet &set, int color)
{
    const QString own = set.colors.value(color - 1).name;
    return own.isEmpty() ? set.name : own;
}

// Terrain belongs on the layer that has it already, near that place. An empty layer has been chosen on
// purpose.
LayerId layerWithTerrain(const Level &level, const WangInk &ink, LayerId current, QPointF near)
{
    const Tileset &tileset = level.tilesets[ink.tileset];
    QSet<int> numbers;
    for (const WangTile &tile : wangSetsOf(tileset).value(ink.set).tiles)
        numbers << tileset.firstGid + tile.tile;
    constexpr int reach = 40; // Cells.
    const QPoint middle = Grid::of(level)->cellAt(near);
    LayerId found = current;
    for (const FlatLayer &flat : flatten(level)) {
        const Layer &layer = *flat.layer;
        bool hasIt = false;
        std::vector<Gid> row(size_t{2} * reach);
        for (int y = -reach; y < reach && !hasIt; ++y) {
            layer.cells.readRow(middle - layer.firstCell + QPoint(-reach, y), row);
            hasIt = std::ranges::any_of(row, [&](Gid gid) { return numbers.contains(gid::number(gid)); });
        }
        if (layer.id == current && (hasIt || layer.cells.isEmpty()))
            return current;
        if (hasIt)
            found = layer.id;
    }
    return found;
}

} // namespace

WangPanel::WangPanel(Document &document, Workbench &workbench, QMenu &menu)
    : m_document(document), m_workbench(workbench), m_list(new QListWidget), m_advice(newAdvice())
{
    QMenu *terrains = menu.addMenu(icon("terrain"), tr("Terrains"));
    m_create = terrains->addAction(icon("add"), tr("&New Terrain…"), this, &WangPanel::create);
    QAction *editing = terrains->addAction(icon("terrain"), tr("&Edit Terrain…"), this,
                                           [this] { edit(*m_workbench.paint().terrain); });
    QAction *renaming = terrains->addAction(tr("&Rename Terrain…"), this, &WangPanel::rename);
    QAction *removing = terrains->addAction(icon("delete"), tr("&Delete Terrain"), this, &WangPanel::remove);
    m_needTerrain = {editing, renaming, removing};

    m_list->setAccessibleName(tr("Terrains"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize({terrainIconSide, terrainIconSide});
    m_list->setSpacing(2);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    setFocusProxy(m_list);
    m_list->setFocusPolicy(Qt::TabFocus); // Letters stay the tools' keys.
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(terrains->actions());
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setMargin(8);
    m_advice->setBackgroundRole(QPalette::Base);
    m_advice->setAutoFillBackground(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(newSideBar({m_create, editing, removing}));
    for (QWidget *body : std::initializer_list<QWidget *>{m_list, m_advice}) {
        body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(body, 1);
    }

    const auto takeUpRow = [this](const QModelIndex &index) {
        if (index.isValid())
            takeUp(m_inks.at(index.row()));
    };
    connect(m_list, &QListWidget::pressed, this, takeUpRow);
    connect(m_list, &QListWidget::currentRowChanged, this, [=, this] { takeUpRow(m_list->currentIndex()); });
    connect(m_list, &QListWidget::doubleClicked, editing, &QAction::trigger);
    connect(&document, &Document::changed, this, &WangPanel::follow);
    connect(&document, &Document::opened, this,
            [this] { hold(m_inks.isEmpty() ? std::nullopt : std::optional(m_inks.first())); });
    follow();
}

void WangPanel::follow()
{
    const QList<Tileset> &tilesets = m_document.level().tilesets;
    if (std::exchange(m_tilesets, tilesets) == tilesets)
        return;
    const QSignalBlocker blocker(m_list);
    const int heldRow = m_list->currentRow();
    const QString heldName = heldRow < 0 ? QString() : m_list->currentItem()->toolTip();
    m_list->clear();
    m_inks.clear();
    int row = -1;
    for (int owner = 0; owner < tilesets.size(); ++owner) {
        const QList<WangSet> sets = wangSetsOf(tilesets[owner]);
        for (int index = 0; index < sets.size(); ++index) {
            const WangSet &set = sets[index];
            const WangRules rules(tilesets[owner], set);
            // A set without colours has a row too, so that it can be edited.
            for (int color = 1; color <= std::max<qsizetype>(1, set.colors.size()); ++color) {
                auto *item = new QListWidgetItem(terrainName(set, color), m_list);
                if (!set.colors.isEmpty())
                    item->setIcon(terrainIcon(tilesets[owner], set, rules, color));
                item->setToolTip("<p>"
                                 + tr("%1, of the set %2 in %3")
                                       .arg(item->text(), set.name, tilesets[owner].name)
                                       .toHtmlEscaped());
                if (item->toolTip() == heldName && (row < 0 || m_inks.size() == heldRow))
                    row = int(m_inks.size());
                m_inks.append({owner, index, color});
            }
        }
    }
    m_list->setVisible(!m_inks.isEmpty());
    m_advice->setVisible(m_inks.isEmpty());
    m_advice->setText(
        tilesets.isEmpty()
            ? tr("A terrain picks edge and corner tiles as you paint. Add a tileset first.")
            : tr("A terrain picks edge and corner tiles as you paint. Click New Terrain to make one."));
    m_create->setEnabled(!tilesets.isEmpty());
    if (m_inks.isEmpty())
        hold({});
    else
        hold(m_inks.at(row >= 0 ? row : std::clamp(heldRow, 0, int(m_inks.size()) - 1)));
}

void WangPanel::hold(const std::optional<WangInk> &ink)
{
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(ink ? int(m_inks.indexOf(*ink)) : -1);
    for (QAction *action : std::as_const(m_needTerrain))
        action->setEnabled(ink.has_value());
    m_workbench.setTerrain(ink);
}

void WangPanel::takeUp(const WangInk &ink)
{
    hold(ink);
    m_workbench.setTool(Tool::Kind::Terrain);
    const LayerId home = layerWithTerrain(m_document.level(), ink, m_workbench.currentLayer(),
                                          m_workbench.view().camera().focus());
    if (home != m_workbench.currentLayer() && !m_workbench.paint().guarded.contains(home))
        emit m_workbench.layersWanted({home});
}

// On the tileset that the brush's tiles come from, or else the first.
void WangPanel::create()
{
    const QList<Tileset> &tilesets = m_document.level().tilesets;
    const Stamp &stamp = m_workbench.paint().stamp;
    const Tileset *inHand =
        stamp.isNull() ? nullptr : findTile(tilesets, stamp.parts.last().cells.at({})).tileset;
    edit({inHand ? int(inHand - tilesets.constData()) : 0, -1, 1});
}

void WangPanel::edit(const WangInk &ink)
{
    WangDialog dialog(window(), m_document.level().tilesets, ink);
    if (dialog.exec() != QDialog::Accepted)
        return;
    WangInk chosen = dialog.ink();
    m_document.edit(chosen.set < 0 ? tr("New Terrain") : tr("Edit Terrain"), [&](Level &level) {
        Tileset &tileset = level.tilesets[chosen.tileset];
        putWangSet(tileset, chosen.set, dialog.set());
        if (chosen.set < 0)
            chosen.set = int(tileset.wangSets.size()) - 1;
    });
    if (m_inks.contains(chosen))
        takeUp(chosen);
}

void WangPanel::rename()
{
    const WangInk ink = *m_workbench.paint().terrain;
    WangSet set = wangSetsOf(m_document.level().tilesets[ink.tileset]).at(ink.set);
    QInputDialog dialog(window());
    dialog.setWindowTitle(tr("Rename Terrain"));
    dialog.setLabelText(tr("&Name"));
    dialog.setTextValue(terrainName(set, ink.color));
    dialog.resize(fontMetrics().averageCharWidth() * 54, 0); // Room for its title.
    const QString name = dialog.exec() == QDialog::Accepted ? dialog.textValue() : QString();
    if (name.isEmpty() || name == terrainName(set, ink.color))
        return;
    if (set.colors.size() <= 1)
        set.name = name;
    if (!set.colors.isEmpty())
        set.colors[ink.color - 1].name = name;
    m_document.edit(tr("Rename Terrain"),
                    [&](Level &level) { putWangSet(level.tilesets[ink.tileset], ink.set, set); });
}

// A set goes with its last colour.
void WangPanel::remove()
{
    m_document.edit(tr("Delete Terrain"), [ink = *m_workbench.paint().terrain](Level &level) {
        Tileset &tileset = level.tilesets[ink.tileset];
        WangSet set = wangSetsOf(tileset).at(ink.set);
        if (set.colors.size() <= 1) {
            removeWangSet(tileset, ink.set);
            return;
        }
        removeWangColor(set, ink.color);
        putWangSet(tileset, ink.set, set);
    });
}
