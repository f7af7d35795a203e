#pragma once

#include "level/grid.h"
#include "level/objects.h"
#include "render/content.h"
#include "render/drawnobjects.h"

class ObjectContent : public Content
{
public:
    ObjectContent(const Level &level, const Layer &layer);

    void setStyle(const Style &style) override;
    QRectF extent() const override;
    void draw(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span) override;
    void trim() override;
    std::optional<QList<QRectF>> changedSince(const Layer &before) override;

protected:
    double markerReach() const;
    TileBook &bookFor(const Object &object);
    void drawObject(Canvas &canvas, const Mapping &mapping, const Object &object, qint64 time, Span &span);
    const Level &level() const { return m_level; }
    const Layer &layer() const { return m_layer; }

private:
    void drawTile(Canvas &canvas, const Mapping &mapping, const Object &object, qint64 time, Span &span);

    const Level &m_level;
    const Layer &m_layer;
    std::unique_ptr<const Grid> m_grid;
    DrawnObjects m_index;
    std::optional<QRectF> m_bounds;
    Style m_style;
    TileBook m_book;
    std::mutex m_mutex;
    std::map<int, TileBook> m_fadedBooks; // By the objects' own opacity, out of 255.
};
