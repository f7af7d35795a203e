#include "web/exportfolder.h"

#include "formats/output.h"
#include "level/error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace {

constexpr auto manifestName = "diorama-export.json";

bool isTaken(const QFileInfo &file)
{
    return file.exists() || file.isSymLink();
}

// Empty if it cannot be read.
QJsonObject manifestIn(const QString &folder)
{
    QFile file(folder + '/' + manifestName);
    const QFileInfo info(file);
    const bool opened = info.isFile() && !info.isSymLink() && file.open(QFile::ReadOnly);
    return QJsonDocument::fromJson(opened ? file.read(1 << 24) : QByteArray()).object();
}

} // namespace

ExportFolder::ExportFolder(QString path, QString target)
    : m_path(std::move(path)), m_target(std::move(target))
{
    if (m_path.isEmpty())
        throw Error(tr("the folder has no name"));
    if (const QFileInfo pictures(pathOf("pictures"));
        pictures.isSymLink() || (pictures.exists() && !pictures.isDir()))
        refuse("pictures", tr("this is a link or a file, where the export needs a folder"));

    m_isFirst = !isTaken(QFileInfo(pathOf(manifestName)));
    if (m_isFirst)
        return;
    const QJsonObject manifest = manifestIn(m_path);
    const QString earlier = manifest["target"].toString();
    if (earlier.isEmpty())
        refuse(manifestName, tr("this list of exported files cannot be read; choose another folder"));
    if (earlier != m_target)
        refuse({}, tr("the folder holds a %1 export; choose another folder").arg(earlier));

    static const QRegularExpression ownName(R"(\A(pictures/)?[a-z0-9-]+\.[a-z]+\z)");
    const QJsonObject files = manifest["files"].toObject();
    for (auto entry = files.begin(); entry != files.end(); ++entry) {
        if (ownName.match(entry.key()).hasMatch() && !entry.value().toString().isEmpty())
            m_written[entry.key()] = entry.value().toString();
    }
}

std::optional<QString> ExportFolder::levelIn(const QString &path)
{
    const QJsonObject manifest = manifestIn(path);
    return manifest.isEmpty() ? std::nullopt : std::optional(manifest["level"].toString());
}

QStringList ExportFolder::update(const QString &level, const Files &files) const
{
    QStringList notes;
    QList<OutputFile> changed;
    QJsonObject listed;
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        const QString wanted = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
        const QString found = hashOnDisk(name);
        const QString written = m_written.value(name);
        if (found == wanted) {
            listed[name] = wanted;
        } else if (!isTaken(QFileInfo(pathOf(name))) || (!found.isEmpty() && found == written)) {
            listed[name] = wanted;
            changed.append({pathOf(name), {bytes}});
        } else if (m_isFirst) {
            refuse(name, tr("the export would replace this file; move it, or choose another folder"));
        } else {
            listed[name] = written;
            if (written != wanted)
                notes << tr("%1 is out of date, but you have changed it, so it was left alone. Delete it to "
                            "get the new one.")
                             .arg(name);
        }
    }

    if (!QDir().mkpath(pathOf("pictures")))
        refuse({}, tr("the folder cannot be made"));
    const QJsonObject manifest{{"target", m_target}, {"level", level}, {"files", listed}};
    changed.append({pathOf(manifestName), {QJsonDocument(manifest).toJson()}});
    constexpr int mostOpen = 200; // Files, which are all held open until they are replaced together.
    for (qsizetype first = 0; first < changed.size(); first += mostOpen) {
        QList<OutputFile> batch = changed.mid(first, mostOpen);
        std::ranges::reverse(batch); // So that the manifest is the last to be replaced.
        writeFiles(batch);
    }

    for (const auto &[name, hash] : m_written.asKeyValueRange()) {
        if (!files.contains(name) && hashOnDisk(name) == hash)
            QFile::remove(pathOf(name));
    }
    return notes;
}

// Empty unless it is a plain file.
QString ExportFolder::hashOnDisk(const QString &name) const
{
    QFile file(pathOf(name));
    const QFileInfo info(file);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (info.isSymLink() || !info.isFile() || !file.open(QFile::ReadOnly) || !hash.addData(&file))
        return {};
    return hash.result().toHex();
}

void ExportFolder::refuse(const QString &name, const QString &cause) const
{
    throw Error(QDir::toNativeSeparators(name.isEmpty() ? m_path : pathOf(name)), cause);
}
