#include "editor/commandlist.h"
#include "editor/keymap.h"
#include "editor/language.h"
#include "editor/numberbox.h"
#include "editor/theme.h"
#include "scene/playsession.h"
#include "scene/workbench.h"
#include "support/editor.h"
#include "support/wording.h"

#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace {

class Typist : public Editor
{
public:
    using Editor::Editor;

    Keymap &keymap() { return *window.findChild<Keymap *>(); }

    MenuCommand command(const QString &id)
    {
        const QList<MenuCommand> all = keymap().commands();
        return all.at(std::ranges::find(all, id, &MenuCommand::id) - all.begin());
    }

    CommandList &search(const QString &words)
    {
        if (QWidget *open = QApplication::activePopupWidget())
            open->close();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        const QWidget *palette = QApplication::activePopupWidget();
        palette->findChild<QLineEdit *>()->insert(words);
        return *palette->findChild<CommandList *>();
    }

    QString bestFor(const QString &words)
    {
        const MenuCommand *best = search(words).current();
        return best ? best->id() : QString();
    }

    void inPreferences(const std::function<void(QDialog &)> &work)
    {
        whenAsked([&](QDialog &dialog) {
            dialog.activateWindow();
            if (QTest::qWaitForWindowActive(&dialog))
                work(dialog);
            dialog.reject();
        });
        press(Qt::CTRL | Qt::Key_Comma);
        QVERIFY(wasAsked());
    }

    // What X11 sends with no Latin layout installed.
    void strike(QChar letter, quint32 scanCode, Qt::KeyboardModifiers modifiers = {},
                QEvent::Type type = QEvent::KeyPress)
    {
        const int key = letter.toUpper().unicode();
        QWindow *target = window.windowHandle();
        if (type == QEvent::KeyPress && qt_sendShortcutOverrideEvent(target, 0, key, modifiers, letter))
            return;
        QKeyEvent event(type, key, modifiers, scanCode, 0, 0, letter);
        QCoreApplication::sendEvent(target, &event);
    }
};

void rebind(QDialog &dialog, const QString &words, const QKeySequence &keys)
{
    auto *search = dialog.findChild<QLineEdit *>();
    search->setText(words);
    QTest::keyClick(search, Qt::Key_Return);
    QTest::keySequence(dialog.windowHandle(), keys);
}

void clickButton(const QDialog &dialog, const QString &name)
{
    QTest::mouseClick(dialog.findChild<QPushButton *>(name), Qt::LeftButton);
}

QStringList storedBindings()
{
    return QSettings().allKeys().filter("shortcuts/").replaceInStrings("shortcuts/", "");
}

QStringList linesOf(const QString &projectFile)
{
    QFile file(DIORAMA_SOURCE "/" + projectFile);
    return file.open(QFile::ReadOnly) ? QString(file.readAll()).split('\n', Qt::SkipEmptyParts)
                                      : QStringList();
}

void expectNone(const QStringList &faults)
{
    for (const QString &fault : faults)
        qWarning().noquote() << fault;
    QCOMPARE(faults.size(), 0);
}

void speak(const QString &language)
{
    chooseLanguage(language);
    installLanguage();
}

} // namespace

class TestKeys : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        prepareApplication();
        m_level = writeSmallLevel(m_folder);
    }

    void cleanup()
    {
        QLocale::setDefault(QLocale::c());
        QSettings().clear();
        installLanguage();
    }

    void thePaletteForgivesRunsAndRemembers()
    {
        Typist typist(m_level);
        for (const char *words : {"bucket fill", "FILL buck", "tools ucket", "игслуе"})
            QCOMPARE(typist.bestFor(words), "Tools/Bucket Fill");
        QCOMPARE(typist.bestFor("ctrl+d"), "Layer/Duplicate");
        QCOMPARE(typist.bestFor("16:9"), "View/Screen Shape/16:9");
        QCOMPARE(typist.search("no such thing").topLevelItemCount(), 0);
        for (const char *disabled : {"undo", "objects as coin"}) {
            QVERIFY(typist.search(disabled).topLevelItem(0)->isDisabled());
            QTest::keyClick(typist.window.windowHandle(), Qt::Key_Return);
            QVERIFY(QApplication::activePopupWidget());
        }

        const QTreeWidgetItem *second = typist.search("add layer").topLevelItem(1);
        QCOMPARE(second->text(CommandList::Place), "Layer › Add");
        QTest::keyClick(typist.window.windowHandle(), Qt::Key_Down);
        QCOMPARE(typist.window.findChildren<CommandList *>().last()->currentItem(), second);
        typist.search("object layer add");
        QTest::keyClick(typist.window.windowHandle(), Qt::Key_Return);
        QTRY_COMPARE(typist.layerNames().size(), 5);
        QCOMPARE(typist.bestFor({}), "Layer/Add/Object Layer");
        QTest::keyClick(typist.window.windowHandle(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void aShortcutIsChangedContestedClearedAndReset()
    {
        Typist typist(m_level);
        const QAction *eraser = typist.command("Tools/Eraser").action;
        const QAction *wand = typist.command("Tools/Wand").action;
        typist.inPreferences([&](QDialog &dialog) {
            const QLabel *note = dialog.findChild<QLabel *>("note");
            for (const QKeySequence &refused : QList<QKeySequence>{Qt::Key_Escape, Qt::Key_Space, {"Alt+F"}})
                rebind(dialog, "eraser", refused);
            QVERIFY(note->text().contains("File") && dialog.isVisible());
            rebind(dialog, "eraser", Qt::Key_W);
            QCOMPARE(note->text(), "W belongs to “Tools › Wand”.");
            QCOMPARE(storedBindings(), QStringList());
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        QCOMPARE(storedBindings(), QStringList({"Tools/Eraser", "Tools/Wand"}));
        QVERIFY(eraser->toolTip().contains("(W)") && !wand->toolTip().contains("(W)"));
        typist.press(Qt::Key_E);
        QVERIFY(!eraser->isChecked());
        typist.press(Qt::Key_W);
        QVERIFY(eraser->isChecked());

        typist.inPreferences([&](QDialog &dialog) {
            rebind(dialog, "wand", Qt::Key_Escape);
            clickButton(dialog, "reset");
            clickButton(dialog, "reassign");
            QCOMPARE(storedBindings(), QStringList("Tools/Eraser"));
            QVERIFY(eraser->shortcut().isEmpty());
            clickButton(dialog, "clear");
            QVERIFY(wand->shortcut().isEmpty());
            typist.answer(QMessageBox::Reset);
            clickButton(dialog, "resetAll");
        });
        QCOMPARE(storedBindings(), QStringList());
        QCOMPARE(eraser->shortcut(), QKeySequence(Qt::Key_E));
    }

    void hintsNameThePresentKeys()
    {
        Typist typist(m_level);
        typist.inPreferences([](QDialog &dialog) { rebind(dialog, "play from here", Qt::Key_F10); });
        typist.press(Qt::Key_F5);
        QVERIFY(typist.window.findChild<QLabel *>("hint")->text().contains(" F10 puts a walker"));
        typist.keymap().bind(typist.command("Play/Play"), {});
        QCOMPARE(typist.keymap().withPresentKeys("F5, Shift+F5, Shift+click"),
                 "Play › Play, F10, Shift+click");
    }

    void storedBindingsOutliveMovesNewDefaultsAndDamage()
    {
        QSettings settings;
        settings.setValue("shortcuts/Old Menu/Eraser", "B; Ctrl+;");
        settings.setValue("shortcuts/Tools/Wand", "Nonsense");
        settings.setValue("shortcuts/Later Menu/Later Command", "F");
        Typist typist;
        const MenuCommand eraser = typist.command("Tools/Eraser");
        QCOMPARE(eraser.keysText(), "B, Ctrl+;");
        QCOMPARE(typist.command("Tools/Brush").keysText(), "");
        QCOMPARE(typist.command("Tools/Wand").keysText(), "W");
        typist.keymap().bind(eraser, eraser.defaults);
        QCOMPARE(storedBindings(), QStringList({"Later Menu/Later Command", "Tools/Wand"}));
    }

    // Add new commands to the file. If one is gone because it was reworded, see MenuCommand::id().
    void commandsKeepTheirIds()
    {
        QStringList ids;
        for (const MenuCommand &command : Typist().keymap().bindableCommands())
            ids << command.id();
        const QStringList listed = linesOf("tests/vectors/commands.txt");
        QStringList faults;
        for (const QString &id : ids + listed) {
            if (ids.contains(id) != listed.contains(id))
                faults << (ids.contains(id) ? "new: " : "gone: ") + id;
        }
        expectNone(faults);
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void defaultsDoNotClashAndTheManualListsThem()
    {
        Typist typist;
        QHash<QString, QString> listed;
        for (const QString &row : linesOf("docs/shortcuts.md").filter(QRegularExpression(R"(^\| \w+ › )")))
            listed[row.section('|', 1, 1).trimmed()] = row.section('|', 2, 2).trimmed();
        QStringList faults;
        QSet<QKeySequence> taken;
        for (const MenuCommand &command : typist.keymap().bindableCommands()) {
            const QString keys = listed.take(command.path());
            if (keys != command.keysText() && !keys.endsWith(u'†')) // Those differ between desktops.
                faults << QString("should be: | %1 | %2 |").arg(command.path(), command.keysText());
            if (command.action->shortcutContext() == Qt::WidgetShortcut)
                continue;
            const QSet<QKeySequence> own(command.defaults.begin(), command.defaults.end());
            QVERIFY2(!taken.intersects(own), qPrintable(command.path()));
            taken += own;
        }
        expectNone(faults + listed.keys());
    }

    void aCyrillicLayoutWorksTheEditorAndStillTypes()
    {
        Typist typist(m_level);
        typist.strike(u'у', 26);
        QVERIFY(typist.command("Tools/Eraser").action->isChecked());
        typist.strike(u'З', 33, Qt::ShiftModifier);
        QVERIFY(typist.command("Tools/Ellipse Fill").action->isChecked());
        typist.strike(u'в', 40, Qt::ControlModifier);
        QCOMPARE(typist.layerNames().size(), 5);
        typist.strike(u'я', 52, Qt::ControlModifier);
        QCOMPARE(typist.layerNames().size(), 4);
        typist.strike(u'.', 61, Qt::ControlModifier);
        QVERIFY(typist.camera().zoom() < 0.5);

        typist.clickRow("sky");
        typist.press(Qt::Key_F2);
        const auto *name = qobject_cast<QLineEdit *>(QApplication::focusWidget());
        typist.strike(u'у', 26);
        typist.strike(u'і', 39);
        typist.strike(u'.', 61);
        QCOMPARE(name->text(), "уі.");
        typist.strike(u'ф', 38, Qt::ControlModifier);
        typist.strike(u'с', 54, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "уі.");
        QVERIFY(!typist.command("Tools/Select Same Tile").action->isChecked());
    }

    void aCyrillicLayoutSteersTheHero()
    {
        Typist typist(DIORAMA_SOURCE "/resources/samples/bouncing-ball/bouncing-ball.tmx");
        const auto heroX = [&] {
            return typist.window.workbench().findChild<PlaySession *>()->playtest().shown().hero->x();
        };
        const auto travel = [&](const std::function<void()> &steer) {
            typist.press(Qt::Key_F5);
            typist.press(Qt::Key_F8);
            const double start = heroX(); // A tick may have come before the pause.
            steer();
            for (int step = 0; step < 10; ++step)
                typist.press(Qt::Key_F9);
            const double end = heroX();
            typist.press(Qt::Key_Escape);
            return end - start;
        };
        QVERIFY(travel([&] { typist.strike(u'в', 40); }) > travel([] {}) + 1);
        QVERIFY(!typist.command("Tools/Random Mode").action->isChecked());
    }

    void preferencesKeepTheThemeAndTheLanguage()
    {
        Typist typist;
        typist.inPreferences([&](QDialog &dialog) {
            QTest::keyClick(dialog.findChild<QComboBox *>("theme"), Qt::Key_End);
            QCOMPARE(chosenTheme(), Theme::Light);
            const QLabel *note = dialog.findChild<QLabel *>("restartNote");
            QVERIFY(note->text().isEmpty());
            auto *box = dialog.findChild<QComboBox *>("language");
            QTest::keyClick(box, Qt::Key_End);
            QCOMPARE(box->currentText(), "Українська");
            QVERIFY(!note->text().isEmpty());
        });
        QLocale::setDefault(QLocale("ru_KZ"));
        QCOMPARE(wantedLanguage(), "uk");
        chooseLanguage({});
        installLanguage();
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons().first()->text().remove('&'),
                 "Отмена");
        const auto layers = [](int n) {
            return QCoreApplication::translate("LayerForm", "%n layer(s)", {}, n);
        };
        QCOMPARE(QStringList({layers(21), layers(3), layers(11)}),
                 QStringList({"21 слой", "3 слоя", "11 слоёв"}));
        QLocale::setDefault(QLocale("ja_JP"));
        QCOMPARE(wantedLanguage(), "en");
    }

    void everyLanguageHasTheSameCommandsAndItsOwnMnemonics()
    {
        QSettings().setValue("shortcuts/Edit/Undo", "F10");
        const auto bindings = [](Typist &typist) {
            QStringList lines;
            for (const MenuCommand &command : typist.keymap().bindableCommands())
                lines << command.id() + ' ' + QKeySequence::listToString(command.action->shortcuts());
            return lines;
        };
        QStringList english;
        for (const QString &language :
             QStringList("en") + languages().filter(QRegularExpression("^(?!en$)"))) {
            speak(language);
            Typist typist;
            if (english.isEmpty())
                english = bindings(typist);
            QCOMPARE(bindings(typist), english);
            expectNone(sharedMnemonics(typist.window));
            QCOMPARE(typist.bestFor("bucket"), "Tools/Bucket Fill");
            QCOMPARE(typist.bestFor(typist.command("Tools/Wand").name().toUpper()), "Tools/Wand");
            const CommandList &list = typist.search({});
            for (int i = 0; i < list.topLevelItemCount() * list.columnCount(); ++i) {
                const int column = i % list.columnCount();
                const QString text = list.topLevelItem(i / list.columnCount())->text(column);
                const int icon = column == CommandList::Name ? list.iconSize().width() : 0;
                QVERIFY2(list.fontMetrics().horizontalAdvance(text) + icon < list.columnWidth(column),
                         qPrintable(text));
            }
            QApplication::activePopupWidget()->close();
        }
        QVERIFY(english.contains("Edit/Undo F10"));
    }

    void everyVisibleTextIsOneThatTranslatorsGet()
    {
        const PseudoLanguage pseudo(m_folder);
        Typist typist(m_level);
        QStringList escaped;
        for (const QString &layer : typist.layerNames()) {
            typist.clickRow(layer);
            escaped << pseudo.escapedIn(typist.window);
        }
        for (const char *keys : {"Ctrl+N", "Ctrl+I", "Ctrl+,"}) {
            typist.whenAsked([&](QDialog &dialog) {
                escaped << pseudo.escapedIn(dialog);
                dialog.reject();
            });
            typist.press(QKeySequence(keys, QKeySequence::PortableText));
        }
        escaped.removeDuplicates();
        expectNone(escaped);
        QVERIFY(typist.wasAsked());
    }

    void numberFieldsTakeACommaAndAPoint()
    {
        QLocale::setDefault(QLocale("uk_UA"));
        Typist typist(m_level);
        typist.clickRow("hills");
        for (const auto &[text, speed] : {std::pair("0,25", 0.25), {"0.5", 0.5}, {"1,125", 1.125}}) {
            typist.type("parallaxx", text);
            QCOMPARE(typist.layer("hills").speed.x(), speed);
        }
        QCOMPARE(typist.field("parallaxx")->findChild<NumberBox *>()->text(), "1,125");
    }

    void filesAndTablesAreTheSameUnderARussianLocale()
    {
        const QStringList russian = russianEnvironment(m_folder);
        QCOMPARE(runProgram("env", russian + QStringList{"printf", "%.1f", "1"}).output, "1,0");
        const QString level = DIORAMA_SOURCE "/resources/samples/canyon-flight/canyon-flight.tmx";
        const auto results = [&](const QStringList &environment, const QString &folder) {
            const auto run = [&](const QStringList &words) {
                return runProgram("env", environment + QStringList(DIORAMA_PROGRAM) + words).output;
            };
            QDir().mkpath(folder);
            run({"convert", level, folder + "/level.tmj"});
            run({"convert", folder + "/level.tmj", folder + "/level.tmx"});
            for (const char *target : {"canvas", "phaser", "arrays"})
                run({"export", target, level, folder + '/' + target});
            QMap<QString, QByteArray> all;
            for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
                const QString path = each.next();
                all[path.mid(folder.size())] = m_folder.read(path.mid(m_folder.path().size() + 1));
            }
            all["play"] = run({"play", level, "--seconds", "0.5", "--input", "up@0.1-0.25"}).toUtf8();
            all["check"] =
                run({"check", m_level, "--json"}).remove(QRegularExpression(R"("message".*)")).toUtf8();
            all["help"] = run({"--help"}).toUtf8();
            return all;
        };
        QMap<QString, QByteArray> plain = results({}, m_folder.path("en"));
        QMap<QString, QByteArray> local = results(russian, m_folder.path("ru"));
        QVERIFY(plain.take("help") != local.take("help"));
        QVERIFY(plain["/level.tmx"].contains("parallaxx=\"0.") && plain["check"].contains("rule"));
        QCOMPARE(local.keys(), plain.keys());
        for (const QString &name : plain.keys())
            QVERIFY2(local[name] == plain[name], qPrintable(name));
    }

private:
    Scratch m_folder;
    QString m_level;
};

QTEST_MAIN(TestKeys)
#include "test_keys.moc"
