#include "level/walk.h"

#include <QHash>

namespace {

class LevelWalker
{
public:
    explicit LevelWalker(const Visitor &visitor) : m_visitor(visitor) {}

    template<typename Part>
    void visitAll(QList<Part> &parts, const QString &file)
    {
        for (Part &part : parts)
            visit(part, file);
    }

    void visit(Properties &properties, const QString &file)
    {
        if (!isWanted(properties))
            return;
        for (Property &property : properties) {
            if (property.type == m_visitor.propertyType)
                m_visitor.property(property, file);
            else
                visit(property.members, file);
        }
    }

private:
    bool isWanted(const Properties &properties) const
    {
        return std::ranges::any_of(properties, [this](const Property &each) {
            return each.type == m_visitor.propertyType || isWanted(each.members);
        });
    }

    void visit(Picture &picture) const
    {
        if (m_visitor.picture && picture.isSet())
            m_visitor.picture(picture);
    }

    void visit(Layer &layer, const QString &file)
    {
        visit(layer.properties, file);
        visit(layer.picture);
        const ObjectList objects = layer.objects;
        qsizetype index = 0;
        for (const Object &object : objects) {
            if (isWanted(object.properties) || visited(object.prototype) != object.prototype)
                visit(layer.objects[index], file);
            ++index;
        }
        visitAll(layer.children, file);
    }

    void visit(Object &object, const QString &file)
    {
        visit(object.properties, file);
        object.prototype = visited(object.prototype);
    }

    void visit(WangColor &color, const QString &file) { visit(color.properties, file); }

    void visit(WangSet &set, const QString &file)
    {
        visit(set.properties, file);
        for (QList<WangColor> *colors : {&set.colors, &set.cornerColors, &set.edgeColors})
            visitAll(*colors, file);
    }

    void visit(Tileset &tileset, const QString &ownerFile)
    {
        const QString file = tileset.path.isEmpty() ? ownerFile : tileset.path;
        visit(tileset.properties, file);
        visit(tileset.sheet);
        for (Tile &tile : tileset.tiles) {
            visit(tile.properties, file);
            visit(tile.picture);
            if (!tile.collision)
                continue;
            Layer shapes = *tile.collision;
            visit(shapes, file);
            tile.collision = Shared(std::move(shapes));
        }
        visitAll(tileset.wangSets, file);
        visitAll(tileset.terrains, file);
        if (m_visitor.tileset)
            m_visitor.tileset(tileset);
    }

    Shared<Template> visited(const Shared<Template> &original)
    {
        if (!original)
            return {};
        if (const auto known = m_templates.constFind(original->path); known != m_templates.cend())
            return *known;
        Template copy = *original;
        visitAll(copy.tilesets, original->path);
        visit(copy.object, original->path);
        if (m_visitor.prototype)
            m_visitor.prototype(copy);
        return m_templates[original->path] = copy == *original ? original : Shared(std::move(copy));
    }

    const Visitor &m_visitor;
    QHash<QString, Shared<Template>> m_templates; // By the path that they had.
};

} // namespace

void walk(Level &level, const QString &file, const Visitor &visitor)
{
    LevelWalker walker(visitor);
    walker.visit(level.properties, file);
    walker.visitAll(level.tilesets, file);
    walker.visitAll(level.layers, file);
}
