#pragma once

#include "render/batch.h"
#include "render/compositor.h"

#include <QGraphicsScene>

class LayerItem;

// The outline of the game's frame, and the shade around it, with which it shows on any art.
inline constexpr QColor gameFrameColor(255, 196, 77);
inline constexpr QColor gameFrameShade(16, 17, 20, 150);

// The level as items. Its unit is the device pixel and its origin the view's corner, wherever the camera is.
class LevelScene : public QGraphicsScene
{
    Q_OBJECT

public:
    struct Guides
    {
        QRectF gameFrame;
        QRectF levelBounds;
        QRectF reach; // What the game can ever show, which has the level's background.
        QColor outside;
        bool masked = false; // Nothing shows outside the game's frame.
        int lineWidth = 1;
        std::function<void(QPainter &)> overlay; // Over the level and the guides.
    };

    explicit LevelScene(QObject *parent = nullptr);

    void setLevel(const Level &level, Compositor::Extras extras);
    void place(const Shot &shot, QSize screen, const Guides &guides,
               const std::function<void(Frame &)> &complete);

    bool hasDrift() const { return m_compositor.hasDrift(); }
    std::optional<qint64> nextTileChange() const;
    QList<QRect> areasChangedBy(qint64 milliseconds) const; // Since the items were placed.

protected:
    void drawBackground(QPainter *, const QRectF &) override;
    void drawForeground(QPainter *painter, const QRectF &) override;

private:
    void addGuides();

    Compositor m_compositor;
    Batch m_batch;
    QHash<LayerId, LayerItem *> m_items;
    QColor m_background;
    std::vector<QRect> m_bare;
    std::vector<std::pair<qint64, QRect>> m_animated; // When each area next changes.
    QRect m_screen;
    Guides m_guides;
};
