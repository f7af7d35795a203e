#include "scene/playguides.h"

#include "level/playfields.h"
#include "level/playproperties.h"
#include "scene/marks.h"
#include "scene/workbench.h"

#include <QMouseEvent>
#include <QPainter>

namespace {

constexpr QRgb cameraColor = 0xffffc44d;
constexpr QRgb zoneColor = 0xffd08bff;

QPainterPath pathAlong(const QPolygonF &points, bool closed = false)
{
    QPainterPath path;
    path.addPolygon(points);
    if (closed)
        path.closeSubpath();
    return path;
}

} // namespace

PlayGuides::PlayGuides(Workbench &bench, PlaySession &session)
    : QObject(&bench), m_bench(bench), m_session(session)
{
    bench.view().viewport()->installEventFilter(this);
    bench.view().addOverlay(*this, [this](QPainter &painter, const QTransform &toScreen,
                                          const QRect &screen) { draw(painter, toScreen, screen); });
    connect(&bench, &Workbench::hoverChanged, this, [this] {
        if (m_shown[JumpArc])
            m_bench.view().viewport()->update();
    });
}

void PlayGuides::setShown(Guide guide, bool shown)
{
    m_shown[guide] = shown;
    m_bench.view().viewport()->update();
}

void PlayGuides::setTuning(bool tuning)
{
    m_tuning = tuning;
    m_bench.view().viewport()->update();
}

bool PlayGuides::eventFilter(QObject *, QEvent *event)
{
    if (event->type() < QEvent::MouseButtonPress || event->type() > QEvent::MouseMove || m_bench.isBusy())
        return false;
    const auto &mouse = static_cast<const QMouseEvent &>(*event);
    const QPointF point = m_bench.view().pointShownAt(mouse.position());
    const std::optional<Axis> edge = m_dragged ? m_dragged : edgeAt(point);
    if (edge) {
        m_bench.forgetPointer();
        m_bench.view().viewport()->setCursor(edge == Axis::X ? Qt::SplitHCursor : Qt::SplitVCursor);
    } else if (const Qt::CursorShape cursor = m_bench.view().viewport()->cursor().shape();
               cursor == Qt::SplitHCursor || cursor == Qt::SplitVCursor) {
        m_bench.view().viewport()->unsetCursor();
    }
    if (event->type() == QEvent::MouseMove && m_dragged) {
        dragEdge(point);
    } else if (mouse.button() == Qt::LeftButton) {
        m_dragged = event->type() == QEvent::MouseButtonRelease ? std::nullopt : edge;
        m_gesture = Document::newGesture();
    }
    return edge.has_value();
}

std::optional<QRectF> PlayGuides::deadZone() const
{
    if (!m_shown[DeadZone] || !(m_session.isPlaying() || m_tuning))
        return {};
    const Playtest &play = m_session.playtest();
    const std::optional<QRectF> zone = play.deadZone();
    return zone ? std::optional(zone->translated(m_bench.view().camera().centre() - play.shown().camera))
                : zone;
}

std::optional<Axis> PlayGuides::edgeAt(QPointF point) const
{
    const std::optional<QRectF> zone = deadZone();
    const double reach = grabReach / m_bench.view().camera().zoom();
    if (!zone || !grown(*zone, reach).contains(point))
        return {};
    const QPointF away = point - zone->center();
    const QPointF fromEdge = QPointF(std::abs(away.x()), std::abs(away.y())) - halfOf(zone->size());
    if (std::max(fromEdge.x(), fromEdge.y()) < -reach)
        return {};
    return fromEdge.x() > fromEdge.y() ? Axis::X : Axis::Y;
}

// It changes the border that is in force: the zone's, if the zone has one of its own.
void PlayGuides::dragEdge(QPointF point)
{
    const std::optional<QRectF> zone = deadZone();
    if (!zone)
        return;
    const Axis axis = *m_dragged;
    const std::optional<Zone> active = m_session.playtest().director().zone();
    const double half = along(halfOf(m_bench.view().camera().view()), axis);
    const double border =
        std::clamp(std::round(half - std::abs(along(point - zone->center(), axis))), 0.0, half);
    const auto change = [&](Level &level) {
        if (!active || along(active->settings.border, axis) < 0) {
            along(level.camera.border, axis) = border;
            return;
        }
        ZoneSettings settings = active->settings;
        along(settings.border, axis) = border;
        editObjects(level, selectionOf(level, active->origin),
                    [&](LayerId, Object &object) { setSettings(level, object, zoneFields(), settings); });
    };
    m_bench.document().edit(tr("Change Dead Zone"), change, m_gesture);
}

void PlayGuides::draw(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const
{
    if (m_shown[Collision])
        drawCollision(painter, levelToScreen, screen);
    if (m_shown[Bounds])
        drawBounds(painter, levelToScreen);
    // In play it would only be in the way, unless time has been stopped to look at it.
    if (m_shown[Trail] && (!m_session.isPlaying() || m_session.isPaused())) {
        for (const QPolygonF &line : m_session.trail())
            drawOutline(painter, pathAlong(levelToScreen.map(line)), QColor(255, 255, 255, 200),
                        Qt::DashLine);
    }
    if (m_shown[JumpArc] && m_bench.pointer())
        drawJumpArcs(painter, levelToScreen);
    if (const std::optional<QRectF> zone = deadZone())
        drawOutline(painter, pathAlong(levelToScreen.mapRect(*zone)), cameraColor, Qt::DashLine);
    if (m_session.isPlaying()) {
        drawWallMarkers(painter, levelToScreen);
        drawScore(painter);
    }
}

void PlayGuides::drawBounds(QPainter &painter, const QTransform &levelToScreen) const
{
    const Playtest &play = m_session.playtest();
    for (const Zone &zone : play.world().zones()) {
        const bool applies = play.director().zone() && play.director().zone()->origin == zone.origin;
        drawOutline(painter, pathAlong(levelToScreen.mapRect(zone.area)), zoneColor,
                    applies ? Qt::SolidLine : Qt::DashLine);
    }
    if (const std::optional<QRectF> bounds = play.director().bounds())
        drawOutline(painter, pathAlong(levelToScreen.mapRect(*bounds).adjusted(2, 2, -3, -3)), cameraColor);
}

void PlayGuides::drawCollision(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const
{
    constexpr std::array<QRgb, 5> colors{0, 0xff4dd8ff, 0xff7dff8a, 0xffffe24d, 0xffff5a5a}; // By role.
    constexpr int mostCells = 20000; // Further out they are too small to tell apart.
    const Playtest &play = m_session.playtest();
    const QRectF seen = levelToScreen.inverted().mapRect(QRectF(screen));
    const QSize tile = play.world().level().tileSize;
    if (seen.width() * seen.height() > double(mostCells) * tile.width() * tile.height())
        return;
    for (const Piece &piece : play.world().piecesIn(seen, 4 * mostCells)) {
        if (piece.role == Role::Coin && play.collected().contains(piece.origin))
            continue;
        QColor color(colors[size_t(piece.role)]);
        const QPolygonF outline = levelToScreen.map(piece.outline);
        painter.setPen(QPen(color, 0));
        color.setAlpha(50);
        painter.setBrush(color);
        if (piece.closed)
            painter.drawPolygon(outline);
        else
            painter.drawPolyline(outline);
    }
    if (const std::optional<QRectF> hero = play.shown().hero)
        drawOutline(painter, pathAlong(levelToScreen.mapRect(*hero)), Qt::white);
}

// The path of the feet, which is what has to reach a platform.
void PlayGuides::drawJumpArcs(QPainter &painter, const QTransform &levelToScreen) const
{
    const Playtest &play = m_session.playtest();
    if (play.isBuried(*m_bench.pointer())) // The way out would be searched for on every frame.
        return;
    const QPointF start = play.groundBelow(*m_bench.pointer());
    const QPointF toFeet(0, play.heroSize().height() / 2);
    for (const int direction : {-1, 1})
        drawOutline(painter, pathAlong(levelToScreen.map(play.jumpArc(start, direction).translated(toFeet))),
                    Qt::white);
    const QRectF box(start - halfOf(play.heroSize()), play.heroSize());
    drawOutline(painter, pathAlong(levelToScreen.mapRect(box)), Qt::white, Qt::DotLine);
}

void PlayGuides::drawWallMarkers(QPainter &painter, const QTransform &levelToScreen) const
{
    const Playtest &play = m_session.playtest();
    const std::optional<QRectF> hero = play.shown().hero;
    if (!hero || play.hero()->settings.body != Body::Flyer)
        return;
    for (const Side side : {Side::Ceiling, Side::Floor}) {
        if (const std::optional<double> y = play.world().surfaceAt(side, hero->center().x()))
            drawHandle(painter, levelToScreen.map(QPointF(hero->center().x(), *y)), HandleLook::Round);
    }
}

void PlayGuides::drawScore(QPainter &painter) const
{
    const Playtest &play = m_session.playtest();
    QStringList parts;
    if (m_session.isPaused())
        parts << tr("Paused at %L1 s").arg(play.shown().seconds, 0, 'f', 3);
    const auto distance = [](const Score &score) { return tr("%L1 px").arg(score.distance, 0, 'f', 0); };
    const auto coins = [](const Score &score) { return tr("%n coin(s)", nullptr, score.coins); };
    if (play.world().isEndless() && play.hero())
        parts << distance(play.score());
    if (play.score().coins > 0)
        parts << coins(play.score());
    const QRectF frame = m_bench.view().gameFrame();
    const double ratio = m_bench.view().devicePixelRatioF();
    const QPointF foot(frame.center().x(), std::max(0.0, frame.top()) + 28 * ratio);
    drawLabel(painter, foot, parts.join(" · "));
    if (const std::optional<Score> &last = play.lastScore()) {
        drawLabel(painter, foot + QPointF(0, 26 * ratio),
                  tr("Last run: %1 · %2").arg(distance(*last), coins(*last)));
        drawLabel(painter, foot + QPointF(0, 52 * ratio),
                  tr("Best: %1 · %2").arg(distance(play.bestScore()), coins(play.bestScore())));
    }
}
