#include "editor/playactions.h"

#include "editor/theme.h"
#include "editor/toolbutton.h"
#include "editor/widgets.h"
#include "scene/herostandin.h"
#include "scene/placehand.h"
#include "scene/workbench.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

PlayActions::PlayActions(Workbench &workbench, QMenu &menu, QToolBar &bar)
    : QObject(&workbench), m_workbench(workbench), m_session(new PlaySession(workbench)),
      m_guides(new PlayGuides(workbench, *m_session))
{
    new HeroStandIn(workbench);
    addRunning(menu, bar);
    menu.addSeparator();
    addGuides(menu);
    menu.addSeparator();
    addParts(menu);
    const auto tell = [this] { emit hintChanged(hint()); };
    connect(m_session, &PlaySession::stateChanged, this, tell);
    connect(&workbench, &Workbench::handChanged, this, tell);
}

void PlayActions::addRunning(QMenu &menu, QToolBar &bar)
{
    QAction *play = addToBar(
        bar, menu.addAction(icon("play"), tr("&Play"), tr("F5"), this, [this] { m_session->start(); }));
    buttonOf(bar, play).setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    menu.addAction(tr("Play from &Here"), tr("Shift+F5"), this, [this] {
        m_session->start(m_workbench.pointer().value_or(m_workbench.view().camera().focus()));
    });
    // Esc reaches the session by itself, ahead of the selection's.
    QAction *stop =
        addToBar(bar, menu.addAction(icon("stop"),
                                     tr("&Stop") + '\t'
                                         + QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText),
                                     m_session, &PlaySession::stop));
    stop->setToolTip(tr("Stop (Esc)"));
    QAction *pause = addToBar(
        bar, menu.addAction(icon("pause"), tr("Pa&use"), tr("F8"), m_session, &PlaySession::setPaused));
    pause->setCheckable(true);
    QAction *step =
        addToBar(bar, menu.addAction(icon("step"), tr("S&tep"), tr("F9"), m_session, &PlaySession::step));
    QAction *slow = addToBar(bar, menu.addAction(icon("slow"), tr("Slow &Motion"), tr("Shift+F8"), m_session,
                                                 &PlaySession::setSlow));
    slow->setCheckable(true);
    const auto follow = [=, this] {
        for (QAction *action : {stop, pause, step})
            action->setEnabled(m_session->isPlaying());
        pause->setChecked(m_session->isPaused());
    };
    connect(m_session, &PlaySession::stateChanged, this, follow);
    follow();
}

void PlayActions::addGuides(QMenu &menu)
{
    const auto add = [&](PlayGuides::Guide guide, const QString &text, const QKeySequence &keys = {}) {
        QAction *action = menu.addAction(text, keys);
        action->setCheckable(true);
        connect(action, &QAction::toggled, m_guides,
                [this, guide](bool on) { m_guides->setShown(guide, on); });
        return action;
    };
    QAction *deadZone = add(PlayGuides::DeadZone, tr("Show &Dead Zone"));
    deadZone->setChecked(true);
    connect(deadZone, &QAction::triggered, this, [this](bool on) {
        if (on)
            emit tuningWanted();
    });
    add(PlayGuides::Bounds, tr("Show &Bounds and Zones"));
    add(PlayGuides::Collision, tr("Show &Collision"), tr("K"));
    add(PlayGuides::Trail, tr("Show T&rail"))->setChecked(true);
    add(PlayGuides::JumpArc, tr("Show &Jump Arc"), tr("Shift+K"));
}

void PlayActions::addParts(QMenu &menu)
{
    menu.addAction(tr("&Add Hero"), this,
                   [this] { addObject(tr("Add Hero"), "hero", m_workbench.document().level().tileSize); });
    menu.addAction(tr("Add Camera &Zone"), this, [this] {
        addObject(tr("Add Camera Zone"), "camera", m_workbench.view().camera().view() * 0.75);
    });
    QMenu *parts = menu.addMenu(tr("Use Selected &Objects As"));
    const auto add = [&](const QString &text, const QString &className) {
        parts->addAction(text, this, [this, className] {
            m_workbench.changeObjects(tr("Change Class"), [&](Level &level, const ObjectSelection &objects) {
                editObjects(level, objects, [&](LayerId, Object &object) { object.className = className; });
                return objects;
            });
        });
    };
    add(tr("&Hero"), "hero");
    add(tr("&Coin"), "coin");
    add(tr("Ha&zard"), "hazard");
    add(tr("&One-way Platform"), "oneway");
    add(tr("C&amera Zone"), "camera");
    connect(&m_workbench, &Workbench::handChanged, parts,
            [this, parts] { parts->setEnabled(!m_workbench.objects().isEmpty()); });
}

// In the middle of the game's frame, and selected, to be dragged to its place.
void PlayActions::addObject(const QString &label, const QString &className, QSizeF size)
{
    m_workbench.setMode(Workbench::Mode::Select);
    m_workbench.changeObjects(label, [&](Level &level, const ObjectSelection &) {
        const std::optional<FlatLayer> current = flatLayer(level, m_workbench.currentLayer());
        const bool suits = current && current->speed == QPointF(1, 1)
                           && !m_workbench.paint().guarded.contains(current->layer->id);
        const LayerId id = objectLayerFor(level, suits ? current->layer->id : 0);
        const QPointF middle =
            m_workbench.space(*flatLayer(level, id)).unrolled(m_workbench.view().camera().centre());
        Object object;
        object.className = className;
        object.size = size;
        object.position = (Grid::of(level)->objectSpace().inverted().map(middle) - halfOf(size)).toPoint();
        if (className == u"hero" && !findHero(level)) {
            Level tried = level;
            addObjects(tried, id, {object});
            object.position.ry() += fallToGround(tried);
        }
        return addObjects(level, id, {object});
    });
}

QString PlayActions::hint()
{
    if (!m_session->isPlaying())
        return {};
    const Playtest &play = m_session->playtest();
    const Level &level = play.world().level();
    const bool isFree = play.director().mode() == CameraMode::Free;
    QStringList parts;
    if (const Layer *solid = play.hero() ? findLayer(level, play.world().guessedSolid()) : nullptr)
        parts << tr("No layer is marked Solid, so “%1” is used.").arg(solid->name);
    if (play.hero() && play.hero()->settings.body == Body::Walker && !play.world().hasGround())
        parts << tr("There is nothing to stand on: select the ground's layer and tick Solid.");
    if (level.orientation != Orientation::Orthogonal)
        parts << tr("Only orthogonal levels have a hero. The arrows move the camera.");
    else if (!play.hero())
        parts << (isFree ? tr("The arrows move the camera.") : QString())
              << tr("Shift+F5 puts a walker at the pointer.");
    else if (play.hero()->settings.body == Body::Bouncer)
        parts << tr("WASD steers the ball, and the arrows push the camera.");
    else if (play.hero()->settings.body == Body::Flyer)
        parts << tr("Steer with the pointer or the keys.");
    else
        parts << (isFree ? tr("A and D run, Space jumps, and the arrows move the camera.")
                         : tr("The arrows or A and D run, and Space jumps."));
    return (parts << tr("Esc stops.")).join(' ').simplified();
}
