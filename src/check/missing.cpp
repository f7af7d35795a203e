#include "check/rules.h"
#include "level/grid.h"
#include "level/objectgeometry.h"
#include "level/objects.h"
#include "level/references.h"

#include <QDir>

namespace {

// Tells the tile numbers that no tileset has. One whose file or sheet is missing may have any.
class Strays
{
public:
    explicit Strays(const QList<Tileset> &tilesets) : m_tilesets(tilesets) {}

    bool has(Gid gid)
    {
        const int number = gid::number(gid);
        Recent &recent = m_recent[number % m_recent.size()];
        if (recent.number != number) {
            const auto [tileset, id] = findTile(m_tilesets, gid);
            recent = {number,
                      number != 0
                          && (!tileset
                              || (tileset->loaded && !tileset->sheet.isMissing() && !tileset->pixels(id)))};
        }
        return recent.isStray;
    }

    bool has(const Object &object) { return !object.prototype && has(object.gid); }

private:
    struct Recent
    {
        int number = 0;
        bool isStray = false;
    };

    const QList<Tileset> &m_tilesets;
    std::array<Recent, 4096> m_recent{};
};

void forEachStrayCell(const Cells &cells, Strays &strays, const std::function<void()> &perChunk,
                      const std::function<void(QPoint, Gid)> &visit)
{

    for (const QRect &chunk : cells.chunks()) {
        perChunk();
        forEachRow(cells, chunk, [&](QPoint start, const ChunkRow &row) {
            for (int i = 0; i < Cells::chunkSide; ++i) {
                if (row[i] != 0 && strays.has(row[i]))
                    visit(start + QPoint(i, 0), row[i]);
            }
        });
    }
}

// Objects keep their names and properties, as rectangles.
void clearStrays(Level &level, LayerId id)
{
    Layer &layer = *findLayer(level, id);
    Strays strays(level.tilesets);
    forEachStrayCell(
        Cells(layer.cells), strays, [] {}, [&](QPoint cell, Gid) { layer.cells.set(cell, 0); });
    for (Object &object : layer.objects) {
        if (strays.has(object))
            dropTile(level, object);
    }
}

std::optional<Problem> strayTiles(const Survey &survey, const FlatLayer &flat, Strays &strays)
{
    const Layer &layer = *flat.layer;
    const auto grid = Grid::of(survey.level);
    int count = 0;
    std::tuple<int, int, Gid> first{std::numeric_limits<int>::max(), 0, 0}; // Column, row, tile.
    forEachStrayCell(
        layer.cells, strays, [&] { survey.yield(); },
        [&](QPoint cell, Gid gid) {
            first = std::min(first, {cell.x() + layer.firstCell.x(), cell.y() + layer.firstCell.y(), gid});
            ++count;
        });
    const auto [column, row, gid] = first;
    QRectF box = count > 0 ? grid->bounds({column, row, 1, 1}) : QRectF();
    QString place = Survey::tr("The first is number %1, in column %2 and row %3.")
                        .arg(gid::number(gid))
                        .arg(column)
                        .arg(row);
    for (const Object &object : layer.objects) {
        if (strays.has(object) && count++ == 0) {
            box = frameOf(survey.level, *grid, object).bounds();
            place = Survey::tr("The first is number %1, on object %2.")
                        .arg(gid::number(object.gid))
                        .arg(object.id);
        }
    }
    if (count == 0)
        return {};

    const Reach &reach = survey.reaches.first();
    box = {box.topLeft() * layer.scale, box.size() * layer.scale};
    Sight sight{reach.view, reach.start};
    const QPointF offCentre = survey.originOnScreen(flat, sight) + box.center() - halfOf(reach.view);
    for (const Axis axis : bothAxes)
        along(sight.camera, axis) +=
            along(flat.speed, axis) == 0 ? 0 : along(offCentre, axis) / along(flat.speed, axis);
    return Problem{
        sentences({Survey::tr("“%1” has tiles that no tileset holds (%2 in all).")
                       .arg(layerName(layer), QString::number(count)),
                   place, Survey::tr("Add the tileset, or clear them.")}),
        layer.id,
        {},
        Sighting{sight, box},
        {{Survey::tr("Clear Those Tiles"), [id = layer.id](Level &level) { clearStrays(level, id); }}}};
}

} // namespace

Problems findMissing(const Survey &survey)
{
    const QList<FlatLayer> layers = flatten(survey.level);
    QHash<QString, LayerId> users;
    for (const FlatLayer &flat : layers) {
        users[flat.layer->picture.path] = flat.layer->id;
        for (const Object &object : flat.layer->objects) {
            if (object.prototype && !object.prototype->loaded)
                users[object.prototype->path] = flat.layer->id;
        }
    }
    Problems problems;
    for (const QString &path : missingFiles(survey.level)) {
        const QString text =
            QFileInfo::exists(path)
                ? Survey::tr("%1 cannot be read. Repair it, or point the level at another file.")
                : Survey::tr("%1 is missing. Put it back, or point the level at its new place.");
        problems.append({text.arg(QDir::toNativeSeparators(path)),
                         users.value(path),
                         path,
                         {},
                         {{.label = Survey::tr("Locate…"), .locates = true}}});
    }
    Strays strays(survey.level.tilesets);
    for (const FlatLayer &flat : layers) {
        if (const std::optional<Problem> problem = strayTiles(survey, flat, strays))
            problems << *problem;
    }
    return problems;
}
