#pragma once

#include "level/level.h"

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

// The same nodes, each with what it inherits, for code that needs only what all kinds have.
struct AnyNodes
{
    template<typename T>
    explicit AnyNodes(const NodeSelection<T> &nodes)
    {
        const auto inheritedBy = [nodes](const Level &level, const T &node) {
            return nodes.inherited ? nodes.inherited(level, node) : Node();
        };
        read = [=](const Level &level, const auto &visit) {
            nodes.read(level, [&](const T &node) { visit(node, inheritedBy(level, node)); });
        };
        write = [=](Level &level, const auto &change) {
            const Level before = level;
            nodes.write(level, [&](T &node) { change(node, inheritedBy(before, node)); });
        };
    }

    std::function<void(const Level &, const std::function<void(const Node &, const Node &inherited)> &)> read;
    std::function<void(Level &, const std::function<void(Node &, const Node &inherited)> &)> write;
};
