#include "editor/recoverydialog.h"

#include "editor/prompts.h"
#include "editor/widgets.h"
#include "formats/levelfile.h"
#include "formats/link.h"
#include "level/error.h"
#include "motion/camera.h"
#include "render/stills.h"
#include "ui_recover.h"

#include <QDir>
#include <QPainter>
#include <QPushButton>

namespace {

class RecoveryWords
{
    Q_DECLARE_TR_FUNCTIONS(RecoveryDialog)
};

constexpr QSize offerPictureSize(160, 90);

struct Offer
{
    QString path;
    std::optional<Recovery::Copy> copy;
    Level saved; // What the files hold of it.
    bool hasFile = false;
    QImage picture;
    QString trouble;
};

Offer readOffer(const QString &path, Progress &progress)
{
    Offer offer;
    offer.path = path;
    try {
        offer.copy = Recovery::read(path, progress);
        const Level &level = offer.copy->level;
        const QSize view = gameView(level);
        const double zoom =
            2.0 * QSizeF(view).scaled(offerPictureSize, Qt::KeepAspectRatio).width() / view.width();
        offer.picture = renderGameView(level, firstCamera(level), view, zoom, 0, progress);
        offer.saved = level;
        SharedFiles files;
        for (const QString &file : tilesetFilesOf(level).keys()) {
            if (QFileInfo::exists(file))
                files.tilesets.insert(file, loadTileset(file, progress));
        }
        takeUp(offer.saved, files);
        if (offer.copy->isStored && QFileInfo::exists(offer.copy->origin)) {
            offer.saved = loadLevel(offer.copy->origin, progress);
            offer.hasFile = true;
        }
    } catch (const Error &error) {
        offer.trouble = error.message();
    }
    return offer;
}

QListWidgetItem *itemFor(const Offer &offer)
{
    const QString origin = offer.copy ? offer.copy->origin : offer.path;
    const QDateTime time = QFileInfo(offer.path).lastModified();
    QStringList lines{origin.isEmpty() ? RecoveryWords::tr("Untitled") : QFileInfo(origin).fileName(),
                      QLocale().toString(time, QLocale::ShortFormat)};
    if (!offer.copy)
        lines << offer.trouble;
    else if (offer.copy->isBehindFile)
        lines << RecoveryWords::tr("Its file has been saved since.");
    else if (offer.copy->isStored)
        lines << QDir::toNativeSeparators(QFileInfo(origin).path());
    QPixmap picture(offerPictureSize * 2);
    picture.fill(QColor(artGround));
    QPainter(&picture).drawImage((picture.rect().center() - offer.picture.rect().center()), offer.picture);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return new QListWidgetItem(icon, lines.join('\n'));
}

// One step on top of the file as it is, so that undo shows what was saved.
void openOffer(const Offer &offer, Document &document, Recovery &recovery)
{
    const Recovery::Copy &copy = *offer.copy;
    if (OpenLevel *open = copy.isStored ? document.levelFrom(copy.origin) : nullptr;
        open && open->history().isClean())
        document.setCurrent(*open);
    else if (open) // It has other unsaved work, which must not be covered.
        document.open(offer.saved, {}, false);
    else
        document.open(offer.saved, copy.origin, copy.isStored);
    document.current().push(RecoveryWords::tr("Recover"), copy.level);
    if (!offer.hasFile || document.path().isEmpty())
        document.history().resetClean();
    if (copy.isBehindFile)
        document.current().doubtFile();
    recovery.adopt(offer.path, document.current());
}

} // namespace

bool offerRecovery(QWidget &window, Document &document, Recovery &recovery)
{
    const QStringList orphans = recovery.claimOrphans();
    QList<Offer> offers;
    const auto read = [&](Progress &progress) {
        for (const QString &path : orphans)
            offers << readOffer(path, progress);
    };
    if (orphans.isEmpty()
        || !runTask(&window, RecoveryWords::tr("Reading unsaved work…"),
                    RecoveryWords::tr("The unsaved work could not be read."), read))
        return !orphans.isEmpty();

    QDialog dialog(&window);
    Ui::Recover ui{};
    ui.setupUi(&dialog);
    ui.copies->setIconSize(offerPictureSize);
    for (const Offer &offer : std::as_const(offers))
        ui.copies->addItem(itemFor(offer));
    ui.copies->selectAll();
    QPushButton *recover = ui.buttons->button(QDialogButtonBox::Ok);
    recover->setText(RecoveryWords::tr("&Recover"));
    ui.buttons->button(QDialogButtonBox::Cancel)->setText(RecoveryWords::tr("&Not Now"));
    QPushButton *discard =
        ui.buttons->addButton(RecoveryWords::tr("&Discard"), QDialogButtonBox::DestructiveRole);
    QObject::connect(ui.copies, &QListWidget::itemSelectionChanged, &dialog, [&] {
        recover->setEnabled(!ui.copies->selectedItems().isEmpty());
        discard->setEnabled(recover->isEnabled());
    });
    QObject::connect(discard, &QPushButton::clicked, &dialog, [&] {
        if (ask(&dialog, RecoveryWords::tr("Discard the selected work for good?"), {},
                {QMessageBox::Cancel, QMessageBox::Discard},
                {{QMessageBox::Discard, RecoveryWords::tr("&Discard")}})
            != QMessageBox::Discard)
            return;
        for (QListWidgetItem *item : ui.copies->selectedItems()) {
            QFile::remove(offers.takeAt(ui.copies->row(item)).path);
            delete item;
        }
        if (offers.isEmpty())
            dialog.reject();
    });
    if (dialog.exec() != QDialog::Accepted)
        return true;
    for (int row = 0; row < offers.size(); ++row) {
        if (ui.copies->item(row)->isSelected() && offers[row].copy)
            openOffer(offers[row], document, recovery);
    }
    return true;
}
