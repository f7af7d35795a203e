#include "motion/backdrops.h"

#include "motion/parallax.h"

#include <QFileInfo>

namespace {

// The mean opacity, from 0 to 255.
int solidity(const Picture &picture)
{
    return qAlpha(picture.pixels.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
}

// The far layers lie close together, as they do in a landscape.
double spreadSpeed(qsizetype index, qsizetype count, bool startsWithSky)
{
    constexpr double nearest = 0.8;
    if (count == 1)
        return startsWithSky ? 0 : 0.5;
    const double share =
        startsWithSky ? double(index) / double(count - 1) : double(index + 1) / double(count);
    return std::round(nearest * std::pow(share, 1.4) * 1000) / 1000;
}

} // namespace

QList<LayerId> addBackdrops(Level &level, QList<Picture> pictures)
{
    constexpr int solid = 250;
    // Artists number their layers from either end; the solid one is the sky.
    if (solidity(pictures.last()) >= solid && solidity(pictures.first()) < solid)
        std::reverse(pictures.begin(), pictures.end());
    const bool startsWithSky = solidity(pictures.first()) >= solid;

    // A set with a sky was drawn to fill a screen.
    const QSize view = gameView(level);
    const double fill = std::ceil(1000.0 * view.height() / pictures.first().size().height()) / 1000;
    const double scale = startsWithSky && pictures.size() > 1 ? std::min(fill, 1000.0) : 1;

    const auto playfield = std::ranges::find_if(
        level.layers, [](const Layer &layer) { return !layer.isGroup() && layer.speed.x() >= 1; });
    LayerPlace place{0, int(playfield - level.layers.begin())};
    const QPointF lowestCamera(0, pixelBounds(level).bottom() - view.height() / 2.0);

    QList<LayerId> added;
    for (const Picture &picture : pictures) {
        const double speed = spreadSpeed(added.size(), pictures.size(), startsWithSky);
        Layer layer = newLayer(level, LayerKind::Image, QFileInfo(picture.path).completeBaseName());
        layer.picture = picture;
        layer.speed = {speed, speed};
        layer.loop.x = true;
        layer.scale = scale;
        added << addLayer(level, layer, place);
        ++place.index;
        setPosition(level, added.last(), Axis::X, 0);
        alignToScreen(level, added.last(), ScreenEdge::Bottom, lowestCamera);
    }
    return added;
}
