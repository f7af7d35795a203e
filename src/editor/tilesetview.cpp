#include "editor/tilesetview.h"
#include "editor/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

void drawTileInBox(QPainter &painter, const Tileset &tileset, int id, const QRect &box)
{
    painter.fillRect(box, QColor(artGround));
    const std::optional<TilePixels> tile = tileset.pixels(id);
    if (!tile)
        return;
    QRect fitted({}, tile->area.size().scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fitted.width() < tile->area.width());
    painter.drawImage(fitted, tile->picture->pixels, tile->area);
}

TilesetView::TilesetView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Tiles"));
    setAccessibleDescription(tr("The arrows pick a tile, and with Shift several."));
}

void TilesetView::setTileset(const std::optional<Tileset> &tileset)
{
    const bool isAnother = !tileset || !m_tileset || tileset->tileSize != m_tileset->tileSize;
    m_tileset = tileset;
    if (tileset && isAnother) { // Tiles begin about as large as a fingertip.
        const QSizeF tile = tileset->tileSize.expandedTo({1, 1});
        const double side = std::sqrt(tile.width() * tile.height());
        m_zoom = tileset->sheet.isSet() ? std::exp2(std::floor(std::log2(56.0 / side))) : 1;
    }
    updateBars();
}

void TilesetView::markTilesOf(const Stamp &stamp)
{
    constexpr QRect enough(0, 0, 128, 128);
    m_marked.clear();
    for (Stamp::Part part : stamp.parts) {
        rewrite(part.cells, rectangleRegion(enough & QRect({}, stamp.size)), [&](QPoint, Gid gid) {
            m_marked << gid::number(gid);
            return gid;
        });
    }
    viewport()->update();
}

QList<int> TilesetView::markedIds() const
{
    if (!m_tileset)
        return {};
    QList<int> ids = m_tileset->tileOrder;
    if (m_tileset->sheet.isSet()) {
        ids.clear();
        for (const int number : m_marked)
            ids << number - m_tileset->firstGid;
        std::ranges::sort(ids);
    }
    ids.removeIf(
        [&](int id) { return !m_marked.contains(m_tileset->firstGid + id) || !m_tileset->pixels(id); });
    return ids;
}

void TilesetView::setShowsNumbers(bool on)
{
    m_showsNumbers = on;
    viewport()->update();
}

void TilesetView::zoomBy(int steps)
{
    const double before = std::exchange(m_zoom, m_zoom * std::exp2(steps));
    if (const int side = std::max(pitch().width(), pitch().height()); side < 5 || side > 600)
        m_zoom = before;
    updateBars();
}

QRect TilesetView::cellRect(QPoint cell) const
{
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    return {QPoint(cell.x() * pitch().width(), cell.y() * pitch().height()) - scrolled,
            pitch() - QSize(1, 1)};
}

void TilesetView::paintEvent(QPaintEvent *)
{
    if (!m_tileset || cells().isEmpty()) {
        paintAdvice(*viewport(), m_tileset ? tr("This tileset has no tiles to show.")
                                           : tr("Drop a tile sheet here, or click Add Tileset."));
        return;
    }
    QPainter painter(viewport());
    const QRect seen(cellAt({}), cellAt(viewport()->rect().bottomRight()));
    for (int y = seen.top(); y <= seen.bottom(); ++y) {
        for (int x = seen.left(); x <= seen.right(); ++x) {
            if (const std::optional<int> id = tileAt({x, y}))
                drawTile(painter, *id, cellRect({x, y}));
        }
    }
}

void TilesetView::resizeEvent(QResizeEvent *)
{
    updateBars();
}

void TilesetView::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    m_picking = event->button() == Qt::LeftButton && m_tileset
                && cellRect(cellAt(point)).adjusted(0, 0, 1, 1).contains(point) && tileAt(cellAt(point));
    if (m_picking)
        pick(cellAt(point), event->modifiers() & Qt::ShiftModifier);
}

void TilesetView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton && m_picking && m_tileset
        && cellAt(event->position().toPoint()) != m_cursor)
        pick(cellAt(event->position().toPoint()), true);
}

void TilesetView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_picking, false))
        emit pickFinished();
}

void TilesetView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    if (m_picking)
        emit activated();
}

void TilesetView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TilesetView::keyPressEvent(QKeyEvent *event)
{
    constexpr std::array ways{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)};
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit pickFinished();
        emit activated();
        return;
    }
    if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down || !m_tileset) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    pick(cellAt(cellRect(m_cursor + ways[event->key() - Qt::Key_Left]).center()),
         event->modifiers() & Qt::ShiftModifier);
}

// A sheet keeps its shape; a collection wraps to the view.
QSize TilesetView::cells() const
{
    if (!m_tileset || m_tileset->sheet.isSet())
        return m_tileset ? m_tileset->sheetCells() : QSize(0, 0);
    const int columns = std::max(1, (width() - verticalScrollBar()->sizeHint().width()) / pitch().width());
    return {columns, int(m_tileset->tileOrder.size() + columns - 1) / columns};
}

QSize TilesetView::pitch() const
{
    const QSizeF tile = m_tileset && m_tileset->sheet.isSet() ? m_tileset->tileSize : QSize(56, 56);
    return (tile * m_zoom).toSize().expandedTo({1, 1}) + QSize(1, 1);
}

std::optional<int> TilesetView::tileAt(QPoint cell) const
{
    const int index = cell.y() * cells().width() + cell.x();
    const int id = m_tileset->sheet.isSet() ? index : m_tileset->tileOrder.value(index, -1);
    return m_tileset->pixels(id) ? std::optional(id) : std::nullopt;
}

QPoint TilesetView::cellAt(QPoint point) const
{
    point -= cellRect({}).topLeft();
    return {std::max(0, std::min(point.x() / pitch().width(), cells().width() - 1)),
            std::max(0, std::min(point.y() / pitch().height(), cells().height() - 1))};
}

void TilesetView::pick(QPoint cell, bool extends)
{
    m_cursor = cell;
    if (!extends)
        m_anchor = cell;
    const QRect area = QRect::span(m_anchor, cell) & QRect({}, cells());
    Cells tiles;
    rewrite(tiles, rectangleRegion({{}, area.size()}), [&](QPoint inStamp, Gid) {
        const std::optional<int> id = tileAt(area.topLeft() + inStamp);
        return id ? m_tileset->firstGid + *id : 0;
    });
    if (!tiles.isEmpty())
        emit picked({area.size(), {{{}, tiles}}, {}});

    const QRect box = cellRect(cell);
    const auto beyond = [](int low, int high, int room) {
        return low < 0 ? low : std::max(0, std::min(low, high - room));
    };
    horizontalScrollBar()->setValue(horizontalScrollBar()->value()
                                    + beyond(box.left(), box.right(), viewport()->width()));
    verticalScrollBar()->setValue(verticalScrollBar()->value()
                                  + beyond(box.top(), box.bottom(), viewport()->height()));
}

void TilesetView::updateBars()
{
    const auto fit = [](QScrollBar *bar, int count, int step, int room) {
        bar->setRange(0, floorToInt(double(count) * step - room));
        bar->setPageStep(room);
        bar->setSingleStep(step);
    };
    fit(horizontalScrollBar(), cells().width(), pitch().width(), viewport()->width());
    fit(verticalScrollBar(), cells().height(), pitch().height(), viewport()->height());
    viewport()->update();
}

void TilesetView::drawTile(QPainter &painter, int id, const QRect &box) const
{
    drawTileInBox(painter, *m_tileset, id, box);
    if (const Tile *tile = m_tileset->tile(id); tile && !tile->animation.isEmpty()) {
        const double side = std::min(12.0, std::min(box.width(), box.height()) / 2.0);
        const QRectF badge(QRectF(box).bottomRight() - QPointF(side, side), QSizeF(side, side));
        painter.save();
        painter.fillRect(badge, QColor(0, 0, 0, 170));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.translate(badge.topLeft());
        painter.drawPolygon(
            QPolygonF({QPointF(0.3, 0.2) * side, QPointF(0.8, 0.5) * side, QPointF(0.3, 0.8) * side}));
        painter.restore();
    }
    if (m_showsNumbers) {
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        const QString number = QString::number(id);
        painter.fillRect(painter.boundingRect(box, 0, number).adjusted(0, 0, 2, 0) & box,
                         QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        painter.drawText(box.adjusted(1, 0, 0, 0), 0, number);
    }
    if (m_marked.contains(m_tileset->firstGid + id)) {
        painter.setPen(QPen(palette().link(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(QRectF(box).adjusted(1, 1, -1, -1));
    }
}
