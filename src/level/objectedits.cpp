#include "level/objectedits.h"

#include "level/fields.h"
#include "level/grid.h"
#include "level/objects.h"
#include "level/tilesetedits.h"

#include <QSet>

#include <numeric>

namespace {

void claimChanges(Level &level, Object &instance, const Object &before)
{
    const Fields<Object> fields = objectFields();
    if (instance.gid != before.gid && &tilesetsOf(level, before) != &level.tilesets)
        instance.gid = adoptTile(level, instance.gid, before.prototype->tilesets);
    for (size_t row = 0; row < fields.size(); ++row) {
        if (fields[row].get(instance) != fields[row].get(before))
            instance.ownFields |= 1U << row;
    }
    if (instance.size != before.size)
        instance.ownFields |= fieldBit(fields, "width") | fieldBit(fields, "height");
    instance.ownShape |=
        instance.shape != before.shape || instance.points != before.points || instance.text != before.text;
}

QList<Object> objectsAt(const Level &level, const ObjectSelection &selection)
{
    QList<Object> objects;
    forEachObject(level, selection, [&](LayerId, const Object &object) { objects << object; });
    return objects;
}

QList<int> insertObjects(Layer &layer, qsizetype place, const QList<Object> &objects)
{
    QList<int> indexes;
    for (const Object &object : objects) {
        indexes << int(place);
        layer.objects.insert(place++, object);
    }
    return indexes;
}

// Keeps the picture as it is. Returns where the chosen objects have gone.
QList<int> drawInListOrder(Layer &layer, const QList<int> &chosen)
{
    if (std::exchange(layer.drawOrder, DrawOrder::Index) == DrawOrder::Index)
        return chosen;
    const auto objects = std::exchange(layer.objects, {});
    std::vector<int> order(objects.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return objects[index].position.y(); });
    QList<int> moved;
    for (const int index : order) {
        if (std::ranges::binary_search(chosen, index))
            moved << int(layer.objects.size());
        layer.objects << objects[index];
    }
    return moved;
}

// The nearest object in that direction which overlaps a chosen one.
std::optional<int> nextOverlapping(const Level &level, const Layer &layer, const QList<int> &chosen, int step)
{
    const auto grid = Grid::of(level);
    const auto boundsOf = [&](int index) { return frameOf(level, *grid, layer.objects[index]).bounds(); };
    QRectF area;
    for (const int index : chosen)
        area |= boundsOf(index);
    for (int i = step > 0 ? chosen.first() : chosen.last(); i >= 0 && i < layer.objects.size(); i += step) {
        if (!std::ranges::binary_search(chosen, i) && boundsOf(i).intersects(area))
            return i;
    }
    return {};
}

} // namespace

qsizetype countOf(const ObjectSelection &selection)
{
    qsizetype count = 0;
    for (const QList<int> &indexes : selection)
        count += indexes.size();
    return count;
}

bool contains(const ObjectSelection &selection, LayerId layer, int index)
{
    const QList<int> indexes = selection.value(layer);
    return std::ranges::binary_search(indexes, index);
}

void include(ObjectSelection &selection, LayerId layer, int index, bool included)
{
    if (contains(selection, layer, index) == included)
        return;
    QList<int> &indexes = selection[layer];
    const auto place = std::ranges::lower_bound(indexes, index);
    if (included)
        indexes.insert(place, index);
    else
        indexes.erase(place);
    if (indexes.isEmpty())
        selection.remove(layer);
}

ObjectSelection followed(const ObjectSelection &selection, const Level &before, const Level &after)
{
    ObjectSelection result;
    for (const auto &[id, indexes] : selection.asKeyValueRange()) {
        const Layer *layer = findLayer(after, id);
        if (!layer)
            continue;
        const auto &old = findLayer(before, id)->objects;
        QSet<int> displaced;
        for (const int index : indexes) {
            if (index < layer->objects.size() && layer->objects[index].id == old[index].id)
                include(result, id, index);
            else
                displaced << old[index].id;
        }
        for (int i = 0; !displaced.isEmpty() && i < layer->objects.size(); ++i) {
            if (displaced.remove(layer->objects[i].id))
                include(result, id, i);
        }
    }
    return result;
}

void forEachObject(const Level &level, const ObjectSelection &selection,
                   const std::function<void(LayerId, const Object &)> &visit)
{
    for (const auto &[id, indexes] : selection.asKeyValueRange()) {
        const Layer &layer = *findLayer(level, id);
        for (const int index : indexes)
            visit(id, layer.objects[index]);
    }
}

void editObjects(Level &level, const ObjectSelection &selection,
                 const std::function<void(LayerId, Object &)> &change)
{
    for (const auto &[id, indexes] : selection.asKeyValueRange()) {
        Layer &layer = *findLayer(level, id);
        for (const int index : indexes) {
            Object &object = layer.objects[index];
            const std::optional<Object> instance = object.prototype ? std::optional(object) : std::nullopt;
            change(id, object);
            if (instance)
                claimChanges(level, object, *instance);
        }
    }
}

ObjectSelection addObjects(Level &level, LayerId layer, QList<Object> objects)
{
    if (objects.isEmpty())
        return {};
    QList<Object *> added;
    for (Object &object : objects)
        added << &object;
    skipUsedIds(level);
    giveNewIds(level, added);
    Layer &target = *findLayer(level, layer);
    return {{layer, insertObjects(target, target.objects.size(), objects)}};
}

void removeObjects(Level &level, const ObjectSelection &selection)
{
    for (const auto &[id, indexes] : selection.asKeyValueRange())
        findLayer(level, id)->objects.remove(indexes);
}

ObjectSelection duplicateObjects(Level &level, const ObjectSelection &selection)
{
    ObjectSelection copies;
    for (const auto &[id, indexes] : selection.asKeyValueRange())
        copies.insert(addObjects(level, id, objectsAt(level, {{id, indexes}})));
    return copies;
}

ObjectSelection moveObjectsToLayer(Level &level, const ObjectSelection &selection, LayerId target)
{
    const QList<Object> objects = objectsAt(level, selection);
    removeObjects(level, selection);
    Layer &layer = *findLayer(level, target);
    return {{target, insertObjects(layer, layer.objects.size(), objects)}};
}

ObjectSelection restackObjects(Level &level, const ObjectSelection &selection, Toward direction,
                               bool allTheWay)
{
    const bool raises = direction == Toward::Front;
    ObjectSelection result = selection;
    for (const auto &[id, indexes] : selection.asKeyValueRange()) {
        Layer ordered = *findLayer(std::as_const(level), id);
        const QList<int> chosen = drawInListOrder(ordered, indexes);
        const int last = raises ? int(ordered.objects.size()) - 1 : 0;
        const std::optional<int> passed =
            allTheWay ? last : nextOverlapping(level, ordered, chosen, raises ? 1 : -1);
        if (!passed)
            continue;
        *findLayer(level, id) = ordered;
        const QList<Object> objects = objectsAt(level, {{id, chosen}});
        removeObjects(level, {{id, chosen}});
        const int gap = *passed + raises;
        const auto goneBefore = std::ranges::lower_bound(chosen, gap) - chosen.begin();
        result[id] = insertObjects(*findLayer(level, id), gap - goneBefore, objects);
    }
    return result;
}

void detachFromTemplates(Level &level, const ObjectSelection &selection)
{
    for (const auto &[id, indexes] : selection.asKeyValueRange()) {
        for (const int index : indexes) {
            Object &object = findLayer(level, id)->objects[index];
            if (!object.prototype || !object.prototype->loaded)
                continue;
            if (&tilesetsOf(level, object) != &level.tilesets)
                object.gid = adoptTile(level, object.gid, object.prototype->tilesets);
            supplyMissing(object.properties, object.prototype->object.properties);
            object.prototype = {};
            object.ownFields = 0;
            object.ownShape = false;
        }
    }
}

void resetToTemplates(Level &level, const ObjectSelection &selection)
{
    makeInstances(level, selection, {});
}

void makeInstances(Level &level, const ObjectSelection &selection, const Shared<Template> &prototype)
{
    for (const auto &[id, indexes] : selection.asKeyValueRange()) {
        for (const int index : indexes) {
            Object &object = findLayer(level, id)->objects[index];
            const Shared<Template> model = prototype ? prototype : object.prototype;
            if (!model || !model->loaded)
                continue;
            const int objectId = object.id;
            object = instanceOf(model, object.position);
            object.id = objectId;
        }
    }
}

Gid adoptTile(Level &level, Gid gid, const QList<Tileset> &from)
{
    Stamp stamp{{1, 1}, {{}}, {}};
    stamp.parts[0].cells.set({}, gid);
    return adoptStamp(level, stamp, from).parts[0].cells.at({});
}
