#include "editor/reshapeactions.h"

#include "level/capacity.h"
#include "level/error.h"
#include "motion/parallax.h"
#include "motion/reshape.h"
#include "scene/sceneview.h"
#include "ui_resizelevel.h"
#include "ui_stretchlevel.h"

#include <QButtonGroup>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace {

// Shows in the scene what a dialog would do, a moment after each change to it.
class EditPreview : public QTimer
{
public:
    EditPreview(Workbench &workbench, QDialog &dialog, QLabel &problem, Document::Edit edit)
        : m_workbench(workbench), m_dialog(dialog), m_edit(std::move(edit))
    {
        setSingleShot(true);
        setInterval(60);
        connect(this, &QTimer::timeout, this, [this, &problem] {
            Level level = m_workbench.document().level();
            problem.clear();
            try {
                m_edit(level);
                requireWithinCapacity(level);
                m_workbench.view().setLevel(level);
                m_workbench.view().setShownLevel(level);
            } catch (const Error &error) {
                problem.setText(ReshapeActions::tr("Not possible: %1.").arg(error.message()));
            }
        });
    }

    void update() { start(); }

    void run(const QString &label)
    {
        start();
        const SceneView &view = m_workbench.view(); // Beside the scene, which shows the result.
        m_dialog.adjustSize();
        m_dialog.move(view.mapToGlobal(view.rect().topRight() + QPoint(-m_dialog.width() / 4, 8)));
        const bool isAccepted = m_dialog.exec() == QDialog::Accepted;
        stop();
        if (isAccepted)
            m_workbench.document().edit(label, m_edit);
        m_workbench.setSelection(isAccepted ? Cells() : m_workbench.paint().selection);
    }

private:
    Workbench &m_workbench;
    QDialog &m_dialog;
    Document::Edit m_edit;
};

QRect cellsWithContent(const Level &level)
{
    const auto grid = Grid::of(level);
    QRect cells;
    for (const FlatLayer &flat : flatten(level)) {
        cells |= flat.layer->cells.bounds().translated(flat.layer->firstCell);
        if (!flat.layer->objects.isEmpty() && flat.speed == QPointF(1, 1))
            cells |= grid->cellsNear(contentBounds(level, flat).adjusted(0, 0, -0.01, -0.01))
                         .adjusted(1, 1, -1, -1);
    }
    return cells & cellBounds(level);
}

} // namespace

ReshapeActions::ReshapeActions(Workbench &workbench, QWidget &window, QMenu &menu)
    : QObject(&workbench), m_workbench(workbench), m_window(window)
{
    QAction *resizing = menu.addAction(tr("&Resize…"), this, &ReshapeActions::resize);
    QAction *toSelection = menu.addAction(tr("&Crop to Selection"), this,
                                          [this] { crop(m_workbench.paint().selection.bounds()); });
    QAction *toContent = menu.addAction(tr("Crop to C&ontent"), this,
                                        [this] { crop(cellsWithContent(m_workbench.document().level())); });
    menu.addSeparator();
    QAction *inserting =
        menu.addAction(tr("&Insert Stretch…"), tr("Ctrl+I"), this, [this] { stretch(true); });
    QAction *deleting =
        menu.addAction(tr("&Delete Stretch…"), tr("Ctrl+Shift+I"), this, [this] { stretch(false); });
    connect(&workbench, &Workbench::handChanged, this, [=, this] {
        const Level &level = m_workbench.document().level();
        resizing->setEnabled(!level.infinite);
        toContent->setEnabled(!level.infinite);
        toSelection->setEnabled(!m_workbench.paint().selection.isEmpty());
        inserting->setEnabled(level.orientation == Orientation::Orthogonal);
        deleting->setEnabled(inserting->isEnabled());
    });
}

void ReshapeActions::resize()
{
    const QSize old = m_workbench.document().level().size;
    QDialog dialog(&m_window);
    Ui::ResizeLevel ui{};
    ui.setupUi(&dialog);
    ui.columns->setValue(old.width());
    ui.rows->setValue(old.height());

    QButtonGroup anchors;
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Middle"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    for (int i = 0; i < names.size(); ++i) {
        auto *button = new QToolButton;
        button->setCheckable(true);
        button->setToolTip(names[i]);
        button->setAccessibleName(names[i]);
        button->setFixedSize(26, 26);
        connect(button, &QToolButton::toggled, button, [button](bool on) { button->setText(on ? "●" : ""); });
        ui.anchors->addWidget(button, i / 3, i % 3);
        anchors.addButton(button, i);
    }
    anchors.button(6)->setChecked(true); // A side-scroller starts on the ground, at the left.

    // The view stays on what it shows.
    const QPointF focus = m_workbench.view().camera().focus();
    QPointF shift;
    EditPreview preview(m_workbench, dialog, *ui.problem, [&](Level &level) {
        const QSize size(ui.columns->value(), ui.rows->value());
        const auto [row, column] = std::div(anchors.checkedId(), 3);
        const QPoint corner((old - size).width() * column / 2, (old - size).height() * row / 2);
        const QPointF oldPlace = Grid::of(level)->anchor(corner);
        reframeLevel(level, {corner, size}, ui.strays->isChecked() ? Strays::Remove : Strays::Keep);
        shift = Grid::of(level)->anchor({}) - oldPlace;
    });
    connect(ui.columns, &QSpinBox::valueChanged, &preview, &EditPreview::update);
    connect(ui.rows, &QSpinBox::valueChanged, &preview, &EditPreview::update);
    connect(ui.strays, &QCheckBox::toggled, &preview, &EditPreview::update);
    connect(&anchors, &QButtonGroup::idToggled, &preview, &EditPreview::update);
    ui.columns->selectAll();
    preview.run(tr("Resize Level"));
    const bool isResized = m_workbench.document().level().size != old;
    m_workbench.view().stage().steer(
        [&](Camera &camera) { camera.setFocus(isResized ? focus + shift : focus); });
}

void ReshapeActions::crop(const QRect &cells)
{
    m_workbench.document().edit(tr("Crop Level"),
                                [&](Level &level) { reframeLevel(level, cells, Strays::Remove); });
    m_workbench.setSelection({});
}

// It starts from the selection, or else from the cell under the pointer or in the middle of the view.
void ReshapeActions::stretch(bool inserts)
{
    const Level level = m_workbench.document().level();
    const QRect whole = cellBounds(level);
    const QPoint pointed =
        m_workbench.hoveredCell().value_or(Grid::of(level)->cellAt(m_workbench.view().camera().focus()));
    const Cells selection = m_workbench.paint().selection;
    const QRect start = selection.isEmpty() ? QRect(pointed, QSize(1, 1)) : selection.bounds();

    QDialog dialog(&m_window);
    Ui::StretchLevel ui{};
    ui.setupUi(&dialog);
    dialog.setWindowTitle(inserts ? tr("Insert Stretch") : tr("Delete Stretch"));
    ui.atLabel->setText(inserts ? tr("&Before") : tr("&From"));
    ui.buttons->button(QDialogButtonBox::Ok)->setText(inserts ? tr("Insert") : tr("Delete"));
    const auto limitCount = [&] {
        if (!inserts)
            ui.count->setMaximum(ui.at->maximum() + 1 - ui.at->value());
    };
    const auto startOver = [&] {
        const bool rows = ui.rows->isChecked();
        ui.at->setPrefix(rows ? tr("row ") : tr("column "));
        ui.at->setRange(rows ? whole.top() : whole.left(), (rows ? whole.bottom() : whole.right()) + inserts);
        ui.at->setValue(rows ? start.y() : start.x());
        limitCount();
        ui.count->setValue(rows ? start.height() : start.width());
    };
    ui.rows->setChecked(start.width() >= whole.width() && start.height() < whole.height());
    startOver();

    EditPreview preview(m_workbench, dialog, *ui.problem, [&](Level &stretched) {
        stretchLevel(stretched, {ui.rows->isChecked() ? Axis::Y : Axis::X, ui.at->value(),
                                 ui.count->value() * (inserts ? 1 : -1)});
    });
    connect(ui.rows, &QRadioButton::toggled, &preview, startOver);
    connect(ui.at, &QSpinBox::valueChanged, &preview, limitCount);
    connect(ui.rows, &QRadioButton::toggled, &preview, &EditPreview::update);
    connect(ui.at, &QSpinBox::valueChanged, &preview, &EditPreview::update);
    connect(ui.count, &QSpinBox::valueChanged, &preview, &EditPreview::update);
    ui.count->setFocus();
    ui.count->selectAll();
    preview.run(dialog.windowTitle());
}
