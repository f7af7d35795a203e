// How the check's findings reach the user: on the command line and in the dock.

#include "document/samples.h"
#include "editor/problemspanel.h"
#include "support/editor.h"
#include "support/soundlevel.h"

#include <QDockWidget>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>
#include <QTest>

namespace {

QString writeWithArt(const Scratch &folder, Level level, const QString &name = "level.tmx")
{
    level.tilesets[0].sheet.path = folder.write("tiles.png", level.tilesets[0].sheet.pixels);
    for (Layer &layer : level.layers) {
        if (layer.kind == LayerKind::Image)
            layer.picture.path = folder.write(name + '-' + layer.name + ".png", layer.picture.pixels);
    }
    save(level, folder.path(name));
    return folder.path(name);
}

ProblemsPanel &checkedPanel(Editor &editor)
{
    auto *panel = editor.window.findChild<ProblemsPanel *>();
    panel->parentWidget()->raise();
    if (!QTest::qWaitFor([&] { return panel->watcher().isCurrent(); }, 30000))
        qFatal("The check does not end.");
    return *panel;
}

void clickFix(ProblemsPanel &panel, int index)
{
    QVERIFY(panel.rowCount() > 0);
    QTest::mouseClick(panel.cellWidget(0, ProblemsPanel::Fixes)->findChildren<QPushButton *>()[index],
                      Qt::LeftButton);
    QCoreApplication::processEvents();
}

} // namespace

class TestProblems : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void commandLineGoesOnPastAnUnreadableLevel()
    {
        const Scratch folder;
        const QString sound = writeWithArt(folder, soundLevel());
        const QString gappy = writeWithArt(folder, soundLevelWith(shortenHills), "gappy.tmx");
        const QString broken = folder.write("broken.tmx", QByteArray("<map"));
        QCOMPARE(runDiorama({"check"}).status, 2);
        QCOMPARE(runDiorama({"check", broken, sound}).status, 1);
        const Outcome clean = runDiorama({"check", sound, "--json"});
        QCOMPARE(clean.status, 0);
        QCOMPARE(clean.output, "[]\n");
        QVERIFY(runDiorama({"check", gappy}).output.startsWith(gappy + ": error: “hills” runs out"));

        const Outcome outcome = runDiorama({"check", broken, gappy, sound, "--json"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("broken.tmx"));
        const QJsonObject expected{{"file", gappy},
                                   {"rule", "gap"},
                                   {"severity", "error"},
                                   {"layer", "hills"},
                                   {"message", problemsOf(load(gappy)).first().message}};
        QCOMPARE(QJsonDocument::fromJson(outcome.output.toUtf8()).array(), QJsonArray{expected});
    }

    void dockShowsAProblemAndFixesIt()
    {
        const Scratch folder;
        Editor editor(writeWithArt(folder, soundLevelWith(shortenHills)));
        ProblemsPanel &panel = checkedPanel(editor);
        QCOMPARE(panel.parentWidget()->windowTitle(), "Problems (1)");
        QTest::mouseClick(panel.viewport(), Qt::LeftButton, {},
                          panel.visualItemRect(panel.item(0, 0)).center());
        QCOMPARE(editor.tree().currentId(), editor.layer("hills").id);
        QVERIFY(editor.camera().centre().x() > 360); // The hills' end enters there.
        const QImage marked = editor.framePicture();
        panel.clearSelection();
        QVERIFY(editor.framePicture() != marked);

        clickFix(panel, 0);
        QVERIFY(editor.layer("hills").loop.x);
        QCOMPARE(editor.history().count(), 1);
        QCOMPARE(checkedPanel(editor).parentWidget()->windowTitle(), "Problems");
        editor.press(QKeySequence::Undo);
        QCOMPARE(checkedPanel(editor).rowCount(), 1);
    }

    void aProblemOfAWiderScreenIsShownOnThatScreen()
    {
        const Scratch folder;
        Editor editor(writeWithArt(folder, soundLevelWith([](Level &level) { level.aspects = "21:9"; })));
        checkedPanel(editor);
        editor.press(Qt::Key_F3);
        QCOMPARE(editor.camera().view(), QSize(224, 96));
    }

    void aFixIsForTheLevelAsItIsNow()
    {
        const Scratch folder;
        const Change shift = [](Level &level) { named(level, "hills").offset.rx() += 5; };
        Editor editor(writeWithArt(folder, soundLevelWith(shift)));
        checkedPanel(editor);
        editor.window.document().edit("Shift", shift);
        editor.choose("Move Left 5 px");
        QTRY_COMPARE(editor.history().count(), 2);
        QCOMPARE(positionOf(editor.level(), editor.layer("hills").id).x(), 0);
    }

    void seamlessCopyReplacesNoFile()
    {
        const Scratch folder;
        folder.write("level.tmx-hills-seamless.png", QByteArray("mine"));
        Editor editor(writeWithArt(folder, soundLevelWith(loopUnevenHills)));
        const QByteArray original = folder.read("level.tmx-hills.png");
        clickFix(checkedPanel(editor), 1);
        QCOMPARE(editor.layer("hills").picture.path, folder.path("level.tmx-hills-seamless-2.png"));
        QCOMPARE(folder.read("level.tmx-hills-seamless.png"), "mine");
        QCOMPARE(folder.read("level.tmx-hills.png"), original);
        editor.press(QKeySequence::Save);
        QCOMPARE(rulesOf(problemsOf(load(folder.path("level.tmx")))), "");
    }

    void seamlessCopyOfASampleAsksForAFolder()
    {
        const Scratch folder;
        Editor editor(firstSample());
        editor.window.document().edit("Cut",
                                      [](Level &level) { named(level, "Mountains").period.rx() = 900; });
        editor.answerWithPath(folder.path());
        clickFix(checkedPanel(editor), 1);
        QCOMPARE(editor.layer("Mountains").picture.path, folder.path("mountains-seamless.png"));
        QCOMPARE(checkedPanel(editor).rowCount(), 0);
    }

    void locatesAMissingPicture()
    {
        const Scratch folder;
        const QString level = writeWithArt(folder, soundLevel());
        QVERIFY(QFile::rename(folder.path("tiles.png"), folder.path("moved.png")));
        Editor editor(level);
        QCOMPARE(checkedPanel(editor).rowCount(), 1); // Its tiles are no strays.
        editor.answerWithPath(folder.path("moved.png"));
        clickFix(checkedPanel(editor), 0);
        QCOMPARE(checkedPanel(editor).rowCount(), 0);
    }
};

QTEST_MAIN(TestProblems)
#include "test_problems.moc"
