#pragma once

#include "document/document.h"

#include <functional>

// Some nodes of one kind, wherever a level keeps them.
template<typename T>
struct NodeSelection
{
    std::function<void(const Level &, const std::function<void(const T &)> &)> read;
    std::function<void(Level &, const std::function<void(T &)> &)> write;

    // Optional: the node with real values in place of the zeros that stand for defaults.
    std::function<T(const Level &, const T &)> resolved{};

    // Optional: the class and properties that the node has where it states none of its own.
    std::function<Node(const Level &, const T &)> inherited{};

    bool hidesIfEmpty = false; // Without nodes, its lines go instead of standing blank.
};

// What a project's classes call that kind of node.
template<typename T>
inline constexpr const char *classUse = std::is_same_v<T, Level>     ? "map"
                                        : std::is_same_v<T, Layer>   ? "layer"
                                        : std::is_same_v<T, Object>  ? "object"
                                        : std::is_same_v<T, Tile>    ? "tile"
                                        : std::is_same_v<T, Tileset> ? "tileset"
                                        : std::is_same_v<T, WangSet> ? "wangset"
                                                                     : "wangcolor";

// The same nodes, each with what it inherits, for code that needs only what all kinds have. They are read
// with the types that the project gives their members, and inherit their classes' defaults last of all.
struct AnyNodes
{
    template<typename T>
    AnyNodes(const NodeSelection<T> &nodes, const Document &document) : use(classUse<T>)
    {
        const auto typed = [&document](const Level &level) {
            return withTypedMembers(level, document.project().types, document.origin());
        };
        const auto inheritedBy = [nodes, &document](const Level &level, const T &node) {
            Node inherited = nodes.inherited ? nodes.inherited(level, node) : Node();
            supplyClassDefaults(inherited, node.className, classUse<T>, document.project().types);
            return inherited;
        };
        read = [=](const Level &given, const auto &visit) {
            const Level level = typed(given);
            nodes.read(level, [&](const T &node) { visit(node, inheritedBy(level, node)); });
        };
        write = [=](Level &level, const auto &change) {
            const Level before = typed(level);
            nodes.write(level, [&](T &node) { change(node, inheritedBy(before, node)); });
        };
    }

    QString use;
    std::function<void(const Level &, const std::function<void(const Node &, const Node &inherited)> &)> read;
    std::function<void(Level &, const std::function<void(Node &, const Node &inherited)> &)> write;
};
