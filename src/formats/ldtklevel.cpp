#include "formats/ldtklevel.h"

#include "formats/ldtkentities.h"
#include "formats/ldtktiles.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "formats/scalars.h"

#include <numeric>

namespace ldtk {
namespace {

// The largest grid that those of the layers with cells are multiples of. If that would be too fine to paint
// on, the finest of theirs.
int commonGrid(std::span<Element> layers, int defaultGrid)
{
    QList<int> filled;
    QList<int> empty;
    for (Element &layer : layers) {
        const auto holds = [&](const char *key) { return hasItems(layer, key); };
        const bool isFilled =
            std::ranges::any_of(std::array{"gridTiles", "autoLayerTiles", "intGridCsv", "intGrid"}, holds);
        if (layer.text("__type") != u"Entities")
            (isFilled ? filled : empty) << gridOf(layer);
    }
    const QList<int> &grids = filled.isEmpty() ? empty : filled;
    if (grids.isEmpty())
        return defaultGrid;
    const int finest = std::ranges::min(grids);
    const int common = std::accumulate(grids.begin(), grids.end(), 0, std::gcd<int, int>);
    return common * 4 >= finest ? common : finest;
}

class LevelReader
{
public:
    LevelReader(Element &project, Element &level, Progress &progress)
        : m_project(project), m_level(level), m_progress(progress), m_layers(listIn(level, "layerInstances")),
          m_layerDefinitions(definitionsIn(project, "layers")),
          m_defaultGrid(integerIn(project, "defaultGridSize", 1, largestGrid, 16)),
          m_draft(level, commonGrid(m_layers, m_defaultGrid)),
          m_tilesets(m_draft, definitionsIn(project, "tilesets")),
          m_entities(m_draft, m_tilesets, project, m_layers)
    {}

    Imported read() &&
    {
        readTraits();
        readBackground();
        m_progress.expect(std::ssize(m_layers));
        std::ranges::reverse(m_layers); // LDtk lists the front one first.
        for (Element &layer : m_layers) {
            readLayer(layer);
            m_progress.advance();
        }
        return std::move(m_draft).finished();
    }

private:
    void readTraits()
    {
        Level &level = m_draft.level();
        level.background = parseColor(m_level.scalar("__bgColor").value_or(""));
        level.properties = fieldsOf(m_level, m_entities.scope(m_defaultGrid), m_draft);
        for (const auto &[key, type] : {std::pair{"identifier", "string"},
                                        {"iid", "string"},
                                        {"worldDepth", "int"},
                                        {"worldX", "int"},
                                        {"worldY", "int"}}) {
            if (const QString value = m_level.text(key); !value.isEmpty())
                level.properties << plainProperty(QString("ldtk.") + key, type, value);
        }
        if (level.size * m_draft.grid() != m_draft.pixels())
            m_draft.note(Error::tr("The level is rounded up from %1 x %2 pixels to whole cells.")
                             .arg(m_draft.pixels().width())
                             .arg(m_draft.pixels().height()));
    }

    void readBackground()
    {
        const QString stored = m_level.text("bgRelPath");
        if (stored.isEmpty())
            return;
        Picture picture;
        picture.path = resolvedPath(folderOf(m_project.file().path()), stored);
        picture.pixels = loadPicture(picture.path);
        picture.statedSize = picture.pixels.size();

        QRectF crop(QPointF(), picture.size());
        QRectF box = crop;
        if (std::optional<Element> placed = m_level.child("__bgPos")) {
            const QList<double> area = numbersIn(*placed, "cropRect", 4);
            const QPointF scale = pointIn(*placed, "scale");
            crop = {area[0], area[1], area[2], area[3]};
            box = {pointIn(*placed, "topLeftPx"), QSizeF(area[2] * scale.x(), area[3] * scale.y())};
        }
        const QRect cut(crop.topLeft().toPoint(), crop.size().toSize());
        const bool repeats = m_level.text("bgPos") == u"Repeat";
        const bool isPlain = cut == QRect(QPoint(), picture.size()) && box.size() == crop.size();

        // An image layer can be neither cut nor stretched, but a tile object can.
        const bool isImage = repeats || isPlain || cut.isEmpty() || box.isEmpty();
        Layer layer = m_draft.newLayer(isImage ? LayerKind::Image : LayerKind::Objects,
                                       Error::tr("Background picture"));
        if (isImage) {
            const QPointF pivot(shareIn(m_level, "bgPivotX", 0.5), shareIn(m_level, "bgPivotY", 0.5));
            layer.picture = picture;
            layer.loop = {repeats, repeats};
            layer.offset =
                repeats ? times(pivot, 2 * halfOf(m_draft.pixels() - picture.size())) : box.topLeft();
        } else {
            layer.objects << m_draft.newTileObject(m_tilesets.crop(picture, cut), box);
        }
        m_draft.level().layers << layer;
    }

    void readLayer(Element &instance)
    {
        Element definition = definitionFor(instance, "layerDefUid", m_layerDefinitions);
        const QString name = instance.text("__identifier");
        QList<Layer> parts = partsOf(instance, definition);
        if (parts.isEmpty())
            return;

        const double oldFactor = definition.number("parallaxFactor");
        const QPointF factor(std::clamp(definition.number("parallaxFactorX", oldFactor), -1.0, 1.0),
                             std::clamp(definition.number("parallaxFactorY", oldFactor), -1.0, 1.0));
        const bool scales = definition.flag("parallaxScaling", true);
        const double scale = scales ? std::max(0.01, 1 - factor.x()) : 1;
        for (Layer &part : parts) {
            part.scale = scale;
            part.offset *= scale;
        }
        if (scale != 1)
            m_draft.note(
                Error::tr("Parallax scaling is kept as the layers' scale, which Tiled does not show."));

        Layer layer = parts.size() == 1 ? parts.takeFirst() : m_draft.newLayer(LayerKind::Group, name);
        layer.name = name;
        layer.children = parts;
        layer.visible = layer.visible && instance.flag("visible", true);
        layer.opacity *= shareIn(instance, "__opacity", 1);
        layer.speed = QPointF(1, 1) - factor;
        layer.offset += offsetOf(instance) * scale;
        if (!scales) { // Such a layer is in its place when the camera is on its centre.
            const QSize ownOffset(instance.integer("pxOffsetX"), instance.integer("pxOffsetY"));
            layer.offset -= times(factor, halfOf(m_draft.pixels() - ownOffset));
        }
        m_draft.level().layers << layer;
    }

    QList<Layer> partsOf(Element &instance, Element &definition)
    {
        const QString type = instance.text("__type");
        const QString name = instance.text("__identifier");
        if (type == u"Entities")
            return {m_entities.objectLayer(instance, m_progress)};
        if (type != u"Tiles" && type != u"AutoLayer" && type != u"IntGrid") {
            m_draft.note(
                Error::tr("The layer “%1” is of the unknown kind “%2” and is left out.").arg(name, type));
            return {};
        }
        if (type != u"Tiles" && hasItems(definition, "autoRuleGroups"))
            m_draft.note(
                Error::tr("Auto-layer rules are not carried; the tiles they made are ordinary tiles."));

        QList<Layer> parts = tileLayers(instance, definition, m_draft, m_tilesets, m_progress);
        if (type == u"IntGrid") {
            // LDtk shows the values only where there is no tileset to show instead.
            Layer values = valueLayer(instance, definition, m_draft, m_tilesets);
            values.visible = !instance.member("__tilesetDefUid");
            parts.prepend(values);
        }
        if (parts.isEmpty())
            parts << m_draft.newLayer(LayerKind::Tiles, name);
        return parts;
    }

    Element &m_project;
    Element &m_level;
    Progress &m_progress;
    std::vector<Element> m_layers;
    Definitions m_layerDefinitions;
    int m_defaultGrid;
    Draft m_draft;
    Tilesets m_tilesets;
    Entities m_entities;
};

} // namespace

Imported readLevel(Element &project, Element &level, Progress &progress)
{
    return LevelReader(project, level, progress).read();
}

} // namespace ldtk
