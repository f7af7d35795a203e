#pragma once

#include "level/level.h"

#include <QFutureWatcher>
#include <QIcon>
#include <QTimer>

// Keeps a small picture of each layer, painted on another thread once edits pause.
class Thumbnails : public QObject
{
    Q_OBJECT

public:
    static constexpr QSize size{44, 26};

    explicit Thumbnails(QObject *parent = nullptr);

    void setLevel(const Level &level);
    QIcon of(LayerId id) const { return m_painted.value(id).icon; }

signals:
    void painted(LayerId id);

private:
    struct Entry
    {
        Layer layer; // As it was painted.
        QImage image;
        QIcon icon;
    };

    void paintStale();
    void collect();

    Level m_level;
    QList<Tileset> m_tilesets; // As they were painted.
    QHash<LayerId, Entry> m_painted;
    QTimer m_pause;
    QFutureWatcher<QList<Entry>> m_job;
};
