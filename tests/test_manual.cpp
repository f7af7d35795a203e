// Holds the manual and the man page against the program.
#include "formats/sourcefile.h"
#include "support/editor.h"

#include <QDirIterator>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTest>

namespace {

const QString source = DIORAMA_SOURCE "/";
const QString manPage = "packaging/diorama.1.in";

QString textOf(const QString &name)
{
    const QString text = readBytes(source + name);
    return name == manPage ? QString(text).replace("\\-", "-") : text;
}

QStringList pages()
{
    return QStringList("README.md")
           + QDir(source + "docs").entryList({"*.md"}).replaceInStrings(QRegularExpression("^"), "docs/");
}

// The first group of each match. ^ and $ match at each line.
QStringList captures(const QString &text, const QString &pattern)
{
    QStringList found;
    for (const auto &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QStringList asSet(QStringList words)
{
    words.sort();
    words.removeDuplicates();
    return words;
}

// Such as "--at X,Y". Those that every command has are left out.
QStringList optionsIn(QString text)
{
    text.remove(QRegularExpression("--help|--version|[<>\"]"));
    return asSet(captures(text, "(--[a-z-]+( [A-Z][A-Zx,]*\\b)?)"));
}

// The files that the examples name without making them.
void writeExampleInputs(const Scratch &folder)
{
    const QDir sample(source + "resources/samples/chicken-run");
    for (const QString &name : sample.entryList(QDir::Files))
        folder.write(name.endsWith(".tmx") ? "level.tmx" : name, readBytes(sample.filePath(name)));
    folder.write("map.js", "var ground = [[1, 2], [3, -1]];");
    folder.write("map.csv", "1,2\n3,0\n");
    QByteArray ldtk = "{'defs': {'tilesets': [], 'layers': [], 'entities': []}, 'levels': "
                      "[{'identifier': 'Cave', 'pxWid': 32, 'pxHei': 16, 'layerInstances': []}]}";
    folder.write("game.ldtk", ldtk.replace('\'', '"'));
}

QString titleOf(const QAction *action)
{
    return action->text().section('\t', 0, 0).remove('&').remove(u'…');
}

// Whether the text starts with a path such as "File > Export" that leads through these actions.
bool leadsThrough(const QString &text, const QList<QAction *> &actions)
{
    return std::ranges::any_of(actions, [&](const QAction *action) {
        const QString title = titleOf(action);
        if (title.isEmpty() || !text.startsWith(title))
            return false;
        const QString rest = text.mid(title.size());
        if (rest.startsWith(" > ")) // A path is not followed into a dialog.
            return action->menu() ? leadsThrough(rest.mid(3), action->menu()->actions())
                                  : action->text().contains(u'…');
        return !rest.contains(QRegularExpression("^(\\w| [A-Z])"));
    });
}

void addPageRows()
{
    QTest::addColumn<QString>("page");
    for (const QString &page : pages())
        QTest::newRow(qPrintable(page)) << page;
}

} // namespace

class TestManual : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    // An example is an indented line that calls diorama or cp. A page's examples run in order in one folder.
    void examplesRun_data()
    {
        QTest::addColumn<QStringList>("commands");
        for (const QString &page : pages()) {
            const QStringList commands = captures(textOf(page), "^ {4,}((diorama|cp) .*)");
            if (!commands.isEmpty())
                QTest::newRow(qPrintable(page)) << commands;
        }
        QTest::newRow("man page") << captures(textOf(manPage).section(".SH EXAMPLES", 1), "^(diorama .*)");
    }

    void examplesRun()
    {
        QFETCH(QStringList, commands);
        QVERIFY(!commands.isEmpty());
        const Scratch folder;
        writeExampleInputs(folder);
        const QString script = "IFS=; cd $1; PATH=$(dirname $2):$PATH\n"
                               + commands.join('\n').replace("/usr/share/diorama", "${3}resources");
        const Outcome outcome =
            runProgram("bash", {"-exc", script, "-", folder.path(), DIORAMA_PROGRAM, source});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    void scriptsThatArePrescribedExist()
    {
        QStringList scripts;
        for (const QString &page : pages())
            scripts << captures(textOf(page), R"((?:^    |`)((\./|packaging/|tests/)[\w/]+\.sh|\.ci/\w+))");
        QVERIFY(scripts.contains("./run.sh"));
        for (const QString &script : std::as_const(scripts))
            QVERIFY2(QFileInfo::exists(source + script), qPrintable(script));
    }

    void usageAndOptionsAreThoseOfHelp()
    {
        const QString man = textOf(manPage);
        const QString synopsis = textOf("docs/command-line.md").section("```", 1, 1);
        const QStringList commands = captures(runDiorama({"--help"}).output, "^ +diorama ([a-z]+)");
        QCOMPARE(captures(man, "^\\.SS (.*)"), commands);
        for (const QString &command : QStringList("") + commands) {
            const QString help = runDiorama((command + " --help").split(' ', Qt::SkipEmptyParts)).output;
            const QString usage = help.section('\n', 0, 0).remove("Usage: ");
            QVERIFY2(man.contains('\n' + usage + '\n'), qPrintable(usage));

            const QStringList options = optionsIn(help.section("Options:", 1));
            const QString section = man.section(command.isEmpty() ? ".SH OPTIONS" : ".SS " + command, 1);
            QCOMPARE(optionsIn(section.section("\n.S", 0, 0).replace("\" ", "")), options);
            const QString start = command.isEmpty() ? "\\[" : command;
            QCOMPARE(optionsIn(captures(synopsis, "^diorama (" + start + ".*)").join(' ')), options);
        }
    }

    void everyStoredPropertyIsListed()
    {
        QStringList stored;
        for (QDirIterator file(source + "src", QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            stored << captures(readBytes(file.next()), R"(\x22(diorama\.(?!js\b)[\w.%-]+))");
        stored.replaceInStrings("%1-%2", "NAME-XXXX");
        stored.replaceInStrings(QRegularExpression("coins|hazards|decorations"), "KIND");

        // After a name, `.y` stands for the same name with that last part.
        QStringList listed;
        for (const QString &cell : captures(textOf("docs/formats.md"), R"(\| (`diorama\.[^|]*))")) {
            for (const QString &name : captures(cell, "`([^`]+)`"))
                listed << (name.startsWith('.') ? listed.last().section('.', 0, -2) + name : name);
        }
        QVERIFY(stored.contains("diorama.scale"));
        QCOMPARE(asSet(listed), asSet(stored));
    }

    void menuPathsLeadSomewhere()
    {
        Editor editor;
        const QList<QAction *> menus = editor.window.menuBar()->actions();
        QStringList titles;
        std::ranges::transform(menus, std::back_inserter(titles), titleOf);
        QStringList paths;
        for (const QString &page : pages())
            paths << captures(textOf(page).simplified(),
                              "(?<!> )\\b(?=((" + titles.join('|') + ") > .{1,70}))");
        QVERIFY(!paths.isEmpty());
        paths.removeIf([&](const QString &path) { return leadsThrough(path, menus); });
        QVERIFY2(paths.isEmpty(), qPrintable(paths.join('\n')));
    }

    void linksLeadSomewhere_data() { addPageRows(); }

    void linksLeadSomewhere()
    {
        QFETCH(QString, page);
        QVERIFY(page == u"README.md" || textOf("README.md").contains("](" + page + ")"));
        for (const QString &link : captures(textOf(page), R"(\]\((?!https:)([^)]+)\))")) {
            const QString file = link.section('#', 0, 0);
            const QString target = file.isEmpty() ? page : QFileInfo(page).path() + '/' + file;
            QVERIFY2(QFileInfo::exists(source + target), qPrintable(link));
            if (link.contains('#')) {
                QStringList anchors = captures(textOf(target).toLower(), "^#+ (.*)");
                anchors.replaceInStrings(QRegularExpression("[^\\w -]"), "").replaceInStrings(" ", "-");
                QVERIFY2(anchors.contains(link.section('#', 1)), qPrintable(link));
            }
        }
    }
};

QTEST_MAIN(TestManual)
#include "test_manual.moc"
