#include "editor/sheetdialog.h"

#include "editor/prompts.h"
#include "editor/widgets.h"
#include "formats/paths.h"
#include "level/tilesetedits.h"
#include "ui_newtileset.h"

#include <QDir>
#include <QPainter>
#include <QPushButton>

namespace {

struct SheetDialog
{
    Q_DECLARE_TR_FUNCTIONS(SheetDialog)
};

QPixmap withCuts(const QImage &scaled, double zoom, const Tileset &tileset)
{
    QPixmap shown(scaled.size() + QSize(1, 1));
    shown.fill(QColor(artGround));
    QPainter painter(&shown);
    painter.drawImage(0, 0, scaled);
    painter.setPen(QColor(255, 40, 170));
    const bool tooFine = std::min(tileset.tileSize.width(), tileset.tileSize.height()) * zoom < 3;
    for (int id = 0; !tooFine && id < tileset.gidSpan(); ++id)
        painter.drawRect(QTransform::fromScale(zoom, zoom).mapRect(QRectF(tileset.pixels(id)->area)));
    return shown;
}

std::optional<Tileset> runCutDialog(QDialog &dialog, const Ui::NewTileset &ui, const Picture &sheet,
                                    QSize tileSize)
{
    ui.tileWidth->setValue(std::min(tileSize.width(), sheet.size().width()));
    ui.tileHeight->setValue(std::min(tileSize.height(), sheet.size().height()));

    const QSizeF room = ui.preview->minimumSize() - QSize(8, 8);
    const double fit = std::min(room.width() / sheet.size().width(), room.height() / sheet.size().height());
    const double zoom = fit < 1 ? fit : std::floor(fit);
    const QImage scaled = sheet.pixels.scaled((sheet.size() * zoom).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                              zoom < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
    Tileset tileset;
    const auto update = [&] {
        tileset = sheetTileset(sheet, {ui.tileWidth->value(), ui.tileHeight->value()}, ui.margin->value(),
                               ui.spacing->value());
        ui.preview->setPixmap(withCuts(scaled, zoom, tileset));
        ui.summary->setText(SheetDialog::tr("%1 × %2 tiles")
                                .arg(tileset.sheetCells().width())
                                .arg(tileset.sheetCells().height()));
        ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(tileset.gidSpan() > 0);
    };
    for (QSpinBox *box : dialog.findChildren<QSpinBox *>())
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, update);
    update();
    ui.tileWidth->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(tileset) : std::nullopt;
}

} // namespace

std::optional<Tileset> askAboutCut(QWidget *parent, const Tileset &old)
{
    QDialog dialog(parent);
    Ui::NewTileset ui{};
    ui.setupUi(&dialog);
    dialog.setWindowTitle(SheetDialog::tr("Cut Sheet"));
    ui.external->hide();
    ui.margin->setValue(old.margin);
    ui.spacing->setValue(old.spacing);
    return runCutDialog(dialog, ui, old.sheet, old.tileSize);
}

std::optional<Tileset> askAboutSheet(QWidget *parent, const Picture &sheet, QSize tileSize)
{
    QDialog dialog(parent);
    Ui::NewTileset ui{};
    ui.setupUi(&dialog);
    const auto [width, height] = sheet.size();
    if (const bool isStrip = width >= 2 * height && width % height == 0;
        isStrip && height % std::max(1, tileSize.height()) != 0)
        tileSize = {height, height}; // A row of square frames, as sprites come.
    std::optional<Tileset> tileset = runCutDialog(dialog, ui, sheet, tileSize);
    if (!tileset || !ui.external->isChecked())
        return tileset;

    tileset->path = askWhereToSave(parent, SheetDialog::tr("Save Tileset"),
                                   SheetDialog::tr("Tiled tilesets (*.tsx *.tsj)"),
                                   QDir(folderOf(sheet.path)).filePath(tileset->name + ".tsx"));
    return tileset->path.isEmpty() ? std::nullopt : tileset;
}
