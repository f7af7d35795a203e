#include "formats/arrays.h"
#include "formats/scalars.h"
#include "level/capacity.h"
#include "level/error.h"
#include "level/layertree.h"
#include "level/region.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace arrays {
namespace {

QString identifierFor(const QString &name, QSet<QString> &taken)
{
    static const QRegularExpression illegal(R"([^\p{L}\p{Nd}\p{Mn}\p{Mc}_$]+|\x{2e2f})");
    static const QRegularExpression illegalStart(R"(\A(?=[^\p{L}_$]))");
    // The language's own words, and globals that a script in a browser cannot take over.
    static const QStringList reserved =
        QString("arguments await break case catch class const continue debugger default delete do else enum "
                "eval export extends false finally for function if implements import in instanceof interface "
                "let new null of package private protected public return static super switch this throw true "
                "try typeof var void while with yield Infinity NaN undefined "
                "closed document history location name navigator status top window")
            .split(' ');
    QString stem = name.trimmed().replace(illegal, "_").replace(illegalStart, "_");
    if (stem.isEmpty())
        stem = "layer";
    if (reserved.contains(stem))
        stem += '_';
    QString identifier = stem;
    for (int count = 2; taken.contains(identifier); ++count)
        identifier = stem + '_' + QString::number(count);
    taken << identifier;
    return identifier;
}

// What the layers' cells refer to.
struct Usage
{
    std::set<int> numbers;
    QSet<LayerId> flipping;

    void add(const Layer &layer)
    {
        std::array<Gid, 1021> recent{}; // Spares most lookups. A prime number, so that flips fall apart.
        forEachRow(layer.cells, [&](QPoint, const ChunkRow &row) {
            for (const Gid tile : row) {
                if (gid::number(tile) == 0 || std::exchange(recent[tile % recent.size()], tile) == tile)
                    continue;
                numbers.insert(gid::number(tile));
                if (tile & gid::flags)
                    flipping << layer.id;
            }
        });
    }
};

QStringList settingsOf(const Layer &layer)
{
    const std::initializer_list<std::pair<bool, QString>> settings{
        {!layer.visible, Error::tr("being hidden")},
        {layer.opacity != 1, Error::tr("opacity")},
        {layer.tint.isValid(), Error::tr("tint")},
        {layer.blend != Blend::Normal, Error::tr("blend mode")},
        {!layer.offset.isNull(), Error::tr("offset")},
        {layer.speed != QPointF(1, 1), Error::tr("speed")},
        {layer.loop.x || layer.loop.y, Error::tr("looping")},
        {!layer.drift.isNull(), Error::tr("drift")},
        {layer.scale != 1, Error::tr("scale")},
        {!layer.properties.isEmpty() || !layer.className.isEmpty(), Error::tr("properties")},
    };
    QStringList names;
    for (const auto &[isSet, name] : settings) {
        if (isSet)
            names << name;
    }
    return names;
}

QStringList notesOnLayers(const Level &level, const Usage &usage)
{
    QStringList notes;
    forEachLayer(level.layers, [&](const Layer &layer) {
        if (layer.kind == LayerKind::Objects || layer.kind == LayerKind::Image) {
            notes << Error::tr("“%1” is not a tile layer and is left out.").arg(layer.name);
            return;
        }
        QStringList lost = settingsOf(layer);
        if (layer.isGroup())
            lost.prepend(Error::tr("the grouping of its layers"));
        if (usage.flipping.contains(layer.id))
            lost.prepend(Error::tr("the flips and turns of its tiles"));
        if (!lost.isEmpty())
            notes << Error::tr("Arrays cannot hold this of “%1”: %2.").arg(layer.name, lost.join(", "));
    });
    return notes;
}

QStringList notesOnTiles(const Level &level, const Usage &usage, int gidOfZero)
{
    QList<const Tileset *> used;
    QStringList notes;
    for (const int number : usage.numbers) {
        const auto [tileset, id] = findTile(level.tilesets, number);
        if (tileset && (used.isEmpty() || used.last() != tileset))
            used << tileset;
        if (tileset && tileset->tile(id))
            notes << Error::tr("The animations, shapes and properties of the tiles of “%1” are left out.")
                         .arg(tileset->name);
    }
    QStringList starts;
    for (const Tileset *tileset : used) {
        starts
            << Error::tr("“%1” from %2").arg(tileset->name, QString::number(tileset->firstGid - gidOfZero));
        if (tileset->loaded && !tileset->sheet.isSet())
            notes
                << Error::tr("“%1” is not one sheet; the numbers follow its tiles' ids.").arg(tileset->name);
        else if (tileset->loaded
                 && (tileset->margin != 0 || tileset->spacing != 0 || tileset->tileSize != level.tileSize
                     || !tileset->tileOffset.isNull()))
            notes << Error::tr("The tile size, margin, spacing and offset of “%1” are left out.")
                         .arg(tileset->name);
    }
    if (used.size() > 1)
        notes << Error::tr("The numbers run on through several tilesets: %1.").arg(starts.join(", "));
    notes.removeDuplicates();
    return notes;
}

QStringList notesOnLevel(const Level &level, const QRect &area)
{
    QStringList notes;
    if (level.orientation != Orientation::Orthogonal)
        notes << Error::tr("The arrays do not say that the grid is not orthogonal.");
    if (!area.topLeft().isNull())
        notes << Error::tr("The arrays begin at cell %1, %2.").arg(area.x()).arg(area.y());
    if (!level.properties.isEmpty() || level.background.isValid())
        notes << Error::tr("The level's properties and background colour are left out.");
    return notes;
}

QByteArray rowsOf(const Layer &layer, const QRect &area, int gidOfZero, int empty)
{
    QByteArray text;
    std::vector<Gid> row(area.width());
    std::vector<int> numbers(row.size());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        layer.cells.readRow(QPoint(area.x(), y) - layer.firstCell, row);
        text += "    [";
        std::ranges::transform(row, numbers.begin(), [&](Gid tile) {
            return gid::number(tile) == 0 ? empty : gid::number(tile) - gidOfZero;
        });
        appendNumbers(text, numbers, ", ");
        text.chop(2);
        text += "],\n";
    }
    return text;
}

} // namespace
} // namespace arrays

ExportedArrays exportArrays(const Level &level, const QString &folder, const QString &baseName,
                            Numbering numbering)
{
    const QString path = QDir(folder).filePath(baseName + ".js");
    const auto require = [&](bool holds, const QString &cause) {
        if (!holds)
            throw Error(QDir::toNativeSeparators(path), cause);
    };
    QList<const Layer *> layers;
    arrays::Usage usage;
    QRect area = cellBounds(level);
    forEachLayer(level.layers, [&](const Layer &layer) {
        if (layer.kind != LayerKind::Tiles)
            return;
        layers << &layer;
        usage.add(layer);
        area |= layer.cells.bounds().translated(layer.firstCell);
    });
    require(!layers.isEmpty(), Error::tr("the level has no tile layer to write"));
    require(std::max(area.width(), area.height()) <= capacity::cellsPerSide,
            overLimit(Error::tr("cells along one side"), capacity::cellsPerSide));
    require(layers.size() * area.width() * area.height() <= capacity::cells,
            overLimit(Error::tr("cells in all layers"), capacity::cells));

    // Numbers count from the first tileset in use, so that with only one they are its own.
    const int firstNumber = numbering == Numbering::FromOne ? 1 : 0;
    const Tileset *first =
        usage.numbers.empty() ? nullptr : findTile(level.tilesets, *usage.numbers.begin()).tileset;
    const int gidOfZero = (first ? first->firstGid : 1) - firstNumber;

    QStringList notes = arrays::notesOnLevel(level, area) + arrays::notesOnLayers(level, usage)
                        + arrays::notesOnTiles(level, usage, gidOfZero);
    const QString heading = Error::tr("Layers from back to front. Tiles count from %1; %2 is empty.");
    QByteArrayList pieces{"// " + heading.arg(firstNumber).arg(firstNumber - 1).toUtf8() + '\n'};
    QSet<QString> taken;
    for (const Layer *layer : layers) {
        const QString identifier = arrays::identifierFor(layer->name, taken);
        if (identifier != layer->name)
            notes << Error::tr("The layer “%1” is written as %2.").arg(layer->name, identifier);
        pieces << "\nvar " + identifier.toUtf8() + " = [\n"
               << arrays::rowsOf(*layer, area, gidOfZero, firstNumber - 1) << "];\n";
    }
    return {{{path, pieces}}, notes};
}
