#include "motion/backdrops.h"

#include "motion/parallax.h"

#include <QFileInfo>

#include <map>

namespace {

// The mean opacity, from 0 to 255.
int solidity(const QImage &pixels)
{
    return qAlpha(pixels.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
}

constexpr int solid = 250;

// Such as clouds: nothing of it stands on its bottom edge.
bool floats(const Picture &picture)
{
    return solidity(picture.pixels.copy(0, picture.size().height() - 1, picture.size().width(), 1)) == 0;
}

// Numbered pictures keep their order, from whichever end has the sky. Of others, the sky is farthest,
// then what floats, then the land that rises highest.
void sortFarToNear(QList<Picture> &pictures)
{
    const auto isNumbered = [](const Picture &picture) {
        return std::ranges::any_of(QFileInfo(picture.path).fileName(), [](QChar c) { return c.isDigit(); });
    };
    if (!std::ranges::all_of(pictures, isNumbered)) {
        std::multimap<std::tuple<bool, bool, qint64>, Picture> byNearness; // Equals keep their order.
        for (const Picture &picture : std::as_const(pictures)) {
            const int share = solidity(picture.pixels);
            byNearness.emplace(
                std::tuple(share < solid, !floats(picture), -qint64(share) * picture.size().height()),
                picture);
        }
        std::ranges::transform(byNearness, pictures.begin(), [](const auto &entry) { return entry.second; });
    } else if (solidity(pictures.last().pixels) >= solid && solidity(pictures.first().pixels) < solid) {
        std::reverse(pictures.begin(), pictures.end());
    }
}

bool isForeground(const Picture &picture)
{
    return QFileInfo(picture.path).fileName().contains("foreground", Qt::CaseInsensitive);
}

// In front of the backdrops that are there, where it is sure to show.
double speedAmongOthers(const Level &level)
{
    double nearest = 0;
    for (const Layer &layer : level.layers) {
        if (layer.speed.x() < 1)
            nearest = std::max(nearest, layer.speed.x());
    }
    return std::floor((nearest + 1) / 2 * 1000) / 1000;
}

} // namespace

bool isSky(const Picture &picture)
{
    return !picture.pixels.isNull() && solidity(picture.pixels) >= solid;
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

QList<LayerId> addBackdrops(Level &level, QList<Picture> pictures)
{
    sortFarToNear(pictures);
    const auto behind =
        std::stable_partition(pictures.begin(), pictures.end(), std::not_fn(isForeground)) - pictures.begin();
    const bool startsWithSky = isSky(pictures.first());

    // A set with a sky was drawn to fill a screen.
    const QSize view = gameView(level);
    const double fill = std::ceil(1000.0 * view.height() / pictures.first().size().height()) / 1000;
    const double scale = startsWithSky && pictures.size() > 1 ? std::min(fill, 1000.0) : 1;

    const QPointF lowestCamera(0, pixelBounds(level).bottom() - view.height() / 2.0);

    QList<LayerId> added;
    for (const Picture &picture : pictures) {
        constexpr double foregroundSpeed = 1.5;
        const bool joins = behind == 1 && !startsWithSky;
        const double speed = isForeground(picture) ? foregroundSpeed
                             : joins               ? speedAmongOthers(level)
                                                   : spreadSpeed(added.size(), behind, startsWithSky);
        Layer layer = newLayer(level, LayerKind::Image, QFileInfo(picture.path).completeBaseName());
        layer.picture = picture;
        layer.speed = {speed, speed};
        layer.loop.x = true;
        layer.scale = scale;
        // A set with a sky covers the backdrops that are there; other pictures go among them.
        const double limit = startsWithSky && speed < 1 ? 1 : speed + 1e-6;
        const auto nearer =
            std::ranges::find_if(level.layers, [&](const Layer &other) { return other.speed.x() >= limit; });
        added << addLayer(level, layer, {0, int(nearer - level.layers.begin())});
        setPosition(level, added.last(), Axis::X, 0);
        alignToScreen(level, added.last(), floats(picture) ? ScreenEdge::Top : ScreenEdge::Bottom,
                      lowestCamera);
    }
    return added;
}
