#include "render/terrainwall.h"

namespace {

QRgb inInk(const QColor &color, const Ink &ink)
{
    if (!color.isValid())
        return 0;
    return qPremultiply(QColor::fromRgbF(color.redF() * ink.tint.redF(), color.greenF() * ink.tint.greenF(),
                                         color.blueF() * ink.tint.blueF(),
                                         color.alphaF() * ink.tint.alphaF() * float(ink.opacity))
                            .rgba());
}

// How much of a pixel that ends at that depth lies beyond a line across its column, out of 255.
quint32 shareBeyond(double end, double left, double right)
{
    const double least = end - std::max(left, right);
    const double most = end - std::min(left, right);
    if (most <= 0 || least >= 1)
        return most <= 0 ? 0 : 255;
    const auto area = [](double depth) {
        return depth < 0 ? 0 : depth < 1 ? depth * depth / 2 : depth - 0.5;
    };
    return qRound(
        255 * (most - least < 1e-6 ? std::min(most, 1.0) : (area(most) - area(least)) / (most - least)));
}

// The pixel of a repeating picture at a place, where the picture is `period` long and has `pixels`.
int repeatedPixel(double place, int period, int pixels)
{
    const double turns = place / period;
    return std::clamp(floorToInt((turns - std::floor(turns)) * pixels), 0, pixels - 1);
}

} // namespace

WallPainter::WallPainter(const Land &land, const Picture &picture, const Ink &ink) : m_land(land), m_ink(ink)
{
    if (land.terrain().fill == TerrainFill::Picture && !picture.pixels.isNull())
        m_picture.emplace(picture.pixels, picture.pixels.rect(), ink);
}

// The line's inner side is where a disc rolled along the surface reaches, so it is as wide on any slope.
WallPainter::Profile WallPainter::profile(int width, const Mapping &mapping) const
{
    const Terrain &terrain = m_land.terrain();
    const double radius = terrain.edgeColor.isValid() ? terrain.edgeWidth * mapping.scale.x() : 0;
    const int margin = std::min(floorToInt(radius), 1024);
    std::vector<double> depths;
    for (int x = -margin; x <= width + margin; ++x) {
        const double y = m_land.edge((x - mapping.shift.x()) / mapping.scale.x());
        depths.push_back(terrain.inward() * mapping.map({0, y}).y());
    }
    Profile result{{depths.begin() + margin, depths.end() - margin}, {}};
    result.underLine = result.surface;
    const int stride = margin / 16 + 1;
    for (int aside = -margin / stride * stride; aside <= margin; aside += stride) {
        const double reach = std::sqrt(radius * radius - aside * aside);
        for (int x = 0; x <= width; ++x)
            result.underLine[x] = std::max(result.underLine[x], depths[x + margin + aside] + reach);
    }
    return result;
}

QRgb WallPainter::colorAt(double y) const
{
    const Terrain &terrain = m_land.terrain();
    const QRgb color = inInk(terrain.color, m_ink);
    if (terrain.fill != TerrainFill::Gradient)
        return color;
    const QRgb deep = inInk(terrain.deepColor, m_ink);
    const double depth = terrain.side == Side::Floor ? y - terrain.top() : terrain.bottom() - y;
    const double share = std::clamp(depth / terrain.depth, 0.0, 1.0);
    const auto mix = [&](int (*part)(QRgb)) {
        return qRound(part(color) + (part(deep) - part(color)) * share);
    };
    return qRgba(mix(qRed), mix(qGreen), mix(qBlue), mix(qAlpha));
}

void WallPainter::paint(Canvas &canvas, const Mapping &mapping, std::optional<QRgb> flat)
{
    const Terrain &terrain = m_land.terrain();
    const int width = canvas.rect().width();
    const auto [surface, underLine] = profile(width, mapping);
    const double highest = std::ranges::min(surface);
    const double deepest = std::ranges::max(underLine);
    const QRgb line = inInk(terrain.edgeColor, m_ink);
    const quint32 throughLine = 255 - terrain.edgeColor.alpha();

    const QImage *picture = m_picture ? &m_picture->shrunk(std::min(1.0, mapping.scale.x())) : nullptr;
    std::vector<int> columns;
    for (int x = 0; picture && x < width; ++x) {
        columns.push_back(repeatedPixel((x + 0.5 - mapping.shift.x()) / mapping.scale.x(),
                                        m_picture->size().width(), picture->width()));
    }
    std::vector<QRgb> fill(width);
    for (int y = 0; y < canvas.rect().height(); ++y) {
        const double end = terrain.side == Side::Floor ? y + 1 : -y;
        if (end <= highest)
            continue;
        const double inLayer = (y + 0.5 - mapping.shift.y()) / mapping.scale.y();
        QRgb common = ~QRgb(); // The bits that the whole row has.
        if (picture) {
            const auto *from = reinterpret_cast<const QRgb *>(picture->constScanLine(
                repeatedPixel(inLayer, m_picture->size().height(), picture->height())));
            for (int x = 0; x < width; ++x)
                common &= fill[x] = from[columns[x]];
        } else {
            common = flat ? *flat : colorAt(inLayer);
            std::ranges::fill(fill, common);
        }
        QRgb *row = canvas.pixels()[y];
        if (end - 1 >= deepest && qAlpha(common) == 255) {
            std::ranges::copy(fill, row);
            continue;
        }
        for (int x = 0; x < width; ++x) {
            const quint32 inWall = shareBeyond(end, surface[x], surface[x + 1]);
            if (inWall == 0)
                continue;
            QRgb pixel = fill[x];
            if (const quint32 inFill = std::min(inWall, shareBeyond(end, underLine[x], underLine[x + 1]));
                inFill < 255)
                pixel = faded(pixel, inFill) + faded(line + faded(pixel, throughLine), inWall - inFill);
            if (flat == 0U)
                pixel = faded(pixel, qAlpha(row[x]));
            row[x] = qAlpha(pixel) == 255 ? pixel : pixel + faded(row[x], 255 - qAlpha(pixel));
        }
    }
}
