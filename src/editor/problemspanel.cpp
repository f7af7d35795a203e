#include "editor/problemspanel.h"

#include "editor/fieldtext.h"
#include "editor/problemfixes.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "motion/depth.h"
#include "motion/parallax.h"
#include "scene/marks.h"
#include "scene/sceneview.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace {

constexpr int mostProblemsListed = 200;
constexpr QRgb problemColor = 0xffff5c6c;

bool readsAlike(const Problem &a, const Problem &b)
{
    return a.isSameAs(b) && a.message == b.message
           && std::ranges::equal(a.fixes, b.fixes, {}, &Fix::label, &Fix::label);
}

} // namespace

ProblemsPanel::ProblemsPanel(Workbench &workbench, QMenu &menu)
    : QTableWidget(0, Columns), m_workbench(workbench), m_watcher(workbench.document())
{
    setAccessibleName(tr("Problems"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize({16, 16});
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(Message, QHeaderView::Stretch);
    verticalHeader()->hide();
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);

    menu.addSeparator();
    m_steps << menu.addAction(tr("&Next Problem"), tr("F3"), this, [this] { step(1); })
            << menu.addAction(tr("Pre&vious Problem"), tr("Shift+F3"), this, [this] { step(-1); });
    m_fixMenu = menu.addMenu(tr("&Fix Problem"));

    connect(&m_watcher, &ProblemWatcher::updated, this, &ProblemsPanel::refill);
    connect(this, &QTableWidget::itemSelectionChanged, this, &ProblemsPanel::reveal);
    connect(this, &QTableWidget::cellClicked, this, &ProblemsPanel::reveal);
    workbench.view().addOverlay(*this, std::bind_front(&ProblemsPanel::drawMark, this));
}

void ProblemsPanel::paintEvent(QPaintEvent *event)
{
    QTableWidget::paintEvent(event);
    if (rowCount() == 0)
        paintAdvice(
            *viewport(),
            m_watcher.isCurrent()
                ? tr("No problems found. Gaps and seams that a player would see are listed here as you edit.")
                : tr("Checking…"));
}

int ProblemsPanel::sizeHintForRow(int row) const
{
    return QTableWidget::sizeHintForRow(row) + 6; // Parts one message from the next.
}

const Problem *ProblemsPanel::chosen() const
{
    return selectionModel()->hasSelection() && currentRow() >= 0 ? &m_listed[currentRow()] : nullptr;
}

void ProblemsPanel::refill()
{
    const qsizetype count = m_watcher.problems().size();
    parentWidget()->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));

    const std::optional<Problem> wasChosen = chosen() ? std::optional(*chosen()) : std::nullopt;
    const Problems before = std::exchange(m_listed, m_watcher.problems().mid(0, mostProblemsListed));
    if (!std::ranges::equal(before, m_listed, readsAlike)) {
        const QSignalBlocker keepsCamera(this);
        setCurrentItem(nullptr);
        setRowCount(int(m_listed.size()));
        for (int row = 0; row < rowCount(); ++row) {
            fillRow(row, m_listed[row]);
            if (wasChosen && wasChosen->isSameAs(m_listed[row]))
                setCurrentCell(row, Message);
        }
        resizeColumnToContents(Fixes);
        resizeRowsToContents();
    }
    for (QAction *action : std::as_const(m_steps))
        action->setEnabled(count > 0);
    listFixes();
    viewport()->update();
    if (wasChosen)
        m_workbench.view().viewport()->update();
}

void ProblemsPanel::fillRow(int row, const Problem &problem)
{
    setItem(row, Message,
            new QTableWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"),
                                 problem.message));
    item(row, Message)->setToolTip(tr("Rule: %1").arg(problem.rule));

    auto *buttons = new QWidget;
    auto *layout = new QVBoxLayout(buttons);
    layout->setContentsMargins(4, 3, 4, 3);
    layout->setSpacing(4);
    layout->setAlignment(Qt::AlignVCenter);
    for (qsizetype i = 0; i < problem.fixes.size(); ++i) {
        auto *button =
            new QPushButton(menuText(fontMetrics().elidedText(problem.fixes[i].label, Qt::ElideMiddle, 260)));
        layout->addWidget(button);
        // Queued, as a fix may refill the list and so delete its button.
        connect(
            button, &QPushButton::clicked, this, [this, problem, i] { fix(problem, i); },
            Qt::QueuedConnection);
    }
    setCellWidget(row, Fixes, buttons);
}

// Those of the chosen problem, or else of the first.
void ProblemsPanel::listFixes()
{
    for (QAction *old : m_fixMenu->actions()) {
        m_fixMenu->removeAction(old);
        old->deleteLater();
    }
    const Problem problem = chosen() ? *chosen() : m_listed.value(0);
    for (qsizetype i = 0; i < problem.fixes.size(); ++i) {
        connect(
            m_fixMenu->addAction(menuText(problem.fixes[i].label)), &QAction::triggered, this,
            [this, problem, i] { fix(problem, i); }, Qt::QueuedConnection);
    }
    m_fixMenu->setEnabled(!problem.fixes.isEmpty());
}

void ProblemsPanel::step(int rows)
{
    if (rowCount() == 0)
        return;
    raiseDockOf(*this);
    const int from = chosen() ? currentRow() : rows > 0 ? -1 : 0;
    setCurrentCell((from + rows + rowCount()) % rowCount(), Message);
    reveal();
}

void ProblemsPanel::reveal()
{
    listFixes();
    SceneView &view = m_workbench.view();
    view.viewport()->update();
    const Problem *problem = chosen();
    if (!problem || !findLayer(m_workbench.document().level(), problem->layer))
        return;
    emit m_workbench.layersWanted({problem->layer});
    if (!problem->spot || view.stage().isDriven())
        return;
    const Sight sight = problem->spot->sight;
    view.stage().steer([](Camera &camera) {
        camera.halt();
        camera.setAutoScroll({});
    });
    const bool isOtherShape = gameViews(m_workbench.document().level()).indexOf(sight.view) > 0;
    view.setScreenShape(isOtherShape ? std::optional(1.0 * sight.view.width() / sight.view.height())
                                     : std::nullopt);
    SceneView::Outlook outlook = view.outlook();
    outlook.focus = sight.camera;
    outlook.seconds = sight.seconds;
    outlook.fitsOnResize = false;
    // The whole frame has to show, since the place may be at its rim.
    const QSizeF room = view.viewport()->size();
    const double fitting = std::min(room.width() / sight.view.width(), room.height() / sight.view.height());
    outlook.zoom = outlook.zoom <= fitting ? outlook.zoom : 0.95 * fitting;
    view.setOutlook(outlook);
}

void ProblemsPanel::fix(const Problem &listed, qsizetype index)
{
    Document &document = m_workbench.document();
    const auto same = std::ranges::find_if(m_watcher.problems(),
                                           [&](const Problem &each) { return each.isSameAs(listed); });
    const std::optional<Problem> problem = m_watcher.isCurrent() && same != m_watcher.problems().end()
                                               ? *same
                                               : findAgain(*this, document.level(), listed);
    // An edit may have changed what there is to choose from.
    if (problem && problem->fixes.size() == listed.fixes.size())
        applyFix(*this, document, *problem, problem->fixes[index]);
}

void ProblemsPanel::drawMark(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const
{
    const Problem *problem = chosen();
    const Level &level = m_workbench.document().level();
    const std::optional<FlatLayer> flat =
        problem && problem->spot ? flatLayer(level, problem->layer) : std::nullopt;
    SceneView &view = m_workbench.view();
    if (!flat || viewport()->visibleRegion().isEmpty() || view.stage().isDriven())
        return;
    const QPointF camera = view.camera().centre();
    const QPointF origin = camera + layerShift(*flat, level.parallaxOrigin, camera, view.stage().seconds());
    const double room = 6 * devicePixelRatioF();
    const QRectF box =
        levelToScreen.mapRect(problem->spot->area.translated(origin)).adjusted(-room, -room, room, room)
        & QRectF(screen).adjusted(2, 2, -3, -3);
    if (box.isEmpty())
        return;
    QPainterPath outline;
    outline.addRect(box.toRect());
    drawOutline(painter, outline, problemColor);
    drawLabel(painter, {box.center().x(), std::max(box.top() - 2, 5 * room)}, problem->rule);
}
