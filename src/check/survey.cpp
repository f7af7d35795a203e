#include "check/survey.h"

#include "level/playfields.h"
#include "level/playproperties.h"
#include "motion/depth.h"
#include "motion/parallax.h"
#include "motion/playtest.h"

#include <QLocale>

namespace {

// Narrows the camera's bounds by what moves it.
Reach reachOf(Level level, QSize view)
{
    level.view = view;
    Reach reach{view, firstCamera(level), cameraRange(level, view), {}};
    QPointF low = reach.cameras.topLeft();
    QPointF high = reach.cameras.bottomRight();

    const std::optional<HeroStart> hero = findHero(level);
    const auto heroIs = [&](Body body) {
        return hero && settingsOf(level, *hero->object, heroFields()).body == body;
    };
    bool scrolls = level.camera.mode == CameraMode::Auto;
    if (scrolls) {
        World world;
        world.setLevel(level);
        scrolls = std::ranges::all_of(
            world.zones(), [](const Zone &zone) { return zone.settings.mode == CameraMode::Default; });
    }
    const QRectF bounds = pixelBounds(level);
    for (const Axis axis : bothAxes) {
        const double start = along(reach.start, axis);
        const double speed = along(level.camera.speed, axis);
        const bool groundLoops = std::ranges::any_of(flatten(level), [&](const FlatLayer &flat) {
            return flat.layer->solid && flat.layer->loop[axis];
        });
        if (scrolls && (speed != 0 || !heroIs(Body::Walker))) {
            along(low, axis) = speed >= 0 ? start : along(low, axis);
            along(high, axis) = speed <= 0 ? start : along(high, axis);
        } else if (!level.bounded && hero && !heroIs(Body::Flyer) && !groundLoops
                   && level.camera.mode != CameraMode::Free) {
            // The hero has nothing to stand on outside the level.
            along(low, axis) = std::min(start, along(bounds.topLeft(), axis));
            along(high, axis) = std::max(start, along(bounds.bottomRight(), axis));
        }
        constexpr double farEnough = 1e9;
        reach.isEndless[axis] = along(high - low, axis) > 2 * farEnough;
        along(low, axis) = std::max(along(low, axis), start - farEnough);
        along(high, axis) = std::min(along(high, axis), start + farEnough);
    }
    reach.cameras = {low, high};
    return reach;
}

QRectF sweptArea(const Survey &survey, const Leaf &leaf)
{
    QRectF area;
    for (const Reach &reach : survey.reaches) {
        const auto [left, right] = survey.travel(leaf, reach, Axis::X);
        const auto [top, bottom] = survey.travel(leaf, reach, Axis::Y);
        area |= QRectF(QPointF(-right - reach.trimmed, -bottom),
                       QPointF(reach.view.width() + reach.trimmed - left, reach.view.height() - top));
    }
    return area;
}

} // namespace

bool Leaf::hasArt() const
{
    return !layer->picture.pixels.isNull() || !layer->cells.isEmpty()
           || std::ranges::any_of(layer->objects,
                                  [](const Object &each) { return each.gid != 0 && each.visible; });
}

Survey::Survey(const Level &checked, CheckMemory &kept, Progress &progress)
    : level(checked), memory(kept), bounds(pixelBounds(level)), m_progress(progress)
{
    for (const LayerId id : playfield(level))
        m_playfield << id;
    auto painters = std::exchange(memory.painters, {});
    for (const FlatLayer &flat : flatten(level)) {
        const Layer &layer = *flat.layer;
        if (layer.isGroup() || !flat.visible || flat.opacity <= 0)
            continue;
        leaves.append({flat, leaves.size(), loopsOf(layer, bounds),
                       contentBounds(level, flat).translated(-flat.offset)});
        m_fastest = std::max({m_fastest, std::abs(flat.speed.x()), std::abs(flat.speed.y())});
        if (auto old = painters.extract(layer.id); old && old.mapped()->follow(level, layer, bounds)) {
            old.mapped()->trim();
            memory.painters.insert(std::move(old));
        }
    }
    m_firstPlayed =
        std::ranges::find_if(leaves, [&](const Leaf &leaf) { return isPlayfield(leaf); }) - leaves.begin();
    for (const QSize view : gameViews(level)) {
        yield();
        reaches << reachOf(level, view);
    }
    // The default width is a guess, and nobody is to blame for what it shows beside the level.
    if (Reach &reach = reaches.first(); level.view.width() <= 0 && level.bounded) {
        const int width = std::clamp(floorToInt(bounds.width()), 1, reach.view.width());
        reach.trimmed = (reach.view.width() - width) / 2.0;
        reach.view.setWidth(width);
    }
    for (Leaf &leaf : leaves)
        leaf.swept = sweptArea(*this, leaf);
}

bool Survey::isBackdrop(const Leaf &leaf) const
{
    const bool isPicture = leaf.layer->kind == LayerKind::Image;
    const bool movesWithLevel = leaf.speed == QPointF(1, 1);
    if (!leaf.hasArt() || isPlayfield(leaf))
        return false;
    const QSizeF screen = reaches.first().view;
    const QSizeF size = leaf.content.size();
    if (!isPicture
        && (movesWithLevel || level.orientation != Orientation::Orthogonal || size.width() < screen.width()))
        return false;
    // In front, what stands still is a frame or a status bar, and what moves with the level is a prop.
    if (!isBehindPlayfield(leaf) && (leaf.speed.x() == 0 || (movesWithLevel && !leaf.loops.x.repeats)))
        return false;
    const Loop &loop = leaf.loops.x;
    return size.width() >= screen.width() / 2 || (loop.repeats && loop.period <= loop.length)
           || (isPicture && leaf.index == 0 && size.width() >= screen.width() / 4
               && size.height() >= screen.height() / 2);
}

QPointF Survey::originOnScreen(const FlatLayer &flat, const Sight &sight) const
{
    return halfOf(sight.view) + layerShift(flat, level.parallaxOrigin, sight.camera, sight.seconds);
}

std::pair<double, double> Survey::travel(const FlatLayer &flat, const Reach &reach, Axis axis) const
{
    const double first = along(originOnScreen(flat, {reach.view, reach.cameras.topLeft()}), axis);
    const double last = along(originOnScreen(flat, {reach.view, reach.cameras.bottomRight()}), axis);
    const double drift = along(flat.layer->drift, axis);
    return {drift < 0 ? -endless : std::min(first, last), drift > 0 ? endless : std::max(first, last)};
}

QList<double> Survey::camerasShowing(const Leaf &leaf, const Reach &reach, Axis axis, double seconds,
                                     double low, double high, int most) const
{
    const double screen = along(QSizeF(reach.view), axis);
    const double origin = along(originOnScreen(leaf, {reach.view, {}, seconds}), axis);
    const double speed = along(leaf.speed, axis);
    double first = along(reach.cameras.topLeft(), axis);
    double last = along(reach.cameras.bottomRight(), axis);
    if (speed != 0) {
        const double entering = (origin + low - screen) / speed;
        const double leaving = (origin + high) / speed;
        first = std::max(first, std::min(entering, leaving));
        last = std::min(last, std::max(entering, leaving));
    }
    if (!(first <= last) || (speed == 0 && (origin + low > screen || origin + high < 0)))
        return {};

    // From one to the next, no layer moves by more than half a screen.
    const int steps = std::clamp(floorToInt((last - first) * m_fastest / (screen / 2)) + 1, 2, most - 2);
    const double start = std::clamp(along(reach.start, axis), first, last);
    QList<double> cameras{start};
    for (int i = 0; i <= steps; ++i)
        cameras << std::lerp(first, last, double(i) / steps);
    std::ranges::sort(cameras, {}, [&](double camera) { return std::abs(camera - start); });
    cameras.erase(std::unique(cameras.begin(), cameras.end()), cameras.end());
    return cameras;
}

QImage Survey::look(const Leaf &leaf, const Sight &sight, const QRect &area) const
{
    yield();
    const Style style{1, {leaf.tint, leaf.opacity}};
    std::unique_ptr<LayerPainter> &painter = memory.painters[leaf.layer->id];
    if (!painter)
        painter = std::make_unique<LayerPainter>(level, *leaf.layer, bounds, style);
    else if (painter->style() != style)
        painter->setStyle(style);

    const QPointF origin = originOnScreen(leaf, sight);
    const QPointF corner = area.topLeft() - QPointF(snapped(origin.x()), snapped(origin.y()));
    if (area.isEmpty() || !(corner.manhattanLength() < 100 * endless)
        || !painter->mayShowIn({corner, area.size()}))
        return {};
    QImage pixels(area.size(), QImage::Format_ARGB32_Premultiplied);
    Span span;
    return painter->paint(pixels, corner, millisecondsIn(sight.seconds), span) ? pixels : QImage();
}

QString Survey::describe(const Sight &sight) const
{
    const QString x = decimal(sight.camera.x(), 1);
    const QString y = decimal(sight.camera.y(), 1);
    const QString seconds = decimal(sight.seconds, 1);
    if (sight.view == reaches.first().view) {
        return sight.seconds > 0
                   ? tr("It shows after %1 s, with the camera at x = %2 and y = %3.").arg(seconds, x, y)
                   : tr("It shows with the camera at x = %1 and y = %2.").arg(x, y);
    }
    const QString width = QString::number(sight.view.width());
    const QString height = QString::number(sight.view.height());
    return sight.seconds > 0
               ? tr("It shows after %1 s on a screen of %2 × %3, with the camera at x = %4 and y = %5.")
                     .arg(seconds, width, height, x, y)
               : tr("It shows on a screen of %1 × %2, with the camera at x = %3 and y = %4.")
                     .arg(width, height, x, y);
}

std::pair<double, double> spanOf(const Leaf &leaf, Axis axis)
{
    if (leaf.loops[axis].repeats)
        return {-endless, endless};
    return {along(leaf.content.topLeft(), axis), along(leaf.content.bottomRight(), axis)};
}

double repeatInView(const Survey &survey, const Leaf &leaf, const Sight &sight, Axis axis)
{
    const double middle =
        along(halfOf(sight.view) - survey.originOnScreen(leaf, sight), axis) / leaf.layer->scale;
    return std::floor((middle - leaf.loops[axis].start) / leaf.loops[axis].period);
}

int colorDistance(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))});
}

QString layerName(const Layer &layer)
{
    return layer.name.isEmpty() ? '#' + QString::number(layer.id) : layer.name;
}

QString decimal(double value, int places)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double unit = std::pow(10, places);
    return locale.toString(std::round(value * unit) / unit + 0.0, 'g', 12);
}

QString pixelCount(double length)
{
    return QString::number(std::ceil(length - 1e-6), 'g', 15);
}

QString sentences(const QStringList &whole)
{
    return whole.join(' ');
}
