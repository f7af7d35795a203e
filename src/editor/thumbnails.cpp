#include "editor/thumbnails.h"

#include "editor/background.h"
#include "editor/widgets.h"
#include "render/stills.h"

#include <QGuiApplication>

namespace {

bool looksAlike(const Layer &a, const Layer &b)
{
    return a.kind == b.kind && a.tint == b.tint && a.picture == b.picture && a.cells == b.cells
           && a.objects == b.objects && a.terrain == b.terrain;
}

QImage framed(const QImage &content, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(artGround));
    QPainter(&image).drawImage((size.width() - content.width()) / 2, (size.height() - content.height()) / 2,
                               content);
    return image;
}

} // namespace

Thumbnails::Thumbnails(QObject *parent) : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &Thumbnails::paintStale);
    connect(&m_job, &QFutureWatcherBase::finished, this, &Thumbnails::collect);
}

void Thumbnails::setLevel(const Level &level)
{
    m_level = level;
    m_pause.start();
}

void Thumbnails::paintStale()
{
    if (m_job.isRunning()) {
        m_pause.start();
        return;
    }
    const bool sameTiles = std::exchange(m_tilesets, m_level.tilesets) == m_level.tilesets;
    const QHash<LayerId, Entry> before = std::exchange(m_painted, {});
    QList<Entry> stale;
    forEachLayer(std::as_const(m_level.layers), [&](const Layer &layer) {
        const auto old = before.constFind(layer.id);
        if (old != before.cend())
            m_painted.insert(layer.id, *old);
        if (!layer.isGroup() && (old == before.cend() || !sameTiles || !looksAlike(old->layer, layer)))
            stale.append({layer, {}, {}});
    });
    const QSize pixels = size * qGuiApp->devicePixelRatio();
    m_job.setFuture(inBackground([level = m_level, stale, pixels]() mutable {
        for (Entry &entry : stale) {
            if (const QImage content = renderThumbnail(level, entry.layer, pixels); !content.isNull())
                entry.image = framed(content, pixels);
        }
        return stale;
    }));
}

void Thumbnails::collect()
{
    for (Entry entry : m_job.result()) {
        if (!entry.image.isNull()) {
            const QPixmap pixmap = QPixmap::fromImage(entry.image);
            entry.icon.addPixmap(pixmap);
            entry.icon.addPixmap(pixmap, QIcon::Selected); // In its own colours.
        }
        m_painted.insert(entry.layer.id, entry);
        emit painted(entry.layer.id);
    }
}
