#pragma once

#include "level/tileset.h"

#include <QLabel>
#include <QListWidget>
#include <QTimer>

// An animation's frames in a strip, to select and to drag into another order.
class AnimationStrip : public QListWidget
{
    Q_OBJECT

public:
    AnimationStrip();

    void present(const Tileset &tileset, const QList<AnimationFrame> &frames);
    QList<int> selectedRows() const; // Ascending.
    void selectRows(const QList<int> &rows);

signals:
    void reordered(const QList<int> &oldRows);
    void removalWanted();

protected:
    bool event(QEvent *event) override;
    void initViewItemOption(QStyleOptionViewItem *option) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    Tileset m_tileset;
    QList<AnimationFrame> m_frames;
};

// Plays an animation while it can be seen.
class AnimationPreview : public QLabel
{
    Q_OBJECT

public:
    AnimationPreview();

    void present(const Tileset &tileset, int tileId);

protected:
    void showEvent(QShowEvent *) override { advance(); }
    void hideEvent(QHideEvent *) override { m_timer.stop(); }

private:
    void advance();

    Tileset m_tileset;
    QList<AnimationFrame> m_frames;
    qsizetype m_next = 0;
    QTimer m_timer;
};
