#pragma once

#include "formats/spelling.h"

#include <QMap>
#include <QStringList>

#include <functional>

// Writes XML or JSON from one description of the content, laid out so that small edits make small diffs.
// In XML, values must come before children.
class Sink
{
public:
    using Body = std::function<void()>;

    // What a part of a node held that Diorama does not know.
    struct Kept
    {
        const Unknowns *unknowns = nullptr;
        QByteArray place{};
    };

    Sink(Syntax syntax, const QString &path);

    bool isXml() const { return m_syntax == Syntax::Xml; }
    const QString &folder() const { return m_folder; }

    // Writes the whole file; `kind` is the root's tag, or its "type".
    QByteArrayList document(const char *kind, const Unknowns &unknowns, const Body &body);

    void child(QByteArrayView name, const Kept &kept, const Body &body); // In a JSON list the name is unused.
    void list(const ListName &name, const Body &items, const Unknowns *unknowns = nullptr);

    void text(QByteArrayView key, const QString &value);
    void path(QByteArrayView key, const QString &absolute);
    void number(QByteArrayView key, double value);
    void flag(QByteArrayView key, bool value);
    void integers(QByteArrayView key, const QList<int> &values); // In XML, -1 is left blank.
    void literal(QByteArrayView key, const QByteArray &spelled); // Needs no escaping, nor quotes in JSON.

    void bodyText(const QString &text);                                                        // XML only.
    void bulk(const char *key, const char *before, const QByteArray &data, const char *after); // Not copied.

    bool keeps(QByteArrayView key) const; // Whether the open node held a value there that was not understood.
    Unknowns writable(const Unknowns &unknowns) const; // Those that are in this syntax.

    // Notes something that this syntax cannot hold.
    void lose(const QString &what);
    void lose(const Unknowns &unknowns);
    const QStringList &losses() const { return m_losses; }

private:
    struct Open
    {
        Unknowns unknowns; // Still to be written.
        bool isList = false;
        bool hasContent = false;
        bool isInline = false; // XML: its content is text.
    };

    using Places = QMap<QByteArray, Unknowns>;

    void writeChild(QByteArrayView name, Unknowns unknowns, const Body &body);
    void beginValue(QByteArrayView key);
    void beginXmlContent();
    void newLine();
    void open(Unknowns unknowns, bool isList);
    void closeXml(QByteArrayView name);
    void closeJson();
    QByteArray escapedXml(const QByteArray &utf8, bool inAttribute);

    Syntax m_syntax;
    QString m_folder;
    QByteArrayList m_pieces;
    QByteArray m_out;
    std::vector<Open> m_open;
    std::vector<Places> m_unwritten; // For each open node that has unknowns.
    QStringList m_losses;
};
