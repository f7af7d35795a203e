#include "render/objectcontent.h"

#include "render/shapes.h"

ObjectContent::ObjectContent(const Level &level, const Layer &layer)
    : m_level(level), m_layer(layer), m_grid(Grid::of(level)), m_book(level.tileSize, {}, false)
{
    m_index.follow(level, layer);
    m_bounds = m_index.bounds();
}

void ObjectContent::setStyle(const Style &style)
{
    m_style = style;
    m_book.restyle(style.ink, style.placeholders);
    m_fadedBooks.clear();
}

QRectF ObjectContent::extent() const
{
    const double reach = markerReach();
    return m_bounds ? m_bounds->adjusted(-reach, -reach, reach, reach) : QRectF();
}

void ObjectContent::draw(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span)
{
    const double reach = markerReach();
    for (const int index :
         m_index.touching(mapping.unmap(canvas.rect()).adjusted(-reach, -reach, reach, reach)))
        drawObject(canvas, mapping, m_layer.objects[index], time, span);
}

void ObjectContent::drawObject(Canvas &canvas, const Mapping &mapping, const Object &object, qint64 time,
                               Span &span)
{
    if (object.gid != 0) {
        drawTile(canvas, mapping, object, time, span);
    } else if (m_style.shapes) {
        ObjectFrame frame = frameOf(m_level, *m_grid, object);
        frame.toLayer *= mapping.transform();
        drawShape(canvas.painter(), object, frame, m_layer.color, m_style.ink.opacity);
    }
}

void ObjectContent::trim()
{
    m_book.trim();
    for (auto &[opacity, book] : m_fadedBooks)
        book.trim();
}

std::optional<QList<QRectF>> ObjectContent::changedSince(const Layer &)
{
    std::optional<QList<QRectF>> areas = m_index.follow(m_level, m_layer);
    if (!areas || !areas->isEmpty())
        m_bounds = m_index.bounds();
    const double reach = markerReach();
    for (qsizetype i = 0; areas && i < areas->size(); ++i)
        (*areas)[i].adjust(-reach, -reach, reach, reach);
    return areas;
}

double ObjectContent::markerReach() const
{
    return (m_style.shapes ? shapeOverhang : 1) / (m_style.zoom * m_layer.scale);
}

TileBook &ObjectContent::bookFor(const Object &object)
{
    const int opacity = qRound(std::clamp(object.opacity, 0.0, 1.0) * 255);
    if (opacity == 255)
        return m_book;
    const std::scoped_lock lock(m_mutex);
    const Ink ink{m_style.ink.tint, m_style.ink.opacity * opacity / 255};
    return m_fadedBooks.try_emplace(opacity, m_level.tileSize, ink, m_style.placeholders).first->second;
}

void ObjectContent::drawTile(Canvas &canvas, const Mapping &mapping, const Object &object, qint64 time,
                             Span &span)
{
    const TileLook &look = bookFor(object).look(tilesetsOf(m_level, object), object.gid);
    Sprite *sprite = look.spriteAt(time, span);
    if (!sprite)
        return;
    const ObjectFrame frame = frameOf(m_level, *m_grid, object);
    QRectF box = look.placed(frame.box, sprite->size());
    const Gid flips = object.gid & (gid::flipX | gid::flipY | gid::flipDiagonal);
    if (flips & gid::flipDiagonal)
        box = {box.left(), box.bottom() - box.width(), box.height(), box.width()};

    // Close up, a stretched tile is sampled where it truly lies, as Tiled does it.
    const bool snaps = m_style.zoom < 1 || box.size() == QSizeF(sprite->size());
    if (snaps && frame.toLayer.type() <= QTransform::TxTranslate)
        canvas.draw(*sprite, box.translated(frame.toLayer.dx(), frame.toLayer.dy()), flips, mapping);
    else
        canvas.draw(*sprite, box, flips, frame.toLayer * mapping.transform());
}
