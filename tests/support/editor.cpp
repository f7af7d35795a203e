#include "support/editor.h"

#include "editor/inspector.h"
#include "editor/theme.h"
#include "level/references.h"
#include "render/stills.h"
#include "support/access.h"
#include "support/art.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>
#include <QTest>

Editor::Editor(const QString &path)
{
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(5);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1240, 960);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QVERIFY(path.isEmpty() || window.open(path));
}

const Layer &Editor::layer(const QString &name)
{
    return *flatten(level()).at(layerNames().indexOf(name)).layer;
}

QStringList Editor::layerNames()
{
    QStringList names;
    forEachLayer(level().layers, [&](const Layer &each) { names << each.name; });
    return names;
}

void Editor::openInstead(const QString &path)
{
    choose("Close");
    QVERIFY(window.open(path));
}

void Editor::press(const QKeySequence &keys)
{
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTest::keySequence(window.windowHandle(), keys);
}

void Editor::choose(const QString &menuText)
{
    for (QMenu *menu : window.findChildren<QMenu *>()) {
        menu->popup({});
        for (QAction *action : menu->actions()) {
            if (action->text().remove('&') != menuText)
                continue;
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return;
        }
        menu->hide();
    }
    QFAIL(qPrintable("no menu has " + menuText));
}

void Editor::drag(QWidget *widget, QPoint from, QPoint to, Qt::MouseButton button)
{
    constexpr int steps = 8;
    QWindow *handle = widget->window()->windowHandle();
    const auto at = [&](int step) {
        return widget->mapTo(widget->window(), from + (to - from) * step / steps);
    };
    QTest::mousePress(handle, button, {}, at(0));
    for (int step = 1; step <= steps; ++step)
        QTest::mouseMove(handle, at(step));
    QTest::mouseRelease(handle, button, {}, at(steps));
}

void Editor::wheel(QPoint at, QPoint angle, Qt::KeyboardModifiers modifiers, QPoint pixels)
{
    QWheelEvent event(at, scene()->mapToGlobal(at), pixels, angle, {}, modifiers,
                      pixels.isNull() ? Qt::NoScrollPhase : Qt::ScrollUpdate, false);
    QCoreApplication::sendEvent(scene(), &event);
}

void Editor::drop(const QStringList &paths, QWidget *target)
{
    QMimeData data;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    data.setUrls(urls);
    const QPoint at = (target ? target : scene())->mapTo(&window, QPoint(50, 50));
    QDragEnterEvent enter(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent event(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &event);
    QCOMPARE(event.dropAction(), Qt::CopyAction);
    QTest::qWait(1);
}

QRect Editor::rowOf(const QString &name, int column)
{
    return tree().visualRect(qobject_cast<LayerModel *>(tree().model())->indexOf(layer(name).id, column));
}

void Editor::clickRow(const QString &name, int column, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(tree().viewport(), Qt::LeftButton, modifiers, rowOf(name, column).center());
}

QWidget *Editor::field(const QString &key)
{
    auto *pages = window.findChild<Inspector *>();
    const auto onPage = [&] { return pages->currentWidget()->findChild<QWidget *>(key); };
    for (int page = pages->count() - 1; page >= 0 && !onPage(); --page) {
        if (pages->widget(page)->findChild<QWidget *>(key))
            pages->setCurrentIndex(page);
    }
    QWidget *editor = onPage();
    QCoreApplication::processEvents();
    return editor;
}

void Editor::type(const QString &key, const QString &text)
{
    QWidget *box = field(key)->focusProxy();
    box->setFocus();
    QTest::keySequence(box, QKeySequence::SelectAll);
    QTest::keyClick(box, Qt::Key_Backspace);
    QTest::keyClicks(box, text);
    QTest::keyClick(box, Qt::Key_Return);
}

void Editor::tick(const QString &key)
{
    QWidget *box = field(key)->focusProxy();
    QTest::mouseClick(box, Qt::LeftButton, {}, QPoint(6, box->height() / 2));
}

void Editor::answer(QMessageBox::StandardButton button)
{
    whenAsked([this, button](QDialog &dialog) {
        auto *box = qobject_cast<QMessageBox *>(&dialog);
        QVERIFY(box && box->button(button));
        m_lastMessage = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    });
}

void Editor::answerWithPath(const QString &path)
{
    whenAsked([path](QDialog &dialog) {
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        QVERIFY(name);
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

QImage Editor::framePicture()
{
    QImage picture = scene()->grab().toImage().copy(window.view().gameFrame().toRect());
    picture.setDevicePixelRatio(1);
    return picture.convertToFormat(QImage::Format_RGB32);
}

QImage Editor::renderedPicture()
{
    Progress progress;
    return renderGameView(level(), camera().centre(), camera().view(),
                          camera().zoom() * window.devicePixelRatioF(), window.view().stage().seconds(),
                          progress)
        .convertToFormat(QImage::Format_RGB32);
}

void Editor::answerDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog *>(dialog) || dialog->property("answered").toBool())
        return;
    dialog->setProperty("answered", true);
    if (m_answers.empty()) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        const QString text = box ? box->text() : dialog->windowTitle();
        dialog->reject();
        QFAIL(qPrintable("unexpected dialog: " + text));
    }
    if (!dialog->inherits("QFileDialog") && !dialog->inherits("QColorDialog")) // Those are Qt's.
        [dialog] { QCOMPARE(unnamedControls(*dialog), QString()); }();
    const auto next = std::move(m_answers.front());
    m_answers.pop_front();
    QTimer::singleShot(0, dialog, [next, dialog] { next(*dialog); }); // It may open another dialog.
}

void prepareApplication()
{
    static const QTemporaryDir settings;
    QCoreApplication::setOrganizationName("Diorama");
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.path()));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    applyTheme();
}

QString writeSmallLevel(const Scratch &folder, const QString &name)
{
    Level level = levelWithTiles({200, 30}, {320, 180});
    level.background = Qt::darkBlue;
    addImageLayer(level, gradient({256, 200}), 0).offset = {-160, -90};
    level.layers[0].loop.x = true;
    addImageLayer(level, gradient({90, 60}, 200)).offset = {0, 380};
    Layer &ground = addTileLayer(level);
    for (int x = 0; x < 200; ++x)
        ground.cells.set({x, 27 + x % 3}, 1 + x % 6);
    addObjectLayer(level).objects = {tileObject(6, {100.5, 400})};
    const QStringList names{"sky", "hills", "ground", "things"};
    for (int i = 0; i < names.size(); ++i)
        level.layers[i].name = names[i];
    forEachPicture(
        level, [&](Picture &picture) { picture.path = folder.write("art" + picture.path, picture.pixels); });
    save(level, folder.path(name));
    return folder.path(name);
}
