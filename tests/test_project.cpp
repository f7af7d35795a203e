#include "document/samples.h"
#include "editor/projectlist.h"
#include "editor/projectpanel.h"
#include "editor/propertyrow.h"
#include "formats/json.h"
#include "formats/pack.h"
#include "level/objects.h"
#include "level/references.h"
#include "support/easel.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>

namespace {

const QByteArray gameProject = R"({"folders": ["."], "propertyTypes": [
  {"name": "Mood", "type": "enum", "storageType": "string", "values": ["calm", "cross"]},
  {"name": "Sides", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["top", "left"]},
  {"name": "Voice", "type": "class", "members": [
    {"name": "clip", "type": "file", "value": ""}, {"name": "echo", "type": "class", "propertyType": "Voice", "value": {}},
    {"name": "mood", "type": "string", "propertyType": "Mood", "value": "calm"}]},
  {"name": "Hen", "type": "class", "useAs": ["object", "layer"], "members": [
    {"name": "eggs", "type": "int", "value": 3}, {"name": "open", "type": "int", "propertyType": "Sides", "value": 9},
    {"name": "voice", "type": "class", "propertyType": "Voice", "value": {}}]},
  {"name": "World", "type": "class", "useAs": ["map"], "members": []}]})";

const QByteArray tinyMap = R"(<map width="1" height="1" tilewidth="8" tileheight="8">)";

QByteArray mapOfPictures(const QByteArrayList &sources)
{
    QByteArray text = tinyMap;
    for (const QByteArray &source : sources)
        text += "<imagelayer><image source='" + source + "'/></imagelayer>";
    return text + "</map>";
}

Pack packed(const QString &level, const QString &folder, const PropertyTypes &types = {})
{
    Progress progress;
    Pack pack = planPack(load(level), level, types, folder, progress);
    pack.folder.write(progress);
    return pack;
}

QStringList namesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Files, QDir::Name);
}

QStringList listed(Editor &editor)
{
    const auto *list = editor.window.findChild<ProjectList *>();
    QStringList names;
    for (int row = 0; row < list->count(); ++row)
        names << list->item(row)->text();
    return names;
}

QWidget *shown(Editor &editor, const QString &name)
{
    QCoreApplication::processEvents();
    const QList<QWidget *> all = editor.window.findChildren<QWidget *>(name);
    return *std::ranges::find_if(all, &QWidget::isVisible);
}

// A widget of the property at a path such as "voice/mood"; null if that is not on show.
QWidget *partOf(Editor &editor, const QString &path, const QString &name = "propertyValue")
{
    QCoreApplication::processEvents();
    for (const PropertyRow *row : editor.window.findChildren<PropertyRow *>()) {
        QStringList steps;
        std::ranges::transform(row->slot().path, std::back_inserter(steps), &PropertyKey::name);
        if (auto *part = row->findChild<QWidget *>(name); row->isVisible() && steps.join('/') == path)
            return part->focusProxy() ? part->focusProxy() : part;
    }
    return nullptr;
}

// Returns what the button's menu offered.
QStringList pick(QWidget *button, const QStringList &entries)
{
    QTest::mouseClick(button, Qt::LeftButton);
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    QStringList offered;
    for (QAction *action : menu->actions()) {
        offered << action->text().remove('&');
        if (entries.contains(offered.last()))
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    menu->hide();
    return offered;
}

} // namespace

class TestProject : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void changingFoldersKeepsEveryOtherByte()
    {
        const Scratch folder;
        const QByteArray head = "{\"z\": 1.50, \"x\": {\"folders\": []},\r\n \"folders\": [";
        const QByteArray awkward = jsonString("a]\"") + ", " + jsonString("old/");
        const QByteArray tail = "], \"later\": [null, 12345678901234567890123]}\r\n";
        const QString path = folder.write("a.tiled-project", "\xEF\xBB\xBF" + head + awkward + tail);
        addProjectFolder(path, folder.path("né"));
        addProjectFolder(path, folder.path("old"));
        removeProjectFolder(path, folder.path("a]\""));
        QCOMPARE(folder.read("a.tiled-project"),
                 head + "\r\n        \"old/\",\r\n        \"né\"\r\n    " + tail);
        for (const char *text : {"{}", R"({"a": 1})", R"({"folders":[]})"}) {
            addProjectFolder(folder.write("a.tiled-project", text), folder.path("b"));
            QCOMPARE(readProject(path).folders, QStringList(folder.path("b")));
        }
    }

    void aMalformedProjectIsRefusedWithTheCause()
    {
        const Scratch folder;
        Editor editor(folder.write("good.tiled-project", gameProject));
        for (const auto &[text, cause] : {std::pair("{\n\"folders\": [,]}", ":2: malformed"),
                                          {"[]", "not a Tiled project"},
                                          {R"({"folders": null})", "not a list"},
                                          {R"({"propertyTypes": [1]})", "not a list"}}) {
            editor.answer(QMessageBox::Ok);
            QVERIFY(!editor.window.open(folder.write("bad.tiled-project", text)));
            QVERIFY2(editor.lastMessage().contains(cause), text);
        }
        QCOMPARE(editor.window.document().project().path, folder.path("good.tiled-project"));
    }

    void theDockFollowsTheFoldersAndOpensLevels()
    {
        const Scratch folder;
        writeSmallLevel(folder, "level10.tmx");
        QVERIFY(QDir().mkpath(folder.path("game/cave")));
        save(load(folder.path("level10.tmx")), folder.path("game/level10.tmx"));
        save(load(folder.path("level10.tmx")), folder.path("game/level9.json"));
        folder.write("game/cave/broken.tmx", "<map");
        folder.write("game/package.json", R"({"layers": [], "type": "module"})");
        folder.write("game/node_modules/a.tmx", mapOfPictures({}));
        QVERIFY(QFile::link("..", folder.path("game/cave/up")));
        Editor editor;
        editor.answerWithPath(folder.path("game"));
        editor.choose("New Project…");
        QTRY_COMPARE(listed(editor), QStringList({"level9.json", "level10.tmx", "broken.tmx"}));
        auto *list = editor.window.findChild<ProjectList *>();
        QTRY_VERIFY(list->previews().of(folder.path("game/cave/broken.tmx")));
        QVERIFY(!list->previews().of(folder.path("game/cave/broken.tmx"))->fault.isEmpty());
        QVERIFY(!list->previews().of(folder.path("game/level10.tmx"))->image.allGray());

        list->setFocus();
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_L, Qt::Key_1})
            editor.press(key);
        QCOMPARE(listed(editor), QStringList("level10.tmx"));
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.window.document().path(), folder.path("game/level10.tmx"));
        QTest::keyClick(shown(editor, "projectFilter"), Qt::Key_Escape);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, QPoint(90, 9));
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, QPoint(90, 9));
        QCOMPARE(editor.window.document().path(), folder.path("game/level9.json"));

        QVERIFY(QFile::remove(folder.path("game/cave/broken.tmx")));
        folder.write("game/new/deep/a.tmx", mapOfPictures({}));
        QTRY_COMPARE(listed(editor), QStringList({"level9.json", "level10.tmx", "a.tmx"}));

        const auto *warning = editor.window.findChild<QLabel *>("projectWarning");
        folder.write("game/game.tiled-project", "{");
        QTRY_VERIFY(warning->text().contains("ends too soon"));
        QCOMPARE(listed(editor).size(), 3);
        folder.write("game/game.tiled-project", R"({"folders": ["gone"]})");
        QTRY_COMPARE(warning->text(), "Not found: gone");
        editor.answerWithPath(folder.path("game/new"));
        editor.choose("Add Folder…");
        QTRY_COMPARE(listed(editor), QStringList("a.tmx"));
        editor.choose(folder.path("game/gone"));
        QCOMPARE(readProject(folder.path("game/game.tiled-project")).folders,
                 QStringList(folder.path("game/new")));
    }

    void onlyLevelsInViewArePainted()
    {
        const Scratch folder;
        const QString first = folder.write("0.tmx", mapOfPictures({}));
        for (int i = 1; i < 300; ++i)
            QVERIFY(QFile::copy(first, folder.path(QString("%1.tmx").arg(i))));
        Editor editor(folder.write("a.tiled-project", gameProject));
        editor.window.findChild<ProjectPanel *>()->reveal();
        auto *list = editor.window.findChild<ProjectList *>();
        QTRY_VERIFY(list->previews().of(folder.path("0.tmx")));
        list->setFocus();
        editor.press(Qt::Key_End);
        QTRY_VERIFY(list->previews().of(folder.path("299.tmx")));
        QVERIFY(!list->previews().of(folder.path("100.tmx")));
    }

    void aClassGivesDefaultsAndOnlyOverridesAreStored()
    {
        Easel easel;
        QVERIFY(easel.window.open(easel.folder.write("a.tiled-project", gameProject)));
        const auto own = [&] { return easel.layer("ground").properties; };
        QCOMPARE(pick(shown(easel, "suggestions"), {"Hen"}), QStringList("Hen"));
        QCOMPARE(partOf(easel, "eggs")->property("text"), "3");
        QVERIFY(partOf(easel, "eggs")->palette().text() != easel.window.palette().text());
        QVERIFY(own().isEmpty());

        QCOMPARE(pick(partOf(easel, "open"), {"top", "left"}), QStringList({"top", "left", "#8 (unknown)"}));
        QVERIFY(own() == Properties({{"open", "int", "Sides", "10", {}, {}}}));
        pick(partOf(easel, "open", "more"), {"Reset to Inherited"});

        QVERIFY(!partOf(easel, "voice/echo/mood"));
        QTest::mouseClick(partOf(easel, "voice/echo", "unfolded"), Qt::LeftButton);
        QTest::keyClick(partOf(easel, "voice/echo/mood"), Qt::Key_Down);
        const Property echo{"echo", "class", "Voice", {}, {{"mood", "string", "Mood", "cross", {}, {}}}, {}};
        QVERIFY(own() == Properties({{"voice", "class", "Voice", {}, {echo}, {}}}));
        pick(partOf(easel, "voice/echo/mood", "more"), {"Reset to Default"});
        QVERIFY(own().isEmpty());

        QCOMPARE(pick(shown(easel, "addProperty"), {"Mood"}).last(3),
                 QStringList({"Mood", "Sides", "Voice"}));
        QVERIFY(own() == Properties({{"property1", "string", "Mood", "calm", {}, {}}}));
        easel.choose("Close Project");
        QVERIFY(!partOf(easel, "eggs"));
        QVERIFY(!qobject_cast<QComboBox *>(partOf(easel, "property1")));
    }

    void aTilesClassComesAfterItsProperties()
    {
        const Scratch folder;
        Level level = levelWithTiles({4, 4}, {64, 64});
        level.tilesets[0].describe(0).className = "Hen";
        level.tilesets[0].describe(0).properties = {{"open", "int", "Sides", "1", {}, {}}};
        Node inherited = inheritedBy(level, tileObject(1, {}));
        supplyClassDefaults(inherited, {}, "object",
                            readProject(folder.write("a.tiled-project", gameProject)).types);
        QCOMPARE(inherited.properties.size(), 3);
        QCOMPARE(inherited.properties[0].value, "3");
        QCOMPARE(inherited.properties[1].value, "1");
    }

    void membersFromJsonGetTheProjectsTypes()
    {
        const Scratch folder;
        Editor editor(
            folder.write("in/a.tmj", R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [
            {"type": "objectgroup", "name": "a", "properties": [
             {"name": "v", "type": "class", "propertytype": "Voice", "value": {"clip": "../cluck.ogg", "mood": "odd"}}]}]})"));
        QVERIFY(editor.window.open(folder.write("a.tiled-project", gameProject)));
        editor.clickRow("a");
        QCOMPARE(partOf(editor, "v/mood")->property("currentText"), "odd (unknown)");
        QCOMPARE(partOf(editor, "v/clip")->property("text"), "../cluck.ogg");
        QVERIFY(!editor.window.document().isModified());

        const PropertyTypes &types = editor.window.document().project().types;
        for (const QString &path : {folder.path("b.tmx"), folder.path("b.tmj")})
            QCOMPARE(save(withMembersForSaving(editor.level(), types, folder.path("in/a.tmj"), path), path),
                     QStringList());
        QCOMPARE(load(folder.path("b.tmj")).layers[0].properties[0].members[0].value, "cluck.ogg");
        QCOMPARE(load(folder.path("b.tmx")).layers[0].properties[0].members[1].customType, "Mood");

        folder.write("cluck.ogg", "cluck");
        packed(folder.path("in/a.tmj"), folder.path("out"), types);
        QCOMPARE(load(folder.path("out/a.tmj")).layers[0].properties[0].members[0].value, "cluck.ogg");
        QCOMPARE(folder.read("out/cluck.ogg"), "cluck");
    }

    void flagsSurviveBeingNamed()
    {
        PropertyType type;
        type.values = QStringList{"a", "1", "c"};
        type.isNumber = true;
        QRandomGenerator random(9);
        for (int i = 0; i < 500; ++i) {
            type.isFlags = i % 2;
            const QString value = QString::number(qint32(random.generate()) >> random.bounded(32));
            QCOMPARE(enumValue(type, enumNames(type, value)), value);
        }
        type.isNumber = false;
        QCOMPARE(enumValue(type, enumNames(type, "c,x") << "a"), "a,c,x");
    }

    void aPackStandsWithoutItsOriginals()
    {
        const Scratch folder;
        folder.write("in/a/sky.png", gradient({16, 16}, 1));
        folder.write("in/b/SKY.png", gradient({16, 8}, 2));
        folder.write("in/c/sky.png", gradient({16, 16}, 1));
        folder.write("in/d/sky.png", gradient({8, 8}, 3));
        folder.write("in/d/hit.ogg", "hit");
        folder.write("in/d/set.tsx",
                     R"(<tileset name="s" tilewidth="8" tileheight="8"><image source="sky.png"/>
            <properties><property name="me" type="file" value="set.tsx"/></properties>
            <tile id="0"><objectgroup><object template="../t/box.tx"/></objectgroup></tile></tileset>)");
        folder.write("in/t/box.tx", R"(<template><object><properties><property name="s" type="list">
            <item type="file" value="../d/hit.ogg"/></property></properties></object></template>)");
        folder.write(
            "in/t/hen.tx",
            R"(<template><tileset firstgid="1" source="../d/set.tsx"/><object gid="1"/></template>)");
        folder.write("in/next/one.tmx",
                     tinyMap + R"(<properties><property name="back" type="file" value="../one.tmx"/>
            </properties><imagelayer><image source="../b/SKY.png"/></imagelayer></map>)");
        const QString path =
            folder.write("in/one.tmx", mapOfPictures({"a/sky.png", "c/sky.png", "b/SKY.png"}).chopped(6) + R"(
            <properties><property name="door" type="file" value="next/one.tmx"/>
            <property name="help" type="file" value="https://example.org/a"/></properties>
            <objectgroup><object id="1" template="t/hen.tx" x="4" y="8"/></objectgroup></map>)");
        const QImage before = seenFrom(load(path), {});
        QCOMPARE(packed(path, folder.path("out")).missing, QStringList());
        const QStringList names = namesIn(folder.path("out"));
        QCOMPARE(names, QStringList({"SKY-2.png", "box.tx", "hen.tx", "hit.ogg", "one-2.tmx", "one.tmx",
                                     "set.tsx", "sky-3.png", "sky.png"}));
        QCOMPARE(packed(path, folder.path("out")).folder.replaced(), QStringList());
        QCOMPARE(namesIn(folder.path("out")), names);

        QVERIFY(QDir(folder.path("in")).removeRecursively());
        QVERIFY(QDir().rename(folder.path("out"), folder.path("moved")));
        for (const QString &name : names)
            QVERIFY2(!name.contains(".t") || !folder.read("moved/" + name).contains("../"), qPrintable(name));
        const Level level = load(folder.path("moved/one.tmx"));
        QCOMPARE(seenFrom(level, {}), before);
        QCOMPARE(level.properties[1].value, "https://example.org/a");
        const Level next = load(level.properties[0].value);
        QCOMPARE(missingFiles(next), QStringList());
        QCOMPARE(next.properties[0].value, folder.path("moved/one.tmx"));
    }

    void packingReplacesNothingUnaskedAndNamesWhatIsMissing()
    {
        const Scratch folder;
        folder.write("in/sky.png", gradient({8, 8}));
        folder.write("out/Sky.png", "theirs");
        folder.write("out/a.tmx", "theirs");
        Editor editor(folder.write("in/a.tmx", mapOfPictures({"sky.png", "../lost/sea.png"})));
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            QCOMPARE(namesIn(folder.path("out")).size(), 2);
            QCOMPARE(folder.read("out/a.tmx"), "theirs");
            editor.answerWithPath(folder.path("out"));
            editor.answer(answer);
            if (answer == QMessageBox::Yes)
                editor.answer(QMessageBox::Ok);
            editor.choose("Pack…");
        }
        QVERIFY(editor.lastMessage().contains("lost/sea.png: the file is missing"));
        QCOMPARE(folder.read("out/Sky.png"), "theirs");
        QCOMPARE(missingFiles(load(folder.path("out/a.tmx"))), QStringList(folder.path("out/sea.png")));
        QVERIFY(failureOf([&] {
                    packed(folder.path("in/a.tmx"), folder.path("in"));
                }).contains("choose another"));
    }

    void theCommandTellsOfClashesAndMissingFiles()
    {
        const Scratch folder;
        folder.write("sky.png", gradient({8, 8}));
        const QStringList words{"pack", folder.write("a.tmx", mapOfPictures({"sky.png"})),
                                folder.path("out")};
        QCOMPARE(runDiorama(words).status, 0);
        folder.write("a.tmx", mapOfPictures({"sky.png", "sea.png"}));
        QVERIFY(runDiorama(words).errors.contains("--replace"));
        QVERIFY(!folder.read("out/a.tmx").contains("sea.png"));
        const Outcome outcome = runDiorama(words + QStringList("--replace"));
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("sea.png: the file is missing"));
        QVERIFY(folder.read("out/a.tmx").contains("sea.png"));
    }

    void aPackThatStopsLeavesNothing()
    {
        const Scratch folder;
        const QString path = writeSmallLevel(folder);
        Progress progress;
        const Pack pack = planPack(load(path), {}, {}, folder.path("out"), progress);
        QVERIFY(QFile::remove(load(path).layers[1].picture.path));
        QVERIFY(failureOf([&] { pack.folder.write(progress); }).contains("no such file"));
        QVERIFY(!QFileInfo::exists(folder.path("out")));
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, pack.folder.write(progress));
        QVERIFY(!QFileInfo::exists(folder.path("out")));
    }

    void samplesArePackedIntoOneFolder()
    {
        const Scratch folder;
        for (const Sample &sample : samples())
            QCOMPARE(seenFrom(load(packed(sample.path, folder.path()).level), {}, 0.25),
                     seenFrom(load(sample.path), {}, 0.25));
        QVERIFY(!folder.read("chicken-run.tmx").contains("samples/"));
    }
};

QTEST_MAIN(TestProject)
#include "test_project.moc"
