#include "scene/herostandin.h"

#include "level/objects.h"
#include "motion/outlines.h"
#include "render/heroactor.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

#include <QPainter>

HeroStandIn::HeroStandIn(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    bench.view().addOverlay(*this, [this](QPainter &painter, const QTransform &toScreen, const QRect &) {
        draw(painter, toScreen);
    });
    connect(&bench.document(), &Document::opened, this, [this] { m_searches.clear(); });
}

void HeroStandIn::draw(QPainter &painter, const QTransform &levelToScreen)
{
    SceneView &view = m_bench.view();
    if (view.stage().isDriven() || !view.showsShapes())
        return;
    const Level &level = view.shownLevel();
    const Object *hero = nullptr;
    LayerId home = 0;
    forEachLayer(level.layers, [&](const Layer &layer) {
        if (!hero && (hero = heroIn(layer)))
            home = layer.id;
    });
    const std::optional<FlatLayer> flat = hero ? flatLayer(level, home) : std::nullopt;
    if (!flat || !flat->visible || !hero->visible || level.orientation != Orientation::Orthogonal)
        return;
    dress(*hero);
    QRectF box = frameOf(level, *Grid::of(level), *hero).bounds();
    if (box.isEmpty()) // It stands on its point.
        box = {box.center() - QPointF(m_actor->box.width() / 2, m_actor->box.height()), m_actor->box.size()};
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage((m_bench.toSeen(*flat) * levelToScreen).mapRect(box), m_actor->sheet, m_actor->area);
}

const Object *HeroStandIn::heroIn(const Layer &layer)
{
    if (layer.objects.isEmpty())
        return nullptr;
    Search &search = m_searches[layer.id];
    const auto standsIn = [](const Object &object) {
        return !object.gid && isClass(object.className, "hero");
    };
    if (std::exchange(search.objects, layer.objects).anyUnshared(layer.objects, standsIn)) {
        const auto found = std::ranges::find_if(layer.objects, standsIn);
        search.hero = found == layer.objects.end() ? nullptr : &*found;
    }
    return search.hero;
}

// A playtest of the hero alone knows its art and its size.
void HeroStandIn::dress(const Object &hero)
{
    const std::pair wanted(hero, m_bench.document().level().tileSize);
    if (std::exchange(m_dressed, wanted) == wanted && m_actor)
        return;
    Level alone = blankLevel({1, 1}, wanted.second, {});
    alone.layers.first().kind = LayerKind::Objects;
    alone.layers.first().objects << hero;
    m_actor = heroActor(Playtest(alone));
}
