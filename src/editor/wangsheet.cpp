#include "editor/wangsheet.h"
#include "editor/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace {

constexpr int smallestWangSide = 18;
constexpr int largestWangSide = 192;

// A quarter of the tile in a corner set, and a ninth in the others.
QRectF wangPatch(const QRectF &tile, WangKind kind, QPoint way)
{
    const double parts = kind == WangKind::Corner ? 2 : 3;
    QRectF patch({}, tile.size() / parts);
    patch.moveCenter(
        tile.center()
        + QPointF(way.x() * (tile.width() - patch.width()), way.y() * (tile.height() - patch.height())) / 2);
    return patch;
}

QColor seeThrough(QColor color)
{
    color.setAlpha(140);
    return color;
}

void drawWangLayout(QPainter &painter, const WangLayout &layout, const QRectF &first, const QColor &color)
{
    for (int i = 0; i < layout.tiles.size(); ++i) {
        if (layout.tiles[i] == WangLayout::gap)
            continue;
        const int row = i / layout.columns;
        const QRectF tile = first.translated(i % layout.columns * first.width(), row * first.height());
        if (layout.kind != WangKind::Corner)
            painter.fillRect(wangPatch(tile, layout.kind, {}), color);
        for (int point = 0; point < 8; ++point) {
            if (layout.tiles[i] >> point & 1)
                painter.fillRect(wangPatch(tile, layout.kind, wangWays[point]), color);
        }
    }
}

} // namespace

WangSheet::WangSheet(QWidget *parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Tiles"));
    setAccessibleDescription(tr("The arrows move over the tiles. Space marks and Delete clears."));
}

void WangSheet::setTileset(const Tileset &tileset, QSize room)
{
    m_tileset = tileset;
    const QSize count = cells().expandedTo({1, 1});
    m_side = std::clamp(std::min(room.width() / count.width(), room.height() / count.height()), 30, 96);
    zoomBy(0);
}

void WangSheet::setMarks(const WangSet &set, int color)
{
    m_set = set;
    m_tint = set.colors.value(color - 1).color;
    m_marks.clear();
    for (const WangTile &tile : set.tiles) {
        if (!tile.flipX && !tile.flipY && !tile.flipDiagonal)
            m_marks.insert(tile.tile, marksOf(set, tile));
    }
    update();
}

void WangSheet::setPattern(const WangLayout *layout)
{
    m_pattern = layout;
    update();
}

void WangSheet::zoomBy(int steps)
{
    m_side = std::clamp(qRound(m_side * std::pow(1.5, std::clamp(steps, -8, 8))), smallestWangSide,
                        largestWangSide);
    const auto length = [](qint64 count, int step) {
        return int(std::min<qint64>(count * step, QWIDGETSIZE_MAX));
    };
    setFixedSize(length(cells().width(), pitch().width()), length(cells().height(), pitch().height()));
    update();
}

QSize WangSheet::cells() const
{
    constexpr int columns = 12; // Of a collection: as many as the widest layout has.
    return m_tileset.sheet.isSet() ? m_tileset.sheetCells()
                                   : QSize(columns, int(m_tileset.tileOrder.size() + columns - 1) / columns);
}

int WangSheet::tileAt(QPoint cell) const
{
    if (!QRect({}, cells()).contains(cell))
        return -1;
    const int index = cell.y() * cells().width() + cell.x();
    return m_tileset.sheet.isSet() ? index : m_tileset.tileOrder.value(index, -1);
}

bool WangSheet::fits(const WangLayout &layout, QPoint first) const
{
    return tileAt(first) >= 0 && tileAt(QRect(first, layout.size()).bottomRight()) >= 0;
}

QRect WangSheet::cellRect(QPoint cell) const
{
    return {QPoint(cell.x() * pitch().width(), cell.y() * pitch().height()), pitch()};
}

QPixmap WangSheet::pictureOf(const WangLayout &layout, QSize size, const QColor &color)
{
    constexpr int side = 24;
    QPixmap whole(layout.size() * side);
    whole.fill(Qt::transparent);
    QPainter painter(&whole);
    drawWangLayout(painter, layout, QRectF(0, 0, side, side), color);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.setPen(QPen(color, 2));
    for (int at = side; at < std::max(whole.width(), whole.height()); at += side) {
        painter.drawLine(at, 0, at, whole.height());
        painter.drawLine(0, at, whole.width(), at);
    }
    painter.end();

    QPixmap picture(size);
    picture.fill(Qt::transparent);
    const QPixmap fitted = whole.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&picture).drawPixmap(picture.rect().center() - fitted.rect().center(), fitted);
    return picture;
}

void WangSheet::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QRect seen(cellAt(event->rect().topLeft()), cellAt(event->rect().bottomRight()));
    for (int y = seen.top(); y <= seen.bottom(); ++y) {
        for (int x = seen.left(); x <= seen.right(); ++x)
            drawTile(painter, {x, y});
    }
    if (m_pointer && rect().contains(*m_pointer))
        drawPointer(painter);
}

void WangSheet::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position().toPoint();
    if (m_pattern && event->button() == Qt::LeftButton)
        m_anchor = cellAt(*m_pointer);
    else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        touch(*m_pointer, event->button() == Qt::RightButton || event->modifiers() & Qt::ControlModifier,
              true);
}

void WangSheet::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint to = event->position().toPoint();
    const QPoint from = std::exchange(m_pointer, to).value_or(to);
    const int steps =
        event->buttons() & (Qt::LeftButton | Qt::RightButton) ? (to - from).manhattanLength() / 4 + 1 : 0;
    for (int i = 1; i <= steps; ++i)
        touch(from + (to - from) * i / steps,
              event->buttons() & Qt::RightButton || event->modifiers() & Qt::ControlModifier, false);
    update();
}

void WangSheet::mouseReleaseEvent(QMouseEvent *event)
{
    m_pointer = event->position().toPoint();
    if (m_pattern && m_anchor) {
        const auto [layout, first] = placedPattern();
        emit laid(layout, first);
    }
    m_anchor.reset();
    update();
}

void WangSheet::leaveEvent(QEvent *)
{
    m_pointer.reset();
    update();
}

void WangSheet::wheelEvent(QWheelEvent *event)
{
    event->setAccepted(event->modifiers() & Qt::ControlModifier);
    if (event->isAccepted())
        zoomBy(event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep);
}

// Arrows move the pointer by a tile for a layout, or else by a part of one. Space marks and Delete clears.
void WangSheet::keyPressEvent(QKeyEvent *event)
{
    const QSize step = m_pattern ? pitch() : pitch() / (kindOf(m_set) == WangKind::Corner ? 2 : 3);
    const QPoint place = m_pointer.value_or(QPoint(pitch().width(), pitch().height()) / 6);
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        const QPoint way = wangWays[(6 + 2 * (event->key() - Qt::Key_Left)) % 8];
        const QPoint next = place + QPoint(way.x() * step.width(), way.y() * step.height());
        m_pointer = rect().contains(next) ? next : place;
        emit steered(*m_pointer);
        update();
    } else if (event->key() == Qt::Key_Space && m_pattern) {
        emit laid(*m_pattern, cellAt(place));
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Delete) {
        touch(place, event->key() == Qt::Key_Delete, true);
    } else {
        QWidget::keyPressEvent(event);
    }
}

// Whole sixths, so that halves and thirds of a tile fall on pixels.
QSize WangSheet::pitch() const
{
    const QSize tile = m_tileset.sheet.isSet() ? m_tileset.tileSize.expandedTo({1, 1}) : QSize(1, 1);
    return tile.scaled(m_side / 6, m_side / 6, Qt::KeepAspectRatio).expandedTo({2, 2}) * 6;
}

QPoint WangSheet::cellAt(QPoint place) const
{
    return {place.x() / pitch().width(), place.y() / pitch().height()};
}

int WangSheet::pointAt(QPoint place) const
{
    const WangKind kind = kindOf(m_set);
    for (int point = 0; point < 8; ++point) {
        if (usesPoint(kind, point)
            && wangPatch(cellRect(cellAt(place)), kind, wangWays[point]).contains(place + QPointF(0.5, 0.5)))
            return point;
    }
    return -1;
}

void WangSheet::touch(QPoint place, bool clears, bool isPress)
{
    if (!m_pattern && rect().contains(place) && tileAt(cellAt(place)) >= 0)
        emit touched(cellAt(place), pointAt(place), clears, isPress);
}

std::pair<WangLayout, QPoint> WangSheet::placedPattern() const
{
    const QPoint first = m_anchor.value_or(cellAt(*m_pointer));
    return {stretched(*m_pattern, QRect(first, cellAt(*m_pointer)).size()), first};
}

void WangSheet::drawTile(QPainter &painter, QPoint cell) const
{
    const int id = tileAt(cell);
    const std::optional<TilePixels> tile = m_tileset.pixels(id);
    if (!tile)
        return;
    const QRect box = cellRect(cell);
    painter.fillRect(box, QColor(artGround));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, box.width() < tile->area.width());
    painter.drawImage(box, tile->picture->pixels, tile->area);

    const WangKind kind = kindOf(m_set);
    const auto fill = [&](QPoint way, int color) {
        if (color > 0)
            painter.fillRect(wangPatch(box, kind, way), seeThrough(m_set.colors[color - 1].color));
    };
    const WangMarks marks = m_marks.value(id);
    for (int point = 0; point < 8; ++point)
        fill(wangWays[point], marks[point]);
    const auto pictured = std::ranges::find(m_set.colors, id, &WangColor::tile);
    const int lone = pictured == m_set.colors.end() ? 0 : int(pictured - m_set.colors.begin()) + 1;
    if (kind != WangKind::Corner)
        fill({}, std::max(lone, std::ranges::max(marks)));
    painter.setPen(QColor(0, 0, 0, 110));
    painter.drawRect(box);
    if (lone) {
        painter.setPen(pictured->color);
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
}

void WangSheet::drawPointer(QPainter &painter) const
{
    QRectF outlined = cellRect(cellAt(*m_pointer));
    bool isRefused = false;
    if (m_pattern) {
        const auto [layout, first] = placedPattern();
        isRefused = !fits(layout, first);

        drawWangLayout(painter, layout, cellRect(first), seeThrough(isRefused ? QColor(Qt::gray) : m_tint));
        outlined = cellRect(first) | cellRect(QRect(first, layout.size()).bottomRight());
    } else if (const int point = pointAt(*m_pointer); point >= 0) {
        outlined = wangPatch(outlined, kindOf(m_set), wangWays[point]);
    }
    painter.setPen(QPen(Qt::white, 2, isRefused ? Qt::DotLine : Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(outlined.adjusted(1, 1, -1, -1));
}
