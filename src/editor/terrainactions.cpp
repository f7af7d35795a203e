#include "editor/terrainactions.h"

#include "editor/prompts.h"
#include "editor/terrainform.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "formats/output.h"
#include "level/terrainedits.h"
#include "motion/terrainstarters.h"
#include "scene/sceneview.h"
#include "scene/terrainhandles.h"

#include <QBuffer>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>

TerrainActions::TerrainActions(Workbench &bench, QWidget &window, QMenu &addMenu, QMenu &layerMenu)
    : QObject(&window), m_bench(bench), m_window(window)
{
    new TerrainHandles(bench);
    addMenu.addSeparator();
    addMenu.addAction(icon("endless-floor"), tr("Endless &Floor"), this,
                      [this] { add(tr("Add Endless Floor"), addEndlessFloor); });
    addMenu.addAction(icon("endless-corridor"), tr("Endless &Corridor"), this,
                      [this] { add(tr("Add Endless Corridor"), addEndlessCorridor); });
    addMenu.addAction(icon("endless-ridge"), tr("Endless &Ridge"), this,
                      [this] { add(tr("Add Endless Ridge"), addEndlessRidge); });

    layerMenu.addSeparator();
    QMenu *menu = layerMenu.addMenu(icon("endless-floor"), tr("Endless Terra&in"));
    const QList actions{menu->addAction(icon("random"), tr("New &Seed"), this, &TerrainActions::rollSeeds),
                        menu->addAction(tr("&Bake…"), this, &TerrainActions::bake)};
    const auto update = [this, actions] {
        for (QAction *action : actions)
            action->setEnabled(!chosenTerrain().isEmpty());
    };
    connect(&bench, &Workbench::handChanged, this, update);
    connect(&bench.document(), &Document::changed, this, update);
    update();
}

QList<LayerId> TerrainActions::chosenTerrain() const
{
    QList<LayerId> ids;
    for (const FlatLayer &flat : withContents(m_bench.document().level(), m_bench.selectedLayers())) {
        if (flat.layer->terrain && !flat.locked)
            ids << flat.layer->id;
    }
    return ids;
}

void TerrainActions::add(const QString &label, LayerId (*starter)(Level &, int))
{
    Terrain fresh;
    rollTerrainSeed(fresh);
    LayerId id = 0;
    m_bench.document().edit(label, [&](Level &level) { id = starter(level, fresh.seed); });
    if (findLayer(m_bench.document().level(), id))
        emit m_bench.layersWanted({id});
}

void TerrainActions::rollSeeds()
{
    m_bench.document().edit(tr("New Seed"), [ids = chosenTerrain()](Level &level) {
        QSet<LayerId> rolled(ids.begin(), ids.end());
        for (const FlatLayer &flat : flatten(level)) { // A corridor's walls go together.
            if (const Layer &floor = *flat.layer;
                floor.terrain && (ids.contains(floor.id) || ids.contains(floor.terrain->ceiling)))
                rolled << floor.id << floor.terrain->ceiling;
        }
        forEachLayer(level.layers, [&](Layer &layer) {
            if (rolled.contains(layer.id) && !layer.locked)
                editTerrain(layer, rollTerrainSeed);
        });
    });
}

std::optional<BakeOrder> TerrainActions::askWhatToBake(LayerId layer) const
{
    QDialog dialog(&m_window);
    dialog.setWindowTitle(tr("Bake Endless Terrain"));
    auto *form = new QFormLayout(&dialog);
    auto *about = new QLabel(
        tr("Replaces the terrain, both walls of a corridor, with ordinary layers that you can edit."));
    about->setWordWrap(true);
    form->addRow(about);
    const auto addNumber = [&](const char *name, const QString &label, double least, double value) {
        auto *box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setDecimals(0);
        box->setRange(least, 1e12);
        box->setSuffix(tr(" px"));
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const Camera &camera = m_bench.view().camera();
    const QDoubleSpinBox *from = addNumber("from", tr("&From x"), -1e12, camera.levelBounds().left());
    const QDoubleSpinBox *length = addNumber(
        "length", tr("&Length"), 1, std::max(camera.levelBounds().width(), 4.0 * camera.view().width()));
    auto *kind = new QComboBox;
    kind->addItems({tr("Tiles with collision shapes"), tr("Polygons, over tiles for the look")});
    form->addRow(tr("&Make"), kind);
    addDialogButtons(dialog, tr("Bake"));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return BakeOrder{layer, from->value(), from->value() + length->value(), BakeForm(kind->currentIndex())};
}

void TerrainActions::bake()
{
    Document &document = m_bench.document();
    Level level = document.level();
    std::optional<BakeOrder> order = askWhatToBake(chosenTerrain().last());
    if (!order)
        return;
    if (bakeNeedsSheet(level, order->layer)) {
        const QFileInfo file(document.path().isEmpty() ? document.name() : document.path());
        const QString name = file.completeBaseName() + "-terrain.png";
        order->sheetPath = askWhereToSave(&m_window, tr("Save the Baked Tiles"), tr("PNG pictures (*.png)"),
                                          document.path().isEmpty() ? name : file.dir().filePath(name));
        if (order->sheetPath.isEmpty())
            return;
    }
    const auto work = [&](Progress &progress) {
        if (const QImage sheet = bakeTerrain(level, *order, progress); !sheet.isNull()) {
            QBuffer bytes;
            sheet.save(&bytes, "PNG");
            writeFiles({{order->sheetPath, {bytes.data()}}});
        }
    };
    if (runTask(&m_window, tr("Baking…"), tr("The terrain could not be baked."), work))
        document.edit(tr("Bake Terrain"), [&](Level &edited) { edited = level; });
}
