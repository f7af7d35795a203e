#pragma once

#include "support/files.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabBar>
#include <QTranslator>
#include <QXmlStreamReader>

// While it exists, puts ⟦ and ⟧ around Qt's texts and around those that lupdate finds in the sources, if they
// are asked for under the context in which it finds them.
class PseudoLanguage : public QTranslator
{
public:
    explicit PseudoLanguage(const Scratch &folder)
    {
        const QString source = DIORAMA_SOURCE;
        runProgram(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                   {"-I", source + "/src", source + "/src", source + "/ui", "-ts", folder.path("all.ts")});
        QString context;
        for (QXmlStreamReader xml(folder.read("all.ts")); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"source")
                m_extracted << context + '|' + xml.readElementText();
        }
        QCoreApplication::installTranslator(this);
    }

    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *, int) const override
    {
        static const QRegularExpression shortcut(R"(^(\w+\+\S+|F\d+|[A-Z])$)");
        if (shortcut.match(source).hasMatch())
            return {};
        const bool isQts = context[0] == 'Q' || qstrcmp(context, "CloseButton") == 0;
        const bool isKnown = isQts || m_extracted.contains(QString(context) + '|' + source);
        return isKnown ? "⟦" + QString(source) + "⟧" : QString();
    }

    // The texts that have a capitalised word and no mark. Names in tests' levels are in lower case.
    QStringList escapedIn(const QWidget &window) const
    {
        QStringList texts{window.windowTitle()};
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            texts << widget->toolTip() << widget->accessibleName() << widget->windowTitle()
                  << widget->property("placeholderText").toString();
            if (qobject_cast<const QLabel *>(widget) || qobject_cast<const QAbstractButton *>(widget))
                texts << widget->property("text").toString();
            for (const QAction *action : widget->actions())
                texts << action->text() << action->toolTip();
            const auto *box = qobject_cast<const QComboBox *>(widget);
            for (int i = 0; box && i < box->count(); ++i)
                texts << box->itemText(i);
            const auto *tabs = qobject_cast<const QTabBar *>(widget);
            for (int i = 0; tabs && i < tabs->count(); ++i)
                texts << tabs->tabText(i);
        }
        texts.removeIf([](const QString &text) { return text.contains(u'⟦') || text.contains('/'); });
        return texts.filter(QRegularExpression(R"(\b(?!Diorama|English)[A-Z]&?[a-z])"));
    }

private:
    QSet<QString> m_extracted;
};

// The entries whose letter an earlier one of the same menu, or of the menu bar, has taken.
inline QStringList sharedMnemonics(const QWidget &window)
{
    QStringList sharing;
    for (const QWidget *menu : window.findChildren<QWidget *>()) {
        if (!qobject_cast<const QMenu *>(menu) && !qobject_cast<const QMenuBar *>(menu))
            continue;
        QHash<QKeySequence, QString> taken;
        for (const QAction *action : menu->actions()) {
            const QKeySequence letter = QKeySequence::mnemonic(action->text());
            if (!letter.isEmpty() && taken.contains(letter))
                sharing << taken[letter] + " and " + action->text();
            taken[letter] = action->text();
        }
    }
    return sharing;
}

// Arguments for `env` that make a program speak Russian, with a decimal comma in the C library too. The
// locale is built here, since few machines have it.
inline QStringList russianEnvironment(const Scratch &folder)
{
    const QString characters =
        folder.write("characters", "<escape_char> /\nCHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n");
    const QString numbers = folder.write(
        "numbers", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    runProgram("localedef", {"--force", "-f", characters, "-i", numbers, folder.path("ru_RU")});
    return {"LOCPATH=" + folder.path(), "LC_ALL=", "LANG=C.UTF-8", "LC_NUMERIC=ru_RU", "LANGUAGE=ru"};
}
