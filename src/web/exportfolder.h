#pragma once

#include <QCoreApplication>
#include <QMap>

#include <optional>

// A folder that an export shares with its user. A manifest there lists what was written, with hashes, and
// only a file that still matches it is ever replaced or removed. No link inside the folder is followed.
class ExportFolder
{
    Q_DECLARE_TR_FUNCTIONS(ExportFolder)

public:
    using Files = QMap<QString, QByteArray>; // By name: at the top, or in "pictures/".

    ExportFolder(QString path, QString target); // Throws an Error if it holds another kind of export.

    // The name of the level that was last exported there: nothing if none was, and empty if it is not known.
    static std::optional<QString> levelIn(const QString &path);

    // Returns a sentence for each file that it left alone. Throws an Error, having written nothing, if a
    // first export meets a file of the same name.
    QStringList update(const QString &level, const Files &files) const;

private:
    QString pathOf(const QString &name) const { return m_path + '/' + name; }
    QString hashOnDisk(const QString &name) const;
    [[noreturn]] void refuse(const QString &name, const QString &cause) const;

    QString m_path;
    QString m_target;
    bool m_isFirst = true;
    QMap<QString, QString> m_written; // Hashes by name.
};
