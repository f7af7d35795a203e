#include "formats/ldtkentities.h"

#include "formats/ldtkart.h"
#include "formats/ldtktiles.h"
#include "formats/paths.h"
#include "formats/scalars.h"

namespace ldtk {
namespace {

QRect areaOfTile(Element &tile)
{
    if (tile.member("srcRect")) { // Before LDtk 1.0.
        const QList<double> area = numbersIn(tile, "srcRect", 4);
        return {int(area[0]), int(area[1]), std::max(0, int(area[2])), std::max(0, int(area[3]))};
    }
    const auto read = [&](const char *key, int least) { return integerIn(tile, key, least, farthest); };
    return {read("x", -farthest), read("y", -farthest), read("w", 0), read("h", 0)};
}

Properties traitsOf(Element &entity, QPointF pivot)
{
    Properties traits;
    if (const QString iid = entity.text("iid"); !iid.isEmpty())
        traits << plainProperty("ldtk.iid", "string", iid);
    if (!pivot.isNull())
        traits << plainProperty("ldtk.pivot.x", "float", numberText(pivot.x()))
               << plainProperty("ldtk.pivot.y", "float", numberText(pivot.y()));
    if (hasItems(entity, "__tags")) {
        QStringList tags;
        for (const Json &tag : entity.member("__tags")->items)
            tags << entity.decoded(tag.text);
        traits << plainProperty("ldtk.tags", "string", tags.join(','));
    }
    return traits;
}

} // namespace

Entities::Entities(Draft &draft, Tilesets &tilesets, Element &project, std::span<Element> layers)
    : m_draft(draft), m_tilesets(tilesets), m_folder(folderOf(project.file().path())),
      m_definitions(definitionsIn(project, "entities"))
{
    for (Element &layer : layers) {
        forEachIn(layer, "entityInstances", [&](Element &entity) {
            const int id = draft.newObjectId();
            m_idsByOffset.insert(entity.offset(), id);
            if (const QString iid = entity.text("iid"); !iid.isEmpty())
                m_objectIds.insert(iid, id);
        });
    }
}

Layer Entities::objectLayer(Element &layer, Progress &progress)
{
    Layer result = m_draft.newLayer(LayerKind::Objects, layer.text("__identifier"));
    const int grid = gridOf(layer);
    forEachIn(layer, "entityInstances", [&](Element &entity) {
        progress.advance(0);
        add(entity, grid, result.objects);
    });
    return result;
}

void Entities::add(Element &entity, int grid, ObjectList &objects)
{
    Element definition = definitionFor(entity, "defUid", m_definitions);
    const auto side = [&](const char *key) {
        return integerIn(entity, key, 0, farthest, definition.integer(key, grid));
    };
    const QPointF extent(side("width"), side("height"));
    const QPointF pivot = entity.member("__pivot") ? pointIn(entity, "__pivot") : QPointF();

    Object object;
    object.id = m_idsByOffset.value(entity.offset());
    object.name = entity.text("__identifier");
    object.className = object.name;
    object.position = pointIn(entity, "px") - times(pivot, extent);
    object.size = {extent.x(), extent.y()};
    object.properties = fieldsOf(entity, scope(grid), m_draft) + traitsOf(entity, pivot);
    const QList<Object> art = artOf(entity, definition, {object.position, object.size}, pivot, object);
    if (object.gid == 0 && definition.text("renderMode") == u"Ellipse")
        object.shape = Shape::Ellipse;
    objects << object;
    for (const Object &part : art)
        objects << part;
}

// A picture that fills the entity makes the object a tile object. Any other is returned as objects of its
// own, so that the entity keeps its bounds.
QList<Object> Entities::artOf(Element &entity, Element &definition, const QRectF &box, QPointF pivot,
                              Object &object)
{
    std::optional<Element> tile = entity.child("__tile");
    if (!tile || box.isEmpty())
        return {};
    const auto found = m_tilesets.definitions().find(tile->integer("tilesetUid", -1));
    if (found == m_tilesets.definitions().end() || Element(found->second).text("relPath").isEmpty()) {
        m_draft.note(
            Error::tr("The entity “%1” uses one of LDtk's built-in icons, so it is a plain shape here.")
                .arg(object.name));
        return {};
    }
    const Element &source = found->second;
    const QRect area = areaOfTile(*tile) & QRect(QPoint(), m_tilesets.sheet(source).sheet.size());
    const QList<ArtPiece> pieces =
        area.isEmpty() ? QList<ArtPiece>() : artPieces(definition, area, box.size().toSize(), pivot);
    if (pieces.isEmpty())
        m_draft.note(Error::tr("The tile of the entity “%1” lies outside its picture or repeats too often; "
                               "it is a plain shape.")
                         .arg(object.name));

    const double opacity = shareIn(definition, "tileOpacity", 1);
    if (pieces.size() == 1 && pieces[0].box == QRectF(QPointF(), box.size())) {
        object.gid = m_tilesets.tile(source, pieces[0].source);
        object.position = box.bottomLeft();
        object.opacity = opacity;
        return {};
    }
    QList<Object> art;
    for (const ArtPiece &piece : pieces) {
        art << m_draft.newTileObject(m_tilesets.tile(source, piece.source),
                                     piece.box.translated(box.topLeft()));
        art.last().opacity = opacity;
    }
    return art;
}

} // namespace ldtk
