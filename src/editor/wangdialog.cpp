#include "editor/wangdialog.h"

#include "editor/theme.h"
#include "editor/wangsheet.h"
#include "ui_wangdialog.h"

#include <QColorDialog>
#include <QPushButton>
#include <QShortcut>

namespace {

constexpr int mostWangColors = 254; // Tiled reads no more.

// The ways to mark tiles are the layouts, then this, and last the lone tile.
int byHandRow()
{
    return int(wangLayouts().size());
}

QString unusedTerrainName(const QList<Tileset> &tilesets)
{
    QSet<QString> taken;
    for (const Tileset &tileset : tilesets) {
        for (const WangSet &set : tileset.wangSets)
            taken << set.name;
    }
    for (int number = 1;; ++number) {
        if (QString name = WangDialog::tr("Terrain %1").arg(number); !taken.contains(name))
            return name;
    }
}

} // namespace

WangDialog::WangDialog(QWidget *parent, const QList<Tileset> &tilesets, const WangInk &ink)
    : QDialog(parent), m_ui(std::make_unique<Ui::WangDialog>()), m_sheet(new WangSheet), m_tilesets(tilesets),
      m_index(ink.set)
{
    m_ui->setupUi(this);
    m_ui->scroller->setWidget(m_sheet);
    m_ui->details->hide();
    const bool isNew = m_index < 0;
    setWindowTitle(isNew ? tr("New Terrain") : tr("Edit Terrain"));
    if (isNew) {
        m_set.name = unusedTerrainName(tilesets);
        setKind(m_set, WangKind::Mixed);
        addWangColor(m_set, m_set.name);
    } else {
        m_set = wangSetsOf(tilesets[ink.tileset]).at(m_index);
    }
    for (const Tileset &tileset : tilesets)
        m_ui->tileset->addItem(tileset.name);
    m_ui->tileset->setCurrentIndex(ink.tileset);
    m_ui->tileset->setEnabled(isNew);
    const QSize size = m_ui->methods->iconSize() * devicePixelRatioF();
    for (const WangLayout &layout : wangLayouts()) {
        QIcon picture(WangSheet::pictureOf(layout, size, palette().text().color()));
        picture.addPixmap(WangSheet::pictureOf(layout, size, palette().highlightedText().color()),
                          QIcon::Selected);
        new QListWidgetItem(picture, QCoreApplication::translate("WangLayout", layout.name), m_ui->methods);
    }
    new QListWidgetItem(icon("brush"), tr("Mark by hand"), m_ui->methods);
    new QListWidgetItem(icon("layer-image"), tr("Lone tile or picture"), m_ui->methods);
    const int rowHeight = m_ui->methods->sizeHintForRow(0) + 2 * m_ui->methods->spacing();
    m_ui->methods->setMinimumHeight(m_ui->methods->count() * rowHeight + 8);
    m_ui->methods->setCurrentRow(isNew ? 0 : byHandRow());
    m_ui->zoomOut->setIcon(icon("zoom-out"));
    m_ui->zoomIn->setIcon(icon("zoom-in"));

    connect(m_ui->tileset, &QComboBox::currentIndexChanged, this, &WangDialog::chooseTileset);
    connect(m_ui->methods, &QListWidget::currentRowChanged, this, &WangDialog::chooseMethod);
    connect(m_ui->zoomOut, &QToolButton::clicked, this, [this] { m_sheet->zoomBy(-1); });
    connect(m_ui->zoomIn, &QToolButton::clicked, this, [this] { m_sheet->zoomBy(1); });
    connect(m_sheet, &WangSheet::touched, this, &WangDialog::touch);
    connect(m_sheet, &WangSheet::laid, this, &WangDialog::lay);
    connect(m_sheet, &WangSheet::steered, this,
            [this](QPoint place) { m_ui->scroller->ensureVisible(place.x(), place.y()); });
    connect(m_ui->name, &QLineEdit::textEdited, this, [this](const QString &name) {
        change([&] {
            if (m_set.colors.size() == 1 && m_set.colors[0].name == m_set.name)
                m_set.colors[0].name = name;
            m_set.name = name;
        });
    });
    connect(m_ui->kind, &QComboBox::activated, this,
            [this](int kind) { change([&] { setKind(m_set, WangKind(kind)); }); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    new QShortcut(QKeySequence::Undo, this, this, [this] { step(m_past, m_future); });
    new QShortcut(QKeySequence::Redo, this, this, [this] { step(m_future, m_past); });
    connectColors();

    chooseTileset();
    m_ui->colors->setCurrentRow(ink.color - 1);
    chooseMethod();
    m_ui->methods->setFocus();
}

WangDialog::~WangDialog() = default;

WangInk WangDialog::ink() const
{
    return {m_ui->tileset->currentIndex(), m_index, color()};
}

void WangDialog::connectColors()
{
    m_ui->addColor->setIcon(icon("add"));
    m_ui->removeColor->setIcon(icon("delete"));
    connect(m_ui->colors, &QListWidget::currentRowChanged, this,
            [this] { m_sheet->setMarks(m_set, color()); });
    connect(m_ui->colors, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        change([&] { m_set.colors[m_ui->colors->row(item)].name = item->text(); });
    });
    connect(m_ui->addColor, &QToolButton::clicked, this, [this] {
        change([&] { addWangColor(m_set, tr("Colour %1").arg(m_set.colors.size() + 1)); });
        m_ui->colors->setCurrentRow(m_ui->colors->count() - 1);
    });
    connect(m_ui->removeColor, &QToolButton::clicked, this,
            [this] { change([&] { removeWangColor(m_set, color()); }); });
    connect(m_ui->tint, &QToolButton::clicked, this, [this] {
        if (const QColor tint = QColorDialog::getColor(m_set.colors[color() - 1].color, this); tint.isValid())
            change([&] { m_set.colors[color() - 1].color = tint; });
    });
}

void WangDialog::chooseTileset()
{
    if (m_index < 0) { // Marks mean nothing on another sheet.
        m_set.tiles.clear();
        for (WangColor &each : m_set.colors)
            each.tile = -1;
        m_past = m_future = {};
    }
    m_sheet->setTileset(m_tilesets[m_ui->tileset->currentIndex()],
                        m_ui->scroller->minimumSize() - QSize(4, 4));
    showSet();
}

void WangDialog::chooseMethod()
{
    const WangLayout *layout = chosenLayout();
    m_sheet->setPattern(layout);
    if (!layout) // Until then, one click on the sheet is all it takes.
        m_ui->details->show();
    if (m_ui->methods->currentRow() == 0)
        m_ui->hint->setText(
            tr("Click the top left tile of the terrain's block. If it is larger than 3 × 3, drag over it."));
    else if (layout)
        m_ui->hint->setText(tr("Click the top left tile of the terrain's %1 × %2 block.")
                                .arg(layout->size().width())
                                .arg(layout->size().height()));
    else if (m_ui->methods->currentRow() == byHandRow())
        m_ui->hint->setText(
            tr("Click or drag where the terrain reaches a tile's border. The right button clears."));
    else
        m_ui->hint->setText(
            tr("Click the tile that stands for this colour. If it has no marks, it is used for lone cells."));
}

void WangDialog::touch(QPoint cell, int point, bool clears, bool isPress)
{
    const int tile = m_sheet->tileAt(cell);
    const auto mark = [&] {
        if (m_ui->methods->currentRow() != byHandRow())
            m_set.colors[color() - 1].tile = clears ? -1 : tile;
        else if (point >= 0)
            setMark(m_set, tile, point, clears ? 0 : color());
    };
    if (!m_set.colors.isEmpty())
        change(mark, isPress);
}

void WangDialog::lay(const WangLayout &layout, QPoint first)
{
    if (!m_sheet->fits(layout, first)) {
        m_ui->hint->setText(tr("The sheet has no room for %1 × %2 tiles from there.")
                                .arg(layout.size().width())
                                .arg(layout.size().height()));
        return;
    }
    change([&] {
        if (m_set.colors.isEmpty())
            addWangColor(m_set, m_set.name);
        applyLayout(m_set, layout, color(), [&](QPoint place) { return m_sheet->tileAt(first + place); });
    });
    if (m_ui->details->isHidden())
        accept();
}

void WangDialog::change(const std::function<void()> &edit, bool isNewStep)
{
    const WangSet before = m_set;
    m_stepIsOpen &= !isNewStep;
    edit();
    if (m_set == before)
        return;
    if (!std::exchange(m_stepIsOpen, true))
        m_past << before;
    m_future.clear();
    showSet();
}

void WangDialog::step(QList<WangSet> &from, QList<WangSet> &to)
{
    if (from.isEmpty())
        return;
    to << std::exchange(m_set, from.takeLast());
    m_stepIsOpen = false;
    showSet();
}

void WangDialog::showSet()
{
    if (m_ui->name->text() != m_set.name)
        m_ui->name->setText(m_set.name);
    m_ui->kind->setCurrentIndex(int(kindOf(m_set)));
    QListWidget &list = *m_ui->colors;
    const QSignalBlocker blocker(list);
    while (list.count() > m_set.colors.size())
        delete list.takeItem(list.count() - 1);
    for (int row = 0; row < m_set.colors.size(); ++row) {
        QListWidgetItem *item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(m_set.colors[row].name);
        item->setData(Qt::DecorationRole, m_set.colors[row].color);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    list.setCurrentRow(color() - 1);
    m_ui->addColor->setEnabled(list.count() < mostWangColors);
    m_ui->removeColor->setEnabled(list.count() > 1);
    m_ui->tint->setEnabled(list.count() > 0);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(m_index >= 0 || !m_set.tiles.isEmpty());
    m_sheet->setMarks(m_set, color());
}

int WangDialog::color() const
{
    return std::max(0, m_ui->colors->currentRow()) + 1;
}

const WangLayout *WangDialog::chosenLayout() const
{
    const int row = m_ui->methods->currentRow();
    return row >= 0 && row < byHandRow() ? &wangLayouts()[row] : nullptr;
}
