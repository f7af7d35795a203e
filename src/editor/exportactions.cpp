#include "editor/exportactions.h"

#include "document/document.h"
#include "editor/imageexport.h"
#include "editor/importing.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/saver.h"
#include "formats/paths.h"
#include "scene/sceneview.h"
#include "web/exportfolder.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>
#include <QStatusTipEvent>

namespace {

// Also takes the name of a folder that is yet to be made.
class NewOrOldFolderDialog : public QFileDialog
{
public:
    using QFileDialog::QFileDialog;

    void accept() override
    {
        for (const QString &folder : selectedFiles())
            QDir().mkpath(folder);
        QFileDialog::accept();
    }
};

} // namespace

ExportActions::ExportActions(Document &document, SceneView &view, QMenu &fileMenu)
    : QObject(&view), m_document(document), m_window(*view.window())
{
    QMenu *menu = fileMenu.addMenu(tr("Expor&t"));
    menu->addAction(tr("&Repeat Last Export"), tr("Ctrl+E"), this, &ExportActions::repeat);
    menu->addSeparator();
    menu->addAction(tr("&Web Page (Canvas)…"), this, [this] { choose(WebTarget::Canvas); });
    menu->addAction(tr("&Phaser Project…"), this, [this] { choose(WebTarget::Phaser); });
    menu->addSeparator();
    menu->addAction(tr("Export &Image…"), this, [this, &view] { exportImage(m_document, view); });
    menu->addAction(tr("Export Arrays…"), this, [this] { exportAsArrays(m_window, m_document); });
    connect(&document, &Document::opened, this, &ExportActions::recall);
    recall();
}

void ExportActions::choose(WebTarget target)
{
    const QString home =
        m_document.path().isEmpty() ? RecentFiles::lastFolder() : folderOf(m_document.path());
    const QString start = m_last && m_last->target == target ? m_last->folder : home;
    NewOrOldFolderDialog dialog(&m_window,
                                target == WebTarget::Canvas ? tr("Folder for the Web Page")
                                                            : tr("Folder for the Phaser Project"),
                                start);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    dialog.setLabelText(QFileDialog::Accept, tr("&Export"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    QString folder = absolutePath(dialog.selectedFiles().first());
    if (!QDir(folder).isEmpty() && !ExportFolder::levelIn(folder)) {
        const QString inner = title() + '-' + nameOf(target);
        const auto answer =
            ask(&m_window, tr("%1 holds other files.").arg(QDir::toNativeSeparators(folder)),
                tr("The export can go into a folder of its own there, “%1”.").arg(inner),
                {QMessageBox::Yes, QMessageBox::No, QMessageBox::Cancel},
                {{QMessageBox::Yes, tr("In Its &Own Folder")}, {QMessageBox::No, tr("&Among the Files")}});
        if (answer == QMessageBox::Cancel)
            return;
        if (answer == QMessageBox::Yes)
            folder += '/' + inner;
    }
    run({target, folder}, false);
}

bool ExportActions::mayReplaceWhatIsIn(const QString &folder) const
{
    const QString earlier = ExportFolder::levelIn(folder).value_or(QString());
    return earlier.isEmpty() || earlier == title()
           || ask(&m_window,
                  tr("%1 holds the export of “%2”.").arg(QDir::toNativeSeparators(folder), earlier),
                  tr("“%1” would take its place. Files that you have edited stay.").arg(title()),
                  {QMessageBox::Cancel, QMessageBox::Yes}, {{QMessageBox::Yes, tr("&Replace")}})
                  == QMessageBox::Yes;
}

QString ExportActions::title() const
{
    return QFileInfo(m_document.name()).completeBaseName();
}

void ExportActions::repeat()
{
    if (m_last)
        run(Job(*m_last), true);
    else
        choose(WebTarget::Canvas);
}

void ExportActions::run(const Job &job, bool isRepeat)
{
    finishTyping();
    if (!mayReplaceWhatIsIn(job.folder))
        return;
    QStringList notes;
    const auto work = [&, level = m_document.level(), name = title()](Progress &progress) {
        notes = exportForWeb(level, name, job.target, job.folder, progress);
    };
    if (!runTask(&m_window, tr("Exporting…"), tr("The level was not exported."), work))
        return;
    m_last = job;
    if (!m_document.path().isEmpty())
        QSettings().setValue(settingsKey(), QStringList{nameOf(job.target), job.folder});

    const QString done = tr("Exported to %1.").arg(QDir::toNativeSeparators(job.folder));
    QStatusTipEvent tip(done);
    QApplication::sendEvent(&m_window, &tip);
    // A repeat interrupts only with news.
    if (std::exchange(m_lastNotes, notes) == notes && isRepeat)
        return;
    const QString howToRun =
        job.target == WebTarget::Canvas
            ? tr("Open index.html there in a browser.")
            : tr("To play it, run these there and open %1 in a browser:").arg("http://127.0.0.1:8000")
                  + "\n\nnpm install\npython3 -m http.server --bind 127.0.0.1";
    if (!isRepeat || !notes.isEmpty())
        ask(&m_window, done + '\n' + howToRun, notes.isEmpty() ? QString() : bulleted(notes));
}

void ExportActions::recall()
{
    const QStringList stored =
        m_document.path().isEmpty() ? QStringList() : QSettings().value(settingsKey()).toStringList();
    m_last.reset();
    m_lastNotes.clear();
    if (stored.size() == 2)
        m_last = {stored[0] == nameOf(WebTarget::Phaser) ? WebTarget::Phaser : WebTarget::Canvas, stored[1]};
}

QString ExportActions::settingsKey() const
{
    return "exports/"
           + QCryptographicHash::hash(m_document.path().toUtf8(), QCryptographicHash::Sha1).toHex();
}
