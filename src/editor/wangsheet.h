#pragma once

#include "level/wanglayouts.h"

#include <QWidget>

// A tileset's tiles with one Wang set's marks over them. It tells where it is clicked and changes nothing.
class WangSheet : public QWidget
{
    Q_OBJECT

public:
    explicit WangSheet(QWidget *parent = nullptr);

    void setTileset(const Tileset &tileset, QSize room); // Zooms it to suit the room.
    void setMarks(const WangSet &set, int color);
    void setPattern(const WangLayout *layout); // Follows the pointer. Null for none.
    void zoomBy(int steps);

    QSize cells() const;
    int tileAt(QPoint cell) const; // -1 if there is none.
    bool fits(const WangLayout &layout, QPoint first) const;
    QRect cellRect(QPoint cell) const;

    static QPixmap pictureOf(const WangLayout &layout, QSize size, const QColor &color);

signals:
    // `point` is -1 where the set has none. A drag passes every point on its way.
    void touched(QPoint cell, int point, bool clears, bool isPress);
    void laid(const WangLayout &layout, QPoint first); // While there is a pattern, in place of touched().
    void steered(QPoint place);                        // The keys have moved the pointer.

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QSize pitch() const;
    QPoint cellAt(QPoint place) const;
    int pointAt(QPoint place) const;
    void touch(QPoint place, bool clears, bool isPress);
    std::pair<WangLayout, QPoint> placedPattern() const; // And its first cell.
    void drawTile(QPainter &painter, QPoint cell) const;
    void drawPointer(QPainter &painter) const;

    Tileset m_tileset;
    WangSet m_set;
    QHash<int, WangMarks> m_marks; // By tile.
    QColor m_tint;
    const WangLayout *m_pattern = nullptr;
    int m_side = 32; // Of a tile's longer side, in the widget.
    std::optional<QPoint> m_pointer;
    std::optional<QPoint> m_anchor; // The cell where the pattern was pressed down.
};
