#include "editor/depthpanel.h"

#include "editor/depthhazedialog.h"
#include "editor/depthview.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "motion/backdrops.h"
#include "motion/depth.h"
#include "motion/depthhaze.h"
#include "scene/reachshade.h"
#include "scene/sceneview.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace {

// A layer that stands still in front of the playfield, such as a score, is no distant one, unless it is a
// sky.
QList<LayerId> allButOverlays(const Level &level)
{
    const LayerId played = playfield(level).value(0);
    bool isInFront = false;
    QList<LayerId> layers;
    for (const FlatLayer &flat : flatten(level)) {
        isInFront |= flat.layer->id == played;
        const bool isOverlay = isInFront && flat.speed.isNull() && !isSky(flat.layer->picture);
        if (!flat.layer->isGroup() && !isOverlay)
            layers << flat.layer->id;
    }
    return layers;
}

QList<FlatLayer> selectedLeaves(const Workbench &bench)
{
    QList<FlatLayer> leaves = withContents(bench.document().level(), bench.selectedLayers());
    leaves.removeIf([](const FlatLayer &flat) { return flat.layer->isGroup() || isVeil(*flat.layer); });
    return leaves;
}

} // namespace

DepthPanel::DepthPanel(Workbench &bench, QMenu &layerMenu, QMenu &viewMenu) : m_bench(bench)
{

    layerMenu.addSeparator();
    QMenu *menu = layerMenu.addMenu(tr("De&pth"));
    menu->setToolTipsVisible(true);
    const auto add = [&](const char *iconName, const QString &text, const QString &brief, const QString &tip,
                         auto run) {
        QAction *action = menu->addAction(icon(iconName), text, this, run);
        action->setIconText(brief);
        action->setToolTip(tip);
    };
    add("depth-spread", tr("&Spread Speeds"), tr("Spread"),
        tr("Give the selected layers speeds from far to near"), &DepthPanel::spread);
    add("depth-sort", tr("S&ort by Speed"), tr("Sort"),
        tr("Put slower layers behind faster ones: those selected, or else all"), &DepthPanel::sort);
    add("depth-reference", tr("Make &Reference"), tr("Reference"),
        tr("Give the current layer speed 1, and rescale the others to match"), &DepthPanel::takeAsReference);
    add("depth-haze", tr("&Haze…"), tr("Haze…"), tr("Fade layers toward a colour by their distance"),
        [this] { adjustHaze(this, m_bench.document()); });
    add("depth-line-up", tr("&Line Up Here"), tr("Line Up"),
        tr("Move the selected layers so that at this camera they meet as they were drawn"),
        &DepthPanel::lineUpHere);

    auto *view = new DepthView(bench);
    setFocusProxy(view);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(newSideBar(menu->actions()));
    layout->addWidget(view, 1);

    QAction *shade = viewMenu.addAction(tr("Shade What Is &Never Seen"));
    shade->setCheckable(true);
    connect(shade, &QAction::toggled, new ReachShade(bench, this), &ReachShade::setShown);
}

void DepthPanel::spread()
{
    if (selectedLeaves(m_bench).size() < 2) {
        emit m_bench.refused(tr("Select two or more layers to spread their speeds."));
        return;
    }
    edit(
        tr("Spread Speeds"), [this](Level &level) { spreadSpeeds(level, m_bench.selectedLayers()); },
        tr("Nothing to spread. The playfield and locked layers keep their speeds."));
}

void DepthPanel::sort()
{
    const QList<LayerId> layers = selectedLeaves(m_bench).size() < 2
                                      ? allButOverlays(m_bench.document().level())
                                      : m_bench.selectedLayers();
    edit(
        tr("Sort by Speed"), [&](Level &level) { sortBySpeed(level, layers); },
        tr("Already in order, as far as groups and locks allow."));
}

void DepthPanel::takeAsReference()
{
    const std::optional<FlatLayer> flat = flatLayer(m_bench.document().level(), m_bench.currentLayer());
    if (!flat || flat->layer->isGroup())
        emit m_bench.refused(tr("Select the layer that is to have speed 1."));
    else if (flat->speed.x() == 0)
        emit m_bench.refused(
            tr("“%1” stands still, so no speed can be measured against it.").arg(flat->layer->name));
    else if (flat->locked)
        emit m_bench.refused(tr("“%1” is locked. Unlock it to change its speed.").arg(flat->layer->name));
    else
        edit(
            tr("Make Reference"), [id = flat->layer->id](Level &level) { makeReference(level, id); },
            tr("“%1” has speed 1 already.").arg(flat->layer->name));
}

// The others go to a locked layer, or else to the playfield, or else to the current layer.
void DepthPanel::lineUpHere()
{
    const QList<FlatLayer> leaves = selectedLeaves(m_bench);
    if (leaves.size() < 2) {
        emit m_bench.refused(tr("Select two or more layers to line them up."));
        return;
    }
    const QList<LayerId> played = playfield(m_bench.document().level());
    const LayerId anchor = std::ranges::max(leaves, {}, [&](const FlatLayer &flat) {
                               return std::tuple(flat.locked, played.contains(flat.layer->id),
                                                 flat.layer->id == m_bench.currentLayer());
                           }).layer->id;
    const Stage &stage = m_bench.view().stage();
    edit(
        tr("Line Up Here"),
        [&](Level &level) {
            lineUp(level, m_bench.selectedLayers(), anchor, stage.camera().centre(), stage.seconds());
        },
        tr("These layers meet here already, or are locked."));
}

void DepthPanel::edit(const QString &label, const std::function<void(Level &)> &apply,
                      const QString &ifUnchanged)
{
    const Level before = m_bench.document().level();
    m_bench.document().edit(label, apply);
    if (m_bench.document().level() == before)
        emit m_bench.refused(ifUnchanged);
}
