#include "editor/imageexport.h"

#include "document/document.h"
#include "editor/prompts.h"
#include "editor/saver.h"
#include "editor/widgets.h"
#include "formats/output.h"
#include "formats/png.h"
#include "render/stills.h"
#include "scene/sceneview.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QSpinBox>
#include <QStatusTipEvent>

namespace {

class ImageExportDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(ImageExportDialog)

public:
    ImageExportDialog(QWidget *parent, QSize view)
        : QDialog(parent), m_subject(new QComboBox), m_percent(new QSpinBox)
    {
        setWindowTitle(tr("Export Image"));
        m_subject->addItems({tr("The game view, %1 × %2").arg(view.width()).arg(view.height()),
                             tr("The whole level, without parallax")});
        m_percent->setRange(1, 1600);
        m_percent->setSingleStep(25);
        m_percent->setSuffix(QLocale().percent());
        m_percent->setValue(100);
        auto *form = new QFormLayout(this);
        form->setSizeConstraint(QLayout::SetFixedSize);
        form->addRow(tr("&Draw"), m_subject);
        form->addRow(tr("&Scale"), m_percent);
        addDialogButtons(*this, tr("Export…"));
    }

    bool isWhole() const { return m_subject->currentIndex() == 1; }
    double zoom() const { return m_percent->value() / 100.0; }

private:
    QComboBox *m_subject;
    QSpinBox *m_percent;
};

} // namespace

void exportImage(const Document &document, SceneView &view)
{
    finishTyping();
    QWidget *window = view.window();
    const Camera camera = view.camera(); // As it was when asked, though it may be moving.
    const double seconds = view.stage().seconds();
    ImageExportDialog dialog(window, camera.view());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QFileInfo file(document.path().isEmpty() ? document.name() : document.path());
    const QString name = file.completeBaseName() + ".png";
    const QString path =
        askWhereToSave(window, dialog.windowTitle(), ImageExportDialog::tr("PNG pictures (*.png)"),
                       document.path().isEmpty() ? name : file.dir().filePath(name));
    const auto work = [&, level = document.level(), isWhole = dialog.isWhole(),
                       zoom = dialog.zoom()](Progress &progress) {
        const QImage picture =
            isWhole ? renderWhole(level, zoom, seconds, progress)
                    : renderGameView(level, camera.centre(), camera.view(), zoom, seconds, progress);
        const QByteArrayList png = encodePng(picture);
        progress.advance(0); // Throws if it has been cancelled meanwhile.
        writeFiles({{path, png}});
    };
    if (path.isEmpty()
        || !runTask(window, ImageExportDialog::tr("Exporting…"),
                    ImageExportDialog::tr("The image was not exported."), work))
        return;
    QStatusTipEvent tip(ImageExportDialog::tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
    QCoreApplication::sendEvent(window, &tip);
}
