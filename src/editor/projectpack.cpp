#include "editor/projectpack.h"

#include "document/document.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "formats/pack.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace {

struct Packing
{
    Q_DECLARE_TR_FUNCTIONS(Packing)
};

} // namespace

void packCurrentLevel(QWidget &window, const Document &document)
{
    const QString folder = QFileDialog::getExistingDirectory(&window, Packing::tr("Pack into a Folder"),
                                                             RecentFiles::lastFolder());
    if (folder.isEmpty())
        return;
    const QString name = document.name();
    const QString label = Packing::tr("Packing %1…").arg(name);
    const QString failure = Packing::tr("%1 could not be packed.").arg(name);
    std::optional<Pack> pack;
    const auto plan = [&, level = document.level(), origin = document.origin(),
                       types = document.project().types](Progress &progress) {
        pack = planPack(level, origin, types, folder, progress);
    };
    if (!runTask(&window, label, failure, plan) || !pack)
        return;
    if (const QStringList &replaced = pack->folder.replaced(); !replaced.isEmpty()) {
        const auto answer =
            ask(&window, Packing::tr("Replace what the folder holds under the same name?"),
                QDir::toNativeSeparators(bulleted(replaced)), {QMessageBox::Cancel, QMessageBox::Yes});
        if (answer != QMessageBox::Yes)
            return;
    }
    if (!runTask(&window, label, failure, [&](Progress &progress) { pack->folder.write(progress); }))
        return;
    ask(&window, Packing::tr("Packed as %1.").arg(QDir::toNativeSeparators(pack->level)),
        pack->missing.isEmpty() ? QString()
                                : Packing::tr("These were left out:") + '\n' + bulleted(pack->missing));
}
