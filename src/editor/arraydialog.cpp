#include "editor/arraydialog.h"

#include "formats/paths.h"
#include "formats/pictures.h"
#include "level/capacity.h"
#include "level/error.h"
#include "level/layertree.h"
#include "level/parallel.h"
#include "level/tilesetedits.h"
#include "motion/parallax.h"
#include "render/stills.h"
#include "ui_importarrays.h"

#include <QFileDialog>
#include <QtConcurrentRun>

namespace {

constexpr QSize previewCells(96, 48);

QList<NumberArray> topLeftOf(QList<NumberArray> arrays)
{
    for (NumberArray &array : arrays) {
        array.rows = array.rows.mid(0, previewCells.height());
        for (QList<int> &row : array.rows)
            row = row.mid(0, previewCells.width());
    }
    return arrays;
}

} // namespace

ArrayDialog::ArrayDialog(QList<NumberArray> arrays, std::optional<Level> into, QString folder,
                         QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ImportArrays>()), m_arrays(std::move(arrays)),
      m_into(std::move(into)), m_folder(std::move(folder))
{
    m_ui->setupUi(this);
    QStringList layers;
    for (const NumberArray &array : m_arrays.mid(0, 6)) {
        const qsizetype width =
            array.rows.isEmpty() ? 0 : std::ranges::max(array.rows, {}, &QList<int>::size).size();
        layers << tr("%1 (%2 × %3)")
                      .arg(array.name.left(40), QString::number(width), QString::number(array.rows.size()));
    }
    m_ui->summary->setText(
        tr("%n layer(s), back to front: %1", nullptr, int(m_arrays.size())).arg(layers.join(", ")));

    // An entry holds a tileset's first gid, or else the path of a sheet.
    for (const Tileset &tileset : m_into ? m_into->tilesets : QList<Tileset>())
        m_ui->tilesets->addItem(tileset.name, tileset.firstGid);
    if (m_ui->tilesets->count() == 0) // A missing file, which Locate can mend.
        m_ui->tilesets->addItem(tr("A sheet to locate later"), resolvedPath(m_folder, "sheet-to-locate.png"));
    if (m_into) {
        m_ui->tileWidth->setValue(m_into->tileSize.width());
        m_ui->tileHeight->setValue(m_into->tileSize.height());
    }
    connect(m_ui->browse, &QPushButton::clicked, this, &ArrayDialog::chooseSheet);
    connect(m_ui->tilesets, &QComboBox::currentIndexChanged, this, &ArrayDialog::startPreview);
    connect(m_ui->tileWidth, &QSpinBox::valueChanged, this, &ArrayDialog::startPreview);
    connect(m_ui->tileHeight, &QSpinBox::valueChanged, this, &ArrayDialog::startPreview);
    connect(m_ui->zeroIsEmpty, &QCheckBox::toggled, this, &ArrayDialog::startPreview);
    connect(&m_preview, &QFutureWatcherBase::finished, this, &ArrayDialog::showPreview);
    startPreview();
}

ArrayDialog::~ArrayDialog() = default;

ArrayDialog::Recipe ArrayDialog::recipe() const
{
    return recipeFor(m_arrays, m_into);
}

ArrayDialog::Recipe ArrayDialog::recipeFor(QList<NumberArray> arrays, std::optional<Level> into) const
{
    const QVariant tiles = m_ui->tilesets->currentData();
    const QSize tileSize(m_ui->tileWidth->value(), m_ui->tileHeight->value());
    const Numbering numbering = m_ui->zeroIsEmpty->isChecked() ? Numbering::FromOne : Numbering::FromZero;
    return
        [arrays = std::move(arrays), into = std::move(into), tiles, tileSize, numbering](Progress &progress) {
            if (!into)
                return levelFromArrays(arrays, tiles.toString(), tileSize, numbering, progress);
            Level level = *into;
            int firstGid = tiles.toInt();
            if (tiles.typeId() == QMetaType::QString) {
                const Tileset added =
                    levelFromArrays(topLeftOf(arrays), tiles.toString(), tileSize, numbering, progress)
                        .tilesets.first();
                firstGid = addTileset(level, added);
            }
            for (const NumberArray &array : arrays) {
                const Layer layer = layerFromArray(level, array, firstGid, numbering);
                if (layer.size != level.size)
                    keepingPositions(level, [&] { resizeLevel(level, layer.size); });
                addLayer(level, layer, {0, int(level.layers.size())});
                requireWithinCapacity(level);
            }
            return level;
        };
}

void ArrayDialog::chooseSheet()
{
    const QString filter = pictureFilter();
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Sheet"), m_folder, filter);
        !path.isEmpty()) {
        m_ui->tilesets->addItem(QFileInfo(path).fileName(), absolutePath(path));
        m_ui->tilesets->setCurrentIndex(m_ui->tilesets->count() - 1);
    }
}

void ArrayDialog::startPreview()
{
    const bool isSheet = m_ui->tilesets->currentData().typeId() == QMetaType::QString;
    m_ui->tileWidth->setEnabled(isSheet);
    m_ui->tileHeight->setEnabled(isSheet);
    std::optional<Level> bare = m_into;
    if (bare) {
        bare->layers.clear();
        bare->infinite = false;
        bare->size = {1, 1};
    }
    const QSizeF room = QSizeF(m_ui->preview->minimumSize() - QSize(8, 8)) * devicePixelRatioF();
    m_preview.setFuture(
        QtConcurrent::run(workers(), [make = recipeFor(topLeftOf(m_arrays), bare), room]() -> Preview {
            try {
                Progress unwatched;
                const Level level = make(unwatched);
                return {renderOverview(level, room), {}};
            } catch (const Error &error) {
                return {{}, error.message()};
            }
        }));
}

void ArrayDialog::showPreview()
{
    Preview preview = m_preview.result();
    preview.picture.setDevicePixelRatio(devicePixelRatioF());
    if (preview.picture.isNull())
        m_ui->preview->setText(preview.text);
    else
        m_ui->preview->setPixmap(QPixmap::fromImage(preview.picture));
}
