#include "editor/viewactions.h"

#include "editor/numberbox.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "motion/depth.h"
#include "scene/workbench.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace {

QAction *addSwitch(QMenu &menu, QToolBar &bar, const QIcon &icon, const QString &text,
                   const QKeySequence &keys)
{
    QAction *action = menu.addAction(icon, text, keys);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    bar.addAction(action);
    buttonOf(bar, action).setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return action;
}

} // namespace

ViewActions::ViewActions(ScenePane &pane, QMenu &menu, QToolBar &bar, QStatusBar &status)
    : QObject(&pane), m_view(pane.view()), m_status(status), m_readout(new QLabel)
{
    addZoomCommands(menu, bar);
    menu.addSeparator();
    bar.addSeparator();
    addMotionCommands(menu, bar);
    menu.addSeparator();
    QMenu *screens = menu.addMenu(tr("Scr&een Shape"));
    listScreenShapes(*screens);
    connect(screens, &QMenu::aboutToShow, this, [this, screens] { listScreenShapes(*screens); });
    QAction *shapes = menu.addAction(tr("S&hapes and Text"));
    shapes->setCheckable(true);
    shapes->setChecked(true);
    connect(shapes, &QAction::toggled, &m_view, &SceneView::setShowsShapes);

    m_readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_readout->setMinimumWidth(m_readout->fontMetrics().averageCharWidth()
                               * 34); // Steady as the numbers change.
    m_readout->setContentsMargins(0, 0, 8, 0);
    status.addPermanentWidget(m_readout);
    connect(&pane, &ScenePane::cameraSettled, this, &ViewActions::showCamera);
    connect(&m_view.stage(), &Stage::cameraMoved, this,
            [this] { m_autoScroll->setChecked(m_view.camera().isAutoScrolling()); });
}

void ViewActions::showOffScroll(Workbench &workbench)
{
    const QPointF start = m_view.camera().focus();
    setAutoScroll(true);
    auto *show = new QObject(this);
    connect(m_autoScroll, &QAction::toggled, show, &QObject::deleteLater);
    connect(&workbench, &Workbench::handChanged, show, [this, start, &workbench, mode = workbench.mode()] {
        if (workbench.mode() == mode || !m_view.camera().isAutoScrolling())
            return;
        setAutoScroll(false);
        m_view.pan((start - m_view.camera().focus()) * m_view.camera().zoom());
    });
}

void ViewActions::setAutoScroll(bool on)
{
    const Camera &camera = m_view.camera();
    const bool isStuck = !camera.canRoam() && camera.levelBounds().width() <= camera.view().width();
    if (on && isStuck)
        m_status.showMessage(tr("The level is no wider than the game view. Widen it, or switch off Bounded."),
                             6000);
    const auto speed =
        on && !isStuck && !m_view.stage().isDriven() ? std::optional(m_speed->value()) : std::nullopt;
    m_view.stage().steer([&](Camera &steered) { steered.setAutoScroll(speed); });
}

void ViewActions::addZoomCommands(QMenu &menu, QToolBar &bar)
{
    QAction *in = menu.addAction(icon("zoom-in"), tr("Zoom &In"), this, [this] { m_view.zoomBySteps(1); });
    in->setShortcuts(QKeySequence::keyBindings(QKeySequence::ZoomIn) << QKeySequence(tr("Ctrl+=")));
    QAction *out = menu.addAction(icon("zoom-out"), tr("Zoom &Out"), QKeySequence::ZoomOut, this,
                                  [this] { m_view.zoomBySteps(-1); });
    menu.addAction(tr("&Actual Size"), tr("Ctrl+0"), this,
                   [this] { m_view.lookAt(m_view.camera().focus(), 1); });
    QAction *fit =
        menu.addAction(icon("zoom-fit"), tr("Zoom to &Fit"), tr("Ctrl+/"), &m_view, &SceneView::zoomToLevel);
    menu.addAction(tr("Go to &Start"), tr("Ctrl+Home"), &m_view, &SceneView::showStart);
    bar.addActions({out, in, fit});
}

void ViewActions::addMotionCommands(QMenu &menu, QToolBar &bar)
{
    QAction *gameView = addSwitch(menu, bar, icon("game-view"), tr("&Game View"), tr("F4"));
    connect(gameView, &QAction::triggered, &m_view, &SceneView::setGameView);
    connect(&m_view, &SceneView::gameViewChanged, gameView, &QAction::setChecked);

    QAction *pause = addSwitch(menu, bar, icon("drift"), tr("&Pause Drift"), tr("F7"));
    buttonOf(bar, pause).setToolButtonStyle(Qt::ToolButtonIconOnly);
    pause->setToolTip(tr("Hold drifting layers and animated tiles still"));
    connect(pause, &QAction::toggled, &m_view.stage(), &Stage::setPaused);
    menu.addAction(tr("&Rewind Drift"), tr("Shift+F7"), this, [this] { m_view.stage().setSeconds(0); });

    m_autoScroll = addSwitch(menu, bar, icon("auto-scroll"), tr("Auto-s&croll"), tr("F6"));
    connect(m_autoScroll, &QAction::triggered, this, &ViewActions::setAutoScroll);
    m_speed = new NumberBox;
    m_speed->setObjectName("autoScrollSpeed");
    m_speed->setAccessibleName(tr("Auto-scroll speed"));
    m_speed->setToolTip(tr("Auto-scroll speed, in level pixels per second"));
    m_speed->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_speed->setRange(-1e6, 1e6);
    m_speed->setSingleStep(20);
    m_speed->present(200);
    connect(m_speed, &NumberBox::entered, this, [this] { setAutoScroll(m_autoScroll->isChecked()); });
    bar.addWidget(m_speed);
    auto *unit = new QLabel(tr("px/s"));
    unit->setMargin(4);
    bar.addWidget(unit);
}

void ViewActions::listScreenShapes(QMenu &menu)
{
    menu.clear();
    delete menu.findChild<QActionGroup *>();
    auto *group = new QActionGroup(&menu);
    const QSize own = gameView(m_view.level());
    QList<QSize> listed;
    const auto add = [&](const QString &name, std::optional<double> aspect) {
        const QSize size = aspect ? withAspect(own, *aspect) : own;
        QAction *action = menu.addAction(name + '\t' + tr("%1 × %2").arg(size.width()).arg(size.height()),
                                         this, [this, aspect] { m_view.setScreenShape(aspect); });
        action->setCheckable(true);
        action->setActionGroup(group);
        action->setChecked(aspect == m_view.camera().aspect());
        listed << size;
    };
    add(tr("As the &Level Has It"), {});
    menu.addSeparator();
    add(tr("&4:3"), 4.0 / 3);
    add(tr("&16:9"), 16.0 / 9);
    add(tr("&21:9"), 21.0 / 9);
    add(tr("&Phone, 19.5:9"), 19.5 / 9);
    add(tr("Phone &Upright, 9:19.5"), 9 / 19.5);
    menu.addSeparator();
    QList<double> others = aspectsIn(m_view.level().aspects);
    if (!group->checkedAction()) // It may have left the level's list since it was chosen.
        others.prepend(*m_view.camera().aspect());
    for (const double aspect : std::as_const(others)) {
        if (!group->checkedAction() || !listed.contains(withAspect(own, aspect)))
            add(tr("%L1:1").arg(aspect, 0, 'g', 3), aspect);
    }
}

void ViewActions::showCamera()
{
    const Camera &camera = m_view.camera();
    QStringList parts{
        tr("Camera %1, %2").arg(camera.centre().x(), 0, 'f', 0).arg(camera.centre().y(), 0, 'f', 0),
        tr("Zoom %L1%").arg(camera.zoom() * 100, 0, 'g', 4)};
    if (camera.aspect())
        parts.prepend(tr("Screen %1 × %2").arg(camera.view().width()).arg(camera.view().height()));
    m_readout->setText(parts.join("     "));
}
