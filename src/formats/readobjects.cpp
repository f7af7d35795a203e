#include "formats/readobjects.h"

#include "formats/readnode.h"
#include "formats/scalars.h"

namespace {

QList<QPointF> readXmlPoints(Element &shape)
{
    QList<QPointF> points;
    for (const QString &pair : shape.text("points").simplified().split(' ', Qt::SkipEmptyParts)) {
        const QByteArrayList parts = pair.toUtf8().split(',');
        const auto x = parseNumber(viewOf(parts.first()));
        const auto y = parseNumber(viewOf(parts.last()));
        if (parts.size() != 2 || !x || !y)
            shape.failOn("points", Error::tr("“%1” is not a point like 3,4").arg(pair.left(40)));
        points << QPointF(*x, *y);
    }
    return points;
}

// Returns whether the object has that shape.
bool readShape(Element &element, Shape shape, Object &object)
{
    const char *name = shapeNames[size_t(shape)];
    const bool hasPoints = shape == Shape::Polygon || shape == Shape::Polyline;
    if (!element.isXml() && hasPoints) {
        element.forEach({name, name}, [&](Element &point) {
            object.points << QPointF(point.number("x"), point.number("y"));
            point.keepRest(object.unknowns, pointPlace(object.points.size() - 1));
        });
        return element.member(name);
    }
    if (!element.isXml() && shape != Shape::Text)
        return element.flag(name);

    std::optional<Element> child = element.child(name);
    if (!child)
        return false;
    if (hasPoints)
        object.points = readXmlPoints(*child);
    if (shape == Shape::Text) {
        Text text;
        readFields(*child, text, textFields());
        text.words = child->isXml() ? child->decoded(viewOf(child->body())) : child->text("text");
        object.text = Shared(std::move(text));
    }
    child->keepRest(object.unknowns, name);
    return true;
}

} // namespace

Object readObject(Element &element)
{
    Object object;
    quint32 stated = readNode(element, object, objectFields());
    if (readClassSpelling(element, object))
        stated |= fieldBit(objectFields(), "type");
    for (size_t i = 1; i < shapeNames.size() && object.shape == Shape::Rectangle; ++i) {
        if (readShape(element, Shape(i), object))
            object.shape = Shape(i);
    }
    if (QString path = element.path("template"); !path.isEmpty()) {
        Template prototype;
        prototype.path = std::move(path);
        object.prototype = Shared(std::move(prototype));
        object.ownFields = stated;
        object.ownShape = object.shape != Shape::Rectangle;
    }
    element.keepRest(object.unknowns);
    return object;
}

bool readClassSpelling(Element &element, Node &node)
{
    const QString name = element.text("class");
    if (!name.isEmpty() && !node.className.isEmpty() && name != node.className) {
        element.leave("class"); // Both are set, and they differ: each is kept under its own name.
        return false;
    }
    if (!name.isEmpty())
        node.className = name;
    return !name.isEmpty();
}
