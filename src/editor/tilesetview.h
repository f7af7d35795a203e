#pragma once

#include "level/stamp.h"

#include <QAbstractScrollArea>
#include <QSet>

// As large as fits, on a plain ground.
void drawTileInBox(QPainter &painter, const Tileset &tileset, int id, const QRect &box);

// One tileset's tiles in a grid, from which rectangles are picked by mouse or arrow keys.
class TilesetView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TilesetView(QWidget *parent = nullptr);

    void setTileset(const std::optional<Tileset> &tileset);
    void markTilesOf(const Stamp &stamp);
    QList<int> markedIds() const; // Those of this tileset, in the order shown.
    void setShowsNumbers(bool on);
    void zoomBy(int steps);

    QRect cellRect(QPoint cell) const; // In the viewport.

signals:
    void picked(const Stamp &stamp);
    void pickFinished(); // By releasing the button, or by Enter.
    void activated();    // By a double click, or by Enter.

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QSize cells() const;
    QSize pitch() const; // A tile and the line after it.
    std::optional<int> tileAt(QPoint cell) const;
    QPoint cellAt(QPoint point) const;
    void pick(QPoint cell, bool extends);
    void updateBars();
    void drawTile(QPainter &painter, int id, const QRect &box) const;

    std::optional<Tileset> m_tileset;
    QSet<int> m_marked; // Gids.
    double m_zoom = 1;
    bool m_showsNumbers = false;
    bool m_picking = false; // The last press was on a tile.
    QPoint m_anchor;
    QPoint m_cursor;
};
