#include "editor/fieldform.h"
#include "editor/propertyeditor.h"
#include "level/capacity.h"
#include "level/fields.h"
#include "support/easel.h"

#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QMenu>

namespace {

Property named(const QString &name, const QString &type, const QString &value, const Properties &members = {})
{
    return {name, type, {}, value, members, {}};
}

void clickAtLeft(QWidget *button)
{
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(6, button->height() / 2));
}

// Works the property editor that is on show in a window.
struct Rows
{
    QWidget &window;

    template<typename Widget>
    QList<Widget *> visible(const QString &name = {}) const
    {
        QCoreApplication::processEvents();
        QList<Widget *> found = window.findChildren<Widget *>(name);
        found.removeIf([](const Widget *each) { return !each->isVisible(); });
        std::ranges::sort(found, {}, [](const Widget *each) { return each->mapToGlobal(QPoint()).y(); });
        return found;
    }

    QWidget *part(int row, const QString &name) const
    {
        return visible<PropertyRow>().at(row)->findChild<QWidget *>(name);
    }
    QWidget *name(int row) const { return part(row, "propertyName")->focusProxy(); }
    QWidget *value(int row) const { return part(row, "propertyValue")->focusProxy(); }

    QString refusal() const
    {
        const auto labels = visible<QLabel>("propertyRefusal");
        return labels.isEmpty() ? QString() : labels.first()->text();
    }

    static void type(QWidget *box, const QString &text)
    {
        box->setFocus();
        QTest::keySequence(box, QKeySequence::SelectAll);
        QTest::keyClick(box, Qt::Key_Backspace);
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
    }

    void choose(QWidget *button, const QStringList &entries) const
    {
        clickAtLeft(button);
        for (const QString &entry : entries) {
            auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
            QVERIFY(menu);
            const QList<QAction *> actions = menu->actions();
            const auto action = std::ranges::find_if(
                actions, [&](const QAction *each) { return each->text().remove('&') == entry; });
            QVERIFY2(action != actions.end(), qPrintable(entry));
            menu->setActiveAction(*action);
            if (!(*action)->menu())
                QTest::keyClick(menu, Qt::Key_Return);
        }
        window.activateWindow(); // Without a window manager, a closed menu keeps the keyboard.
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    void add(const QString &type, const QString &name, int ownerRow = -1) const
    {
        choose(ownerRow < 0 ? visible<QWidget>("addProperty").first() : part(ownerRow, "add"),
               {PropertyRow::typeLabel(type)});
        if (name.isEmpty())
            return;
        QTest::keyClicks(window.focusWidget(), name);
        QTest::keyClick(window.focusWidget(), Qt::Key_Return);
    }
};

} // namespace

class TestProperties : public QObject
{
    Q_OBJECT

    static Document::Edit having(const Properties &properties)
    {
        return [=](Level &level) { level.layers[0].properties = properties; };
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void everyTypeIsEditedAndSurvivesSaving()
    {
        Easel easel;
        const Rows rows{easel.window};
        for (const QString &type : PropertyRow::types())
            rows.add(type, "my " + type);
        QCOMPARE(easel.history().count(), 9); // Naming is part of adding.

        rows.value(0)->setFocus();
        QTest::keyClicks(rows.value(0), "one <b>");
        QTest::keyClick(rows.value(0), Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(rows.value(0), "two");
        Rows::type(rows.value(1), "-2147483648");
        Rows::type(rows.value(2), "0,123456789012345");
        clickAtLeft(rows.value(3));
        easel.whenAsked([](QDialog &dialog) {
            qobject_cast<QColorDialog *>(&dialog)->setCurrentColor(QColor(1, 2, 3, 4));
            dialog.accept();
        });
        clickAtLeft(rows.value(4));
        Rows::type(rows.value(5), easel.folder.path("sound/jump.ogg"));
        Rows::type(rows.value(6), "7");
        rows.add("bool", {}, 8);
        rows.add("file", {}, 8);
        Rows::type(rows.value(7), "Wind");
        rows.add("float", "force", 7);
        Rows::type(rows.value(8), "3");

        Properties expected{
            named("my string", "string", "one <b>\ntwo"),
            named("my int", "int", "-2147483648"),
            named("my float", "float", "0.123456789012345"),
            named("my bool", "bool", "true"),
            named("my color", "color", "#04010203"),
            named("my file", "file", easel.folder.path("sound/jump.ogg")),
            named("my object", "object", "7"),
            named("my class", "class", {}, {named("force", "float", "3")}),
            named("my list", "list", {}, {named({}, "bool", "false"), named({}, "file", {})})};
        expected[7].customType = "Wind";
        for (qsizetype i = 0; i < expected.size(); ++i)
            QCOMPARE(easel.layer("ground").properties.value(i).value, expected[i].value);
        QVERIFY(easel.layer("ground").properties == expected);
        for (const char *name : {"level.tmx", "level.tmj"}) {
            QCOMPARE(save(easel.level(), easel.folder.path(name)), QStringList());
            QVERIFY2(load(easel.folder.path(name)).layers[0].properties == expected, name);
            expected[7].members[0].value = "3.0"; // All that tells JSON's reader that it is a float.
        }
    }

    void untouchedValuesKeepTheirSpelling()
    {
        Properties odd{named("pi", "float", "3.14159265358979323846264"),
                       named("big", "int", "90071992547409931"), named("mood", "int", "5"),
                       named("curve", "spline", "0 1"), named("words", "string", "a\r\nb")};
        odd[2].customType = "Mood";
        Easel easel(having(odd));
        const Rows rows{easel.window};
        for (int row = 0; row < odd.size(); ++row) {
            rows.value(row)->setFocus();
            QTest::keyClick(rows.value(row), Qt::Key_Return);
        }
        QCOMPARE(easel.history().count(), 0);
        Rows::type(rows.value(2), "6");
        Rows::type(rows.value(3), "0 2");
        odd[2].value = "6";
        odd[3].value = "0 2";
        QVERIFY(easel.layer("ground").properties == odd);
    }

    void badNamesAndValuesAreRefusedWithAReason()
    {
        Easel easel(having({named("a", "int", "1"), named("b", "float", "2")}));
        const Rows rows{easel.window};
        for (const auto &[name, reason] :
             {std::pair(" ", "needs a name"), {"b", "already"}, {"diorama.scale", "of its own"}}) {
            Rows::type(rows.name(0), name);
            QVERIFY2(rows.refusal().contains(reason), name);
            QCOMPARE(rows.name(0)->property("text").toString(), "a");
        }
        for (const auto &[row, value] : {std::pair(0, "1.5"), {0, "2147483648"}, {1, "1e999"}, {1, "nan"}}) {
            Rows::type(rows.value(row), value);
            QVERIFY2(rows.refusal().contains("number"), value);
        }
        QCOMPARE(easel.history().count(), 0);
        Rows::type(rows.name(0), "c");
        QCOMPARE(rows.refusal(), QString());
        QCOMPARE(easel.layer("ground").properties[0].name, "c");
    }

    void itemsAreMovedRetypedAndRemoved()
    {
        Easel easel(having({named(
            "path", "list", {}, {named({}, "float", "1.6"), named({}, "int", "2"), named({}, "int", "3")})}));
        const Rows rows{easel.window};
        rows.choose(rows.part(1, "more"), {"Move Down"});
        rows.choose(rows.part(2, "more"), {"Type", PropertyRow::typeLabel("string")});
        rows.choose(rows.part(3, "more"), {"Remove"});
        QVERIFY(easel.layer("ground").properties[0].members
                == Properties({named({}, "int", "2"), named({}, "string", "1.6")}));
        rows.choose(rows.part(2, "more"), {"Type", PropertyRow::typeLabel("int")});
        QCOMPARE(easel.layer("ground").properties[0].members[1].value, "2");
    }

    void nestingStopsAtTheLimit()
    {
        Property deep = named("inner", "class", {});
        for (int depth = 1; depth < capacity::nesting; ++depth)
            deep = named("inner", "class", {}, {deep});
        Easel easel(having({deep}));
        const Rows rows{easel.window};
        rows.add("class", {}, capacity::nesting - 1);
        rows.add("int", {}, capacity::nesting);
        QVERIFY(rows.refusal().contains("64"));
        QCOMPARE(easel.history().count(), 1);
        for (const char *name : {"level.tmx", "level.tmj"}) {
            save(easel.level(), easel.folder.path(name));
            QVERIFY(load(easel.folder.path(name)).layers[0].properties == easel.layer("ground").properties);
        }
    }

    void longListsAreShownAPartAtATime()
    {
        Easel easel(having({named("many", "list", {}, Properties(20000, named({}, "int", "1")))}));
        const Rows rows{easel.window};
        QCOMPARE(rows.visible<PropertyRow>().size(), 1);
        clickAtLeft(rows.part(0, "unfolded"));
        QCOMPARE(rows.visible<PropertyRow>().size(), 100);
    }

    void severalNodesShowTheirUnion()
    {
        Easel easel([](Level &level) {
            level.layers[0].properties = {named("both", "int", "1"), named("one", "int", "2")};
            addTileLayer(level).name = "top";
            level.layers[1].properties = {named("both", "int", "1")};
        });
        easel.clickRow("ground");
        easel.clickRow("top", LayerModel::Name, Qt::ControlModifier);
        const Rows rows{easel.window};
        QCOMPARE(rows.value(0)->property("text").toString(), "1");
        QCOMPARE(rows.value(1)->property("placeholderText").toString(), "mixed");
        Rows::type(rows.value(1), "9");
        QCOMPARE(easel.layer("top").properties.value(1).value, "9");
        QVERIFY(easel.layer("top").properties == easel.layer("ground").properties);
    }

    void typedTextGoesToTheNodeThatWasShown()
    {
        Easel easel([](Level &level) { addTileLayer(level).name = "top"; });
        QWidget *box = Rows{easel.window}.visible<QWidget>("class").first()->focusProxy();
        box->setFocus();
        QTest::keyClicks(box, "roof");
        easel.tree().select({easel.layer("ground").id});
        QCOMPARE(easel.layer("top").className, "roof");
        QCOMPARE(easel.layer("ground").className, "");
        QTest::keyClicks(box, "oops");
        QTest::keyClick(box, Qt::Key_Escape);
        QTest::keyClick(box, Qt::Key_Return);
        QCOMPARE(easel.history().count(), 1);
    }

    void tabGoesFromNameToValueToTheNextRow()
    {
        Easel easel(having({named("a", "int", "1"), named("b", "string", "")}));
        const Rows rows{easel.window};
        rows.visible<QWidget>("class").first()->setFocus();
        for (const char *keys : {"\tx\t", "5\t\t", "y\t", "z\t"}) {
            for (const char key : std::string_view(keys))
                QTest::keyClick(easel.window.focusWidget(), key);
        }
        QVERIFY(easel.layer("ground").properties
                == Properties({named("x", "int", "5"), named("y", "string", "z")}));
    }

    void inheritedPropertiesAreOverriddenAndReset()
    {
        Document document;
        Level level = levelWithTiles({4, 4}, {64, 64});
        level.properties = {named("friend", "object", "3")};
        Object &hen = appended(addObjectLayer(level).objects, {});
        hen.id = 3;
        hen.name = "hen";
        document.open(level, {}, false);
        FieldForm form(document);
        form.addProperties<Level>(levelFields(),
                                  {.read = [](const Level &each, const auto &visit) { visit(each); },
                                   .write = [](Level &each, const auto &change) { change(each); },
                                   .inherited =
                                       [](const Level &, const Level &) {
                                           return Node{"coin", {named("worth", "int", "5")}, {}};
                                       }});
        form.show();
        QVERIFY(QTest::qWaitForWindowActive(&form));
        const Rows rows{form};
        const auto isDimmed = [&] { return rows.value(0)->palette().text() != form.palette().text(); };
        QCOMPARE(rows.visible<PropertyRow>().at(1)->findChild<QLabel *>()->text(), "hen");
        QVERIFY(isDimmed());
        Rows::type(rows.value(0), "6");
        QVERIFY(!isDimmed());
        QVERIFY(document.level().properties.last() == named("worth", "int", "6"));
        rows.choose(rows.part(0, "more"), {"Reset to Inherited"});
        QVERIFY(document.level() == level);
        QCOMPARE(rows.value(0)->property("text").toString(), "5");
    }

    void formsHideWhatDoesNotApplyAndRestWhileHidden()
    {
        static constexpr std::array axes{"x", "y"};
        static const std::array table{field<Level, &Level::staggerAxis>(
            {.key = "axis", .label = "Axis", .choices = axes}, isStaggered)};
        Document document;
        int reads = 0;
        FieldForm form(document);
        form.addFields<Level>(table, {[&](const Level &level, const auto &visit) {
                                          ++reads;
                                          visit(level);
                                      },
                                      [](Level &level, const auto &change) { change(level); }});
        document.open(blankLevel({4, 4}, {8, 8}, "a"), {}, false);
        QCOMPARE(reads, 0);
        form.show();
        auto *box = form.findChild<QComboBox *>();
        QVERIFY(!box->isVisible());
        document.edit({}, [](Level &level) { level.orientation = Orientation::Staggered; });
        QVERIFY(box->isVisible());
        QTest::keyClick(box, Qt::Key_Up);
        QCOMPARE(document.level().staggerAxis, Axis::X);
    }
};

QTEST_MAIN(TestProperties)
#include "test_properties.moc"
