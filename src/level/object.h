#pragma once

#include "level/gid.h"
#include "level/node.h"

#include <QColor>
#include <QPointF>
#include <QSizeF>

#include <memory>

// A value that few nodes have and that is seldom changed: one pointer, compared by content.
template<typename T>
class Shared
{
public:
    Shared() = default;
    explicit Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    explicit operator bool() const { return bool(m_value); }
    const T &operator*() const { return *m_value; }
    const T *operator->() const { return m_value.get(); }

    bool operator==(const Shared &other) const
    {
        return m_value == other.m_value || (m_value && other.m_value && *m_value == *other.m_value);
    }

private:
    std::shared_ptr<const T> m_value;
};

struct Text
{
    enum class Across { Left, Center, Right, Justify };
    enum class Down { Top, Center, Bottom };

    QString words;
    QString fontFamily = QStringLiteral("sans-serif");
    int pixelSize = 16;
    QColor color = Qt::black;
    bool wrap = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    Across across = Across::Left;
    Down down = Down::Top;

    bool operator==(const Text &) const = default;
};

enum class Shape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

struct Template;

// A template's instance holds the inherited values too, and remembers which ones are its own.
struct Object : Node
{
    int id = 0;
    Gid gid = 0; // Makes it a tile object. An inherited one counts in the template's tilesets.
    QString name;
    QPointF position;
    QSizeF size{0, 0};   // On a tile object, 0 stands for the tile's.
    double rotation = 0; // Degrees clockwise about the position.
    double opacity = 1;
    bool visible = true;
    Shape shape = Shape::Rectangle;
    QList<QPointF> points; // From the position.
    Shared<Text> text;

    Shared<Template> prototype;
    quint32 ownFields = 0; // An instance's overrides: a bit for each row of its field table.
    bool ownShape = false;

    bool operator==(const Object &) const;
};
