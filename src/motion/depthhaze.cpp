#include "motion/depthhaze.h"

#include "level/error.h"
#include "level/properties.h"
#include "motion/backdrops.h"
#include "motion/depth.h"

#include <QBuffer>

namespace {

constexpr QStringView hazeStrengthKey = u"diorama.haze.strength";
constexpr QStringView hazeColorKey = u"diorama.haze.color"; // Tiled may drop the picture when it saves.

QString hazeSetting(const Layer &layer, QStringView key)
{
    const auto found = std::ranges::find(layer.properties, key, &Property::name);
    return found == layer.properties.end() ? QString() : found->value;
}

// Haze is the colour of the horizon, which is the palest band of a sky. The mean of blue and gold is mud.
QColor horizonColor(const QImage &sky)
{
    const QImage bands = sky.scaled(1, 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QRgb palest = bands.pixel(0, 0);
    for (int y = 1; y < bands.height(); ++y)
        palest = std::ranges::max(palest, bands.pixel(0, y), {}, [](QRgb color) { return qGray(color); });
    return palest;
}

Layer newVeil(const Level &level, const Haze &haze)
{
    constexpr QSize size(256, 256); // Large enough that an engine which draws each repeat draws few.
    Layer veil = newLayer(level, LayerKind::Image, {});
    veil.speed = {};
    veil.loop = {true, true};
    veil.locked = true; // So that a click in the scene goes through it.
    veil.properties = {newProperty(hazeColorKey.toString(), "color"),
                       newProperty(hazeStrengthKey.toString(), "float")};
    veil.properties[0].value = haze.color.name(QColor::HexArgb);
    veil.properties[1].value = QString::number(haze.strength);
    Picture &picture = veil.picture;
    picture.pixels = QImage(size, QImage::Format_ARGB32_Premultiplied);
    picture.pixels.fill(haze.color.rgb());
    picture.statedSize = size;
    picture.embeddedFormat = "png";
    QBuffer file(&picture.embedded);
    picture.pixels.save(&file, "png");
    return veil;
}

// Each backdrop that needs a veil in front of it and that veil's opacity, from front to back.
QList<std::pair<LayerId, double>> veilsNeeded(const Level &level, double strength)
{
    constexpr double faintest = 1.0 / 255;
    const LayerId played = playfield(level).value(0);
    QList<FlatLayer> backdrops;
    for (const FlatLayer &flat : flatten(level)) {
        if (flat.layer->id == played)
            break;
        if (!flat.layer->isGroup() && flat.visible && !flat.locked && flat.opacity > 0)
            backdrops.prepend(flat);
    }
    QList<std::pair<LayerId, double>> veils;
    double clear = 1; // The share of a layer's own colour that the veils so far let through.
    for (const FlatLayer &flat : std::as_const(backdrops)) {
        const double wanted = 1 - strength * std::clamp(1 - flat.speed.x(), 0.0, 1.0);
        if (clear - wanted < faintest)
            continue;
        const double ofGroups = flat.opacity / std::min(flat.layer->opacity, 1.0);
        const double opacity = std::min(1.0, (1 - wanted / clear) / ofGroups);
        veils.emplaceBack(flat.layer->id, std::round(opacity * 1000) / 1000);
        clear *= 1 - opacity * ofGroups;
    }
    return veils;
}

} // namespace

bool isVeil(const Layer &layer)
{
    return layer.kind == LayerKind::Image && !hazeSetting(layer, hazeStrengthKey).isEmpty();
}

Haze hazeOf(const Level &level)
{
    const QList<FlatLayer> layers = flatten(level);
    for (const FlatLayer &flat : layers) {
        if (isVeil(*flat.layer))
            return {QColor(hazeSetting(*flat.layer, hazeColorKey)).rgb(),
                    qBound(0.0, hazeSetting(*flat.layer, hazeStrengthKey).toDouble(), 1.0)};
    }
    for (const FlatLayer &flat : layers) {
        if (flat.visible && flat.speed.x() < 1 && isSky(flat.layer->picture))
            return {horizonColor(flat.layer->picture.pixels)};
    }
    constexpr QRgb paleBlue = 0xffc8dcf0;
    return {level.background.isValid() ? level.background.rgb() : paleBlue};
}

void setHaze(Level &level, const Haze &haze)
{
    QList<LayerId> oldIds;
    forEachLayer(std::as_const(level.layers), [&](const Layer &layer) {
        if (isVeil(layer))
            oldIds << layer.id;
    });
    skipUsedIds(level);
    removeLayers(level, oldIds);

    Layer veil = newVeil(level, haze);
    for (const auto &[backdrop, opacity] : veilsNeeded(level, haze.strength)) {
        const LayerPlace place = placeOf(level, backdrop);
        veil.name = Error::tr("%1 haze").arg(findLayer(level, backdrop)->name);
        veil.opacity = opacity;
        // With the ids of the old veils, so that the same haze again changes nothing.
        veil.id = oldIds.isEmpty() ? level.nextLayerId++ : oldIds.takeLast();
        (place.parent == 0 ? level.layers : findLayer(level, place.parent)->children)
            .insert(place.index + 1, veil);
    }
}
