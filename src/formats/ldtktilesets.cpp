#include "formats/ldtktilesets.h"

#include "formats/pictures.h"
#include "formats/scalars.h"

#include <QBuffer>

namespace ldtk {
namespace {

// Gids are handed out while collections still grow, so each has this many set aside.
constexpr int cropsPerCollection = 256;

// Px along a side of the pictures that are made up here.
constexpr int largestSwatch = 256;
constexpr int largestStandIn = 2048;

Picture embeddedPicture(QSize size, const std::function<QRgb(int x, int y)> &colorAt)
{
    Picture picture;
    picture.pixels = QImage(size, QImage::Format_ARGB32_Premultiplied);
    if (picture.pixels.isNull())
        throw std::bad_alloc();
    for (int y = 0; y < size.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(picture.pixels.scanLine(y));
        for (int x = 0; x < size.width(); ++x)
            row[x] = colorAt(x, y);
    }
    QBuffer buffer(&picture.embedded);
    picture.pixels.save(&buffer, "png");
    picture.embeddedFormat = "png";
    picture.statedSize = size;
    return picture;
}

std::optional<int> idAt(const Tileset &tileset, QPoint corner)
{
    const int step = tileset.tileSize.width() + tileset.spacing;
    const QPoint inside = corner - QPoint(tileset.margin, tileset.margin);
    const QPoint cell(inside.x() / step, inside.y() / step);
    const QSize cells = tileset.sheetCells();
    if (cell * step != inside || cells.isEmpty() || !QRect(QPoint(), cells).contains(cell))
        return {};
    return cell.y() * cells.width() + cell.x();
}

} // namespace

Tilesets::Tilesets(Draft &draft, Definitions definitions)
    : m_draft(draft), m_definitions(std::move(definitions))
{}

const Tileset &Tilesets::sheet(Element definition)
{
    const int uid = definition.integer("uid");
    if (!m_sheets.contains(uid)) {
        const Tileset tileset = readSheet(definition);
        m_sheets.insert(uid, m_draft.addTileset(tileset, tileset.gidSpan()));
    }
    return m_draft.level().tilesets.at(m_sheets[uid]);
}

Gid Tilesets::tile(const Element &definition, const QRect &area)
{
    const Tileset &tileset = sheet(definition);
    if (const auto id = idAt(tileset, area.topLeft()); id && area.size() == tileset.tileSize)
        return tileset.firstGid + *id;
    return crop(Picture(tileset.sheet), area);
}

Gid Tilesets::crop(const Picture &picture, const QRect &area)
{
    Gid &gid =
        m_crops[{picture.pixels.cacheKey(), picture.path, area.x(), area.y(), area.width(), area.height()}];
    if (gid != 0)
        return gid;
    QList<Tileset> &tilesets = m_draft.level().tilesets;
    if (m_openCollection < 0 || tilesets[m_openCollection].statedCount == cropsPerCollection) {
        Tileset collection;
        collection.name = Error::tr("Cut-outs");
        m_openCollection = m_draft.addTileset(collection, cropsPerCollection);
    }
    Tileset &collection = tilesets[m_openCollection];
    Tile &tile = collection.describe(collection.statedCount++);
    tile.picture = picture;
    if (area != QRect(QPoint(), picture.size())) {
        tile.cropCorner = area.topLeft();
        tile.cropSize = area.size();
    }
    constexpr QSize largestStated(1 << 16, 1 << 16);
    collection.tileSize = collection.tileSize.expandedTo(area.size()).boundedTo(largestStated);
    gid = collection.firstGid + tile.id;
    return gid;
}

QHash<int, Gid> Tilesets::addValues(Element &layerDefinition, const QList<int> &usedValues)
{
    Tileset tileset;
    tileset.name = Error::tr("%1 values").arg(layerDefinition.text("identifier"));
    const int side = std::min(m_draft.grid(), largestSwatch);
    tileset.tileSize = {side, side};
    if (side != m_draft.grid())
        tileset.renderSize = Tileset::RenderSize::Grid;
    // A collection, as Tiled 1.8 draws the embedded pictures of single tiles but not an embedded sheet.
    QHash<int, Gid> gids;
    QHash<QRgb, Picture> swatches;
    const auto add = [&](int value, const QString &name, const QColor &color) {
        if (gids.contains(value))
            return;
        const QRgb rgb = (color.isValid() ? color : QColor(Qt::gray)).rgb();
        if (!swatches.contains(rgb))
            swatches.insert(rgb, embeddedPicture(tileset.tileSize, [&](int, int) { return rgb; }));
        Tile &tile = tileset.describe(int(gids.size()));
        tile.className = name;
        tile.picture = swatches[rgb];
        tile.properties << plainProperty("value", "int", QString::number(value));
        gids.insert(value, tile.id);
    };
    forEachIn(layerDefinition, "intGridValues", [&](Element &each) {
        add(each.integer("value", int(gids.size()) + 1), each.text("identifier"),
            parseColor(each.scalar("color").value_or("")));
    });
    for (const int value : usedValues)
        add(value, {}, {});
    if (gids.isEmpty())
        return {};

    tileset.stateCounts();
    const int index = m_draft.addTileset(tileset, tileset.gidSpan());
    for (Gid &gid : gids)
        gid += m_draft.level().tilesets.at(index).firstGid;
    return gids;
}

Tileset Tilesets::readSheet(Element &definition)
{
    Tileset tileset;
    tileset.name = definition.text("identifier");
    const int side = integerIn(definition, "tileGridSize", 1, largestGrid);
    tileset.tileSize = {side, side};
    tileset.spacing = integerIn(definition, "spacing", 0, largestGrid, 0);
    tileset.margin = integerIn(definition, "padding", 0, largestGrid, 0);
    const QSize stated(integerIn(definition, "pxWid", 0, farthest, 0),
                       integerIn(definition, "pxHei", 0, farthest, 0));
    refuseHugePicture(stated, tileset.name);

    if (const QString path = definition.path("relPath"); !path.isEmpty()) {
        // Loaded now, because tile ids depend on the real width.
        tileset.sheet.path = path;
        tileset.sheet.pixels = loadPicture(path);
        tileset.sheet.statedSize = tileset.sheet.pixels.isNull() ? stated : tileset.sheet.pixels.size();
    } else {
        const int step = side + tileset.spacing;
        const QSize size = stated.expandedTo(tileset.tileSize).boundedTo({largestStandIn, largestStandIn});
        tileset.sheet = embeddedPicture(size, [&](int x, int y) {
            const bool isEdge = (x - tileset.margin) % step == 0 || (y - tileset.margin) % step == 0;
            return isEdge ? qRgb(96, 96, 96) : qRgb(160, 160, 160);
        });
        m_draft.note(Error::tr("The picture of the tileset “%1” is not part of the project; grey squares "
                               "stand in for its tiles.")
                         .arg(tileset.name));
    }
    readTileData(definition, tileset);
    tileset.stateCounts();
    return tileset;
}

void Tilesets::readTileData(Element &definition, Tileset &tileset)
{
    // LDtk counts a column that the picture's edge cuts short; Tiled does not.
    const int step = tileset.tileSize.width() + tileset.spacing;
    const int columns = std::max(1, (definition.integer("pxWid") - 2 * tileset.margin + step - 1) / step);
    const auto describe = [&](int ldtkId, const Property &property) {
        const auto start = [&](int cell) { return floorToInt(tileset.margin + double(cell) * step); };
        if (const auto id = idAt(tileset, {start(ldtkId % columns), start(ldtkId / columns)}))
            tileset.describe(*id).properties << property;
        else
            m_draft.note(Error::tr("Data on tiles that the edge of the tileset “%1” cuts short is left out.")
                             .arg(tileset.name));
    };
    forEachIn(definition, "customData", [&](Element &each) {
        describe(each.integer("tileId"), plainProperty("ldtk.data", "string", each.text("data")));
    });
    QMap<int, QStringList> tags;
    forEachIn(definition, "enumTags", [&](Element &each) {
        const QString tag = each.text("enumValueId");
        for (const int id : each.integers("tileIds"))
            tags[id] << tag;
    });
    for (const auto &[id, names] : tags.asKeyValueRange())
        describe(id, plainProperty("ldtk.tags", "string", names.join(',')));
    std::ranges::sort(tileset.tileOrder);
}

} // namespace ldtk
