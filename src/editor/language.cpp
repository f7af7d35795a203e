#include "editor/language.h"

#include <QDir>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QMutex>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>

#include <map>

namespace {

constexpr auto languageKey = "language";

// Diorama's texts and Qt's in one language. It remembers what it has translated, to tell the way back.
class TwoWayTranslator : public QTranslator
{
public:
    explicit TwoWayTranslator(const QString &language) : QTranslator(QCoreApplication::instance())
    {
        setObjectName(language);
        std::ignore = load(":/i18n/diorama_" + language);
        if (language != u"en") // Without Qt's file, its buttons and dialogs stay English.
            std::ignore = m_qt.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    QString translate(const char *context, const char *source, const char *comment, int n) const override
    {
        QString text = QTranslator::translate(context, source, comment, n);
        if (text.isEmpty())
            text = m_qt.translate(context, source, comment, n);
        if (text.isEmpty())
            return {};
        const QMutexLocker lock(&m_mutex);
        const auto [first, last] = m_sources.equal_range(text);
        const auto known = std::find_if(first, last, [&](const auto &each) { return each.second == source; });
        return (known != last ? known : m_sources.emplace(text, source))->first;
    }

    // Two sources may translate alike. Each has one string that all its copies share, which tells them apart.
    QString sourceOf(const QString &text) const
    {
        const QMutexLocker lock(&m_mutex);
        const auto [first, last] = m_sources.equal_range(text);
        if (first == last)
            return {};
        const auto same =
            std::find_if(first, last, [&](const auto &each) { return each.first.isSharedWith(text); });
        return QString::fromUtf8((same != last ? same : first)->second);
    }

private:
    QTranslator m_qt;
    mutable QMutex m_mutex;
    mutable std::multimap<QString, QByteArray> m_sources;
};

TwoWayTranslator *installedTranslator()
{
    return dynamic_cast<TwoWayTranslator *>(
        QCoreApplication::instance()->findChild<QTranslator *>({}, Qt::FindDirectChildrenOnly));
}

bool isTranslatedInto(const QString &language)
{
    return QFile::exists(":/i18n/diorama_" + language + ".qm");
}

QString systemLanguage()
{
    for (QString name : QLocale().uiLanguages()) {
        for (const QString &language : {name.replace('-', '_'), name.section('_', 0, 0)}) {
            if (isTranslatedInto(language))
                return language;
        }
    }
    return "en";
}

} // namespace

QStringList languages()
{
    return QDir(":/i18n").entryList().replaceInStrings(QRegularExpression(R"(^diorama_|\.qm$)"), {});
}

QString languageName(const QString &language)
{
    const QLocale locale(language);
    const QString name = language == u"en" ? "English" : locale.nativeLanguageName(); // Not "American".
    return locale.toUpper(name.left(1)) + name.mid(1);
}

QString chosenLanguage()
{
    const QString language = QSettings().value(languageKey).toString();
    return isTranslatedInto(language) ? language : QString();
}

void chooseLanguage(const QString &language)
{
    QSettings().setValue(languageKey, language);
}

QString wantedLanguage()
{
    const QString chosen = chosenLanguage();
    return chosen.isEmpty() ? systemLanguage() : chosen;
}

QString installedLanguage()
{
    const TwoWayTranslator *translator = installedTranslator();
    return translator ? translator->objectName() : "en";
}

void installLanguage()
{
    const bool hasWindows = qobject_cast<QGuiApplication *>(QCoreApplication::instance());
    delete installedTranslator();
    QCoreApplication::installTranslator(
        new TwoWayTranslator(hasWindows ? wantedLanguage() : systemLanguage()));
}

QString englishOf(const QString &text)
{
    const TwoWayTranslator *translator = installedTranslator();
    if (!translator)
        return text;
    if (QString source = translator->sourceOf(text); !source.isNull())
        return source;
    static const QRegularExpression number(R"(\d+)");
    const QString source = translator->sourceOf(QString(text).replace(number, "%1"));
    return source.isNull() ? text : source.arg(number.match(text).captured());
}
