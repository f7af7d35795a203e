#include "editor/depthview.h"

#include "motion/depth.h"
#include "scene/sceneview.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolTip>

namespace {

void changeDepths(Level &level, const QList<LayerId> &layers, const std::function<double(double)> &change)
{
    QHash<LayerId, QPointF> speeds;
    for (const FlatLayer &flat : movableLeaves(level, layers))
        speeds[flat.layer->id] = atDepth(flat.speed, change(flat.speed.x()));
    setSpeeds(level, speeds);
}

} // namespace

DepthView::DepthView(Workbench &bench) : m_bench(bench), m_glimpses(bench, *this)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumSize(240, 110);
    setAccessibleName(tr("Layers by depth"));
    setAccessibleDescription(
        tr("Up and Down select a layer. Left brings it nearer and Right sends it farther."));
    connect(&bench, &Workbench::handChanged, this, &DepthView::follow);
    connect(&bench.document(), &Document::changed, this, [this] {
        if (!m_isEditing)
            endDrag();
    });
}

const DepthLayout &DepthView::arrangement() const
{
    if (!m_layout)
        m_layout.emplace(m_bench.document().level(), size(), fontMetrics(), selectedPlanes());
    return *m_layout;
}

bool DepthView::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::FontChange:
        follow();
        break;
    case QEvent::Leave:
        hover(0);
        break;
    case QEvent::WindowDeactivate: // The release will go elsewhere.
    case QEvent::Hide:
        endDrag();
        break;
    case QEvent::ShortcutOverride:
        if (const auto &key = static_cast<const QKeyEvent &>(*event); key.matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::ToolTip: {
        const auto &help = static_cast<const QHelpEvent &>(*event);
        const DepthLayout::Plane *plane = arrangement().planeAt(help.pos());
        const QString hint =
            plane && plane->locked ? tr("Locked") : tr("Drag to change its speed; with Ctrl, finely");
        QToolTip::showText(help.globalPos(),
                           plane ? QString("<nobr><b>%1</b> %2</nobr><br><nobr>%3</nobr>")
                                       .arg(plane->name.toHtmlEscaped(), plane->speedText(), hint)
                                 : QString(),
                           this);
        return true;
    }
    default:
        break;
    }
    return QWidget::event(event);
}

void DepthView::mousePressEvent(QMouseEvent *event)
{
    if (m_drag || event->button() != Qt::LeftButton) {
        cancelDrag();
        return;
    }
    const DepthLayout::Plane *plane = arrangement().planeAt(event->position());
    if (!plane)
        return;
    const LayerId id = plane->id;
    QList<LayerId> selected = selectedPlanes().values();
    const bool wasSelected = selected.removeOne(id);
    if (event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)) {
        emit m_bench.layersWanted(wasSelected ? selected : selected << id);
        return;
    }
    emit m_bench.layersWanted(wasSelected ? selected << id : QList{id});
    m_drag = {id, event->position().x(), m_bench.document().level(), 0, {}};
}

void DepthView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        const DepthLayout::Plane *plane = arrangement().planeAt(event->position());
        hover(plane ? plane->id : 0);
        return;
    }
    const double distance = event->position().x() - m_drag->fromX;
    if (m_drag->gesture == 0 && std::abs(distance) >= QApplication::startDragDistance() / 2.0)
        beginMoving();
    if (m_drag && m_drag->gesture != 0)
        moveBy(distance, event->modifiers() & Qt::ControlModifier);
}

void DepthView::mouseReleaseEvent(QMouseEvent *)
{
    if (m_drag && m_drag->gesture == 0)
        emit m_bench.layersWanted({m_drag->plane});
    endDrag();
}

void DepthView::keyPressEvent(QKeyEvent *event)
{
    if (m_drag) {
        if (event->key() == Qt::Key_Escape)
            cancelDrag();
        return;
    }
    if (!event->isAutoRepeat())
        m_keyGesture = Document::newGesture();
    const int key = event->key();
    const bool shifted = event->modifiers() & Qt::ShiftModifier;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        selectNext(key == Qt::Key_Up ? 1 : -1, shifted);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double step = (key == Qt::Key_Left ? 1 : -1) * (shifted ? 0.1 : 0.01);
        changeSpeeds([step](double speed) { return std::round((speed + step) * 1e6) / 1e6; });
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        changeSpeeds([key](double) { return key == Qt::Key_Home ? 1 : 0; });
    } else if (event->matches(QKeySequence::SelectAll)) {
        QList<LayerId> all;
        for (const DepthLayout::Plane &plane : arrangement().planes())
            all << plane.id;
        emit m_bench.layersWanted(all);
    } else {
        QWidget::keyPressEvent(event);
    }
}

QSet<LayerId> DepthView::selectedPlanes() const
{
    QSet<LayerId> ids;
    for (const FlatLayer &flat : withContents(m_bench.document().level(), m_bench.selectedLayers())) {
        if (!flat.layer->isGroup())
            ids << flat.layer->id;
    }
    return ids;
}

void DepthView::follow()
{
    m_layout.reset();
    update();
}

void DepthView::hover(LayerId id)
{
    if (std::exchange(m_hovered, id) == id)
        return;
    const DepthLayout::Plane *plane = arrangement().plane(id);
    setCursor(plane && !plane->locked ? Qt::SizeHorCursor : Qt::ArrowCursor);
    update();
}

bool DepthView::refusesLocked(LayerId id)
{
    const DepthLayout::Plane *plane = arrangement().plane(id);
    if (!plane || !plane->locked)
        return false;
    emit m_bench.refused(tr("“%1” is locked. Unlock it to change its speed.").arg(plane->name));
    return true;
}

// A speed shows only while the camera moves.
void DepthView::beginMoving()
{
    if (refusesLocked(m_drag->plane)) {
        endDrag();
        return;
    }
    m_drag->gesture = Document::newGesture();
    Stage &stage = m_bench.view().stage();
    if (stage.camera().isMoving() || stage.isDriven())
        return;
    m_drag->restsAt = stage.camera().focus();
    stage.steer([](Camera &camera) {
        constexpr double screensPerSecond = 0.25;
        // Toward the side with more room, so that it starts over as late as it can.
        const bool isPastMiddle = camera.centre().x() > camera.levelBounds().center().x();
        camera.setAutoScroll(camera.view().width() * (isPastMiddle ? -screensPerSecond : screensPerSecond));
    });
}

// All selected planes move as far as the pointer, and catch on the playfield and on infinity.
void DepthView::moveBy(double distance, bool isFine)
{
    constexpr double catchReach = 4;
    const DepthLayout axis = arrangement();
    const auto moved = [&](double speed) {
        const double x = axis.xOf(speed) + distance;
        for (const double notch : {speed, 0.0, 1.0}) {
            if (std::abs(x - axis.xOf(notch)) < (isFine ? 0.5 : catchReach))
                return notch;
        }
        const double steps = isFine ? 1000 : 100;
        return std::round(axis.speedAt(x) * steps) / steps;
    };
    const QScopedValueRollback editing(m_isEditing, true);
    m_bench.document().edit(
        tr("Change Speed"),
        [&](Level &level) {
            level = m_drag->before;
            changeDepths(level, m_bench.selectedLayers(), moved);
        },
        m_drag->gesture);
}

void DepthView::endDrag()
{
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (!drag || !drag->restsAt)
        return;
    m_bench.view().stage().steer([&](Camera &camera) {
        camera.setAutoScroll({});
        camera.setFocus(*drag->restsAt);
    });
}

void DepthView::cancelDrag()
{
    const Gesture gesture = m_drag ? m_drag->gesture : 0;
    endDrag();
    if (gesture != 0)
        m_bench.document().cancel(gesture);
}

// A step of 1 is toward the camera, as up in the layer list is.
void DepthView::selectNext(int step, bool extends)
{
    const QList<DepthLayout::Plane> &planes = arrangement().planes();
    if (planes.isEmpty())
        return;
    const DepthLayout::Plane *current = arrangement().plane(m_bench.currentLayer());
    const qsizetype index = current ? current - planes.constData() + step : 0;
    const LayerId next = planes[std::clamp<qsizetype>(index, 0, planes.size() - 1)].id;
    QList<LayerId> selected = extends ? m_bench.selectedLayers() : QList<LayerId>();
    selected.removeOne(next);
    emit m_bench.layersWanted(selected << next);
}

void DepthView::changeSpeeds(const std::function<double(double)> &change)
{
    if (refusesLocked(m_bench.currentLayer()))
        return;
    m_bench.document().edit(
        tr("Change Speed"), [&](Level &level) { changeDepths(level, m_bench.selectedLayers(), change); },
        m_keyGesture);
}
