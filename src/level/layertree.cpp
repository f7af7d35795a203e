#include "level/layertree.h"

#include "level/terrainedits.h"

namespace {

void flattenInto(QList<FlatLayer> &all, const QList<Layer> &layers, const FlatLayer &group)
{
    for (const Layer &layer : layers) {
        const FlatLayer flat{
            .layer = &layer,
            .parent = group.layer ? group.layer->id : 0,
            .depth = group.layer ? group.depth + 1 : 0,
            .speed = times(group.speed, layer.speed),
            .offset = group.offset + layer.offset,
            .opacity = group.opacity * std::clamp(layer.opacity, 0.0, 1.0),
            .tint = layer.tint.isValid() ? multiplied(group.tint, layer.tint) : group.tint,
            .visible = group.visible && layer.visible,
            .locked = group.locked || layer.locked,
        };
        all << flat;
        flattenInto(all, layer.children, flat);
    }
}

// The indexes that lead to a layer; empty if there is none.
QList<int> routeTo(const QList<Layer> &layers, LayerId id)
{
    for (int i = 0; i < layers.size(); ++i) {
        QList<int> route = routeTo(layers[i].children, id);
        if (layers[i].id == id || !route.isEmpty()) {
            route.prepend(i);
            return route;
        }
    }
    return {};
}

// Follows the route alone, so that the other groups stay shared with the level's copies.
template<typename Layers>
auto *layerIn(Layers &layers, LayerId id)
{
    decltype(&layers[0]) layer = nullptr;
    for (const int index : routeTo(layers, id))
        layer = &(layer ? layer->children : layers)[index];
    return layer;
}

QList<Layer> &editableLayersIn(Level &level, LayerId parent)
{
    Layer *group = findLayer(level, parent);
    return group ? group->children : level.layers;
}

Layer takeLayer(Level &level, LayerId id)
{
    const LayerPlace place = placeOf(level, id);
    return editableLayersIn(level, place.parent).takeAt(place.index);
}

// Returns whether any of the layers stays visible.
bool hideOthers(QList<Layer> &layers, const QSet<LayerId> &ids)
{
    bool any = false;
    for (Layer &layer : layers)
        any |= layer.visible = ids.contains(layer.id) || hideOthers(layer.children, ids);
    return any;
}

} // namespace

QColor multiplied(const QColor &a, const QColor &b)
{
    return QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                            a.alphaF() * b.alphaF());
}

QList<FlatLayer> flatten(const Level &level)
{
    QList<FlatLayer> all;
    flattenInto(all, level.layers, {});
    return all;
}

std::optional<FlatLayer> flatLayer(const Level &level, LayerId id)
{
    const QList<FlatLayer> all = flatten(level);
    const auto found = std::ranges::find(all, id, [](const FlatLayer &flat) { return flat.layer->id; });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QList<FlatLayer> withContents(const Level &level, const QList<LayerId> &ids)
{
    QSet<LayerId> taken(ids.begin(), ids.end());
    QList<FlatLayer> found;
    for (const FlatLayer &flat : flatten(level)) {
        if (taken.contains(flat.layer->id) || (flat.parent != 0 && taken.contains(flat.parent))) {
            taken << flat.layer->id;
            found << flat;
        }
    }
    return found;
}

const Layer *findLayer(const Level &level, LayerId id)
{
    return layerIn(level.layers, id);
}

Layer *findLayer(Level &level, LayerId id)
{
    return layerIn(level.layers, id);
}

LayerPlace placeOf(const Level &level, LayerId id)
{
    QList<int> route = routeTo(level.layers, id);
    if (route.isEmpty())
        return {0, int(level.layers.size())};
    const int index = route.takeLast();
    const Layer *group = nullptr;
    for (const int step : route)
        group = &(group ? group->children : level.layers)[step];
    return {group ? group->id : 0, index};
}

const QList<Layer> &layersIn(const Level &level, LayerId parent)
{
    const Layer *group = findLayer(level, parent);
    return group ? group->children : level.layers;
}

QList<LayerId> outermost(const Level &level, const QList<LayerId> &ids)
{
    const QSet<LayerId> wanted(ids.begin(), ids.end());
    QSet<LayerId> taken;
    QList<LayerId> result;
    for (const FlatLayer &flat : flatten(level)) {
        const bool inside = taken.contains(flat.parent);
        if (inside || wanted.contains(flat.layer->id))
            taken << flat.layer->id;
        if (!inside && wanted.contains(flat.layer->id))
            result << flat.layer->id;
    }
    return result;
}

void skipUsedIds(Level &level)
{
    level.nextLayerId = std::max(level.nextLayerId, 1);
    level.nextObjectId = std::max(level.nextObjectId, 1);
    forEachLayer(std::as_const(level.layers), [&](const Layer &layer) {
        level.nextLayerId = std::max(level.nextLayerId, layer.id + 1);
        for (const Object &object : layer.objects)
            level.nextObjectId = std::max(level.nextObjectId, object.id + 1);
    });
}

Layer newLayer(const Level &level, LayerKind kind, const QString &name)
{
    Layer layer;
    layer.kind = kind;
    layer.name = name;
    if (kind == LayerKind::Tiles) {
        layer.size = level.size;
        forEachLayer(level.layers, [&](const Layer &other) {
            if (other.kind == LayerKind::Tiles)
                layer.encoding = other.encoding;
        });
    }
    return layer;
}

void giveNewIds(Level &level, const QList<Object *> &objects)
{
    QHash<QString, QString> newIds;
    for (Object *object : objects) {
        if (object->id != 0)
            newIds[QString::number(object->id)] = QString::number(level.nextObjectId);
        object->id = level.nextObjectId++;
    }
    for (Object *object : objects) {
        forEachProperty(object->properties, [&](Property &property) {
            if (property.type == u"object")
                property.value = newIds.value(property.value, property.value);
        });
    }
}

LayerId addLayer(Level &level, Layer layer, LayerPlace place)
{
    skipUsedIds(level);
    const LayerId id = level.nextLayerId;
    std::span added(&layer, 1);
    QList<Object *> objects;
    QHash<LayerId, LayerId> newIds;
    forEachLayer(added, [&](Layer &each) {
        if (each.id != 0)
            newIds.insert(each.id, level.nextLayerId);
        each.id = level.nextLayerId++;
        for (Object &object : each.objects)
            objects << &object;
    });
    giveNewIds(level, objects);
    forEachLayer(added, [&](Layer &each) { // A floor keeps only a ceiling that comes with it.
        editTerrain(each, [&](Terrain &terrain) { terrain.ceiling = newIds.value(terrain.ceiling); });
    });
    editableLayersIn(level, place.parent).insert(place.index, std::move(layer));
    return id;
}

void removeLayers(Level &level, const QList<LayerId> &ids)
{
    for (const LayerId id : outermost(level, ids))
        takeLayer(level, id);
}

void moveLayers(Level &level, const QList<LayerId> &ids, LayerPlace place)
{
    for (LayerId around = place.parent; around != 0; around = placeOf(level, around).parent) {
        if (ids.contains(around))
            return;
    }
    for (const LayerId id : outermost(level, ids)) {
        const LayerPlace from = placeOf(level, id);
        if (from.parent == place.parent && from.index < place.index)
            --place.index;
        Layer layer = takeLayer(level, id);
        editableLayersIn(level, place.parent).insert(place.index++, std::move(layer));
    }
}

void stepLayers(Level &level, const QList<LayerId> &ids, Toward direction)
{
    const bool forward = direction == Toward::Front;
    QList<LayerId> moving = outermost(level, ids);
    if (forward)
        std::reverse(moving.begin(), moving.end());
    for (const LayerId id : moving) {
        const LayerPlace from = placeOf(level, id);
        const QList<Layer> &siblings = layersIn(level, from.parent);
        const int next = from.index + (forward ? 1 : -1);
        const bool hasNeighbour = next >= 0 && next < siblings.size();
        const LayerId passed = hasNeighbour ? siblings[next].id : from.parent;
        if (passed == 0 || moving.contains(passed))
            continue;
        LayerPlace to = placeOf(level, passed);
        to.index += forward;
        moveLayers(level, {id}, to);
    }
}

LayerId groupLayers(Level &level, const QList<LayerId> &ids, const QString &name)
{
    const QList<LayerId> members = outermost(level, ids);
    const LayerPlace place = placeOf(level, members.isEmpty() ? 0 : members.last());
    const LayerId group = addLayer(level, newLayer(level, LayerKind::Group, name), place);
    moveLayers(level, members, {group, 0});
    return group;
}

void showOnly(Level &level, const QSet<LayerId> &ids)
{
    if (QList<Layer> layers = level.layers; !ids.isEmpty() && hideOthers(layers, ids))
        level.layers = layers;
}
