#include "editor/collisiondialog.h"

#include "editor/clipboardactions.h"
#include "editor/keymap.h"
#include "editor/keypointer.h"
#include "editor/objectactions.h"
#include "editor/objectform.h"
#include "editor/theme.h"
#include "editor/toolbutton.h"
#include "editor/toolstatus.h"
#include "editor/widgets.h"
#include "level/silhouette.h"
#include "level/tilesetedits.h"
#include "scene/scenepane.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStatusBar>
#include <QToolBar>

namespace {

// A level of one cell, with the tile under a layer of its shapes.
Level levelOfTile(Tileset tileset, int tileId, QSize size)
{
    const Tile *tile = tileset.tile(tileId);
    Level level = blankLevel({1, 1}, size, {});
    level.view = size;
    level.layers[0].locked = true;
    level.layers[0].cells.set({}, tileset.firstGid + tileId);
    Layer shapes = tile && tile->collision ? *tile->collision : newLayer(level, LayerKind::Objects, {});
    shapes.id = level.nextLayerId++;
    shapes.visible = true;
    shapes.locked = false;
    level.layers << shapes;
    skipUsedIds(level);
    tileset.tileOffset = {};
    tileset.describe(tileId).animation = {};
    level.tilesets = {tileset};
    return level;
}

class CollisionDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(CollisionDialog)

public:
    CollisionDialog(QWidget *parent, const Level &level, const QImage &pixels)
        : QDialog(parent), m_pane(new ScenePane),
          m_workbench(std::make_unique<Workbench>(m_document, m_pane->view()))
    {
        setWindowTitle(tr("Collision Shapes"));
        setFocusProxy(&m_pane->view());
        auto *menus = new QMenuBar;
        auto *bar = new QToolBar;
        bar->setIconSize({18, 18});
        addCommands(*menus, *bar, pixels);
        m_form = newScrollArea(new ObjectForm(*m_workbench));
        m_form->setMinimumWidth(fontMetrics().averageCharWidth() * 46);
        auto *status = new QStatusBar;
        status->setSizeGripEnabled(false);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->setContentsMargins(8, 8, 8, 8);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto *layout = new QGridLayout(this);
        layout->setMenuBar(menus);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(bar, 0, 0, 1, 2);
        layout->addWidget(m_pane, 1, 0, 2, 1);
        layout->addWidget(m_form, 1, 1);
        layout->addWidget(buttons, 2, 1);
        layout->addWidget(status, 3, 0, 1, 2);
        layout->setRowStretch(1, 1);
        layout->setColumnStretch(0, 1);
        new ToolStatus(*m_workbench, *status);
        new Keymap(*menus);

        m_document.open(level, {}, false);
        const LayerId shapes = level.layers.last().id;
        m_workbench->setLayers({shapes}, shapes);
        m_workbench->setMode(level.layers.last().objects.isEmpty() ? Workbench::Mode::Rectangle
                                                                   : Workbench::Mode::Select);
        resize(900, 620);
        const double fit = 400.0 / std::max(pixels.width(), pixels.height());
        m_pane->view().lookAt(halfOf(pixels.size()), fit < 1 ? fit : std::floor(fit));
        m_pane->view().setFocus();
    }

    // The parts hold on to the document, so they go first.
    ~CollisionDialog() override
    {
        delete m_form;
        m_workbench.reset();
        delete m_pane;
    }

    Q_DISABLE_COPY_MOVE(CollisionDialog)

    const ObjectList &shapes() const { return m_document.level().layers.last().objects; }

protected:
    void keyPressEvent(QKeyEvent *) override {} // Enter and Esc belong to the tools, and must not close it.

private:
    void addCommands(QMenuBar &menus, QToolBar &bar, const QImage &pixels)
    {
        QMenu *edit = menus.addMenu(tr("&Edit"));
        addHistoryCommands(m_document, *edit, bar);
        const auto *clipboard = new ClipboardActions(*m_workbench, *this, *edit);
        edit->addSeparator();
        QMenu *objects = menus.addMenu(tr("&Object"));
        new ObjectActions(*m_workbench, *objects, bar, ObjectActions::Scope::Shapes,
                          clipboard->contextActions());
        bar.addSeparator();
        addTurnCommands(*m_workbench, *edit, bar);
        new KeyPointer(*m_workbench, *edit);
        bar.addSeparator();
        objects->addSeparator();
        const auto addShape = [&](const QString &text, const Object &shape) {
            QAction *action = objects->addAction(text, this, [this, shape] {
                m_workbench->changeObjects(tr("Add Shape"), [&](Level &level, const ObjectSelection &) {
                    return addObjects(level, m_workbench->currentLayer(), {shape});
                });
                m_workbench->setMode(Workbench::Mode::Select);
            });
            action->setEnabled(!shape.size.isEmpty() || !shape.points.isEmpty());
            bar.addAction(action);
        };
        Object hull;
        hull.shape = Shape::Polygon;
        hull.points = silhouetteOf(pixels);
        Object box;
        box.position = QPolygonF(hull.points).boundingRect().topLeft();
        box.size = QPolygonF(hull.points).boundingRect().size();
        addShape(tr("Fit a &Box"), box);
        addShape(tr("&Fit an Outline"), hull);
    }

    Document m_document;
    ScenePane *m_pane;
    std::unique_ptr<Workbench> m_workbench;
    QScrollArea *m_form;
};

} // namespace

void editCollision(QWidget *parent, Document &document, int tilesetIndex, int tileId)
{
    const Tileset tileset = document.level().tilesets[tilesetIndex];
    const std::optional<TilePixels> pixels = tileset.pixels(tileId);
    const QRect area =
        pixels && !pixels->area.isEmpty() ? pixels->area : QRect({}, tileset.tileSize.expandedTo({1, 1}));
    QImage picture(area.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    if (pixels && !pixels->picture->pixels.isNull())
        picture = pixels->picture->pixels.copy(area);
    CollisionDialog dialog(parent, levelOfTile(tileset, tileId, area.size()), picture);
    if (dialog.exec() != QDialog::Accepted)
        return;
    document.edit(CollisionDialog::tr("Change Collision Shapes"), [&](Level &level) {
        editTiles(level, tilesetIndex, {tileId}, [&](Tile &tile) {
            Layer layer = newLayer(level, LayerKind::Objects, {});
            layer.drawOrder = DrawOrder::Index;
            if (tile.collision)
                layer = *tile.collision;
            if (std::exchange(layer.objects, dialog.shapes()) != dialog.shapes())
                tile.collision = layer.objects.isEmpty() ? Shared<Layer>() : Shared(layer);
        });
    });
}
