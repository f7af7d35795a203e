#include "editor/minimap.h"

#include "editor/background.h"
#include "editor/widgets.h"
#include "render/stills.h"

#include <QMouseEvent>
#include <QPainter>

Minimap::Minimap(Document &document, ScenePane &pane) : m_document(document), m_view(pane.view())
{
    setAccessibleName(tr("Minimap"));
    setAccessibleDescription(tr("The arrows go by half a screen, Home and End to the ends of the level."));
    setToolTip(tr("Click or drag to go there"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &Minimap::paintPicture);
    connect(&document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&document, &Document::opened, this, [this] { m_picture = {}; });
    connect(&pane, &ScenePane::cameraSettled, this, qOverload<>(&QWidget::update));
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        m_picture = m_job.result();
        update();
    });
}

// A level is stretched up to twice its shape to use the strip, and further if it would be a sliver.
QRectF Minimap::mapArea() const
{
    const QRectF room = QRectF(rect()).adjusted(8, 1, -4, -1);
    const QSizeF level = m_view.camera().levelBounds().size().expandedTo({1, 1});
    const double width =
        std::clamp(2 * room.height() * level.width() / level.height(), 1.0, std::max(1.0, room.width()));
    return {std::round(room.center().x() - width / 2), room.y(), std::round(width), room.height()};
}

void Minimap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    const QColor background = m_document.level().background;
    painter.fillRect(mapArea(), QColor(artGround));
    if (background.isValid())
        painter.fillRect(mapArea(), background);
    painter.drawImage(mapArea(), m_picture);

    const Camera &camera = m_view.camera();
    const auto around = [&](QPointF centre, QSizeF size) {
        const QRectF box = fromLevel().mapRect(QRectF(centre - halfOf(size), size));
        const QPointF least = halfOf((QSizeF(5, 5) - box.size()).expandedTo({0, 0}));
        return (box.adjusted(-least.x(), -least.y(), least.x(), least.y()) & mapArea().adjusted(-3, 0, 3, 0))
            .toRect();
    };
    const QRect seen = around(camera.focus(), QSizeF(m_view.viewport()->size()) / camera.zoom());
    for (const QRect &unseen : QRegion(mapArea().toRect()) - seen)
        painter.fillRect(unseen, QColor(16, 17, 20, 90));
    const QRect frame = around(camera.centre(), camera.view());
    if (frame.isEmpty())
        return;
    for (const auto &[color, width] : {std::pair(gameFrameShade, 4), std::pair(gameFrameColor, 2)}) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(frame);
    }
}

void Minimap::resizeEvent(QResizeEvent *)
{
    m_pause.start();
}

void Minimap::showEvent(QShowEvent *)
{
    m_pause.start();
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        goTo(fromLevel().inverted().map(event->position()));
}

void Minimap::keyPressEvent(QKeyEvent *event)
{
    const Camera &camera = m_view.camera();
    const int key = event->key();
    const QPointF way(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (key == Qt::Key_Home || key == Qt::Key_End)
        goTo({key == Qt::Key_Home ? camera.levelBounds().left() : camera.levelBounds().right(),
              camera.focus().y()});
    else if (!way.isNull())
        goTo(camera.focus() + times(way, halfOf(camera.view())));
    else
        QWidget::keyPressEvent(event);
}

void Minimap::goTo(QPointF levelPoint)
{
    m_view.stage().steer([](Camera &camera) { camera.setAutoScroll({}); });
    const Camera &camera = m_view.camera();
    m_view.pan((levelPoint - camera.focus()) * camera.zoom());
    update();
}

QTransform Minimap::fromLevel() const
{
    QTransform transform;
    QTransform::quadToQuad(QPolygonF(m_view.camera().levelBounds()).first(4), QPolygonF(mapArea()).first(4),
                           transform);
    return transform;
}

void Minimap::paintPicture()
{
    if (m_job.isRunning())
        m_pause.start();
    else if (isVisible())
        m_job.setFuture(inBackground(renderPlayfield, m_document.level(),
                                     (mapArea().size() * devicePixelRatioF()).toSize().expandedTo({1, 1})));
}
