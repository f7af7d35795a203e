#include "render/content.h"

#include "render/terraincontent.h"
#include "render/tilecontent.h"

namespace {

// Faint, since a level may lack many backdrops, one over another.
void drawPlaceholder(QPainter &painter, const QRectF &box)
{
    painter.fillRect(box & QRectF(painter.window()), QColor(214, 51, 132, 16));
    painter.setPen(QPen(QColor(214, 51, 132), 0));
    painter.drawRect(box.adjusted(0, 0, -1, -1));
    painter.drawLine(box.bottomLeft(), box.topRight());
}

class ImageContent : public Content
{
public:
    ImageContent(const Picture &picture, const PerAxis<Loop> &loops)
        : m_picture(picture), m_box({}, picture.size())
    {
        constexpr QSizeF unknownSize(256, 256);
        if (picture.isMissing() && m_box.isEmpty())
            m_box.setSize(unknownSize);
        if (loops.x.repeats)
            m_box.setWidth(loops.x.length);
        if (loops.y.repeats)
            m_box.setHeight(loops.y.length);
    }

    void setStyle(const Style &style) override
    {
        m_style = style;
        if (m_sprite)
            m_sprite->restyle(style.ink);
        else if (!m_picture.pixels.isNull())
            m_sprite.emplace(m_picture.pixels, m_box.toAlignedRect(), style.ink);
    }

    QRectF extent() const override { return m_box; }

    void draw(Canvas &canvas, const Mapping &mapping, qint64, Span &) override
    {
        if (m_sprite)
            canvas.draw(*m_sprite, m_box, 0, mapping);
        else if (m_picture.isMissing() && m_style.placeholders)
            drawPlaceholder(canvas.painter(), mapping.transform().mapRect(m_box));
    }

private:
    const Picture &m_picture;
    QRectF m_box;
    Style m_style;
    std::optional<Sprite> m_sprite;
};

} // namespace

std::unique_ptr<Content> Content::of(const Level &level, const Layer &layer, const PerAxis<Loop> &loops,
                                     const Style &style, const Land *land)
{
    std::unique_ptr<Content> content;
    if (land)
        content = std::make_unique<TerrainContent>(level, layer, *land);
    else if (layer.kind == LayerKind::Tiles)
        content = std::make_unique<TileContent>(level, layer, loops);
    else if (layer.kind == LayerKind::Objects)
        content = std::make_unique<ObjectContent>(level, layer);
    else
        content = std::make_unique<ImageContent>(layer.picture, loops);
    content->setStyle(style);
    return content;
}
